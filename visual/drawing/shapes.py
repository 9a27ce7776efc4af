"""The few shapes that every picture is made of.

Boards and panels are described once, as lists of these. The window, SVG, PDF, PNG and GIF each
know how to draw the shapes and nothing more, which is why they all look alike. y grows downward.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from math import atan2, cos, pi, sin
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def inset(self, margin: float) -> "Box":
        return Box(self.x + margin, self.y + margin, self.w - 2 * margin, self.h - 2 * margin)

    def overlaps(self, other: "Box") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom


class Rect(NamedTuple):
    box: Box
    fill: str


class Polygon(NamedTuple):
    points: tuple[Point, ...]
    fill: str
    outline: str = ""


class Line(NamedTuple):
    """With round ends and joins."""

    points: tuple[Point, ...]
    colour: str
    width: float


class Text(NamedTuple):
    """One line of text, centred on y. It shrinks rather than grow wider than `room`."""

    x: float
    y: float
    text: str
    size: float
    colour: str
    align: str = "left"  # or centre, or right
    style: str = "plain"  # or bold, or mono
    room: float = float("inf")


class Tiles(NamedTuple):
    """A whole board at once: the edges of its columns and rows, and a mark for each tile."""

    xs: tuple[float, ...]
    ys: tuple[float, ...]
    marks: bytes | bytearray
    palette: tuple[str, ...]  # the colour of each mark; "" leaves the paper bare

    @property
    def frame(self) -> Box:
        xs, ys = self.xs, self.ys
        return Box(xs[0], ys[0], xs[-1] - xs[0], ys[-1] - ys[0])

    def runs(self) -> Iterator[Rect]:
        """The board as rectangles, one for each stretch of a colour along a row."""
        xs, ys, width = self.xs, self.ys, len(self.xs) - 1
        for row in range(len(ys) - 1):
            col = 0
            for mark, same in groupby(self.marks[row * width : (row + 1) * width]):
                end = col + len(list(same))
                box = Box(xs[col], ys[row], xs[end] - xs[col], ys[row + 1] - ys[row])
                if self.palette[mark]:
                    yield Rect(box, self.palette[mark])
                col = end


Shape = Rect | Polygon | Line | Text | Tiles


class Picture(NamedTuple):
    width: float
    height: float
    shapes: list[Shape]
    title: str = ""


@lru_cache(maxsize=4096)  # from frame to frame, most shapes stay as they are
def oval(x: float, y: float, rx: float, ry: float, fill: str, outline: str = "") -> Polygon:
    corners = 32 if max(rx, ry) > 8 else 12
    angles = (2 * pi * corner / corners for corner in range(corners))
    return Polygon(tuple((x + rx * cos(a), y + ry * sin(a)) for a in angles), fill, outline)


def disc(x: float, y: float, radius: float, fill: str, outline: str = "") -> Polygon:
    return oval(x, y, radius, radius, fill, outline)


@lru_cache(maxsize=4096)
def rounded(box: Box, radius: float, fill: str, outline: str = "") -> Polygon:
    inner = box.inset(radius)
    centres = (
        (inner.right, inner.bottom),
        (inner.x, inner.bottom),
        inner[:2],
        (inner.right, inner.y),
    )
    parts = 4 if radius < 12 else 8  # of each corner: a large one would show its angles
    points = (
        (x + radius * cos(angle), y + radius * sin(angle))
        for quarter, (x, y) in enumerate(centres)
        for angle in ((quarter + part / parts) * pi / 2 for part in range(parts + 1))
    )
    return Polygon(tuple(points), fill, outline)


def outline(box: Box, colour: str, width: float) -> Line:
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    return Line(((x, y), (right, y), (right, bottom), (x, bottom), (x, y)), colour, width)


def arrow_down(x: float, top: float, tip: float, size: float, colour: str) -> list[Shape]:
    head = (x - 5 * size, tip - 8 * size), (x + 5 * size, tip - 8 * size), (x, tip)
    return [Line(((x, top), (x, tip - 6 * size)), colour, 2 * size), Polygon(head, colour)]


def arrowhead(tail: Point, tip: Point, length: float, colour: str) -> Polygon:
    """Return the head of an arrow that points from `tail` to `tip`."""
    angle = atan2(tip[1] - tail[1], tip[0] - tail[0])
    barbs = [
        (tip[0] - length * cos(angle + turn), tip[1] - length * sin(angle + turn))
        for turn in (-0.42, 0.42)
    ]
    return Polygon((tip, *barbs), colour)
