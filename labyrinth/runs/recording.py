"""Rewind is a cursor: a recording keeps the steps of a run, and never runs anything again."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator
from copy import copy
from functools import cached_property
from itertools import islice
from sys import maxsize
from typing import NamedTuple, cast

from labyrinth.problems.problem import NOWHERE, Problem
from labyrinth.runs.contents import Contents
from labyrinth.runs.marks import BACK_FRONTIER, FRONTIER, PATH, TRIED, UNSEEN
from labyrinth.runs.steps import (
    ADD,
    ADD_BACK,
    BACKWARD,
    CUT_OFF,
    ENDINGS,
    ENTERING,
    IMPROVE,
    LEAVING,
    PUSH,
    READY,
    ROUND,
    SKIP,
    TAKE,
    VISIT,
    VISITING,
    Route,
    SearchSteps,
    Step,
    Steps,
    node_table,
    route_of,
)


class NodeState(NamedTuple):
    """What a run knows of one node at the cursor."""

    status: int  # one of labyrinth.runs.marks
    parent: int = NOWHERE
    g: float = 0
    entry: int = 0  # the one that these come from


class Recording:
    """The steps of one run, numbered from 1. At step 0 nothing has happened yet.

    An *entry* is one stay of a node in the stack or queue. It is known by the number of the step
    that put it there. Everything is kept in arrays, as a big maze takes millions of steps.
    """

    def __init__(self, problem: Problem, steps: Steps) -> None:
        self.cursor = 0
        self.complete = False  # whether the last step has been recorded
        self.route: Route = []  # known once it is, if the run found one
        self.contents = Contents()
        self._edge_cost = problem.cost
        self._steps = steps
        # No search of ours but iterative deepening comes near this, and memory is finite.
        self._most_steps = 6 * problem.size + 2_000_000

        # For each step
        self.actions = bytearray([READY])
        self._nodes = array("I", [0])
        self._others = array("I", [0])
        # The steps at which a counter goes up by one
        self._new_visits = array("I")  # a node is visited for the first time
        self._new_heights = array("I")  # more entries wait than ever before
        self._waiting = 0  # how many wait after the last step
        # For each entry
        self.parents = array("I", [0])  # the entry that it was reached from
        self.costs = array("d", [0])  # g, the cost of its path from the start
        self._earlier = array("I", [0])  # the same node's entry before this one
        self._left_at = array("I", [0])  # the step that takes it out; 0 if none has yet
        self._added = [0]  # the steps that ADD, as far as a tree search has needed them
        # For each node
        self._latest_entry = node_table(problem.size, is_kept=True)
        self._visited_entry = node_table(problem.size, is_kept=True)  # of its latest visit
        self._first_visit = node_table(problem.size, is_kept=True)

    def __len__(self) -> int:
        """The number of steps recorded so far."""
        return len(self.actions) - 1

    # Recording

    def record(self, most: int | None = None) -> None:
        """Take more steps from the algorithm: a window asks for a few at a time."""
        if self.complete:
            return
        room = self._most_steps + 1 - len(self)
        try:
            self._store(room if most is None else min(most, room))
        finally:  # a puzzle's own code may fail, and the steps before that still count
            self._follow()

    def _store(self, count: int) -> None:
        """Store up to `count` more steps, and notice if the run has ended."""
        actions, nodes, others = self.actions, self._nodes, self._others
        wanted = len(self) + count
        for action, node, other in islice(self._steps, count):
            actions.append(action)
            nodes.append(node)
            others.append(other)
            if action in ENDINGS:
                self.route = route_of(cast(SearchSteps, self._steps)) or []
                self.complete = True
                return
        if len(self) > self._most_steps:
            actions[-1], others[-1] = CUT_OFF, nodes[-1]
            self.complete = True
        elif len(self) < wanted:
            self.complete = True

    def _follow(self) -> None:
        """Work out what the newly stored steps do to the container and to the visits."""
        first = len(self.parents)
        count = len(self.actions) - first
        for table in (self.parents, self.costs, self._earlier, self._left_at):
            table.frombytes(bytes(count * table.itemsize))  # a zero for each new step
        taken_entries = array("I")
        for step, (action, node, other) in enumerate(self.steps_after(first - 1), first):
            taken = self._take(step, action, node, other) if action in LEAVING else 0
            taken_entries.append(taken)
            if action in ENTERING:
                self._put(step, node, other)
            if action in VISITING:
                self._visited_entry[node] = taken or self._latest_entry[node]
                if not self._first_visit[node]:
                    self._first_visit[node] = step
                    self._new_visits.append(step)
        self.contents.record(self.actions[first:], taken_entries)

    def _added_entry(self, number: int) -> int:
        """Return the entry that an ADD made, counting them from 0."""
        while len(self._added) <= number + 1:
            self._added.append(self.actions.index(ADD, self._added[-1] + 1))
        return self._added[number + 1]

    def _put(self, entry: int, node: int, other: int) -> None:
        """Note that a node, reached from the other, enters the container."""
        parent = self._visited_entry[other] if node != other else 0
        if parent:
            self.parents[entry] = parent
            self.costs[entry] = self.costs[parent] + self._edge_cost(other, node)
        self._earlier[entry] = self._latest_entry[node]
        self._latest_entry[node] = entry
        self._waiting += 1
        if self._waiting > len(self._new_heights):
            self._new_heights.append(entry)

    def _take(self, step: int, action: int, node: int, other: int) -> int:
        """Return the entry that leaves the container, or 0 if the node is not in it.

        A node may wait in a frontier more than once. Its parent then tells which entry is meant.
        """
        entry = self._latest_entry[node]
        if action == TAKE:  # once we know its entry, it is a visit like any other
            entry = self._added_entry(other)
            action = self.actions[step] = VISIT
            other = self._others[step] = self._others[entry]
        from_frontier = action in (VISIT, SKIP)
        while entry and (self._left_at[entry] or (from_frontier and self._others[entry] != other)):
            entry = self._earlier[entry]
        if entry:
            self._left_at[entry] = step
            self._waiting -= 1
            steps_back = not from_frontier and self._others[entry] == other
            if steps_back and self.parents[entry]:
                self._visited_entry[other] = self.parents[entry]
        return entry

    # Moving about

    def seek(self, step: int) -> None:
        """Move the cursor."""
        self.cursor = max(0, min(step, len(self)))
        self.contents.seek(self.cursor)

    def fork(self) -> "Recording":
        """Return a second cursor on a complete recording."""
        other = copy(self)
        other.contents = self.contents.fork()
        return other

    @property
    def at_end(self) -> bool:
        return self.complete and self.cursor == len(self)

    # Steps and entries

    def step(self, number: int) -> Step:
        return self.actions[number], self._nodes[number], self._others[number]

    def steps_after(self, number: int) -> Iterator[Step]:
        """Return the steps that have been recorded since the given one."""
        rest = slice(number + 1, None)
        return zip(self.actions[rest], self._nodes[rest], self._others[rest], strict=True)

    def steps_with(self, action: int) -> Iterator[int]:
        """Yield the steps up to the cursor that have this action, latest first."""
        step = self.cursor + 1
        while (step := self.actions.rfind(action, 0, step)) > 0:
            yield step

    def last_step_with(self, *actions: int) -> int:
        """Return the latest step up to the cursor that has one of these actions, or 0."""
        step = 0
        for action in actions:
            step = max(step, self.actions.rfind(action, step, self.cursor + 1))
        return step

    def node(self, entry: int) -> int:
        return self._nodes[entry]

    def source(self, entry: int) -> int:
        """Return the node that an entry's node was reached from."""
        return self._others[entry]

    def entries_of(self, node: int) -> Iterator[int]:
        """Yield every entry that a node has had among the steps recorded, latest first."""
        entry = self._latest_entry[node]
        while entry:
            yield entry
            entry = self._earlier[entry]

    def earlier_entry(self, entry: int) -> int:
        """Return the same node's entry before this one, or 0."""
        return self._earlier[entry]

    def entry_status(self, entry: int) -> int:
        """Return an entry's mark. One that left without being visited counts as unseen."""
        if not self.contents.holds(entry):
            passed_over = self.actions[self._left_at[entry]] in (SKIP, IMPROVE)
            return UNSEEN if passed_over else TRIED
        return {PUSH: PATH, ADD_BACK: BACK_FRONTIER}.get(self.actions[entry], FRONTIER)

    def current_entry(self) -> int:
        """Return the entry that the search is working on at the cursor, or 0."""
        step = self.last_step_with(*VISITING, *BACKWARD)
        if self.actions[step] == PUSH:
            return step
        taken = self.contents.taken_by(step)
        return taken if self.actions[step] == VISIT else self.parents[taken]

    def ancestry(self, entry: int, most: int = maxsize) -> list[int]:
        """Return the entries that lead from a start to this one, or the last `most` of them."""
        entries: list[int] = []
        while entry and len(entries) < most:
            entries.append(entry)
            entry = self.parents[entry]
        return entries[::-1]

    @cached_property
    def route_entries(self) -> list[int]:
        """The entries by which a complete run reached the nodes of its route."""
        entries = [self._visited_entry[node] or self._latest_entry[node] for node in self.route]
        ancestry = self.ancestry(entries[-1]) if entries else []  # exact, even in a tree search
        return ancestry if list(map(self.node, ancestry)) == self.route else entries

    # Nodes, at the cursor

    def entries_so_far(self, node: int) -> list[int]:
        """Return a node's entries, latest first. A new round forgets what earlier ones found."""
        round_began = self.last_step_with(ROUND)
        return [entry for entry in self.entries_of(node) if round_began < entry <= self.cursor]

    def visit_of(self, entry: int) -> int:
        """Return the step that visited an entry, or 0 if none has yet."""
        step = entry if self.actions[entry] == PUSH else self._left_at[entry]
        return step if self.actions[step] in VISITING and step <= self.cursor else 0

    def state_of(self, node: int) -> NodeState:
        """Return a node's status, parent and g."""
        entries = self.entries_so_far(node)
        if not entries:
            return NodeState(UNSEEN)
        # A node may have several entries. A visit settles which of them counts.
        last_visited = max(entries, key=self.visit_of)
        entry = last_visited if self.visit_of(last_visited) > entries[0] else entries[0]
        parent = self.source(entry) if self.parents[entry] else NOWHERE
        return NodeState(self.entry_status(entry), parent, self.costs[entry], entry)

    @property
    def visited(self) -> int:
        """How many different nodes have been visited."""
        return bisect_right(self._new_visits, self.cursor)

    @property
    def largest(self) -> int:
        """The most entries that have waited at one time."""
        return bisect_right(self._new_heights, self.cursor)

    def first_visit(self, node: int) -> int:
        """Return the step that first visits a node, or 0 if none of those recorded does."""
        return self._first_visit[node]

    def visit_number(self, node: int) -> int:
        """Return 1 for the first node visited, and so on; 0 for one that is not visited yet."""
        step = self._first_visit[node]
        return bisect_right(self._new_visits, step) if step <= self.cursor else 0

    def distance(self, node: int) -> float:
        """Return the cost of the path by which a node was first visited."""
        step = self._first_visit[node]
        return self.costs[self.contents.taken_by(step) or step]
