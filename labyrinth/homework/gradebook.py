"""Put scores into Canvas's exported gradebook, or into Moodle's grading worksheet."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import normalize

from labyrinth.errors import InputError, counted, quoted
from labyrinth.homework import spreadsheets
from labyrinth.homework.spreadsheets import Sheet, number_in

NAME = "gradebook.csv"
_CANVAS_ASSIGNMENT = re.compile(r"(.*) \(\d+\)")  # its title, and its id
_NOT_TO_BE_GRADED = ("EX", "N/A")  # in Canvas: excused, or not assigned
# A file in a plain folder may be named after any of these.
_NAMING_COLUMNS = {
    "Canvas": ("student", "id", "sis user id", "sis login id"),
    "Moodle": ("full name", "email address", "id number", "username"),
}


class Enrolled(NamedTuple):
    row: int  # from 0
    id: str
    name: str
    aliases: set[str]
    most: str  # the points possible, as they are written


class Score(NamedTuple):
    student: str
    id: str
    out_of_100: float | None  # None while it needs review


class Gradebook(NamedTuple):
    system: str
    sheet: Sheet
    column: int
    students: list[Enrolled]

    def find(self, student: str, its_id: str) -> Enrolled | None:
        """Return the one student who has this id or, if there is no id, this name."""
        if its_id:
            found = [each for each in self.students if each.id == its_id]
        else:
            found = [each for each in self.students if _plain(student) in each.aliases]
        return found[0] if len(found) == 1 else None

    def filled(self, scores: Sequence[Score]) -> tuple[bytes, list[str]]:
        """Return the file with the scores in it, and notes on those who got none."""
        rows = [row[:] for row in self.sheet.rows]
        lists: dict[str, list[str]] = defaultdict(list)
        scores_of: dict[int, list[Score]] = defaultdict(list)
        for score in scores:
            if enrolled := self.find(score.student, score.id):
                scores_of[enrolled.row].append(score)
            else:
                lists["Not found in the gradebook"].append(score.student)
        for enrolled in self.students:
            if heading := self._enter(rows[enrolled.row], enrolled, scores_of[enrolled.row]):
                lists[heading].append(enrolled.name)
        notes = [
            f"{heading} ({len(names)}): {'; '.join(names)}" for heading, names in lists.items()
        ]
        return self.sheet._replace(rows=rows).to_bytes(), notes

    def _enter(self, row: list[str], enrolled: Enrolled, scores: list[Score]) -> str:
        """Write one student's cell. Return the list in which to name the student, if any."""
        before = row[self.column].strip()
        if before.upper() in _NOT_TO_BE_GRADED:
            return "Excused or not assigned, so left alone"
        if not scores:
            return "Handed in nothing, so left alone"
        if len(scores) > 1:
            return "More than one row in marks.csv, so left alone"
        if scores[0].out_of_100 is None:
            row[self.column] = ""
            cleared = ", in place of an earlier grade" if before else ""
            return f"Needs review, so blank{cleared}"
        points = scores[0].out_of_100 * (number_in(enrolled.most) or 0) / 100
        text = f"{points:.2f}".rstrip("0").rstrip(".")
        row[self.column] = text.replace(".", ",") if "," in enrolled.most else text
        return "" if scores[0].id else "Matched by name, since the hand-in has no id"


def read(path: str, column: str = "") -> Gradebook:
    sheet = spreadsheets.read(path, lambda titles: bool(_system_of(titles)))
    if not sheet:
        raise InputError(
            "this is neither Canvas's gradebook (Student, ID) nor Moodle's grading worksheet "
            "(Identifier, Grade). Export it again, with English as your language."
        )
    header = sheet.rows[0]
    for number, row in enumerate(sheet.rows, 1):
        if any(map(str.strip, row)) and len(row) != len(header):
            raise InputError(
                f"row {number} has {counted(len(row), 'cell')}, but the header has "
                f"{len(header)}. Export the file again."
            )
    is_canvas = _system_of(spreadsheets.titles(header)) == "Canvas"
    gradebook = _canvas(sheet, column) if is_canvas else _moodle(sheet, column)
    for student in gradebook.students:
        if not number_in(student.most):
            raise InputError(
                f"{quoted(header[gradebook.column])} is out of {quoted(student.most)} points. "
                "Give the assignment a number of points above 0, and export the file again."
            )
    return gradebook


def _system_of(titles: list[str]) -> str:
    if "id" in titles and ("student" in titles or "lastname" in titles):
        return "Canvas"
    return "Moodle" if "identifier" in titles and "grade" in titles else ""


def _canvas(sheet: Sheet, wanted: str) -> Gradebook:
    column, most = _assignment(sheet.rows[0], wanted), None
    students = []
    for at, cells in _by_title(sheet):
        parts = [cells[title] for title in ("student", "lastname", "firstname") if title in cells]
        if _plain(parts[0]) == "points possible":
            most = sheet.rows[at][column]
        elif cells["id"]:
            students.append(
                Enrolled(at, cells["id"], ", ".join(parts), _aliases(cells, "Canvas"), "")
            )
    if most is None:
        raise InputError('it has no row "Points Possible". Export the gradebook again.')
    return Gradebook("Canvas", sheet, column, [each._replace(most=most) for each in students])


def _assignment(header: list[str], wanted: str) -> int:
    """Return the column with this title. Canvas adds an id to it, which need not be typed."""
    matches = {at: _CANVAS_ASSIGNMENT.fullmatch(title.strip()) for at, title in enumerate(header)}
    short_titles = {at: match[1] for at, match in matches.items() if match}
    found = [at for at, title in enumerate(header) if wanted and _plain(title) == _plain(wanted)]
    found = found or [
        at for at, title in short_titles.items() if _plain(wanted) in ("", _plain(title))
    ]
    if len(found) == 1:
        return found[0]
    listed = "; ".join(header[at] for at in (found or short_titles)) or "none"
    if wanted and not found:
        raise InputError(f"it has no column {quoted(wanted)}. Give --column one of these: {listed}")
    raise InputError(f"say with --column which assignment this is. It has these: {listed}")


def _moodle(sheet: Sheet, wanted: str) -> Gradebook:
    titles = spreadsheets.titles(sheet.rows[0])
    if _plain(wanted) not in ("", "grade"):
        raise InputError("a Moodle worksheet is for one assignment. Leave out --column.")
    if "maximum grade" not in titles:
        raise InputError(
            'it has no column "Maximum grade". Grade the assignment in points, not on a scale, '
            "and download the worksheet again."
        )
    students = []
    for at, cells in _by_title(sheet):
        identifier = cells["identifier"]
        if not (number := re.search(r"\d+$", identifier)):
            raise InputError(
                f'row {at + 1} has {quoted(identifier)}, and not "Participant" and a number. '
                "Download the worksheet again."
            )
        name, aliases = cells.get("full name") or identifier, _aliases(cells, "Moodle")
        students.append(Enrolled(at, number[0], name, aliases, cells["maximum grade"]))
    return Gradebook("Moodle", sheet, titles.index("grade"), students)


def _by_title(sheet: Sheet) -> list[tuple[int, dict[str, str]]]:
    """Return each row that is not empty, with its place."""
    titles = spreadsheets.titles(sheet.rows[0])
    rows = enumerate([cell.strip() for cell in row] for row in sheet.rows)
    return [(at, dict(zip(titles, row, strict=True))) for at, row in rows if at and any(row)]


def _aliases(cells: dict[str, str], system: str) -> set[str]:
    return {_plain(cells[title]) for title in _NAMING_COLUMNS[system] if cells.get(title)}


def _plain(text: str) -> str:
    return " ".join(normalize("NFKC", text).casefold().split())
