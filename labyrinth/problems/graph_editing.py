"""The changes that a teacher can make to a graph. Each returns a new graph, so undo is free."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from string import ascii_uppercase
from typing import TypeVar

from labyrinth.errors import InputError, quoted
from labyrinth.problems.graph import MAX_NAME, Graph

Item = TypeVar("Item")
Place = tuple[float, float]


def blank_graph() -> Graph:
    """Return a start and a goal, with room between them."""
    return Graph(["S", "G"], [{}, {}], goals=[1], places=[(0, 3), (10, 3)], extent=(0, 0, 10, 6))


def _with_item(items: Sequence[Item], index: int, item: Item) -> list[Item]:
    return [*items[:index], item, *items[index + 1 :]]


def _without_item(items: Sequence[Item], index: int) -> list[Item]:
    return [*items[:index], *items[index + 1 :]]


def moved(graph: Graph, node: int, place: Place) -> Graph:
    return replace(graph, places=_with_item(graph.places, node, place))


def with_node(graph: Graph, place: Place) -> Graph:
    """The new node is the last. It gets the first letter that is free."""
    names = (f"{letter}{lap or ''}" for lap in count() for letter in ascii_uppercase)
    return replace(
        graph,
        names=[*graph.names, next(name for name in names if name not in graph.names)],
        edges=[*graph.edges, {}],
        estimates=[*graph.estimates, 0] if graph.estimates else (),
        places=[*graph.places, place],
    )


def without_node(graph: Graph, gone: int) -> Graph:
    if gone == graph.start:
        raise InputError("The start cannot be removed. Make another node the start first.")

    def renumbered(node: int) -> int:
        return node - 1 if node > gone else node

    edges = [
        {renumbered(other): cost for other, cost in neighbors.items() if other != gone}
        for neighbors in _without_item(graph.edges, gone)
    ]
    return replace(
        graph,
        names=_without_item(graph.names, gone),
        edges=edges,
        start=renumbered(graph.start),
        goals=[renumbered(goal) for goal in graph.goals if goal != gone],
        estimates=_without_item(graph.estimates, gone),
        places=_without_item(graph.places, gone),
    )


def renamed(graph: Graph, node: int, typed: str) -> Graph:
    name = " ".join(typed.split())
    if not 0 < len(name) <= MAX_NAME:
        raise InputError(f"A name has 1 to {MAX_NAME} letters.")
    if name in _without_item(graph.names, node):
        raise InputError(f"Another node is called {quoted(name)}. Choose another name.")
    return replace(graph, names=_with_item(graph.names, node, name))


def with_cost(graph: Graph, one: int, other: int, cost: float | None) -> Graph:
    """Add an edge or change its cost. A cost of None removes it."""
    edges = [dict(neighbors) for neighbors in graph.edges]
    for node, neighbor in [(one, other)] if graph.directed else [(one, other), (other, one)]:
        if cost is None:
            del edges[node][neighbor]
        else:
            edges[node][neighbor] = cost
    return replace(graph, edges=edges)


def with_estimate(graph: Graph, node: int, h: float) -> Graph:
    estimates = graph.estimates or [0] * len(graph.names)
    return replace(graph, estimates=_with_item(estimates, node, h))


def with_goal_toggled(graph: Graph, node: int) -> Graph:
    others = [goal for goal in graph.goals if goal != node]
    return replace(graph, goals=others if node in graph.goals else [*others, node])


def with_arrows_toggled(graph: Graph) -> Graph:
    """An edge becomes an arrow from its older node. Two opposite arrows become the cheaper edge."""
    edges: list[dict[int, float]] = [{} for _ in graph.names]
    for one, other, cost in graph.edge_list():
        edges[one][other] = min(cost, edges[one].get(other, cost))
        if graph.directed:
            edges[other][one] = edges[one][other]
    return replace(graph, edges=edges, directed=not graph.directed)
