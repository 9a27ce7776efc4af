"""One board in the player. It repaints only what has changed."""

import tkinter

from labyrinth.problems.grid import Grid
from visual.algorithms.narration import Narration
from visual.drawing import board, pieces, scene
from visual.drawing.shapes import Box, Shape
from visual.window import turtles
from visual.window.bitmap import Bitmap
from visual.window.toolkit.layers import Fonts, Layers

MAX_STAMPS = 5000  # in a window; more than that become an image


class BoardView:
    def __init__(
        self,
        root: tkinter.Misc,
        fonts: Fonts,
        box: Box,
        narration: Narration,
        size: float,
        boards: int,
    ) -> None:
        self.box = box = Box(*map(round, box))
        grid = narration.run.grid
        self.canvas = canvas = turtles.TurtleCanvas(root, int(box.w), int(box.h))
        canvas.screen.bgcolor(scene.PAGE if boards == 1 else scene.WHITE)
        canvas.place(x=box.x, y=box.y)
        self.geometry = geometry = board.fit_with_numbers(grid, Box(0, 0, box.w, box.h), size)
        self._boards = boards
        self._marks = bytearray(narration.run.marks)
        self._detailed = (
            geometry.pitch >= scene.DETAILED and grid.rows * grid.cols * boards <= MAX_STAMPS
        )
        self.bitmap, self.stamps = None, []
        if self._detailed and len(grid.tiles) * boards <= MAX_STAMPS:
            self.stamps = turtles.drawMaze(canvas.turtle, geometry, self._marks)
        else:
            self.bitmap = Bitmap(canvas, geometry)
        for number in board.numbers(grid, geometry, size):
            turtles.text(canvas.turtle, number, fonts)
        self._layers = Layers(canvas, fonts)
        for name in ("gridlines", "thread", "cues", "markers", "pieces", "cursor"):
            self._layers.show(name, [])
        self._grid: Grid | None = None
        self._labels: dict[int, str] = {}
        self._cues: dict[int, list[int]] = {}
        self._turtle: tuple[int, str] | None = None

    def show(self, narration: Narration, labels: str, cursor: list[Shape]) -> bool:
        """Returns whether the board is now up to date: an image may take a few frames."""
        grid, marks, geometry = narration.run.grid, narration.run.marks, self.geometry
        changed: set[int] = set()
        if grid is not self._grid:
            self._layers.show(
                "gridlines", board.gridlines(grid, geometry) if self._detailed else []
            )
            self._layers.show("markers", board.markers(grid, geometry))
            if self._detailed:
                changed = (
                    _differences(grid.tiles, self._grid.tiles) if self._grid else set(grid.cells())
                )
            self._grid = grid
        if self._detailed:
            self._show_details(narration, labels, changed | _differences(marks, self._marks))
        self._layers.show("pieces", pieces.standing(narration.pieces(), grid, geometry))
        self._layers.show("cursor", cursor)
        if (turtle := narration.turtle()) and turtle != self._turtle:
            self._turtle = turtle
            turtles.stand(self.canvas.turtle, geometry, *turtle)
            self.canvas.screen.update()
        return self.bitmap.show(marks, 0.0035 / self._boards) if self.bitmap else True

    def _show_details(self, narration: Narration, kind: str, changed: set[int]) -> None:
        grid, marks, geometry = narration.run.grid, narration.run.marks, self.geometry
        labels = narration.labels(kind) if geometry.pitch >= board.LABELLED else {}
        for tile in changed | {tile for tile, _ in labels.items() ^ self._labels.items()}:
            if self.stamps:
                self.canvas.itemconfigure(self.stamps[tile], fill=geometry.palette[marks[tile]])
            if items := self._cues.pop(tile, None):
                self.canvas.delete(*items)
            if grid.is_cell(tile):
                cue = board.cue(
                    geometry.box(tile), marks[tile], grid.tiles[tile], labels.get(tile, "")
                )
                self._cues[tile] = self._layers.add("cues", cue)
        self._marks[:], self._labels = marks, labels
        self._layers.show("thread", board.thread(geometry, narration.thread()))


def _differences(one: bytes | bytearray, other: bytes | bytearray) -> set[int]:
    if one == other:
        return set()
    return {tile for tile, (a, b) in enumerate(zip(one, other, strict=True)) if a != b}
