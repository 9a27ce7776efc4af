"""The image that stands in for a large maze shows what its tiles hold."""

from itertools import product
from random import Random

import pytest

from labyrinth.problems.grid import OPEN, WALL, Grid
from labyrinth.runs.marks import BACK_FRONTIER, FRONTIER, PATH, TRIED
from visual.boards.geometry import fit_grid
from visual.drawing.shapes import Box

MARKS = [WALL, OPEN, 5, 9, PATH, TRIED, FRONTIER, BACK_FRONTIER]


@pytest.fixture
def canvas(display):
    import tkinter

    root = tkinter.Tk()
    yield tkinter.Canvas(root)
    root.destroy()


# A patch is so many tiles of one mark each way: where tiles are below a pixel, it takes many.
@pytest.mark.parametrize(("patches", "patch"), [(80, 1), (100, 3), (40, 20), (30, 60)])
def test_each_patch_has_its_colour_as_the_marks_change(canvas, patches, patch):
    from visual.window.bitmap import Bitmap

    random, side = Random(patch), patches * patch
    geometry = fit_grid(Grid(side, bytes(side * side)), Box(0, 0, 400, 400))
    bitmap, frame = Bitmap(canvas, geometry.tiles(b"")), geometry.frame
    held = [random.choices(MARKS, k=patches) for _ in range(patches)]
    for _ in range(3):
        rows = (b"".join(bytes([mark]) * patch for mark in row) * patch for row in held)
        assert bitmap.show(bytearray().join(rows), seconds=600)
        for row, col in product(range(patches), repeat=2):
            x, y = geometry.centre((row * side + col) * patch + patch // 2 * (side + 1))
            shown = bitmap.image.get(int(x - frame.x), int(y - frame.y))
            wanted = bytes.fromhex(geometry.palette[held[row][col]][1:])
            assert shown == pytest.approx(tuple(wanted), abs=3)  # an average rounds down
        for row in random.sample(held, 3):
            row[random.randrange(patches)] = random.choice(MARKS)
