"""What is found in a trace: a search, and the grid or the graph on which it runs."""

from collections.abc import Hashable
from typing import NamedTuple

from labyrinth.problems.graph import Graph
from labyrinth.problems.grid import WALL, Cell, Grid
from labyrinth.problems.maze import MazeSpace
from labyrinth.tracing.trails import ON_A_GRID, Links, Trail


class FoundGrid(NamedTuple):
    grid: Grid
    name: str = ""  # of the table; none for a maze that the user gave
    walls: tuple[Hashable, ...] = ()
    floors: int = 1  # how many symbols were walked on

    @property
    def space(self) -> MazeSpace:
        return MazeSpace(self.grid)

    @property
    def links(self) -> Links:
        return ON_A_GRID

    @property
    def layout(self) -> object:
        """What two searches must share to be drawn on one board."""
        return self.grid.width, self.grid.tiles

    def is_open(self, cell: Cell) -> bool:
        return self.grid.contains(*cell) and self.grid.tiles[self.grid.tile(*cell)] != WALL

    def node(self, cell: Cell) -> int:
        return self.grid.tile(*cell)


class FoundGraph(NamedTuple):
    """It has the methods of a FoundGrid, for positions that are names."""

    space: Graph
    name: str  # of the dict

    @property
    def links(self) -> Links:
        return Links(self.has_edge, lambda one, other: one == other or self.has_edge(one, other))

    @property
    def layout(self) -> object:
        return self.space.names, self.space.edges

    def is_open(self, name: str) -> bool:
        return name in self.space.names

    def node(self, name: str) -> int:
        return self.space.names.index(name)

    def has_edge(self, name: str, other: str) -> bool:
        if not (self.is_open(name) and self.is_open(other)):
            return False
        return self.node(other) in self.space.edges[self.node(name)]


FoundBoard = FoundGrid | FoundGraph


class FoundSearch(NamedTuple):
    board: FoundBoard
    trail: Trail  # without the walls that it only tried
