"""A narration tells a recording in words. Every answer is for the recording's cursor."""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from functools import lru_cache
from itertools import islice, takewhile
from typing import NamedTuple, TypeVar

from labyrinth.errors import counted
from labyrinth.problems.problem import Problem
from labyrinth.runs.recording import Recording
from labyrinth.runs.source_log import SourceLog
from labyrinth.runs.steps import BACKWARD, CUT_OFF, ROUND, TOO_MANY, TRACE, VISITING, Steps
from visual.algorithms.listing import Listing, of_source
from visual.algorithms.record import AGAIN, ALONE, HEADED, TOO_LONG, Algorithm, Container
from visual.algorithms.search_tree import SearchTree
from visual.algorithms.table import Table

Self = TypeVar("Self", bound="Narration")
Row = tuple[str, ...]  # an entry's name, and any numbers beside it


class Held(NamedTuple):
    """What a container holds: all of it, or the first entries and perhaps the last."""

    container: Container
    rows: Sequence[Row]
    total: int
    columns: tuple[str, ...] = ()  # the names of the numbers beside each entry
    last_rows: Sequence[Row] = ()
    entries: Sequence[int] = ()  # those that the rows stand for, if they can be pointed at
    is_unsorted: bool = False  # then the next to leave is somewhere among the rows

    @property
    def rest(self) -> str:
        """What is written under the rows, if anything."""
        if self.total > len(self.rows):
            more = f"... {self.total - len(self.rows):,} more"
            return f"{more}, not next" if self.is_unsorted else more
        return "" if self.rows else "empty"

    def in_a_line(self, numbers: bool = True) -> str:
        columns = self.columns if numbers else ()
        entries = [_in_words(row, columns) for row in (*self.rows, *self.last_rows)]
        # A space parts (0, 1) from (1, 0) well enough, but not Arad from Rimnicu Vilcea.
        separator = (
            " " if all(entry.endswith(")") or " " not in entry for entry in entries) else "; "
        )
        if more := self.total - len(entries):
            gap = f"... {more:,} more ..." if self.last_rows else f"... {more:,} more"
            entries.insert(len(self.rows), gap)
        return separator.join(entries) or "empty"


@lru_cache
def _in_words(row: Row, columns: tuple[str, ...]) -> str:
    name, *numbers = row
    return name + "".join(f" {k}={v}" for k, v in zip(columns, numbers, strict=False))


class Narration:
    columns: tuple[str, ...] = ()  # the names of the numbers beside each entry
    labels: tuple[str, ...] = ("order",)  # those of playback.LABELS that are known for its nodes
    has_table = False  # whether `table` returns one
    knows_parents = False  # whether it is certain by which path each node was reached
    log: SourceLog | None = None  # of a run whose code is ours to show

    def __init__(self, algorithm: Algorithm, problem: Problem, steps: Steps) -> None:
        self.algorithm, self.problem, self.name = algorithm, problem, problem.name
        self.run = Recording(problem, steps)
        self.title = algorithm.full_title
        fill = problem.wording.fill
        self.legend = [(mark, fill(words)) for mark, words in algorithm.legend]
        self._pseudocode = [fill(line.text) for line in algorithm.pseudocode]

    def fork(self: Self) -> Self:
        """Return the same complete narration with a cursor of its own, for an export to move."""
        other = copy(self)
        other.run = self.run.fork()
        return other

    # The step at the cursor

    def events(self) -> list[int]:
        """Return the events that match the current step, most specific first."""
        run = self.run
        action, node, other = run.step(run.cursor)
        events = []
        if node == other:
            events.append(action | ALONE)
        if run.cursor and run.actions[run.cursor - 1] == action:
            events.append(action | AGAIN)
        if self.problem.direction:
            events.append(action | HEADED)
        return [*events, action]

    def listing(self) -> Listing:
        """Return the pseudocode, and the line that took this step."""
        for event in self.events():
            for index, line in enumerate(self.algorithm.pseudocode):
                if event in line.events:
                    return Listing("Algorithm", self._pseudocode, index)
        return Listing("Algorithm", self._pseudocode, None)

    def source(self) -> Listing:
        """Return the real code instead, if it can be had."""
        return (self.log and of_source(self.log, self.run.cursor, self.name)) or self.listing()

    def sentence(self) -> str:
        """Say what just happened, and why."""
        sentences = {CUT_OFF: TOO_LONG, TOO_MANY: "{too_many}", **self.algorithm.sentences}
        event = next(event for event in self.events() if event in sentences)
        return self.problem.wording.fill(sentences[event], **self.facts())

    def facts(self) -> dict[str, object]:
        """Return what a record's sentences may mention."""
        run, direction = self.run, self.problem.direction
        action, node, other = run.step(run.cursor)
        return {
            "node": self.name(node) if run.cursor else "",
            "other": self.name(other) if run.cursor and action != ROUND else "",
            "direction": direction(other, node) if direction else "",
            "moves": counted(len(run.route) - 1, "move"),
            "limit": self.limit(),
        }

    def limit(self) -> int | None:
        """Return how deep the present round may go, if the run goes in rounds."""
        step = self.run.last_step_with(ROUND)
        return self.run.source(step) if step else None

    def method(self) -> str:
        """Say how to trace it by hand."""
        return self.problem.wording.fill(self.algorithm.method)

    def counters(self) -> list[str]:
        """Return the counts for the heading."""
        sizes = [f"{held.container.title.lower()} {held.total:,}" for held in self.containers(0)]
        limit = [] if self.limit() is None else [f"limit {self.limit():,}"]
        return [*limit, *sizes, f"visited {self.run.visited:,}"]

    def scores(self) -> list[str]:
        """Return what runs are compared by, side by side."""
        return self.counters()

    # The containers

    def containers(self, most: int, last: int = 0) -> list[Held]:
        """Return the first `most` entries of each, and of a stack its `last` entries too."""
        found = []
        for which, container in enumerate(self.algorithm.containers, 1):
            total = self.run.contents.size(which)
            entries = list(islice(self.entries(which), most))
            rows = [self.row(entry) for entry in entries]
            bottom = min(last, total - len(rows)) if container.newest_first else 0
            oldest = [self.row(e) for e in islice(self.run.contents.entries(which), bottom)]
            found.append(Held(container, rows, total, self.columns, oldest[::-1], entries))
        return found

    def unsorted(self, most: int) -> list[Held]:
        """Return the containers in a way that does not give away which entry is next."""
        return self.containers(most)

    def entries(self, which: int = 1) -> Iterator[int]:
        """Return what the first or second container holds, in the order it will leave."""
        return self.run.contents.entries(which, self.algorithm.containers[which - 1].newest_first)

    def row(self, entry: int) -> Row:
        return (self.name(self.run.node(entry)),)

    # Where the run has got to

    def tree(self) -> SearchTree | None:
        """Return its search tree, if it is a search."""
        return None

    def table(self, most: int | None = None) -> Table | None:
        """Return a search's table of nodes: all of it, or the `most` rows that matter now."""
        return None

    def path(self, pointed: int = 0) -> list[int]:
        """Return the nodes from the start to the current one, or to an entry of the tree."""
        tree = self.tree()
        return [self.run.node(entry) for entry in tree.path(pointed)] if tree else []

    def last_move(self) -> tuple[int, int]:
        """Return the node that it last came from, and the one that it stands on."""
        step = self.run.last_step_with(*VISITING, TRACE, *BACKWARD)
        if not step:
            return self.problem.start, self.problem.start
        action, node, other = self.run.step(step)
        return (node, other) if action in BACKWARD else (other, node)

    def here(self) -> int:
        return self.last_move()[1]

    def last_landmark(self, before: int) -> int:
        """Return the step that B goes back to."""
        found = re.finditer(self.algorithm.landmark.pattern, bytes(self.run.actions))
        return max(takewhile(lambda step: step < before, (m.start() for m in found)), default=0)

    def next_landmark(self, after: int) -> int | None:
        """Return the next step that N stops at, among those recorded."""
        found = re.compile(self.algorithm.landmark.pattern).search(self.run.actions, after + 1)
        return found.start() if found else None


def title_of(narrations: Sequence[Narration]) -> str:
    return narrations[0].title if len(narrations) == 1 else "Side by side"
