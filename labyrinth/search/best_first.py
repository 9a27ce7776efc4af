"""Best-first search. Dijkstra, greedy and A* differ only in how they make f from g and h."""

from collections.abc import Callable
from heapq import heapify, heappop, heappush
from itertools import count

from labyrinth.problems.grid import NOWHERE
from labyrinth.problems.problem import Problem, route_to
from labyrinth.runs.steps import ADD, FAILED, FOUND, IMPROVE, VISIT, SearchSteps, node_table

Priority = Callable[[int, float], float]  # f, from the cost so far and the estimate of the rest

# What a heap sorts by. `age` counts up as entries are made.
RANKS: dict[str, Callable[[float, float, int], tuple[float, ...]]] = {
    "lowest-h": lambda f, h, age: (f, h, age),
    "oldest": lambda f, h, age: (f, age),
    "newest": lambda f, h, age: (f, -age),
}


def best_first(problem: Problem, priority: Priority) -> SearchSteps:
    """Always visit the node with the lowest f. A visited node never comes back."""
    start, cost, estimate = problem.start, problem.cost, problem.estimate
    came_from, cost_so_far = node_table(problem.size, NOWHERE), node_table(problem.size)
    heap = Heap(problem.conventions.ties)
    came_from[start] = start
    heap.put(start, 0, 0)
    yield ADD, start, start
    while heap:
        node = heap.take()
        yield VISIT, node, came_from[node]
        if problem.is_goal(node):
            yield FOUND, node, node
            return route_to(node, came_from)
        for neighbor in problem.neighbors(node):
            g = cost_so_far[node] + cost(neighbor)
            is_new = came_from[neighbor] == NOWHERE
            if is_new or (g < cost_so_far[neighbor] and neighbor in heap.waiting):
                came_from[neighbor], cost_so_far[neighbor] = node, g
                h = estimate(neighbor)
                heap.put(neighbor, priority(g, h), h)
                yield (ADD if is_new else IMPROVE), neighbor, node
    yield FAILED, start, start
    return None


class Heap:
    """A priority queue in which putting a node again replaces its entry.

    `heapq` cannot change an entry, so the old one stays behind, stale, until it is swept out.
    """

    def __init__(self, ties: str) -> None:
        self.waiting: dict[int, tuple[float, ...]] = {}  # each node's entry: its rank, then itself
        self._entries: list[tuple[float, ...]] = []
        self._rank, self._ages = RANKS[ties], count()

    def __len__(self) -> int:
        return len(self.waiting)

    def put(self, node: int, f: float, h: float) -> None:
        self.waiting[node] = entry = (*self._rank(f, h, next(self._ages)), node)
        heappush(self._entries, entry)
        if len(self._entries) > 2 * len(self.waiting) + 100:
            self._entries = list(self.waiting.values())
            heapify(self._entries)

    def take(self) -> int:
        while True:
            entry = heappop(self._entries)
            node = int(entry[-1])
            if self.waiting.get(node) is entry:
                del self.waiting[node]
                return node
