"""A small graph as a case for a hand-in. Its edges go both ways, and its h is consistent."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence

from labyrinth.errors import counted
from labyrinth.homework.cases import Case
from labyrinth.problems.problem import NOWHERE, Space

Edges = Mapping[tuple[str, str], int]  # the cost of each, in the order in which they are listed


class GraphCase(Case):
    noun, node_noun, label_noun = "graph", "node", "node"
    heuristics = ("given",)

    def __init__(self, edges: Edges, start: str, goals: str, h: Mapping[str, int]) -> None:
        """Each node's name is one letter. A node that `h` leaves out has 0."""
        self.edges, self.names = edges, sorted({start, *goals}.union(*edges))
        self.h = {name: h.get(name, 0) for name in self.names}
        self._start, self._goals = start, goals
        self._costs: list[dict[int, int]] = [{} for _ in self.names]
        for ends, cost in edges.items():
            one, other = map(self.node_at, ends)
            self._costs[one][other] = self._costs[other][one] = cost
        exits = frozenset(map(self.node_at, goals))
        super().__init__(self.node_at(start), exits, any(cost != 1 for cost in edges.values()))

    def nodes(self) -> list[int]:
        return list(range(len(self.names)))

    def neighbors(self, node: int) -> list[int]:
        return list(self._costs[node])

    def cost(self, node: int, neighbor: int) -> int:
        return self._costs[node][neighbor]

    def estimator(self, heuristic: str) -> Callable[[int], float]:
        return lambda node: 0 if heuristic == "zero" else self.h[self.names[node]]

    def label(self, node: int) -> str:
        return self.names[node]

    def as_label(self, value: object) -> str | None:
        return value if isinstance(value, str) and len(value) == 1 else None

    def node_at(self, label: str) -> int:
        return self.names.index(label) if label in self.names else NOWHERE

    def labels_in(self, text: str) -> list[str]:
        return re.findall(r"\b[A-Z]\b", text)

    def bad_move(self, here: str, there: str) -> tuple[str, str]:
        return "jump", "follows no edge"

    def turned(self, new_start: int) -> "GraphCase":
        return GraphCase(self.edges, self.names[new_start], self._start, {})

    def size(self) -> tuple[int, ...]:
        numbers = sum(self.edges.values()), sum(self.h.values())
        return len(self.names), len(self.edges), len(self.exits), *numbers

    def smaller(self) -> Iterator["GraphCase"]:
        for edges, start, goals, h in self._changes():
            case = GraphCase(edges, start, goals, h)
            # With a bad h, even a right A* would fail.
            is_consistent = all(abs(case.h[a] - case.h[b]) <= edges[a, b] for a, b in edges)
            if is_consistent and start not in goals and not any(case.h[goal] for goal in goals):
                yield case

    def _changes(self) -> Iterator[tuple[Edges, str, str, Mapping[str, int]]]:
        edges, start, goals, h = self.edges, self._start, self._goals, self.h
        for name in self.names:
            yield {ends: cost for ends, cost in edges.items() if name not in ends}, start, goals, h
        for neighbor in self.neighbors(self.start):
            others = {ends: cost for ends, cost in edges.items() if start not in ends}
            yield others, self.names[neighbor], goals, h
        for goal in goals if len(goals) > 1 else ():
            yield edges, start, goals.replace(goal, ""), h
        yield edges, start, goals, {}
        for edge in edges:
            yield {ends: cost for ends, cost in edges.items() if ends != edge}, start, goals, h
        for edge, cost in edges.items():
            for lower in 1, cost // 2, cost - 1:
                yield {**edges, edge: max(lower, 1)}, start, goals, h
        for name in self.names:
            yield edges, start, goals, {**h, name: max(h[name] - 1, 0)}

    def without_costs(self) -> "GraphCase":
        edges = dict.fromkeys(self.edges, 1)
        h = {name: moves // 2 for name, moves in distances(edges, self._goals).items()}
        return GraphCase(edges, self._start, self._goals, h)

    def space(self) -> Space:
        from labyrinth.problems.graph import Graph

        estimates = list(self.h.values())
        return Graph(self.names, self._costs, False, self.start, sorted(self.exits), estimates)

    def extent(self) -> str:
        return counted(len(self.names), "node")

    def drawn(self, with_h: bool, marked: Sequence[int] = ()) -> list[str]:
        lines = []
        for name, costs in zip(self.names, self._costs, strict=True):
            listed = [
                f"{self.names[other]} (cost {cost})" if self.has_costs else self.names[other]
                for other, cost in costs.items()
            ]
            head = f"{name}, h = {self.h[name]}" if with_h else name
            lines.append(f"{head}: {', '.join(listed) or 'no neighbours'}")
        ends = f"The start is {self._start}, and the goal is {' or '.join(self._goals)}."
        return [*lines, "", "Each line has a node, and then its neighbours.", ends]

    def to_text(self) -> str:
        from labyrinth.formats.graphs import node_link
        from labyrinth.problems.graph import Graph

        graph = self.space()
        assert isinstance(graph, Graph)
        return node_link.to_file(graph).decode()


def distances(edges: Edges, goals: str) -> dict[str, int]:
    """Return the cost of the cheapest route to a goal, from each node that has one."""
    found = {}
    for name in set[str]().union(*edges):
        case = GraphCase(edges, name, goals, {})
        if route := case.best_route("cost"):
            found[name] = case.route_cost(route)
    return found
