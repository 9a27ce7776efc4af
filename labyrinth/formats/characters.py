"""Mazes with a character or a word for each cell. The hard part is which spaces are ground."""

import re
from typing import NamedTuple

from labyrinth.errors import InputError
from labyrinth.formats.header import Header
from labyrinth.formats.lines import TextLine, check_widths, dedent, row_of
from labyrinth.formats.numbers import without_numbering
from labyrinth.formats.table import CHARACTERS, NUMBERS, OUTSIDE, Table, check_size

_WORDS = {
    **dict.fromkeys(["wall", "block", "blocked", "obstacle"], "#"),
    **dict.fromkeys(["path", "open", "free", "empty", "floor", "space", "ground"], "."),
    **dict.fromkeys(["start", "begin", "entry", "entrance"], "S"),
    **dict.fromkeys(["end", "exit", "goal", "finish", "target"], "E"),
}
_LONGEST_SLIP = 4  # spaces that are left on a blank line by accident


class Extent(NamedTuple):
    width: int
    above: int = 0  # rows of open ground that the file has as blank lines
    below: int = 0


def read(header: Header) -> Table:
    """Read a grid such as those of CS50, CS106B, Pac-Man and Necaise."""
    lines, notes = header.body, header.notes
    if len(lines) > 3 and all(line.blank for line in lines[1::2]):
        lines = lines[::2]
        notes.append("every second line is blank, so skipped those")
    check_size(len(lines))
    wall = header.walls or _likely_wall("".join(line.text for line in lines))
    if delimiter := _delimiter(lines):
        lines, pitch = without_numbering(lines, notes), 2
        rows = _fields(lines, delimiter, notes)
    else:
        lines = [x._replace(text=x.text.replace('"', "").rstrip(" \t,;")) for x in lines]
        lines, pitch = _layout(lines, wall, header)
        rows = [line.text[::pitch] for line in lines]
    check_size(*map(len, rows))
    width, above, below = _stated_extent(rows, header) or _typed_extent(rows, lines, wall, header)
    for blanks, used, edge in (header.above, above, rows[0]), (header.below, below, rows[-1]):
        may_be_a_row = bool(blanks) and blanks[0].padding > _LONGEST_SLIP
        if may_be_a_row and not used and not _is_wall(edge.ljust(width), wall):
            notes.append(f"line {blanks[0].number} is only spaces, so did not read it as a row")
    rows = [""] * above + _with_uneven_rows_noted(rows, lines, width, header) + [""] * below
    rows = [row.ljust(width) for row in rows]
    return Table(rows, CHARACTERS, lambda row, col: lines[row - above].place(col * pitch))


def _likely_wall(text: str) -> str:
    """This guess only tells a margin from ground. The legend is chosen later."""
    symbols = [s for s in CHARACTERS.walls if s in text] or re.findall(r'[^\s,;"SPAE]', text[:999])
    return max(dict.fromkeys(symbols), key=text.count, default="#")


def _delimiter(lines: list[TextLine]) -> str:
    texts = [line.text.strip(" \t,;") for line in lines]
    return next((d for d in ",;\t" if 2 * sum(d in text for text in texts) > len(lines)), "")


def _fields(lines: list[TextLine], delimiter: str, notes: list[str]) -> list[str]:
    """Return the rows of a spreadsheet that has a symbol in each cell."""
    import csv

    rows = []
    for line in lines:
        check_size(line.text.count(delimiter))
        cells = next(csv.reader([line.text], delimiter=delimiter))
        rows.append(row_of([cell.strip(" '\"") or " " for cell in cells], line).rstrip())
    if margin := min((len(row) - len(row.lstrip()) for row in rows if row), default=0):
        notes.append("read the empty columns to the left of the maze as a margin")
    return [row[margin:] for row in rows]


def _layout(lines: list[TextLine], walls: str, header: Header) -> tuple[list[TextLine], int]:
    """Return the lines without their margin, and how many characters a cell takes."""
    inside = dedent(lines)
    texts = [line.text for line in inside]
    is_width_stated = header.pairs and header.pairs[0][1] == max(len(line.text) for line in lines)
    pitch = 1 if is_width_stated else _pitch(texts)
    if pitch > 1:
        header.notes.append("read the blank columns as gaps between the symbols")
    if inside == lines or len(header.pairs) == 3:
        return lines, pitch
    is_margin = pitch > 1 or _is_wall([text[:1] for text in texts], walls)
    header.notes.append(f"read the spaces on the left as {'a margin' if is_margin else 'ground'}")
    return inside if is_margin else lines, pitch


def _pitch(texts: list[str]) -> int:
    """Return the distance from one symbol to the next, if they are spaced out evenly."""
    for pitch in 3, 4:
        if all(text.replace(" ", "") == text[::pitch] and text[2 * pitch :] for text in texts):
            return pitch
    has_gaps = not any(text[1::2].strip() for text in texts)
    return 2 if has_gaps and re.search(r"\S \S", "\n".join(texts)) else 1


def _is_wall(edge: str | list[str], walls: str) -> bool:
    """Spaces beyond a wall are a margin; beyond anything else they may be ground."""
    return 2 * sum(symbol in tuple(walls) for symbol in edge) > len(edge)


def _stated_extent(rows: list[str], header: Header) -> Extent | None:
    """A size line may tell of rows and columns that are all spaces, and so cannot be seen."""
    if not header.pairs:
        return None
    width, (stated_height, stated_width) = max(1, *map(len, rows)), header.pairs[0]
    check_size(stated_height, stated_width)
    is_width_first = (stated_width, stated_height) == (len(rows), width)
    if is_width_first or stated_width < width:
        return Extent(width)
    missing = max(stated_height - len(rows), 0)
    above = min(missing, len(header.above))
    below = min(missing - above, len(header.below))
    is_sure = len(header.pairs) == 3 or stated_height == len(rows)
    return Extent(stated_width if is_sure else width, above, below)


def _typed_extent(rows: list[str], lines: list[TextLine], walls: str, header: Header) -> Extent:
    """Spaces that were typed to fill out a rectangle are ground, unless they lie beyond a wall."""
    width = max(1, *map(len, rows))
    if blank := next((line for line in lines if line.blank), None):
        header.notes.append(f"line {blank.number} is blank, so read it as a row of open ground")
    typed, *other_lengths = {len(line.text) + line.padding for line in lines}
    has_other_ground = re.search("[-._Oo0]{2}", "".join(rows))
    if other_lengths or has_other_ground or rows != [line.text for line in lines]:
        return Extent(width)
    is_wider = typed > width and not _is_wall([row[width - 1 :] for row in rows], walls)
    width = typed if is_wider else width

    def open_rows(blanks: list[TextLine], beside: str) -> int:
        is_filled_out = bool(blanks) and blanks[0].padding == typed
        return 1 if is_filled_out and not _is_wall(beside.ljust(width), walls) else 0

    above, below = open_rows(header.above, rows[0]), open_rows(header.below, rows[-1])
    if is_wider or above or below:
        header.notes.append("read the spaces that fill out the maze's rectangle as open ground")
    return Extent(width, above, below)


def _with_uneven_rows_noted(
    rows: list[str], lines: list[TextLine], width: int, header: Header
) -> list[str]:
    """Short rows will be open. But one row that is too long must not open a way round."""
    lengths = [len(row) + line.padding for row, line in zip(rows, lines, strict=True)]
    *others, longest = sorted(lengths)
    is_one_long = len(others) > 2 and len(set(others)) == 1 and others[0] < longest
    if is_one_long and longest == width and not header.pairs:
        number = max(lines, key=lambda line: len(line.text)).number
        header.notes.append(
            f"line {number} is too long, so read what lies beside the others as wall"
        )
        return [row.ljust(others[0]).ljust(width, OUTSIDE) for row in rows]
    if others and others[0] < width and " " not in "".join(rows):
        header.notes.append("some rows are short, so filled them out with open ground")
    elif not others and width > 20:
        header.notes.append(
            "read the maze as a single row; if it has more, put each on its own line"
        )
    return rows


def read_words(lines: list[TextLine]) -> Table | None:
    """Read a spreadsheet whose cells say "wall", "path", "start" and so on; or return None."""
    filled = [line for line in lines if not line.blank]
    rows = []
    for line in filled:
        words = re.findall(r"[^\s,;\"']+", line.text.lower())
        if not _WORDS.keys() >= set(words):
            return None
        rows.append("".join(_WORDS[word] for word in words))
    if len(rows) < 2:
        return None
    check_size(len(rows), len(rows[0]))
    check_widths(rows, filled)
    return Table(rows, CHARACTERS, lambda row, col: f"line {filled[row].number}, cell {col + 1}")


def read_map(lines: list[TextLine]) -> Table | None:
    """Read a MovingAI benchmark: a header of four lines, then terrain with no start or exit."""
    filled = [line for line in lines if line.text]
    head, found, _ = "\n".join(x.text.strip().lower() for x in filled[:12]).partition("\nmap\n")
    sizes = dict(re.findall(r"(?m)^(height|width)\s+(\d{1,9})$", head)) if found else {}
    if len(sizes) < 2:
        return None
    body, stated = filled[head.count("\n") + 2 :], "{height} by {width}".format_map(sizes)
    check_widths(rows := [line.text.upper() for line in body], body)
    check_size(len(rows), len(rows[0]))
    if (size := f"{len(rows)} by {len(rows[0])}") != stated:
        raise InputError(f"the map is {size}, but the header says {stated}. Correct one of them.")
    terrain = NUMBERS._replace(walls="@OTW", ground=".GS", starts="", exits="", certain=True)
    return Table(rows, terrain, lambda row, col: body[row].place(col))
