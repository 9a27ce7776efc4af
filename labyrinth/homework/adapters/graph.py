"""`f(graph, start, goal)`, in any order, and perhaps with h.

The graph is a dict. For `dijkstra` and `astar`, a node has a dict from its neighbours to their
costs. For the other tasks it has a list of its neighbours.
"""

from types import ModuleType
from typing import Any

from labyrinth.homework.adapters.finding import ANY_SEARCH, call, search_function

INTERFACE, NAMES = "{name}(graph, start, goal)", ANY_SEARCH
PROBLEMS = "graphs"
SEVERAL_EXITS = YES_OR_NO = False
find = search_function


def solve(maze: Any, student: ModuleType) -> Any:
    graph = maze.graph(costs=maze.task in ("dijkstra", "astar"))
    return call(find(student, maze.task), graph, maze)
