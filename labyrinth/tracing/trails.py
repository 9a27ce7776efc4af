"""Whatever in a trace moves like a position: each new cell lies next to an earlier one.

Names count for nothing here, since `x` is often the row. No board is known yet either, so a trail
may still hold walls that the program only tried, and may have its rows and columns swapped.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from itertools import chain, groupby, pairwise, product, zip_longest
from typing import NamedTuple

from labyrinth.problems.grid import Cell
from labyrinth.tracing.trace import Call, Holder, Sighting, Table, Trace, Variable

_FAR = 100  # cells; no jump is followed further


class Kind(IntEnum):
    """From the weakest evidence to the strongest."""

    MARKS = 0  # cells written into a table
    VARIABLE = 1
    RECURSION = 2  # an argument of a function that calls itself
    FRONTIER = 3  # what leaves a container, which then gets that cell's neighbours


class Move(NamedTuple):
    time: int
    cell: Cell
    source: Cell | None  # where it was reached from; a start has none
    until: int | None = None  # when it was done with, if it led nowhere and that is known


@dataclass(frozen=True)
class Trail:
    kind: Kind
    name: str
    function: str
    moves: list[Move]
    holder: Holder | None = None  # its stack or queue
    way: str = ""  # to the cell in an entry of that
    queued: list[Cell] = field(default_factory=list)
    swapped: bool = False
    depth: int = 0  # of the call that a variable is in

    @property
    def start(self) -> int:
        return self.moves[0].time

    @property
    def end(self) -> int:
        return self.moves[-1].time

    @cached_property
    def order(self) -> list[Cell]:
        return list(dict.fromkeys(move.cell for move in self.moves))

    @cached_property
    def walked(self) -> set[Cell]:
        """The cells that it went on from, and any that it jumped over."""
        cells = set()
        for source, cell in {(move.source, move.cell) for move in self.moves}:
            if source and source != cell:
                cells.add(source)
                if source[0] == cell[0] or source[1] == cell[1]:
                    rows, cols = (
                        range(min(ends), max(ends) + 1) for ends in zip(source, cell, strict=True)
                    )
                    cells |= set(product(rows[:_FAR], cols[:_FAR])) - {cell}
        return cells

    def overlaps(self, other: "Trail") -> bool:
        return self.start <= other.end and other.start <= self.end

    def cell(self, pair: Cell) -> Cell:
        return turn(pair) if self.swapped else pair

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


def strong_trails(trace: Trace) -> Iterator[Trail]:
    """Those that know where each cell was reached from: frontiers and recursions."""
    for holder in trace.holders:
        for way in holder.changes[0].added[0] if len(holder.changes) > 2 else ():
            if trail := _taken_from(holder, way):
                yield trail
    for (_, function, name), runs in _runs(trace):
        for run in runs:
            if moves := _recursion(run):
                yield Trail(Kind.RECURSION, name, function, moves)


def weak_trails(trace: Trace) -> Iterator[Trail]:
    for (_, function, name), runs in _runs(trace):
        # A function that is called again and again takes one step of a search, not a whole one.
        for run in [list(chain(*runs))] if len(runs) > 4 else runs:
            if moves := _spreading((time, pair) for time, _, pair in run):
                depth = len(list(run[0].call.stack()))
                yield Trail(Kind.VARIABLE, name, function, moves, depth=depth)
    marks: dict[Table, list[tuple[int, Cell]]] = defaultdict(list)
    for time, table, cell in trace.writes:
        marks[table].append((time, cell))
    for table, written in marks.items():
        if moves := _spreading(written):
            yield Trail(Kind.MARKS, table.name, "", moves)


def _runs(trace: Trace) -> Iterator[tuple[Variable, list[list[Sighting]]]]:
    """The sightings of each variable, parted by the outermost call of its function."""
    outermost: dict[Call, Call] = {}
    for call in trace.calls:
        outermost[call] = outermost[call.outer] if call.outer else call
    for variable, sightings in trace.sightings.items():
        runs = groupby(sightings, key=lambda sighting: outermost[sighting.call])
        yield variable, [list(run) for _, run in runs]


def _taken_from(holder: Holder, way: str) -> Trail | None:
    moves: list[Move] = []
    starts: list[Cell] = []
    sources: dict[int, Cell | None] = {}  # by the id of an entry
    queued: list[Cell] = []
    for (time, added, removed, *_), after in zip_longest(holder.changes, holder.changes[1:]):
        if any(way not in entry for entry in added + removed) or len(removed) > 1:
            break  # emptied, or put to another use
        for entry in removed:
            put_back = [e.get(way) for e in added or (after.added if after else ())] == [entry[way]]
            if put_back and moves and sources[id(entry)] not in (moves[-1].cell, None, entry[way]):
                continue  # not taken up, only replaced by a better way to the same cell
            if moves:
                moves[-1] = moves[-1]._replace(until=time)
            moves.append(Move(time, entry[way], sources[id(entry)]))
        here = moves[-1].cell if moves else None
        cells = [entry[way] for entry in added]
        if here and not all(is_move(here, cell) for cell in cells):
            if len(moves) < 4 or holder.changes[-1].time - time > time - moves[0].time:
                return None
            break
        sources |= dict.fromkeys(map(id, added), here)
        (queued if here else starts).extend(cells)
    # A stack that grows cell by cell before its first pop is a path, not a frontier.
    is_path = any(distance(*pair) <= 1 for pair in pairwise(starts))
    if is_path or len(moves) < 2 or not queued:
        return None
    return Trail(Kind.FRONTIER, holder.name, "", moves, holder, way, starts + queued)


def _recursion(sightings: list[Sighting]) -> list[Move]:
    cells: dict[Call, Cell] = {}
    moves = []
    for time, call, pair in sightings:
        if time == call.start and call not in cells:
            cells[call] = pair
            source = cells.get(call.outer) if call.outer else None
            if source and not is_move(source, pair):
                return []
            moves.append(Move(time, pair, source, None if call.succeeded else call.end))
    return moves if len(set(cells.values())) > 1 else []


def _spreading(sightings: Iterable[tuple[int, Cell]]) -> list[Move]:
    """The stretch in which each new cell is next to an earlier one, if it has most cells."""
    stretches: list[tuple[list[Move], dict[Cell, int]]] = []
    moves: list[Move] = []
    seen: dict[Cell, int] = {}
    for time, cell in sightings:
        last = moves[-1].cell if moves else None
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
