"""Our own format, and its relatives: 1 wall, 0 free, -1 start, 2 exit, 5 to 9 costly ground."""

import re
from collections import Counter
from functools import lru_cache
from itertools import islice

from labyrinth.errors import InputError, counted, quoted
from labyrinth.formats.page import WALL_SYMBOLS, Line
from labyrinth.formats.sheet import COSTS, MINUS_ONE, Hints, Sheet, check_size

_PUNCTUATION = ",;\"'[]"
_TO_SPACES = str.maketrans(_PUNCTUATION, " " * len(_PUNCTUATION))
_NUMBER = re.compile(r"(-1|-?0|\d)(\.0*)?([eE][-+]0+)?")


def read(body: list[Line], hints: Hints) -> Sheet | None:
    """The sheet of a grid of numbers, or None if the body is something else."""
    lines = [line for line in body if not line.blank]
    sample = lines[:: len(lines) // 40 + 1]
    text = "".join(line.text for line in sample).replace("e+", "").replace("E+", "")
    walls = max(text.count(s) for s in WALL_SYMBOLS + hints.wall if not s.isdigit())
    if not re.search(r"\d", text) or walls > max(text.count("1"), 1):
        return None
    check_size(len(lines), 0)

    words = [_spaced(line).split() for line in sample]
    packed = sum(not all(map(_symbol, row)) for row in words)
    one_slip = packed == 1 and len({len(row) for row in words}) == 1 < len(words[0])
    if 3 * packed <= len(sample) or one_slip:
        entry = r"\S+"
    elif all(len(row) == 1 for row in words):
        entry = r"-1|\S"
    elif re.search("[,;\t]", text):
        entry = r"\S+"
    else:
        return None  # digits as walls and spaces as ground: a character grid

    def place(row: int, col: int) -> str:
        found = next(islice(re.finditer(entry, _spaced(lines[row])), col, None))
        return f"{lines[row].place(found.start())} (entry {col + 1})"

    rows = []
    for index, line in enumerate(lines):
        _check_no_gap(line)
        spaced = _spaced(line)
        if entry == r"\S+" and not spaced[1::2].strip() and " " not in spaced[::2]:
            check_size(0, len(spaced) // 2)
            rows.append(spaced[::2])  # the usual row, which a slice reads ten times faster
            continue
        entries = spaced.split() if entry == r"\S+" else re.findall(entry, spaced)
        check_size(0, len(entries))
        rows.append("".join(map(_symbol, entries)))
        if len(rows[-1]) < len(entries):
            col, bad = next((col, e) for col, e in enumerate(entries) if not _symbol(e))
            raise InputError(
                f"{place(index, col)}: unknown symbol {quoted(bad)}. "
                "Use 1 (wall), 0 (free), -1 (start), 2 (exit) or 5 to 9 (costly)."
            )
    _check_widths(rows, lines)

    sheet = Sheet(rows, place, walls="1", ground="0")
    sheet.costs, sheet.solved, sheet.may_guess, sheet.markers = COSTS, "34", False, ("-1", "2")
    symbols = "".join(rows)
    has_start = any(symbol in symbols for symbol in MINUS_ONE + sheet.starts)
    if not has_start and symbols.count("2") == symbols.count("3") == 1:
        sheet.starts, sheet.exits = "2", sheet.exits + "3"
    else:
        sheet.starts, sheet.exits = sheet.starts + MINUS_ONE, sheet.exits + "2"
    return sheet


def _check_no_gap(line: Line) -> None:
    if "," in line.text or ";" in line.text:
        cells = line.text.rstrip(' \t,;"')
        first = len(cells) - len(cells.lstrip(' \t,;"'))
        if gap := re.compile(r'[,;][\s"]*[,;]').search(cells, first):
            raise InputError(f"{line.place(gap.end() - 1)}: an empty cell. Put 0 or 1 there.")


def _spaced(line: Line) -> str:
    """The line with spaces for its punctuation, so that every entry keeps its column."""
    text = line.text
    if '","' in text:
        text = re.sub(r'"(-?\d),(0+)"', r'"\1.\2"', text)  # "1,0" for 1.0
    if "," in text and re.search("[;\t]", text.strip(" \t,;")):
        text = re.sub(r"(?<![\d,])(\d),(?=0+(?![\d,]))", r"\1.", text)  # 1,0;0,0
    return text.translate(_TO_SPACES)


@lru_cache(maxsize=256)
def _symbol(entry: str) -> str:
    """The one character that an entry stands for, or '' if it is no cell."""
    if number := _NUMBER.fullmatch(entry):
        return MINUS_ONE if number[1] == "-1" else number[1][-1]
    return entry if len(entry) == 1 else ""


def _check_widths(rows: list[str], lines: list[Line]) -> None:
    width = Counter(map(len, rows)).most_common(1)[0][0]
    for row, line in zip(rows, lines, strict=True):
        if len(row) != width or not row:
            raise InputError(
                f"{line.place(len(line.text))}: this row has {counted(len(row), 'cell')}, "
                f"but others have {width}. Make every row the same length."
            )
