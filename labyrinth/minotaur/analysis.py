"""A search that can be run a little at a time, so that a window never has to wait for it."""

from itertools import islice

from labyrinth.minotaur.rules import Level
from labyrinth.steps import FAILED, FOUND, Step, finish


class Analysis:
    """The shortest way to win a level from one of its states."""

    def __init__(self, level: Level, state: int) -> None:
        self.level, self.state = level, state
        self.done = bool(level.missing()) or level.is_lost(state)
        self.solution: str | None = None
        self._search = level.search(state)
        self._steps: list[Step] = []

    def work(self, steps: int = 6000) -> None:
        if self.done:
            return
        self._steps += islice(self._search, steps)
        self.done = self._steps[-1][0] in (FOUND, FAILED)
        if self.done:
            route, self._steps = finish(self._steps).route, []
            self.solution = self.level.moves(route) if route else None
