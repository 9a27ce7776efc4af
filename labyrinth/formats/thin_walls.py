"""Line drawings: `+-+`, `+---+`, the micromouse `o---o`, box-drawing characters, or `_` and `|`."""

import re
from collections import Counter
from itertools import pairwise
from math import gcd

from labyrinth.errors import InputError
from labyrinth.formats.header import Header
from labyrinth.formats.lines import Line, dedent
from labyrinth.formats.table import DRAWN, Table, check_size

THESEUS_LEVEL = "this is a Theseus and the Minotaur level. Open it with theseus.py or input.py."
_PLAIN = dict.fromkeys(range(0x2500, 0x2580), "+") | str.maketrans("─━═│┃║\ufffd", "---||| ")

Symbol = tuple[str, int, int, str]  # what stands in a room, its row and column in tiles, its place


def read(header: Header) -> Table | None:
    """The table of a drawing whose lines are walls and rooms by turns; None for anything else."""
    lines = [line for line in header.body if not line.blank]
    sample = [line.text.translate(_PLAIN) for line in lines[:9]]
    text = "".join(sample)
    # Lines where rooms should be, or the other way round, are blocks of wall.
    astray = [x for x in sample[::2] if "|" in x and not re.search("[+o]", x)]
    astray += [x for x in sample[1::2] if re.search("[-+]", x)] if len(sample) > 2 else [""]
    if "|" in text and "_" in text and not re.search("[-+#]", text):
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


def _with_floors(lines: list[Line]) -> list[Line]:
    """Part each line into its rooms and the wall below them. The last line is all wall."""
    parted = []
    for line in lines:
        floor = re.sub(r"\w" if line is lines[-1] else r"_|(?<=__)\w|\w(?=__)", "-", line.text)
        texts = line.text.replace("_", " "), re.sub("[^-]", " ", floor)
        parted += [line._replace(text=text) for text in texts]
    return parted[1:]


def read_walls(body: list[Line]) -> tuple[list[str], list[Symbol]]:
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


def _misdrawn(line: Line, index: int, problem: str) -> InputError:
    return InputError(f"{line.place(index)}: {problem}. Draw rooms of one size, as in +---+.")
