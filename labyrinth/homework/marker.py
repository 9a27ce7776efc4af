"""Mark one search: run it, name its mistake, score it, and find the smallest case that shows it."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from time import process_time
from typing import NamedTuple

from labyrinth.errors import counted
from labyrinth.homework import clues, criteria, maze_set, rubric, shrinking
from labyrinth.homework.assignment import Homework, Mark
from labyrinth.homework.cases import LARGE, NAMED, Case, Cases
from labyrinth.homework.diagnosis import HIDDEN, Diagnosis, diagnose, is_judged_on_answers
from labyrinth.homework.maze_case import MazeCase
from labyrinth.homework.mistakes import FORM, MISTAKES, REVIEW
from labyrinth.homework.routes import Grade, Run, wrong
from labyrinth.homework.runner import RUNAWAYS, Runner
from labyrinth.homework.tasks import TASKS

_WHY_HIDDEN = (
    "its calls for neighbours are not those of {title}, and we cannot tell why. It may search "
    "a copy, look ahead, or use another priority"
)
_EFFECTS = {"diagonal": ("dead-ends", "false-route"), "through-wall": ("false-route",)}


class Failure(NamedTuple):
    run: Run
    fault: Grade


class Marker:
    def __init__(self, runner: Runner, homework: Homework, save: Callable[[Mark], None]) -> None:
        """`save` gets the mark so far, in case the hand-in brings the process down."""
        self._runner, self._homework, self._save = runner, homework, save
        self._task = TASKS[homework.task]

    def mark(self, standard: Cases, seeded: Cases) -> Mark:
        """The score comes from the standard cases. The seeded ones can only take away the pass."""
        named = [(NAMED, MazeCase(grid)) for grid in self._homework.named]
        runs = self._runner.meet([*standard, *named])
        if any(run.grade.marks is not None for run in runs):
            runs += self._runner.meet(maze_set.sweep())
        diagnosis = self._diagnose(runs)
        mark = self._assess(runs, diagnosis)
        if mark.passed:
            more = self._runner.meet(seeded)
            runs += more
            if any(diagnosis.faults(run.case, run.grade) for run in more):
                failed = self._assess(runs, self._diagnose(runs))
                why = "It fails only on a rare case. Only a pass gets 100."
                mark = failed._replace(score=99, points=mark.points, why_less=why)
        if mark.passed:
            cases = counted(len(runs), runs[0].case.noun)
            mark = mark._replace(grade=Grade("optimal", f"right on all {cases}"))
        return mark._replace(met=len(runs), notes=[*mark.notes, *self._notes(runs, named)])

    def _diagnose(self, runs: list[Run]) -> Diagnosis:
        def load_and_run() -> None:
            for run in [run for run in runs if run.kind != LARGE and run.grade.calls][-20:]:
                self._runner.load()
                self._runner.run(run.case)

        def watch_heap() -> str:
            mistake = clues.misuse_of_heapq(load_and_run)
            self._runner.load()
            return mistake

        return diagnose(runs, self._task, self._homework.heuristic, self._clue, watch_heap)

    @cached_property
    def _clue(self) -> clues.Clue | None:
        return clues.how_route_is_lost(self._runner.student.source)

    def _assess(self, runs: list[Run], diagnosis: Diagnosis) -> Mark:
        failures = _failures(runs, diagnosis)
        mistakes = _in_order_of_importance(failures, diagnosis)
        if mistakes and MISTAKES[mistakes[0]].kind == REVIEW and mistakes[0] != "too-slow":
            run, fault = next(each for each in failures if each.fault.mistake == mistakes[0])
            return Mark(fault, run.case if len(runs) > 1 else None)

        mark = self._scored(runs, diagnosis)
        if doubt := self._doubt(runs, diagnosis, failures):
            mark = mark._replace(grade=doubt)
        elif not failures:
            return mark._replace(score=100, why_less="")
        else:
            mistake = mistakes.pop(0)
            alike = [each for each in failures if each.fault.mistake == mistake]
            line = self._clue.line if self._clue and self._clue.mistake == mistake else 0
            mark = mark._replace(grade=alike[0].fault, case=alike[0].run.case, line=line)
            self._save(mark)
            case, fault = self._smallest(alike, diagnosis)
            mark = mark._replace(grade=fault, case=case)
        words = Mark(mark.grade, runs[0].case).fill
        others = [f"It also {words(MISTAKES[other].headline)}." for other in mistakes[:3]]
        return mark._replace(notes=others if mark.score else [])

    def _scored(self, runs: list[Run], diagnosis: Diagnosis) -> Mark:
        task, changes = self._homework.task, self._homework.rubric
        points = rubric.points(task, changes, criteria.results(runs, diagnosis))
        cap, why_less = 100.0, ""
        if criteria.is_other_algorithm(diagnosis):
            cap = rubric.weights(task, changes)[rubric.CAP]
            why_less = f"Another algorithm than the one that was set gets {cap:g} at most."
        if not criteria.goes_beyond_starter(runs):
            why_less = "It does not search yet, so it gets no points."
        score = rubric.score_of_failure(points, cap)
        return Mark(Grade("optimal", "right"), None, score, points, why_less)

    def _doubt(
        self, runs: list[Run], diagnosis: Diagnosis, failures: list[Failure]
    ) -> Grade | None:
        """Return why a person must look at it, if the score hangs on what we cannot see."""
        on_the_way = [each for each in failures if each.run.case.best_route()]
        only_form = all(each.run.grade.forgiven.passed for each in on_the_way)
        if diagnosis.order_mistake == HIDDEN and only_form:
            return wrong(HIDDEN, _WHY_HIDDEN.format(title=self._task.title))
        lost = diagnosis.names.get("gives-up", "gives-up")
        if is_judged_on_answers(runs) and MISTAKES[lost].kind == FORM and self._clue:
            where = f"line {self._clue.line} may lose the route. {MISTAKES[lost].advice}"
            return wrong("hidden-search", where.rstrip("."))
        return None

    def _smallest(self, alike: list[Failure], diagnosis: Diagnosis) -> tuple[Case, Grade]:
        """Return the smallest case that can be found with the same mistake, and its grade."""
        runner, (first, first_fault) = self._runner, alike[0]
        faults = {failure.run.case: failure.fault for failure in alike}

        def fails(case: Case) -> bool:
            for fault in diagnosis.faults(case, runner.attempt(case)):
                if fault.mistake == first_fault.mistake:
                    faults[case] = fault
                    return True
            return False

        def smaller(case: Case) -> Iterator[Case]:
            return filter(None, map(runner.adapter.fit, case.smaller()))

        if first.kind == LARGE or first_fault.mistake == "too-deep":  # no small case shows these
            return first.case, first_fault
        until = process_time() + shrinking.SECONDS
        size = type(first.case).size
        starts = [each.run.case for each in alike if type(each.run.case) is type(first.case)]
        shrunk = [shrinking.shrink(case, smaller, size, fails, until) for case in starts[:8]]
        smallest = min(shrunk, key=size)
        if runner.is_hurried and faults[smallest].verdict == "timeout":
            runner.is_hurried = False  # make sure, with the whole time limit
            if not fails(smallest):
                smallest = first.case
        return smallest, faults[smallest]

    def _notes(self, runs: list[Run], named: list[tuple[str, MazeCase]]) -> list[str]:
        runner, notes = self._runner, []
        if self._task.order and is_judged_on_answers(runs):
            notes.append("Only its answers were judged, since its order of search cannot be seen.")
        says_yes = any(run.grade.returned == "True" and run.grade.marks is None for run in runs)
        if says_yes and runner.adapter.yes_or_no:
            notes.append("It answers True or False, so no route was judged.")
        if runner.loads_afresh:
            notes.append("It remembers one case in the next, so it was loaded anew for each.")
        if runner.is_cut_short and len(runs) < 400:
            notes.append(f"It is slow, so it met only {len(runs)} cases.")
        if any(runner.adapter.fit(case) is not case for _, case in named):
            notes.append("A named maze was changed or left out, to fit the assignment.")
        return notes


def _failures(runs: list[Run], diagnosis: Diagnosis) -> list[Failure]:
    """Return each fault of each run, those of the smallest cases first."""
    small = [
        Failure(run, fault)
        for run in runs
        if run.kind != LARGE
        for fault in diagnosis.faults(run.case, run.grade)
    ]
    if small:
        return sorted(small, key=lambda each: (each.run.kind == NAMED, each.run.case.size()))
    large = []
    for run in runs:
        if run.kind == LARGE and not run.grade.passed:
            is_slow = run.grade.verdict == "timeout" or run.grade.mistake == "too-deep"
            mistake = "too-slow" if is_slow else "only-small"
            large.append(Failure(run, run.grade._replace(mistake=mistake)))
    return sorted(large, key=lambda each: each.fault.mistake == "too-slow")


def _in_order_of_importance(failures: list[Failure], diagnosis: Diagnosis) -> list[str]:
    times = Counter(failure.fault.mistake for failure in failures)
    if "only-small" in times:
        return ["only-small"]
    for cause, effects in _EFFECTS.items():
        for effect in effects if cause in times else ():
            del times[effect]

    def importance(mistake: str) -> tuple[bool, bool, bool, int]:
        stops_marking = MISTAKES[mistake].kind == REVIEW
        is_circling = mistake in RUNAWAYS and times[mistake] > 6
        return stops_marking, is_circling, mistake == diagnosis.order_mistake, times[mistake]

    return sorted(times, key=importance, reverse=True)
