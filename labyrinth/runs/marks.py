"""The status of a node at one moment of a run, as a number that fits in a byte.

A board gives each mark a colour. Until an algorithm touches a maze's tile, its mark is what
`Grid.tiles` holds: a wall or a cost.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from labyrinth.problems.grid import OPEN, Grid, between

UNSEEN = OPEN
START, EXIT = 2, 3  # in a legend only: on a board, the ends are markers above the tiles
PATH = 10
TRIED = 11
FRONTIER = 12
WRONG = 13  # where a student's route breaks
UNCARVED = 14  # a room that a generator has not reached
BACK_FRONTIER = 15  # the frontier that grows from the exits
SETS = range(16, 216)  # the colours of Kruskal's sets
SHADES = range(216, 240)  # on a board only: TRIED, from near the start to far from it
REPEATED, OVERDONE = 240, 241  # a state that a solver has tried more than once, and very often
START_RING, GOAL_RING = 242, 243  # in a legend only: the ends of a graph
THESEUS, MINOTAUR, GOAL = 244, 245, 246  # in a legend only: the pieces of a level


def marked(grid: Grid, route: list[int] | None, tried: Iterable[int] = ()) -> bytearray:
    """The end of a search: what it tried, and its route on top."""
    marks = bytearray(grid.tiles)
    for tile in tried:
        marks[tile] = TRIED
    return with_path(grid, marks, route or [])


def with_path(grid: Grid, marks: bytearray, path: list[int]) -> bytearray:
    """Return a copy of some marks with a path on top."""
    marks = marks.copy()
    for tile in path:
        marks[tile] = PATH
    if grid.thin:
        for tile, onward in pairwise(path):
            if between(tile, onward) % 2:  # a passage, and not the post on a diagonal
                marks[between(tile, onward)] = PATH
    return marks


def tiles_with(mark: int, marks: bytes | bytearray) -> Iterator[int]:
    """The tiles that carry a mark. `find` skips the others far faster than a loop would."""
    tile = marks.find(mark)
    while tile >= 0:
        yield tile
        tile = marks.find(mark, tile + 1)
