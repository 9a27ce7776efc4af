"""The maze that is open: what watching, editing, practising and walking all share."""

from __future__ import annotations

import os
from functools import partial
from math import inf
from typing import TYPE_CHECKING

from labyrinth import examples
from labyrinth.formats import writer
from labyrinth.problems.editing import Draft, blank_maze
from labyrinth.problems.grid import Grid
from labyrinth.system.files import write_files
from visual.algorithms.narration import Narration
from visual.algorithms.selection import Selection
from visual.messages import note
from visual.playback import Clock, Playback
from visual.window import navigation, tabs
from visual.window.activities.choose_reading import open_in
from visual.window.app import App
from visual.window.sketchpad import Sketchpad
from visual.window.toolkit import dialogs
from visual.window.toolkit.commands import Command

if TYPE_CHECKING:
    from visual.window.activities.on_maze import OnMaze


class OpenMaze:
    def __init__(self, app: App, selection: Selection, playback: Playback) -> None:
        self.app, self.selection, self.view = app, selection, playback.view
        self.narrations = selection.narrations()
        self.walk: Narration | None = None  # the person's own, to show beside those
        self.clock = Clock(playback)  # the moment of the lecture, whatever else is done meanwhile
        self.close_at_end = playback.close
        tools = ["wall", "mud", "start", "exit"]
        self.pad = Sketchpad(Draft.of_maze(selection.grid), tools, self._edited, app.say)
        self.activities: dict[tabs.Tab, OnMaze] = {}  # those that have been opened on it
        self.just_edited = False  # then the moment stays, even when a solver's new run arrives
        # For each place in the undo history: its draft, and the moment at which it was left.
        self._moments: dict[int, tuple[Draft, float]] = {}
        self._place = 0, self.pad.draft

    def commands(self) -> list[Command]:
        ours = {name: os.path.join(examples.MAZES, f"{name}.txt") for name in examples.POINTS}
        return [
            Command("New blank maze", "Ctrl-n", self.new, "File"),
            Command("New blank maze with thin walls", "", partial(self.new, thin=True), "File"),
            Command("New generated maze", "Ctrl-g", self.generate, "File"),
            Command("Open...", "Ctrl-o", self.open, "File"),
            Command("Save as...", "Ctrl-s", self.save, "File"),
            *(Command(name, "", partial(self.open, path), "Mazes") for name, path in ours.items()),
        ]

    def change(self, selection: Selection) -> None:
        if selection.grid != self.selection.grid:
            self.walk = None
        self.selection, self.narrations = selection, selection.narrations()
        self._show_change()

    def _show_change(self) -> None:
        for activity in self.activities.values():
            if activity is self.app.activity:
                activity.refresh()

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
            self.change(self.selection._replace(grid=pad.draft.to_maze(), grade=None))
            self.clock.jump(moment if seen is pad.draft else inf)
            self.just_edited = True

    def may_quit(self) -> bool:
        return not self.pad.unsaved or dialogs.may_discard(self.app.root, "maze", self.save)

    def load(self, path: str, grid: Grid) -> bool:
        """Put another maze in its place, unless the user wants to stay with unsaved work."""
        if not self.may_quit():
            return False
        self.pad.reset(Draft.of_maze(grid))
        self._moments, self._place = {}, (0, self.pad.draft)
        self.change(self.selection._replace(path=path, grid=grid, grade=None))
        self.play_from_start()
        return True

    def new(self, thin: bool = False) -> None:
        if self.load("untitled", blank_maze(10 if thin else 15, 10 if thin else 15, thin)):
            self.clock.jump(0)
            navigation.enter(self, tabs.EDIT)

    def generate(self) -> None:
        from labyrinth.generate.recipe import Recipe, short_seed

        seed = short_seed()
        if self.load(f"{seed}_maze.txt", Recipe(12, 12, seed, loops=30).build()):
            note(f"Made by pymaze.py -width 12 -height 12 -loops 30 -seed {seed}")

    def open(self, path: str = "") -> None:
        def show(grid: Grid, guesses: list[str]) -> None:
            if self.load(path, grid):
                self.app.tell_guesses(path, guesses)

        if path := path or dialogs.ask_open(self.app.root, "maze"):
            open_in(self.app, path, show)

    def save(self) -> bool:
        if path := dialogs.ask_save(self.app.root, self.selection.name):
            write_files({path: writer.to_file(self.selection.grid)})
            self.pad.saved, self.selection = self.pad.draft, self.selection._replace(path=path)
            self._show_change()
            self.app.say(f"Saved {path}")
        return bool(path)
