"""What stands around a maze: comments, titles, its size, and perhaps its start and exits.

In doubt a line is a row. A title taken for a row earns a message that points at it, while a row
taken for a title would give a wrong answer.
"""

import re
from collections import Counter
from itertools import takewhile

from labyrinth.errors import InputError, quoted
from labyrinth.formats.lines import TextLine
from labyrinth.formats.table import CHARACTERS, Table
from labyrinth.problems.grid import Cell

# Patterns are left as text, so that a file pays for compiling only those that it needs.
_WHOLE = r"(0|[1-9]\d{0,8})(?:\.0)?"
_PAIR = rf'[\s"(,;]*{_WHOLE}[\s",;x×X\ufffd]+{_WHOLE}[\s"),;]*(?:(?:#|//).*)?'
_TWO_CELLS = r'[\s"]*(-1|\w)(\.0)?[\s",;]+(-1|\w)(\.0)?[\s",;]*'
_END = (
    r"(?i)\s*(?:(start|entry|entrance|begin|source)|end|exit|goal|finish|target)(?: ?pos\w*)?"
    r"(?:( at row )|[\s:=(\[]+)(\d{1,9})(?:, col |[\s,;]+)(\d{1,9})[\s)\],;]*"
)
_LETTER = r"[^\0-@\[-`{-\x7f·\u2500-\u25ff]"  # also whatever a code page has garbled
_WORD = rf"{_LETTER}{{2,}}|\b{_LETTER}(?=\d\d?$)"
_LABEL = r"\d{4}-\d\d-\d\d|# ?\d+ ?x ?\d+|[1-9]\d*x[1-9]\d*[^\d\s,;].*"
_CELLS = r"(?<![\w.])(?:-1|\d)(?!\w)|[01](?=[01]{3})"
_NUMBERS_OR_LINES = r'["\[]*(-?\d\W+-?\d\W+-?\d|[01]{4}|[+o]-)'
_HASH_ROW = r"#[\w/!?]*([,;\t]\W*\d){2}"  # also #N/A, from a spreadsheet


def pair(line: TextLine) -> Cell | None:
    """The two numbers on a line that holds nothing else, unless a comment."""
    found = re.fullmatch(_PAIR, line.text) if len(line.text) < 9000 else None
    return (int(found[1]), int(found[2])) if found else None


class Header:
    """Sorts a file's lines into the maze's own, `body`, and what they say about it."""

    def __init__(self, lines: list[TextLine], notes: list[str], walls: str = "") -> None:
        self.notes, self.walls = notes, walls
        self.start: Cell | None = None
        self.exits: list[Cell] = []
        self.pairs: list[Cell] = []  # of numbers: the size, the start, the exit
        self.labelled = False  # whether someone else's words, not our own, gave the ends
        self.body = [line for line in _without_comments(lines) if not self._read_end(line)]

    def peel(self) -> list[TextLine]:
        """Take the titles and the lines of numbers off the body."""
        body = self.body
        if body and body[-1] == TextLine(body[-1].number, ""):
            body.pop()  # what follows the last line end is no line
        # Letters that the maze itself is made of, which therefore make no word.
        texts = [line.text[:200] for line in body[:: len(body) // 40 + 1] if line.text]
        marks = Counter(re.sub(r"[\s,;]", "", "".join(texts)))
        many = {s for s in marks if s in "XxOo" or 6 * marks[s] > marks.total()}
        many = {s for s in many if 2 * sum(s in text for text in texts) > len(texts)}
        self._terrain = {s for s in (*many, *self.walls) if s.isalpha() or s == "\ufffd"}
        # The blank lines next to the maze, nearest first, may be rows with no wall in them.
        self.above, self.below = self._peel_titles(0), self._peel_titles(-1)
        if body and body[0].text.strip(" " + self.walls) and self._peel_numbers():
            self.above = self._peel_titles(0)
        if not body:
            raise InputError("found only text, and no maze. See --help for what a maze looks like.")
        return body

    def apply(self, table: Table) -> Table:
        """Check the size, and hand over the ends."""
        tiles = len(table.rows), len(table.rows[0])
        shape = (tiles[0] // 2, tiles[1] // 2) if table.thin else tiles
        size, *ends = self.pairs or [shape]
        if size not in (tiles, tiles[::-1], shape, shape[::-1]):
            if len(ends := self.pairs) != 2:
                said = "the size line says {} by {}, but the maze is {} by {}".format(*size, *shape)
                raise InputError(f"line {self._size_line}: {said}. Correct one of them.")
        elif size != shape:
            ends = [end[::-1] for end in ends]  # width first, so x before y
        if ends:
            self.start, self.exits = ends[0], ends[1:]
            trail = table.family.exits.replace("Xx", "")  # in the textbook, x marks the route
            table.family = table.family._replace(exits=trail)
        elif self.labelled and 1 in map(table.counts.get, table.family.starts):
            return table  # markers are surer than numbers, which may count from 1
        table.start, table.exits = self.start, self.exits
        table.either_order = self.labelled or bool(ends)
        return table

    def _read_end(self, line: TextLine) -> bool:
        """`start: 2,3`, or as our own files spell out an end that cannot be drawn."""
        if found := line.text.lstrip()[:1].isalpha() and re.fullmatch(_END, line.text[:200]):
            cell = int(found[3]), int(found[4])
            self.start = cell if found[1] else self.start
            self.exits += [] if found[1] else [cell]
            self.labelled = not found[2]
        return bool(found)

    def _peel_numbers(self) -> bool:
        filled = [line for line in self.body if not line.blank]
        first, last, top = filled[0], filled[-1], filled[:-1][:4]
        if re.fullmatch(_TWO_CELLS, first.text) and re.fullmatch(_TWO_CELLS, last.text):
            if pair(first) == (len(filled) - 1, 2):  # a maze two cells wide never loses a row
                self.notes.append(f"read line {first.number} as a row, not as the size")
            return False
        self.pairs = [cell for cell in takewhile(bool, map(pair, top)) if cell]
        del self.pairs[1 if re.fullmatch(_TWO_CELLS, last.text) else 4 :]
        self._size_line, used = first.number, len(self.pairs)
        if not used:
            counts = [*takewhile(re.compile(r"[1-9]\d{0,3}").fullmatch, (x.text for x in top[:2]))]
            counts = [count for count in counts if len(count) < len(last.text) > 2]
            sides = str(len(filled) - (used := len(counts))), str(len(last.text))
            if not set(sides).isdisjoint(counts):
                self.notes.append(f"skipped {' and '.join(counts)} at the top as the maze's size")
            elif used := _is_ruler(first, filled[1:]):
                self.notes.append(f"skipped line {first.number} as numbers about the maze")
            else:
                return False
        del self.body[: self.body.index(filled[used - 1]) + 1]
        return True

    def _peel_titles(self, edge: int) -> list[TextLine]:
        """Strip the top (0) or the bottom (-1). Returns the blank lines next to what is left."""
        blanks, titled = list[TextLine](), False
        while self.body:
            line = self.body[edge]
            if line.blank:
                blanks.append(line)
            elif self._is_title(line) or self._is_decoration(edge, titled and not blanks):
                blanks, titled = [], True
                self.notes.append(f"skipped line {line.number} as a title: {quoted(line.text)}")
            else:
                break
            del self.body[edge]
        return blanks[::-1]

    def _letters(self, line: TextLine) -> int:
        """How many letters of a line are in words."""
        usual = self._terrain | set(CHARACTERS.starts + CHARACTERS.exits + "O")
        words = [x for x in re.findall(_WORD, line.text) if not re.fullmatch(r"([^\ufffd])\1+", x)]
        words = [x for x in words if set(x) - usual or re.fullmatch("[A-Z][a-z]{2,}", x)]
        return sum(letter not in self._terrain for word in words for letter in word)

    def _is_title(self, line: TextLine) -> bool:
        text = line.text.strip()
        letters = 0 if pair(line) or re.match(_NUMBERS_OR_LINES, text) else self._letters(line)
        if not letters or letters < len(re.findall(_CELLS, text)) + sum(
            map(text.count, self._terrain)
        ):
            return bool(re.fullmatch(_LABEL, text)) and not pair(line)
        walled = text[0] == text[-1] and text[0] in CHARACTERS.walls + "01|"
        walled |= sum(map(text.count, CHARACTERS.walls[:-2] + "|")) > letters
        like_a_row = walled or (self.walls and " " not in text) or self._terrain & set(text)
        widths = (len(row.text) for row in self.body if row != line)
        return not (like_a_row and len(line.text) in widths)

    def _is_decoration(self, edge: int, after_title: bool) -> bool:
        """A rule or a box that belongs to a title."""
        line, *inward = self.body[:9] if edge == 0 else self.body[:-10:-1]
        text = line.text.strip()
        if inward and text == "#":
            return after_title or self._is_title(inward[0])
        if inward and after_title and len(set(text)) == 1 and text[0] in "-=_~":
            return not any(text[0] * 2 in row.text for row in self.body if row != line)
        # Otherwise, only in a short paragraph of words and rules that stands apart from the maze.
        paragraph = [line, *takewhile(lambda other: not other.blank, inward)]
        beyond = [len(other.text) for other in inward[len(paragraph) :] if not other.blank]
        apart = beyond[:1] not in ([], [len(paragraph[-1].text)])
        wordy = [apart and self._letters(x) > 0 and not re.match(_CELLS, x.text) for x in paragraph]
        rules = [apart and len(set(x.text)) == 1 and not x.text.isalnum() for x in paragraph]
        return any(rules) and all(map(max, wordy, rules)) and (after_title or any(wordy))


def _is_ruler(line: TextLine, rows: list[TextLine]) -> bool:
    """Nothing but numbers, above a maze that has no digit in it."""
    digits = line.text.replace(" ", "")
    numbers = digits.isdigit() and len(set(digits)) > 1
    return numbers and len(rows) > 2 and not any(re.search(r"\d", row.text) for row in rows)


def _without_comments(lines: list[TextLine]) -> list[TextLine]:
    """`#` starts a comment only in a maze that is plainly built of something else."""
    heads = [line.text[:200].lstrip() for line in lines]
    widths = {len(head) for head in heads if re.match(_NUMBERS_OR_LINES, head)}
    mixed = [head for head in heads if "#" in head and head.strip("#")]
    rows = [
        x for x in mixed if len(x) in widths and not (re.search(_WORD, x) or re.match(_LABEL, x))
    ]
    hashes = rows or any(re.fullmatch(r"#\W*#\W*", head) for head in mixed)
    marks = ("//", "#") if widths and not hashes else ("//",)
    kept = []
    for line, head in zip(lines, heads, strict=True):
        if head.startswith((*marks, "```", "sep=")) and not re.match(_HASH_ROW, head):
            continue
        for mark in marks:
            text, found, comment = line.text.partition(" " + mark)
            if found and re.search(_WORD, comment):
                line = line._replace(text=text.rstrip())
        kept.append(line)
    return kept
