"""The lines of a file, each knowing where it stood so that a message can point at it."""

import re
from typing import NamedTuple

from labyrinth.formats.sheet import check_size
from labyrinth.grid import MAX_TILES, Cell

WALL_SYMBOLS = "#*%@+█Xx"
_WHOLE = r"(0|[1-9]\d{0,8})(?:\.0)?"
_PAIR = re.compile(rf'[\s"(,;]*{_WHOLE}[\s",;x×X]+{_WHOLE}[\s"),;]*(?:(?:#|//).*)?')


class Line(NamedTuple):
    number: int
    text: str
    indent: int = 0  # how many characters were cut from its left
    padding: int = 0  # and how many spaces from its right

    @staticmethod
    def of(number: int, text: str, indent: int = 0) -> "Line":
        return Line(number, text.rstrip(), indent, len(text) - len(text.rstrip(" ")))

    def place(self, index: int) -> str:
        return f"line {self.number}, column {self.indent + index + 1}"

    @property
    def blank(self) -> bool:
        return not self.text.strip(' \t,;"')  # a spreadsheet's empty row is all separators


def split(text: str) -> list[Line]:
    """Hopeless sizes are refused here, before any real work."""
    texts = text.split("\n", 3 * MAX_TILES)
    if len(texts) > 3 * MAX_TILES and texts.pop().strip():
        check_size(len(texts), 0)
    check_size(0, max(map(len, texts)) // 32)
    return [Line.of(number, line) for number, line in enumerate(texts, 1)]


def dedent(lines: list[Line]) -> list[Line]:
    cut = min(len(line.text) - len(line.text.lstrip()) for line in lines if line.text)
    return [line._replace(text=line.text[cut:], indent=line.indent + cut) for line in lines]


def pair(line: Line) -> Cell | None:
    """The two numbers on a line that holds nothing else, unless a comment."""
    found = _PAIR.fullmatch(line.text) if len(line.text) < 9000 else None
    return (int(found[1]), int(found[2])) if found else None
