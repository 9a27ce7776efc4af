"""Two breadth-first searches, one from the start and one from the exits, until they meet."""

from collections import deque

from labyrinth.problems.grid import NOWHERE
from labyrinth.problems.problem import Problem, route_to
from labyrinth.runs.steps import ADD, ADD_BACK, FAILED, FOUND, VISIT, SearchSteps, node_table


def bidirectional(problem: Problem) -> SearchSteps:
    """They take turns by whole layers. Cell by cell, the first meeting might not be the best."""
    start, exits = problem.start, sorted(problem.grid.exits)
    queue, waiting = deque([start]), deque(exits)
    forward = came_from = node_table(problem.size, NOWHERE)
    backward = others = node_table(problem.size, NOWHERE)
    add, other_add = ADD, ADD_BACK
    forward[start] = start
    yield ADD, start, start
    if problem.is_goal(start):
        yield VISIT, start, start
        yield FOUND, start, start
        return [start]
    for node in exits:
        backward[node] = node
        yield ADD_BACK, node, node

    while queue:
        for _ in range(len(queue)):
            node = queue.popleft()
            yield VISIT, node, came_from[node]
            for neighbor in problem.neighbors(node):
                if others[neighbor] != NOWHERE:
                    yield FOUND, node, neighbor
                    near, far = (node, neighbor) if add == ADD else (neighbor, node)
                    return route_to(near, forward) + route_to(far, backward)[::-1]
                if came_from[neighbor] == NOWHERE:
                    came_from[neighbor] = node
                    queue.append(neighbor)
                    yield add, neighbor, node
        if queue:  # the other side's turn
            queue, waiting, came_from, others = waiting, queue, others, came_from
            add, other_add = other_add, add
    yield FAILED, start, start
    return None
