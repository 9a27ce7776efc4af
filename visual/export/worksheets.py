"""Worksheets and their answer keys: black on white, for a photocopier. Sizes are in points."""

import os
from collections.abc import Callable, Sequence
from itertools import pairwise

from labyrinth.errors import InputError, counted
from labyrinth.problems.grid import WALL, Grid
from labyrinth.system.files import check_writable, extension, write_files
from visual.drawing import board
from visual.drawing.scene import Geometry
from visual.drawing.shapes import Line, Picture, Shape, Tiles, disc, outline
from visual.export.paper import BLACK, Page, headed
from visual.export.vector import to_pdf, to_printable_html

_INKS = tuple(BLACK if mark == WALL else "" for mark in range(256))
_WRITERS: dict[str, Callable[[list[Picture]], bytes]] = {".pdf": to_pdf, ".html": to_printable_html}
PENCIL = 7  # the smallest cell that a line can be drawn through by hand

Pages = tuple[Picture, Picture]  # a sheet and its key


def key_path(path: str) -> str:
    """Where the answers go. This also checks, before any work, that both can be written."""
    stem, kind = os.path.splitext(path)
    if kind.lower() not in _WRITERS:
        raise InputError(f"{path}: a worksheet is a PDF or a web page. End it with .pdf or .html.")
    key = f"{stem}_key{kind}"
    check_writable(path)
    check_writable(key)
    return key


def save(path: str, pages: Sequence[Pages], title: str | None = None) -> str:
    """Write the sheets and their key, under the teacher's title if there is one, and say so."""
    sheets, keys = ([headed(page, title) for page in side] for side in zip(*pages, strict=True))
    key, write = key_path(path), _WRITERS[extension(path)]
    write_files({path: write(sheets), key: write(keys)})
    return f"Saved {path} ({counted(len(pages), 'page')}) and the answers in {key}"


def walls(grid: Grid, geometry: Geometry) -> list[Shape]:
    shapes = [
        Tiles(geometry.xs, geometry.ys, grid.tiles, _INKS),
        *board.gridlines(grid, geometry, BLACK),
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


def check_fits(grid: Grid, name: str, paper: str, least: float = PENCIL + 0.5) -> None:
    """Refuse a maze that is too large for the page, before it is made or searched."""
    Page(name, paper, False).space(grid, least)
