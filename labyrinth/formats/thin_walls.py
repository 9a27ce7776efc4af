"""Mazes with thin walls: line drawings, and files that list each room's four walls."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import dropwhile, pairwise, product, takewhile
from math import gcd

from labyrinth.errors import InputError, quoted
from labyrinth.formats.header import Header
from labyrinth.formats.lines import TextLine, check_widths, dedent, pair
from labyrinth.formats.table import DRAWN, Table, check_size

THESEUS_LEVEL = "this is a Theseus and the Minotaur level. Open it with theseus.py or input.py."
_PLAIN = dict.fromkeys(range(0x2500, 0x2580), "+") | str.maketrans("─━═│┃║\ufffd", "---||| ")
_BITS = {"N": 1, "E": 2, "S": 4, "W": 8}
# For each side, a table from a room's bits to '#' where that side has a wall.
_SIDES = [(b" " * bit + b"#" * bit) * (128 // bit) for bit in _BITS.values()]
Symbol = tuple[str, int, int, str]  # what stands in a room, its row and column in tiles, its place


def read_drawing(header: Header) -> Table | None:
    """`+-+`, `+---+`, `o---o`, box-drawing characters, or `_` and `|`; None for anything else."""
    lines = [line for line in header.body if not line.blank]
    sample = [line.text.translate(_PLAIN) for line in lines[:9]]
    text = "".join(sample)
    if "+" not in text and "|" not in text:
        return None
    # Lines where rooms should be, or the other way round, are blocks of wall.
    astray = [x for x in sample[::2] if "|" in x and not re.search("[+o]", x)]
    astray += [x for x in sample[1::2] if re.search("[-+]", x)] if len(sample) > 2 else [""]
    if {*"|_"} <= {*text} and {*"-+#"}.isdisjoint(text):
        header.notes.append("read each line as a row of rooms, with _ for the wall below")
        lines = _with_floors(lines)
    elif len(astray) > ("|" in text) or not re.search(r"\+-|\|.*[-+]|[-+].*\|", text):
        return None
    rows, symbols = read_walls(lines)
    if {"p", "M"} <= {symbol[0] for symbol in symbols}:
        raise InputError(THESEUS_LEVEL)
    tiles = {row: list(rows[row]) for row in {symbol[1] for symbol in symbols}}
    for symbol, row, col, place in symbols:
        if tiles[row][col] not in (" ", symbol):
            raise InputError(f"{place}: two symbols in one room. Keep one.")
        tiles[row][col] = symbol
    places = {(row, col): place for _, row, col, place in symbols}
    rows = ["".join(tiles[row]) if row in tiles else each for row, each in enumerate(rows)]
    return Table(rows, DRAWN, lambda *tile: places[tile], thin=True)


def _with_floors(lines: list[TextLine]) -> list[TextLine]:
    """Part each line into its rooms and the wall below them. The last line is all wall."""
    parted = []
    for line in lines:
        floor = re.sub(r"\w" if line is lines[-1] else r"_|(?<=__)\w|\w(?=__)", "-", line.text)
        texts = line.text.replace("_", " "), re.sub("[^-]", " ", floor)
        parted += [line._replace(text=text) for text in texts]
    return parted[1:]


def read_walls(body: list[TextLine]) -> tuple[list[str], list[Symbol]]:
    """Rows of tiles, '#' or ' ', and the symbols found in the rooms."""
    lines = dedent([line for line in body if line.text])
    texts = [line.text.translate(_PLAIN) for line in lines]
    posts = [[found.start() for found in re.finditer("[+o]", x.text)] for x in lines[:9:2]]
    if gaps := Counter(right - left for row in posts for left, right in pairwise(row)):
        pitch, length = gaps.most_common(1)[0][0], max(len(texts[0]), len(texts[-1]))
    else:  # a straight wall shows no posts, so go by every corner and upright that there is
        pitch = gcd(*{found.start() for text in texts for found in re.finditer("[+|]", text)})
        length = max(map(len, texts))
    if pitch < 2 or length <= pitch:
        raise _misdrawn(lines[0], 0, "this drawing has no + at the corners of its rooms")
    cols, inside = (length - 1) // pitch, pitch - 1
    check_size(len(lines), 2 * cols + 1)
    length = cols * pitch + 1
    wall_line = re.compile(rf"(?:[-+o|. ](?:-{{{inside}}}|[^-+o|]{{{inside}}}))*(?:[-+o|. ]\Z)?")
    room_line = re.compile(rf"(?:[^-+][^-+|]{{{inside}}})*(?:[^-+]\Z)?")

    rows, symbols = [], []
    for row, (line, text) in enumerate(zip(lines, texts, strict=True)):
        if len(text) > length:
            raise _misdrawn(line, length, "this sticks out of the drawing")
        text = text.ljust(length)
        for found in re.finditer(r"[^-|. ]" if row % 2 else r"[^-+o|. ]", text):
            symbol, at = found[0], found.start()
            # A marker in a gap of the border belongs to the room behind it.
            room = (max(1, min(row, len(lines) - 2)), 2 * min(at // pitch, cols - 1) + 1)
            if symbol == "*":
                raise InputError(f"{line.place(at)}: this is already solved. Take out each *.")
            if symbol in "v^<>" and (row in (0, len(lines) - 1) or at in (0, length - 1)):
                continue  # an arrow only points out a gap
            if room[0] % 2 == 0 or (at % pitch == 0 and 0 < at < length - 1) or symbol == "#":
                raise _misdrawn(line, at, f"{symbol!r} stands where a wall or a gap belongs")
            symbols.append((symbol, *room, line.place(at)))
        if (good := (room_line if row % 2 else wall_line).match(text)) and good.end() < length:
            raise _misdrawn(line, good.end(), "the walls from here on are out of line")
        if row % 2:
            rows.append(" ".join(re.sub("[^|]", " ", text[::pitch])).replace("|", "#"))
        else:
            rows.append("#".join(["", *re.sub("[^-]", " ", text[1::pitch]), ""]).replace("-", "#"))
    if len(lines) % 2 == 0 or len(lines) < 3:
        raise _misdrawn(lines[-1], 0, "the drawing ends without its bottom wall")
    return rows, symbols


def _misdrawn(line: TextLine, index: int, problem: str) -> InputError:
    return InputError(f"{line.place(index)}: {problem}. Draw rooms of one size, as in +---+.")


def read_hex(header: Header) -> Table | None:
    """42-school hex: a digit for each room, entry and exit as x,y, and a route that we ignore."""
    lines = [line._replace(text=line.text.strip()) for line in header.body if not line.blank]
    ends = [cell for line in lines if "," in line.text and (cell := pair(line))]
    if not any(line.text.isalnum() for line in lines):
        return None
    # The bottom left room has a wall to the south and west: no grid of 0 and 1 starts a row so.
    corner = "[4-9A-F]" if ends or header.start else "[CD]"
    route = "[NESW]+" if header.start else r"\W{0,4}\d{1,9}\W*,.*"
    top = list(takewhile(lambda line: not re.fullmatch(route, line.text), lines))
    if not (top and len(ends) in (0, 2) and re.fullmatch(f"(?i){corner}[0-9A-F]*", top[-1].text)):
        return None
    if sum(len(line.text) > len(top[-1].text) and not pair(line) for line in lines[len(top) :]) > 3:
        return None  # those numbers are the size of another maze, which follows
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
