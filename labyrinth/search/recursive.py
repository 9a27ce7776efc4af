"""Depth-first search by recursion: the calls that have not yet returned are the path."""

import sys
from functools import partial

from labyrinth.problems.problem import Problem
from labyrinth.runs.steps import FAILED, FOUND, POP, PUSH, STOPPED, Route, SearchSteps, node_table
from labyrinth.search.recursion import RecursiveSteps, at_any_depth


def recursive(problem: Problem) -> SearchSteps:
    """Backtracking with no stack of its own. It goes as deep as Python lets a function go."""
    start, seen = problem.start, node_table(problem.size)
    path: Route = []

    @partial(at_any_depth, most=sys.getrecursionlimit())
    def search_from(node: int, caller: int) -> RecursiveSteps[bool]:
        seen[node] = True
        path.append(node)
        yield PUSH, node, caller
        if problem.is_goal(node):
            yield FOUND, node, node
            return True
        for neighbor in problem.neighbors(node):
            if not seen[neighbor] and (yield from search_from(neighbor, node)):
                return True
        path.pop()
        yield POP, node, caller
        return False

    try:
        if (yield from search_from(start, start)):
            return path
        yield FAILED, start, start
    except RecursionError:
        yield STOPPED, path[-1], path[-1]
    return None
