"""What a generator's panel lists, where that is not simply a stack or a frontier of rooms.

Each function returns the first `most` entries at the recording's cursor, and how many there are.
"""

from collections import Counter
from itertools import islice

from labyrinth.errors import counted
from labyrinth.runs.growth import Growth
from labyrinth.runs.marks import SETS, UNCARVED, tiles_with
from labyrinth.runs.steps import JOIN, KEEP, MERGE

Listed = tuple[list[str], int]


def walls_to_try(run: Growth, most: int) -> Listed:
    ahead = map(run.step, range(run.cursor + 1, min(run.cursor + most, len(run)) + 1))
    walls = [_pair(run, one, "|", other) for action, one, other in ahead if action in (MERGE, KEEP)]
    return walls, max(run.walls - run.cursor, 0)


def chambers(run: Growth, most: int) -> Listed:
    entries = islice(run.contents.entries(newest_first=True), most)
    return [_pair(run, run.node(e), "-", run.source(e)) for e in entries], run.contents.size()


def sets_in_the_row(run: Growth, most: int) -> Listed:
    action, room, above = run.step(run.cursor)
    row, _ = run.grid.cell(above if action == JOIN else room)
    rooms = range(len(run.marks))[run.grid.row_of_cells(row)]
    sizes = Counter(run.set_of(room, run.cursor) for room in rooms if run.marks[room] in SETS)
    sets = [f"set {run.number(root)}: {counted(size, 'room')}" for root, size in sizes.items()]
    return sets[:most], len(sets)


def not_dug(run: Growth, most: int) -> Listed:
    rooms = islice(tiles_with(UNCARVED, run.marks), most)
    return [str(run.grid.cell(room)) for room in rooms], run.marks.count(UNCARVED)


def _pair(run: Growth, one: int, sign: str, other: int) -> str:
    return f"{run.grid.cell(one)}{sign}{run.grid.cell(other)}".replace(" ", "")
