"""From a sheet of symbols to a maze: the rules that hold for every family of file."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from labyrinth.errors import InputError, MissingEnd, quoted
from labyrinth.formats.ends import guess_ends
from labyrinth.grid import MAX_TILES, OPEN, WALL, Cell, Grid

STARTS = "SAPsap"
EXITS = "EGBFXegbfx"
COSTS = "56789"
MINUS_ONE = "\x01"  # a sheet has one character for each tile, so -1 borrows one that is never typed

Place = Cell | str  # (row, col), "ROW,COL" or a symbol of the file


class Hints(NamedTuple):
    """What the user says about a file: --start, --exit and --wall."""

    start: Place | None = None
    exits: Sequence[Place] = ()
    wall: str = ""

    @staticmethod
    def of(start: Place | None, exits: object, wall: object) -> "Hints":
        """From keyword arguments, where `exits` may be None, one place or several."""
        if isinstance(exits, Sequence) and not any(isinstance(part, int) for part in exits):
            places = [exits] if isinstance(exits, str) else list(exits)
        else:
            places = [] if exits is None else [exits]
        if not isinstance(wall, Iterable):
            wall = [] if wall is None else [wall]
        walls = "".join(map(str, wall))
        return Hints(
            None if start is None else str(start),
            [str(place) for place in places],
            walls if len(walls) < 2 else walls.replace(" ", "").replace(",", ""),
        )

    def symbols(self) -> str:
        """The symbols that are named as start or exit."""
        return "".join(filter(None, map(_symbol, [self.start, *self.exits])))


NO_HINTS = Hints()


class Sheet:
    """A reader's result: one symbol for each tile, and what the symbols mean in its family."""

    def __init__(
        self, rows: list[str], place: Callable[[int, int], str], walls: str, ground: str
    ) -> None:
        self.rows = rows
        self.place = place  # from a tile's row and column to its line and column in the file
        self.walls, self.ground = walls, ground
        self.starts, self.exits = STARTS, EXITS
        self.costs = ""
        self.solved = ""  # symbols that only a printed solution holds
        self.thin = False
        self.start_cell: Cell | None = None  # ends that the file gives as numbers
        self.exit_cells: list[Cell] = []
        self.may_guess = True  # whether unmarked ends are guessed or refused
        self.markers = ("S", "E")  # what to tell the user to mark them with


def check_size(height: int, width: int) -> None:
    if max(height, width) > MAX_TILES:
        raise InputError(
            f"the maze is over the limit of {MAX_TILES} x {MAX_TILES} tiles "
            f"({MAX_TILES // 2} x {MAX_TILES // 2} rooms). Open a smaller one."
        )


def to_grid(sheet: Sheet, hints: Hints, notes: list[str]) -> Grid:
    width = len(sheet.rows[0])
    check_size(len(sheet.rows), width)
    if hints.wall and sheet.thin:
        raise InputError("this maze has thin walls, not wall symbols. Leave out --wall.")
    symbols = "".join(sheet.rows)
    present = set(symbols)
    named = "".join(_as_written(symbol, present) for symbol in hints.symbols())
    walls = "".join(_as_written(s, present) for s in hints.wall) or sheet.walls
    if hints.wall and not present & set(walls):
        raise InputError(f"--wall {quoted(hints.wall)} names no symbol of this file. Check it.")

    def place(tile: int) -> str:
        return sheet.place(*divmod(tile, width))

    known = walls + named + sheet.ground + sheet.starts + sheet.exits + sheet.costs
    if unknown := present - set(known + (sheet.walls if hints.wall else "")):
        if not hints.wall:
            first = min(map(symbols.index, unknown))
            raise InputError(f"{place(first)}: {_explain(symbols[first], symbols, sheet)}")
        notes.append(f"read {quoted(''.join(sorted(unknown)))} as open ground")
    values = {ord(s): WALL if s in walls else int(s) if s in sheet.costs else OPEN for s in present}
    grid = Grid(width, symbols.translate(values).encode(), sheet.thin)

    def marked(markers: str) -> list[int]:
        return _find(set(markers) & present - set(walls + named), symbols)

    if hints.start is not None:
        starts = _locate("start", hints.start, grid, symbols, present)
    elif sheet.start_cell:
        starts = _locate("start", sheet.start_cell, grid, symbols, present)
    else:
        starts = marked(sheet.starts)
    if len(starts) > 1:
        raise InputError(
            f"{place(starts[1])}: a second start, after the one at {place(starts[0])}. "
            "Keep one, or choose with --start ROW,COL."
        )
    exits = [] if hints.exits else marked(sheet.exits)
    for where in hints.exits or sheet.exit_cells:
        exits += _locate("exit", where, grid, symbols, present)

    if sheet.may_guess and not (starts and exits):
        starts, exits = guess_ends(grid, starts, exits, notes)
    if not (starts and exits):
        raise _missing(sheet, bool(starts), bool(exits))
    return replace(grid, start=starts[0], exits=frozenset(exits))


def _symbol(where: Place | None) -> str | None:
    if where == "-1":
        return MINUS_ONE
    return where if isinstance(where, str) and len(where) == 1 else None


def _as_written(symbol: str, present: set[str]) -> str:
    """A symbol from the command line, in the case that the file has it in."""
    return symbol if symbol in present or symbol.swapcase() not in present else symbol.swapcase()


def _find(wanted: set[str], symbols: str) -> list[int]:
    if not wanted:
        return []
    return [found.start() for found in re.finditer(f"[{re.escape(''.join(wanted))}]", symbols)]


def _locate(end: str, where: Place, grid: Grid, symbols: str, present: set[str]) -> list[int]:
    """The tiles that a flag or a header line names as the start or as an exit."""
    advice = f"Give --{end} ROW,COL, counted from 0, or a symbol of the file."
    if symbol := _symbol(where):
        tiles = list(filter(grid.is_cell, _find({_as_written(symbol, present)}, symbols)))
        if not tiles:
            raise InputError(f"the {end} symbol {where!r} is not in the file. {advice}")
    else:
        typed = re.fullmatch(r"\s*[(\[]?\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*[)\]]?\s*", str(where))
        if not typed:
            raise InputError(f"the {end} {quoted(str(where))} is not a cell. {advice}")
        where = int(typed[1]), int(typed[2])
        if not grid.contains(*where):
            last = (grid.rows - 1, grid.cols - 1)
            raise InputError(f"the {end} {where} is off the grid, which ends at {last}. {advice}")
        tiles = [grid.tile(*where)]
    for tile in islice(tiles, 1):  # tiles with the same symbol are all walls, or none is
        if grid.tiles[tile] == WALL:
            raise InputError(f"the {end} {grid.cell(tile)} is inside a wall. {advice}")
    return tiles


def _explain(symbol: str, symbols: str, sheet: Sheet) -> str:
    flags = "say what the symbols mean with --wall, --start and --exit."
    if symbol in sheet.solved and MINUS_ONE not in symbols and symbols.count(symbol) > 1:
        return (
            f"{symbol!r} marks a search's trail, so this looks like an already solved grid. "
            f"Open the unsolved file, or {flags}"
        )
    return f"unknown symbol {symbol!r}. Correct it, or {flags}"


def _missing(sheet: Sheet, has_start: bool, has_exit: bool) -> MissingEnd:
    both = [("start", sheet.markers[0], has_start), ("exit", sheet.markers[1], has_exit)]
    ends = [(end, mark) for end, mark, found in both if not found]
    what = " and no ".join(f"{end} ({mark})" if mark else end for end, mark in ends)
    flags = " and ".join(f"--{end} ROW,COL" for end, _ in ends)
    advice = "Mark it in the file, or give" if sheet.markers[0] else "Give"
    return MissingEnd(f"the maze has no {what}. {advice} {flags} (a symbol of the file works too).")
