"""From the names and flags of maze.py to problems, and to the searches chosen for them."""

import os
from argparse import Namespace
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import replace

from labyrinth import examples
from labyrinth.errors import InputError, Unclear, about
from labyrinth.formats import Hints
from labyrinth.formats.maze_file import MazeFile
from labyrinth.problems import maze
from labyrinth.problems.grid import Grid
from labyrinth.problems.maze import MazeSpace
from labyrinth.problems.problem import Space
from labyrinth.search.conventions import Conventions
from visual.algorithms.selection import Choice, Selection
from visual.messages import Progress, note
from visual.playback import Playback


def names(flags: Namespace) -> list[str]:
    """Return what is to be searched."""
    return [flags.problem] if flags.problem else flags.files or ["example"]


def open_selection(name: str, flags: Namespace) -> Selection:
    space: Space
    if flags.problem:
        space = _puzzle(name, flags)
    elif _is_our_graph(name):
        space = _graph(name, flags)
    else:
        space = MazeSpace(open_maze(name, flags))
    return select(name, space, flags)


def select(name: str, space: Space, flags: Namespace) -> Selection:
    """Return the searches that the flags choose for a problem, if they can run on it."""
    usual = Conventions(flags.provided.order) if isinstance(space, MazeSpace) else space.usual
    choices = []
    with about("--algorithm"):
        for search, settings in flags.algorithm:
            own = tuple((key, space.read_convention(key, typed)) for key, typed in settings)
            choices.append(Choice(search, own))
    chosen = _conventions(flags, usual, space.read_convention)
    selection = Selection(name, space, flags.searches, list(dict.fromkeys(choices)), chosen)
    for choice in choices:
        if reason := selection.why_not(choice):
            raise InputError(f"{name}: {reason} Choose another --algorithm.")
    return selection


def maze_conventions(flags: Namespace) -> Conventions:
    return _conventions(flags, Conventions(flags.provided.order), maze.read_convention)


def _conventions(
    flags: Namespace, usual: Conventions, read: Callable[[str, str], object]
) -> Conventions:
    chosen = {}
    for name in Conventions._fields:
        if (typed := getattr(flags, name)) is not None:
            with about(f"--{name}"):
                chosen[name] = read(name, typed)
    return usual.changed(chosen)


def _is_our_graph(name: str) -> bool:
    return name in examples.GRAPH_POINTS and not os.path.isfile(name)


def _graph(name: str, flags: Namespace) -> Space:
    graph = examples.graph(name)
    with about(name):
        if flags.wall:
            raise InputError("a graph has no walls. Leave out --wall.")
        start = graph.find(flags.start) if flags.start else graph.start
        goals = list(dict.fromkeys(map(graph.find, flags.exit))) or graph.goals
    if set(goals) != set(graph.goals):
        old = " or ".join(graph.names[goal] for goal in graph.goals)
        note(f"{name}: its estimates are of the distance to {old}, so h is now 0.")
        graph = replace(graph, estimates=())
    return replace(graph, start=start, goals=goals)


def _puzzle(name: str, flags: Namespace) -> Space:
    for flag in ("start", "exit", "wall"):
        if flag in flags.typed:
            raise InputError(
                f"{name}: its own file sets the start and the goal. Leave out --{flag}."
            )
    return examples.puzzle(name)


def open_maze(name: str, flags: Namespace) -> Grid:
    if _is_our_graph(name):
        raise InputError(f"{name}: this is a graph, and a student's program takes a maze.")
    being_typed = name == "-" and os.isatty(0)
    hints = Hints.of(flags.start, flags.exit, flags.wall)
    try:
        with nullcontext() if being_typed else Progress(f"Reading {name}"):
            file = maze_file(name)
            grid, guesses = file.read(hints)
    except Unclear:
        if not (flags.window and (chosen := _ask(file, hints, flags))):
            raise
        grid, guesses = chosen
    note(*guesses)
    return grid


def maze_file(name: str) -> MazeFile:
    """Return the user's file, or else our maze of that name."""
    return MazeFile(examples.locate(name, examples.MAZES), _decode_picture)


def _decode_picture(data: bytes) -> tuple[int, bytes]:
    from visual import window

    return window.decode_picture(data)


def _ask(file: MazeFile, hints: Hints, flags: Namespace) -> tuple[Grid, list[str]] | None:
    """Let the person choose between readings; None if they cancel, or no window can open."""
    from visual.window import NoWindow, Window

    with suppress(NoWindow):
        if chosen := Window(flags.provided, Playback()).choose_reading(file, hints):
            return file.as_chosen(*chosen)
    return None
