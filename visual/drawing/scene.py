"""The palette and the geometry of a board, shared by the window and the exports."""

from bisect import bisect
from colorsys import hls_to_rgb
from typing import NamedTuple

from labyrinth.problems.grid import COSTLY, NOWHERE, WALL, Grid
from labyrinth.runs import marks
from visual.drawing.shapes import Box, Point

PINK = "#FFC0CB"
GREY = "#B4B4B4"
INK = "#1F2A44"  # walls and text
START = "#2F9E44"
EXIT = "#F59F00"
THREAD = "#D6336C"
PAGE = "#F6F4EF"
WHITE = "#FFFFFF"
BLUE = "#A5D8FF"
DEEP_BLUE = "#1864AB"
VIOLET = "#D0BFFF"
DEEP_VIOLET = "#5F3DC4"
RED = "#E03131"
MUD = "#7A4E1D"
SLATE = "#5C677D"  # quiet text, and rooms that are not dug yet
BORDER = "#D9D5CA"
HAIRLINE = "#E6E3DB"
LIT = "#FFF3BF"
DEEP_GREEN = "#1B5E2A"


def _mark_colour(mark: int) -> str:
    if mark in COSTLY:
        return ("#EBD5A7", "#E2C48E", "#D8B276", "#CDA061", "#C28E4D")[mark - COSTLY.start]
    if mark in marks.SETS:
        # Steps of the golden angle keep neighbouring sets far apart in hue.
        rgb = hls_to_rgb(mark * 0.381966 % 1, (0.7, 0.78, 0.86)[mark % 3], 0.75)
        return "#" + "".join(f"{round(255 * part):02X}" for part in rgb)
    return {
        WALL: INK,
        marks.PATH: PINK,
        marks.TRIED: GREY,
        marks.FRONTIER: BLUE,
        marks.BACK_FRONTIER: VIOLET,
        marks.START: START,
        marks.EXIT: EXIT,
        marks.WRONG: RED,
        marks.REPEATED: "#C5B0FD",
        marks.OVERDONE: DEEP_VIOLET,
        marks.UNCARVED: SLATE,
    }.get(mark, WHITE)


PALETTE = tuple(map(_mark_colour, range(256)))
# Where cells are too small for a thread, pale colours would not show either.
FAR_PALETTE = tuple(
    {PINK: THREAD, BLUE: DEEP_BLUE, VIOLET: DEEP_VIOLET}.get(colour, colour) for colour in PALETTE
)
DETAILED = 6  # pixels: from this cell size on, cells carry crosses and a thread
THIN_WALL = 0.16  # of the way from one room to the next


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


def fit(grid: Grid, box: Box, whole_pixels: bool = True, wall: float = THIN_WALL) -> Geometry:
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


def pixel_owners(edges: tuple[float, ...]) -> list[int]:
    """For each pixel along a board's side, the tile row or column that it shows."""
    return [bisect(edges, pixel) - 1 for pixel in range(int(edges[0]), int(edges[-1]))]


def sample(tiles: bytes | bytearray, width: int, rows: list[int], cols: list[int]) -> bytearray:
    """Scale a board: a byte for each pixel, taken from the given tile rows and columns.

    It copies whole rows and then whole columns, so Python never loops over the pixels.
    """
    tall = b"".join([tiles[row * width : (row + 1) * width] for row in rows])
    pixels = bytearray(len(rows) * len(cols))
    for x, col in enumerate(cols):
        pixels[x :: len(cols)] = tall[col::width]
    return pixels
