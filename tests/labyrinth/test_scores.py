"""A score ranks as a teacher would, and the letter shows how it came about."""

import os
import subprocess
import sys

import pytest

from labyrinth.errors import InputError
from labyrinth.homework import feedback, rubric
from labyrinth.homework.assignment import Homework
from labyrinth.homework.starters import starter
from labyrinth.homework.tasks import TASKS
from tests.labyrinth.marking import mark, mark_here, solving
from tests.support import ROOT

BFS = solving("on_adding(maze)")
BACKWARDS = solving("(on_adding(maze) or [])[::-1] or None")
slow = pytest.mark.slow


@pytest.mark.parametrize("task", TASKS)
def test_the_starter_gets_nothing(task):
    result = mark_here(starter(task), task)
    assert (result.score, result.needs_review) == (0, False)


@pytest.mark.parametrize(
    ("task", "call", "score"),
    [
        ("bfs", "None", 0),
        ("bfs", "[maze.start, maze.exits[0]]", 0),
        ("dijkstra", "on_adding(maze)", 40),
        ("bfs", "(on_adding(maze) or [])[::-1] or None", 90),
        ("bfs", "on_adding(maze) or []", 95),
        ("bfs", "on_adding(maze) and None", 70),
    ],
)
def test_scores(task, call, score):
    assert mark_here(solving(call), task).score == score


@pytest.mark.parametrize(
    "call", ["heap(maze, manhattan, stubborn=True)", "heap(maze, manhattan, 1.1)"]
)
def test_the_seed_does_not_move_a_score(call):
    scores = [mark_here(solving(call), "astar", seed=seed).score for seed in range(4)]
    assert max(scores) - min(scores) <= 2 and max(scores) < 100


@pytest.mark.parametrize(
    ("task", "call", "changes"),
    [
        ("bfs", "on_adding(maze)", {"while waiting:": "while waiting and len(parent) < 1000:"}),
        ("dijkstra", "relaxing(maze, cheapest)", {"near, math.inf": "near, 999"}),
    ],
)
def test_a_fixed_limit_fails_on_a_large_maze(here, task, call, changes):
    result = mark(here, solving(call), changes, task)
    assert (result.grade.mistake, result.score) == ("only-small", 90)


def test_the_teacher_changes_the_weights(here):
    changes = rubric.read_changes("form=100, large=0", "bfs")
    assert mark(here, BACKWARDS, task="bfs", rubric=changes).score == round(100 * 80 / 180)
    assert mark(here, BACKWARDS, task="bfs", rubric={"form": 0}).score == 99


@pytest.mark.parametrize("typed", ["from=10", "form", "form=-1", "form=nan", "pop=10"])
def test_a_bad_rubric_is_refused(typed):
    with pytest.raises(InputError):
        rubric.read_changes(typed, "bfs")


def test_a_missing_package_needs_review(here):
    result = mark(here, f"import no_such_package\n{BFS}", task="bfs")
    assert result.needs_review and "no_such_package" in feedback.review_reason(result)
    assert "no score yet" in feedback.letter("one", Homework("bfs"), result)


def test_the_letter_has_its_parts_in_order(here):
    letter = feedback.letter("one", Homework("bfs"), mark(here, BACKWARDS, task="bfs"))
    parts = [
        "not passed, 90 of 100",
        "File: mine.py",
        "from the exit to the start",
        "col  0  1\n    row  0  S  E",
        "returned: [(0, 1), (0, 0)]",
        "a route such as [(0, 0), (0, 1)]",
        "route[::-1]",
        " 0 of 10    It returns its answer",
    ]
    places = [letter.index(part) for part in parts]
    assert places == sorted(places)


@slow
@pytest.mark.skipif(os.name != "posix", reason="needs ulimit")
def test_endless_recursion_is_named_on_a_stack_as_small_as_that_of_windows(here):
    code = solving("recursive(maze, remember=False)")
    (here / "mine.py").write_text(f"import sys; sys.setrecursionlimit(10**6)\n{code}")
    command = [sys.executable, ROOT / "maze.py", "--task", "dfs", "--solver", "mine.py", "--json"]
    small_stack = ["sh", "-c", 'ulimit -s 1953; exec "$@"', "sh"]
    done = subprocess.run([*small_stack, *command], capture_output=True, text=True)
    assert '"mistake": "no-visited-set"' in done.stdout
