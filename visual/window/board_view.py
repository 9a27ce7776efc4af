"""One board in the player, on a canvas of its own. It repaints only what has changed."""

import tkinter

from visual.boards.board import Board, Medium, Moment, Turtle
from visual.drawing import scene
from visual.drawing.shapes import Box, Point, Shape, Text, Tiles
from visual.window import turtles
from visual.window.bitmap import Bitmap
from visual.window.toolkit.layers import Fonts, Layers

MAX_STAMPS = 5000  # in a window; more than that become an image
# These layers are drawn with the turtle module, as in the course's own solver. The numbers are
# those of the rows and columns, which never change.
_BY_THE_TURTLE = ("tiles", "numbers")
# Seconds of each frame for repainting an image: while playing, and while not.
_PAINTING = {True: 0.0035, False: 0.03}


class BoardView:
    def __init__(
        self, root: tkinter.Misc, fonts: Fonts, box: Box, board: Board, size: float, boards: int
    ) -> None:
        """`size` is that of the small print, and `boards` is how many share the window."""
        self.box = box = Box(*map(round, box))
        self.canvas = canvas = turtles.TurtleCanvas(root, int(box.w), int(box.h))
        canvas.screen.bgcolor(scene.PAGE if boards == 1 else scene.WHITE)
        canvas.place(x=box.x, y=box.y)
        self._boards, self._medium = boards, Medium(size, most_nodes=MAX_STAMPS / boards)
        self.take(board)

        self.bitmap: Bitmap | None = None
        self.stamps: list[int] = []
        self._stamped = b""  # the marks that the stamps show
        layers = board.shapes(Moment())
        for name in _BY_THE_TURTLE:
            for shape in layers.get(name, []):
                if isinstance(shape, Tiles):
                    self._lay(shape)
                elif isinstance(shape, Text):
                    turtles.text(canvas.turtle, shape, fonts)
        self.layers = Layers(canvas, fonts)
        self._turtle: Turtle | None = None  # where the turtle stands now

    def take(self, board: Board) -> None:
        """Show this board from now on. It must fit like the one before."""
        self.board = board
        board.fit(self.box._replace(x=0, y=0), self._medium)

    def inside(self, x: float, y: float) -> Point:
        """Turn a point of the window into one of the board."""
        return x - self.box.x, y - self.box.y

    def _lay(self, tiles: Tiles) -> None:
        each_has_a_pixel = len(tiles.xs) <= tiles.frame.w and len(tiles.ys) <= tiles.frame.h
        if each_has_a_pixel and len(tiles.marks) * self._boards <= MAX_STAMPS:
            self.stamps = turtles.drawMaze(self.canvas.turtle, tiles)
            self._stamped = bytes(tiles.marks)
        else:
            self.bitmap = Bitmap(self.canvas, tiles)

    def show(self, moment: Moment, overlay: list[Shape], is_playing: bool = False) -> bool:
        """Return whether the board is now up to date: an image may take a few frames."""
        is_done = True
        for name, shapes in self.board.shapes(moment).items():
            if name not in _BY_THE_TURTLE:
                self.layers.show(name, shapes)
            elif shapes and isinstance(shapes[0], Tiles):
                is_done = self._recolour(shapes[0], _PAINTING[is_playing])
        self.layers.show("overlay", overlay)
        turtle = self.board.turtle(moment)
        if turtle != self._turtle:
            self._turtle = turtle
            turtles.stand(self.canvas.turtle, turtle)
            self.canvas.screen.update()
        return is_done

    def _recolour(self, tiles: Tiles, seconds: float) -> bool:
        if self.bitmap:
            return self.bitmap.show(tiles.marks, seconds / self._boards)
        if tiles.marks != self._stamped:
            for stamp, old, new in zip(self.stamps, self._stamped, tiles.marks, strict=True):
                if new != old:
                    self.canvas.itemconfigure(stamp, fill=tiles.palette[new])
            self._stamped = bytes(tiles.marks)
        return True
