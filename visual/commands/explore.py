"""`theseus.py --explore` and `--trace`: the solvers' own steps, in a window, a file or a table."""

from argparse import Namespace

from labyrinth.formats.levels import LevelFile, level_name
from labyrinth.runs.steps import CUT_OFF
from visual import window
from visual.algorithms.game_solvers import Solvers
from visual.algorithms.game_story import GameStory, stories_of
from visual.commands import trace
from visual.commands.common import DONE, NO_SOLUTION, save, shown
from visual.export import pictures
from visual.messages import Progress


def run(opened: LevelFile, chosen: Solvers, solvers: Solvers, flags: Namespace) -> int:
    level, playback = opened.level, flags.playback
    if flags.save:
        pictures.check(flags.save, level.grid)
    stories = stories_of(chosen.values(), level)
    if flags.trace:
        _print(stories)
    if flags.save:
        save(lambda: pictures.of_stories(stories, level_name(opened.path), playback.view), flags)
    elif not flags.trace and not shown(lambda: window.explore(opened, stories, playback, solvers)):
        _print(stories)

    runs = [story.run for story in stories]
    for each in runs:
        each.record()
    with Progress("Solving"):  # a run that we cut off has not shown that there is no solution
        undecided = any(each.actions[-1] == CUT_OFF for each in runs)
        solved = any(each.route for each in runs) or (undecided and level.solve(level.start))
    return DONE if solved else NO_SOLUTION


def _print(stories: list[GameStory]) -> None:
    for story in stories:
        print(story.title)
        trace.write(story)
        print(story.sentence(), end="\n" if story is stories[-1] else "\n\n")
