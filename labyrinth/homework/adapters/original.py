"""The class of our own maze.py: `Maze(filename, visualization)`, whose `find_path()` leaves 3s."""

from types import ModuleType
from typing import Any

from labyrinth.homework.adapters.finding import class_with, saved
from labyrinth.homework.adapters.necaise import find_path
from labyrinth.homework.marked_cells import MarkedCells

INTERFACE, NAMES = "Maze(filename, visualization)", "find_?path"
COSTS = SEVERAL_EXITS = False


def find(student: ModuleType, task: str) -> Any:
    return class_with(student, "find_path") if hasattr(student, "Maze") else None


def solve(maze: Any, student: ModuleType) -> MarkedCells:
    def build(rows: list[list[int]]) -> Any:
        return find(student, maze.task)(saved(" ".join(map(str, row)) for row in rows), False)

    rows = maze.grid(wall=1, free=0)
    height, width = len(rows), len(rows[0])
    for (row, col), number in (maze.start, -1), (maze.exits[0], 2):
        rows[row][col] = number
    try:
        theirs = build(rows)
    except Exception:  # the course's own Maze takes only squares
        side = max(height, width)
        widened = [row + [1] * (side - width) for row in rows]
        theirs = build(widened + [[1] * side] * (side - height))
    return find_path(theirs, student, height, width, 3)
