"""The report folder: marks.csv, a feedback file for each student, and how they were marked."""

import json
import os
import re
from datetime import datetime
from pathlib import Path
from unicodedata import category

from labyrinth import VERSION
from labyrinth.errors import InputError, about
from labyrinth.homework import feedback, rubric, spreadsheets
from labyrinth.homework.assignment import Homework, Mark
from labyrinth.homework.hand_ins import HandIn
from labyrinth.homework.spreadsheets import Sheet, as_text

Row = dict[str, str]

MARKS, RECORD = "marks.csv", "marking.json"
_RECORD_VERSION = 1
_FIRST_COLUMNS = ["student", "solver", "task", "passed", "score", "mistake", "message", "feedback"]
_COLUMNS = [*_FIRST_COLUMNS, "id", "late", "review"]
_WAY_OUT = "Move it away, or choose another folder for --report."


class Report:
    """It begins with what the folder holds, so that marking a few again loses none of the rest."""

    def __init__(self, folder: str, homework: Homework) -> None:
        self.rows: list[Row] = []
        self.replaced = 0  # how many of the earlier rows
        self.reviewed: list[str] = []  # the students whose score the teacher has typed in
        self._homework, self._sheet = homework, Sheet([_COLUMNS])
        self._letters: dict[str, bytes] = {}
        self._students: list[str] = []
        self._runs: list[object] = []
        for name, read in (MARKS, self._read_marks), (RECORD, self._read_record):
            path = os.path.join(folder, name)
            if os.path.lexists(path):
                with about(path):
                    read(path)

    def _read_marks(self, path: str) -> None:
        sheet = spreadsheets.read(path, set(_FIRST_COLUMNS).issubset)
        if not sheet:
            raise InputError(f"it does not have our columns, so it was left alone. {_WAY_OUT}")
        if re.search("[\udc80-\udcff]", "".join(map("".join, sheet.rows))):
            raise InputError('it is no longer UTF-8. Save it as "CSV UTF-8", and mark again.')
        # A teacher may have added columns, with titles or without.
        header, *rows = sheet.rows
        header += [""] * (max(map(len, sheet.rows)) - len(header))
        for at, title in enumerate(spreadsheets.titles(header)):
            if title in _COLUMNS and title not in header[:at]:
                header[at] = title
            elif not title or header[at] in header[:at]:
                header[at] = f"{header[at]} column {at + 1}".strip()
        self.rows = [dict(zip(header, row, strict=False)) for row in rows if any(row)]
        header += [column for column in _COLUMNS if column not in header]
        self._sheet = Sheet([header], sheet.delimiter)

    def _read_record(self, path: str) -> None:
        try:
            record = json.loads(Path(path).read_bytes())
            version, self._runs = record["version"], list(record["runs"])
        except (ValueError, LookupError, TypeError, RecursionError):
            raise InputError(f"this is not our record of a marking. {_WAY_OUT}") from None
        if version != _RECORD_VERSION:
            raise InputError(f"a newer Maze Classroom wrote it. {_WAY_OUT}")

    def add(self, hand_in: HandIn, mark: Mark) -> None:
        new = _row(hand_in, self._homework, mark)
        earlier = (row for row in self.rows if row.get("feedback") not in self._letters)
        row = next((row for row in earlier if _is_same_work(row, new)), None)
        if row is None:
            row = {}
            self.rows.append(row)
        else:
            self.replaced += 1
        if mark.needs_review and row.get("review") and row.get("score"):
            new["score"] = row["score"]
            self.reviewed.append(hand_in.student)
        row["feedback"] = ""
        row.update(new, feedback=self._free_name(hand_in.student))
        letter = feedback.letter(hand_in.student, self._homework, mark)
        self._letters[row["feedback"]] = letter.encode(errors="replace")
        self._students.append(hand_in.student)

    def _free_name(self, student: str) -> str:
        """Keep the letters, accents and digits of any script. Other signs may upset a disk."""
        kept = (c if category(c)[0] in "LMN" or c in " ,'-_\u2019" else "_" for c in student)
        stem = re.sub("_+", "_", "".join(kept))[:50].strip(" -") or "student"
        taken = {row.get("feedback", "").lstrip("'").casefold() for row in self.rows}
        name, number = f"{stem}_feedback.txt", 1
        while name.lstrip("'").casefold() in taken:
            number += 1
            name = f"{stem}_{number}_feedback.txt"
        return name

    def files(self) -> dict[str, bytes]:
        """Return what is to be written, by file name."""
        header = self._sheet.rows[0]
        rows = [[row.get(column, "") for column in header] for row in self.rows]
        record = {"version": _RECORD_VERSION, "runs": [*self._runs, self._this_run()]}
        return self._letters | {
            RECORD: json.dumps(record, indent=2).encode(),
            MARKS: self._sheet._replace(rows=[header, *rows]).to_bytes(),
        }

    def _this_run(self) -> dict[str, object]:
        homework = self._homework
        return {
            "time": datetime.now().isoformat(timespec="seconds"),
            "maze_classroom": VERSION,
            "task": homework.task,
            "seed": homework.seed,
            "rubric": rubric.weights(homework.task, homework.rubric),
            "adapter": homework.adapter or None,
            "heuristic": homework.heuristic,
            "order": homework.order,
            "timeout": homework.timeout,
            "named_mazes": len(homework.named),
            "students": self._students,
        }


def _row(hand_in: HandIn, homework: Homework, mark: Mark) -> Row:
    texts = {
        "student": hand_in.student,
        "solver": mark.solver,
        "mistake": mark.grade.mistake,
        "message": feedback.message(mark),
        "review": feedback.review_reason(mark),
    }
    is_plain_number = re.fullmatch("[1-9][0-9]{0,10}", hand_in.id)  # which a spreadsheet keeps
    return {column: as_text(_encodable(text)) for column, text in texts.items()} | {
        "task": homework.task,
        "passed": str(mark.passed),
        "score": "" if mark.needs_review else str(mark.score),
        "id": hand_in.id if is_plain_number else as_text(_encodable(hand_in.id)),
        "late": str(hand_in.late),
    }


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()


def _is_same_work(one: Row, other: Row) -> bool:
    """Two students may have one name. But a plain folder, or an older report, has no ids."""
    key = "id" if one.get("id") and other.get("id") else "student"
    is_same_student = one.get(key, "").lstrip("'") == other[key].lstrip("'")
    return is_same_student and one.get("task") == other["task"]
