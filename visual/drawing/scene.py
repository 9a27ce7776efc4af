"""The palette, and the scaling of tiles to pixels, shared by the window and the exports."""

from bisect import bisect
from colorsys import hls_to_rgb

from labyrinth.problems.grid import COSTLY, WALL
from labyrinth.runs import marks

PINK = "#FFC0CB"
GREY = "#B4B4B4"
INK = "#1F2A44"  # walls and text
START = "#2F9E44"
EXIT = "#F59F00"
PATH_LINE = "#D6336C"
PAGE = "#F6F4EF"
BLACK = "#000000"  # on paper
WHITE = "#FFFFFF"
BLUE = "#A5D8FF"
DEEP_BLUE = "#1864AB"
VIOLET = "#D0BFFF"
DEEP_VIOLET = "#5F3DC4"
RED = "#E03131"
MUD = "#7A4E1D"
SLATE = "#5C677D"  # quiet text, and rooms that are not dug yet
BORDER = "#D9D5CA"
EDGE = "#C9C4B5"  # of a graph, until the search uses it
HAIRLINE = "#E6E3DB"
LIT = "#FFF3BF"
DEEP_GREEN = "#1B5E2A"


def _mark_colour(mark: int) -> str:
    if mark in COSTLY:
        return ("#EBD5A7", "#E2C48E", "#D8B276", "#CDA061", "#C28E4D")[mark - COSTLY.start]
    if mark in marks.SHADES:
        return "#" + f"{240 - 4 * marks.SHADES.index(mark):02X}" * 3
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


# Not quite the wall's and the start's, so that our pictures can be read back from their pixels
LABEL, TURTLE = "#1B2438", "#34A34A"

PALETTE = tuple(map(_mark_colour, range(256)))
# Where cells are too small for a path line, pale colours would not show either.
FAR_PALETTE = tuple(
    {PINK: PATH_LINE, BLUE: DEEP_BLUE, VIOLET: DEEP_VIOLET}.get(colour, colour)
    for colour in PALETTE
)
DETAILED = 6  # pixels: from this cell size on, cells carry crosses and a path line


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
