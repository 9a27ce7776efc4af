"""Depth-limited search, and iterative deepening, which repeats it with a limit that grows."""

from itertools import count

from labyrinth.problems.problem import Problem
from labyrinth.runs.steps import (
    FAILED,
    FOUND,
    LIMIT,
    POP,
    PUSH,
    ROUND,
    STOPPED,
    Route,
    SearchSteps,
)
from labyrinth.search.recursion import RecursiveSteps, at_any_depth


def depth_limited(problem: Problem) -> SearchSteps:
    start, limit = problem.start, problem.conventions.limit
    fewest: dict[int, int] = {}
    route = yield from _one_round(problem, limit, fewest)
    if not route:
        yield (STOPPED if limit in fewest.values() else FAILED), start, start
    return route


def iterative_deepening(problem: Problem) -> SearchSteps:
    """It finds the fewest moves, as breadth-first search does, with only a path to keep."""
    start, reached = problem.start, 0
    for limit in count():
        fewest: dict[int, int] = {}
        route = yield from _one_round(problem, limit, fewest)
        if route:
            return route
        if len(fewest) == reached:  # one move more has reached nothing new
            break
        reached = len(fewest)
    yield FAILED, start, start
    return None


def _one_round(problem: Problem, limit: int, fewest: dict[int, int]) -> SearchSteps:
    """Search no deeper than the limit, and fill `fewest` with the moves to each node."""
    start, is_tree_search = problem.start, problem.conventions.revisit == "always"
    path: Route = []

    @at_any_depth
    def search_from(node: int, caller: int) -> RecursiveSteps[bool]:
        depth = len(path)
        fewest[node] = min(depth, fewest.get(node, depth))
        path.append(node)
        yield PUSH, node, caller
        if problem.is_goal(node):
            yield FOUND, node, node
            return True
        for neighbor in problem.neighbors(node) if depth < limit else ():
            is_shorter = neighbor not in fewest or depth + 1 < fewest[neighbor]
            if (is_shorter or is_tree_search) and (yield from search_from(neighbor, node)):
                return True
        path.pop()
        yield (POP if depth < limit else LIMIT), node, caller
        return False

    yield ROUND, start, limit
    is_found = yield from search_from(start, start)
    return path if is_found else None
