"""One window leads to everything: the mazes, the generators and Theseus.

The activities lead to one another, so each is imported only when someone goes there.
"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from labyrinth import examples
from labyrinth.problems.grid import Grid
from labyrinth.search.conventions import Conventions, order_of
from visual import handed_down
from visual.algorithms.searches import catalogue
from visual.algorithms.selection import Choice, Selection
from visual.playback import Playback
from visual.window.tabs import DRAW_LEVEL, EDIT, PLAY_LEVEL, Tab
from visual.window.toolkit.commands import Command

if TYPE_CHECKING:
    from labyrinth.system.recovery import Work
    from visual.window.activities.open_maze import OpenMaze
    from visual.window.activity import Activity
    from visual.window.app import App

MAZES, GENERATORS, THESEUS = "The mazes", "The generators", "Theseus and the Minotaur"


def commands(app: App) -> list[Command]:
    """A section that has been left waits as it was, with any unsaved work."""
    first = {MAZES: _example, GENERATORS: _generators, THESEUS: _theseus}

    def go(section: str) -> None:
        if section != app.activity.section:
            app.switch(app.sections.get(section) or first[section](app))

    if not app.activity.section:
        return []
    return [
        Command(
            section, f"Ctrl-{n}", partial(go, section), "Go", ticked=section == app.activity.section
        )
        for n, section in enumerate({**first, **app.sections}, 1)
        if section
    ]


def _example(app: App) -> Activity:
    from labyrinth.formats import read_maze
    from visual.window.activities.watch import Watch

    grid, _ = read_maze(f"{examples.MAZES}/example.txt")
    return Watch(_first_maze(app, "example", grid))


def _generators(app: App) -> Activity:
    from labyrinth.generate.recipe import Recipe, short_seed
    from visual.algorithms.growth_narration import GrowthNarration
    from visual.window.activities.generate import Generate

    recipe = Recipe(12, 10, short_seed())
    return Generate(app, recipe, GrowthNarration(recipe), f"seed {recipe.seed}", Playback())


def _theseus(app: App) -> Activity:
    from labyrinth.formats.levels import read_level
    from visual.window.activities.theseus.level_window import LevelWindow

    return LevelWindow(
        app, read_level(examples.levels()[0]), PLAY_LEVEL, Playback(), handed_down.solvers()
    )


def _first_maze(app: App, path: str, grid: Grid) -> OpenMaze:
    from visual.window.activities.open_maze import OpenMaze

    backtracking, directions = handed_down.backtracking()
    searches, conventions = catalogue(backtracking), Conventions(order_of(directions))
    selection = Selection(path, grid, searches, [Choice("backtracking")], conventions)
    return OpenMaze(app, selection, Playback())


def take_up(app: App, path: str, grid: Grid, tab: Tab) -> None:
    """Make a maze from elsewhere the open one."""
    from visual.window.activities.on_maze import OnMaze

    if not isinstance(before := app.sections.get(MAZES), OnMaze):
        enter(_first_maze(app, path, grid), tab)
    elif before.maze.load(path, grid):
        enter(before.maze, tab)


def recover(app: App, work: Work) -> None:
    """Go on with a drawing that was never saved. For a window that has just opened."""
    from visual.window.activities.on_maze import OnMaze
    from visual.window.activities.theseus.level_window import LevelWindow

    if isinstance(work.drawing, Grid):
        take_up(app, work.path, work.drawing, EDIT)
        assert isinstance(app.activity, OnMaze)
        app.activity.maze.pad.saved = None
    else:
        app.switch(
            window := LevelWindow(app, work.drawing, DRAW_LEVEL, Playback(), handed_down.solvers())
        )
        window.pad.saved = None


def enter(maze: OpenMaze, tab: Tab) -> None:
    """A round or a walk that was left goes on where it was, unless the maze has changed."""
    from visual.window.activities import edit, practise, walk, watch

    kinds = watch.Watch, practise.Practise, walk.Walking, edit.Edit
    maze.app.switch(maze.activities.get(tab) or next(k for k in kinds if k.tab == tab)(maze))
