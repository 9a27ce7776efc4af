"""Judge a search by the order of its `neighbors` calls.

No stored answer could allow every order of neighbours and every way of breaking ties. So a rule
follows the student's own calls, and asks of each: could the algorithm have taken this cell next?
Only a cell's first call counts, and only until a call shows the exit. After that a solver may stop,
search on, or call again to rebuild its route.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from labyrinth.grid import Grid
from labyrinth.homework.routes import Grade, reach
from labyrinth.search.conventions import CHOICES
from labyrinth.search.heuristics import estimator

Call = tuple[int, int]  # its number, and the tile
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

    def misstep(self, grid: Grid, calls: Sequence[Call]) -> Misstep | None:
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

    def misstep(self, grid: Grid, calls: Sequence[Call]) -> Misstep | None:
        on_taking, on_adding = (self._follow(grid, calls, marks) for marks in (False, True))
        return on_taking and on_adding and max(on_taking, on_adding)

    def _follow(self, grid: Grid, calls: Sequence[Call], marks_on_adding: bool) -> Misstep | None:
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


def judge_order(grid: Grid, grade: Grade, rule: Rule, first: int = 0) -> Grade:
    """The same grade, unless the calls from the `first` on break the rule."""
    if len(grid.exits) > 1:  # a search for each exit in turn is as right as one for all
        return grade
    sides, met = _sides(grid, grade.calls, first)
    if misstep := _misstep(grid, sides, rule):
        number, why = misstep
        message = f"call {number + 1} of neighbors takes {grid.cell(grade.calls[number])} {why}"
        return grade.failed("wrong-order", message)._replace(wrong_call=number)
    if isinstance(rule, BestFirst) and (number := _once_too_often(grid, sides[0])) >= 0:
        tile = grade.calls[number]
        message = f"{grid.cell(tile)} is expanded {grade.calls.count(tile):,} times"
        return grade.failed("expands-again", message)._replace(wrong_call=number)
    if len(grade.route) > 2 and not met and not first:
        return grade.failed("hard-coded", "its calls of neighbors never lead to the exit")
    return grade


def obeys(runs: Sequence[tuple[Grid, Grade]], rule: Rule) -> bool:
    return not any(_misstep(grid, _sides(grid, grade.calls, 0)[0], rule) for grid, grade in runs)


def survey(grid: Grid, calls: Sequence[int]) -> int:
    """How many calls go to list every cell once, as some solvers do before they search; or 0."""
    seen = set[int]()
    for tile in calls:
        if tile in seen:
            break
        seen.add(tile)
    cells = reach(grid.start, lambda tile: [] if tile in grid.exits else grid.neighbors(tile))
    return len(seen) if seen >= set(cells) - grid.exits else 0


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


def _sides(grid: Grid, calls: Sequence[int], first: int) -> tuple[list[list[Call]], bool]:
    """The calls that spread from the start and those from the exit, and whether the two met."""
    side_of = dict.fromkeys(grid.exits, 1) | {grid.start: 0}
    sides: list[list[Call]] = [[], []]
    for number in range(first, len(calls)):
        if (side := side_of.get(tile := calls[number])) is not None:
            sides[side].append((number, tile))
            if any(side_of.setdefault(n, side) != side for n in grid.neighbors(tile)):
                return sides, True
    return sides, False


def _misstep(grid: Grid, sides: list[list[Call]], rule: Rule) -> Misstep | None:
    forwards, backwards = sides
    misstep = rule.misstep(grid, forwards)
    # Going backwards, a cell's cost may rightly be paid on entering it or on leaving it.
    if backwards and not misstep and not rule.costs:
        turned = replace(grid, start=backwards[0][1], exits=frozenset([grid.start]))
        return rule.misstep(turned, backwards)
    return misstep


def _once_too_often(grid: Grid, calls: list[Call]) -> int:
    # The start is expanded once, so it shows how many calls the solver makes for one expansion.
    allowed = _WAYS_IN * sum(tile == grid.start for _, tile in calls)
    times = Counter[int]()
    for number, tile in calls:
        times[tile] += 1
        if times[tile] > allowed:
            return number
    return -1
