"""Illinois's CS440: `bfs(maze)` and the like, on a maze with its old and its new method names."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise, product
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any, NamedTuple

from labyrinth.homework.maze_set import border, walled
from labyrinth.problems.grid import Cell, Grid

INTERFACE, NAMES = "{name}(maze)", "bfs|dfs|astar|astar_single"
COSTS = SEVERAL_EXITS = NO_WAY_OUT = YES_OR_NO = False


class Size(NamedTuple):
    x: int  # columns
    y: int  # rows


class Maze:
    legend = SimpleNamespace(wall="%", start="P", waypoint=".")

    def __init__(self, maze: Any) -> None:
        self._maze = maze
        self.start, self.waypoints, self.states_explored = maze.start, maze.exits, 0

    @cached_property
    def mazeRaw(self) -> list[list[str]]:
        rows: list[list[str]] = self._maze.grid(wall="%", free=" ")
        for (row, col), symbol in (self._maze.start, "P"), (self._maze.exits[0], "."):
            rows[row][col] = symbol
        return rows

    # Since 2021

    @property
    def size(self) -> Size:
        return Size(self.cols, self.rows)

    def __getitem__(self, cell: Cell) -> str:
        row, col = cell
        if not (0 <= row < self.rows and 0 <= col < self.cols):
            raise IndexError(f"{cell} is outside the maze")
        return self.mazeRaw[row][col]

    def indices(self) -> Iterator[tuple[int, int]]:
        return product(range(self.rows), range(self.cols))

    def navigable(self, row: int, col: int) -> bool:
        return 0 <= row < self.rows and 0 <= col < self.cols and not self.isWall(row, col)

    def neighbors(self, row: int, col: int) -> tuple[Cell, ...]:
        return tuple(self.getNeighbors(row, col))

    def validate_path(self, path: list[Cell]) -> str | None:
        steps = [abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(path)]
        is_legal = set(steps) <= {1} and all(self.navigable(*cell) for cell in path)
        return None if path and is_legal and path[-1] in self.waypoints else "not a valid path"

    # Before that

    @property
    def rows(self) -> int:
        return len(self.mazeRaw)

    @property
    def cols(self) -> int:
        return len(self.mazeRaw[0])

    def getDimensions(self) -> tuple[int, int]:
        return self.rows, self.cols

    def getStart(self) -> Any:
        return self.start

    def setStart(self, start: Cell) -> None:
        self.start = start

    def getObjectives(self) -> list[Cell]:
        return list(self.waypoints)

    def setObjectives(self, objectives: list[Cell]) -> None:
        self.waypoints = objectives

    def isObjective(self, row: int, col: int) -> bool:
        return (row, col) in self.waypoints

    def isWall(self, row: int, col: int) -> bool:
        return self.mazeRaw[row][col] == "%"

    isValidMove = navigable

    def getNeighbors(self, row: int, col: int) -> list[Cell]:
        self.states_explored += 1
        return list(self._maze.neighbors((row, col)))

    def getStatesExplored(self) -> int:
        return self.states_explored

    def isValidPath(self, path: list[Cell]) -> str:
        return self.validate_path(path) or "Valid"


def fit(grid: Grid) -> Grid:
    """The course's mazes have a wall all round them."""
    return walled(grid) if any(grid.tiles[tile] for tile in border(grid)) else grid


def find(student: ModuleType, task: str) -> Any:
    names = {"astar": ["astar_single", "astar"], "backtracking": ["dfs"], "any": ["bfs"]}
    functions = [getattr(student, name, None) for name in names.get(task, [task])]
    defined = list(filter(callable, functions))
    # Some students' astar_single is a helper, which takes more than the maze.
    return next(filter(_takes_only_a_maze, defined), defined[0] if defined else None)


def _takes_only_a_maze(function: Any) -> bool:
    return isinstance(function, FunctionType) and function.__code__.co_argcount == 1


def solve(maze: Any, student: ModuleType) -> Any:
    answer = find(student, maze.task)(Maze(maze))
    match answer:
        case (path, int()):  # the oldest version also returns how many states it explored
            answer = path
    return None if answer == [] else answer
