"""A graph as lines of text: an edge on each line, a line for each node, or a matrix.

Each shape takes the lines that it can read. `surroundings` must then account for all the others.
"""

import re

from labyrinth.errors import InputError
from labyrinth.formats.graphs import (
    bare_lists,
    doubts,
    edge_list,
    lists,
    matrix,
    surroundings,
    wrappers,
)
from labyrinth.formats.graphs.rows import Line, Row, at_spaces, lines_of, rows_of, without_blanks
from labyrinth.formats.graphs.written import MAX_EDGES, TOO_LARGE, Written, to_number

_POSITIONS = r"(?im)^\W*(?:#|//|%).*(?:(?<!matrix )coord|\bposition|\blat|\bx\W+y\b)"
_LONG = 200  # rows


def read(text: str) -> Written:
    lines = lines_of(text)
    if len(lines) > 2 * MAX_EDGES:  # with room for a line about each node
        raise InputError(TOO_LARGE)
    lines, start, goals = surroundings.without_ends(lines)
    offered = wrappers.unwrapped(lines)
    written = _read_any_shape(offered)
    written.start, written.goals = start, goals
    doubts.check_names(written)
    doubts.check_h(written, is_assigned=" h=" in text)
    surroundings.read(lines, offered, written)
    is_numbered = written.sources and to_number(written.sources[0]) is not None
    if is_numbered and not written.places and re.search(_POSITIONS, text[:5000]):
        raise InputError("with numbered nodes, positions look like edges. Keep only the edges.")
    return written


def _read_any_shape(lines: list[Line]) -> Written:
    padded = rows_of(lines)
    rows = without_blanks(padded)  # in a matrix, a blank is no edge or only a doubled tab
    if not rows:
        raise InputError("found no edge. Write an edge on each line, as in: S A 4")
    if _is_long_table(rows):  # which saves the time of trying the other shapes
        return lists.with_arrows(lines) or lists.with_colons(lines) or edge_list.read(rows)
    if written := _find_a_matrix(lines, padded, rows):
        return written
    matrix.refuse_an_odd_row(rows)
    return (
        lists.with_arrows(lines)
        or lists.with_colons(lines)
        or bare_lists.read(rows)
        or edge_list.read(rows)
    )


def _find_a_matrix(lines: list[Line], padded: list[Row], rows: list[Row]) -> Written | None:
    if written := matrix.find(padded):
        return written
    if rows != padded and (written := matrix.find(rows)):
        return written
    # A matrix may have spaces, below names and positions that have commas.
    spaced = at_spaces(lines)
    return matrix.find(spaced) if spaced and spaced not in (padded, rows) else None


def _is_long_table(rows: list[Row]) -> bool:
    """Return whether there are many rows, and those in the middle are two fields and a number."""
    middle = [row for _, row in rows[len(rows) // 2 :][:_LONG]]
    are_edges = all(len(row) == 3 and to_number(row[2]) is not None for row in middle)
    return len(middle) == _LONG and are_edges
