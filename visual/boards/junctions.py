"""The board of a maze as a graph: nodes and corridors, drawn over the faded maze."""

from labyrinth.problems.grid import COSTLY, WALL
from labyrinth.problems.junctions import Junctions
from visual.algorithms import labels
from visual.algorithms.narration import Narration
from visual.boards import grid_parts
from visual.boards.board import Board, Layers, Medium
from visual.boards.geometry import Geometry
from visual.boards.graph import GraphBoard
from visual.boards.graph_geometry import Curve, Edge, GraphGeometry
from visual.drawing import scene
from visual.drawing.shapes import Box, Shape, Text, disc

_FADED_COLOURS = {WALL: "#D3D7E0"} | dict.fromkeys(COSTLY, "#F4E8D0")
_FADED = tuple(_FADED_COLOURS.get(mark, scene.WHITE) for mark in range(256))


class _OverTheMaze(GraphGeometry):
    """A node stands in its cell, and an edge follows its corridor."""

    def __init__(self, graph: Junctions, cells: Geometry) -> None:
        self._graph, self._cells = graph, cells
        self.box, self.size = cells.frame, min(0.4 * cells.pitch, 26)
        radius = 0.95 * self.size
        self.boxes = [Box(*cells.centre(tile), 0, 0).inset(-radius) for tile in graph.tiles]

    def curve(self, node: int, neighbor: int, keep_aside: bool = False) -> Curve:
        return Curve(tuple(map(self._cells.centre, self._graph.corridors[node, neighbor])), False)


class JunctionBoard(GraphBoard):
    graph: Junctions
    most_nodes, most_edges = 600, 2400
    _hidden_length = 0.8

    def __init__(self, narration: Narration) -> None:
        super().__init__(narration)
        self.proportions = self.graph.grid.cols, self.graph.grid.rows
        self._has_arrows = False  # a corridor goes both ways, even if the two costs differ

    def edges(self) -> list[Edge]:
        return [(node, neighbor) for node, neighbor in self.graph.corridors if node < neighbor]

    def fits_like(self, other: Board) -> bool:
        return isinstance(other, JunctionBoard) and self.graph.grid == other.graph.grid

    def fit(self, box: Box, medium: Medium) -> None:
        grid, size = self.graph.grid, medium.small_print
        cells = grid_parts.fit_with_numbers(grid, box, size, medium.whole_pixels)
        self.frame, self._small_print = grid_parts.frame_with_numbers(grid, cells, size), size
        self.geometry = _OverTheMaze(self.graph, cells)
        self._scenery: Layers = {
            "tiles": [cells.tiles(grid.tiles)._replace(palette=_FADED)],
            "numbers": list(grid_parts.numbers(grid, cells, size)),
        }
        # Between neighbouring cells there is no room for a cost, and no need of one.
        curves = {edge: self._curve(*edge) for edge in self.edges()}
        self._spots = {edge: curve.middle for edge, curve in curves.items() if curve.points[2:]}
        self._notes = self.geometry.boxes

    def _place(self, box: Box) -> None:
        self.fit(box, Medium(9, whole_pixels=False))

    def _background(self) -> Layers:
        return dict(self._scenery)

    def _cost_of(self, node: int, neighbor: int) -> str:
        costs = super()._cost_of(node, neighbor), super()._cost_of(neighbor, node)
        return "/".join(dict.fromkeys(costs))

    def _named(self, node: int, fill: str, ring: str, thickness: float, ink: str) -> list[Shape]:
        """Its name is its row and column, which the margins show."""
        box = self.box_of(node)
        return [disc(*box.centre, box.w / 2 + thickness, ring), disc(*box.centre, box.w / 2, fill)]

    def _note(self, node: int, kind: str) -> str:
        """There is room for one number, inside the node: the label, or else its f."""
        return labels.number(self.narration, kind or "f", node, self.run.state_of(node))

    def _written(self, box: Box, words: str, ink: str) -> list[Shape]:
        size = self.geometry.size
        return (
            [Text(*box.centre, words, size, scene.INK, "centre", room=0.85 * box.w)]
            if words
            else []
        )

    def paper_notes(self) -> str:
        return f"Each node is named (row, column). {super().paper_notes()}"

    def on_paper(self, box: Box, is_key: bool) -> list[Shape]:
        self.shows_h = False  # the table has it
        shapes = super().on_paper(box, is_key)
        return [*self._scenery["tiles"], *self._scenery["numbers"], *shapes]
