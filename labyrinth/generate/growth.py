"""A maze while it is being made: its walls, rooms and sets at any step of a recording."""

from labyrinth.problems.grid import OPEN, WALL, Grid, between, rooms
from labyrinth.problems.maze import MazeSpace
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
)
from labyrinth.runs.tile_history import TileHistory

_CHAMBER_MARKS = {CHAMBER: FRONTIER, VISIT: BACK_FRONTIER, SKIP: OPEN}


class GrowingMaze(MazeSpace):
    """Its grid has every wall still standing."""


class Growth(TileHistory):
    """With `sets`, each room starts as a set with a colour of its own; otherwise as solid rock."""

    def __init__(self, grid: Grid, run: Recording, sets: bool) -> None:
        self.grid = grid
        marks = bytearray(grid.tiles)
        for room in grid.cells():
            marks[room] = self._colour(room) if sets else UNCARVED
        super().__init__(grid, run, marks)
        self.walls = 2 * grid.rows * grid.cols - grid.rows - grid.cols  # between rooms, at first
        self._removed = [0]  # for each step, how many of them are down
        # The sets, kept so that we can ask what a room's set was at any earlier step.
        self._members: dict[int, list[int]] = {}  # by root: the rooms and passages of a set
        self._merged: dict[int, tuple[int, int]] = {}  # by old root: the step, and the new root

    def _follow(self, step: int, action: int, node: int, other: int) -> None:
        self._removed.append(self._removed[-1])
        if action in CARVING and node != other:
            self._removed[-1] += 1
        if action in (PUSH, WALK):
            self._mark_move(node, other, PATH)
        elif action == ADD:
            self._mark(node, FRONTIER)
        elif action == SET:
            self._mark(node, self._colour(node))
        elif action == MERGE:
            self._merge(step, node, other)
        elif action == JOIN:
            self._join(step, node, other)
        elif action == POP:
            self._mark_move(node, other, OPEN)
        elif action == ERASE:
            self._mark_move(node, other, WALL)
            self._mark(node, UNCARVED)
        elif action == LOOP:
            self._mark(between(node, other), self._latest[node])
        elif action == DONE:
            self._finish()
        else:
            self._divide(action, node, other)

    def _join(self, step: int, room: int, other: int) -> None:
        if self._latest[other] in SETS:
            self._merge(step, other, room)
        elif self._latest[room] == BACK_FRONTIER:  # a gap within a chamber
            self._mark(between(room, other), OPEN)
        else:
            self._mark_move(room, other, OPEN)

    def _divide(self, action: int, first: int, last: int) -> None:
        """Follow a step of recursive division, which is about the rectangle between two tiles."""
        if action == CLEAR:
            self._clear()
        elif action == RAISE:
            self._mark_block(first, last, WALL)
            self._removed[-1] -= sum(divmod(last - first, self.grid.width)) // 2 + 1
        elif action in _CHAMBER_MARKS:
            self._mark_block(first, last, _CHAMBER_MARKS[action])

    def _finish(self) -> None:
        for tile, mark in enumerate(self._latest):
            if mark in SETS:
                self._mark(tile, OPEN)

    def _clear(self) -> None:
        for tile, ground in enumerate(rooms(self.grid.rows, self.grid.cols, False).tiles):
            if ground:
                self._mark(tile, FRONTIER)
        self._removed[-1] = self.walls

    def _mark_block(self, first: int, last: int, mark: int) -> None:
        """Mark all but the walls of a rectangle, a line at a time: it may be the whole board."""
        new_marks = bytes([WALL] + [mark] * 255)
        for line in self.grid.block(first, last):
            before = self._latest[line]
            self._latest[line] = after = before.translate(new_marks)
            self._changed.extend(range(len(self._latest))[line])
            self._before += before
            self._after += after

    def number(self, room: int) -> int:
        """A room's place in reading order. A set has the number of the room that stands for it."""
        row, col = self.grid.cell(room)
        return row * self.grid.cols + col

    def _colour(self, room: int) -> int:
        return SETS[self.number(room) % len(SETS)]

    def _merge(self, step: int, one: int, other: int) -> None:
        """The smaller set takes the larger one's colour."""
        roots = [self._root(room, step) for room in (one, other)]
        large, small = sorted(roots, key=lambda root: -len(self._members.setdefault(root, [root])))
        moved = [*self._members.pop(small), between(one, other)]
        for tile in moved:
            self._mark(tile, self._latest[large])
        self._members[large] += moved
        self._merged[small] = step, large

    def set_of(self, room: int, step: int) -> int:
        """The room that stands for this room's set, after the given step."""
        self.catch_up()
        return self._root(room, step)

    def _root(self, room: int, step: int) -> int:
        while room in self._merged and self._merged[room][0] <= step:
            room = self._merged[room][1]
        return room

    @property
    def removed(self) -> int:
        """How many walls are down at the cursor."""
        self.catch_up()
        return self._removed[self.run.cursor]
