"""`maze.py --task`: mark one hand-in or a class, or write an autograder."""

import json
import os
from argparse import Namespace
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from difflib import get_close_matches
from itertools import permutations
from unicodedata import normalize

from labyrinth.errors import InputError, MissingFile, about, quoted
from labyrinth.homework import adapter, feedback, grading, rubric
from labyrinth.homework.assignment import Homework, Mark
from labyrinth.homework.hand_ins import Collector, HandIn
from labyrinth.search.conventions import Conventions
from labyrinth.system import children
from labyrinth.system.files import extension, write_files
from visual.algorithms.record import Algorithm
from visual.algorithms.search_narration import SearchNarration
from visual.algorithms.selection import solve
from visual.algorithms.solver_narration import SolverNarration
from visual.commands import reading
from visual.commands.common import DONE, NO_SOLUTION, shown
from visual.commands.report_folder import ReportFolder
from visual.messages import Progress, note, printable, table

Results = list[tuple[HandIn, Mark]]


def command(flags: Namespace) -> int:
    homework = _homework(flags)
    if flags.gradescope:
        return _write_autograder(flags.gradescope, homework)
    folder = ReportFolder(flags, homework) if flags.report else None
    with children.scratch() as scratch:
        collector = Collector(scratch, homework, [flags.report, flags.gradebook])
        with Progress("Collecting the hand-ins"):
            hand_ins = collector.collect(flags.solver)
        note(*collector.notes)
        if flags.student:
            hand_ins = [_the_student(flags.student, hand_ins)]
        if folder:
            folder.prepare(hand_ins, collector.systems)
        marks = _mark(hand_ins, homework, flags.json)
    _check_that_some_fit(marks, homework)
    if folder:
        folder.write(marks)
    elif flags.window and len(marks) == 1:
        _show(marks[0][1], flags)
    return DONE if all(mark.passed for _, mark in marks) else NO_SOLUTION


def check_myself(script: str, task: str, heuristic: str = "manhattan") -> int:
    """Check a starter that is being run, and return its exit status. Saved starters call this."""
    [(_, mark)] = _mark([HandIn.of(script)], Homework(task, heuristic=heuristic), as_json=False)
    return DONE if mark.passed else NO_SOLUTION


def _homework(flags: Namespace) -> Homework:
    conventions = reading.maze_conventions(flags)
    for path in flags.support or ():
        if not os.path.isfile(path):
            raise MissingFile(f"{path}: no such file. --support takes the teacher's own files.")
    adapter.check_name(flags.adapter or "")
    with about("--rubric"):
        changes = rubric.read_changes(flags.rubric or "", flags.task)
    return Homework(
        flags.task,
        named=[reading.open_maze(name, flags) for name in flags.files],
        seed=flags.seed or 0,
        order=conventions.order,
        heuristic=conventions.heuristic,
        timeout=flags.timeout,
        support=flags.support or (),
        adapter=flags.adapter or "",
        rubric=changes,
    )


def _the_student(typed: str, hand_ins: list[HandIn]) -> HandIn:
    """Return the hand-in with this name or id, or else the only one whose name contains it."""
    wanted = normalize("NFC", typed).casefold()
    exact = [one for one in hand_ins if wanted in (one.student.casefold(), one.id.casefold())]
    found = exact or [one for one in hand_ins if wanted in one.student.casefold()]
    if len(found) == 1:
        if not exact:
            note(f"--student {typed} is taken to mean {found[0].student}.")
        return found[0]
    if found:
        listed = "; ".join(f"{one.student} (id {one.id or 'none'})" for one in found[:10])
        raise InputError(f"--student {quoted(typed)} fits several. Name one of them: {listed}")
    nearest = get_close_matches(typed, [one.student for one in hand_ins], n=5, cutoff=0)
    raise InputError(f"--student {quoted(typed)} fits nobody. The nearest: {'; '.join(nearest)}")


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


def _check_that_some_fit(marks: Results, homework: Homework) -> None:
    """One hand-in may lack what the adapter calls. If they all do, the fault is the adapter's."""
    grades = [mark.grade for hand_in, mark in marks if hand_in.programs]
    if not homework.adapter or len(grades) < 2:
        return
    fits_none = all(grade.mistake in ("no-solver", "does-not-fit") for grade in grades)
    if fits_none and adapter.is_teachers(homework.adapter):
        raise InputError(
            f"{homework.adapter}: it fits none of the hand-ins. Correct the adapter, and mark "
            f"again. With the first one: {grades[0].message}"
        )
    if not any(mark.score for _, mark in marks):
        note(
            f"No hand-in earns a point. Check that the adapter {homework.adapter} fits your "
            "assignment: its arguments, and which number is a wall."
        )


def _overview(marks: Results) -> str:
    rows: list[tuple[object, ...]] = [("student", "passed", "score", "mistake", "maze", "message")]
    for hand_in, mark in marks:
        words = mark.grade.in_a_line if mark.grade.verdict == "error" else mark.headline
        words = " ".join([words, *(f"[{n}]" for n in mark.notes if mark.passed)])
        passed, score = ("yes" if mark.passed else "no"), mark.score
        outcome = ("review", None) if mark.needs_review else (passed, score)
        size = mark.case and mark.case.extent()
        rows.append((hand_in.student, *outcome, mark.grade.mistake or None, size, words))
    others = [mark for _, mark in marks if not mark.passed]
    lines = [table(rows), "", f"{len(marks) - len(others)} of {len(marks)} passed."]
    if reviews := sum(mark.needs_review for mark in others):
        lines.append(f"Needs review: {reviews} of {len(marks)}.")
    if others:
        headlines = {mark.grade.mistake: mark.headline for mark in others}
        mistakes = Counter(mark.grade.mistake for mark in others)
        commonest = [(times, name, headlines[name]) for name, times in mistakes.most_common(5)]
        lines += ["", "The commonest mistakes:", table([("students", "mistake", ""), *commonest])]
    return "\n".join(lines)


def _write_autograder(path: str, homework: Homework) -> int:
    from labyrinth.homework.gradescope import autograder

    if extension(path) != ".zip":
        raise InputError(f"{path}: Gradescope takes a zip. End the name with .zip.")
    if adapter.is_teachers(homework.adapter):
        grading.check_adapter(homework)
    write_files({path: autograder(homework)})
    note(f"Saved {path}. Upload it under Configure Autograder, and give the assignment 100 points.")
    return DONE


def _show(mark: Mark, flags: Namespace) -> None:
    """Open the smallest failing case at the first wrong step, beside a right run."""
    if mark.case is None or mark.needs_review:
        return
    model = flags.searches.get(flags.task, flags.searches["backtracking"])
    theirs, right = _beside_a_right_run(mark, model, reading.maze_conventions(flags))
    playback = flags.playback._replace(paused=not flags.close, first_step=theirs.first_wrong_step())
    shown(flags.provided, playback, lambda window: window.play([theirs, right], mark.grade.mistake))


def _beside_a_right_run(
    mark: Mark, model: Callable[[Conventions], Algorithm], conventions: Conventions
) -> tuple[SolverNarration, SearchNarration]:
    """Return the student's run on the failing case, and a run of the search that was set."""
    assert mark.case
    on_boards = mark.grade.wrong_call is not None  # the two boards then tell the rest
    detail = "." if on_boards else f": {mark.grade.message}"
    grade = mark.grade._replace(message=f"it {mark.headline}{detail}")
    theirs = SolverNarration(mark.solver, mark.case, grade, conventions.order)

    # With the student's order of neighbours, only the mistake differs between the two.
    space, visits = theirs.space, list(dict.fromkeys(grade.calls[: grade.wrong_call or 0]))
    orders = list(map("".join, permutations(conventions.order)))
    if space.kind == "graph":
        conventions, orders = space.usual, ["listed", "az", "za"]
    searches = [model(conventions._replace(order=order)) for order in orders]
    alike = (each for each in searches if list(solve(each, space).visited[: len(visits)]) == visits)
    return theirs, SearchNarration(next(alike, searches[0])._replace(usual=space.usual), space)
