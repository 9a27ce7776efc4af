"""Harvard's CS50 AI, lecture 0: `Maze(filename)`, whose `solve()` sets `solution`."""

from types import ModuleType
from typing import Any

from labyrinth.homework.adapters.finding import class_with, saved

INTERFACE, NAMES = "{name}(filename).solve()", "Maze"
COSTS = SEVERAL_EXITS = YES_OR_NO = False


def find(student: ModuleType, task: str) -> Any:
    return class_with(student, "solve")


def solve(maze: Any, student: ModuleType) -> Any:
    rows = maze.grid(wall="#", free=" ")
    for (row, col), symbol in (maze.start, "A"), (maze.exits[0], "B"):
        rows[row][col] = symbol
    theirs = find(student, maze.task)(saved(map("".join, rows)))
    if hasattr(theirs, "neighbors"):
        _watch_neighbors(theirs, maze)
    try:
        theirs.solve()
    except Exception as error:
        if "no solution" in str(error).lower():
            return None
        raise
    match theirs.solution:
        case (_, list(cells)):  # the actions, and the cells after the start
            return [maze.start, *cells]
    return theirs.solution


def _watch_neighbors(theirs: Any, maze: Any) -> None:
    """Make each call of the student's `neighbors` a call of ours too, so that it is recorded."""
    own, cells = theirs.neighbors, set(maze.graph())

    def neighbors(state: Any, *more: Any) -> Any:
        if isinstance(state, tuple) and state in cells:
            maze.neighbors(state)
        return own(state, *more)

    theirs.neighbors = neighbors
