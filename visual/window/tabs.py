"""The tabs in the window's heading: what can be done with a maze, and with a Theseus level."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from visual.drawing.shapes import Box
from visual.window.toolkit.commands import Action, Command
from visual.window.toolkit.controls import Button, row

if TYPE_CHECKING:
    from visual.window.app import App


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
_OF_A_MAZE = SOLVE, PRACTISE, WALK, EDIT
WIDTH = 360  # of those four in the heading, at scale 1


def maze_commands(choose: Callable[[Tab], None], now: Tab | None) -> list[Command]:
    return [
        Command(tab.purpose, tab.keys, partial(choose, tab), "Go", tab != now, tab == now)
        for tab in _OF_A_MAZE
    ]


def maze_buttons(app: App, choose: Callable[[Tab], None], now: Tab | None) -> list[Button]:
    u, width = app.u, (WIDTH - 16) * app.u
    actions: dict[str, Action] = {
        tab.label: (lambda: None) if tab == now else partial(choose, tab) for tab in _OF_A_MAZE
    }
    box = Box((app.width - width) / 2, 12 * u, width, 34 * u)
    return row(box, 5 * u, actions, now.label if now else "")
