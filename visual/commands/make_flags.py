"""The flags of pymaze.py."""

import os
from argparse import Namespace
from collections.abc import Sequence

from labyrinth.files import extension
from labyrinth.generate.generators import GENERATORS
from labyrinth.generate.recipe import MAX_ROOMS, short_seed
from visual.commands.common import Group, Parser, number, whole
from visual.messages import note
from visual.terminal import keys

_ABOUT = """Make a random maze, print it, and save it as SEED_maze.txt and SEED_portals.txt.
The same size, seed and algorithm always give the same maze."""


def _parser() -> Parser:
    parser = Parser("pymaze.py", "[options]", _ABOUT, "", dash="-")
    parser.epilog = None  # each group has its own example
    flag, side = parser.spellings, whole(1, MAX_ROOMS)

    def job(title: str, example: str) -> Group:
        return parser.add_argument_group(title, f"python pymaze.py {example}")

    add = job("choosing the maze", "-width 30 -height 10 -seed 7 -algorithm eller").add_argument
    add(*flag("width"), type=side, default=20, metavar="COLS", help="rooms across (20)")
    add(*flag("height"), type=side, default=12, metavar="ROWS", help="rooms down (12)")
    add(*flag("seed"), type=_seed, help="any number (random)")
    names = ", ".join(GENERATORS) + " (kruskal)"
    add(*flag("algorithm"), choices=GENERATORS, default="kruskal", metavar="NAME", help=names)
    share, loops = number(0, 100), "open this share of the dead ends"
    add(*flag("loops"), type=share, default=0, metavar="PERCENT", help=loops)
    add(*flag("openings"), action="store_true", help="gaps and arrows in place of S and X")

    add = job("showing it as text", "-block -color -out -").add_argument
    add(*flag("block"), action="store_true", help="draw walls as blocks")
    add(*flag("color"), action="store_true", help="draw in colour")
    add(*flag("out"), metavar="NAME", help="the files' prefix (the seed); - only prints")

    playing = job("playing and watching", "-watch -width 8 -height 6 -algorithm division")
    add = playing.add_argument
    add(*flag("interactive"), action="store_true", help="play it in the terminal")
    add(*flag("solve"), action="store_true", help="watch backtracking solve it in the terminal")
    add(*flag("watch"), action="store_true", help="watch it grow in a window")
    parser.add_window_flags(playing)

    pictures = job("pictures", "-seed 7 -openings -save maze.png")
    sheets = job("puzzle sheets", '-worksheet fun.pdf -count 8 -per-page 2 -title "Rainy day"')
    parser.add_export_flags("write mazes to solve on paper", groups=(pictures, sheets))
    add = sheets.add_argument
    add(*flag("count"), type=whole(1, 1000), metavar="N", help="how many mazes (one page of them)")
    add(*flag("per-page"), type=whole(1, 24), metavar="N", help="how many on each page (1)")
    add(*flag("title"), metavar="TEXT", help="the heading; also of a picture or the window")
    parser.set_defaults(paper=None)  # to tell whether it was given
    return parser


def parse(argv: Sequence[str] | None) -> Namespace:
    parser = _parser()
    flags = parser.parse_args(argv)
    parser.refuse_together(flags, "interactive", "watch", "save", "worksheet")
    parser.refuse_together(flags, "solve", "watch", "worksheet")
    parser.refuse_together(flags, "out", "worksheet")
    parser.require(flags, "count", "worksheet")
    parser.require(flags, "per-page", "worksheet")
    parser.require(flags, "step", "save")
    note(*_idle(flags))
    flags.paper = flags.paper or "a4"
    flags.seed = flags.seed or _fresh_seed()
    if flags.out is None:  # only a plain run saves unasked
        plain = not (flags.interactive or flags.solve or flags.watch or flags.save)
        flags.out = flags.seed if plain else "-"
    return flags


def _idle(flags: Namespace) -> list[str]:
    """A note for each flag that was given, and does nothing beside the others."""
    kind = extension(flags.save or flags.worksheet or "")
    plays = flags.watch or (flags.solve and not flags.save and keys.is_terminal())
    needs = {
        ("block", "color"): (not flags.worksheet, "text in the terminal"),
        ("paused", "speed"): (plays, "-watch, or -solve as it plays in a terminal"),
        ("close",): (flags.watch, "-watch"),
        ("paper",): (flags.worksheet or kind == ".pdf", "-worksheet, or -save NAME.pdf"),
        ("title",): (
            flags.watch or kind not in ("", ".png", ".gif"),
            "-worksheet, -watch, or -save with any kind but .png and .gif",
        ),
    }
    return [
        f"-{name} does nothing here: it is for {purpose}"
        for names, (is_used, purpose) in needs.items()
        for name in names
        if getattr(flags, name) and not is_used
    ]


def _seed(typed: str) -> str:
    """A seed stays as it was typed, because it names the files."""
    number()(typed)
    return typed.strip()


def _fresh_seed() -> str:
    """A seed that is not the name of a maze that is already saved."""
    seeds = [str(short_seed()) for _ in range(20)]
    return next((seed for seed in seeds if not os.path.exists(f"{seed}_maze.txt")), seeds[0])
