"""The flags of maze.py."""

import argparse
import os
from collections.abc import Sequence
from functools import partial

from labyrinth.errors import InputError, quoted
from labyrinth.homework.tasks import TASKS
from labyrinth.search.conventions import CHOICES, Conventions, read
from labyrinth.system.files import extension
from visual.algorithms.searches import FIRST_SIX, Catalogue
from visual.algorithms.selection import Choice
from visual.commands.parser import (
    Files,
    Parser,
    add_playing,
    add_saving,
    add_worksheets,
    number,
    whole,
)
from visual.playback import Playback, View

_ABOUT = """Solve a maze, print it, and play the search in a window.

A maze is a text file with 1 for a wall, 0 for free, -1 for the start and 2 for
the exit; other legends, and PNG or GIF pictures, open too. Exit status:
0 solved, 1 no way out, 2 bad input."""
_MOST_VARIANTS = 500
_CONVENTIONS = " ".join(Conventions._fields)
_READING = "start exit wall"


def _parser(searches: list[str], usual: Conventions) -> Parser:
    parser = Parser("maze.py", "[FILE ...] [options]", _ABOUT)
    files = "a file, a name from --list, or - for standard input"
    parser.add_argument("files", action=Files, nargs="*", metavar="FILE", help=files)

    add = parser.job("giving a lecture", "open-room --algorithm bfs,astar --paused")
    add("list", "name the teaching mazes, each with its point")
    names = f"{', '.join(searches)}, or all for the first six"
    add("algorithm", names, type=partial(_choices, searches), metavar="NAME[,NAME...]")
    add_playing(add)
    add("tree", "show the tree of who reached whom")
    add("labels", "number the visited cells", choices=("order", "distance"), default="")

    add = parser.job("following your book", "tiny --algorithm dfs,dfs:mark=take --order DRUL")
    metavars = {"order": "LETTERS", "weight": "W"} | {n: "|".join(v) for n, v in CHOICES.items()}
    for name, meaning in {
        "order": "of neighbours: U D L R, or N S E W",
        "mark": "when dfs and bfs mark a cell",
        "ties": "which entry of a heap wins among equal f",
        "heuristic": "the h of greedy and astar",
        "weight": "astar's f = g + W*h",
    }.items():
        value, kind = getattr(usual, name), partial(_convention, name)
        add(name, f"{meaning} ({value})", type=kind, default=value, metavar=metavars[name])

    add = parser.job("printing, with no window", "tiny --algorithm bfs --trace")
    add("no-window", "only print the answer")
    add("json", "one JSON object for each run")
    add("trace", "a table of the steps")

    add = parser.job("saving a picture, slides or a web page", "swamp --save lecture.html")
    add_saving(add, "the maze as .txt, or ")

    add = parser.job("practice and exams", "--algorithm astar --variants 30 --worksheet exam.pdf")
    add("practice", "you say which cell is visited next")
    add("hide-container", "for a harder round of that")
    add_worksheets(add, "a tracing exercise")
    alike = "make N small mazes of equal difficulty"
    add("variants", alike, type=whole(1, _MOST_VARIANTS), metavar="N")
    add("seed", "of those (random), or of a task's mazes (0)", type=whole(0), metavar="N")

    add = parser.job("setting and marking homework", "--task bfs --new-solver starter.py")
    tasks = f"what is set: {', '.join(TASKS)}"
    add("task", tasks, type=_plain_name, choices=TASKS, metavar="NAME")
    add("new-solver", "write a starter, which checks itself", metavar="FILE.py")
    hand_ins = "run and judge these; with --task, a folder or zip is a class"
    add("solver", hand_ins, metavar="PATH", nargs="+", action=Files, default=[])
    add("support", "for hand-ins that lack them", metavar="FILE", nargs="+", action=Files)
    add("report", "write marks.csv, and feedback for each student", metavar="DIR")
    add("gradescope", "write an autograder for the task", metavar="OUT.zip")
    limit = number(0.01, 86400)
    add("timeout", "of CPU time for each run (5)", type=limit, default=5.0, metavar="SECONDS")

    add = parser.job("watching any maze program, unchanged", "--program theirs.py -- maze.txt")
    watch = "run it, find its search, and play it line by line; its own arguments go after --"
    add("program", watch, action=Files, metavar="FILE.py")

    add = parser.job("saying what a file means", "example --start 1,1 --exit 4,4")
    add("start", "ROW,COL counted from 0, or a symbol of the file", metavar="WHERE")
    add("exit", "the same; may be repeated", metavar="WHERE", action="append", default=[])
    add("wall", 'the symbols that are walls, as in "#"', metavar="SYMBOLS")
    return parser


def parse(argv: Sequence[str] | None, searches: Catalogue, order: str) -> argparse.Namespace:
    parser = _parser([*searches], Conventions(order))
    ours, theirs = parser.spelled_out(argv), []
    at = ours.index("--") if "--" in ours else len(ours)
    if any(word.partition("=")[0] == "--program" for word in ours[:at]):
        ours, theirs = ours[:at], ours[at + 1 :]
    flags = parser.read(ours)
    # In `--solver mine.py maze.txt`, the maze has landed among the solvers.
    strays = [name for name in flags.solver[1:] if not _is_hand_in(name)]
    flags.solver = [name for name in flags.solver if name not in strays]
    flags.files += strays
    _refuse_nonsense(parser, flags)

    flags.arguments = theirs
    flags.window = parser.typed.isdisjoint({"no-window", "json", "trace", "save", "worksheet"})
    flags.algorithm = flags.algorithm or ([] if flags.solver else [Choice("backtracking")])
    flags.conventions = Conventions(*(getattr(flags, name) for name in Conventions._fields))
    view = View(flags.labels, flags.code, flags.tree)
    flags.playback = Playback(flags.paused, flags.speed, flags.close, view)
    _note_idle(parser, flags, searches)
    flags.files = flags.files or ([] if flags.task or flags.program is not None else ["example"])
    return flags


def _refuse_nonsense(parser: Parser, flags: argparse.Namespace) -> None:
    refuse, error = parser.refuse_together, parser.error
    refuse("json trace")
    refuse("json gradescope")
    refuse("task program practice variants", "list")
    refuse("solver", "trace worksheet program practice variants")
    refuse("task", "algorithm trace save worksheet weight code tree")
    refuse("program", f"algorithm trace worksheet new-solver timeout {_CONVENTIONS}")
    refuse("practice", "paused speed close trace worksheet step")
    refuse("variants", f"paused speed close save code tree {_READING}")
    for names, needed in {
        "step": "save",
        "title": "worksheet",
        "hide-container": "practice",
        "support report gradescope": "task",
        "report": "solver",
        "seed": "task variants",
    }.items():
        parser.require(names, needed)

    if flags.task and sum(map(bool, (flags.solver, flags.gradescope, flags.new_solver))) != 1:
        error("--task needs one of --solver, --gradescope and --new-solver")
    if flags.files and (flags.variants or flags.task == "stack"):
        mode = "--variants makes its own" if flags.variants else "--task stack meets no"
        error(f"{mode} mazes, so give it no FILE: leave out {flags.files[0]}")
    if (flags.practice or flags.variants) and max(len(flags.files), len(flags.algorithm or ())) > 1:
        error("practice and variants are for one algorithm, on one maze at a time")
    if flags.practice and flags.save and extension(flags.save) != ".html":
        error("--practice can be saved only as a web page: end the name with .html")
    if flags.save and max(len(flags.files), len(flags.solver)) > 1:
        error("--save writes one file, so give it one maze and at most one solver")
    if flags.program is not None and len(flags.files) > 1:
        error("--program takes one maze at most; put its own arguments after --")
    if flags.program is not None and flags.files == ["-"]:
        error("standard input goes to the program, so give the maze as a file")


def _note_idle(parser: Parser, flags: argparse.Namespace, searches: Catalogue) -> None:
    parser.only("list")
    parser.only("new-solver", "task heuristic")
    idle, kind = parser.note_idle, extension(flags.save or "")
    several = len(flags.solver) > 1 or (flags.solver and not flags.task and len(flags.files) > 1)
    window = flags.window and not (several or flags.variants or flags.report or flags.gradescope)
    slide = window or kind in (".svg", ".pdf", ".html")
    alone = len(flags.algorithm) + len(flags.solver) == 1
    idle("paused speed close", window, "the window")
    idle("labels", window or kind not in ("", ".txt"), "the window, or a saved picture")
    idle("code tree", slide, "the window, or a saved .svg, .pdf or .html")
    idle("code", alone and not flags.solver, "one search of ours at a time")
    idle("paper", flags.worksheet or kind == ".pdf", "--worksheet, or --save NAME.pdf")
    idle("timeout", flags.solver or flags.gradescope, "--solver")
    idle(_READING, flags.files or not (flags.task or flags.program), "a maze that is named")

    # In the window any search can be chosen, so any convention may come to matter.
    if window and not flags.task:
        return
    heeded = {"order", *["heuristic"] * (flags.task == "astar")}
    for choice in [] if flags.task else flags.algorithm:
        heeded.update(searches[choice.name](flags.conventions).options)
    for name in parser.typed & set(Conventions._fields) - heeded:
        users = [each for each in searches if name in searches[each](flags.conventions).options]
        idle(name, False, f"--algorithm {', '.join(users)}")


def _is_hand_in(name: str) -> bool:
    return name.lower().endswith((".py", ".zip")) or os.path.isdir(name)


def _plain_name(typed: str) -> str:
    return typed.lower().replace("a*", "astar")


def _choices(known: list[str], text: str) -> list[Choice]:
    """`bfs,astar`, or with conventions of its own for one of them: `astar,astar:weight=2`."""
    choices = []
    for word in _plain_name(text).replace(",", " ").split() or [""]:
        name, *settings = word.split(":")
        if name not in (*known, "all"):
            raise argparse.ArgumentTypeError(
                f"{quoted(name)} is not all, or one of {', '.join(known)}"
            )
        pairs = (setting.partition("=")[::2] for setting in settings)
        own = tuple((convention, _convention(convention, value)) for convention, value in pairs)
        choices += [Choice(each, own) for each in (FIRST_SIX if name == "all" else [name])]
    return list(dict.fromkeys(choices))


def _convention(name: str, typed: str) -> object:
    try:
        return read(name, typed)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
