"""A big maze as one image. Thousands of stamps are slow to repaint, but an image is not."""

import time
import tkinter
from functools import reduce
from math import ceil
from operator import or_

from labyrinth.formats.writer import Marks
from labyrinth.runs.marks import PATH
from visual.drawing import scene
from visual.drawing.shapes import Tiles

_BAND = 16_000  # pixels that are repainted together
_BAND_TILES = 300_000  # and the most tiles that they may cover
_ON_PATH = bytes(255 if mark == PATH else 0 for mark in range(256))


class Bitmap:
    def __init__(self, canvas: tkinter.Canvas, tiles: Tiles) -> None:
        frame = tiles.frame
        self.image = tkinter.PhotoImage(master=canvas, width=int(frame.w), height=int(frame.h))
        self.image.put(scene.PAGE, to=(0, 0, int(frame.w), int(frame.h)))  # see-through is slow
        canvas.create_image(frame.x, frame.y, image=self.image, anchor="nw")
        self._width = len(tiles.xs) - 1
        # Where a pixel covers several tiles, it shows the average of four of them.
        self._rows, self._cols = _samples(tiles.ys), _samples(tiles.xs)
        share = len(self._rows) * len(self._cols)
        colours = [bytes.fromhex(colour[1:]) for colour in tiles.palette]
        self._channels = [bytes(colour[part] // share for colour in colours) for part in range(3)]
        self._path_colour = colours[PATH]
        # Four samples would miss the path, so it is looked for in all the tiles near a pixel.
        tiles_per_pixel = max(self._width / frame.w, (len(tiles.ys) - 1) / frame.h)
        self._reach = ceil(tiles_per_pixel) if tiles_per_pixel > 1 else 0
        tall = max(min(_BAND // int(frame.w), _BAND_TILES // (self._width * self._reach + 1)), 1)
        self._bands = [slice(top, top + tall) for top in range(0, int(frame.h), tall)]
        self._painted: dict[int, Marks] = {}  # by band, the marks that it shows
        self._next = 0

    def show(self, marks: Marks, seconds: float) -> bool:
        """Repaint the bands that changed, for about so long. Returns whether all are done."""
        deadline = time.perf_counter() + seconds
        for _ in self._bands:
            band = self._bands[self._next]
            first, last = self._rows[0][band][0], self._rows[-1][band][-1]
            strip = self._around(marks, first, last)
            if strip != self._painted.get(self._next):
                if time.perf_counter() > deadline:
                    return False
                self._paint(marks, band, self._reach > 0 and PATH in strip)
                self._painted[self._next] = strip
            self._next = (self._next + 1) % len(self._bands)
        return True

    def _around(self, marks: Marks, first: int, last: int) -> Marks:
        """The rows of tiles from first to last, and those within reach of them."""
        width, reach = self._width, self._reach
        return marks[max(first - reach, 0) * width : (last + 1 + reach) * width]

    def _path_mask(self, marks: Marks, band: slice) -> int:
        """A byte for each pixel: 255 if the path is within its reach."""
        width, reach, rows = self._width, self._reach, self._rows[-1][band]
        top = max(rows[0] - reach, 0)
        strip = self._around(marks, rows[0], rows[-1]).translate(_ON_PATH)
        lines = [
            int.from_bytes(strip[at : at + width], "big") for at in range(0, len(strip), width)
        ]
        widened = []
        for row in rows:
            line = reduce(or_, lines[max(row - reach - top, 0) : row + reach - top])
            line = reduce(or_, (line << 8 * shift for shift in range(2 * reach)))
            widened.append(line.to_bytes(width + 2 * reach, "big")[reach : reach + width])
        mask = scene.sample(b"".join(widened), width, list(range(len(rows))), self._cols[-1])
        return int.from_bytes(mask, "big")

    def _paint(self, marks: Marks, band: slice, has_path: bool) -> None:
        rows = [row for rows in self._rows for row in rows[band]]
        count, width = len(self._rows[0][band]) * len(self._cols[0]), len(self._cols[0])
        both = b"".join(scene.sample(marks, self._width, rows, cols) for cols in self._cols)
        samples = [both[at : at + count] for at in range(0, len(both), count)]
        rgb = bytearray(3 * count)
        path = self._path_mask(marks, band) if has_path else 0
        for part, channel in enumerate(self._channels):
            # As long integers, the samples are added for all pixels at once.
            total = sum(int.from_bytes(sample.translate(channel), "big") for sample in samples)
            total = total & ~path | path // 255 * self._path_colour[part]
            rgb[part::3] = total.to_bytes(count, "big")
        ppm = b"P6 %d %d 255\n" % (width, count // width) + rgb
        self.image.tk.call(self.image, "put", ppm, "-format", "ppm", "-to", 0, band.start)


def _samples(edges: tuple[float, ...]) -> list[list[int]]:
    """One or two lists of the tile row, or column, to look at for each pixel."""
    owners = scene.pixel_owners(edges)
    if len(owners) >= 1.5 * (len(edges) - 1):
        return [owners]
    return [[max(owner - 1, 0) for owner in owners], owners]
