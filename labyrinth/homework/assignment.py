"""What is set, and the mark that a hand-in gets for it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from labyrinth.homework.cases import Case
from labyrinth.homework.mistakes import MISTAKES, REVIEW
from labyrinth.homework.routes import Grade
from labyrinth.homework.rubric import Points
from labyrinth.problems.grid import Grid


class Homework(NamedTuple):
    task: str = ""  # one of `tasks.TASKS`; with none, a hand-in meets just the one named maze
    named: Sequence[Grid] = ()
    seed: int = 0
    order: str = "URDL"
    heuristic: str = "manhattan"
    timeout: float = 5  # seconds of CPU for a named maze
    support: Sequence[str] = ()  # the teacher's files, for those who did not hand in their own
    adapter: str = ""  # a file, or the name of one of ours; with none, the interface is recognised
    rubric: Mapping[str, float] = {}  # the weights that the teacher has changed


class Mark(NamedTuple):
    grade: Grade  # of the run on the smallest case that it fails
    case: Case | None = None  # that case
    score: int = 0  # if it needs review, only the points that are certain
    points: Sequence[Points] = ()
    why_less: str = ""  # why the score is not the sum of the points
    met: int = 0  # how many cases
    notes: Sequence[str] = ()
    interface: str = ""  # how it was called
    line: int = 0  # of its code, at which the mistake is
    solver: str = ""  # the file that was marked, as the teacher would look for it

    @property
    def passed(self) -> bool:
        return self.grade.passed

    @property
    def needs_review(self) -> bool:
        return not self.passed and MISTAKES[self.grade.mistake].kind == REVIEW

    @property
    def headline(self) -> str:
        if self.passed:
            return self.grade.message
        return self.fill(MISTAKES[self.grade.mistake].headline)

    def fill(self, template: str) -> str:
        """Put in the words for a maze and its cells, or for a graph and its nodes."""
        nouns = (self.case.noun, self.case.node_noun) if self.case else ("maze", "cell")
        return template.format(case=nouns[0], node=nouns[1])
