"""The lines of a text file, cut into fields."""

import csv
import re
from collections import Counter
from typing import NamedTuple

from labyrinth.errors import quoted
from labyrinth.formats.graphs.written import fault, to_number

Line = tuple[int, str]  # its number and its text
Row = tuple[int, list[str]]  # its number and its fields

NUMBER = r"-?(?:\d+(?:\.\d+)?|\.\d+)"
_COMMENTS = ("#", "//", "%", "```", "sep=")  # the last two come with chats and with Excel
_ENDS = ("END OF INPUT", "END OF FILE", "END", "EOF")
_SPACED = r"\s*[^,\s]+(\s+[^,\s]+\s+\d+,\d+|(\s+[^,\s]+,[\d.]+)+)\s*"
_SAMPLE = 200  # lines that decide how all are cut

_WORD = r'[^\s,;:="()\[\]{}]+'


class Remark(NamedTuple):
    """A line that is no part of the edges. It need not be cut as they are."""

    line: int
    text: str
    words: list[str]
    name: str  # its words without its numbers; or the first number, if it has no other word
    numbers: list[float]  # all but its name

    @staticmethod
    def of(line: int, text: str) -> "Remark":
        has_decimal_commas = ";" in text or "\t" in text
        bare = text.removeprefix("h(") if "," not in text else text  # h(S) = 7
        words = re.findall(rf"\d+,\d+|{_WORD}" if has_decimal_commas else _WORD, bare)
        numbers = [number for word in words if (number := to_number(word)) is not None]
        if name := " ".join(word for word in words if to_number(word) is None):
            return Remark(line, text, words, name, numbers)
        return Remark(line, text, words, "".join(words[:1]), numbers[1:])


def lines_of(text: str) -> list[Line]:
    """Return the lines that say something: no blank one, no comment, and no mark of the end."""
    lines = [
        (number, line)
        for number, line in enumerate(text.split("\n"), 1)
        if (words := line.strip(" \t,;")) and not words.startswith(_COMMENTS)
    ]
    if "#" in text:  # a comment may also end a line
        lines = [(number, re.sub(r"\s#\s.*", "", line)) for number, line in lines]
    if lines and lines[-1][1].strip(" \t,;").upper() in _ENDS:
        lines.pop()
    return lines


def rows_of(lines: list[Line]) -> list[Row]:
    if all(text.rstrip().endswith(";") and text.count(";") == 1 for text in _sample(lines)):
        lines = [(number, text.rstrip("; \t")) for number, text in lines]
    delimiter = _delimiter(_sample(lines))
    if delimiter == " " and not any('"' in text for _, text in lines):
        return [(number, text.split()) for number, text in lines]
    rows = []
    for number, text in lines:
        text = " ".join(text.split()) if delimiter == " " else text
        try:
            fields = next(
                csv.reader([text], delimiter=delimiter, skipinitialspace=True, strict=True)
            )
        except csv.Error:
            raise fault(number, f"{quoted(text)} has a stray quote, or is too long.") from None
        rows.append((number, [field.strip() for field in fields]))
    return rows


def at_spaces(lines: list[Line]) -> list[Row]:
    """Cut lines at their spaces, and drop any punctuation that ends a field."""
    fields = [(number, list(map(_without_punctuation, text.split()))) for number, text in lines]
    return without_blanks(fields)


def _without_punctuation(word: str) -> str:
    """A number keeps its colon, so that the 0 of `0: 1 2` is never taken for a cell."""
    return word if re.fullmatch(r"\d+:", word) else word.rstrip(",;:")


def without_blanks(rows: list[Row]) -> list[Row]:
    """A spreadsheet pads its rows with empty fields, and tabs may be doubled to line columns up."""
    return [
        (number, [field for field in row if field] if "" in row else row)
        for number, row in rows
        if any(row)
    ]


def if_many_match(lines: list[Line], pattern: str) -> list[Line]:
    """Return the lines that match, if they are many. The others may be about the nodes."""
    sample = _sample(lines)
    if not _are_many([text for text in sample if re.search(pattern, text[:300])], sample):
        return []
    return [line for line in lines if re.search(pattern, line[1][:300])]


def counting_up(rows: list[Row]) -> list[Row]:
    """Return the largest stretch of rows whose first fields count up from 0 or from 1."""
    stretches: list[list[Row]] = []
    expected = ""
    for line, row in rows:
        if row[0] == expected:
            stretches[-1].append((line, row))
        elif row[0] in ("0", "1"):
            stretches.append([(line, row)])
        else:
            expected = ""
            continue
        expected = str(int(row[0]) + 1)
    return max(stretches, key=count_fields, default=[])


def are_numbered(first_fields: list[str]) -> bool:
    """Return whether three or more fields count up from 0 or from 1."""
    size = len(first_fields)
    countings = ([str(number) for number in range(first, first + size)] for first in (0, 1))
    return size > 2 and first_fields in countings


def has_repeats(names: list[str]) -> bool:
    return len(set(names)) < len(names)


def count_fields(rows: list[Row]) -> int:
    return sum(len(row) for _, row in rows)


def _sample(lines: list[Line]) -> list[str]:
    """Return some lines from all over the file. A lone word says nothing about its shape."""
    return [text for _, text in lines[:: len(lines) // _SAMPLE + 1] if not text.strip().isalnum()]


def _are_many(some: list[str], texts: list[str]) -> bool:
    """The edges may be only a third of a file, beside a position and an h for each node."""
    return len(some) > 0.3 * len(texts) and (len(some) > 1 or len(texts) < 3)


def _delimiter(texts: list[str]) -> str:
    for delimiter in ";\t,":
        with_it = [text for text in texts if delimiter in text.strip(" ")]
        if not _are_many(with_it, texts):
            continue
        # In `S A 2,5` and in `0 1,28 2,4`, the comma parts no fields, and a tab is only a space.
        if delimiter != ";" and all(re.fullmatch(_SPACED, text) for text in with_it):
            return " "
        if delimiter == "\t" and _mix_tabs_and_spaces(texts):
            return " "
        return delimiter
    return " "


def _mix_tabs_and_spaces(texts: list[str]) -> bool:
    """Return whether spaces part fields too: then more lines have one width, or no name has any."""
    if all(re.fullmatch(r"[-\d.\s]*", text) for text in texts[1:]) and " " in texts[-1].strip():
        return True
    by_tabs = Counter(len(re.split(r"\t+", text.strip())) for text in texts)
    by_both = Counter(len(text.split()) for text in texts)
    return max(by_both.values()) > max(by_tabs.values())
