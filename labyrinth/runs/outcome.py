"""The plain answer of a search, and how much work it took, without a recording."""

from array import array
from collections.abc import Sequence
from itertools import accumulate
from operator import itemgetter
from typing import NamedTuple

from labyrinth.runs.steps import (
    ENDINGS,
    ENTERING,
    FOUND,
    LEAVING,
    LIMIT,
    READY,
    VISITING,
    Route,
    SearchSteps,
    Step,
    keeping_route,
    node_table,
    route_of,
)

# What each action does to the size of the container
_GROWTH = dict.fromkeys(range(256), 0)
_GROWTH |= dict.fromkeys(ENTERING - LEAVING, +1)
_GROWTH |= dict.fromkeys(LEAVING - ENTERING, -1)


class Outcome(NamedTuple):
    route: Route | None
    visited: Sequence[int]  # each node once, in the order of the first visits
    order: Sequence[int]  # every visit, repeats too, if that was asked for
    actions: bytearray  # one for each step; the counts are worked out from these when wanted
    last_step: Step
    visits: int  # how many different nodes were visited, even if they were not kept

    @property
    def ending(self) -> int:
        return self.last_step[0]

    @property
    def largest(self) -> int:
        """The most entries that the container ever held."""
        return max(accumulate(map(_GROWTH.__getitem__, self.actions), initial=0))

    @property
    def expanded(self) -> int:
        """How often a node's neighbours were listed."""
        expanded = count_expanded(self.actions)
        if len(self.actions) > 1 and stops_at_visit(self.actions[-2], self.last_step):
            return expanded - 1
        return expanded

    @property
    def generated(self) -> int:
        """How many entries were put into the container."""
        return count_generated(self.actions)


def finish(steps: SearchSteps, size: int = 0, keep_order: bool = False) -> Outcome:
    """Run a search to its end. `size` is as for `node_table`."""
    actions, visited, order, seen = bytearray(), array("I"), array("I"), node_table(size)
    action, node, other = READY, 0, 0
    for action, node, other in steps:  # noqa: B007 (the last `other` is wanted)
        actions.append(action)
        if action in VISITING:
            if not seen[node]:
                seen[node] = True
                visited.append(node)
            if keep_order:
                order.append(node)
        elif action in ENDINGS:
            break  # before the loop can throw away the route that the search returns
    return Outcome(route_of(steps), visited, order, actions, (action, node, other), len(visited))


def finish_counting(steps: SearchSteps) -> Outcome:
    """Run a search that visits no node twice, and keep only its route and its actions.

    Python's built-in loop collects them much sooner than the loop in `finish` would.
    """
    returned: list[Route | None] = []
    actions = bytearray(map(itemgetter(0), keeping_route(steps, returned)))
    visits = count_visits(actions)
    return Outcome(returned[0], (), (), actions, (actions[-1], 0, 0), visits)


def _count(kinds: set[int], actions: bytes | bytearray) -> int:
    """Count the actions of some kinds. Deleting them takes only one pass for all the kinds."""
    return len(actions) - len(actions.translate(None, bytes(kinds)))


def count_visits(actions: bytes | bytearray) -> int:
    return _count(VISITING, actions)


def count_expanded(actions: bytes | bytearray) -> int:
    """Count the visits, but for those at a depth limit, which look at no neighbours."""
    return count_visits(actions) - actions.count(LIMIT)


def count_generated(actions: bytes | bytearray) -> int:
    return _count(ENTERING, actions)


def stops_at_visit(action_before: int, last: Step) -> bool:
    """Return whether a run ends by visiting a goal, whose neighbours it then never lists."""
    action, node, other = last
    return action == FOUND and node == other and action_before in VISITING
