"""The fields after a node's name: which are its neighbours, and which are their costs."""

from typing import NamedTuple

from labyrinth.formats.graphs.rows import Row, has_repeats
from labyrinth.formats.graphs.written import (
    Written,
    fault,
    is_count,
    number_at,
    share_missing,
    to_number,
)

_WITH_COSTS = "Write any costs as 0: 1(4) 2(7), or in a dict as {0: {1: 4, 2: 7}}"


class Layout(NamedTuple):
    skipped: int  # numbers after the node's name: how many neighbours it has, its h, or its place
    has_costs: bool
    is_cost_first: bool = False

    def names(self, row: list[str]) -> list[str]:
        listed = row[1 + self.skipped :]
        if not self.has_costs:
            return listed
        return listed[1::2] if self.is_cost_first else listed[::2]

    def costs(self, row: list[str]) -> list[str]:
        listed = row[1 + self.skipped :]
        if not self.has_costs:
            return ["1"] * len(listed)
        return listed[::2] if self.is_cost_first else listed[1::2]


_NAMES = Layout(skipped=0, has_costs=False)  # S A B
_ALL = [Layout(skipped, has_costs) for skipped in (0, 1, 2) for has_costs in (True, False)]
_ALL += [Layout(skipped, has_costs=True, is_cost_first=True) for skipped in (0, 1)]


def fitting(rows: list[Row]) -> list[Layout]:
    """Return the layouts that find a name or a number wherever they expect one."""
    return [layout for layout in _ALL if all(_fits(layout, row) for _, row in rows)]


def _fits(layout: Layout, row: list[str]) -> bool:
    names, costs, skipped = layout.names(row), layout.costs(row), row[1 : 1 + layout.skipped]
    if len(names) != len(costs) or len(skipped) != layout.skipped:
        return False
    if any(to_number(word) is None for word in (*skipped, *costs)):
        return False
    if to_number(row[0]) is not None:
        return not layout.is_cost_first and all(to_number(name) is not None for name in names)
    return all(name[:1].isalpha() for name in names)


def for_numbered_nodes(rows: list[Row]) -> list[Layout]:
    """Return the likely layouts. A number is only skipped if it counts the neighbours."""
    counted = [each for each in _ALL if _counts_neighbours(each, rows) and _is_likely(each, rows)]
    return counted or [each for each in _ALL if not each.skipped and _is_likely(each, rows)]


def _is_likely(layout: Layout, rows: list[Row]) -> bool:
    """Any layout fits bare numbers. But nodes leave no gaps, and no row has a node twice."""
    if not all(_fits(layout, row) for _, row in rows):
        return False
    lists = [[row[0], *layout.names(row)] for _, row in rows]
    nodes = {node for each in lists for node in each}
    return not share_missing(nodes) and not any(map(has_repeats, lists))


def _counts_neighbours(layout: Layout, rows: list[Row]) -> bool:
    if layout.skipped != 1:
        return False
    return all(len(row) > 1 and row[1] == str(len(layout.names(row))) for _, row in rows)


def read(layout: Layout, rows: list[Row]) -> Written:
    written = Written("a line for each node")
    written.nodes = [row[0] for _, row in rows]
    written.other_lines = {line for line, _ in rows}
    for line, row in rows:
        for name, cost in zip(layout.names(row), layout.costs(row), strict=True):
            written.add(line, row[0], name, number_at(line, cost))
        if layout.skipped == 2:
            written.places[row[0]] = number_at(line, row[1]), number_at(line, row[2])
    if layout.skipped == 2:
        written.notes.append("took the two numbers after each node for its position")
    elif layout.skipped:
        written.notes.append("left out the number after each node, as it is no cost")
    if layout.has_costs and to_number(written.nodes[0]) is not None:
        written.notes.append("took the number after each neighbour for its cost")
    return written


def read_numbers(rows: list[Row]) -> Written:
    """Read rows that are known to be a numbered node and its list, which may hold costs."""
    found = for_numbered_nodes(rows)
    if len(found) == 1:
        return read(found[0], rows)
    if _NAMES not in found and _may_have_costs(rows):
        raise fault(rows[0][0], f"some of these numbers may be costs. {_WITH_COSTS}.")
    written = read(_NAMES, rows)
    if found:
        written.notes.append(f"took each number for a neighbour. {_WITH_COSTS}")
    return written


def _may_have_costs(rows: list[Row]) -> bool:
    """Gaps alone are no sign of costs, since the nodes of a search tree may have any numbers."""
    nodes = [row[0] for _, row in rows]
    if has_repeats(nodes) or any(has_repeats(row[1:]) for _, row in rows):
        return True
    if not all(is_count(field) for _, row in rows for field in row):
        return True
    return any(layout.has_costs and _is_likely(layout, rows) for layout in _ALL)
