"""Best-first search. Dijkstra, greedy and A* differ only in how they make f from g and h."""

from collections.abc import Callable
from heapq import heapify, heappop, heappush
from itertools import count

from labyrinth.problems.problem import NOWHERE, Problem, route_to
from labyrinth.runs.steps import ADD, FAILED, FOUND, IMPROVE, VISIT, SearchSteps, node_table

Priority = Callable[[float, float], float]  # f, from the cost so far and the estimate of the rest

TINY = 1e-9  # costs that differ by less are equal: a computer has 0.1 + 0.2 > 0.3

# What the queue sorts by. `age` counts up as entries are made.
RANKS: dict[str, Callable[[float, float, int], tuple[float, ...]]] = {
    "lowest-h": lambda f, h, age: (f, h, age),
    "oldest": lambda f, h, age: (f, age),
    "newest": lambda f, h, age: (f, -age),
}


def best_first(problem: Problem, priority: Priority) -> SearchSteps:
    """Always visit the node with the lowest f. A visited node never comes back."""
    start, cost, estimate = problem.start, problem.cost, problem.estimate
    came_from = node_table(problem.size, NOWHERE)
    came_from[start] = start
    cost_so_far: dict[int, float] = {start: 0}  # of each node that is waiting
    queue = PriorityQueue(problem.conventions.ties)
    queue.put(start, 0, 0)
    yield ADD, start, start
    while queue:
        node = queue.take()
        cost_here = cost_so_far.pop(node)
        yield VISIT, node, came_from[node]
        if problem.is_goal(node):
            yield FOUND, node, node
            return route_to(node, came_from)
        for neighbor in problem.neighbors(node):
            is_new = came_from[neighbor] == NOWHERE
            if not is_new and neighbor not in cost_so_far:
                continue  # it has been visited
            g = cost_here + cost(node, neighbor)
            if is_new or g < cost_so_far[neighbor] - TINY:
                came_from[neighbor], cost_so_far[neighbor] = node, g
                h = estimate(neighbor)
                queue.put(neighbor, priority(g, h), h)
                yield (ADD if is_new else IMPROVE), neighbor, node
    yield FAILED, start, start
    return None


class PriorityQueue:
    """A binary heap in which putting a node again replaces its entry.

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
