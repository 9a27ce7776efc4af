"""What maze.py does unless told otherwise: answer, save what was asked for, and play."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from labyrinth.errors import InputError
from labyrinth.problems.problem import Space
from labyrinth.runs.outcome import Outcome
from labyrinth.system.files import extension, write_files
from labyrinth.system.garbage import collected_rarely
from visual.algorithms.selection import Selection
from visual.commands import answers, common, reading
from visual.messages import Progress, note

if TYPE_CHECKING:
    from visual.algorithms.narration import Narration

_DATA = ".txt", ".json"  # the kinds of file that hold a problem, and no run


def command(flags: Namespace) -> int:
    status, selections = answer_each(flags, reading.open_selection)
    present(selections, flags)
    if flags.worksheet and status != common.BAD_INPUT:
        save_worksheet(selections, flags)
    return status


def answer_each(
    flags: Namespace, open_selection: Callable[[str, Namespace], Selection]
) -> tuple[int, list[Selection]]:
    """Print the answers. Return the exit status, and the selections that are still wanted."""
    selections = []

    def answer(name: str) -> int:
        selection = open_selection(name, flags)
        if flags.save:
            check_save(flags.save, selection.space)
        written = answers.write(selection, flags)
        if flags.save:
            selections.append(selection._replace(outcomes=[each.outcome for each in written]))
        elif flags.solver or flags.window or flags.worksheet:
            selections.append(selection)
        return common.DONE if all(each.is_solved for each in written) else common.NO_SOLUTION

    with collected_rarely():
        return common.each(reading.names(flags), answer), selections


def present(selections: Sequence[Selection], flags: Namespace) -> None:
    """Save the selection, or play each in a window, as the flags ask."""
    for selection in selections:
        if flags.save:
            save(selection.space, selection.narrations, selection.name, flags, selection.outcomes)
        elif flags.window and not _play(selection, flags):
            return


def _play(selection: Selection, flags: Namespace) -> bool:
    if not selection.is_maze:
        from visual.boards.kinds import check_size

        try:
            check_size(selection.space, ".png")
        except InputError as error:
            note(f"{selection.path}: the window has no board, as {error}")
    return common.shown(flags.provided, flags.playback, lambda w: w.watch_searches(selection))


def check_save(path: str, space: Space | None) -> None:
    if extension(path) not in _DATA:
        from visual.export import pictures

        pictures.check(path, space, others=".txt, ")


def save(
    space: Space | None,
    narrations: Callable[[], Sequence["Narration"]],
    name: str,
    flags: Namespace,
    outcomes: Sequence[Outcome] = (),
) -> None:
    if extension(flags.save) not in _DATA:
        from visual.export import long_runs

        wanted = long_runs.Wanted(flags.save, flags.step, flags.playback.view)
        common.save(lambda: long_runs.animation(narrations(), outcomes, name, wanted), flags)
    elif space is None:
        raise InputError(f"{flags.save}: no grid was found. An .svg or .pdf would show the code.")
    elif flags.step:
        raise InputError(
            f"{flags.save}: this kind of file holds the bare problem. Leave out --step."
        )
    else:
        from labyrinth.formats import saving

        write_files({flags.save: saving.contents(space, flags.save)})
        note(f"Saved {flags.save}")


def save_worksheet(selections: Sequence[Selection], flags: Namespace) -> None:
    from visual.export import tracing_sheet, worksheets

    with Progress(f"Saving {flags.worksheet}"):
        pages = []
        for selection in selections:
            for narration in map(selection.narration, selection.choices):
                pages += tracing_sheet.trace_pages(
                    narration, selection.name, flags.paper, flags.table
                )
        saved = worksheets.save(flags.worksheet, pages, flags.title)
    note(saved)
