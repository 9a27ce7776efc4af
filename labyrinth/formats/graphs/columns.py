"""Which columns of a table of edges hold the two ends, and which the cost."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from labyrinth.formats.graphs.rows import Row, is_count
from labyrinth.formats.graphs.written import fault, to_number

# What a heading, or a key in JSON, may call each part of an edge
FROM = {"from", "source", "src", "start", "origin", "u", "node1", "city1"}
TO = {"to", "target", "dst", "dest", "destination", "end", "v", "node2", "city2"}
COST = {"cost", "weight", "distance", "dist", "length", "value", "w"}
UNITS = {"km", "miles", "time", "minutes", "seconds"}  # the cost, if nothing else is

_TOO_WIDE = (
    "it has several columns beside the names. If the line is an edge, keep only the cost, "
    "or name the columns on a line above. If it lists a node's neighbours, "
    "put a colon after the node, as in: 1: 2(4) 3(7)"
)
_OTHER_ORDER = (
    "the first two columns may not be the nodes. Name the columns on a line above, "
    "as in: from to cost"
)
_WIDEST = 6  # columns, of a table with no heading
_SAMPLE = 200  # rows


def called(names: set[str], titles: list[str]) -> list[int]:
    """Return which titles are one of some names; or else which begin with one, as cost_km does."""
    lower = [title.lower() for title in titles]
    exact = [at for at, title in enumerate(lower) if title in names]
    return exact or [at for at, title in enumerate(lower) if re.split(r"[\W_]", title)[0] in names]


def keys_called(names: set[str], record: Mapping[Any, Any]) -> list[Any]:
    """Return a record's keys that are called by one of some names, as `called` tells."""
    keys = list(record)
    return [keys[at] for at in called(names, list(map(str, keys)))]


def by_heading(heading: Row, rows: list[Row]) -> list[int]:
    """Return the columns of the source and the target, and that of the cost if there is one."""
    line, titles = heading
    sources, targets = called(FROM, titles), called(TO, titles)
    ends = [sources[0], targets[0]] if sources and targets else _sharing_names(rows)
    others = [at for at in range(len(titles)) if at not in ends]
    costs = [at for at in called(COST, titles) if at in others] or _of_numbers(others, rows)
    if len(costs) > 1:
        raise fault(line, "several columns may be the cost. Name one of them cost.")
    return ends + costs


def without_heading(rows: list[Row]) -> list[int]:
    """Of several columns beside the ends, the one that holds numbers is the cost."""
    line, first = rows[0]
    if len(first) == 3 and _has_other_order(rows):
        raise fault(line, _OTHER_ORDER)
    if len(first) <= 3:
        return list(range(len(first)))
    if len(first) > _WIDEST:
        raise fault(line, _TOO_WIDE)
    ends = _sharing_names(rows)
    costs = _of_numbers([at for at in range(len(first)) if at not in ends], rows)
    if len(costs) != 1:
        raise fault(line, _TOO_WIDE)
    return ends + costs


def _of_numbers(columns: list[int], rows: list[Row]) -> list[int]:
    """One number is enough, so that a slip in the cost's column is reported."""
    sample = [row for _, row in rows[:_SAMPLE]]
    return [at for at in columns if any(to_number(row[at]) is not None for row in sample)]


def _sharing_names(rows: list[Row]) -> list[int]:
    """Return the two columns side by side that have the most names in common."""
    columns = [set(column) for column in zip(*(row for _, row in rows[:_SAMPLE]), strict=True)]
    shared = [len(one & other) for one, other in pairwise(columns)]
    first = shared.index(max(shared)) if len(columns) > 3 else 0
    return [first, first + 1]


def _has_other_order(rows: list[Row]) -> bool:
    """Return whether the last of three columns looks like nodes, as in `0 10 1` for 0 to 1.

    Nodes are numbered without gaps, and costs are not.
    """
    first, second, third = map(set, zip(*(row for _, row in rows), strict=True))
    usual = first | second
    gapless = [nodes for nodes in (first | third, second | third) if _share_missing(nodes) == 0]
    if len(rows) <= 4 or not gapless:
        return False
    has_fewer_nodes = any(len(nodes) < len(usual) for nodes in gapless)
    return _share_missing(usual) > 0.25 or (_share_missing(usual) > 0 and has_fewer_nodes)


def _share_missing(words: set[str]) -> float:
    """Return what share is missing of the whole numbers from the least of these to the greatest."""
    if not all(map(is_count, words)):
        return 1
    numbers = set(map(int, words))
    return 1 - len(numbers) / (max(numbers) - min(numbers) + 1)
