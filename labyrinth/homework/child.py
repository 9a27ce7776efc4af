"""The child process in which a student's solver runs. `grading.py` starts it and judges it.

It reads a task from a folder, and writes back a report of what the solver did. This keeps
mistakes from hurting the checker; it is no defence against a solver that means harm.
"""

import builtins
import io
import json
import os
import runpy
import sys
import threading
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from operator import index
from pathlib import Path
from textwrap import shorten
from typing import Any, NoReturn

from labyrinth.grid import Cell, Grid

_MEMORY = 4 * 1024**3
_OUTPUT = 2000  # characters of the solver's own printing that are kept


class StudentMaze:
    """The maze as a student's `solve` gets it. Cells are (row, col) tuples."""

    def __init__(self, grid: Grid) -> None:
        self.start = grid.cell(grid.start)
        self.exits = tuple(map(grid.cell, sorted(grid.exits)))
        self._grid = grid
        self._calls: list[int] = []  # in order; only as many as are worth replaying
        self._counts: Counter[int] = Counter()

    def is_exit(self, cell: Cell) -> bool:
        return self._tile(cell) in self._grid.exits

    def neighbors(self, cell: Cell) -> list[Cell]:
        """The open cells one move away: up, right, down, left."""
        tile = self._open_tile(cell)
        self._counts[tile] += 1
        if len(self._calls) < 2000 + 2 * len(self._counts):
            self._calls.append(tile)
        return list(map(self._grid.cell, self._grid.neighbors(tile)))

    def cost(self, cell: Cell) -> int:
        """What it costs to enter a cell."""
        return self._grid.tiles[self._open_tile(cell)]

    def _tile(self, cell: Cell) -> int:
        if (pair := _as_cell(cell)) is None:
            raise TypeError(f"a cell is a (row, col) pair, not {cell!r:.60}")
        if not self._grid.contains(*pair):
            raise ValueError(f"{pair} is off the grid")
        return self._grid.tile(*pair)

    def _open_tile(self, cell: Cell) -> int:
        tile = self._tile(cell)
        if not self._grid.tiles[tile]:
            raise ValueError(f"{self._grid.cell(tile)} is a wall")
        return tile


class _Output(io.StringIO):
    """Keeps the beginning of what is printed, and drops the rest."""

    def write(self, text: str) -> int:
        super().write(text[: max(_OUTPUT - self.tell(), 0)])
        return len(text)


def _as_cell(value: Any) -> Cell | None:
    try:
        row, col = value
        return index(row), index(col)
    except (TypeError, ValueError):
        return None


def _no_input(prompt: object = "") -> NoReturn:
    raise EOFError("input() cannot be answered here; solve(maze) is given all that it needs")


def _attempt(path: str, maze: StudentMaze) -> dict[str, object]:
    """Run the file and its solve(), and put whatever comes of it in plain values."""
    try:
        if b"\0" in Path(path).read_bytes():
            return {"error": "the file is not UTF-8 text, which Python needs; save it as UTF-8"}
        solve = runpy.run_path(path, run_name="solver").get("solve")
        if not callable(solve):
            return {"error": "the file defines no solve(maze); --new-solver writes a starter"}
        answer = solve(maze)
        if answer is None:
            return {"route": None}
        if not isinstance(answer, (list, tuple)) and type(answer).__name__ != "deque":
            kind = "an iterator" if isinstance(answer, Iterator) else f"{answer!r:.40}"
            return {"wrong": f"solve returned {kind}; return a list of (row, col), or None"}
        route: list[list[int]] = []
        for item in islice(answer, 4 * len(maze._grid.tiles) + 100_000):
            if (cell := _as_cell(item)) is None:
                shown = shorten(repr(item), 40, placeholder=" ...")
                return {"wrong": f"item {len(route)} of the answer is not a (row, col): {shown}"}
            route.append([max(-(10**9), min(number, 10**9)) for number in cell])
        return {"route": route}
    except SystemExit:
        return {"error": "the solver called sys.exit(); return the route instead"}
    except BaseException as error:
        return {"error": _describe(error, path), "runaway": isinstance(error, RecursionError)}


def _describe(error: BaseException, path: str) -> str:
    """The exception, then the last of the student's own lines that led to it."""
    folder = os.path.dirname(path)
    ours = os.path.dirname(os.path.abspath(__file__))
    frames = [
        (frame.filename, frame.lineno, frame.line)
        for frame in traceback.extract_tb(error.__traceback__)
        if os.path.dirname(frame.filename) == folder != ours
        and (frame.filename == path or not frame.filename.endswith("lliststack.py"))
    ]
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename:
        frames.append((error.filename, error.lineno, (error.text or "").strip()))
        message = error.msg
    lines = [f"  {os.path.basename(name)}, line {n}: {code!s:.100}" for name, n, code in frames]
    heading = f"{type(error).__name__}: {message:.300}".removesuffix(": ")
    return "\n".join([heading, *list(dict.fromkeys(lines))[-4:]])


def main(folder: str) -> None:
    task = json.loads(Path(folder, "task").read_bytes())
    tiles = Path(folder, "tiles").read_bytes()
    maze = StudentMaze(
        Grid(task["width"], tiles, task["thin"], task["start"], frozenset(task["exits"]))
    )
    output, reporting = _Output(), threading.Lock()

    def report(result: dict[str, object]) -> NoReturn:
        reporting.acquire()  # the solver and the timer may finish together; the first one counts
        counts = dict(maze._counts)
        busiest = max(counts.items(), key=lambda item: item[1], default=(0, 0))
        result.update(calls=maze._calls[:], visited=len(counts), busiest=busiest)
        result["output"] = "" if output.closed else output.getvalue()
        Path(folder, "report").write_text(json.dumps(result))
        os._exit(0)  # at once, whatever threads the solver has left running

    timer = threading.Timer(task["timeout"], report, [{"timeout": True}])
    timer.start()
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))
    # The student's own modules come before ours, but a classmate's heapq.py never before Python's.
    ours = sys.path.pop(0)
    installed = next((at for at, path in enumerate(sys.path) if "-packages" in path), len(sys.path))
    sys.path[installed:installed] = [os.path.dirname(task["solver"]), ours]
    sys.stdout = sys.stderr = output
    builtins.input = _no_input
    sys.setrecursionlimit(10_000)  # an honest recursive solver needs a call for each cell
    report(_attempt(task["solver"], maze))
