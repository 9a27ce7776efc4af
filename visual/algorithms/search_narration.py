"""The narration of a search, on any problem."""

from collections.abc import Iterator
from functools import cached_property

from labyrinth.problems.problem import Space
from labyrinth.runs.source_log import SourceLog
from labyrinth.runs.steps import FAILED, SKIP, VISIT, Route, Steps
from labyrinth.search.best_first import RANKS
from visual.algorithms.narration import Narration, Row
from visual.algorithms.phrases import decimal, grouped
from visual.algorithms.record import Algorithm
from visual.algorithms.search_tree import SearchTree


class SearchNarration(Narration):
    def __init__(self, algorithm: Algorithm, space: Space, steps: Steps | None = None) -> None:
        """`steps` is for a search that is already under way."""
        self.space, problem = space, space.problem(algorithm.conventions)
        self.log = SourceLog()
        super().__init__(algorithm, problem, self.log.watch(steps or algorithm.run(problem)))
        self.columns = ("g", "h", "f") if algorithm.priority else ()
        self._rows: dict[int, Row] = {}

    def numbers(self, entry: int) -> tuple[float, ...]:
        """Return g, h and f of an entry of a priority queue; nothing for other containers."""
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

    def tree(self) -> SearchTree:
        return SearchTree(self.run, self.name)

    def method(self) -> str:
        """Say how to trace it by hand."""
        return self.problem.wording.fill(self.algorithm.method)

    def route(self) -> Route:
        """Return a legal route from the start to a goal, if the run ends with one."""
        return self.run.route

    @cached_property
    def _route_cost(self) -> float:
        return self.problem.route_cost(self.run.route or self.route())

    def facts(self) -> dict[str, object]:
        run = self.run
        is_visit = run.actions[run.cursor] == VISIT
        entry = run.contents.taken_by(run.cursor) if is_visit else run.cursor
        following = run.actions[run.cursor + 1 : run.cursor + 2]
        stuck = any(action in following for action in (VISIT, SKIP, FAILED))
        route = run.route if run.at_end else []
        cost = self._route_cost if route else 0
        return {
            **super().facts(),
            **dict(zip(self.columns, map(decimal, self.numbers(entry)), strict=True)),
            "start": self.name(self.problem.start),
            "stuck": " It has no new neighbour." if stuck else "",
            "goal": self.name(route[-1]) if route else "",
            "price": f", at a cost of {grouped(cost)}" if cost != len(route) - 1 else "",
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
            f"cost {grouped(self._route_cost)}" if route else "cost -",
        ]
