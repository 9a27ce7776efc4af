"""The tree of who reached whom, as a run has grown it. It has a node for each entry."""

from collections.abc import Callable, Iterable

from labyrinth.runs.marks import PATH
from labyrinth.runs.recording import Recording
from labyrinth.runs.steps import ENTERING, FAILED


class SearchTree:
    title = "Search tree"
    label_size = 46, 24  # the least room in which a label can be read

    def __init__(self, run: Recording, name: Callable[[int], str]) -> None:
        self.run, self.name = run, name

    def branches(self, last: int) -> dict[int, int]:
        """Return each entry up to a step, oldest first, and its parent. A root's parent is 0."""
        run = self.run
        entries = (step for step in range(1, last + 1) if run.actions[step] in ENTERING)
        return {entry: run.parents[entry] for entry in entries}

    def label(self, entry: int) -> str:
        return self.name(self.run.node(entry))

    def route(self) -> list[int]:
        """Return the entries of a complete run's route."""
        return self.run.route_entries

    def path(self, pointed: int = 0) -> list[int]:
        """Return the entries from the start to the one pointed at, or else to the current one."""
        run = self.run
        if pointed:
            return run.ancestry(pointed)
        if run.at_end and run.route:
            return self.route()
        return [] if run.actions[run.cursor] == FAILED else run.ancestry(run.current_entry())

    def marks(self, entries: Iterable[int]) -> dict[int, int]:
        path = set(self.path())
        return {entry: PATH if entry in path else self.run.entry_status(entry) for entry in entries}
