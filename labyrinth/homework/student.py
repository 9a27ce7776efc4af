"""A student's file, loaded in the child process, and what comes of putting a maze to it."""

import builtins
import io
import marshal
import os
import re
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from labyrinth.homework.limits import TimeUp, Watchdog
from labyrinth.homework.routes import Grade, best_route, judge, judge_marks
from labyrinth.homework.solver_shapes import MarkedCells, Names, Shape
from labyrinth.homework.student_maze import StudentMaze
from labyrinth.problems.grid import Grid

MAX_DEPTH = 10_000  # an honest recursive solver needs a call for each cell
MAX_OUTPUT = 2000  # characters of the solver's own printing that are kept
_CIRCLING = 50  # calls for one cell


class _Output(io.RawIOBase):
    """Keeps the beginning of what is printed, and drops the rest."""

    kept = b""

    def write(self, data: Any) -> int:
        self.kept += bytes(data[: max(4 * MAX_OUTPUT - len(self.kept), 0)])
        return len(data)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        pass


class Student:
    def __init__(self, original: Path, mail: Path, order: str) -> None:
        script, self._package = original.name, original.parent.name
        self.path, self.order = os.path.abspath(script), order
        self.source = Path(script).read_bytes().decode(errors="replace")
        self.names: Names = {}
        self._solver: Any = None
        self._folder = os.path.dirname(self.path) + os.sep
        self._output = _Output()
        self._pulse = open(mail / "pulse", "wb", buffering=0)  # noqa: SIM115
        self._watchdog = Watchdog(mail / "pulse")
        builtins.input = _no_input
        sys.setrecursionlimit(MAX_DEPTH)
        sys.dont_write_bytecode = False  # loading afresh is then quick

    def load(self, seconds: float) -> Grade | None:
        """Run the file and its own modules afresh. Returns what went wrong, if anything did."""
        for name, module in list(sys.modules.items()):
            if str(getattr(module, "__dict__", {}).get("__file__")).startswith(self._folder):
                del sys.modules[name]
        # Dataclasses and pickle look a class's module up by its name.
        module = sys.modules["__solver__"] = ModuleType("__solver__")
        module.__file__, self.names, sys.argv = self.path, vars(module), [self.path]
        if re.search(rf"(?m)^from (\.|{re.escape(self._package)}\.)", self.source):
            module.__package__ = self._package  # at home, its folder is a package
            sys.modules[self._package] = package = ModuleType(self._package)
            package.__path__ = [self._folder]
        self._solver = None
        output: Any = self._output
        sys.stdout = sys.stderr = io.TextIOWrapper(output, "utf-8", "replace", newline="\n")
        if "\0" in self.source:
            message = "the file is not UTF-8 text, which Python needs; save it as UTF-8"
            return Grade("error", message, "import-error")
        loader = SourceFileLoader(module.__name__, self.path)
        failure: Grade | None = self.guard(lambda: loader.exec_module(module), seconds)
        return failure

    def run(self, shape: Shape, grid: Grid, seconds: float, least: str = "cost") -> Grade:
        self._pulse.seek(0)  # if the process dies, the parent finds the maze here
        self._pulse.write(
            marshal.dumps((grid.width, grid.tiles, grid.thin, grid.start, grid.exits))
        )
        maze, self._solver = StudentMaze(grid, self.order), self._solver or shape.find(self.names)
        answer = self.guard(lambda: shape.ask(self._solver, self.names, maze), seconds, maze)
        if isinstance(answer, MarkedCells):
            answer = judge_marks(grid, answer.found, answer.path, least)
        grade = answer if isinstance(answer, Grade) else judge(grid, answer, least)
        grade = grade if shape.calls else grade._replace(marks=grade.marks or ())
        calls, places = tuple(maze._calls), tuple(maze._places)
        return grade._replace(visited=len(maze._counts), calls=calls, places=places)

    def guard(self, call: Callable[[], Any], limit: float, maze: StudentMaze | None = None) -> Any:
        """What a call of the student's code returns, or a Grade that says why it did not."""
        try:
            return self._watchdog.call(call, limit)
        except TimeUp:
            return timed_out(limit, _circling(maze))
        except SystemExit:
            return Grade("error", "the solver called sys.exit(); return the route instead", "crash")
        except BaseException as error:
            mistake, advice = _cause(error, maze)
            return Grade("error", self._describe(error, advice), mistake)

    def printed(self) -> str:
        with suppress(Exception):
            sys.stdout.flush()
        return self._output.kept.decode(errors="replace")[:MAX_OUTPUT]

    def _describe(self, error: BaseException, advice: str) -> str:
        """The exception, then the last of the student's own lines that led to it."""
        places = dict.fromkeys(
            (frame.f_code.co_filename, line)
            for frame, line in traceback.walk_tb(error.__traceback__)
        )
        frames = [
            (name, line, traceback.FrameSummary(name, line, "").line)
            for name, line in places
            if name.startswith(self._folder)
        ]
        message = "(unprintable)"
        with suppress(Exception):
            message = str(error).replace(self._folder, "")
        if isinstance(error, SyntaxError) and error.filename:
            frames.append((error.filename, error.lineno or 0, (error.text or "").strip()))
            message = error.msg
        lines = [f"  {os.path.basename(name)}, line {n}: {code!s:.100}" for name, n, code in frames]
        heading = f"{type(error).__name__}: {message:.300}".removesuffix(": ")
        return "\n".join([f"{heading}; {advice}" if advice else heading, *lines[-4:]])


def timed_out(limit: float, circling: str = "") -> Grade:
    advice = circling or "is there a loop that never ends?"
    mistake = "no-visited-set" if circling else "endless"
    return Grade("timeout", f"no answer within {limit:g} s; {advice}", mistake)


def _circling(maze: StudentMaze | None) -> str:
    for tile, times in maze._counts.most_common(1) if maze else ():
        if maze and times >= _CIRCLING:
            return f"{maze._grid.cell(tile)} was expanded {times:,} times: is there a visited set?"
    return ""


def _cause(error: BaseException, maze: StudentMaze | None) -> tuple[str, str]:
    """The mistake behind an exception, and any advice."""
    if maze and isinstance(error, RecursionError):
        limit, tiles = sys.getrecursionlimit(), maze._grid.tiles
        cells = len(maze._counts) or len(tiles) - tiles.count(0)
        if _circling(maze) or cells < limit / 10:  # a few calls for each cell cannot explain it
            return "no-visited-set", _circling(maze)
        return "too-deep", (
            f"the search does not go in circles, but this maze takes it past the limit of {limit:,}"
            " nested calls; a loop with its own stack has no such limit"
        )
    if maze and isinstance(error, (AssertionError, IndexError, AttributeError)):
        frame, line = list(traceback.walk_tb(error.__traceback__))[-1]
        place = traceback.FrameSummary(frame.f_code.co_filename, line, frame.f_code.co_name)
        taking = re.search(r"pop|peek|\[-1\]", f"{place.name} {place.line}")
        if taking and best_route(maze._grid) is None:
            return "empty-stack", ""
    return "crash", ""


def _no_input(prompt: object = "") -> NoReturn:
    raise EOFError("input() cannot be answered here; solve(maze) is given all that it needs")
