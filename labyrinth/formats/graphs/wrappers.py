"""What other programs wrap round a list of edges. Each function returns the plain lines."""

import re
from collections import defaultdict
from itertools import takewhile

from labyrinth.errors import quoted
from labyrinth.formats.graphs.columns import COST, UNITS
from labyrinth.formats.graphs.rows import NUMBER, Line, are_numbered, if_many_match
from labyrinth.formats.graphs.written import fault, to_number

_DOT = r"(?i)\s*(strict\s+)?(di)?graph\b[^{=]*\{"
_DOT_ATTRIBUTE = r'(\w+)\s*=\s*"?\s*([^\s",;\]]+)'
_DOT_STYLE = {"penwidth", "fontsize", "arrowsize", "minlen", "color"}
_EDGES_HEADING = r"(?i)\W*(edges|roads|arcs|links|connections|distances)\W*"
_ANY_HEADING = r"\W*[^\W\d]{3,}\W*"
_CALL = r"^\s*([\w.]+)\s*\(([^()]*)\)[.;]?\s*(?:%.*)?$"  # road(S, A, 3).
_CALL_OF_H = r"(?i)h|.*(heur|node|vert|city|pos|coord).*"
# `edge S A 3`, but not `Edge A 3`, which leads from a node called Edge
_TAGGED = r"(?i)^\s*(?:edge|arc|link|e(?= \d+ \d+ \d))[\s:]+(?![^\W\d]\w* [\d.]+$)(\S+[\s,]+\S.*)"
_LABEL = r"(?:node|nodo|vertex|v[eé]rtice)"
_LABELLED = rf"(?i)^\s*{_LABEL} +(?=\w+ *:)"

_NAME = r"""['"]?([^,'"()]+?)['"]?"""
_WORD, _GAP = r"([^\W\d][\w'.-]*)", r"[\s,;]+"
# Other ways to write an edge, each with which of its groups are the source, the target and the cost
_SPELLINGS = {
    # Old Mill - A - 3
    rf"^\s*(\w[\w ]*?)\s*-\s*([^\W\d][\w ]*?|\d+)\s*-\s*({NUMBER})\s*$": (1, 2, 3),
    # S-A, S-A 3 or S-A: 3
    rf"^\s*(\w[\w.]*)-(\w[\w.]*)(?:\s*[-:=,\s]\s*({NUMBER}))?\s*$": (1, 2, 3),
    # S:A:3 or S | A | 3
    rf"^\s*(\w+)(?::|\s*\|\s*)(\w+)(?::|\s*\|\s*)({NUMBER})\s*$": (1, 2, 3),
    # S A: 3 or S A (3)
    rf"^\s*(\w+)[\s,]+(\w+)(?:\s*[:=]\s+|\s+\()({NUMBER})\)?\s*$": (1, 2, 3),
    # S to A 3
    rf"^\s*(\w+) to (\w+)[\s:=]+({NUMBER})\s*$": (1, 2, 3),
    # (S,A): 3 or (S,A,3)
    rf"^\s*\({_NAME},\s*{_NAME}(?:\)?\s*[,:=\s]\s*({NUMBER}))?\)?[,;]?\s*$": (1, 2, 3),
    # S 3 A, and 3 S A
    rf"^\s*{_WORD}{_GAP}({NUMBER}){_GAP}{_WORD}\s*$": (1, 3, 2),
    rf"^\s*({NUMBER}){_GAP}{_WORD}{_GAP}{_WORD}\s*$": (2, 3, 1),
}


def is_dot(text: str) -> bool:
    return re.match(_DOT, text[:500]) is not None


def unwrapped(lines: list[Line]) -> list[Line]:
    """Return the lines that may hold edges, with an edge in its plain form."""
    beginning = "\n".join(text for _, text in lines[:100])
    if is_dot(beginning):
        return _from_dot(lines)
    if re.search(r"(?m)^p \w+ \d+ \d+\s*$", beginning):
        return _from_dimacs(lines)
    lines = _without_labels(_calls(lines) or _tagged(lines) or _section_of_edges(lines))
    for spelling, (_, _, cost) in _SPELLINGS.items():
        matching = if_many_match(lines, spelling)
        if matching and not (cost == 1 and _are_numbered_lines(matching)):
            return [(line, _respelled(text, spelling)) for line, text in lines]
    return lines


def _are_numbered_lines(lines: list[Line]) -> bool:
    """In `1 S A`, `2 S B` and `3 A G`, the numbers may be no costs."""
    return are_numbered([re.split(_GAP, text.strip())[0] for _, text in lines[:99]])


def _respelled(text: str, spelling: str) -> str:
    found = re.search(spelling, text) if len(text) < 300 else None
    return "\t".join(filter(None, found.group(*_SPELLINGS[spelling]))) if found else text


def _from_dot(lines: list[Line]) -> list[Line]:
    """Graphviz's `a -> b [label=3];`."""
    plain = []
    for line, text in lines:
        for statement in re.sub(_DOT, "", text).split(";"):
            ends, _, attributes = statement.strip(" \t{}").partition("[")
            if "{" in ends:
                raise fault(line, f"{quoted(text)} joins groups of nodes. Write one edge a line.")
            parts = [part.strip() for part in re.split("(->|--)", ends)]
            if len(parts) > 1:
                plain.append((line, "\t".join([*parts, _dot_cost(line, attributes)])))
    return plain


def _dot_cost(line: int, text: str) -> str:
    """Return an edge's weight, distance or the like, or else its label, or else nothing."""
    attributes = {name.lower(): value for name, value in re.findall(_DOT_ATTRIBUTE, text)}
    for name in ("weight", *sorted(COST), *sorted(UNITS), "label"):
        if name in attributes:
            return str(attributes[name])
    for name, value in attributes.items():
        if name not in _DOT_STYLE and to_number(value) is not None:
            raise fault(
                line, f"it is not clear whether {quoted(name)} is the cost. Call it weight."
            )
    return ""


def _from_dimacs(lines: list[Line]) -> list[Line]:
    """`a 1 2 7` is a one-way edge, `e 1 2` a two-way one, `c` a comment and `p` the counts."""
    plain = []
    for line, text in lines:
        match text.split():
            case ["c" | "p", *_]:
                pass
            case ["a" | "e" as kind, one, other, *cost]:
                plain.append((line, " ".join([one, "->" if kind == "a" else "--", other, *cost])))
            case _:
                raise fault(line, f"{quoted(text)} is not an edge. Write it as: a 1 2 7")
    return plain


def _calls(lines: list[Line]) -> list[Line]:
    """Return the arguments of facts such as `road(S, A, 3).`, if just one kind can be edges."""
    by_name: dict[str, list[Line]] = defaultdict(list)
    for line, text in if_many_match(lines, _CALL):
        if found := re.fullmatch(_CALL, text):
            by_name[found[1]].append((line, found[2].replace("'", '"')))
    edges = [
        calls
        for name, calls in by_name.items()
        if not re.fullmatch(_CALL_OF_H, name) and calls[0][1].count(",") == 2
    ]
    return edges[0] if len(edges) == 1 else []


def _tagged(lines: list[Line]) -> list[Line]:
    """Return what follows the first word, in lines such as `edge S A 3`."""
    tagged = if_many_match(lines, _TAGGED)
    if len(tagged) < 2:  # as a matrix may have a row called E
        return []
    return [(line, re.sub(_TAGGED, r"\1", text)) for line, text in tagged]


def _without_labels(lines: list[Line]) -> list[Line]:
    """`Vertex 3: 4 5` is about the node 3, unless the neighbours have that word too."""
    labelled = if_many_match(lines, _LABELLED)
    if not labelled or any(re.search(rf"(?i):.*\b{_LABEL}\b", text) for _, text in labelled):
        return lines
    return [(line, re.sub(_LABELLED, "", text)) for line, text in lines]


def _section_of_edges(lines: list[Line]) -> list[Line]:
    """Return the lines under a heading such as `Edges:`, up to the next heading; or else all."""
    for at, (_, text) in enumerate(lines[:5000]):
        if re.fullmatch(_EDGES_HEADING, text[:99]):
            below = lines[at + 1 :]
            return list(takewhile(lambda line: not re.fullmatch(_ANY_HEADING, line[1][:99]), below))
    return lines
