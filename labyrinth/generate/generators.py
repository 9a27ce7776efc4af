"""Four ways to make a perfect maze: one with exactly one route between any two rooms.

A generator is given a grid with every wall standing, and reports which walls come down. Users
write seeds down, so the use that each one makes of `random` must never change.
"""

from array import array
from collections.abc import Callable, Iterable
from dataclasses import replace
from random import Random, SystemRandom
from typing import NamedTuple

from labyrinth.generate.wall_order import wall_order
from labyrinth.grid import MAX_TILES, OPEN, Grid, between, rooms
from labyrinth.runs.steps import ADD, DONE, ERASE, JOIN, KEEP, LOOP, POP, PUSH, WALK, Step, Steps
from lliststack import Stack

MAX_ROOMS = MAX_TILES // 2  # along each side


class DisjointSet:
    """Which rooms are already connected. Each set is a tree, known by its root."""

    def __init__(self, size: int) -> None:
        self._parent = array("i", [-1]) * size  # a root holds minus the size of its set

    def find(self, item: int) -> int:
        parent = self._parent
        while (above := parent[item]) >= 0:
            if parent[above] >= 0:
                parent[item] = parent[above]  # shorten the way for next time
            item = above
        return item

    def union(self, one: int, other: int) -> bool:
        """Merge two items' sets, the smaller into the larger. False if they were one already."""
        parent = self._parent
        large, small = self.find(one), self.find(other)
        if large == small:
            return False
        if parent[large] > parent[small]:
            large, small = small, large
        parent[large] += parent[small]
        parent[small] = large
        return True


def kruskal(grid: Grid, random: Random) -> Steps:
    """Take the walls in random order, and remove each that parts two different sets."""
    sets, width = DisjointSet(len(grid.tiles)), grid.width
    for wall in wall_order(grid, random):
        side = 1 if wall // width % 2 else width
        one, other = wall - side, wall + side
        yield (JOIN if sets.union(one, other) else KEEP), one, other


def backtracker(grid: Grid, random: Random) -> Steps:
    """Dig onward at random, and step back where there is nothing left to dig."""
    adjacent = _adjacent(grid)
    dug = bytearray(len(grid.tiles))
    stack: Stack[int] = Stack()
    stack.push(grid.start)
    dug[grid.start] = True
    yield PUSH, grid.start, grid.start
    while not stack.is_empty():
        room = stack.peek()
        if fresh := [other for other in adjacent(room) if not dug[other]]:
            onward = random.choice(fresh)
            stack.push(onward)
            dug[onward] = True
            yield PUSH, onward, room
        else:
            stack.pop()
            yield POP, room, room if stack.is_empty() else stack.peek()


def prim(grid: Grid, random: Random) -> Steps:
    """Grow outward: join a random room of the frontier to the maze so far."""
    adjacent = _adjacent(grid)
    seen, inside = bytearray(len(grid.tiles)), bytearray(len(grid.tiles))
    frontier = [grid.start]
    seen[grid.start] = True
    while frontier:
        pick = random.randrange(len(frontier))
        frontier[pick], frontier[-1] = frontier[-1], frontier[pick]  # the last pops cheaply
        room = frontier.pop()
        around = adjacent(room)
        inside[room] = True
        yield JOIN, room, random.choice([other for other in around if inside[other]] or [room])
        for other in around:
            if not seen[other]:
                seen[other] = True
                frontier.append(other)
                yield ADD, other, room


def wilson(grid: Grid, random: Random) -> Steps:
    """Walk at random, erasing loops, until the walk meets the maze. No maze is likelier."""
    adjacent = _adjacent(grid)
    inside, walked = bytearray(len(grid.tiles)), bytearray(len(grid.tiles))
    first = grid.tile(grid.rows // 2, grid.cols // 2)  # the middle is the easiest room to hit
    inside[first] = True
    yield JOIN, first, first
    for origin in _origins(grid):
        if inside[origin]:
            continue
        walk = [origin]
        walked[origin] = True
        yield WALK, origin, origin
        while not inside[onward := random.choice(adjacent(walk[-1]))]:
            if not walked[onward]:
                walked[onward] = True
                yield WALK, onward, walk[-1]
                walk.append(onward)
            while walk[-1] != onward:
                erased = walk.pop()
                walked[erased] = False
                yield ERASE, erased, walk[-1]
        for room in reversed(walk):
            inside[room] = True
            yield JOIN, room, onward
            onward = room


def _origins(grid: Grid) -> Iterable[int]:
    """Every room: in a large grid, nearest the middle row and column first.

    Wilson's walks may start in any order. Starting next to the maze keeps them short, and in a
    long thin grid a walk from the far end would take quadratic time.
    """
    if max(grid.rows, grid.cols) <= 50:  # on a screen, long walks are what there is to see
        return grid.cells()
    rows = sorted(range(grid.rows), key=lambda row: abs(row - grid.rows // 2))
    cols = sorted(range(grid.cols), key=lambda col: abs(col - grid.cols // 2))
    if len(rows) >= len(cols):
        return (grid.tile(row, col) for row in rows for col in cols)
    return (grid.tile(row, col) for col in cols for row in rows)


def _adjacent(grid: Grid) -> Callable[[int], list[int]]:
    """The rooms next to a room, walls or no walls."""
    return rooms(grid.rows, grid.cols, inner_walls=False).neighbors


GENERATORS: dict[str, Callable[[Grid, Random], Steps]] = {
    "kruskal": kruskal,
    "backtracker": backtracker,
    "prim": prim,
    "wilson": wilson,
}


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
    if action not in (JOIN, PUSH, LOOP):
        return False
    tiles[between(room, other)] = OPEN
    return True


def _open_dead_ends(grid: Grid, tiles: bytearray, percent: float, random: Random) -> Steps:
    adjacent, width = _adjacent(grid), grid.width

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
