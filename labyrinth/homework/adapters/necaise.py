"""Necaise's textbook: `Maze(rows, cols)`, whose `find_path()` marks the route."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import product
from types import ModuleType
from typing import Any

from labyrinth.homework.adapters.finding import class_with, spelled
from labyrinth.homework.marked_cells import MarkedCells

INTERFACE, NAMES = "Maze(rows, cols)", "find_?path"
COSTS = SEVERAL_EXITS = False


def find(student: ModuleType, task: str) -> Any:
    return class_with(student, "find_path", "set_wall", "set_start", "set_exit")


def solve(maze: Any, student: ModuleType) -> MarkedCells:
    walls = maze.grid(wall=True, free=False)
    rows, cols = len(walls), len(walls[0])
    theirs = find(student, maze.task)(rows, cols)
    spelled(theirs, "set_start")(*maze.start)
    spelled(theirs, "set_exit")(*maze.exits[0])
    set_wall = spelled(theirs, "set_wall")
    for row, col in product(range(rows), range(cols)):
        if walls[row][col]:
            set_wall(row, col)
    return find_path(theirs, student, rows, cols, "x")


def find_path(theirs: Any, student: ModuleType, rows: int, cols: int, token: object) -> MarkedCells:
    """Run `find_path`, and look for the path in each attribute that can be read as cells."""
    found = bool(spelled(theirs, "find_path")())
    token = str(getattr(theirs, "PATH_TOKEN", getattr(student, "PATH_TOKEN", token))).strip()
    cells = list(product(range(rows), range(cols)))
    readers: list[Callable[[Any], Iterable[object]]] = [
        lambda table: map(table.get if isinstance(table, dict) else table.__getitem__, cells),
        lambda table: (table[row][col] for row, col in cells),
        lambda table: map(table.__getitem__, range(len(cells))),
    ]
    for name in [*getattr(theirs, "__dict__", ()), *getattr(theirs, "__slots__", ())]:
        table = getattr(theirs, name, None)
        for read in readers if hasattr(table, "__getitem__") else ():
            with suppress(Exception):
                marks = zip(cells, read(table), strict=True)
                if path := [cell for cell, mark in marks if str(mark).strip() == token]:
                    return MarkedCells(found, path)
    return MarkedCells(found, [])
