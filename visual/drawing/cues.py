"""What tells a node's status to someone who cannot tell its colour."""

from functools import lru_cache
from typing import NamedTuple

from labyrinth.problems.grid import COSTLY
from labyrinth.runs.marks import BACK_FRONTIER, FRONTIER, PATH, TRIED, WRONG
from visual.drawing import scene
from visual.drawing.shapes import Box, Line, Polygon, Rect, Shape, Text, disc

LABELLED = 14  # pixels: the smallest cell that a number can be read in
_TWO_LINES = 36  # pixels: the smallest cell with room for small print under its number


class Label(NamedTuple):
    number: str
    small: str = ""  # how the number comes about, such as "4+7"


NO_LABEL = Label("")


@lru_cache(maxsize=20_000)
def cue(box: Box, mark: int, cost: int, label: Label = NO_LABEL) -> list[Shape]:
    """Return a cell's cost if it is costly, and either its label or the sign of its mark."""
    (x, y), side = box.centre, min(box.w, box.h)
    shapes: list[Shape] = []
    if label.number and mark == PATH:  # so that the path line does not run through the number
        shapes.append(Rect(box.inset(side * 0.13), scene.PINK))
    if cost in COSTLY and mark == cost and side >= LABELLED and not label.number:
        shapes.append(Text(x, y, str(cost), side * 0.5, scene.MUD, "centre", "bold"))
    elif cost in COSTLY:  # a corner of mud still shows, whatever is painted over it
        leg = side * (0.42 if label.small else 0.55)
        corner = (box.right, box.bottom - leg), (box.right - leg, box.bottom)
        shapes.append(Polygon((*corner, (box.right, box.bottom)), scene.MUD))
        if side >= 2 * LABELLED:
            spot = box.right - leg * 0.24, box.bottom - leg * 0.29
            shapes.append(Text(*spot, str(cost), leg * 0.48, scene.WHITE, "centre", "bold"))

    if label.number:
        shapes += _written(label, box, "bold" if mark in (FRONTIER, BACK_FRONTIER) else "plain")
    elif mark in (TRIED, WRONG):
        arm = side * (0.14 if mark == TRIED else 0.26)
        points = (
            (x - arm, y - arm),
            (x + arm, y + arm),
            (x, y),
            (x + arm, y - arm),
            (x - arm, y + arm),
        )
        colour, width = ("#666666", side / 18) if mark == TRIED else (scene.WHITE, side / 8)
        shapes.append(Line(points, colour, max(1, width)))
    elif mark == FRONTIER:
        shapes.append(disc(x, y, side * 0.15, scene.DEEP_BLUE))
    elif mark == BACK_FRONTIER:
        arm = side * 0.22
        diamond = (x, y - arm), (x + arm, y), (x, y + arm), (x - arm, y)
        shapes.append(Polygon(diamond, scene.DEEP_VIOLET))
    return shapes


def _written(label: Label, box: Box, style: str) -> list[Shape]:
    (x, y), side = box.centre, min(box.w, box.h)
    if not label.small or side < _TWO_LINES:
        return [Text(x, y, label.number, side * 0.46, scene.LABEL, "centre", style, side * 0.76)]
    return [
        Text(
            x, y - side * 0.1, label.number, side * 0.37, scene.LABEL, "centre", style, side * 0.7
        ),
        Text(x, y + side * 0.2, label.small, side * 0.24, scene.LABEL, "centre", room=side * 0.7),
    ]
