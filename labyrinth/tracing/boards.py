"""Tries a trail on a table. The cells that it went on from tell which symbols are not walls."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import chain, permutations

from labyrinth.problems.grid import OPEN, WALL, Cell, Grid, between, rooms
from labyrinth.tracing.found import FoundGrid
from labyrinth.tracing.trace import Rows
from labyrinth.tracing.trails import Move, Trail, distance

TINY = 20  # cells; a maze this small may have just one or two walls


def read(name: str, rows: Rows, trail: Trail) -> FoundGrid | None:
    symbols = {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}
    start = trail.order[0]
    if start not in symbols:
        return None
    # A start may bear any symbol, and a mark already.
    floors = {symbols[cell] for cell in trail.walked - {start} if cell in symbols}
    floors = floors or {symbols[start]}
    others = Counter(v for cell, v in symbols.items() if cell != start and v not in floors)
    walls = _walls(symbols, others, trail)

    width = max(map(len, rows))
    tiles = bytearray([WALL]) * (width * len(rows))
    for (row, col), symbol in symbols.items():
        tiles[row * width + col] = WALL if symbol in walls and (row, col) != start else OPEN
    lone = [cell for cell, v in symbols.items() if others[v] == 1 and v not in walls]
    exits = frozenset(row * width + col for row, col in lone if len(lone) == 1)
    grid = Grid(width, bytes(tiles), start=start[0] * width + start[1], exits=exits)
    return FoundGrid(grid, name, tuple(each for each in others if each in walls), len(floors))


def _walls(symbols: dict[Cell, Hashable], others: Counter[Hashable], trail: Trail) -> set[Hashable]:
    """Return which of the symbols that were not walked on are walls. A rare one is a marker."""
    walls = {symbol for symbol, count in others.items() if count > 2}
    if not walls and (len(symbols) <= TINY or len(set(symbols.values())) == 2):
        # Hardly any walls. A lone symbol that ended the search is its exit.
        last = symbols.get(trail.order[-1])
        walls = {symbol for symbol, count in others.items() if count > 1} or others.keys() - {last}
    reached = set(trail.order + trail.queued) - {trail.order[0]}
    met = {symbols[cell] for cell in reached if cell in symbols}
    if walls and max(walls, key=others.__getitem__) not in met:
        return walls - met  # it never so much as tries a wall, so all that it reached is open
    return walls


def read_sides(name: str, layers: dict[str, Rows], trail: Trail) -> FoundGrid | None:
    """Rooms that each know their four walls, as four layers or as the bits of a number.

    A room's right wall is its neighbour's left wall, and that tells which layer is which.
    """
    sides = list(permutations(list(filter(_is_mixed, _flags(layers)))[:12], 2))
    right = next((a for a, b in sides if [r[:-1] for r in a] == [r[1:] for r in b]), None)
    down = next((a for a, b in sides if a[:-1] == b[1:]), None)
    if not right or not down or len({len(row) for row in right}) > 1:
        return None
    grid = rooms(len(right), len(right[0]), inner_walls=True)
    gaps: dict[int, Hashable] = {}
    for tile in grid.cells():
        row, col = grid.cell(tile)
        gaps |= {tile + 1: right[row][col], tile + grid.width: down[row][col]}
    crossed = {gaps[gap] for gap in _gaps_crossed(grid, trail)}
    if len(crossed) != 1 or not grid.contains(*trail.order[0]):
        return None
    doors = {gap: OPEN for gap in gaps if gaps[gap] in crossed and grid.is_inner_wall(gap)}
    return FoundGrid(replace(grid.with_tiles(doors), start=grid.tile(*trail.order[0])), name)


def _flags(layers: dict[str, Rows]) -> Iterator[Rows]:
    """Yield each layer that has two symbols, and a layer for each bit of a layer of numbers."""
    for rows in layers.values():
        symbols = set().union(*rows)
        if len(symbols) == 2:
            yield rows
        elif symbols <= set(range(16)):
            for bit in (1, 2, 4, 8):
                having = {number for number in range(16) if number & bit}
                yield tuple(tuple(symbol in having for symbol in row) for row in rows)


def _gaps_crossed(grid: Grid, trail: Trail) -> Iterator[int]:
    """Yield the tile between the two rooms of each single step."""
    for _, cell, source, _ in trail.moves:
        if not source or distance(source, cell) != 1:
            continue
        if grid.contains(*source) and grid.contains(*cell):
            yield between(grid.tile(*source), grid.tile(*cell))


def _is_mixed(rows: Rows) -> bool:
    """Whether a layer has enough of each of its two symbols to be a maze's walls."""
    counts = Counter(chain(*rows))
    return len(counts) == 2 and 8 * min(counts.values()) > counts.total()


def stood_on(board: FoundGrid, trail: Trail) -> list[Move]:
    """Return the moves without the walls that it only tried; none if it went through one."""
    grid = board.grid
    # Python takes -1 for the last row, and many a program goes there unawares.
    if not all(board.is_open(cell) or min(cell) < 0 for cell in trail.walked):
        return []
    cells = {cell for cell in trail.order if board.is_open(cell)}
    moves = [move for move in trail.moves if move.position in cells]
    for _, cell, source, _ in moves if grid.thin else ():
        if source and distance(cell, source) == 1 and grid.wall_between(*source, *cell):
            return []
    return moves
