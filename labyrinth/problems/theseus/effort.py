"""A fair comparison of solvers: the same job, and one measure of work, taken from their steps."""

from collections import Counter
from collections.abc import Callable
from operator import itemgetter
from typing import NamedTuple

from labyrinth.problems.theseus.rules import Level
from labyrinth.runs.steps import ARRIVING, ROUND, STOPPED, Route, SearchSteps, keeping_route


class Effort(NamedTuple):
    solution: str | None
    tries: int  # each time that it came to a state, be that new, lost or known already
    states: int  # how many different ones those were


def effort(level: Level, steps: SearchSteps) -> Effort:
    returned: list[Route | None] = []
    # How often each action happened to each state
    counts = Counter(map(itemgetter(0, 1), keeping_route(steps, returned)))
    arrivals = [(state, times) for (action, state), times in counts.items() if action in ARRIVING]
    solution = level.moves(returned[0]) if returned[0] else None
    tries = sum(times for _, times in arrivals)
    return Effort(solution, tries, states=len({state for state, _ in arrivals}))


def deepening(solver: Callable[[Level, int], SearchSteps], level: Level, most: int) -> SearchSteps:
    """Raise a solver's limit a move at a time, so that its first solution is a shortest one."""
    for limit in range(most + 1):
        yield ROUND, level.start, limit
        returned: list[Route | None] = []
        steps = keeping_route(solver(level, limit), returned)
        for step in steps:
            if step[0] != STOPPED or limit == most:  # only the last round gives up
                yield step
        if returned[0]:
            return returned[0]
    return None
