"""A graph as lines of text: an edge on each line, a line for each node, or a matrix."""

import re
from itertools import islice

from labyrinth.errors import InputError, quoted
from labyrinth.formats.graphs import edge_list, matrix, wrappers
from labyrinth.formats.graphs.rows import Line, Row, lines_of, rows_of, without_blanks
from labyrinth.formats.graphs.written import Written, fault, number_at, to_number

_ARROW = r"<-+>|-+>|=>|→|↔|--|\s-\s"
_NUMBER = r"-?(?:\d+(?:\.\d+)?|\.\d+)"
# A neighbour and its cost: B 3, B,3, B:3, B=3, B(3) or (B, 3)
_PAIR = rf"[\s,;(\[]*([^,;:=()\[\]]+?)[\s,:=(]+({_NUMBER})[)\]]?(?=[\s,;]|$)"
_COST_FIRST = rf"[\s(\[]*({_NUMBER})[\s,]+([^\W\d]\w*(?: [^\W\d]\w*)*)[)\]]?"
_NAME_AND_COST = rf".*\D\({_NUMBER}\)"
_END = r"(?i)\s*(?:(?P<start>start|init|source)|goal|target)\s*[:=]\s*(?P<name>[^\s,;]+)\s*"
_POSITIONS = r"(?im)^\W*(?:#|//|%).*(?:coord|\bposition|\blat|\bx\W+y\b)"


def read(text: str) -> Written:
    if written := edge_list.read_plain(text):
        return written
    notes: list[str] = []
    lines = wrappers.unwrapped(lines_of(text), notes)
    if not lines:
        raise InputError("found no edge. Write an edge on each line, as in: S A 4")
    written = _read_lines(lines)
    written.notes += notes
    for line, *ends, _ in islice(written.edges(), 200):
        if name := next((name for name in ends if re.fullmatch(_NAME_AND_COST, name)), ""):
            raise fault(line, f"{quoted(name)} may be a name and a cost. Write: A: B 3, C 4")
    is_numbered = written.sources and to_number(written.sources[0]) is not None
    if is_numbered and re.search(_POSITIONS, text[:5000]):
        raise InputError("with numbered nodes, positions look like edges. Keep only the edges.")
    return written


def _read_lines(lines: list[Line]) -> Written:
    if _most_match(lines, _ARROW):
        return _with_arrows(lines)
    if _most_match(lines, r"^[^:,;\t]+:"):
        return _line_for_each_node([_head_and_rest(line) for line in lines])
    ends = {line: found for line, text in lines if (found := re.fullmatch(_END, text))}
    written = _read_rows(rows_of([line for line in lines if line[0] not in ends] or lines))
    for line, found in ends.items():
        if not found["start"]:
            written.goals.append(found["name"])
        elif written.start:
            raise fault(line, "it names a second start. Keep one.")
        else:
            written.start = found["name"]
    return written


def _read_rows(rows: list[Row]) -> Written:
    if written := matrix.read(rows):
        return written
    rows = without_blanks(rows)
    if written := matrix.read(rows):  # its tabs were doubled, to line the columns up
        return written
    if _lists_neighbours(rows):
        return _line_for_each_node([(line, row[0], ", ".join(row[1:])) for line, row in rows])
    return edge_list.read(rows)


def _most_match(lines: list[Line], pattern: str) -> bool:
    some = lines[:200]
    return 2 * len([text for _, text in some if re.search(pattern, text)]) > len(some)


def _with_arrows(lines: list[Line]) -> Written:
    """Read `S -> A 4`, or `S -> A, B`. A line with no head, `S -- A 4`, goes both ways."""
    parts, two_way = [], []
    for line, text in lines:
        arrows = re.findall(_ARROW, text)
        if len(arrows) != 1:
            raise fault(line, f"{quoted(text)} is not one edge. Write it as: S -> A 4")
        head, rest = text.split(arrows[0])
        parts.append((line, head.strip(" \t,;"), rest))
        if arrows[0].startswith("<") or not arrows[0].endswith((">", "→")):
            two_way.append(line)
    written = _line_for_each_node(parts, one_at_a_time=True)
    written.shape, written.directed = "an edge on each line", len(two_way) < len(parts)
    if written.directed and two_way:
        both = set(two_way)
        for line, source, target, cost in list(written.edges()):
            if line in both:
                written.add(line, target, source, cost)
    return written


def _head_and_rest(line: Line) -> tuple[int, str, str]:
    number, text = line
    head, colon, rest = text.partition(":")
    if not colon:
        raise fault(number, f"{quoted(text)} has no colon. Write a node and its neighbours: A: B C")
    return number, head.strip(), rest


def _lists_neighbours(rows: list[Row]) -> bool:
    """Return whether rows with no colon are lists of neighbours, as `A B C` and `A B 3 C 4` are."""
    some = [row for _, row in rows[:200]]
    if len({row[0] for row in some}) < len(some):
        return False  # a node has only one line
    if all(re.fullmatch(rf"\w+,{_NUMBER}", field) for row in some for field in row[1:]):
        return any(row[2:] for row in some)
    if all(word[:1].isalpha() for word in some[0]):  # it may be a heading
        some = some[1:]
    with_a_third_name = [row for row in some if any(word[:1].isalpha() for word in row[2:])]
    return bool(with_a_third_name) and all(to_number(row[0]) is None for row in some)


def _line_for_each_node(parts: list[tuple[int, str, str]], one_at_a_time: bool = False) -> Written:
    """Each part is a line's number, its node, and the rest of it."""
    written = Written("a line for each node")
    written.nodes = [head for _, head, _ in parts]
    parts = _with_costs_last(parts)
    rests = [rest for _, _, rest in parts]
    has_costs = _has_costs(written.nodes, rests, one_at_a_time)
    has_commas = any(re.search("[,;]", rest.strip(" ,;")) for rest in rests)
    # After an arrow, `High Street` is one name if any node before an arrow has two words.
    has_long_names = any(" " in head for head in written.nodes)
    heads = set(written.nodes)
    has_words = all(to_number(head) is None for head in heads)
    for line, head, rest in parts:
        rest = rest.strip(" \t,;[]{}")
        if has_costs:
            neighbours = _pairs(line, rest)
        else:
            names = re.split("[,;]", rest) if has_commas or has_long_names else rest.split()
            neighbours = [(name.strip(), 1) for name in names if name.strip()]
        for name, cost in neighbours:
            if has_words and name not in heads and to_number(name.partition(" ")[0]) is not None:
                raise fault(line, f"{quoted(name)} may be a name or a cost. Write: A: B 3, C 4")
            written.add(line, head, name, cost)
    return written


def _with_costs_last(parts: list[tuple[int, str, str]]) -> list[tuple[int, str, str]]:
    """Where every list begins with a number and then a word, `4 A, 2 B` means `A 4, B 2`."""
    lists = [rest for _, _, rest in parts if rest.strip()]
    if not all(re.match(_COST_FIRST, rest) for rest in lists):
        return parts
    if any(to_number(head) is not None for _, head, _ in parts):
        return parts
    return [(line, head, re.sub(_COST_FIRST, r"\2 \1,", rest)) for line, head, rest in parts]


def _has_costs(nodes: list[str], rests: list[str], one_at_a_time: bool) -> bool:
    if any(to_number(node) is None for node in nodes):  # then a number is no name
        return any(re.search(rf"[^\s,;][\s,:=(]+{_NUMBER}\b", rest) for rest in rests)
    if one_at_a_time and all(len(rest.split()) == 2 and "," not in rest for rest in rests):
        return True
    # Numbered nodes: only punctuation tells `0: 1(4) 2(7)` from `0: 1 4 2 7`.
    return any(re.search(r"\d\s*[(:=]|\(\d|\d,\d[\d.]*,?\s+\d+,\d", rest) for rest in rests)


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
