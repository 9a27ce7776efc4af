"""A search has a frontier and a position. Given the one that was found, this finds the other."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from labyrinth.tracing.found import FoundGrid
from labyrinth.tracing.trace import MAX_LINES, Trace, during
from labyrinth.tracing.trails import Kind, Move, Trail, turn


class _Container(NamedTuple):
    """Candidates are compared by their first two fields, in this order."""

    shrinks: bool
    overlap: float  # of the cells that it holds with those of the trail
    trail: Trail  # with that container


def with_container(trail: Trail, trace: Trace) -> Trail:
    """Add the stack or queue that holds a trail's cells as it goes, if there is one."""
    fitting = [each for each in _containers(trail, trace) if each.overlap > 0.5]
    return max(fitting, key=lambda each: each[:2]).trail if fitting else trail


def _containers(trail: Trail, trace: Trace) -> Iterator[_Container]:
    cells = set(trail.order)
    for holder in trace.cells.holders:
        changes = during(holder.changes, trail.start, trail.end)
        shrinks = any(change.removed for change in changes)
        is_steady = all(len(change.added) + len(change.removed) <= 4 for change in changes)
        if len(changes) < 2 or not is_steady or not (shrinks or holder.linked):
            continue
        for part in changes[-1].back[0] if changes[-1].back else holder.changes[0].added[0]:
            held = {entry[part] for change in changes for entry in change.added if part in entry}
            for swapped, turned in (False, held), (True, set(map(turn, held))):
                overlap = len(turned & cells) / len(turned | cells)
                with_it = replace(trail, holder=holder, part=part, swapped=swapped)
                yield _Container(shrinks, overlap, with_it)


class _Position(NamedTuple):
    """A variable that takes up a frontier's cells. It may know two that never left the frontier."""

    variable: Trail
    before: list[Move]  # a start whose neighbours were put in at once
    after: list[Move]  # an exit that was recognised before it was removed

    def rank(self) -> tuple[int, bool, int, int]:
        """Prefer the one that knows more, then a plain one, the outermost, and the earliest."""
        variable = self.variable
        return len(self.before + self.after), _is_plain(variable), -variable.depth, -variable.start


def with_position(trail: Trail, board: FoundGrid, weak: list[Trail]) -> Trail:
    """Name a frontier's trail after the variable that takes up its cells, and add what it knows."""
    variables = [each for each in weak if each.kind is not Kind.MARKS and each.overlaps(trail)]
    both_ways = [turned for each in variables for turned in (each, each.transposed())]
    fitting = [found for each in both_ways if (found := _as_position(each, trail, board))]
    if not fitting:
        return replace(trail, name="")
    variable, before, after = max(fitting, key=_Position.rank)
    start = before[0].position if before else None
    moves = [move._replace(source=move.source or start) for move in trail.moves]
    return replace(
        trail, name=variable.name, function=variable.function, moves=before + moves + after
    )


def _is_plain(variable: Trail) -> bool:
    """Return whether it is more than the end of a container."""
    return "[" not in variable.name.partition(" (")[0]


def _as_position(variable: Trail, frontier: Trail, board: FoundGrid) -> _Position | None:
    """A position has the frontier's cells in their order, each after it has joined the frontier."""
    assert frontier.holder
    order, changes = frontier.order, frontier.holder.changes
    firsts = {move.position: move for move in reversed(variable.moves)}
    moves = [firsts[cell] for cell in variable.order if board.is_open(cell)]
    starts_sooner = moves and moves[0].position != order[0] and moves[0].time <= changes[0].time
    before, rest = (moves[:1], moves[1:]) if starts_sooner else ([], moves)
    taken, after = rest[: len(order)], rest[len(order) :]
    if [move.position for move in taken] != order:
        return None
    joined = {e.get(frontier.part): change.time for change in changes[::-1] for e in change.added}
    for move in taken[1:] + after:
        if joined.get(frontier.position(move.position), MAX_LINES) >= move.time:
            return None
    ends_later = _is_plain(variable) and len(after) == 1 and after[0].time > frontier.end
    return _Position(variable, before, after if ends_later else [])
