"""What lives in maze.py and theseus.py, for a window that leads from one to the other.

No package may import those files, so whichever is loaded first says how to get at both.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from labyrinth.problems.grid import Cell
    from labyrinth.problems.problem import Search
    from visual.algorithms.game_solvers import Solvers

    Backtracking = Callable[[], tuple[Search, Sequence[Cell]]]  # with its DIRECTIONS

_offers: list[tuple[Backtracking, Callable[[], Solvers]]] = []


def offer(backtracking: Backtracking, solvers: Callable[[], Solvers]) -> None:
    _offers.append((backtracking, solvers))


def backtracking() -> tuple[Search, Sequence[Cell]]:
    return _offers[0][0]()


def solvers() -> Solvers:
    return _offers[0][1]()
