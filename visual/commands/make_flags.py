"""The flags of pymaze.py, in the groups of its help."""

from argparse import Namespace

from labyrinth.generate.generators import GENERATORS
from labyrinth.generate.recipe import MAX_ROOMS
from labyrinth.system.files import extension
from visual.commands import shared_flags
from visual.commands.jobs import Flag, Group, Use
from visual.commands.shared_flags import number, saved_kind, whole
from visual.terminal import keyboard


def _seed(typed: str) -> str:
    """A seed stays as it was typed, because it names the files."""
    number()(typed)
    return typed.strip()


def _plays(flags: Namespace) -> bool:
    return bool(flags.watch or (flags.solve and not flags.save and keyboard.is_terminal()))


def _shows_code(flags: Namespace) -> bool:
    if saved_kind(flags) in (".svg", ".pdf"):
        return flags.solve or flags.step is not None
    return flags.watch or saved_kind(flags) == ".html"


def _has_heading(flags: Namespace) -> bool:
    return flags.watch or extension(flags.save or flags.worksheet or "") not in ("", ".png", ".gif")


_TEXT = Use("text in the terminal", lambda flags: not flags.worksheet)
_PLAYS = Use("-watch, or -solve as it plays in a terminal", _plays)
_WINDOW = Use("-watch", lambda flags: flags.watch)
_CODE = Use("-watch, or a run saved as .svg, .pdf or .html", _shows_code)
_HEADING = Use("-worksheet, -watch, or -save with any kind but .png and .gif", _has_heading)
_SIDE = whole(1, MAX_ROOMS)

MAZE = Group(
    "choosing the maze",
    "-width 30 -height 10 -seed 7 -algorithm eller",
    [
        Flag("width", "rooms across (20)", type=_SIDE, default=20, metavar="COLS"),
        Flag("height", "rooms down (12)", type=_SIDE, default=12, metavar="ROWS"),
        Flag("seed", "any number (random)", type=_seed),
        Flag(
            "algorithm",
            ", ".join(GENERATORS) + " (kruskal)",
            choices=GENERATORS,
            default="kruskal",
            metavar="NAME",
        ),
        Flag(
            "loops",
            "open this share of the dead ends",
            type=number(0, 100),
            default=0,
            metavar="PERCENT",
        ),
        Flag("openings", "gaps and arrows in place of S and X"),
    ],
)
TEXT = Group(
    "showing it as text",
    "-block -color -out -",
    [
        Flag("block", "draw walls as blocks", uses=[_TEXT]),
        Flag("color", "draw in colour", uses=[_TEXT]),
        Flag("out", "the files' prefix (the seed); - only prints", metavar="NAME"),
    ],
)
PLAYING = Group(
    "playing and watching",
    "-watch -width 8 -height 6 -algorithm division",
    [
        Flag("interactive", "play it in the terminal"),
        Flag("solve", "watch backtracking solve it in the terminal"),
        Flag("watch", "watch it grow in a window"),
        *shared_flags.playing(_PLAYS, closing=_WINDOW),
        shared_flags.code(_CODE),
    ],
)
SAVING = Group("saving a picture", "-seed 7 -openings -save maze.png", shared_flags.saving())
SHEETS = Group(
    "puzzle sheets",
    '-worksheet fun.pdf -count 8 -per-page 2 -title "Rainy day"',
    [
        shared_flags.worksheet("mazes to solve on paper"),
        shared_flags.paper(dash="-"),
        Flag("title", "its heading", metavar="TEXT", uses=[_HEADING]),
        Flag("count", "how many mazes (one page of them)", type=whole(1, 1000), metavar="N"),
        Flag("per-page", "how many on each page (1)", type=whole(1, 24), metavar="N"),
    ],
)
GROUPS = [MAZE, TEXT, PLAYING, SAVING, SHEETS]
