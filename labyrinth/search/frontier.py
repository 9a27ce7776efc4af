"""Breadth-first, depth-first and best-first search.

A search needs a start, a function that lists a node's neighbours, and a goal test. It knows
nothing of mazes, so the same code solves Theseus and the Minotaur.
"""

from array import array
from bisect import bisect
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sized
from functools import cache
from heapq import heappop, heappush
from itertools import accumulate, count

from labyrinth.grid import Grid
from labyrinth.runs.steps import ADD, FAILED, FOUND, IMPROVE, VISIT, Steps
from lliststack import Stack

Neighbors = Callable[[int], Iterable[int]]
Goal = Callable[[int], bool]
Measure = Callable[[int], int]
Entry = tuple[int, int]  # a node, and where it was reached from
Search = Callable[[Grid], Steps]

# Best-first search has three faces. They differ in f, made from the cost so far (g) and the
# estimate of what is left (h).
PRIORITIES: dict[str, Callable[[int, int], int]] = {
    "dijkstra": lambda g, h: g,
    "greedy": lambda g, h: h,
    "astar": lambda g, h: g + h,
}


def breadth_first(start: int, neighbors: Neighbors, is_goal: Goal, size: int = 0) -> Steps:
    queue: deque[Entry] = deque()
    return _explore(start, neighbors, is_goal, size, queue, queue.append, queue.popleft)


def depth_first(start: int, neighbors: Neighbors, is_goal: Goal, size: int = 0) -> Steps:
    stack: Stack[Entry] = Stack()
    return _explore(start, neighbors, is_goal, size, stack, stack.push, stack.pop)


def _explore(
    start: int,
    neighbors: Neighbors,
    is_goal: Goal,
    size: int,
    frontier: Sized,
    put: Callable[[Entry], None],
    take: Callable[[], Entry],
) -> Steps:
    """One loop for both: the container alone decides which node is next."""
    # If every node is known to be below `size`, a row of bytes is faster and smaller than a dict.
    seen: bytearray | dict[int, int] = bytearray(size) if size else defaultdict(int)
    seen[start] = 1
    put((start, start))
    yield ADD, start, start
    while frontier:
        node, came_from = take()
        yield VISIT, node, came_from
        if is_goal(node):
            yield FOUND, node, node
            return
        for neighbor in neighbors(node):
            if not seen[neighbor]:
                seen[neighbor] = 1
                put((neighbor, node))
                yield ADD, neighbor, node
    yield FAILED, start, start


def best_first(
    start: int,
    neighbors: Neighbors,
    is_goal: Goal,
    cost: Measure,
    estimate: Measure,
    priority: Callable[[int, int], int],
    size: int,
) -> Steps:
    """Always visit the node with the lowest f; on a tie the lowest h, then the oldest."""
    new, visited = 0, -1
    cheapest = array("i", [new]) * size  # a waiting node's g; otherwise `new` or `visited`
    age = count()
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
            known, new_g = cheapest[neighbor], g + cost(neighbor)
            if known == new or new_g < known:
                cheapest[neighbor] = new_g
                h = estimate(neighbor)
                heappush(heap, (priority(new_g, h), h, next(age), new_g, neighbor, node))
                yield (ADD if known == new else IMPROVE), neighbor, node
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


def _blind(search: Callable[[int, Neighbors, Goal, int], Steps]) -> Search:
    return lambda grid: search(grid.start, grid.neighbors, grid.exits.__contains__, len(grid.tiles))


def _best_first(algorithm: str) -> Search:
    return lambda grid: best_first(
        grid.start,
        grid.neighbors,
        grid.exits.__contains__,
        grid.tiles.__getitem__,
        estimator(grid, algorithm),
        PRIORITIES[algorithm],
        len(grid.tiles),
    )


# Backtracking is not here: it lives in maze.py, where first-year students read it.
SEARCHES: dict[str, Search] = {
    "dfs": _blind(depth_first),
    "bfs": _blind(breadth_first),
    **{algorithm: _best_first(algorithm) for algorithm in PRIORITIES},
}
