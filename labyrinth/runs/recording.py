"""Rewind is a cursor: a recording keeps what each step changed, and never reruns anything."""

from array import array
from collections.abc import Iterator
from copy import copy
from functools import cached_property
from itertools import islice
from typing import TypeVar

from labyrinth.problems.grid import Grid, between
from labyrinth.runs.contents import Contents
from labyrinth.runs.steps import (
    ADD_BACK,
    ENDINGS,
    ENTERING,
    IMPROVE,
    LEAVING,
    READY,
    SKIP,
    VISIT,
    VISITING,
    Route,
    Step,
    Steps,
    cut_off,
    node_table,
    route_of,
)

Self = TypeVar("Self", bound="Recording")


class Recording:
    """The steps of one run, numbered from 1. Step 0 is the bare maze.

    Its nodes may be anything that a number can stand for. A subclass says in `_draw` what a
    step does to the picture. Everything is kept in arrays, as a big maze takes millions of steps.
    """

    def __init__(self, grid: Grid, steps: Steps, size: int = 0) -> None:
        self.grid = grid
        self.cursor = 0
        self.complete = False  # whether the last step has been recorded
        self.route: Route = []  # known once it is, if the run found one
        self.passed_over: set[int] = set()  # the entries that left without being visited
        self.marks = bytearray(grid.tiles)  # the picture at the cursor
        self.contents = Contents()
        # No search of ours but iterative deepening comes near this, and memory is finite.
        self._steps = cut_off(steps, 6 * len(grid.tiles) + 2_000_000)
        self._latest = bytearray(grid.tiles)  # the picture after the last recorded step
        # Change i turns tile _changed[i] from _before[i] into _after[i].
        self._changed, self._before, self._after = array("I"), bytearray(), bytearray()

        def column() -> "array[int]":
            return array("I", [0])

        # For each step
        self.actions = bytearray([READY])
        self._nodes, self._others, self._changes_until = column(), column(), column()
        self._visited, self._largest = column(), column()
        # For each entry: the entry that it was reached from, its cost from the start, the entry
        # before it of the same node, and whether it is still waiting
        self.parents, self.costs, self._earlier = column(), column(), column()
        self._waits, self._waiting = bytearray(1), 0
        # For each node: its latest entry, the entry that it was last visited by, its first visit
        self._entry, self._reached, self._first_visit = (node_table(size) for _ in range(3))

    def __len__(self) -> int:
        """The number of steps recorded so far."""
        return len(self.actions) - 1

    def record(self, most: int | None = None) -> None:
        """Take more steps from the algorithm: a window asks for a few at a time."""
        for action, node, other in islice(self._steps, most):
            self.actions.append(action)
            self._nodes.append(node)
            self._others.append(other)
            if action in ENDINGS:
                self.route, self.complete = route_of(self._steps) or [], True
            self._draw(action, node, other, self._follow(action, node, other))
            self._changes_until.append(len(self._changed))

    def _follow(self, action: int, node: int, other: int) -> int:
        """Note what a step does to the container and the visits. Returns the entry it took out."""
        step, enters = len(self.actions) - 1, action in ENTERING
        took = self._take(action, node, other) if action in LEAVING else 0
        parent = self._reached[other] if enters and node != other else 0
        self.contents.record(2 if action == ADD_BACK else enters, took)
        self.parents.append(parent)
        self.costs.append(parent and self.costs[parent] + self._cost(node))
        self._earlier.append(self._entry[node] if enters else 0)
        self._waits.append(enters)
        if enters:
            self._entry[node] = step
        self._waiting += enters - (took > 0)
        self._largest.append(max(self._largest[-1], self._waiting))

        visited = self._visited[-1]
        if action in VISITING:
            self._reached[node] = took or self._entry[node]
            if not self._first_visit[node]:
                self._first_visit[node] = step
                visited += 1
        self._visited.append(visited)
        return took

    def _take(self, action: int, node: int, other: int) -> int:
        """A node may wait more than once. Where it came from then tells which entry leaves."""
        entry, from_frontier = self._entry[node], action in (VISIT, SKIP)
        while entry and (
            not self._waits[entry] or (from_frontier and self._others[entry] != other)
        ):
            entry = self._earlier[entry]
        self._waits[entry] = False
        if action in (SKIP, IMPROVE):
            self.passed_over.add(entry)
        if not from_frontier and self.source(entry) == other:  # a step back along the path
            self._reached[other] = self.parents[entry] or self._reached[other]
        return entry

    def _cost(self, node: int) -> int:
        return 1

    def _draw(self, action: int, node: int, other: int, took: int) -> None:
        """Paint what a step changes. `took` is the entry that left the container, or 0."""

    def _paint(self, tile: int, mark: int) -> None:
        self._changed.append(tile)
        self._before.append(self._latest[tile])
        self._after.append(mark)
        self._latest[tile] = mark

    def _paint_move(self, tile: int, other: int, mark: int) -> None:
        """Paint a cell and, between thin walls, the passage that links it to the other."""
        self._paint(tile, mark)
        if self.grid.thin and tile != other:
            self._paint(between(tile, other), mark)

    def seek(self, step: int) -> None:
        """Move the cursor, redoing or undoing the changes on the way."""
        step = max(0, min(step, len(self)))
        here, there = self._changes_until[self.cursor], self._changes_until[step]
        if there >= here:
            tiles, values = self._changed[here:there], self._after[here:there]
        else:
            tiles, values = self._changed[there:here][::-1], self._before[there:here][::-1]
        marks = self.marks
        for tile, mark in zip(tiles, values, strict=True):
            marks[tile] = mark
        self.contents.seek(step)
        self.cursor = step

    def fork(self: Self) -> Self:
        """A second cursor on a complete recording."""
        other = copy(self)
        other.marks, other.contents = self.marks[:], self.contents.fork()
        return other

    def step(self, number: int) -> Step:
        return self.actions[number], self._nodes[number], self._others[number]

    def node(self, entry: int) -> int:
        return self._nodes[entry]

    def source(self, entry: int) -> int:
        """The node that an entry's node was reached from."""
        return self._others[entry]

    @property
    def at_end(self) -> bool:
        return self.complete and self.cursor == len(self)

    @property
    def visited(self) -> int:
        """How many different nodes have been visited, up to the cursor."""
        return self._visited[self.cursor]

    @property
    def largest(self) -> int:
        return self._largest[self.cursor]

    def first_visit(self, node: int) -> int:
        """The step that first visits a node; 0 if none of those recorded does."""
        return self._first_visit[node]

    def visit_number(self, node: int) -> int:
        """1 for the first node visited, and so on; 0 for one that the cursor has not reached."""
        step = self._first_visit[node]
        return self._visited[step] if step <= self.cursor else 0

    def distance(self, node: int) -> int:
        """The cost of the way by which a node was first visited."""
        step = self._first_visit[node]
        return self.costs[self.contents.taken_by(step) or step]

    @cached_property
    def route_entries(self) -> set[int]:
        """The entries by which a complete run reached the nodes of its route."""
        return {self._reached[node] or self._entry[node] for node in self.route}

    def entries_of(self, node: int) -> Iterator[int]:
        """Every entry that a node has had among the steps recorded, latest first."""
        entry = self._entry[node]
        while entry:
            yield entry
            entry = self._earlier[entry]

    def steps_with(self, action: int) -> Iterator[int]:
        """The steps up to the cursor that have this action, latest first."""
        step = self.cursor + 1
        while (step := self.actions.rfind(action, 0, step)) > 0:
            yield step
