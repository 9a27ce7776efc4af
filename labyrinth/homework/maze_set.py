"""The mazes that a hand-in meets."""

from collections.abc import Iterator
from itertools import permutations, product
from random import Random

from labyrinth.homework.cases import COSTS, EXITS, LARGE, LOOPS, NO_WAY_OUT, Cases, reach
from labyrinth.homework.maze_case import MazeCase
from labyrinth.problems.grid import COSTLY, OPEN, WALL, Grid

# A solver may take its marks back as it backs up. Each loop then doubles its work.
_FEW_LOOPS = 6
# Each makes a known mistake show, and is tried turned and mirrored.
_TRAPS = (
    "..S..X",  # a search with no heuristic goes left too
    "...#X/S....",  # the first path to a cell is not the cheapest
    "...#X/S#.#./.....",
    ".S9#X/.#.#./6....",
    "S.../..../...X",  # many equal paths: cells get expanded again
    "S..#./...#./...#X",
    "S9X/...",  # the short path is not the cheap one
    "S5.X/....",
    "S55X/.##./.##./....",
)


def standard(many_loops: bool) -> Cases:
    """Return the mazes that every hand-in meets, whatever the seed. The large ones come last."""
    random = Random("standard")
    grids = [grid for size in ((1, 2), (1, 3), (2, 2), (3, 1), (2, 1)) for grid in _every(*size)]
    grids += random.sample([*_every(2, 3), *_every(3, 2)], 60)
    grids += [grid for trap in _TRAPS for grid in _turned(trap)]
    mazes: Cases = [("tiny", MazeCase(grid)) for grid in grids]
    mazes += drawn_by(random, 28, many_loops)
    mazes.sort(key=lambda pair: pair[1].size())
    mazes.append((LARGE, MazeCase(_winding(47))))
    if many_loops:
        mazes.append((LARGE, MazeCase(_room(23))))
    return mazes


def drawn_by(random: Random, each: int, many_loops: bool) -> Cases:
    """Return so many random mazes of each kind."""
    grids, loops = [], 100 if many_loops else _FEW_LOOPS
    for number in range(each):
        most = 6 if number % 4 else 12
        grids += [
            ("corridors", walled(_grown(random, most, 0))),
            (LOOPS, walled(_grown(random, most, loops))),
            (LOOPS, _grown(random, most, loops, on_border=True)),
            (NO_WAY_OUT, _cut(random, _grown(random, most, loops))),
            (COSTS, _costly(random, _grown(random, most, loops))),
            (COSTS, _costly(random, _grown(random, most, loops, on_border=True))),
            (EXITS, _grown(random, most, loops, exits=random.randint(2, 4))),
        ]
    return [(kind, MazeCase(grid)) for kind, grid in grids]


def sweep() -> Cases:
    """Return some 2,000 more tiny mazes, which find rare slips in leaving marks."""
    grids = [*_every(2, 4), *_every(4, 2), *Random("sweep").sample([*_every(3, 3)], 200)]
    return [("tiny", MazeCase(grid)) for grid in grids]


def _winding(side: int) -> Grid:
    """Make one long, costly corridor. It finds a limit on steps, and 999 in place of infinity."""
    ground, rows = bytes([COSTLY[-1]]), []
    for row in range(side):
        gap = ground.rjust(side, b"\0") if row % 4 == 1 else ground.ljust(side, b"\0")
        rows.append(gap if row % 2 else ground * side)
    start, end = 0, side * (side - 1)
    grid = Grid(side, b"".join(rows), False, start, frozenset([end]))
    return grid.with_tiles({start: OPEN, end: OPEN})


def _room(side: int) -> Grid:
    """Make an open room with the start in its middle. It finds a queue that holds too few."""
    return Grid(side, bytes([OPEN]) * side**2, False, side**2 // 2, frozenset([side - 1]))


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
    while route := MazeCase(grid).best_route():
        if len(route) == 2:
            return _cut(random, _grown(random, 6, _FEW_LOOPS))
        grid = grid.with_tiles({random.choice(route[len(route) // 2 : -1]): WALL})
    return grid
