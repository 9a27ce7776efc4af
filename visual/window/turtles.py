"""The turtle's part: `text`, `box` and `drawMaze`, under the names they have in the original.

Places are in pixels from the canvas's top left. A turtle's y grows upward, hence each minus.
"""

import tkinter
from itertools import pairwise
from math import atan2, degrees
from turtle import RawTurtle, TurtleScreen

from visual.boards.board import Turtle
from visual.drawing import scene
from visual.drawing.shapes import Box, Text, Tiles
from visual.window.toolkit.layers import Fonts

_SHAPE = 20  # the side of turtle's built-in shapes


class TurtleCanvas(tkinter.Canvas):
    """A canvas with a turtle on it, and its origin in the top left corner."""

    def __init__(self, root: tkinter.Misc, width: int, height: int) -> None:
        super().__init__(root, width=width, height=height, highlightthickness=0)
        self.screen = TurtleScreen(self)
        self.screen.tracer(0)
        self.screen.bgcolor(scene.PAGE)
        self.configure(scrollregion=(0, 0, width, height))
        self.turtle = RawTurtle(self.screen, undobuffersize=1)
        self.turtle.penup()
        self.turtle.hideturtle()

    def update(self) -> None:
        """Turtle calls this at every turn. It would run key handlers in the middle of a frame."""

    def destroy(self) -> None:
        if self.screen in RawTurtle.screens:
            RawTurtle.screens.remove(self.screen)
        super().destroy()


def text(turtle: RawTurtle, words: Text, fonts: Fonts) -> None:
    font = fonts.fitted(words)
    turtle.pencolor(words.colour)
    turtle.goto(words.x + 1, -words.y - font.metrics("linespace") / 2)
    align = "center" if words.align == "centre" else words.align
    turtle.write(words.text, align=align, font=font.name)  # type: ignore[arg-type]


def box(turtle: RawTurtle, place: Box, colour: str) -> int:
    """Stamp a rectangle. Returns the stamp, which can be recoloured later."""
    size = place.h / _SHAPE, place.w / _SHAPE
    if turtle.shapesize()[:2] != size:
        turtle.shapesize(*size)
    if turtle.color() != ("", colour):
        turtle.color("", colour)
    x, y = place.centre
    turtle.goto(x, -y)
    return int(turtle.stamp())


def drawMaze(turtle: RawTurtle, tiles: Tiles) -> list[int]:
    """Stamp every tile in the colour of its mark, and return the stamps."""
    turtle.shape("square")
    turtle.setheading(0)
    stamps: list[int] = []
    for top, bottom in pairwise(tiles.ys):
        for left, right in pairwise(tiles.xs):
            colour = tiles.palette[tiles.marks[len(stamps)]]
            stamps.append(box(turtle, Box(left, top, right - left, bottom - top), colour))
    return stamps


def stand(turtle: RawTurtle, place: Turtle | None) -> None:
    """Put the turtle, as a turtle, where its board wants it, if anywhere."""
    if not place:
        turtle.hideturtle()
        return
    turtle.showturtle()
    x, y, width, _ = place
    size = width * 0.85 / _SHAPE
    down, right = place.facing
    turtle.shape("turtle")
    turtle.shapesize(size, size, max(1, size))
    turtle.color(scene.DEEP_GREEN, scene.START)
    turtle.goto(x - 4 * size * right, -y + 4 * size * down)  # its shape is not centred on it
    turtle.setheading(degrees(atan2(-down, right)))
