"""What is set, and the mark that a hand-in gets for it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from labyrinth.homework.routes import Grade
from labyrinth.homework.tasks import MISTAKES
from labyrinth.problems.grid import Grid


class Homework(NamedTuple):
    task: str = ""  # one of `tasks.TASKS`; with none, a hand-in meets just the one named maze
    named: Sequence[Grid] = ()
    seed: int = 0
    order: str = "URDL"
    heuristic: str = "manhattan"
    timeout: float = 5  # seconds of CPU for a named maze
    support: Sequence[str] = ()  # the teacher's files, for those who did not hand in their own


class Mark(NamedTuple):
    grade: Grade  # of the run on the smallest maze that it fails
    grid: Grid | None = None  # that maze
    tally: Mapping[str, tuple[int, int]] = {}  # for each kind of maze: how many passed, of how many
    notes: Sequence[str] = ()
    shape: str = ""

    @property
    def passed(self) -> bool:
        return self.grade.passed

    @property
    def score(self) -> int:
        """Each kind of maze weighs the same. Only a pass gets 100."""
        shares = [right / met for right, met in self.tally.values()]
        return 100 if self.passed else min(99, int(100 * sum(shares) / max(len(shares), 1)))

    @property
    def headline(self) -> str:
        return MISTAKES.get(self.grade.mistake, self.grade.message)
