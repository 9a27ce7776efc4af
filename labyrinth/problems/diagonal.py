"""A maze with eight moves. A diagonal needs both cells beside it open, and is √2 times as long."""

from math import sqrt

from labyrinth.problems.grid import DIAGONALS, Grid
from labyrinth.problems.maze import MazeSpace
from labyrinth.problems.problem import Problem
from labyrinth.search.conventions import Conventions

_USUAL = Conventions(heuristic="octile")


class DiagonalMaze(MazeSpace):
    kind, usual = "maze with diagonals", _USUAL

    def problem(self, chosen: Conventions = _USUAL) -> Problem:
        grid, plain = self.grid, super().problem(chosen)

        def neighbors(tile: int) -> list[int]:
            return [*plain.neighbors(tile), *_diagonals(grid, tile)]

        def cost(tile: int, neighbor: int) -> float:
            is_diagonal = self.direction(tile, neighbor) in DIAGONALS
            return grid.tiles[neighbor] * sqrt(2) if is_diagonal else grid.tiles[neighbor]

        wording = plain.wording._replace(
            look="look at all eight neighbours",
            order_rule=f"{plain.wording.order_rule} Then the diagonals: {', '.join(DIAGONALS)}. "
            "A diagonal needs both cells beside it open.",
            g_rule=f"{plain.wording.g_rule}, times 1.414 along a diagonal",
        )
        return plain._replace(
            neighbors=neighbors,
            predecessors=neighbors,
            cost=cost,
            direction=self.direction,
            wording=wording,
        )

    def direction(self, tile: int, to: int) -> str:
        (row, col), (to_row, to_col) = self.grid.cell(tile), self.grid.cell(to)
        if row == to_row or col == to_col:
            return self.grid.direction(tile, to)
        return f"{'up' if to_row < row else 'down'}-{'left' if to_col < col else 'right'}"

    def doubts(self, chosen: Conventions) -> str:
        if chosen.heuristic != "manhattan":
            return ""
        return (
            "h is not admissible: manhattan counts 2 for a diagonal that costs 1.41. "
            "A* may miss the cheapest route."
        )


def _diagonals(grid: Grid, tile: int) -> list[int]:
    """Return the cells that can be reached round a corner, by either side of it."""
    found = []
    for up_or_down, left_or_right in ("UR", "DR", "DL", "UL"):
        one, other = grid.ahead(tile, up_or_down), grid.ahead(tile, left_or_right)
        if one is not None and other is not None:
            corner = grid.ahead(one, left_or_right)
            if corner is not None and grid.ahead(other, up_or_down) == corner:
                found.append(corner)
    return found
