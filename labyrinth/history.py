"""Undo and redo: a list of states, and an index into it."""

from typing import Generic, TypeVar

State = TypeVar("State")


class History(Generic[State]):
    def __init__(self, first: State) -> None:
        self._states = [first]
        self.index = 0

    @property
    def now(self) -> State:
        return self._states[self.index]

    def do(self, state: State, amend: bool = False) -> None:
        """Move on to a new state. `amend` replaces the last one, so a drag is undone whole."""
        if not amend:
            self.index += 1
        self._states[self.index :] = [state]

    def undo(self) -> None:
        self.index = max(self.index - 1, 0)

    def redo(self) -> None:
        self.index = min(self.index + 1, len(self._states) - 1)
