"""Judge a search by the order in which it asks for neighbours.

No stored answer could allow every order of neighbours and every way of breaking ties. So a rule
follows the student's own calls, and asks of each: could the algorithm have taken this node next?
Only a node's first call counts, and only until a call shows the exit. After that a solver may stop,
search on, or call again to rebuild its route.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from labyrinth.homework.cases import Case, reach
from labyrinth.homework.routes import Grade

NeighborsCall = tuple[int, int]  # its number, and the node
Misstep = tuple[int, str]  # the number of a call, and what is wrong with it
# A node may come out of a heap once for each edge into it, and be looked at as often besides.
_CALLS_FOR_EACH_EDGE = 4


class Entry(NamedTuple):
    """All that a student might make a priority from."""

    node: int
    g: float
    h: float
    parents_h: float


# Whether a new path to a node replaces the old one, given how much higher its f and its g are
Preference = Callable[[float, float], bool]


def cheaper(more_f: float, more_g: float) -> bool:
    return more_g < 0


def never(more_f: float, more_g: float) -> bool:
    return False


def lower_f(more_f: float, more_g: float) -> bool:
    return more_f < 0


def lower_f_then_cheaper(more_f: float, more_g: float) -> bool:
    return (more_f, more_g) < (0, 0)


PREFERENCES = cheaper, never, lower_f, lower_f_then_cheaper


class BestFirst(NamedTuple):
    """Take the waiting node with the lowest priority."""

    priority: Callable[[Entry], float]
    measure: str = ""  # the priority, in words
    heuristic: str = "zero"
    costs: bool = True  # without them, g counts moves
    prefers: Preference = cheaper
    carried: Callable[[float, float], float] = lambda g, h: g  # from a node to its neighbours' g

    def misstep(self, case: Case, calls: Sequence[NeighborsCall]) -> Misstep | None:
        estimate, taken = case.estimator(self.heuristic), set[int]()
        g: dict[int, float] = {case.start: 0}
        f: dict[int, float] = {case.start: -inf}
        waiting: list[tuple[float, int]] = []
        for number, node in calls:
            if taken and node not in taken:
                while waiting[0][1] in taken:
                    heappop(waiting)
                lowest, due = waiting[0]
                if f[node] > lowest + 1e-6:
                    its, other = self.measure.format(f[node]), self.measure.format(lowest)
                    return number, f"with {its}, while {case.label(due)} waits with {other}"
            taken.add(node)
            h = estimate(node)
            so_far = self.carried(g[node], h)
            for neighbor in case.neighbors(node):
                new_g = so_far + (case.cost(node, neighbor) if self.costs else 1)
                new_f = self.priority(Entry(neighbor, new_g, estimate(neighbor), h))
                if neighbor not in g or self.prefers(new_f - f[neighbor], new_g - g[neighbor]):
                    g[neighbor] = new_g
                    if new_f < f.get(neighbor, inf):
                        f[neighbor] = new_f
                        heappush(waiting, (new_f, neighbor))
        return None


class DepthFirst(NamedTuple):
    """Continue from the latest node that has an unvisited neighbour."""

    costs: bool = False

    def misstep(self, case: Case, calls: Sequence[NeighborsCall]) -> Misstep | None:
        on_taking = self._follow(case, calls, marks_on_adding=False)
        on_adding = on_taking and self._follow(case, calls, marks_on_adding=True)
        return on_taking and on_adding and max(on_taking, on_adding)

    def _follow(
        self, case: Case, calls: Sequence[NeighborsCall], marks_on_adding: bool
    ) -> Misstep | None:
        taken, added = set[int](), {case.start}
        stack = [{case.start}]  # the nodes that each call added: they may be taken in any order
        for number, node in calls:
            if node in taken:
                continue
            while stack[-1] <= taken:
                stack.pop()
            if node not in stack[-1]:
                due = case.label(min(stack[-1] - taken))
                return number, f"while {due}, which was found later, still waits"
            taken.add(node)
            stack.append(set(case.neighbors(node)) - (added if marks_on_adding else taken))
            added |= stack[-1]
        return None


Rule = BestFirst | DepthFirst
DEPTH_FIRST = DepthFirst()
BREADTH_FIRST = BestFirst(lambda entry: entry.g, "distance {:g}", costs=False)
DIJKSTRA = BestFirst(lambda entry: entry.g, "cost {:g}")


def astar(heuristic: str) -> BestFirst:
    return BestFirst(lambda entry: entry.g + entry.h, "g + h = {:.5g}", heuristic)


def rule_for(order: str, heuristic: str) -> Rule:
    rules: dict[str, Rule] = {
        "depth-first": DEPTH_FIRST,
        "breadth-first": BREADTH_FIRST,
        "dijkstra": DIJKSTRA,
        "astar": astar(heuristic),
    }
    return rules[order]


class SeenSearch:
    """The calls of one run.

    A solver may first list the nodes, or check that there is a way out. With `second_pass`, the
    calls count only from the second time that it asks about the start.
    """

    def __init__(self, case: Case, grade: Grade, second_pass: bool = False) -> None:
        self.case, self.grade = case, grade
        calls = list(enumerate(grade.calls))
        if second_pass:
            starts = [number for number, node in calls if node == case.start]
            if starts[1:]:
                calls = calls[starts[1] :]
            elif not grade.forgiven.says_found:  # the first pass has told it to give up
                calls = []
        self.nodes = [node for _, node in calls]
        self.forwards: list[NeighborsCall] = []
        self.backwards: list[NeighborsCall] = []
        self.arrives = self._spread(calls)
        self._missteps: dict[Rule, Misstep | None] = {}

    def _spread(self, calls: list[NeighborsCall]) -> bool:
        """Share the calls out between the start's side and the exit's, until the two meet."""
        side_of = dict.fromkeys(self.case.exits, self.backwards) | {self.case.start: self.forwards}
        for number, node in calls:
            if (side := side_of.get(node)) is not None:
                side.append((number, node))
                for neighbor in self.case.neighbors(node):
                    if side_of.setdefault(neighbor, side) is not side:
                        return True
        return False

    def misstep(self, rule: Rule) -> Misstep | None:
        """Return the first call that the rule does not allow."""
        if rule not in self._missteps:
            self._missteps[rule] = self._first_misstep(rule)
        return self._missteps[rule]

    def _first_misstep(self, rule: Rule) -> Misstep | None:
        misstep = rule.misstep(self.case, self.forwards)
        # Going backwards, a cell's cost may rightly be paid on entering it or on leaving it.
        if self.backwards and not misstep and not (rule.costs and self.case.has_costs):
            return rule.misstep(self.case.turned(self.backwards[0][1]), self.backwards)
        return misstep

    def once_too_often(self) -> Misstep | None:
        """Return the first call that expands a node more often than a heap explains."""
        times = Counter[int]()
        for number, node in self.forwards:
            times[node] += 1
            if times[node] > 4 * _CALLS_FOR_EACH_EDGE:
                edges = len(self.case.neighbors(node))
                if times[node] > edges * _CALLS_FOR_EACH_EDGE:
                    return number, f"again; it does so {self.nodes.count(node):,} times in all"
        return None

    def fault(self, rule: Rule) -> Grade | None:
        """Return a failed grade if the calls break the rule."""
        mistake, misstep = "wrong-order", self.misstep(rule)
        if not misstep and rule != DEPTH_FIRST:  # which asks again as it backs up
            mistake, misstep = "expands-again", self.once_too_often()
        if not misstep:
            return None
        number, why = misstep
        message = f"it expands {self.case.label(self.grade.calls[number])} {why}"
        return self.grade.failed(mistake, message)._replace(wrong_call=number)

    def grew_the_route(self) -> bool:
        """Return whether the route's nodes were expanded in turn, as in any search that made it."""
        answer = self.grade.forgiven
        if answer.moves is None or self.backwards:
            return True
        is_one_pass = self.nodes.count(self.case.start) <= 1
        later = iter(self.nodes if is_one_pass else dict.fromkeys(self.nodes))
        return all(node in later for node in dict.fromkeys(answer.route[:-1]))

    def lists_each_node_once(self) -> bool:
        case = self.case
        nodes = reach(case.start, lambda node: [] if node in case.exits else case.neighbors(node))
        listed = set(self.nodes)
        return len(listed) == len(self.nodes) and listed >= set(nodes) - case.exits

    def stops_on_seeing_the_exit(self) -> bool:
        return self.arrives and len(self.nodes) == len(self.forwards)

    def keeps_first_parents(self) -> bool:
        """Return whether the route comes to each node from the node that first showed it."""
        shown_by: dict[int, int] = {}
        for node in self.nodes:
            for neighbor in self.case.neighbors(node):
                shown_by.setdefault(neighbor, node)
        route = self.grade.forgiven.route
        return tuple(map(shown_by.get, route[1:])) == route[:-1]


@lru_cache(maxsize=4096)  # a run is asked about for its diagnosis, its score and its feedback
def seen_search(case: Case, grade: Grade, *, second_pass: bool) -> SeenSearch:
    return SeenSearch(case, grade, second_pass)


def obeys(searches: Sequence[SeenSearch], rule: Rule) -> bool:
    return not any(search.misstep(rule) for search in searches)
