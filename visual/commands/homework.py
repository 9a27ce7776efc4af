"""`maze.py --task`: mark one hand-in or a class, or write an autograder."""

import json
import os
from argparse import Namespace
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from itertools import permutations

from labyrinth.errors import InputError, MissingFile
from labyrinth.homework import feedback, grading
from labyrinth.homework.assignment import Homework, Mark
from labyrinth.homework.hand_ins import Collector, HandIn
from labyrinth.homework.routes import Grade
from labyrinth.homework.tasks import MISTAKES
from labyrinth.problems.grid import Grid
from labyrinth.problems.maze import MazeSpace
from labyrinth.search.conventions import Conventions
from labyrinth.system import children
from labyrinth.system.files import check_writable, extension, write_files
from visual.algorithms.record import Algorithm
from visual.algorithms.selection import solve
from visual.commands import reading
from visual.commands.common import DONE, NO_SOLUTION, shown
from visual.messages import Progress, note, printable, table

Results = list[tuple[HandIn, Mark]]


def command(flags: Namespace) -> int:
    conventions = reading.maze_conventions(flags)
    named = [reading.open_maze(name, flags) for name in flags.files]
    order, heuristic = conventions.order, conventions.heuristic
    support = flags.support or ()
    homework = Homework(
        flags.task, named, flags.seed or 0, order, heuristic, flags.timeout, support
    )
    for path in support:
        if not os.path.isfile(path):
            raise MissingFile(f"{path}: no such file. --support takes the teacher's own files.")
    if flags.gradescope:
        return _write_autograder(flags.gradescope, homework)
    with children.scratch() as scratch:
        collector = Collector(scratch, flags.task, [*support, *filter(None, [flags.report])])
        with Progress("Collecting the hand-ins"):
            hand_ins = collector.collect(flags.solver)
        note(*collector.notes)
        if flags.report:
            os.makedirs(flags.report, exist_ok=True)
            check_writable(os.path.join(flags.report, "marks.csv"))
        marks = _mark(hand_ins, homework, flags.json)
    if flags.report:
        files = feedback.report(homework, marks)
        write_files({os.path.join(flags.report, name): data for name, data in files.items()})
        note(f"Saved marks.csv and each student's feedback in {flags.report}")
    elif flags.window and len(marks) == 1:
        _show(*marks[0], flags, conventions)
    return DONE if all(mark.passed for _, mark in marks) else NO_SOLUTION


def check_myself(script: str, task: str, heuristic: str = "manhattan") -> None:
    """What a starter does when it is run. Starters that are out there call it so."""
    _mark([HandIn.of(script)], Homework(task, heuristic=heuristic), as_json=False)


def _mark(hand_ins: list[HandIn], homework: Homework, as_json: bool) -> Results:
    marks: Results = []
    try:
        with (
            Progress("Marking") as progress,
            closing(grading.mark_all([(hand_in, homework) for hand_in in hand_ins])) as marking,
        ):
            for number, mark in marking:
                marks.append((hand_ins[number], mark))
                progress.detail = f"{len(marks)} of {len(hand_ins)}"
                if as_json:
                    print(json.dumps(feedback.record(hand_ins[number], homework, mark)), flush=True)
    finally:  # after Ctrl-C too
        if marks and not as_json and len(hand_ins) > 1:
            print(_overview(marks), flush=True)
        elif marks and not as_json:
            letter = feedback.letter(hand_ins[0].student, homework, marks[0][1])
            print(*map(printable, letter.rstrip().split("\n")), sep="\n", flush=True)
    return marks


def _overview(marks: Results) -> str:
    rows: list[tuple[object, ...]] = [("student", "passed", "score", "mistake", "maze", "message")]
    for hand_in, mark in marks:
        size = mark.grid and f"{mark.grid.rows} x {mark.grid.cols}"
        words = mark.grade.in_a_line if mark.grade.verdict == "error" else mark.headline
        words = " ".join([words.partition("\n")[0], *(f"[{n}]" for n in mark.notes if mark.passed)])
        passed = "yes" if mark.passed else "no"
        rows.append((hand_in.student, passed, mark.score, mark.grade.mistake or None, size, words))
    mistakes = Counter(mark.grade.mistake for _, mark in marks if not mark.passed)
    lines = [table(rows), "", f"{len(marks) - mistakes.total()} of {len(marks)} passed."]
    if mistakes:
        commonest = [(times, name, MISTAKES[name]) for name, times in mistakes.most_common(5)]
        lines += ["", "The commonest mistakes:", table([("students", "mistake", ""), *commonest])]
    return "\n".join(lines)


def _write_autograder(path: str, homework: Homework) -> int:
    from labyrinth.homework.gradescope import autograder

    if extension(path) != ".zip":
        raise InputError(f"{path}: Gradescope takes a zip. End the name with .zip.")
    write_files({path: autograder(homework)})
    note(f"Saved {path}. Upload it under Configure Autograder, and give the assignment 100 points.")
    return DONE


def _show(hand_in: HandIn, mark: Mark, flags: Namespace, conventions: Conventions) -> None:
    """The smallest failing maze, at the first wrong step, beside a right run."""
    if mark.grid is None:
        return
    from visual.algorithms.search_narration import SearchNarration
    from visual.algorithms.solver_narration import SolverNarration

    on_boards = mark.grade.wrong_call is not None  # the two boards then tell the rest
    detail = "." if on_boards else f": {mark.grade.message}"
    grade = mark.grade._replace(message=f"it {mark.headline}{detail}")
    theirs = SolverNarration(hand_in.solver, mark.grid, grade, conventions.order)
    model = flags.searches.get(flags.task, flags.searches["backtracking"])
    narrations = [
        theirs,
        SearchNarration(_likest(model, conventions, mark.grid, grade), MazeSpace(mark.grid)),
    ]
    step = theirs.first_wrong_step()
    playback = flags.playback._replace(paused=not flags.close, first_step=step)
    shown(flags.provided, playback, lambda window: window.play(narrations, mark.grade.mistake))


def _likest(
    model: Callable[[Conventions], Algorithm], conventions: Conventions, grid: Grid, grade: Grade
) -> Algorithm:
    """The right search with the student's order of neighbours, so that only the mistake differs."""
    theirs = list(dict.fromkeys(grade.calls[: grade.wrong_call or 0]))
    for order in map("".join, permutations(conventions.order)):
        algorithm = model(conventions._replace(order=order))
        ours = solve(algorithm, MazeSpace(grid)).visited
        if list(ours[: len(theirs)]) == theirs:
            return algorithm
    return model(conventions)
