"""The flags of pymaze.py."""

import os
from argparse import Namespace
from collections.abc import Sequence

from labyrinth.generate.generators import GENERATORS
from labyrinth.generate.recipe import MAX_ROOMS, short_seed
from labyrinth.system.files import extension
from visual.commands.parser import Parser, add_playing, add_saving, add_worksheets, number, whole
from visual.playback import Playback, View
from visual.terminal import keyboard

_ABOUT = """Make a random maze, print it, and save it as SEED_maze.txt and SEED_portals.txt.
The same size, seed and algorithm always give the same maze."""


def _parser() -> Parser:
    parser, side = Parser("pymaze.py", "[options]", _ABOUT, dash="-"), whole(1, MAX_ROOMS)

    add = parser.job("choosing the maze", "-width 30 -height 10 -seed 7 -algorithm eller")
    add("width", "rooms across (20)", type=side, default=20, metavar="COLS")
    add("height", "rooms down (12)", type=side, default=12, metavar="ROWS")
    add("seed", "any number (random)", type=_seed)
    names = ", ".join(GENERATORS) + " (kruskal)"
    add("algorithm", names, choices=GENERATORS, default="kruskal", metavar="NAME")
    share = number(0, 100)
    add("loops", "open this share of the dead ends", type=share, default=0, metavar="PERCENT")
    add("openings", "gaps and arrows in place of S and X")

    add = parser.job("showing it as text", "-block -color -out -")
    add("block", "draw walls as blocks")
    add("color", "draw in colour")
    add("out", "the files' prefix (the seed); - only prints", metavar="NAME")

    add = parser.job("playing and watching", "-watch -width 8 -height 6 -algorithm division")
    add("interactive", "play it in the terminal")
    add("solve", "watch backtracking solve it in the terminal")
    add("watch", "watch it grow in a window")
    add_playing(add)

    add_saving(parser.job("saving a picture", "-seed 7 -openings -save maze.png"))

    add = parser.job("puzzle sheets", '-worksheet fun.pdf -count 8 -per-page 2 -title "Rainy day"')
    add_worksheets(add, "mazes to solve on paper")
    add("count", "how many mazes (one page of them)", type=whole(1, 1000), metavar="N")
    add("per-page", "how many on each page (1)", type=whole(1, 24), metavar="N")
    return parser


def parse(argv: Sequence[str] | None) -> Namespace:
    parser = _parser()
    flags = parser.read(argv)
    parser.refuse_together("interactive watch save worksheet")
    parser.refuse_together("solve watch worksheet")
    parser.refuse_together("out worksheet")
    parser.require("count per-page", "worksheet")
    parser.require("step", "save")

    idle, kind = parser.note_idle, extension(flags.save or flags.worksheet or "")
    plays = flags.watch or (flags.solve and not flags.save and keyboard.is_terminal())
    has_run = kind == ".html" or (
        kind in (".svg", ".pdf") and (flags.solve or "step" in parser.typed)
    )
    idle("block color", not flags.worksheet, "text in the terminal")
    idle("paused speed", plays, "-watch, or -solve as it plays in a terminal")
    idle("close", flags.watch, "-watch")
    idle(
        "code",
        flags.watch or (flags.save and has_run),
        "-watch, or a run saved as .svg, .pdf or .html",
    )
    idle("paper", flags.worksheet or kind == ".pdf", "-worksheet, or -save NAME.pdf")
    titled = flags.watch or kind not in ("", ".png", ".gif")
    idle("title", titled, "-worksheet, -watch, or -save with any kind but .png and .gif")

    flags.playback = Playback(flags.paused, flags.speed, flags.close, View(code=flags.code))
    flags.seed = flags.seed or _fresh_seed()
    if flags.out is None:  # only a plain run saves unasked
        plain = not (flags.interactive or flags.solve or flags.watch or flags.save)
        flags.out = flags.seed if plain else "-"
    return flags


def _seed(typed: str) -> str:
    """A seed stays as it was typed, because it names the files."""
    number()(typed)
    return typed.strip()


def _fresh_seed() -> str:
    """A seed that is not the name of a maze that is already saved."""
    seeds = [str(short_seed()) for _ in range(20)]
    return next((seed for seed in seeds if not os.path.exists(f"{seed}_maze.txt")), seeds[0])
