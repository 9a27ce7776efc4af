"""The edge list that `Graph.to_file` saves. Its form is known, so nothing about it is guessed."""

from labyrinth.formats.graphs.written import Written, number_at
from labyrinth.system.files import OUR_EDGE_LIST


def read(text: str) -> Written | None:
    """Return None for any other file, and for one of ours with lines typed in another form."""
    if not text.startswith(OUR_EDGE_LIST + "\n"):
        return None
    written = Written("an edge on each line", directed="\t->\t" in text)
    for line, words in enumerate(text.split("\n")[1:], 2):
        match words.split("\t"):
            case [source, "->", target, cost] if written.directed:
                written.add(line, source, target, number_at(line, cost))
            case [source, target, cost] if not written.directed:
                written.add(line, source, target, number_at(line, cost))
            case [""]:
                pass
            case _:
                return None
    return written
