"""The recording of a solver of Theseus: how often it has tried each state, and by which way."""

from array import array
from bisect import bisect
from functools import cached_property

from labyrinth.problems.theseus.rules import Level
from labyrinth.runs.recording import Recording
from labyrinth.runs.steps import ARRIVING, ENTERING, RESTART, Steps, cut_off

MOST_STEPS = 30_000


class StateRecording(Recording):
    """A *try* is a step that arrives at a state, and is known by that step's number."""

    def __init__(self, level: Level, steps: Steps) -> None:
        super().__init__(level.opened(), cut_off(steps, MOST_STEPS))
        self.tries: dict[int, list[int]] = {}  # of each state
        self.first_tries: list[int] = []
        # For each step: the try that it is about, the try before that one on its way, the tries
        # so far, and the most of them that any one state has had
        self.about, self.before, self.total, self.most = (array("I", [0]) for _ in range(4))

    def _draw(self, action: int, node: int, other: int, took: int) -> None:
        step, arrives, before = len(self), action in ARRIVING, 0
        if arrives:
            self.tries.setdefault(node, []).append(step)
            if len(self.tries[node]) == 1:
                self.first_tries.append(step)
            is_start = action == RESTART or (action in ENTERING and node == other)
            if not is_start:  # with no container, it comes from the step just taken
                before = self._reached[other] or step - 1
        self.about.append(step if arrives else took or self.about[-1])
        self.before.append(before)
        self.total.append(self.total[-1] + arrives)
        self.most.append(max(self.most[-1], len(self.tries.get(node, ()))))

    def way_to(self, attempt: int) -> list[int]:
        """The states from the start up to a try."""
        states = []
        while attempt:
            states.append(self.node(attempt))
            attempt = self.before[attempt]
        return states[::-1]

    def times_tried(self, state: int) -> int:
        return bisect(self.tries.get(state, ()), self.cursor)

    def first_try(self, state: int) -> int:
        return self.tries[state][0]

    @property
    def states(self) -> int:
        """How many different ones have been tried, up to the cursor."""
        return bisect(self.first_tries, self.cursor)

    @cached_property
    def route_entries(self) -> set[int]:
        return set(map(self.first_try, self.route))
