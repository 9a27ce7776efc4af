"""The maze.py command.

Windows, exports and grading are imported where they are used: a plain answer should not wait
for code that it never runs.
"""

import os
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from typing import TYPE_CHECKING

from labyrinth import examples
from labyrinth.errors import InputError, Unclear
from labyrinth.formats import Hints, writer
from labyrinth.problems.grid import Cell, Grid
from labyrinth.problems.problem import Search
from labyrinth.search.conventions import order_of
from labyrinth.system.files import extension, write_files
from visual.algorithms.searches import Catalogue, catalogue
from visual.algorithms.selection import Selection
from visual.commands import answers, common, solve_flags
from visual.commands.common import DONE, NO_SOLUTION
from visual.messages import Progress, note, table
from visual.opening import MazeFile
from visual.playback import Playback

if TYPE_CHECKING:
    from visual.algorithms.narration import Narration


def main(argv: Sequence[str] | None, backtracking: Search, directions: Sequence[Cell]) -> int:
    searches = catalogue(backtracking)
    return common.run(
        lambda: _command(solve_flags.parse(argv, searches, order_of(directions)), searches)
    )


def _command(flags: Namespace, searches: Catalogue) -> int:
    if flags.program is not None:
        return _program(flags)
    if flags.list:
        print(table([("name", "point"), *examples.POINTS.items()]))
        return DONE
    if flags.new_solver:
        from visual.commands import solvers

        return solvers.write_starter(flags)
    if flags.task:
        from visual.commands import homework

        return homework.command(flags, [_read(name, flags) for name in flags.files], searches)
    if flags.variants:
        from visual.commands import variants

        made = variants.make(flags, searches)
        if flags.worksheet:
            _worksheet(made, flags)
        return DONE
    selections: list[Selection] = []  # those still wanted once every file has been answered

    def answer(name: str) -> int:
        grid = _read(name, flags)
        selection = Selection(name, grid, searches, flags.algorithm, flags.conventions)
        if flags.practice:
            from visual.commands import practice

            return practice.command(selection, flags)
        if flags.save:
            _check_save(flags.save, grid)
        if flags.solver or flags.window or flags.save or flags.worksheet:
            selections.append(selection)
        return answers.write(selection, flags) if flags.algorithm else DONE

    if flags.solver:
        from visual.commands import solvers

        solvers.check(flags.solver)
    status = common.each(flags.files, answer)
    if flags.solver and selections:
        passed, selections = solvers.mark(selections, flags)
        status = status if status == common.BAD_INPUT else DONE if passed else NO_SOLUTION
    if flags.save and selections:
        _save(selections[0].grid, selections[0].narrations, selections[0].name, flags)
    if flags.worksheet and status != common.BAD_INPUT:
        _worksheet(selections, flags)
    for selection in selections if flags.window else []:
        if not show(selection, flags.playback):
            break
    return status


def _program(flags: Namespace) -> int:
    from labyrinth.tracing.replay import NO_BOARD
    from visual.commands import program

    maze = _read(flags.files[0], flags) if flags.files else None
    if flags.save:
        _check_save(flags.save, maze or NO_BOARD)
    narration = program.run(flags, maze)
    if flags.save:
        _check_save(flags.save, program.board_to_save(narration, flags.save))
        _save(narration.run.grid, lambda: [narration], os.path.basename(flags.program), flags)
    return program.play(narration, flags)


def _read(name: str, flags: Namespace) -> Grid:
    being_typed = name == "-" and os.isatty(0)
    hints = Hints.of(flags.start, flags.exit, flags.wall)
    try:
        with nullcontext() if being_typed else Progress(f"Reading {name}"):
            file = MazeFile(examples.locate(name, examples.MAZES))
            grid, guesses = file.read(hints)
    except Unclear:
        if not (flags.window and (chosen := file.ask(hints))):
            raise
        grid, guesses = chosen
    note(*guesses)
    return grid


def _check_save(path: str, grid: Grid) -> None:
    if extension(path) != ".txt":
        from visual.export import pictures

        pictures.check(path, grid, others=".txt, ")


def _save(
    grid: Grid, narrations: Callable[[], Sequence["Narration"]], name: str, flags: Namespace
) -> None:
    if extension(flags.save) != ".txt":
        from visual.export import pictures

        common.save(lambda: pictures.of_runs(narrations(), name, flags.playback.view), flags)
    elif flags.step:
        raise InputError(f"{flags.save}: a .txt file holds the bare maze. Leave out --step.")
    else:
        write_files({flags.save: writer.to_file(grid)})
        note(f"Saved {flags.save}")


def _worksheet(selections: list[Selection], flags: Namespace) -> None:
    from visual.export import tracing_sheet, worksheets

    with Progress(f"Saving {flags.worksheet}"):
        pages = [
            tracing_sheet.trace_pages(selection.narration(choice), selection.name, flags.paper)
            for selection in selections
            for choice in selection.choices
        ]
        saved = worksheets.save(flags.worksheet, pages, flags.title)
    note(saved)


def show(selection: Selection, playback: Playback) -> bool:
    from visual import window

    return common.shown(lambda: window.watch_searches(selection, playback))
