"""The small choices on which textbooks differ. A hand trace matches ours only if they agree."""

from collections.abc import Sequence
from math import nan
from typing import Any, NamedTuple

from labyrinth.errors import InputError, quoted
from labyrinth.problems.grid import DIRECTIONS, WAYS, Cell

CHOICES = {
    "mark": ("add", "take"),
    "ties": ("lowest-h", "oldest", "newest"),
    "heuristic": ("manhattan", "euclidean", "chebyshev", "zero"),
}
MAX_WEIGHT = 1000


class Conventions(NamedTuple):
    order: str = "URDL"  # in which neighbours are tried
    mark: str = "add"  # a cell is marked when it is added to the container, or when it is taken
    ties: str = "lowest-h"  # among equal f
    heuristic: str = "manhattan"
    weight: float = 1  # of A*: f = g + weight * h

    @property
    def directions(self) -> list[Cell]:
        return [DIRECTIONS[WAYS[letter]] for letter in self.order]

    def changed(self, name: str, value: Any) -> "Conventions":
        """With one convention as a person typed it. A bad value raises InputError."""
        checked: dict[str, Any] = {name: read(name, str(value))}
        return self._replace(**checked)


USUAL = Conventions()


def read(name: str, typed: str) -> str | float:
    if name == "order":
        return _order(typed)
    if name == "weight":
        return _weight(typed)
    if name not in CHOICES:
        raise InputError(f"{quoted(name)} is not one of {', '.join(Conventions._fields)}")
    if typed.lower() not in CHOICES[name]:
        raise InputError(f"{quoted(typed)} is not one of {', '.join(CHOICES[name])}")
    return typed.lower()


def _order(typed: str) -> str:
    letters = "".join(filter(str.isalnum, typed.upper()))
    if sorted(letters) == sorted("NESW"):
        return letters.translate(str.maketrans("NESW", "URDL"))
    if sorted(letters) != sorted("URDL"):
        raise InputError(
            f"{quoted(typed)} is not the letters U D L R, or N S E W, each once, as in URDL or SENW"
        )
    return letters


def _weight(typed: str) -> float:
    try:
        weight = float(typed)
    except ValueError:
        weight = nan
    if not 0 <= weight <= MAX_WEIGHT:
        raise InputError(f"{quoted(typed)} is not a number from 0 to {MAX_WEIGHT}, such as 1.5")
    return int(weight) if weight.is_integer() else weight


def order_of(directions: Sequence[Cell]) -> str:
    """From DIRECTIONS in maze.py to the letters of an order."""
    letters = {DIRECTIONS[way]: letter for letter, way in WAYS.items()}
    try:
        return "".join(letters[down, right] for down, right in directions)
    except KeyError as error:
        raise InputError(
            f"maze.py: DIRECTIONS holds {error}, but the player knows only up, right, down and "
            "left. Take it out, or call Maze(FILE, False).find_path() yourself."
        ) from None
