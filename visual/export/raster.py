"""Shapes to pixels, a palette index to a byte, for PNG and GIF."""

import struct
import zlib
from functools import lru_cache
from itertools import pairwise
from math import ceil, hypot

from labyrinth.system.files import CHUNK_VERSION, OUR_CHUNK
from visual.drawing import scene
from visual.drawing.shapes import Line, Picture, Point, Polygon, Rect, Shape, Text, Tiles, disc
from visual.export.lettering import strokes

Span = tuple[int, int, int]  # a row, and where in it the paint begins and ends


class Palette:
    """Gives each colour a number when it is first used. 0 is kept for a GIF's "unchanged"."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}

    def number(self, colour: str) -> int:
        return self._numbers.setdefault(colour, len(self._numbers) + 1)

    def to_bytes(self) -> bytes:
        return bytes.fromhex("".join(c[1:] for c in (scene.PAGE, *self._numbers))).ljust(768, b"\0")


def render(picture: Picture, palette: Palette) -> bytearray:
    width, height = int(picture.width), int(picture.height)
    pixels = bytearray([palette.number(scene.PAGE)]) * (width * height)
    for shape in picture.shapes:
        if isinstance(shape, Tiles):
            _paint_tiles(pixels, width, shape, palette)
            continue
        colour = shape.fill if isinstance(shape, (Rect, Polygon)) else shape.colour
        paint = bytes([palette.number(colour)])
        for stretch, length in _stretches(shape, width, height):
            pixels[stretch] = paint * length
    return pixels


def _paint_tiles(pixels: bytearray, width: int, tiles: Tiles, palette: Palette) -> None:
    table = bytes(
        palette.number(c) if mark in tiles.marks else 0 for mark, c in enumerate(tiles.palette)
    )
    rows, cols = scene.pixel_owners(tiles.ys), scene.pixel_owners(tiles.xs)
    board = scene.sample(tiles.marks, len(tiles.xs) - 1, rows, cols).translate(table)
    for row in range(len(rows)):
        at = (int(tiles.ys[0]) + row) * width + int(tiles.xs[0])
        pixels[at : at + len(cols)] = board[row * len(cols) : (row + 1) * len(cols)]


@lru_cache(maxsize=20_000)  # from frame to frame of a GIF, most shapes stay as they are
def _stretches(shape: Shape, width: int, height: int) -> list[tuple[slice, int]]:
    """The runs of the pixel buffer that a shape covers, each with its length."""
    spans: list[Span] = []
    if isinstance(shape, Rect):
        x, y, w, h = shape.box
        if w == 1:  # an upright hairline is one run, down the rows
            top = int(y) * width + int(x)
            return [(slice(top, top + int(h) * width, width), int(h))]
        return _stretches(
            Polygon(((x, y), (x + w, y), (x + w, y + h), (x, y + h)), ""), width, height
        )
    if isinstance(shape, Text):
        return [run for line in strokes(shape) for run in _stretches(line, width, height)]
    if isinstance(shape, Line):
        pieces = (Line(pair, "", shape.width) for pair in pairwise(shape.points))
        if len(shape.points) > 2:
            return [run for piece in pieces for run in _stretches(piece, width, height)]
        spans = _stroke(shape.points[0], shape.points[-1], shape.width / 2)
    elif isinstance(shape, Polygon):
        spans = _fill(shape.points)
    inside = [(row, max(a, 0), min(b, width)) for row, a, b in spans if 0 <= row < height]
    return [(slice(row * width + a, row * width + b), b - a) for row, a, b in inside if a < b]


def _stroke(start: Point, end: Point, radius: float) -> list[Span]:
    (x0, y0), (x1, y1) = start, end
    spans = _fill(disc(x0, y0, radius, "").points) + _fill(disc(x1, y1, radius, "").points)
    if length := hypot(x1 - x0, y1 - y0):
        dx, dy = (y1 - y0) * radius / length, (x0 - x1) * radius / length
        spans += _fill(
            ((x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy))
        )
    return spans


def _fill(points: tuple[Point, ...]) -> list[Span]:
    """Scan lines: along the middle of a pixel row, the inside lies between pairs of crossings."""
    crossings: dict[int, list[int]] = {}
    for (x0, y0), (x1, y1) in pairwise((*points, points[0])):
        for row in range(ceil(min(y0, y1) - 0.5), ceil(max(y0, y1) - 0.5)):
            x = x0 + (row + 0.5 - y0) * (x1 - x0) / (y1 - y0)
            crossings.setdefault(row, []).append(ceil(x - 0.5))
    spans = []
    for row, xs in crossings.items():
        xs.sort()
        spans += [(row, left, right) for left, right in zip(xs[::2], xs[1::2], strict=True)]
    return spans


def to_png(picture: Picture, maze: bytes = b"") -> bytes:
    """`maze` is the text of a maze file. The PNG carries it, and so opens as exactly that maze."""
    palette = Palette()
    pixels, width, height = render(picture, palette), int(picture.width), int(picture.height)
    rows = b"".join(b"\0" + pixels[at : at + width] for at in range(0, len(pixels), width))
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0),  # 8 bits, with a palette
        b"PLTE" + palette.to_bytes(),
        b"IDAT" + zlib.compress(rows),
        *([OUR_CHUNK + zlib.compress(CHUNK_VERSION + maze)] if maze else []),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
