"""Breadth-first and depth-first search: one loop, in which the container decides what is next.

Books differ on when a node is marked, so the loop comes in both forms.
"""

from collections import deque
from collections.abc import Callable, Sized
from typing import Any

from labyrinth.problems.problem import NOWHERE, Problem, route_to
from labyrinth.runs.steps import ADD, FAILED, FOUND, SKIP, VISIT, SearchSteps, node_table
from lliststack import Stack

Put = Callable[[Any], None]
Take = Callable[[], Any]


def breadth_first(problem: Problem) -> SearchSteps:
    queue: deque[Any] = deque()
    return _EXPLORE[problem.conventions.mark](problem, queue, queue.append, queue.popleft)


def depth_first(problem: Problem) -> SearchSteps:
    stack: Stack[Any] = Stack()
    return _EXPLORE[problem.conventions.mark](problem, stack, stack.push, stack.pop)


def _mark_when_added(problem: Problem, frontier: Sized, put: Put, take: Take) -> SearchSteps:
    """A node waits once at most."""
    start, neighbors, is_goal = problem.start, problem.neighbors, problem.is_goal
    tests_early = problem.conventions.goal_test == "add"
    came_from = node_table(problem.size, NOWHERE)
    came_from[start] = start
    put(start)
    yield ADD, start, start
    while frontier:
        node = take()
        yield VISIT, node, came_from[node]
        if is_goal(node):
            yield FOUND, node, node
            return route_to(node, came_from)
        for neighbor in neighbors(node):
            if came_from[neighbor] == NOWHERE:
                came_from[neighbor] = node
                put(neighbor)
                yield ADD, neighbor, node
                if tests_early and is_goal(neighbor):
                    yield FOUND, neighbor, neighbor
                    return route_to(neighbor, came_from)
    yield FAILED, start, start
    return None


def _mark_when_taken(problem: Problem, frontier: Sized, put: Put, take: Take) -> SearchSteps:
    """A node may wait several times. The first to be taken counts."""
    start, neighbors, is_goal = problem.start, problem.neighbors, problem.is_goal
    tests_early = problem.conventions.goal_test == "add"
    came_from = node_table(problem.size, NOWHERE)
    put((start, start))
    yield ADD, start, start
    while frontier:
        node, source = take()
        if came_from[node] != NOWHERE:
            yield SKIP, node, source
            continue
        came_from[node] = source
        yield VISIT, node, source
        if is_goal(node):
            yield FOUND, node, node
            return route_to(node, came_from)
        for neighbor in neighbors(node):
            if came_from[neighbor] == NOWHERE:
                put((neighbor, node))
                yield ADD, neighbor, node
                if tests_early and is_goal(neighbor):
                    yield FOUND, neighbor, neighbor
                    return [*route_to(node, came_from), neighbor]
    yield FAILED, start, start
    return None


_EXPLORE = {"add": _mark_when_added, "take": _mark_when_taken}
