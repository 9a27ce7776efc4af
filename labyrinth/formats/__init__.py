"""Maze files: text -> table of symbols -> legend -> grid. Content decides, since names mislead."""

import re
from collections.abc import Iterable

from labyrinth.errors import InputError, MissingEnd, about
from labyrinth.files import name_of, read_text
from labyrinth.formats import cells, lines, rooms, thin_walls
from labyrinth.formats.header import Header
from labyrinth.formats.legend import Survey
from labyrinth.formats.table import SPACE, Hints, Place, Table
from labyrinth.grid import Grid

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
    listed = [x.rstrip("\r\n") if isinstance(x, str) else ",".join(map(str, x)) for x in rows]
    listed = [re.sub("(?<![^,]) (?![^,])", SPACE, x) if "," in x else x for x in listed]
    return parse_maze("\n".join(listed), hints, notes)


def parse_maze(text: str, hints: Hints, notes: list[str]) -> Grid:
    try:
        return Survey(to_table(text, hints, notes), hints, notes).grid()
    except MissingEnd as error:  # the marker may have been on a line that we took for a title
        skipped = [f" We {note}." for note in notes if note.startswith("skipped line")]
        raise type(error)(str(error) + "".join(skipped[:2])) from None


def to_table(text: str, hints: Hints, notes: list[str]) -> Table:
    if "PlayerStartPos" in text[:20_000]:
        raise InputError(thin_walls.THESEUS_LEVEL)
    if re.fullmatch(r"(\s*\(\d+, ?\d+\))+[\s(\d,]*", text[:20_000]):
        raise InputError("this is a portals file. Open the _maze.txt file that was saved with it.")
    text = lines.with_plain_gaps(text)
    if table := rooms.read_pyamaze(text):
        return table
    header = Header(lines.split(text), notes, hints.wall)
    header.body = list(lines.listed(text)) or header.body
    if table := cells.read_map(header.body) or rooms.read_hex(header):
        return table
    header.peel()
    table = None if hints.wall else thin_walls.read(header)
    return header.apply(table or cells.read_numbers(header) or cells.read_characters(header))
