#!/usr/bin/env python3
"""Make a random maze: print it, save it, watch it grow, or play it in the terminal.

    python pymaze.py -width 34 -height 12 -block -color

In a program, `Maze(pymaze.generate(10, 8))`. The generators are in labyrinth/generate/.
"""

import sys
from collections.abc import Sequence
from dataclasses import replace

from labyrinth.formats.writer import to_numbers
from labyrinth.generate.recipe import Recipe, short_seed
from labyrinth.problems.grid import OPEN


def generate(
    width: int, height: int, seed: float | None = None, algorithm: str = "kruskal"
) -> list[list[int]]:
    """A maze of width x height rooms as rows of numbers: 1 wall, 0 free, -1 start and 2 exit.

    Walls take up cells too, so there are 2 * height + 1 rows of 2 * width + 1 numbers.
    """
    grid = Recipe.checked(width, height, short_seed() if seed is None else seed, algorithm).build()
    if grid.start in grid.exits:  # a single room cannot hold both numbers: leave through its wall
        door = grid.start + grid.width
        grid = replace(grid.with_tiles({door: OPEN}), exits=frozenset([door]))
    return to_numbers(replace(grid, thin=False))


def main(argv: Sequence[str] | None = None) -> int:
    from maze import DIRECTIONS, Maze
    from visual.commands import make

    return make.main(argv, lambda: Maze._provided(DIRECTIONS))


if __name__ == "__main__":
    sys.exit(main())
