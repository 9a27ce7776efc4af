"""From the names and flags of maze.py to problems, and to the searches chosen for them."""

import os
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress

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
    named = [name for name in (flags.problem, flags.graph, flags.level) if name is not None]
    return named or list(flags.files) or ["example"]


def open_selection(name: str, flags: Namespace) -> Selection:
    if flags.problem is not None:
        return select(name, _puzzle(name, flags), flags)
    if flags.level is not None:
        return select(name, _level(name, flags), flags)
    file = None if flags.graph is not None or _is_our_graph(name) else _open_file(name)
    if file is None or file.is_our_graph:
        from visual.commands import graph_reading

        _refuse_for(name, "a graph", ("wall", "as-graph", "diagonal"), flags)
        graph, flags = graph_reading.open_graph(name, file.text if file else "", flags)
        return graph_reading.with_notes(select(name, graph, flags))
    return select(name, _space_of(_read_maze(file, flags), flags), flags)


def _space_of(grid: Grid, flags: Namespace) -> Space:
    if flags.as_graph:
        from labyrinth.problems.junctions import as_graph

        with Progress("Finding the junctions"):
            graph = as_graph(grid)
        note(f"As a graph: {graph.summary()}")
        return graph
    if flags.diagonal:
        from labyrinth.problems.diagonal import DiagonalMaze

        return DiagonalMaze(grid)
    return MazeSpace(grid)


def select(name: str, space: Space, flags: Namespace) -> Selection:
    """Return the searches that the flags choose for a problem, if they can run on it."""
    usual = space.usual
    if isinstance(space, MazeSpace):
        usual = usual._replace(order=flags.provided.order)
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
            with about(f"--{name.replace('_', '-')}"):
                chosen[name] = read(name, typed)
    return usual.changed(chosen)


def _is_our_graph(name: str) -> bool:
    return name in examples.GRAPH_POINTS and not os.path.isfile(name)


def _puzzle(name: str, flags: Namespace) -> Space:
    _refuse_for(name, "a puzzle", ("exit", "wall", "as-graph", "diagonal"), flags)
    with Progress(f"Running {name}"):
        return examples.puzzle(name, flags.start, flags.max_states)


def _level(name: str, flags: Namespace) -> Space:
    from labyrinth.formats.levels import read_level
    from labyrinth.problems.theseus.space import LevelSpace

    _refuse_for(name, "a level", ("start", "exit", "wall", "as-graph", "diagonal"), flags)
    file = read_level(examples.locate(name, examples.LEVELS))
    note(*file.notes)
    return LevelSpace(file.level)


def _refuse_for(name: str, kind: str, names: Sequence[str], flags: Namespace) -> None:
    for flag in names:
        if flag in flags.typed:
            raise InputError(f"{name}: this is {kind}, which takes no --{flag}. Leave that out.")


def open_maze(name: str, flags: Namespace) -> Grid:
    if _is_our_graph(name):
        raise InputError(f"{name}: this is a graph, and a maze is needed here.")
    return _read_maze(_open_file(name), flags)


def _open_file(name: str) -> MazeFile:
    being_typed = name == "-" and os.isatty(0)
    with nullcontext() if being_typed else Progress(f"Reading {name}"):
        return maze_file(name)


def _read_maze(file: MazeFile, flags: Namespace) -> Grid:
    hints = Hints.of(flags.start, flags.exit, flags.wall)
    asking = hints._replace(can_ask=flags.window and not flags.playback.close)
    try:
        with Progress(f"Reading {file.name}"):
            grid, guesses = file.read(asking)
    except Unclear:
        if not flags.window:
            raise
        # With no answer, a small doubt is settled by a guess, and any other is raised again.
        grid, guesses = _ask(file, asking, flags) or file.read(hints)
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
