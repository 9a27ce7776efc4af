"""Graph files: text or a literal -> nodes and edges as they are written -> a checked Graph."""

import re

from labyrinth.errors import InputError, about
from labyrinth.formats.graphs import long_lists, our_lists
from labyrinth.formats.graphs.written import Written
from labyrinth.problems.graph import Graph
from labyrinth.system.files import extension, name_of, read_text
from labyrinth.system.garbage import collected_rarely


def read_graph(path: str, directed: bool = False, wants_h: bool = True) -> tuple[Graph, list[str]]:
    """Return the graph in a file, and notes: first what was read, then each guess."""
    with about(name := name_of(path)), collected_rarely():
        graph, notes = parse_graph(read_text(path), extension(path) == ".py", directed, wants_h)
    return graph, [f"{name}: {note}" for note in notes]


def parse_graph(
    text: str, is_program: bool = False, directed: bool = False, wants_h: bool = True
) -> tuple[Graph, list[str]]:
    written = our_lists.read(text) or long_lists.read(text) or _read(text, is_program)
    if directed:
        written.directed = True
    if not wants_h:
        written.estimates = {}
    graph = written.build()
    return graph, [f"read {written.shape}: {graph.summary()}", *written.notes]


def _read(text: str, is_program: bool) -> Written:
    """Each reader is imported only when it is wanted, so that a plain answer comes sooner."""
    if text.lstrip().startswith(("```", "//")):  # around JSON, these are blanked, keeping the lines
        text = re.sub(r"(?m)^[ \t]*(```|//).*", "", text)
    if text.lstrip().startswith(("<?xml", "<graphml", "<gexf")):
        raise InputError("this is XML. Export it as a list of edges, or as node-link JSON.")
    if is_program or _looks_like_a_literal(text):
        from labyrinth.formats.graphs import literals

        return literals.read(text)
    from labyrinth.formats.graphs import lines

    return lines.read(text)


def _looks_like_a_literal(text: str) -> bool:
    from labyrinth.formats.graphs.wrappers import is_dot

    beginning = text[:2000].lstrip().replace(" ", "")
    if is_dot(text):
        return False
    if re.match(r"\[[^\W\d]+\]\n", beginning):  # a heading, such as [Edges]
        return False
    return beginning.startswith(("{", "[")) or re.search(r"=(\{|\[|dict\()", beginning) is not None
