"""The timeline of a maze being made."""

from itertools import islice

from labyrinth.generate.generators import Recipe
from labyrinth.grid import OPEN, WALL, between
from labyrinth.runs.marks import FRONTIER, PATH, SETS, UNCARVED, tiles_with
from labyrinth.runs.recording import Recording
from labyrinth.runs.steps import ADD, DONE, ERASE, JOIN, KEEP, LOOP, POP, PUSH, WALK

MAX_WATCHED = 200  # rooms along each side; beyond that a room is smaller than a few pixels


class Growth(Recording):
    def __init__(self, recipe: Recipe) -> None:
        grid = recipe.walled()
        self.algorithm = recipe.algorithm
        marks = bytearray(grid.tiles)
        for room, tile in enumerate(grid.cells()):
            marks[tile] = SETS[room % len(SETS)] if self.algorithm == "kruskal" else UNCARVED
        super().__init__(grid, recipe.steps(), marks)
        self._joins = [0]  # for each step, how many walls have come down in all
        # Kruskal's sets, kept so that we can ask what a room's set was at any earlier step.
        self._members: dict[int, list[int]] = {}  # by root: the rooms and passages of a set
        self._merged: dict[int, tuple[int, int]] = {}  # by old root: the step, and the new root

    def _apply(self, action: int, tile: int, other: int) -> None:
        self._joins.append(self._joins[-1] + (action in (JOIN, PUSH, LOOP) and tile != other))
        if action in (PUSH, WALK):
            self._push()
            self._waiting[-1] += 1
            self._paint_move(tile, other, PATH)
        elif action == ADD:
            self._waiting[-1] += 1
            self._paint(tile, FRONTIER)
        elif action == JOIN and self.algorithm == "kruskal":
            self._merge(tile, other)
        elif action in (JOIN, POP, ERASE):
            if self._latest[tile] == PATH:
                self._pop()
            self._waiting[-1] -= self._latest[tile] in (PATH, FRONTIER)
            self._paint_move(tile, other, WALL if action == ERASE else OPEN)
            if action == ERASE:
                self._paint(tile, UNCARVED)
        elif action == LOOP:
            self._paint(between(tile, other), self._latest[tile])
        elif action == DONE:
            for spot, mark in enumerate(self._latest):
                if mark in SETS:
                    self._paint(spot, OPEN)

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
        return self._joins[self.cursor]

    def container(self, most: int) -> list[int]:
        """The first rooms of the stack, the walk or the frontier."""
        tiles = tiles_with(FRONTIER, self.marks) if self.algorithm == "prim" else self.stack()
        return list(islice(tiles, most))

    def walls_ahead(self, most: int) -> list[tuple[int, int]]:
        """The walls that Kruskal's algorithm takes next, each as its two rooms."""
        steps = map(self.step, range(self.cursor + 1, min(self.cursor + most, len(self)) + 1))
        return [(one, other) for action, one, other in steps if action in (JOIN, KEEP)]
