"""A line for each node, with nothing after its name to say so: `S A B`, or `S A 3 B 2`.

Each layout is tried on all the lines. The file is read only if exactly one of them fits.
"""

import re
from collections import Counter

from labyrinth.formats.graphs import columns, layouts
from labyrinth.formats.graphs.rows import NUMBER, Row, count_fields, counting_up, has_repeats
from labyrinth.formats.graphs.written import Written, is_count

_PAIR = rf"\(?([^,:=()]+)[,:=(] ?({NUMBER})\)?"  # B,3 or B:3 or B(3), as one field


def read(rows: list[Row]) -> Written | None:
    if _is_table_of_edges(rows):
        return None
    named = _without_heading(_with_different_words(rows))
    typed = max(counting_up(rows), named, _in_any_order(rows), key=count_fields)
    if 4 * count_fields(typed) < count_fields(rows) or len(typed) < 2:
        return None
    listed = _without_end_marks([(line, _with_pairs_parted(row)) for line, row in typed])
    if any(re.fullmatch(_PAIR, field) for _, row in typed for field in row[1:]):
        found = [each for each in layouts.fitting(listed) if each.has_costs and not each.skipped]
    elif is_count(listed[0][1][0]):
        had_end_marks = listed != typed
        is_possible = had_end_marks or _are_unlike_edges(listed)
        found = layouts.for_numbered_nodes(listed) if is_possible else []
    else:
        found = layouts.fitting(listed)
    if len(found) != 1 or all(len(found[0].names(row)) < 2 for _, row in listed):
        return None
    return layouts.read(found[0], listed)


def _is_table_of_edges(rows: list[Row]) -> bool:
    """Return whether the rows are all as long as a heading that names the ends."""
    if len({len(row) for _, row in rows}) > 1 or not columns.names_the_ends(rows[0][1]):
        return False
    return _without_heading(rows) != rows


def _in_any_order(rows: list[Row]) -> list[Row]:
    """Return the rows, if each is another numbered node and then pairs of numbers."""
    lists = [(line, row) for line, row in rows if len(row) > 1]
    are_pairs = all(is_count(row[0]) and len(row) % 2 == 1 for _, row in lists)
    are_different = not has_repeats([row[0] for _, row in lists])
    # The first number may only count the pairs.
    are_counts = all(row[0] == str(len(row) // 2) for _, row in lists)
    return lists if are_pairs and are_different and not are_counts else []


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


def _are_unlike_edges(rows: list[Row]) -> bool:
    """Short rows of one length are edges, even with one odd row among them."""
    width, count = Counter(len(row) for _, row in rows).most_common(1)[0]
    return width > 4 or len(rows) - count > 1
