"""The player of maze.py: choose the searches, change the maze, and they run again at once."""

import os
import tkinter
from collections.abc import Callable
from functools import partial
from math import inf

from labyrinth import examples
from labyrinth.editing import Draft, blank_maze
from labyrinth.files import write_files
from labyrinth.formats import read_maze, writer
from labyrinth.grid import Grid
from visual.algorithms.selection import Selection
from visual.drawing.shapes import Box, Shape
from visual.messages import TITLES, note
from visual.playback import Playback
from visual.window import controls
from visual.window.activities.player import Player
from visual.window.board_view import BoardView
from visual.window.controls import Action, Button, Key
from visual.window.sketchpad import Sketchpad
from visual.window.toolkit import dialogs
from visual.window.toolkit.menus import MenuItem

_LABELS = {"": "No numbers in cells", "order": "Visit numbers", "distance": "Distances"}


class WhatIfPlayer(Player):
    reserved = 330

    def __init__(self, root: tkinter.Tk, selection: Selection, playback: Playback) -> None:
        super().__init__(root, selection.stories(), selection.name, playback)
        self.selection, self.labels = selection, selection.labels
        self.pad = Sketchpad(
            Draft.of_maze(selection.grid), ["wall", "mud", "start", "exit"], self._edited, self.say
        )
        self._reloaded = False  # then the terminal hears the verdict too
        self._drawn_on: BoardView | None = None
        self.set_menus(self._menus())

    def _menus(self) -> dict[str, list[MenuItem]]:
        def chosen(name: str) -> bool:
            return name in self.selection.algorithms

        def labelled(kind: str) -> bool:
            return kind == self.labels

        def each_search(action: Callable[[str], None]) -> list[MenuItem]:
            return [(TITLES[n], "", partial(action, n), partial(chosen, n)) for n in TITLES]

        ours = [
            (name, "", partial(self.open, os.path.join(examples.MAZES, f"{name}.txt")))
            for name in examples.POINTS
        ]
        return {
            "File": [
                ("New blank maze", "Ctrl+N", self.new),
                ("New blank maze with thin walls", "", partial(self.new, thin=True)),
                ("New generated maze", "Ctrl+G", self.generate),
                ("Open...", "Ctrl+O", self.open),
                ("Save as...", "Ctrl+S", self.save),
                ("Export...", "Ctrl+E", self.export),
                None,
                ("Quit", "Q", self.quit),
            ],
            "Edit": [
                ("Undo", "Ctrl+Z", self.pad.undo),
                ("Redo", "Ctrl+Y", self.pad.redo),
                None,
                *(
                    (f"Tool: {tool}", str(n), partial(self.pad.choose, tool))
                    for n, tool in enumerate(self.pad.tools, 1)
                ),
            ],
            "Algorithm": each_search(lambda name: self.choose([name])),
            "Compare": [
                *each_search(self.compare),
                None,
                ("All six", "", partial(self.choose, [*TITLES])),
            ],
            "View": [
                (_LABELS[k], "L", partial(self.label, k), partial(labelled, k)) for k in _LABELS
            ],
            "Mazes": [*ours],
        }

    def own_keys(self) -> list[Key]:
        reload = (
            [Key("r", "R", "run the solver's file again", self.reload)]
            if self.selection.solver
            else []
        )
        return [
            Key("a", "A", "the next algorithm", self.next_algorithm),
            Key("l", "L", "visit numbers, distances or none", self.next_labels),
            *reload,
            Key("", "click, drag", "draw or erase; move S or E", lambda: None),
            *self.pad.keys(),
            Key("Ctrl-n", "Ctrl+N", "a blank maze", self.new),
            Key("Ctrl-g", "Ctrl+G", "a generated maze", self.generate),
            Key("Ctrl-o", "Ctrl+O", "open", self.open),
            Key("Ctrl-s", "Ctrl+S", "save", self.save),
        ]

    def tools(self) -> list[Button]:
        u, pad = self.u, self.pad
        names = {"wall": "Wall", "mud": f"Mud {pad.cost}", "start": "Put S", "exit": "Put E"}
        box = Box(
            (self.width - self.reserved * u) / 2 + 14 * u, 13 * u, (self.reserved - 28) * u, 32 * u
        )
        actions: dict[str, Action] = {names[tool]: partial(pad.choose, tool) for tool in pad.tools}
        return controls.row(box, 6 * u, actions, names[pad.tool])

    def cursor(self, board: BoardView) -> list[Shape]:
        return self.pad.cursor_shapes(board.geometry)

    def label(self, kind: str) -> None:
        self.labels = kind
        self.say(_LABELS[kind])

    def next_labels(self) -> None:
        self.label(_after(self.labels, list(_LABELS)))

    def next_algorithm(self) -> None:
        self.choose([_after((self.selection.algorithms or ["astar"])[-1], list(TITLES))])

    def compare(self, name: str) -> None:
        chosen = self.selection.algorithms
        others = [other for other in chosen if other != name]
        if others or self.selection.solver or name not in chosen:
            self.choose(others if name in chosen else [*chosen, name])

    def choose(self, algorithms: list[str]) -> None:
        self._rerun(self.selection._replace(algorithms=algorithms))
        self._play_from_start()

    def reload(self) -> None:
        self._reloaded = True
        self._rerun(self.selection._replace(grade=None))
        self._play_from_start()

    def _play_from_start(self) -> None:
        self.clock.jump(0)
        self.clock.playing = True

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
        if self.selection.solver and self.selection.grade is None and not self.working:
            self._run_solver(self.selection)
        return super().frame()

    def _run_solver(self, asked: Selection) -> None:
        from labyrinth.homework.grading import Grade, grade
        from visual.algorithms.solver import report

        def show(result: Grade) -> None:
            if self.selection is asked:  # if not, the maze has changed again and will be rerun
                self._rerun(asked._replace(grade=result))
                if self._reloaded:
                    self._reloaded = False
                    report(asked.solver, asked.path, result)
                if self.clock.position != inf:
                    self._play_from_start()

        self.in_background(
            "Running the solver", lambda: grade(asked.grid, asked.solver, asked.timeout), show
        )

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
        return not self.pad.unsaved or dialogs.may_discard(self.root, "maze", self.save)

    def _load(self, path: str, grid: Grid) -> None:
        self.pad.reset(Draft.of_maze(grid))
        self._rerun(self.selection._replace(path=path, grid=grid, grade=None))
        self._play_from_start()

    def new(self, thin: bool = False) -> None:
        if self.may_quit():
            self._load("untitled", blank_maze(10 if thin else 15, 10 if thin else 15, thin))
            self.clock.jump(0)

    def generate(self) -> None:
        from labyrinth.generate.generators import Recipe, short_seed

        if self.may_quit():
            seed = short_seed()
            self._load(f"{seed}_maze.txt", Recipe(12, 12, seed, loops=30).build())
            note(f"Made by pymaze.py -width 12 -height 12 -loops 30 -seed {seed}")

    def open(self, path: str = "") -> None:
        def show(read: tuple[Grid, list[str]]) -> None:
            grid, guesses = read
            if self.may_quit():
                self._load(path, grid)
                self.tell_guesses(path, guesses)

        if path := path or dialogs.ask_open(self.root, "maze"):
            self.in_background("Opening", lambda: read_maze(path), show)

    def save(self) -> bool:
        if path := dialogs.ask_save(self.root, self.name):
            write_files({path: writer.to_file(self.selection.grid)})
            self.pad.saved, self.selection = self.pad.draft, self.selection._replace(path=path)
            self.rename(self.selection.name)
            self.say(f"Saved {path}")
        return bool(path)

    def exporter(self) -> Callable[[str, int | None], None]:
        return self.selection._replace(labels=self.labels).export


def _after(item: str, items: list[str]) -> str:
    return items[(items.index(item) + 1) % len(items)]
