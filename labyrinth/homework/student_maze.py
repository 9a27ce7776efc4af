"""The maze that a student's `solve` is given. It keeps a record of the calls made to it."""

import sys
from collections import Counter
from collections.abc import Callable
from itertools import islice
from operator import index
from traceback import walk_stack
from typing import Any

from labyrinth.homework.routes import Place
from labyrinth.problems.grid import Cell, Grid

_CALLERS = 3  # enough to see past a helper that wraps `neighbors`


class StudentMaze:
    """Cells are (row, col) tuples."""

    def __init__(self, grid: Grid, order: str) -> None:
        self.start = grid.cell(grid.start)
        self.exits = tuple(map(grid.cell, sorted(grid.exits)))
        self._grid, self._order = grid, order
        self._calls: list[int] = []  # in order; of the repeats, only those worth replaying
        self._places: list[Place] = []  # of each of those calls
        self._asked: set[tuple[Place, int]] = set()
        self._counts: Counter[int] = Counter()
        self._neighbors: Callable[[int], list[int]] | None = None

    def is_exit(self, cell: Cell) -> bool:
        return self._tile(cell) in self._grid.exits

    def neighbors(self, cell: Cell) -> list[Cell]:
        """The open cells one move away."""
        tile = self._open_tile(cell)
        self._counts[tile] += 1
        callers = islice(walk_stack(sys._getframe(1)), _CALLERS)
        place = tuple((frame.f_code.co_firstlineno, frame.f_lasti) for frame, _ in callers)
        if (place, tile) not in self._asked or len(self._calls) < 2000 + 2 * len(self._counts):
            self._asked.add((place, tile))
            self._calls.append(tile)
            self._places.append(place)
        self._neighbors = self._neighbors or self._grid.neighbors_in(self._order)
        return list(map(self._grid.cell, self._neighbors(tile)))

    def cost(self, cell: Cell) -> int:
        """What it costs to enter a cell."""
        return self._grid.tiles[self._open_tile(cell)]

    def _tile(self, cell: Cell) -> int:
        if (pair := as_cell(cell)) is None:
            raise TypeError(f"a cell is a (row, col) pair, not {cell!r:.60}")
        if not self._grid.contains(*pair):
            raise ValueError(f"{pair} is off the grid")
        return self._grid.tile(*pair)

    def _open_tile(self, cell: Cell) -> int:
        tile = self._tile(cell)
        if not self._grid.tiles[tile]:
            raise ValueError(f"{self._grid.cell(tile)} is a wall")
        return tile


def as_cell(value: Any) -> Cell | None:
    try:
        row, col = value
        return index(row), index(col)
    except (TypeError, ValueError):
        return None
