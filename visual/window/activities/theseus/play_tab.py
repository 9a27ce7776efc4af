"""The Play tab."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from labyrinth.problems.grid import NOWHERE
from visual.algorithms import game
from visual.drawing import pieces, scene
from visual.drawing.scene import Geometry
from visual.drawing.shapes import Shape
from visual.move_keys import MOVE_KEYS
from visual.window.activities.theseus.mode import Mode
from visual.window.activities.theseus.side_panel import Panel
from visual.window.toolkit.commands import Action, Command, gesture

if TYPE_CHECKING:
    from visual.window.activities.theseus.level_window import LevelWindow


class Play(Mode):
    def __init__(self, window: LevelWindow) -> None:
        super().__init__(window)
        self.session = window.session
        self.states, self.moment = self.session.states, self.session.moves

    @property
    def _won(self) -> bool:
        return self.session.level.is_won(self.session.state)

    def commands(self) -> list[Command]:
        session, onward = self.session, partial(self.window.next_level, +1)
        warn = "Warn when it cannot be won"
        return [
            *(Command("Move Theseus", key, partial(self.move, m)) for key, m in MOVE_KEYS.items()),
            gesture("click", "Move to a room; on Theseus, wait"),
            Command("Wait a turn", "space", partial(self.move, "S"), "Game"),
            Command("Undo a move", "u BackSpace Ctrl-z", session.undo, "Game"),
            Command("Restart", "r", session.restart, "Game"),
            Command("A hint", "h", session.hint, "Game"),
            Command(warn, "o", session.toggle_warning, "Game", ticked=session.warning),
            Command("On to the next level", "Return", onward, "Game", enabled=self._won),
        ]

    def move(self, letter: str) -> None:
        if self.session.choices() and not self.session.move(letter):
            self.window.app.say("A wall is in the way.")
        if self._won:
            self.window.note_win()

    def press(self, x: int, y: int, erase: bool) -> None:
        tile, choices = pieces.place_at(self.window.geometry, x, y), self.session.choices()
        if tile in choices:
            self.move(choices[tile])
        elif choices and tile != NOWHERE:
            self.window.app.say("Click a room that Theseus can step into, or Theseus to wait.")

    @property
    def alarming(self) -> bool:
        return self.session.in_trouble

    def advance(self) -> bool:
        self.states = self.session.states
        return self._glide(self.session.moves)

    def shapes(self, geometry: Geometry) -> list[Shape]:
        hinted = self.session.hinted_tile
        hint = pieces.highlight(self.window.level.grid, geometry, hinted) if hinted else []
        return hint + super().shapes(geometry)

    def fill(self, panel: Panel) -> None:
        window, session = self.window, self.session
        panel.title(game.score(session))
        panel.portraits(48, ["theseus", "minotaur", "goal"], captions=True)
        panel.text(144, game.rules(window.level), 15, lines=7)
        if window.level == window.file.level:  # or the caption may no longer be true
            panel.text(298, str(window.file.caption), 15, scene.DEEP_BLUE, lines=5)
        actions: dict[str, Action] = {"Wait": partial(self.move, "S"), "Undo": session.undo}
        panel.row(-156, actions | {"Restart": session.restart, "Hint": session.hint})
        warning = f"Warn when it cannot be won: {'on' if session.warning else 'off'}"
        panel.row(-108, {warning: session.toggle_warning})
        back, onward = partial(window.next_level, -1), partial(window.next_level, +1)
        panel.row(-60, {"Previous level": back, "Next level": onward}, "Next level" * self._won)

    def sentence(self) -> str:
        return game.sentence(self.session) + " Enter goes on to the next level." * self._won
