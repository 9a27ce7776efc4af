"""Cells that are pointed out, on top of everything else on a board."""

from collections.abc import Mapping

from visual.drawing import scene
from visual.drawing.scene import Geometry
from visual.drawing.shapes import Box, Shape, Text, outline, rounded

Highlights = Mapping[int, tuple[str, str]]  # for each tile a colour, and perhaps a letter


def of_cells(geometry: Geometry, cells: Highlights) -> list[Shape]:
    """A frame around each, or a letter on it. In a huge maze they outgrow their cells."""
    shapes: list[Shape] = []
    for tile, (colour, letter) in cells.items():
        side = geometry.turtle_size(tile)
        box = Box(*geometry.centre(tile), 0, 0).inset(-side / 2)
        if letter:
            shapes.append(rounded(box.inset(side * 0.04), side * 0.2, colour))
            shapes.append(Text(*box.centre, letter, side * 0.72, scene.WHITE, "centre", "bold"))
        else:
            shapes.append(outline(box, colour, max(3, side / 10)))
    return shapes


def ring(geometry: Geometry, tile: int) -> Shape:
    """Lights the cell of the tree's node that is pointed at."""
    box = geometry.box(tile)
    return outline(box.inset(min(0, box.w / 2 - 8)), scene.EXIT, max(3, geometry.pitch / 6))
