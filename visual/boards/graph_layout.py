"""Places for the nodes of a graph that gives none. The same graph always gets the same places."""

from labyrinth.problems.graph import Graph
from labyrinth.runs.steps import ADD
from labyrinth.search.frontier import breadth_first
from visual.drawing.shapes import Point


def in_columns(graph: Graph) -> list[Point]:
    """Put the start on the left, and each node as many columns along as it is moves away."""
    problem = graph.problem(graph.usual._replace(order="listed"))
    depth: dict[int, int] = {}
    for action, node, parent in breadth_first(problem._replace(is_goal=lambda node: False)):
        if action == ADD:
            depth[node] = depth[parent] + 1 if node != parent else 0
    columns: list[list[int]] = [[] for _ in range(max(depth.values()) + 1)]
    for node in depth:
        columns[depth[node]].append(node)

    places: dict[int, Point] = {}
    for x, column in enumerate(columns):
        # Each stands as nearly level with its neighbours to the left as it can.
        wanted = {node: _mean_height(graph, node, places) for node in column}
        for row, node in enumerate(sorted(column, key=lambda node: -wanted[node])):
            places[node] = x, (len(column) - 1) / 2 - row
    return [places[node] for node in range(len(graph.names))]


def _mean_height(graph: Graph, node: int, places: dict[int, Point]) -> float:
    heights = [y for other, (_, y) in places.items() if node in graph.edges[other]]
    return sum(heights) / len(heights) if heights else 0
