"""Which columns of a table of edges hold the two ends, and which the cost."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from labyrinth.formats.graphs.rows import Row, are_numbered
from labyrinth.formats.graphs.written import fault, is_quantity, share_missing, to_number

# What a heading, or a key in JSON, may call each part of an edge
FROM = {"from", "source", "src", "start", "origin", "u", "n1", "node1", "city1", "origem", "origen"}
TO = {"to", "target", "dst", "dest", "destination", "end", "v", "n2", "node2", "city2", "destino"}
COST = {"cost", "weight", "distance", "dist", "length", "value", "w"}
COST |= {"peso", "custo", "costo", "distancia", "poids"}  # in Spanish, Portuguese and French
UNITS = {"km", "miles", "time", "minutes", "seconds"}  # the cost, if nothing else is

# Titles of columns that are neither an end nor the cost
_NO_COST = r"(?i)^(h|id|line|type|zone|year)$|heur|straight"
_TOO_WIDE = (
    "it has several columns beside the names. If the line is an edge, keep only the cost, "
    "or name the columns on a line above. If it lists a node's neighbours, "
    "put a colon after the node, as in: 1: 2(4) 3(7)"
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


def names_the_ends(titles: list[str]) -> bool:
    return bool(called(FROM, titles) and called(TO, titles))


def by_heading(heading: Row, rows: list[Row]) -> list[int]:
    """Return the columns of the source and the target, and that of the cost if there is one."""
    line, titles = heading
    sources, targets = called(FROM, titles), called(TO, titles)
    columns = [at for at, title in enumerate(titles) if not re.search(_NO_COST, title)]
    unnamed = [at for at in columns if at not in called(COST | UNITS, titles)]
    if sources and targets:
        ends = [sources[0], targets[0]]
    else:
        ends = unnamed if len(unnamed) == 2 else _sharing_names(rows)
    others = [at for at in columns if at not in ends]
    costs = [at for at in _called_cost(titles) if at in others] or _of_numbers(others, rows)
    if len(costs) > 1:
        raise fault(line, "several columns may be the cost. Name one of them cost.")
    return ends + costs


def _called_cost(titles: list[str]) -> list[int]:
    """Return which titles are a word for the cost; or else which have one in them."""
    words = [set(re.split(r"[\W_]", title.lower())) for title in titles]
    exact = [at for at, title in enumerate(titles) if title.lower() in COST]
    return exact or [at for at, each in enumerate(words) if not COST.isdisjoint(each)]


def without_heading(rows: list[Row]) -> list[int]:
    """Of several columns beside the ends, the first that holds numbers is the cost."""
    line, first = rows[0]
    if len(first) <= 3:
        return list(range(len(first)))
    if len(first) > _WIDEST:
        raise fault(line, _TOO_WIDE)
    if len(first) == 4 and _are_edges_numbered(rows):
        return [1, 2, 3]
    ends = _sharing_names(rows)
    costs = _of_numbers([at for at in range(len(first)) if at not in ends], rows)
    # Where the nodes are numbers too, or the numbers come first, any column could be the cost.
    is_plain = bool(costs) and costs[0] > ends[1] and not _of_numbers(ends, rows)
    is_only_choice = len(costs) == 1 and not (costs[0] < ends[0] and _of_numbers(ends, rows))
    if not (is_plain or is_only_choice):
        raise fault(line, _TOO_WIDE)
    return ends + costs[:1]


def _are_edges_numbered(rows: list[Row]) -> bool:
    """Return whether the first column counts on beyond the numbered nodes in the next two."""
    nodes = {name for _, row in rows for name in row[1:3]}
    if len(nodes) >= len(rows) or share_missing(nodes):
        return False
    return are_numbered([row[0] for _, row in rows])


def _of_numbers(columns: list[int], rows: list[Row]) -> list[int]:
    sample = [row for _, row in rows[:_SAMPLE]]
    numeric = [at for at in columns if _holds_numbers([row[at] for row in sample])]
    # The first column may only number the rows.
    return [at for at in numeric if at > 0 or not are_numbered([row[0] for row in sample])]


def _holds_numbers(column: list[str]) -> bool:
    """One number is enough, so that a slip in the cost's column is reported."""
    with_units = [word for word in column if is_quantity(word)]
    return any(to_number(word) is not None for word in column) or 2 * len(with_units) > len(column)


def _sharing_names(rows: list[Row]) -> list[int]:
    """Return the two columns side by side that have the most names in common."""
    columns = [set(column) for column in zip(*(row for _, row in rows[:_SAMPLE]), strict=True)]
    if len(columns) == 3 and _of_numbers([2], rows):
        return [0, 1]
    shared = [one & other for one, other in pairwise(columns)]

    def evidence(at: int) -> tuple[bool, int]:
        """Miles and minutes share numbers by chance, so words count first. Yes and no do not."""
        words = [name for name in shared[at] if to_number(name) is None]
        fewest = 3 if at else 1
        return len(words) >= fewest, len(shared[at])

    first = max(range(len(shared)), key=evidence)
    return [first, first + 1]
