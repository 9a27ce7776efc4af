"""A student's solver, told from the calls that it made."""

import os
from itertools import islice

from labyrinth.grid import Grid
from labyrinth.homework import grading
from labyrinth.runs.marks import TRIED, WRONG
from labyrinth.runs.steps import ADD, BREAK, DONE, READY, TRACE, VISIT, Route
from visual.algorithms.frontier_searches import FRONTIER_LEGEND
from visual.algorithms.record import ALONE, Algorithm, Container, Landmark, any_of, line
from visual.algorithms.search_story import SearchStory
from visual.algorithms.story import Held
from visual.messages import note, printable

PENDING = grading.Grade("running", "the solver is at work")

_CALLED = "solve(maze) is called, with the start {start}."
_SOLVER = Algorithm(
    "Solver",
    grading.replay,
    [Container("Calls", "last", mark=TRIED)],
    [
        line("call solve(maze)", ADD | ALONE),
        line("  it asks maze.neighbors(cell)", VISIT),
        line("  and is shown new cells", ADD),
        line("  it returns a route", TRACE),
        line("check each move", BREAK),
        line("give the verdict", DONE),
    ],
    {
        READY: _CALLED,
        ADD | ALONE: _CALLED,
        VISIT: "The solver asks for the neighbours of {cell}.",
        ADD: "That shows it {cell} for the first time.",
        TRACE | ALONE: "The route that it returned begins at {cell}.",
        TRACE: "The route that it returned goes {way} to {cell}.",
        BREAK: "{verdict}",
        DONE: "{verdict}",
    },
    FRONTIER_LEGEND,
    Landmark("dead end", b"%s(?!%s)|%s" % (any_of(VISIT), any_of(ADD), any_of(BREAK))),
)


def report(solver: str, maze: str, grade: grading.Grade) -> None:
    """One verdict in full, and what the solver printed."""
    lines = f"{solver} on {maze}: {grade.verdict}: {grade.message}".split("\n")
    print(*map(printable, lines), sep="\n", flush=True)
    if grade.output.strip():
        note(f"{solver} printed (the first 2,000 characters at most):\n{grade.output.rstrip()}")


class SolverStory(SearchStory):
    def __init__(self, path: str, grid: Grid, grade: grading.Grade) -> None:
        record = _SOLVER._replace(title=printable(os.path.basename(path)))
        super().__init__(record, grid, grading.replay(grid, grade))
        self.grade = grade
        if grade.verdict == "wrong":
            self.legend = [*self.legend, (WRONG, "it breaks")]

    def facts(self) -> dict[str, object]:
        verdict = printable(f"{self.grade.verdict.capitalize()}: {self.grade.in_a_line}")
        return super().facts() | {"verdict": verdict}

    def containers(self, most: int, last: int = 0) -> list[Held]:
        run = self.run
        rows = [self.row(step) for step in islice(run.steps_with(VISIT), most)]
        calls = run.actions.count(VISIT, 0, run.cursor + 1)
        return [Held(self.algorithm.containers[0], rows, calls)]

    def thread(self) -> list[int]:
        return list(map(self.run.node, self.run.steps_with(TRACE)))

    def route(self) -> Route:
        return list(self.grade.route) if self.grade.passed else []
