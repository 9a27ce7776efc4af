"""The child process in which one hand-in is marked. `grading.py` starts it and reads its mark."""

import os
import pickle
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from labyrinth.homework import adapter as adapters
from labyrinth.homework import blame, stacks
from labyrinth.homework.adapter import Adapter, AdapterFault
from labyrinth.homework.assignment import Homework, Mark
from labyrinth.homework.cases import Case, Cases
from labyrinth.homework.limits import Watchdog
from labyrinth.homework.marker import Marker
from labyrinth.homework.maze_case import MazeCase
from labyrinth.homework.routes import Grade
from labyrinth.homework.runner import Runner
from labyrinth.homework.student import Student
from labyrinth.system import children

_OUR_INTERFACES = "solve(maze), Maze class with find_path, or search_from(maze, row, col)"


class Job(NamedTuple):
    script: Path  # the original, of which the copy is run
    homework: Homework  # its paths are absolute
    adapter_name: str  # as the teacher typed it
    cases: dict[str, bytes]  # for mazes and for graphs: the standard and the seeded, pickled
    own_first: bool  # as for `children.enter`


class Outbox:
    """The files through which the parent hears from us."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._ours = {name: sys.modules[name] for name in sys.modules if "labyrinth" in name}
        self._heartbeat = open(folder / "heartbeat", "wb", buffering=0)  # noqa: SIM115

    def send(self, result: Mark | str) -> None:
        """Leave the mark, or else what is wrong with the adapter."""
        (self._folder / "draft").write_bytes(self._pickled(result))
        (self._folder / "draft").replace(self._folder / "mark")

    def tell_case(self, case: Case) -> None:
        """If the process dies, the parent finds here the case that killed it."""
        self._heartbeat.seek(0)
        self._heartbeat.write(self._pickled(case))

    def _pickled(self, value: object) -> bytes:
        if sys.modules.get("labyrinth") is self._ours["labyrinth"]:
            return pickle.dumps(value)
        # The student has a labyrinth.py, but pickle must find our classes.
        theirs = {name: sys.modules.get(name) for name in self._ours}
        sys.modules.update(self._ours)
        try:
            return pickle.dumps(value)
        finally:
            for name, module in theirs.items():
                del sys.modules[name]
                if module:
                    sys.modules[name] = module


def main(job: Job, folder: Path) -> None:
    homework = job.homework
    try:
        # All that needs our own modules comes before the student's files can hide them.
        names = [job.adapter_name] if homework.adapter else adapters.RECOGNISED
        offered = [adapters.load(name, homework.adapter, homework.support) for name in names]
        cases = pickle.loads(job.cases[offered[0].problems])
        outbox = Outbox(folder)
        children.enter(own_first=job.own_first)
        student = Student(job.script, homework, Watchdog(folder / "heartbeat"), outbox.tell_case)
        if homework.task:
            outbox.send(_mark(student, offered, homework, cases, outbox.send))
        else:
            outbox.send(_run_once(student, offered, homework))
    except AdapterFault as fault:
        (folder / "mark").write_bytes(pickle.dumps(str(fault)))
    except Exception as error:  # the student's own are caught where their code is called
        grade = Grade("error", f"the marker met {type(error).__name__}: {error}", "marker-failed")
        (folder / "mark").write_bytes(pickle.dumps(Mark(grade)))
    os._exit(0)  # at once, whatever threads the solver has left running


def _run_once(student: Student, offered: list[Adapter], homework: Homework) -> Mark:
    plain = next(adapter for adapter in offered if adapter.name == "maze")
    grade = student.load(homework.timeout)
    if not grade and not plain.find(student.module, ""):
        hint = "--new-solver writes a starter, and --task with --adapter marks any function"
        if other := adapters.recognise(offered, student.module, student.source):
            hint = f"--task can mark its {other.interface(student.module, '')}"
        grade = blame.no_solver(student.module, "solve(maze)", hint)
    grade = grade or student.run(plain, MazeCase(homework.named[0]), homework.timeout)
    return Mark(grade._replace(output=student.printed()))


def _mark(
    student: Student,
    offered: list[Adapter],
    homework: Homework,
    cases: tuple[Cases, Cases],
    save: Callable[[Mark], None],
) -> Mark:
    # An animation pauses and clears the screen. Over a thousand mazes that would take hours.
    time.sleep = lambda seconds: None
    os.system = lambda command: 0
    limit = homework.timeout / 2
    failure = student.load(limit)
    if failure and failure.verdict == "timeout":
        limit = min(limit, 0.25)  # the solver is defined long before its demo's endless loop
    if homework.task == "stack":
        mark = _mark_stack(student, homework, limit)
    else:
        mark = _mark_search(student, offered, homework, limit, cases, save)
    if not failure:
        return mark
    if mark.grade.mistake == "no-solver":
        return Mark(failure)
    return mark._replace(notes=[f"Its own code failed at import: {failure.in_a_line}", *mark.notes])


def _mark_stack(student: Student, homework: Homework, load: float) -> Mark:
    if stacks.stack_class(student):
        return stacks.check(student, homework, load)
    hint = "--new-solver writes a starter"
    return Mark(blame.no_solver(student.module, "class with push and pop", hint))


def _mark_search(
    student: Student,
    offered: list[Adapter],
    homework: Homework,
    load: float,
    cases: tuple[Cases, Cases],
    save: Callable[[Mark], None],
) -> Mark:
    module, task = student.module, homework.task
    adapter = (
        offered[0] if homework.adapter else adapters.recognise(offered, module, student.source)
    )
    if not adapter:
        return Mark(blame.no_solver(module, _OUR_INTERFACES))
    interface = adapter.interface(module, task)
    if not adapter.find(module, task):
        hint = "With an --adapter of their own, the teacher can say how it is called"
        return Mark(blame.no_solver(module, f"one clear {interface}", hint))
    marker = Marker(Runner(student, adapter, homework, load), homework, save)
    return marker.mark(*cases)._replace(interface=interface)
