"""The one maze model: a rectangle of tiles.

A *tile* is an index into `Grid.tiles`, in reading order; the algorithms work on these plain
integers. A *cell* is the `(row, col)` that a person sees. In a block maze every tile is a cell.
In a thin-wall maze only the rooms are, and the tiles between them are the walls:

    +-+-+      # # # # #
    |   |      # . . . #      2 x 2 rooms are 5 x 5 tiles
    + +-+      # . # # #
    |   |      # . . . #
    +-+-+      # # # # #
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property, lru_cache

from labyrinth.problems.problem import NOWHERE

Cell = tuple[int, int]

WALL = 0  # any other tile holds the cost of entering it
OPEN = 1
COSTLY = range(5, 10)
MAX_TILES = 4001  # along each side
DIRECTIONS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}
DIAGONALS = {"up-right": (-1, 1), "down-right": (1, 1), "down-left": (1, -1), "up-left": (-1, -1)}
DIRECTION_NAMES = {"U": "up", "R": "right", "D": "down", "L": "left"}


@dataclass(frozen=True)
class Grid:
    width: int
    tiles: bytes
    thin: bool = False
    start: int = NOWHERE
    exits: frozenset[int] = frozenset()
    openings: bool = False  # whether its ends are drawn as arrows through the border

    @property
    def height(self) -> int:
        return len(self.tiles) // self.width

    @property
    def stride(self) -> int:
        """How many tiles one move covers."""
        return 2 if self.thin else 1

    @cached_property
    def rows(self) -> int:
        return self.height // self.stride

    @cached_property
    def cols(self) -> int:
        return self.width // self.stride

    def cell(self, tile: int) -> Cell:
        row, col = divmod(tile, self.width)
        return (row // 2, col // 2) if self.thin else (row, col)

    def tile(self, row: int, col: int) -> int:
        if self.thin:
            row, col = 2 * row + 1, 2 * col + 1
        return row * self.width + col

    def contains(self, row: int, col: int) -> bool:
        return 0 <= row < self.rows and 0 <= col < self.cols

    def row_of_cells(self, row: int) -> slice:
        """Where in `tiles` the cells of one row are."""
        return slice(self.tile(row, 0), self.tile(row, self.cols - 1) + 1, self.stride)

    def cells(self) -> Iterator[int]:
        """The tile of every cell, in reading order."""
        for row in range(self.rows):
            yield from range(len(self.tiles))[self.row_of_cells(row)]

    def block(self, first: int, last: int) -> list[slice]:
        """Where in `tiles` the rectangle between two corners is: its rows, or fewer columns."""
        width = self.width
        down, across = divmod(last - first, width)
        if down <= across:
            return [slice(at, at + across + 1, 1) for at in range(first, last + 1, width)]
        return [slice(at, last + 1, width) for at in range(first, first + across + 1)]

    def is_cell(self, tile: int) -> bool:
        row, col = divmod(tile, self.width)
        return not self.thin or row % 2 == col % 2 == 1

    def is_inner_wall(self, tile: int) -> bool:
        """Whether a tile lies between two rooms, where a thin wall may stand."""
        row, col = divmod(tile, self.width)
        inside = 0 < row < self.height - 1 and 0 < col < self.width - 1
        return self.thin and inside and row % 2 != col % 2

    @cached_property
    def moves(self) -> bytes:
        """For each tile, which directions are open: a bit for each of DIRECTION_NAMES.

        With the grid as one long integer, a byte to a tile, one shift looks at every tile's
        neighbour at once.
        """
        width, stride, height = self.width, self.stride, self.height

        def number(flags: bytes) -> int:
            return int.from_bytes(flags, "little")

        is_open = number(self.tiles.translate(bytes([0] + [1] * 255)))
        # A 1 for each tile that has room for a move to the right, and for a move down
        not_rightmost = number((bytes([1]) * (width - stride) + bytes(stride)) * height)
        not_lowest = number(bytes([1]) * (width * (height - stride)))
        up = (is_open << 8 * width) & (not_lowest << 8 * width * stride)
        right = (is_open >> 8) & not_rightmost
        down = (is_open >> 8 * width) & not_lowest
        left = (is_open << 8) & (not_rightmost << 8 * stride)
        return (up | right << 1 | down << 2 | left << 3).to_bytes(len(self.tiles), "little")

    def offset(self, letter: str) -> int:
        """What a move adds to a tile."""
        down, right = DIRECTIONS[DIRECTION_NAMES[letter]]
        return (down * self.width + right) * self.stride

    def ahead(self, tile: int, letter: str) -> int | None:
        """Return where a move leads from a tile, or None if a wall is in the way."""
        bit = 1 << "URDL".index(letter)
        return tile + self.offset(letter) if self.moves[tile] & bit else None

    def neighbors_in(self, order: str) -> Callable[[int], tuple[int, ...]]:
        """The function that says where one move leads from a tile, in an order such as URDL."""
        moves, offsets = self.moves, _offsets(order, *map(self.offset, DIRECTION_NAMES))

        def neighbors(tile: int) -> tuple[int, ...]:
            # A search spends much of its time here, and this is quicker than a loop.
            count, a, b, c, d = offsets[moves[tile]]
            if count == 2:
                return tile + a, tile + b
            if count == 1:
                return (tile + a,)
            if count == 3:
                return tile + a, tile + b, tile + c
            if count == 4:
                return tile + a, tile + b, tile + c, tile + d
            return ()

        return neighbors

    @cached_property
    def neighbors(self) -> Callable[[int], tuple[int, ...]]:
        """Where one move leads: up, right, down, left."""
        return self.neighbors_in("".join(DIRECTION_NAMES))

    def __getstate__(self) -> dict[str, object]:
        """What is cached cannot be pickled, and need not be."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def wall_between(self, row: int, col: int, next_row: int, next_col: int) -> bool:
        """Whether a thin wall parts two cells that lie side by side."""
        return self.thin and not self.tiles[(row + next_row + 1) * self.width + col + next_col + 1]

    def direction(self, tile: int, to: int) -> str:
        """The name of the move from one tile to the next."""
        if abs(to - tile) >= self.width:
            return "down" if to > tile else "up"
        return "right" if to > tile else "left"

    def cost(self, route: list[int]) -> int:
        """What it costs to walk a route: every cell counts but the first."""
        return sum(self.tiles[tile] for tile in route[1:])

    def corners(self, inset: int = 0) -> list[int]:
        """The top-left and bottom-right cells, or those so many cells further in."""
        return [self.tile(inset, inset), self.tile(self.rows - 1 - inset, self.cols - 1 - inset)]

    def corner_to_corner(self, inset: int = 0) -> Grid:
        start, last = self.corners(inset)
        return replace(self, start=start, exits=frozenset([last]))

    def with_openings(self) -> Grid:
        """A corner-to-corner maze with a gap above its start and one below its exit."""
        gaps = self.start - self.width, max(self.exits) + self.width
        return replace(self.with_tiles(dict.fromkeys(gaps, OPEN)), openings=True)

    def with_tiles(self, changes: Mapping[int, int]) -> Grid:
        tiles = bytearray(self.tiles)
        for tile, value in changes.items():
            tiles[tile] = value
        return replace(self, tiles=bytes(tiles))


@lru_cache  # homework is marked on thousands of tiny mazes of the same few widths
def _offsets(order: str, *steps: int) -> list[tuple[int, ...]]:
    """For each value of `Grid.moves`: how many directions are open, and what each adds to a tile.

    Zeros fill each entry up to four directions.
    """
    places = [list(DIRECTION_NAMES).index(letter) for letter in order]
    entries = []
    for bits in range(16):
        offsets = [steps[at] for at in places if bits >> at & 1]
        zeros = [0] * (4 - len(offsets))
        entries.append((len(offsets), *offsets, *zeros))
    return entries


def between(tile: int, other: int) -> int:
    """The wall or passage between two neighbouring rooms."""
    return (tile + other) // 2


def rooms(rows: int, cols: int, inner_walls: bool) -> Grid:
    """A thin-wall grid with every inner wall standing, or with none."""
    gap = WALL if inner_walls else OPEN
    border = bytes(2 * cols + 1)
    room_row = bytes([WALL, *[OPEN, gap] * (cols - 1), OPEN, WALL])
    wall_row = bytes([WALL, *[gap, WALL] * cols])
    return Grid(len(border), border + wall_row.join([room_row] * rows) + border, thin=True)
