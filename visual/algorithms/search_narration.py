"""The narration of a search through a maze."""

from collections.abc import Iterator

from labyrinth.problems.grid import COSTLY, Grid
from labyrinth.problems.problem import maze_problem
from labyrinth.runs.maze_recording import MazeRecording
from labyrinth.runs.source_log import SourceLog
from labyrinth.runs.steps import FAILED, SKIP, VISIT, Route, Steps
from labyrinth.search.best_first import RANKS
from visual.algorithms.narration import Narration, Row
from visual.algorithms.phrases import decimal
from visual.algorithms.record import Algorithm


class SearchNarration(Narration):
    def __init__(self, algorithm: Algorithm, grid: Grid, steps: Steps | None = None) -> None:
        """`steps` is for a search that is already under way."""
        self.problem = maze_problem(grid, algorithm.conventions)
        self.log = SourceLog()
        steps = self.log.watch(steps or algorithm.run(self.problem))
        super().__init__(algorithm, MazeRecording(grid, steps))
        costs = [cost for cost in COSTLY if cost in grid.tiles]
        self.legend = [*self.legend, *((cost, "costly") for cost in costs[-1:])]
        self.columns = ("g", "h", "f") if algorithm.priority else ()
        self._rows: dict[int, Row] = {}

    def numbers(self, entry: int) -> tuple[float, ...]:
        """g, h and f of an entry of a heap; nothing for other containers."""
        if not self.algorithm.priority:
            return ()
        g, h = self.run.costs[entry], self.problem.estimate(self.run.node(entry))
        return g, h, self.algorithm.priority(g, h)

    def entries(self, which: int = 1) -> Iterator[int]:
        if not self.algorithm.priority:
            return super().entries(which)
        return self.run.contents.ranked(self._rank)

    def _rank(self, entry: int) -> tuple[float, ...]:
        _, h, f = self.numbers(entry)
        return RANKS[self.algorithm.conventions.ties](f, h, entry)

    def row(self, entry: int) -> Row:
        """The next step shows nearly the same entries, so the last thousand or so are kept."""
        if len(self._rows) > 1000:
            self._rows.clear()
        if entry not in self._rows:
            self._rows[entry] = *super().row(entry), *map(decimal, self.numbers(entry))
        return self._rows[entry]

    def route(self) -> Route:
        """A legal route from the start to an exit, if the run ends with one."""
        return self.run.route

    def facts(self) -> dict[str, object]:
        run, grid = self.run, self.run.grid
        action, tile, other = run.step(run.cursor)
        entry = run.contents.taken_by(run.cursor) if action == VISIT else run.cursor
        following = run.actions[run.cursor + 1 : run.cursor + 2]
        stuck = any(action in following for action in (VISIT, SKIP, FAILED))
        route = run.route if run.at_end else []
        cost = grid.cost(route)
        return {
            **super().facts(),
            **dict(zip(self.columns, map(decimal, self.numbers(entry)), strict=True)),
            "start": self.name(grid.start),
            "way": grid.direction(other, tile),
            "stuck": " It has no new neighbour." if stuck else "",
            "goal": self.name(route[-1]) if route else "",
            "price": f", at a cost of {cost:,}" if cost != len(route) - 1 else "",
        }

    def sentence(self) -> str:
        caveat = self.algorithm.caveat if self.run.at_end and self.run.route else ""
        return f"{super().sentence()} {caveat}".rstrip()

    def scores(self) -> list[str]:
        run = self.run
        route = self.route() if run.at_end else []
        return [
            f"visited {run.visited:,}"
            + ("" if self.limit() is None else f", limit {self.limit()}"),
            f"largest frontier {run.largest:,}",
            f"moves {len(route) - 1:,}" if route else "moves -",
            f"cost {run.grid.cost(route):,}" if route else "cost -",
        ]
