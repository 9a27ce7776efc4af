"""The maze.py command: its jobs, and the flags that each takes.

Windows, exports and grading are imported where they are used: a plain answer should not wait
for code that it never runs.
"""

import os
from argparse import Namespace
from collections.abc import Callable, Sequence

from labyrinth import examples
from labyrinth.search.conventions import Conventions
from labyrinth.system.files import read_text
from labyrinth.system.names import command_line
from visual.algorithms.provided import Provided
from visual.algorithms.searches import catalogue
from visual.algorithms.selection import Choice
from visual.commands import common, lecture, solve_flags
from visual.commands.jobs import Job
from visual.commands.parser import Parser
from visual.commands.shared_flags import Files, saved_kind
from visual.messages import note, table
from visual.playback import Playback

_ABOUT = """Solve a maze, a graph or a puzzle, print it, and play the search in a window.

A maze is a text file with 1 for a wall, 0 for free, -1 for the start and 2 for
the exit; other legends, and PNG or GIF pictures, open too. Exit status:
0 solved, 1 no way out, 2 bad input."""


def main(argv: Sequence[str] | None, provide: Callable[[], Provided]) -> int:
    def command() -> int:
        job, flags = parse(argv, provide())
        return job.run(flags)

    return common.run(command)


def parse(argv: Sequence[str] | None, provided: Provided) -> tuple[Job, Namespace]:
    parser = Parser("maze.py", "[FILE ...] [options]", _ABOUT, solve_flags.groups(provided.order))
    files = "a file, a name from --list, or - for standard input"
    parser.add_argument("files", action=Files, nargs="*", metavar="FILE", help=files)

    ours, theirs = parser.spelled_out(argv), []
    end = ours.index("--") if "--" in ours else len(ours)
    if any(word.partition("=")[0] == "--program" for word in ours[:end]):
        ours, theirs = ours[:end], ours[end + 1 :]
    flags = parser.read(ours)
    flags.arguments, flags.provided = theirs, provided
    _complete(flags)
    job = parser.choose(JOBS, flags)
    parser.note_idle(job, flags)
    return job, flags


def _complete(flags: Namespace) -> None:
    """Add what follows from the flags that were given."""
    # In `--solver mine.py maze.txt`, the maze has landed among the solvers.
    strays = [name for name in flags.solver[1:] if not _is_hand_in(name)]
    flags.solver = [name for name in flags.solver if name not in strays]
    flags.files += strays
    if not flags.algorithm and not flags.solver:
        flags.algorithm = [Choice("backtracking")]
    flags.searches = catalogue(flags.provided.backtracking)
    flags.window = flags.typed.isdisjoint(
        {"no-window", "json", "trace", "table", "save", "worksheet"}
    )
    # The board of a puzzle shows only one state, so the search is followed in its tree.
    needs_tree = bool(flags.problem or flags.level) and not (flags.practice or flags.table)
    view = flags.labels._replace(
        code=flags.code, tree=flags.tree or needs_tree, table=flags.table or None
    )
    flags.playback = Playback(flags.paused, flags.speed, flags.close, view)


def _is_hand_in(name: str) -> bool:
    return name.lower().endswith(
        (".py", ".zip", ".ipynb", ".py.txt", ".docx", ".pdf")
    ) or os.path.isdir(name)


# What each job does


def _list(flags: Namespace) -> int:
    puzzles = {f"--problem {name}": point for name, point in examples.PUZZLE_POINTS.items()}
    points = examples.POINTS | examples.GRAPH_POINTS | puzzles
    print(table([("name", "point"), *points.items()]))
    return common.DONE


def _program(flags: Namespace) -> int:
    from visual.commands import program

    return program.command(flags)


def _starter(flags: Namespace) -> int:
    from visual.commands import solvers

    return solvers.write_starter(flags)


def _new_adapter(flags: Namespace) -> int:
    from visual.commands import solvers

    return solvers.write_adapter(flags)


def _new_problem(flags: Namespace) -> int:
    path = flags.new_problem
    starter = read_text(os.path.join(examples.PUZZLES, "starter.py"))
    common.write_new_program(path, starter, "a puzzle")
    search = f"{command_line('maze.py')} --problem {path} --algorithm astar"
    note(f"Saved {path}. Edit it, and run: {search}")
    return common.DONE


def _solvers(flags: Namespace) -> int:
    from visual.commands import solvers

    return solvers.command(flags)


def _homework(flags: Namespace) -> int:
    from visual.commands import homework

    return homework.command(flags)


def _variants(flags: Namespace) -> int:
    from visual.commands import variants

    return variants.command(flags)


def _practice(flags: Namespace) -> int:
    from visual.commands import practice

    return practice.command(flags)


# What each job refuses, though it takes the flags


def _check_limit(flags: Namespace) -> str:
    for choice in flags.algorithm:
        if choice.name == "dls" and flags.limit is None and "limit" not in dict(choice.own):
            return "dls needs --limit, as in --limit 3"
    return ""


def _check_lecture(flags: Namespace) -> str:
    sources = [f"--{name}" for name in ("problem", "graph", "level") if name in flags.typed]
    if len(sources) > 1:
        return f"{sources[0]} and {sources[1]} do not go together; choose one"
    if sources and flags.files:
        return (
            f"{sources[0]} names what is searched, so give it no FILE: leave out {flags.files[0]}"
        )
    if flags.save and max(len(flags.files), len(flags.solver)) > 1:
        return "--save writes one file, so give it one maze and at most one solver"
    return _check_limit(flags)


def _check_practice(flags: Namespace) -> str:
    if max(len(flags.files), len(flags.algorithm)) > 1:
        return "practice is for one algorithm, on one maze at a time"
    if flags.save and saved_kind(flags) != ".html":
        return "--practice can be saved only as a web page: end the name with .html"
    return _check_lecture(flags)


def _check_variants(flags: Namespace) -> str:
    if flags.files:
        return f"--variants makes its own problems, so give it no FILE: leave out {flags.files[0]}"
    if len(flags.algorithm) > 1:
        return "variants are for one algorithm at a time"
    return _check_limit(flags)


def _check_task(flags: Namespace) -> str:
    if flags.task and len(flags.typed & {"solver", "gradescope", "new-solver"}) != 1:
        return "--task needs one of --solver, --gradescope and --new-solver"
    if flags.adapter and flags.task == "stack":
        return "--task stack finds the class by its push and pop, so leave out --adapter"
    if flags.files and flags.task == "stack":
        return f"--task stack meets no mazes, so give it no FILE: leave out {flags.files[0]}"
    return ""


def _check_program(flags: Namespace) -> str:
    if len(flags.files) > 1:
        return "--program takes one maze at most; put its own arguments after --"
    if flags.files == ["-"]:
        return "standard input goes to the program, so give the maze as a file"
    return ""


_ALWAYS = "no-window labels paper"
_PLAYING = "paused speed close"
_READING = solve_flags.READING.names
_SOURCES = f"{_READING} {solve_flags.GRAPHS.names} problem max-states level"
_SEARCHING = f"algorithm timeout {' '.join(Conventions._fields).replace('_', '-')}"
_SHOWING = f"{_PLAYING} code tree json save step"
_TASK = f"support adapter rubric seed timeout order mark ties heuristic {_PLAYING} {_READING}"
_CLASS = "report gradebook column student"

# The first that is asked for is done.
JOBS = [
    Job("program", _program, f"{_ALWAYS} {_SHOWING} {_READING}", _check_program),
    Job("list", _list, ignores_others=True),
    Job("new-problem", _new_problem),
    Job("new-adapter", _new_adapter, "task"),
    Job("new-solver", _starter, "task heuristic", _check_task, ignores_others=True),
    Job("gradescope", _homework, f"{_ALWAYS} {_TASK} task", _check_task),
    Job("task", _homework, f"{_ALWAYS} {_TASK} solver json {_CLASS}", _check_task),
    Job(
        "variants",
        _variants,
        f"{_ALWAYS} {_SEARCHING} seed kind json trace table worksheet title",
        _check_variants,
    ),
    Job(
        "practice",
        _practice,
        f"{_ALWAYS} {_SEARCHING} {_SOURCES} hide-container code tree json save",
        _check_practice,
    ),
    Job("solver", _solvers, f"{_ALWAYS} {_SEARCHING} {_SHOWING} {_READING}", _check_lecture),
    Job(
        "",
        lecture.command,
        f"{_ALWAYS} {_SEARCHING} {_SHOWING} {_SOURCES} trace table worksheet title",
        _check_lecture,
    ),
]
