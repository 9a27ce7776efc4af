"""How often a solver of Theseus has tried each state, and by which path."""

from array import array
from bisect import bisect

from labyrinth.runs.recording import Recording
from labyrinth.runs.steps import ARRIVING, ENTERING, RESTART, VISITING


class Tries:
    """A *try* is a step that arrives at a state, and is known by that step's number."""

    def __init__(self, run: Recording) -> None:
        self._run = run
        self._of_state: dict[int, list[int]] = {}
        self._expanding: dict[int, int] = {}  # for each state, the try that last went on from it
        self.first_tries: list[int] = []
        # For each step
        self.about = array("I", [0])  # the try that it is about
        self.before = array("I", [0])  # the try before that one on its path
        self.total = array("I", [0])  # the tries so far
        self.most = array("I", [0])  # the most of them that any one state has had

    def catch_up(self) -> None:
        """Follow the steps that have been recorded since the last call."""
        for action, state, other in self._run.steps_after(len(self.about) - 1):
            step = len(self.about)
            taken = self._run.contents.taken_by(step)
            if action in ARRIVING:
                self._arrive(step, action, state, other)
            else:
                self.about.append(taken or self.about[-1])
                self.before.append(0)
                self.total.append(self.total[-1])
            self.most.append(max(self.most[-1], len(self._of_state.get(state, ()))))
            if action in VISITING:
                self._expanding[state] = taken or step

    def _arrive(self, step: int, action: int, state: int, other: int) -> None:
        if state not in self._of_state:
            self.first_tries.append(step)
        self._of_state.setdefault(state, []).append(step)
        self.about.append(step)
        self.total.append(self.total[-1] + 1)
        if action == RESTART or (action in ENTERING and state == other):
            self.before.append(0)
        else:  # a solver with no container comes from the step that it has just taken
            self.before.append(self._expanding.get(other, step - 1))

    def path_to(self, attempt: int) -> list[int]:
        """Return the states from the start up to a try."""
        states = []
        while attempt:
            states.append(self._run.node(attempt))
            attempt = self.before[attempt]
        return states[::-1]

    def times_tried(self, state: int) -> int:
        return bisect(self._of_state.get(state, ()), self._run.cursor)

    def first_try(self, state: int) -> int:
        return self._of_state[state][0]

    @property
    def states(self) -> int:
        """How many different states have been tried, up to the cursor."""
        return bisect(self.first_tries, self._run.cursor)
