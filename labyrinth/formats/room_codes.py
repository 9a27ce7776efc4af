"""Mazes that list each room's four walls: the hex digits of the 42 schools, and pyamaze's CSV."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import dropwhile, product, takewhile

from labyrinth.errors import InputError, quoted
from labyrinth.formats.header import Header
from labyrinth.formats.lines import TextLine, check_widths, pair
from labyrinth.formats.table import DRAWN, Table, check_size

_BITS = {"N": 1, "E": 2, "S": 4, "W": 8}
# For each side, a table from a room's bits to '#' where that side has a wall.
_SIDES = [(b" " * bit + b"#" * bit) * (128 // bit) for bit in _BITS.values()]
_REVERSED_BITS = bytes(int(f"{bits:04b}"[::-1], 2) for bits in range(16)) * 16


def read_hex(header: Header) -> Table | None:
    """42-school hex: a digit for each room, entry and exit as x,y, and a route that we ignore."""
    lines = [line._replace(text=line.text.strip()) for line in header.body if not line.blank]
    ends = [cell for line in lines if "," in line.text and (cell := pair(line))]
    top = _lines_above_the_ends(lines, len(ends), is_labelled=bool(header.start))
    if not top:
        return None
    body = list(dropwhile(lambda x: re.search(r"(?i) |[^0-9A-F].*[^0-9A-F]", x.text), top))
    header.notes += [f"skipped line {x.number} as a title" for x in top[: len(top) - len(body)]]
    table = _hex_table(body, header.notes)
    if header.start and not ends:
        ends = [header.start, *header.exits]
    if ends:
        table.start, *table.exits = [(y, x) for x, y in ends]
    return table


def _lines_above_the_ends(lines: list[TextLine], ends: int, is_labelled: bool) -> list[TextLine]:
    """Return the rows of a hex maze with any titles above them; none, if it is no hex maze."""
    if ends not in (0, 2) or not any(line.text.isalnum() for line in lines):
        return []
    after_the_rows = "[NESW]+" if is_labelled else r"\W{0,4}\d{1,9}\W*,.*"
    top = list(takewhile(lambda line: not re.fullmatch(after_the_rows, line.text), lines))
    # The bottom left room has a wall to the south and west: no grid of 0 and 1 starts a row so.
    corner = "[4-9A-F]" if ends or is_labelled else "[CD]"
    if not top or not re.fullmatch(f"(?i){corner}[0-9A-F]*", top[-1].text):
        return []
    wider = [x for x in lines[len(top) :] if len(x.text) > len(top[-1].text) and not pair(x)]
    return [] if len(wider) > 3 else top  # or they were the size of another maze, which follows


def _hex_table(body: list[TextLine], notes: list[str]) -> Table:
    """Some programs give the bits in the reverse order. Only one order makes neighbours agree."""
    rooms = _hex_rooms(body)

    def place(row: int, col: int) -> str:
        return body[row].place(col)

    try:
        return _table(rooms, place)
    except InputError:
        with suppress(InputError):
            table = _table([row.translate(_REVERSED_BITS) for row in rooms], place)
            notes.append("read the walls as N 8, E 4, S 2, W 1, since only then do the rooms agree")
            return table
        raise


def _hex_rooms(body: list[TextLine]) -> list[bytes]:
    check_size(2 * len(body) + 1, 2 * len(body[0].text) + 1)
    for line in body:
        if bad := re.search("(?i)[^0-9A-F]", line.text):
            raise InputError(f"{line.place(bad.start())}: {bad[0]!r} is no hex digit. Use 0 to F.")
    check_widths([line.text for line in body], body)
    return [bytes.fromhex("0" + "0".join(line.text)) for line in body]


def read_pyamaze(text: str) -> Table | None:
    """A line for each room, counted from 1, with a 1 for each side that is open."""
    gap = r'[ \t",;]+'
    titles, top = rf'(?im)^[ \t"]*cell{(gap + "([EWNS])") * 4}[ \t",;]*$', text[:4096]
    if "cell" not in top.lower() or not (header := re.search(titles, top)):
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
