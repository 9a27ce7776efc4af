"""Small problems made for one search: each shows whether a student knows it from its look-alikes.

Teachers write seeds down, so the use that this file makes of chance must never change.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from random import Random
from statistics import median_low
from typing import NamedTuple

from labyrinth.problems.graph import Graph
from labyrinth.problems.grid import OPEN, WALL, Grid
from labyrinth.problems.maze import MazeSpace
from labyrinth.problems.problem import Space

Chance = Callable[[], float]  # Random.random, the one method that is the same in every Python
Visits = Callable[[Space], Sequence[str]]  # a search's order of visits; empty if unfit

_SAMPLE = 60  # problems that tell what is typical of a search
_ATTEMPTS, _MOST_MISSES = 200_000, 10_000  # in all, and in a row


class Kind(NamedTuple):
    make: Callable[[Chance], Space]
    visits: range  # enough to go wrong in, and few enough to trace by hand


class Variants:
    def __init__(self, kind: Kind, search: Visits, rivals: Mapping[str, Visits], seed: int) -> None:
        """`rivals` are the search's look-alikes, by name."""
        self._kind, self._search, self._random = kind, search, Random(seed)
        sample = list(islice(self._problems(kind.visits), _SAMPLE))
        # Conventions can turn one search into another, as a weight of 0 turns A* into Dijkstra.
        self.twins = [
            name
            for name, rival in rivals.items()
            if len([space for space, order in sample if rival(space) != order]) < _SAMPLE / 20
        ]
        self._rivals = [rival for name, rival in rivals.items() if name not in self.twins]
        # If the most visits are within 10% of the fewest, all are within 10% of any median.
        fewest = median_low([len(order) for _, order in sample] or kind.visits)
        self._is_possible = bool(sample)
        self._fair = range(fewest, fewest + fewest // 10 + 1)

    def __iter__(self) -> Iterator[Space]:
        """No two have the same answer, so none can be copied from a neighbour."""
        answers = set()
        for space, order in self._problems(self._fair) if self._is_possible else ():
            if order not in answers and all(rival(space) != order for rival in self._rivals):
                answers.add(order)
                yield space

    def _problems(self, visits: range) -> Iterator[tuple[Space, Sequence[str]]]:
        """Yield problems that the search solves with so many visits, and the order of those."""
        misses = 0
        for _ in range(_ATTEMPTS):
            space = self._kind.make(self._random.random)
            misses += 1
            if len(order := self._search(space)) in visits:
                misses = 0
                yield space, order
            elif misses > _MOST_MISSES:
                return


def mazes(muddy: bool) -> Kind:
    """Walls and mud at random, between a start on the left and an exit on the right."""
    rows, cols, mud = 6, 7, 5

    def ground(roll: float) -> int:
        if roll < 0.27:
            return WALL
        return mud if roll > 0.88 and muddy else OPEN

    def make(chance: Chance) -> Space:
        start, goal = (
            int(chance() * rows) * cols + col + int(chance() * 2) for col in (0, cols - 2)
        )
        tiles = bytes(ground(chance()) for _ in range(rows * cols))
        grid = Grid(cols, tiles, start=start, exits=frozenset([goal]))
        return MazeSpace(grid.with_tiles({start: OPEN, goal: OPEN}))

    return Kind(make, range(12, 25))


# Eight places, and the edges between them that cross no other
_PLACES = [(0, 3), (2, 6), (2, 0), (4, 3), (6, 6), (6, 0), (8, 3), (11, 3)]
_LINKS = "01 02 03 13 23 14 25 34 35 36 46 56 47 57 67"
_EDGES = 12


def graphs(with_costs: bool) -> Kind:
    """Every one has the same places and as many edges. Its letters and numbers are by chance."""

    def make(chance: Chance) -> Space:
        letters = sorted("ABCDEF", key=lambda letter: chance())
        edges: list[dict[int, float]] = [{} for _ in _PLACES]
        while min(map(len, edges)) < 2:
            edges = [{} for _ in _PLACES]
            for link in sorted(sorted(_LINKS.split(), key=lambda link: chance())[:_EDGES]):
                one, other = map(int, link)
                edges[one][other] = edges[other][one] = 1 + int(chance() * 9) if with_costs else 1
        estimates = _consistent_estimates(edges, chance) if with_costs else ()
        goals = [len(edges) - 1]
        return Graph(["S", *letters, "G"], edges, False, 0, goals, estimates, _PLACES)

    return Kind(make, range(5, 9))


def _consistent_estimates(edges: list[dict[int, float]], chance: Chance) -> list[float]:
    """Choose h by chance, and lower it until it falls along no edge by more than that costs."""
    h: list[float] = [2 + int(chance() * 14) for _ in edges[1:]]
    h.append(0)
    for _ in edges:
        for node, neighbors in enumerate(edges):
            h[node] = min(h[node], *(cost + h[other] for other, cost in neighbors.items()))
    return h
