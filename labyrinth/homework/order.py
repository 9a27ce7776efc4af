"""Judge a search by the order of its `neighbors` calls.

No stored answer could allow every order of neighbours and every way of breaking ties. So a rule
follows the student's own calls, and asks of each: could the algorithm have taken this cell next?
Only a cell's first call counts, and only until a call shows the exit. After that a solver may stop,
search on, or call again to rebuild its route.

A solver may also call `neighbors` to look ahead, or in another search that it runs first. Such
calls come from another place in its code, so the calls from each place can be judged by themselves.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import heappop, heappush
from itertools import takewhile
from math import inf
from typing import NamedTuple

from labyrinth.homework.routes import Grade, Place, reach
from labyrinth.problems.grid import WALL, Grid
from labyrinth.problems.heuristics import estimator
from labyrinth.problems.maze import CHOICES

Attempt = tuple[Grid, Grade]
NeighborsCall = tuple[int, int]  # its number, and the tile
Misstep = tuple[int, str]  # the number of a call, and what is wrong with it
_WAYS_IN = 4  # so often may a cell rightly come out of a heap that keeps its stale entries


class BestFirst(NamedTuple):
    """Take the waiting cell with the lowest f = past × g + weight × h."""

    measure: str  # f, in words
    costs: bool = True  # without them, g counts moves
    heuristic: str = "zero"
    weight: float = 1
    past: float = 1
    updates: bool = True  # a cheaper way to a waiting cell replaces the old one
    sums: bool = True  # g is the whole way, and not the last step

    def misstep(self, grid: Grid, calls: Sequence[NeighborsCall]) -> Misstep | None:
        estimate = estimator(grid, self.heuristic)
        g, taken = {grid.start: 0}, set[int]()
        waiting: list[tuple[float, int]] = [(inf, grid.start)]

        def f(tile: int) -> float:
            return self.past * g[tile] + self.weight * estimate(tile)

        for number, tile in calls:
            if taken and tile not in taken:
                while waiting[0][1] in taken:
                    heappop(waiting)
                lowest, due = waiting[0]
                if f(tile) > lowest + 1e-6:
                    mine, its = (self.measure.format(f(t)) for t in (tile, due))
                    return number, f"with {mine}, while {grid.cell(due)} waits with {its}"
            taken.add(tile)
            for neighbor in grid.neighbors(tile):
                way = g[tile] * self.sums + (grid.tiles[neighbor] if self.costs else 1)
                if neighbor not in g or (self.updates and way < g[neighbor]):
                    g[neighbor] = way
                    heappush(waiting, (f(neighbor), neighbor))
        return None


class DepthFirst(NamedTuple):
    """Go on from the newest cell that has a way on."""

    costs: bool = False

    def misstep(self, grid: Grid, calls: Sequence[NeighborsCall]) -> Misstep | None:
        on_taking, on_adding = (self._follow(grid, calls, marks) for marks in (False, True))
        return on_taking and on_adding and max(on_taking, on_adding)

    def _follow(
        self, grid: Grid, calls: Sequence[NeighborsCall], marks_on_adding: bool
    ) -> Misstep | None:
        taken, added = set[int](), {grid.start}
        stack = [{grid.start}]  # the cells that each call added: they may be taken in any order
        for number, tile in calls:
            if tile in taken:
                continue
            while stack[-1] <= taken:
                stack.pop()
            if tile not in stack[-1]:
                due = grid.cell(min(stack[-1] - taken))
                return number, f"while {due}, which was found later, still waits"
            taken.add(tile)
            stack.append(set(grid.neighbors(tile)) - (added if marks_on_adding else taken))
            added |= stack[-1]
        return None


Rule = BestFirst | DepthFirst
RULES: dict[str, Rule] = {
    "depth-first": DepthFirst(),
    "breadth-first": BestFirst("distance {:g}", costs=False),
    "dijkstra": BestFirst("cost {:g}"),
    "astar": BestFirst("g + h = {:.5g}", heuristic="manhattan"),
}


def rule_for(name: str, heuristic: str) -> Rule:
    rule = RULES[name]
    guided = isinstance(rule, BestFirst) and rule.heuristic != "zero"
    return rule._replace(heuristic=heuristic) if guided else rule  # type: ignore[call-arg]


class OrderJudge:
    """The calls of one run that came from one place in the code, or with `()` from any."""

    def __init__(self, grid: Grid, grade: Grade, place: Place = ()) -> None:
        self.calls = [
            (number, tile)
            for number, tile in enumerate(grade.calls)
            if not place or grade.places[number][: len(place)] == place
        ]
        self.tiles = {tile for _, tile in self.calls}
        # A solver that has looked into a dead end need not take it.
        looked_at = set(grade.calls) - self.tiles - {grid.start} - grid.exits
        dead_ends = {tile: WALL for tile in looked_at if len(grid.neighbors(tile)) == 1}
        self.grid = grid.with_tiles(dead_ends) if dead_ends else grid
        if place and grid.start not in self.tiles:  # the start may be expanded before the loop
            self.calls.insert(0, (0, grid.start))
        self.forwards: list[NeighborsCall] = []
        self.backwards: list[NeighborsCall] = []
        self.arrives = self._spread()

    def _spread(self) -> bool:
        """Share the calls out between the start's side and the exit's, until the two meet."""
        side_of = dict.fromkeys(self.grid.exits, self.backwards) | {self.grid.start: self.forwards}
        for number, tile in self.calls:
            if (side := side_of.get(tile)) is not None:
                side.append((number, tile))
                if any(side_of.setdefault(n, side) is not side for n in self.grid.neighbors(tile)):
                    return True
        return False

    def misstep(self, rule: Rule) -> Misstep | None:
        grid = self.grid
        misstep = rule.misstep(grid, self.forwards)
        # Going backwards, a cell's cost may rightly be paid on entering it or on leaving it.
        if self.backwards and not misstep and not (rule.costs and max(grid.tiles) > 1):
            turned = replace(grid, start=self.backwards[0][1], exits=frozenset([grid.start]))
            return rule.misstep(turned, self.backwards)
        return misstep

    def once_too_often(self, rule: Rule) -> int | None:
        """The number of the first call that expands a cell more often than a heap explains."""
        if isinstance(rule, DepthFirst):  # which asks again as it backs up
            return None
        # The calls for the start show how many the solver makes for one expansion.
        each = len(list(takewhile(lambda call: call[1] == self.grid.start, self.forwards)))
        times = Counter[int]()
        for number, tile in self.forwards:
            times[tile] += 1
            if times[tile] > _WAYS_IN * each:
                return number
        return None

    def lists_every_cell(self) -> bool:
        """Whether it asks about every cell before it asks about any again."""
        grid, listed = self.grid, set[int]()
        for _, tile in self.calls:
            if tile in listed:
                break
            listed.add(tile)
        cells = reach(grid.start, lambda tile: [] if tile in grid.exits else grid.neighbors(tile))
        return listed >= set(cells) - grid.exits


def judge_order(grid: Grid, grade: Grade, rule: Rule, place: Place = ()) -> Grade:
    """The same grade, unless the calls from that place break the rule."""
    if len(grid.exits) > 1:  # a search for each exit in turn is as right as one for all
        return grade
    search = OrderJudge(grid, grade, place)
    if misstep := search.misstep(rule):
        number, why = misstep
        message = f"call {number + 1} of neighbors takes {grid.cell(grade.calls[number])} {why}"
        return grade.failed("wrong-order", message)._replace(wrong_call=number)
    if again := search.once_too_often(rule):
        tile = grade.calls[again]
        message = f"{grid.cell(tile)} is expanded {grade.calls.count(tile):,} times"
        return grade.failed("expands-again", message)._replace(wrong_call=again)
    if len(grade.route) > 2 and not search.arrives and not place:
        return grade.failed("hard-coded", "its calls of neighbors never lead to the exit")
    return grade


def obeys(searches: Sequence[OrderJudge], rule: Rule) -> bool:
    return not any(search.misstep(rule) for search in searches)


def place_of_search(runs: Sequence[Attempt], rule: Rule, others: Sequence[Rule]) -> Place:
    """Where in its code the solver searches by the rule; if nowhere, where it searches last."""
    chains = dict.fromkeys(place for _, grade in runs for place in grade.places)
    found: dict[Place, list[OrderJudge]] = {}
    for place in dict.fromkeys(chain[:n] for chain in chains for n in range(len(chain), 0, -1)):
        searches = [OrderJudge(grid, grade, place) for grid, grade in runs]
        # A glance round the start seldom arrives, and a walk along the route never strays from it.
        arrives = sum(search.arrives for search in searches) > len(runs) / 2
        strays = any(s.tiles - set(g.route) for s, (_, g) in zip(searches, runs, strict=True))
        if arrives and strays:
            if not any(search.misstep(rule) or search.once_too_often(rule) for search in searches):
                return place
            found[place] = searches
    known = [place for place in found if any(obeys(found[place], other) for other in others)]
    return (known or [*found] or [()])[-1]


def rivals(name: str, heuristic: str) -> Iterator[tuple[str, Rule]]:
    """The mistakes that turn this search into another, each with the rule that it then obeys."""
    depth, breadth, dijkstra = (RULES[n] for n in ("depth-first", "breadth-first", "dijkstra"))
    estimates = [other for other in CHOICES["heuristic"] if other != "zero"]
    stars = [BestFirst("", heuristic=h) for h in sorted(estimates, key=heuristic.__ne__)]
    if name == "astar":  # on most mazes this one cannot be told from the right order
        yield "never-updates", BestFirst("", heuristic=heuristic, updates=False)
    yield "wrong-parents", rule_for(name, heuristic)
    yield "stack-not-queue", depth
    yield "queue-not-stack" if name == "depth-first" else "ignores-costs", breadth
    yield "no-heuristic" if name == "astar" else "follows-costs", dijkstra
    yield "last-step-only", BestFirst("", sums=False)
    for star in stars:
        yield "other-heuristic" if name == "astar" else "uses-heuristic", star
        yield "counts-moves" if name == "astar" else "uses-heuristic", star._replace(costs=False)
        yield "greedy", star._replace(past=0)
        for weight in (1.1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 10):
            yield "overestimates", star._replace(weight=weight)
