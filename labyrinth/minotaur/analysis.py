"""A search that can be run a little at a time, so that a window never has to wait for it."""

from itertools import islice

from labyrinth.minotaur.rules import Level
from labyrinth.runs.steps import FAILED, FOUND, Step, finish


class Analysis:
    """The shortest way to win a level from one of its states."""

    def __init__(self, level: Level, state: int) -> None:
        self.level = level
        self.done = bool(level.missing()) or level.is_lost(state)
        self.solution: str | None = None
        self._search = level.search(state)
        self._steps: list[Step] = []

    def work(self, steps: int = 6000) -> None:
        if self.done:
            return
        self._steps += islice(self._search, steps)
        last = self._steps[-1][0]
        if last == FOUND:
            self.solution = self.level.moves(finish(self._steps).route or [])
        if last in (FOUND, FAILED):
            self.done, self._steps = True, []

    def finish(self) -> str | None:
        while not self.done:
            self.work()
        return self.solution
