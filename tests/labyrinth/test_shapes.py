"""Each shape of hand-in, and the things that students' files do besides solving mazes."""

from itertools import permutations
from random import Random

import pytest

from labyrinth.homework import routes
from labyrinth.homework.marked_cells import MarkedCells, judge_marks
from labyrinth.homework.maze_case import MazeCase
from labyrinth.homework.starters import starter
from labyrinth.problems.grid import Grid
from tests.labyrinth.marking import HAND_INS, mark, solving
from tests.support import parse

TEXTBOOK = (HAND_INS / "textbook.py").read_text()
SOLVE = solving("on_adding(maze)")
ORIGINAL = (
    TEXTBOOK.replace("def set_", "def _set_").replace('"x"', "3")
    + """
class Maze(Maze):
    def __init__(self, filename, visualization=True):
        assert not visualization
        self.maze = [list(map(int, line.split())) for line in open(filename)]
        assert len(self.maze) == len(self.maze[0]), "not a square"
        super().__init__(len(self.maze), len(self.maze))
        setters = {1: self._set_wall, -1: self._set_start, 2: self._set_exit, 0: slice}
        for row, line in enumerate(self.maze):
            for col, number in enumerate(line):
                setters[number](row, col)
        self.maze = self._cells._rows
"""
)
RUNESTONE = """import turtle
window = turtle.Screen()
def search_from(maze, row, col):
    maze.update_position(row, col)
    if maze[row][col] in "+.-":
        return False
    maze.update_position(row, col, ".")
    ways = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
    found = maze.is_exit(row, col) or any(search_from(maze, *way) for way in ways)
    maze.update_position(row, col, "O" if found else "-")
    return found
window.exitonclick()
"""
CAMEL = {"set_wall": "setWall", "set_start": "setStart", "set_exit": "setExit"}
CAMEL |= {"find_path": "findPath", '"x"': '" x "', "return False": "return None"}
slow = pytest.mark.slow


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        (TEXTBOOK, CAMEL),
        (RUNESTONE, {}),
        pytest.param(ORIGINAL, {}, marks=slow),
        pytest.param(
            RUNESTONE, {"h_from": "hFrom", "e_pos": "ePos", "is_exit": "isExit"}, marks=slow
        ),
        pytest.param(
            TEXTBOOK + "\nopen('mazefile.txt')",
            {"from lliststack": "from os import sep\nfrom lliststack"},
            marks=slow,
        ),
    ],
    ids=range(5),
)
def test_a_right_hand_in_of_each_shape_passes(here, text, changes):
    thin = parse("+-+-+\n|S  |\n+-+ +\n|X  |\n+-+-+\n")
    result = mark(here, text, changes, named=[thin])
    assert result.passed, result.grade.message
    assert result.met > 2000


@pytest.mark.parametrize(
    ("text", "changes", "mistake", "cells"),
    [
        (TEXTBOOK, {"not stack.is_empty()": "True"}, "empty-stack", 3),
        (TEXTBOOK, {"(0, -1)]": "(0, -1), (1, 1)]"}, "diagonal", 4),
        pytest.param(TEXTBOOK, {'pop()] = "o"': 'pop()] = "x"'}, "dead-ends", 3, marks=slow),
        pytest.param(TEXTBOOK, {"(0, -1)]": "(0, -1), (0, 2)]"}, "jump", 4, marks=slow),
        pytest.param(TEXTBOOK, {"return True": "return"}, "no-answer", 3, marks=slow),
        pytest.param(ORIGINAL, {", (0, -1)]": "]"}, "gives-up", 2, marks=slow),
        pytest.param(
            RUNESTONE, {'else "-"': 'else "O"', '"+.-"': '"+.O"'}, "dead-ends", 15, marks=slow
        ),
    ],
    ids=range(7),
)
def test_wrong_marks_are_named(here, text, changes, mistake, cells):
    result = mark(here, text, changes)
    assert (result.grade.mistake, len(result.case.grid.tiles) <= cells) == (mistake, True)


def test_marks_are_a_route_exactly_when_some_order_of_them_is_one():
    random = Random(3)
    for _ in range(300):
        start, end, *rest = random.sample(range(9), random.randint(2, 7))
        grid = Grid(3, bytes([1] * 9), False, start, frozenset([end]))
        case = MazeCase(grid)
        orders = ([start, *between, end] for between in permutations(rest))
        is_route = any(routes.judge(case, list(map(grid.cell, o)), "").passed for o in orders)
        assert (
            judge_marks(case, MarkedCells(True, list(map(grid.cell, rest))), "").passed == is_route
        )


def test_our_own_classes_earn_no_marks(here):
    for task in ("any", "stack"):
        result = mark(here, "from maze import Maze; from lliststack import Stack", task=task)
        assert result.grade.mistake == "no-solver"


def test_a_demo_that_fails_after_the_solver_is_a_note(here):
    result = mark(here, SOLVE + "open('litter.txt', 'w'); open('mazefile.txt')", task="bfs")
    assert result.passed and "mazefile.txt" in result.notes[0]
    assert [path.name for path in here.iterdir()] == ["mine.py"]
    assert mark(here, "open('mazefile.txt')\n" + SOLVE).grade.mistake == "missing-input"
    assert mark(here, "1 / 0\n" + SOLVE).grade.mistake == "import-error"


@pytest.mark.parametrize(
    "extra",
    [
        "import sys; sys.stdout.reconfigure(encoding='utf-8'); sys.stdout.buffer.write(b'hi')",
        "from dataclasses import dataclass\n@dataclass\nclass Node:\n    row: int",
        "import pickle\nclass Node: pass\npickle.loads(pickle.dumps(Node()))",
        "import queue, labyrinth; queue.mine, labyrinth.mine",
        "import argparse; argparse.ArgumentParser().parse_args()",
    ],
)
def test_harmless_habits_pass_with_no_task_too(here, extra):
    for name in ("queue.py", "labyrinth.py"):
        (here / name).write_text("mine = True")
    code = f"from __future__ import annotations\n{extra}\ndef solve(m): return [m.start, *m.exits]"
    assert mark(here, code, task="", named=[parse("-1 2")]).passed


def test_an_error_in_the_students_own_stack_shows_its_lines(here):
    (here / "lliststack.py").write_text("class Stack:\n    def push(self, item): self.top.next")
    result = mark(here, starter(), task="", named=[parse("-1 2")])
    assert "lliststack.py, line 2: def push" in result.grade.message


@slow
def test_a_sound_recursion_that_runs_out_of_depth_is_told_the_limit(here):
    room = Grid(110, bytes([1]) * 110**2, False, 0, frozenset([110**2 - 110]))
    result = mark(here, SOLVE, {"return on_adding": "return recursive"}, task="", named=[room])
    assert result.grade.mistake == "too-deep" and "10,000" in result.grade.message


def test_neighbours_follow_the_order(here):
    code = "def solve(maze): print(maze.neighbors(maze.start))"
    result = mark(here, code, task="", named=[parse("0 0 0\n0 -1 0\n0 0 2")], order="LDRU")
    assert result.grade.output == "[(1, 0), (2, 1), (1, 2), (0, 1)]\n"


@slow
@pytest.mark.parametrize(
    ("changes", "mistake"),
    [
        (
            {"while waiting:\n        cell = t": "while 1:\n      if waiting:\n        cell = t"},
            "endless",
        ),
        pytest.param(
            {"not waiting.empty()": "waiting", "n on_adding(": "n by_index("}, "endless", marks=slow
        ),
        ({"return on_adding(maze)": "import os; return on_adding(maze) or os._exit(3)"}, "crash"),
    ],
)
def test_a_hang_or_a_death_with_no_way_out_still_shows_a_maze(here, changes, mistake):
    result = mark(here, SOLVE, changes, task="bfs", timeout=1)
    assert (result.grade.mistake, len(result.case.grid.tiles)) == (mistake, 3)
