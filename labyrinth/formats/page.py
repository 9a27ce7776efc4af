"""The lines of a file, and what stands around the maze: titles, comments and size lines."""

import re
from itertools import takewhile
from typing import NamedTuple

from labyrinth.errors import InputError, quoted
from labyrinth.formats.sheet import EXITS, STARTS, Hints, Sheet, check_size
from labyrinth.grid import MAX_TILES, Cell

WALL_SYMBOLS = "#*%@+█Xx"
_WHOLE = r"(0|[1-9]\d{0,8})(?:\.0)?"
_PAIR = re.compile(rf'[\s"(,;]*{_WHOLE}[\s",;x×X]+{_WHOLE}[\s"),;]*')
_TWO_CELLS = re.compile(r'[\s"]*(-1|\w)(\.0)?[\s",;]+(-1|\w)(\.0)?[\s",;]*')
_END = re.compile(r"(start|exit) at row (\d{1,9}), col (\d{1,9})")
_WORD = re.compile(r"[^\0-@\[-`{-\x7f█·]{2,}")  # letters, and whatever a code page has garbled
_TILE = re.compile(r"[#*%@+█|]|(?<![\d.])[01](?!\d)|[01](?=[01]{3})")


class Line(NamedTuple):
    number: int
    text: str
    indent: int = 0  # how many characters were cut from its left

    def place(self, index: int) -> str:
        return f"line {self.number}, column {self.indent + index + 1}"

    @property
    def blank(self) -> bool:
        return not self.text.strip(' \t,;"')  # a spreadsheet's empty row is all separators


def split(text: str) -> list[Line]:
    """The lines, without trailing spaces. Hopeless sizes are refused before any real work."""
    first = 1 + text.count("\n", 0, len(text) - len(text.lstrip()))
    text = text[text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1 :]
    texts = text.split("\n", 3 * MAX_TILES)
    if len(texts) > 3 * MAX_TILES and texts.pop().strip():
        check_size(len(texts), 0)
    check_size(0, max(map(len, texts)) // 32)
    return [Line(number, line.rstrip()) for number, line in enumerate(texts, first)]


def dedent(lines: list[Line]) -> list[Line]:
    cut = min(len(line.text) - len(line.text.lstrip()) for line in lines if line.text)
    return [Line(line.number, line.text[cut:], line.indent + cut) for line in lines]


def pair(line: Line) -> Cell | None:
    """The two numbers on a line that holds nothing else."""
    found = _PAIR.fullmatch(line.text) if len(line.text) < 9000 else None
    return (int(found[1]), int(found[2])) if found else None


class Header:
    """What the lines around a maze say about it."""

    def __init__(self) -> None:
        self.size: Cell | None = None
        self.size_line = 0
        self.start: Cell | None = None
        self.exits: list[Cell] = []
        self.textbook = False  # three lines: size, start, exit
        self.blanks_above = self.blanks_below = 0  # these may be rows with no wall in them

    def apply(self, sheet: Sheet, notes: list[str]) -> None:
        sheet.start_cell, sheet.exit_cells = self.start, self.exits
        if not self.size:
            return
        tiles = (len(sheet.rows), len(sheet.rows[0]))
        rows, cols = (tiles[0] // 2, tiles[1] // 2) if sheet.thin else tiles
        if self.size not in (tiles, tiles[::-1], (rows, cols), (cols, rows)):
            raise InputError(
                f"line {self.size_line}: the size line says {self.size[0]} by {self.size[1]}, but "
                f"the maze has {rows} rows and {cols} columns. Correct the line or the maze."
            )
        if self.textbook and self.start and self.size != (rows, cols):
            sheet.start_cell, sheet.exit_cells = self.start[::-1], [self.exits[0][::-1]]
            notes.append("the size line gives the width first, so read start and exit as x y")
        elif self.textbook and sheet.walls != "*":
            notes.append("read the start and exit lines as row, then column")


def separate(lines: list[Line], hints: Hints, notes: list[str]) -> tuple[Header, list[Line]]:
    """Peel off what stands above and below the maze."""
    header = Header()
    body = [line for line in _without_comments(lines) if not _read_end(line, header)]
    # Letters that the maze itself is made of: these do not make a word.
    texts = [line.text for line in body if line.text]
    terrain = {s for s in "XxOo" if 2 * sum(s in text for text in texts) > len(texts)}
    terrain |= {s for s in hints.wall or "" if s.isalpha()}
    markers = set(STARTS + EXITS + hints.symbols())

    def peel(edge: int) -> int:
        """Returns the number of blank lines that lay right next to what is left."""
        blanks, titled = 0, False
        while body:
            line = body[edge]
            if line.blank:
                blanks += 1
            elif _is_title(line, body, terrain, markers) or (titled and _is_underline(line, body)):
                blanks, titled = 0, True
                notes.append(f"skipped line {line.number} as a title: {quoted(line.text)}")
            else:
                break
            del body[edge]
        return blanks

    header.blanks_below = peel(-1) - 1  # the last line end leaves one blank behind
    peel(0)
    if body and body[0].text.strip(f" {hints.wall or ''}"):  # with --wall 1, "11 11" is a row
        _read_size(body, header, notes)
    header.blanks_above = peel(0)
    if not body:
        raise InputError("found only text, and no maze. See --help for what a maze looks like.")
    return header, body


def _is_title(line: Line, body: list[Line], terrain: set[str], markers: set[str]) -> bool:
    """Whether a line is words for people. In doubt it is a row, and a bad row gets a message."""
    words = [
        word
        for word in _WORD.findall(line.text)
        if set(word) - terrain - markers or re.fullmatch("[A-Z][a-z]{2,}", word)
    ]
    letters = sum(letter not in terrain for word in words for letter in word)
    tiles = len(_TILE.findall(line.text)) + sum(map(line.text.count, terrain))
    if not letters or letters < tiles:
        return False
    text = line.text.strip()
    walled = terrain & set(text) or (text[0] == text[-1] and text[0] in WALL_SYMBOLS + "01")
    return not (walled and any(len(row.text) == len(line.text) for row in body if row != line))


def _is_underline(line: Line, body: list[Line]) -> bool:
    symbols = set(line.text)
    if len(symbols) > 1 or not symbols <= set("-=_~"):
        return False
    return not any(line.text[0] * 2 in row.text for row in body if row != line)


def _without_comments(lines: list[Line]) -> list[Line]:
    """`#` starts a comment only in a maze that is plainly built of something else."""
    heads = [line.text[:200].lstrip() for line in lines]
    numbers_or_lines = any(re.match(r'["\[]*(-?\d\W+-?\d\W+-?\d|[01]{4}|[+o]-)', h) for h in heads)
    hashes = any(re.fullmatch(r"#\W*#\W*", head) for head in heads[1:-1])
    marks = ("//", "```", "#") if numbers_or_lines and not hashes else ("//", "```")
    return [line for line, head in zip(lines, heads, strict=True) if not head.startswith(marks)]


def _read_end(line: Line, header: Header) -> bool:
    """Our own files spell out an end that cannot be drawn, such as an exit on costly ground."""
    found = _END.fullmatch(line.text)
    if found and found[1] == "start":
        header.start = int(found[2]), int(found[3])
    elif found:
        header.exits.append((int(found[2]), int(found[3])))
    return bool(found)


def _read_size(body: list[Line], header: Header, notes: list[str]) -> None:
    """Take a size line, or the textbook's three lines, off the top of the body."""
    filled = [line for line in body if not line.blank]
    if len(filled) < 2:
        return
    first = filled[0]
    pairs = list(takewhile(bool, map(pair, filled[:-1][:4])))
    if _TWO_CELLS.fullmatch(first.text) and _TWO_CELLS.fullmatch(filled[-1].text):
        if pair(first) == (len(filled) - 1, 2):  # a maze two cells wide never loses a row
            notes.append(f"read line {first.number} as a row; if it is the size, delete it")
    elif pairs:
        header.size, header.size_line, header.textbook = pairs[0], first.number, len(pairs) == 3
        if header.textbook:
            header.start, header.exits = pairs[1], list(filter(None, pairs[2:]))
        del body[: body.index(filled[2 if header.textbook else 0]) + 1]
    elif first.text.strip() == str(len(filled) - 1) and len(filled[1].text) > 2:
        notes.append(f"skipped line {first.number} as the number of rows")
        del body[0]
