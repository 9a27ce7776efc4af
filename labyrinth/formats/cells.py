"""Mazes with an entry for each tile: grids of numbers or characters, and MovingAI maps."""

import re
from collections import Counter

from labyrinth.errors import InputError, counted, quoted
from labyrinth.formats.header import Header
from labyrinth.formats.lines import TextLine, dedent
from labyrinth.formats.table import CHARACTERS, NUMBERS, OUTSIDE, Table, check_size, symbol_of

_TO_SPACES = str.maketrans(dict.fromkeys(",;\t\"'[]", " "))


def read_numbers(header: Header) -> Table | None:
    """Entries parted by anything or by nothing; None if they are not mostly numbers."""
    lines = [line for line in header.body if not line.blank]
    sample = lines[:: len(lines) // 40 + 1]
    text = "".join(line.text for line in sample).replace("e+", "").replace("E+", "")
    others = max(text.count(s) for s in CHARACTERS.walls + header.walls if not s.isdigit())
    if not re.search(r"\d", text) or others > max(text.count("1"), 1):
        return None
    words = [_spaced(line).split() for line in sample]
    packed = sum(not all(map(symbol_of, row)) for row in words)
    widths = {len(row) for row in words}
    parted = re.search("[,;\t]", text) or packed == len(widths) == 1 or widths == {1}
    if 3 * packed > len(sample) and not parted:
        return None  # digits as walls and spaces as ground
    entry = r"-1|\S" if widths == {1} else r"\S+"
    lines = _without_numbering(lines, header.notes)

    def place(row: int, col: int) -> str:
        return lines[row].place([*re.finditer(entry, _spaced(lines[row]))][col].start())

    rows = []
    for line in lines:
        spaced = _spaced(line)
        if widths != {1} and not spaced[1::2].strip() and " " not in spaced[::2]:
            rows.append(spaced[::2])  # the usual row, which a slice reads ten times faster
        else:
            if gap := re.search(r'[^\s,;"][\s"]*[,;][\s"]*([,;])', line.text.rstrip(' \t,;"')):
                raise InputError(f"{line.place(gap.start(1))}: an empty cell. Put 0 or 1 there.")
            rows.append(_row(re.findall(entry, spaced) if widths == {1} else spaced.split(), line))
        check_size(len(lines), len(rows[-1]))
    check_widths(rows, lines)
    table = Table(rows, NUMBERS, place)
    if [*map(table.counts.get, "23")] == [1, 1] and {*NUMBERS.starts}.isdisjoint(table.counts):
        table.family = NUMBERS._replace(starts="2", exits="3" + CHARACTERS.exits)
    return table


def _spaced(line: TextLine) -> str:
    """The line with spaces for its punctuation, so that every entry keeps its column."""
    text = line.text
    if '","' in text:
        text = re.sub(r'"(-?\d),(0+)"', r'"\1.\2"', text)  # "1,0" for 1.0
    if "," in text and (";" in text or "\t" in text) and re.search("[;\t]", text.strip(" \t,;")):
        text = re.sub(r"(?<![\d,])(\d),(?=0+(?![\d,]))", r"\1.", text)  # 1,0;0,0
    return text.translate(_TO_SPACES)


def _without_numbering(lines: list[TextLine], notes: list[str]) -> list[TextLine]:
    """Drop the column numbers, and the row numbers, that pandas, R and spreadsheets write."""

    def count_up(words: list[str]) -> bool:
        numbers = [str(number) for number in range(len(words) + 1)]
        words = [word.removesuffix(".0").removeprefix("V") for word in words]
        return words in (numbers[1:], numbers[:-1], [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ"][: len(words)])

    top, *rest = lines
    words = _spaced(top).split() if rest else []
    headed = len(words) > 1 and count_up(words)
    rows = rest if headed else lines
    labels = [re.findall(r'^([\s"]*(\d*)"?[\s,;]?)', line.text)[0] for line in rows]
    has_room = len(_spaced(rows[0]).split()) > len(words) if headed else len(rows) > 4
    if has_room and count_up([label for _, label in labels]):
        cuts = zip(rows, (len(cut) for cut, _ in labels), strict=True)
        rows = [TextLine(line.number, line.text[cut:], cut) for line, cut in cuts]
        notes.append("skipped the first column as row numbers")
    elif not headed or (len(words) < 4 and " " in top.text):  # as we save a narrow maze
        return lines
    elif len(words) < (3 if any(re.search("[2A-Za-z]", x.text) for x in rest) else 5):
        notes.append(f"read line {top.number} as a row, not as column numbers")
        return lines  # it holds the only exit
    notes += [f"skipped line {top.number} as column numbers"] * headed
    return rows


def check_widths(rows: list[str], lines: list[TextLine]) -> None:
    widths = Counter(map(len, rows))
    width = max(widths, key=widths.__getitem__)
    for row, line in zip(rows, lines, strict=True):
        if len(row) != width or not row:
            problem = f"this row has {counted(len(row), 'cell')}, but others have {width}"
            raise InputError(f"{line.place(len(line.text))}: {problem}. Make them the same.")


def _row(entries: list[str], line: TextLine) -> str:
    if len(row := "".join(map(symbol_of, entries))) < len(entries):
        bad = next(entry for entry in entries if not symbol_of(entry))
        place = line.place(max(line.text.find(bad), 0))
        raise InputError(f"{place}: {quoted(bad)} is not one symbol. Put one in each cell.")
    return row


def read_characters(header: Header) -> Table:
    """CS50, CS106B, Pac-Man, Necaise and the like. The hard part is which spaces are ground."""
    lines, notes = header.body, header.notes
    if len(lines) > 3 and all(line.blank for line in lines[1::2]):
        lines = lines[::2]
        notes.append("every second line is blank, so skipped those")
    check_size(len(lines))
    text = "".join(line.text for line in lines)
    likely = [s for s in CHARACTERS.walls if s in text] or re.findall(r'[^\s,;"SPAE]', text[:999])
    wall = header.walls or max(dict.fromkeys(likely), key=text.count, default="#")
    inner = [line.text.strip(" \t,;") for line in lines]
    if delimiters := [d for d in ",;\t" if 2 * sum(d in each for each in inner) > len(lines)]:
        lines, pitch = _without_numbering(lines, notes), 2
        rows = _fields(lines, delimiters[0], notes)
    else:
        lines = [x._replace(text=x.text.replace('"', "").rstrip(" \t,;")) for x in lines]
        lines, pitch = _layout(lines, wall, header)
        rows = [line.text[::pitch] for line in lines]
    check_size(*map(len, rows))
    above, below, width = _extent(rows, lines, wall, header)

    *others, long = sorted(len(row) + line.padding for row, line in zip(rows, lines, strict=True))
    if len(others) > 2 and others[0] == others[-1] < width == long and not header.pairs:
        number = max(lines, key=lambda line: len(line.text)).number
        notes.append(f"line {number} is too long, so read what lies beside the others as wall")
        rows = [row.ljust(others[0]).ljust(width, OUTSIDE) for row in rows]
    elif others and others[0] < width and " " not in "".join(rows):
        notes.append("some rows are short, so filled them out with open ground")
    elif not others and width > 20:
        notes.append("read the maze as a single row; if it has more, put each on its own line")
    rows = [row.ljust(width) for row in [""] * above + rows + [""] * below]
    return Table(rows, CHARACTERS, lambda row, col: lines[row - above].place(col * pitch))


def _fields(lines: list[TextLine], sep: str, notes: list[str]) -> list[str]:
    """The rows of a spreadsheet that has a symbol in each cell."""
    import csv

    rows = []
    for line in lines:
        check_size(line.text.count(sep))
        cells = next(csv.reader([line.text], delimiter=sep))
        rows.append(_row([cell.strip(" '\"") or " " for cell in cells], line).rstrip())
    if margin := min((len(row) - len(row.lstrip()) for row in rows if row), default=0):
        notes.append("read the empty columns to the left of the maze as a margin")
    return [row[margin:] for row in rows]


def _layout(lines: list[TextLine], walls: str, header: Header) -> tuple[list[TextLine], int]:
    """The lines without their margin, and how many characters a cell takes."""
    inside = dedent(lines)
    texts = [line.text for line in inside]
    spaced = not any(text[1::2].strip() for text in texts) and re.search(r"\S \S", "\n".join(texts))
    wide = (p for p in (3, 4) if all(x.replace(" ", "") == x[::p] and x[2 * p :] for x in texts))
    stated = header.pairs and header.pairs[0][1] == max(len(line.text) for line in lines)
    pitch = 1 if stated else next(wide, 2 if spaced else 1)
    if pitch > 1:
        header.notes.append("read the blank columns as gaps between the symbols")
    if inside == lines or len(header.pairs) == 3:
        return lines, pitch
    margin = pitch > 1 or _is_wall([text[:1] for text in texts], walls)
    header.notes.append(f"read the spaces on the left as {'a margin' if margin else 'ground'}")
    return inside if margin else lines, pitch


def _is_wall(edge: str | list[str], walls: str) -> bool:
    """Spaces beyond a wall are a margin; beyond anything else they may be ground."""
    return 2 * sum(symbol in tuple(walls) for symbol in edge) > len(edge)


def _extent(rows: list[str], lines: list[TextLine], walls: str, header: Header) -> tuple[int, ...]:
    """The open rows above and below, and the width: by the size line, or by the spaces typed."""
    width = max(1, *map(len, rows))
    if header.pairs:
        height, stated = header.pairs[0]
        check_size(height, stated)
        if (stated, height) == (len(rows), width) or stated < width:
            return 0, 0, width
        missing = max(height - len(rows), 0)
        above = min(missing, len(header.above))
        below = min(missing - above, len(header.below))
        return above, below, stated if len(header.pairs) == 3 or height == len(rows) else width
    if blank := next((line for line in lines if line.blank), None):
        header.notes.append(f"line {blank.number} is blank, so read it as a row of open ground")
    typed, *others = {len(line.text) + line.padding for line in lines}
    if others or rows != [line.text for line in lines] or re.search("[-._Oo0]{2}", "".join(rows)):
        return 0, 0, width
    wider = typed > width and not _is_wall([row[width - 1 :] for row in rows], walls)
    width = typed if wider else width
    edges = (header.above[:1], rows[0].ljust(width)), (header.below[:1], rows[-1].ljust(width))
    above, below = (x != [] and x[0].padding == typed and not _is_wall(r, walls) for x, r in edges)
    if wider or above or below:
        header.notes.append("read the spaces that fill out the maze's rectangle as open ground")
    return above, below, width


def read_map(lines: list[TextLine]) -> Table | None:
    """A MovingAI benchmark: a four-line header, then terrain with no start or exit."""
    filled = [line for line in lines if line.text]
    head = "\n".join(line.text.strip().lower() for line in filled[:12]).split("\nmap\n")
    size_line = r"(?m)^(height|width)\s+(\d{1,9})$"
    if len(head) < 2 or len(sizes := dict(re.findall(size_line, head[0]))) < 2:
        return None
    body, stated = filled[head[0].count("\n") + 2 :], "{height} by {width}".format_map(sizes)
    check_widths(rows := [line.text.upper() for line in body], body)
    check_size(len(rows), len(rows[0]))
    if (size := f"{len(rows)} by {len(rows[0])}") != stated:
        raise InputError(f"the map is {size}, but the header says {stated}. Correct one of them.")
    terrain = NUMBERS._replace(walls="@OTW", ground=".GS", starts="", exits="", certain=True)
    return Table(rows, terrain, lambda row, col: body[row].place(col))
