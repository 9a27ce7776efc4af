"""The plain answer of a search, and how much work it took, without a recording."""

from array import array
from collections.abc import Sequence
from itertools import accumulate, chain, compress, islice
from typing import NamedTuple

from labyrinth.runs.steps import (
    ENTERING,
    FOUND,
    LEAVING,
    LIMIT,
    VISITING,
    Route,
    SearchSteps,
    Step,
    keeping_route,
    node_table,
)

_BATCH = 5000  # steps
_IS_VISIT = bytes(action in VISITING for action in range(256))
# What each action does to the size of the container
_GROWTH = [0] * 256
for _action in ENTERING - LEAVING:
    _GROWTH[_action] = +1
for _action in LEAVING - ENTERING:
    _GROWTH[_action] = -1


class Outcome(NamedTuple):
    route: Route | None
    visited: Sequence[int]  # each node once, in the order of the first visits
    largest: int  # the most that the container ever held
    ending: int
    expanded: int  # how often a node's neighbours were listed
    generated: int  # how many entries were put into the container
    order: Sequence[int]  # every visit, repeats too, if that was asked for


def finish(steps: SearchSteps, size: int = 0, keep_order: bool = False) -> Outcome:
    """Run a search to its end. `size` is as for `node_table`.

    The steps are counted in batches, since Python's built-in loops are quicker than ours.
    """
    returned: list[Route | None] = []
    numbers = chain.from_iterable(keeping_route(steps, returned))
    visited, order, seen = array("I"), array("I"), node_table(size)
    waiting = largest = expanded = generated = 0
    last_two = [0] * 6
    while batch := list(islice(numbers, 3 * _BATCH)):
        actions, nodes = bytes(batch[::3]), batch[1::3]
        sizes = list(accumulate(map(_GROWTH.__getitem__, actions), initial=waiting))
        waiting, largest = sizes[-1], max(largest, max(sizes))
        expanded += count_expanded(actions)
        generated += count_generated(actions)
        visits = list(compress(nodes, actions.translate(_IS_VISIT)))
        for node in visits:
            if not seen[node]:
                seen[node] = True
                visited.append(node)
        if keep_order:
            order.extend(visits)
        last_two = (last_two + batch[-6:])[-6:]
    before_last, _, _, ending, node, other = last_two
    if stops_at_visit(before_last, (ending, node, other)):
        expanded -= 1
    return Outcome(returned[0], visited, largest, ending, expanded, generated, order)


def count_expanded(actions: bytes | bytearray) -> int:
    """Count the visits, but for those at a depth limit, which look at no neighbours."""
    return sum(map(actions.count, VISITING)) - actions.count(LIMIT)


def count_generated(actions: bytes | bytearray) -> int:
    return sum(map(actions.count, ENTERING))


def stops_at_visit(action_before: int, last: Step) -> bool:
    """Return whether a run ends by visiting a goal, whose neighbours it then never lists."""
    action, node, other = last
    return action == FOUND and node == other and action_before in VISITING
