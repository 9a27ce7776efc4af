"""Maze files. The family is told by the content, since extensions mislead.

Each reader turns text into a `Sheet` of symbols; `sheet.to_grid` then applies the rules that
all families share.
"""

import re

from labyrinth.errors import InputError, MissingEnd, about
from labyrinth.files import name_of, read_text
from labyrinth.formats import characters, drawing, lists, movingai, numeric, page, rooms
from labyrinth.formats.header import separate
from labyrinth.formats.sheet import NO_HINTS, Hints, Sheet, to_grid
from labyrinth.grid import Grid


def read_maze(path: str, hints: Hints = NO_HINTS) -> tuple[Grid, list[str]]:
    """The maze in a file, and a note on each guess that reading it took."""
    notes: list[str] = []
    name = name_of(path)
    with about(name):
        grid = parse_maze(read_text(path, notes), hints, notes)
    return grid, [f"{name}: {note}" for note in notes]


def parse_maze(text: str, hints: Hints, notes: list[str]) -> Grid:
    try:
        return to_grid(_choose_reader(text, hints, notes), hints, notes)
    except MissingEnd as error:  # the marker may have been on a line that we took for a title
        skipped = [f" We {note}." for note in notes if note.startswith("skipped line")]
        raise MissingEnd(str(error) + "".join(skipped[:2])) from None


def _choose_reader(text: str, hints: Hints, notes: list[str]) -> Sheet:
    head = text[:20_000]
    if "PlayerStartPos" in head:
        raise InputError(drawing.THESEUS_LEVEL)
    if re.fullmatch(r"(\s*\(\d+, ?\d+\))+[\s(\d,]*", head):
        raise InputError(
            "this is a portals file, which lists a maze's passages. "
            "Open the _maze.txt file that was saved with it."
        )
    if sheet := rooms.read_pyamaze(text):
        return sheet
    lines = lists.rows(text) or page.split(text)
    if sheet := movingai.read(lines) or rooms.read_hex(lines, notes):
        return sheet

    header, body = separate(lines, hints, notes)
    if not hints.wall and drawing.recognises(body):
        sheet = drawing.read(body)
    else:
        sheet = numeric.read(body, hints) or characters.read(body, header, hints, notes)
    header.apply(sheet, notes)
    return sheet
