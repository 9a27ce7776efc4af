"""The maze.py command.

Windows, exports and grading are imported where they are used: a plain answer should not wait
for code that it never runs.
"""

import os
from argparse import Namespace
from collections.abc import Sequence
from contextlib import nullcontext

from labyrinth import shelf
from labyrinth.errors import InputError, counted
from labyrinth.files import extension, write_files
from labyrinth.formats import read_maze, writer
from labyrinth.formats.sheet import Hints
from labyrinth.grid import Grid
from labyrinth.marks import marked
from labyrinth.search import SEARCHES, Search
from labyrinth.steps import Outcome, finish
from visual.commands import common, solve_flags
from visual.commands.common import DONE, NO_SOLUTION, Progress
from visual.lecture import Lecture, Playback
from visual.words import TITLES, note, printable, table


def main(argv: Sequence[str] | None, backtracking: Search) -> int:
    searches = {"backtracking": backtracking, **SEARCHES}
    return common.run(lambda: _command(solve_flags.parse(argv), searches))


def show_backtracking(path: str, grid: Grid, backtracking: Search) -> None:
    """The window of `Maze.find_path`."""
    searches = {"backtracking": backtracking, **SEARCHES}
    _show(Lecture(path, grid, searches, ["backtracking"]), Playback())


def _command(flags: Namespace, searches: dict[str, Search]) -> int:
    if flags.list:
        print(table([("name", "point"), *shelf.POINTS.items()]))
        return DONE
    if flags.new_solver:
        from visual.commands import marking

        return marking.write_starter(flags.new_solver)
    lectures: list[Lecture] = []  # those still wanted once every file has been answered

    def answer(name: str) -> int:
        being_typed = name == "-" and os.isatty(0)
        with nullcontext() if being_typed else Progress(f"Reading {name}"):
            hints = Hints.of(flags.start, flags.exit, flags.wall)
            grid, guesses = read_maze(shelf.locate(name, shelf.MAZES), hints)
        note(*guesses)
        lecture = Lecture(name, grid, searches, flags.algorithm, flags.labels)
        if flags.save:
            _check_save(flags.save, grid)
        if flags.solver or flags.window or flags.save or flags.worksheet:
            lectures.append(lecture)
        return _solve(lecture, flags) if flags.algorithm else DONE

    if flags.solver:
        from visual.commands import marking

        marking.check(flags.solver)
    status = common.each(flags.files, answer)
    if flags.solver and lectures:
        passed, lectures = marking.mark(lectures, flags)
        status = status if status == common.BAD_INPUT else DONE if passed else NO_SOLUTION
    if flags.save and lectures:
        _save(lectures[0], flags)
    if flags.worksheet and status != common.BAD_INPUT:
        _worksheet(lectures, flags)
    for lecture in lectures if flags.window else []:
        if not _show(lecture, Playback(flags.paused, flags.speed, flags.close)):
            break
    return status


def _solve(lecture: Lecture, flags: Namespace) -> int:
    """Print each run: as JSON, as a trace, as a row of a comparison, or as the solved maze."""
    grid, solved = lecture.grid, False
    compared = len(lecture.algorithms) > 1 or flags.solver
    shows_grid = not (flags.json or flags.trace or compared or flags.save or flags.worksheet)
    rows: list[tuple[object, ...]] = [("algorithm", "visited", "largest frontier", "moves", "cost")]
    for algorithm in lecture.algorithms:
        with Progress(f"Solving {lecture.path}"):
            route, visited, largest = outcome = finish(lecture.searches[algorithm](grid))
            picture = (
                writer.to_text(grid, marked(grid, route, visited)) + "\n" if shows_grid else ""
            )
        solved = route is not None
        moves, cost = (len(route) - 1, grid.cost(route)) if route else (None, None)
        if flags.json:
            import json

            answer = {"file": lecture.path, "algorithm": algorithm, "solved": solved}
            answer |= {"moves": moves, "cost": cost, "visited": len(visited)}
            print(json.dumps(answer | {"path": list(map(grid.cell, route or []))}))
        elif compared and not flags.trace:
            rows.append((algorithm, len(visited), largest, moves, cost))
        else:
            if flags.trace:
                from visual.commands import trace

                trace.write(lecture, algorithm)
            print(picture + _summary(lecture.path, algorithm, grid, outcome), flush=True)
    if len(rows) > 1:
        print(printable(lecture.path), table(rows), sep="\n", flush=True)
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


def _save(lecture: Lecture, flags: Namespace) -> None:
    with Progress(f"Saving {flags.save}"):
        if extension(flags.save) != ".txt":
            lecture.export(flags.save, flags.step, flags.paper)
        elif flags.step:
            raise InputError(f"{flags.save}: a .txt file holds the bare maze. Leave out --step.")
        else:
            write_files({flags.save: writer.to_file(lecture.grid)})
    note(f"Saved {flags.save}")


def _worksheet(lectures: list[Lecture], flags: Namespace) -> None:
    from visual.export import worksheets

    with Progress(f"Saving {flags.worksheet}"):
        pages = [
            worksheets.trace_pages(lecture.story(algorithm), lecture.name, flags.paper)
            for lecture in lectures
            for algorithm in lecture.algorithms
        ]
        saved = worksheets.save(flags.worksheet, pages)
    note(saved)


def _show(lecture: Lecture, playback: Playback) -> bool:
    from visual import window

    try:
        window.give_lecture(lecture, playback)
    except window.NoWindow as reason:
        note(str(reason))
        return False
    return True
