"""Editing the open maze. The searches run again at each stroke, and show what it has changed."""

from functools import partial
from math import inf

from visual.boards.board import Board
from visual.boards.geometry import Geometry
from visual.boards.grid import GridBoard
from visual.drawing import scene
from visual.drawing.shapes import Shape, outline
from visual.window import tabs
from visual.window.activities.open_problem import OpenProblem
from visual.window.activities.searching import Searching
from visual.window.board_view import BoardView
from visual.window.sketchpad import Sketchpad
from visual.window.toolkit.commands import Action, Command
from visual.window.toolkit.controls import Button


class Editing(Searching):
    """What editing a maze and editing a graph have in common."""

    tab = tabs.EDIT

    def tool_commands(self) -> list[Command]:
        raise NotImplementedError

    def own_commands(self) -> list[Command]:
        return [
            *self.opened.pad.undo_commands(),
            *self.tool_commands(),
            Command("Done", "Escape", self.done, "Edit"),
            *self.view_commands(),
            *self.choosing_commands(),
        ]

    def done(self) -> None:
        self.opened.enter(tabs.SOLVE)

    def tool_bar(
        self, words: str, tools: dict[str, Action], active: str
    ) -> tuple[list[Shape], list[Button]]:
        pad = self.opened.pad
        actions = tools | {"Undo": pad.undo, "Redo": pad.redo, "Done": self.done}
        width = min(88, 720 // len(actions))
        return self.bar.plain(words, self.app.toggle_help, actions, active, width)

    def frame(self) -> bool:
        if self.clock.playing:  # there is no button here to stop it
            self.clock.jump(self.clock.step or inf)
        return super().frame()


class Edit(Editing):
    def __init__(self, opened: OpenProblem) -> None:
        super().__init__(opened)
        self._drawn_on: BoardView | None = None

    @property
    def pad(self) -> Sketchpad:
        assert isinstance(self.opened.pad, Sketchpad)
        return self.opened.pad

    def tool_commands(self) -> list[Command]:
        return self.pad.commands()

    def controls(self) -> tuple[list[Shape], list[Button]]:
        pad = self.pad
        names = {"wall": "Wall", "mud": f"Mud {pad.cost}", "start": "Put S", "exit": "Put E"}
        actions: dict[str, Action] = {names[tool]: partial(pad.choose, tool) for tool in pad.tools}
        return self.tool_bar("Editing: click or drag.", actions, names[pad.tool])

    def overlay(self, board: Board) -> list[Shape]:
        frame = outline(_geometry(board).frame, scene.EXIT, 4 * self.app.u)
        return [frame, *self.pad.cursor_shapes(_geometry(board))]

    def layout(self) -> None:
        self.pad.cancel()
        super().layout()

    def press(self, x: int, y: int, erase: bool) -> None:
        self._drawn_on = view = self.node_at(x, y)[0]
        if view:
            self.pad.press(_geometry(view.board), view.inside(x, y), erase)

    def drag(self, x: int, y: int) -> None:
        if view := self._drawn_on:
            self.pad.drag(_geometry(view.board), view.inside(x, y))

    def release(self) -> None:
        self.pad.release()


def _geometry(board: Board) -> Geometry:
    assert isinstance(board, GridBoard)
    return board.geometry
