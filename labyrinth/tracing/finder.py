"""Picks the search out of a trace. When in doubt, it finds none."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from labyrinth.problems.grid import WALL, Grid
from labyrinth.tracing import boards, evidence
from labyrinth.tracing.boards import Board
from labyrinth.tracing.partners import with_container, with_position
from labyrinth.tracing.trace import Ending, Table, Trace, during
from labyrinth.tracing.trails import Kind, Trail, strong_trails, weak_trails

_TABLES_TRIED = 6  # of those that a trail used, and as many again of those before it


class FoundSearch(NamedTuple):
    board: Board
    trail: Trail  # without the walls that it only tried
    merit: tuple[float, ...]


def find(trace: Trace, maze: Grid | None = None) -> list[FoundSearch]:
    """Every search that the program made, in order."""
    strong = list(strong_trails(trace))
    searches = _choose(trace, strong, maze)
    recursions_only = searches and all(s.trail.kind is Kind.RECURSION for s in searches)
    weak = [] if recursions_only else list(weak_trails(trace))
    if not searches:
        # What failed as a strong trail gets no second chance as a weak one.
        fresh = [
            trail
            for trail in weak
            if not any(s.overlaps(trail) and 2 * len(s.order) > len(trail.order) for s in strong)
        ]
        # Weak evidence is believed once. Whatever follows it is likely to retrace its route.
        searches = sorted(_choose(trace, fresh, maze), key=lambda s: -len(s.trail.order))[:1]
    for at, (board, trail, merit) in enumerate(searches):
        if trail.kind is Kind.FRONTIER:
            trail = with_position(trail, board.grid, weak)
        else:
            trail = with_container(trail, trace)
        grid = replace(board.grid, start=board.grid.tile(*trail.order[0]))
        searches[at] = FoundSearch(board._replace(grid=grid), trail, merit)
    return searches


def _choose(trace: Trace, trails: Iterable[Trail], maze: Grid | None) -> list[FoundSearch]:
    """Trails that run at the same time show the same search, and the best of them is kept."""
    groups: list[list[FoundSearch]] = []
    end = -1
    for trail in sorted(trails, key=lambda trail: trail.start):
        if best := max(_fits(trace, trail, maze), key=lambda fit: fit.merit, default=None):
            if trail.start > end:
                groups.append([])
            groups[-1].append(best)
            end = max(end, trail.end)
    chosen = []
    for group in groups:
        most = max(len(search.trail.order) for search in group)
        group = [s for s in group if s.trail.kind is Kind.FRONTIER or 3 * len(s.trail.order) > most]
        best, *others = sorted(group, key=lambda search: search.merit, reverse=True)
        chosen += [best, *[s for s in others if _two_ends(best.trail, s.trail)][:1]]
    return sorted(chosen, key=lambda search: search.trail.start)


def _fits(trace: Trace, trail: Trail, maze: Grid | None) -> Iterator[FoundSearch]:
    """Each board on which the trail, either way round, is believable as a search."""
    reads, writes = (during(each, trail.start, trail.end) for each in (trace.reads, trace.writes))
    if trace.ending is Ending.TOO_LONG:  # it may be stuck in its last cell, looking at a wall
        reads = [*reads, *during(trace.reads, trail.end + 1, len(trace.lines))[:1]]
    accesses = sorted([*reads, *writes], key=lambda access: access.time)
    # A board is frozen when the search first uses it, before marks spoil it.
    used: dict[Table, int] = {}
    for access in accesses:
        used.setdefault(access.table, access.time)
    earlier = [t for t in trace.tables if t not in used and t.versions[0][0] <= trail.start]
    frozen = [*used.items()][:_TABLES_TRIED] + [(t, trail.start) for t in earlier[-_TABLES_TRIED:]]
    by_chance = bisect_left(trace.dice, trail.start) < bisect_left(trace.dice, trail.end)
    written = {access.table for access in writes}
    strong = trail.kind >= Kind.RECURSION
    for turned in [trail] if trail.kind is Kind.MARKS else [trail, trail.transposed()]:
        near, centred = evidence.nearness(turned, accesses)
        if accesses and near < (0.25 if strong else 0.5):
            continue
        for board, table in _boards(turned, frozen, maze):
            if not (moves := boards.stood_on(board.grid, turned)):
                continue
            walked, missed = replace(turned, moves=moves), evidence.overlooked(board.grid, turned)
            if (
                evidence.explores(turned, walked, accesses)
                and evidence.explains(board, walked, missed, table in used)
                and not (by_chance and evidence.carves(board, walked, table in written))
            ):
                merit = (
                    max(trail.kind, Kind.VARIABLE),
                    WALL in board.grid.tiles,
                    strong or len(moves) == len(turned.moves),  # not the neighbours being tried
                    round(near if strong else near * centred, 1),
                    2 if table in used else table is None,
                    -(missed or 0),
                    trail.kind is not Kind.MARKS and "[-1]" not in trail.name,
                    len(walked.order) if accesses else 0,
                    -trail.start,
                    near,
                )
                yield FoundSearch(board, walked, merit)


def _boards(
    trail: Trail, frozen: list[tuple[Table, int]], maze: Grid | None
) -> Iterator[tuple[Board, Table | None]]:
    if maze:
        yield Board(maze), None
    for table, time in frozen:
        layers = table.layers(time)
        if board := boards.read_sides(table.name, layers, trail):
            yield board, table
            continue
        for layer, rows in layers.items():
            if board := boards.read(table.name + layer, rows, trail):
                yield board, table


def _two_ends(trail: Trail, other: Trail) -> bool:
    """Whether these are the halves of a bidirectional search."""
    both_frontiers = trail.kind is other.kind is Kind.FRONTIER and trail.holder is not other.holder
    return both_frontiers and trail.moves[0].cell != other.moves[0].cell
