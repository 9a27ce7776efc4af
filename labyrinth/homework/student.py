"""A student's file, loaded in the child process, and what comes of putting a case to it."""

import builtins
import io
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from labyrinth.homework import answers, blame, limits
from labyrinth.homework.adapter import Adapter
from labyrinth.homework.assignment import Homework
from labyrinth.homework.cases import Case
from labyrinth.homework.limits import TimeUp, Watchdog
from labyrinth.homework.routes import Grade
from labyrinth.homework.student_maze import CallLog, StudentMaze

MAX_OUTPUT = 2000  # characters of the solver's own printing that are kept
_RECENT_OUTPUT = 30_000  # bytes, in which a printed route is looked for
_CALLS_FOR_A_NODE = 5  # that a recursive solver may ask room for


class _Output(io.RawIOBase):
    """Keeps the beginning and the end of what is printed, and drops the rest."""

    kept = recent = b""

    def write(self, data: Any) -> int:
        self.kept += bytes(data[: max(4 * MAX_OUTPUT - len(self.kept), 0)])
        self.recent = (self.recent + bytes(data[-_RECENT_OUTPUT:]))[-_RECENT_OUTPUT:]
        return len(data)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        pass


class Student:
    def __init__(
        self,
        original: Path,
        homework: Homework,
        watchdog: Watchdog,
        on_case: Callable[[Case], None],
    ) -> None:
        """`on_case` hears of each case before the student's code meets it."""
        script, self._package = original.name, original.parent.name
        self.path = os.path.abspath(script)
        self.source = Path(script).read_bytes().decode(errors="replace")
        self.module = ModuleType("__solver__")
        self._homework, self._watchdog, self._on_case = homework, watchdog, on_case
        self._folder = os.path.dirname(self.path) + os.sep
        self._output = _Output()
        self._depth = min(limits.MAX_DEPTH, limits.deepest_safe_recursion())
        self._asked_depth = 0
        self._set_depth = sys.setrecursionlimit
        self._set_depth(self._depth)
        vars(sys)["setrecursionlimit"] = self._ask_for_depth
        builtins.input = _no_input
        sys.dont_write_bytecode = False  # loading afresh is then quick

    def _ask_for_depth(self, depth: int) -> None:
        """A million nested calls take minutes to fail. So it gets only what a case can need."""
        self._asked_depth = int(depth)

    def load(self, seconds: float) -> Grade | None:
        """Run the file and its own modules afresh. Return what went wrong, if anything did."""
        for name, module in list(sys.modules.items()):
            if str(getattr(module, "__dict__", {}).get("__file__")).startswith(self._folder):
                del sys.modules[name]
        # Dataclasses and pickle look a class's module up by its name.
        self.module = module = sys.modules["__solver__"] = ModuleType("__solver__")
        module.__file__, sys.argv = self.path, [self.path]
        if re.search(rf"(?m)^from (\.|{re.escape(self._package)}\.)", self.source):
            module.__package__ = self._package  # at home, its folder is a package
            sys.modules[self._package] = package = ModuleType(self._package)
            package.__path__ = [self._folder]
        output: Any = self._output
        sys.stdout = sys.stderr = io.TextIOWrapper(output, "utf-8", "replace", newline="\n")
        if "\0" in self.source:
            message = "the file is not UTF-8 text, which Python needs; save it as UTF-8"
            return Grade("error", message, "import-error")
        loader = SourceFileLoader(module.__name__, self.path)
        try:
            self._watchdog.call(lambda: loader.exec_module(module), seconds)
        except TimeUp:
            return blame.timed_out(seconds)._replace(mistake="import-error")
        except BaseException as error:
            return blame.at_import(error, self._folder)
        return None

    def run(self, adapter: Adapter, case: Case, seconds: float, least: str = "cost") -> Grade:
        self._on_case(case)
        self._recent_output()
        if self._asked_depth > self._depth:
            needed = min(self._asked_depth, _CALLS_FOR_A_NODE * len(case.nodes()))
            self._set_depth(max(self._depth, needed))
        log = CallLog(self._folder)

        def ask(student: ModuleType) -> answers.Answer:
            returned = adapter.solve(StudentMaze(case, self._homework, log), student)
            return answers.read(case, returned, adapter.yes_or_no)

        try:
            answer = self._watchdog.call(lambda: ask(self.module), seconds)
        except TimeUp:
            grade = blame.timed_out(seconds, blame.circling(case, log))
        except BaseException as error:
            grade = blame.in_a_run(error, self._folder, case, log)
            if misfit := self._misfit(error, adapter, ask, seconds):
                grade = misfit
        else:
            grade = answers.judge_answer(case, answer, least, self._recent_output())
        calls, is_read = tuple(log.calls), log.is_read_by_adapter
        return grade._replace(visited=len(log.counts), calls=calls, is_read_by_adapter=is_read)

    def _misfit(
        self, error: BaseException, adapter: Adapter, ask: Callable[[Any], Any], seconds: float
    ) -> Grade | None:
        """Return a grade for review if the error may not be the student's."""

        def ask_in_time(stand_in: ModuleType) -> None:
            self._watchdog.call(lambda: ask(stand_in), seconds)

        if blame.is_adapters_own(error, adapter, self._folder, ask_in_time):
            raise adapter.fault(error)
        return blame.misfit(error, adapter, self._folder, self.module)

    def guard(self, call: Callable[[], Any], seconds: float) -> Any:
        """Return what a call of the student's code returns, or a Grade that says why it did not."""
        try:
            return self._watchdog.call(call, seconds)
        except TimeUp:
            return blame.timed_out(seconds)
        except BaseException as error:
            return blame.crash(error, self._folder)

    def printed(self) -> str:
        self._recent_output()
        return self._output.kept.decode(errors="replace")[:MAX_OUTPUT]

    def _recent_output(self) -> str:
        """Return the end of what has been printed since this was last called."""
        with suppress(Exception):
            sys.stdout.flush()
        recent, self._output.recent = self._output.recent, b""
        return recent.decode(errors="replace")


def _no_input(prompt: object = "") -> NoReturn:
    raise EOFError("input() cannot be answered here; the solver is given all that it needs")
