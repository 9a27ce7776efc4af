"""What is to be shown, in a window or in an export: a maze, and the runs through it."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, NamedTuple

from labyrinth.files import name_of
from labyrinth.grid import Grid
from labyrinth.search.frontier import Search

if TYPE_CHECKING:  # a plain answer needs none of these, and starts faster without them
    from labyrinth.homework.grading import Grade
    from visual.algorithms.searches import SearchStory
    from visual.algorithms.story import Story


class Selection(NamedTuple):
    path: str
    grid: Grid
    searches: dict[str, Search]  # all that can be chosen
    algorithms: list[str]  # those that are
    labels: str = ""
    solver: str = ""  # a student's file
    timeout: float = 5
    grade: Grade | None = None  # of that file on this grid; None while it runs

    @property
    def name(self) -> str:
        return os.path.basename(name_of(self.path))

    def story(self, algorithm: str) -> SearchStory:
        from visual.algorithms.searches import SearchStory

        return SearchStory(algorithm, self.grid, self.searches[algorithm](self.grid))

    def stories(self) -> list[Story]:
        stories: list[Story] = [self.story(algorithm) for algorithm in self.algorithms]
        if self.solver:
            from visual.algorithms.solver import PENDING, SolverStory

            stories.insert(0, SolverStory(self.solver, self.grid, self.grade or PENDING))
        return stories

    def export(self, path: str, step: int | None, paper: str = "a4") -> None:
        from visual.export import pictures

        pictures.check(path, self.grid)
        pictures.save(
            path, pictures.of_stories(self.stories(), self.name, self.labels), step, paper
        )
