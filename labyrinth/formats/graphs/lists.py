"""Lines that begin with a node and then a colon or an arrow: `S: A 3, B 2`, or `S -> A 3`."""

import re
from typing import NamedTuple

from labyrinth.errors import quoted
from labyrinth.formats.graphs import doubts, layouts
from labyrinth.formats.graphs.rows import NUMBER, Line, if_many_match
from labyrinth.formats.graphs.written import Written, fault, is_count, number_at, to_number

_ARROW = r"<-+>|-+>|=>|→|↔|--"
_DASH = r"\s-\s"  # which may also be part of a name
_NODE = r"^\t*([^:,;\t=(]+)(?::|=|,?\s*(?=\([^,()]+,\s*\d))"  # before a colon, an = or a (B, 3)
# A neighbour and its cost: B 3, B,3, B:3, B=3, B(3) or (B, 3)
_PAIR = rf"[\s,;(\[]*([^,;:=()\[\]]+?)[\s,:=(]+({NUMBER})[)\]]?(?=[\s,;]|$)"
_QUOTED = rf'\s*"([^"]+)"[\s,:]*({NUMBER})?[\s;]*'  # one neighbour, and perhaps its cost
_COST_FIRST = rf"[\s(\[]*({NUMBER})[\s,]+([^\W\d]\w*(?: [^\W\d]\w*)*)[)\]]?"
# 1(4), (1, 4), `1,4 2,7` or `1 4, 2 7`
_NUMBERED_PAIRS = r"\d\s*[(:=]|\(\d|\d,\d[\d.]*,?\s+\d+,\d|\d \d[\d.]*[,;]\s*\d+ \d"
_NUMBERS = r"[\d.\s]*|[\d.]+(\s*[,;]\s*[\d.]+)*"  # with only spaces between them, or only commas
_AROUND_A_LIST = " \t,;[]{}"
_H_OR_POSITION = rf"[\s(]*{NUMBER}(?:[\s,]+{NUMBER})?[\s)]*"
_HEADING = r"(?i)graph|nodes|vertices|heuristics?"
_IN_QUOTES = r"""^(['"])(.+)\1$"""
_NOTHING = {"-", "none", "null", "nil"}  # for a node with no neighbours
_MOST_UNCONNECTED = 4  # nodes with neighbours, of which none is itself a neighbour


class _Entry(NamedTuple):
    line: int
    node: str
    rest: str


def with_arrows(lines: list[Line]) -> Written | None:
    """Read `S -> A 4`, or `S -> A, B`. A line with no head, `S -- A 4`, goes both ways."""
    entries, two_way = [], []
    for line, text in if_many_match(lines, f"{_ARROW}|{_DASH}"):
        arrow, *others = re.findall(_ARROW, text) or re.findall(_DASH, text)
        if others:
            raise fault(line, f"{quoted(text)} is not one edge. Write it as: S -> A 4")
        node, rest = text.split(arrow)
        entries.append(_Entry(line, node.strip(' \t,;"'), rest))
        if arrow.startswith("<") or not arrow.endswith((">", "→")):
            two_way.append(line)
    if not entries:
        return None
    written = _read(entries, one_at_a_time=True)
    written.shape, written.directed = "an edge on each line", len(two_way) < len(entries)
    if written.directed:
        both = set(two_way)
        for line, source, target, cost in list(written.edges()):
            if line in both:
                written.add(line, target, source, cost)
    return written


def with_colons(lines: list[Line]) -> Written | None:
    entries = []
    for line, text in if_many_match(lines, _NODE):
        _, node, rest = re.split(_NODE, text)
        entries.append(_Entry(line, node.strip(), rest))
    has_numbers = any(to_number(entry.node) is not None for entry in entries)
    entries = [entry for entry in entries if not _is_a_fact(entry, has_numbers)]
    mentioned = {word for entry in entries for word in re.findall(r"\w+", entry.rest)}
    # A heading such as `Nodes:` is no node, unless it is also a neighbour.
    entries = [e for e in entries if e.node in mentioned or not re.fullmatch(_HEADING, e.node)]
    if not any(entry.rest.strip() for entry in entries):
        return None
    written = _read(entries)
    if entries[0].node.lower() == "start" and entries[0].rest.strip() in written.nodes:
        written.notes.append(f"took {entries[0].node} on line {entries[0].line} for a node")
    return written


def _is_a_fact(entry: _Entry, has_numbered_nodes: bool) -> bool:
    """Return whether a line is like `S: 10` or `Number of nodes: 4`, and so lists no neighbours."""
    if to_number(entry.node) is not None or not re.fullmatch(_H_OR_POSITION, entry.rest):
        return False
    return not has_numbered_nodes or " " in entry.node


def _read(entries: list[_Entry], one_at_a_time: bool = False) -> Written:
    return _read_bare_numbers(entries, one_at_a_time) or _read_names(entries, one_at_a_time)


def _read_names(entries: list[_Entry], one_at_a_time: bool) -> Written:
    """Read lists where words or punctuation tell the neighbours from their costs."""
    written = Written("a line for each node")
    written.nodes = [entry.node for entry in entries]
    written.other_lines = {entry.line for entry in entries}
    entries = _with_costs_last(entries)
    rests = [entry.rest for entry in entries if not re.fullmatch(_QUOTED, entry.rest)]
    nodes = set(written.nodes)
    has_costs = _has_costs(nodes, rests, one_at_a_time)
    has_commas = any(re.search("[,;]", rest.strip(" ,;")) for rest in rests)
    # After an arrow, `High Street` is one name if any node before an arrow has two words.
    has_long_names = any(" " in node for node in written.nodes)
    has_words = all(to_number(node) is None for node in nodes)
    for line, node, rest in entries:
        rest = rest.strip(_AROUND_A_LIST)
        if rest.lower() in _NOTHING and rest not in nodes:
            continue
        if found := re.fullmatch(_QUOTED, rest):
            written.add(line, node, found[1], number_at(line, found[2] or 1))
            continue
        neighbours = _pairs(line, rest) if has_costs else _names(rest, has_commas or has_long_names)
        for name, cost in neighbours:
            if has_words:
                _refuse_a_number_as_a_name(line, name, nodes)
            written.add(line, node, re.sub(_IN_QUOTES, r"\2", name), cost)
    _refuse_unconnected(nodes, written)
    doubts.check_order(written, is_in_columns=False)
    return written


def _read_bare_numbers(entries: list[_Entry], one_at_a_time: bool) -> Written | None:
    """Read lists such as `0: 1 4 2 7`, where only the numbers tell whether some are costs."""
    nodes = {entry.node for entry in entries}
    rests = [entry.rest.strip(_AROUND_A_LIST) for entry in entries]
    are_bare = all(map(is_count, nodes)) and all(re.fullmatch(_NUMBERS, rest) for rest in rests)
    if not are_bare or _has_costs(nodes, rests, one_at_a_time):
        return None
    rows = [(line, [node, *re.findall(r"[\d.]+", rest)]) for line, node, rest in entries]
    return layouts.read_numbers(rows)


def _names(rest: str, at_commas: bool) -> list[tuple[str, float]]:
    """Return the neighbours in a list that has no costs. Each edge costs 1."""
    names = re.split("[,;]", rest) if at_commas else rest.split()
    return [(name.strip(), 1) for name in names if name.strip()]


def _refuse_a_number_as_a_name(line: int, name: str, nodes: set[str]) -> None:
    if name not in nodes and to_number(name.partition(" ")[0]) is not None:
        raise fault(line, f"{quoted(name)} may be a name or a cost. Write: A: B 3, C 4")


def _refuse_unconnected(nodes: set[str], written: Written) -> None:
    are_apart = len(set(written.sources)) > _MOST_UNCONNECTED and nodes.isdisjoint(written.targets)
    if are_apart or _are_line_numbers(nodes, written.targets):
        raise fault(
            written.lines[0],
            f"no node such as {quoted(written.sources[0])} is ever a neighbour, "
            "so these may not be their names. Write: A: B 3, C 4",
        )


def _are_line_numbers(nodes: set[str], neighbours: list[str]) -> bool:
    """In `1: S A 4`, the first number is that of the line."""
    if not all(map(is_count, nodes)):
        return False
    words = [name for name in neighbours if to_number(name) is None]
    return len(words) > len(nodes)


def _with_costs_last(entries: list[_Entry]) -> list[_Entry]:
    """Where every list begins with a number and then a word, `4 A, 2 B` means `A 4, B 2`."""
    if not all(re.match(_COST_FIRST, entry.rest) for entry in entries if entry.rest.strip()):
        return entries
    if any(to_number(entry.node) is not None for entry in entries):
        return entries
    return [entry._replace(rest=re.sub(_COST_FIRST, r"\2 \1,", entry.rest)) for entry in entries]


def _has_costs(nodes: set[str], rests: list[str], one_at_a_time: bool) -> bool:
    if any(" " in rest.strip() and rest.strip() in nodes for rest in rests):  # as `Room 2` is
        return False
    if any(to_number(node) is None for node in nodes):  # then a number is no name
        return any(re.search(rf"[^\s,;][\s,:=(]+{NUMBER}\b", rest) for rest in rests)
    if one_at_a_time and all(len(rest.split()) == 2 and "," not in rest for rest in rests):
        return True
    # Numbered nodes: only punctuation tells `0: 1(4) 2(7)` from `0: 1 4 2 7`.
    return any(re.search(_NUMBERED_PAIRS, rest) for rest in rests)


def _pairs(line: int, rest: str) -> list[tuple[str, float]]:
    pattern, pairs, at = re.compile(_PAIR), [], 0
    while at < len(rest):
        found = pattern.match(rest, at, at + 300)
        if not found:
            left = quoted(rest[at:].strip(" ,;"))
            raise fault(line, f"{left} is not a neighbour and its cost. Write them as: B 3, C 4")
        pairs.append((found[1].strip(), number_at(line, found[2])))
        at = found.end()
    return pairs
