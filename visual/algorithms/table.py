"""A search as the table that exams ask for: a row for each node, with replaced values kept."""

from bisect import bisect
from collections.abc import Sequence
from itertools import compress, groupby
from typing import NamedTuple

from labyrinth.problems.problem import Problem
from labyrinth.runs.marks import UNSEEN
from labyrinth.runs.recording import Recording
from labyrinth.runs.steps import ENDINGS, ENTERING, ROUND, VISITING
from visual.algorithms.phrases import decimal
from visual.algorithms.record import Algorithm

Values = tuple[str, ...]  # what a cell has held, oldest first. All but the last are struck out.
_LOOK_BACK = 5000  # steps in which to look for the latest rows


class TableRow(NamedTuple):
    cells: tuple[Values, ...]  # the first is its name
    status: int  # one of labyrinth.runs.marks
    is_current: bool


class Table(NamedTuple):
    columns: tuple[str, ...]
    rows: Sequence[TableRow]
    is_part: bool  # whether some rows are left out
    names_all: bool  # whether every node has a row from the start, as on an exam paper

    def as_text(self) -> list[Sequence[str]]:
        """Return the heading and the rows, with an arrow from each old value to the next."""
        return [self.columns, *([" -> ".join(cell) for cell in row.cells] for row in self.rows)]


class Tabulator:
    def __init__(self, run: Recording, problem: Problem, algorithm: Algorithm) -> None:
        self._run, self._problem, self._algorithm = run, problem, algorithm
        self._round_began = run.last_step_with(ROUND)
        self._is_tree = algorithm.conventions.revisit == "always" and "revisit" in algorithm.options
        # Where a node can be visited twice, each visit gets a number of its own.
        self._visit_steps: list[int] | None = None
        if self._round_began or self._is_tree or algorithm.unusual.get("revisit"):
            steps = range(self._round_began, run.cursor + 1)
            is_visit = map(VISITING.__contains__, run.actions[steps.start : steps.stop])
            self._visit_steps = list(compress(steps, is_visit))

    def table(self, most: int | None) -> Table:
        """With `most`, return only so many rows, around those that are changing."""
        run, space = self._run, self._problem.space
        columns = (self._problem.wording.noun, *self._algorithm.numbers, "previous", "visit")
        current = run.node(run.cursor) if run.cursor and not run.at_end else None
        listed = space.listed_nodes() if space and not self._is_tree else []
        if listed:
            nodes = _page(listed, current, most or len(listed))
            rows = [self._row(node, self._history(node), node == current) for node in nodes]
            return Table(columns, rows, len(nodes) < len(listed), names_all=True)

        entries, is_part = self._latest_entries(most)
        rows = []
        for entry in entries:
            node = run.node(entry)
            if self._is_tree:  # each entry is a path of its own
                is_current = entry in (run.cursor, run.contents.taken_by(run.cursor))
                rows.append(self._row(node, [entry], is_current))
            else:
                rows.append(self._row(node, self._history(node), node == current))
        return Table(columns, rows, is_part, names_all=False)

    def _latest_entries(self, most: int | None) -> tuple[list[int], bool]:
        """Return the first entry of each row that changed lately, and whether there are more."""
        run, found = self._run, set[int]()
        oldest = max(self._round_began, run.cursor - _LOOK_BACK) if most else self._round_began
        for step in range(run.cursor, oldest, -1):
            if run.actions[step] in ENDINGS:
                continue
            entry = step if run.actions[step] in ENTERING else run.contents.taken_by(step)
            if entry and not self._is_tree:
                entry = run.entries_so_far(run.node(entry))[-1]
            if entry and entry not in found:
                if len(found) == most:
                    return sorted(found), True
                found.add(entry)
        return sorted(found), oldest > self._round_began

    def _history(self, node: int) -> list[int]:
        """Return the entry that counts for a node, after those that it has replaced."""
        run, algorithm = self._run, self._algorithm
        entries = run.entries_so_far(node)[::-1]
        if not algorithm.priority and not algorithm.containers[0].newest_first:
            return entries[:1]  # in a queue, a second entry never overtakes the first
        counts = run.state_of(node).entry
        return [entry for entry in entries if entry <= counts]

    def _row(self, node: int, entries: list[int], is_current: bool) -> TableRow:
        run, name, priority = self._run, self._problem.name, self._algorithm.priority
        h, costs = self._problem.estimate(node), [run.costs[entry] for entry in entries]
        numbers = {
            "g": [decimal(g) for g in costs] or ["∞"],
            "h": [decimal(h)],
            "f": [decimal(priority(g, h)) for g in costs] if priority else [],
        }
        previous = [name(run.source(entry)) if run.parents[entry] else "-" for entry in entries]
        cells = [[name(node)], *(numbers[each] for each in self._algorithm.numbers), previous]
        cells.append([self._visits(node, entries)])
        status = run.entry_status(entries[-1]) if entries else UNSEEN
        changes = tuple(tuple(value for value, _ in groupby(cell)) for cell in cells)
        return TableRow(changes, status, is_current)

    def _visits(self, node: int, entries: list[int]) -> str:
        if self._visit_steps is None:
            return str(self._run.visit_number(node) or "")
        steps = filter(None, map(self._run.visit_of, entries))
        return ", ".join(str(bisect(self._visit_steps, step)) for step in steps)


def _page(nodes: list[int], current: int | None, most: int) -> list[int]:
    """Turn by whole pages, as rows that move at every step cannot be read."""
    first = 0 if current is None else nodes.index(current) // most * most
    first = max(0, min(first, len(nodes) - most))
    return nodes[first : first + most]
