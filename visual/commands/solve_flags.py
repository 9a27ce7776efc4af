"""The flags of maze.py."""

import argparse
from collections.abc import Sequence
from functools import partial

from labyrinth.errors import InputError, quoted
from labyrinth.search.conventions import CHOICES, Conventions, read
from visual.algorithms.searches import FIRST_SIX
from visual.algorithms.selection import Choice
from visual.commands import homework_flags, practice_flags, program_flags
from visual.commands.common import Files, Parser
from visual.playback import View

_ABOUT = """Solve a maze, print it, and play the search in a window.

A maze is a text file with 1 for a wall, 0 for free, -1 for the start and 2 for
the exit; other legends, and PNG or GIF pictures, open too. Exit status: 0 solved,
1 no way out, 2 bad input."""
_EXAMPLES = """\
  python maze.py mazes/example.txt            the backtracking lecture
  python maze.py open-room --algorithm bfs,astar
  python maze.py tiny --algorithm dfs --order DRUL --mark take --trace
  python maze.py theirs.txt --wall "#" --start o --exit 9,4
  python maze.py example swamp --solver mine.py
  python maze.py --task bfs --solver class.zip --report marks
  python maze.py example --save run.gif"""


def _choices(known: list[str], text: str) -> list[Choice]:
    """`bfs,astar`, or with conventions of its own for one of them: `astar,astar:weight=2`."""
    choices = []
    for word in text.lower().replace("a*", "astar").replace(",", " ").split() or [""]:
        name, *settings = word.split(":")
        if name not in (*known, "all"):
            raise argparse.ArgumentTypeError(
                f"{quoted(name)} is not all, or one of {', '.join(known)}"
            )
        pairs = (setting.partition("=")[::2] for setting in settings)
        own = tuple((convention, _convention(convention, value)) for convention, value in pairs)
        choices += [Choice(each, own) for each in (FIRST_SIX if name == "all" else [name])]
    return list(dict.fromkeys(choices))


def _convention(name: str, typed: str) -> object:
    try:
        return read(name, typed)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _add_conventions(parser: Parser, order: str) -> None:
    add = parser.add_argument_group("your book's conventions").add_argument
    metavars = {"order": "LETTERS", "weight": "W"} | {n: "|".join(v) for n, v in CHOICES.items()}
    for name, meaning in {
        "order": "of neighbours: U D L R, or N S E W",
        "mark": "when dfs and bfs mark a cell",
        "ties": "which entry of a heap wins among equal f",
        "heuristic": "the h of greedy and astar",
        "weight": "astar's f = g + W*h",
    }.items():
        usual = getattr(Conventions(order), name)
        kind = partial(_convention, name)
        add(f"--{name}", type=kind, metavar=metavars[name], help=f"{meaning} ({usual})")


def parse(argv: Sequence[str] | None, searches: list[str], order: str) -> argparse.Namespace:
    parser = Parser("maze.py", "[FILE ...] [options]", _ABOUT, _EXAMPLES)
    add = parser.add_argument
    add(
        "files",
        action=Files,
        nargs="*",
        metavar="FILE",
        help="a file, a name from --list, or - for standard input",
    )
    add("--list", action="store_true", help="name the teaching mazes, each with its point")
    add(
        "--algorithm",
        type=partial(_choices, searches),
        metavar="NAME[,NAME...]",
        help=f"{', '.join(searches)}, or all for the first six; astar:weight=2 sets one's own",
    )
    add("--no-window", action="store_true", help="only print")
    add("--json", action="store_true", help="only print, one JSON object for each run")
    add("--trace", action="store_true", help="only print, a table of the steps")
    add("--labels", choices=("order", "distance"), default="", help="number the visited cells")
    add("--code", action="store_true", help="show the real source in place of the pseudocode")
    add("--tree", action="store_true", help="show the tree of who reached whom")
    _add_conventions(parser, order)

    add = parser.add_argument_group(
        "reading a file that does not mark things in a known way"
    ).add_argument
    add("--start", metavar="WHERE", help="ROW,COL counted from 0, or a symbol of the file")
    add("--exit", metavar="WHERE", action="append", default=[], help="the same; may be repeated")
    add("--wall", metavar="SYMBOLS", help="the symbols that are walls")

    practice_flags.add_to(parser)
    homework_flags.add_to(parser)
    program_flags.add_to(parser)
    parser.add_window_flags()
    parser.add_export_flags("write a tracing exercise", kinds="the maze as .txt, or ")

    flags = program_flags.parse(parser, argv)
    parser.refuse_together(flags, "json", "trace")
    parser.require(flags, "step", "save")
    homework_flags.settle(parser, flags)
    practice_flags.settle(parser, flags)
    flags.files = flags.files or ([] if flags.task or flags.program is not None else ["example"])
    if flags.save and max(len(flags.files), len(flags.solver)) > 1:
        parser.error("--save writes one file, so give it one maze and at most one solver")
    flags.algorithm = flags.algorithm or ([] if flags.solver else [Choice("backtracking")])
    given = {name: vars(flags)[name] for name in Conventions._fields}
    flags.given = {name: value for name, value in given.items() if value is not None}
    flags.view = View(flags.labels, flags.code, flags.tree)
    flags.conventions = Conventions(order)._replace(**flags.given)
    flags.window = not (
        flags.no_window or flags.json or flags.trace or flags.save or flags.worksheet
    )
    return flags
