"""What an algorithm reports as it works, and the plain answer that follows from it.

Every algorithm is a generator of steps. A step is a plain tuple, because a million of them
must cost next to nothing: `(action, node, other)`. `other` is the node that this one was
reached from unless the action says otherwise; a start is reached from itself.
"""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

Step = tuple[int, int, int]
Steps = Iterator[Step]

# Backtracking
PUSH = 0  # step forward
POP = 1  # step back, to `other`
# Searches with a frontier
ADD = 2  # the node joins the frontier
IMPROVE = 3  # a cheaper way to a node that is already there
VISIT = 4  # the node leaves the frontier
# A student's answer
TRACE = 5  # the next cell of the route
BREAK = 6  # the route goes wrong here
# Making a maze
JOIN = 7  # the wall between the two rooms comes down
KEEP = 8  # it stays
LOOP = 9  # it comes down to open a dead end
WALK = 10  # a random walk goes on
ERASE = 11  # it takes a room back, and returns to `other`
# The last step is one of these
FOUND = 12
FAILED = 13
DONE = 14


class Outcome(NamedTuple):
    route: list[int] | None  # from start to goal, both included
    visited: Sequence[int]  # in the order of the visits
    largest: int  # the most that the stack, queue or heap ever held


def finish(steps: Iterable[Step]) -> Outcome:
    """Run a search to its end."""
    visited, sources = array("I"), array("I")  # a tenth of the memory of lists
    waiting = largest = 0
    for action, node, source in steps:
        if action == VISIT:
            waiting -= 1
        elif action == ADD or action == PUSH:  # noqa: SIM109 - faster than `in`
            waiting += 1
            if waiting > largest:
                largest = waiting
            if action == ADD:
                continue
        elif action == FOUND:
            return Outcome(_route(visited, sources), visited, largest)
        else:
            waiting -= action == POP
            continue
        visited.append(node)
        sources.append(source)
    return Outcome(None, visited, largest)


def _route(visited: Sequence[int], sources: Sequence[int]) -> list[int]:
    """Walk back from the last visit. A node's source was always visited before it."""
    route = [wanted := visited[-1]]
    for node, source in zip(reversed(visited), reversed(sources), strict=True):
        if node == wanted != source:
            route.append(wanted := source)
    return route[::-1]
