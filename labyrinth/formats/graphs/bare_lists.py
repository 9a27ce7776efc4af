"""A line for each node, with nothing after its name to say so: `S A B`, or `S A 3 B 2`.

Each layout is tried on all the lines. The file is read only if exactly one of them fits.
"""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from labyrinth.formats.graphs.rows import NUMBER, Row, count_fields, counting_up
from labyrinth.formats.graphs.written import Written, number_at, to_number

_PAIR = rf"\(?([^,:=()]+)[,:=(] ?({NUMBER})\)?"  # B,3 or B:3 or B(3), as one field


class _Layout(NamedTuple):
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


_LAYOUTS = [_Layout(skipped, has_costs) for skipped in (0, 1, 2) for has_costs in (True, False)]
_LAYOUTS += [_Layout(skipped, has_costs=True, is_cost_first=True) for skipped in (0, 1)]


def read(rows: list[Row]) -> Written | None:
    named = _without_heading(_with_different_words(rows))
    typed = max(counting_up(rows), named, key=count_fields)
    if 4 * count_fields(typed) < count_fields(rows) or len(typed) < 2:
        return None
    listed = _without_end_marks([(line, _with_pairs_parted(row)) for line, row in typed])
    layouts = [layout for layout in _LAYOUTS if all(_fits(layout, row) for _, row in listed)]
    if any(re.fullmatch(_PAIR, field) for _, row in typed for field in row[1:]):
        layouts = [layout for layout in layouts if layout.has_costs and not layout.skipped]
    elif listed[0][1][0] in ("0", "1"):
        had_end_marks = listed != typed
        is_possible = had_end_marks or _are_unlike_edges(listed)
        layouts = _for_numbered_nodes(layouts, listed) if is_possible else []
    if len(layouts) != 1 or all(len(layouts[0].names(row)) < 2 for _, row in listed):
        return None
    return _written(layouts[0], listed)


def _with_different_words(rows: list[Row]) -> list[Row]:
    """Return the largest stretch of rows that each begin with another word."""
    largest, most_fields = slice(0, 0), 0
    first, fields, words = 0, 0, set[str]()  # of the stretch that ends at this row
    for at, (_, row) in enumerate(rows):
        while row[0] in words:  # the stretch now begins after that word's earlier row
            words.remove(rows[first][1][0])
            fields -= len(rows[first][1])
            first += 1
        words.add(row[0])
        fields += len(row)
        if re.fullmatch(NUMBER, row[0]):
            first, fields, words = at + 1, 0, set()
        if fields > most_fields:
            largest, most_fields = slice(first, at + 1), fields
    return rows[largest]


def _without_heading(rows: list[Row]) -> list[Row]:
    """A first row is a heading if none of its words occurs again."""
    words = [_with_pairs_parted(row) for _, row in rows]
    below = {word for row in words[1:] for word in row}
    return rows[1:] if rows and below.isdisjoint(words[0]) else rows


def _with_pairs_parted(row: list[str]) -> list[str]:
    words = row[:1]
    for field in row[1:]:
        pair = re.fullmatch(_PAIR, field)
        words += pair.groups() if pair else [field]
    return words


def _without_end_marks(rows: list[Row]) -> list[Row]:
    """Each list may end with the same negative number, such as -1."""
    if all(row[1:] and row[-1] == rows[0][1][-1] and row[-1].startswith("-") for _, row in rows):
        return [(line, row[:-1]) for line, row in rows]
    return rows


def _fits(layout: _Layout, row: list[str]) -> bool:
    names, costs, skipped = layout.names(row), layout.costs(row), row[1 : 1 + layout.skipped]
    if len(names) != len(costs) or len(skipped) != layout.skipped:
        return False
    if any(to_number(word) is None for word in (*skipped, *costs)):
        return False
    if to_number(row[0]) is not None:
        return not layout.is_cost_first and all(to_number(name) is not None for name in names)
    return all(name[:1].isalpha() for name in names)


def _are_unlike_edges(rows: list[Row]) -> bool:
    """Short rows of one length are edges, even with one odd row among them."""
    width, count = Counter(len(row) for _, row in rows).most_common(1)[0]
    return width > 4 or len(rows) - count > 1


def _for_numbered_nodes(layouts: list[_Layout], rows: list[Row]) -> list[_Layout]:
    """Any layout suits bare numbers, so each neighbour must be another node, and be listed once."""
    nodes = {row[0] for _, row in rows}
    nodes.add(str(int(rows[-1][1][0]) + 1))  # the last node may have no neighbours, and no line

    def is_sound(names: list[str]) -> bool:
        return nodes.issuperset(names) and all(a != b for a, b in pairwise(sorted(names)))

    sound = [each for each in layouts if all(is_sound(each.names(row)) for _, row in rows)]
    counted = [layout for layout in sound if _counts_neighbours(layout, rows)]
    return counted or [layout for layout in sound if not layout.skipped]


def _counts_neighbours(layout: _Layout, rows: list[Row]) -> bool:
    return layout.skipped == 1 and all(row[1] == str(len(layout.names(row))) for _, row in rows)


def _written(layout: _Layout, rows: list[Row]) -> Written:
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
    return written
