"""A narration is a recording told in words. It is all that the player and the exports ask of a run.

Every answer is for the recording's cursor.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import lru_cache
from itertools import islice, takewhile
from typing import NamedTuple, TypeVar

from labyrinth.errors import counted
from labyrinth.problems.grid import OPEN, WALL, Grid
from labyrinth.runs.marks import EXIT, PATH, START, TRIED
from labyrinth.runs.recording import Recording
from labyrinth.runs.source_log import SourceLog
from labyrinth.runs.steps import CUT_OFF, ENTERING, ERASE, LIMIT, POP, PUSH, ROUND, TRACE, VISIT
from visual.algorithms.listing import Listing, of_source
from visual.algorithms.record import AGAIN, ALONE, TOO_LONG, Algorithm, Container, Legend

Self = TypeVar("Self", bound="Narration")
Row = tuple[str, ...]  # an entry's name, and any numbers beside it

_BACKWARD = (POP, LIMIT, ERASE)


def bare_legend(grid: Grid) -> Legend:
    """For a maze with no run on it. The arrows at its openings need no words."""
    return [(WALL, "wall"), *([] if grid.openings else [(START, "start"), (EXIT, "exit")])]


class Held(NamedTuple):
    """What a container holds: all of it, or the first entries and perhaps the last."""

    container: Container
    rows: Sequence[Row]
    total: int
    columns: tuple[str, ...] = ()  # the names of the numbers beside each entry
    last_rows: Sequence[Row] = ()

    @property
    def rest(self) -> str:
        """What is written under the rows, if anything."""
        more = self.total - len(self.rows)
        return f"... {more:,} more" if more else "" if self.rows else "empty"

    def in_a_line(self, numbers: bool = True) -> str:
        columns = self.columns if numbers else ()
        entries = [_in_words(row, columns) for row in (*self.rows, *self.last_rows)]
        if more := self.total - len(entries):
            entries.insert(len(self.rows), f"... {more:,} more" + " ..." * bool(self.last_rows))
        return ("; " if columns else " ").join(entries) or "empty"


@lru_cache
def _in_words(row: Row, columns: tuple[str, ...]) -> str:
    return row[0] + "".join(f" {k}={v}" for k, v in zip(columns, row[1:], strict=False))


class Narration:
    columns: tuple[str, ...] = ()
    has_board = True  # a program in which no search was found has only its code
    has_tree = True  # only a search has one
    noun = "cell"  # what its nodes are
    tree_first = False  # whether the tree says more than the board does, and so gets more room
    log: SourceLog | None = None  # of a run whose code is ours to show

    def __init__(self, algorithm: Algorithm, run: Recording) -> None:
        self.algorithm, self.run = algorithm, run
        self.title = algorithm.full_title
        self.legend: Legend = [*algorithm.legend, *bare_legend(run.grid)]

    def fork(self: Self) -> Self:
        """The same complete narration with a cursor of its own, for an export to move."""
        other = copy(self)
        other.run = self.run.fork()
        return other

    def events(self) -> list[int]:
        """The step at the cursor, as each event that it counts as, the narrowest first."""
        run = self.run
        action, node, other = run.step(run.cursor)
        alone = [action | ALONE] if node == other else []
        again = [action | AGAIN] if run.cursor and run.actions[run.cursor - 1] == action else []
        return [*alone, *again, action]

    def listing(self) -> Listing:
        """The pseudocode, and the line that took this step."""
        code = self.algorithm.pseudocode
        lit = (
            at for event in self.events() for at, line in enumerate(code) if event in line.events
        )
        return Listing("Algorithm", [line.text for line in code], next(lit, None))

    def source(self) -> Listing:
        """The real code instead, if it can be had."""
        return (self.log and of_source(self.log, self.run.cursor, self.name)) or self.listing()

    def sentence(self) -> str:
        """What just happened, and why."""
        sentences = {CUT_OFF: TOO_LONG, **self.algorithm.sentences}
        event = next(event for event in self.events() if event in sentences)
        return sentences[event].format_map(self.facts())

    def facts(self) -> dict[str, object]:
        """What a record's sentences may mention."""
        run = self.run
        action, node, other = run.step(run.cursor)
        return {
            "cell": self.name(node),
            "moves": counted(len(run.route) - 1, "move"),
            "other": "" if action == ROUND else self.name(other),
            "limit": self.limit(),
        }

    def limit(self) -> int | None:
        """How deep the present round may go, if the run goes in rounds."""
        return next((self.run.source(step) for step in self.run.steps_with(ROUND)), None)

    def name(self, node: int) -> str:
        return str(self.run.grid.cell(node))

    def widest_name(self) -> int:
        return len(self.name(len(self.run.grid.tiles) - 1))

    def counters(self) -> list[str]:
        """For the heading."""
        sizes = [f"{held.container.title.lower()} {held.total:,}" for held in self.containers(0)]
        limit = [] if self.limit() is None else [f"limit {self.limit():,}"]
        return [*limit, *sizes, f"visited {self.run.visited:,}"]

    def scores(self) -> list[str]:
        """What runs are compared by, side by side."""
        return self.counters()

    def containers(self, most: int, last: int = 0) -> list[Held]:
        """The first `most` entries of each, in the order they leave; of a stack, its `last` too."""
        found = []
        for which, container in enumerate(self.algorithm.containers, 1):
            total = self.run.contents.size(which)
            rows = [self.row(entry) for entry in islice(self.entries(which), most)]
            bottom = min(last, total - len(rows)) if container.newest_first else 0
            oldest = [self.row(e) for e in islice(self.run.contents.entries(which), bottom)]
            found.append(Held(container, rows, total, self.columns, oldest[::-1]))
        return found

    def entries(self, which: int = 1) -> Iterator[int]:
        """What the first or second container holds, in the order it will leave."""
        return self.run.contents.entries(which, self.algorithm.containers[which - 1].newest_first)

    def row(self, entry: int) -> Row:
        return (self.name(self.run.node(entry)),)

    def branches(self, last: int) -> dict[int, int]:
        """The search tree up to a step: each entry, oldest first, and its parent; 0 for a root."""
        run = self.run
        return {e: run.parents[e] for e in range(1, last + 1) if run.actions[e] in ENTERING}

    def tree_label(self, entry: int) -> str:
        return self.name(self.run.node(entry))

    def tree_thread(self) -> list[int] | None:
        """The entries that the thread runs through, if it does not simply follow the branches."""
        return None

    def marks_of(self, entries: Iterable[int]) -> dict[int, int]:
        """How entries look in the search tree. One that left without being visited is blank."""
        run, containers = self.run, self.algorithm.containers
        on_route = run.route_entries if run.at_end else set()

        def mark(entry: int) -> int:
            if entry in on_route:
                return PATH
            if run.contents.holds(entry):
                return containers[run.contents.container_of(entry) - 1].mark
            return OPEN if entry in run.passed_over else TRIED

        return {entry: mark(entry) for entry in entries}

    def pointing_at(self, entry: int) -> "Narration":
        """What the board shows while the mouse is on an entry of the tree."""
        return self

    def pieces(self) -> dict[str, int]:
        """The tile of each piece of a game, to be drawn in place of a start and exits."""
        return {}

    def tile_of(self, node: int) -> int:
        """Where on the board a node is."""
        return node

    def thread(self) -> list[int]:
        """The tiles that the thread runs through."""
        if self.run.at_end and self.run.route:
            return self.run.route
        on_path = self.algorithm.containers[0].mark == PATH
        return list(map(self.run.node, self.entries())) if on_path else []

    def labels(self, kind: str) -> dict[int, str]:
        """Numbers to write in cells. The kind is "order", "distance" or ""."""
        run = self.run
        number = run.visit_number if kind == "order" else run.distance
        cells = run.grid.cells() if kind else ()
        return {tile: str(number(tile)) for tile in cells if run.visit_number(tile)}

    def turtle(self) -> tuple[int, str] | None:
        """Where the turtle stands, and which way it faces. None hides it."""
        run = self.run
        step = run.cursor
        while step and run.actions[step] not in (PUSH, VISIT, TRACE, *_BACKWARD):
            step -= 1
        return self._turtle_after(step)

    def here(self) -> int:
        """The turtle's tile; without a turtle, the start."""
        turtle = self.turtle()
        return turtle[0] if turtle else self.run.grid.start

    def _turtle_after(self, step: int) -> tuple[int, str]:
        grid = self.run.grid
        action, tile, source = self.run.step(step)
        if action in _BACKWARD:
            tile, source = source, tile
        heading = "down" if tile == source else grid.direction(source, tile)
        return tile if step else grid.start, heading

    def last_landmark(self, before: int) -> int:
        """The step that B goes back to."""
        found = re.finditer(self.algorithm.landmark.pattern, bytes(self.run.actions))
        return max(takewhile(lambda step: step < before, (m.start() for m in found)), default=0)

    def next_landmark(self, after: int) -> int | None:
        """The next step that N stops at, among those recorded."""
        found = re.compile(self.algorithm.landmark.pattern).search(self.run.actions, after + 1)
        return found.start() if found else None


def title_of(narrations: Sequence[Narration]) -> str:
    return narrations[0].title if len(narrations) == 1 else "Side by side"


def legend_of(narrations: Sequence[Narration]) -> Legend:
    """One for all of them, with each mark once."""
    return list(
        {mark: words for narration in narrations for mark, words in narration.legend}.items()
    )
