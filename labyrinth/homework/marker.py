"""Put every maze to one hand-in, name its mistake, and find the smallest maze that shows it."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property
from time import process_time
from typing import Any, TypeVar

from labyrinth.errors import counted
from labyrinth.homework import maze_set, order
from labyrinth.homework.assignment import Homework, Mark
from labyrinth.homework.order import Attempt
from labyrinth.homework.routes import Grade, Place
from labyrinth.homework.solver_shapes import Shape
from labyrinth.homework.student import Student
from labyrinth.homework.tasks import MISTAKES, TASKS
from labyrinth.problems.grid import Grid

Case = TypeVar("Case")

MADE_SHARE = 5  # a made maze is small, and gets a fifth of the time limit
_SHRINKING, _LOADING, _SWEEPING = 2.0, 0.5, 10.0  # seconds of CPU after which each is left off
_RUNAWAYS = ("endless", "no-visited-set")
_SIGNS_OF_ANOTHER_SEARCH = ("wrong-order", "too-long")
_SIGNS_OF_A_GUESS = ("wrong-start", "wrong-end", "false-route", "backwards", "through-wall", "jump")


def shrink(
    case: Case,
    smaller: Callable[[Case], Iterable[Case]],
    size: Callable[[Case], Any],
    fails: Callable[[Case], bool],
    until: float,
) -> Case:
    """Take any smaller case that still fails, until none does or the CPU clock says `until`."""
    while True:
        for candidate in smaller(case):
            if process_time() > until:
                return case
            if size(candidate) < size(case) and fails(candidate):
                case = candidate
                break
        else:
            return case


class Marker:
    def __init__(self, student: Student, shape: Shape, homework: Homework, load: float) -> None:
        self.student, self.shape, self.homework = student, shape, homework
        self.task = TASKS[homework.task]
        self.notes: list[str] = []
        self._rule = (
            order.rule_for(self.task.order, homework.heuristic) if self.task.order else None
        )
        self._load_limit = load
        self._afresh = False  # load the file again for each maze
        self._loading = 0.0  # seconds spent on that
        self._slowest = 0.0  # of its answers
        self._hurried = False  # it has run out of time once, so is not waited for again
        self._probes: list[Grid] = []

    def mark(self, made: maze_set.Made, save: Callable[[Mark], None]) -> Mark:
        """`save` gets the mark so far, in case the hand-in brings the process down."""
        self._probes = [grid for kind, grid in made if kind == maze_set.COSTS][-12:]
        runs, tally = self._meet(made)
        failures = sorted((r for r in runs if not r[1].passed), key=lambda r: maze_set.size(r[0]))
        if not failures:
            if self._afresh:
                self._note("It remembers one maze in the next, so was loaded anew.")
            how = "" if self.shape.calls else ", by its answers and marks"
            grade = Grade("optimal", f"right on all {counted(len(runs), 'maze')}{how}")
            return Mark(grade, None, tally, self.notes, self.shape.title)

        names = self._misconceptions(runs)
        mistakes = [names.get(grade.mistake, grade.mistake) for _, grade in failures]
        mistake, *others = dict.fromkeys(mistakes)  # that of the smallest maze leads
        self.notes += [f"On other mazes it {MISTAKES[other]}." for other in others[:3]]
        alike = [run for run, name in zip(failures, mistakes, strict=True) if name == mistake]
        graded = dict(alike)

        def shown_on(grid: Grid) -> Mark:
            grade = graded[grid]._replace(mistake=mistake)
            return Mark(grade, grid, tally, self.notes, self.shape.title)

        def fails(grid: Grid) -> bool:
            if grid not in graded:
                graded[grid] = self._attempt(grid)
            return names.get(graded[grid].mistake, graded[grid].mistake) == mistake

        def smaller(grid: Grid) -> Iterable[Grid]:
            return map(self.shape.fit, maze_set.smaller(grid))

        save(shown_on(alike[0][0]))
        if mistake == "too-deep":  # which only a large maze shows
            return shown_on(alike[0][0])
        until = process_time() + _SHRINKING
        starts = alike[: 1 if self._hurried else 8]
        shrunk = [shrink(grid, smaller, maze_set.size, fails, until) for grid, _ in starts]
        smallest = min(shrunk, key=maze_set.size)
        if self._hurried and smallest != alike[0][0]:  # make sure, with the whole time limit
            self._hurried = False
            del graded[smallest]
        return shown_on(smallest if fails(smallest) else alike[0][0])

    def _meet(self, made: maze_set.Made) -> tuple[list[Attempt], dict[str, Any]]:
        unwanted = [maze_set.SWEEP] if self.shape.calls else [maze_set.COSTS]
        unwanted += [] if self.shape.several_exits else [maze_set.EXITS]
        named = [(maze_set.NAMED, grid) for grid in self.homework.named]
        if any(self.shape.fit(grid) != grid for _, grid in named):
            self.notes.append(f"A named maze was changed to fit {self.shape.title}.")
        runs: list[Attempt] = []
        met, right, runaways, spent = Counter[str](), Counter[str](), Counter[str](), 0.0
        for kind, grid in [*made, *named]:
            swept = kind == maze_set.SWEEP and spent > _SWEEPING
            if kind in unwanted or runaways[kind] >= 3 or swept:
                continue
            began, grid = process_time(), self.shape.fit(grid)
            runs.append((grid, grade := self._attempt(grid, kind == maze_set.NAMED)))
            spent += process_time() - began
            met[kind] += 1
            right[kind] += grade.passed
            if grade.mistake in _RUNAWAYS:
                runaways[kind] += 1
        return runs, {kind: (right[kind], met[kind]) for kind in met}

    def _attempt(self, grid: Grid, named: bool = False) -> Grade:
        """One run. A global `visited` is right for one maze, so a failure gets a fresh start."""
        if self._afresh:
            self._load()
        grade = self._run(grid, named)
        if not grade.passed and not self._afresh and self._loading < _LOADING:
            self._load()
            if (again := self._run(grid, named and grade.verdict != "timeout")).passed:
                self._afresh, self._hurried = True, False
                return again
            if again.mistake != grade.mistake and again.verdict != "timeout":
                self._afresh = True
                return again
        return grade

    def _load(self) -> None:
        began = process_time()
        self.student.load(self._load_limit)
        self._loading += process_time() - began

    def _run(self, grid: Grid, named: bool) -> Grade:
        limit = self.homework.timeout / (1 if named else MADE_SHARE)
        hurry = min(limit, 0.05 + 10 * self._slowest) if self._hurried and not named else limit
        began = process_time()
        grade = self.student.run(self.shape, grid, round(hurry, 3), self.task.least)
        if grade.verdict == "timeout":
            self._hurried = True
        if not grade.passed:
            return grade
        if not named:
            self._slowest = max(self._slowest, process_time() - began)
        if self._rule and self.shape.calls:
            grade = self._judge_order(grid, grade, self._rule)
        if grade.verdict == "valid" and self.task.least:
            return grade.failed("too-long", grade.message)
        if grade.passed and self.task.order and len(set(grade.route)) < len(grade.route):
            tile = Counter(grade.route).most_common(1)[0][0]
            return grade.failed("dead-ends", f"the route passes {grid.cell(tile)} more than once")
        return grade

    def _judge_order(self, grid: Grid, grade: Grade, rule: order.Rule) -> Grade:
        if order.judge_order(grid, grade, rule).passed:
            return grade
        if self._copies:
            self._note(
                "It copies the maze and searches the copy, so its order could not be judged."
            )
            return grade
        if (judged := order.judge_order(grid, grade, rule, self._place)).passed:
            self._note("It also calls neighbors outside its search; those calls were not judged.")
        return judged

    def _note(self, note: str) -> None:
        if note not in self.notes:
            self.notes.append(note)

    @cached_property
    def _probe_runs(self) -> list[Attempt]:
        """Runs on a few large mazes with costs, which show the solver's habits."""
        runs, limit = [], self.homework.timeout / MADE_SHARE
        for grid in self._probes:
            self._load()
            grade = self.student.run(self.shape, grid, limit, self.task.least)
            if grade.verdict == "timeout":
                break
            runs.append((grid, grade))
        return runs

    @cached_property
    def _place(self) -> Place:
        """Where in its code it searches, or `()` if all its calls come from one place."""
        runs, rivals = self._probe_runs, order.rivals(self.task.order, self.homework.heuristic)
        if not self._rule or len({place for _, grade in runs for place in grade.places}) < 2:
            return ()
        return order.place_of_search(runs, self._rule, [rule for _, rule in rivals])

    @cached_property
    def _copies(self) -> bool:
        """Whether its calls only fill a copy of the maze, in which it then searches unseen."""
        runs = self._probe_runs
        if not self.task.least or not runs:
            return False
        searches = [order.OrderJudge(*run, self._place) for run in runs]
        if all(search.lists_every_cell() for search in searches):
            return not order.obeys(searches, order.RULES["dijkstra"])  # a list ignores costs
        # One pass in these orders cannot find the best route every time, so something else did.
        blind = ["depth-first", "breadth-first"] if self.task.least == "cost" else ["depth-first"]
        return (
            all(grade.verdict == "optimal" for _, grade in runs)
            and all(len(set(grade.calls)) == len(grade.calls) for _, grade in runs)
            and any(order.obeys(searches, order.RULES[name]) for name in blind)
        )

    def _misconceptions(self, runs: list[Attempt]) -> dict[str, str]:
        """Better names for its mistakes. One small maze cannot tell; all the runs together can."""
        mistakes = {grade.mistake for _, grade in runs}
        if not self.shape.calls:
            return dict.fromkeys(("diagonal", "false-route"), "jump") if "jump" in mistakes else {}
        with_one_exit = [(grid, grade) for grid, grade in runs if len(grid.exits) == 1]
        if all(grade.passed for _, grade in with_one_exit):
            return dict.fromkeys(("too-long", "gives-up"), "one-exit")
        if not any(grade.calls for _, grade in runs):
            return {} if "crash" in mistakes else dict.fromkeys(_SIGNS_OF_A_GUESS, "hard-coded")
        jumps = [(grid, grade) for grid, grade in runs if grade.mistake == "jump"]
        if jumps and all(set(grid.neighbors(g.broken)) & set(g.route) for grid, g in jumps):
            return {"jump": "visited-cells"}  # each jump is back to where the route forked
        if self._rule and mistakes.intersection(_SIGNS_OF_ANOTHER_SEARCH) and not self._copies:
            searches = [order.OrderJudge(*run, self._place) for run in reversed(with_one_exit)]
            for name, rule in order.rivals(self.task.order, self.homework.heuristic):
                if order.obeys(searches, rule):
                    return dict.fromkeys(_SIGNS_OF_ANOTHER_SEARCH, name)
        return {}
