"""Rewind is a cursor: the timeline keeps what each step changed, and never reruns anything."""

from array import array
from collections.abc import Iterator
from itertools import islice

from labyrinth.grid import Grid, between
from labyrinth.runs.steps import DONE, FAILED, FOUND, Step, Steps


class Recording:
    """The steps of one run, numbered from 1. Step 0 is the bare maze.

    A subclass says in `_apply` what a step does to the picture. Everything is kept in arrays,
    as a big maze takes millions of steps.
    """

    def __init__(self, grid: Grid, steps: Steps, marks: bytes | bytearray) -> None:
        self.grid = grid
        self.cursor = 0
        self.marks = bytearray(marks)  # the picture at the cursor
        self.actions = bytearray([255])  # of each step; step 0 has none
        self.complete = False  # whether the last step has been recorded
        self._steps = steps
        self._tiles, self._others = array("I", [0]), array("I", [0])
        self._latest = bytearray(marks)  # the picture after the last recorded step
        # Change i turns tile _changed[i] from _before[i] into _after[i].
        self._changed, self._before, self._after = array("I"), bytearray(), bytearray()
        self._changes_until = array("I", [0])
        # For each step, the step that pushed what is then on top of the stack; 0 if nothing is.
        self._tops = array("I", [0])
        self._waiting = array("I", [0])  # for each step, the size of the container

    def __len__(self) -> int:
        """The number of steps recorded so far."""
        return len(self.actions) - 1

    def record(self, most: int | None = None) -> None:
        """Take more steps from the algorithm: a window asks for a few at a time."""
        for action, tile, other in islice(self._steps, most):
            self.actions.append(action)
            self._tiles.append(tile)
            self._others.append(other)
            self._tops.append(self._tops[-1])
            self._waiting.append(self._waiting[-1])
            self._apply(action, tile, other)
            self._changes_until.append(len(self._changed))
        self.complete = self.actions[-1] in (FOUND, FAILED, DONE)

    def seek(self, step: int) -> None:
        """Move the cursor, redoing or undoing the changes on the way."""
        step = max(0, min(step, len(self)))
        here, there = self._changes_until[self.cursor], self._changes_until[step]
        if there >= here:
            tiles, values = self._changed[here:there], self._after[here:there]
        else:
            tiles, values = self._changed[there:here][::-1], self._before[there:here][::-1]
        marks = self.marks
        for tile, mark in zip(tiles, values, strict=True):
            marks[tile] = mark
        self.cursor = step

    def step(self, number: int) -> Step:
        return self.actions[number], self._tiles[number], self._others[number]

    @property
    def at_end(self) -> bool:
        return self.complete and self.cursor == len(self)

    @property
    def waiting(self) -> int:
        """How much the stack, queue or heap holds at the cursor."""
        return self._waiting[self.cursor]

    def stack(self) -> Iterator[int]:
        """The stack at the cursor, from the top. Under an entry lies what was on top before."""
        pushed = self._tops[self.cursor]
        while pushed:
            yield self._tiles[pushed]
            pushed = self._tops[pushed - 1]

    def _apply(self, action: int, tile: int, other: int) -> None:
        raise NotImplementedError

    def _paint(self, tile: int, mark: int) -> None:
        self._changed.append(tile)
        self._before.append(self._latest[tile])
        self._after.append(mark)
        self._latest[tile] = mark

    def _paint_move(self, tile: int, other: int, mark: int) -> None:
        """Paint a cell and, between thin walls, the passage that links it to the other."""
        self._paint(tile, mark)
        if self.grid.thin and tile != other:
            self._paint(between(tile, other), mark)

    def _push(self) -> None:
        self._tops[-1] = len(self._tops) - 1

    def _pop(self) -> None:
        self._tops[-1] = self._tops[self._tops[-1] - 1]
