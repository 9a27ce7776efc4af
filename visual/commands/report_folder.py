"""`--report` and `--gradebook`. All is checked before the marking, which takes a while."""

import os
from argparse import Namespace
from collections.abc import Collection, Sequence

from labyrinth.errors import InputError, about, counted
from labyrinth.homework import gradebook
from labyrinth.homework.assignment import Homework, Mark
from labyrinth.homework.hand_ins import HandIn
from labyrinth.homework.report import MARKS, Report, Row
from labyrinth.homework.spreadsheets import number_in
from labyrinth.system.files import check_writable, write_files
from visual.messages import note


class ReportFolder:
    def __init__(self, flags: Namespace, homework: Homework) -> None:
        self._folder, self._export, self._task = flags.report, flags.gradebook, homework.task
        self._report = Report(flags.report, homework)
        self._gradebook: gradebook.Gradebook | None = None
        if flags.gradebook:
            with about(flags.gradebook):
                self._gradebook = gradebook.read(flags.gradebook, flags.column or "")

    def prepare(self, hand_ins: Sequence[HandIn], systems: Collection[str]) -> None:
        """`systems` are those that made the downloads."""
        if book := self._gradebook:
            if others := [system for system in systems if system != book.system]:
                raise InputError(
                    f"{self._export}: this is from {book.system}, but the hand-ins are from "
                    f"{others[0]}, so their ids do not match. Leave out --gradebook."
                )
            if not any(book.find(hand_in.student, hand_in.id) for hand_in in hand_ins):
                raise InputError(
                    f"{self._export}: no hand-in has an id that is in it. Export the gradebook of "
                    "the same course. An anonymous download has ids that no gradebook has."
                )
        os.makedirs(self._folder, exist_ok=True)
        check_writable(os.path.join(self._folder, MARKS))

    def write(self, marks: Sequence[tuple[HandIn, Mark]]) -> None:
        report, folder = self._report, self._folder
        for hand_in, mark in marks:
            report.add(hand_in, mark)
        files, notes = report.files(), [f"Saved {MARKS} and each student's feedback in {folder}"]
        kept = len(report.rows) - len(marks)
        if kept or report.replaced:
            notes.append(f"Of its earlier rows, it updated {report.replaced} and kept {kept}.")
        if report.reviewed:
            notes.append(f"It kept the score that you typed for: {'; '.join(report.reviewed)}")
        if book := self._gradebook:
            scores = [_score(row) for row in report.rows if row.get("task") == self._task]
            files[gradebook.NAME], lists = book.filled(scores)
            title, size = book.sheet.rows[0][book.column], counted(len(book.students), "student")
            notes += [f'Saved {gradebook.NAME} for {book.system}: "{title}", with {size}.', *lists]
        write_files({os.path.join(folder, name): data for name, data in files.items()})
        note(*notes)


def _score(row: Row) -> gradebook.Score:
    """The teacher may have typed this score in, after a review."""
    student, its_id = (row.get(column, "").removeprefix("'") for column in ("student", "id"))
    return gradebook.Score(student, its_id, number_in(row.get("score", "")))
