"""A puzzle as a problem. It is a Python file that defines `start`, `neighbors` and `is_goal`."""

import runpy
from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property
from typing import Any

from labyrinth.problems.graph import Graph, alphabetical, find_name
from labyrinth.problems.problem import Problem, Space, Wording
from labyrinth.search import conventions
from labyrinth.search.conventions import Conventions

_USUAL = Conventions(order="listed", heuristic="zero")
_WORDING = Wording(
    noun="state",
    no_route="no solution",
    look="try each move in turn",
    order_rule="Always try the moves in the order of the rules.",
    g_rule="the number of moves",
)


class Puzzle(Space):
    """A state may be any hashable value. Each gets the next number when it is first met."""

    usual = _USUAL

    def __init__(self, path: str) -> None:
        self._file: dict[str, Any] = runpy.run_path(path)
        self.rules = " ".join((self._file["__doc__"] or "").split())
        self._states: list[Hashable] = []
        self._numbers: dict[Hashable, int] = {}
        self._number(self._file["start"])

    def _number(self, state: Hashable) -> int:
        if state not in self._numbers:
            self._numbers[state] = len(self._states)
            self._states.append(state)
        return self._numbers[state]

    def _neighbors(self, node: int) -> list[int]:
        """Return each neighbour once. A move that changes nothing is no move."""
        states = self._file["neighbors"](self._states[node])
        return [other for other in dict.fromkeys(map(self._number, states)) if other != node]

    def _is_goal(self, node: int) -> bool:
        return bool(self._file["is_goal"](self._states[node]))

    def _name(self, node: int) -> str:
        return str(self._states[node])

    def problem(self, chosen: Conventions = _USUAL) -> Problem:
        return Problem(
            start=0,
            neighbors=self._neighbors,
            is_goal=self._is_goal,
            name=self._name,
            name_key=lambda node: alphabetical(self._name(node)),
            conventions=chosen,
            wording=_WORDING,
            space=self,
        )

    @cached_property
    def graph(self) -> Graph:
        """All the states that can be reached, under the same numbers."""
        edges: list[dict[int, float]] = []
        while len(edges) < len(self._states):
            edges.append(dict.fromkeys(self._neighbors(len(edges)), 1))
        nodes = range(len(edges))
        goals = list(filter(self._is_goal, nodes))
        return Graph(list(map(self._name, nodes)), edges, directed=True, goals=goals)

    def choices(self) -> Mapping[str, Sequence[str]]:
        return {"order": ["listed"], **conventions.CHOICES, "heuristic": ["zero"]}

    def find(self, typed: str) -> int:
        return find_name(typed, self.graph.names, "state")

    def widest_name(self) -> int:
        return self.graph.widest_name()

    def to_json(self, node: int) -> str:
        return self._name(node)

    def to_file(self) -> bytes:
        return self.graph.to_file()
