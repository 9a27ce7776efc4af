"""What other programs wrap round a list of edges. Each function returns the plain lines."""

import re

from labyrinth.errors import quoted
from labyrinth.formats.graphs.rows import Line
from labyrinth.formats.graphs.written import fault

_DOT = r"(?i)\s*(strict\s+)?(di)?graph\b[^{=]*\{"
_DOT_COST = r'\b{}\s*=\s*"?\s*([^\s",;\]]+)'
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
    return _section_of_edges(lines, notes)


def _from_dot(lines: list[Line], notes: list[str]) -> list[Line]:
    """Graphviz's `a -> b [label=3];`. A cost is an edge's weight, or else its label."""
    plain, left_out = [], []
    for line, text in lines:
        for statement in re.sub(_DOT, "", text).split(";"):
            ends, _, attributes = statement.strip(" \t{}").partition("[")
            costs = (re.search(_DOT_COST.format(name), attributes) for name in ("weight", "label"))
            cost = next((found[1] for found in costs if found), "")
            if "{" in ends:
                raise fault(line, f"{quoted(text)} joins groups of nodes. Write one edge a line.")
            if re.search("->|--", ends):
                plain.append((line, f"{ends} {cost}".replace('"', "")))
            elif ends.strip():
                left_out.append(line)
    if left_out:
        notes.append(f"read only the edges, and left out the rest, from line {left_out[0]} on")
    return plain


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
