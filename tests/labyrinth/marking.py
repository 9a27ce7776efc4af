"""Mark one text as a hand-in."""

import builtins
import os
import pickle
import sys
import tempfile
import time
from pathlib import Path

import pytest

from labyrinth.homework import adapter, child, grading
from labyrinth.homework.assignment import Homework
from labyrinth.homework.hand_ins import HandIn
from labyrinth.homework.student import Student

HAND_INS = Path(__file__).with_name("hand_ins")
SOLVERS = (HAND_INS / "solvers.py").read_text()


def mark(here, text, changes=(), task="backtracking", **settings):
    for old, new in dict(changes).items():
        assert old in text
        text = text.replace(old, new)
    (here / "mine.py").write_text(text)
    [(_, result)] = grading.mark_all([(HandIn.of("mine.py"), Homework(task, **settings))])
    return result


def solving(call):
    """Return a hand-in whose `solve` returns this call of the functions in solvers.py."""
    return f"{SOLVERS}\ndef solve(maze):\n    return {call}\n"


class Patient:
    """Stands in for the watchdog, and never interrupts."""

    def call(self, function, seconds):
        return function()


def mark_here(text, task, **settings):
    """Mark in this process, which is quicker. The hand-in must end by itself, and be harmless."""
    homework, depth = Homework(task, timeout=100, **settings), sys.getrecursionlimit()
    names = [homework.adapter] if homework.adapter else adapter.RECOGNISED
    offered = [adapter.load(name, homework.adapter, ()) for name in names]
    cases = pickle.loads(grading._cases(task, homework.seed, with_graphs=False)["mazes"])
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        Path("mine.py").write_text(text)
        # The marker expects to have its process to itself, so all this must be put back.
        for name in ("stdout", "stderr", "argv", "setrecursionlimit", "dont_write_bytecode"):
            patch.setattr(sys, name, getattr(sys, name))
        for module, name in (builtins, "input"), (time, "sleep"), (os, "system"):
            patch.setattr(module, name, getattr(module, name))
        set_depth = sys.setrecursionlimit
        try:
            student = Student(Path(folder, "mine.py"), homework, Patient(), lambda case: None)
            return child._mark(student, offered, homework, cases, lambda mark: None)
        finally:
            set_depth(depth)


def earned(result):
    """The points of each criterion, as in "search 30, order 10"."""
    return ", ".join(f"{line.name} {line.earned:.3g}" for line in result.points)
