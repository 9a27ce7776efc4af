"""Name a hand-in's mistakes. One small maze cannot tell them apart, but all the runs together can.

A mistake gets a name only when the evidence singles it out. If the calls follow no search that
we know, the order is called hidden, and a person decides.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from labyrinth.homework import rivals
from labyrinth.homework.cases import LARGE, LOOPS, Case
from labyrinth.homework.clues import Clue
from labyrinth.homework.order import (
    BREADTH_FIRST,
    DEPTH_FIRST,
    Rule,
    SeenSearch,
    obeys,
    rule_for,
    seen_search,
)
from labyrinth.homework.routes import Grade, Run
from labyrinth.homework.tasks import Task

HIDDEN = "hidden-order"
_SIGNS_OF_A_GUESS = [
    "wrong-start",
    "wrong-end",
    "false-route",
    "backwards",
    "swapped",
    "through-wall",
    "jump",
]


class Diagnosis(NamedTuple):
    names: dict[str, str]  # a better name for the mistake of a single run
    rule: Rule | None = None  # by which the order is judged, if it can be
    second_pass: bool = False  # as for SeenSearch
    order_mistake: str = ""  # HIDDEN, or the name of what it does in place of the rule

    def faults(self, case: Case, grade: Grade) -> list[Grade]:
        """Return a failed grade for each thing that is wrong with one run."""
        found = [self.order_fault(case, grade), grade]
        if grade.meant:
            found.append(grade.forgiven)
        return [
            fault._replace(mistake=self.names.get(fault.mistake, fault.mistake))
            for fault in found
            if fault and not fault.passed
        ]

    def order_fault(self, case: Case, grade: Grade) -> Grade | None:
        if self.rule and _shows_order(case, grade):
            return seen_search(case, grade, second_pass=self.second_pass).fault(self.rule)
        return None


def _shows_order(case: Case, grade: Grade) -> bool:
    """With several exits, a search for each in turn is as right as one search for all."""
    return len(case.exits) == 1 and grade.mistake not in ("endless", "no-visited-set")


def is_judged_on_answers(runs: Sequence[Run]) -> bool:
    """Return whether the adapter hands over a copy of the problem, so that no call is seen."""
    grades = [run.grade for run in runs]
    return any(g.is_read_by_adapter for g in grades) and not any(g.calls for g in grades)


def goes_far(runs: Sequence[Run]) -> bool:
    """Return whether it finds longer routes, and more often than a fixed answer does by luck."""
    far = [run.grade.forgiven for run in runs if len(run.case.best_route() or ()) > 4]
    return sum(grade.moves is not None for grade in far) > len(far) / 20


def diagnose(
    runs: Sequence[Run],
    task: Task,
    heuristic: str,
    clue: Clue | None,
    watch_heap: Callable[[], str],
) -> Diagnosis:
    small = [run for run in runs if run.kind != LARGE]
    names = _names_for_answers(small, clue)
    if not task.order or is_judged_on_answers(runs):
        return Diagnosis(names)
    # The larger cases come first, since they rule a wrong guess out soonest.
    judged = [run for run in reversed(small) if _shows_order(run.case, run.grade)]
    passes = {False: [seen_search(run.case, run.grade, second_pass=False) for run in judged]}
    if second := _second_pass(judged):
        passes[True] = second

    rule = rule_for(task.order, heuristic)
    for is_second, searches in passes.items():
        if obeys(searches, rule) and _accounts_for_routes(searches, rule):
            why = _why_too_long(searches)
            return Diagnosis({"too-long": why} | names, rule, is_second)
    for is_second, searches in reversed(passes.items()):
        if mistake := _other_search(searches, task, heuristic):
            return _blaming(mistake, Diagnosis(names, rule, is_second))
    if mistake := watch_heap():
        return _blaming(mistake, Diagnosis(names, rule))
    return Diagnosis(names, order_mistake=HIDDEN)


def _blaming(mistake: str, diagnosis: Diagnosis) -> Diagnosis:
    """A mistake in the order also explains the routes that are too long."""
    names = diagnosis.names | {"wrong-order": mistake, "too-long": mistake}
    return diagnosis._replace(names=names, order_mistake=mistake)


def _second_pass(runs: Sequence[Run]) -> list[SeenSearch]:
    """Return the second searches, unless they only walk along a route that is already found."""
    if not any(run.grade.calls.count(run.case.start) > 1 for run in runs):
        return []
    searches = [seen_search(run.case, run.grade, second_pass=True) for run in runs]
    strays = any(s.arrives and set(s.nodes) - set(s.grade.forgiven.route) for s in searches)
    return searches if strays else []


def _accounts_for_routes(searches: Sequence[SeenSearch], rule: Rule) -> bool:
    """Return whether it was these calls that found the routes, and not something unseen."""
    if any((search.grade.forgiven.moves or 0) > 1 and not search.arrives for search in searches):
        return False
    # Any route will do for a depth-first search, so the answers alone prove nothing.
    return rule != DEPTH_FIRST or all(search.grew_the_route() for search in searches)


def _too_long(searches: Sequence[SeenSearch]) -> list[SeenSearch]:
    return [search for search in searches if search.grade.forgiven.mistake == "too-long"]


def _why_too_long(searches: Sequence[SeenSearch]) -> str:
    """Name the mistake of a search that has the right order, and yet not the best routes."""
    failures = _too_long(searches)
    if not failures:
        return "too-long"
    stops_early = all(search.stops_on_seeing_the_exit() for search in searches if search.arrives)
    if stops_early and all(search.case.noun == "graph" for search in failures):
        return "early-goal-test"  # in a maze that is harmless
    if all(search.keeps_first_parents() for search in failures):
        return "never-updates"
    return "wrong-parents"


def _other_search(searches: Sequence[SeenSearch], task: Task, heuristic: str) -> str:
    """Return the mistake that explains the order, or "" if none does."""
    if not any(search.nodes for search in searches):
        return ""
    found = rivals.fitting(searches, task.order, heuristic)
    is_blind = any(rule in (DEPTH_FIRST, BREADTH_FIRST) for rule in found.values())
    if not found or (is_blind and _may_only_prepare(searches, task)):
        return ""
    return next(iter(found)) if len(found) == 1 else "wrong-order"


def _may_only_prepare(searches: Sequence[SeenSearch], task: Task) -> bool:
    """Return whether a stack or a queue may just be filling a copy, which is then searched."""
    grew_the_routes = all(search.grew_the_route() for search in searches)
    are_best = not _too_long(searches)
    if all(search.lists_each_node_once() for search in searches):
        return not grew_the_routes or (are_best and bool(task.least))
    return are_best and not grew_the_routes


def _names_for_answers(runs: Sequence[Run], clue: Clue | None) -> dict[str, str]:
    def failing(mistake: str) -> list[Run]:
        return [run for run in runs if run.grade.forgiven.mistake == mistake]

    names: dict[str, str] = {}
    is_seen = any(run.grade.calls for run in runs)
    if not (is_seen or goes_far(runs) or is_judged_on_answers(runs) or failing("crash")):
        names |= dict.fromkeys(_SIGNS_OF_A_GUESS, "hard-coded")
    if all(run.grade.forgiven.passed for run in runs if len(run.case.exits) == 1):
        return names | dict.fromkeys(("too-long", "gives-up"), "one-exit")

    given_up = failing("gives-up")
    if is_seen and all(SeenSearch(run.case, run.grade).arrives for run in given_up):
        names["gives-up"] = clue.mistake if clue else "loses-route"
    elif not is_seen and clue and not any(run.grade.moves for run in runs):
        names["gives-up"] = clue.mistake

    jumps = failing("jump")
    if jumps and jumps[0].grade.marks is not None:
        names |= dict.fromkeys(("diagonal", "false-route"), "jump")
    elif jumps and all(map(_jumps_back_to_a_fork, jumps)):
        names.setdefault("jump", "visited-cells")

    loops = [run for run in runs if run.kind == LOOPS]
    too_long = [run for run in failing("too-long") if run.kind == LOOPS]
    if not is_seen and len(too_long) > len(loops) / 3:
        names["too-long"] = "seldom-best"
    return names


def _jumps_back_to_a_fork(run: Run) -> bool:
    route, broken = run.grade.route, run.grade.broken
    return not set(run.case.neighbors(broken)).isdisjoint(route[: route.index(broken)])
