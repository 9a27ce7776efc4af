"""What a search has done to a maze's tiles: their colours, and what it knows of each cell."""

from itertools import pairwise

from labyrinth.problems.grid import Grid
from labyrinth.runs import steps
from labyrinth.runs.marks import BACK_FRONTIER, FRONTIER, PATH, SHADES, TRIED, WRONG, tiles_with
from labyrinth.runs.recording import NodeState, Recording
from labyrinth.runs.tile_history import TileHistory

UNSHADED = bytes(TRIED if mark in SHADES else mark for mark in range(256))  # for `translate`
_CELL_MARKS = {steps.ADD: FRONTIER, steps.ADD_BACK: BACK_FRONTIER, steps.BREAK: WRONG}
_MOVE_MARKS = {steps.PUSH: PATH, steps.TRACE: PATH, steps.VISIT: TRIED}
_MOVE_MARKS |= dict.fromkeys(steps.BACKWARD, TRIED)


class SearchTiles(TileHistory):
    """What each step of a search does to the tiles."""

    def __init__(self, grid: Grid, run: Recording, is_shaded: bool) -> None:
        """If it is shaded, a cell that leaves a frontier is the darker the greater its g is."""
        super().__init__(grid, run, grid.tiles)
        self._is_shaded = is_shaded
        self._middling = (grid.rows + grid.cols) / 3  # the g that gets the middle shade

    def _follow(self, step: int, action: int, node: int, other: int) -> None:
        if action in _CELL_MARKS:
            self._mark(node, _CELL_MARKS[action])
        elif action == steps.VISIT and self._is_shaded:
            # The greatest g is not known until the end, so the shades only approach the darkest.
            g = self.run.costs[self.run.contents.taken_by(step)]
            self._mark_move(node, other, SHADES[int(len(SHADES) * g / (g + self._middling))])
        elif action in _MOVE_MARKS:
            if action in steps.BACKWARD and self.grid.thin:  # the passage by which it came
                other = self.run.source(self.run.contents.taken_by(step))
            self._mark_move(node, other, _MOVE_MARKS[action])
        elif action == steps.ROUND:
            for mark in (PATH, TRIED, FRONTIER):
                for tile in tiles_with(mark, self._latest):
                    self._mark(tile, self.grid.tiles[tile])
        elif action == steps.FOUND:
            route = self.run.route
            for source, tile in pairwise(route[:1] + route):
                self._mark_move(tile, source, PATH)


class CellStates:
    """The parent and g of each cell. A move of the cursor looks only at the cells that it names."""

    def __init__(self, run: Recording) -> None:
        self._run, self._step = run, 0
        self._states: dict[int, NodeState] = {}

    def at_cursor(self) -> dict[int, NodeState]:
        """Return the states of the cells that have been reached, now or in an earlier round."""
        run = self._run
        first, last = sorted([self._step, run.cursor])
        changed = set(map(run.node, range(first + 1, last + 1)))
        if steps.ROUND in run.actions[first + 1 : last + 1]:
            changed |= self._states.keys()
        self._states |= {cell: run.state_of(cell) for cell in changed}
        self._step = run.cursor
        return self._states
