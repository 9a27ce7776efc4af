"""Reasons to believe, or to doubt, that a trail is a search of a board."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from labyrinth.problems.grid import WALL, Grid
from labyrinth.tracing.boards import TINY, Board, is_open
from labyrinth.tracing.trace import Access
from labyrinth.tracing.trails import Kind, Trail, around, distance, is_move


def nearness(trail: Trail, accesses: Sequence[Access]) -> tuple[float, float]:
    """The position is what a program looks around. For it, both of these shares are about 1:

    of the looks into tables, those beside the trail; of its cells, those that were looked around.
    """
    if not accesses:
        return 0, 0
    if trail.kind is Kind.MARKS:  # marks are made ahead of a position that we cannot see
        beside = {near for cell in trail.order for near in around(cell)}
        return sum(access.cell in beside for access in accesses) / len(accesses), 0
    times, near, centres = [move.time for move in trail.moves], 0.0, {trail.order[-1]}
    for time, _, cell in accesses:
        _, here, source, _ = trail.moves[bisect_right(times, time) - 1]
        if distance(here, cell) <= 1:
            near += 1
            centres.add(here)
        elif trail.kind is Kind.RECURSION and source and distance(source, cell) <= 1:
            near += 1  # that call is over, and its caller looks on
        elif trail.kind >= Kind.RECURSION and is_move(here, cell):
            near += 0.5
    return near / len(accesses), len(centres) / len(trail.order)


def overlooked(grid: Grid, trail: Trail) -> float | None:
    """The open cells that it never tried, for each cell that it was done with.

    On the right board this is about 0. It is unknown if no cell is known to be done with.
    """
    last = next(move.time for move in trail.moves if move.cell == trail.order[-1])
    done = {move.cell for move in trail.moves if move.until and move.until <= last}
    tiles = [grid.tile(*cell) for cell in done if is_open(grid, cell)]
    beside = {grid.cell(other) for tile in tiles for other in grid.neighbors(tile)}
    return len(beside - {*trail.order, *trail.queued}) / len(tiles) if tiles else None


def explores(tried: Trail, walked: Trail, accesses: Sequence[Access]) -> bool:
    """Whether a trail is more than a scan of the grid, or a route that was known already."""
    order = walked.order
    if walked.kind is Kind.FRONTIER or len(order) < 2:
        return len(order) >= 2
    if all(distance(*pair) == 1 for pair in pairwise(move.cell for move in walked.moves)):
        looked_aside = {*tried.order[:-1], *(access.cell for access in accesses)} - set(order)
        return bool(looked_aside) or len(walked.moves) > 2 * len(order)
    by_columns = [cell[::-1] for cell in order]
    in_reading_order = order == sorted(order) or by_columns == sorted(by_columns)
    return walked.kind is Kind.RECURSION or not in_reading_order


def explains(board: Board, trail: Trail, missed: float | None, used: bool) -> bool:
    """Whether the board's walls are why the trail goes where it does.

    `missed` is what `overlooked` says, and `used` whether the program looked into this table.
    """
    if board.grid.thin and board.name:  # all of its rooms agree on their walls
        return (missed or 0) <= 0.25 and len(trail.order) > 3
    size, walls = len(board.grid.tiles), board.grid.tiles.count(WALL)
    few = size / 10 if board.floors > 1 else 2 if size > TINY else 0
    if board.name and walls <= few:  # the real walls may be kept somewhere else
        return used and missed == 0
    if board.floors > 3:  # costs, or else a code for the walls around each room
        return missed is not None and missed <= 0.1
    if used:
        return True
    if board.name:  # only the fit speaks for this table, so it must be close
        return len(trail.order) >= 8 and (missed or 0) <= 0.1 and not _jumps(trail)
    return len(trail.order) >= 4 if missed is None else missed <= 0.25


def carves(board: Board, trail: Trail, writes: bool) -> bool:
    """Whether a trail that goes by chance is making a maze rather than solving one."""
    tiles, width = board.grid.tiles, board.grid.width
    inside = (tiles[at + 1 : at + width - 1] for at in range(width, len(tiles) - width, width))
    if not any(WALL in row for row in inside):
        return True
    return writes and (trail.kind < Kind.RECURSION or _jumps(trail))


def _jumps(trail: Trail) -> bool:
    return any(move.source and distance(move.source, move.cell) > 1 for move in trail.moves)
