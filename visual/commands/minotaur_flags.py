"""The flags of theseus.py, in the groups of its help."""

import argparse
import re

from labyrinth.errors import quoted
from labyrinth.problems.theseus.rules import MAX_SIDE
from visual.algorithms.game_solvers import Solvers
from visual.algorithms.searches import catalogue
from visual.commands import shared_flags
from visual.commands.jobs import Flag, Group, Use
from visual.commands.shared_flags import number, saved_kind, whole


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,3})\s*[xX×]\s*(\d{1,3})\s*", text)
    rows, cols = (int(found[1]), int(found[2])) if found else (0, 0)
    if rows * cols < 2 or max(rows, cols) > MAX_SIDE:
        raise argparse.ArgumentTypeError(
            f"{quoted(text)} is not a size from 1x2 to {MAX_SIDE}x{MAX_SIDE}"
        )
    return rows, cols


_WINDOW = Use(
    "--watch or --explore",
    lambda flags: flags.play or flags.watch or (flags.explore and not flags.save),
)
_SOLVES = Use(
    "solving, --explore or --trace",
    lambda flags: flags.typed.isdisjoint({"play", "watch", "moves"}),
)
_SLIDE = Use(
    "the window, or a saved .svg, .pdf or .html",
    lambda flags: saved_kind(flags) not in (".png", ".gif"),
)

PLAYING = Group(
    "playing",
    "--play",
    [
        Flag("list", "name our levels, each with its point and your best"),
        Flag("play", "play, in a window or else in the terminal"),
        Flag("watch", "watch a shortest solution, likewise"),
        Flag("moves", "replay these moves as text", metavar="LETTERS"),
    ],
)


def _solving(solvers: Solvers) -> Group:
    limits = [f"{name} ({each.limit})" for name, each in solvers.items() if each.limit is not None]
    return Group(
        "solving",
        "3 --solver all",
        [
            Flag(
                "solver algorithm",
                f"{', '.join(solvers)} or all; or a general search, such as dijkstra or astar",
                choices=list(dict.fromkeys([*solvers, "all", *catalogue()])),
                default="bfs",
                metavar="NAME",
                uses=[_SOLVES],
            ),
            Flag(
                "max-moves",
                f"the limit of {' and '.join(limits)}",
                type=whole(0),
                metavar="N",
            ),
            Flag("practice", "you say which state the search visits next"),
            Flag("json", "one JSON object for each run"),
            Flag("trace", "a table of the steps"),
        ],
    )


EXPLORING = Group(
    "watching the solvers think",
    "1 --solver all --explore",
    [
        Flag("explore", "play the search through the graph of states"),
        *shared_flags.playing(_WINDOW),
        shared_flags.code(_SLIDE),
    ],
)
INVENTING = Group(
    "inventing a level",
    "--generate 5x5 --min-moves 20 --seed 3 --out hard.txt",
    [
        Flag("generate", "search for a level of this size", type=_size, metavar="ROWSxCOLS"),
        Flag(
            "min-moves",
            "that takes at least N moves (one for each room)",
            type=whole(0),
            metavar="N",
            needs="generate",
        ),
        Flag(
            "choices",
            "with many wrong moves to choose, and an exit in the wall (N is half as many)",
            needs="generate",
        ),
        Flag(
            "seed",
            "the same seed gives the same level (random)",
            type=number(),
            needs="generate",
        ),
        Flag("out", "save it here", metavar="FILE", needs="generate"),
    ],
)
SAVING = Group(
    "saving a picture or a web page",
    "lure --save lure.gif",
    shared_flags.saving("the level as .txt, or "),
)
SHEETS = Group(
    "puzzle sheets",
    "1 2 3 --worksheet puzzles.pdf",
    [
        shared_flags.worksheet("the levels as puzzles"),
        shared_flags.TITLE,
        shared_flags.paper(),
    ],
)


def groups(solvers: Solvers) -> list[Group]:
    return [PLAYING, _solving(solvers), EXPLORING, INVENTING, SAVING, SHEETS]
