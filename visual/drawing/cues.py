"""What tells a node's status to someone who cannot tell its colour."""

from functools import lru_cache

from labyrinth.problems.grid import COSTLY
from labyrinth.runs.marks import BACK_FRONTIER, FRONTIER, PATH, TRIED, WRONG
from visual.drawing import scene
from visual.drawing.shapes import Box, Line, Polygon, Shape, Text, disc, oval

LABELLED = 14  # pixels: the smallest cell that a number can be read in


@lru_cache(maxsize=20_000)
def cue(box: Box, mark: int, cost: int, label: str = "") -> list[Shape]:
    """Return a cell's cost if it is costly, and either its label or the sign of its mark."""
    (x, y), side = box.centre, min(box.w, box.h)
    shapes: list[Shape] = []
    if cost in COSTLY and mark == cost and side >= LABELLED:
        shapes.append(Text(x, y, str(cost), side * 0.5, scene.MUD, "centre", "bold"))
    elif cost in COSTLY:  # a corner of mud still shows, whatever is painted over it
        corner = (box.right, box.bottom - side * 0.55), (box.right - side * 0.55, box.bottom)
        shapes.append(Polygon((*corner, (box.right, box.bottom)), scene.MUD))
        if side >= 2 * LABELLED:
            spot = box.right - side * 0.13, box.bottom - side * 0.16
            shapes.append(Text(*spot, str(cost), side * 0.26, scene.WHITE, "centre", "bold"))

    if label:
        if mark == PATH:  # so that the path line does not run through it
            shapes.append(oval(x, y, side * 0.36, side * 0.28, scene.PINK))
        shapes.append(Text(x, y, label, side * 0.46, scene.INK, "centre", room=side * 0.86))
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
