"""The board of a maze: its tiles, and on them the signs of a search."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil
from typing import Any

from labyrinth.errors import InputError
from labyrinth.formats import writer
from labyrinth.problems.grid import COSTLY, DIRECTIONS, MAX_TILES, OPEN, WALL, Grid
from labyrinth.problems.maze import MazeSpace
from labyrinth.problems.problem import NOWHERE, Space
from labyrinth.runs.marks import EXIT, START, marked, with_path
from labyrinth.runs.outcome import Outcome
from labyrinth.runs.recording import NodeState
from labyrinth.runs.tile_history import TileHistory
from visual.algorithms import labels
from visual.algorithms.narration import Narration
from visual.algorithms.phrases import decimal
from visual.boards import grid_as_text, grid_on_paper, grid_parts
from visual.boards.board import Board, Layers, Medium, Moment, Turtle
from visual.boards.geometry import THIN_WALL, Geometry, fit_grid
from visual.boards.grid_tiles import UNSHADED, CellStates, SearchTiles
from visual.drawing import scene
from visual.drawing.cues import NO_LABEL, Label, cue
from visual.drawing.shapes import Box, Shape, outline

# For each kind of file, the most tiles along a side
LIMITS = {".png": MAX_TILES, ".gif": 1001, ".svg": 1001, ".pdf": 401, ".html": 201}
HUGE = 1001 * 1001  # tiles; only a PNG takes more


class GridBoard(Board):
    visible = wants_room = True
    label_layers: tuple[str, ...] = ("cues", "current")
    arrow_layers = ("path", "arrows")
    geometry: Geometry

    def __init__(self, narration: Narration, tiles: TileHistory | None = None) -> None:
        super().__init__(narration)
        self.grid = grid = _grid_of(narration.problem.space)
        self.tiles = tiles or SearchTiles(grid, self.run, narration.knows_parents)
        self._states = CellStates(self.run)
        self._labels: dict[tuple[str, int, NodeState], Label] = {}  # those worked out so far
        self.is_huge = len(grid.tiles) > HUGE
        self.proportions = grid.cols, grid.rows
        self.description = f"The maze: {grid.rows} rows, {grid.cols} columns"
        self.legend = [*narration.legend, (WALL, "wall")]
        if not grid.openings:  # arrows need no words
            self.legend += [(START, "start"), (EXIT, "exit")] if grid.exits else [(START, "start")]
        if costs := [cost for cost in COSTLY if cost in grid.tiles]:
            self.legend += [(costs[-1], "costly")]

    @classmethod
    def check_size(cls, space: Space, kind: str) -> None:
        grid = _grid_of(space)
        if max(grid.width, grid.height) > LIMITS[kind]:
            most = LIMITS[kind] // grid.stride
            raise InputError(
                f"the maze is too large for {kind}, which takes up to {most} x {most}. "
                "Save it as .png instead."
            )

    def catch_up(self) -> None:
        self.tiles.catch_up()

    def show_ending(self, outcome: Outcome) -> None:
        marks = marked(self.grid, outcome.route, outcome.visited)
        self.tiles = TileHistory(self.grid, self.run, first_marks=marks)

    # Its place

    def fits_like(self, other: Board) -> bool:
        if not isinstance(other, GridBoard):
            return False
        return (self.proportions, self.grid.thin) == (other.proportions, other.grid.thin)

    def fit(self, box: Box, medium: Medium) -> None:
        size, whole_pixels = medium.small_print, medium.whole_pixels
        self._place(grid_parts.fit_with_numbers(self.grid, box, size, whole_pixels), medium)

    def fit_picture(self, left: int, top: int, side: int) -> Box:
        """Each cell gets a whole number of pixels, so that the picture can be read as a maze."""
        grid, cells = self.grid, max(self.proportions)
        pitch = max(ceil(side / cells), grid.stride)
        wall = max(1, round(pitch * THIN_WALL)) if grid.thin else 0
        size = pitch * cells // 44
        margin = round(size * (0.7 * len(str(grid.rows)) + 1.3))
        inner = Box(
            left + margin, top + 2 * size, pitch * grid.cols + wall, pitch * grid.rows + wall
        )
        self._place(fit_grid(grid, inner), Medium(size))
        return Box(left, top, margin + inner.w + 2 * size, inner.h + 4 * size)

    def _place(self, geometry: Geometry, medium: Medium) -> None:
        grid, size = self.grid, medium.small_print
        self.geometry = geometry
        self.frame = grid_parts.frame_with_numbers(grid, geometry, size)
        few = grid.rows * grid.cols <= medium.most_nodes
        self._detailed = few and geometry.pitch >= scene.DETAILED
        self._labelled = self._detailed and geometry.pitch >= medium.smallest_label
        self._scenery: Layers = {
            "gridlines": grid_parts.gridlines(grid, geometry) if few else [],
            "numbers": list(grid_parts.numbers(grid, geometry, size)),
        }
        self._markers = grid_parts.markers(grid, geometry)
        self._rows = [grid.row_of_cells(row) for row in range(grid.rows)]
        # For each layer that is a row of cells: what it stands for, and its shapes.
        self._drawn: dict[tuple[str, str], tuple[object, list[Shape]]] = {}

    # Its picture

    def shapes(self, moment: Moment) -> Layers:
        geometry = self.geometry
        path = self.narration.path() if self._detailed else []
        colours = self.colours(path)
        layers: Layers = {"tiles": [geometry.tiles(colours)]}
        layers |= self._scenery
        if self._detailed:
            has_arrows = moment.arrows and self._labelled and self.offers_arrows()
            layers["path"] = [] if has_arrows else grid_parts.path_line(geometry, path)
            layers |= self._cues(colours.translate(UNSHADED), moment.labels)
            layers |= self._arrows(self.parents() if has_arrows else {}, set(path))
        layers["markers"] = self._markers
        # The turtle would hide a number, so a frame takes its place.
        has_frame = self._hides_turtle(moment) and self.run.cursor and not self.run.at_end
        layers["current"] = (
            [self._ring(self.narration.here(), scene.PATH_LINE)] if has_frame else []
        )
        pointed = self.run.node(moment.pointed)
        layers["pointed"] = [self._ring(pointed, scene.EXIT)] if moment.pointed else []
        return layers

    @property
    def marks(self) -> bytearray:
        """The status of each tile."""
        return self.tiles.marks.translate(UNSHADED)

    def colours(self, path: list[int]) -> bytearray:
        """Return the marks that colour the tiles: the shades, and on them the present path."""
        if path and self.narration.knows_parents:
            return with_path(self.grid, self.tiles.marks, path)
        return self.tiles.marks

    def labels(self, kind: str) -> dict[int, Label]:
        """Return what to write in cells."""
        if not kind:
            return {}
        states = self._states.at_cursor()
        labelled = {cell: self._label(kind, cell, state) for cell, state in states.items()}
        return {cell: label for cell, label in labelled.items() if label.number}

    def _label(self, kind: str, cell: int, state: NodeState) -> Label:
        narration = self.narration
        if kind in ("order", "distance"):  # these outlast a round, which the state does not
            return Label(labels.number(narration, kind, cell, state))
        if (kind, cell, state) not in self._labels:
            label = Label(labels.number(narration, kind, cell, state))
            if kind == "f" and "f" in narration.labels:
                g, h = decimal(state.g, 1), decimal(narration.problem.estimate(cell), 1)
                label = label._replace(small=narration.algorithm.sum.format(g=g, h=h))
            self._labels[kind, cell, state] = label
        return self._labels[kind, cell, state]

    def parents(self) -> dict[int, int]:
        states = self._states.at_cursor()
        return {cell: state.parent for cell, state in states.items() if state.parent != NOWHERE}

    def _cues(self, marks: bytearray, kind: str) -> Layers:
        written = self.labels(kind) if self._labelled else {}

        def draw(tile: int) -> list[Shape]:
            if marks[tile] <= OPEN and tile not in written:
                return []
            label = written.get(tile, NO_LABEL)
            return cue(self.geometry.box(tile), marks[tile], self.grid.tiles[tile], label)

        return self._by_rows("cues", kind, marks, written, draw)

    def _arrows(self, parents: dict[int, int], path: set[int]) -> Layers:
        arrows = {cell: (parent, cell in path) for cell, parent in parents.items()}

        def draw(tile: int) -> list[Shape]:
            return grid_parts.arrow(self.geometry, tile, *arrows[tile]) if tile in arrows else []

        return self._by_rows("arrows", "shown" if arrows else "", bytearray(), arrows, draw)

    def _by_rows(
        self,
        name: str,
        variant: str,
        marks: bytearray,
        facts: Mapping[int, Any],
        draw: Callable[[int], list[Shape]],
    ) -> Layers:
        """Return a layer for each row. A row is drawn again only if its marks or facts change."""
        tiles, layers = range(len(self.grid.tiles)), {}
        for number, row in enumerate(self._rows):
            layer = f"{name} {number}"
            state = marks[row], list(map(facts.get, tiles[row])) if facts else None
            state_drawn, shapes = self._drawn.get((layer, variant), (None, []))
            if state != state_drawn:
                shapes = [shape for tile in tiles[row] for shape in draw(tile)]
                self._drawn[layer, variant] = state, shapes
            layers[layer] = shapes
        return layers

    def _ring(self, tile: int, colour: str) -> Shape:
        box = self.geometry.box(tile)
        width = max(3, self.geometry.pitch / 10)
        return outline(box.inset(min(0, box.w / 2 - 8)), colour, width)

    def _hides_turtle(self, moment: Moment) -> bool:
        return bool(moment.labels and self._labelled and self.labels_offered())

    def turtle(self, moment: Moment) -> Turtle | None:
        source, tile = self.narration.last_move()
        if tile == NOWHERE or self._hides_turtle(moment):
            return None
        direction = self.narration.problem.direction or self.grid.direction
        heading = "down" if tile == source else direction(source, tile)
        return Turtle(*self.geometry.centre(tile), self.geometry.turtle_size(tile), heading)

    def maze_file(self) -> bytes:
        has_ends = self.grid.start != NOWHERE and self.grid.exits
        return writer.to_file(self.grid) if has_ends else b""

    # Its nodes

    def nodes(self) -> Sequence[int]:
        return list(self.grid.cells())

    def box_of(self, node: int) -> Box:
        return self.geometry.box(node)

    def node_at(self, x: float, y: float) -> int:
        return self.geometry.cell_at(x, y)

    def beside(self, node: int, direction: str) -> int:
        (row, col), (down, right) = self.grid.cell(node), DIRECTIONS[direction]
        if self.grid.contains(row + down, col + right):
            return self.grid.tile(row + down, col + right)
        return node

    # On paper and in a terminal

    def paper_notes(self) -> str:
        notes = "Cells are (row, column), and S is the start."
        has_costs = any(cost in self.grid.tiles for cost in COSTLY)
        if has_costs and not self.narration.algorithm.priority:  # or its method has said so
            notes += " A small number in a cell's corner is what it costs to enter."
        return notes

    def check_paper(self, box: Box) -> None:
        grid_on_paper.check_fits(self.grid, box, grid_on_paper.WRITING)

    def on_paper(self, box: Box, is_key: bool) -> list[Shape]:
        return grid_on_paper.to_trace(self.grid, box, self.run if is_key else None)

    def text_key(self) -> str:
        return grid_as_text.KEY

    def as_text(self) -> str:
        return grid_as_text.around(self.grid, self.marks, self.narration.here())


def _grid_of(space: Space | None) -> Grid:
    assert isinstance(space, MazeSpace)
    return space.grid
