"""What is particular to the searches beyond the first six. test_search.py checks their routes."""

from dataclasses import replace
from itertools import pairwise
from random import Random

from labyrinth.formats.writer import to_file
from labyrinth.generate.recipe import Recipe
from labyrinth.problems.editing import blank_maze
from labyrinth.problems.maze import MazeSpace
from labyrinth.runs.steps import FAILED, PUSH, ROUND, STOPPED
from labyrinth.search.deepening import iterative_deepening
from tests import oracles
from tests.support import answers, outcome, random_conventions, random_grid, run


def test_recursion_has_the_route_and_visits_of_backtracking():
    random = Random(20)
    for _ in range(200):
        grid, conventions = random_grid(random), random_conventions(random)
        assert outcome("recursive", grid, **conventions) == outcome(
            "backtracking", grid, **conventions
        )


def test_too_deep_a_recursion_makes_the_lesson(here):
    (here / "long.txt").write_bytes(to_file(blank_maze(3, 1500, thin=False)))
    done = run("maze.py", "long.txt", "--algorithm", "recursive", "--no-window")
    assert done.returncode == 1 and "recursion limit is 1,000" in done.stderr
    assert "no way out" not in done.stdout
    (answer,) = answers("maze.py", "long.txt", "--algorithm", "recursive")
    assert answer["visited"] == 1000 and "Too deep" in answer["stopped"]


def test_a_round_keeps_its_limit_and_enters_a_cell_again_only_by_a_shorter_way():
    random, again = Random(21), 0
    for _ in range(100):
        limits, depths = [], {}
        for action, node, other in iterative_deepening(MazeSpace(random_grid(random)).problem()):
            if action == ROUND:
                limits, depths = [*limits, other], {}
            elif action == PUSH:
                depth, again = depths.get(other, -1) + 1, again + (node in depths)
                assert depth <= limits[-1] and depth < depths.get(node, depth + 1)
                depths[node] = depth
        assert limits == list(range(len(limits)))
    assert again > 100


def test_both_frontiers_are_shown_and_every_exit_grows_one():
    lines = run("maze.py", "-", "--algorithm", "bidirectional", "--trace", stdin="2 0 0 -1 0 2")
    assert [" ".join(line.split()) for line in lines.stdout.splitlines()[3:]] == [
        "3 enqueue (0, 5) (0, 3) | (0, 0) (0, 5)",
        "4 dequeue (0, 3) empty | (0, 0) (0, 5)",
        "5 enqueue (0, 4) (0, 4) | (0, 0) (0, 5)",
        "6 enqueue (0, 2) (0, 4) (0, 2) | (0, 0) (0, 5)",
        "7 dequeue (0, 0) (0, 4) (0, 2) | (0, 5)",
        "8 enqueue (0, 1) (0, 4) (0, 2) | (0, 5) (0, 1)",
        "9 dequeue (0, 5) (0, 4) (0, 2) | (0, 1)",
        "10 found (0, 5) (0, 4) (0, 2) | (0, 1)",
        "-: Bidirectional found the exit in 2 moves, visiting 3 cells.",
    ]


def test_the_wall_follower_solves_every_perfect_maze_from_anywhere():
    random = Random(22)
    for seed in range(200):
        grid = Recipe(random.randint(2, 7), random.randint(1, 7), seed).build()
        start, goal = random.sample(list(grid.cells()), 2)
        grid = replace(grid, thin=seed % 2 == 0, start=start, exits=frozenset([goal]))
        route = outcome("wall-follower", grid, **random_conventions(random)).route
        assert route == outcome("bfs", grid).route


def test_the_wall_follower_ends_on_any_maze_and_never_denies_a_way_out():
    random, endings = Random(23), set()
    for _ in range(400):
        grid = random_grid(random)
        walked = outcome("wall-follower", grid, **random_conventions(random))
        route, ending = walked.route, walked.ending
        endings.add(ending)
        assert ending != FAILED or oracles.best(grid, weighted=False) is None
        if route:
            edges, cells = oracles.graph(grid), list(map(grid.cell, route))
            assert route[0] == grid.start and route[-1] in grid.exits
            assert len(set(route)) == len(route) and all(b in edges[a] for a, b in pairwise(cells))
    assert STOPPED in endings


def test_it_is_the_right_hand():
    (answer,) = answers(
        "maze.py", "-", "--algorithm", "wall-follower", stdin="-1 0 0\n0 1 0\n0 0 2"
    )
    assert answer["path"][1] == [1, 0]
