"""The timeline of a search: its picture, its counts and its container at any step."""

from array import array
from collections.abc import Iterator
from heapq import nsmallest
from itertools import islice
from typing import NamedTuple

from labyrinth.grid import Grid
from labyrinth.runs.marks import FRONTIER, PATH, TRIED, WRONG, tiles_with
from labyrinth.runs.recording import Recording
from labyrinth.runs.steps import ADD, BREAK, FOUND, IMPROVE, POP, PUSH, TRACE, VISIT, Steps
from labyrinth.search.frontier import PRIORITIES, estimator


class HeapEntry(NamedTuple):
    """Sorts as the heap does."""

    f: int
    h: int
    step: int
    g: int
    tile: int


class Replay(Recording):
    def __init__(self, grid: Grid, steps: Steps, algorithm: str) -> None:
        super().__init__(grid, steps, grid.tiles)
        self.algorithm = algorithm
        self.route: list[int] = []  # known once the exit has been found
        self._estimate = estimator(grid, algorithm)
        self._queue = array("I")  # every tile that bfs ever enqueued, in order
        self._replaces: dict[int, int] = {}  # an IMPROVE step, and the step that it outdates
        # For each step
        self._visited, self._largest, self._g = array("I", [0]), array("I", [0]), array("I", [0])
        # For each tile
        zeros = array("I", [0]) * len(grid.tiles)
        self._number, self._source, self._entered = zeros, zeros[:], zeros[:]

    def _apply(self, action: int, tile: int, other: int) -> None:
        g, visited = 0, self._visited[-1]
        if action in (PUSH, ADD, IMPROVE):
            g = self.distance(other) + self.grid.tiles[tile] if tile != other else 0
            if action == IMPROVE:
                self._replaces[len(self)] = self._entered[tile]
            else:
                self._waiting[-1] += 1
            self._entered[tile], self._source[tile] = len(self), other
        if action in (PUSH, VISIT) and not self._number[tile]:
            self._number[tile] = visited = visited + 1

        if action in (PUSH, TRACE):
            self._push()
            self._paint_move(tile, other, PATH)
        elif action == POP:
            self._pop()
            self._waiting[-1] -= 1
            self._paint_move(tile, other, TRIED)
        elif action == ADD:
            self._paint(tile, FRONTIER)
            if self.algorithm == "dfs":
                self._push()
            elif self.algorithm == "bfs":
                self._queue.append(tile)
        elif action == VISIT:
            self._waiting[-1] -= self._latest[tile] == FRONTIER
            self._paint_move(tile, other, TRIED)
            if self.algorithm == "dfs":
                self._pop()
        elif action == BREAK:
            self._paint(tile, WRONG)
        elif action == FOUND:
            self._trace_back(tile)

        self._g.append(g)
        self._visited.append(visited)
        self._largest.append(max(self._largest[-1], self._waiting[-1]))

    def _trace_back(self, tile: int) -> None:
        while not self.route or self.route[-1] != self.grid.start:
            self.route.append(tile)
            if self._latest[tile] != PATH:
                self._paint_move(tile, self._source[tile], PATH)
            tile = self._source[tile]
        self.route.reverse()

    @property
    def visited(self) -> int:
        return self._visited[self.cursor]

    @property
    def largest(self) -> int:
        return self._largest[self.cursor]

    def visit_number(self, tile: int) -> int:
        """1 for the first cell visited, and so on; 0 for one that the cursor has not reached."""
        number = self._number[tile]
        return number if number <= self.visited else 0

    def distance(self, tile: int) -> int:
        """The cost of the way by which a visited tile was reached."""
        return self._g[self._entered[tile]]

    def entry(self, step: int) -> HeapEntry:
        """What an ADD or IMPROVE step put into the heap."""
        tile, g = self._tiles[step], self._g[step]
        h = self._estimate(tile)
        return HeapEntry(PRIORITIES[self.algorithm](g, h), h, step, g, tile)

    def entry_of(self, tile: int) -> HeapEntry:
        """A tile's heap entry, as it stood at the cursor."""
        step = self._entered[tile]
        while step > self.cursor:
            step = self._replaces[step]
        return self.entry(step)

    def container(self, most: int) -> list[int]:
        """The first tiles of the stack, queue or heap at the cursor, in the order they leave."""
        if self.algorithm in PRIORITIES:
            return nsmallest(most, tiles_with(FRONTIER, self.marks), key=self.entry_of)
        if self.algorithm == "bfs":
            return list(self._queue[self.visited : self.visited + min(most, self.waiting)])
        return list(islice(self.stack(), most))

    def visits(self) -> Iterator[int]:
        """The tiles visited up to the cursor, latest first."""
        step = self.actions.rfind(VISIT, 0, self.cursor + 1)
        while step > 0:
            yield self._tiles[step]
            step = self.actions.rfind(VISIT, 0, step)
