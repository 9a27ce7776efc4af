"""`theseus.py --explore` and `--trace`: the solvers' own steps, in a window, a file or a table."""

from argparse import Namespace

from labyrinth.formats.levels import LevelFile, level_name
from labyrinth.runs.steps import CUT_OFF
from visual.algorithms.game_narration import GameNarration, narrations_of
from visual.algorithms.game_solvers import Solvers
from visual.commands import trace
from visual.commands.common import DONE, NO_SOLUTION, save, shown
from visual.export import pictures
from visual.messages import Progress


def run(opened: LevelFile, chosen: Solvers, flags: Namespace) -> int:
    level, playback = opened.level, flags.playback
    if flags.save:
        pictures.check(flags.save, None)
    narrations = narrations_of(chosen.values(), level)
    if flags.trace:
        _print(narrations)
    if flags.save:
        save(lambda: pictures.of_runs(narrations, level_name(opened.path), playback.view), flags)
    elif not flags.trace and not shown(
        flags.provided, playback, lambda window: window.explore(opened, narrations)
    ):
        _print(narrations)

    runs = [narration.run for narration in narrations]
    for each in runs:
        each.record()
    with Progress("Solving"):  # a run that we cut off has not shown that there is no solution
        undecided = any(each.actions[-1] == CUT_OFF for each in runs)
        solved = any(each.route for each in runs) or (undecided and level.solve(level.start))
    return DONE if solved else NO_SOLUTION


def _print(narrations: list[GameNarration]) -> None:
    for narration in narrations:
        print(narration.title)
        trace.write(narration)
        print(narration.sentence(), end="\n" if narration is narrations[-1] else "\n\n")
