"""What every editor has: a drawing with its history, and whether that has been saved."""

from collections.abc import Callable
from typing import Generic

from labyrinth.problems.editing import History, State
from visual.window.toolkit.commands import Command


class Pad(Generic[State]):
    def __init__(
        self, draft: State, changed: Callable[[], None], say: Callable[[str], None]
    ) -> None:
        self.history = History(draft)
        self.saved: State | None = draft  # None if no file ever held it
        self._changed, self._say = changed, say

    @property
    def draft(self) -> State:
        return self.history.now

    @property
    def unsaved(self) -> bool:
        return self.draft != self.saved

    def mark_saved(self) -> None:
        self.saved = self.draft

    def replace(self, draft: State, amend: bool = False) -> bool:
        """Return whether that changes anything. With `amend`, it is undone with the last change."""
        if draft == self.draft:
            return False
        self.history.do(draft, amend)
        self._changed()
        return True

    def undo(self) -> None:
        self.history.undo()
        self._changed()

    def redo(self) -> None:
        self.history.redo()
        self._changed()

    def undo_commands(self) -> list[Command]:
        return [
            Command("Undo", "Ctrl-z", self.undo, "Edit"),
            Command("Redo", "Ctrl-y Shift-Ctrl-z", self.redo, "Edit"),
        ]
