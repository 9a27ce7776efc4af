"""What the activities on the open maze have in common: its commands, and the tabs between them."""

from collections.abc import Sequence
from functools import partial

from labyrinth.problems.grid import DIRECTIONS, NOWHERE
from labyrinth.system.recovery import Work
from visual.algorithms.narration import Narration
from visual.playback import Playback, View
from visual.window import navigation, tabs
from visual.window.activities.open_maze import OpenMaze
from visual.window.activities.player import Player
from visual.window.board_view import BoardView
from visual.window.toolkit.commands import Command
from visual.window.toolkit.controls import Button


class OnMaze(Player):
    section, reserved = navigation.MAZES, tabs.WIDTH
    tab: tabs.Tab

    def __init__(self, maze: OpenMaze, narrations: Sequence[Narration]) -> None:
        self.maze, maze.activities[self.tab] = maze, self
        super().__init__(maze.app, narrations, maze.selection.name, Playback(True, view=maze.view))

    @property
    def view(self) -> View:
        return self.maze.view

    @view.setter
    def view(self, view: View) -> None:
        self.maze.view = view

    def refresh(self) -> None:
        """The maze may have changed, or its name, or the searches chosen for it."""
        self.rename(self.maze.selection.name)

    def commands(self) -> list[Command]:
        others = tabs.maze_commands(partial(navigation.enter, self.maze), self.tab)
        return [*others, *self.own_commands(), *self.maze.commands()]

    def own_commands(self) -> list[Command]:
        return super().commands()

    def tools(self) -> list[Button]:
        return tabs.maze_buttons(self.app, partial(navigation.enter, self.maze), self.tab)

    def cell_at(self, x: int, y: int) -> tuple[BoardView | None, int]:
        """The board and the cell under a point of the window."""
        for board in self.boards:
            if board.box.holds(x, y):
                return board, board.geometry.cell_at(x - board.box.x, y - board.box.y)
        return None, NOWHERE

    def beside(self, tile: int, way: str) -> int:
        """The next cell that way, walls or no walls. At the edge it is the same cell."""
        grid, (down, right) = self.maze.selection.grid, DIRECTIONS[way]
        row, col = grid.cell(tile)
        return (
            grid.tile(row + down, col + right) if grid.contains(row + down, col + right) else tile
        )

    def unsaved(self) -> Work | None:
        selection = self.maze.selection
        return Work(selection.path, selection.grid) if self.maze.pad.unsaved else None

    def may_quit(self) -> bool:
        return self.maze.may_quit()

    def layout(self) -> None:
        self.refresh()  # it may have been away
        super().layout()
