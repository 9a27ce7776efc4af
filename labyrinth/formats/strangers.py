"""Files that are no mazes, though their symbols stand in rows: graphs, and other puzzles."""

import re

from labyrinth.errors import InputError
from labyrinth.formats.table import NUMBERS, Hints, Table

_IS_A_GRAPH = "this looks like {}, and not like a maze. If it is a graph, open it with --graph."
_GAP = r"[ \t,;]+"
_WORD, _WHOLE = r"[^\W\d]\w*", r"\d+"
_EDGES = [
    rf"{_WORD}{_GAP}{_WORD}{_GAP}\d+(\.\d+)?",  # S A 4
    rf"{_WHOLE}{_GAP}{_WHOLE}{_GAP}\d+\.\d*[1-9]\d*",  # 0 1 0.25
    r"\w+ *(->|--|→) *\w+.*",
]


def refuse_text(text: str) -> None:
    """Raise InputError if most lines are edges, each between two different nodes."""
    lines = [line.strip(" \t,;") for line in text[:5000].split("\n") if line.strip()]
    edges = [line for line in lines if any(re.fullmatch(edge, line) for edge in _EDGES)]
    ends = [tuple(re.findall(r"\w+", line)[:2]) for line in edges]
    are_different = len(set(ends)) == len(ends) and all(one != other for one, other in ends)
    is_drawn = any("---" in line or line.count("--") > 1 for line in edges)
    if len(edges) > 1 and 2 * len(edges) > len(lines) and are_different and not is_drawn:
        raise InputError(_IS_A_GRAPH.format("an edge on each line"))


def refuse_table(table: Table, hints: Hints) -> None:
    """Raise InputError if a table is plainly something else. Our own is taken at its word."""
    if table.is_ours or table.thin or table.family.certain or len(table.symbols) < 9:
        return
    if _is_matrix(table) and not _names_cells(table, hints):
        raise InputError(_IS_A_GRAPH.format("an adjacency matrix"))
    if _is_built_of_little(table):
        if len(table.rows[0]) <= 3 and max(table.counts.values()) > 1:
            raise InputError(_IS_A_GRAPH.format("an edge on each line"))
        raise InputError(
            "this does not look like a maze, as no symbols are common enough to be its walls and "
            "its ground. If it is one, give --wall."
        )


def _names_cells(table: Table, hints: Hints) -> bool:
    return bool(table.start) or "," in str(hints.start)


def _is_matrix(table: Table) -> bool:
    """It is square, and no node has an edge to itself. Each edge is there both ways, or one way."""
    rows, size = table.rows, len(table.rows)
    if table.family.walls != NUMBERS.walls or len(rows[0]) != size:
        return False
    if any(row[at] != "0" for at, row in enumerate(rows)) or any(map(str.isalpha, table.counts)):
        return False
    is_symmetric = all(row == table.symbols[at::size] for at, row in enumerate(rows))
    is_one_way = not any(row[:at].strip("0") for at, row in enumerate(rows))
    return len(table.counts) > 1 and (is_symmetric or (is_one_way and len(table.counts) > 4))


def _is_built_of_little(table: Table) -> bool:
    """Return whether the two commonest symbols are under half of it. All costs count as one."""
    costs = table.family.costs
    counts = [count for symbol, count in table.counts.items() if symbol not in costs]
    counts.append(len(table.symbols) - sum(counts))
    return max(table.counts.values()) == 1 or 2 * sum(sorted(counts)[-2:]) < len(table.symbols)
