"""Right solvers in many styles must pass; wrong ones get their mistake and a small maze."""

from random import Random

import pytest

from labyrinth.homework import maze_set
from tests import oracles
from tests.labyrinth import marking
from tests.support import parse

TIES = ["cell", "oldest", "newest", "lowest-h", "highest-h", "random"]

RIGHT = [
    ("backtracking", "stepping(maze)"),
    ("backtracking", "recursive(maze, unmark=True)"),
    ("dfs", "on_adding(maze, deque.pop, arrange=shuffled)"),
    ("dfs", "on_taking(maze, deque.pop, shuffled)"),
    ("bfs", "on_adding(maze, early=True, arrange=shuffled)"),
    ("bfs", "by_layers(maze)"),
    ("dijkstra", "heap(maze, ties='random', early=True)"),
    ("dijkstra", "all_vertices_first(maze)"),
    ("astar", "heap(maze, manhattan, ties='newest', closed=False)"),
    ("any", "heap(maze, manhattan, past=0)"),
    ("backtracking", "stepping(maze, towards_the_exit)"),
    ("backtracking", "recursive(maze, shuffled)"),
    ("dfs", "recursive(maze, reversed)"),
    ("dfs", "with_a_default_argument(maze)"),
    ("dfs", "on_adding(maze, deque.pop, early=True)"),
    ("dfs", "on_adding(maze, deque.pop, flood=True)"),
    ("dfs", "on_taking(maze, deque.pop, skip=False)"),
    ("bfs", "on_adding(maze)"),
    ("bfs", "on_adding(maze, flood=True)"),
    ("bfs", "on_taking(maze, arrange=sorted)"),
    ("bfs", "from_the_exits(maze)"),
    ("bfs", "from_both_ends(maze)"),
    ("bfs", "by_index(maze)"),
    ("bfs", "heap(maze, flat=True)"),
    ("dijkstra", "heap_of_routes(maze)"),
    ("dijkstra", "heap(maze, stubborn=True)"),  # costs are of cells, so the first way is the best
    ("dijkstra", "relaxing(maze, cheapest)"),
    ("astar", "heap_of_routes(maze, manhattan)"),
    ("astar", "heap(maze, manhattan, early=True)"),
    ("astar", "heap(maze, manhattan, weight=1.001)"),  # a nudge that only breaks ties
    ("astar", "exit_by_exit(maze)"),
    ("astar", "slipping(maze, 'nothing')"),
    *(("astar", f"heap(maze, manhattan, ties={ties!r})") for ties in TIES),
    ("bfs", "on_adding(maze, deque.pop) and on_adding(maze)"),
    ("dfs", "on_adding(maze) and recursive(maze)"),
    ("dijkstra", "(glance(maze), heap(maze))[1]"),
    ("any", "stepping(maze, whole_walk=True)"),
    ("any", "relaxing(maze, oldest)"),
]
# Right or wrong, their calls do not show it.
HIDDEN = [
    ("dijkstra", "all_vertices_first(maze, copies=True)"),
    ("astar", "all_vertices_first(maze, copies=True)"),
    ("dfs", "on_adding(Wary(maze), deque.pop)"),
    ("backtracking", "recursive(Wary(maze))"),
    ("bfs", "recursive(cached(maze)) and on_adding(maze)"),
    ("dijkstra", "on_adding(cached(maze)) and heap(maze)"),
    ("astar", "recursive(maze) and checked(maze, heap(Wary(maze), manhattan))"),
    ("astar", "recursive(maze) and checked(maze, heap(Wary(maze)))"),
]
WRONG = [
    ("bfs", "on_adding(maze, deque.pop)", "stack-not-queue"),
    ("bfs", "on_taking(maze, skip=False)", "expands-again"),
    ("dfs", "on_adding(maze, flood=True)", "queue-not-stack"),
    ("astar", "heap(maze)", "no-heuristic"),
    ("astar", "heap(maze, manhattan, weight=3)", "overestimates"),
    ("astar", "heap(maze, manhattan, stubborn=True)", "never-updates"),
    ("any", "[(0, 0), (0, 1), (0, 2)]", "hard-coded"),
    ("backtracking", "stepping(maze, checks=False)", "empty-stack"),
    ("bfs", "recursive(maze)", "stack-not-queue"),
    ("bfs", "heap(maze)", "follows-costs"),
    ("bfs", "heap(maze, manhattan, flat=True)", "uses-heuristic"),
    ("bfs", "(on_adding(maze) or [])[::-1] or None", "backwards"),
    ("bfs", "(on_adding(maze) or [])[1:] or None", "wrong-start"),
    ("dfs", "by_layers(maze)", "queue-not-stack"),
    ("dfs", "heap(maze, manhattan, past=0)", "greedy"),
    ("dfs", "recursive(maze, remember=False)", "no-visited-set"),
    ("backtracking", "stepping(maze, whole_walk=True)", "dead-ends"),
    ("dijkstra", "on_adding(maze)", "ignores-costs"),
    ("dijkstra", "relaxing(maze, oldest)", "ignores-costs"),
    ("dijkstra", "heap(maze, manhattan)", "uses-heuristic"),
    ("dijkstra", "heap(maze, last_step=True, stubborn=True)", "last-step-only"),
    ("dijkstra", "heap(maze, overwrites=True)", "wrong-parents"),
    ("astar", "relaxing(maze, cheapest)", "no-heuristic"),
    ("astar", "all_vertices_first(maze)", "no-heuristic"),
    ("astar", "heap(maze, euclidean)", "other-heuristic"),
    ("astar", "heap(maze, manhattan, past=0)", "greedy"),
    ("astar", "heap(maze, manhattan, flat=True)", "counts-moves"),
    ("astar", "heap(maze, manhattan, weight=1.5, closed=False)", "overestimates"),
    *(("astar", f"heap(maze, manhattan, ties={t!r}, stubborn=1)", "never-updates") for t in TIES),
    ("any", "None", "gives-up"),
    ("bfs", "all_visited(maze)", "visited-cells"),
    ("bfs", "deepening(maze)", "expands-again"),
    ("dfs", "checked(maze, on_adding(maze))", "queue-not-stack"),
    ("astar", "slipping(maze, 'squares h')", "squared-h"),
    ("astar", "slipping(maze, 'carries f')", "f-as-g"),
    ("astar", "slipping(maze, 'estimates the current cell')", "h-of-current"),
    ("astar", "slipping(maze, 'puts the cell first')", "node-first"),
    ("astar", "slipping(maze, 'appends')", "append-to-heap"),
    ("dijkstra", "heap(maze, past=-1, stubborn=True)", "max-heap"),
    ("bfs", "print(on_adding(maze))", "prints-route"),
    ("bfs", "on_adding(maze) and None", "loses-route"),
    ("astar", "heap(maze, lambda cell, _: manhattan(cell, maze.exits[0]))", "one-exit"),
    (
        "astar",
        "heap(maze) if maze.exits[1:] else (heap(Turned(maze)) or [])[::-1] or None",
        "wrong-order",  # several mistakes would explain a search from the exit
    ),
]


# For each mistake: the score, and the open cells of the smallest maze that shows it. The score is
# 40 for another algorithm. Otherwise it is 100, less all or half of each criterion that fails.
MARKS = {
    "stack-not-queue": (40, 5),
    "queue-not-stack": (40, 5),
    "no-heuristic": (40, 5),
    "follows-costs": (40, 5),
    "uses-heuristic": (40, 5),
    "greedy": (40, 5),
    "ignores-costs": (40, 4),
    "last-step-only": (40, 5),
    "max-heap": (40, 5),
    "wrong-order": (40, 4),
    "hard-coded": (0, 2),
    "gives-up": (0, 2),
    "overestimates": (100 - 10 - 10, 6),  # half of order and half of route
    "counts-moves": (100 - 10 - 10, 4),
    "squared-h": (100 - 10 - 10, 4),
    "f-as-g": (100 - 20 - 10, 5),  # all of order
    "h-of-current": (100 - 20 - 10, 4),
    "node-first": (100 - 20 - 10, 4),
    "append-to-heap": (100 - 20 - 10, 4),
    "other-heuristic": (100 - 10, 5),  # half of order
    "wrong-parents": (100 - 10, 5),  # half of route
    "one-exit": (100 - 10, 4),
    "dead-ends": (100 - 20, 3),  # all of route
    "visited-cells": (100 - 20, 3),
    "loses-route": (100 - 20 - 10, 2),  # route and form
    "empty-stack": (100 - 10, 2),  # no-way
    "backwards": (100 - 10, 2),  # form
    "wrong-start": (100 - 10, 2),
    "prints-route": (100 - 10, 2),
}
RUNAWAYS = ("expands-again", "no-visited-set")  # only a child process can be stopped in time


def mark(task, call, **settings):
    return marking.mark_here(marking.solving(call), task, **settings)


@pytest.mark.parametrize(("task", "call"), RIGHT)
def test_a_right_solver_passes(task, call):
    swamp = parse("-1 9 9 0\n0 1 5 0\n0 0 0 2\n")
    result = mark(task, call, seed=len(call), order="LDUR", named=[swamp])
    assert (result.passed, result.score, result.case) == (True, 100, None), result.grade.message
    assert result.met > 450 and result.grade.message == f"right on all {result.met} mazes"
    assert all(line.earned == line.possible for line in result.points)


@pytest.mark.parametrize(("task", "call", "mistake"), [c for c in WRONG if c[2] not in RUNAWAYS])
def test_a_wrong_solver_gets_its_mistake_its_score_and_a_small_maze(task, call, mistake):
    result = mark(task, call)
    assert result.grade.mistake == mistake
    assert not result.passed and not result.needs_review
    assert parse(result.case.to_text()) == result.case.grid
    if mistake == "never-updates":  # how often it shows depends on the ties
        assert result.score in (80, 90) and len(result.case.nodes()) <= 12
    else:
        score, cells = MARKS[mistake]
        assert result.score == score and len(result.case.nodes()) <= cells


@pytest.mark.parametrize(
    ("task", "call", "mistake"),
    [
        pytest.param(*case, marks=pytest.mark.slow if number else ())
        for number, case in enumerate(case for case in WRONG if case[2] in RUNAWAYS)
    ],
)
def test_a_solver_that_runs_away_gets_its_mistake_and_a_small_maze(here, task, call, mistake):
    result = marking.mark(here, marking.solving(call), task=task)
    assert result.grade.mistake == mistake
    assert not result.passed and not result.needs_review and result.score < 100
    assert len(result.case.grid.tiles) <= 36
    assert parse(result.case.to_text()) == result.case.grid


@pytest.mark.parametrize(("task", "call"), HIDDEN)
def test_a_solver_that_hides_its_order_needs_review(task, call):
    result = mark(task, call)
    assert (result.passed, result.needs_review) == (False, True)
    assert (result.grade.mistake, result.score) == ("hidden-order", 80)  # all but order is certain


def test_the_heuristic_is_the_one_that_was_set():
    assert mark("astar", "heap(maze, euclidean)", heuristic="euclidean").passed


def test_the_mazes_are_varied_and_follow_the_seed():
    made, other = (maze_set.drawn_by(Random(seed), 8, True) for seed in (0, 1))
    assert [case.grid for _, case in made] != [case.grid for _, case in other]
    for kind, case in maze_set.standard(True) + made:
        grid = case.grid
        assert grid.exits and grid.start not in grid.exits
        assert all(grid.tiles[end] == 1 for end in (grid.start, *grid.exits))
        assert kind != "no way out" or oracles.best(grid, weighted=False) is None
