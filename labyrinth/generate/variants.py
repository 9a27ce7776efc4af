"""Small mazes made for one search: each shows whether a student knows it from its look-alikes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from random import Random
from statistics import median_low

from labyrinth.problems.grid import OPEN, WALL, Grid

Visits = Callable[[Grid], Sequence[int]]  # a search's order of visits; empty if it finds no route

_ROWS, _COLS, _MUD = 6, 7, 5
_VISITS = range(12, 25)  # enough to go wrong in, and few enough to trace by hand
_SAMPLE = 60  # mazes that tell what is typical of a search
_ATTEMPTS = 200_000


class Variants:
    """Teachers write seeds down, so the use that this makes of `random` must never change."""

    def __init__(
        self, search: Visits, rivals: Mapping[str, Visits], muddy: bool, seed: int
    ) -> None:
        """`rivals` are the search's look-alikes, by name. With `muddy`, some cells are costly."""
        self._search, self._muddy, self._random = search, muddy, Random(seed)
        sample = list(islice(self._mazes(_VISITS), _SAMPLE))
        # Conventions can turn one search into another, as a weight of 0 turns A* into Dijkstra.
        self.twins = [
            name
            for name, rival in rivals.items()
            if len([grid for grid, order in sample if rival(grid) != order]) < _SAMPLE / 20
        ]
        self._rivals = [rival for name, rival in rivals.items() if name not in self.twins]
        # If the most visits are within 10% of the fewest, all are within 10% of any median.
        fewest = median_low([len(order) for _, order in sample] or _VISITS)
        self._fair = range(fewest, fewest + fewest // 10 + 1)

    def __iter__(self) -> Iterator[Grid]:
        """No two have the same answer, so none can be copied from a neighbour."""
        answers = set[Sequence[int]]()
        for grid, order in self._mazes(self._fair):
            if order not in answers and all(rival(grid) != order for rival in self._rivals):
                answers.add(order)
                yield grid

    def _mazes(self, visits: range) -> Iterator[tuple[Grid, Sequence[int]]]:
        """Mazes that the search solves with so many visits, and the order of those."""
        for _ in range(_ATTEMPTS):
            grid = self._scatter()
            if len(order := self._search(grid)) in visits:
                yield grid, order

    def _scatter(self) -> Grid:
        """Walls and mud at random, between a start on the left and an exit on the right."""
        chance = self._random.random  # the one method that is the same in every Python
        start, goal = (
            int(chance() * _ROWS) * _COLS + col + int(chance() * 2) for col in (0, _COLS - 2)
        )
        rolls = (chance() for _ in range(_ROWS * _COLS))
        tiles = (WALL if r < 0.27 else _MUD if r > 0.88 and self._muddy else OPEN for r in rolls)
        grid = Grid(_COLS, bytes(tiles), start=start, exits=frozenset([goal]))
        return grid.with_tiles({start: OPEN, goal: OPEN})
