"""From --graph, --start, --exit and --heuristic to a graph."""

import os
from argparse import Namespace
from contextlib import nullcontext
from dataclasses import replace

from labyrinth import examples
from labyrinth.errors import InputError, about, quoted
from labyrinth.formats.graphs import parse_graph, read_graph
from labyrinth.problems.graph import Graph
from labyrinth.problems.maze import CHOICES
from visual.algorithms.selection import Selection
from visual.messages import Progress, note

_NAMED_HEURISTICS = ("given", *CHOICES["heuristic"])


def open_graph(name: str, text: str, flags: Namespace) -> tuple[Graph, Namespace]:
    """Return the graph, and the flags with any file of h dealt with.

    `text` is that of the file, if it has been read already.
    """
    typed = (flags.heuristic or "given").lower()
    h_file = "" if typed in _NAMED_HEURISTICS else flags.heuristic
    graph = _with_ends(_read(name, text, flags.directed, typed == "given"), name, flags)
    if not h_file:
        return graph, flags
    if not os.path.exists(h_file):
        raise InputError(
            f"--heuristic: {quoted(h_file)} is no file, and not one of given, euclidean, zero."
        )
    from labyrinth.formats.graphs.estimates import with_estimates

    graph, notes = with_estimates(graph, h_file)
    note(*notes)
    return graph, Namespace(**vars(flags) | {"heuristic": "given"})


def _read(name: str, text: str, directed: bool, wants_h: bool) -> Graph:
    if name in examples.GRAPH_POINTS and not os.path.isfile(name):
        return examples.graph(name)
    if text:
        with about(name):
            return parse_graph(text)[0]
    with nullcontext() if name == "-" and os.isatty(0) else Progress(f"Reading {name}"):
        graph, notes = read_graph(name, directed, wants_h)
    note(*notes)
    return graph


def _with_ends(graph: Graph, name: str, flags: Namespace) -> Graph:
    with about(name):
        start = graph.start if flags.start is None else graph.find(flags.start)
        goals = list(dict.fromkeys(map(graph.find, flags.exit))) or graph.goals
    if flags.start is None and not graph.names_its_start:
        note(f"{name}: starting from {graph.names[start]}, its first node. --start names another.")
    if graph.estimates and graph.goals and set(goals) != set(graph.goals):
        old = " or ".join(graph.names[goal] for goal in graph.goals)
        note(f"{name}: its h is the distance to {old}, so it is left out.")
        graph = replace(graph, estimates=())
    return replace(graph, start=start, goals=goals)


def with_notes(selection: Selection) -> Selection:
    """Say if a search that needs an h has none."""
    graph = selection.space
    assert isinstance(graph, Graph)
    for algorithm in map(selection.algorithm, selection.choices):
        heuristic = algorithm.conventions.heuristic
        if "h" in algorithm.numbers and heuristic != "zero" and not graph.estimates_for(heuristic):
            note(f"{selection.path}: it has no h, so h is 0. --heuristic FILE gives one.")
            break
    return selection
