"""The window's sections, and the tabs in the heading of each."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from visual.drawing.shapes import Box
from visual.window.toolkit.commands import Action, Command
from visual.window.toolkit.controls import Button, closed_up, row

MAZES, GENERATORS, THESEUS = "The mazes", "The generators", "Theseus and the Minotaur"


class Tab(NamedTuple):
    label: str
    keys: str
    purpose: str


DRAW_LEVEL = Tab("Draw", "e", "Draw the level")
PLAY_LEVEL = Tab("Play", "p", "Play it")
SOLVE_LEVEL = Tab("Solve", "v", "View a shortest solution")

SOLVE = Tab("Solve", "s", "Watch a search solve it")
PRACTISE = Tab("Practise", "p", "Practise the search")
WALK = Tab("Walk", "w", "Walk it yourself")
EDIT = Tab("Edit", "e", "Edit it")
OF_A_MAZE = SOLVE, PRACTISE, WALK, EDIT
OF_A_GRAPH = SOLVE, PRACTISE, EDIT
OF_ANY_PROBLEM = SOLVE, PRACTISE
WIDTH = 340  # of those four in the heading, at scale 1
PROBLEM_MENUS = "Edit", "Play", "View", "Algorithm", "Compare", "Conventions", "Mazes"
LEVEL_MENUS = "Edit", "Play", "View", "Solvers", "Levels"


class Tabs(NamedTuple):
    """Those that are on offer for the open problem."""

    offered: tuple[Tab, ...]
    choose: Callable[[Tab], None]
    now: Tab | None = None

    def commands(self) -> list[Command]:
        now = self.now
        return [
            Command(tab.purpose, tab.keys, partial(self.choose, tab), "Go", tab != now, tab == now)
            for tab in self.offered
        ]

    def buttons(self, window_width: float, u: float) -> list[Button]:
        actions: dict[str, Action] = {tab.label: partial(self.choose, tab) for tab in self.offered}
        if self.now:
            actions[self.now.label] = lambda: None
        width = (WIDTH - 16) * closed_up(u, window_width) * len(self.offered) / len(OF_A_MAZE)
        box = Box((window_width - width) / 2, 10 * u, width, 38 * u)
        return row(box, 5 * u, actions, self.now.label if self.now else "")
