"""What a generator's panel lists, where that is not simply a stack or a frontier of rooms.

Each function returns the first `most` entries at the recording's cursor, and how many there are.
"""

from collections import Counter
from itertools import islice

from labyrinth.errors import counted
from labyrinth.generate.growth import Growth
from labyrinth.runs.marks import SETS, UNCARVED, tiles_with
from labyrinth.runs.steps import JOIN, KEEP, MERGE

Listed = tuple[list[str], int]


def walls_to_try(growth: Growth, most: int) -> Listed:
    run = growth.run
    ahead = map(run.step, range(run.cursor + 1, min(run.cursor + most, len(run)) + 1))
    walls = [
        _pair(growth, one, "|", other) for action, one, other in ahead if action in (MERGE, KEEP)
    ]
    return walls, max(growth.walls - run.cursor, 0)


def chambers(growth: Growth, most: int) -> Listed:
    run = growth.run
    entries = islice(run.contents.entries(newest_first=True), most)
    return [_pair(growth, run.node(e), "-", run.source(e)) for e in entries], run.contents.size()


def sets_in_the_row(growth: Growth, most: int) -> Listed:
    run = growth.run
    action, room, above = run.step(run.cursor)
    row, _ = growth.grid.cell(above if action == JOIN else room)
    rooms = range(len(growth.marks))[growth.grid.row_of_cells(row)]
    sizes = Counter(growth.set_of(room, run.cursor) for room in rooms if growth.marks[room] in SETS)
    sets = [f"set {growth.number(root)}: {counted(size, 'room')}" for root, size in sizes.items()]
    return sets[:most], len(sets)


def not_dug(growth: Growth, most: int) -> Listed:
    rooms = islice(tiles_with(UNCARVED, growth.marks), most)
    return [str(growth.grid.cell(room)) for room in rooms], growth.marks.count(UNCARVED)


def _pair(growth: Growth, one: int, sign: str, other: int) -> str:
    return f"{growth.grid.cell(one)}{sign}{growth.grid.cell(other)}".replace(" ", "")
