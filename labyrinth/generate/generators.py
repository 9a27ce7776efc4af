"""Ways to make a perfect maze: one with exactly one route between any two rooms.

A generator is given a grid with every wall standing, and reports each change to them. Users
write seeds down, so the use that each one makes of `random` must never change.
"""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from labyrinth.generate.by_rows import binary_tree, eller, sidewinder
from labyrinth.generate.disjoint_set import DisjointSet
from labyrinth.generate.division import division
from labyrinth.generate.wall_order import wall_order
from labyrinth.problems.grid import Grid, rooms
from labyrinth.runs.steps import ADD, ERASE, JOIN, KEEP, MERGE, POP, PUSH, WALK, Steps
from lliststack import Stack


def kruskal(grid: Grid, random: Random) -> Steps:
    """Take the walls in random order, and remove each that parts two different sets."""
    sets, width = DisjointSet(len(grid.tiles)), grid.width
    for wall in wall_order(grid, random):
        side = 1 if wall // width % 2 else width
        one, other = wall - side, wall + side
        yield (MERGE if sets.union(one, other) else KEEP), one, other


def backtracker(grid: Grid, random: Random) -> Steps:
    """Dig onward at random, and step back where there is nothing left to dig."""
    adjacent = adjacent_rooms(grid)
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
    adjacent = adjacent_rooms(grid)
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
    adjacent = adjacent_rooms(grid)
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


def hunt_and_kill(grid: Grid, random: Random) -> Steps:
    """Dig onward at random until stuck, then hunt for a room to go on from. It needs no stack."""
    adjacent = adjacent_rooms(grid)
    dug = bytearray(len(grid.tiles))
    room = grid.start
    for found in grid.cells():  # a hunt resumes where the last one ended: all before that is dug
        if dug[found]:
            continue
        if found != room:
            yield ADD, found, room
        room = found
        dug[room] = True
        yield JOIN, room, random.choice([other for other in adjacent(room) if dug[other]] or [room])
        while fresh := [other for other in adjacent(room) if not dug[other]]:
            onward = random.choice(fresh)
            dug[onward] = True
            yield JOIN, onward, room
            room = onward


def adjacent_rooms(grid: Grid) -> Callable[[int], Sequence[int]]:
    """The rooms next to a room, walls or no walls."""
    return rooms(grid.rows, grid.cols, inner_walls=False).neighbors


GENERATORS: dict[str, Callable[[Grid, Random], Steps]] = {
    "kruskal": kruskal,
    "backtracker": backtracker,
    "prim": prim,
    "wilson": wilson,
    "division": division,
    "eller": eller,
    "sidewinder": sidewinder,
    "binary-tree": binary_tree,
    "hunt-and-kill": hunt_and_kill,
}
# The seeds of these rest on Python's own `choice` and `shuffle`. All others are given Dice.
PLAIN_RANDOM = {kruskal, backtracker, prim, wilson}
