"""Best-first search. Dijkstra, greedy and A* differ only in how they make f from g and h."""

from collections.abc import Callable
from heapq import heapify, heappop, heappush
from itertools import count
from typing import Any

from labyrinth.problems.problem import NOWHERE, Priority, Problem, route_to
from labyrinth.runs.steps import ADD, FAILED, FOUND, IMPROVE, VISIT, SearchSteps, node_table

Rank = tuple[Any, ...]  # the lowest leaves the queue first
Ranking = Callable[[int, float, float, int], Rank]  # from an entry's node, f, h and age

TINY = 1e-9  # costs that differ by less are equal: a computer has 0.1 + 0.2 > 0.3


def best_first(problem: Problem, priority: Priority) -> SearchSteps:
    """Always visit the node with the lowest f."""
    start, cost, estimate = problem.start, problem.cost, problem.estimate
    tests_early = problem.conventions.goal_test == "add"
    reopens = problem.conventions.revisit == "cheaper"
    came_from = node_table(problem.size, NOWHERE)
    came_from[start] = start
    cost_so_far: dict[int, float] = {start: 0}  # of each node that a cheaper path may still change
    queue = PriorityQueue(ranking(problem))
    queue.put(start, 0, 0)
    yield ADD, start, start
    while queue.waiting:
        node = queue.take()
        cost_here = cost_so_far[node] if reopens else cost_so_far.pop(node)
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
                action = IMPROVE if neighbor in queue.waiting else ADD
                came_from[neighbor], cost_so_far[neighbor] = node, g
                h = estimate(neighbor)
                queue.put(neighbor, priority(g, h), h)
                yield action, neighbor, node
                if tests_early and problem.is_goal(neighbor):
                    yield FOUND, neighbor, neighbor
                    return route_to(neighbor, came_from)
    yield FAILED, start, start
    return None


def ranking(problem: Problem) -> Ranking:
    """Return what the queue sorts by. An entry's age counts up as entries are made."""
    name_key = problem.name_key
    rankings: dict[str, Ranking] = {
        "lowest-h": lambda node, f, h, age: (f, h, age, node),
        "oldest": lambda node, f, h, age: (f, age, node),
        "newest": lambda node, f, h, age: (f, -age, node),
        "name": lambda node, f, h, age: (f, name_key(node), age, node),
    }
    return rankings[problem.conventions.ties]


class PriorityQueue:
    """A binary heap in which putting a node again replaces its entry.

    `heapq` cannot change an entry, so the old one stays behind, stale, until it is swept out.
    """

    def __init__(self, rank: Ranking) -> None:
        self.waiting: dict[int, Rank] = {}  # each node's entry, which ends with the node itself
        self._entries: list[Rank] = []
        self._rank, self._ages = rank, count()

    def __len__(self) -> int:
        return len(self.waiting)

    def put(self, node: int, f: float, h: float) -> None:
        is_replaced = node in self.waiting
        self.waiting[node] = entry = self._rank(node, f, h, next(self._ages))
        heappush(self._entries, entry)
        if is_replaced and len(self._entries) > 2 * len(self.waiting) + 100:
            self._entries = list(self.waiting.values())
            heapify(self._entries)

    def take(self) -> int:
        while True:
            entry = heappop(self._entries)
            node: int = entry[-1]
            if self.waiting.get(node) is entry:
                del self.waiting[node]
                return node
