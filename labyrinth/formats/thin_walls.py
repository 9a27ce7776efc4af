"""Mazes drawn with thin walls: `+-+`, `o---o`, box-drawing characters, or `_` and `|`."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from labyrinth.errors import InputError
from labyrinth.formats.header import Header
from labyrinth.formats.lines import TextLine, dedent
from labyrinth.formats.table import DRAWN, Table, check_size
from labyrinth.system.names import program

THESEUS_LEVEL = (
    "this is a Theseus and the Minotaur level. "
    f"Open it with {program('theseus.py')} or {program('input.py')}."
)
_PLAIN = dict.fromkeys(range(0x2500, 0x2580), "+") | str.maketrans("─━═│┃║\ufffd", "---||| ")
Symbol = tuple[str, int, int, str]  # what stands in a room, its row and column in tiles, its place


class _Size(NamedTuple):
    pitch: int  # characters from one post to the next
    cols: int  # rooms
    lines: int

    @property
    def length(self) -> int:
        return self.cols * self.pitch + 1


def read_drawing(header: Header) -> Table | None:
    """Return None if the lines are no drawing."""
    lines = [line for line in header.body if not line.blank]
    sample = [line.text.translate(_PLAIN) for line in lines[:9]]
    used = set("".join(sample))
    if used >= set("|_") and used.isdisjoint("-+#"):
        header.notes.append("read each line as a row of rooms, with _ for the wall below")
        lines = _with_floors(lines)
    elif not _walls_and_rooms_alternate(sample):
        return None
    rows, symbols = read_walls(lines)
    if {"p", "M"} <= {symbol[0] for symbol in symbols}:
        raise InputError(THESEUS_LEVEL)
    places = {(row, col): place for _, row, col, place in symbols}
    return Table(_with_symbols(rows, symbols), DRAWN, lambda *tile: places[tile], thin=True)


def _walls_and_rooms_alternate(sample: list[str]) -> bool:
    """Lines where rooms should be, or the other way round, are blocks. One may be a slip."""
    text = "".join(sample)
    if not re.search(r"\+-|\|.*[-+]|[-+].*\|", text):
        return False
    astray = [line for line in sample[::2] if "|" in line and not re.search("[+o]", line)]
    if len(sample) > 2:
        astray += [line for line in sample[1::2] if re.search("[-+]", line)]
    allowed = 1 if "|" in text else 0
    return len(astray) <= allowed if len(sample) > 2 else len(astray) < allowed


def _with_symbols(rows: list[str], symbols: list[Symbol]) -> list[str]:
    tiles = {row: list(rows[row]) for row in {symbol[1] for symbol in symbols}}
    for symbol, row, col, place in symbols:
        if tiles[row][col] not in (" ", symbol):
            raise InputError(f"{place}: two symbols in one room. Keep one.")
        tiles[row][col] = symbol
    return ["".join(tiles[row]) if row in tiles else each for row, each in enumerate(rows)]


def _with_floors(lines: list[TextLine]) -> list[TextLine]:
    """Part each line into its rooms and the wall below them. The last line is all wall."""
    parted = []
    for line in lines:
        floor = re.sub(r"\w" if line is lines[-1] else r"_|(?<=__)\w|\w(?=__)", "-", line.text)
        texts = line.text.replace("_", " "), re.sub("[^-]", " ", floor)
        parted += [line._replace(text=text) for text in texts]
    return parted[1:]


def read_walls(body: list[TextLine]) -> tuple[list[str], list[Symbol]]:
    """Return rows of tiles, '#' or ' ', and the symbols found in the rooms."""
    lines = dedent([line for line in body if line.text])
    texts = [line.text.translate(_PLAIN) for line in lines]
    size = _measure(lines, texts)
    rows, symbols = [], list[Symbol]()
    for row, (line, text) in enumerate(zip(lines, texts, strict=True)):
        if len(text) > size.length:
            raise _misdrawn(line, size.length, "this sticks out of the drawing")
        text = text.ljust(size.length)
        symbols += _symbols_in(line, text, row, size)
        read_row = _row_of_rooms if row % 2 else _row_of_walls
        rows.append(read_row(line, text, size.pitch))
    if len(lines) % 2 == 0 or len(lines) < 3:
        raise _misdrawn(lines[-1], 0, "the drawing ends without its bottom wall")
    return rows, symbols


def _measure(lines: list[TextLine], texts: list[str]) -> _Size:
    posts = [[found.start() for found in re.finditer("[+o]", x.text)] for x in lines[:9:2]]
    if gaps := Counter(right - left for row in posts for left, right in pairwise(row)):
        pitch, length = gaps.most_common(1)[0][0], max(len(texts[0]), len(texts[-1]))
    else:  # a straight wall shows no posts, so go by every corner and upright that there is
        pitch = gcd(*{found.start() for text in texts for found in re.finditer("[+|]", text)})
        length = max(map(len, texts))
    if pitch < 2 or length <= pitch:
        raise _misdrawn(lines[0], 0, "this drawing has no + at the corners of its rooms")
    cols = (length - 1) // pitch
    check_size(len(lines), 2 * cols + 1)
    return _Size(pitch, cols, len(lines))


def _symbols_in(line: TextLine, text: str, row: int, size: _Size) -> Iterator[Symbol]:
    for found in re.finditer(r"[^-|. ]" if row % 2 else r"[^-+o|. ]", text):
        symbol, at = found[0], found.start()
        is_at_a_side = at in (0, size.length - 1)
        if symbol == "*":
            raise InputError(f"{line.place(at)}: this is already solved. Take out each *.")
        if symbol in "v^<>" and (is_at_a_side or row in (0, size.lines - 1)):
            continue  # an arrow only points out a gap
        # A marker in a gap of the border belongs to the room behind it.
        room_row = max(1, min(row, size.lines - 2))
        room_col = 2 * min(at // size.pitch, size.cols - 1) + 1
        is_in_a_wall = room_row % 2 == 0 or (at % size.pitch == 0 and not is_at_a_side)
        if is_in_a_wall or symbol == "#":
            raise _misdrawn(line, at, f"{symbol!r} stands where a wall or a gap belongs")
        yield symbol, room_row, room_col, line.place(at)


def _row_of_rooms(line: TextLine, text: str, pitch: int) -> str:
    _check_in_line(line, text, rf"(?:[^-+][^-+|]{{{pitch - 1}}})*(?:[^-+]\Z)?")
    return " ".join(re.sub("[^|]", " ", text[::pitch])).replace("|", "#")


def _row_of_walls(line: TextLine, text: str, pitch: int) -> str:
    inside = pitch - 1
    _check_in_line(
        line, text, rf"(?:[-+o|. ](?:-{{{inside}}}|[^-+o|]{{{inside}}}))*(?:[-+o|. ]\Z)?"
    )
    return "#".join(["", *re.sub("[^-]", " ", text[1::pitch]), ""]).replace("-", "#")


def _check_in_line(line: TextLine, text: str, pattern: str) -> None:
    if (good := re.match(pattern, text)) and good.end() < len(text):
        raise _misdrawn(line, good.end(), "the walls from here on are out of line")


def _misdrawn(line: TextLine, index: int, problem: str) -> InputError:
    return InputError(f"{line.place(index)}: {problem}. Draw rooms of one size, as in +---+.")
