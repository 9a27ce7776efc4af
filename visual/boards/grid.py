"""The board of a maze: its tiles, and on them the signs of a search."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from labyrinth.errors import InputError
from labyrinth.formats import writer
from labyrinth.problems.grid import COSTLY, DIRECTIONS, MAX_TILES, OPEN, WALL, Grid
from labyrinth.problems.maze import MazeSpace
from labyrinth.problems.problem import NOWHERE, Space
from labyrinth.runs import steps
from labyrinth.runs.marks import (
    BACK_FRONTIER,
    EXIT,
    FRONTIER,
    PATH,
    START,
    TRIED,
    WRONG,
    tiles_with,
)
from labyrinth.runs.tile_history import TileHistory
from visual.algorithms.narration import Narration
from visual.algorithms.phrases import decimal
from visual.boards import grid_as_text, grid_on_paper, grid_parts
from visual.boards.board import Board, Layers, Medium, Moment, Turtle
from visual.boards.geometry import THIN_WALL, Geometry, fit_grid
from visual.drawing import scene
from visual.drawing.cues import cue
from visual.drawing.shapes import Box, Shape, outline

# For each kind of file, the most tiles along a side
LIMITS = {".png": MAX_TILES, ".gif": 1001, ".svg": 1001, ".pdf": 401, ".html": 201}
_CELL_MARKS = {steps.ADD: FRONTIER, steps.ADD_BACK: BACK_FRONTIER, steps.BREAK: WRONG}
_MOVE_MARKS = {steps.PUSH: PATH, steps.TRACE: PATH, steps.VISIT: TRIED}
_MOVE_MARKS |= dict.fromkeys(steps.BACKWARD, TRIED)


class SearchTiles(TileHistory):
    """What each step of a search does to the tiles."""

    def _follow(self, step: int, action: int, node: int, other: int) -> None:
        if action in _MOVE_MARKS:
            if action in steps.BACKWARD:  # the passage is the one by which it came
                other = self.run.source(self.run.contents.taken_by(step))
            self._mark_move(node, other, _MOVE_MARKS[action])
        elif action in _CELL_MARKS:
            self._mark(node, _CELL_MARKS[action])
        elif action == steps.ROUND:
            for mark in (PATH, TRIED, FRONTIER):
                for tile in tiles_with(mark, self._latest):
                    self._mark(tile, self.grid.tiles[tile])
        elif action == steps.FOUND:
            route = self.run.route
            for source, tile in pairwise(route[:1] + route):
                self._mark_move(tile, source, PATH)


class GridBoard(Board):
    visible = True
    geometry: Geometry

    def __init__(self, narration: Narration, tiles: TileHistory | None = None) -> None:
        super().__init__(narration)
        self.grid = grid = _grid_of(narration.problem.space)
        self.tiles = tiles or SearchTiles(grid, self.run, grid.tiles)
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
        self._rows = {f"cues {row}": grid.row_of_cells(row) for row in range(grid.rows)}
        # For each kind of label and each row: its marks and labels, and the cues drawn for them.
        self._drawn: dict[tuple[str, str], tuple[object, list[Shape]]] = {}

    # Its picture

    def shapes(self, moment: Moment) -> Layers:
        geometry = self.geometry
        layers: Layers = {"tiles": [geometry.tiles(self.marks)]}
        layers |= self._scenery
        if self._detailed:
            layers["path"] = grid_parts.path_line(geometry, self.narration.path())
            layers |= self._cues(moment.labels)
        layers["markers"] = self._markers
        layers["pointed"] = [self._ring(self.run.node(moment.pointed))] if moment.pointed else []
        return layers

    @property
    def marks(self) -> bytearray:
        return self.tiles.marks

    def labels(self, kind: str) -> dict[int, str]:
        """Return the numbers to write in cells."""
        run = self.run
        number = run.visit_number if kind == "order" else run.distance
        cells = self.grid.cells() if kind else ()
        return {tile: decimal(number(tile)) for tile in cells if run.visit_number(tile)}

    def _cues(self, kind: str) -> Layers:
        """Return a layer for each row. From one step to the next, most stay as they are."""
        marks, tiles, layers = self.marks, range(len(self.grid.tiles)), {}
        labels = self.labels(kind) if self._labelled else {}
        for name, row in self._rows.items():
            state = marks[row], [labels.get(tile) for tile in tiles[row]] if labels else None
            state_drawn, shapes = self._drawn.get((kind, name), (None, []))
            if state != state_drawn:
                shapes = []
                for tile in tiles[row]:
                    if marks[tile] > OPEN or tile in labels:
                        box, cost = self.geometry.box(tile), self.grid.tiles[tile]
                        shapes += cue(box, marks[tile], cost, labels.get(tile, ""))
                self._drawn[kind, name] = state, shapes
            layers[name] = shapes
        return layers

    def _ring(self, tile: int) -> Shape:
        box = self.geometry.box(tile)
        width = max(3, self.geometry.pitch / 6)
        return outline(box.inset(min(0, box.w / 2 - 8)), scene.EXIT, width)

    def turtle(self) -> Turtle | None:
        source, tile = self.narration.last_move()
        if tile == NOWHERE:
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
