"""The solvers of Theseus at work, in the player."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from labyrinth.formats.levels import level_name
from labyrinth.problems.theseus.rules import Level
from labyrinth.system.recovery import Work
from visual.algorithms.game_narration import GameNarration, narrations_of
from visual.drawing.shapes import Box
from visual.window import navigation
from visual.window.activities.player import Player
from visual.window.activity import FULL_PAGE
from visual.window.toolkit.commands import Action, Command
from visual.window.toolkit.controls import Button

if TYPE_CHECKING:
    from visual.window.activities.theseus.level_window import LevelWindow


def offers(window: LevelWindow, level: Level) -> dict[str, Action]:
    """Each solver and then all of them, by title, with the action that shows it."""

    def show(names: list[str]) -> None:
        narrations = narrations_of([window.solvers[name] for name in names], level)
        window.app.switch(Explore(window, narrations))

    alone = {solver.algorithm.title: [name] for name, solver in window.solvers.items()}
    choices = alone | {"All four": list(window.solvers)}
    return {title: partial(show, names) for title, names in choices.items()}


def commands_for(offered: dict[str, Action]) -> list[Command]:
    return [
        Command(f"Watch it think: {title}", str(key), action, "Solvers")
        for key, (title, action) in enumerate(offered.items(), 1)
    ]


class Explore(Player):
    section, least_page, reserved = navigation.THESEUS, FULL_PAGE, 190

    def __init__(self, window: LevelWindow, narrations: list[GameNarration]) -> None:
        playback = window.playback._replace(view=window.playback.view._replace(tree=True))
        super().__init__(window.app, narrations, level_name(window.file.path), playback)
        self._window, self._level = window, narrations[0].level

    def commands(self) -> list[Command]:
        return [
            *super().commands(),
            *commands_for(offers(self._window, self._level)),
            Command("Back to the level", "v BackSpace", self._back, "Solvers"),
        ]

    def view_commands(self) -> list[Command]:
        """A room holds many states, so it has no number of its own to show."""
        return [each for each in super().view_commands() if each.action != self._next_labels]

    def tools(self) -> list[Button]:
        u = self.app.u
        box = Box((self.app.width - self.reserved * u) / 2, 9 * u, self.reserved * u, 40 * u)
        return [Button(box, "Back to the level", self._back)]

    def _back(self) -> None:
        self.app.switch(self._window)

    def unsaved(self) -> Work | None:
        return self._window.unsaved()

    def may_quit(self) -> bool:
        return self._window.may_quit()
