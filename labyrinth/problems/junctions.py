"""A maze as a graph: its junctions and ends are the nodes, and its corridors are the edges."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from labyrinth.problems.graph import Graph
from labyrinth.problems.grid import WALL, Grid
from labyrinth.problems.heuristics import estimator

Corridor = list[int]  # the tiles from one node to the next, both included


@dataclass(frozen=True)
class Junctions(Graph):
    grid: Grid = field(kw_only=True)
    tiles: Sequence[int] = field(kw_only=True)  # of each node
    corridors: Mapping[tuple[int, int], Corridor] = field(kw_only=True)  # of each edge
    kind = "maze as a graph"


def as_graph(grid: Grid) -> Junctions:
    """An edge costs what walking its corridor does, so the cheapest route costs the same."""
    open_cells = (tile for tile in grid.cells() if grid.tiles[tile] != WALL)
    stops = {tile for tile in open_cells if len(grid.neighbors(tile)) != 2}
    stops |= {grid.start, *grid.exits}
    while extra := _stops_between_twins(grid, stops):
        stops |= extra

    tiles = sorted(stops)
    number = {tile: node for node, tile in enumerate(tiles)}
    edges: list[dict[int, float]] = [{} for _ in tiles]
    corridors = {}
    for node, tile in enumerate(tiles):
        for corridor in _corridors_from(grid, tile, stops):
            edges[node][number[corridor[-1]]] = grid.cost(corridor)
            corridors[node, number[corridor[-1]]] = corridor
    return Junctions(
        [str(grid.cell(tile)) for tile in tiles],
        edges,
        # Entering a cell is what costs, so an edge into mud is dearer than the edge out of it.
        directed=any(edges[one][other] != edges[other][one] for one, other in corridors),
        start=number[grid.start],
        goals=[number[tile] for tile in sorted(grid.exits)],
        estimates=list(map(estimator(grid, "manhattan"), tiles)),
        places=[(col, -row) for row, col in map(grid.cell, tiles)],
        grid=grid,
        tiles=tiles,
        corridors=corridors,
    )


def _corridors_from(grid: Grid, tile: int, stops: set[int]) -> list[Corridor]:
    corridors = []
    for first in grid.neighbors(tile):
        corridor = [tile, first]
        while corridor[-1] not in stops:
            one, other = grid.neighbors(corridor[-1])
            corridor.append(other if one == corridor[-2] else one)
        corridors.append(corridor)
    return corridors


def _stops_between_twins(grid: Grid, stops: set[int]) -> set[int]:
    """Two nodes can have only one edge, so a second corridor between them gets a node halfway."""
    extra = set()
    for tile in stops:
        reached = {tile}
        for corridor in sorted(_corridors_from(grid, tile, stops), key=len):
            end = corridor[-1]
            # Each corridor is met from both of its ends, and must get its node only once.
            if end in reached and (tile, corridor[1]) < (end, corridor[-2]):
                extra.add(corridor[len(corridor) // 2])
            reached.add(end)
    return extra
