"""A matrix of costs, with or without the names of its rows and columns."""

import re
from itertools import groupby

from labyrinth.errors import quoted
from labyrinth.formats.graphs.rows import Row, are_numbered, has_repeats
from labyrinth.formats.graphs.written import Written, fault, is_count, number_at, to_number

# What people write where there is no edge
_NO_EDGE = {"", "-", "x", ".", "inf", "infinity", "∞", "none", "null", "nan", "n/a"}
_NINES = r"999+"
_ROUND = r"99+|\d00+|32767|65535|2147483647"


def find(rows: list[Row]) -> Written | None:
    """Return the matrix that is all the rows, or that stands among other lines."""
    if written := read(rows) or _read_table(rows):
        return written
    found, above = [], list[Row]()
    for _, group in groupby(rows, _kind_of_row):
        block = list(group)
        # A row of h, above or below, may be just as long as the matrix's own.
        found += _squares(above, block) or _squares(above, block[:-1]) + _squares([], block[1:])
        above = block[-1:]
    if len(found) > 1:
        raise fault(found[1][0][0], "a second matrix begins here. Keep one.")
    return read(found[0], _names_beside(found[0], rows)) if found else None


def refuse_an_odd_row(rows: list[Row]) -> None:
    """Refuse what would be a matrix, if one row were as long as the others."""
    for body in rows, rows[1:]:  # names may stand above the cells, and before them
        _refuse_odd_cells(body)
        _refuse_odd_cells([(line, row[1:]) for line, row in body])


def _refuse_odd_cells(cells: list[Row]) -> None:
    size = len(cells)
    odd = [(line, row) for line, row in cells if len(row) != size]
    diagonal = [row[at] for at, (_, row) in enumerate(cells) if len(row) == size]
    if size > 3 and len(odd) == 1 and all(map(_is_no_edge, diagonal)):
        line, row = odd[0]
        raise fault(line, f"this row has {len(row)} cells, but others have {size}. Correct it.")


def read(rows: list[Row], other_names: list[str] | None = None) -> Written | None:
    """Return None unless the rows make a square. `other_names` are for one that has none."""
    names, cells = _square(rows)
    if not names:
        return None
    firsts = [row[0] for _, row in rows[-len(names) :]]
    are_nodes = are_numbered(firsts) or re.fullmatch(r"\d+:", firsts[0])
    if _has_loops(cells) and (len(names) <= 3 or are_nodes):
        return None  # it is a few edges between numbered nodes, or a line for each
    notes = []
    if other_names and names[0] == "0":
        names = other_names
        notes.append(f"took the names beside it for its rows, from {quoted(names[0])} on")
    if has_repeats(names):
        raise fault(rows[0][0], "two columns have the same name. Rename one.")
    written = of_cells(names, names, cells)
    written.notes, written.other_lines = notes, {line for line, _ in rows}
    return written


def _read_table(rows: list[Row]) -> Written | None:
    """Read a table that is not square, if most of the names above it also stand beside it."""
    (line, top), below = rows[0], rows[1:]
    across, down = top[1:], [row[0] for _, row in below]
    if len(across) < 4 or ("h" in across and "h" not in down):
        return None
    if any(len(row) != len(top) for _, row in below):
        return None
    are_words = all(name[:1].isalpha() for name in across)
    are_different = not has_repeats(across) and not has_repeats(down)
    if not (are_words and are_different) or 2 * len(set(across) & set(down)) <= len(across):
        return None
    written = of_cells(down, across, [(number, row[1:]) for number, row in below])
    written.other_lines = {line, *(number for number, _ in below)}
    if strays := [name for name in across if name not in down]:
        written.notes.append(f"{quoted(strays[0])} has a column, but no row")
    return written


def of_cells(down: list[str], across: list[str], cells: list[Row]) -> Written:
    """Return the edges of a table, given the names of its rows and of its columns."""
    written, blanks, infinity = Written("a matrix"), set(), _infinity(cells)
    written.nodes, written.is_whole = down, True
    for name, (line, row) in zip(down, cells, strict=True):
        for other, word in zip(across, row, strict=True):
            if not _is_no_edge(word) and to_number(word) != infinity:
                written.add(line, name, other, number_at(line, word))
            elif other != name and to_number(word) is not None:
                blanks.add(word)
    if blanks:
        written.shape += f", where {' or '.join(sorted(blanks))} is no edge"
    return written


def _kind_of_row(row: Row) -> tuple[int, bool]:
    fields = row[1]
    return len(fields), _is_cell(fields[0])


def _squares(names: list[Row], rows: list[Row]) -> list[list[Row]]:
    """Return the matrix that the rows make, with or without the row above; or else nothing."""
    return [each for each in (names + rows, rows) if _is_plainly_one(each)][:1]


def _is_plainly_one(rows: list[Row]) -> bool:
    names, cells = _square(rows)
    return len(names) > 2 and not _has_loops(cells)


def _names_beside(square: list[Row], rows: list[Row]) -> list[str]:
    """Return the names, if as many lines as there are nodes each have one, as in `S 10 20`."""
    taken, size = {line for line, _ in square}, len(_square(square)[0])
    labels = ["" if line in taken else _words_of(row) for line, row in rows]
    stretches = [list(names) for is_named, names in groupby(labels, bool) if is_named]
    # Each name may have its position on the next line, or titles may stand around the positions.
    named = [(label, row) for label, (_, row) in zip(labels, rows, strict=True) if label]
    stretches.append([label for label, _ in named])
    stretches.append([label for label, row in named if _is_cell(row[-1])])
    stretches.append([" ".join(row) for _, row in named])  # a number may be part of a name
    # The names may be numbers, each before its position.
    places = [row for line, row in rows if line not in taken and len(row) == 3]
    numbers = [row[0] for row in places if is_count(row[0])]
    stretches.append(numbers)
    return next((names for names in stretches if len(names) == len(set(names)) == size), [])


def _words_of(row: list[str]) -> str:
    return " ".join(word for word in row if not re.fullmatch(r"[-\d.,;]*", word))


def _square(rows: list[Row]) -> tuple[list[str], list[Row]]:
    """Return the names and the rows of cells; or neither, if they make no square."""
    if all(row[1:] and row[-1] == "" for _, row in rows):  # a separator ends each row
        rows = [(line, row[:-1]) for line, row in rows]
    size = str(len(rows) - 1)
    # Its size may come first. Above three rows or fewer, two numbers may count nodes and edges.
    if rows[1:] and (rows[0][1] == [size] or (rows[0][1] == [size, size] and rows[4:])):
        rows = rows[1:]
    if len(rows) < 2 or len(rows[-1][1]) < len(rows) - 1:
        return [], []
    names, cells = _names_and_cells(rows)
    if len(names) < 2 or any(len(row) != len(names) for _, row in cells):
        return [], []
    return names, cells


def _has_loops(cells: list[Row]) -> bool:
    diagonal = [row[at] for at, (_, row) in enumerate(cells)]
    return not all(_is_no_edge(word) or re.fullmatch(_NINES, word) for word in diagonal)


def _infinity(cells: list[Row]) -> float:
    """Return the largest number if it stands for no edge, and otherwise -1.

    It does if it is like 999. A round number does if it is repeated and far above all the others,
    or if it fills a third of a matrix that has no other mark for a missing edge.
    """
    words = [word for _, row in cells for word in row]
    numbers = [number for word in words if (number := to_number(word))]
    largest = max(numbers, default=0)
    if re.fullmatch(_NINES, str(largest)):
        return largest
    others = [number for number in numbers if 0 < number < largest]
    if not others or not re.fullmatch(_ROUND, str(largest)):
        return -1
    repeats = numbers.count(largest)
    is_far_above = largest >= 5 * max(others) and repeats >= len(cells)
    has_other_marks = sum(map(_is_no_edge, words)) > len(cells)  # beside those on the diagonal
    is_only_mark = not has_other_marks and 3 * repeats >= len(words)
    return largest if is_far_above or is_only_mark else -1


def _is_no_edge(word: str) -> bool:
    return word.lower() in _NO_EDGE or to_number(word) in (0, -1)


def _is_cell(word: str) -> bool:
    return word.lower() in _NO_EDGE or to_number(word) is not None


def _names_and_cells(rows: list[Row]) -> tuple[list[str], list[Row]]:
    """The names may stand above the columns, before the rows, in both places or in neither."""
    (_, top), below = rows[0], rows[1:]
    down = [row[0].rstrip(":") for _, row in below]
    if cells := _in_the_order_of_the_rows(rows):
        return down, cells
    if len(top) == len(below) and all(to_number(name) is None for name in top):
        names, cells = [name.rstrip(",;:") for name in top], below
    elif len(top) == len(rows) + 1:
        if any(to_number(row[0].rstrip(",;")) is not None for _, row in rows):
            return [], []  # a number names a row only if a colon follows it
        names = [name.rstrip(",;:") for name in (top[0], *down)]
        cells = [(line, row[1:]) for line, row in rows]
    else:
        names, cells = [str(number) for number in range(len(rows))], rows
    if not all(_is_cell(word) for _, row in cells for word in row):
        return [], []
    return names, cells


def _in_the_order_of_the_rows(rows: list[Row]) -> list[Row]:
    """Return the cells of a matrix with the same names above it and beside it; or else nothing."""
    (_, top), below = rows[0], rows[1:]
    down = [row[0].rstrip(":").lower() for _, row in below]
    across = [name.lower() for name in top[-len(down) :]]
    if sorted(across) != sorted(down) or has_repeats(down) or _is_bare(rows):
        return []
    if any(len(row) != len(down) + 1 for _, row in below):
        return []
    columns = [1 + across.index(name) for name in down]
    return [(line, [row[at] for at in columns]) for line, row in below]


def _is_bare(rows: list[Row]) -> bool:
    """A symmetric matrix with no names also has the same numbers along its top and its side."""
    top = rows[0][1]
    return len(top) == len(rows) and top[0] != "" and all(map(_is_cell, top))
