"""The grade of one run, and the judge of a route."""

from itertools import pairwise
from typing import Any, NamedTuple

from labyrinth.errors import counted
from labyrinth.homework.cases import Case, Label
from labyrinth.problems.problem import NOWHERE


class Grade(NamedTuple):
    """What came of one run."""

    verdict: str  # optimal, valid, wrong, error or timeout
    message: str
    mistake: str = ""  # one of `mistakes.MISTAKES`

    # Its answer
    returned: str = ""  # as Python would show it
    says_found: bool = False  # whether it says that there is a route
    moves: int | None = None  # of a legal route
    cost: int | None = None
    route: tuple[int, ...] = ()  # the nodes that it returned, also if they are no legal route
    broken: int = NOWHERE  # the node at which that goes wrong
    marks: tuple[int, ...] | None = None  # the tiles marked as path, if it answers in that way
    meant: Any = None  # after a slip in the answer's form, the Grade of the answer that it meant

    # Its search
    visited: int = 0  # how many nodes had their neighbours asked for
    calls: tuple[int, ...] = ()  # those nodes, in order
    wrong_call: int | None = None  # the first call that is out of order
    is_read_by_adapter: bool = False  # the adapter copied the problem, which hides the search
    output: str = ""  # the beginning of what the solver printed

    @property
    def passed(self) -> bool:
        return self.verdict in ("optimal", "valid")

    @property
    def forgiven(self) -> "Grade":
        """The grade that it would get if the form of its answer did not count."""
        meant: Grade | None = self.meant
        return meant._replace(calls=self.calls, returned=self.returned) if meant else self

    @property
    def in_a_line(self) -> str:
        """The message, with only the last line of a traceback."""
        heading, *lines = self.message.split("\n")
        return f"{heading} ({lines[-1].strip()})" if lines else heading

    def failed(self, mistake: str, message: str) -> "Grade":
        return self._replace(verdict="wrong", message=message, mistake=mistake)


class Run(NamedTuple):
    kind: str  # of its case
    case: Case
    grade: Grade


def wrong(mistake: str, message: str) -> Grade:
    return Grade("wrong", message, mistake)


def judge(case: Case, labels: list[Label] | None, least: str = "cost") -> Grade:
    """Return the verdict on a route, or on the claim that there is none.

    `least` is what the best route has least of: cost or moves. With "", any route will do.
    """
    if labels is None:
        if (best := case.best_route(least)) is None:
            return Grade("optimal", "right: there is no way out")
        moves = counted(len(best) - 1, "move")
        return wrong("gives-up", f"it returned None, but there is a route of {moves}")
    route = list(map(case.node_at, labels))
    grade = _first_fault(case, labels, route) or _judge_length(case, route, least)
    return grade._replace(route=tuple(node for node in route if node != NOWHERE), says_found=True)


def _first_fault(case: Case, labels: list[Label], route: list[int]) -> Grade | None:
    start = case.label(case.start)
    if labels[0] != start:
        if labels[-1] == start:
            return wrong("backwards", "the route is backwards: it must begin at the start")
        hint = "; cells are (row, col), not (x, y)" if labels[0] == start[::-1] else ""
        message = f"the route begins at {labels[0]}, not at the start {start}{hint}"
        return wrong("wrong-start", message)
    for move, (node, following) in enumerate(pairwise(route), 1):
        if following not in case.neighbors(node):
            here, there = labels[move - 1], labels[move]
            mistake, fault = case.bad_move(here, there)
            if here == there:
                mistake, fault = "repeats", f"stays in the same {case.node_noun}"
            grade = wrong(mistake, f"move {move}, from {here} to {there}, {fault}")
            return grade._replace(broken=node if following == NOWHERE else following)
    if route[-1] not in case.exits:
        message = f"the route ends at {labels[-1]}, which is not an exit"
        grade = wrong("wrong-end" if case.best_route() else "false-route", message)
        return grade._replace(broken=route[-1])
    return None


def _judge_length(case: Case, route: list[int], least: str) -> Grade:
    moves, cost = counted(len(route) - 1, "move"), case.route_cost(route)
    best = (case.best_route(least) if least else None) or route
    verdict, message = "optimal", f"a cheapest route: {moves}, cost {cost:,}"
    if least == "cost" and cost > case.route_cost(best):
        verdict = "valid"
        message = f"a legal route, but it costs {cost:,} and the cheapest {case.route_cost(best):,}"
    elif least == "moves" and len(route) > len(best):
        verdict, message = "valid", f"a legal route of {moves}, but {len(best) - 1:,} would do"
    elif least != "cost":
        message = f"a right route: {moves}"
    return Grade(verdict, message, moves=len(route) - 1, cost=cost)
