"""A maze as a case for a hand-in."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from operator import index
from typing import Any

from labyrinth.homework.cases import Case
from labyrinth.problems.grid import OPEN, WALL, Cell, Grid
from labyrinth.problems.heuristics import DISTANCES, estimator
from labyrinth.problems.problem import NOWHERE, Space

_MOST_DRAWN = 26  # rows or columns
_NO_COSTS = bytes([WALL] + [OPEN] * 255)


class MazeCase(Case):
    noun, node_noun, label_noun = "maze", "cell", "(row, col)"
    heuristics = tuple(DISTANCES)

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid.start, grid.exits, max(grid.tiles) > OPEN)
        self.grid = grid

    def nodes(self) -> list[int]:
        return [tile for tile in self.grid.cells() if self.grid.tiles[tile]]

    def neighbors(self, node: int) -> Sequence[int]:
        return self.grid.neighbors(node)

    def neighbors_in(self, order: str) -> Callable[[int], Sequence[int]]:
        return self.grid.neighbors_in(order)

    def cost(self, node: int, neighbor: int) -> int:
        return self.grid.tiles[neighbor]

    def estimator(self, heuristic: str) -> Callable[[int], float]:
        return estimator(self.grid, heuristic)

    def label(self, node: int) -> Cell:
        return self.grid.cell(node)

    def as_label(self, value: Any) -> Cell | None:
        try:
            row, col = value
            cell = index(row), index(col)
        except (TypeError, ValueError):
            return None
        return cell if abs(cell[0]) + abs(cell[1]) < 10**9 else None

    def node_at(self, label: Cell) -> int:
        return self.grid.tile(*label) if self.grid.contains(*label) else NOWHERE

    def labels_in(self, text: str) -> list[Cell]:
        return [(int(row), int(col)) for row, col in re.findall(r"(\d{1,4}), ?(\d{1,4})", text)]

    def is_wall(self, node: int) -> bool:
        return self.grid.tiles[node] == WALL

    def bad_move(self, here: Cell, there: Cell) -> tuple[str, str]:
        if not self.grid.contains(*there):
            return "through-wall", "leaves the grid"
        if abs(here[0] - there[0]) + abs(here[1] - there[1]) == 1:
            return "through-wall", "goes through a wall"
        # A list of visited cells jumps diagonally too, so here that is no sign of a diagonal move.
        return "jump", "jumps: a move is one cell, never diagonal"

    def turned(self, new_start: int) -> "MazeCase":
        return MazeCase(replace(self.grid, start=new_start, exits=frozenset([self.start])))

    def size(self) -> tuple[int, ...]:
        grid = self.grid
        return len(grid.tiles), len(grid.exits), grid.rows, sum(grid.tiles)

    def smaller(self) -> Iterator["MazeCase"]:
        return map(MazeCase, _smaller(self.grid))

    def without_costs(self) -> "MazeCase":
        return MazeCase(replace(self.grid, tiles=self.grid.tiles.translate(_NO_COSTS)))

    def space(self) -> Space:
        from labyrinth.problems.maze import MazeSpace

        return MazeSpace(self.grid)

    def extent(self) -> str:
        return f"{self.grid.rows} x {self.grid.cols}"

    def drawn(self, with_h: bool, marked: Sequence[int] = ()) -> list[str]:
        grid = self.grid
        if max(grid.rows, grid.cols) > _MOST_DRAWN:
            return []
        gap = " " if grid.thin else ""  # where a thin wall may stand
        lines = ["   col" + gap.join(f"{col:>3}" for col in range(grid.cols))]
        for row in range(grid.rows):
            line, below = f"row {row:>2}", " " * 6
            for col in range(grid.cols):
                line += f"{self._symbol(grid.tile(row, col), marked):>3}"
                line += "|" if grid.wall_between(row, col, row, col + 1) else gap
                below += " ---" if grid.wall_between(row, col, row + 1, col) else "    "
            lines += [line, below.rstrip()] if grid.thin else [line]
        key = ["S is the start, E an exit, # a wall, and . a free cell."]
        if self.has_costs:
            key.append("A number is what it costs to enter that cell. Any other cell costs 1.")
        if marked:
            key.append("* is a cell that your code marked as path.")
        return [*lines, "", *key]

    def _symbol(self, tile: int, marked: Sequence[int]) -> str:
        ground = self.grid.tiles[tile]
        symbol = {WALL: "#", OPEN: "."}.get(ground, str(ground))
        if tile == self.start or tile in self.exits:
            symbol = ("S" if tile == self.start else "E") + symbol.strip(".")
        return symbol.strip(".") + "*" if tile in marked else symbol

    def to_text(self) -> str:
        from labyrinth.formats import writer  # slow to import, and no child process needs it

        return writer.to_file(self.grid).decode()


def _smaller(grid: Grid) -> Iterator[Grid]:
    if grid.thin:
        yield replace(grid, thin=False)
        return
    rows, cols = range(grid.rows), range(grid.cols)
    cut = max(grid.rows, grid.cols)
    while cut := cut // 2:
        for at in range(0, grid.rows, cut):
            yield from _cropped(grid, [*rows[:at], *rows[at + cut :]], cols)
        for at in range(0, grid.cols, cut):
            yield from _cropped(grid, rows, [*cols[:at], *cols[at + cut :]])
    for end in grid.exits if len(grid.exits) > 1 else ():
        yield replace(grid, exits=grid.exits - {end})
    for tile, cost in enumerate(grid.tiles):
        if cost > OPEN:
            yield grid.with_tiles({tile: OPEN})
        if cost and tile != grid.start and tile not in grid.exits:
            yield grid.with_tiles({tile: WALL})


def _cropped(grid: Grid, rows: Sequence[int], cols: Sequence[int]) -> Iterator[Grid]:
    """Keep only these rows and columns. An end that is cut off moves to the nearest cell left."""

    def moved(tile: int) -> int:
        row, col = (
            min(range(len(kept)), key=lambda at: abs(kept[at] - was))
            for kept, was in zip((rows, cols), grid.cell(tile), strict=True)
        )
        return row * len(cols) + col

    if rows and cols:
        start, exits = moved(grid.start), frozenset(map(moved, grid.exits))
        tiles = bytes(grid.tiles[row * grid.width + col] for row in rows for col in cols)
        if exits := exits - {start}:
            ends = dict.fromkeys([start, *exits], OPEN)
            yield Grid(len(cols), tiles, False, start, exits).with_tiles(ends)
