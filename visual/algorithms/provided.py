"""The algorithms that live in maze.py and theseus.py.

No package may import those files, so their `main` functions pass these down as an argument.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from labyrinth.problems.problem import Search
from labyrinth.search.backtracking import backtracking

if TYPE_CHECKING:
    from visual.algorithms.game_solvers import Solvers


class Provided(NamedTuple):
    solvers: Callable[[], Solvers]  # of Theseus; called only when someone goes there
    backtracking: Search = backtracking
    order: str = "URDL"  # in which a maze's neighbours are tried
