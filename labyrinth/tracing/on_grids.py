"""Finds searches of grids: each trail is tried on each table, and the best guess is taken."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from labyrinth.evidence import score
from labyrinth.problems.grid import Grid
from labyrinth.tracing import boards, evidence
from labyrinth.tracing.evidence import CLEAR_LEAD, POINTS, Guess
from labyrinth.tracing.found import FoundGrid, FoundSearch
from labyrinth.tracing.partners import with_container, with_position
from labyrinth.tracing.trace import Access, Ending, Table, Trace, during
from labyrinth.tracing.trails import ON_A_GRID, Kind, Trail, around, strong_trails, weak_trails

_TABLES_TRIED = 6  # of those that a trail used, and as many again of those before it


def find(trace: Trace, maze: Grid | None) -> list[FoundSearch]:
    strong = list(strong_trails(trace, trace.cells, ON_A_GRID))
    guesses = _whole(trace, _choose(trace, strong, maze))
    recursions_only = guesses and all(guess.trail.kind is Kind.RECURSION for guess in guesses)
    weak = [] if recursions_only else list(weak_trails(trace))
    if not guesses:
        fresh = [trail for trail in weak if not _has_failed_before(trail, strong)]
        # Weak evidence is believed once. Whatever follows it is likely to retrace its route.
        longest = sorted(_choose(trace, fresh, maze), key=lambda guess: -len(guess.trail.order))
        guesses = _whole(trace, longest)[:1]
    return [_completed(trace, guess, weak) for guess in guesses]


def _has_failed_before(trail: Trail, strong: Sequence[Trail]) -> bool:
    """What was not believed as a strong trail gets no second chance as a weak one."""
    return any(each.overlaps(trail) and 2 * len(each.order) > len(trail.order) for each in strong)


def _completed(trace: Trace, guess: Guess, weak: list[Trail]) -> FoundSearch:
    board = guess.board
    if guess.trail.kind is Kind.FRONTIER:
        trail = with_position(guess.trail, board, weak)
    else:
        trail = with_container(guess.trail, trace)
    grid = replace(board.grid, start=board.node(trail.order[0]))
    return FoundSearch(board._replace(grid=grid), trail)


# Making the guesses


def _guesses(trace: Trace, trail: Trail, maze: Grid | None) -> Iterator[Guess]:
    """Yield the trail on each board, either way round."""
    reads, writes = (during(each, trail.start, trail.end) for each in (trace.reads, trace.writes))
    if trace.ending is Ending.TOO_LONG:  # it may be stuck in its last cell, looking at a wall
        reads = [*reads, *during(trace.reads, trail.end + 1, len(trace.lines))[:1]]
    accesses = sorted([*reads, *writes], key=lambda access: access.time)
    used, written = ({access.table for access in each} for each in (accesses, writes))
    by_chance = bisect_left(trace.dice, trail.start) < bisect_left(trace.dice, trail.end)
    tables = _tables(trace, trail, accesses)
    for tried in [trail] if trail.kind is Kind.MARKS else [trail, trail.transposed()]:
        looks = evidence.looks_around(tried, accesses)
        if accesses and looks.beside < (0.25 if trail.is_strong else 0.5):
            continue
        for board, table in _boards(tried, tables, maze):
            if moves := boards.stood_on(board, tried):
                yield Guess(
                    board=board,
                    trail=replace(tried, moves=moves),
                    tried=tried,
                    accesses=accesses,
                    looks=looks,
                    skipped=evidence.skipped_neighbours(board, tried),
                    reads_board=table in used,
                    writes_board=table in written,
                    goes_by_chance=by_chance,
                )


def _tables(trace: Trace, trail: Trail, accesses: Sequence[Access]) -> list[tuple[Table, int]]:
    """Return the tables to try, each with the time of its first use, before marks spoil it."""
    used: dict[Table, int] = {}
    for access in accesses:
        used.setdefault(access.table, access.time)
    earlier = [t for t in trace.tables if t not in used and t.versions[0][0] <= trail.start]
    return [*used.items()][:_TABLES_TRIED] + [(t, trail.start) for t in earlier[-_TABLES_TRIED:]]


def _boards(
    trail: Trail, tables: list[tuple[Table, int]], maze: Grid | None
) -> Iterator[tuple[FoundGrid, Table | None]]:
    if maze:
        yield FoundGrid(maze), None
    for table, time in tables:
        layers = table.layers(time)
        if board := boards.read_sides(table.name, layers, trail):
            yield board, table
            continue
        for layer, rows in layers.items():
            if board := boards.read(table.name + layer, rows, trail):
                yield board, table


# Choosing among them


def _points(guess: Guess) -> float:
    return score(POINTS, guess)


def _choose(trace: Trace, trails: Iterable[Trail], maze: Grid | None) -> list[Guess]:
    """Trails that run at the same time show the same search, so one of them is kept."""
    groups: list[list[Guess]] = []
    end = -1
    for trail in sorted(trails, key=lambda trail: trail.start):
        believable = filter(evidence.is_believable, _guesses(trace, trail, maze))
        if best := max(believable, key=lambda guess: (_points(guess), guess.looks), default=None):
            if trail.start > end:
                groups.append([])
            groups[-1].append(best)
            end = max(end, trail.end)
    chosen = [guess for group in groups for guess in _best_of(group)]
    return sorted(chosen, key=lambda guess: guess.trail.start)


def _best_of(group: list[Guess]) -> list[Guess]:
    """Return the best guess, with its other half if it is bidirectional; or none, if in doubt."""
    most = max(len(guess.trail.order) for guess in group)
    long_enough = [
        g for g in group if g.trail.kind is Kind.FRONTIER or 3 * len(g.trail.order) > most
    ]
    best, *others = sorted(long_enough, key=_points, reverse=True)  # of equals, the earliest
    halves = [guess for guess in others if _are_two_ends(best.trail, guess.trail)][:1]
    for guess in others:
        is_close = _points(best) - _points(guess) < CLEAR_LEAD
        if is_close and not halves and _disagree(best.trail, guess.trail):
            return []
    return [best, *halves]


def _are_two_ends(trail: Trail, other: Trail) -> bool:
    """The halves of a bidirectional search start apart, and share only where they meet."""
    both_frontiers = trail.kind is other.kind is Kind.FRONTIER and trail.holder is not other.holder
    shared = set(trail.order) & set(other.order)
    is_apart = other.order[0] not in trail.queued[:5] and 2 * len(shared) < len(other.order)
    return both_frontiers and is_apart


def _disagree(trail: Trail, other: Trail) -> bool:
    """Return whether two trails visit the cells that they share in different orders."""
    shared = set(trail.order) & set(other.order)
    one, two = ([cell for cell in each.order if cell in shared] for each in (trail, other))
    return one != two


def _whole(trace: Trace, guesses: list[Guess]) -> list[Guess]:
    """Drop each guess that is only a part of a search. To show it would be to show another one."""
    known = {cell for guess in guesses for cell in guess.tried.order + guess.tried.queued}
    known |= {near for cell in known for near in around(cell)}
    return [each for each in guesses if not _goes_on_unseen(trace, each, known)]


def _goes_on_unseen(trace: Trace, guess: Guess, known: set[tuple[int, int]]) -> bool:
    """Return whether the lines that looked around a trail go on to open cells beyond it."""
    trail = guess.trail
    looks = {(access.table, trace.line_at(access.time)) for access in guess.accesses}
    calls = trace.running[trail.start - 1].stack()
    end = next((call.end for call in calls if call.end > trail.end), trail.end)
    later = during(trace.reads, trail.end + 1, end)
    cells = {each.cell for each in later if (each.table, trace.line_at(each.time)) in looks}
    unseen = [cell for cell in cells - known if guess.board.is_open(cell)]
    return len(unseen) > max(2, len(trail.order) / 4)
