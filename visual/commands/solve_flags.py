"""The flags of maze.py, in the groups of its help. solve.py says which job takes which."""

import argparse
from argparse import Namespace
from functools import partial

from labyrinth import examples
from labyrinth.errors import quoted
from labyrinth.homework.tasks import TASKS
from labyrinth.problems.maze import CHOICES
from labyrinth.search.conventions import MOST_STATES, USUAL, Conventions
from visual.algorithms.searches import FIRST_SIX, catalogue, usual_name
from visual.algorithms.selection import Choice
from visual.commands import shared_flags
from visual.commands.jobs import Flag, Group, Use
from visual.commands.shared_flags import Files, number, saved_kind, whole
from visual.playback import LABELS, PLAIN, View

_SEARCHES = list(catalogue())
_MOST_VARIANTS = 500


def _choices(text: str) -> list[Choice]:
    """Read `bfs,astar`, or with conventions of its own for one of them: `astar,astar:weight=2`."""
    choices = []
    for word in text.lower().replace(",", " ").split() or [""]:
        typed, *settings = word.split(":")
        name = usual_name(typed)
        if name not in (*_SEARCHES, "all"):
            raise argparse.ArgumentTypeError(
                f"{quoted(name)} is not all, or one of {', '.join(_SEARCHES)}"
            )
        pairs = (setting.partition("=") for setting in settings)
        own = tuple((key.replace("-", "_"), value) for key, _, value in pairs)
        choices += [Choice(each, own) for each in (FIRST_SIX if name == "all" else [name])]
    return list(dict.fromkeys(choices))


def _labels(text: str) -> View:
    """Read one kind of number, `parents`, or both: `f,parents`."""
    words = text.lower().replace(",", " ").split()
    numbers = [word for word in words if word != "parents"]
    if len(numbers) > 1 or not words or not set(numbers) <= set(LABELS):
        kinds = ", ".join(filter(None, LABELS))
        raise argparse.ArgumentTypeError(
            f"{quoted(text)} is not one of {kinds}, or parents, or both, as in f,parents"
        )
    return View(labels="".join(numbers), arrows="parents" in words)


def _has_labels(flags: Namespace) -> bool:
    """Whether one of the chosen searches has the number that is to be written."""
    records = [flags.searches[choice.name](USUAL) for choice in flags.algorithm]
    if flags.labels.labels == "f":
        return any(record.priority for record in records)
    return flags.labels.labels != "h" or any("h" in record.numbers for record in records)


def _opens_window(flags: Namespace) -> bool:
    """Whether one run is played. Several solvers or mazes get a table instead."""
    runs = len(flags.solver) if flags.task else len(flags.solver) * max(len(flags.files), 1)
    only_writes = flags.variants or flags.report or flags.gradescope
    return flags.window and (runs <= 1 or bool(flags.student)) and not only_writes


def _has_effect(name: str, flags: Namespace) -> bool:
    """Whether a convention makes a difference. In the window, any search can be chosen later."""
    if name == "order":
        return True
    if flags.task or flags.new_solver:
        return name == "heuristic" and flags.task == "astar"
    chosen = Conventions(revisit=flags.revisit if flags.revisit in CHOICES["revisit"] else "never")
    records = (flags.searches[choice.name](chosen) for choice in flags.algorithm)
    return _opens_window(flags) or any(name in record.options for record in records)


def _users_of(convention: str) -> str:
    users = [name for name, record in catalogue().items() if convention in record(USUAL).options]
    return f"--algorithm {', '.join(users)}"


def _convention(name: str, meaning: str, metavar: str = "", usual: Conventions = USUAL) -> Flag:
    """Its value stays text until the kind of problem is known."""
    use = Use(partial(_users_of, name), partial(_has_effect, name))
    metavar = metavar or "|".join(CHOICES[name])
    default = "" if name == "limit" else f" ({getattr(usual, name)})"
    return Flag(name.replace("_", "-"), meaning + default, metavar=metavar, uses=[use])


_WINDOW = Use("the window", _opens_window)
_PICTURE = Use(
    "the window, or a saved picture",
    lambda flags: _opens_window(flags) or saved_kind(flags) not in ("", ".txt", ".json"),
)
_SLIDE = Use(
    "the window, or a saved .svg, .pdf or .html",
    lambda flags: _opens_window(flags) or saved_kind(flags) in (".svg", ".pdf", ".html"),
)
_ALONE = Use(
    "one search of ours at a time", lambda flags: len(flags.algorithm) == 1 and not flags.solver
)
_SOLVER = Use("--solver", lambda flags: flags.solver or flags.gradescope)
_NAMED = Use("a maze that is named", lambda flags: flags.files or not (flags.task or flags.program))

LECTURE = Group(
    "giving a lecture",
    "open-room --algorithm bfs,astar --paused",
    [
        Flag("list", "name our mazes, graphs and puzzles, each with its point"),
        Flag(
            "algorithm",
            f"{', '.join(_SEARCHES)}, or all for the first six",
            type=_choices,
            default=[],
            metavar="NAME[,NAME...]",
        ),
        *shared_flags.playing(_WINDOW),
        shared_flags.code(_SLIDE, _ALONE),
        Flag("tree", "show the tree of who reached whom", uses=[_SLIDE]),
        Flag(
            "labels",
            "write order, distance, g, h or f in the cells; parents draws arrows, as in f,parents",
            type=_labels,
            default=PLAIN,
            metavar="KIND[,parents]",
            uses=[_PICTURE, Use("a search that has this number, such as astar", _has_labels)],
        ),
    ],
)


def conventions(order: str) -> Group:
    """`order` is that of DIRECTIONS in maze.py."""
    heuristics = f"{', '.join(CHOICES['heuristic'])}; on a graph, also a file of names and numbers"
    neighbours = "of neighbours: U D L R or N S E W; on a graph az, za or listed"
    return Group(
        "following your book",
        "tiny --algorithm dfs,dfs:mark=take --order DRUL",
        [
            _convention("order", neighbours, "LETTERS", Conventions(order)),
            _convention("mark", "when dfs and bfs mark a node"),
            _convention("ties", "which entry of a priority queue wins among equal f"),
            _convention("heuristic", f"the h of greedy and astar: {heuristics}", "NAME|FILE"),
            _convention("weight", "astar's f = g + W*h", "W"),
            _convention("goal_test", "when a node is tested for being the goal"),
            _convention("revisit", "whether a visited node is added again; always is tree search"),
            _convention("limit", "how many moves deep dls goes", "N"),
            _convention("max_steps", "stop iddfs and dls after N steps", "N"),
        ],
    )


GRAPHS = Group(
    "searching a graph",
    "towns --algorithm dijkstra --table",
    [
        Flag("graph", "a file of edges, a matrix, JSON or a dict", action=Files, metavar="FILE"),
        Flag("directed", "its edges are one-way, though it has no arrows", needs="graph"),
        Flag("as-graph", "turn a maze into the graph of its junctions"),
        Flag("diagonal", "give a maze eight moves", instead_of="as-graph"),
    ],
)
PUZZLES = Group(
    "searching a puzzle",
    "--problem eight-puzzle --algorithm astar",
    [
        Flag(
            "problem",
            f"run a puzzle's Python file, or one of {', '.join(examples.PUZZLE_POINTS)}",
            action=Files,
            metavar="FILE.py",
        ),
        Flag("new-problem", "write a puzzle to edit", action=Files, metavar="FILE.py"),
        Flag(
            "max-states",
            f"stop a search after N states ({MOST_STATES:,})",
            type=whole(1),
            default=MOST_STATES,
            metavar="N",
            needs="problem",
        ),
        Flag("level", "a level of Theseus and the Minotaur", action=Files, metavar="LEVEL"),
    ],
)
PRINTING = Group(
    "printing, with no window",
    "tiny --algorithm bfs --trace",
    [
        Flag("no-window", "only print the answer"),
        Flag("json", "one JSON object for each run"),
        Flag("trace", "a table of the steps", instead_of="json"),
        Flag(
            "table", "a table of the nodes; also in a saved slide or worksheet", instead_of="json"
        ),
    ],
)
SAVING = Group(
    "saving a picture, slides or a web page",
    "swamp --save lecture.html",
    shared_flags.saving("the maze as .txt, a graph as .json, or "),
)
EXAMS = Group(
    "practice and exams",
    "--algorithm astar --variants 30 --worksheet exam.pdf",
    [
        Flag("practice", "you say which node is visited next"),
        Flag("hide-container", "for a harder round of that"),
        shared_flags.worksheet("a tracing exercise"),
        shared_flags.TITLE,
        shared_flags.paper(),
        Flag(
            "variants",
            "make N small problems of equal difficulty",
            type=whole(1, _MOST_VARIANTS),
            metavar="N",
        ),
        Flag("kind", "of those (maze)", choices=("maze", "graph"), default="maze"),
        Flag("seed", "of those (random), or of a task's mazes (0)", type=whole(0), metavar="N"),
    ],
)
HOMEWORK = Group(
    "setting and marking homework",
    "--task bfs --new-solver starter.py",
    [
        Flag(
            "task",
            f"what is set: {', '.join(TASKS)}",
            type=usual_name,
            choices=TASKS,
            metavar="NAME",
        ),
        Flag("new-solver", "write a starter, which checks itself", metavar="FILE.py"),
        Flag(
            "solver",
            "run and judge these; with --task, a folder or zip is a class",
            metavar="PATH",
            nargs="+",
            action=Files,
            default=[],
        ),
        Flag(
            "support",
            "for hand-ins that lack them",
            metavar="FILE",
            nargs="+",
            action=Files,
            needs="task",
        ),
        Flag(
            "adapter",
            "how your assignment is called: a file, or grid, graph, cs50, cs188 or cs440",
            metavar="FILE.py|NAME",
            needs="task",
        ),
        Flag("new-adapter", "write an adapter to edit", metavar="FILE.py"),
        Flag("rubric", "other weights, as in order=40,large=0", metavar="WEIGHTS", needs="task"),
        Flag("student", "mark and show only this one of a class", metavar="NAME", needs="task"),
        Flag("report", "write marks.csv, and feedback for each student", metavar="DIR"),
        Flag(
            "gradebook",
            "fill in a copy of Canvas's gradebook or Moodle's worksheet",
            metavar="FILE.csv",
            needs="report",
        ),
        Flag("column", "of Canvas's gradebook", metavar="NAME", needs="gradebook"),
        Flag("gradescope", "write an autograder for the task", metavar="OUT.zip", needs="task"),
        Flag(
            "timeout",
            "of CPU time for each run (5)",
            type=number(0.01, 86400),
            default=5.0,
            metavar="SECONDS",
            uses=[_SOLVER],
        ),
    ],
)
PROGRAM = Group(
    "watching a search program, unchanged",
    "--program theirs.py -- maze.txt",
    [
        Flag(
            "program",
            "run it, find its search, and play it line by line; its own arguments go after --",
            action=Files,
            metavar="FILE.py",
        )
    ],
)
READING = Group(
    "saying what a file means",
    "example --start 1,1 --exit 4,4",
    [
        Flag(
            "start",
            "ROW,COL counted from 0, a symbol of the file, a graph's node, or a state",
            metavar="WHERE",
            uses=[_NAMED],
        ),
        Flag(
            "exit goal",
            "the same; may be repeated",
            metavar="WHERE",
            action="append",
            default=[],
            uses=[_NAMED],
        ),
        Flag("wall", 'the symbols that are walls, as in "#"', metavar="SYMBOLS", uses=[_NAMED]),
    ],
    is_job=False,
)


def groups(order: str) -> list[Group]:
    return [
        LECTURE,
        conventions(order),
        GRAPHS,
        PUZZLES,
        PRINTING,
        SAVING,
        EXAMS,
        HOMEWORK,
        PROGRAM,
        READING,
    ]
