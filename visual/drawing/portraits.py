"""The pieces of Theseus as shapes: a boy with a helmet, a bull, and a door with a star."""

from math import cos, pi, sin

from visual.drawing import scene
from visual.drawing.shapes import Line, Point, Polygon, Shape, disc, oval

_SKIN, _HIDE, _MUZZLE, _HORN = "#FFD8B1", "#6B3E26", "#D9A783", "#C9B27C"


def _placed(shapes: list[Polygon | Line], centre: Point, size: float) -> list[Shape]:
    """Move shapes from a 100 x 100 square around the origin to their place on the board."""
    scale = size / 100
    placed: list[Shape] = []
    for shape in shapes:
        points = tuple((centre[0] + x * scale, centre[1] + y * scale) for x, y in shape.points)
        if isinstance(shape, Line):
            placed.append(Line(points, shape.colour, max(1, shape.width * scale)))
        else:
            placed.append(shape._replace(points=points))
    return placed


def theseus(centre: Point, size: float) -> list[Shape]:
    helmet = tuple((25 * cos(pi * k / 10), -12 - 24 * sin(pi * k / 10)) for k in range(11))
    parts: list[Polygon | Line] = [
        Polygon(((-15, 14), (15, 14), (27, 45), (-27, 45)), scene.DEEP_BLUE),
        oval(0, -38, 9, 10, scene.RED),
        disc(0, -5, 23, _SKIN),
        Polygon(helmet, scene.DEEP_BLUE),
        disc(-9, -4, 3, scene.INK),
        disc(9, -4, 3, scene.INK),
        Line(((-8, 6), (-3, 9), (3, 9), (8, 6)), scene.INK, 2.5),
        Line(((36, 32), (36, -8)), scene.SLATE, 5),
        Line(((29, 22), (43, 22)), scene.SLATE, 4),
        disc(-27, 29, 15, scene.BLUE),
        disc(-27, 29, 5, scene.DEEP_BLUE),
    ]
    return _placed(parts, centre, size)


def minotaur(centre: Point, size: float) -> list[Shape]:
    parts: list[Polygon | Line] = []
    for side in (-1, 1):
        horn = ((14, -26), (32, -31), (38, -48), (46, -30), (39, -17), (22, -11))
        parts.append(Polygon(tuple((side * x, y) for x, y in horn), _HORN))
        parts.append(oval(side * 33, -5, 12, 7, _HIDE))
    parts += [oval(0, 0, 28, 32, _HIDE), disc(0, 38, 9, scene.EXIT), disc(0, 38, 5, scene.WHITE)]
    parts.append(oval(0, 21, 22, 15, _MUZZLE))
    for side in (-1, 1):
        parts += [disc(side * 12, -6, 6, scene.WHITE), disc(side * 11, -5, 3.5, scene.RED)]
        parts.append(Line(((side * 20, -17), (side * 5, -10)), scene.INK, 4))
        parts.append(disc(side * 8, 20, 3.5, _HIDE))
    return _placed(parts, centre, size)


def goal(centre: Point, size: float) -> list[Shape]:
    arch = tuple((36 * cos(pi * k / 12), -10 - 34 * sin(pi * k / 12)) for k in range(13))
    star = tuple(
        (radius * sin(pi * k / 5), 2 - radius * cos(pi * k / 5))
        for k, radius in enumerate([26, 11] * 5)
    )
    parts: list[Polygon | Line] = [
        Polygon((*arch, (-36, 44), (36, 44)), scene.EXIT),
        Polygon(star, scene.WHITE),
    ]
    return _placed(parts, centre, size)


DRAWINGS = {"goal": goal, "theseus": theseus, "minotaur": minotaur}  # from the bottom up
