"""The commands that open another problem, or show the open maze in another way."""

import os
from functools import partial

from labyrinth import examples
from labyrinth.formats.maze_file import MazeFile
from labyrinth.problems.editing import blank_maze
from labyrinth.problems.grid import Grid
from labyrinth.problems.maze import MazeSpace
from labyrinth.problems.problem import Space
from labyrinth.system.names import program
from visual.messages import note
from visual.window import photo, tabs
from visual.window.activities.choose_reading import open_in
from visual.window.activities.open_problem import OpenProblem, grid_of
from visual.window.toolkit import dialogs
from visual.window.toolkit.commands import Command


def commands(opened: OpenProblem) -> list[Command]:
    space = opened.selection.space
    any_kind = not opened.selection.solver  # a student's solver takes only plain mazes
    can_turn = any_kind and grid_of(space) is not None
    listed = [
        Command("New blank maze", "Ctrl-n", partial(_new_maze, opened, 15, False), "File"),
        Command("New blank maze with thin walls", "", partial(_new_maze, opened, 10, True), "File"),
        Command("New generated maze", "Ctrl-g", partial(_generate, opened), "File"),
        Command("New blank graph", "", partial(_new_graph, opened), "File", any_kind),
        Command("Open...", "Ctrl-o", partial(open_file, opened), "File"),
        Command("Open a graph...", "", partial(_open_graph, opened), "File", any_kind),
        Command("Save as...", "Ctrl-s", opened.save, "File"),
    ]
    for label, key, kind in [
        ("The maze as a graph", "g", "maze as a graph"),
        ("Diagonal moves", "", "maze with diagonals"),
    ]:
        turn = partial(_turn, opened, kind)
        listed.append(Command(label, key, turn, "View", can_turn, space.kind == kind))
    return listed + _examples(opened, any_kind)


def _examples(opened: OpenProblem, any_kind: bool) -> list[Command]:
    """Return a command for each of our mazes, graphs and puzzles, with its point."""
    listed, now = [], opened.selection.name.removesuffix(".txt").removesuffix(".json")
    for name, point in examples.POINTS.items():
        action = partial(open_file, opened, os.path.join(examples.MAZES, f"{name}.txt"))
        listed.append(Command(name, "", action, "Mazes", True, name == now, point))
    for menu, points in ("Graphs", examples.GRAPH_POINTS), ("Puzzles", examples.PUZZLE_POINTS):
        for name, point in points.items():
            action = partial(_open_example, opened, name)
            listed.append(Command(name, "", action, f"Mazes/{menu}", any_kind, name == now, point))
    return listed


def _open_example(opened: OpenProblem, name: str) -> None:
    is_graph = name in examples.GRAPH_POINTS
    opened.load(name, examples.graph(name) if is_graph else examples.puzzle(name))


def _turn(opened: OpenProblem, kind: str) -> None:
    """Show the open maze as this kind of problem, or if it is already, as a plain maze."""
    from labyrinth.problems.diagonal import DiagonalMaze
    from labyrinth.problems.junctions import as_graph

    space = opened.selection.space
    grid = grid_of(space)
    assert grid
    if space.kind == kind:
        opened.show_as(MazeSpace(grid))
    elif kind == DiagonalMaze.kind:
        opened.show_as(DiagonalMaze(grid))
    else:
        opened.app.in_background("Finding the junctions", partial(as_graph, grid), opened.show_as)


def _start_editing(opened: OpenProblem, space: Space) -> None:
    if opened.load("untitled", space):
        opened.clock.jump(0)
        opened.enter(tabs.EDIT)


def _new_maze(opened: OpenProblem, side: int, thin: bool) -> None:
    _start_editing(opened, MazeSpace(blank_maze(side, side, thin)))


def _new_graph(opened: OpenProblem) -> None:
    from labyrinth.problems.graph_editing import blank_graph

    _start_editing(opened, blank_graph())


def _generate(opened: OpenProblem) -> None:
    from labyrinth.generate.recipe import Recipe, short_seed

    seed = short_seed()
    if opened.load(f"{seed}_maze.txt", MazeSpace(Recipe(12, 12, seed, loops=30).build())):
        note(f"Made by {program('pymaze.py')} -width 12 -height 12 -loops 30 -seed {seed}")


def open_file(opened: OpenProblem, path: str = "") -> None:
    """Open a maze, or a graph that we saved."""

    def show(grid: Grid, guesses: list[str]) -> None:
        if opened.load(path, MazeSpace(grid)):
            opened.app.tell_guesses(path, guesses)

    if path := path or dialogs.ask_open(opened.app.root, "maze"):
        file = MazeFile(path, partial(photo.decode, opened.app.root))
        if file.is_our_graph and not opened.selection.solver:
            _open_graph(opened, path)
        else:
            open_in(opened.app, file, show)


def _open_graph(opened: OpenProblem, path: str = "") -> None:
    from labyrinth.formats.graphs import read_graph

    def show(result: tuple[Space, list[str]]) -> None:
        graph, notes = result
        if opened.load(path, graph):
            opened.app.tell_guesses(path, notes)

    if path := path or dialogs.ask_open(opened.app.root, "graph"):
        opened.app.in_background("Opening", partial(read_graph, path), show)
