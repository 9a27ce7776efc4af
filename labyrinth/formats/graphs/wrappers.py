"""What other programs wrap round a list of edges. Each function returns the plain lines."""

import re

from labyrinth.errors import quoted
from labyrinth.formats.graphs.edge_list import COST
from labyrinth.formats.graphs.rows import Line
from labyrinth.formats.graphs.written import fault, to_number

_DOT = r"(?i)\s*(strict\s+)?(di)?graph\b[^{=]*\{"
_DOT_ATTRIBUTE = r'(\w+)\s*=\s*"?\s*([^\s",;\]]+)'
_DOT_STYLE = {"penwidth", "fontsize", "arrowsize", "minlen", "color"}
_JOINED = r"\s*(\w+)( - |-|:)(\w+)\2(\d+(?:\.\d+)?)\s*"  # S-A-3 or S:A:3
_EDGES_HEADING = r"(?i)\W*(edges|roads|arcs|links|connections|distances)\W*"
_ANY_HEADING = r"\W*[^\W\d]{3,}\W*"


def is_dot(text: str) -> bool:
    return re.match(_DOT, text[:500]) is not None


def unwrapped(lines: list[Line], notes: list[str]) -> list[Line]:
    beginning = "\n".join(text for _, text in lines[:100])
    if is_dot(beginning):
        return _from_dot(lines, notes)
    if re.search(r"(?m)^p \w+ \d+ \d+\s*$", beginning):
        return _from_dimacs(lines)
    lines = _section_of_edges(lines, notes)
    if all(re.fullmatch(_JOINED, text[:300]) for _, text in lines):
        return [(line, re.sub(_JOINED, r"\1 \3 \4", text)) for line, text in lines]
    return lines


def _from_dot(lines: list[Line], notes: list[str]) -> list[Line]:
    """Graphviz's `a -> b [label=3];`."""
    plain, left_out = [], []
    for line, text in lines:
        for statement in re.sub(_DOT, "", text).split(";"):
            ends, _, attributes = statement.strip(" \t{}").partition("[")
            if "{" in ends:
                raise fault(line, f"{quoted(text)} joins groups of nodes. Write one edge a line.")
            if re.search("->|--", ends):
                plain.append((line, f"{ends} {_dot_cost(line, attributes)}".replace('"', "")))
            elif ends.strip():
                left_out.append(line)
    if left_out:
        notes.append(f"read only the edges, and left out the rest, from line {left_out[0]} on")
    return plain


def _dot_cost(line: int, text: str) -> str:
    """Return an edge's weight, distance or the like, or else its label, or else nothing."""
    attributes = {name.lower(): value for name, value in re.findall(_DOT_ATTRIBUTE, text)}
    for name in ("weight", *sorted(COST), "label"):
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


def _section_of_edges(lines: list[Line], notes: list[str]) -> list[Line]:
    """Under a heading such as `Edges:`, as far as the next heading, `(1,2): 7` is an edge too."""
    headings = (
        at for at, (_, text) in enumerate(lines[:5000]) if re.fullmatch(_EDGES_HEADING, text[:99])
    )
    heading = next(headings, None)
    if heading is None:
        return lines
    plain = []
    for line, text in lines[heading + 1 :]:
        if re.fullmatch(_ANY_HEADING, text[:99]):
            break
        plain.append((line, re.sub(r"^\s*\(([^(),]+),([^(),]+)\)\s*:", r"\1,\2,", text)))
    if plain and len(plain) + 1 < len(lines):
        notes.append(f"read only the edges, on lines {plain[0][0]} to {plain[-1][0]}")
    return plain
