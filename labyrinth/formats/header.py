"""What the lines around a maze say about it: its size, and perhaps its start and exits."""

import re
from itertools import takewhile

from labyrinth.errors import InputError
from labyrinth.formats.page import Line, pair
from labyrinth.formats.sheet import Hints, Sheet
from labyrinth.formats.titles import Titles, without_comments
from labyrinth.grid import Cell

_TWO_CELLS = re.compile(r'[\s"]*(-1|\w)(\.0)?[\s",;]+(-1|\w)(\.0)?[\s",;]*')
_END = re.compile(r"(start|exit) at row (\d{1,9}), col (\d{1,9})")


class Header:
    def __init__(self) -> None:
        self.size: Cell | None = None
        self.size_line = 0
        self.start: Cell | None = None
        self.exits: list[Cell] = []
        self.textbook = False  # three lines: size, start, exit
        # The blank lines next to the maze, nearest first: they may be rows with no wall in them.
        self.above: list[Line] = []
        self.below: list[Line] = []

    def apply(self, sheet: Sheet, notes: list[str]) -> None:
        sheet.start_cell, sheet.exit_cells = self.start, self.exits
        if not self.size:
            return
        tiles = (len(sheet.rows), len(sheet.rows[0]))
        rows, cols = (tiles[0] // 2, tiles[1] // 2) if sheet.thin else tiles
        if self.size not in (tiles, tiles[::-1], (rows, cols), (cols, rows)):
            raise InputError(
                f"line {self.size_line}: the size line says {self.size[0]} by {self.size[1]}, but "
                f"the maze has {rows} rows and {cols} columns. Correct the line or the maze."
            )
        if self.textbook and self.start and self.size != (rows, cols):
            sheet.start_cell, sheet.exit_cells = self.start[::-1], [self.exits[0][::-1]]
            notes.append("the size line gives the width first, so read start and exit as x y")
        elif self.textbook and sheet.walls != "*":
            notes.append("read the start and exit lines as row, then column")


def separate(lines: list[Line], hints: Hints, notes: list[str]) -> tuple[Header, list[Line]]:
    """Peel off what stands above and below the maze."""
    header = Header()
    body = [line for line in without_comments(lines) if not _read_end(line, header)]
    if body and body[-1] == Line(body[-1].number, ""):
        body.pop()  # what follows the last line end is no line
    titles = Titles(body, hints, notes)
    header.above, header.below = titles.peel(0), titles.peel(-1)
    # With --wall 1, "11 11" is a row.
    if body and body[0].text.strip(" " + hints.wall) and _read_size(body, header, notes):
        header.above = titles.peel(0)
    if not body:
        raise InputError("found only text, and no maze. See --help for what a maze looks like.")
    return header, body


def _read_end(line: Line, header: Header) -> bool:
    """Our own files spell out an end that cannot be drawn, such as an exit on costly ground."""
    found = _END.fullmatch(line.text)
    if found and found[1] == "start":
        header.start = int(found[2]), int(found[3])
    elif found:
        header.exits.append((int(found[2]), int(found[3])))
    return bool(found)


def _read_size(body: list[Line], header: Header, notes: list[str]) -> bool:
    """Take the size, or the textbook's three lines, off the top. Returns whether it was there."""
    filled = [line for line in body if not line.blank]
    first, last = filled[0], filled[-1]
    pairs = list(takewhile(bool, map(pair, filled[:-1][:4])))
    counts = [*takewhile(re.compile(r"[1-9]\d{0,3}").fullmatch, (x.text for x in filled[:-1][:2]))]
    if _TWO_CELLS.fullmatch(first.text) and _TWO_CELLS.fullmatch(last.text):
        if pair(first) == (len(filled) - 1, 2):  # a maze two cells wide never loses a row
            notes.append(f"read line {first.number} as a row; if it is the size, delete it")
        return False
    if pairs:
        header.size, header.size_line, header.textbook = pairs[0], first.number, len(pairs) == 3
        if header.textbook:
            header.start, header.exits = pairs[1], list(filter(None, pairs[2:]))
        used = 3 if header.textbook else 1
    else:
        counts = [count for count in counts if len(count) < len(last.text) > 2]
        if str(len(filled) - len(counts)) not in counts:
            return False
        notes.append(f"skipped {' and '.join(counts)} at the top as the maze's size")
        used = len(counts)
    del body[: body.index(filled[used - 1]) + 1]
    return True
