"""Iterative deepening: the fewest moves of breadth-first search, with only a path to keep."""

from itertools import count

from labyrinth.problems.problem import Problem
from labyrinth.runs.steps import FAILED, FOUND, LIMIT, POP, PUSH, ROUND, Route, SearchSteps
from labyrinth.search.recursion import RecursiveSteps, at_any_depth


def iterative_deepening(problem: Problem) -> SearchSteps:
    start, reached = problem.start, 0
    path: Route = []
    fewest: dict[int, int] = {}  # in this round, the moves of the shortest path to each node

    @at_any_depth
    def search_from(node: int, caller: int, limit: int) -> RecursiveSteps[bool]:
        depth = len(path)
        fewest[node] = depth
        path.append(node)
        yield PUSH, node, caller
        if problem.is_goal(node):
            yield FOUND, node, node
            return True
        for neighbor in problem.neighbors(node) if depth < limit else ():
            is_shorter = neighbor not in fewest or depth + 1 < fewest[neighbor]
            if is_shorter and (yield from search_from(neighbor, node, limit)):
                return True
        path.pop()
        yield (POP if depth < limit else LIMIT), node, caller
        return False

    for limit in count():
        fewest.clear()
        yield ROUND, start, limit
        if (yield from search_from(start, start, limit)):
            return path
        if len(fewest) == reached:  # one move more has reached nothing new
            break
        reached = len(fewest)
    yield FAILED, start, start
    return None
