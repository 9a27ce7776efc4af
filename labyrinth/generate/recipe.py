"""A maze from a size, a seed and a generator's name."""

from collections.abc import Callable
from dataclasses import replace
from random import Random, SystemRandom
from typing import NamedTuple

from labyrinth.generate.generators import GENERATORS, adjacent_rooms
from labyrinth.grid import MAX_TILES, OPEN, Grid, between, rooms
from labyrinth.runs.steps import CARVING, DONE, LOOP, Step, Steps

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

    def walled(self) -> Grid:
        """The grid before any wall has come down."""
        return rooms(self.rows, self.cols, inner_walls=True).corner_to_corner()

    def steps(self) -> Steps:
        grid, random = self.walled(), Random(float(self.seed))
        steps = GENERATORS[self.algorithm](grid, random)
        if self.loops:
            tiles = bytearray(grid.tiles)
            for step in steps:
                _carve(tiles, step)
                yield step
            steps = _open_dead_ends(grid, tiles, self.loops, random)
        yield from steps
        yield DONE, grid.start, grid.start

    def build(self, progress: Callable[[float], None] = lambda share: None) -> Grid:
        """The finished maze. `progress` hears now and then what share of it stands."""
        grid = self.walled()
        tiles, carved = bytearray(grid.tiles), 0
        for step in self.steps():
            if _carve(tiles, step):
                carved += 1
                if carved % 4096 == 0:
                    progress(min(carved / (self.rows * self.cols), 1))
        return replace(grid, tiles=bytes(tiles))


def _carve(tiles: bytearray, step: Step) -> bool:
    action, room, other = step
    if action not in CARVING:
        return False
    tiles[between(room, other)] = OPEN
    return True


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
            _carve(tiles, step)
            yield step
