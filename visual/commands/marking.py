"""`maze.py --solver` and `--new-solver`."""

import json
import os
from argparse import Namespace
from itertools import product

from labyrinth.errors import InputError
from labyrinth.files import write_files
from labyrinth.homework import grading
from visual.algorithms.selection import Selection
from visual.algorithms.solver import report
from visual.commands.common import DONE
from visual.messages import Progress, note, table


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


def mark(selections: list[Selection], flags: Namespace) -> tuple[bool, list[Selection]]:
    """Judge each solver on each maze. Returns whether all passed, and what there is to show."""
    pairs = list(product(flags.solver, selections))
    rows: list[tuple[object, ...]] = [
        ("solver", "maze", "verdict", "moves", "cost", "visited", "message")
    ]
    passed = True
    with Progress("Running solvers") as progress:
        for done, (solver, selection) in enumerate(pairs):
            progress.share(done / len(pairs))
            grade = grading.grade(selection.grid, solver, flags.timeout)
            passed &= grade.passed
            counts = grade.moves, grade.cost, grade.visited
            rows.append((solver, selection.path, grade.verdict, *counts, grade.in_a_line))
            if flags.json:
                answer: dict[str, object] = {"file": selection.path, "solver": solver}
                fields = ("verdict", "message", "moves", "cost", "visited")
                print(json.dumps(answer | {f: getattr(grade, f) for f in fields}), flush=True)
    if len(pairs) > 1:
        if not flags.json:
            print(table(rows))
        return passed, []
    if not flags.json:
        report(solver, selection.path, grade)
    return passed, [selection._replace(solver=solver, timeout=flags.timeout, grade=grade)]
