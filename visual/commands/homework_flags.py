"""The flags of maze.py for students' solvers."""

import os
from argparse import Namespace

from labyrinth.homework.tasks import TASKS
from visual.commands.common import Files, Parser, number, whole


def add_to(parser: Parser) -> None:
    add = parser.add_argument_group("students' solvers").add_argument
    add(
        "--solver",
        metavar="PATH",
        nargs="+",
        action=Files,
        default=[],
        help="run and judge these; with --task, a folder or zip is a class",
    )
    add(
        "--task",
        type=lambda name: name.lower().replace("a*", "astar"),
        choices=TASKS,
        metavar="NAME",
        help=f"what was set: {', '.join(TASKS)}",
    )
    add("--seed", type=whole(0), metavar="N", help="of a task's mazes (0), or of --variants")
    add("--support", metavar="FILE", nargs="+", action=Files, help="for hand-ins that lack them")
    add("--report", metavar="DIR", help="write marks.csv, and feedback for each student")
    add("--gradescope", metavar="OUT.zip", help="write an autograder for the task")
    add(
        "--timeout",
        type=number(0.01, 86400),
        default=5.0,
        metavar="SECONDS",
        help="of CPU time for each run (5)",
    )
    add("--new-solver", metavar="FILE.py", help="write a starter, which checks itself")


def settle(parser: Parser, flags: Namespace) -> None:
    """Sort the names into solvers and mazes, and refuse what makes no sense."""
    # In `--solver mine.py maze.txt`, the maze has landed among the solvers.
    strays = [name for name in flags.solver[1:] if not _is_hand_in(name)]
    flags.solver = [name for name in flags.solver if name not in strays]
    flags.files += strays
    for name in ("support", "report", "gradescope"):
        parser.require(flags, name, "task")
    if flags.seed is not None and not (flags.task or flags.variants):
        parser.error("--seed needs --task or --variants")
    parser.require(flags, "report", "solver")
    parser.refuse_together(flags, "gradescope", "json")
    for name in ("trace", "worksheet"):
        parser.refuse_together(flags, "solver", name)
    if not flags.task:
        return
    for name in ("algorithm", "trace", "save", "worksheet", "list", "weight", "code", "tree"):
        parser.refuse_together(flags, "task", name)
    if sum(map(bool, (flags.solver, flags.gradescope, flags.new_solver))) != 1:
        parser.error("--task needs one of --solver, --gradescope and --new-solver")
    if flags.task == "stack" and flags.files:
        parser.error(f"--task stack meets no mazes, so leave out {flags.files[0]}")


def _is_hand_in(name: str) -> bool:
    return name.lower().endswith((".py", ".zip")) or os.path.isdir(name)
