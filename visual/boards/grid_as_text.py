"""A part of a maze as text, for practice in a terminal."""

from labyrinth.problems.grid import COSTLY, WALL, Grid
from visual.boards.board import SYMBOLS
from visual.boards.grid_parts import end_letters

KEY = "# wall, S start, E exit, @ visited last, * on the path, x visited, o waiting, 5-9 a cost"
_SEEN = 16  # rows and columns of a big maze


def around(grid: Grid, marks: bytearray, here: int) -> str:
    """Return the cells around one, with the numbers of their rows and columns."""
    here_row, here_col = grid.cell(here)
    rows, cols = _near(here_row, grid.rows), _near(here_col, grid.cols)
    width = max(len(str(max(rows.stop, cols.stop))), 3)

    def symbols(tile: int) -> str:
        if marks[tile] == WALL:
            return "#"
        status = "@" if tile == here else SYMBOLS.get(marks[tile], "")
        cost = str(grid.tiles[tile]) if grid.tiles[tile] in COSTLY else ""
        return status + end_letters(grid, tile) + cost or "."

    def wall(tile: int, symbol: str) -> str:
        return symbol if grid.thin and grid.tiles[tile] == WALL else " "

    def between_rows(tiles: list[int], down: int) -> list[str]:
        walls = "+".join(wall(tile + down * grid.width, "-") * width for tile in tiles)
        return [f"{'':{width}}+{walls}+"] if grid.thin else []

    lines = [" " * width + "".join(f" {col:^{width}}" for col in cols)]
    for row in rows:
        tiles = [grid.tile(row, col) for col in cols]
        cells = "".join(f"{symbols(tile):^{width}}{wall(tile + 1, '|')}" for tile in tiles)
        lines += [*between_rows(tiles, -1), f"{row:>{width}}{wall(tiles[0] - 1, '|')}{cells}"]
    return "\n".join(line.rstrip() for line in [*lines, *between_rows(tiles, 1)])


def _near(middle: int, size: int) -> range:
    first = max(0, min(middle - _SEEN // 2, size - _SEEN))
    return range(first, min(first + _SEEN, size))
