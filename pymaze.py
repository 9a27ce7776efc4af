#!/usr/bin/env python3
"""Make a random maze: print it, save it, watch it grow, or play it in the terminal.

    python pymaze.py -width 34 -height 12 -block -color

This file is the command line. The four generators are in labyrinth/generate/.
"""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from decimal import Decimal

from labyrinth.errors import InputError
from labyrinth.files import check_writable, write_files
from labyrinth.formats import writer
from labyrinth.generate.generators import GENERATORS
from labyrinth.generate.recipe import MAX_ROOMS, Recipe, short_seed
from labyrinth.grid import Grid
from labyrinth.runs.marks import marked
from labyrinth.runs.steps import route_of
from labyrinth.search.conventions import Conventions, order_of
from labyrinth.search.frontier import breadth_first
from labyrinth.search.problem import maze_problem
from maze import DIRECTIONS, Maze
from visual import window
from visual.algorithms.growth_story import GrowthStory
from visual.algorithms.path_searches import backtracking
from visual.algorithms.record import Algorithm
from visual.algorithms.search_story import SearchStory
from visual.commands import answers
from visual.commands.common import DONE, Parser, number, run, whole
from visual.export import pictures, puzzles, worksheets
from visual.messages import Progress, note
from visual.playback import Playback
from visual.terminal import keys, text, walk

_ABOUT = """Make a random maze, print it, and save it as SEED_maze.txt and SEED_portals.txt.
The same size and seed always give the same maze."""
_EXAMPLES = """\
  python pymaze.py -width 34 -height 12 -block -color
  python pymaze.py -interactive -block -color
  python pymaze.py -solve -color -seed 7
  python pymaze.py -watch -width 8 -height 6 -algorithm prim
  python pymaze.py -count 30 -seed 1 -worksheet class.pdf"""


def _seed(typed: str) -> str:
    """A seed stays as it was typed, because it names the files."""
    number()(typed)
    return typed.strip()


def _parse(argv: Sequence[str] | None) -> Namespace:
    parser = Parser("pymaze.py", "[options]", _ABOUT, _EXAMPLES, dash="-")
    add, flag, side = parser.add_argument, parser.spellings, whole(1, MAX_ROOMS)
    add(*flag("width"), type=side, default=20, metavar="COLS", help="rooms across (20)")
    add(*flag("height"), type=side, default=12, metavar="ROWS", help="rooms down (12)")
    add(*flag("seed"), type=_seed, help="any number (random)")
    add(
        *flag("algorithm"),
        choices=GENERATORS,
        default="kruskal",
        metavar="NAME",
        help=", ".join(GENERATORS),
    )
    add(
        *flag("loops"),
        type=number(0, 100),
        default=0,
        metavar="PERCENT",
        help="open this share of the dead ends",
    )
    add(*flag("out"), metavar="NAME", help="the files' prefix (the seed); - only prints")
    add(*flag("block"), action="store_true", help="draw walls as blocks")
    add(*flag("color"), action="store_true", help="draw in colour")
    add(*flag("interactive"), action="store_true", help="play it in the terminal")
    add(*flag("solve"), action="store_true", help="watch backtracking solve it in the terminal")
    add(*flag("watch"), action="store_true", help="watch it grow in a window")
    parser.add_window_flags()
    parser.add_export_flags("write mazes to solve on paper")
    add(*flag("count"), type=whole(1, 1000), metavar="N", help="the worksheet's number of pages")

    flags = parser.parse_args(argv)
    parser.refuse_together(flags, "interactive", "watch", "save", "worksheet")
    parser.refuse_together(flags, "solve", "watch", "worksheet")
    parser.refuse_together(flags, "out", "worksheet")
    parser.require(flags, "count", "worksheet")
    parser.require(flags, "step", "save")
    flags.seed = flags.seed or _fresh_seed()
    if flags.out is None:  # only a plain run saves unasked
        flags.out = (
            "-" if flags.interactive or flags.solve or flags.watch or flags.save else flags.seed
        )
    return flags


def _fresh_seed() -> str:
    """A seed that is not the name of a maze that is already saved."""
    seeds = [str(short_seed()) for _ in range(20)]
    return next((seed for seed in seeds if not os.path.exists(f"{seed}_maze.txt")), seeds[0])


def _command(flags: Namespace) -> int:
    recipe = Recipe(flags.width, flags.height, float(flags.seed), flags.algorithm, flags.loops)
    if flags.worksheet:
        return _worksheet(recipe, flags)
    # Whatever can be refused is refused before the work begins.
    if flags.interactive and not flags.solve and not keys.is_terminal():
        raise InputError("-interactive needs a terminal to read keys from. Run it in one, unpiped.")
    files = [] if flags.out == "-" else [f"{flags.out}_maze.txt", f"{flags.out}_portals.txt"]
    for path in files:
        check_writable(path)
    animated = flags.save and pictures.check(flags.save, recipe.walled()) == ".gif"
    growth = None
    if flags.watch or (not flags.solve and (animated or flags.step is not None)):
        growth = GrowthStory(recipe)

    with Progress("Generating") as progress:
        grid = recipe.build(progress.share)
        if files:
            progress.detail = "saving"
            write_files({files[0]: writer.to_file(grid), files[1]: writer.to_portals(grid)})
    note(f"Seed {flags.seed}" + (f". Saved {' and '.join(files)}" if files else ""))
    if flags.save:
        _save_picture(grid, growth, flags)

    style = text.Style.chosen(flags.block, flags.color)
    if flags.solve:
        _solve(grid, style, flags)
    elif flags.interactive:
        print(walk.play(grid, style, flags.seed))
    else:
        print(style.paint(writer.to_text(grid)), flush=True)
    if flags.watch and growth:
        try:
            window.play(
                [growth],
                f"seed {flags.seed}",
                Playback(flags.paused, flags.speed, flags.close),
            )
        except window.NoWindow as reason:
            note(str(reason))
    return DONE


def _backtracking() -> Algorithm:
    return backtracking(Maze._solve, Conventions(order_of(DIRECTIONS)))


def _save_picture(grid: Grid, growth: GrowthStory | None, flags: Namespace) -> None:
    """The maze growing; or with -solve, the search through it; or just the maze."""
    with Progress(f"Saving {flags.save}"):
        if flags.solve:
            film = pictures.of_stories([SearchStory(_backtracking(), grid)], f"seed {flags.seed}")
        elif growth:
            film = pictures.of_stories([growth], f"seed {flags.seed}")
        else:
            film = pictures.of_maze(grid, f"seed {flags.seed}")
        pictures.save(flags.save, film, flags.step, flags.paper)
    note(f"Saved {flags.save}")


def _solve(grid: Grid, style: text.Style, flags: Namespace) -> None:
    if keys.is_terminal() and not flags.save:
        story = SearchStory(_backtracking(), grid)
        if not walk.watch(story, style, Playback(flags.paused, flags.speed)):
            return
    with Progress("Solving"):
        outcome = answers.run(_backtracking(), grid)
    print(style.paint(writer.to_text(grid, marked(grid, outcome.route, outcome.visited))))
    note(f"Solved in {len(outcome.route or [0]) - 1:,} moves")


def _different_mazes(recipe: Recipe, first_seed: str, count: int) -> Iterator[tuple[str, Grid]]:
    """Count up from the seed, skipping any seed that repeats a maze, as small sizes do."""
    seen: set[Grid] = set()
    for offset in range(20 * count + 100):
        seed = str(Decimal(first_seed) + offset) if offset else first_seed
        grid = recipe._replace(seed=float(seed)).build()
        if grid not in seen:
            seen.add(grid)
            yield seed, grid
        if len(seen) == count:
            return
    raise InputError(
        f"found only {len(seen)} different mazes of this size from seed {first_seed}. "
        "Choose a larger size, a smaller -count or another seed."
    )


def _worksheet(recipe: Recipe, flags: Namespace) -> int:
    worksheets.key_path(flags.worksheet)
    worksheets.check_fits(recipe.walled(), flags.worksheet, flags.paper)
    remake = f"python pymaze.py -width {recipe.cols} -height {recipe.rows}"
    if recipe.algorithm != "kruskal":
        remake += f" -algorithm {recipe.algorithm}"
    if recipe.loops:
        remake += f" -loops {recipe.loops:.15g}"
    pages: list[worksheets.Pages] = []
    with Progress(f"Saving {flags.worksheet}") as progress:
        for seed, grid in _different_mazes(recipe, flags.seed, flags.count or 1):
            route = route_of(breadth_first(maze_problem(grid))) or []
            title = f"Maze {len(pages) + 1}, seed {seed}"
            pages.append(
                puzzles.maze_pages(grid, route, title, f"{remake} -seed {seed}", flags.paper)
            )
            progress.share(len(pages) / (flags.count or 1))
        saved = worksheets.save(flags.worksheet, pages)
    note(f"Seed {flags.seed}. {saved}")
    return DONE


def main(argv: Sequence[str] | None = None) -> int:
    return run(lambda: _command(_parse(argv)))


if __name__ == "__main__":
    sys.exit(main())
