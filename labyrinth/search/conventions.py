"""The small choices on which textbooks differ. A hand trace matches ours only if they agree."""

from collections.abc import Mapping, Sequence
from math import nan
from typing import Any, NamedTuple

from labyrinth.errors import InputError, quoted

# These are the same for every problem. Each kind of problem adds its own orders and heuristics.
CHOICES: Mapping[str, Sequence[str]] = {
    "mark": ("add", "take"),
    "ties": ("lowest-h", "oldest", "newest", "name"),
    "goal_test": ("take", "add"),
    "revisit": ("never", "cheaper", "always"),
}
MAX_WEIGHT = 1000
MAX_LIMIT = 1_000_000
MOST_STATES = 1_000_000  # that a search of a puzzle may meet, unless it is told otherwise
MOST_ENTRIES = 100_000  # with `revisit` always, a search is cut off after so many
MOST_STEPS = 5_000_000  # of a search with a depth limit, which can visit a node very often


class Conventions(NamedTuple):
    """The defaults are those of a maze."""

    order: str = "URDL"  # in which neighbours are tried
    mark: str = "add"  # a node is marked when it is added to the container, or when it is taken
    ties: str = "lowest-h"  # among equal f
    heuristic: str = "manhattan"
    weight: float = 1  # of A*: f = g + weight * h
    goal_test: str = "take"  # a node is tested when it is taken, or already when it is added
    revisit: str = "never"  # whether a visited node may be added again
    limit: int = 12  # of depth-limited search, in moves
    max_steps: int = MOST_STEPS  # of depth-limited search and iterative deepening

    def changed(self, values: Mapping[str, Any]) -> "Conventions":
        return self._replace(**values)


USUAL = Conventions()


def read(name: str, typed: str, choices: Mapping[str, Sequence[str]]) -> str | float:
    """Return the value of a convention as a person typed it, or raise InputError."""
    if name == "weight":
        return _weight(typed)
    if name == "limit":
        return _whole_number(typed, MAX_LIMIT)
    if name == "max_steps":
        return _whole_number(typed, 10**12 - 1)
    if name not in choices:
        raise InputError(f"{quoted(name)} is not one of {', '.join(Conventions._fields)}")
    if typed.lower() not in choices[name]:
        raise InputError(f"{quoted(typed)} is not one of {', '.join(choices[name])}")
    return typed.lower()


def _weight(typed: str) -> float:
    try:
        weight = float(typed)
    except ValueError:
        weight = nan
    if not 0 <= weight <= MAX_WEIGHT:
        raise InputError(f"{quoted(typed)} is not a number from 0 to {MAX_WEIGHT}, such as 1.5")
    return int(weight) if weight.is_integer() else weight


def _whole_number(typed: str, most: int) -> int:
    if not typed.strip().isdecimal() or len(typed) > 12 or int(typed) > most:
        raise InputError(f"{quoted(typed)} is not a whole number from 0 to {most:,}")
    return int(typed)
