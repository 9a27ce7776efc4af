"""A line drawing for the terminal, with its blocks and colours."""

import os
import re
import sys
from collections.abc import Mapping
from typing import NamedTuple

from labyrinth.formats.writer import Marks, drawn
from labyrinth.problems.grid import Grid
from visual.messages import note
from visual.terminal import keyboard

_BLOCKS = str.maketrans("+-|", "███")
# ANSI codes for each kind of symbol. The symbols stay, for those who cannot tell the colours.
_COLOURS = {
    "-+|█": "38;5;68",
    "*": "38;5;161;48;5;218",  # pink
    ".": "38;5;240;48;5;249",  # grey
    "Spv": "1;97;48;5;28",
    "XG": "1;30;48;5;214",
    "@": "1;97;48;5;161",
    "M": "1;97;48;5;94",
    "?": "1;30;48;5;153",
}
_RUNS = re.compile("|".join(f"([{symbols}]+)" for symbols in _COLOURS))
_CODES = ["", *_COLOURS.values()]


def lines(grid: Grid, marks: Marks, rows: range, letters: Mapping[int, str]) -> list[str]:
    """Some rows of a thin-wall maze's drawing, with its ends, and letters on other tiles."""
    last, width = max(grid.exits), grid.width
    gaps = {grid.start - width: "v", last + width: "v"}
    ends = gaps if grid.openings else {last: "X", grid.start: "S"}
    first = (rows.start - rows.start % 2) * width  # `drawn` starts on a row of walls
    symbols = drawn(grid, marks[first : rows.stop * width])
    for tile, letter in {**ends, **letters}.items():
        if first <= tile < first + len(symbols):
            symbols[tile - first] = ord(letter)
    return [symbols[at : at + width].decode() for at in (row * width - first for row in rows)]


def drawing(grid: Grid, marks: Marks) -> str:
    return "\n".join(lines(grid, marks, range(grid.height), {}))


class Style(NamedTuple):
    block: bool = False
    color: bool = False

    @staticmethod
    def chosen(block: bool, color: bool) -> "Style":
        """What was asked for, as far as this terminal and NO_COLOR allow."""
        if block and "█".encode(sys.stdout.encoding or "ascii", "ignore") == b"":
            note(
                f"This terminal's encoding, {sys.stdout.encoding}, has no blocks; drawing in ASCII"
            )
            block = False
        color = color and not os.environ.get("NO_COLOR")
        if color:
            keyboard.enable_ansi()
        return Style(block, color)

    def paint(self, drawing: str) -> str:
        if self.block:
            drawing = drawing.translate(_BLOCKS)
        if self.color:
            drawing = _RUNS.sub(
                lambda run: f"\x1b[{_CODES[run.lastindex or 0]}m{run[0]}\x1b[0m", drawing
            )
        return drawing
