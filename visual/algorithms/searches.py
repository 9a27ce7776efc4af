"""Every search, by name. A record is made from the teacher's conventions, so its words follow them.

To add a search, write its generator of steps, and name its record in `catalogue`.
"""

from collections.abc import Callable
from functools import partial

from labyrinth.problems.problem import Search
from labyrinth.search.backtracking import backtracking
from labyrinth.search.conventions import Conventions
from visual.algorithms import frontier_searches, path_searches, priority_searches
from visual.algorithms.record import Algorithm

Catalogue = dict[str, Callable[[Conventions], Algorithm]]
FIRST_SIX = ("backtracking", "dfs", "bfs", "dijkstra", "greedy", "astar")  # --algorithm all


def catalogue(backtrack: Search = backtracking) -> Catalogue:
    """Return all the searches. maze.py passes its own backtracking, which students edit."""
    return {
        "backtracking": partial(path_searches.backtracking, backtrack),
        "dfs": frontier_searches.dfs,
        "bfs": frontier_searches.bfs,
        "dijkstra": priority_searches.dijkstra,
        "greedy": priority_searches.greedy,
        "astar": priority_searches.astar,
        "bidirectional": frontier_searches.both_ways,
        "recursive": path_searches.recursion,
        "iddfs": path_searches.iddfs,
        "dls": path_searches.dls,
        "wall-follower": path_searches.right_hand,
    }


def usual_name(typed: str) -> str:
    """Return our name for a search that books also call something else."""
    name = typed.lower()
    return {"a*": "astar", "ucs": "dijkstra"}.get(name, name)
