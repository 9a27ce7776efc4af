"""`maze.py --program`: run any maze program, say what it did, and play it."""

import json
import os
import subprocess
import sys
from argparse import Namespace
from typing import TextIO

from labyrinth import examples
from labyrinth.errors import InputError, counted
from labyrinth.problems.grid import WALL, Grid
from labyrinth.problems.maze import MazeSpace
from labyrinth.system.files import extension
from labyrinth.tracing import finder, running
from labyrinth.tracing.trace import MAX_LINES, MAX_OUTPUT, Ending, Trace
from visual.algorithms.program_narration import ProgramNarration
from visual.commands import lecture, reading
from visual.commands.common import DONE, NO_SOLUTION, shown
from visual.messages import Progress, note, printable
from visual.streams import is_terminal


def command(flags: Namespace) -> int:
    maze = reading.open_maze(flags.files[0], flags) if flags.files else None
    if flags.save:
        lecture.check_save(flags.save, MazeSpace(maze) if maze else None)
    narration, name = _run(flags, maze), os.path.basename(flags.program)
    if flags.save:
        space = narration.problem.space
        lecture.check_save(flags.save, space)
        if extension(flags.save) == ".txt" and narration.grid and not narration.grid.exits:
            note(f"The program's grid marks no exit, so open {flags.save} with --exit.")
        lecture.save(space, lambda: [narration], name, flags)
    if flags.window:
        shown(flags.provided, flags.playback, lambda window: window.play([narration], name))
    is_done = narration.trace.ending in (Ending.FINISHED, Ending.UNTRACED, Ending.WINDOW)
    return DONE if is_done else NO_SOLUTION


def _run(flags: Namespace, maze: Grid | None) -> ProgramNarration:
    """Run the program, and say what was found."""
    trace = _record(flags)
    with Progress(f"Looking for the search in {flags.program}"):
        searches = finder.find(trace, maze)
        narration = ProgramNarration(trace, searches, maze)
    if trace.ending is Ending.WINDOW and not searches:
        raise InputError(
            f"{flags.program}: {narration.ending()} "
            "No search was found before that line, so leave the drawing out, or put it last."
        )
    _report(narration, flags, maze)
    return narration


def _record(flags: Namespace) -> Trace:
    """The program prints to our output. With --json, only a person at the keys sees that."""
    support = [examples.locate(name, examples.MAZES) for name in flags.files]
    typing = is_terminal(sys.stdin)
    output: TextIO | int | None = None
    if flags.json:
        output = sys.stderr if typing else subprocess.DEVNULL
    if not sys.__stdout__:  # closed, or under pythonw: there is nothing to hand down
        output = subprocess.DEVNULL

    def busy(lines: int) -> None:  # a ticking progress line would write over the program's prompts
        note(f"Recording {flags.program}: {lines:,} lines so far, of {MAX_LINES:,} at most...")

    return running.record(flags.program, flags.arguments, support, output, busy)


def _report(narration: ProgramNarration, flags: Namespace, maze: Grid | None) -> None:
    trace, order = narration.trace, narration.replay.order
    remarks, kind = [narration.found()], "grid" if narration.grid else "graph"
    if maze and narration.searches and narration.searches[0].board.name:
        remarks.append(f"{flags.files[0]} was not needed: the program holds its own grid.")
    elif maze and not narration.searches:
        remarks.append(f"Nothing in it moves through {flags.files[0]}. Is that the same maze?")
    if len(narration.searches) > 1:
        remarks.append(f"It searches this {kind} {len(narration.searches):,} times.")
    if narration.undrawn:
        remarks.append(f"Searches of other {kind}s, which are not drawn: {narration.undrawn:,}.")
    if len(trace.output.encode()) >= MAX_OUTPUT * 0.999:
        remarks.append(f"Only the first {MAX_OUTPUT:,} bytes of its output are kept.")
    if flags.json:
        board = _walls(narration.grid) if narration.grid else None
        answer = {"file": flags.program, "lines": len(trace.lines), "board": board}
        print(json.dumps(answer | {"order": order, "visited": len(order), "output": trace.output}))
        note(*remarks)
        if trace.ending is not Ending.FINISHED:
            note(narration.ending())
        return
    if not trace.output.endswith("\n") and trace.output:
        print()
    visited = f", visiting {counted(len(order), narration.problem.wording.noun)}" if order else ""
    summary = (
        f"{flags.program}: {counted(len(trace.lines), 'line')} run{visited}. {narration.ending()}"
    )
    print(*map(printable, [summary, *remarks]), sep="\n", flush=True)


def _walls(grid: Grid) -> list[list[int]]:
    rows = (grid.tiles[at : at + grid.width] for at in range(0, len(grid.tiles), grid.width))
    return [[1 if tile == WALL else 0 for tile in row] for row in rows]
