"""Breadth-first, depth-first and best-first search.

A search needs a start, a function that lists a node's neighbours, and a goal test. It knows
nothing of mazes, so the same code solves Theseus and the Minotaur.
"""

from bisect import bisect
from collections import deque
from collections.abc import Callable, Iterable, Sized
from functools import cache
from heapq import heappop, heappush
from itertools import accumulate, count

from labyrinth.grid import Grid
from labyrinth.steps import ADD, FAILED, FOUND, IMPROVE, VISIT, Steps
from lliststack import Stack

Neighbors = Callable[[int], Iterable[int]]
Goal = Callable[[int], bool]
Measure = Callable[[int], int]
Search = Callable[[Grid], Steps]

# Best-first search has three faces. They differ in f, made from the cost so far (g) and the
# estimate of what is left (h).
PRIORITIES: dict[str, Callable[[int, int], int]] = {
    "dijkstra": lambda g, h: g,
    "greedy": lambda g, h: h,
    "astar": lambda g, h: g + h,
}


def breadth_first(start: int, neighbors: Neighbors, is_goal: Goal) -> Steps:
    queue: deque[int] = deque()
    return _explore(start, neighbors, is_goal, queue, queue.append, queue.popleft)


def depth_first(start: int, neighbors: Neighbors, is_goal: Goal) -> Steps:
    stack: Stack[int] = Stack()
    return _explore(start, neighbors, is_goal, stack, stack.push, stack.pop)


def _explore(
    start: int,
    neighbors: Neighbors,
    is_goal: Goal,
    frontier: Sized,
    put: Callable[[int], None],
    take: Callable[[], int],
) -> Steps:
    """One loop for both: the container alone decides which node is next."""
    came_from = {start: start}
    put(start)
    yield ADD, start, start
    while frontier:
        node = take()
        yield VISIT, node, came_from[node]
        if is_goal(node):
            yield FOUND, node, node
            return
        for neighbor in neighbors(node):
            if neighbor not in came_from:
                came_from[neighbor] = node
                put(neighbor)
                yield ADD, neighbor, node
    yield FAILED, start, start


def best_first(
    start: int,
    neighbors: Neighbors,
    is_goal: Goal,
    cost: Measure,
    estimate: Measure,
    priority: Callable[[int, int], int],
) -> Steps:
    """Always visit the node with the lowest f; on a tie the lowest h, then the oldest."""
    visited = -1  # as a cost that nothing beats, it keeps a node from coming back
    age = count()
    cheapest = {start: 0}
    heap = [(0, 0, next(age), 0, start, start)]
    yield ADD, start, start
    while heap:
        _, _, _, g, node, source = heappop(heap)
        if g != cheapest[node]:
            continue  # heapq cannot change an entry, so an improved one leaves a stale twin
        cheapest[node] = visited
        yield VISIT, node, source
        if is_goal(node):
            yield FOUND, node, node
            return
        for neighbor in neighbors(node):
            known, new_g = cheapest.get(neighbor), g + cost(neighbor)
            if known is None or new_g < known:
                cheapest[neighbor] = new_g
                h = estimate(neighbor)
                heappush(heap, (priority(new_g, h), h, next(age), new_g, neighbor, node))
                yield (ADD if known is None else IMPROVE), neighbor, node
    yield FAILED, start, start


def estimator(grid: Grid, algorithm: str) -> Measure:
    """h: the moves to the nearest exit if there were no walls. Dijkstra does without."""
    if algorithm == "dijkstra":
        return lambda tile: 0
    exit_rows: dict[int, list[int]] = {}
    for row, col in sorted(map(grid.cell, grid.exits)):
        exit_rows.setdefault(col, []).append(row)

    @cache  # a row at a time, so that a thousand exits cost no more than one
    def distances(row: int) -> list[int]:
        straight = [grid.rows + grid.cols] * grid.cols
        for col, rows in exit_rows.items():
            after = bisect(rows, row)
            straight[col] = min(abs(row - near) for near in rows[max(after - 1, 0) : after + 1])
        return _spread(_spread(straight)[::-1])[::-1]

    def estimate(tile: int) -> int:
        row, col = grid.cell(tile)
        return distances(row)[col]

    return estimate


def _spread(distances: list[int]) -> list[int]:
    """No cell is more than one move farther away than the cell before it."""
    return list(accumulate(distances, lambda before, own: own if own <= before else before + 1))


def _best_first(algorithm: str) -> Search:
    return lambda grid: best_first(
        grid.start,
        grid.neighbors,
        grid.exits.__contains__,
        grid.tiles.__getitem__,
        estimator(grid, algorithm),
        PRIORITIES[algorithm],
    )


# Backtracking is not here: it lives in maze.py, where first-year students read it.
SEARCHES: dict[str, Search] = {
    "dfs": lambda grid: depth_first(grid.start, grid.neighbors, grid.exits.__contains__),
    "bfs": lambda grid: breadth_first(grid.start, grid.neighbors, grid.exits.__contains__),
    **{algorithm: _best_first(algorithm) for algorithm in PRIORITIES},
}
