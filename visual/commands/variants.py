"""maze.py --variants: a maze or a graph of their own for every student."""

from argparse import Namespace
from itertools import islice

from labyrinth.errors import InputError
from labyrinth.formats import writer
from labyrinth.formats.graphs import node_link
from labyrinth.generate.recipe import short_seed
from labyrinth.problems.editing import blank_maze
from labyrinth.problems.graph import Graph
from labyrinth.problems.graph_editing import blank_graph
from labyrinth.problems.maze import MazeSpace
from visual.algorithms.selection import Selection
from visual.boards.kinds import board_of
from visual.commands import answers, lecture, reading
from visual.commands.common import DONE
from visual.messages import Progress, note
from visual.teaching import exams


def command(flags: Namespace) -> int:
    """Make the problems, and print the answer to each as for any other."""
    seed = short_seed() if flags.seed is None else flags.seed
    blank = blank_graph() if flags.kind == "graph" else MazeSpace(blank_maze(1, 2, thin=True))
    asked = reading.select("--variants", blank, flags)
    with Progress("Making the variants"):
        variants = exams.variants(asked, seed)
        spaces = list(islice(variants, flags.variants))
    if len(spaces) < flags.variants:
        raise InputError(f"--variants: found only {len(spaces)} fair variants. Ask for fewer.")
    note(f"Seed {seed}")
    for twin in variants.twins:
        note(f"These conventions make it too like {twin} for small problems to tell them apart.")

    selections = []
    for number, space in enumerate(spaces, 1):
        selections.append(asked._replace(path=f"variant {number}", space=space))
        if flags.json or not flags.worksheet:
            _print(selections[-1], number, flags)
    if flags.worksheet:
        lecture.save_worksheet(selections, flags)
    return DONE


def _print(selection: Selection, number: int, flags: Namespace) -> None:
    space = selection.space
    if not isinstance(space, Graph):
        answers.write(selection, flags, variant=number, maze=writer.to_text(selection.grid))
        return
    if not flags.json:  # a route alone would not show the graph
        print(board_of(selection.narration(selection.choices[0])).as_text())
    answers.write(selection, flags, variant=number, graph=node_link.to_data(space))
