"""Tree search marks nothing. Each entry is a path of its own, so a node may come back for ever."""

from collections.abc import Callable
from heapq import heappop, heappush
from typing import NamedTuple

from labyrinth.problems.problem import Priority, Problem
from labyrinth.runs.steps import ADD, CUT_OFF, FAILED, FOUND, TAKE, Route, SearchSteps
from labyrinth.search.best_first import Rank, ranking
from labyrinth.search.conventions import MOST_ENTRIES


class Entry(NamedTuple):
    node: int
    parent: "Entry | None"
    g: float
    moves: int
    age: int  # how many entries were made before it

    def route(self) -> Route:
        route, entry = [self.node], self
        while entry.parent:
            entry = entry.parent
            route.append(entry.node)
        return route[::-1]


def breadth_first_tree(problem: Problem) -> SearchSteps:
    return _tree_search(problem, lambda entry: (entry.age,), _endless_from(problem))


def depth_first_tree(problem: Problem) -> SearchSteps:
    return _tree_search(problem, lambda entry: (-entry.age,), _endless_from(problem))


def best_first_tree(problem: Problem, priority: Priority) -> SearchSteps:
    rank = ranking(problem)

    def by_f(entry: Entry) -> Rank:
        h = problem.estimate(entry.node)
        return rank(entry.node, priority(entry.g, h), h, entry.age)

    return _tree_search(problem, by_f, MOST_ENTRIES)


def _endless_from(problem: Problem) -> int:
    """A search that ignores costs, and has gone round a cycle this often, will never stop."""
    return 2 * problem.size or MOST_ENTRIES


def _tree_search(problem: Problem, rank: Callable[[Entry], Rank], most_moves: int) -> SearchSteps:
    """The entry with the lowest rank is next. By age alone, that makes a queue or a stack."""
    start, tests_early = problem.start, problem.conventions.goal_test == "add"
    entries = [Entry(start, None, 0, 0, 0)]
    frontier = [(rank(entries[0]), 0)]
    yield ADD, start, start
    while frontier:
        _, age = heappop(frontier)
        entry = entries[age]
        node = entry.node
        yield TAKE, node, age
        if problem.is_goal(node):
            yield FOUND, node, node
            return entry.route()
        if len(entries) > MOST_ENTRIES or entry.moves > most_moves:
            yield CUT_OFF, node, node
            return None
        for neighbor in problem.neighbors(node):
            g = entry.g + problem.cost(node, neighbor)
            child = Entry(neighbor, entry, g, entry.moves + 1, len(entries))
            entries.append(child)
            heappush(frontier, (rank(child), child.age))
            yield ADD, neighbor, node
            if tests_early and problem.is_goal(neighbor):
                yield FOUND, neighbor, neighbor
                return child.route()
    yield FAILED, start, start
    return None
