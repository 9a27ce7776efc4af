"""`maze.py --solver` with no task, `--new-solver` and `--new-adapter`."""

import json
import os
from argparse import Namespace
from contextlib import closing
from itertools import product

from labyrinth.errors import InputError
from labyrinth.homework import grading
from labyrinth.homework.assignment import Homework
from labyrinth.homework.hand_ins import HandIn
from labyrinth.homework.routes import Grade
from labyrinth.homework.starters import ADAPTER, starter
from labyrinth.problems.maze import MazeSpace
from labyrinth.system.files import extension
from labyrinth.system.names import command_line
from visual.algorithms.selection import Selection
from visual.algorithms.solver_narration import report
from visual.commands import lecture, reading
from visual.commands.common import BAD_INPUT, DONE, NO_SOLUTION, write_new_program
from visual.messages import Progress, note, table

_FIELDS = ("verdict", "moves", "cost", "visited")


def write_starter(flags: Namespace) -> int:
    path = flags.new_solver
    heuristic = reading.maze_conventions(flags).heuristic
    write_new_program(path, starter(flags.task or "", heuristic), "a solver")
    against = f"--task {flags.task}" if flags.task else "example"
    check = f"{command_line('maze.py')} {against} --solver {path}"
    note(f"Saved {path}. Run it, or check it with: {check}")
    return DONE


def write_adapter(flags: Namespace) -> int:
    path = flags.new_adapter
    write_new_program(path, ADAPTER, "an adapter")
    marking = f"--task {flags.task or 'bfs'} --adapter {path} --solver HAND_INS"
    note(f"Saved {path}. Edit it, and mark with: {command_line('maze.py')} {marking}")
    return DONE


def command(flags: Namespace) -> int:
    _check(flags.solver)
    status, selections = lecture.answer_each(flags, _open_maze)
    if not selections:
        return status
    passed, selections = _mark(selections, flags)
    lecture.present(selections, flags)
    if status == BAD_INPUT:
        return status
    return DONE if passed else NO_SOLUTION


def _open_maze(name: str, flags: Namespace) -> Selection:
    return reading.select(name, MazeSpace(reading.open_maze(name, flags)), flags)


def _check(solvers: list[str]) -> None:
    for path in solvers:
        if os.path.isdir(path) or extension(path) == ".zip":
            raise InputError(f"{path}: a folder or zip is a class. Say what was set with --task.")
        if not os.path.isfile(path):
            raise InputError(
                f"{path}: no such file. Check the name, or start one with --new-solver."
            )


def _mark(selections: list[Selection], flags: Namespace) -> tuple[bool, list[Selection]]:
    """Judge each solver on each maze. Returns whether all passed, and what there is to show."""
    pairs = list(product(flags.solver, selections))
    homework = Homework(order=selections[0].conventions.order, timeout=flags.timeout)
    work = [(HandIn.of(solver), homework._replace(named=[on.grid])) for solver, on in pairs]
    grades: dict[int, Grade] = {}
    try:
        with (
            Progress("Running solvers") as progress,
            closing(grading.mark_all(work)) as marks,
        ):
            for number, result in marks:
                grades[number] = result.grade
                progress.share(len(grades) / len(pairs))
                if flags.json:
                    _print_json(pairs[number], result.grade)
    finally:  # after Ctrl-C too
        if len(pairs) > 1 and grades and not flags.json:
            rows = [_row(pairs[number], grade) for number, grade in grades.items()]
            print(table([("solver", "maze", *_FIELDS, "message"), *rows]))
    passed = all(grade.passed for grade in grades.values())
    if len(pairs) > 1:
        return passed, []
    [(solver, selection)] = pairs
    if not flags.json:
        report(solver, selection.path, grades[0])
    return passed, [selection._replace(solver=solver, timeout=flags.timeout, grade=grades[0])]


def _row(pair: tuple[str, Selection], grade: Grade) -> tuple[object, ...]:
    solver, selection = pair
    return solver, selection.path, *(getattr(grade, field) for field in _FIELDS), grade.in_a_line


def _print_json(pair: tuple[str, Selection], grade: Grade) -> None:
    solver, selection = pair
    answer = {"file": selection.path, "solver": solver, "verdict": grade.verdict}
    answer |= {field: getattr(grade, field) for field in ("message", *_FIELDS)}
    print(json.dumps(answer), flush=True)
