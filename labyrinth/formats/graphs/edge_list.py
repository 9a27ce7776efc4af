"""An edge on each line: two names and perhaps a cost. Counts or a heading may come first."""

import re
from collections import Counter
from itertools import takewhile
from string import ascii_letters, digits

from labyrinth.errors import quoted
from labyrinth.formats.graphs.rows import Row
from labyrinth.formats.graphs.written import Written, fault, number_at, to_number

# What a heading, or a key in JSON, may call each part of an edge
FROM = {"from", "source", "src", "start", "origin", "u", "node1", "city1"}
TO = {"to", "target", "dst", "dest", "destination", "end", "v", "node2", "city2"}
COST = {"cost", "weight", "distance", "dist", "length", "value", "w"}

_TOO_WIDE = (
    "it has several columns beside the names. If the line is an edge, keep only the cost. "
    "If it lists a node's neighbours, put a colon after the node, as in: 1: 2(4) 3(7)"
)
_LONG = 100_000  # letters
_WITHOUT_WORDS = str.maketrans("", "", ascii_letters + digits + "_.")


def read(rows: list[Row]) -> Written:
    written = Written("an edge on each line", directed=False)
    rows = _after_counts(_after_nodes(rows, written), written.notes)
    rows = _after_heading(rows, written.notes)
    _refuse_numbered_positions(rows)
    if rows and to_number(rows[-1][1][0]) is None:
        rows = _after_facts_of_nodes(rows, written)
    widths = Counter(len(row) for _, row in rows[:200])
    width = max(widths, key=lambda each: (widths[each], each))
    for line, row in rows:
        if len(row) != width or not 2 <= width <= 3:
            if len(row) == width > 3:
                raise fault(line, _TOO_WIDE)
            example = "S A" if width == 2 else "S A 4"
            raise fault(line, f"{quoted(' '.join(row))} is not an edge. Write it as: {example}")
    for line, (source, target, *cost) in rows:
        written.add(line, source, target, number_at(line, cost[0]) if cost else 1)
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


def _after_nodes(rows: list[Row], written: Written) -> list[Row]:
    """Take off a list of the nodes, one on each line, if the edges join just those."""
    listed = list(takewhile(lambda row: len(row[1]) == 1, rows))
    rest = rows[len(listed) :]
    ends = {name for _, row in rest for name in row[:2]}
    names = [row[0] for _, row in listed]
    if len(names) < 3 or not rest or not ends.issubset(names):
        return rows
    if names[-1] == str(len(rest)) and names[-1] not in ends:
        names.pop()  # the number of edges
    written.nodes = names
    written.notes.append(f"took {len(names):,} of its first lines for the names of nodes")
    return rest


def _refuse_numbered_positions(rows: list[Row]) -> None:
    """`0 160 115`, `1 250 160` and so on, above edges among those numbers, are no edges."""
    first = 0 if rows[0][1][0] == "0" else 1
    counting = takewhile(lambda pair: pair[1][1][0] == str(pair[0]), enumerate(rows, first))
    block = [row for _, (_, row) in counting]
    numbers, rest = {row[0] for row in block}, rows[len(block) :]
    if len(block) < 3 or not rest or any(len(row) != 3 or row[1] in numbers for row in block):
        return
    if all(numbers.issuperset(row[:2]) for _, row in rest):
        raise fault(
            rows[0][0],
            "these first lines may be positions. If so, remove them; if not, put them last.",
        )


def _after_counts(rows: list[Row], notes: list[str]) -> list[Row]:
    """Take off the numbers of nodes and of edges: on one line, on two, or one of them alone."""
    lines = 2 if [len(row) for _, row in rows[:2]] == [1, 1] else 1
    words, rest = [word for _, row in rows[:lines] for word in row], rows[lines:]
    if not rest or len(words) > 2 or not all(word.isdecimal() and len(word) < 9 for word in words):
        return rows
    if len(words) == 2:
        nodes, edges = map(int, words)
        width = len(rest[0][1])
        listed = [row for _, row in rest if len(row) == width]
        names = {name for row in listed for name in row[:2]}
        if edges != len(listed) or nodes < len(names):
            if lines == 1 and width == 2:
                return rows  # it is an edge like the others
            said = f"it announces {nodes} nodes and {edges} edges"
            raise fault(
                rows[0][0], f"{said}, but {len(names)} and {len(listed)} follow. Correct it."
            )
        if 0 < len(rest) - edges <= 2 and all(len(row) < width for _, row in rest[edges:]):
            notes.append(f"left out what follows the edges, from line {rest[edges][0]} on")
            rest = rest[:edges]  # where to start and end, which flags say here
    notes.append(f"took {' and '.join(words)} on line {rows[0][0]} for counts, not for an edge")
    return rest


def _after_heading(rows: list[Row], notes: list[str]) -> list[Row]:
    """Take off a heading. If it names the columns, it also says which of them are which."""
    (line, heading), rest = rows[0], rows[1:]
    words = [word.lower() for word in heading]
    one, other, cost = (
        [at for at, word in enumerate(words) if word in names] for names in (FROM, TO, COST)
    )
    has_words_for_costs = len(words) > 2 and all(word[:1].isalpha() for word in words)
    if not rest or not (has_words_for_costs or (one and other)):
        return rows
    ends = [one[0], other[0]] if one and other else [0, 1]
    others = [at for at in range(len(words)) if at not in ends]
    if len(others) > 1 and len(cost) != 1:
        raise fault(line, "several columns may be the cost. Name one of them cost.")
    columns = ends + (cost if len(others) > 1 else others)
    notes.append(
        f"took line {line} for a heading, and read {', '.join(heading[at] for at in columns)}"
    )
    for line, row in rest:
        if len(row) != len(heading):
            raise fault(line, f"it has {len(row)} fields, but the heading has {len(heading)}.")
    return [(line, [row[at] for at in columns]) for line, row in rest]


def _after_facts_of_nodes(rows: list[Row], written: Written) -> list[Row]:
    """Where names are words, `S 0 0` is a position and `S 10` an h. Return the other rows."""
    beginnings = {row[1][0] for _, row in rows if len(row) > 1}
    if beginnings.isdisjoint("+-.0123456789"):
        return rows
    edges = []
    for line, (name, *rest) in rows:
        number = to_number(rest[0]) if 1 <= len(rest) <= 2 else None
        if number is None:
            edges.append((line, [name, *rest]))
        elif name in (written.places if rest[1:] else written.estimates):
            raise fault(line, f"{quoted(name)} is listed twice, or a name here is a number.")
        elif rest[1:]:
            written.places[name] = number, number_at(line, rest[1])
        else:
            written.estimates[name] = number
            written.estimates_line = written.estimates_line or line
    written.nodes = list(written.places)
    for what, count in ("positions", len(written.places)), ("values of h", len(written.estimates)):
        if count:
            written.notes.append(f"took {count:,} of its lines for {what}")
    if not edges:
        raise fault(rows[0][0], "these lines give numbers for nodes, but no line joins two nodes.")
    return edges
