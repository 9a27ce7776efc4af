"""A student's solver, told from the calls that it made."""

import os
from itertools import islice, pairwise

from labyrinth.homework.cases import Case
from labyrinth.homework.routes import Grade
from labyrinth.homework.student import MAX_OUTPUT
from labyrinth.problems.problem import NOWHERE
from labyrinth.runs.marks import PATH, TRIED, WRONG
from labyrinth.runs.steps import ADD, BREAK, DONE, READY, TRACE, VISIT, Route, Steps
from visual.algorithms.frontier_searches import FRONTIER_LEGEND
from visual.algorithms.narration import Held
from visual.algorithms.record import ALONE, Algorithm, Container, Landmark, any_of, line
from visual.algorithms.search_narration import SearchNarration
from visual.messages import note, printable

PENDING = Grade("running", "the solver is at work")


def replay(case: Case, grade: Grade, order: str = "URDL") -> Steps:
    """Yield what the solver did: its calls, the nodes that they showed it, and its answer."""
    shown_by, neighbors = {case.start: case.start}, case.neighbors_in(order)
    yield ADD, case.start, case.start
    for number, node in enumerate(grade.calls):
        if number == grade.wrong_call:  # at this very step, a right run takes the right node
            yield BREAK, node, node
        yield VISIT, node, shown_by.setdefault(node, node)
        for neighbor in neighbors(node):
            if neighbor not in shown_by:
                shown_by[neighbor] = node
                yield ADD, neighbor, node
    for source, node in pairwise(grade.route[:1] + grade.route):
        yield TRACE, node, source if node in neighbors(source) else node
    for node in () if grade.route else grade.marks or ():  # in no order, as they are no route
        yield TRACE, node, node
    if grade.broken != NOWHERE:
        yield BREAK, grade.broken, grade.broken
    yield DONE, case.start, case.start


_CALLED = "The solver is called, with the start {start}."
_SOLVER = Algorithm(
    "Solver",
    replay,
    [Container("Calls", "last", mark=TRIED)],
    [
        line("call the solver", ADD | ALONE),
        line("  it asks for a {noun}'s neighbours", VISIT),
        line("  and is shown new {noun}s", ADD),
        line("  it returns a route", TRACE),
        line("check each move", BREAK),
        line("give the verdict", DONE),
    ],
    {
        READY: _CALLED,
        ADD | ALONE: _CALLED,
        VISIT: "The solver asks for the neighbours of {node}.",
        ADD: "That shows it {node} for the first time.",
        TRACE: "The route that it returned {goes} {node}.",
        BREAK: "{verdict}",
        DONE: "{verdict}",
    },
    FRONTIER_LEGEND,
    Landmark("dead end", b"%s(?!%s)|%s" % (any_of(VISIT), any_of(ADD), any_of(BREAK))),
)
_MARKER = _SOLVER._replace(
    containers=[Container("Marks", "last", mark=PATH)],
    pseudocode=[
        line("run the solver", ADD | ALONE),
        line("read its marks", TRACE),
        line("check that they make a route", BREAK),
        line("give the verdict", DONE),
    ],
    sentences={
        **_SOLVER.sentences,
        **dict.fromkeys([READY, ADD | ALONE], "Of this solver, only the marks can be seen."),
        TRACE: "It left {node} marked as path.",
    },
)


def report(solver: str, maze: str, grade: Grade) -> None:
    """One verdict in full, and what the solver printed."""
    lines = f"{solver} on {maze}: {grade.verdict}: {grade.message}".split("\n")
    print(*map(printable, lines), sep="\n", flush=True)
    if grade.output.strip():
        note(
            f"{solver} printed (the first {MAX_OUTPUT:,} characters at most):",
            grade.output.rstrip(),
        )


class SolverNarration(SearchNarration):
    def __init__(self, path: str, case: Case, grade: Grade, order: str = "URDL") -> None:
        record = _SOLVER if grade.marks is None else _MARKER
        space, title = case.space(), printable(os.path.basename(path))
        record = record._replace(title=title, conventions=space.usual, usual=space.usual)
        super().__init__(record, space, replay(case, grade, order))
        self.grade, self.log = grade, None  # the replay is our code, not the student's
        self.labels, self.knows_parents = ("order",), False
        if grade.verdict == "wrong":
            self.legend = [*self.legend, (WRONG, "it breaks")]

    def first_wrong_step(self) -> int:
        """Or the last step, if the fault lies in no one cell."""
        self.run.record()
        return self.run.actions.find(BREAK) if BREAK in self.run.actions else len(self.run)

    def facts(self) -> dict[str, object]:
        verdict = printable(f"{self.grade.verdict.capitalize()}: {self.grade.in_a_line}")
        facts, run = super().facts(), self.run
        action, node, source = run.step(run.cursor)
        goes = f"goes {facts['direction'] or 'on'} to"
        if action == TRACE and node == source:
            goes = "jumps to" if TRACE in run.actions[: run.cursor] else "begins at"
        return facts | {"verdict": verdict, "goes": goes}

    def containers(self, most: int, last: int = 0) -> list[Held]:
        run, action = self.run, VISIT if self.grade.marks is None else TRACE
        rows = [self.row(step) for step in islice(run.steps_with(action), most)]
        count = run.actions.count(action, 0, run.cursor + 1)
        return [Held(self.algorithm.containers[0], rows, count)]

    def scores(self) -> list[str]:
        """A solver that only leaves marks shows no visits and no frontier."""
        return super().scores()[0 if self.grade.marks is None else 2 : 4]

    def path(self, pointed: int = 0) -> list[int]:
        """Return as much of the route that it returned as has been shown."""
        traced = list(self.run.steps_with(TRACE)) if self.grade.route else []
        return [self.run.node(step) for step in reversed(traced)]

    def route(self) -> Route:
        return list(self.grade.route) if self.grade.passed else []
