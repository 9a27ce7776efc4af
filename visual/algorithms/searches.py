"""Every search, by name. A record is made from the teacher's conventions, so its words follow them.

To add a search, write its generator of steps, and put its record in one of the two files below.
"""

from collections.abc import Callable
from functools import partial

from labyrinth.problems.problem import Search
from labyrinth.search.backtracking import backtracking
from labyrinth.search.conventions import Conventions
from visual.algorithms import frontier_searches, path_searches
from visual.algorithms.record import Algorithm

Catalogue = dict[str, Callable[[Conventions], Algorithm]]
FIRST_SIX = ("backtracking", "dfs", "bfs", "dijkstra", "greedy", "astar")  # --algorithm all


def catalogue(backtrack: Search = backtracking) -> Catalogue:
    """Return all the searches. maze.py passes its own backtracking, which students edit."""
    return {
        "backtracking": partial(path_searches.backtracking, backtrack),
        **frontier_searches.RECORDS,
        **path_searches.RECORDS,
    }
