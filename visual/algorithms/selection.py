"""What is to be shown, in a window or in an export: a problem, and the searches chosen for it."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from labyrinth.problems.grid import Grid
from labyrinth.problems.maze import MazeSpace
from labyrinth.problems.problem import Space
from labyrinth.runs.outcome import Outcome, finish
from labyrinth.search.conventions import Conventions
from labyrinth.system.files import name_of
from visual.algorithms.record import Algorithm
from visual.algorithms.searches import Catalogue

if TYPE_CHECKING:  # a plain answer needs none of these, and starts faster without them
    from labyrinth.homework.routes import Grade
    from visual.algorithms.narration import Narration
    from visual.algorithms.search_narration import SearchNarration


class Choice(NamedTuple):
    """A search, and any conventions of its own, so that two settings can run side by side."""

    name: str
    own: tuple[tuple[str, object], ...] = ()

    def __str__(self) -> str:
        return self.name + "".join(f":{name}={value}" for name, value in self.own)


class Selection(NamedTuple):
    path: str
    space: Space
    searches: Catalogue  # all that can be chosen
    choices: Sequence[Choice]  # those that are
    conventions: Conventions = Conventions()
    recorded: SearchNarration | None = None  # a search that has been run, and must not run again
    solver: str = ""  # a student's file
    timeout: float = 5
    grade: Grade | None = None  # of that file on this maze; None while it runs
    outcomes: Sequence[Outcome] = ()  # of the chosen searches, if they have been run already

    @property
    def name(self) -> str:
        return os.path.basename(name_of(self.path))

    @property
    def is_maze(self) -> bool:
        """Whether it can be edited, walked through, and given to a student's solver."""
        return isinstance(self.space, MazeSpace)

    @property
    def fresh_kind(self) -> str:
        """What can be made afresh for more practice of the same kind, if anything."""
        return self.space.kind if self.space.kind in ("maze", "graph") else ""

    @property
    def grid(self) -> Grid:
        assert isinstance(self.space, MazeSpace)
        return self.space.grid

    def algorithm(self, choice: Choice) -> Algorithm:
        conventions = self.conventions.changed(dict(choice.own))
        algorithm = self.searches[choice.name](conventions)._replace(usual=self.space.usual)
        algorithm = algorithm._replace(run=self.space.limited(algorithm.run))
        if "f" in algorithm.numbers and (doubts := self.space.doubts(conventions)):
            return algorithm._replace(caveat=f"{doubts} {algorithm.caveat}".rstrip())
        return algorithm

    def why_not(self, choice: Choice) -> str:
        """Return why a search cannot run on this problem, or "" if it can."""
        algorithm = self.algorithm(choice)
        reason = algorithm.needs and algorithm.why_not(self.space.problem(algorithm.conventions))
        return f"{choice.name} cannot run here. {reason}" if reason else ""

    def narration(self, choice: Choice) -> SearchNarration:
        from visual.algorithms.search_narration import SearchNarration

        algorithm, done = self.algorithm(choice), self.recorded
        if done and (done.algorithm, done.space) == (algorithm, self.space):
            return done.fork()
        return SearchNarration(algorithm, self.space)

    def narrations(self) -> list[Narration]:
        narrations: list[Narration] = [self.narration(choice) for choice in self.choices]
        if self.solver:
            from labyrinth.homework.maze_case import MazeCase
            from visual.algorithms.solver_narration import PENDING, SolverNarration

            grade, order = self.grade or PENDING, self.conventions.order
            narrations.insert(0, SolverNarration(self.solver, MazeCase(self.grid), grade, order))
        return narrations


def solve(algorithm: Algorithm, space: Space) -> Outcome:
    """Run a search to its end, without recording it."""
    problem = space.problem(algorithm.conventions)
    return finish(algorithm.run(problem), problem.size)
