"""Put cases to one hand-in, within a budget of time."""

from collections import Counter
from time import process_time

from labyrinth.homework.adapter import Adapter
from labyrinth.homework.assignment import Homework
from labyrinth.homework.cases import LARGE, NAMED, Case, Cases
from labyrinth.homework.mistakes import MISTAKES, REVIEW
from labyrinth.homework.routes import Grade, Run
from labyrinth.homework.student import Student
from labyrinth.homework.tasks import TASKS

# Each of these is a share of the homework's time limit.
SMALL_SHARE, _LARGE_SHARE = 0.2, 0.3  # for one case
_MEETING = 0.7  # for all the small cases together
_LOADING = 0.1  # for loading the file again, to see if that helps
RUNAWAYS = ("endless", "no-visited-set")


class Runner:
    def __init__(self, student: Student, adapter: Adapter, homework: Homework, load: float) -> None:
        """`load` is the time limit for loading the file."""
        self.student, self.adapter, self._task = student, adapter, TASKS[homework.task]
        self.loads_afresh = False  # it keeps something from one case to the next
        self.is_hurried = False  # it has run out of time once, so is not waited for again
        self.is_cut_short = False  # there was no time for all the small cases
        self._timeout, self._load_limit = homework.timeout, load
        self._loading = self._meeting = 0.0  # seconds spent on each

    def meet(self, cases: Cases) -> list[Run]:
        runs: list[Run] = []
        runaways = Counter[str]()
        for kind, given in cases:
            case = self.adapter.fit(given) if self.adapter.wants(kind) else None
            if case is None:
                continue
            is_small = kind not in (LARGE, NAMED)
            if runaways[kind] >= (3 if is_small else 1) and kind != NAMED:
                continue
            if is_small and self._meeting > _MEETING * self._timeout:
                self.is_cut_short = True
                continue
            began = process_time()
            grade = self.attempt(case, kind)
            self._meeting += process_time() - began if is_small else 0
            runs.append(Run(kind, case, grade))
            if grade.mistake in RUNAWAYS:
                runaways[kind] += 1
            if grade.mistake and MISTAKES[grade.mistake].kind == REVIEW:
                break
        return runs

    def attempt(self, case: Case, kind: str = "") -> Grade:
        """Run it. A global `visited` is right for one maze, so a failure gets a fresh start."""
        if self.loads_afresh:
            self.load()
        grade = self.run(case, kind)
        may_load = not self.loads_afresh and self._loading < _LOADING * self._timeout
        if not grade.forgiven.passed and may_load:
            self.load()
            again = self.run(case, "" if grade.verdict == "timeout" else kind)
            if again.forgiven.passed:
                self.loads_afresh, self.is_hurried = True, False
                return again
            if again.mistake != grade.mistake and again.verdict != "timeout":
                self.loads_afresh = True
                return again
        return grade

    def load(self) -> None:
        began = process_time()
        self.student.load(self._load_limit)
        self._loading += process_time() - began

    def run(self, case: Case, kind: str = "") -> Grade:
        grade = self.student.run(self.adapter, case, self._limit(kind), self._task.least)
        if grade.verdict == "timeout":
            self.is_hurried = True
        if grade.meant:
            return grade._replace(meant=self._against_task(case, grade.meant))
        return self._against_task(case, grade)

    def _limit(self, kind: str) -> float:
        if kind == NAMED:
            return self._timeout
        limit = self._timeout * (_LARGE_SHARE if kind == LARGE else SMALL_SHARE)
        return round(limit / 10 if self.is_hurried else limit, 3)

    def _against_task(self, case: Case, grade: Grade) -> Grade:
        """A legal route may still be less than the task asks for."""
        if grade.verdict == "valid" and self._task.least:
            return grade.failed("too-long", grade.message)
        if grade.passed and self._task.order and len(set(grade.route)) < len(grade.route):
            node = Counter(grade.route).most_common(1)[0][0]
            return grade.failed("dead-ends", f"the route passes {case.label(node)} more than once")
        return grade
