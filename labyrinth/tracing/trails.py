"""Whatever in a trace moves like a position: each new one lies next to an earlier one.

Names count for nothing here, since `x` is often the row. On a grid no board is known yet either,
so a trail may still hold walls that the program only tried, and may have rows and columns swapped.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from itertools import chain, groupby, pairwise, product, zip_longest
from typing import NamedTuple

from labyrinth.problems.grid import Cell
from labyrinth.tracing.trace import (
    Call,
    Change,
    Holder,
    Moving,
    Position,
    Sighting,
    Table,
    Trace,
    Variable,
)

_FAR = 100  # cells; no jump is followed further


class Kind(Enum):
    FRONTIER = auto()  # what leaves a container, which then gets that position's neighbours
    RECURSION = auto()  # an argument of a function that calls itself
    VARIABLE = auto()
    MARKS = auto()  # cells written into a table
    EXPANSIONS = auto()  # nodes whose neighbours are looked up


class Links(NamedTuple):
    """Which positions belong together. Each function is given the earlier position first."""

    is_move: Callable[[Position, Position], bool]  # one move could lead there
    is_step: Callable[[Position, Position], bool]  # it is the very next place, or the same


class Move(NamedTuple):
    time: int
    position: Position
    source: Position | None  # where it was reached from; a start has none
    until: int | None = None  # when it was done with, if it led nowhere and that is known


@dataclass(frozen=True)
class Trail:
    kind: Kind
    name: str
    function: str
    moves: list[Move]
    holder: Holder | None = None  # its stack or queue
    part: str = ""  # of an entry of that, which holds the position
    queued: list[Position] = field(default_factory=list)
    swapped: bool = False
    depth: int = 0  # of the call that a variable is in

    @property
    def start(self) -> int:
        return self.moves[0].time

    @property
    def end(self) -> int:
        return self.moves[-1].time

    @property
    def is_strong(self) -> bool:
        """Whether it is known, and not guessed, where each position was reached from."""
        return self.kind in (Kind.FRONTIER, Kind.RECURSION)

    @cached_property
    def order(self) -> list[Position]:
        return list(dict.fromkeys(move.position for move in self.moves))

    @cached_property
    def walked(self) -> set[Cell]:
        """The cells that it went on from, and any that it jumped over."""
        cells = set()
        for source, cell in {(move.source, move.position) for move in self.moves}:
            if source and source != cell:
                cells.add(source)
                cells |= _in_line(source, cell) - {cell}
        return cells

    def overlaps(self, other: "Trail") -> bool:
        return self.start <= other.end and other.start <= self.end

    def position(self, held: Position) -> Position:
        """Return the position that an entry of its container stands for."""
        return turn(held) if self.swapped else held

    def transposed(self) -> "Trail":
        moves = [Move(t, turn(cell), at and turn(at), end) for t, cell, at, end in self.moves]
        name = re.sub(r"\((.*), (.*)\)$", r"(\2, \1)", self.name)
        queued = list(map(turn, self.queued))
        return replace(self, name=name, moves=moves, queued=queued, swapped=True)


def turn(cell: Cell) -> Cell:
    return cell[1], cell[0]


def around(cell: Cell) -> list[Cell]:
    row, col = cell
    return [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]


def distance(cell: Cell, other: Cell) -> int:
    return abs(cell[0] - other[0]) + abs(cell[1] - other[1])


def is_move(cell: Cell, other: Cell) -> bool:
    """Whether one move could link two cells: along a row or a column, or across a corner."""
    return cell[0] == other[0] or cell[1] == other[1] or distance(cell, other) == 2


def _in_line(cell: Cell, other: Cell) -> set[Cell]:
    """Return the cells from one to the other, if the two share a row or a column."""
    if cell[0] != other[0] and cell[1] != other[1]:
        return set()
    rows, cols = (range(min(ends), max(ends) + 1) for ends in zip(cell, other, strict=True))
    return set(product(rows[:_FAR], cols[:_FAR]))


ON_A_GRID = Links(is_move, lambda cell, other: distance(cell, other) <= 1)


def strong_trails(trace: Trace, moving: Moving, links: Links) -> Iterator[Trail]:
    """Yield the frontiers and the recursions."""
    for holder in moving.holders:
        for part in holder.changes[0].added[0] if len(holder.changes) > 2 else ():
            if trail := _taken_from(holder, part, links):
                yield trail
    for (_, function, name), runs in _runs(trace, moving):
        for run in runs:
            if moves := _recursion(run, links):
                yield Trail(Kind.RECURSION, name, function, moves)


def weak_trails(trace: Trace) -> Iterator[Trail]:
    """Yield the variables and the marks that spread over a grid."""
    for (_, function, name), runs in _runs(trace, trace.cells):
        # A function that is called again and again takes one step of a search, not a whole one.
        for run in [list(chain(*runs))] if len(runs) > 4 else runs:
            if moves := _spreading((time, cell) for time, _, cell in run):
                depth = len(list(run[0].call.stack()))
                yield Trail(Kind.VARIABLE, name, function, moves, depth=depth)
    marks: dict[Table, list[tuple[int, Cell]]] = defaultdict(list)
    for time, table, cell in trace.writes:
        marks[table].append((time, cell))
    for table, written in marks.items():
        if moves := _spreading(written):
            yield Trail(Kind.MARKS, table.name, "", moves)


def _runs(trace: Trace, moving: Moving) -> Iterator[tuple[Variable, list[list[Sighting]]]]:
    """Yield the sightings of each variable, parted by the outermost call of its function."""
    outermost: dict[Call, Call] = {}
    for call in trace.calls:
        outermost[call] = outermost[call.outer] if call.outer else call
    for variable, sightings in moving.sightings.items():
        runs = groupby(sightings, key=lambda sighting: outermost[sighting.call])
        yield variable, [list(run) for _, run in runs]


def _taken_from(holder: Holder, part: str, links: Links) -> Trail | None:
    """Return what leaves a container one by one, if each time its neighbours come in."""
    moves: list[Move] = []
    starts: list[Position] = []
    queued: list[Position] = []
    sources: dict[int, Position | None] = {}  # by the id of an entry
    for change, following in zip_longest(holder.changes, holder.changes[1:]):
        time, added, removed, *_ = change
        if any(part not in entry for entry in added + removed) or len(removed) > 1:
            break  # emptied, or put to another use
        for entry in removed:
            here = moves[-1].position if moves else None
            is_from_elsewhere = sources[id(entry)] not in (here, None, entry[part])
            if moves and is_from_elsewhere and _comes_back(entry[part], part, [change, following]):
                continue  # not taken up, only replaced by a better path to the same place
            if moves:
                moves[-1] = moves[-1]._replace(until=time)
            moves.append(Move(time, entry[part], sources[id(entry)]))
        here = moves[-1].position if moves else None
        positions = [entry[part] for entry in added]
        if moves and not all(links.is_move(here, position) for position in positions):
            is_early = len(moves) < 4 or holder.changes[-1].time - time > time - moves[0].time
            if is_early:
                return None
            break
        sources |= dict.fromkeys(map(id, added), here)
        (queued if moves else starts).extend(positions)
    # A stack that grows step by step before its first pop is a path, not a frontier.
    is_path = any(links.is_step(*pair) for pair in pairwise(starts))
    if is_path or len(moves) < 2 or not queued:
        return None
    return Trail(Kind.FRONTIER, holder.name, "", moves, holder, part, starts + queued)


def _comes_back(position: Position, part: str, changes: Sequence[Change | None]) -> bool:
    """Return whether the next thing to be added is that position alone."""
    added = next((change.added for change in changes if change and change.added), [])
    return [entry.get(part) for entry in added] == [position]


def _recursion(sightings: list[Sighting], links: Links) -> list[Move]:
    """Return a move for each call, if each is given a neighbour of what its caller was given."""
    positions: dict[Call, Position] = {}
    moves = []
    for time, call, position in sightings:
        if time == call.start and call not in positions:
            positions[call] = position
            source = positions.get(call.outer) if call.outer else None
            if source is not None and not links.is_move(source, position):
                return []
            moves.append(Move(time, position, source, None if call.succeeded else call.end))
    return moves if len(set(positions.values())) > 1 else []


def _spreading(sightings: Iterable[tuple[int, Cell]]) -> list[Move]:
    """Return the stretch in which each new cell is next to an earlier one, if it has most cells."""
    stretches: list[tuple[list[Move], dict[Cell, int]]] = []
    moves: list[Move] = []
    seen: dict[Cell, int] = {}
    for time, cell in sightings:
        last = moves[-1].position if moves else None
        if cell == last:
            continue
        source = None
        if cell not in seen:
            near = [other for other in around(cell) if other in seen]
            source = last if last in near else min(near, key=seen.__getitem__, default=None)
            if not near:
                moves, seen = [], {}
                stretches.append((moves, seen))
            seen[cell] = time
        moves.append(Move(time, cell, source))
    moves, seen = max(stretches, key=lambda stretch: len(stretch[1]))
    everywhere = set().union(*(cells for _, cells in stretches))
    return moves if len(seen) > max(1, 0.75 * len(everywhere)) else []
