"""One window leads to everything: the mazes, the generators and Theseus.

This is the only file that knows all the activities. It tells each of them where it can lead.
Each is imported only when someone goes there, so that the window opens sooner.
"""

from __future__ import annotations

import tkinter
from functools import partial
from typing import TYPE_CHECKING

from labyrinth import examples
from labyrinth.formats import read_maze
from labyrinth.formats.levels import LevelFile, read_level
from labyrinth.problems.grid import Grid
from labyrinth.problems.maze import MazeSpace
from labyrinth.problems.problem import Space
from labyrinth.search.conventions import Conventions
from labyrinth.system.recovery import Work
from visual.algorithms.provided import Provided
from visual.algorithms.searches import catalogue
from visual.algorithms.selection import Choice, Selection
from visual.playback import Playback, View
from visual.window import tabs
from visual.window.activities.on_problem import OnProblem
from visual.window.activities.open_problem import OpenProblem
from visual.window.activities.watch import Watch
from visual.window.activity import Activity
from visual.window.app import App
from visual.window.events import Events
from visual.window.toolkit.commands import Command

if TYPE_CHECKING:
    from labyrinth.problems.theseus.session import Session
    from visual.window.activities.theseus.open_level import OpenLevel


def _activity_on(opened: OpenProblem, tab: tabs.Tab) -> Activity:
    from visual.window.activities import edit, edit_graph, practise, walk

    if tab == tabs.EDIT and not opened.selection.is_maze:
        return edit_graph.EditGraph(opened)
    kinds = {kind.tab: kind for kind in (Watch, practise.Practise, walk.Walking, edit.Edit)}
    return kinds[tab](opened)


class Navigation:
    def __init__(self, root: tkinter.Tk, provided: Provided) -> None:
        self.app, self._provided = App(root, self._commands), provided
        Events(self.app)

    def open_problem(self, selection: Selection, playback: Playback) -> OpenProblem:
        opened = OpenProblem(self.app, selection, playback, _activity_on)
        opened.conventions_of[MazeSpace] = Conventions(self._provided.order)
        return opened

    def open_level(
        self, file: LevelFile | None, playback: Playback, session: Session | None = None
    ) -> OpenLevel:
        from visual.window.activities.theseus.draw_tab import Draw
        from visual.window.activities.theseus.open_level import OpenLevel
        from visual.window.activities.theseus.play_tab import Play
        from visual.window.activities.theseus.solve_tab import Solve

        kinds = {tabs.DRAW_LEVEL: Draw, tabs.PLAY_LEVEL: Play, tabs.SOLVE_LEVEL: Solve}
        solvers = self._provided.solvers()
        return OpenLevel(self.app, file, playback, solvers, kinds, self.take_up, session)

    def _commands(self) -> list[Command]:
        """A section that has been left waits as it was, with any unsaved work."""
        app, here = self.app, self.app.activity.section
        first = {
            tabs.MAZES: self._example,
            tabs.GENERATORS: self._generators,
            tabs.THESEUS: self._first_level,
        }

        def go(section: str) -> None:
            if section != app.activity.section:
                app.switch(app.sections.get(section) or first[section]())

        if not here:
            return []
        return [
            Command(section, f"Ctrl-{number}", partial(go, section), "Go", ticked=section == here)
            for number, section in enumerate({**first, **app.sections}, 1)
            if section
        ]

    def _example(self) -> Activity:
        grid, _ = read_maze(f"{examples.MAZES}/example.txt")
        return Watch(self._first_problem("example", MazeSpace(grid)))

    def _generators(self) -> Activity:
        from labyrinth.generate.recipe import Recipe, short_seed
        from visual.algorithms.growth_narration import GrowthNarration
        from visual.window.activities.generate import Generate

        recipe = Recipe(12, 10, short_seed())
        narration, name = GrowthNarration(recipe), f"seed {recipe.seed}"
        return Generate(self.app, recipe, narration, name, Playback(), self.take_up)

    def _first_level(self) -> Activity:
        return self.open_level(read_level(examples.levels()[0]), Playback()).activity(
            tabs.PLAY_LEVEL
        )

    def _first_problem(self, path: str, space: Space) -> OpenProblem:
        searches = catalogue(self._provided.backtracking)
        usual = Conventions(self._provided.order) if isinstance(space, MazeSpace) else space.usual
        selection = Selection(path, space, searches, [Choice("backtracking")], usual)
        return self.open_problem(selection, Playback(view=View(tree=not space.is_drawn_whole)))

    def take_up(self, path: str, space: Space, tab: tabs.Tab) -> None:
        """Make a problem from elsewhere the open one."""
        before = self.app.sections.get(tabs.MAZES)
        if not isinstance(before, OnProblem):
            self._first_problem(path, space).enter(tab)
        elif before.opened.load(path, space):
            before.opened.enter(tab)

    def recover(self, work: Work) -> str:
        """Go on with a drawing that was never saved, and return the section that it is in."""
        if not isinstance(work.drawing, LevelFile):
            space = MazeSpace(work.drawing) if isinstance(work.drawing, Grid) else work.drawing
            self.take_up(work.path, space, tabs.EDIT)
            editor = self.app.activity
            assert isinstance(editor, OnProblem)
            editor.opened.pad.saved = None
        else:
            level = self.open_level(work.drawing, Playback())
            level.pad.saved = None
            level.enter(tabs.DRAW_LEVEL)
        self.app.say(f"This is the {work.kind} as it was left. It is not saved yet.")
        return self.app.activity.section
