"""Two breadth-first searches, one from the start and one from the goals, until they meet."""

from collections import deque

from labyrinth.problems.problem import NOWHERE, Problem, route_to
from labyrinth.runs.steps import ADD, ADD_BACK, FAILED, FOUND, VISIT, SearchSteps, node_table


def bidirectional(problem: Problem) -> SearchSteps:
    """They take turns by whole layers. Node by node, the first meeting might not be the best."""
    assert problem.goals is not None and problem.predecessors
    start = problem.start
    forward = node_table(problem.size, NOWHERE)
    backward = node_table(problem.size, NOWHERE)
    forward[start] = start
    yield ADD, start, start
    if problem.is_goal(start):
        yield VISIT, start, start
        yield FOUND, start, start
        return [start]
    for node in problem.goals:
        backward[node] = node
        yield ADD_BACK, node, node

    side = deque([start]), problem.neighbors, ADD, forward, backward
    other_side = deque(problem.goals), problem.predecessors, ADD_BACK, backward, forward
    while True:
        queue, neighbors, action, ours, theirs = side
        for _ in range(len(queue)):
            node = queue.popleft()
            yield VISIT, node, ours[node]
            for neighbor in neighbors(node):
                if theirs[neighbor] != NOWHERE:
                    yield FOUND, node, neighbor
                    near, far = (node, neighbor) if ours is forward else (neighbor, node)
                    return route_to(near, forward) + route_to(far, backward)[::-1]
                if ours[neighbor] == NOWHERE:
                    ours[neighbor] = node
                    queue.append(neighbor)
                    yield action, neighbor, node
        if not queue:
            yield FAILED, start, start
            return None
        side, other_side = other_side, side
