"""An edge on each line: two names and perhaps a cost. A heading may say which column is which."""

import re
from collections import defaultdict
from itertools import takewhile
from operator import itemgetter

from labyrinth.errors import quoted
from labyrinth.formats.graphs import columns, doubts
from labyrinth.formats.graphs.rows import Row, counting_up
from labyrinth.formats.graphs.written import (
    Written,
    fault,
    is_count,
    number_at,
    share_missing,
    to_number,
)

_WITH_UNIT = r"(?i)[\d.,]+( ?(?:km|m|mi|miles|min))"


def read(rows: list[Row]) -> Written:
    """Read the rows that are edges, and leave the others."""
    written = Written("an edge on each line", directed=False)
    edges = _most_alike(_without_list_of_nodes(rows))
    if not edges:
        line, row = rows[0]
        raise fault(line, f"{quoted(' '.join(row))} is not an edge. Write it as: S A 4")
    if heading := _heading(rows, edges):
        line, titles = heading
        edges = [row for row in edges if row[0] > line]
        chosen = columns.by_heading(heading, edges)
        read_as = ", ".join(titles[at] for at in chosen)
        written.notes.append(f"took line {line} for a heading, and read {read_as}")
        written.other_lines.add(line)
    else:
        if all(len(row) == 1 for _, row in rows[: rows.index(edges[0])]):
            edges = _without_counts(edges)
        chosen = columns.without_heading(edges)
        if len(edges[0][1]) > len(chosen):
            numbers = (at + 1 for at in chosen)
            written.notes.append(
                "took columns {} and {} for the ends, and {} for the cost".format(*numbers)
            )
    pick = itemgetter(*chosen)
    unit = _unit(pick(edges[0][1])[2:])
    for line, row in edges:
        source, target, *cost = pick(row)
        written.add(
            line, source, target, number_at(line, cost[0].removesuffix(unit)) if cost else 1
        )
    if not heading or not columns.names_the_ends(heading[1]):
        doubts.check_order(written)
    doubts.check_that_edges_meet(written)
    return written


def _unit(costs: tuple[str, ...]) -> str:
    """Return the km of 35km. Each cost may have the unit of the first, and no other."""
    found = re.fullmatch(_WITH_UNIT, "".join(costs))
    return found[1] if found else ""


def _most_alike(rows: list[Row]) -> list[Row]:
    """Return the largest group of rows that could be the edges. All its rows have one width."""
    by_width = defaultdict(list)
    for line, row in rows:
        if len(row) > 1 and row[1] != "=":
            by_width[len(row)].append((line, row))
    groups = [group for alike in by_width.values() for group in _by_kind_of_name(alike)]
    return max(filter(None, groups), key=_size, default=[])


def _by_kind_of_name(rows: list[Row]) -> list[list[Row]]:
    """Return the edges between words and those between numbers; or all, if names are of both kinds.

    A row such as `S 1 4` is a position or an h, unless 1 is a node.
    """
    names = {name for _, row in rows for name in row[:2]}
    numbers = {name for name in names if to_number(name) is not None}
    worded = [row for row in rows if numbers.isdisjoint(row[1][:2])]
    numbered = [row for row in rows if numbers.issuperset(row[1][:2])]
    mixed = [row for _, row in rows if (row[0] in numbers) != (row[1] in numbers)]
    nodes = {name for _, row in numbered for name in row[:2]}
    has_number_first = any(row[0] in numbers for row in mixed)
    lead_to_nodes = bool(mixed) and all(len(row) > 2 and row[1] in nodes for row in mixed)
    return [rows] if has_number_first or lead_to_nodes else [worded, numbered]


def _size(rows: list[Row]) -> tuple[int, int]:
    """A row with a cost counts twice. Of equals the later wins, as titles come first."""
    line, last = rows[-1]
    has_cost = any(to_number(word) is not None for word in rows[len(rows) // 2][1][2:] + last[2:])
    return len(rows) * (2 if has_cost else 1), line


def _without_list_of_nodes(rows: list[Row]) -> list[Row]:
    """Take off rows such as `0 160 115` or `1 Arad`, which number the nodes of the edges below."""
    stretch = counting_up(rows)
    listed = list(takewhile(lambda row: _are_alike(row[1], stretch[0][1]), stretch))
    if len(listed) < 3:
        return rows
    below = [row for row in rows if row[0] > listed[-1][0]]
    edges = _most_alike(below)
    ends = {name for _, row in edges for name in row[:2]}
    numbers = {row[0] for _, row in listed}
    words = {word for _, row in listed for word in row[1:] if to_number(word) is None}
    are_the_nodes = len(edges) > 1 and (ends <= numbers or ends <= words)
    if are_the_nodes and (len(words) >= len(listed) or _stands_apart(listed, edges)):
        return below
    _refuse_positions(listed, [row for row in rows if not listed[0] <= row <= listed[-1]])
    return rows


def _are_alike(row: list[str], other: list[str]) -> bool:
    """Return whether two rows have as many numbers. A name may have any number of words."""
    numbers = [[word for word in each if to_number(word) is not None] for each in (row, other)]
    return len(numbers[0]) == len(numbers[1])


def _refuse_positions(listed: list[Row], others: list[Row]) -> None:
    """Refuse a row for each node of the other edges, if such rows would lead far beyond those."""
    edges = _most_alike(others)
    if len(edges) < 2 or not len(listed[0][1]) == len(edges[0][1]) == 3:
        return
    numbers = {row[0] for _, row in listed}
    new_nodes = {row[1] for _, row in listed} - numbers
    leave_gaps = len(new_nodes) > 1 and share_missing(numbers | new_nodes) > 0
    if leave_gaps and all(numbers.issuperset(row[:2]) for _, row in edges):
        raise fault(
            listed[0][0],
            f"these {len(listed)} lines may be positions. If so, put them first, with a blank "
            "line after them. If not, change their order.",
        )


def _stands_apart(listed: list[Row], edges: list[Row]) -> bool:
    """Return whether a list's rows have another width than the edges, or a gap follows them."""
    (first_line, first_row), (edge_line, edge) = listed[0], edges[0]
    spacing, gap = listed[1][0] - first_line, edge_line - listed[-1][0]
    return len(first_row) != len(edge) or gap > spacing


def _heading(rows: list[Row], edges: list[Row]) -> Row | None:
    """Return the row of words that begins the edges, or stands just above them, if there is one."""
    first = rows.index(edges[0])
    for line, titles in rows[max(first - 1, 0) : first + 1]:
        below = [row for number, row in edges if number > line]
        if not below or len(titles) != len(below[0]) or not all(t[:1].isalpha() for t in titles):
            continue
        are_nodes = not set(titles).isdisjoint(name for row in below for name in row[:2])
        # Two words that never occur again are seldom an edge, unless they are mere letters.
        are_titles = len(below) > 2 and all(len(title) > 2 for title in titles)
        if not are_nodes and (columns.names_the_ends(titles) or are_titles or len(titles) > 2):
            return line, titles
    return None


def _without_counts(edges: list[Row]) -> list[Row]:
    """Take off a first row that plainly counts the nodes. Refuse one that only may."""
    if _begins_with_counts(edges):
        return edges[1:]
    (line, first), rest = edges[0], edges[1:]
    names = {name for _, row in rest for name in row[:2]}
    if len(rest) < 4 or first[0] != str(len(names)):
        return edges
    nearly_counts_edges = first[1] in (str(len(rest) - 1), str(len(rest)))
    if first[0] not in names or nearly_counts_edges or _breaks_the_order(edges):
        text = quoted(" ".join(first))
        raise fault(line, f"{text} may count the nodes. If so, remove it; if not, put it last.")
    return edges


def _begins_with_counts(edges: list[Row]) -> bool:
    """Return whether the first row counts the nodes and the edges, in either order."""
    first, rest = edges[0][1], edges[1:]
    if not rest or not all(map(is_count, first)):
        return False
    names = {name for _, row in rest for name in row[:2]}
    one, other = int(first[0]), int(first[1])
    if len(first) > 2 and one == len(names) and _breaks_the_order(edges):
        return True  # the number of nodes, and then perhaps the start and the goal
    if len(first) > 2 and names.issuperset(first[:2]):
        return False
    if other == len(rest) and one >= len(names):
        return True
    if one == len(rest) > 2 and other == len(names):
        return first[0] not in names
    # A wrong count is still no edge, if it would lead far beyond all the other nodes.
    largest = max(to_number(name) or 0 for name in names)
    return one == len(names) and largest <= one and other > one + 1


def _breaks_the_order(edges: list[Row]) -> bool:
    """Return whether many edges are sorted by their first nodes, all but the first edge."""
    first, *rest = (to_number(row[0]) or 0 for _, row in edges)
    return len(rest) > 5 and rest == sorted(rest) and first > rest[0]
