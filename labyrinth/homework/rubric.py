"""From right and wrong answers to a score."""

from collections.abc import Iterable, Mapping, Sequence
from math import isfinite
from typing import NamedTuple

from labyrinth.errors import InputError, quoted


class Criterion(NamedTuple):
    weight: float
    words: str


FOR_SEARCHES = {
    "search": Criterion(30, "It reaches the exit when there is a way out."),
    "order": Criterion(20, "It searches in the order of the algorithm."),
    "route": Criterion(20, "Its route is legal, and as good as the task asks."),
    "no-way": Criterion(10, "It stops and says so when there is no way out."),
    "form": Criterion(10, "It returns its answer in the form that was asked for."),
    "large": Criterion(10, "It also works on large and costly problems."),
}
FOR_STACKS = {
    "pop": Criterion(40, "pop returns the newest item."),
    "peek": Criterion(15, "peek returns the newest item, and leaves it there."),
    "size": Criterion(15, "len() and is_empty are right."),
    "items": Criterion(10, "It holds any item, such as 0 or None."),
    "separate": Criterion(10, "Two stacks do not share their items."),
    "large": Criterion(10, "It holds over a thousand items."),
}
CAP = "other-algorithm"  # the most that another algorithm than the one set can score
_USUAL_CAP = 40
MOSTLY = 3 / 4  # right this often, a criterion gets half its points

Results = Mapping[str, Sequence[bool]]  # for each criterion that applies, how each case went


class Points(NamedTuple):
    name: str
    words: str
    earned: float
    possible: float


def weights(task: str, changes: Mapping[str, float]) -> dict[str, float]:
    """Return the whole rubric: the usual numbers, but for the teacher's changes."""
    usual = {name: criterion.weight for name, criterion in _criteria(task).items()}
    return {**usual, CAP: _USUAL_CAP, **changes}


def _criteria(task: str) -> dict[str, Criterion]:
    return FOR_STACKS if task == "stack" else FOR_SEARCHES


def read_changes(typed: str, task: str) -> dict[str, float]:
    """Read text such as `order=40,large=0`."""
    changes, names = {}, list(weights(task, {}))
    for part in typed.replace(",", " ").split():
        name, _, number = part.lower().partition("=")
        if name not in names:
            raise InputError(f"{quoted(name)} is not one of {', '.join(names)}.")
        try:
            changes[name] = float(number)
        except ValueError:
            changes[name] = -1
        if not (isfinite(changes[name]) and 0 <= changes[name] <= 100):
            raise InputError(f"{quoted(part)} needs a number from 0 to 100, as in {name}=20.")
    if not any(weights(task, changes)[name] for name in _criteria(task)):
        raise InputError("every weight is 0. Give some points to at least one.")
    return changes


def points(task: str, changes: Mapping[str, float], results: Results) -> list[Points]:
    """Return all, half or none of each criterion's points. Together they are out of 100."""
    weight, criteria = weights(task, changes), _criteria(task)
    counting = [name for name in criteria if name in results and weight[name]]
    total = sum(weight[name] for name in counting)
    lines = []
    for name in counting:
        possible = 100 * weight[name] / total
        lines.append(Points(name, criteria[name].words, possible * _share(results[name]), possible))
    return lines


def _share(rights: Sequence[bool]) -> float:
    if rights and all(rights):
        return 1
    return 0.5 if rights and sum(rights) >= MOSTLY * len(rights) else 0


def score_of_failure(lines: Iterable[Points], cap: float = 100) -> int:
    """Only a pass gets 100."""
    return round(min(sum(line.earned for line in lines), cap, 99))
