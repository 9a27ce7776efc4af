"""The Play tab."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from labyrinth.minotaur.analysis import Analysis
from visual.algorithms import game
from visual.drawing import scene
from visual.messages import MOVE_KEYS, RULES
from visual.window.activities.theseus.mode import Mode
from visual.window.activities.theseus.panel import Panel
from visual.window.toolkit.commands import Command

if TYPE_CHECKING:
    from visual.window.activities.theseus import Workshop


class Play(Mode):
    def __init__(self, shop: Workshop) -> None:
        super().__init__(shop)
        self.outlook, self.hinting = shop.analysis, False

    def commands(self) -> list[Command]:
        shop = self.shop
        return [
            *(Command("Move Theseus", key, partial(self.move, m)) for key, m in MOVE_KEYS.items()),
            Command("Wait a turn", "space", partial(self.move, "S"), "Game"),
            Command("Undo a move", "u BackSpace Ctrl-z", self.undo, "Game"),
            Command("Restart", "r", self.restart, "Game"),
            Command("A hint", "h", self.hint, "Game"),
            Command(
                "Warn when it cannot be won", "o", shop.toggle_warning, "Game", ticked=shop.warn
            ),
        ]

    def move(self, letter: str) -> None:
        level, state = self.shop.level, self.states[-1]
        if level.is_over(state):
            return
        if (after := level.after(state, letter)) is None:
            self.shop.app.say("A wall is in the way.")
        else:
            self._go([*self.states, after])

    def undo(self) -> None:
        self._go(self.states[:-1] or self.states)

    def restart(self) -> None:
        self._go(self.states[:1])

    def _go(self, states: list[int]) -> None:
        self.moment = min(len(self.states), len(states)) - 1  # a quick player skips the animation
        self.states, self.hinting = states, False
        self.outlook = Analysis(self.shop.level, states[-1])

    def hint(self) -> None:
        self.hinting = True

    def hinted_room(self) -> int | None:
        if not (self.hinting and self.outlook.solution):
            return None
        level = self.shop.level.at(self.states[-1])
        return level.at(level.play(self.outlook.solution[0])[-1]).theseus

    @property
    def thinking(self) -> bool:
        return not self.outlook.done

    @property
    def alarming(self) -> bool:
        return self.sentence().endswith(game.TRY_AGAIN)

    def advance(self) -> bool:
        self.outlook.work()
        return self._glide(len(self.states) - 1) or self.thinking

    def fill(self, panel: Panel) -> None:
        shop, moves = self.shop, len(self.states) - 1
        known = shop.analysis.done
        panel.title(game.score(moves, shop.analysis.solution) if known else f"Moves {moves}")
        panel.portraits(48, ["theseus", "minotaur", "goal"], captions=True)
        panel.text(144, RULES, 15, lines=7)
        panel.text(298, shop.comment, 15, scene.DEEP_BLUE, lines=3)
        wait = partial(self.move, "S")
        panel.row(
            -156, {"Wait": wait, "Undo": self.undo, "Restart": self.restart, "Hint": self.hint}
        )
        warning = f"Warn when it cannot be won: {'on' if shop.warn else 'off'}"
        panel.row(-108, {warning: shop.toggle_warning})
        back, onward = partial(shop.next_level, -1), partial(shop.next_level, +1)
        suggested = "Next level" if shop.level.is_won(self.states[-1]) else ""
        panel.row(-60, {"Previous level": back, "Next level": onward}, suggested)

    def sentence(self) -> str:
        level, state, moves = self.shop.level, self.states[-1], len(self.states) - 1
        if level.is_over(state):
            ending = game.ending(level, state, moves, self.shop.analysis.solution)
            return ending + game.TRY_AGAIN if level.is_lost(state) else ending
        if self.thinking:
            return "Thinking..."
        return game.advice(self.outlook.solution, self.hinting, self.shop.warn)
