"""The pymaze.py command: its jobs, and the flags that each takes."""

import hashlib
import os
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path

from labyrinth.errors import InputError, about
from labyrinth.formats import writer
from labyrinth.generate.recipe import MAX_ROOMS, Recipe, short_seed
from labyrinth.problems.grid import Grid
from labyrinth.problems.maze import MazeSpace
from labyrinth.runs.marks import marked
from labyrinth.search.conventions import Conventions
from labyrinth.system.files import check_writable, write_files
from labyrinth.system.names import command_line
from visual.algorithms.growth_narration import MAX_WATCHED, GrowthNarration
from visual.algorithms.path_searches import backtracking
from visual.algorithms.provided import Provided
from visual.algorithms.record import Algorithm
from visual.algorithms.search_narration import SearchNarration
from visual.algorithms.selection import solve
from visual.commands import common, make_flags
from visual.commands.common import DONE, save, shown
from visual.commands.jobs import Job
from visual.commands.parser import Parser
from visual.commands.shared_flags import saved_kind
from visual.messages import Progress, note
from visual.playback import Playback, View
from visual.terminal import keyboard, text

_ABOUT = """Make a random maze, print it, and save it as SEED_maze.txt and SEED_portals.txt.
The same size, seed and algorithm always give the same maze."""


def main(argv: Sequence[str] | None, provide: Callable[[], Provided]) -> int:
    def command() -> int:
        job, flags = parse(argv)
        flags.provided = provide()
        return job.run(flags)

    return common.run(command)


def parse(argv: Sequence[str] | None) -> tuple[Job, Namespace]:
    parser = Parser("pymaze.py", "[options]", _ABOUT, make_flags.GROUPS, dash="-")
    flags = parser.read(argv)
    job = parser.choose(JOBS, flags)
    parser.note_idle(job, flags)
    flags.playback = Playback(flags.paused, flags.speed, flags.close, View(code=flags.code))
    flags.seed = flags.seed or _fresh_seed()
    if flags.out is None:  # only a plain run saves unasked
        plain = not (flags.interactive or flags.solve or flags.watch or flags.save)
        flags.out = flags.seed if plain else "-"
    return job, flags


def _fresh_seed() -> str:
    """Return a seed that is not the name of a maze that is already saved."""
    seeds = [str(short_seed()) for _ in range(20)]
    return next((seed for seed in seeds if not os.path.exists(f"{seed}_maze.txt")), seeds[0])


def _recipe(flags: Namespace) -> Recipe:
    return Recipe(flags.width, flags.height, float(flags.seed), flags.algorithm, flags.loops)


def _make(flags: Namespace) -> int:
    recipe = _recipe(flags)
    solver = backtracking(flags.provided.backtracking, Conventions(flags.provided.order))
    # Whatever can be refused is refused before the work begins.
    if flags.interactive and not flags.solve and not keyboard.is_terminal():
        raise InputError("-interactive needs a terminal to read keys from. Run it in one, unpiped.")
    files = [] if flags.out == "-" else [f"{flags.out}_maze.txt", f"{flags.out}_portals.txt"]
    for path in files:
        check_writable(path)
    animated = saved_kind(flags) in (".gif", ".html")
    grows = flags.watch or (not flags.solve and (animated or flags.step is not None))
    if flags.save:  # a growth has a limit of its own, and the tighter of the two must be named
        from visual.export import pictures

        most = MAX_WATCHED if grows else MAX_ROOMS
        capped = recipe._replace(rows=min(recipe.rows, most), cols=min(recipe.cols, most))
        pictures.check(flags.save, MazeSpace(capped.walled()))
    growth = GrowthNarration(recipe, flags.openings) if grows else None

    with _telling_of_replaced(*files):
        with Progress("Generating") as progress:
            grid = recipe.build(progress.share)
            if files:
                progress.detail = "saving"
                write_files({files[0]: writer.to_file(grid), files[1]: writer.to_portals(grid)})
        note(f"Seed {flags.seed}" + (f". Saved {' and '.join(files)}" if files else ""))
    grid = grid.with_openings() if flags.openings else grid
    name = flags.title or f"seed {flags.seed}"
    if flags.save:
        _save_picture(
            grid, SearchNarration(solver, MazeSpace(grid)) if flags.solve else growth, name, flags
        )

    style = text.Style.chosen(flags.block, flags.color)
    if flags.solve:
        _solve(grid, solver, style, flags)
    elif flags.interactive:
        from visual.terminal import maze_game

        print(maze_game.play(grid, style, flags.seed))
    else:
        print(style.paint(text.drawing(grid, grid.tiles)), flush=True)
    if flags.watch and growth:
        shown(flags.provided, flags.playback, lambda w: w.watch_growth(recipe, growth, name))
    return DONE


@contextmanager
def _telling_of_replaced(*paths: str) -> Iterator[None]:
    """Files are named after seeds, so the same name easily comes up for another maze."""

    def digest(path: str) -> bytes:
        return hashlib.sha256(Path(path).read_bytes()).digest()

    before = {path: digest(path) for path in paths if os.access(path, os.R_OK)}
    yield
    if changed := [path for path in before if digest(path) != before[path]]:
        note(f"Replaced {' and '.join(changed)}, which held something different")


def _save_picture(
    grid: Grid, narration: SearchNarration | GrowthNarration | None, name: str, flags: Namespace
) -> None:
    from visual.export import pictures

    def animation() -> pictures.Animation:
        if narration:
            return pictures.of_runs([narration], name, flags.playback.view)
        return pictures.of_space(MazeSpace(grid), name)

    with _telling_of_replaced(flags.save):
        save(animation, flags)


def _solve(grid: Grid, solver: Algorithm, style: text.Style, flags: Namespace) -> None:
    if keyboard.is_terminal() and not flags.save:
        from visual.terminal import maze_game

        narration = SearchNarration(solver, MazeSpace(grid))
        if not maze_game.watch(narration, style, flags.playback):
            return
    with Progress("Solving"):
        outcome = solve(solver, MazeSpace(grid))
    print(style.paint(text.drawing(grid, marked(grid, outcome.route, outcome.visited))))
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


def _worksheet(flags: Namespace) -> int:
    from visual.export import puzzles, worksheets

    recipe = _recipe(flags)
    key = worksheets.key_path(flags.worksheet)
    remake = f"{command_line('pymaze.py')} -width {recipe.cols} -height {recipe.rows}"
    if recipe.algorithm != "kruskal":
        remake += f" -algorithm {recipe.algorithm}"
    if recipe.loops:
        remake += f" -loops {recipe.loops:.15g}"
    per_page = flags.per_page or 1
    count = flags.count or per_page
    design = puzzles.Design(flags.title, flags.paper, per_page, flags.openings, remake)
    with about(flags.worksheet):
        layout = puzzles.best_layout(design, recipe.walled())
    made: list[puzzles.Puzzle] = []
    with _telling_of_replaced(flags.worksheet, key):
        with Progress(f"Saving {flags.worksheet}") as progress:
            for seed, grid in _different_mazes(recipe, flags.seed, count):
                made.append(puzzles.Puzzle(len(made) + 1, seed, grid))
                progress.share(len(made) / count)
            saved = worksheets.save(flags.worksheet, list(puzzles.pages(design, layout, made)))
        note(f"Seed {flags.seed}. {saved}")
    return DONE


_ALWAYS = f"{make_flags.MAZE.names} block color paused speed close code paper title"

# The first that is asked for is done.
JOBS = [
    Job("worksheet", _worksheet, f"{_ALWAYS} count per-page"),
    Job("watch", _make, f"{_ALWAYS} out"),
    Job("interactive", _make, f"{_ALWAYS} out solve"),
    Job("", _make, f"{_ALWAYS} out solve save step"),
]
