from random import Random
from textwrap import indent

import pytest

from labyrinth.homework import grading, routes
from labyrinth.homework.maze_case import MazeCase
from tests import oracles
from tests.support import SEARCHES, outcome, parse, random_grid

GRID = parse("-1 5 2\n0 0 0\n1 1 0\n")
BEST = "[(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]"


def grade(here, body, grid=GRID, timeout=20):
    (here / "mine.py").write_text("import os, sys\ndef solve(maze):\n" + indent(body, "    "))
    return grading.grade(grid, "mine.py", timeout)


@pytest.mark.parametrize(
    ("body", "verdict", "words"),
    [
        (f"return {BEST}", "optimal", "4 moves, cost 4"),
        (f"return tuple(map(list, {BEST}))", "optimal", "cheapest"),
        ("return [maze.start, (0, 1), maze.exits[0]]", "valid", "costs 6 and the cheapest 4"),
        (f"return {BEST}[::-1]", "wrong", "the route is backwards"),
        (f"return {BEST}[1:]", "wrong", "not at the start (0, 0)"),
        (f"return {BEST}[:-1]", "wrong", "ends at (1, 2)"),
        (
            "return [(0, 0), (1, 0), (2, 0)]",
            "wrong",
            "move 2, from (1, 0) to (2, 0), goes through a wall",
        ),
        ("return [(0, 0), (1, 1)]", "wrong", "jumps"),
        ("return [(0, 0), (0, -1)]", "wrong", "leaves the grid"),
        ("return None", "wrong", "there is a route"),
        ("return []", "wrong", "empty list"),
        ("return True", "wrong", "returned True"),
        ("return [(0, 0), 'up!']", "wrong", "item 1"),
        ("while True: yield (0, 0)", "wrong", "an iterator"),
        ("return {}[3]", "error", "KeyError: 3\n  mine.py, line 3: return {}[3]"),
        ("return (", "error", "mine.py, line 3"),
        ("maze.neighbors((2, 0))", "error", "(2, 0) is a wall"),
        ("maze.neighbors(maze.start); solve(maze)", "error", "is there a visited set?"),
        ("input('name? ')", "error", "input()"),
        ("sys.exit(0)", "error", "sys.exit"),
        ("os._exit(3)", "error", "status 3"),
        ("from lliststack import Stack; Stack().pop()", "error", "empty stack"),
        (f"print('{{}}' * 10**7); os.write(1, b'x' * 10**6); return {BEST}", "optimal", "cheapest"),
        (
            f"maze.start = (1, 2); sys.stdout.close(); return {BEST}[3:]",
            "wrong",
            "not at the start",
        ),
    ],
)
def test_verdicts(here, body, verdict, words):
    result = grade(here, body)
    assert result.verdict == verdict
    assert words in result.message
    assert "proctor" not in result.message and len(result.output) <= 2000


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("while True: maze.neighbors((1, 2))", "(1, 2) was expanded"),
        ("while True: print('hello')", "never ends"),
        ("while True:\n  try: pass\n  except BaseException: pass", "never ends"),
        ("return 9 ** 9 ** 9", "never ends"),  # holds the interpreter, so it has to be killed
    ],
)
@pytest.mark.slow
def test_an_endless_solver_times_out(here, body, words):
    result = grade(here, body, timeout=0.5)
    assert result.verdict == "timeout" and words in result.message


def test_none_is_right_when_there_is_no_way_out(here):
    assert grade(here, "return None", parse("-1 1 2")).verdict == "optimal"


def test_a_classmates_file_does_not_hide_the_standard_library(here):
    (here / "bisect.py").write_text("raise SystemExit")
    (here / "helper.py").write_text(f"ROUTE = {BEST}")
    assert grade(here, "import bisect, helper; return helper.ROUTE").verdict == "optimal"


def test_a_file_with_no_solve(here):
    (here / "mine.py").write_text("if __name__ == '__main__': input()")
    assert "no solve(maze)" in grading.grade(GRID, "mine.py", 20).message


def test_calls_are_recorded_and_a_wrong_route_is_kept(here):
    result = grade(
        here, "maze.neighbors((0, 0)); maze.neighbors([1, 0]); return [(0, 0), (1, 0), (2, 0)]"
    )
    assert (result.calls, result.visited) == ((0, 3), 2)
    assert (result.route, result.broken) == ((0, 3, 6), 6)


def test_judging_agrees_with_the_oracle():
    random = Random(12)
    for _ in range(200):
        grid = random_grid(random)
        route = outcome(random.choice(list(SEARCHES)[:6]), grid).route
        cheapest = route is None or grid.cost(route) == oracles.best(grid, weighted=True)
        result = routes.judge(MazeCase(grid), route and list(map(grid.cell, route)))
        assert result.verdict == ("optimal" if cheapest else "valid")
