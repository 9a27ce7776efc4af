"""Line drawings: `+-+`, `+--+`, `+---+` and the micromouse `o---o`."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from labyrinth.errors import InputError
from labyrinth.formats.page import Line, dedent
from labyrinth.formats.sheet import COSTS, Sheet, check_size

THESEUS_LEVEL = "this is a Theseus and the Minotaur level. Open it with theseus.py or input.py."
_POSTS = "+o"
_AS_TILES = str.maketrans("-|", "##")


class Symbol(NamedTuple):
    """Something written in a room."""

    text: str
    row: int  # in tiles
    col: int
    place: str


def recognises(body: list[Line]) -> bool:
    sample = [line.text for line in body if not line.blank][:9]
    text = "".join(sample)
    if "|" in text:
        return "-" in text or "+" in text
    # With no upright wall in sight, it takes posts on every second line and none between.
    return "+-" in text and len(sample) > 2 and "+" not in "".join(sample[1::2])


def read(body: list[Line]) -> Sheet:
    rows, symbols = read_walls(body)
    if {"p", "M"} <= {symbol.text for symbol in symbols}:
        raise InputError(THESEUS_LEVEL)
    filled: dict[int, list[str]] = {}
    places = {}
    for text, row, col, place in symbols:
        tiles = filled.get(row) or filled.setdefault(row, list(rows[row]))
        if text == "#":
            raise InputError(f"{place}: unknown symbol '#' in a room. Draw walls with - and |.")
        if tiles[col] not in (" ", text):
            raise InputError(f"{place}: two symbols in one room. Keep one.")
        tiles[col], places[row, col] = text, place
    rows = ["".join(filled[row]) if row in filled else text for row, text in enumerate(rows)]
    sheet = Sheet(rows, lambda row, col: places[row, col], walls="#", ground=" ")
    sheet.thin, sheet.costs, sheet.solved = True, COSTS, "*"
    return sheet


def read_walls(body: list[Line]) -> tuple[list[str], list[Symbol]]:
    """Rows of tiles, '#' or ' ', and the symbols found in the rooms."""
    lines = dedent([line for line in body if not line.blank])
    check_size(len(lines), 0)
    pitch = _pitch(lines)
    length = max(len(lines[0].text), len(lines[-1].text))
    cols = (length - 1) // pitch
    check_size(0, 2 * cols + 1)
    length = cols * pitch + 1

    rows, symbols = [], []
    for row, line in enumerate(lines):
        if len(line.text) > length:
            raise _misdrawn(line, length, "this sticks out of the drawing")
        text = line.text.ljust(length)
        for found in re.finditer(r"[^-|. ]" if row % 2 else r"[^-+o|. ]", text):
            at = found.start()
            # A marker in a gap of the border belongs to the room behind it.
            room = (max(1, min(row, len(lines) - 2)), 2 * min(at // pitch, cols - 1) + 1)
            if room[0] % 2 == 0 or (at % pitch == 0 and 0 < at < length - 1):
                raise _misdrawn(line, at, _stray(found[0]))
            symbols.append(Symbol(found[0], *room, line.place(at)))
        rows.append(_tiles(line, text, pitch, has_rooms=row % 2 == 1))
    if len(lines) % 2 == 0 or len(lines) < 3 or not cols:
        raise _misdrawn(lines[-1], 0, "the drawing ends without its bottom wall")
    return rows, symbols


def _pitch(lines: list[Line]) -> int:
    """The usual distance from one corner post to the next."""
    posts = [[at for at, s in enumerate(line.text) if s in _POSTS] for line in lines[:9:2]]
    gaps = Counter(right - left for row in posts for left, right in pairwise(row))
    pitch = gaps.most_common(1)[0][0] if gaps else 0
    if pitch < 2:
        raise _misdrawn(lines[0], 0, "this drawing has no + at the corners of its rooms")
    return pitch


def _tiles(line: Line, text: str, pitch: int, has_rooms: bool) -> str:
    inside = pitch - 1
    if has_rooms:
        pattern = rf"(?:[^-+][^-+|]{{{inside}}})*(?:[^-+]\Z)?"
    else:
        pattern = rf"(?:[-+o|. ](?:-{{{inside}}}|[^-+o|]{{{inside}}}))*(?:[-+o|. ]\Z)?"
    good = re.match(pattern, text)
    if good and good.end() < len(text):
        raise _misdrawn(line, good.end(), "the walls from here on do not line up with the others")
    tiles = ["#"] * (2 * (len(text) // pitch) + 1)
    if has_rooms:
        tiles[0::2] = re.sub("[^|]", " ", text[0::pitch]).translate(_AS_TILES)
        tiles[1::2] = " " * (len(tiles) // 2)
    else:
        tiles[1::2] = re.sub("[^-]", " ", text[1::pitch]).translate(_AS_TILES)
    return "".join(tiles)


def _stray(symbol: str) -> str:
    if symbol == "*":
        return "'*' marks a route, so this looks already solved; open the unsolved file"
    return f"{symbol!r} stands where a wall or a gap belongs"


def _misdrawn(line: Line, index: int, problem: str) -> InputError:
    advice = "" if "solved" in problem else " Draw rooms of one size, as in +-+ or +---+."
    return InputError(f"{line.place(index)}: {problem}.{advice}")
