"""Read what a hand-in returned, and tell a slip in its form from a fault in its search."""

import reprlib
from collections.abc import Iterator
from itertools import groupby, islice
from typing import Any, NamedTuple

from labyrinth.homework.cases import Case, Label
from labyrinth.homework.marked_cells import MarkedCells, judge_marks
from labyrinth.homework.maze_case import MazeCase
from labyrinth.homework.routes import Grade, judge, wrong

_MOST_ITEMS = 100_000  # that are taken from an iterator, which may be endless
_MOST_PARTS = 4  # of a tuple such as (route, cost)
_SHORT = reprlib.Repr()
_SHORT.maxlist = _SHORT.maxtuple = _SHORT.maxdeque = 30
_SHORT.maxlevel, _SHORT.maxstring, _SHORT.maxother = 3, 80, 80


class Answer(NamedTuple):
    """Plain data, so that judging it runs none of the student's code."""

    shown: str
    routes: list[list[Label]]  # the route; after a slip, each part that may be the route
    slip: Grade | None = None  # what is wrong with its form
    yes: bool = False  # it is just True
    marks: MarkedCells | None = None


def read(case: Case, value: Any, yes_or_no: bool) -> Answer:
    """`yes_or_no` is whether the assignment accepts True and False."""
    if isinstance(value, MarkedCells):
        return Answer(str(value.found), [], marks=value)
    if isinstance(value, Grade) and not value.passed:  # one of our adapters has found a fault
        return Answer(value.returned, [], value)
    shown = _SHORT.repr(value)
    if value is None or (yes_or_no and isinstance(value, bool)):
        return Answer(shown, [], yes=bool(value))
    if route := _as_route(case, value):
        return Answer(shown, [route])

    what = shown[:60]
    wanted = f"return a list in which each item is a {case.label_noun}, or None"
    parts = list(islice(value, _MOST_PARTS)) if _is_sequence(value) else []
    if isinstance(value, Iterator):
        what, items = "an iterator", list(islice(value, _MOST_ITEMS))
        parts = [items, *items[:1]]
    elif isinstance(value, str):
        parts = [case.labels_in(value), list(value)]
    routes = [route for part in parts if (route := _as_route(case, part))]
    message = f"solve returned {what}; {wanted}"
    if _is_sequence(value) and not value:
        message = "the route is an empty list; return None if there is no way out"
    elif _is_sequence(value) and not routes:
        at, item = next(pair for pair in enumerate(value) if case.as_label(pair[1]) is None)
        message = f"item {at} of the answer is not a {case.label_noun}: {_SHORT.repr(item):.40}"
    mistake = "wrapped-route" if routes and _is_sequence(value) else "not-a-route"
    return Answer(shown, routes, wrong(mistake, message), yes=value is True)


def _is_sequence(value: object) -> bool:
    return isinstance(value, list | tuple) or type(value).__name__ == "deque"


def _as_route(case: Case, value: Any) -> list[Label]:
    labels = list(map(case.as_label, value)) if _is_sequence(value) else []
    return [] if None in labels else labels


def judge_answer(case: Case, answer: Answer, least: str, printed: str = "") -> Grade:
    """Return the verdict. If only the form is wrong, `meant` has the verdict on the rest."""
    if answer.marks:
        assert isinstance(case, MazeCase)
        grade = judge_marks(case, answer.marks, least)
    elif answer.slip:
        grade = answer.slip._replace(says_found=answer.yes or bool(answer.routes))
    elif answer.yes and case.best_route():
        grade = Grade("optimal", "right: there is a way out", says_found=True)
    elif answer.yes:
        grade = wrong("false-route", "it returned True, but there is no way out")
    else:
        grade = judge(case, answer.routes[0] if answer.routes else None, least)
    if not grade.passed and not answer.marks:
        grade = _forgive(case, answer, grade, least, printed)
    return grade._replace(returned=answer.shown[:400])


def _forgive(case: Case, answer: Answer, grade: Grade, least: str, printed: str) -> Grade:
    if case.best_route() is None:
        if answer.slip and not answer.yes:  # such as [], False or "no path"
            return grade._replace(mistake="no-way-form", meant=judge(case, None))
        return grade
    for route in answer.routes:
        for slip, corrected in _corrected(case, route):
            if (meant := judge(case, corrected, least)).passed:
                mistake = grade.mistake if answer.slip else slip
                return grade._replace(
                    mistake=mistake, meant=meant, route=grade.route or meant.route
                )
    for route in () if answer.routes else _printed_routes(case, printed):
        if (meant := judge(case, route, least)).passed:
            message = f"it printed a route, but returned {answer.shown:.60}"
            return wrong("prints-route", message)._replace(meant=meant, route=meant.route)
    return grade


def _printed_routes(case: Case, printed: str) -> Iterator[list[Label]]:
    """Yield what may be a route: one of the last lines, or all from the start on."""
    start, everything = case.label(case.start), case.labels_in(printed)
    candidates = [*map(case.labels_in, printed.splitlines()[-10:]), everything]
    if start in everything:  # it may have printed the nodes that it visited first
        last_start = max(at for at, label in enumerate(everything) if label == start)
        candidates.insert(0, everything[last_start:])
    for labels in filter(None, candidates):
        yield labels
        yield labels[::-1]


def _corrected(case: Case, route: list[Label]) -> Iterator[tuple[str, list[Label]]]:
    """Yield each common slip, and the route with that slip undone."""
    start, exits = case.label(case.start), list(map(case.label, case.exits))[:10]
    yield "repeats", [label for label, _ in groupby(route)]
    if len(route) > 1:
        yield "backwards", route[::-1]
    yield "wrong-start", [start, *route]
    yield "backwards", [start, *route[::-1]]
    for end in exits:
        yield "wrong-end", [*route, end]
        yield "wrong-start", [start, *route, end]
        yield "backwards", [*route[::-1], end]
    yield "swapped", [label[::-1] for label in route]
