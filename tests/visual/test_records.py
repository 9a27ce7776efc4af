"""What is said of a run is true of it, for every search and under any conventions."""

import re
import shutil
import subprocess
import sys
from random import Random

import pytest

from labyrinth.problems.maze import MazeSpace
from labyrinth.runs import steps
from labyrinth.search.conventions import Conventions
from tests.support import (
    ROOT,
    SEARCHES,
    answers,
    around_the_lit_line,
    parse,
    random_conventions,
    random_grid,
    refused,
    run,
)
from tests.visual.test_export import pdf_text
from visual.algorithms.search_narration import SearchNarration

# What a line of pseudocode must speak of, to fit a step.
FITTING = {
    steps.PUSH: "push|search|mark it as path|add it|hand on a wall",
    steps.POP: "pop|return|dead end",
    steps.LIMIT: "at the limit",
    steps.ROUND: "for limit|with a limit",
    steps.ERASE: "loop",
    steps.ADD: "push|enqueue|add",
    steps.ADD_BACK: "enqueue",
    steps.IMPROVE: "update",
    steps.VISIT: "pop the|dequeue|take",
    steps.SKIP: "pass it over",
    steps.FOUND: "done",
    steps.FAILED: "no way|stuck|none within",
    steps.STOPPED: "give up|none within",
}


@pytest.mark.parametrize("name", SEARCHES)
def test_the_lit_line_the_sentence_and_the_source_fit_each_step(name):
    random, lit = Random(30), set()
    for _ in range(60):
        conventions = Conventions(**random_conventions(random))
        narration = SearchNarration(SEARCHES[name](conventions), MazeSpace(random_grid(random, 6)))
        narration.run.record()
        assert narration.listing().lit is None and narration.sentence().startswith("Ready")
        for step in range(1, len(narration.run) + 1):
            narration.run.seek(step)
            (action, node, _), listing, source = (
                narration.run.step(step),
                narration.listing(),
                narration.source(),
            )
            lit.add(listing.lit)
            assert re.search(FITTING[action], listing.lines[listing.lit])
            assert step > 1 or listing.lit <= 1
            unnamed = action in (steps.ROUND, *steps.ENDINGS)
            assert unnamed or narration.name(node) in narration.sentence()
            assert "yield" in around_the_lit_line(narration) and source.numbers[0] > 1
            assert not any(line.startswith("@") for line in source.lines)
    assert len(lit) >= 5


def test_nothing_depends_on_a_records_name():
    grid, shown = parse("-1 0\n0 2"), []
    for title in ("Breadth-first", "Flood"):
        narration = SearchNarration(
            SEARCHES["bfs"](Conventions())._replace(title=title), MazeSpace(grid)
        )
        narration.run.record()
        narration.run.seek(4)
        shown.append((narration.containers(9), narration.listing(), narration.sentence()))
    assert shown[0] == shown[1] and shown[0][0][0].in_a_line() == "(0, 1) (1, 0)"


ROOM = "0 0 0\n0 -1 0\n0 0 2"


@pytest.mark.parametrize("order", ["DRUL", "drul", "SENW", "s,e,n,w"])
def test_the_order_holds_in_the_trace(order):
    done = run("maze.py", "-", "--algorithm", "dfs", "--order", order, "--trace", stdin=ROOM)
    assert done.stdout.splitlines()[6].endswith("(1, 0) (0, 1) (1, 2) (2, 1)")
    assert "Depth-first (order DRUL) found" in done.stdout


def test_conventions_hold_in_exports_and_worksheets(here):
    flags = ["--algorithm", "astar", "--order", "DRUL", "--weight", 2, "--ties", "newest"]
    flags += ["--heuristic", "euclidean"]
    done = run("maze.py", "tiny", *flags, "--save", "a.pdf", "--step", 3, "--worksheet", "w.pdf")
    assert "may not be the cheapest" in done.stderr
    (still,), (sheet,) = pdf_text("a.pdf"), pdf_text("w.pdf")
    assert all(words in still for words in ("down, right, up, left", "g + 2×h", "newest", "4.24"))
    assert all(words in sheet for words in ("down, right, up, left", "straight-line", "newer"))


def test_two_settings_of_one_search():
    plain, hasty = answers("maze.py", "hasty", "--algorithm", "astar,astar:weight=2")
    assert (plain["moves"], hasty["moves"], hasty["conventions"]) == (22, 28, {"weight": 2})
    assert len(answers("maze.py", "tiny", "--algorithm", "all")) == 6


@pytest.mark.parametrize(
    ("flags", "good"),
    [
        ("--order URD", "U D L R"),
        ("--order UURD", "N S E W"),
        ("--order URDW", "each once"),
        ("--mark never", "add, take"),
        ("--ties first", "lowest-h, oldest, newest"),
        ("--heuristic crow", "manhattan, euclidean, chebyshev, octile, zero"),
        ("--weight -1", "from 0"),
        ("--weight nan", "from 0"),
        ("--algorithm astar:speed=2", "weight"),
    ],
)
def test_a_bad_value_lists_the_good_ones(flags, good):
    assert refused(run("maze.py", *flags.split()), good)


def test_a_convention_that_changes_nothing_gets_a_note():
    done = run("maze.py", "tiny", "--algorithm", "bfs", "--weight", 2, "--json")
    assert done.returncode == 0 and "--weight does nothing here" in done.stderr


def edited(here, old, new):
    """Runs maze.py as a teacher has changed it."""
    for name in ("labyrinth", "visual", "mazes"):
        shutil.copytree(ROOT / name, here / name)
    shutil.copy(ROOT / "lliststack.py", here)
    source = (ROOT / "maze.py").read_text(encoding="utf-8")
    assert old in source
    (here / "maze.py").write_text(source.replace(old, new), encoding="utf-8")
    return lambda *args: subprocess.run(
        [sys.executable, "maze.py", *args], capture_output=True, text=True, timeout=100
    )


def test_directions_is_the_default_order_everywhere(here):
    maze = edited(here, "[(-1, 0), (0, 1), (1, 0), (0, -1)]", "[(1, 0), (0, 1), (-1, 0), (0, -1)]")
    flags = ["open-room", "--algorithm", "all", "--json"]
    assert maze(*flags).stdout == run("maze.py", *flags, "--order", "DRUL").stdout
    maze("tiny", "--save", "a.svg")
    assert "look down, right, up, left" in (here / "a.svg").read_text(encoding="utf-8")


def test_an_endless_search_is_cut_off_and_its_edited_source_shown(here):
    maze = edited(here, "[col] = self.TRIED_TOKEN", "[col] = self.FREE")
    done = maze("--no-window")
    assert done.returncode == 1 and "Cut off" in done.stderr and "no way out" not in done.stdout
    maze("--code", "--save", "a.svg", "--step", "99")
    assert "_backtrack, in maze.py" in (here / "a.svg").read_text(encoding="utf-8")


def test_a_long_stack_shows_its_bottom_too():
    line = run("maze.py", "example", "--trace").stdout.splitlines()[-2]
    assert "(14, 15) (14, 14)" in line and line.endswith(
        "more ... (3, 2) (2, 2) (2, 1) (1, 1) (0, 1)"
    )
