"""Graph files: text or a literal -> nodes and edges as they are written -> a checked Graph."""

from labyrinth.errors import about
from labyrinth.formats.graphs.written import Written
from labyrinth.problems.graph import Graph
from labyrinth.system.files import extension, name_of, read_text


def read_graph(path: str, directed: bool = False, wants_h: bool = True) -> tuple[Graph, list[str]]:
    """Return the graph in a file, and notes: first what was read, then each guess."""
    with about(name := name_of(path)):
        graph, notes = parse_graph(read_text(path), extension(path) == ".py", directed, wants_h)
    return graph, [f"{name}: {note}" for note in notes]


def parse_graph(
    text: str, is_program: bool = False, directed: bool = False, wants_h: bool = True
) -> tuple[Graph, list[str]]:
    written: Written
    if is_program or _looks_like_a_literal(text):
        from labyrinth.formats.graphs import literals

        written = literals.read(text)
    else:
        from labyrinth.formats.graphs import lines

        written = lines.read(text)
    if directed:
        written.directed = True
    if not wants_h:
        written.estimates = {}
    graph = written.build()
    return graph, [f"read {written.shape}: {graph.summary()}", *written.notes]


def _looks_like_a_literal(text: str) -> bool:
    beginning = text[:2000].lstrip().replace(" ", "")
    return beginning.startswith(("{", "[")) or "={" in beginning or "=[" in beginning
