"""Mark hand-ins, each in a child process of its own, on all cores."""

import marshal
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

from labyrinth.homework import maze_set
from labyrinth.homework.assignment import Homework, Mark
from labyrinth.homework.child import Job
from labyrinth.homework.hand_ins import HandIn
from labyrinth.homework.routes import Grade
from labyrinth.homework.student import timed_out
from labyrinth.homework.tasks import TASKS
from labyrinth.problems.grid import Grid
from labyrinth.system import children

_SILENCE = 30  # seconds beyond the time limit, after which a child with no pulse is killed
_POLL = 0.01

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


def _marking(hand_in: HandIn, homework: Homework) -> Marking:
    if not (script := hand_in.script):
        return Mark(Grade("error", hand_in.problem, "no-solver"))
    try:
        mark = yield from _in_a_child(script, homework, own_first=True)
        # A queue.py beside it may be the student's own, or a classmate's that hides Python's.
        names = (path.stem for path in Path(script).parent.glob("*.py"))
        if mark.grade.verdict == "error" and not sys.stdlib_module_names.isdisjoint(names):
            again = yield from _in_a_child(script, homework, own_first=False)
            if (again.score, again.grade.verdict != "error") > (mark.score, False):
                return again
    except OSError as error:
        return Mark(Grade("error", f"the file cannot be run ({error.strerror})", "no-solver"))
    return mark


@cache
def _made(task: str, seed: int) -> bytes:
    wanted = task not in ("", "stack")
    return pickle.dumps(maze_set.made(seed, many_loops=bool(TASKS[task].least)) if wanted else [])


def _in_a_child(script: str, homework: Homework, own_first: bool) -> Marking:
    made = _made(homework.task, homework.seed)
    job = Job(Path(script).absolute(), homework, made, own_first)
    with children.start("labyrinth.homework.child", job, script, homework.support) as child:
        pulse, beat, silence = child.mail / "pulse", 0, 0.0
        while child.process.poll() is None and silence < homework.timeout + _SILENCE:
            yield
            silence += _POLL
            with suppress(OSError):
                if beat != (beat := pulse.stat().st_mtime_ns):
                    silence = 0
        with suppress(FileNotFoundError):
            mark: Mark = pickle.loads((child.mail / "mark").read_bytes())
            return mark
        status, grid = child.process.returncode, None
        with suppress(OSError, EOFError):
            grid = Grid(*marshal.loads(pulse.read_bytes()))
    if status is None or -status == getattr(signal, "SIGPROF", None):
        return Mark(timed_out(homework.timeout), grid)
    message = f"Python stopped (status {status}) before solve returned"
    return Mark(Grade("error", message, "crash"), grid)
