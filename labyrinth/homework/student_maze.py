"""The `maze` that an adapter or a student's `solve` is given. It records the calls made to it."""

import sys
from collections import Counter
from collections.abc import Callable
from copy import copy
from functools import cached_property
from traceback import walk_stack
from typing import Any

from labyrinth.homework.assignment import Homework
from labyrinth.homework.cases import Case, Label
from labyrinth.homework.maze_case import MazeCase
from labyrinth.problems.problem import NOWHERE

_REPEATS_KEPT = 2000


class CallLog:
    """Which nodes the student's code expanded, and in what order.

    An adapter is the teacher's code that calls the student's. If it reads the maze itself, to hand
    over a copy, then we cannot see the student's search.
    """

    def __init__(self, folder: str) -> None:
        """`folder` holds the student's files, and ends with a separator."""
        self.calls: list[int] = []  # of the repeats, only as many as are worth replaying
        self.counts: Counter[int] = Counter()
        self.is_read_by_adapter = False
        self._folder = folder

    def add(self, node: int) -> None:
        if not self.calls and not self._is_students_call():
            self.is_read_by_adapter = True
            return
        self.counts[node] += 1
        if self.calls and self.calls[-1] == node:
            return  # several questions about one node, one after another, are one expansion
        # An endless loop must not fill the memory, but backtracking may return to each node.
        if self.counts[node] == 1 or len(self.calls) < _REPEATS_KEPT + 2 * len(self.counts):
            self.calls.append(node)

    def note_whole_read(self) -> None:
        if not self.calls and not self._is_students_call():
            self.is_read_by_adapter = True

    def _is_students_call(self) -> bool:
        frames = walk_stack(sys._getframe())
        return any(frame.f_code.co_filename.startswith(self._folder) for frame, _ in frames)


class StudentMaze:
    """In a maze, a cell is a (row, col) tuple. In a graph, it is a letter."""

    def __init__(self, case: Case, homework: Homework, log: CallLog) -> None:
        self.start = case.label(case.start)
        self.exits = tuple(map(case.label, sorted(case.exits)))
        self.task = homework.task
        self._case, self._log, self._heuristic = case, log, homework.heuristic
        self._neighbors = case.neighbors_in(homework.order)
        self._given: dict[Label, int] = {}  # the labels that it was given, which need no checking

    def is_exit(self, cell: Label) -> bool:
        return self._node(cell) in self._case.exits

    def neighbors(self, cell: Label) -> list[Label]:
        """Return the open cells one move away."""
        node = self._open_node(cell)
        self._log.add(node)
        neighbors = {self._case.label(other): other for other in self._neighbors(node)}
        self._given.update(neighbors)
        return list(neighbors)

    def cost(self, cell: Label, neighbor: Label = None) -> int:
        """Return the cost of a move to a neighbour, or of entering a maze's cell."""
        node = self._open_node(cell)
        if neighbor is not None:
            return self._case.cost(node, self._open_node(neighbor))
        if not isinstance(self._case, MazeCase):
            raise TypeError("in a graph, a cost belongs to an edge: call cost(node, neighbor)")
        return self._case.cost(node, node)  # in a maze, only the cell that is entered counts

    def h(self, cell: Label) -> float:
        """Return the estimate of the cost that is left."""
        return self._estimate(self._node(cell))

    def graph(self, costs: bool = False, pairs: bool = False) -> dict[Label, Any]:
        """Return a dict from each node to a list of its neighbours.

        With `costs`, a node has a dict of their costs. With `pairs`, a list of (neighbour, cost).
        """
        case, graph = self._case, _WatchedGraph()
        labels = {node: case.label(node) for node in case.nodes()}
        for node, label in labels.items():
            edges = {labels[other]: case.cost(node, other) for other in self._neighbors(node)}
            if pairs:
                graph[label] = list(edges.items())
            else:
                graph[label] = edges if costs else list(edges)
        nodes, log = {label: node for node, label in labels.items()}, self._log
        # These are plain functions, so that a deep copy of the graph reports to the same log.
        graph.on_lookup = lambda label: log.add(nodes[label]) if label in nodes else None
        graph.on_reading_all = lambda: log.note_whole_read()
        return graph

    def grid(self, wall: object = 1, free: object = 0) -> list[list[Any]]:
        """Return the maze as a list of rows. The start and the exits are free cells."""
        if not isinstance(self._case, MazeCase):
            raise TypeError('a graph has no grid(): use graph(), or leave out PROBLEMS = "graphs"')
        self._log.note_whole_read()
        grid = self._case.grid
        rows = [grid.tiles[grid.row_of_cells(row)] for row in range(grid.rows)]
        return [[free if ground else wall for ground in row] for row in rows]

    @cached_property
    def _estimate(self) -> Callable[[int], float]:
        return self._case.estimator(self._heuristic)

    def _node(self, cell: Label) -> int:
        try:
            return self._given[cell]
        except (KeyError, TypeError):  # a list cannot be looked up
            return self._checked_node(cell)

    def _checked_node(self, cell: Label) -> int:
        case = self._case
        label = case.as_label(cell)
        if label is None:
            raise TypeError(f"{cell!r:.60} is not a {case.label_noun}")
        node = case.node_at(label)
        if node == NOWHERE:
            raise ValueError(f"{label} is outside the {case.noun}")
        return node

    def _open_node(self, cell: Label) -> int:
        node = self._node(cell)
        if self._case.is_wall(node):
            raise ValueError(f"{self._case.label(node)} is a wall")
        return node


class _WatchedGraph(dict[Label, Any]):
    """A dict that reports each node that is looked up."""

    on_lookup: Callable[[Label], None]
    on_reading_all: Callable[[], None]

    def __getitem__(self, label: Label) -> Any:
        neighbors = super().__getitem__(label)
        self.on_lookup(label)
        return neighbors

    def get(self, label: Label, default: Any = None) -> Any:
        if label not in self:
            return default
        return self[label]

    def items(self) -> Any:
        self.on_reading_all()
        return super().items()

    def values(self) -> Any:
        self.on_reading_all()
        return super().values()

    def copy(self) -> "_WatchedGraph":
        return copy(self)


_WatchedGraph.__name__ = "dict"  # in the error messages that a student reads
