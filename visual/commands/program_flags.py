"""The flags of `maze.py --program`."""

import sys
from argparse import Namespace
from collections.abc import Sequence

from visual.commands.common import Files, Parser

_HEEDED = {"files", "program", "no_window", "json", "labels", "code", "tree", "start", "exit"}
_HEEDED |= {"wall", "paused", "speed", "close", "save", "step", "paper"}


def add_to(parser: Parser) -> None:
    parser.add_argument_group("any maze program, unchanged").add_argument(
        "--program",
        action=Files,
        metavar="FILE.py",
        help="run it, find its search, and play it line by line; its own arguments go after --",
    )


def parse(parser: Parser, argv: Sequence[str] | None) -> Namespace:
    """Parse all the flags. With --program, whatever follows `--` is left for the program."""
    ours, theirs = list(sys.argv[1:] if argv is None else argv), []
    at = ours.index("--") if "--" in ours else len(ours)
    if any(word.partition("=")[0] == "--program" for word in ours[:at]):
        ours, theirs = ours[:at], ours[at + 1 :]
    flags = parser.parse_intermixed_args(ours)
    if flags.program is not None:
        for name, value in vars(flags).items():
            if name not in _HEEDED and value and value != parser.get_default(name):
                parser.error(f"--program and --{name.replace('_', '-')} do not go together")
        if len(flags.files) > 1:
            parser.error("--program takes one maze at most; put its own arguments after --")
        if flags.files == ["-"]:
            parser.error("standard input goes to the program, so give the maze as a file")
    flags.arguments = theirs
    return flags
