"""Run a student's solver in a child process, and judge its answer."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from labyrinth.errors import counted
from labyrinth.grid import NOWHERE, Cell, Grid
from labyrinth.runs.steps import ADD, BREAK, DONE, TRACE, VISIT, Steps, route_of
from labyrinth.search.best_first import best_first
from labyrinth.search.problem import maze_problem

STARTER = '''"""My maze solver. Check it with:  python maze.py example --solver THIS_FILE

A cell is a (row, col) tuple. The maze offers:

    maze.start            the cell to start from
    maze.exits            every exit; reaching any of them will do
    maze.is_exit(cell)    True for an exit
    maze.neighbors(cell)  the open cells one move away: up, right, down, left
    maze.cost(cell)       what it costs to enter a cell: 1, or 5 to 9 on costly ground
"""

from lliststack import Stack


def solve(maze):
    """Return the cells from the start to an exit, both included, or None if there is no way."""
    # This walks straight on until it is stuck. Your task: make it step back and try again.
    route = Stack()
    route.push(maze.start)
    seen = {maze.start}
    while not maze.is_exit(route.peek()):
        fresh = [cell for cell in maze.neighbors(route.peek()) if cell not in seen]
        if not fresh:
            return None  # a dead end, but is it really the end?
        route.push(fresh[0])
        seen.add(fresh[0])
    return list(route)[::-1]  # a stack lists its top first
'''

_ROOT = str(Path(__file__).resolve().parents[2])
_CHILD = """import sys
sys.path[0] = sys.argv[1]
from labyrinth.homework.child import main
main(sys.argv[2])"""
_GRACE = 2  # seconds for the child to start and to report, before it is killed


class Grade(NamedTuple):
    verdict: str  # optimal, valid, wrong, error or timeout
    message: str
    moves: int | None = None  # of a legal route
    cost: int | None = None
    visited: int = 0  # the cells whose neighbours were asked for
    calls: tuple[int, ...] = ()
    route: tuple[int, ...] = ()  # as far as it is legal
    broken: int = NOWHERE  # the tile at which it goes wrong
    output: str = ""  # the beginning of what the solver printed

    @property
    def passed(self) -> bool:
        return self.verdict in ("optimal", "valid")

    @property
    def in_a_line(self) -> str:
        """The message, with only the last line of a traceback."""
        heading, *lines = self.message.split("\n")
        return f"{heading} ({lines[-1].strip()})" if lines else heading


def grade(grid: Grid, solver: str, timeout: float) -> Grade:
    report = _run(grid, solver, timeout)
    tile, times = report.get("busiest", (0, 0))
    circling = ""
    if times >= 50:
        circling = f"{grid.cell(tile)} was expanded {times:,} times: is there a visited set?"
    if report.get("timeout"):
        advice = circling or "is there a loop that never ends?"
        result = Grade("timeout", f"no answer within {timeout:g} s; {advice}")
    elif "error" in report:
        heading, newline, lines = report["error"].partition("\n")
        advice = f"; {circling}" if circling and report.get("runaway") else ""
        result = Grade("error", heading + advice + newline + lines)
    elif "wrong" in report:
        result = Grade("wrong", report["wrong"])
    else:
        cells = report["route"]
        result = judge(grid, None if cells is None else [(row, col) for row, col in cells])
    return result._replace(
        visited=report.get("visited", 0),
        calls=tuple(report.get("calls", ())),
        output=report.get("output", ""),
    )


def judge(grid: Grid, cells: list[Cell] | None) -> Grade:
    """The verdict on a route, or on the claim that there is none."""
    best = route_of(best_first(maze_problem(grid), lambda g, h: g))
    if cells is None:
        if best is None:
            return Grade("optimal", "right: there is no way out")
        return Grade(
            "wrong", f"it returned None, but there is a route of {counted(len(best) - 1, 'move')}"
        )
    if not cells:
        return Grade("wrong", "the route is an empty list; return None if there is no way out")
    start = grid.cell(grid.start)
    if cells[0] != start:
        if cells[-1] == start:
            return Grade("wrong", "the route is backwards: it must begin at the start")
        hint = "; cells are (row, col), not (x, y)" if cells[0] == start[::-1] else ""
        return Grade("wrong", f"the route begins at {cells[0]}, not at the start {start}{hint}")

    route = [grid.start]
    for move, (here, there) in enumerate(pairwise(cells), 1):
        tile = grid.tile(*there) if grid.contains(*there) else NOWHERE
        if tile not in grid.neighbors(route[-1]):
            message = f"move {move}, from {here} to {there}, {_fault(here, there, tile)}"
            broken = route[-1] if tile == NOWHERE else tile
            return Grade("wrong", message, route=tuple(route), broken=broken)
        route.append(tile)
    if route[-1] not in grid.exits or best is None:
        message = f"the route ends at {cells[-1]}, which is not an exit"
        return Grade("wrong", message, route=tuple(route), broken=route[-1])

    moves, cost, least = len(route) - 1, grid.cost(route), grid.cost(best)
    verdict, message = "optimal", f"a cheapest route: {counted(moves, 'move')}, cost {cost:,}"
    if cost > least:
        verdict, message = (
            "valid",
            f"a legal route, but it costs {cost:,} and the cheapest {least:,}",
        )
    return Grade(verdict, message, moves, cost, route=tuple(route))


def _fault(here: Cell, there: Cell, tile: int) -> str:
    if tile == NOWHERE:
        return "leaves the grid"
    distance = abs(here[0] - there[0]) + abs(here[1] - there[1])
    if distance == 0:
        return "stays in the same cell"
    return "goes through a wall" if distance == 1 else "jumps: a move is one cell, never diagonal"


def replay(grid: Grid, result: Grade) -> Steps:
    """What the solver did, as steps: its calls, the cells that they showed it, and its route."""
    shown_by = {grid.start: grid.start}
    yield ADD, grid.start, grid.start
    for tile in result.calls:
        yield VISIT, tile, shown_by.setdefault(tile, tile)
        for neighbor in grid.neighbors(tile):
            if neighbor not in shown_by:
                shown_by[neighbor] = tile
                yield ADD, neighbor, tile
    for source, tile in pairwise(result.route[:1] + result.route):
        yield TRACE, tile, source
    if result.broken != NOWHERE:
        yield BREAK, result.broken, result.route[-1]
    yield DONE, grid.start, grid.start


def _run(grid: Grid, solver: str, timeout: float) -> dict[str, Any]:
    task = {"width": grid.width, "thin": grid.thin, "start": grid.start, "exits": [*grid.exits]}
    task |= {"solver": os.path.abspath(solver), "timeout": timeout}
    # The report comes in a file, where nothing that the solver prints can get into it.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        Path(folder, "task").write_text(json.dumps(task))
        Path(folder, "tiles").write_bytes(grid.tiles)
        child = subprocess.Popen(
            [sys.executable, "-B", "-c", _CHILD, _ROOT, folder],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            child.wait(timeout + _GRACE + len(grid.tiles) / 1_000_000)
        except subprocess.TimeoutExpired:
            return {"timeout": True}
        finally:
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(child.pid, signal.SIGKILL)  # and whatever the solver started
            child.kill()
            child.wait()
        try:
            return dict(json.loads(Path(folder, "report").read_bytes()))
        except (OSError, ValueError):
            return {"error": f"Python stopped (status {child.returncode}) before solve returned"}
