"""The flags of maze.py for practice and exams."""

from argparse import Namespace

from labyrinth.files import extension
from visual.commands.common import Parser, whole

_MOST_VARIANTS = 500


def add_to(parser: Parser) -> None:
    add = parser.add_argument_group("practice and exams").add_argument
    add("--practice", action="store_true", help="you say which cell is visited next")
    add("--hide-container", action="store_true", help="for a harder round of that")
    add(
        "--variants",
        type=whole(1, _MOST_VARIANTS),
        metavar="N",
        help="make N small mazes of equal difficulty, for --worksheet or --json; see --seed",
    )
    add("--title", metavar="TEXT", help="the heading of a worksheet")


def settle(parser: Parser, flags: Namespace) -> None:
    """Refuse what makes no sense together."""
    parser.require(flags, "title", "worksheet")
    for other in ("solver", "task", "program", "list", "paused", "speed", "close"):
        parser.refuse_together(flags, "practice", "variants", other)
    for other in ("trace", "worksheet", "step"):
        parser.refuse_together(flags, "practice", other)
    for other in ("save", "start", "exit", "wall", "code", "tree"):
        parser.refuse_together(flags, "variants", other)
    if flags.hide_container and not flags.practice:
        parser.error("--hide-container needs --practice")
    if flags.variants and flags.files:
        parser.error("--variants makes its own mazes, so give it no FILE")
    if (flags.practice or flags.variants) and max(len(flags.files), len(flags.algorithm or ())) > 1:
        parser.error("practice and variants are for one algorithm, on one maze at a time")
    if flags.practice and flags.save and extension(flags.save) != ".html":
        parser.error("--practice can be saved only as a web page: end the name with .html")
