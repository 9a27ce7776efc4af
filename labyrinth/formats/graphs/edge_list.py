"""An edge on each line: two names and perhaps a cost. A heading may say which column is which."""

import re
from collections import defaultdict
from itertools import takewhile
from operator import itemgetter
from string import ascii_letters, digits

from labyrinth.errors import quoted
from labyrinth.formats.graphs import columns
from labyrinth.formats.graphs.rows import Row, counting_up
from labyrinth.formats.graphs.written import Written, fault, number_at, to_number

_LONG = 100_000  # letters
_MOST_APART = 4  # edges that may share no nodes
_WITHOUT_WORDS = str.maketrans("", "", ascii_letters + digits + "_.")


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
        edges = edges[1:] if edges[0] == rows[0] and _begins_with_counts(edges) else edges
        chosen = columns.without_heading(edges)
        if len(edges[0][1]) > len(chosen):
            numbers = (at + 1 for at in chosen)
            written.notes.append(
                "took columns {} and {} for the ends, and {} for the cost".format(*numbers)
            )
    pick = itemgetter(*chosen)
    for line, row in edges:
        source, target, *cost = pick(row)
        written.add(line, source, target, number_at(line, cost[0]) if cost else 1)
    if len(edges) > _MOST_APART and len({*written.sources, *written.targets}) > 2 * len(edges) - 2:
        raise fault(edges[0][0], "these edges hardly meet, so they may be positions. Check them.")
    return written


def read_plain(text: str) -> Written | None:
    """Read a long file in one go, if it has nothing but lines such as `S A 4`."""
    gaps = text.rstrip().translate(_WITHOUT_WORDS) + "\n"
    count = gaps.count("\n")
    if len(text) < _LONG or gaps != "  \n" * count:
        return None
    words = text.split()
    sources, targets, costs = words[0::3], words[1::3], words[2::3]
    numbers = {word: number for word in set(costs) if (number := to_number(word)) is not None}
    if len(words) != 3 * count or not _are_of_one_kind(sources + targets):
        return None
    written = Written("an edge on each line", directed=False)
    try:
        written.costs = list(map(numbers.__getitem__, costs))
    except KeyError:  # a heading, perhaps
        return None
    written.lines = list(range(1, count + 1))
    written.sources, written.targets = sources, targets
    return written


def _are_of_one_kind(names: list[str]) -> bool:
    """Return whether all are numbers or all are words. If not, some may be positions."""
    text = " " + " ".join(names)
    return not text.strip(digits + " ") or not re.search(r" [0-9.]", text)


def _most_alike(rows: list[Row]) -> list[Row]:
    """Return the largest group of rows with one width, whose two names are of one kind.

    Among words, `S 0 0` and `S 10` are no edges. But names are of both kinds if there is a
    `1 G 5`, or an `S 1 4` that leads to a node of other edges.
    """
    names = {name for _, row in rows for name in row[:2]}
    numbers = {name for name in names if to_number(name) is not None}
    groups: dict[tuple[int, bool, bool], list[Row]] = defaultdict(list)
    for line, row in rows:
        if len(row) > 1:
            groups[len(row), row[0] in numbers, row[1] in numbers].append((line, row))
    candidates = []
    for (width, first_is_number, second_is_number), group in groups.items():
        numbered = {name for _, row in groups.get((width, True, True), []) for name in row[:2]}
        if first_is_number == second_is_number:
            candidates.append(group)
        elif first_is_number or (width > 2 and all(row[1] in numbered for _, row in group)):
            candidates.append([row for row in rows if len(row[1]) == width])
    return max(candidates, key=_size, default=[])


def _size(rows: list[Row]) -> tuple[int, int]:
    """A row with a cost counts twice. Of equals the later wins, as titles come first."""
    line, last = rows[-1]
    has_cost = any(to_number(word) is not None for word in rows[len(rows) // 2][1][2:] + last[2:])
    return len(rows) * (2 if has_cost else 1), line


def _without_list_of_nodes(rows: list[Row]) -> list[Row]:
    """`0 160 115`, `1 250 160` and so on, above edges among those numbers, are no edges."""
    numbered = counting_up(rows)
    listed = list(takewhile(lambda row: len(row[1]) == len(numbered[0][1]), numbered))
    if len(listed) < 3:
        return rows
    (first_line, first), last_line = listed[0], listed[-1][0]
    below = [row for row in rows if row[0] > last_line]
    edges, numbers = _most_alike(below), {row[0] for _, row in listed}
    labels = {word for _, row in listed for word in row[1:] if to_number(word) is None}
    ends = {name for _, row in edges for name in row[:2]}
    if len(edges) < 2 or not (ends <= numbers or ends <= labels):
        return rows
    is_apart = edges[0][0] - last_line > listed[1][0] - first_line
    if is_apart or len(labels) >= len(listed) or len(first) != len(edges[0][1]):
        return below
    if len(first) == 3 and all(row[1] not in numbers for _, row in listed):
        raise fault(
            first_line,
            "these first lines may be positions. If so, leave a blank line after them; "
            "if not, put them last.",
        )
    return rows


def _heading(rows: list[Row], edges: list[Row]) -> Row | None:
    """Return the row of words that begins the edges, or stands just above them, if there is one."""
    first = rows.index(edges[0])
    for line, titles in rows[max(first - 1, 0) : first + 1]:
        below = [row for number, row in edges if number > line]
        if not below or len(titles) != len(below[0]) or not all(t[:1].isalpha() for t in titles):
            continue
        are_nodes = not set(titles).isdisjoint(name for row in below for name in row[:2])
        names_ends = columns.called(columns.FROM, titles) and columns.called(columns.TO, titles)
        if not are_nodes and (names_ends or len(titles) > 2):
            return line, titles
    return None


def _begins_with_counts(edges: list[Row]) -> bool:
    """Return whether the first row counts the nodes and the edges, in either order."""
    first, rest = edges[0][1], edges[1:]
    if not rest or not all(word.isdecimal() and len(word) < 9 for word in first):
        return False
    names = {name for _, row in rest for name in row[:2]}
    one, other = int(first[0]), int(first[1])
    if len(first) > 2 and names.issuperset(first[:2]):
        return False
    if other == len(rest) and one >= len(names):
        return True
    if one == len(rest) > 2 and other == len(names):
        return first[0] not in names
    # A wrong count is still no edge, if it would lead far beyond all the other nodes.
    largest = max(to_number(name) or 0 for name in names)
    return one == len(names) and largest <= one and other > one + 1
