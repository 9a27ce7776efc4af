"""maze.py --variants: a maze of their own for every student."""

from argparse import Namespace
from itertools import islice

from labyrinth.errors import InputError
from labyrinth.formats import writer
from labyrinth.generate.recipe import short_seed
from labyrinth.problems.editing import blank_maze
from visual.algorithms.searches import Catalogue
from visual.algorithms.selection import Selection
from visual.commands import answers
from visual.messages import Progress, note
from visual.teaching.variants import Variants


def make(flags: Namespace, searches: Catalogue) -> list[Selection]:
    """Make the mazes, and print the answer to each as for any other maze."""
    seed = short_seed() if flags.seed is None else flags.seed
    asked = Selection("", blank_maze(1, 2, thin=True), searches, flags.algorithm, flags.conventions)
    with Progress("Making the variants"):
        variants = Variants(asked, seed)
        grids = list(islice(variants, flags.variants))
    if len(grids) < flags.variants:
        raise InputError(f"maze.py: found only {len(grids)} fair variants. Ask for fewer.")
    note(f"Seed {seed}")
    for twin in variants.twins:
        note(f"These conventions make it too like {twin.title} for small mazes to tell them apart.")

    selections = [asked._replace(path=f"variant {n}", grid=g) for n, g in enumerate(grids, 1)]
    for number, selection in enumerate(selections, 1):
        if flags.json or not flags.worksheet:
            answers.write(selection, flags, variant=number, maze=writer.to_text(selection.grid))
    return selections
