"""`f(grid, start, goal)`, in any order. The grid is a list of lists: 1 is a wall and 0 is free."""

from types import ModuleType
from typing import Any

from labyrinth.homework.adapters.finding import ANY_SEARCH, call, search_function

INTERFACE, NAMES = "{name}(grid, start, goal)", ANY_SEARCH
COSTS = SEVERAL_EXITS = YES_OR_NO = False
find = search_function


def solve(maze: Any, student: ModuleType) -> Any:
    return call(find(student, maze.task), maze.grid(wall=1, free=0), maze)
