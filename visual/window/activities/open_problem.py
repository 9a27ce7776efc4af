"""The problem that is open: what watching, editing, practising and walking all share."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from math import inf

from labyrinth import examples
from labyrinth.problems.editing import Draft, blank_maze
from labyrinth.problems.grid import Grid
from labyrinth.problems.maze import MazeSpace
from labyrinth.problems.problem import Space
from labyrinth.search.conventions import Conventions
from labyrinth.system.files import write_files
from visual.algorithms.selection import Choice, Selection
from visual.boards.board import Board
from visual.boards.kinds import board_of
from visual.messages import note
from visual.playback import Clock, Playback
from visual.window import tabs
from visual.window.activities.choose_reading import open_in
from visual.window.activity import Activity
from visual.window.app import App
from visual.window.sketchpad import Sketchpad
from visual.window.toolkit import dialogs
from visual.window.toolkit.commands import Command


class OpenProblem:
    def __init__(
        self,
        app: App,
        selection: Selection,
        playback: Playback,
        new_activity: Callable[[OpenProblem, tabs.Tab], Activity],
    ) -> None:
        self.app, self.selection, self.view = app, selection, playback.view
        self._new_activity = new_activity
        self.boards = [board_of(narration) for narration in selection.narrations()]
        self.walk: Board | None = None  # the person's own, to show beside those
        self.conventions_of: dict[type, Conventions] = {}  # as last chosen for each kind of problem
        self.clock = Clock(playback)  # the moment of the lecture, whatever else is done meanwhile
        self.close_at_end = playback.close
        tools = ["wall", "mud", "start", "exit"]
        self.pad = Sketchpad(_draft_of(selection.space), tools, self._edited, app.say)
        self.activities: dict[tabs.Tab, Activity] = {}  # those that have been opened on it
        self.just_edited = False  # then the moment stays, even when a solver's new run arrives
        # For each place in the undo history: its draft, and the moment at which it was left.
        self._moments: dict[int, tuple[Draft, float]] = {}
        self._place = 0, self.pad.draft

    def tabs_offered(self) -> tuple[tabs.Tab, ...]:
        return tabs.OF_A_MAZE if self.selection.is_maze else tabs.OF_ANY_PROBLEM

    def enter(self, tab: tabs.Tab) -> None:
        """A round or a walk that was left goes on where it was, unless the problem has changed."""
        self.app.switch(self.activities.get(tab) or self._new_activity(self, tab))

    def commands(self) -> list[Command]:
        mazes = {name: os.path.join(examples.MAZES, f"{name}.txt") for name in examples.POINTS}
        has_no_solver = not self.selection.solver  # a student's solver takes only mazes
        return [
            Command("New blank maze", "Ctrl-n", self.new, "File"),
            Command("New blank maze with thin walls", "", partial(self.new, thin=True), "File"),
            Command("New generated maze", "Ctrl-g", self.generate, "File"),
            Command("Open...", "Ctrl-o", self.open, "File"),
            Command("Save as...", "Ctrl-s", self.save, "File"),
            *(Command(name, "", partial(self.open, path), "Mazes") for name, path in mazes.items()),
            *(
                Command(name, "", partial(self._open_example, name), "Mazes", has_no_solver)
                for name in (*examples.GRAPH_POINTS, *examples.PUZZLE_POINTS)
            ),
        ]

    def _open_example(self, name: str) -> None:
        is_graph = name in examples.GRAPH_POINTS
        self.load(name, examples.graph(name) if is_graph else examples.puzzle(name))

    def change(self, selection: Selection) -> None:
        if selection.space != self.selection.space:
            self.walk = None
        self.selection = selection
        self.boards = [board_of(narration) for narration in selection.narrations()]
        self._show_change()

    def _show_change(self) -> None:
        for tab, activity in list(self.activities.items()):
            if activity is self.app.activity and tab in self.tabs_offered():
                activity.refresh()
            elif activity is self.app.activity:
                self.enter(tabs.SOLVE)

    def choose(self, selection: Selection) -> None:
        """Other searches, or other conventions. A solver is told the order, so it runs again."""
        same_order = selection.conventions.order == self.selection.conventions.order
        self.change(selection if same_order else selection._replace(grade=None))
        self.play_from_start()

    def play_from_start(self) -> None:
        self.just_edited = False
        self.clock.restart()

    def _edited(self) -> None:
        """A stroke shows the end of the new run. Undo and redo bring back the moment too."""
        (index, draft), pad = self._place, self.pad
        if pad.draft is not draft:
            self._moments[index] = draft, self.clock.position
            self._place = pad.history.index, pad.draft
            seen, moment = self._moments.get(pad.history.index, (None, inf))
            self.change(self.selection._replace(space=MazeSpace(pad.draft.to_maze()), grade=None))
            self.clock.jump(moment if seen is pad.draft else inf)
            self.just_edited = True

    def may_quit(self) -> bool:
        return not self.pad.unsaved or dialogs.may_discard(self.app.root, "maze", self.save)

    def load(self, path: str, space: Space) -> bool:
        """Put another problem in its place, unless the user wants to stay with unsaved work."""
        if not self.may_quit():
            return False
        self.pad.reset(_draft_of(space))
        self._moments, self._place = {}, (0, self.pad.draft)
        self.change(self._moved_to(space)._replace(path=path, grade=None))
        self.play_from_start()
        return True

    def _moved_to(self, space: Space) -> Selection:
        """Return the selection for another problem. Each kind has conventions of its own."""
        old = self.selection
        if type(space) is type(old.space):
            return old._replace(space=space)
        self.conventions_of[type(old.space)] = old.conventions
        conventions = self.conventions_of.get(type(space), space.usual)
        new = old._replace(space=space, conventions=conventions)
        choices = dict.fromkeys(Choice(choice.name) for choice in old.choices)
        able = [choice for choice in choices if not new.why_not(choice)]
        return new._replace(choices=able or [Choice("backtracking")])

    def new(self, thin: bool = False) -> None:
        side = 10 if thin else 15
        if self.load("untitled", MazeSpace(blank_maze(side, side, thin))):
            self.clock.jump(0)
            self.enter(tabs.EDIT)

    def generate(self) -> None:
        from labyrinth.generate.recipe import Recipe, short_seed

        seed = short_seed()
        if self.load(f"{seed}_maze.txt", MazeSpace(Recipe(12, 12, seed, loops=30).build())):
            note(f"Made by pymaze.py -width 12 -height 12 -loops 30 -seed {seed}")

    def open(self, path: str = "") -> None:
        def show(grid: Grid, guesses: list[str]) -> None:
            if self.load(path, MazeSpace(grid)):
                self.app.tell_guesses(path, guesses)

        if path := path or dialogs.ask_open(self.app.root, "maze"):
            open_in(self.app, path, show)

    def save(self) -> bool:
        if path := dialogs.ask_save(self.app.root, self.selection.name):
            write_files({path: self.selection.space.to_file()})
            self.pad.saved, self.selection = self.pad.draft, self.selection._replace(path=path)
            self._show_change()
            self.app.say(f"Saved {path}")
        return bool(path)


def _draft_of(space: Space) -> Draft:
    """Only a maze can be edited. For any other problem, the pad holds a blank one."""
    return Draft.of_maze(space.grid if isinstance(space, MazeSpace) else blank_maze(1, 2, False))
