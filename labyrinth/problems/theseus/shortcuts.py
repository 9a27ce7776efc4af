"""What keeps the solvers of theseus.py quick on a big board. None of it changes what they mean."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Generic, TypeVar

from labyrinth.problems.theseus.rules import BASE, Level
from lliststack import Stack

HORIZON = 20  # moves
Entry = TypeVar("Entry")


class HorizonStack(Generic[Entry]):
    """A stack in which what lies beyond a horizon waits until all that lies before it is done.

    Without that, depth-first search takes minutes on a large open board: it wanders thousands
    of moves deep, and then shortens each solution bit by bit.
    """

    def __init__(self) -> None:
        self._near: Stack[Entry] = Stack()
        self._beyond: Stack[Entry] = Stack()
        self._horizon = HORIZON

    def is_empty(self) -> bool:
        return self._near.is_empty() and self._beyond.is_empty()

    def push(self, entry: Entry, moves: int) -> None:
        (self._near if moves <= self._horizon else self._beyond).push(entry)

    def pop(self) -> Entry:
        if self._near.is_empty():
            self._near, self._beyond = self._beyond, self._near
            self._horizon += HORIZON
        return self._near.pop()


def straight_distance(level: Level) -> Callable[[int], int]:
    """The moves that a state would still need if there were no walls and no Minotaur."""
    goal_row, goal_col = level.cell(level.goal)

    @cache
    def from_room(theseus: int) -> int:
        row, col = level.cell(theseus)
        return abs(row - goal_row) + abs(col - goal_col)

    return lambda state: from_room(state // BASE)


def with_memory(level: Level) -> Level:
    """The same level, for a solver that asks the rules the same things a million times."""
    quick = _Changeable(level.grid, *level.pieces)
    for rule in ("successors", "after", "is_lost", "is_won"):
        setattr(quick, rule, lru_cache(100_000)(getattr(level, rule)))
    return quick


class _Changeable(Level):
    """Unlike the frozen class that it extends, it can be given attributes."""
