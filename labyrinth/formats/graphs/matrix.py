"""A matrix of costs, with or without the names of its rows and columns."""

from labyrinth.formats.graphs.rows import Row
from labyrinth.formats.graphs.written import Written, fault, number_at, to_number

# What people write where there is no edge
_NO_EDGE = {"", "-", "x", ".", "inf", "infinity", "∞", "none", "null", "nan"}
_NUMBERS_FOR_NO_EDGE = (0, -1, 999, 9999, 99999, 999999)


def read(rows: list[Row]) -> Written | None:
    """Return None unless the rows make a square."""
    if rows[0][1][-1] == "" and all(row[-1] == "" for _, row in rows):  # a separator ends each row
        rows = [(line, row[:-1]) for line, row in rows]
    size = str(len(rows) - 1)
    # Its size may come first. Above three rows or fewer, two numbers may count nodes and edges.
    if rows[1:] and (rows[0][1] == [size] or (rows[0][1] == [size, size] and rows[4:])):
        rows = rows[1:]
    if len(rows) < 2 or not all(row for _, row in rows) or len(rows[-1][1]) < len(rows) - 1:
        return None
    names, cells = _names_and_cells(rows)
    if len(names) < 2 or any(len(row) != len(names) for _, row in cells):
        return None
    has_loops = not all(_is_no_edge(row[at]) for at, (_, row) in enumerate(cells))
    if has_loops and len(names) <= 3:
        return None  # it is a few edges between numbered nodes
    if len(set(names)) < len(names):
        raise fault(rows[0][0], "two columns have the same name. Rename one.")

    written, blanks = Written("a matrix"), set()
    written.nodes = names
    for name, (line, row) in zip(names, cells, strict=True):
        for other, word in zip(names, row, strict=True):
            if not _is_no_edge(word):
                written.add(line, name, other, number_at(line, word))
            elif other != name and to_number(word) is not None:
                blanks.add(word)
    if blanks:
        written.shape += f", where {' or '.join(sorted(blanks))} is no edge"
    return written


def _is_no_edge(word: str) -> bool:
    return word.lower() in _NO_EDGE or to_number(word) in _NUMBERS_FOR_NO_EDGE


def _is_cell(word: str) -> bool:
    return word.lower() in _NO_EDGE or to_number(word) is not None


def _names_and_cells(rows: list[Row]) -> tuple[list[str], list[Row]]:
    """The names may stand above the columns, before the rows, in both places or in neither."""
    (_, top), below = rows[0], rows[1:]
    down = [row[0] for _, row in below]
    across = [name.lower() for name in top[-len(down) :]]
    is_labelled = sorted(across) == sorted(name.lower() for name in down) and not _is_bare(rows)
    if (
        is_labelled
        and len(set(across)) == len(across)
        and all(len(row) == len(down) + 1 for _, row in below)
    ):
        columns = [1 + across.index(name.lower()) for name in down]  # in the order of the rows
        return down, [(line, [row[at] for at in columns]) for line, row in below]
    if len(top) == len(below) and all(to_number(name) is None for name in top):
        names, cells = top, below
    elif len(top) == len(rows) + 1:
        names, cells = [top[0], *down], [(line, row[1:]) for line, row in rows]
        if any(to_number(name) is not None for name in names):
            return [], []
    else:
        names, cells = [str(number) for number in range(len(rows))], rows
    if not all(_is_cell(word) for _, row in cells for word in row):
        return [], []
    return names, cells


def _is_bare(rows: list[Row]) -> bool:
    """A symmetric matrix with no names also has the same numbers along its top and its side."""
    top = rows[0][1]
    return len(top) == len(rows) and top[0] != "" and all(map(_is_cell, top))
