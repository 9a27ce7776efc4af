"""`maze.py --solver` and `--new-solver`."""

import json
import os
from argparse import Namespace
from itertools import product

from labyrinth import grading
from labyrinth.errors import InputError
from labyrinth.files import write_files
from visual.commands.common import DONE, Progress
from visual.lecture import Lecture
from visual.stories.solver import report
from visual.words import note, table


def write_starter(path: str) -> int:
    if not path.lower().endswith(".py"):
        raise InputError(f"{path}: a solver is a Python file. End the name with .py.")
    if os.path.lexists(path):
        raise InputError(f"{path}: already exists, and was left alone. Choose another name.")
    write_files({path: grading.STARTER.encode()})
    note(f"Saved {path}. Check it with: python maze.py example --solver {path}")
    return DONE


def check(solvers: list[str]) -> None:
    for path in solvers:
        if not os.path.isfile(path):
            raise InputError(
                f"{path}: no such file. Check the name, or start one with --new-solver."
            )


def mark(lectures: list[Lecture], flags: Namespace) -> tuple[bool, list[Lecture]]:
    """Judge each solver on each maze. Returns whether all passed, and what there is to show."""
    pairs = list(product(flags.solver, lectures))
    rows: list[tuple[object, ...]] = [
        ("solver", "maze", "verdict", "moves", "cost", "visited", "message")
    ]
    passed = True
    with Progress("Running solvers") as progress:
        for done, (solver, lecture) in enumerate(pairs):
            progress.share(done / len(pairs))
            grade = grading.grade(lecture.grid, solver, flags.timeout)
            passed &= grade.passed
            counts = grade.moves, grade.cost, grade.visited
            rows.append((solver, lecture.path, grade.verdict, *counts, grade.in_a_line))
            if flags.json:
                answer: dict[str, object] = {"file": lecture.path, "solver": solver}
                fields = ("verdict", "message", "moves", "cost", "visited")
                print(json.dumps(answer | {f: getattr(grade, f) for f in fields}), flush=True)
    if len(pairs) > 1:
        if not flags.json:
            print(table(rows))
        return passed, []
    if not flags.json:
        report(solver, lecture.path, grade)
    return passed, [lecture._replace(solver=solver, timeout=flags.timeout, grade=grade)]
