"""Mazes to set for a search: a variant for each student, or a fresh one to practise on."""

from collections.abc import Sequence
from functools import partial

from labyrinth.generate.recipe import short_seed
from labyrinth.generate.variants import Variants
from labyrinth.problems.grid import Grid
from labyrinth.problems.maze import MazeSpace
from visual.algorithms.record import Algorithm
from visual.algorithms.selection import Selection, solve


def variants(selection: Selection, seed: int) -> Variants:
    """Return mazes for the selection's first search, under its conventions."""
    choice = selection.choices[0]
    algorithm = selection.algorithm(choice)
    rivals = [selection.algorithm(choice._replace(name=name)) for name in algorithm.confused_with]
    muddy = any(each.priority for each in (algorithm, *rivals))
    by_title = {rival.title: partial(_visits, rival) for rival in rivals}
    return Variants(partial(_visits, algorithm), by_title, muddy, seed)


def _visits(algorithm: Algorithm, grid: Grid) -> Sequence[int]:
    outcome = solve(algorithm, MazeSpace(grid))
    return tuple(outcome.visited) if outcome.route else ()


def fresh_maze(selection: Selection) -> Selection:
    """Return the same search on a maze that is new to the student."""
    seed = short_seed()
    grid = next(iter(variants(selection, seed)))
    return selection._replace(path=f"practice-{seed}", space=MazeSpace(grid))
