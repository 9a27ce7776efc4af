from pathlib import Path

import pytest

from labyrinth import examples
from labyrinth.formats.levels import read_level
from labyrinth.problems.theseus import progress
from labyrinth.problems.theseus.session import Session
from labyrinth.system import settings

LURE, DETOUR = (read_level(path).level for path in examples.levels()[:2])


def played(moves, level=LURE):
    session = Session(level)
    assert all(map(session.move, moves))
    while session.think():
        pass
    return session


def test_the_best_win_is_remembered():
    assert [played(moves).best for moves in ("UU", "UUSDDLL", "UUDDLL", "UUSSDDLL", "")] == [
        None,
        7,
        6,
        6,
        6,
    ]
    assert Session(DETOUR).best is None


@pytest.mark.parametrize(
    "damage", ["{", '{"version": 1, "KEY": "six"}', '{"version": 1, "KEY": -1}']
)
def test_damaged_progress_never_stops_play(damage):
    played("UUDDLL")
    (key,) = settings.load("theseus")
    Path(settings.folder(), "theseus.json").write_text(damage.replace("KEY", key))
    assert progress.best(LURE) is None
    assert played("UUSDDLL").best == progress.best(LURE) == 7


def test_unwritable_progress_never_stops_play():
    Path(settings.folder(), "theseus.json").mkdir(parents=True)
    assert played("UUDDLL").best == 6


def test_the_hint_starts_from_where_the_game_stands():
    session = played("UU")
    assert session.hinted_tile is None
    session.hint()
    assert (session.outlook.solution, LURE.cell(session.hinted_tile)) == ("DDLL", (1, 2))


def test_a_wall_or_the_end_refuses_a_move():
    session = played("")
    assert (session.move("R"), session.move("L"), session.move("S")) == (False, True, False)
    assert session.in_trouble
    session.undo()
    assert (session.moves, session.in_trouble) == (0, False)
