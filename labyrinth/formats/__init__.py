"""Maze files: text -> table of symbols -> legend -> grid. Content decides, since names mislead.

`header` takes off what stands around the maze. `numbers`, `characters`, `thin_walls`,
`room_codes` or `pixels` makes the table. `candidates` lists what its symbols might mean, `readings`
scores those by its tables of evidence, and `interpret` makes the maze, or says why it cannot.
"""

import re
from collections.abc import Iterable

from labyrinth.errors import InputError, about
from labyrinth.formats import characters, lines, numbers, room_codes, strangers, thin_walls
from labyrinth.formats.frames import without_frame
from labyrinth.formats.header import Header
from labyrinth.formats.interpret import maze_of
from labyrinth.formats.table import SPACE, Hints, Place, Table
from labyrinth.problems.grid import Grid
from labyrinth.system.files import name_of, read_text

__all__ = ["NO_HINTS", "Hints", "Place", "from_rows", "parse_maze", "read_maze"]
NO_HINTS = Hints()


def read_maze(path: str, hints: Hints = NO_HINTS) -> tuple[Grid, list[str]]:
    """The maze in a text file, and a note on each guess that reading it took."""
    notes: list[str] = []
    with about(name := name_of(path)):
        grid = maze_of(to_table(read_text(path), hints, notes, name), hints, notes)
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
    return maze_of(to_table(text, hints, notes), hints, notes)


def to_table(text: str, hints: Hints, notes: list[str], file_name: str = "") -> Table:
    table = _in_any_family(text, hints, notes)
    table.file_name = file_name
    return table


def _in_any_family(text: str, hints: Hints, notes: list[str]) -> Table:
    if "PlayerStartPos" in text[:20_000]:
        raise InputError(thin_walls.THESEUS_LEVEL)
    if "(" in text[:99] and re.fullmatch(r"(\s*\(\d+, ?\d+\))+[\s(\d,]*", text[:20_000]):
        raise InputError("this is a portals file. Open the _maze.txt file that was saved with it.")
    if not hints.wall:
        strangers.refuse_text(text)
    text = lines.with_plain_gaps(text).replace("\ufe0f", "")  # which follows some emoji
    if table := room_codes.read_pyamaze(text):
        return table
    listed = list(lines.listed(text))  # around it, only the labelled ends are of interest
    header = Header(lines.split(text[:99_999] if listed else text), notes, hints.wall)
    header.body = listed or header.body
    table = characters.read_map(header.body) or characters.read_words(header.body)
    if table := table or room_codes.read_hex(header):
        return table
    header.peel()
    table = None if hints.wall else thin_walls.read_drawing(header)
    table = header.apply(table or numbers.read(header) or characters.read(header))
    return without_frame(table, hints.wall, notes)
