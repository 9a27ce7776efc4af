"""A graph as a problem: named nodes, and edges that each have a cost."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import dist

from labyrinth.errors import InputError, counted, quoted
from labyrinth.problems.problem import Problem, Space, Wording
from labyrinth.search import conventions
from labyrinth.search.admissibility import fault_of_estimate
from labyrinth.search.conventions import Conventions
from labyrinth.system.files import OUR_EDGE_LIST

Edges = Mapping[int, float]  # a node's neighbours as they are listed, and the cost to each
MAX_NAME = 100  # letters

# For each order of neighbours: its line of pseudocode, and its rule on a worksheet.
_ORDERS = {
    "az": ("look at its neighbours, A to Z", "Always try the neighbours in alphabetical order."),
    "za": (
        "look at its neighbours, Z to A",
        "Always try the neighbours in reverse alphabetical order.",
    ),
    "listed": (Wording().look, Wording().order_rule),
}
_DIGITS = re.compile(r"(\d+)")
_USUAL = Conventions(order="az", ties="name", heuristic="given", limit=3)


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
    extent: tuple[float, ...] = ()  # the left, bottom, right and top of a drawing made by hand
    credit: str = ""  # whose figures these are
    names_its_start: bool = field(default=True, compare=False)  # or we took its first node
    kind, usual, lists_visits = "graph", _USUAL, True

    def problem(self, chosen: Conventions = _USUAL) -> Problem:
        edges, ranks, estimates = self.edges, self._ranks, self.estimates_for(chosen.heuristic)
        h_rule = "written beside each node" if estimates else "always 0"
        look, order_rule = _ORDERS[chosen.order]
        stop_rule = Wording().stop_rule if self.goals else "Go on until nothing is left to visit."
        return Problem(
            start=self.start,
            neighbors=_in_order(edges, ranks, chosen.order),
            is_goal=set(self.goals).__contains__,
            cost=self._cost if self.directed else lambda node, neighbor: edges[node][neighbor],
            estimate=estimates.__getitem__ if estimates else lambda node: 0,
            name=self.names.__getitem__,
            name_key=ranks.__getitem__,
            conventions=chosen,
            wording=Wording(look=look, order_rule=order_rule, h_rule=h_rule, stop_rule=stop_rule),
            space=self,
            size=len(self.names),
            goals=self.goals,
            predecessors=lambda node: _in_order(self._incoming, ranks, chosen.order)(node),
        )

    def estimates_for(self, heuristic: str) -> Sequence[float]:
        """Return h for each node, or nothing if it is always 0."""
        if heuristic == "euclidean" and self.places and self.goals:
            return self._straight_lines
        return self.estimates if heuristic == "given" else ()

    @cached_property
    def _straight_lines(self) -> list[float]:
        return [min(dist(place, self.places[goal]) for goal in self.goals) for place in self.places]

    def doubts(self, chosen: Conventions) -> str:
        if not self.estimates_for(chosen.heuristic):
            return ""
        key = chosen.heuristic, chosen.revisit
        if key not in self._doubts:
            self._doubts[key] = fault_of_estimate(self.problem(chosen))
        return self._doubts[key]

    @cached_property
    def _doubts(self) -> dict[tuple[str, str], str]:
        """Those found so far, as a window asks at every key."""
        return {}

    def _cost(self, node: int, neighbor: int) -> float:
        """A search from the goal follows an edge backward, and pays the same."""
        edges = self.edges[node]
        return edges[neighbor] if neighbor in edges else self.edges[neighbor][node]

    @cached_property
    def _ranks(self) -> list[int]:
        """Each node's place in alphabetical order."""
        keys = alphabetical("\0".join(self.names)).split("\0")  # all at once is quicker
        ranks = [0] * len(self.names)
        for rank, node in enumerate(sorted(range(len(keys)), key=keys.__getitem__)):
            ranks[node] = rank
        return ranks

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
        heuristics = ["given", "euclidean", "zero"] if self.places else ["given", "zero"]
        return {"order": list(_ORDERS), **conventions.CHOICES, "heuristic": heuristics}

    def read_convention(self, name: str, typed: str) -> str | float:
        if (name, typed.lower()) == ("heuristic", "euclidean") and not self.places:
            raise InputError("euclidean needs the positions of the nodes, and this graph has none.")
        return super().read_convention(name, typed)

    def find(self, typed: str) -> int:
        return find_name(typed, self.names, "node")

    def listed_nodes(self) -> list[int]:
        """The start comes first and the goals last, as in a book's table."""

        def place(node: int) -> tuple[bool, bool, int]:
            return node != self.start, node in self.goals, self._ranks[node]

        return sorted(range(len(self.names)), key=place)

    def widest_name(self) -> int:
        return max(map(len, self.names))

    def to_json(self, node: int) -> str:
        return self.names[node]

    def summary(self) -> str:
        arrows = sum(map(len, self.edges))
        edges, kind = (arrows, "directed") if self.directed else (arrows // 2, "undirected")
        return f"{counted(len(self.names), 'node')}, {counted(edges, 'edge')}, {kind}"

    def to_file(self) -> bytes:
        """Return its edges as text. Only its JSON keeps all the rest."""
        arrow = "\t->" if self.directed else ""
        lines = [OUR_EDGE_LIST]
        for node, neighbor, cost in self.edge_list():
            lines.append(f"{self.names[node]}{arrow}\t{self.names[neighbor]}\t{cost}")
        return "\n".join([*lines, ""]).encode(errors="backslashreplace")


def _in_order(edges: Sequence[Edges], ranks: list[int], order: str) -> Callable[[int], list[int]]:
    """Return the function that lists a node's neighbours in one of the _ORDERS."""
    rank = ranks.__getitem__
    if order == "az":
        return lambda node: sorted(edges[node], key=rank)
    if order == "za":
        return lambda node: sorted(edges[node], key=rank, reverse=True)
    return lambda node: list(edges[node])


def alphabetical(name: str) -> str:
    """Return a key that sorts names without regard to case, and puts v2 before v10."""
    pieces = _DIGITS.split(name.casefold())
    pieces[1::2] = [digits.zfill(20) for digits in pieces[1::2]]
    return "".join(pieces)


def find_name(typed: str, names: Sequence[str], noun: str) -> int:
    """Return which name is meant. Case, spaces and punctuation matter only if they must."""
    if typed in names:
        return names.index(typed)

    def words(name: str) -> list[str]:
        return re.findall(r"-?[^\W_]+", name.casefold())

    matches = [index for index, name in enumerate(names) if words(name) == words(typed)]
    if len(matches) == 1 and words(typed):
        return matches[0]
    from difflib import get_close_matches

    nearest = get_close_matches(typed, names, n=3, cutoff=0 if len(names) < 5000 else 0.8)
    listed = ", ".join(map(quoted, nearest or names[:3]))
    raise InputError(f"{quoted(typed)} is no {noun}. The nearest names are {listed}.")
