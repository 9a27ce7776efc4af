"""Mark hand-ins, each in a child process of its own, on all cores."""

import os
import pickle
import signal
import sys
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

from labyrinth.errors import InputError
from labyrinth.homework import graph_set, maze_set
from labyrinth.homework.adapter import is_teachers
from labyrinth.homework.assignment import Homework, Mark
from labyrinth.homework.blame import timed_out
from labyrinth.homework.cases import Cases
from labyrinth.homework.child import Job
from labyrinth.homework.hand_ins import HandIn
from labyrinth.homework.routes import Grade
from labyrinth.homework.tasks import TASKS
from labyrinth.problems.grid import Grid
from labyrinth.system import children

_SEEDED = 8  # cases of each kind that the seed chooses
_SILENCE = 30  # seconds beyond the time limit, after which a child with no heartbeat is killed
_POLL = 0.01
_HAS_EVERY_FUNCTION = "def __getattr__(name): return lambda *args, **named: None"

Marking = Generator[None, None, Mark]  # yields while it waits
Marked = tuple[int, Mark]


def grade(grid: Grid, solver: str, timeout: float, order: str = "URDL") -> Grade:
    """The verdict on one run of a `solve(maze)`."""
    homework = Homework("", [grid], order=order, timeout=timeout)
    [(_, mark)] = mark_all([(HandIn.of(solver), homework)])
    return mark.grade


def mark_all(work: Sequence[tuple[HandIn, Homework]]) -> Generator[Marked, None, None]:
    """The marks, each with its place in `work`, in order. Closing this stops every child.

    Ctrl-C first gives up the marks that were waiting for an earlier one.
    """
    cores = os.cpu_count() or 1
    if sys.platform == "linux":  # a container may allow fewer
        cores = len(os.sched_getaffinity(0))
    waiting: Iterator[tuple[int, Marking]] = enumerate(_marking(*pair) for pair in work)
    running: dict[int, Marking] = {}
    done: dict[int, Mark] = {}
    try:
        for due in range(len(work)):
            while due not in done:
                running.update(islice(waiting, cores - len(running)))
                time.sleep(_POLL)
                for number, marking in list(running.items()):
                    try:
                        next(marking)
                    except StopIteration as end:
                        done[number] = end.value
                        del running[number]
            yield due, done.pop(due)
    except KeyboardInterrupt:
        yield from sorted(done.items())
        raise
    finally:
        for marking in running.values():
            marking.close()


def check_adapter(homework: Homework) -> None:
    """Raise InputError if the teacher's adapter fails with any hand-in, or away from its folder."""
    with children.scratch() as scratch:
        script, adapter = scratch / "student/any.py", scratch / os.path.basename(homework.adapter)
        script.parent.mkdir()
        script.write_text(_HAS_EVERY_FUNCTION)
        adapter.write_bytes(Path(homework.adapter).read_bytes())
        try:
            list(mark_all([(HandIn.of(str(script)), homework._replace(adapter=str(adapter)))]))
        except InputError as error:
            raise InputError(str(error).replace(str(adapter), homework.adapter)) from None


def _marking(hand_in: HandIn, homework: Homework) -> Marking:
    """Mark each of a student's programs, and keep the best."""
    if not hand_in.programs:
        return Mark(Grade("error", hand_in.problem, "no-solver"), solver=hand_in.origin)
    marks: list[Mark] = []
    for program in hand_in.programs:
        mark = yield from _marking_program(program.script, homework)
        marks.append(mark._replace(solver=program.origin, notes=[*program.notes, *mark.notes]))
    solvers = [mark for mark in marks if mark.grade.mistake != "no-solver"] or marks[:1]
    # One that needs review may turn out better than any that failed.
    best = max(solvers, key=lambda mark: (mark.passed, mark.needs_review, mark.score))
    notes = list(hand_in.notes)
    if len(solvers) > 1:
        scores = ", ".join(f"{Path(mark.solver).name} ({mark.score})" for mark in solvers)
        notes.append(f"Several files were marked, and the best was kept: {scores}.")
    return best._replace(notes=[*notes, *best.notes])


def _marking_program(script: str, homework: Homework) -> Marking:
    try:
        mark = yield from _in_a_child(script, homework, own_first=True)
        # A queue.py beside it may be the student's own, or a stray one that hides Python's.
        names = (path.stem for path in Path(script).parent.glob("*.py"))
        if mark.grade.verdict == "error" and not sys.stdlib_module_names.isdisjoint(names):
            again = yield from _in_a_child(script, homework, own_first=False)
            if again.score > mark.score or again.grade.verdict != "error":
                return again
    except OSError as error:
        return Mark(Grade("error", f"the file cannot be run ({error.strerror})", "no-solver"))
    return mark


@cache
def _cases(task: str, seed: int, with_graphs: bool) -> dict[str, bytes]:
    """Make the cases and find their best routes, once for the whole class."""
    made: dict[str, tuple[Cases, Cases]] = {"mazes": ([], [])}
    if task not in ("", "stack"):
        loops = bool(TASKS[task].least)
        made["mazes"] = maze_set.standard(loops), maze_set.drawn_by(Random(seed), _SEEDED, loops)
    if with_graphs:
        made["graphs"] = graph_set.standard(), graph_set.drawn_by(Random(seed), _SEEDED)
    for standard, seeded in made.values():
        for _, case in standard + seeded:
            case.best_route()
            case.best_route(TASKS[task].least)
    return {problems: pickle.dumps(cases) for problems, cases in made.items()}


def _in_a_child(script: str, homework: Homework, own_first: bool) -> Marking:
    name = homework.adapter
    cases = _cases(homework.task, homework.seed, with_graphs=bool(name))
    homework = homework._replace(support=list(map(os.path.abspath, homework.support)))
    if is_teachers(name):
        homework = homework._replace(adapter=os.path.abspath(name))
    job = Job(Path(script).absolute(), homework, name, cases, own_first)
    with children.start("labyrinth.homework.child", job, script, homework.support) as child:
        heartbeat, last_beat, silence = child.exchange / "heartbeat", 0, 0.0
        while child.process.poll() is None and silence < homework.timeout + _SILENCE:
            yield
            silence += _POLL
            with suppress(OSError):
                beat = heartbeat.stat().st_mtime_ns
                if beat != last_beat:
                    last_beat, silence = beat, 0
        with suppress(FileNotFoundError):
            result: Mark | str = pickle.loads((child.exchange / "mark").read_bytes())
            if isinstance(result, str):
                raise InputError(result)
            return result
        if not heartbeat.exists() and name:  # the hand-in has not been loaded yet
            raise InputError(f"{name}: loading it never ends. Correct the adapter, and mark again.")
        status, case = child.process.returncode, None
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            case = pickle.loads(heartbeat.read_bytes())
    if status is None or -status == getattr(signal, "SIGPROF", None):
        return Mark(timed_out(homework.timeout), case)
    message = f"Python stopped (status {status}) before solve returned"
    return Mark(Grade("error", message, "crash"), case)
