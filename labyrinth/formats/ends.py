"""Where the start and the exits are: as the user says, as the file says, or as the border hints."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from labyrinth.errors import InputError, MissingEnd, quoted
from labyrinth.formats.table import MINUS_ONE, Hints, Place, Table
from labyrinth.problems.grid import Cell, Grid

EndSymbols = tuple[str, str]  # the symbols of the start and of the exits
Ends = tuple[list[int], list[int]]  # the tiles of the start and of the exits


def with_ends(grid: Grid, table: Table, marks: EndSymbols, hints: Hints, notes: list[str]) -> Grid:
    """Flags overrule the header, and the header overrules the marks."""
    start_places, exit_places = _places(grid, table, hints, notes)
    starts = _find(marks[0], table)
    starts += [tile for place in start_places for tile in _locate("start", place, grid, table)]
    if len(starts) > 1:
        problem = f"a second start, after the one at {table.where(starts[0])}"
        raise InputError(f"{table.where(starts[1])}: {problem}. Keep one, or give --start ROW,COL.")
    exits = [tile for tile in _find(marks[1], table) if not (table.either_order and tile in starts)]
    exits += [tile for place in exit_places for tile in _locate("exit", place, grid, table)]
    if table.family.guesses_ends and not (starts and exits):
        starts, exits = _guess(grid, (starts, exits), notes)
    if lacking := [end for end, tiles in (("start", starts), ("exit", exits)) if not tiles]:
        ours = {"start": " (-1)", "exit": " (2)"} if MINUS_ONE in table.family.starts else {}
        what = " and no ".join(end + ours.get(end, "") for end in lacking)
        flags = " and ".join(f"--{end} ROW,COL" for end in lacking)
        raise MissingEnd(f"the maze has no {what}. Mark it, or give {flags} (a symbol works too).")
    return replace(grid, start=starts[0], exits=frozenset(exits))


def _places(
    grid: Grid, table: Table, hints: Hints, notes: list[str]
) -> tuple[Sequence[Place], Sequence[Place]]:
    """Return the start, if any, and the exits that the flags or the header name."""
    cells = [*filter(None, [table.start, *table.exits])]
    if table.either_order and not (hints.start and hints.exits):
        cells = _as_meant(cells, grid)
        notes.append(f"read the ends as (row, col) {' and '.join(map(str, cells))}, counted from 0")
    starts, exits = (cells[:1], cells[1:]) if table.start else ([], cells)
    return starts if hints.start is None else [hints.start], hints.exits or exits


def _as_meant(cells: list[Cell], grid: Grid) -> list[Cell]:
    """Other people's numbers may be x and y; or, if they run off the grid, may count from 1."""
    readings = [cells, [(y, x) for x, y in cells]]
    if not all(grid.contains(*cell) for cell in cells):
        readings += [[(row - 1, col - 1) for row, col in each] for each in readings]
    for reading in readings:
        if all(grid.contains(*cell) and grid.tiles[grid.tile(*cell)] for cell in reading):
            return reading
    return cells


def _find(symbols: str, table: Table) -> list[int]:
    return [at.start() for s in symbols for at in re.finditer(re.escape(s), table.symbols)]


def _locate(end: str, where: Place, grid: Grid, table: Table) -> list[int]:
    """The tiles that a flag or a header line names as the start or as an exit."""
    typed = re.fullmatch(r"\s*[(\[]?\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*[)\]]?\s*", str(where))
    if symbol := table.named(where):
        tiles = list(filter(grid.is_cell, _find(symbol, table)))
        problem = f"symbol {where!r} is not in the file"
    elif typed:
        cell = int(typed[1]), int(typed[2])
        tiles = [grid.tile(*cell)] if grid.contains(*cell) else []
        problem = f"{cell} is off the grid, which ends at {grid.rows - 1, grid.cols - 1}"
    else:
        tiles, problem = [], f"{quoted(str(where))} is not a cell"
    if tiles and grid.tiles[tiles[0]]:
        return tiles
    problem = f"{grid.cell(tiles[0])} is inside a wall" if tiles else problem
    raise InputError(f"the {end} {problem}. Give --{end} ROW,COL, counted from 0, or a symbol.")


def _guess(grid: Grid, marked: Ends, notes: list[str]) -> Ends:
    """Fill in the missing ends and note the guess. An end stays empty if nothing suggests one."""
    starts, exits = marked
    if grid.rows == grid.cols == 1 and (starts or exits):
        return starts or exits, starts or exits  # one room has space for one marker only
    gaps = _gaps(grid, {*starts, *exits})
    openings = sorted({tile for gap in gaps for tile in gap})
    if starts and openings:
        notes.append(
            f"no exit is marked, so assumed any opening in the border: {_some(grid, openings)}"
        )
        return starts, openings
    if exits and not starts and len(gaps) == 1:
        gap = openings[:1]
        notes.append(
            f"no start is marked, so assumed the opening in the border: {_some(grid, gap)}"
        )
        return gap, exits
    if starts or exits:
        return marked
    inset = 1 if min(grid.rows, grid.cols) > 2 else 0
    for reason, ends in [
        ("the two openings in the border", openings),
        ("the top-left and bottom-right corners", grid.corners()),
        ("the two gaps in the border", sorted(map(min, gaps))),
        ("the top-left and bottom-right corners inside the border", grid.corners(inset)),
    ]:
        if len(ends) == 2 and all(grid.tiles[tile] for tile in ends):
            first, last = map(grid.cell, ends)
            notes.append(f"no start or exit is marked, so assumed {reason}: {first} to {last}")
            return ends[:1], ends[1:]
    return [], []


def _some(grid: Grid, tiles: list[int]) -> str:
    cells = ", ".join(str(grid.cell(tile)) for tile in tiles[:4])
    return f"{cells}, ..." if len(tiles) > 4 else cells


def _gaps(grid: Grid, taken: set[int]) -> list[list[int]]:
    """The cells that open to the outside, grouped into unbroken stretches of the border."""
    width, last_row, last_col = grid.width, grid.rows - 1, grid.cols - 1
    clockwise = [
        *((grid.tile(0, col), -width) for col in range(grid.cols)),
        *((grid.tile(row, last_col), 1) for row in range(grid.rows)),
        *((grid.tile(last_row, col), width) for col in reversed(range(grid.cols))),
        *((grid.tile(row, 0), -1) for row in reversed(range(grid.rows))),
    ]
    # With thin walls it is the tile outside a room that is open or shut.
    ring = [
        (at, grid.tiles[at + out if grid.thin else at] and at not in taken) for at, out in clockwise
    ]
    shut = next((at for at, (_, is_open) in enumerate(ring) if not is_open), 0)
    stretches = groupby(ring[shut:] + ring[:shut], lambda side: bool(side[1]))  # none is cut in two
    return [[tile for tile, _ in stretch] for is_open, stretch in stretches if is_open]
