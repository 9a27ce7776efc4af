"""Mazes of numbers, parted by anything or by nothing, as programs and spreadsheets write them."""

import re
from string import ascii_uppercase

from labyrinth.errors import InputError
from labyrinth.formats.header import Header
from labyrinth.formats.lines import TextLine, check_widths, row_of
from labyrinth.formats.table import CHARACTERS, NUMBERS, Table, check_size, symbol_of

_TO_SPACES = str.maketrans(dict.fromkeys(",;\t\"'[]", " "))
_PARTED, _PACKED = r"\S+", r"-1|\S"  # an entry, with and without gaps between the entries
_EMPTY_CELL = r'[^\s,;"][\s"]*[,;][\s"]*([,;])'


def read(header: Header) -> Table | None:
    """Return None if the cells are not mostly numbers."""
    lines = [line for line in header.body if not line.blank]
    entry = _kind_of_entry(lines[:: len(lines) // 40 + 1], header.walls)
    if not entry:
        return None
    lines = without_numbering(lines, header.notes)

    def place(row: int, col: int) -> str:
        return lines[row].place([*re.finditer(entry, _spaced(lines[row]))][col].start())

    rows = []
    for line in lines:
        rows.append(_row(line, entry))
        check_size(len(lines), len(rows[-1]))
    check_widths(rows, lines)
    table = Table(rows, NUMBERS, place)
    has_start = any(symbol in table.counts for symbol in NUMBERS.starts)
    if table.counts.get("2") == table.counts.get("3") == 1 and not has_start:
        table.family = NUMBERS._replace(starts="2", exits="3" + CHARACTERS.exits)
    return table


def _kind_of_entry(sample: list[TextLine], given_walls: str) -> str:
    """Return the pattern of one entry, or "" if these lines are no grid of numbers."""
    text = "".join(line.text for line in sample).replace("e+", "").replace("E+", "")
    other_walls = max(text.count(s) for s in CHARACTERS.walls + given_walls if not s.isdigit())
    if not re.search(r"\d", text) or other_walls > max(text.count("1"), 1):
        return ""
    rows = [_spaced(line).split() for line in sample]
    widths = {len(row) for row in rows}
    if widths == {1}:
        return _PACKED
    unreadable = [row for row in rows if not all(map(symbol_of, row))]
    has_one_slip = len(unreadable) == 1 and len(widths) == 1
    if 3 * len(unreadable) > len(rows) and not has_one_slip and not re.search("[,;\t]", text):
        return ""  # digits as walls, and spaces as ground
    return _PARTED


def _row(line: TextLine, entry: str) -> str:
    spaced = _spaced(line)
    symbols, gaps = spaced[::2], spaced[1::2]
    if entry == _PARTED and gaps == " " * len(gaps) and " " not in symbols:
        return symbols  # the usual row, which a slice reads ten times faster
    if gap := re.search(_EMPTY_CELL, line.text.rstrip(' \t,;"')):
        raise InputError(f"{line.place(gap.start(1))}: an empty cell. Put 0 or 1 there.")
    return row_of(spaced.split() if entry == _PARTED else re.findall(entry, spaced), line)


def _spaced(line: TextLine) -> str:
    """Return the line with spaces for its punctuation, so that every entry keeps its column."""
    text = line.text
    if '","' in text:
        text = re.sub(r'"(-?\d),(0+)"', r'"\1.\2"', text)  # "1,0" for 1.0
    if "," in text and (";" in text or "\t" in text) and re.search("[;\t]", text.strip(" \t,;")):
        text = re.sub(r"(?<![\d,])(\d),(?=0+(?![\d,]))", r"\1.", text)  # 1,0;0,0
    return text.translate(_TO_SPACES)


def without_numbering(lines: list[TextLine], notes: list[str]) -> list[TextLine]:
    """Drop the column numbers, and the row numbers, that pandas, R and spreadsheets write."""
    top, *rest = lines
    heading = _spaced(top).split() if rest else []
    if len(heading) < 2 or not _count_up(heading):
        return (len(lines) > 4 and _without_row_numbers(lines, notes)) or lines
    has_a_column_more = len(_spaced(rest[0]).split()) > len(heading)
    rows = _without_row_numbers(rest, notes) if has_a_column_more else []
    if not rows:
        if len(heading) < 4 and " " in top.text:  # as we save a narrow maze
            return lines
        has_other_exit = any(re.search("[2A-Za-z]", line.text) for line in rest)
        if len(heading) < (3 if has_other_exit else 5):  # then its 2 may be the exit
            notes.append(f"read line {top.number} as a row, not as column numbers")
            return lines
    notes.append(f"skipped line {top.number} as column numbers")
    return rows or rest


def _without_row_numbers(lines: list[TextLine], notes: list[str]) -> list[TextLine]:
    """Return the lines without their first column; or none, if that does not count them."""
    labels = [re.findall(r'^([\s"]*(\d*)"?[\s,;]?)', line.text)[0] for line in lines]
    if not _count_up([number for _, number in labels]):
        return []
    notes.append("skipped the first column as row numbers")
    cuts = (len(label) for label, _ in labels)
    return [TextLine(x.number, x.text[cut:], cut) for x, cut in zip(lines, cuts, strict=True)]


def _count_up(words: list[str]) -> bool:
    """Return whether words count from 0, from 1, from V1 or from A."""
    numbers = [str(number) for number in range(len(words) + 1)]
    words = [word.removesuffix(".0").removeprefix("V") for word in words]
    return words in (numbers[1:], numbers[:-1], list(ascii_uppercase[: len(words)]))
