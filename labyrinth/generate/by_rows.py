"""Generators that work down the grid once, and remember one row at most."""

from collections import defaultdict
from random import Random

from labyrinth.generate.dice import heads
from labyrinth.generate.disjoint_set import DisjointSet
from labyrinth.problems.grid import Grid
from labyrinth.runs.steps import JOIN, KEEP, MERGE, POP, PUSH, SET, SPARE, Steps


def binary_tree(grid: Grid, random: Random) -> Steps:
    """Join each room to the one above it or to the one on its left."""
    up, left = grid.offset("U"), grid.offset("L")
    for row in range(grid.rows):
        for col, room in enumerate(_rooms(grid, row)):
            neighbours = []
            if row > 0:
                neighbours.append(room + up)
            if col > 0:
                neighbours.append(room + left)
            yield JOIN, room, random.choice(neighbours) if neighbours else room


def sidewinder(grid: Grid, random: Random) -> Steps:
    """Cut each row into runs of rooms, and give each run one way up. The top row is one run."""
    up = grid.offset("U")
    for row in range(grid.rows):
        rooms = _rooms(grid, row)
        run: list[int] = []
        for room in rooms:
            yield PUSH, room, run[-1] if run else room
            run.append(room)
            if room != rooms[-1] and (row == 0 or heads(random)):
                continue
            if row > 0:
                chosen = random.choice(run)
                yield JOIN, chosen + up, chosen
            while run:
                done = run.pop()
                yield POP, done, run[-1] if run else done


def eller(grid: Grid, random: Random) -> Steps:
    """Merge some of a row's sets, and carry every set down. The last row merges them all."""
    down = grid.offset("D")
    sets, carried = DisjointSet(grid.cols), set[int]()  # both hold columns
    for row in range(grid.rows):
        rooms, is_last = _rooms(grid, row), row == grid.rows - 1
        for col, room in enumerate(rooms):
            if col not in carried:
                yield SET, room, room
        for col in range(grid.cols - 1):
            if sets.find(col) == sets.find(col + 1):
                yield KEEP, rooms[col], rooms[col + 1]
            elif is_last or heads(random):
                sets.union(col, col + 1)
                yield MERGE, rooms[col], rooms[col + 1]
            else:
                yield SPARE, rooms[col], rooms[col + 1]
        if is_last:
            return

        members = defaultdict(list)
        for col in range(grid.cols):
            members[sets.find(col)].append(col)
        sets, carried = DisjointSet(grid.cols), set()
        for cols in members.values():
            chosen = [col for col in cols if heads(random)] or [random.choice(cols)]
            for col in chosen:
                sets.union(chosen[0], col)
                carried.add(col)
                yield JOIN, rooms[col] + down, rooms[col]


def _rooms(grid: Grid, row: int) -> range:
    return range(len(grid.tiles))[grid.row_of_cells(row)]
