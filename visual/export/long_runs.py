"""Saving a run whose length is known already, without recording more of it than the file needs."""

from collections.abc import Sequence
from typing import NamedTuple

from labyrinth.errors import InputError, about
from labyrinth.runs.outcome import Outcome
from labyrinth.system.files import extension
from visual.algorithms.narration import Narration
from visual.boards.board import Board
from visual.boards.kinds import board_of
from visual.export import pictures
from visual.export.pictures import Animation
from visual.messages import note
from visual.playback import View

MOST_STEPS = 4_000_000  # that are recorded for a picture of a huge board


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
    with about(wanted.path):
        if extension(wanted.path) == ".html" and not isinstance(wanted.step, slice):
            from visual.export.web import player_page

            player_page.check_length(steps)
        if steps > MOST_STEPS and len(outcomes) == len(narrations):
            boards = list(map(board_of, narrations))
            if boards[0].is_huge:
                _prepare_one_moment(boards, outcomes, wanted)
                return pictures.of_boards(boards, name, wanted.view)
    return pictures.of_runs(narrations, name, wanted.view)


def _prepare_one_moment(
    boards: Sequence[Board], outcomes: Sequence[Outcome], wanted: Wanted
) -> None:
    most = MOST_STEPS // len(boards)
    if wanted.step is None:
        note(f"{wanted.path}: the run is very long, so all visited cells have the same grey.")
        for board, outcome in zip(boards, outcomes, strict=True):
            board.show_ending(outcome)
    elif isinstance(wanted.step, slice) or wanted.step > most:
        raise InputError(
            f"this run is too long for that. Give --step one number up to {most:,}, "
            "or leave it out to see the end."
        )
    else:
        for board in boards:
            board.run.record(wanted.step)
