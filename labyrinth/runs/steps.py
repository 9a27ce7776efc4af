"""What an algorithm reports as it works, and the plain answer that follows from it.

Every algorithm is a generator of steps. A step is a plain tuple, because a million of them
must cost next to nothing: `(action, node, other)`. `other` is the node that this one was
reached from unless the action says otherwise; a start is reached from itself. After its last
step, a search returns its route, or None.
"""

from __future__ import annotations

from array import array
from collections import defaultdict, deque
from collections.abc import Generator, Iterator, MutableSequence
from itertools import repeat

Step = tuple[int, int, int]
Steps = Iterator[Step]
Route = list[int]  # from the start to a goal, both included
SearchSteps = Generator[Step, None, Route | None]
NodeTable = MutableSequence[int] | dict[int, int]

_SIZES_FOR_A_LIST = range(25_000, 1_100_000)

READY = 0  # step 0, before anything has happened
# Searches that keep the path so far
PUSH = 1  # step forward
POP = 2  # step back, to `other`
LIMIT = 3  # step back, as this round may go no deeper
ROUND = 4  # start afresh; `other` is the new limit
ERASE = 5  # take the node off the path, as part of a loop; the walker is at `other`
# Searches with a frontier
ADD = 6  # the node joins the frontier
ADD_BACK = 7  # it joins the second frontier, which grows from the goals
IMPROVE = 8  # a cheaper path to a node that is already there
VISIT = 9  # the node leaves the frontier
SKIP = 10  # it leaves, but was visited before
TAKE = 11  # a VISIT in a tree search: `other` says which entry leaves, counting ADDs from 0
# A student's answer
TRACE = 12  # the next cell of the route
BREAK = 13  # the route goes wrong here
# Making a maze
JOIN = 14  # the wall between the two rooms comes down
MERGE = 15  # the same, and their two sets become one
KEEP = 16  # it stays
LOOP = 17  # it comes down to open a dead end
WALK = 18  # a random walk goes on
SET = 19  # the room starts a set of its own
SPARE = 20  # the wall stays by chance, though it parts two sets
CHAMBER = 21  # the rectangle with these two corners joins the stack; VISIT or SKIP takes it off
CLEAR = 22  # every inner wall comes down, and the whole grid is a chamber
RAISE = 23  # a straight wall goes up, from the one wall tile to the other
# Solving a game, whose nodes are states
RESTART = 24  # back to the start; `other` numbers the sequence of moves that is played next
TRY = 25  # a move of that sequence leads to the node
BLOCKED = 26  # a wall stops the sequence at the node
LOST = 27  # a move leads to the node, where the game is lost
REPEAT = 28  # a move leads to a node that is known already
BEST = 29  # the node is won by the shortest path so far, and the search goes on
# A traced program
LINE = 30  # a line runs, and no cell changes
# The last step is one of these
FOUND = 31
FAILED = 32  # there is no route
STOPPED = 33  # the search gives up, though there may be a route
CUT_OFF = 34  # it went on for too long, and we stopped it
DONE = 35
TOO_MANY = 36  # it has met more states than the problem allows
ENDINGS = {FOUND, FAILED, STOPPED, CUT_OFF, DONE, TOO_MANY}

# What the actions do to the container. IMPROVE swaps one entry for another.
ENTERING = {PUSH, ADD, ADD_BACK, IMPROVE, WALK, CHAMBER, CLEAR}
LEAVING = {POP, LIMIT, ERASE, IMPROVE, VISIT, TAKE, SKIP, JOIN}
VISITING = {PUSH, VISIT, TAKE}
BACKWARD = {POP, LIMIT, ERASE}  # a search steps back along its path
ARRIVING = {PUSH, ADD, RESTART, TRY, LOST, REPEAT}  # a solver comes to a state
CARVING = {JOIN, MERGE, PUSH, LOOP}  # a generator takes a wall down


def node_table(size: int, blank: int = 0, is_kept: bool = False) -> NodeTable:
    """Return a number for each node. All nodes are below `size`, unless that is 0.

    A list is quicker than an array, but takes far more memory. So it is only for a large table that
    is not huge, and not kept for as long as a window is open.
    """
    if not size:
        return defaultdict(repeat(blank).__next__)
    if size in _SIZES_FOR_A_LIST and not is_kept:
        return [blank] * size
    return array("i", [blank]) * size


def route_of(steps: SearchSteps) -> Route | None:
    """Run a search to its end, for its answer alone."""
    returned = list[Route | None]()
    deque(keeping_route(steps, returned), maxlen=0)
    return returned[0]


def keeping_route(steps: SearchSteps, returned: list[Route | None]) -> Steps:
    """A `for` loop throws away what a generator returns; `yield from` does not."""
    returned.append((yield from steps))


def cut_off(steps: Steps, most: int) -> SearchSteps:
    """The same steps, unless there are more than `most`."""
    while True:
        try:
            action, node, _ = step = next(steps)
        except StopIteration as end:
            route: Route | None = end.value
            return route
        most -= 1
        if most < 0 and action not in ENDINGS:
            yield CUT_OFF, node, node
            return None
        yield step
