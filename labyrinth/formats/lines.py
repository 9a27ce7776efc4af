"""The lines of a file, each knowing where it stood so that a message can point at it."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from labyrinth.errors import InputError, counted, quoted
from labyrinth.formats.table import CHARACTERS, SPACE, check_size, symbol_of
from labyrinth.problems.grid import MAX_TILES, Cell

_WHOLE = r"(0|[1-9]\d{0,8})(?:\.0)?"
_PAIR = rf'[\s"(,;]*{_WHOLE}[\s",;x×X\ufffd]+{_WHOLE}[\s"),;]*(?:(?:#|//).*)?'
_GAP = r"(?:\s|(?:#|//).*\n)*"
_LISTS = {  # how a list of rows begins in source code, and one of its rows
    rf"""[\[{{(](?={_GAP}[\[{{]\s*[-\d'"])""": r"[\[{]([^\[\]{}]*)[\]}]",
    r"""[\[{(](?=\s*(?:#.*\n\s*)?(["'])[^"'\n]{2,}\1,)""": r"""["']([^"'\n]*)["']""",
    rf"""[\[(](?={_GAP}\(\s*[-\d'"])""": r"\(([^()]*)\)",
}


class TextLine(NamedTuple):
    number: int
    text: str
    indent: int = 0  # how many characters were cut from its left
    padding: int = 0  # and how many spaces from its right

    @staticmethod
    def of(number: int, text: str, indent: int = 0) -> "TextLine":
        return TextLine(number, text.rstrip(), indent, len(text) - len(text.rstrip(" ")))

    def place(self, index: int) -> str:
        return f"line {self.number}, column {self.indent + index + 1}"

    @property
    def blank(self) -> bool:
        return not self.text.strip(' \t,;"')  # a spreadsheet's empty row is all separators


def pair(line: TextLine) -> Cell | None:
    """Return the two numbers on a line that holds nothing else, unless a comment."""
    found = re.fullmatch(_PAIR, line.text) if len(line.text) < 9000 else None
    return (int(found[1]), int(found[2])) if found else None


def check_widths(rows: list[str], lines: list[TextLine]) -> None:
    widths = Counter(map(len, rows))
    width = max(widths, key=widths.__getitem__)
    for row, line in zip(rows, lines, strict=True):
        if len(row) != width or not row:
            problem = f"this row has {counted(len(row), 'cell')}, but others have {width}"
            raise InputError(f"{line.place(len(line.text))}: {problem}. Make them the same.")


def row_of(entries: list[str], line: TextLine) -> str:
    """Return the symbols that a line's entries stand for."""
    if len(row := "".join(map(symbol_of, entries))) < len(entries):
        bad = next(entry for entry in entries if not symbol_of(entry))
        place = line.place(max(line.text.find(bad), 0))
        raise InputError(f"{place}: {quoted(bad)} is not one symbol. Put one in each cell.")
    return row


def split(text: str) -> list[TextLine]:
    """Hopeless sizes are refused here, before any real work."""
    texts = text.split("\n", 3 * MAX_TILES)
    beyond = len(texts) > 3 * MAX_TILES and texts.pop().strip()
    check_size(len(texts) if beyond else 0, max(map(len, texts)) // 32)
    return [TextLine.of(number, line) for number, line in enumerate(texts, 1)]


def dedent(lines: list[TextLine]) -> list[TextLine]:
    cut = min(len(line.text) - len(line.text.lstrip()) for line in lines if line.text)
    return [line._replace(text=line.text[cut:], indent=line.indent + cut) for line in lines]


def listed(text: str) -> Iterator[TextLine]:
    """The rows of a list in Python, JSON, Java or C, or as numpy prints it. Nothing is run."""
    if not any(bracket in text[:20_000] for bracket in "[{("):
        return
    openings = ((re.search(beginning, text[:20_000]), row) for beginning, row in _LISTS.items())
    opening, row = next((pair for pair in openings if pair[0]), (None, ""))
    if not opening:
        return
    if re.search(r"\[\[.*[\d'\]][.,]?\s+\.\.\.,?\s+[-\d'\[]", text[opening.start() :][:999], re.S):
        raise InputError("numpy left out cells where it printed '...'. Save it with numpy.savetxt.")
    item = re.compile(rf"(?:[\s,]|(?:#|//).*)*(?:{row})?")
    at, number, count = opening.end(), 1 + text.count("\n", 0, opening.end()), 0
    while (found := item.match(text, at)) and found[1] is not None:
        number, count = number + text.count("\n", at, begins := found.start(1)), count + 1
        check_size(count, len(found[1]) // 32)
        if "'" in (cells := found[1].replace("\n", " ")) or '"' in cells:
            cells = re.sub(r"""(?:^|(?<=[\s,]))(["']) \1""", SPACE, cells)
            cells = re.sub(r"""(?<=['\x03]) (?=['\x03])""", ",", cells)  # numpy prints no commas
        yield TextLine.of(number, cells, begins - text.rfind("\n", max(at - 9999, 0), begins) - 1)
        at, number = found.end(), number + found[1].count("\n")
    rest = text[found.end() if found else at :][:20_000]
    if not rest.startswith(("]", "}", ")")):
        raise InputError(f"line {number}: the list of rows breaks off here. Check its brackets.")
    if opening.re.search(rest):
        raise InputError(f"line {number}: a second list of rows follows. Keep one maze to a file.")


def with_plain_gaps(text: str) -> str:
    """An undecodable symbol that is neither the wall nor part of a title is a kind of space."""
    if text.count("\ufffd") < 2:
        return text
    other_walls = max(map(text.count, CHARACTERS.walls + "1|["))
    if "\ufffd\ufffd" in text and other_walls < 3:
        return text
    lines = text.split("\n")
    is_rare = 2 * sum("\ufffd" in line for line in lines) < len(lines)  # then a run is a word
    return "\n".join(
        x if is_rare and "\ufffd" * 3 in x else x.replace("\ufffd", " ") for x in lines
    )
