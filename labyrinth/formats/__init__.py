"""Maze files: text -> table of symbols -> legend -> grid. Content decides, since names mislead."""

import re
from collections.abc import Iterable

from labyrinth.errors import InputError, about
from labyrinth.formats import cells, lines, thin_walls
from labyrinth.formats.header import Header
from labyrinth.formats.legend import Survey
from labyrinth.formats.table import SPACE, Hints, Place, Table
from labyrinth.problems.grid import Grid
from labyrinth.system.files import name_of, read_text

__all__ = ["NO_HINTS", "Hints", "Place", "from_rows", "parse_maze", "read_maze"]
NO_HINTS = Hints()


def read_maze(path: str, hints: Hints = NO_HINTS) -> tuple[Grid, list[str]]:
    """The maze in a text file, and a note on each guess that reading it took."""
    notes: list[str] = []
    with about(name := name_of(path)):
        grid = parse_maze(read_text(path), hints, notes)
    return grid, [f"{name}: {note}" for note in notes]


def from_rows(rows: Iterable[Iterable[object]], hints: Hints, notes: list[str]) -> Grid:
    """The maze in a list of rows, each a string or a list of numbers or of symbols."""
    texts = (x.rstrip("\r\n") if isinstance(x, str) else _typed(x) for x in rows)
    return parse_maze("\n".join(texts), hints, notes)


def _typed(row: Iterable[object]) -> str:
    if not isinstance(row, Iterable):
        raise InputError(f"{row!r} is not a row. Give a list of lists, or of strings.")
    return ",".join(SPACE if x == " " else str(+x if isinstance(x, bool) else x) for x in row)


def parse_maze(text: str, hints: Hints, notes: list[str]) -> Grid:
    return Survey(to_table(text, hints, notes), hints, notes).grid()


def to_table(text: str, hints: Hints, notes: list[str]) -> Table:
    if "PlayerStartPos" in text[:20_000]:
        raise InputError(thin_walls.THESEUS_LEVEL)
    if "(" in text[:99] and re.fullmatch(r"(\s*\(\d+, ?\d+\))+[\s(\d,]*", text[:20_000]):
        raise InputError("this is a portals file. Open the _maze.txt file that was saved with it.")
    text = lines.with_plain_gaps(text)
    if table := thin_walls.read_pyamaze(text):
        return table
    listed = list(lines.listed(text))  # around it, only the labelled ends are of interest
    header = Header(lines.split(text[:99_999] if listed else text), notes, hints.wall)
    header.body = listed or header.body
    if table := cells.read_map(header.body) or thin_walls.read_hex(header):
        return table
    header.peel()
    table = None if hints.wall else thin_walls.read_drawing(header)
    return header.apply(table or cells.read_numbers(header) or cells.read_characters(header))
