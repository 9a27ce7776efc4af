"""The player of maze.py: choose the searches, change the maze, and they run again at once."""

import os
from functools import partial
from math import inf

from labyrinth import examples
from labyrinth.editing import Draft, blank_maze
from labyrinth.files import write_files
from labyrinth.formats import writer
from labyrinth.grid import Grid
from visual.algorithms.selection import Selection
from visual.drawing.shapes import Box, Shape
from visual.messages import note
from visual.playback import Playback
from visual.window.activities import choosing
from visual.window.activities.choose_reading import open_in
from visual.window.activities.player import Player
from visual.window.app import App
from visual.window.board_view import BoardView
from visual.window.sketchpad import Sketchpad
from visual.window.toolkit import controls, dialogs
from visual.window.toolkit.commands import Action, Command
from visual.window.toolkit.controls import Button


class Watch(Player):
    reserved = 330

    def __init__(self, app: App, selection: Selection, playback: Playback) -> None:
        super().__init__(app, selection.stories(), selection.name, playback)
        self.selection = selection
        tools = ["wall", "mud", "start", "exit"]
        self.pad = Sketchpad(Draft.of_maze(selection.grid), tools, self._edited, app.say)
        self._reloaded = False  # then the terminal hears the verdict too
        self._drawn_on: BoardView | None = None

    def commands(self) -> list[Command]:
        selection = self.selection
        ours = {name: os.path.join(examples.MAZES, f"{name}.txt") for name in examples.POINTS}
        return [
            Command("New blank maze", "Ctrl-n", self.new, "File"),
            Command("New blank maze with thin walls", "", partial(self.new, thin=True), "File"),
            Command("New generated maze", "Ctrl-g", self.generate, "File"),
            Command("Open...", "Ctrl-o", self.open, "File"),
            Command("Save as...", "Ctrl-s", self.save, "File"),
            *self.pad.commands(),
            *super().commands(),
            Command("Run the solver again", "r", self.reload, enabled=bool(selection.solver)),
            *choosing.searches(selection, self.choose),
            *choosing.conventions(self.app.root, selection, self.choose),
            *(Command(name, "", partial(self.open, path), "Mazes") for name, path in ours.items()),
        ]

    def tools(self) -> list[Button]:
        u, pad = self.app.u, self.pad
        names = {"wall": "Wall", "mud": f"Mud {pad.cost}", "start": "Put S", "exit": "Put E"}
        box = Box(
            (self.app.width - self.reserved * u) / 2 + 14 * u,
            13 * u,
            (self.reserved - 28) * u,
            32 * u,
        )
        actions: dict[str, Action] = {names[tool]: partial(pad.choose, tool) for tool in pad.tools}
        return controls.row(box, 6 * u, actions, names[pad.tool])

    def overlay(self, board: BoardView) -> list[Shape]:
        return self.pad.cursor_shapes(board.geometry)

    def choose(self, selection: Selection) -> None:
        """Other searches, or other conventions. A solver is told the order, so it runs again."""
        same_order = selection.conventions.order == self.selection.conventions.order
        self._rerun(selection if same_order else selection._replace(grade=None))
        self.play_from_start()

    def reload(self) -> None:
        self._reloaded = True
        self._rerun(self.selection._replace(grade=None))
        self.play_from_start()

    def _edited(self) -> None:
        """Show the end of the new run, so that each stroke shows what it has changed."""
        if (grid := self.pad.draft.to_maze()) != self.selection.grid:
            self._rerun(self.selection._replace(grid=grid, grade=None))
            self.clock.jump(inf)

    def _rerun(self, selection: Selection) -> None:
        self.selection = selection
        self.rename(selection.name)
        self.set_stories(selection.stories())

    def layout(self) -> None:
        self.pad.cancel()
        super().layout()

    def frame(self) -> bool:
        if self.selection.solver and self.selection.grade is None and not self.app.working:
            self._run_solver(self.selection)
        return super().frame()

    def _run_solver(self, asked: Selection) -> None:
        from labyrinth.homework.grading import grade
        from labyrinth.homework.routes import Grade
        from visual.algorithms.solver import report

        def show(result: Grade) -> None:
            if self.selection is asked:  # if not, the maze has changed again and will be rerun
                self._rerun(asked._replace(grade=result))
                if self._reloaded:
                    self._reloaded = False
                    report(asked.solver, asked.path, result)
                if self.clock.position != inf:
                    self.play_from_start()

        run = partial(grade, asked.grid, asked.solver, asked.timeout, asked.conventions.order)
        self.app.in_background("Running the solver", run, show)

    def press(self, x: int, y: int, erase: bool) -> None:
        super().press(x, y, erase)
        self._drawn_on = board = next(
            (board for board in self.boards if board.box.holds(x, y)), None
        )
        if board:
            self.pad.press(board.geometry, (x - board.box.x, y - board.box.y), erase)

    def drag(self, x: int, y: int) -> None:
        super().drag(x, y)
        if board := self._drawn_on:
            self.pad.drag(board.geometry, (x - board.box.x, y - board.box.y))

    def release(self) -> None:
        super().release()
        self.pad.release()

    def may_quit(self) -> bool:
        return not self.pad.unsaved or dialogs.may_discard(self.app.root, "maze", self.save)

    def _load(self, path: str, grid: Grid) -> None:
        self.pad.reset(Draft.of_maze(grid))
        self._rerun(self.selection._replace(path=path, grid=grid, grade=None))
        self.play_from_start()

    def new(self, thin: bool = False) -> None:
        if self.may_quit():
            self._load("untitled", blank_maze(10 if thin else 15, 10 if thin else 15, thin))
            self.clock.jump(0)

    def generate(self) -> None:
        from labyrinth.generate.recipe import Recipe, short_seed

        if self.may_quit():
            seed = short_seed()
            self._load(f"{seed}_maze.txt", Recipe(12, 12, seed, loops=30).build())
            note(f"Made by pymaze.py -width 12 -height 12 -loops 30 -seed {seed}")

    def open(self, path: str = "") -> None:
        def show(grid: Grid, guesses: list[str]) -> None:
            if self.may_quit():
                self._load(path, grid)
                self.app.tell_guesses(path, guesses)

        if path := path or dialogs.ask_open(self.app.root, "maze"):
            open_in(self.app, path, show)

    def save(self) -> bool:
        if path := dialogs.ask_save(self.app.root, self.name):
            write_files({path: writer.to_file(self.selection.grid)})
            self.pad.saved, self.selection = self.pad.draft, self.selection._replace(path=path)
            self.rename(self.selection.name)
            self.app.say(f"Saved {path}")
        return bool(path)
