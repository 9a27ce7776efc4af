"""The recording of a maze being made."""

from labyrinth.problems.grid import OPEN, WALL, Grid, between, rooms
from labyrinth.runs.marks import BACK_FRONTIER, FRONTIER, PATH, SETS, UNCARVED
from labyrinth.runs.recording import Recording
from labyrinth.runs.steps import (
    ADD,
    CARVING,
    CHAMBER,
    CLEAR,
    DONE,
    ERASE,
    JOIN,
    LOOP,
    MERGE,
    POP,
    PUSH,
    RAISE,
    SET,
    SKIP,
    VISIT,
    WALK,
    Steps,
)

_CHAMBER_MARKS = {CHAMBER: FRONTIER, VISIT: BACK_FRONTIER, SKIP: OPEN}


class Growth(Recording):
    """With `sets`, each room starts as a set with a colour of its own; otherwise as solid rock."""

    def __init__(self, grid: Grid, steps: Steps, sets: bool) -> None:
        super().__init__(grid, steps, len(grid.tiles))
        for room in grid.cells():
            self.marks[room] = self._latest[room] = self._colour(room) if sets else UNCARVED
        self.walls = 2 * grid.rows * grid.cols - grid.rows - grid.cols  # between rooms, at first
        self._removed = [0]  # for each step, how many of them are down
        # The sets, kept so that we can ask what a room's set was at any earlier step.
        self._members: dict[int, list[int]] = {}  # by root: the rooms and passages of a set
        self._merged: dict[int, tuple[int, int]] = {}  # by old root: the step, and the new root

    def _draw(self, action: int, node: int, other: int, took: int) -> None:
        self._removed.append(self._removed[-1] + (action in CARVING and node != other))
        if action in (PUSH, WALK):
            self._paint_move(node, other, PATH)
        elif action == ADD:
            self._paint(node, FRONTIER)
        elif action == SET:
            self._paint(node, self._colour(node))
        elif action == MERGE:
            self._merge(node, other)
        elif action == JOIN and self._latest[other] in SETS:
            self._merge(other, node)
        elif action == JOIN and self._latest[node] == BACK_FRONTIER:  # a gap within a chamber
            self._paint(between(node, other), OPEN)
        elif action in (JOIN, POP):
            self._paint_move(node, other, OPEN)
        elif action == ERASE:
            self._paint_move(node, other, WALL)
            self._paint(node, UNCARVED)
        elif action == LOOP:
            self._paint(between(node, other), self._latest[node])
        elif action == CLEAR:
            self._clear()
        elif action == RAISE:
            self._paint_block(node, other, WALL)
            self._removed[-1] -= sum(divmod(other - node, self.grid.width)) // 2 + 1
        elif action in _CHAMBER_MARKS:
            self._paint_block(node, other, _CHAMBER_MARKS[action])
        elif action == DONE:
            for tile, mark in enumerate(self._latest):
                if mark in SETS:
                    self._paint(tile, OPEN)

    def _clear(self) -> None:
        for tile, ground in enumerate(rooms(self.grid.rows, self.grid.cols, False).tiles):
            if ground:
                self._paint(tile, FRONTIER)
        self._removed[-1] = self.walls

    def _paint_block(self, first: int, last: int, mark: int) -> None:
        """Paint all but the walls of a rectangle, a line at a time: it may be the whole board."""
        painted = bytes([WALL] + [mark] * 255)
        for line in self.grid.block(first, last):
            before = self._latest[line]
            self._latest[line] = after = before.translate(painted)
            self._changed.extend(range(len(self._latest))[line])
            self._before += before
            self._after += after

    def number(self, room: int) -> int:
        """A room's place in reading order. A set has the number of the room that stands for it."""
        row, col = self.grid.cell(room)
        return row * self.grid.cols + col

    def _colour(self, room: int) -> int:
        return SETS[self.number(room) % len(SETS)]

    def _merge(self, one: int, other: int) -> None:
        """The smaller set takes the larger one's colour."""
        roots = [self.set_of(room, len(self)) for room in (one, other)]
        large, small = sorted(roots, key=lambda root: -len(self._members.setdefault(root, [root])))
        moved = [*self._members.pop(small), between(one, other)]
        for tile in moved:
            self._paint(tile, self._latest[large])
        self._members[large] += moved
        self._merged[small] = len(self), large

    def set_of(self, room: int, step: int) -> int:
        """The room that stands for this room's set, after the given step."""
        while room in self._merged and self._merged[room][0] <= step:
            room = self._merged[room][1]
        return room

    @property
    def removed(self) -> int:
        """How many walls are down at the cursor."""
        return self._removed[self.cursor]
