"""A grid in black on white, for a photocopier. Sizes are in points."""

from itertools import pairwise

from labyrinth.errors import InputError
from labyrinth.problems.grid import COSTLY, WALL, Grid
from labyrinth.runs.recording import Recording
from visual.boards import grid_parts
from visual.boards.geometry import Geometry, cell_size
from visual.drawing.scene import BLACK, WHITE
from visual.drawing.shapes import Box, Line, Shape, Text, Tiles, disc, outline, oval

_INKS = tuple(BLACK if mark == WALL else "" for mark in range(256))
PENCIL = 7  # the smallest cell that a line can be drawn through by hand
WRITING = 17  # the smallest cell that a number can be written in by hand


def check_fits(grid: Grid, box: Box, least: float) -> None:
    if cell_size(grid, box) < least:
        raise InputError(
            f"too large for the page, which has room for {int(box.w / least)} "
            f"columns and {max(int(box.h / least), 0)} rows. Choose a smaller maze."
        )


def to_trace(grid: Grid, box: Box, answer: Recording | None) -> list[Shape]:
    """Return a maze in which to number the visits. With a recording, return the answer key."""
    check_fits(grid, box, WRITING - 3 if answer else WRITING)
    geometry = grid_parts.fit_with_numbers(grid, box, 9, whole_pixels=False)
    shapes = dashes(grid, geometry) + walls(grid, geometry)
    shapes += grid_parts.numbers(grid, geometry, 9, BLACK)
    shapes += dots(geometry, answer.route if answer else [])
    for tile in grid.cells():
        shapes += _writing(
            grid, tile, geometry.box(tile), answer.visit_number(tile) if answer else 0
        )
    return shapes


def _writing(grid: Grid, tile: int, box: Box, number: int) -> list[Shape]:
    """Return a cell's visit number, and in its corners any S, E or cost."""
    side = min(box.w, 50)
    shapes: list[Shape] = []
    if number:
        shapes.append(oval(*box.centre, side * 0.34, side * 0.25, WHITE))
        shapes.append(
            Text(*box.centre, str(number), side * 0.42, BLACK, "centre", room=side * 0.66)
        )
    if letters := grid_parts.end_letters(grid, tile):
        corner = box.x + side * 0.07, box.y + side * 0.19
        shapes.append(Text(*corner, letters, side * 0.32, BLACK, "left", "bold"))
    if grid.tiles[tile] in COSTLY:
        corner = box.right - side * 0.05, box.bottom - side * 0.16
        shapes.append(Text(*corner, str(grid.tiles[tile]), side * 0.32, BLACK, "right", "bold"))
    return shapes


def walls(grid: Grid, geometry: Geometry) -> list[Shape]:
    shapes = [
        Tiles(geometry.xs, geometry.ys, grid.tiles, _INKS),
        *grid_parts.gridlines(grid, geometry, BLACK),
    ]
    return shapes if grid.thin else [*shapes, outline(geometry.frame, BLACK, 1)]


def dashes(grid: Grid, geometry: Geometry) -> list[Shape]:
    """Dashes part the rooms where no thin wall does, as grey lines would not copy."""
    shapes: list[Shape] = []
    for slot in filter(grid.is_inner_wall, range(len(grid.tiles))):
        (x, y), reach = geometry.centre(slot), geometry.pitch * 0.25
        dx, dy = (0, reach) if slot // grid.width % 2 else (reach, 0)
        shapes.append(Line(((x - dx, y - dy), (x + dx, y + dy)), BLACK, 0.4))
    return shapes


def dots(geometry: Geometry, route: list[int]) -> list[Shape]:
    """A route in dots: in black, a line would look like one more wall."""
    radius, centres = min(geometry.pitch * 0.13, 4), map(geometry.centre, route)
    return [
        disc(x + (to_x - x) * share, y + (to_y - y) * share, radius, BLACK)
        for (x, y), (to_x, to_y) in pairwise(centres)
        for share in (0.5, 1)
    ]
