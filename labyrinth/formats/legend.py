"""A legend says which symbols are the wall, the start and the exits. With it a table is a maze."""

from typing import NamedTuple

from labyrinth.formats.ends import with_ends
from labyrinth.formats.table import OUTSIDE, Hints, Table, spelled
from labyrinth.problems.grid import OPEN, WALL, Grid


class Legend(NamedTuple):
    walls: str
    start: str = ""
    exits: str = ""

    def __str__(self) -> str:
        """As flags. Only double quotes work in every shell."""
        flags = [("wall", self.walls), ("start", self.start), *(("exit", s) for s in self.exits)]
        names = [(flag, spelled(symbols)) for flag, symbols in flags if symbols]
        return " ".join(f"--{flag} " + (x if x.isalnum() else f'"{x}"') for flag, x in names)

    def tiles(self, table: Table, markers: str = "") -> Grid:
        """Return the maze without its ends. A digit among the `markers` is no cost."""
        costs = set(table.family.costs) - set(self.start + self.exits + markers)
        kinds = dict.fromkeys(table.counts, OPEN)
        kinds |= {symbol: int(symbol) for symbol in costs}
        kinds |= dict.fromkeys(self.walls + OUTSIDE, WALL)
        tiles = table.symbols.translate(str.maketrans(kinds)).encode()
        return Grid(len(table.rows[0]), tiles, table.thin)

    def maze(self, table: Table, hints: Hints, notes: list[str]) -> Grid:
        """Return the maze, or raise InputError if an end is missing or lies in a wall."""
        grid = self.tiles(table, hints.markers_in(table))
        return with_ends(grid, table, (self.start, self.exits), hints, notes)
