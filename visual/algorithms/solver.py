"""A student's solver, told from the calls that it made."""

import os
from itertools import islice

from labyrinth.grid import Grid
from labyrinth.homework import grading
from labyrinth.runs.marks import WRONG
from labyrinth.runs.replay import Replay
from labyrinth.runs.steps import ADD, BREAK, TRACE, VISIT
from visual.algorithms.searches import search_legend, visit_labels
from visual.algorithms.story import Container, Story, any_of
from visual.drawing import scene
from visual.messages import note, printable

PENDING = grading.Grade("running", "the solver is at work")


def report(solver: str, maze: str, grade: grading.Grade) -> None:
    """One verdict in full, and what the solver printed."""
    lines = f"{solver} on {maze}: {grade.verdict}: {grade.message}".split("\n")
    print(*map(printable, lines), sep="\n", flush=True)
    if grade.output.strip():
        note(f"{solver} printed (the first 2,000 characters at most):\n{grade.output.rstrip()}")


class SolverStory(Story):
    run: Replay
    code = (
        "call solve(maze)",
        "  it asks maze.neighbors(cell)",
        "  and is shown new cells",
        "  it returns a route",
        "check each move",
        "give the verdict",
    )
    landmark = "dead end", b"%s(?!%s)|%s" % (any_of(VISIT), any_of(ADD), any_of(BREAK))

    def __init__(self, path: str, grid: Grid, grade: grading.Grade) -> None:
        self.run = Replay(grid, grading.replay(grid, grade), "solver")
        self.title = printable(os.path.basename(path))
        self.grade = grade
        self.legend = search_legend(grid, frontier=True)
        if grade.verdict == "wrong":
            self.legend.append((WRONG, "it breaks"))

    def line(self) -> int | None:
        if self.run.cursor <= 1:
            return 0 if self.run.cursor else None
        return {VISIT: 1, ADD: 2, TRACE: 3, BREAK: 4}.get(self.run.actions[self.run.cursor], 5)

    def sentence(self) -> str:
        run = self.run
        action, tile, other = run.step(run.cursor)
        if run.cursor <= 1:
            return f"solve(maze) is called, with the start {self.name(run.grid.start)}."
        if action == VISIT:
            return f"The solver asks for the neighbours of {self.name(tile)}."
        if action == ADD:
            return f"That shows it {self.name(tile)} for the first time."
        if action == TRACE:
            leads = "begins at" if tile == other else f"goes {run.grid.direction(other, tile)} to"
            return f"The route that it returned {leads} {self.name(tile)}."
        return printable(f"{self.grade.verdict.capitalize()}: {self.grade.in_a_line}")

    def counters(self) -> list[str]:
        return [f"calls {self._calls():,}", f"visited {self.run.visited:,}"]

    def _calls(self) -> int:
        return self.run.actions.count(VISIT, 0, self.run.cursor + 1)

    def container(self, most: int) -> Container:
        rows: list[tuple[str, ...]] = [(self.name(t),) for t in islice(self.run.visits(), most)]
        return Container("Calls", "last", rows, self._calls(), scene.GREY)

    def route(self) -> list[int]:
        return list(self.grade.route) if self.grade.passed else []

    def labels(self, kind: str) -> dict[int, str]:
        return visit_labels(self.run, kind)

    def turtle(self) -> tuple[int, str]:
        run = self.run
        step = max(run.actions.rfind(action, 0, run.cursor + 1) for action in (VISIT, TRACE))
        return self._facing(*run.step(step)[1:]) if step > 0 else (run.grid.start, "down")
