"""Picks the searches out of a trace. When in doubt, it finds none."""

from labyrinth.problems.grid import Grid
from labyrinth.tracing import on_graphs, on_grids
from labyrinth.tracing.found import FoundSearch
from labyrinth.tracing.trace import Trace


def find(trace: Trace, maze: Grid | None = None) -> list[FoundSearch]:
    """Return every search that the program made, in order. `maze` is the user's, if any."""
    searches = on_grids.find(trace, maze)
    return searches if searches or maze else on_graphs.find(trace)
