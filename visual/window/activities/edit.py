"""Editing the open maze. The searches run again at each stroke, and show what it has changed."""

from functools import partial
from math import inf

from visual.drawing import scene
from visual.drawing.shapes import Shape, outline
from visual.window import navigation, tabs
from visual.window.activities.open_maze import OpenMaze
from visual.window.activities.searching import Searching
from visual.window.board_view import BoardView
from visual.window.toolkit.commands import Action, Command
from visual.window.toolkit.controls import Button


class Edit(Searching):
    tab = tabs.EDIT

    def __init__(self, maze: OpenMaze) -> None:
        super().__init__(maze)
        self.pad = maze.pad
        self._drawn_on: BoardView | None = None

    def own_commands(self) -> list[Command]:
        return [
            *self.pad.commands(),
            Command("Done", "Escape", self.done, "Edit"),
            *self.view_commands(),
            *self.choosing_commands(),
        ]

    def done(self) -> None:
        navigation.enter(self.maze, tabs.SOLVE)

    def controls(self) -> tuple[list[Shape], list[Button]]:
        pad = self.pad
        names = {"wall": "Wall", "mud": f"Mud {pad.cost}", "start": "Put S", "exit": "Put E"}
        actions: dict[str, Action] = {names[tool]: partial(pad.choose, tool) for tool in pad.tools}
        actions |= {"Undo": pad.undo, "Redo": pad.redo, "Done": self.done}
        return self.bar.plain(
            "Editing: click or drag.", self.app.toggle_help, actions, names[pad.tool], width=88
        )

    def overlay(self, board: BoardView) -> list[Shape]:
        frame = outline(board.geometry.frame, scene.EXIT, 4 * self.app.u)
        return [frame, *self.pad.cursor_shapes(board.geometry)]

    def layout(self) -> None:
        self.pad.cancel()
        super().layout()

    def frame(self) -> bool:
        if self.clock.playing:  # there is no button here to stop it
            self.clock.jump(self.clock.step or inf)
        return super().frame()

    def press(self, x: int, y: int, erase: bool) -> None:
        self._drawn_on = board = self.cell_at(x, y)[0]
        if board:
            self.pad.press(board.geometry, (x - board.box.x, y - board.box.y), erase)

    def drag(self, x: int, y: int) -> None:
        if board := self._drawn_on:
            self.pad.drag(board.geometry, (x - board.box.x, y - board.box.y))

    def release(self) -> None:
        self.pad.release()
