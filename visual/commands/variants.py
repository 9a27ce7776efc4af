"""maze.py --variants: a maze of their own for every student."""

from argparse import Namespace
from itertools import islice

from labyrinth.errors import InputError
from labyrinth.formats import writer
from labyrinth.generate.recipe import short_seed
from labyrinth.problems.editing import blank_maze
from labyrinth.problems.maze import MazeSpace
from visual.commands import answers, lecture, reading
from visual.commands.common import DONE
from visual.messages import Progress, note
from visual.teaching import exams


def command(flags: Namespace) -> int:
    """Make the mazes, and print the answer to each as for any other maze."""
    seed = short_seed() if flags.seed is None else flags.seed
    asked = reading.select("", MazeSpace(blank_maze(1, 2, thin=True)), flags)
    with Progress("Making the variants"):
        variants = exams.variants(asked, seed)
        grids = list(islice(variants, flags.variants))
    if len(grids) < flags.variants:
        raise InputError(f"maze.py: found only {len(grids)} fair variants. Ask for fewer.")
    note(f"Seed {seed}")
    for twin in variants.twins:
        note(f"These conventions make it too like {twin} for small mazes to tell them apart.")

    selections = []
    for number, grid in enumerate(grids, 1):
        selections.append(asked._replace(path=f"variant {number}", space=MazeSpace(grid)))
        if flags.json or not flags.worksheet:
            answers.write(selections[-1], flags, variant=number, maze=writer.to_text(grid))
    if flags.worksheet:
        lecture.save_worksheet(selections, flags)
    return DONE
