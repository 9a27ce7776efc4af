"""What a search is given. Its nodes are numbers: a maze's tiles, or the states of a game."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterable
from typing import NamedTuple

from labyrinth.problems.grid import Grid
from labyrinth.problems.heuristics import estimator
from labyrinth.runs.steps import Route, SearchSteps
from labyrinth.search.conventions import USUAL, Conventions


class Problem(NamedTuple):
    grid: Grid  # the board, for the searches that go by its walls and not by `neighbors`
    start: int
    neighbors: Callable[[int], Iterable[int]]  # already in the teacher's order
    is_goal: Callable[[int], bool]
    size: int = 0  # every node is below this; 0 if that is too large for a table
    cost: Callable[[int], int] = lambda node: 1  # of entering a node
    estimate: Callable[[int], float] = lambda node: 0  # of the way that is left
    conventions: Conventions = USUAL


Search = Callable[[Problem], SearchSteps]


def maze_problem(grid: Grid, conventions: Conventions = USUAL) -> Problem:
    return Problem(
        grid,
        grid.start,
        grid.neighbors_in(conventions.order),
        grid.exits.__contains__,
        len(grid.tiles),
        grid.tiles.__getitem__,
        estimator(grid, conventions.heuristic),
        conventions,
    )


def route_to(node: int, came_from: array[int] | dict[int, int]) -> Route:
    """Follow the way back from a node to a start, which came from itself."""
    route = [node]
    while (source := came_from[node]) != node:
        route.append(node := source)
    return route[::-1]
