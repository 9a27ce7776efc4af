"""The shapes that hand-ins come in: how to tell each, put a maze to it, and read its answer."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice, product
from pathlib import Path
from textwrap import shorten
from typing import Any, NamedTuple

from labyrinth.homework.maze_set import border, walled
from labyrinth.homework.routes import Grade, wrong
from labyrinth.homework.student_maze import StudentMaze, as_cell
from labyrinth.problems.grid import OPEN, Cell, Grid

Names = dict[str, Any]  # what the student's file defines
_RUNESTONE_TOKENS = {"OBSTACLE": "+", "TRIED": ".", "DEAD_END": "-", "PART_OF_PATH": "O"}


class MarkedCells(NamedTuple):
    found: bool
    path: set[int]


Answer = list[Cell] | None | MarkedCells | Grade  # a Grade if it is no answer at all


class Shape(NamedTuple):
    title: str
    find: Callable[[Names], Any]  # the function or class to call, if the file has it
    ask: Callable[[Any, Names, StudentMaze], Answer]
    fit: Callable[[Grid], Grid]  # the nearest maze that this shape can hold
    several_exits: bool = False
    calls: bool = False  # it calls `neighbors` and `cost`


def spelled(thing: object, name: str) -> Any:
    """An attribute by its snake_case or its camelCase name, or None."""
    return getattr(thing, name, None) or getattr(
        thing, name[0] + name.title()[1:].replace("_", ""), None
    )


def class_with(names: Names, *methods: str) -> Any:
    """The student's class with these methods. The file's own, and the last defined, come first."""
    folder = os.path.dirname(names["__file__"])
    classes = [c for c in names.values() if isinstance(c, type)]
    files = [str(getattr(sys.modules.get(c.__module__), "__file__", "")) for c in classes]
    classes = [c for c, file in zip(classes, files, strict=True) if file.startswith(folder)]
    classes.sort(key=lambda c: (c.__module__ == names["__name__"], c.__name__ in ("Maze", "Stack")))
    return next((c for c in reversed(classes) if all(spelled(c, m) for m in methods)), None)


def likeness(source: str, stack: bool) -> int:
    """How much a file reads like the hand-in, among a student's files. 0 is not at all."""

    def has(line: str) -> bool:
        return bool(re.search(rf"(?im)^\s*({line})", source))

    if stack:
        points = {r"class .*": 1, r"def push\(": 2, r"def peek\(": 4}
        score = sum(points[line] for line in points if has(line))
        if score <= 1:
            return 0
        return score + 1 if re.search(r"(?m)^class \w*Stack\b", source) else score
    points = {r"solve *=|def solve\(": 1, r"def (find_?path|search_?from) *\(": 2}
    if has(r"solve *=|def solve\(") and ".neighbors" in source:
        return 4
    return sum(points[line] for line in points if has(line))


def recognise(names: Names, source: str) -> Shape | None:
    """A `solve` may be a mere driver for another shape, or have a helper that looks like one."""
    shapes = [TEXTBOOK, ORIGINAL, RUNESTONE]
    shapes.insert(0 if ".neighbors" in source else len(shapes), SOLVE)
    return next((shape for shape in shapes if callable(shape.find(names))), None)


def _saved(lines: Iterable[str]) -> str:
    path = Path("maze_to_solve.txt")
    path.unlink(missing_ok=True)  # writing over a file can wait for the disk
    path.write_text("".join(line + "\n" for line in lines))
    return path.name


def _ask_solve(solve: Any, names: Names, maze: StudentMaze) -> Answer:
    most = 4 * len(maze._grid.tiles) + 100_000
    if (answer := solve(maze)) is None:
        return None
    if not isinstance(answer, (list, tuple)) and type(answer).__name__ != "deque":
        kind = "an iterator" if isinstance(answer, Iterator) else f"{answer!r:.40}"
        return wrong("not-a-route", f"solve returned {kind}; return a list of (row, col), or None")
    route: list[Cell] = []
    for item in islice(answer, most):
        if (cell := as_cell(item)) is None:
            shown = shorten(repr(item), 40, placeholder=" ...")
            message = f"item {len(route)} of the answer is not a (row, col): {shown}"
            return wrong("not-a-route", message)
        row, col = (max(-(10**9), min(number, 10**9)) for number in cell)
        route.append((row, col))
    return route


def _ask_textbook(maze_class: Any, names: Names, given: StudentMaze) -> Answer:
    grid = given._grid
    maze = maze_class(grid.rows, grid.cols)
    spelled(maze, "set_start")(*given.start)
    spelled(maze, "set_exit")(*given.exits[0])
    set_wall = spelled(maze, "set_wall")
    for tile, ground in enumerate(grid.tiles):
        if not ground:
            set_wall(*grid.cell(tile))
    return _find_path(maze, names, grid, "x")


def _ask_original(maze_class: Any, names: Names, given: StudentMaze) -> Answer:
    def build(rows: list[list[int]]) -> Any:
        return maze_class(_saved(" ".join(map(str, row)) for row in rows), False)

    grid = given._grid  # importing `formats` for these lines would slow every child down
    ends = dict.fromkeys(grid.exits, 2) | {grid.start: -1}
    numbers = [ends.get(tile, 0 if ground else 1) for tile, ground in enumerate(grid.tiles)]
    rows = [numbers[grid.row_of_cells(row)] for row in range(grid.rows)]
    try:
        maze = build(rows)
    except Exception:  # the course's own Maze takes only squares
        side = max(grid.rows, grid.cols)
        maze = build([(row + [1] * side)[:side] for row in (rows + [[]] * side)[:side]])
    return _find_path(maze, names, grid, 3)


def _find_path(maze: Any, names: Names, grid: Grid, usual_token: object) -> Answer:
    """Run `find_path`, and look for the path in each attribute that can be read as cells."""
    found = bool(spelled(maze, "find_path")())
    token = str(getattr(maze, "PATH_TOKEN", names.get("PATH_TOKEN", usual_token))).strip()
    cells = list(product(range(grid.rows), range(grid.cols)))
    readers: list[Callable[[Any], Iterable[object]]] = [
        lambda table: map(table.get if isinstance(table, dict) else table.__getitem__, cells),
        lambda table: (table[row][col] for row, col in cells),
        lambda table: map(table.__getitem__, range(len(cells))),
    ]
    attributes = [*getattr(maze, "__dict__", ()), *getattr(maze, "__slots__", ())]
    for name in attributes:
        table = getattr(maze, name, None)
        for read in readers if hasattr(table, "__getitem__") else ():
            with suppress(Exception):
                if path := {t for t, mark in enumerate(read(table)) if str(mark).strip() == token}:
                    return MarkedCells(found, path)
    return MarkedCells(found, set())


class _RunestoneMaze:
    """The book's Maze, under the names of both its editions, with no turtle."""

    def __init__(self, grid: Grid, wall: str) -> None:
        rows = [grid.tiles[grid.row_of_cells(row)] for row in range(grid.rows)]
        cells = [[" " if ground else wall for ground in row] for row in rows]
        row, col = grid.cell(grid.start)
        self.start_row, self.start_col = self.startRow, self.startCol = row, col
        cells[row][col] = "S"
        self.maze_list = self.mazelist = self.mazeList = cells
        self.rows_in_maze = self.rowsInMaze = grid.rows
        self.columns_in_maze = self.columnsInMaze = self.cols_in_maze = grid.cols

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


def _ask_runestone(search_from: Any, names: Names, given: StudentMaze) -> Answer:
    for name, token in _RUNESTONE_TOKENS.items():
        names.setdefault(name, token)  # the exercise's box leaves them to the page around it
    grid = given._grid
    maze: Any = _RunestoneMaze(grid, names["OBSTACLE"])
    lines = list(map("".join, maze.maze_list))
    try:
        found = search_from(maze, *given.start)
    except AttributeError as error:
        if error.obj is not maze or "Maze" not in names:
            raise
        # It counts on more than the book's Maze has, so it gets its own.
        found = search_from(maze := names["Maze"](_saved(lines)), *given.start)
    tokens = enumerate(maze[row][col] for row, col in map(grid.cell, grid.cells()))
    return MarkedCells(
        bool(found), {tile for tile, token in tokens if token == names["PART_OF_PATH"]}
    )


def _in_blocks(grid: Grid) -> Grid:
    """With no costs, and with thin walls as blocks."""
    tiles = grid.tiles.translate(bytes([0] + [OPEN] * 255))
    return grid if tiles == grid.tiles and not grid.thin else replace(grid, tiles=tiles, thin=False)


def _with_one_exit(grid: Grid) -> Grid:
    grid = _in_blocks(grid)
    return replace(grid, exits=frozenset([min(grid.exits)])) if len(grid.exits) > 1 else grid


def _with_exits_on_the_border(grid: Grid) -> Grid:
    """Any open border cell is an exit. So wall the maze in, and open the wall beside its exits."""
    grid = _in_blocks(grid)
    if {tile for tile in border(grid) if grid.tiles[tile]} == grid.exits - {grid.start}:
        return grid
    grid = walled(grid)
    ring, steps = set(border(grid)), (-grid.width, 1, grid.width, -1)
    doors = [[end + step for step in steps if end + step in ring] for end in grid.exits]
    exits = frozenset(beside[0] for beside in doors if beside) or frozenset([0])  # or a corner
    return replace(grid, exits=exits).with_tiles(dict.fromkeys(exits, OPEN))


SOLVE = Shape(
    "solve(maze)", lambda names: names.get("solve"), _ask_solve, lambda grid: grid, True, True
)
TEXTBOOK = Shape(
    "Maze(rows, cols)",
    lambda names: class_with(names, "find_path", "set_wall", "set_start", "set_exit"),
    _ask_textbook,
    _with_one_exit,
)
ORIGINAL = Shape(
    "Maze(filename, visualization)",
    lambda names: "Maze" in names and class_with(names, "find_path"),
    _ask_original,
    _with_one_exit,
)
RUNESTONE = Shape(
    "search_from(maze, row, col)",
    lambda names: names.get("search_from") or names.get("searchFrom"),
    _ask_runestone,
    _with_exits_on_the_border,
    several_exits=True,
)
