"""h: how far the nearest exit would be if there were no walls."""

from array import array
from bisect import bisect
from collections.abc import Callable
from functools import cache
from math import sqrt
from typing import Any

from labyrinth.problems.grid import Grid

# From the rows and the columns between two cells, to their distance.
DISTANCES: dict[str, Callable[[int, int], float]] = {
    "manhattan": lambda rows, cols: rows + cols,
    "euclidean": lambda rows, cols: sqrt(rows * rows + cols * cols),
    "chebyshev": max,
    "octile": lambda rows, cols: abs(rows - cols) + min(rows, cols) * sqrt(2),
}


def estimator(grid: Grid, heuristic: str) -> Callable[[int], float]:
    """Return h. It works out a row at a time, so a thousand exits cost little more than one."""
    if heuristic not in DISTANCES:  # zero
        return lambda tile: 0
    distance, cell = DISTANCES[heuristic], grid.cell
    exit_rows: dict[int, list[int]] = {}  # by column
    for row, col in sorted(map(cell, grid.exits)):
        exit_rows.setdefault(col, []).append(row)
    columns = sorted(exit_rows)
    number_type = "d" if heuristic in ("euclidean", "octile") else "i"  # ints are quicker to round

    @cache
    def estimates(row: int) -> "array[float]":
        away = {col: _gap(row, rows) for col, rows in exit_rows.items()}
        found: array[Any] = array(number_type, [0]) * grid.cols

        def fill(cols: range, among: list[int]) -> None:
            """Divide and conquer: no cell left of the middle is nearest to an exit that lies
            right of the middle cell's nearest one, and the same holds the other way round.
            """
            if len(among) == 1:
                rows, exit_col = away[among[0]], among[0]
                span = [distance(rows, abs(col - exit_col)) for col in cols]
                found[cols.start : cols.stop] = array(number_type, span)
            elif cols:
                middle = cols[len(cols) // 2]
                found[middle], _, at = min(
                    (distance(away[col], abs(middle - col)), abs(middle - col), at)
                    for at, col in enumerate(among)
                )
                fill(range(cols.start, middle), among[: at + 1])
                fill(range(middle + 1, cols.stop), among[at:])

        fill(range(grid.cols), columns)
        return found

    def estimate(tile: int) -> float:
        row, col = cell(tile)
        return estimates(row)[col]

    return estimate


def _gap(row: int, rows: list[int]) -> int:
    after = bisect(rows, row)
    return min(abs(row - near) for near in rows[max(after - 1, 0) : after + 1])
