"""The lines of a text file, cut into fields."""

import csv
import re

from labyrinth.errors import quoted
from labyrinth.formats.graphs.written import fault

Line = tuple[int, str]  # its number and its text
Row = tuple[int, list[str]]  # its number and its fields

_COMMENTS = ("#", "//", "%", "```", "sep=")  # the last two come with chats and with Excel
_ENDS = ("END OF INPUT", "END OF FILE", "END", "EOF")
_SPACED = r"\s*[^,\s]+\s+([^,\s]+\s+\d+,\d+|\d+,\d+(\s+\d+,\d+)*)\s*"
_SAMPLE = 200  # lines that decide how all are cut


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
    delimiter = _delimiter([text for _, text in lines[:_SAMPLE]])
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


def without_blanks(rows: list[Row]) -> list[Row]:
    """A spreadsheet pads its rows with empty fields, and tabs may be doubled to line columns up."""
    return [
        (number, [field for field in row if field] if "" in row else row) for number, row in rows
    ]


def _delimiter(texts: list[str]) -> str:
    for delimiter in ";\t,":
        with_it = [text for text in texts if delimiter in text.strip(" ")]
        if 2 * len(with_it) < len(texts):
            continue
        # In `S A 2,5` and in `0 1,28 2,4`, the comma parts no fields.
        if delimiter == "," and all(re.fullmatch(_SPACED, text) for text in with_it):
            continue
        return delimiter
    return " "
