"""Read a CSV file so that it can be written back with only the cells that we change."""

import csv
import io
import json
import re
from collections.abc import Callable
from typing import NamedTuple

from labyrinth.errors import InputError
from labyrinth.system.files import decode, read_bytes

_MOST_LETTERS = 10**7  # in one cell; Moodle's worksheet holds whole essays


class Sheet(NamedTuple):
    rows: list[list[str]]  # the first is the header
    delimiter: str = ","
    # Excel takes a file for UTF-8 only if it begins with the byte order mark.
    encoding: str = "utf-8-sig"
    line_end: str = "\r\n"

    def to_bytes(self) -> bytes:
        text = io.StringIO()
        csv.writer(text, delimiter=self.delimiter, lineterminator=self.line_end).writerows(
            self.rows
        )
        return text.getvalue().encode(self.encoding, "surrogateescape")


def read(path: str, is_known: Callable[[list[str]], bool]) -> Sheet | None:
    """Return the sheet, or None if its header, in the form of `titles`, is not a known one."""
    data = read_bytes(path)
    decode(data)  # this refuses a workbook or an empty file, and says what to do
    encoding = json.detect_encoding(data)
    csv.field_size_limit(_MOST_LETTERS)
    try:
        text = data.decode(encoding, "surrogateescape")  # which keeps a byte that is not UTF-8
        for delimiter in ",;\t":
            header = next(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))
            if is_known(titles(header)):
                rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
                return Sheet(list(rows), delimiter, encoding, "\r\n" if "\r" in text else "\n")
    except (csv.Error, UnicodeError) as error:
        raise InputError(f"this CSV file is damaged ({error}). Save or export it again.") from None
    return None


def titles(header: list[str]) -> list[str]:
    return [" ".join(title.casefold().split()) for title in header]


def as_text(value: str) -> str:
    """A spreadsheet would run =1+1 as a formula, and turn 007 or 3-4 into a number or a date."""
    is_risky = re.match(r"\s*[=+\-@]|[\t\r]|[\d\s./:,eE-]*\d$", value)
    return f"'{value}" if is_risky else value


def number_in(cell: str) -> float | None:
    """Return the number in a cell, which may have a decimal comma."""
    is_number = re.fullmatch(r"\s*[0-9]{1,9}([.,][0-9]*)?\s*", cell)
    return float(cell.replace(",", ".")) if is_number else None
