"""The marks on a grid's tiles at any step of a recording."""

from array import array

from labyrinth.problems.grid import Grid, between
from labyrinth.runs.recording import Recording


class TileHistory:
    """It keeps what each step changes, so moving the cursor only redoes or undoes changes.

    For long jumps it also keeps a copy of all the marks now and then, and starts from the nearest.
    A subclass says in `_follow` what a step does to the tiles.
    """

    def __init__(self, grid: Grid, run: Recording, first_marks: bytes | bytearray) -> None:
        self.grid, self.run = grid, run
        self._marks, self._shown = bytearray(first_marks), 0  # at the cursor, when last asked
        self._latest = bytearray(first_marks)  # after the last step that has been followed
        # Change i turns tile _changed[i] from _before[i] into _after[i].
        self._changed, self._before, self._after = array("I"), bytearray(), bytearray()
        self._changes_until = array("I", [0])  # for each step
        self._copies = {0: bytes(first_marks)}  # the marks after so many changes
        self._copy_every = max(len(first_marks) // 8, 50_000)

    def catch_up(self) -> None:
        """Follow the steps that have been recorded since the last call."""
        followed = len(self._changes_until) - 1
        follow, changes_until, changed = self._follow, self._changes_until, self._changed
        next_copy = max(self._copies) + self._copy_every
        for step, (action, node, other) in enumerate(self.run.steps_after(followed), followed + 1):
            follow(step, action, node, other)
            changes = len(changed)
            changes_until.append(changes)
            if changes >= next_copy:
                self._copies[changes] = bytes(self._latest)
                next_copy = changes + self._copy_every

    @property
    def marks(self) -> bytearray:
        """A mark for each tile, at the recording's cursor."""
        marks, cursor = self._marks, self.run.cursor
        if cursor == self._shown:
            return marks
        self.catch_up()
        here, there = self._changes_until[self._shown], self._changes_until[cursor]
        nearest = min(self._copies, key=lambda changes: abs(changes - there))
        if abs(nearest - there) < abs(here - there):
            marks[:], here = self._copies[nearest], nearest
        if there >= here:
            tiles, values = self._changed[here:there], self._after[here:there]
        else:
            tiles, values = self._changed[there:here][::-1], self._before[there:here][::-1]
        for tile, mark in zip(tiles, values, strict=True):
            marks[tile] = mark
        self._shown = cursor
        return marks

    def _follow(self, step: int, action: int, node: int, other: int) -> None:
        raise NotImplementedError

    def _mark(self, tile: int, mark: int) -> None:
        self._changed.append(tile)
        self._before.append(self._latest[tile])
        self._after.append(mark)
        self._latest[tile] = mark

    def _mark_move(self, tile: int, other: int, mark: int) -> None:
        """Mark a cell and, between thin walls, the passage that links it to the other."""
        self._mark(tile, mark)
        if self.grid.thin and tile != other:
            passage = between(tile, other)
            if passage % 2:  # and not the post that a diagonal move passes
                self._mark(passage, mark)
