"""One measure of work for every solver, taken from its steps."""

from collections import Counter
from operator import itemgetter
from typing import NamedTuple

from labyrinth.minotaur.rules import Level
from labyrinth.runs.steps import ARRIVING, Route, SearchSteps, keeping_route


class Effort(NamedTuple):
    solution: str | None
    tries: int  # each time that it came to a state, be that new, lost or known already
    states: int  # how many different ones those were


def effort(level: Level, steps: SearchSteps) -> Effort:
    returned = list[Route | None]()
    counts = Counter(map(itemgetter(0, 1), keeping_route(steps, returned)))
    arrivals = [(state, times) for (action, state), times in counts.items() if action in ARRIVING]
    solution = level.moves(returned[0]) if returned[0] else None
    return Effort(solution, sum(times for _, times in arrivals), len(dict(arrivals)))
