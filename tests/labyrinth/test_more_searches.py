"""What is particular to the searches beyond the first six. test_search.py checks their routes."""

from random import Random

from labyrinth.editing import blank_maze
from labyrinth.formats.writer import to_file
from labyrinth.runs.steps import PUSH, ROUND
from labyrinth.search.deepening import iterative_deepening
from labyrinth.search.problem import maze_problem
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
        for action, node, other in iterative_deepening(maze_problem(random_grid(random))):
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
