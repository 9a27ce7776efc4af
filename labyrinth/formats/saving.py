"""A problem as a file that can be opened again."""

from labyrinth.errors import InputError
from labyrinth.formats.graphs import node_link
from labyrinth.problems.graph import Graph
from labyrinth.problems.problem import Space
from labyrinth.system.files import extension


def contents(space: Space, path: str) -> bytes:
    """A graph is saved as JSON unless the name ends with .txt. Anything else is saved as text."""
    if isinstance(space, Graph) and extension(path) != ".txt":
        return node_link.to_file(space)
    if extension(path) == ".json":
        raise InputError(f"{path}: only a graph is saved as .json. Use .txt, or add --as-graph.")
    return space.to_file()
