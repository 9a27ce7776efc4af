"""The recording of a search through a maze: what each step does to the picture."""

from itertools import pairwise

from labyrinth.problems.grid import Grid
from labyrinth.runs.marks import BACK_FRONTIER, FRONTIER, PATH, TRIED, WRONG, tiles_with
from labyrinth.runs.recording import Recording
from labyrinth.runs.steps import (
    ADD,
    ADD_BACK,
    BREAK,
    ERASE,
    LIMIT,
    POP,
    PUSH,
    ROUND,
    TRACE,
    VISIT,
    Steps,
)

_CELL_MARKS = {ADD: FRONTIER, ADD_BACK: BACK_FRONTIER, BREAK: WRONG}
_MOVE_MARKS = {PUSH: PATH, TRACE: PATH, VISIT: TRIED, POP: TRIED, LIMIT: TRIED, ERASE: TRIED}


class MazeRecording(Recording):
    def __init__(self, grid: Grid, steps: Steps) -> None:
        super().__init__(grid, steps, len(grid.tiles))

    def _cost(self, node: int) -> int:
        return self.grid.tiles[node]

    def _draw(self, action: int, node: int, other: int, took: int) -> None:
        if action in _MOVE_MARKS:
            self._paint_move(node, self.source(took) if took else other, _MOVE_MARKS[action])
        elif action in _CELL_MARKS:
            self._paint(node, _CELL_MARKS[action])
        elif action == ROUND:
            for tile in tiles_with(TRIED, self._latest):
                self._paint(tile, self.grid.tiles[tile])
        elif self.route:
            for source, tile in pairwise(self.route[:1] + self.route):
                self._paint_move(tile, source, PATH)
