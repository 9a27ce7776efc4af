"""A case is one problem on which a hand-in is tried: a maze or a graph.

The judges see only this class. They work on numbered nodes, and a student's code sees labels.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import add
from typing import Any

from labyrinth.problems.problem import Problem, Space
from labyrinth.runs.steps import Route, route_of
from labyrinth.search.best_first import best_first
from labyrinth.search.frontier import breadth_first

Label = Any  # what a student calls a node: (row, col) in a maze, and a letter in a graph

# The kinds of case that are treated in some way of their own
LOOPS, NO_WAY_OUT, COSTS, EXITS = "loops", "no way out", "costs", "several exits"
LARGE = "large or costly"
NAMED = "named"  # by the teacher, on the command line


class Case:
    noun = ""  # maze or graph
    node_noun = ""  # cell or node
    label_noun = ""  # what a route is a list of
    heuristics: Sequence[str] = ()  # those that a student might have used

    def __init__(self, start: int, exits: frozenset[int], has_costs: bool) -> None:
        self.start, self.exits, self.has_costs = start, exits, has_costs
        self._best_routes: dict[bool, Route | None] = {}

    def best_route(self, least: str = "moves") -> Route | None:
        """Return a route with the least cost or the fewest moves, or None if there is no route."""
        assert least in ("moves", "cost", "")
        by_cost = least == "cost" and self.has_costs
        if by_cost not in self._best_routes:
            problem = Problem(self.start, self.neighbors, self.exits.__contains__, self.cost)
            steps = best_first(problem, add) if by_cost else breadth_first(problem)
            self._best_routes[by_cost] = route_of(steps)
        return self._best_routes[by_cost]

    def route_cost(self, route: Sequence[int]) -> int:
        return sum(map(self.cost, route, route[1:]))

    # What a search needs

    def nodes(self) -> list[int]:
        raise NotImplementedError

    def neighbors(self, node: int) -> Sequence[int]:
        raise NotImplementedError

    def neighbors_in(self, order: str) -> Callable[[int], Sequence[int]]:
        """Return `neighbors` as the student gets it. Only a maze has an order of directions."""
        return self.neighbors

    def cost(self, node: int, neighbor: int) -> int:
        raise NotImplementedError

    def estimator(self, heuristic: str) -> Callable[[int], float]:
        raise NotImplementedError

    # Between nodes and labels

    def label(self, node: int) -> Label:
        raise NotImplementedError

    def as_label(self, value: object) -> Label | None:
        """Return a student's value as a label, or None if it does not have the form of one."""
        raise NotImplementedError

    def node_at(self, label: Label) -> int:
        """Return the node with this label, or NOWHERE."""
        raise NotImplementedError

    def labels_in(self, text: str) -> list[Label]:
        """Return the labels that a printed text names."""
        raise NotImplementedError

    def is_wall(self, node: int) -> bool:
        return False

    def bad_move(self, here: Label, there: Label) -> tuple[str, str]:
        """Return the mistake in a move that is not allowed, and words for it."""
        raise NotImplementedError

    # Other cases like it

    def turned(self, new_start: int) -> "Case":
        """Return the case of a search that goes backward, from an exit to the start."""
        raise NotImplementedError

    def size(self) -> tuple[int, ...]:
        """Return numbers that are lower for a simpler case."""
        raise NotImplementedError

    def smaller(self) -> Iterator["Case"]:
        """Yield the cases that are one change away, the biggest changes first."""
        raise NotImplementedError

    def without_costs(self) -> "Case":
        raise NotImplementedError

    # For people

    def space(self) -> Space:
        raise NotImplementedError

    def extent(self) -> str:
        """Return its size in a few words."""
        raise NotImplementedError

    def drawn(self, with_h: bool, marked: Sequence[int] = ()) -> list[str]:
        """Return lines of text that show it; none, if it is too large."""
        raise NotImplementedError

    def to_text(self) -> str:
        """Return the text of a file that opens as this case."""
        raise NotImplementedError


Cases = list[tuple[str, Case]]  # each with its kind


def reach(start: int, neighbors: Callable[[int], Iterable[int]]) -> list[int]:
    """Return every node that can be reached, the nearest first."""
    reached, seen = [start], {start}
    for node in reached:
        for neighbor in neighbors(node):
            if neighbor not in seen:
                seen.add(neighbor)
                reached.append(neighbor)
    return reached
