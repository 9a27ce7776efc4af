"""Saving a run whose length is known already, without recording more of it than the file needs."""

from collections.abc import Sequence
from typing import NamedTuple

from labyrinth.errors import InputError, about
from labyrinth.problems.maze import MazeSpace
from labyrinth.runs.marks import marked
from labyrinth.runs.outcome import Outcome
from labyrinth.runs.tile_history import TileHistory
from labyrinth.system.files import extension
from visual.algorithms.narration import Narration
from visual.boards.grid import GridBoard
from visual.export import pictures
from visual.export.pictures import Animation
from visual.messages import note
from visual.playback import View

LARGE_MAZE = 1001 * 1001  # tiles; only a PNG takes more
MOST_STEPS = 4_000_000  # that are recorded for a picture of such a maze


class Wanted(NamedTuple):
    """What --save and --step ask for."""

    path: str
    step: int | slice | None
    view: View


def animation(
    narrations: Sequence[Narration], outcomes: Sequence[Outcome], name: str, wanted: Wanted
) -> Animation:
    """Return what to save. `outcomes` are those of the same runs, or none if they are unknown."""
    steps = sum(len(outcome.actions) for outcome in outcomes)
    space = narrations[0].problem.space
    is_large = isinstance(space, MazeSpace) and len(space.grid.tiles) > LARGE_MAZE
    with about(wanted.path):
        if extension(wanted.path) == ".html" and not isinstance(wanted.step, slice):
            from visual.export.web import player_page

            player_page.check_length(steps)
        if is_large and steps > MOST_STEPS and len(outcomes) == len(narrations):
            return _one_moment(narrations, outcomes, name, wanted)
    return pictures.of_runs(narrations, name, wanted.view)


def _one_moment(
    narrations: Sequence[Narration], outcomes: Sequence[Outcome], name: str, wanted: Wanted
) -> Animation:
    most = MOST_STEPS // len(narrations)
    if wanted.step is None:
        note(f"{wanted.path}: the run is very long, so all visited cells have the same grey.")
        boards = list(map(_at_its_end, narrations, outcomes))
        return pictures.of_boards(boards, name, wanted.view)
    if isinstance(wanted.step, slice) or wanted.step > most:
        raise InputError(
            f"this run is too long for that. Give --step one number up to {most:,}, "
            "or leave it out to see the end."
        )
    return pictures.of_runs(narrations, name, wanted.view, until=wanted.step)


def _at_its_end(narration: Narration, outcome: Outcome) -> GridBoard:
    """Return a board that has the route and the visited cells marked from the start."""
    space = narration.problem.space
    assert isinstance(space, MazeSpace)
    marks = marked(space.grid, outcome.route, outcome.visited)
    return GridBoard(narration, TileHistory(space.grid, narration.run, marks))
