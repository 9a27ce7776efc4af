"""The tree of who reached whom, as a run has grown it. It has a node for each entry."""

from collections.abc import Callable, Iterable
from sys import maxsize

from labyrinth.problems.problem import Problem
from labyrinth.runs.marks import PATH
from labyrinth.runs.recording import Recording
from labyrinth.runs.steps import ENTERING, FAILED

IN_SIGHT = 2000  # entries of a path: more than any picture of the tree has rows


class SearchTree:
    title = "Search tree"

    def __init__(
        self, run: Recording, problem: Problem, note_of: Callable[[int], str] | None = None
    ) -> None:
        """`note_of` gives what a priority queue ranks an entry by, such as "f=12"."""
        self.run, self._problem, self._note_of = run, problem, note_of
        self.has_notes = note_of is not None

    def branches(self, last: int, after: int = 0) -> dict[int, int]:
        """Return the entries between two steps, oldest first, with their parents. A root's is 0."""
        run = self.run
        entries = (step for step in range(after + 1, last + 1) if run.actions[step] in ENTERING)
        return {entry: run.parents[entry] for entry in entries}

    def label(self, entry: int, most_lines: int) -> list[str]:
        """Return the picture of an entry's state if it is small enough, or else its name."""
        node, space = self.run.node(entry), self._problem.space
        picture = space.picture(node) if space else []
        return picture if 0 < len(picture) <= most_lines else [self._problem.name(node)]

    def note(self, entry: int) -> str:
        """Return what is written under the label."""
        return self._note_of(entry) if self._note_of else ""

    def badge(self, entry: int) -> str:
        """Return what is written on the node's corner."""
        return ""

    def route(self) -> list[int]:
        """Return the entries of a complete run's route."""
        return self.run.route_entries

    def path(self, pointed: int = 0, most: int = maxsize) -> list[int]:
        """Return the entries from the start to the one pointed at, or else to the current one.

        A path may have a million, so a view can ask for only the last `most`.
        """
        run = self.run
        if pointed:
            return run.ancestry(pointed, most)
        if run.at_end and run.route:
            return self.route()[-most:]
        return [] if run.actions[run.cursor] == FAILED else run.ancestry(run.current_entry(), most)

    def marks(self, entries: Iterable[int]) -> dict[int, int]:
        path = set(self.path(most=IN_SIGHT))
        return {entry: PATH if entry in path else self.run.entry_status(entry) for entry in entries}
