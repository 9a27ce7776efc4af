"""A mode is a tab of the workshop: it has its own keys, side panel and sentence."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from visual.window.activities.theseus.panel import Panel
from visual.window.toolkit.commands import Command

if TYPE_CHECKING:
    from visual.window.activities.theseus import Workshop

_TURN = 0.45  # seconds for Theseus's move and the Minotaur's two steps


class Mode:
    def __init__(self, shop: Workshop) -> None:
        self.shop = shop
        self.states = [shop.level.start]
        self.moment = 0.0  # how many moves into `states` the picture is
        self._then = time.monotonic()

    def commands(self) -> list[Command]:
        raise NotImplementedError

    def fill(self, panel: Panel) -> None:
        raise NotImplementedError

    def sentence(self) -> str:
        raise NotImplementedError

    @property
    def thinking(self) -> bool:
        return False

    @property
    def alarming(self) -> bool:
        """Whether the sentence is bad news."""
        return False

    def advance(self) -> bool:
        """Move on with time. Returns whether there is more to come."""
        return False

    def _glide(self, target: float) -> bool:
        """Bring the picture toward a moment, at the pace of a turn."""
        now = time.monotonic()
        reach, self._then = min(now - self._then, 0.04) / _TURN, now
        self.moment = max(self.moment - reach, min(target, self.moment + reach))
        return self.moment != target
