"""Runestone's textbook: `search_from(maze, row, col)`. Any open cell of the border is an exit."""

from dataclasses import replace
from itertools import product
from types import ModuleType
from typing import Any

from labyrinth.homework.adapters.finding import saved, spelled
from labyrinth.homework.marked_cells import MarkedCells
from labyrinth.homework.maze_set import border, walled
from labyrinth.problems.grid import OPEN, Cell, Grid

INTERFACE, NAMES = "search_from(maze, row, col)", "search_?from"
COSTS = False
_TOKENS = {"OBSTACLE": "+", "TRIED": ".", "DEAD_END": "-", "PART_OF_PATH": "O"}


class Maze:
    """The book's Maze, under the names of both its editions, with no turtle."""

    def __init__(self, cells: list[list[str]], start: Cell) -> None:
        row, col = start
        self.start_row, self.start_col = self.startRow, self.startCol = row, col
        cells[row][col] = "S"
        self.maze_list = self.mazelist = self.mazeList = cells
        self.rows_in_maze = self.rowsInMaze = len(cells)
        self.columns_in_maze = self.columnsInMaze = self.cols_in_maze = len(cells[0])

    def __getitem__(self, row: int) -> list[str]:
        return self.maze_list[row]

    def update_position(self, row: int, col: int, val: str | None = None) -> None:
        if val:
            self.maze_list[row][col] = val

    def is_exit(self, row: int, col: int) -> bool:
        return row in (0, self.rows_in_maze - 1) or col in (0, self.columns_in_maze - 1)

    def draw_maze(self, *_: object) -> None:
        pass

    updatePosition, isExit = update_position, is_exit
    drawMaze = move_turtle = moveTurtle = drop_bread_crumb = dropBreadcrumb = draw_maze


def fit(grid: Grid) -> Grid:
    """Wall the maze in, and open the wall beside its exits."""
    if {tile for tile in border(grid) if grid.tiles[tile]} == grid.exits - {grid.start}:
        return grid
    grid = walled(grid)
    ring, steps = set(border(grid)), (-grid.width, 1, grid.width, -1)
    doors = [[end + step for step in steps if end + step in ring] for end in grid.exits]
    exits = frozenset(beside[0] for beside in doors if beside) or frozenset([0])  # or a corner
    return replace(grid, exits=exits).with_tiles(dict.fromkeys(exits, OPEN))


def find(student: ModuleType, task: str) -> Any:
    found = spelled(student, "search_from")
    return found if callable(found) else None


def solve(maze: Any, student: ModuleType) -> MarkedCells:
    for name, token in _TOKENS.items():
        vars(student).setdefault(name, token)  # the exercise's box leaves them to the page round it
    search_from = find(student, maze.task)
    theirs: Any = Maze(maze.grid(wall=student.OBSTACLE, free=" "), maze.start)
    lines = list(map("".join, theirs.maze_list))
    try:
        found = search_from(theirs, *maze.start)
    except AttributeError as error:
        if error.obj is not theirs or not hasattr(student, "Maze"):
            raise
        theirs = student.Maze(saved(lines))  # it counts on more than the book's Maze has
        found = search_from(theirs, *maze.start)
    cells = product(range(len(lines)), range(len(lines[0])))
    path = [(row, col) for row, col in cells if theirs[row][col] == student.PART_OF_PATH]
    return MarkedCells(bool(found), path)
