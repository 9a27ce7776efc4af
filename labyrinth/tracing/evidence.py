"""Reasons to believe, or to doubt, that a trail is a search of a grid.

A guess that fails one of the tests in `is_believable` is dropped. The rest are scored by POINTS.
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from labyrinth.evidence import Evidence
from labyrinth.problems.grid import WALL
from labyrinth.tracing.boards import TINY
from labyrinth.tracing.found import FoundGrid
from labyrinth.tracing.trace import Access
from labyrinth.tracing.trails import Kind, Trail, around, distance, is_move


class Looks(NamedTuple):
    """A program looks around its position, so for the right trail both shares are about 1."""

    beside: float  # of its looks into tables, the share that are beside the trail
    centred: float  # of the trail's cells, the share that it looked around


class Guess(NamedTuple):
    """One trail on one board, and what was measured of the two together."""

    board: FoundGrid
    trail: Trail  # without the walls that it only tried
    tried: Trail  # with them
    accesses: Sequence[Access]  # to any table, while the trail lasts
    looks: Looks
    skipped: float | None  # see `skipped_neighbours`
    reads_board: bool  # whether the program looked into this board's table meanwhile
    writes_board: bool
    goes_by_chance: bool  # whether it called on `random` meanwhile


def _is_looked_around(guess: Guess) -> float:
    """To the nearest tenth, so that a stray look does not outweigh the evidence below."""
    beside, centred = guess.looks
    return round(beside if guess.trail.is_strong else beside * centred, 1)


def _keeps_off_walls(guess: Guess) -> bool:
    """A variable that is often on a wall holds the neighbours that are tried, not the position."""
    return guess.trail.is_strong or len(guess.trail.moves) == len(guess.tried.moves)


def _is_plain_variable(guess: Guess) -> bool:
    return guess.trail.kind is not Kind.MARKS and "[-1]" not in guess.trail.name


def _covers_board(guess: Guess) -> float:
    return len(guess.trail.order) / len(guess.board.grid.tiles) if guess.accesses else 0


POINTS = [
    Evidence(400, "Its cells leave a container", lambda guess: guess.trail.kind is Kind.FRONTIER),
    Evidence(200, "It is a recursion", lambda guess: guess.trail.kind is Kind.RECURSION),
    Evidence(100, "The board has walls", lambda guess: WALL in guess.board.grid.tiles),
    Evidence(60, "It keeps off the walls", _keeps_off_walls),
    Evidence(50, "The program looks around it", _is_looked_around),
    Evidence(4, "The program looks into this table", lambda guess: guess.reads_board),
    Evidence(2, "The user gave this maze", lambda guess: not guess.board.name),
    Evidence(-5, "It skips open neighbours", lambda guess: min(guess.skipped or 0, 1)),
    Evidence(1, "It is no mark, and not the end of a list", _is_plain_variable),
    Evidence(1, "It covers the board", _covers_board),
]
CLEAR_LEAD = 0.5  # points, over any guess that tells of another search


def looks_around(trail: Trail, accesses: Sequence[Access]) -> Looks:
    if not accesses:
        return Looks(0, 0)
    if trail.kind is Kind.MARKS:  # marks are made ahead of a position that we cannot see
        beside = {near for cell in trail.order for near in around(cell)}
        return Looks(sum(access.cell in beside for access in accesses) / len(accesses), 0)
    times, near, centres = [move.time for move in trail.moves], 0.0, {trail.order[-1]}
    for time, _, cell in accesses:
        _, here, source, _ = trail.moves[bisect_right(times, time) - 1]
        if distance(here, cell) <= 1:
            near += 1
            centres.add(here)
        elif trail.kind is Kind.RECURSION and source and distance(source, cell) <= 1:
            near += 1  # that call is over, and its caller looks on
        elif trail.is_strong and is_move(here, cell):
            near += 0.5
    return Looks(near / len(accesses), len(centres) / len(trail.order))


def skipped_neighbours(board: FoundGrid, trail: Trail) -> float | None:
    """Count the open neighbours that the program skipped, on average for a finished cell.

    On the right board this is about 0. It is None if no cell is known to be finished.
    """
    grid = board.grid
    last = next(move.time for move in trail.moves if move.position == trail.order[-1])
    finished = {move.position for move in trail.moves if move.until and move.until <= last}
    tiles = [grid.tile(*cell) for cell in finished if board.is_open(cell)]
    beside = {grid.cell(other) for tile in tiles for other in grid.neighbors(tile)}
    return len(beside - {*trail.order, *trail.queued}) / len(tiles) if tiles else None


def is_believable(guess: Guess) -> bool:
    return _explores(guess) and _walls_explain_it(guess) and not _carves(guess)


def _explores(guess: Guess) -> bool:
    """Return whether a trail is more than a scan of the grid, or a route known beforehand."""
    trail, order = guess.trail, guess.trail.order
    if len(order) < 2:
        return False
    if trail.kind is Kind.FRONTIER:
        return True
    if all(distance(*pair) == 1 for pair in pairwise(move.position for move in trail.moves)):
        looked_at = {*guess.tried.order[:-1], *(access.cell for access in guess.accesses)}
        return bool(looked_at - set(order)) or len(trail.moves) > 2 * len(order)
    by_columns = [cell[::-1] for cell in order]
    in_reading_order = order == sorted(order) or by_columns == sorted(by_columns)
    return trail.kind is Kind.RECURSION or not in_reading_order


def _walls_explain_it(guess: Guess) -> bool:
    """Return whether the board's walls are why the trail goes where it does."""
    board, skipped, visited = guess.board, guess.skipped, len(guess.trail.order)
    if not board.name:  # the user's maze
        return visited >= 4 if skipped is None else skipped <= 0.25
    if board.grid.thin:  # all of its rooms agree on their walls
        return (skipped or 0) <= 0.25 and visited > 3
    if _has_few_walls(board):  # the real walls may be kept somewhere else
        return guess.reads_board and skipped == 0
    if board.floors > 3:  # costs, or else a code for the walls around each room
        return skipped is not None and skipped <= 0.1
    if guess.reads_board:
        return True
    # Only the fit speaks for this table, so it must be close.
    return visited >= 8 and (skipped or 0) <= 0.1 and not _jumps(guess.trail)


def _has_few_walls(board: FoundGrid) -> bool:
    size, walls = len(board.grid.tiles), board.grid.tiles.count(WALL)
    if board.floors > 1:
        return walls <= size / 10
    return walls <= (2 if size > TINY else 0)


def _carves(guess: Guess) -> bool:
    """Return whether a trail that goes by chance is making a maze rather than solving one."""
    if not guess.goes_by_chance:
        return False
    tiles, width = guess.board.grid.tiles, guess.board.grid.width
    inside = (tiles[at + 1 : at + width - 1] for at in range(width, len(tiles) - width, width))
    if not any(WALL in row for row in inside):
        return True
    return guess.writes_board and (not guess.trail.is_strong or _jumps(guess.trail))


def _jumps(trail: Trail) -> bool:
    return any(move.source and distance(move.source, move.position) > 1 for move in trail.moves)
