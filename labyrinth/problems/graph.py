"""A graph as a problem: named nodes, and edges that each have a cost."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from labyrinth.errors import InputError, quoted
from labyrinth.problems.problem import Problem, Space, Wording
from labyrinth.search import conventions
from labyrinth.search.conventions import Conventions

Edges = Mapping[int, float]  # a node's neighbours as they are listed, and the cost to each

# For each order of neighbours: its line of pseudocode, and its rule on a worksheet.
_ORDERS = {
    "az": ("look at its neighbours, A to Z", "Always try the neighbours in alphabetical order."),
    "za": (
        "look at its neighbours, Z to A",
        "Always try the neighbours in reverse alphabetical order.",
    ),
    "listed": (Wording().look, Wording().order_rule),
}
_USUAL = Conventions(order="az", heuristic="given")


@dataclass(frozen=True)
class Graph(Space):
    """Its nodes are numbered from 0. An undirected graph has each edge once in each direction."""

    names: Sequence[str]
    edges: Sequence[Edges]
    directed: bool = False
    start: int = 0
    goals: Sequence[int] = ()
    estimates: Sequence[float] = ()  # h of each node, if it is given
    places: Sequence[tuple[float, float]] = ()  # where each node is drawn, if that is given
    credit: str = ""  # whose figures these are
    usual = _USUAL

    def problem(self, chosen: Conventions = _USUAL) -> Problem:
        edges, incoming = self.edges, self._incoming
        has_h = bool(self.estimates) and chosen.heuristic == "given"
        look, order_rule = _ORDERS[chosen.order]
        return Problem(
            start=self.start,
            neighbors=lambda node: self._in_order(edges[node], chosen.order),
            is_goal=set(self.goals).__contains__,
            cost=self._cost,
            estimate=self.estimates.__getitem__ if has_h else lambda node: 0,
            name=self.names.__getitem__,
            conventions=chosen,
            wording=Wording(
                look=look,
                order_rule=order_rule,
                h_rule="written beside each node" if has_h else "always 0",
            ),
            space=self,
            size=len(self.names),
            goals=self.goals,
            predecessors=lambda node: self._in_order(incoming[node], chosen.order),
        )

    def _cost(self, node: int, neighbor: int) -> float:
        """A search from the goal follows an edge backward, and pays the same."""
        edges = self.edges[node]
        return edges[neighbor] if neighbor in edges else self.edges[neighbor][node]

    def _in_order(self, edges: Edges, order: str) -> list[int]:
        if order == "listed":
            return list(edges)
        return sorted(edges, key=self._ranks.__getitem__, reverse=order == "za")

    @cached_property
    def _ranks(self) -> dict[int, int]:
        """Each node's place in alphabetical order."""
        nodes = sorted(range(len(self.names)), key=lambda node: alphabetical(self.names[node]))
        return {node: rank for rank, node in enumerate(nodes)}

    @cached_property
    def _incoming(self) -> Sequence[Edges]:
        if not self.directed:
            return self.edges
        incoming: list[dict[int, float]] = [{} for _ in self.names]
        for node, edges in enumerate(self.edges):
            for neighbor, cost in edges.items():
                incoming[neighbor][node] = cost
        return incoming

    def edge_list(self) -> list[tuple[int, int, float]]:
        """Return each edge once, with its cost."""
        return [
            (node, neighbor, cost)
            for node, edges in enumerate(self.edges)
            for neighbor, cost in edges.items()
            if self.directed or node <= neighbor
        ]

    def choices(self) -> Mapping[str, Sequence[str]]:
        return {"order": list(_ORDERS), **conventions.CHOICES, "heuristic": ["given", "zero"]}

    def find(self, typed: str) -> int:
        return find_name(typed, self.names, "node")

    def widest_name(self) -> int:
        return max(map(len, self.names))

    def to_json(self, node: int) -> str:
        return self.names[node]

    def to_file(self) -> bytes:
        arrow = "->\t" if self.directed else ""
        lines = ["# Maze Classroom edge list, version 1"]
        for node, neighbor, cost in self.edge_list():
            lines.append(f"{self.names[node]}\t{arrow}{self.names[neighbor]}\t{cost}")
        return "\n".join([*lines, ""]).encode()


def alphabetical(name: str) -> list[tuple[str, int]]:
    """Return a key that sorts names without regard to case, and puts v2 before v10."""
    pieces = re.findall(r"(\D*)(\d{0,18})", name.casefold())
    return [(letters, int(digits) if digits else -1) for letters, digits in pieces]


def find_name(typed: str, names: Sequence[str], noun: str) -> int:
    """Return which name is meant. Case, spaces and punctuation matter only if they must."""
    if typed in names:
        return names.index(typed)

    def words(name: str) -> list[str]:
        return re.findall(r"-?\w+", name.casefold())

    matches = [index for index, name in enumerate(names) if words(name) == words(typed)]
    if len(matches) == 1 and words(typed):
        return matches[0]
    from difflib import get_close_matches

    nearest = get_close_matches(typed, names, n=3, cutoff=0)
    listed = ", ".join(map(quoted, nearest))
    raise InputError(f"{quoted(typed)} is no {noun}. The nearest names are {listed}.")
