"""Every search, by name. A record is made from the teacher's conventions, so its words follow them.

To add a search, write its generator of steps, and name its record in `catalogue`.
"""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from labyrinth.problems.problem import Search
from labyrinth.search.backtracking import backtracking
from labyrinth.search.conventions import Conventions
from visual.algorithms import path_searches
from visual.algorithms.record import Algorithm

Catalogue = dict[str, Callable[[Conventions], Algorithm]]
FIRST_SIX = ("backtracking", "dfs", "bfs", "dijkstra", "greedy", "astar")  # --algorithm all


def catalogue(backtrack: Search = backtracking) -> Catalogue:
    """Return all the searches. maze.py passes its own backtracking, which students edit."""
    return {
        "backtracking": partial(path_searches.backtracking, backtrack),
        "dfs": partial(_record, "frontier_searches", "dfs"),
        "bfs": partial(_record, "frontier_searches", "bfs"),
        "dijkstra": partial(_record, "priority_searches", "dijkstra"),
        "greedy": partial(_record, "priority_searches", "greedy"),
        "astar": partial(_record, "priority_searches", "astar"),
        "bidirectional": partial(_record, "frontier_searches", "both_ways"),
        "recursive": path_searches.recursion,
        "iddfs": path_searches.iddfs,
        "dls": path_searches.dls,
        "wall-follower": path_searches.right_hand,
    }


def _record(module: str, function: str, conventions: Conventions) -> Algorithm:
    """Load a module only when one of its searches is wanted, so that a command starts sooner."""
    record: Algorithm = getattr(import_module(f"visual.algorithms.{module}"), function)(conventions)
    return record


def usual_name(typed: str) -> str:
    """Return our name for a search that books also call something else."""
    name = typed.lower()
    return {"a*": "astar", "ucs": "dijkstra"}.get(name, name)
