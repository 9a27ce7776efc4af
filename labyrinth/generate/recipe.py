"""A maze from a size, a seed and a generator's name."""

from collections.abc import Callable
from dataclasses import replace
from numbers import Real
from random import Random, SystemRandom
from sys import float_info
from typing import NamedTuple

from labyrinth.errors import InputError
from labyrinth.generate.dice import Dice
from labyrinth.generate.generators import GENERATORS, PLAIN_RANDOM, adjacent_rooms
from labyrinth.problems.grid import MAX_TILES, OPEN, WALL, Grid, between, rooms
from labyrinth.runs.steps import CARVING, CLEAR, DONE, LOOP, RAISE, SKIP, Step, Steps

MAX_ROOMS = MAX_TILES // 2  # along each side


def short_seed() -> int:
    """A random seed that is short enough to write on a board."""
    return SystemRandom().randrange(1000, 100_000)


class Recipe(NamedTuple):
    """All that it takes to make the same maze again."""

    cols: int
    rows: int
    seed: float
    algorithm: str = "kruskal"
    loops: float = 0  # the percentage of dead ends to open

    @staticmethod
    def checked(width: int, height: int, seed: float, algorithm: str) -> "Recipe":
        """A recipe from another program's arguments."""
        for name, rooms_along in ("width", width), ("height", height):
            if rooms_along not in range(1, MAX_ROOMS + 1):
                raise InputError(
                    f"{name} must be a whole number from 1 to {MAX_ROOMS}, not {rooms_along!r}."
                )
        if not isinstance(seed, Real) or not abs(seed) <= float_info.max:
            raise InputError(f"seed must be a finite number or None, not {seed!r}.")
        if algorithm not in list(GENERATORS):
            raise InputError(f"no algorithm is called {algorithm!r}. Use {', '.join(GENERATORS)}.")
        return Recipe(int(width), int(height), seed, algorithm)

    def walled(self) -> Grid:
        """The grid before any wall has come down."""
        return rooms(self.rows, self.cols, inner_walls=True).corner_to_corner()

    def steps(self) -> Steps:
        grid, generator = self.walled(), GENERATORS[self.algorithm]
        random = (Random if generator in PLAIN_RANDOM else Dice)(float(self.seed))
        steps = generator(grid, random)
        if self.loops:
            tiles = bytearray(grid.tiles)
            for step in steps:
                _apply(step, grid, tiles)
                yield step
            steps = _open_dead_ends(grid, tiles, self.loops, random)
        yield from steps
        yield DONE, grid.start, grid.start

    def build(self, progress: Callable[[float], None] = lambda share: None) -> Grid:
        """The finished maze. `progress` hears now and then what share of it stands."""
        grid = self.walled()
        tiles, passages = bytearray(grid.tiles), 0
        for count, step in enumerate(self.steps()):
            passages += _apply(step, grid, tiles)
            if count % 4096 == 0:
                progress(min(passages / (self.rows * self.cols), 1))
        return replace(grid, tiles=bytes(tiles))


def _apply(step: Step, grid: Grid, tiles: bytearray) -> int:
    """Change the walls as a step says. Returns how many passages it settles for good."""
    action, one, other = step
    if action in CARVING:
        tiles[between(one, other)] = OPEN
        return 1
    if action == CLEAR:
        tiles[:] = rooms(grid.rows, grid.cols, inner_walls=False).tiles
    elif action == RAISE:
        (wall,) = grid.block(one, other)
        tiles[wall] = bytes([WALL]) * len(tiles[wall])
    elif action == SKIP:  # a corridor is left as it is
        return sum(divmod(other - one, grid.width)) // 2
    return 0


def _open_dead_ends(grid: Grid, tiles: bytearray, percent: float, random: Random) -> Steps:
    adjacent, width = adjacent_rooms(grid), grid.width

    def is_dead_end(room: int) -> bool:
        return tiles[room - width] + tiles[room + 1] + tiles[room + width] + tiles[room - 1] == 1

    dead_ends = list(filter(is_dead_end, grid.cells()))
    random.shuffle(dead_ends)
    wanted = max(round(len(dead_ends) * percent / 100), 1)
    for room in dead_ends:
        walled_off = [other for other in adjacent(room) if not tiles[between(room, other)]]
        if wanted > 0 and walled_off and is_dead_end(room):
            other = random.choice(walled_off)
            wanted -= 1 + is_dead_end(other)  # one wall may open two
            step = LOOP, room, other
            _apply(step, grid, tiles)
            yield step
