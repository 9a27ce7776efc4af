"""A mode is a tab of the level window: it has its own keys, side panel and sentence."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from visual.drawing import pieces
from visual.drawing.scene import Geometry
from visual.drawing.shapes import Shape
from visual.playback import Clock
from visual.window.activities.theseus.side_panel import Panel
from visual.window.toolkit.commands import Command

if TYPE_CHECKING:
    from visual.window.activities.theseus.level_window import LevelWindow

TURN = 0.45  # seconds for Theseus's move and the Minotaur's two steps


class Mode:
    clock: Clock | None = None  # a mode that has one gets the control bar

    def __init__(self, window: LevelWindow) -> None:
        self.window = window
        self.states = [window.level.start]  # a game, from the start of the level
        self.moment = 0.0  # how many moves into it the picture is
        self._then = time.monotonic()

    def commands(self) -> list[Command]:
        raise NotImplementedError

    def fill(self, panel: Panel) -> None:
        raise NotImplementedError

    def sentence(self) -> str:
        raise NotImplementedError

    @property
    def alarming(self) -> bool:
        """Whether the sentence is bad news."""
        return False

    def so_far(self) -> list[int]:
        return self.states[: int(self.moment) + 1]

    def outside(self) -> list[int]:
        """The tiles of the outer wall that need room beyond them."""
        return [self.window.level.goal]

    def shapes(self, geometry: Geometry) -> list[Shape]:
        """What stands on the board."""
        level = self.window.level
        moved = pieces.positions(level, geometry, self.states, self.moment)
        return pieces.trail(level, geometry, self.so_far()) + pieces.of_level(
            level, geometry, moved
        )

    def press(self, x: int, y: int, erase: bool) -> None:
        """A mouse button went down."""

    def drag(self, x: int, y: int) -> None:
        """It is still down."""

    def skip(self) -> None:
        """Move the clock on to something worth seeing."""

    def advance(self) -> bool:
        """Move on with time. Returns whether there is more to come."""
        return False

    def _glide(self, target: int, turn: float = TURN) -> bool:
        """Bring the picture toward a move. Only the last turn on the way there is shown."""
        now = time.monotonic()
        reach, self._then = min(now - self._then, 0.04) / turn, now
        moment = max(target - 1, min(self.moment, target + 1))
        self.moment = max(moment - reach, min(target, moment + reach))
        return self.moment != target
