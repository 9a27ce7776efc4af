"""From the names and flags of theseus.py to levels, and to the solvers chosen for them."""

from argparse import Namespace
from collections.abc import Callable

from labyrinth import examples
from labyrinth.errors import counted
from labyrinth.formats import levels
from labyrinth.formats.levels import Caption, LevelFile, level_name
from labyrinth.generate.invent import choices, invent, length
from labyrinth.generate.recipe import short_seed
from labyrinth.problems.theseus.rules import Level
from labyrinth.system.files import check_writable, write_files
from visual.algorithms.game_solvers import Solvers
from visual.commands import common, comparison
from visual.messages import Progress, note

LevelCommand = Callable[[str, LevelFile, Namespace], int]  # from a name, to the exit status


def each(use: LevelCommand, flags: Namespace) -> int:
    """Use each level that is named, or else the one that --generate invents."""

    def open_and_use(name: str) -> int:
        opened = levels.read_level(examples.locate(name, examples.LEVELS))
        note(*opened.notes)
        return use(name if flags.levels else level_name(opened.path), opened, flags)

    if not flags.generate:
        return common.each(flags.levels or ["1"], open_and_use)
    opened, is_hard_enough = _generate(flags)
    status = use(opened.path, opened, flags)
    return status if is_hard_enough else common.NO_SOLUTION


def _generate(flags: Namespace) -> tuple[LevelFile, bool]:
    """Return a new level, and whether it is as hard as was asked."""
    rows, cols = flags.generate
    judge, usual = (choices, rows * cols // 2) if flags.choices else (length, rows * cols)
    wanted = usual if flags.min_moves is None else flags.min_moves
    seed = short_seed() if flags.seed is None else flags.seed
    if flags.out:
        check_writable(flags.out)
    with Progress("Searching") as progress:

        def report(spent: float, moves: int) -> None:
            progress.detail = f"best so far {moves} moves, {spent:.0%} of the effort"

        level, verdict = invent(rows, cols, wanted, float(seed), judge, report)
    comment = f"Made by theseus.py --generate {rows}x{cols} --min-moves {wanted} --seed {seed:.17g}"
    reached = counted(verdict.score, "move")
    if flags.choices:
        comment, reached = f"{comment} --choices", f"{reached} with real choices"
    note(comment)
    if verdict.score < wanted:
        note(f"Gave up at {reached}. Try a larger board or another seed.")
    caption = Caption(above=(f"# {comment}",))
    if flags.out:
        write_files({flags.out: levels.to_file(level, caption)})
        note(f"Saved {flags.out}")
    opened = LevelFile(flags.out or "generated", level, [], caption, bool(flags.out))
    return opened, verdict.score >= wanted


def chosen_solvers(level: Level, flags: Namespace) -> Solvers:
    solvers: Solvers = flags.solvers
    if flags.solver != "all":
        return {flags.solver: solvers[flags.solver]}
    as_given = flags.json or flags.max_moves is not None
    return solvers if as_given else comparison.stretched(solvers, level)
