"""The mazes that a hand-in meets, and the smaller mazes that a failure may shrink to."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations, product
from random import Random

from labyrinth.homework.routes import best_route, reach
from labyrinth.problems.grid import COSTLY, OPEN, WALL, Grid

Made = list[tuple[str, Grid]]  # each with its kind

EACH = 40  # random mazes of each kind
NAMED, COSTS, EXITS, SWEEP = "named mazes", "costs", "several exits", "many more tiny mazes"
# A solver may take its marks back as it backs up. Each loop then doubles its work.
_FEW_LOOPS = 6
# Each makes a known mistake show, and is tried turned and mirrored every way.
_TRAPS = (
    "..S..X",  # a search with no heuristic goes the wrong way too
    "...#X/S....",  # the first way to a cell is not the cheapest
    "...#X/S#.#./.....",
    ".S9#X/.#.#./6....",
    "S.../..../...X",  # many equal ways: cells get expanded again
    "S..#./...#./...#X",
    "S9X/...",  # the short way is not the cheap one
    "S5.X/....",
    "S55X/.##./.##./....",
)


def made(seed: int, many_loops: bool) -> Made:
    """The smallest first; then a sweep of tiny ones, which finds rare slips in leaving marks."""
    random = Random(seed)
    six = random.sample([*_every(2, 3), *_every(3, 2)], 2 * EACH)
    tiny = [grid for size in ((1, 2), (1, 3), (2, 2), (3, 1), (2, 1)) for grid in _every(*size)]
    mazes = [("tiny mazes", grid) for grid in tiny + six]
    mazes += [("traps", grid) for trap in _TRAPS for grid in _turned(trap)]
    for number in range(EACH):
        most = 6 if number % 4 else 12
        loops = 100 if many_loops else _FEW_LOOPS
        mazes += [
            ("corridors", walled(_grown(random, most, 0))),
            ("loops", walled(_grown(random, most, loops))),
            ("ends on an open border", _grown(random, most, loops, on_border=True)),
            ("no way out", _cut(random, _grown(random, most, loops))),
            (COSTS, _costly(random, _grown(random, most, loops))),
            (COSTS, _costly(random, _grown(random, most, loops, on_border=True))),
            (EXITS, _grown(random, most, loops, exits=random.randint(2, 4))),
        ]
    mazes.sort(key=lambda maze: size(maze[1]))
    sweep = [*_every(2, 4), *_every(4, 2), *random.sample([*_every(3, 3)], 200)]
    return mazes + [(SWEEP, grid) for grid in sweep]


def size(grid: Grid) -> tuple[int, ...]:
    """What makes one maze simpler than another."""
    return len(grid.tiles), len(grid.exits), grid.rows, sum(grid.tiles)


def smaller(grid: Grid) -> Iterator[Grid]:
    """Mazes one change away, the boldest changes first. Not all of them are simpler."""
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


def walled(grid: Grid) -> Grid:
    """A block maze with a wall all round it."""
    width = grid.width + 2
    rows = (grid.tiles[grid.row_of_cells(row)] for row in range(grid.rows))
    tiles = bytes(width + 1) + bytes(2).join(rows) + bytes(width + 1)
    start, *exits = (t + width + 1 + 2 * (t // grid.width) for t in (grid.start, *grid.exits))
    return Grid(width, tiles, False, start, frozenset(exits))


def border(grid: Grid) -> list[int]:
    edge_rows, edge_cols = (0, grid.rows - 1), (0, grid.cols - 1)
    cells = product(range(grid.rows), range(grid.cols))
    return [grid.tile(row, col) for row, col in cells if row in edge_rows or col in edge_cols]


def _cropped(grid: Grid, rows: Sequence[int], cols: Sequence[int]) -> Iterator[Grid]:
    """Only these rows and columns. An end that is cut off moves to the nearest cell left."""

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


def _every(rows: int, cols: int) -> Iterator[Grid]:
    """Every maze of this size with at most two walls, and no cell but the exit out of reach."""
    for tiles in map(bytes, product((OPEN, WALL), repeat=rows * cols)):
        if tiles.count(WALL) > 2:
            continue
        grid = Grid(cols, tiles)
        cells = [tile for tile in grid.cells() if tiles[tile]]
        reached = {tile: set(reach(tile, grid.neighbors)) for tile in cells}
        for start, end in permutations(cells, 2):
            if len(reached[start] | {end}) == len(cells):
                yield Grid(cols, tiles, False, start, frozenset([end]))


def _turned(drawing: str) -> Iterator[Grid]:
    rows = drawing.split("/")
    for turn in range(8):
        rows = rows[::-1] if turn % 2 else list(map("".join, zip(*rows, strict=True)))
        text = "".join(rows)
        tiles = bytes(WALL if c == "#" else int(c) if c.isdigit() else OPEN for c in text)
        yield Grid(len(rows[0]), tiles, False, text.index("S"), frozenset([text.index("X")]))


def _grown(random: Random, most: int, loops: int, exits: int = 1, on_border: bool = False) -> Grid:
    """Open one cell after another beside those that are open, closing at most so many loops."""
    rows, cols = random.randint(3, most), random.randint(3, most)
    room = Grid(cols, bytes([OPEN]) * (rows * cols))
    tiles, solid = bytearray(rows * cols), set(random.sample(range(rows * cols), rows * cols // 6))
    waiting = [random.randrange(rows * cols)]
    while waiting:
        tile = waiting.pop(random.randrange(len(waiting)))
        closed = max(sum(tiles[neighbor] for neighbor in room.neighbors(tile)) - 1, 0)
        if not tiles[tile] and closed <= loops and not (closed and tile in solid):
            tiles[tile], loops = OPEN, loops - closed
            waiting += room.neighbors(tile)
    places = [tile for tile in (border(room) if on_border else room.cells()) if tiles[tile]]
    start, *ends = random.sample(places, min(1 + exits, len(places)))
    return Grid(cols, bytes(tiles), False, start, frozenset(ends))


def _costly(random: Random, grid: Grid) -> Grid:
    ground = [t for t in grid.cells() if grid.tiles[t] and t not in (grid.start, *grid.exits)]
    return grid.with_tiles({t: random.choice(COSTLY) for t in ground if random.random() < 0.3})


def _cut(random: Random, grid: Grid) -> Grid:
    """Wall up one route after another, until there is none."""
    while route := best_route(grid):
        if len(route) == 2:
            return _cut(random, _grown(random, 6, _FEW_LOOPS))
        grid = grid.with_tiles({random.choice(route[len(route) // 2 : -1]): WALL})
    return grid
