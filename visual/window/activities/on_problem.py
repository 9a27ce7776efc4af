"""What the activities on the open problem have in common: its commands, and their tabs."""

from collections.abc import Sequence

from labyrinth.system.recovery import Work
from visual.algorithms.narration import title_of
from visual.boards.board import Board
from visual.playback import Playback, View
from visual.window import tabs
from visual.window.activities import problem_menus
from visual.window.activities.open_problem import OpenProblem
from visual.window.activities.player import Player
from visual.window.toolkit.commands import Command
from visual.window.toolkit.controls import Button, choosers


class OnProblem(Player):
    section, menus = tabs.MAZES, tabs.PROBLEM_MENUS
    tab: tabs.Tab

    def __init__(self, opened: OpenProblem, boards: Sequence[Board]) -> None:
        self.opened = opened
        opened.activities[self.tab] = self
        playback = Playback(paused=True, view=opened.view)
        super().__init__(opened.app, boards, opened.selection.name, playback)

    @property
    def view(self) -> View:
        return self.opened.view

    @view.setter
    def view(self, view: View) -> None:
        self.opened.view = view

    def refresh(self) -> None:
        self.rename(self.opened.selection.name)

    def _tabs(self) -> tabs.Tabs:
        return tabs.Tabs(self.opened.tabs_offered(), self.opened.enter, self.tab)

    def commands(self) -> list[Command]:
        return [
            *self._tabs().commands(),
            *self.own_commands(),
            *problem_menus.commands(self.opened),
        ]

    def own_commands(self) -> list[Command]:
        return super().commands()

    def tools(self) -> list[Button]:
        algorithm = title_of(self.narrations), "Algorithm" if len(self.boards) == 1 else "Compare"
        return [
            *choosers(self.app.width, self.app.u, algorithm, (self.name, "Mazes")),
            *self._tabs().buttons(self.app.width, self.app.u),
            *super().tools(),
        ]

    def unsaved(self) -> Work | None:
        return self.opened.unsaved()

    def may_quit(self) -> bool:
        return self.opened.may_quit()

    def layout(self) -> None:
        self.refresh()  # it may have been away
        super().layout()
