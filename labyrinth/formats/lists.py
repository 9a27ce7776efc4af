"""A maze typed as source code: a list of lists, of tuples or of strings. It is never run."""

import re
from collections.abc import Iterator

from labyrinth.errors import InputError
from labyrinth.formats.page import Line
from labyrinth.formats.sheet import check_size

_GAP = r"(?:[\s,]|(?:#|//).*)*"  # what may stand between two rows
_OPEN = r"\s*(?:(?:#|//).*\n\s*)*"
# For each spelling: how the whole begins, and one row.
_SPELLINGS = [
    (rf"""[\[{{](?={_OPEN}[\[{{]\s*[-\d'"])""", r"[\[{]([^\[\]{}]*)[\]}]"),
    (r"""[\[{(](?=\s*(?:#.*\n\s*)?(["'])[^"'\n]{2,}\1,)""", r"""["']([^"'\n]*)["']"""),
    (rf"""[\[(](?={_OPEN}\(\s*[-\d'"])""", r"\(([^()]*)\)"),
]


def rows(text: str) -> list[Line] | None:
    head = text[:20_000]
    if "[" in head or "{" in head or "(" in head:
        for beginning, row in _SPELLINGS:
            if opening := re.search(beginning, head):
                return list(_read(text, opening.end(), re.compile(beginning), re.compile(row)))
    return None


def _read(text: str, at: int, beginning: re.Pattern[str], row: re.Pattern[str]) -> Iterator[Line]:
    gap, number, count = re.compile(_GAP), 1, 0
    counted_to, line_end = 0, -1
    while True:
        at = skipped.end() if (skipped := gap.match(text, at)) else at
        line_end = max(line_end, text.rfind("\n", counted_to, at))
        number, counted_to = number + text.count("\n", counted_to, at), at
        if not (found := row.match(text, at)):
            break
        count += 1
        check_size(count, len(found[1]) // 32)
        # A space in quotes is a cell beyond doubt, so it must not be trimmed like other spaces.
        cells = re.sub(r"""(?:^|(?<=[\s,]))(["']) \1""", r"\1_\1", found[1].replace("\n", " "))
        yield Line.of(number, cells, at - line_end)
        at = found.end()
    if not text.startswith(("]", "}", ")"), at):
        raise InputError(f"line {number}: the list of rows breaks off here. Check its brackets.")
    if beginning.search(text[at : at + 20_000]):
        raise InputError(f"line {number}: a second list of rows follows. Keep one maze to a file.")
