"""Find the way out of a maze by backtracking, with a stack to remember the way back.

    python maze.py mazes/example.txt

The whole algorithm is `Maze._backtrack`. Things to try:

1. Put DIRECTIONS in another order. Does the route change? Does the answer, True or False?
2. Make `_mark_tried` write FREE. Why does the search never end? (It is cut off after a while.)
3. When the exit is found, what is on the stack, from the bottom up?
"""

import os
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module

from labyrinth.formats import Hints, Place, writer
from labyrinth.problems.grid import Grid
from labyrinth.problems.maze import MazeSpace, directions_of, order_of
from labyrinth.problems.problem import Problem
from labyrinth.runs.steps import FAILED, FOUND, POP, PUSH, SearchSteps, Step, cut_off
from labyrinth.search.backtracking import backtracking
from lliststack import Stack
from visual import library
from visual.algorithms.provided import Provided
from visual.commands import solve
from visual.library import search_graph as search_graph
from visual.library import search_problem as search_problem

DIRECTIONS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # up, right, down, left


@dataclass
class _CellPosition:
    row: int
    col: int


class Maze:
    """A maze from a file, from one of our names such as "swamp", or from a list of rows.

    `maze[row][col]` is one of the numbers below, or a cost of 5 to 9.
    `start`, `exit` and `wall` say where things are in a file that does not mark them in a known
    way. They take what the flags --start, --exit and --wall take.
    """

    FREE = 0
    MAZE_WALL = 1
    EXIT = 2
    PATH_TOKEN = 3
    TRIED_TOKEN = 4

    def __init__(
        self,
        filename: str | os.PathLike[str] | Iterable[Iterable[object]] | Grid,
        visualization: bool = True,
        *,
        start: Place | None = None,
        exit: Place | Sequence[Place] | None = None,
        wall: str | Sequence[str] | None = None,
    ) -> None:
        self.visualization = visualization
        self._directions = DIRECTIONS
        self._hints = Hints.of(start, exit, wall)
        if isinstance(filename, str | os.PathLike):
            self._name = os.fspath(filename)
            self._build_maze(self._name)
        else:
            self._name = "maze"
            self._load(library.to_grid(filename, self._hints))

    def _build_maze(self, filename: str | os.PathLike[str]) -> list[list[int]]:
        """Read the file into `maze`. Raises AssertionError if it has no start or no exit."""
        self._load(library.read(os.fspath(filename), self._hints))
        return self.maze

    def _load(self, grid: Grid) -> None:
        self._grid = grid
        self.maze = writer.to_numbers(grid)
        self._start = _CellPosition(*grid.cell(grid.start))
        first, *others = map(grid.cell, sorted(grid.exits))
        self._exit, self._other_exits = _CellPosition(*first), set(others)
        self._route: list[int] | None = None
        self._run: library.KeptSearch | None = None  # the latest search

    def find_path(self) -> bool:
        """Search for an exit, and return whether there is one.

        With `visualization` on, this shows the search in a window until that is closed. In a
        notebook it opens none: show the maze afterwards.
        """
        self.reset()
        self._run = library.find_path(self._subject(), self._steps(), self.visualization)
        self._route = self._run.route
        return self._route is not None

    def _backtrack(self) -> SearchSteps:
        """The algorithm. Each `yield` reports a step, so that a window can replay it."""
        stack: Stack[_CellPosition] = Stack()
        stack.push(self._start)
        self._mark_path(self._start.row, self._start.col)
        yield self._step(PUSH, self._start, self._start)

        while not stack.is_empty():
            here = stack.peek()
            if self._exit_found(here.row, here.col):
                yield self._step(FOUND, here, here)
                return [self._tile(cell) for cell in stack][::-1]
            ahead = self._first_free_neighbor(here)
            if ahead is not None:
                stack.push(ahead)
                self._mark_path(ahead.row, ahead.col)
                yield self._step(PUSH, ahead, here)
            else:
                stack.pop()
                self._mark_tried(here.row, here.col)
                yield self._step(POP, here, here if stack.is_empty() else stack.peek())
        yield self._step(FAILED, self._start, self._start)
        return None

    def _first_free_neighbor(self, here: _CellPosition) -> _CellPosition | None:
        for down, right in self._directions:
            row, col = here.row + down, here.col + right
            if not self._valid_move(row, col):
                continue
            if not self._grid.wall_between(here.row, here.col, row, col):  # a thin one
                return _CellPosition(row, col)
        return None

    def _valid_move(self, row: int, col: int) -> bool:
        """Whether a cell is inside the maze, is no wall, and has not been entered before."""
        inside = 0 <= row < len(self.maze) and 0 <= col < len(self.maze[row])
        taken = (self.MAZE_WALL, self.PATH_TOKEN, self.TRIED_TOKEN)
        return inside and self.maze[row][col] not in taken

    def _exit_found(self, row: int, col: int) -> bool:
        return (row, col) == (self._exit.row, self._exit.col) or (row, col) in self._other_exits

    def _mark_path(self, row: int, col: int) -> None:
        self.maze[row][col] = self.PATH_TOKEN

    def _mark_tried(self, row: int, col: int) -> None:
        self.maze[row][col] = self.TRIED_TOKEN

    def reset(self) -> None:
        """Pick up every token that a search has dropped."""
        self._route = self._run = None
        for cells, fresh in zip(self.maze, writer.to_numbers(self._grid), strict=True):
            for col, value in enumerate(cells):
                if value in (self.PATH_TOKEN, self.TRIED_TOKEN):
                    cells[col] = fresh[col]

    def __str__(self) -> str:
        if self._grid.thin:  # numbers cannot show walls that stand between the cells
            return writer.numbers_to_drawing(self._grid, self.maze, self._route)
        return "\n".join(" ".join(map(str, row)) for row in self.maze)

    # From here on: what connects the class to the other searches, to notebooks and to the window.

    def search(self, algorithm: str = "backtracking", **conventions: object) -> dict[str, object]:
        """Run any search, as in `search("astar", weight=2)`, and return what --json prints."""
        self._run, fields = library.search(self._subject(), algorithm, conventions)
        return fields

    def _repr_html_(self) -> str:
        """What a notebook shows: the maze, or once it has been searched, the player."""
        return library.html(self._subject(), self._run)

    def _subject(self) -> library.Subject:
        provide = partial(self._provided, list(self._directions))
        return library.Subject(self._name, self._as_grid(), provide)

    def _tile(self, cell: _CellPosition) -> int:
        return self._grid.tile(cell.row, cell.col)

    def _step(self, action: int, cell: _CellPosition, other: _CellPosition) -> Step:
        return action, self._tile(cell), self._tile(other)

    def _steps(self) -> SearchSteps:
        """Each cell is pushed once and popped once, so a search that takes far longer is stuck."""
        return cut_off(self._backtrack(), 4 * self._grid.rows * self._grid.cols + 100)

    def _as_grid(self) -> Grid:
        """The maze as it is now, with any walls or ends that you have moved."""
        grid = writer.with_numbers(self._grid, self.maze)
        exits = {(self._exit.row, self._exit.col), *self._other_exits}
        start = self._tile(self._start)
        return replace(grid, start=start, exits=frozenset(grid.tile(*cell) for cell in exits))

    @classmethod
    def _solve(cls, problem: Problem) -> SearchSteps:
        """Backtrack through any maze. We cannot call a subclass's own __init__, if it has one."""
        if type(problem.space) is not MazeSpace:
            return backtracking(problem)  # the same steps, on a graph or with diagonals
        kind = cls if cls.__init__ is Maze.__init__ else Maze
        maze = kind(problem.space.grid, visualization=False)
        maze._directions = directions_of(problem.conventions.order)
        return maze._steps()

    @classmethod
    def _provided(cls, directions: Sequence[tuple[int, int]]) -> Provided:
        """Return what the window takes from this file, and from theseus.py."""
        return Provided(lambda: import_module("theseus").SOLVERS, cls._solve, order_of(directions))


def main(argv: Sequence[str] | None = None) -> int:
    return solve.main(argv, lambda: Maze._provided(DIRECTIONS))


if __name__ == "__main__":
    sys.exit(main())
