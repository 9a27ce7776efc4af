"""The recording of a maze being made."""

from labyrinth.grid import OPEN, WALL, Grid, between
from labyrinth.runs.marks import FRONTIER, PATH, SETS, UNCARVED
from labyrinth.runs.recording import Recording
from labyrinth.runs.steps import (
    ADD,
    CARVING,
    DONE,
    ERASE,
    JOIN,
    LOOP,
    MERGE,
    POP,
    PUSH,
    WALK,
    Steps,
)


class Growth(Recording):
    """With `sets`, each room starts as a set with a colour of its own; otherwise as solid rock."""

    def __init__(self, grid: Grid, steps: Steps, sets: bool) -> None:
        super().__init__(grid, steps, len(grid.tiles))
        for room, tile in enumerate(grid.cells()):
            self.marks[tile] = self._latest[tile] = SETS[room % len(SETS)] if sets else UNCARVED
        self._removed = [0]  # for each step, how many walls have come down in all
        # The sets, kept so that we can ask what a room's set was at any earlier step.
        self._members: dict[int, list[int]] = {}  # by root: the rooms and passages of a set
        self._merged: dict[int, tuple[int, int]] = {}  # by old root: the step, and the new root

    def _draw(self, action: int, node: int, other: int, took: int) -> None:
        self._removed.append(self._removed[-1] + (action in CARVING and node != other))
        if action in (PUSH, WALK):
            self._paint_move(node, other, PATH)
        elif action == ADD:
            self._paint(node, FRONTIER)
        elif action == MERGE:
            self._merge(node, other)
        elif action in (JOIN, POP):
            self._paint_move(node, other, OPEN)
        elif action == ERASE:
            self._paint_move(node, other, WALL)
            self._paint(node, UNCARVED)
        elif action == LOOP:
            self._paint(between(node, other), self._latest[node])
        elif action == DONE:
            for tile, mark in enumerate(self._latest):
                if mark in SETS:
                    self._paint(tile, OPEN)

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
