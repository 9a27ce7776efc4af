"""Where the tiles of a grid lie on a screen or a page."""

from bisect import bisect
from typing import NamedTuple

from labyrinth.problems.grid import Grid
from labyrinth.problems.problem import NOWHERE
from visual.drawing.scene import DETAILED, FAR_PALETTE, PALETTE
from visual.drawing.shapes import Box, Point, Tiles

THIN_WALL = 0.16  # of the distance from one room to the next


class Geometry(NamedTuple):
    """Where each tile lies: the edges of the tile columns and of the tile rows."""

    xs: tuple[float, ...]
    ys: tuple[float, ...]
    thin: bool
    pitch: float  # from one cell to the next

    @property
    def frame(self) -> Box:
        xs, ys = self.xs, self.ys
        return Box(xs[0], ys[0], xs[-1] - xs[0], ys[-1] - ys[0])

    @property
    def palette(self) -> tuple[str, ...]:
        return PALETTE if self.pitch >= DETAILED else FAR_PALETTE

    def tiles(self, marks: bytes | bytearray) -> Tiles:
        return Tiles(self.xs, self.ys, marks, self.palette)

    def box(self, tile: int) -> Box:
        xs, ys = self.xs, self.ys
        row, col = divmod(tile, len(xs) - 1)
        return Box(xs[col], ys[row], xs[col + 1] - xs[col], ys[row + 1] - ys[row])

    def centre(self, tile: int) -> Point:
        return self.box(tile).centre

    def turtle_size(self, tile: int) -> float:
        """It fills a cell, straddles a thin wall, and stays visible in a huge maze."""
        return max(min(self.box(tile)[2:]), 0.55 * self.pitch, 14)

    def cell_at(self, x: float, y: float) -> int:
        """The cell under a point, or NOWHERE."""
        if not self.frame.holds(x, y):
            return NOWHERE
        row, col = bisect(self.ys, y) - 1, bisect(self.xs, x) - 1
        if self.thin:
            row, col = min(row | 1, len(self.ys) - 3), min(col | 1, len(self.xs) - 3)
        return row * (len(self.xs) - 1) + col

    def edge_at(self, x: float, y: float) -> int:
        """The thin wall, standing or not, that a point is near; or NOWHERE.

        Near a corner it is neither of the two, so a drag along one line never catches the
        lines that cross it.
        """
        room = self.cell_at(x, y)
        if room == NOWHERE:
            return NOWHERE
        middle_x, middle_y = self.centre(room)
        across, down = (x - middle_x) / self.pitch, (y - middle_y) / self.pitch
        if abs(across) > 0.25 > abs(down):
            return room + (1 if across > 0 else -1)
        if abs(down) > 0.25 > abs(across):
            return room + (len(self.xs) - 1) * (1 if down > 0 else -1)
        return NOWHERE


def cell_size(grid: Grid, box: Box) -> float:
    """How large the cells can be in a box."""
    return min(box.w / grid.cols, box.h / grid.rows)


def fit_grid(grid: Grid, box: Box, whole_pixels: bool = True, wall: float = THIN_WALL) -> Geometry:
    """The largest board that fits in the middle of a box."""
    extra = wall if grid.thin else 0
    pitch = min(box.w / (grid.cols + extra), box.h / (grid.rows + extra))
    thickness = pitch * extra
    if grid.thin and whole_pixels:
        thickness = max(1, round(thickness))
        pitch = min((box.w - thickness) / grid.cols, (box.h - thickness) / grid.rows)
        if pitch < 2:
            pitch = 2 * min(box.w / grid.width, box.h / grid.height)
            thickness = pitch / 2

    def edges(cells: int, middle: float) -> tuple[float, ...]:
        first = middle - (cells * pitch + thickness) / 2
        lines = [first + cell * pitch for cell in range(cells + 1)]
        if grid.thin:
            lines = [edge for line in lines for edge in (line, line + thickness)]
        if not whole_pixels:
            return tuple(lines)
        snapped = [int(line + 0.501) for line in lines]
        snapped[-1] = max(snapped[-1], snapped[0] + 1)  # even a sliver of a maze gets a pixel
        return tuple(snapped)

    x, y = box.centre
    return Geometry(edges(grid.cols, x), edges(grid.rows, y), grid.thin, pitch)
