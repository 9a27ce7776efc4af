"""A mark in words for the student, and in rows for the teacher."""

import csv
import io
import re
from collections.abc import Sequence
from textwrap import indent

from labyrinth.formats import writer
from labyrinth.homework.assignment import Homework, Mark
from labyrinth.homework.hand_ins import HandIn
from labyrinth.homework.routes import best_route
from labyrinth.homework.tasks import TASKS
from labyrinth.problems.grid import Grid
from labyrinth.runs.marks import marked

_SHOWN = 40  # cells of a route, and rows or columns of a maze


def message(mark: Mark) -> str:
    """The misconception, what showed it, and any notes."""
    fault = "" if mark.passed else f"It {mark.headline}: "
    return "\n".join([fault + mark.grade.message, *(f"Note: {note}" for note in mark.notes)])


def record(hand_in: HandIn, homework: Homework, mark: Mark) -> dict[str, object]:
    return {
        "student": hand_in.student,
        "solver": hand_in.solver,
        "task": homework.task,
        "passed": mark.passed,
        "score": mark.score,
        "mistake": mark.grade.mistake or None,
        "message": message(mark),
        "maze": mark.grid and writer.to_file(mark.grid).decode(),
        "mazes": sum(met for _, met in mark.tally.values()),
    }


def letter(student: str, homework: Homework, mark: Mark) -> str:
    verdict = "passed" if mark.passed else "not passed"
    parts = [f"{student}: {TASKS[homework.task].title}: {verdict}, {mark.score} of 100"]
    parts[0] += f"\nMarked as {mark.shape}." if mark.shape else ""
    if mark.passed:
        parts.append(f"It is {mark.grade.message}.")
    elif mark.grid:
        parts += [f"It {mark.headline}.", *_showing(mark.grid, homework, mark)]
    else:
        parts += [f"It {mark.headline}.", mark.grade.message]
    parts += ["\n".join(f"Note: {note}" for note in mark.notes)]
    if mark.tally and not mark.passed:
        counts = [f"{right:>6,} of {met:<6,} {kind}" for kind, (right, met) in mark.tally.items()]
        parts += ["\n".join(["It was right on:", *counts])]
    return "\n\n".join(filter(None, parts)) + "\n"


def _showing(grid: Grid, homework: Homework, mark: Mark) -> list[str]:
    def cells(tiles: Sequence[int]) -> str:
        return " ".join(str(grid.cell(t)) for t in tiles[:_SHOWN]) + (
            " ..." if len(tiles) > _SHOWN else ""
        )

    def picture(text: str) -> str:
        return indent(re.sub(r"(?m)(?<![-\d])(\d)\b", r" \1", text.rstrip()), "    ")

    grade, task = mark.grade, TASKS[homework.task]
    parts = [f"The maze has {grid.rows} x {grid.cols} cells."]
    if max(grid.rows, grid.cols) <= _SHOWN:
        key = "-1 start, 2 exit, 1 wall, 0 free" + (", 5 to 9 costs" if max(grid.tiles) > 1 else "")
        text = writer.to_file(grid).decode()
        parts = [f"The smallest maze found that shows it ({key}):", picture(text)]
        if grid.thin:
            parts = ["The smallest maze found that shows it:", indent(text.rstrip(), "    ")]
        elif grade.marks:
            parts += [
                "Its path (3):",
                picture(writer.to_text(grid, marked(grid, [*grade.marks], []))),
            ]
    route = best_route(grid, task.least or "moves")
    expected = f"a route such as {cells(route)}" if route else "the answer that there is no way out"
    if grade.wrong_call is not None:
        expected = f"{task.order_in_words}; and {expected}"
    lines = [f"It asked about: {cells(grade.calls)}"] if grade.calls else []
    lines += [f"What happened:  {grade.message}", f"Expected:       {expected}"]
    return [*parts, "\n".join(lines)]


def report(homework: Homework, marks: Sequence[tuple[HandIn, Mark]]) -> dict[str, bytes]:
    """marks.csv and a letter for each student, by file name."""
    sheet, files = io.StringIO(), dict[str, bytes]()
    fields = ["student", "solver", "task", "passed", "score", "mistake", "message", "feedback"]
    rows = csv.DictWriter(sheet, fields, extrasaction="ignore")
    rows.writeheader()
    for hand_in, mark in marks:
        stem = re.sub(r"[^\w ,'-]+", "_", hand_in.student)[:50].strip(" -") or "student"
        name, number = f"{stem}_feedback.txt", 1
        while name.lower() in map(str.lower, files):
            name = f"{stem}_{(number := number + 1)}_feedback.txt"
        files[name] = letter(hand_in.student, homework, mark).encode(errors="replace")
        row = record(hand_in, homework, mark) | {"feedback": name}
        rows.writerow({field: _as_text(value) for field, value in row.items()})
    # Excel takes a file for UTF-8 only if it begins with the byte order mark.
    return files | {"marks.csv": sheet.getvalue().encode("utf-8-sig", "replace")}


def _as_text(value: object) -> object:
    """A spreadsheet would run =1+1 as a formula, and turn 007 or 3-4 into a number or a date."""
    risky = isinstance(value, str) and re.match(r"\s*[=+\-@]|[\t\r]|[\d\s./:,eE-]*\d$", value)
    return f"'{value}" if risky else value
