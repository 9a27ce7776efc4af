"""A search has a frontier and a position. Given the one that was found, this finds the other."""

from dataclasses import replace

from labyrinth.problems.grid import Grid
from labyrinth.tracing.boards import is_open
from labyrinth.tracing.trace import MAX_LINES, Trace, during
from labyrinth.tracing.trails import Kind, Trail


def with_container(trail: Trail, trace: Trace) -> Trail:
    """Add the stack or queue that holds a trail's cells as it goes."""
    cells = set(trail.order)
    best = (False, 0.0)
    for holder in trace.holders:
        changes = during(holder.changes, trail.start, trail.end)
        if len(changes) < 2:
            continue
        shrinks = any(change.removed for change in changes)
        for way in changes[-1].back[0] if changes[-1].back else holder.changes[0].added[0]:
            held = {entry[way] for change in changes for entry in change.added if way in entry}
            for turned in (held, {pair[::-1] for pair in held}):
                fit = (shrinks, len(turned & cells) / len(turned | cells))
                steady = all(len(c.added) + len(c.removed) <= 4 for c in changes)
                if fit[1] > 0.5 and fit > best and steady and (shrinks or holder.linked):
                    best = fit
                    trail = replace(trail, holder=holder, way=way, swapped=turned is not held)
    return trail


def with_position(trail: Trail, grid: Grid, others: list[Trail]) -> Trail:
    """Name a frontier's trail after the variable that takes up its cells.

    That may know two cells which never left the frontier: a start whose neighbours were put in
    at once, and an exit that was recognised before it was removed.
    """
    assert trail.holder
    order, changes = trail.order, trail.holder.changes
    joined = {e.get(trail.way): change.time for change in changes[::-1] for e in change.added}
    best, named = (0, False, -MAX_LINES, 0), replace(trail, name="")
    for other in others:
        if other.kind is Kind.MARKS or not other.overlaps(trail):
            continue
        is_plain = "[" not in other.name.partition(" (")[0]  # not just the end of a container
        for turned in (other, other.transposed()):
            firsts = {move.cell: move for move in turned.moves[::-1]}
            moves = [firsts[cell] for cell in turned.order if is_open(grid, cell)]
            first = [m for m in moves[:1] if m.cell != order[0] and m.time <= changes[0].time]
            taken, last = moves[len(first) :][: len(order)], moves[len(first) + len(order) :]
            if [move.cell for move in taken] != order or any(
                joined.get(trail.cell(move.cell), MAX_LINES) >= move.time
                for move in taken[1:] + last
            ):
                continue
            last *= is_plain and len(last) == 1 and last[0].time > trail.end
            if (merit := (len(first + last), is_plain, -other.depth, -other.start)) > best:
                start = first[0].cell if first else None
                moves = [move._replace(source=move.source or start) for move in trail.moves]
                best, moves = merit, first + moves + last
                named = replace(trail, name=turned.name, function=turned.function, moves=moves)
    return named
