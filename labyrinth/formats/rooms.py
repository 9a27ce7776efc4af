"""Files that list each room's four walls: 42-school hex and pyamaze CSV."""

import re
from collections.abc import Callable
from itertools import dropwhile, product, takewhile

from labyrinth.errors import InputError, quoted
from labyrinth.formats.cells import check_widths
from labyrinth.formats.header import Header, pair
from labyrinth.formats.table import DRAWN, Table, check_size

_BITS = {"N": 1, "E": 2, "S": 4, "W": 8}
# For each side, a table from a room's bits to '#' where that side has a wall.
_SIDES = [bytes(b" #"[walls & bit > 0] for walls in range(256)) for bit in _BITS.values()]


def read_hex(header: Header) -> Table | None:
    """A digit for each room, then entry and exit as x,y, and perhaps a route, which we ignore."""
    lines = [line._replace(text=line.text.strip()) for line in header.body if not line.blank]
    ends = [cell for line in lines if "," in line.text and (cell := pair(line))]
    # The bottom left room has a wall to the south and west: no grid of 0 and 1 starts a row so.
    corner = "[4-9A-F]" if ends or header.start else "[CD]"
    route = "[NESW]+" if header.start else r"\W*\d+\W*,.*"
    top = list(takewhile(lambda line: not re.fullmatch(route, line.text), lines))
    if not (top and len(ends) in (0, 2) and re.fullmatch(f"(?i){corner}[0-9A-F]*", top[-1].text)):
        return None
    body = list(dropwhile(lambda x: re.search(r"(?i) |[^0-9A-F].*[^0-9A-F]", x.text), top))
    header.notes += [f"skipped line {x.number} as a title" for x in top[: len(top) - len(body)]]
    check_size(2 * len(body) + 1, 2 * len(body[0].text) + 1)
    for line in body:
        if bad := re.search("(?i)[^0-9A-F]", line.text):
            raise InputError(f"{line.place(bad.start())}: {bad[0]!r} is no hex digit. Use 0 to F.")
    check_widths([line.text for line in body], body)
    rooms = [bytes.fromhex("0" + "0".join(line.text)) for line in body]
    table = _table(rooms, lambda row, col: body[row].place(col))
    if ends := ends or (header.start and [header.start, *header.exits]) or []:
        table.start, *table.exits = (end[::-1] for end in ends)
    return table


def read_pyamaze(text: str) -> Table | None:
    """A line for each room, counted from 1, with a 1 for each side that is open."""
    gap = r'[ \t",;]+'
    header = re.search(rf'(?im)^[ \t"]*cell{(gap + "([EWNS])") * 4}[ \t",;]*$', text[:4096])
    if not header:
        return None
    bits = [_BITS[side.upper()] for side in header.groups()]
    flag = gap + r"([01])(?:\.0)?"
    record = re.compile(rf'[ \t"]*\((\d{{1,9}}), ?(\d{{1,9}})\){flag * 4}[ \t",;]*')
    found: dict[tuple[int, int], tuple[int, int]] = {}  # a room's walls, and its line
    below = enumerate(text[header.end() :].split("\n"), 1 + text.count("\n", 0, header.end()))
    for number, line in reversed([each for each in below if each[1].strip(' \t",;')]):
        fields = record.fullmatch(line)
        cell = (int(fields[1]) - 1, int(fields[2]) - 1) if fields else (-1, -1)
        if not fields or min(cell) < 0 or cell in found:
            way_out = 'List each room once, as in "(1, 1)",0,1,0,1.'
            raise InputError(f"line {number}: {quoted(line)} is not a new room. {way_out}")
        check_size(2 * max(cell) + 1)  # the last line comes first, to refuse a huge maze at once
        sides = zip(bits, fields.groups()[2:], strict=True)
        found[cell] = sum(bit for bit, is_open in sides if is_open == "0"), number

    rows, cols = (1 + max((cell[axis] for cell in found), default=0) for axis in (0, 1))
    if lost := next((x for x in product(range(rows), range(cols)) if x not in found), None):
        raise InputError(f"room {lost[0] + 1, lost[1] + 1} has no line. List every room.")
    rooms = [bytes(found[row, col][0] for col in range(cols)) for row in range(rows)]
    table = _table(rooms, lambda row, col: f"line {found[row, col][1]}")
    table.start, table.exits = (rows - 1, cols - 1), [(0, 0)]
    return table


def _table(rooms: list[bytes], place: Callable[[int, int], str]) -> Table:
    """Lay the walls out as tiles. Each inner wall is listed twice, and both must agree."""
    rows: list[str] = []
    above = b""
    for row, walls in enumerate(rooms):
        north, east, south, west = map(walls.translate, _SIDES)
        for mine, theirs, neighbor in ((north, above, "above"), (west, west[:1] + east, "left")):
            if not theirs.startswith(mine) and theirs:
                col = next(col for col in range(len(mine)) if mine[col] != theirs[col])
                problem = f"this room and its neighbour ({neighbor}) disagree about their wall"
                raise InputError(f"{place(row, col)}: {problem}. Make both say the same.")
        rows += [f"#{'#'.join(north.decode())}#", " ".join((west + east[-1:]).decode())]
        above = south
    rows.append(f"#{'#'.join(above.decode())}#")
    family = DRAWN._replace(starts="", exits="", guesses_ends=False)
    return Table(rows, family, lambda row, col: place(row // 2, col // 2), thin=True)
