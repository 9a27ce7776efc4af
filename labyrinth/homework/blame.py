"""Turn an exception into a grade, and decide whose it is: the student's or the adapter's."""

import os
import re
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from types import FunctionType, ModuleType
from typing import Any, NoReturn

from labyrinth.homework.adapter import Adapter
from labyrinth.homework.cases import Case
from labyrinth.homework.routes import Grade
from labyrinth.homework.student_maze import CallLog, StudentMaze

Place = tuple[str, int]  # a file and a line

_CIRCLING = 50  # calls for one node


def timed_out(limit: float, circles: str = "") -> Grade:
    advice = circles or "is there a loop that never ends?"
    mistake = "no-visited-set" if circles else "endless"
    return Grade("timeout", f"no answer within {limit:g} s; {advice}", mistake)


def circling(case: Case, log: CallLog) -> str:
    for node, times in log.counts.most_common(1):
        if times >= _CIRCLING:
            return f"{case.label(node)} was expanded {times:,} times: is there a visited set?"
    return ""


def crash(error: BaseException, folder: str, mistake: str = "crash", advice: str = "") -> Grade:
    """Its message is the exception, and then the last of the student's lines that led to it."""
    frames = [
        (name, line, traceback.FrameSummary(name, line, "").line)
        for name, line in dict.fromkeys(_places(error))
        if name.startswith(folder)
    ]
    message = "(unprintable)"
    with suppress(Exception):
        message = str(error).replace(folder, "")
    if isinstance(error, SyntaxError) and error.filename:
        frames.append((error.filename, error.lineno or 0, (error.text or "").strip()))
        message = error.msg
    heading = f"{type(error).__name__}: {message:.300}".removesuffix(": ")
    if isinstance(error, SystemExit):
        heading = "it called sys.exit()"
    if isinstance(error, ModuleNotFoundError):
        mistake, advice = "missing-module", "the teacher can install it, or give it with --support"
    lines = [f"  {os.path.basename(name)}, line {n}: {code!s:.100}" for name, n, code in frames]
    heading = f"{heading}; {advice}" if advice else heading
    return Grade("error", "\n".join([heading, *lines[-4:]]), mistake)


def at_import(error: BaseException, folder: str) -> Grade:
    """A data file or a typed answer may be all that it lacks."""
    is_input = isinstance(error, FileNotFoundError | EOFError | SystemExit)
    return crash(error, folder, "missing-input" if is_input else "import-error")


def in_a_run(error: BaseException, folder: str, case: Case, log: CallLog) -> Grade:
    if isinstance(error, RecursionError):
        limit, nodes = sys.getrecursionlimit(), len(log.counts) or len(case.nodes())
        if circling(case, log) or nodes < limit / 10:  # a few calls for each cannot explain it
            return crash(error, folder, "no-visited-set", circling(case, log))
        advice = (
            f"the search does not go in circles, but this {case.noun} takes it past the limit of "
            f"{limit:,} nested calls; a loop with its own stack has no such limit"
        )
        return crash(error, folder, "too-deep", advice)
    if isinstance(error, AssertionError | IndexError | AttributeError) and not case.best_route():
        last = traceback.extract_tb(error.__traceback__, limit=-1)[0]
        if re.search(r"pop|peek|\[-1\]", f"{last.name} {last.line}"):
            return crash(error, folder, "empty-stack")
    return crash(error, folder)


def _places(error: BaseException) -> list[Place]:
    return [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]


def _last_of(error: BaseException, adapter: Adapter, folder: str) -> str:
    """Return whose line the error came from last: the adapter's, the student's, or neither."""
    for name, _ in reversed(_places(error)):
        if name == adapter.path:
            return "adapter"
        if name.startswith(folder):
            return "student"
    return ""


class _StudentCalled(BaseException):
    pass


class _StandIn(ModuleType):
    """A hand-in that has every name, and ends the run as soon as any is called."""

    def __getattr__(self, name: str) -> Any:
        def function(*_: object, **__: object) -> NoReturn:
            raise _StudentCalled

        return function


def is_adapters_own(
    error: BaseException, adapter: Adapter, folder: str, ask: Callable[[ModuleType], None]
) -> bool:
    """Return whether the adapter would fail in this way with any hand-in at all."""
    if adapter.is_ours or _last_of(error, adapter, folder) != "adapter":
        return False
    if isinstance(error, NameError | ImportError):
        return True
    if isinstance(error, AttributeError) and isinstance(error.obj, StudentMaze):
        return True
    try:
        ask(_StandIn("student"))
    except BaseException as again:
        return repr(again) == repr(error) and adapter.line_of(again) == adapter.line_of(error)
    return False


def misfit(
    error: BaseException, adapter: Adapter, folder: str, student: ModuleType
) -> Grade | None:
    """Return a grade for review, if the error arose where the adapter meets the hand-in."""
    if isinstance(error, AttributeError) and error.obj is student:
        line = adapter.line_of(error)
        return no_solver(student, str(error.name), line and f"It is wanted by {line}")
    places = _places(error)
    is_inside = any(name.startswith(folder) for name, _ in places)
    if _last_of(error, adapter, folder) != "adapter" or (is_inside and adapter.is_ours):
        return None
    is_our_refusal = places[-1][0].endswith("student_maze.py")
    if is_inside and (is_our_refusal or isinstance(error, RecursionError | MemoryError)):
        return None
    grade = crash(error, folder, "does-not-fit")
    line = adapter.line_of(error)
    hint = f"\n  {line}" if line else "; with --adapter, the teacher can say how it is called"
    return grade._replace(message=grade.message + hint)


def no_solver(student: ModuleType, wanted: str, hint: str = "") -> Grade:
    """Say what the file defines in place of what is wanted."""
    own = []
    for name, value in vars(student).items():
        if isinstance(value, FunctionType) and value.__module__ == student.__name__:
            code = value.__code__
            own.append(f"{name}({', '.join(code.co_varnames[: code.co_argcount])})")
        elif isinstance(value, type) and value.__module__ == student.__name__:
            own.append(f"class {name}")
    listed = ", ".join(own[:12]) + (" and more" if own[12:] else "") or "no function and no class"
    hint = hint or "With --adapter, the teacher can say how it is called"
    file = os.path.basename(str(student.__file__))
    return Grade("error", f"{file} defines no {wanted}. It has {listed}. {hint}.", "no-solver")
