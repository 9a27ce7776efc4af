"""How the runs of a search count towards each criterion of the rubric."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from labyrinth.homework.cases import LARGE
from labyrinth.homework.diagnosis import HIDDEN, Diagnosis, goes_far
from labyrinth.homework.mistakes import FORM, MISTAKES, OTHER_ALGORITHM
from labyrinth.homework.order import SeenSearch
from labyrinth.homework.routes import Run
from labyrinth.homework.rubric import Results


def results(runs: Sequence[Run], diagnosis: Diagnosis) -> Results:
    found: dict[str, list[bool]] = defaultdict(list)
    small = [run for run in runs if run.kind != LARGE]
    for run in small:
        answer = run.grade.forgiven
        if run.case.best_route() is None:
            found["no-way"].append(answer.passed)
        else:
            found["search"].append(_reaches_exit(run))
            if not answer.passed or answer.moves is not None:  # not so with a mere True
                found["route"].append(answer.passed)
        mistake = diagnosis.names.get(run.grade.mistake, run.grade.mistake)
        if run.grade.meant or (mistake and MISTAKES[mistake].kind == FORM):
            found["form"].append(False)
        elif run.grade.returned and run.case.best_route():
            found["form"].append(True)
        if diagnosis.rule:
            has_searched = answer.passed or _reaches_exit(run) or not run.case.best_route()
            found["order"].append(has_searched and not diagnosis.order_fault(run.case, run.grade))

    # A mistake that small cases show too has already cost points.
    known = {run.grade.forgiven.mistake for run in small} - {"gives-up", "endless"}
    for run in runs:
        if run.kind == LARGE:
            answer = run.grade.forgiven
            is_known = answer.mistake in known or not any(found["route"])
            found["large"].append(answer.passed or (is_known and _reaches_exit(run)))

    found.setdefault("form", [])
    if diagnosis.order_mistake == HIDDEN or is_other_algorithm(diagnosis):
        found["order"] = []
    if not goes_beyond_starter(runs):
        return dict.fromkeys(found, ())
    return found


def is_other_algorithm(diagnosis: Diagnosis) -> bool:
    mistake = diagnosis.order_mistake or diagnosis.names.get("too-long")
    return bool(mistake and MISTAKES[mistake].kind == OTHER_ALGORITHM)


def _reaches_exit(run: Run) -> bool:
    grade = run.grade
    if grade.forgiven.passed or grade.forgiven.moves is not None:
        return True
    if grade.calls:
        return SeenSearch(run.case, grade).arrives and grade.mistake != "no-visited-set"
    return grade.says_found


def goes_beyond_starter(runs: Sequence[Run]) -> bool:
    """Our starters look round the start, or walk on until they are stuck. A search goes back."""
    if any(run.grade.calls for run in runs):
        return any(map(_goes_back, runs))
    says_yes = any(run.grade.says_found for run in runs if len(run.case.best_route() or ()) > 4)
    says_no = any(run.grade.forgiven.passed for run in runs if not run.case.best_route())
    return goes_far(runs) or (says_yes and says_no)


def _goes_back(run: Run) -> bool:
    calls = run.grade.calls
    if len(set(calls)) < len(calls):
        return True
    return any(later not in run.case.neighbors(node) for node, later in pairwise(calls))
