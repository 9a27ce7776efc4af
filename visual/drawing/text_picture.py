"""A state as the puzzle's `show` gives it. Several lines make a small board, a letter to a cell."""

import re
from collections.abc import Sequence

from visual.drawing import scene
from visual.drawing.shapes import Box, Rect, Shape, Text

MOST_ROWS, MOST_LETTERS = 40, 80  # any more are cut off
LETTER, LINE = 0.6, 1.25  # the width and the height of a letter, for a size of 1
_MOST_TILES = 700


def measure(lines: Sequence[str]) -> tuple[int, int]:
    """Return how many letters wide and high a picture is."""
    return min(max(1, *map(len, lines)), MOST_LETTERS), min(len(lines), MOST_ROWS)


def text_picture(
    lines: Sequence[str], box: Box, ink: str, largest: float, tiled: bool = False
) -> list[Shape]:
    """Return the lines in the middle of a box, in letters of at most the `largest` size."""
    across, down = measure(lines)
    lines = [_cut(line) for line in lines[:down]]
    if tiled and down > 1 and across * down <= _MOST_TILES and across <= 3 * down:
        return _tiles(lines, across, box, ink)
    x, y = box.centre
    if down == 1:
        return [Text(x, y, lines[0], min(largest, box.h), ink, "centre", room=box.w)]
    size = min(largest, box.w / across / LETTER, box.h / down / LINE)
    left, top = x - across * size * LETTER / 2, y - (down - 1) * size * LINE / 2
    # Each word is placed by itself, since an SVG would close up the spaces between them.
    return [
        Text(
            left + word.start() * size * LETTER,
            top + row * size * LINE,
            word[0],
            size,
            ink,
            style="mono",
        )
        for row, line in enumerate(lines)
        for word in re.finditer("[^ ]+", line)
    ]


def _cut(line: str) -> str:
    return line if len(line) <= MOST_LETTERS else line[: MOST_LETTERS - 3] + "..."


def _tiles(lines: Sequence[str], across: int, box: Box, ink: str) -> list[Shape]:
    """A space is a gap, a dot is an empty tile, and # is a wall."""
    side = min(box.w / across, box.h / len(lines))
    left, top = box.centre[0] - side * across / 2, box.centre[1] - side * len(lines) / 2
    shapes: list[Shape] = []
    for row, line in enumerate(lines):
        for col, letter in enumerate(line):
            tile = Box(left + col * side, top + row * side, side, side).inset(side * 0.04)
            if letter != " ":
                shapes.append(Rect(tile, ink if letter == "#" else scene.BORDER))
            if letter not in " .#":
                shapes.append(Text(*tile.centre, letter, side * 0.7, ink, "centre", "bold"))
    return shapes
