"""The flags of theseus.py."""

import argparse
import re
from collections.abc import Sequence

from labyrinth.errors import quoted
from labyrinth.minotaur.rules import MAX_SIDE
from visual.algorithms.game_solvers import Solvers
from visual.commands.common import Files, Parser, number, whole

_ABOUT = """Solve, play or invent a level of Theseus and the Minotaur.

A level is a +---+ drawing with p (Theseus), M and G (the goal), or level code
from input.py. Moves are U, D, L, R, and S to stay. Exit status: 0 solved,
1 no solution, 2 bad input."""
_EXAMPLES = """\
  python theseus.py --play                    our levels, from the first
  python theseus.py mine.txt                  a shortest solution
  python theseus.py 3 --solver all
  python theseus.py 1 --solver all --explore  watch the four solvers think
  python theseus.py main.py --watch
  python theseus.py --generate 6x6 --min-moves 40 --seed 1 --out hard.txt"""


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,3})\s*[xX×]\s*(\d{1,3})\s*", text)
    rows, cols = (int(found[1]), int(found[2])) if found else (0, 0)
    if rows * cols < 2 or max(rows, cols) > MAX_SIDE:
        raise argparse.ArgumentTypeError(
            f"{quoted(text)} is not a size from 1x2 to {MAX_SIDE}x{MAX_SIDE}"
        )
    return rows, cols


def parse(argv: Sequence[str] | None, solvers: Solvers) -> argparse.Namespace:
    limited = {name: each.limit for name, each in solvers.items() if each.limit is not None}
    parser = Parser("theseus.py", "[LEVEL ...] [options]", _ABOUT, _EXAMPLES)
    add = parser.add_argument
    add(
        "levels",
        nargs="*",
        action=Files,
        metavar="LEVEL",
        help="a file, a number or name from --list, or -",
    )
    add("--list", action="store_true", help="name our levels, each with its point")
    add(
        "--solver",
        choices=[*solvers, "all"],
        default="bfs",
        metavar="NAME",
        help=f"{', '.join(solvers)} or all",
    )
    add(
        "--max-moves",
        type=whole(0),
        metavar="N",
        help="the limit of " + " and ".join(f"{name} ({limit})" for name, limit in limited.items()),
    )
    add("--json", action="store_true", help="print one JSON object for each run")
    add("--moves", metavar="LETTERS", help="replay these moves as text")
    add("--play", action="store_true", help="play, in a window or else in the terminal")
    add("--watch", action="store_true", help="watch a shortest solution, likewise")
    add("--explore", action="store_true", help="watch the solver search the graph of states")
    add("--code", action="store_true", default=None, help="there, with its real source")
    add("--trace", action="store_true", help="print a line for each step of that search")

    add = parser.add_argument_group("inventing a level").add_argument
    add("--generate", type=_size, metavar="ROWSxCOLS", help="search for a level of this size")
    add(
        "--min-moves",
        type=whole(0),
        metavar="N",
        help="that takes at least N moves (one for each room)",
    )
    add(
        "--choices",
        action="store_true",
        default=None,
        help="with many ways to go wrong, and an exit in the outer wall (N is then half as many)",
    )
    add("--seed", type=number(), help="the same seed gives the same level (random)")
    add("--out", metavar="FILE", help="save it here")
    parser.add_window_flags()
    parser.add_export_flags("write the levels as puzzles", kinds="the level as .txt, or ")
    parser.add_argument("--title", metavar="TEXT", help="the heading of a worksheet")

    flags = parser.parse_intermixed_args(argv)
    parser.refuse_together(flags, "json", "moves", "play", "watch")
    parser.refuse_together(flags, "play", "watch", "save", "worksheet")
    parser.refuse_together(flags, "moves", "worksheet")
    for name in ("explore", "trace"):
        for other in ("list", "json", "moves", "play", "watch", "worksheet"):
            parser.refuse_together(flags, name, other)
    for name in ("paused", "speed", "close", "code"):
        parser.refuse_together(flags, "trace", name)
        if flags.explore and name != "code":
            parser.refuse_together(flags, "save", name)
    parser.require(flags, "code", "explore")
    parser.require(flags, "title", "worksheet")
    parser.require(flags, "step", "save")
    for name in ("min-moves", "choices", "seed", "out"):
        parser.require(flags, name, "generate")
    if flags.generate and flags.levels:
        parser.error("--generate makes its own level, so give it no LEVEL")
    if flags.save and len(flags.levels) > 1:
        parser.error("--save writes one file, so give it one level")
    if flags.max_moves is not None and flags.solver not in (*limited, "all"):
        parser.error(f"--max-moves limits {' and '.join(limited)}; {flags.solver} needs none")
    return flags
