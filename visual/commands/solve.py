"""The maze.py command.

Windows, exports and grading are imported where they are used: a plain answer should not wait
for code that it never runs.
"""

import os
from argparse import Namespace
from collections.abc import Sequence
from contextlib import nullcontext

from labyrinth import examples
from labyrinth.errors import InputError, counted
from labyrinth.files import extension, write_files
from labyrinth.formats import read_maze, writer
from labyrinth.formats.sheet import Hints
from labyrinth.grid import Grid
from labyrinth.runs.marks import marked
from labyrinth.runs.steps import Outcome, finish
from labyrinth.search.frontier import SEARCHES, Search
from visual.algorithms.selection import Selection
from visual.commands import common, solve_flags
from visual.commands.common import DONE, NO_SOLUTION
from visual.messages import TITLES, Progress, note, printable, table
from visual.playback import Playback


def main(argv: Sequence[str] | None, backtracking: Search) -> int:
    searches = {"backtracking": backtracking, **SEARCHES}
    return common.run(lambda: _command(solve_flags.parse(argv), searches))


def show_backtracking(path: str, grid: Grid, backtracking: Search) -> None:
    """The window of `Maze.find_path`."""
    searches = {"backtracking": backtracking, **SEARCHES}
    _show(Selection(path, grid, searches, ["backtracking"]), Playback())


def _command(flags: Namespace, searches: dict[str, Search]) -> int:
    if flags.list:
        print(table([("name", "point"), *examples.POINTS.items()]))
        return DONE
    if flags.new_solver:
        from visual.commands import marking

        return marking.write_starter(flags.new_solver)
    selections: list[Selection] = []  # those still wanted once every file has been answered

    def answer(name: str) -> int:
        being_typed = name == "-" and os.isatty(0)
        with nullcontext() if being_typed else Progress(f"Reading {name}"):
            hints = Hints.of(flags.start, flags.exit, flags.wall)
            grid, guesses = read_maze(examples.locate(name, examples.MAZES), hints)
        note(*guesses)
        selection = Selection(name, grid, searches, flags.algorithm, flags.labels)
        if flags.save:
            _check_save(flags.save, grid)
        if flags.solver or flags.window or flags.save or flags.worksheet:
            selections.append(selection)
        return _solve(selection, flags) if flags.algorithm else DONE

    if flags.solver:
        from visual.commands import marking

        marking.check(flags.solver)
    status = common.each(flags.files, answer)
    if flags.solver and selections:
        passed, selections = marking.mark(selections, flags)
        status = status if status == common.BAD_INPUT else DONE if passed else NO_SOLUTION
    if flags.save and selections:
        _save(selections[0], flags)
    if flags.worksheet and status != common.BAD_INPUT:
        _worksheet(selections, flags)
    for selection in selections if flags.window else []:
        if not _show(selection, Playback(flags.paused, flags.speed, flags.close)):
            break
    return status


def _solve(selection: Selection, flags: Namespace) -> int:
    """Print each run: as JSON, as a trace, as a row of a comparison, or as the solved maze."""
    grid, solved = selection.grid, False
    compared = len(selection.algorithms) > 1 or flags.solver
    shows_grid = not (flags.json or flags.trace or compared or flags.save or flags.worksheet)
    rows: list[tuple[object, ...]] = [("algorithm", "visited", "largest frontier", "moves", "cost")]
    for algorithm in selection.algorithms:
        with Progress(f"Solving {selection.path}"):
            route, visited, largest = outcome = finish(selection.searches[algorithm](grid))
            picture = (
                writer.to_text(grid, marked(grid, route, visited)) + "\n" if shows_grid else ""
            )
        solved = route is not None
        moves, cost = (len(route) - 1, grid.cost(route)) if route else (None, None)
        if flags.json:
            import json

            answer = {"file": selection.path, "algorithm": algorithm, "solved": solved}
            answer |= {"moves": moves, "cost": cost, "visited": len(visited)}
            print(json.dumps(answer | {"path": list(map(grid.cell, route or []))}))
        elif compared and not flags.trace:
            rows.append((algorithm, len(visited), largest, moves, cost))
        else:
            if flags.trace:
                from visual.commands import trace

                trace.write(selection, algorithm)
            print(picture + _summary(selection.path, algorithm, grid, outcome), flush=True)
    if len(rows) > 1:
        print(printable(selection.path), table(rows), sep="\n", flush=True)
    return DONE if solved else NO_SOLUTION


def _summary(name: str, algorithm: str, grid: Grid, outcome: Outcome) -> str:
    result = "found no way out"
    if route := outcome.route:
        moves, cost = len(route) - 1, grid.cost(route)
        result = f"found the exit in {counted(moves, 'move')}" + (
            f" (cost {cost:,})" if cost != moves else ""
        )
    visited = counted(len(outcome.visited), "cell")
    return f"{printable(name)}: {TITLES[algorithm]} {result}, visiting {visited}."


def _check_save(path: str, grid: Grid) -> None:
    if extension(path) != ".txt":
        from visual.export import pictures

        pictures.check(path, grid, others=".txt, ")


def _save(selection: Selection, flags: Namespace) -> None:
    with Progress(f"Saving {flags.save}"):
        if extension(flags.save) != ".txt":
            selection.export(flags.save, flags.step, flags.paper)
        elif flags.step:
            raise InputError(f"{flags.save}: a .txt file holds the bare maze. Leave out --step.")
        else:
            write_files({flags.save: writer.to_file(selection.grid)})
    note(f"Saved {flags.save}")


def _worksheet(selections: list[Selection], flags: Namespace) -> None:
    from visual.export import worksheets

    with Progress(f"Saving {flags.worksheet}"):
        pages = [
            worksheets.trace_pages(selection.story(algorithm), selection.name, flags.paper)
            for selection in selections
            for algorithm in selection.algorithms
        ]
        saved = worksheets.save(flags.worksheet, pages)
    note(saved)


def _show(selection: Selection, playback: Playback) -> bool:
    from visual import window

    try:
        window.give_lecture(selection, playback)
    except window.NoWindow as reason:
        note(str(reason))
        return False
    return True
