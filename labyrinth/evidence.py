"""Guessing by a table: each piece of evidence has its points, and a guess is worth their sum."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple


class Evidence(NamedTuple):
    points: float
    reason: str
    applies: Callable[[Any], float]  # to a guess: true or false, or a share from 0 to 1


def score(table: Sequence[Evidence], guess: object) -> float:
    return sum(each.points * float(each.applies(guess)) for each in table)
