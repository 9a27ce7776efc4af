"""The child process in which one hand-in is marked. `grading.py` starts it and reads its mark."""

import os
import pickle
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from labyrinth.homework import solver_shapes, stacks
from labyrinth.homework.assignment import Homework, Mark
from labyrinth.homework.marker import Marker
from labyrinth.homework.maze_set import Made
from labyrinth.homework.routes import Grade
from labyrinth.homework.student import Student
from labyrinth.system import children


class Job(NamedTuple):
    script: Path  # the original, of which the copy is run
    homework: Homework
    made: bytes  # the made mazes, pickled once for the whole class
    own_first: bool  # as for `children.enter`


def main(job: Job, mail: Path) -> None:
    ours = {name: module for name, module in sys.modules.items() if name.startswith("labyrinth")}

    def save(mark: Mark) -> None:
        theirs = {name: sys.modules[name] for name in ours if name in sys.modules}
        sys.modules.update(ours)  # pickle must find our classes, even beside a labyrinth.py
        (mail / "draft").write_bytes(pickle.dumps(mark))
        (mail / "draft").replace(mail / "mark")
        sys.modules.update(theirs)

    made = pickle.loads(job.made)
    children.enter(own_first=job.own_first)
    student = Student(job.script, mail, job.homework.order)
    if job.homework.task:
        save(_mark(student, job.homework, made, save))
    else:
        save(_run_once(student, job.homework))
    os._exit(0)  # at once, whatever threads the solver has left running


def _run_once(student: Student, homework: Homework) -> Mark:
    grade = student.load(homework.timeout)
    if not grade and not callable(solver_shapes.SOLVE.find(student.names)):
        other = solver_shapes.recognise(student.names, student.source)
        hint = f"--task can mark its {other.title}" if other else "--new-solver writes a starter"
        grade = Grade("error", f"the file defines no solve(maze); {hint}", "no-solver")
    grade = grade or student.run(solver_shapes.SOLVE, homework.named[0], homework.timeout)
    return Mark(grade._replace(output=student.printed()))


def _mark(student: Student, homework: Homework, made: Made, save: Callable[[Mark], None]) -> Mark:
    # An animation pauses and clears the screen. Over a thousand mazes that would take hours.
    time.sleep = lambda seconds: None
    os.system = lambda command: 0
    limit = homework.timeout
    failure = student.load(limit)
    if failure and failure.verdict == "timeout":
        limit = min(limit, 0.25)  # the solver is defined long before its demo's endless loop
    if homework.task == "stack" and isinstance(stacks.stack_class(student), type):
        mark = stacks.check(student, homework, limit)
    elif homework.task != "stack" and (
        shape := solver_shapes.recognise(student.names, student.source)
    ):
        mark = Marker(student, shape, homework, limit).mark(made, save)
    elif failure:
        return Mark(failure._replace(mistake="import-error"))
    else:
        wanted = "solve(maze), Maze class with find_path, or search_from(maze, row, col)"
        wanted = "class with push and pop" if homework.task == "stack" else wanted
        return Mark(Grade("error", f"{Path(student.path).name} defines no {wanted}", "no-solver"))
    notes = [f"Its own code failed at import: {failure.in_a_line}"] if failure else []
    return mark._replace(notes=[*notes, *mark.notes])
