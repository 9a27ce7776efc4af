"""Mazes as text: numbers for block mazes, a line drawing for thin walls, and PyMaze's portals."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from labyrinth.problems.grid import COSTLY, OPEN, WALL, Grid
from labyrinth.runs.marks import PATH, TRIED, marked

Marks = bytes | bytearray


def _table(symbols: dict[int, str]) -> bytes:
    symbols |= {cost: str(cost) for cost in COSTLY}
    return "".join(symbols.get(mark, " ") for mark in range(256)).encode()


_NUMBERS = _table({WALL: "1", OPEN: "0", PATH: "3", TRIED: "4"})
_DRAWN = _table({WALL: "#", PATH: "*", TRIED: "."})
_DIGIT_VALUES = bytes.maketrans(b"0123456789", bytes(range(10)))


def to_text(grid: Grid, marks: Marks | None = None) -> str:
    """The maze as it is printed, bare or with a search's marks."""
    marks = grid.tiles if marks is None else marks
    if grid.thin:
        symbols = drawn(grid, marks)
        for tile in grid.exits:
            symbols[tile] = ord("X")
        symbols[grid.start] = ord("S")
        return "\n".join(_rows(symbols, grid.width))
    symbols = bytearray(marks.translate(_NUMBERS))
    for tile in (*grid.exits, grid.start):
        if marks[tile] not in (PATH, TRIED):
            symbols[tile] = ord("S" if tile == grid.start else "2")
    return "\n".join(map(" ".join, _rows(symbols, grid.width))).replace("S", "-1")


def to_file(grid: Grid) -> bytes:
    """The maze as it is saved. Reading it back gives the same maze."""
    # A marker would hide a cost, or another marker: such an end is spelled out instead.
    spelled = [("exit", tile) for tile in sorted(grid.exits) if grid.tiles[tile] != OPEN]
    if grid.tiles[grid.start] != OPEN:
        spelled.append(("start", grid.start))
    elif grid.start in grid.exits and not (grid.thin and grid.rows == grid.cols == 1):
        spelled.append(("exit", grid.start))
    lines = to_text(grid).split("\n")
    for end, tile in spelled:
        row, col = divmod(tile, grid.width)
        if grid.tiles[tile] != OPEN:
            entries = list(lines[row]) if grid.thin else lines[row].split()
            entries[col] = str(grid.tiles[tile])
            lines[row] = ("" if grid.thin else " ").join(entries)
        lines.append("{} at row {}, col {}".format(end, *grid.cell(tile)))
    return "\n".join([*lines, ""]).encode()


def to_numbers(grid: Grid) -> list[list[int]]:
    """The cells as the numbers of our format, a list for each row."""
    values = grid.tiles.translate(_NUMBERS).translate(_DIGIT_VALUES)
    numbers = [list(values[grid.row_of_cells(row)]) for row in range(grid.rows)]
    for tile in (*grid.exits, grid.start):
        row, col = grid.cell(tile)
        numbers[row][col] = -1 if tile == grid.start else 2
    return numbers


def with_numbers(grid: Grid, numbers: list[list[int]]) -> Grid:
    """The reverse of `to_numbers`: the grid with its cells' walls and costs as the numbers say."""
    tiles = bytearray(grid.tiles)
    ground = {1: WALL, 0: OPEN} | {cost: cost for cost in COSTLY}
    for row, cells in enumerate(numbers):
        place = grid.row_of_cells(row)
        # Markers and tokens hide the ground, so there it stays what it was.
        tiles[place] = bytes(map(ground.get, cells, (old or OPEN for old in tiles[place])))
    return replace(grid, tiles=bytes(tiles))


def numbers_to_drawing(grid: Grid, numbers: list[list[int]], route: list[int] | None) -> str:
    rooms = zip(grid.cells(), chain.from_iterable(numbers), strict=True)
    return to_text(grid, marked(grid, route, (tile for tile, number in rooms if number == 4)))


def drawn(grid: Grid, marks: Marks) -> bytearray:
    """One character for each tile of a thin-wall maze."""
    symbols = bytearray(marks.translate(_DRAWN))
    for row, at in enumerate(range(0, len(symbols), grid.width)):
        line = symbols[at : at + grid.width].replace(b"#", b"|" if row % 2 else b"-")
        if row % 2 == 0:
            line[::2] = b"+" * (grid.cols + 1)
        symbols[at : at + grid.width] = line
    return symbols


def _rows(symbols: bytearray, width: int) -> Iterator[str]:
    return (symbols[at : at + width].decode() for at in range(0, len(symbols), width))


def to_portals(grid: Grid) -> bytes:
    """Each passage once, in ascending order, between PyMaze's room ids: y * width + x."""

    def portals() -> Iterator[str]:
        tiles, width, cols = grid.tiles, grid.width, grid.cols
        for room, tile in enumerate(grid.cells()):
            if tiles[tile + 1]:
                yield f"({room}, {room + 1})"
            if tiles[tile + width]:
                yield f"({room}, {room + cols})"

    pairs = portals()
    lines = iter(lambda: " ".join(islice(pairs, 10)), "")
    return "".join(line + "\n" for line in lines).encode()
