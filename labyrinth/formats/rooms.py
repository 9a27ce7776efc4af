"""Files that list each room's four walls: 42-school hex and pyamaze CSV."""

import re
from collections.abc import Callable
from itertools import dropwhile

from labyrinth.errors import InputError, quoted
from labyrinth.formats.page import Line, pair
from labyrinth.formats.sheet import Sheet, check_size

_BITS = {"N": 1, "E": 2, "S": 4, "W": 8}
# For each side, a table from a room's bits to '#' where that side has a wall.
_SIDES = {
    side: bytes(ord("#" if walls & bit else " ") for walls in range(256))
    for side, bit in _BITS.items()
}
_HEX_VALUES = bytes.maketrans(b"0123456789ABCDEF", bytes(range(16)))
_HEX_ROW = re.compile("[0-9A-Fa-f]+")


def read_hex(lines: list[Line], notes: list[str]) -> Sheet | None:
    """A digit for each room, then entry and exit as x,y, and perhaps a route, which we ignore."""
    filled = [line._replace(text=line.text.strip()) for line in lines if not line.blank]
    first = next((at for at, x in enumerate(filled) if "," in x.text and pair(x)), len(filled))
    ends = [cell for line in filled[first : first + 3] if (cell := pair(line))]
    if first == 0 or len(ends) not in (0, 2) or not _HEX_ROW.fullmatch(filled[first - 1].text):
        return None
    # The bottom left room has a wall to the south and west: no grid of 0 and 1 starts a row so.
    if filled[first - 1].text[0] not in ("456789ABCDEFabcdef" if ends else "CDcd"):
        return None
    width = len(filled[first // 2].text if first > 2 else filled[first - 1].text)

    def is_title(line: Line) -> bool:
        digits = len("".join(_HEX_ROW.findall(line.text)))
        return digits < len(line.text) and (" " in line.text or digits < width - 1)

    body = list(dropwhile(is_title, filled[:first]))
    notes += [f"skipped line {line.number} as a title" for line in filled[: first - len(body)]]
    check_size(2 * len(body) + 1, 2 * width + 1)
    for line in body:
        if bad := re.search("[^0-9A-Fa-f]", line.text):
            raise InputError(f"{line.place(bad.start())}: {bad[0]!r} is no hex digit. Use 0 to F.")
        if len(line.text) != len(body[0].text):
            raise InputError(
                f"line {line.number}: this row has {len(line.text)} rooms, but the first has "
                f"{len(body[0].text)}. Make every row the same length."
            )
    rooms = [line.text.upper().encode().translate(_HEX_VALUES) for line in body]
    sheet = _sheet(rooms, lambda row, col: body[row].place(col))
    sheet.may_guess, sheet.markers = False, ("", "")
    if ends:
        sheet.start_cell, sheet.exit_cells = ends[0][::-1], [ends[1][::-1]]
    return sheet


def read_pyamaze(text: str) -> Sheet | None:
    """A line for each room, counted from 1, with a 1 for each side that is open."""
    gap = r'[ \t",;]+'
    header = re.search(rf'(?im)^[ \t"]*cell{(gap + "([EWNS])") * 4}[ \t",;]*$', text[:4096])
    if not header:
        return None
    bits = [_BITS[side.upper()] for side in header.groups()]
    flag = gap + r"([01])(?:\.0)?"
    record = re.compile(rf'[ \t"]*\((\d{{1,9}}), ?(\d{{1,9}})\){flag * 4}[ \t",;]*')
    if last := record.match(text.rstrip().rpartition("\n")[2]):  # refuse a huge one at once
        check_size(2 * int(last[1]) + 1, 2 * int(last[2]) + 1)

    found: dict[tuple[int, int], tuple[int, int]] = {}  # a room's walls, and its line
    number, at = 1 + text.count("\n", 0, header.end()), header.end()
    for line in re.compile(r'(?m)^.*[^\s",;].*$').finditer(text, at):
        number, at = number + text.count("\n", at, line.start()), line.start()
        fields = record.fullmatch(line[0])
        cell = (int(fields[1]) - 1, int(fields[2]) - 1) if fields else (-1, -1)
        if not fields or min(cell) < 0 or cell in found:
            raise InputError(
                f"line {number}: {quoted(line[0])} is not a new room. "
                'List each room once, as in "(1, 1)",0,1,0,1.'
            )
        check_size(2 * cell[0] + 1, 2 * cell[1] + 1)
        sides = zip(bits, fields.groups()[2:], strict=True)
        found[cell] = sum(bit for bit, is_open in sides if is_open == "0"), number

    rows, cols = (1 + max((cell[axis] for cell in found), default=0) for axis in (0, 1))
    try:
        rooms = [bytes(found[row, col][0] for col in range(cols)) for row in range(rows)]
    except KeyError as error:
        row, col = error.args[0]
        raise InputError(f"room ({row + 1}, {col + 1}) has no line. List every room.") from None
    sheet = _sheet(rooms, lambda row, col: f"line {found[row, col][1]}")
    sheet.start_cell, sheet.exit_cells = (rows - 1, cols - 1), [(0, 0)]
    return sheet


def _sheet(rooms: list[bytes], place: Callable[[int, int], str]) -> Sheet:
    """Lay the walls out as tiles. Each inner wall is listed twice, and both must agree."""
    rows: list[str] = []
    above = b""
    for row, walls in enumerate(rooms):
        north, east, south, west = (walls.translate(_SIDES[side]) for side in "NESW")
        for mine, theirs, neighbor in ((north, above, "above"), (west, west[:1] + east, "left")):
            if not theirs.startswith(mine) and theirs:
                col = next(col for col in range(len(mine)) if mine[col] != theirs[col])
                raise InputError(
                    f"{place(row, col)}: this room and its neighbour ({neighbor}) disagree about "
                    "the wall between them. Make both say the same."
                )
        rows += [f"#{'#'.join(north.decode())}#", " ".join((west + east[-1:]).decode())]
        above = south
    rows.append(f"#{'#'.join(above.decode())}#")
    sheet = Sheet(rows, lambda row, col: place(row // 2, col // 2), walls="#", ground=" ")
    sheet.thin = True
    return sheet
