"""The flags of theseus.py."""

import argparse
import re
from collections.abc import Sequence

from labyrinth.errors import quoted
from labyrinth.problems.theseus.rules import MAX_SIDE
from labyrinth.system.files import extension
from visual.algorithms.game_solvers import Solvers
from visual.commands.parser import (
    Files,
    Parser,
    add_playing,
    add_saving,
    add_worksheets,
    number,
    whole,
)
from visual.playback import Playback, View

_ABOUT = """Solve, play or invent a level of Theseus and the Minotaur.

A level is a +---+ drawing with p (Theseus), M and G (the goal), or level code
from input.py. Moves are U, D, L, R, and S to stay. Exit status: 0 solved,
1 no solution, 2 bad input."""


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,3})\s*[xX×]\s*(\d{1,3})\s*", text)
    rows, cols = (int(found[1]), int(found[2])) if found else (0, 0)
    if rows * cols < 2 or max(rows, cols) > MAX_SIDE:
        raise argparse.ArgumentTypeError(
            f"{quoted(text)} is not a size from 1x2 to {MAX_SIDE}x{MAX_SIDE}"
        )
    return rows, cols


def _parser(solvers: Solvers, limits: dict[str, int]) -> Parser:
    parser = Parser("theseus.py", "[LEVEL ...] [options]", _ABOUT)
    levels = "a file, a number or name from --list, or -"
    parser.add_argument("levels", nargs="*", action=Files, metavar="LEVEL", help=levels)

    add = parser.job("playing", "--play")
    add("list", "name our levels, each with its point and your best")
    add("play", "play, in a window or else in the terminal")
    add("watch", "watch a shortest solution, likewise")
    add("moves", "replay these moves as text", metavar="LETTERS")

    add = parser.job("solving", "3 --solver all")
    names = f"{', '.join(solvers)} or all"
    add("solver algorithm", names, choices=[*solvers, "all"], default="bfs", metavar="NAME")
    usual = " and ".join(f"{name} ({limit})" for name, limit in limits.items())
    add("max-moves", f"the limit of {usual}", type=whole(0), metavar="N")
    add("json", "one JSON object for each run")
    add("trace", "a table of the steps")

    add = parser.job("watching the solvers think", "1 --solver all --explore")
    add("explore", "play the search through the graph of states")
    add_playing(add)

    add = parser.job("inventing a level", "--generate 5x5 --min-moves 20 --seed 3 --out hard.txt")
    add("generate", "search for a level of this size", type=_size, metavar="ROWSxCOLS")
    add("min-moves", "that takes at least N moves (one for each room)", type=whole(0), metavar="N")
    add("choices", "with many ways to go wrong, and an exit in the wall (N is half as many)")
    add("seed", "the same seed gives the same level (random)", type=number())
    add("out", "save it here", metavar="FILE")

    add_saving(
        parser.job("saving a picture or a web page", "lure --save lure.gif"),
        "the level as .txt, or ",
    )
    add_worksheets(
        parser.job("puzzle sheets", "1 2 3 --worksheet puzzles.pdf"), "the levels as puzzles"
    )
    return parser


def parse(argv: Sequence[str] | None, solvers: Solvers) -> argparse.Namespace:
    limits = {name: each.limit for name, each in solvers.items() if each.limit is not None}
    parser = _parser(solvers, limits)
    flags = parser.read(argv)
    parser.refuse_together("json moves play watch")
    parser.refuse_together("play watch save worksheet")
    parser.refuse_together("moves worksheet")
    for name in ("explore", "trace"):
        parser.refuse_together(name, "list json moves play watch worksheet")
    parser.refuse_together("trace", "paused speed close code")
    if flags.explore:
        parser.refuse_together("save", "paused speed close")
    parser.require("code", "explore")
    parser.require("title", "worksheet")
    parser.require("step", "save")
    parser.require("min-moves choices seed out", "generate")
    if flags.generate and flags.levels:
        parser.error("--generate makes its own level, so give it no LEVEL")
    if flags.save and len(flags.levels) > 1:
        parser.error("--save writes one file, so give it one level")
    if flags.max_moves is not None and flags.solver not in (*limits, "all"):
        parser.error(f"--max-moves limits {' and '.join(limits)}; {flags.solver} needs none")

    parser.only("list")
    idle, kind = parser.note_idle, extension(flags.save or "")
    shows = flags.play or flags.watch
    idle("paused speed close", shows or flags.explore, "--watch or --explore")
    idle("solver", not shows and flags.moves is None, "solving, --explore or --trace")
    idle("paper", flags.worksheet or kind == ".pdf", "--worksheet, or --save NAME.pdf")
    idle("code", kind not in (".png", ".gif"), "the window, or a saved .svg, .pdf or .html")
    view = View(code=flags.code, tree=flags.explore or flags.trace)
    flags.playback = Playback(flags.paused, flags.speed, flags.close, view)
    return flags
