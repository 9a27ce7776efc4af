"""Grids of characters: CS50, CS106B, Pac-Man, Runestone, Advent of Code, Necaise and the like."""

import re
from collections.abc import Sequence

from labyrinth.errors import InputError, quoted
from labyrinth.formats.header import Header
from labyrinth.formats.page import WALL_SYMBOLS, Line, dedent
from labyrinth.formats.sheet import Hints, Sheet, check_size

_GROUND = " .-_Oo0·"


def read(body: list[Line], header: Header, hints: Hints, notes: list[str]) -> Sheet:
    lines = [line._replace(text=line.text.replace('"', "")) for line in body]
    if len(lines) > 3 and all(line.blank for line in lines[1::2]):
        lines = lines[::2]
        notes.append("every second line is blank, so skipped those")
    check_size(len(lines), 0)
    walls = hints.wall or _wall_symbol("".join(line.text for line in lines))

    rows, pitch = _fields(lines, notes), 2
    if rows is None:
        lines, pitch = _layout(lines, walls, header, notes)
        rows = [line.text[::pitch] for line in lines]
    check_size(0, max(map(len, rows)))
    if not header.size and (blank := next((line for line in lines if line.blank), None)):
        notes.append(f"line {blank.number} is blank, so read it as a row of open ground")

    if header.size:
        above, below, width = _stated_edges(rows, header, header.size)
    else:
        above, below, width = _typed_edges(rows, lines, walls, header, notes)
    rows = [row.ljust(width) for row in [""] * above + rows + [""] * below]

    def place(row: int, col: int) -> str:
        return lines[max(0, min(row - above, len(lines) - 1))].place(col * pitch)

    sheet = Sheet(rows, place, walls, _GROUND)
    _choose_exits(sheet, header, hints, notes)
    return sheet


def _wall_symbol(text: str) -> str:
    """The commonest of the usual wall symbols. A lone X is an exit, unless there is another."""
    wall = max(WALL_SYMBOLS, key=text.count)
    if wall in "Xx":
        alone = text.count("X") + text.count("x") == 1
        return "#" if alone and not re.search("[EGBFegbf]", text) else "Xx"
    return wall


def _choose_exits(sheet: Sheet, header: Header, hints: Hints, notes: list[str]) -> None:
    """X, G and the dot mean different things in different courses."""
    symbols = "".join(sheet.rows).upper()
    sheet.solved = "*Xx"
    if not any(wall.upper() in symbols for wall in sheet.walls):
        sheet.ground = " .-_"  # with no wall in sight, 0 or O may well be the wall
    letters = {letter for letter in "EGBFX" if letter in symbols and letter not in sheet.walls}
    dots = symbols.count(".") if " " in symbols or sheet.walls == "%" else 0
    if header.textbook or (len(letters) > 1 and symbols.count("X") > 1):
        sheet.exits = sheet.exits.replace("X", "").replace("x", "")  # a trail, not an exit
    if sheet.walls == "%" and letters <= {"G"} and (dots == 1 or (dots and " " in symbols)):
        sheet.exits = "." if dots == 1 else ""  # Pac-Man, where G is a ghost
        sheet.ground += "Gg"
    elif dots == 1 and not (letters or hints.exits or header.exits):
        sheet.exits = "."
        notes.append("no exit is marked, so assumed the one dot")


def _fields(lines: list[Line], notes: list[str]) -> list[str] | None:
    """The rows of a spreadsheet that has a symbol in each cell; None if this is not one."""
    for separator in ",;\t":
        if 2 * sum(separator in line.text.strip(" \t,;") for line in lines) > len(lines):
            break
    else:
        return None
    rows = []
    for line in lines:
        fields = [field.strip(" '") or " " for field in line.text.split(separator)]
        check_size(0, len(fields) - 1)
        if long := next((field for field in fields if len(field) > 1), None):
            raise InputError(
                f"{line.place(line.text.index(long))}: {quoted(long)} is more than one symbol. "
                "Put one symbol in each cell."
            )
        rows.append("".join(fields).rstrip())
    if margin := min(len(row) - len(row.lstrip()) for row in rows if row):
        notes.append("read the empty columns to the left of the maze as a margin")
    return [row[margin:] for row in rows]


def _layout(
    lines: list[Line], walls: str, header: Header, notes: list[str]
) -> tuple[list[Line], int]:
    """The lines without their margin, and how many characters a cell takes."""
    lines = [line._replace(text=line.text.rstrip(" \t,;")) for line in lines]
    inside = dedent(lines)
    texts = [line.text for line in inside]
    spaced = not any(text[1::2].strip() for text in texts)
    spaced &= any(re.search(r"\S \S", text) for text in texts)
    spaced &= not (header.size and header.size[1] == max(len(line.text) for line in lines))
    if spaced:
        notes.append("every second column is blank, so read those as gaps between the symbols")
    if inside == lines or header.textbook:
        return lines, 1 + spaced
    if spaced or _is_wall([text[:1] for text in texts], walls):
        notes.append("read the spaces to the left of the maze as a margin")
        return inside, 1 + spaced
    notes.append("read the spaces to the left of the maze as open ground")
    return lines, 1


def _is_wall(edge: Sequence[str], walls: str) -> bool:
    """Spaces beyond a wall are a margin; beyond anything else they may be ground."""
    return 2 * sum(symbol in tuple(walls) for symbol in edge) > len(edge)


def _stated_edges(rows: list[str], header: Header, size: tuple[int, int]) -> tuple[int, int, int]:
    """The open rows above and below, and the width, that a size line vouches for."""
    check_size(*size)
    (height, stated), width = size, max(1, *map(len, rows))
    if (stated, height) == (len(rows), width) or stated < width:
        return 0, 0, width
    missing = max(height - len(rows), 0)
    above = min(missing, len(header.above))
    below = min(missing - above, len(header.below))
    return above, below, stated if header.textbook or len(rows) == height else width


def _typed_edges(
    rows: list[str], lines: list[Line], walls: str, header: Header, notes: list[str]
) -> tuple[int, int, int]:
    """The same with no size line: spaces count if they are the ground, and fill out a rectangle."""
    width = max(1, *map(len, rows))
    lengths = {len(line.text) + line.padding for line in lines}
    plain = all(row == line.text for row, line in zip(rows, lines, strict=True))
    if len(lengths) > 1 or not plain or re.search("[-._Oo0]{2}", "".join(rows)):
        return 0, 0, width
    typed = lengths.pop()
    if typed > width and not _is_wall([row[width - 1 :] for row in rows], walls):
        notes.append("read the spaces to the right of the maze as open ground")
        width = typed
    above, below = (
        bool(blanks) and blanks[0].padding == typed and not _is_wall(row.ljust(width), walls)
        for blanks, row in ((header.above, rows[0]), (header.below, rows[-1]))
    )
    if above or below:
        notes.append("read a line of spaces, as wide as the maze, as a row of open ground")
    return above, below, width
