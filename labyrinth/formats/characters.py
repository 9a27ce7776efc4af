"""Grids of characters: CS50, CS106B, Pac-Man, Runestone, Advent of Code, Necaise and the like."""

import re

from labyrinth.errors import InputError, quoted
from labyrinth.formats.page import WALL_SYMBOLS, Header, Line, dedent
from labyrinth.formats.sheet import EXITS, Hints, Sheet, check_size

_GROUND = " .-_Oo0·"


def read(body: list[Line], header: Header, hints: Hints, notes: list[str]) -> Sheet:
    lines = [Line(line.number, line.text.replace('"', ""), line.indent) for line in body]
    if len(lines) > 3 and all(line.blank for line in lines[1::2]):
        lines = lines[::2]
        notes.append("every second line is blank, so skipped those")
    check_size(len(lines), 0)
    walls = hints.wall or _wall_symbol("".join(line.text for line in lines))

    rows, pitch = _fields(lines), 2
    if rows is None:
        lines = [line._replace(text=line.text.rstrip(" \t,;")) for line in lines]
        inside = dedent(lines)
        spaced = _is_spaced(inside)
        # Spaces left of a wall are a margin; left of anything else they may be ground.
        walled = 2 * sum(line.text[:1] in tuple(walls) for line in inside) > len(lines)
        if inside != lines and not header.textbook and (spaced or walled):
            lines = inside
            notes.append("read the spaces to the left of the maze as a margin")
        pitch = 2 if spaced and not (header.size and header.size[1] == _width(lines)) else 1
        rows = [line.text[::pitch] for line in lines]
    check_size(0, max(map(len, rows)))
    for line in lines:
        if line.blank and not header.size:
            notes.append(f"line {line.number} is blank, so read it as a row of open ground")
            break

    above, below, width = _padding(rows, header)
    rows = [row.ljust(width) for row in [""] * above + rows + [""] * below]

    def place(row: int, col: int) -> str:
        return lines[max(0, min(row - above, len(lines) - 1))].place(col * pitch)

    sheet = Sheet(rows, place, walls, _GROUND)
    sheet.solved = "*"
    symbols = "".join(rows)
    if not any(wall in symbols for wall in walls):
        sheet.ground = " .-"  # with no wall in sight, 0 or O may well be the wall
    lettered = any(letter in symbols for letter in EXITS if letter not in walls)
    if symbols.count(".") == 1 and (walls == "%" or (" " in symbols and not lettered)):
        if walls == "%" and "P" in symbols:  # Pac-Man, where G is a ghost
            sheet.exits, sheet.ground = ".", _GROUND + "G"
        elif not (lettered or hints.exits or header.exits):
            sheet.exits = "."
            notes.append("no exit is marked, so assumed the one dot")
    return sheet


def _wall_symbol(text: str) -> str:
    """The commonest of the usual wall symbols. A lone X is an exit, unless there is another."""
    wall = max(WALL_SYMBOLS, key=text.count)
    if wall in "Xx":
        alone = text.count("X") + text.count("x") == 1
        return "#" if alone and not re.search("[EGBFegbf]", text) else "Xx"
    return wall


def _fields(lines: list[Line]) -> list[str] | None:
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
    while any(rows) and not any(row[:1].strip() for row in rows):  # an empty first column
        rows = [row[1:] for row in rows]
    return rows


def _width(lines: list[Line]) -> int:
    return max(len(line.text) for line in lines)


def _is_spaced(lines: list[Line]) -> bool:
    return _width(lines) > 2 and not any(line.text[1::2].strip() for line in lines)


def _padding(rows: list[str], header: Header) -> tuple[int, int, int]:
    """Open rows above and below, and the width: only a size line can vouch for trailing space."""
    width = max(1, *map(len, rows))
    if not header.size:
        return 0, 0, width
    check_size(*header.size)
    height, stated = header.size
    if (stated, height) == (len(rows), width) or stated < width:
        return 0, 0, width
    missing = max(height - len(rows), 0)
    above = min(missing, header.blanks_above)
    below = max(0, min(missing - above, header.blanks_below))
    return above, below, stated if header.textbook or len(rows) == height else width
