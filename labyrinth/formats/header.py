"""What stands around a maze: comments, titles, its size, and perhaps its start and exits."""

import re
from itertools import takewhile

from labyrinth.errors import InputError, quoted
from labyrinth.formats.lines import TextLine, pair
from labyrinth.formats.table import CHARACTERS, Table
from labyrinth.formats.titles import Titles, without_comments
from labyrinth.problems.grid import Cell

_TWO_CELLS = r'[\s"]*(-1|\w)(\.0)?[\s",;]+(-1|\w)(\.0)?[\s",;]*'
_END = (
    r"(?i)\s*(?:(?P<start>start|entry|entrance|begin|source)|end|exit|goal|finish|target)"
    r"(?: ?(?:pos\w*|cell|point))?(?:(?P<ours> at row )|[\s:=(\[]+)"
    r"(?P<row>\d{1,9})(?:, col |[\s,;]+)(?P<col>\d{1,9})[\s)\],;]*"
)
_THREE_PAIRS = r"\s*(\d{1,4} +){5}\d{1,4}"
_TOP, _BOTTOM = 0, -1


class Header:
    """Sorts a file's lines into the maze's own, `body`, and what they say about it."""

    def __init__(self, lines: list[TextLine], notes: list[str], walls: str = "") -> None:
        self.notes, self.walls = notes, walls
        self.start: Cell | None = None
        self.exits: list[Cell] = []
        self.pairs: list[Cell] = []  # of numbers above the maze: the size, the start, the exit
        self.labelled = False  # whether someone else's words, not our own, gave the ends
        # The blank lines next to the maze, nearest first. They may be rows with no wall in them.
        self.above: list[TextLine] = []
        self.below: list[TextLine] = []
        self._size_line = 0
        self.body = [line for line in without_comments(lines) if not self._read_end(line)]

    def _read_end(self, line: TextLine) -> bool:
        """Read `start: 2,3`, or an end that our own files spell out. Return whether it is one."""
        found = line.text.lstrip()[:1].isalpha() and re.fullmatch(_END, line.text[:200])
        if not found:
            return False
        cell = int(found["row"]), int(found["col"])
        if found["start"]:
            self.start = cell
        else:
            self.exits.append(cell)
        self.labelled = not found["ours"]
        return True

    # Taking lines off the body

    def peel(self) -> list[TextLine]:
        """Take the titles and the lines of numbers off the body."""
        body = self.body
        if body and body[-1] == TextLine(body[-1].number, ""):
            body.pop()  # what follows the last line end is no line
        titles = Titles(body, self.walls)
        self.above, self.below = self._peel_titles(titles, _TOP), self._peel_titles(titles, _BOTTOM)
        if titles.is_end_mark():
            self.notes.append(f"skipped line {body.pop().number} as a mark of the file's end")
        if body and body[0].text.strip(" " + self.walls) and self._peel_numbers():
            self.above = self._peel_titles(titles, _TOP)
        if len(self.pairs) < 2 and self._peel_ends_below():
            self.below = self._peel_titles(titles, _BOTTOM)
        if not body:
            raise InputError("found only text, and no maze. See --help for what a maze looks like.")
        return body

    def _peel_titles(self, titles: Titles, edge: int) -> list[TextLine]:
        """Strip the top or the bottom. Return the blank lines next to what is left."""
        blanks, has_title = list[TextLine](), False
        while self.body:
            line = self.body[edge]
            inward = self.body[:9] if edge == _TOP else self.body[:-10:-1]
            if line.blank:
                blanks.append(line)
            elif titles.is_title(line) or titles.is_decoration(inward, has_title and not blanks):
                blanks, has_title = [], True
                self.notes.append(f"skipped line {line.number} as a title: {quoted(line.text)}")
            else:
                break
            del self.body[edge]
        return blanks[::-1]

    def _peel_numbers(self) -> bool:
        """Take the size, and perhaps the ends, off the top. Return whether there were any."""
        filled = [line for line in self.body if not line.blank]
        first, last = filled[0], filled[-1]
        is_two_wide = re.fullmatch(_TWO_CELLS, last.text)
        if is_two_wide and re.fullmatch(_TWO_CELLS, first.text):
            if pair(first) == (len(filled) - 1, 2):  # a maze two cells wide never loses a row
                self.notes.append(f"read line {first.number} as a row, not as the size")
            return False
        if "x" in first.text and first.text.isalnum() and len(first.text) == len(last.text) > 4:
            return False  # 1010x0 is a row with a marker in it, and no size
        if first.text == "1" and len(filled) > 3 and pair(filled[1]) and not is_two_wide:
            self.notes.append(f"skipped line {filled.pop(0).number} as the number of mazes")
        self.pairs = _pairs_at_top(filled[:-1][: 1 if is_two_wide else 4])
        self._size_line = filled[0].number
        used = len(self.pairs) or self._pairs_on_one_line(filled) or self._lone_numbers(filled)
        if not self.pairs and used and len(ends := _pairs_at_top(filled[used:-1])) == 2:
            self.start, self.exits, self.labelled = ends[0], ends[1:], True
            used += 2
        if used:
            del self.body[: self.body.index(filled[used - 1]) + 1]
        return bool(used)

    def _pairs_on_one_line(self, filled: list[TextLine]) -> int:
        """Take six numbers as the size, the start and the exit. Return how many lines they fill."""
        first, *rows = filled
        if not re.fullmatch(_THREE_PAIRS, first.text) or not _is_ruler(first, rows):
            return 0
        numbers = list(map(int, first.text.split()))
        pairs = list(zip(numbers[::2], numbers[1::2], strict=True))
        has_markers = any(re.search(f"[{CHARACTERS.starts}]", row.text) for row in rows)
        if has_markers or max(numbers[2:]) > max(numbers[:2]):
            return 0
        self.pairs = pairs
        return 1

    def _lone_numbers(self, filled: list[TextLine]) -> int:
        """Return how many lines at the top hold a side of the maze each, or other numbers."""
        width = len(filled[-1].text)
        texts = takewhile(re.compile(r"[1-9]\d{0,3}").fullmatch, (x.text for x in filled[:-1][:2]))
        numbers = [text for text in texts if width > max(len(text), 2)]
        if {str(len(filled) - len(numbers)), str(width)} & set(numbers):
            self.notes.append(f"skipped {' and '.join(numbers)} at the top as the maze's size")
            return len(numbers)
        if _is_ruler(filled[0], filled[1:]):
            self.notes.append(f"skipped line {filled[0].number} as numbers about the maze")
            return 1
        return 0

    def _peel_ends_below(self) -> bool:
        """Take off a start and an exit that follow the maze as four numbers."""
        filled = [line for line in self.body[-9:] if not line.blank]
        if self._is_a_row_too_many(filled):
            row, col, *exit = map(int, filled[-1].text.split())
            self.start, self.exits, self.labelled = (row, col), [(exit[0], exit[1])], True
            del self.body[self.body.index(filled[-1]) :]
            return True
        if len(filled) < 4 or self.start or re.fullmatch(_TWO_CELLS, filled[-3].text):
            return False
        last_row, start, end = map(pair, filled[-3:])
        if last_row or not (start and end):
            return False
        self.start, self.exits, self.labelled = start, [end], True
        del self.body[self.body.index(filled[-2]) :]
        return True

    def _is_a_row_too_many(self, filled: list[TextLine]) -> bool:
        """Return whether the last line is four numbers, after all the rows of the stated size."""
        if not (
            self.pairs and filled and re.fullmatch(r"\s*(\d{1,4} +){3}\d{1,4}", filled[-1].text)
        ):
            return False
        return sum(not line.blank for line in self.body) == self.pairs[0][0] + 1

    # Handing on what they said

    def apply(self, table: Table) -> Table:
        """Check the size, and give the table its ends."""
        if ends := self._numbered_ends(table):
            self.start, self.exits = ends[0], ends[1:]
            exits = table.family.exits.replace("Xx", "")  # in the textbook, x marks the route
            table.family = table.family._replace(exits=exits)
        elif self.labelled and 1 in map(table.counts.get, table.family.starts):
            return table  # markers are surer than numbers, which may count from 1
        table.start, table.exits = self.start, self.exits
        table.either_order = self.labelled or bool(ends)
        return table

    def _numbered_ends(self, table: Table) -> list[Cell]:
        """Return the pairs after the size, as rows and columns. Two pairs may be the ends alone."""
        tiles = len(table.rows), len(table.rows[0])
        shape = (tiles[0] // 2, tiles[1] // 2) if table.thin else tiles
        size, *ends = self.pairs or [shape]
        if size == shape:
            return ends
        if size in (tiles, tiles[::-1], shape[::-1]):
            return [(y, x) for x, y in ends]  # the width is first, so x comes before y
        if len(self.pairs) == 2:
            return self.pairs
        said = "the size line says {} by {}, but the maze is {} by {}".format(*size, *shape)
        raise InputError(f"line {self._size_line}: {said}. Correct one of them.")


def _pairs_at_top(lines: list[TextLine]) -> list[Cell]:
    return [cell for cell in takewhile(bool, map(pair, lines)) if cell]


def _is_ruler(line: TextLine, rows: list[TextLine]) -> bool:
    """Return whether a line is nothing but numbers, above a maze that has no digit in it."""
    digits = line.text.replace(" ", "")
    is_numbers = digits.isdigit() and len(set(digits)) > 1
    return is_numbers and len(rows) > 2 and not any(re.search(r"\d", row.text) for row in rows)
