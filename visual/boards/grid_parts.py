"""What is drawn on a maze besides its tiles: numbers, lines and the markers."""

from itertools import groupby

from labyrinth.problems.grid import Grid
from labyrinth.problems.problem import NOWHERE
from visual.boards.geometry import Geometry, fit_grid
from visual.drawing import scene
from visual.drawing.shapes import Box, Line, Point, Rect, Shape, Text, arrow_down, arrowhead, disc


def fit_with_numbers(grid: Grid, box: Box, size: float, whole_pixels: bool = True) -> Geometry:
    """Fit a board, leaving room above and to the left for numbers of the given size."""
    left, top = size * (0.7 * len(str(grid.rows - 1)) + 0.7), size * 1.6
    overhang = size * 0.35 * len(str(grid.cols - 1))  # of the last column's number, at worst
    right = overhang if grid.cols > 30 or box.w / grid.cols < 2.5 * overhang else 0
    inner = Box(box.x + left, box.y + top, max(box.w - left - right, 4), max(box.h - top, 4))
    return fit_grid(grid, inner, whole_pixels)


def frame_with_numbers(grid: Grid, geometry: Geometry, size: float) -> Box:
    """Return the box around a board and its numbers."""
    x, y, width, height = geometry.frame.inset(-size)
    left, top = size * 0.6 * len(str(grid.rows - 1)), size * 0.6
    return Box(x - left, y - top, width + left, height + top)


def numbers(grid: Grid, geometry: Geometry, size: float, colour: str = scene.SLATE) -> list[Text]:
    """Row and column numbers; every 2nd, 5th, 10th... if they would touch."""

    def spaced(cells: int, needed: float) -> range:
        steps = (step * 10**power for power in range(5) for step in (1, 2, 5))
        return range(0, cells, next((s for s in steps if s * geometry.pitch >= needed), cells))

    frame, texts = geometry.frame, []
    for col in spaced(grid.cols, size * (0.66 * len(str(grid.cols - 1)) + 0.3)):
        x, _ = geometry.centre(grid.tile(0, col))
        texts.append(Text(x, frame.y - size * 0.85, str(col), size, colour, "centre"))
    for row in spaced(grid.rows, size * 1.2):
        _, y = geometry.centre(grid.tile(row, 0))
        texts.append(Text(frame.x - size * 0.55, y, str(row), size, colour, "right"))
    return texts


def gridlines(grid: Grid, geometry: Geometry, colour: str = scene.HAIRLINE) -> list[Shape]:
    """Hairlines between open cells, so that they can be counted."""
    if grid.thin or geometry.pitch < 12:
        return []
    xs, ys, tiles, width = geometry.xs, geometry.ys, grid.tiles, grid.width
    lines: list[Shape] = []
    for row in range(1, grid.height):
        pairs = zip(tiles[(row - 1) * width : row * width], tiles[row * width :], strict=False)
        for a, b in _stretches([all(pair) for pair in pairs]):
            lines.append(Rect(Box(xs[a], ys[row], xs[b] - xs[a], 1), colour))
    for col in range(1, width):
        pairs = zip(tiles[col - 1 :: width], tiles[col::width], strict=True)
        for a, b in _stretches([all(pair) for pair in pairs]):
            lines.append(Rect(Box(xs[col], ys[a], 1, ys[b] - ys[a]), colour))
    return lines


def _stretches(flags: list[bool]) -> list[tuple[int, int]]:
    """Where each unbroken run of True begins and ends."""
    runs = [list(run) for flag, run in groupby(range(len(flags)), flags.__getitem__) if flag]
    return [(run[0], run[-1] + 1) for run in runs]


def path_line(geometry: Geometry, tiles: list[int]) -> list[Shape]:
    if len(tiles) < 2:
        return []
    bends = [
        tile
        for before, tile, after in zip(tiles, tiles[1:], tiles[2:], strict=False)
        if tile - before != after - tile
    ]
    points = tuple(map(geometry.centre, [tiles[0], *bends, tiles[-1]]))
    # In short pieces, so that a window repaints only the part that a step changes.
    pieces = (points[first : first + 4] for first in range(0, len(points) - 1, 3))
    return [Line(piece, scene.PATH_LINE, max(2, geometry.pitch * 0.11)) for piece in pieces]


def arrow(geometry: Geometry, tile: int, parent: int, is_on_path: bool) -> list[Shape]:
    """Return a short arrow that points from a cell to its parent, across their border."""
    (x, y), (to_x, to_y), pitch = geometry.centre(tile), geometry.centre(parent), geometry.pitch

    def along(share: float) -> Point:
        return x + share * (to_x - x), y + share * (to_y - y)

    colour, width = (scene.PATH_LINE, pitch / 13) if is_on_path else (scene.SLATE, pitch / 24)
    return [
        Line((along(0.38), along(0.54)), colour, max(width, 1)),
        arrowhead((x, y), along(0.66), pitch * (0.22 if is_on_path else 0.18), colour),
    ]


def end_letters(grid: Grid, tile: int) -> str:
    """Return S for the start, E for an exit, both, or nothing."""
    start = "S" if tile == grid.start else ""
    return start + "E" if tile in grid.exits else start


def markers(grid: Grid, geometry: Geometry) -> list[Shape]:
    """S in a green disc, and E in an orange square. On a huge maze they outgrow their cells."""
    if grid.start == NOWHERE:
        return []
    if grid.openings:
        return _arrows(grid, geometry)
    least = 14 if len(grid.exits) < 50 else 2
    side = max(min(geometry.box(grid.start)[2:]), least)
    shapes: list[Shape] = []
    for tile in sorted(grid.exits)[:: len(grid.exits) // 1000 + 1]:
        x, y = geometry.centre(tile)
        shapes.append(
            Rect(Box(x - side / 2, y - side / 2, side, side).inset(side / 16), scene.EXIT)
        )
        if side >= 10:
            shapes.append(Text(x, y, "E", side * 0.58, scene.INK, "centre", "bold"))
    x, y = geometry.centre(grid.start)
    shapes.append(disc(x, y, max(side * 0.4, 7), scene.START))
    shapes.append(Text(x, y, "S", max(side * 0.54, 10), scene.WHITE, "centre", "bold"))
    return shapes


def _arrows(grid: Grid, geometry: Geometry) -> list[Shape]:
    """In through the gap at the top and out through the one at the bottom, in the ends' colours."""
    length, frame = max(geometry.pitch * 0.8, 14), geometry.frame
    (way_in, _), (way_out, _) = geometry.centre(grid.start), geometry.centre(max(grid.exits))
    size = length / 15
    return [
        *arrow_down(way_in, frame.y + size, frame.y + length, size, scene.START),
        *arrow_down(way_out, frame.bottom - length + size, frame.bottom, size, scene.EXIT),
    ]
