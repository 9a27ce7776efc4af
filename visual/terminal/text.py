"""Blocks and colours for a line drawing."""

import os
import re
import sys
from typing import NamedTuple

from visual.messages import note
from visual.terminal import keys

_BLOCKS = str.maketrans("+-|", "███")
# ANSI codes for each kind of symbol. The symbols stay, for those who cannot tell the colours.
_COLOURS = {
    "-+|█": "38;5;68",
    "*": "38;5;161;48;5;218",  # pink
    ".": "38;5;240;48;5;249",  # grey
    "Sp": "1;97;48;5;28",
    "XG": "1;30;48;5;214",
    "@": "1;97;48;5;161",
    "M": "1;97;48;5;94",
    "?": "1;30;48;5;153",
}
_RUNS = re.compile("|".join(f"([{symbols}]+)" for symbols in _COLOURS))
_CODES = ["", *_COLOURS.values()]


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
            keys.enable_ansi()
        return Style(block, color)

    def paint(self, drawing: str) -> str:
        if self.block:
            drawing = drawing.translate(_BLOCKS)
        if self.color:
            drawing = _RUNS.sub(
                lambda run: f"\x1b[{_CODES[run.lastindex or 0]}m{run[0]}\x1b[0m", drawing
            )
        return drawing
