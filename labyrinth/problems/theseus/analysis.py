"""A search that can be run a little at a time, so that a window never has to wait for it."""

from labyrinth.problems.theseus.rules import Level


class Analysis:
    """The shortest way to win a level from one of its states."""

    def __init__(self, level: Level, state: int) -> None:
        self.level = level
        self.done = bool(level.missing()) or level.is_lost(state)
        self.solution: str | None = None
        self._search = level.search(state)

    def work(self, steps: int = 6000) -> None:
        if self.done:
            return
        try:
            for _ in range(steps):
                next(self._search)
        except StopIteration as end:
            self.done, self.solution = True, end.value and self.level.moves(end.value)

    def finish(self) -> str | None:
        while not self.done:
            self.work()
        return self.solution
