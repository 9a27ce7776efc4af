from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from labyrinth import examples
from labyrinth.formats import read_maze
from labyrinth.problems.heuristics import estimator
from labyrinth.problems.maze import CHOICES, MazeSpace
from labyrinth.runs.marks import FRONTIER, PATH, TRIED, marked
from labyrinth.runs.steps import FOUND, IMPROVE, STOPPED
from labyrinth.search.conventions import Conventions
from tests import oracles
from tests.support import ROOT, SEARCHES, outcome, random_conventions, random_grid
from visual.algorithms.search_narration import SearchNarration
from visual.algorithms.searches import FIRST_SIX
from visual.boards.kinds import board_of

FEWEST_MOVES = {"bfs", "iddfs", "bidirectional"}


@pytest.mark.parametrize("algorithm", [name for name in SEARCHES if name != "wall-follower"])
def test_routes_are_legal_and_as_good_as_promised(algorithm):
    random = Random(5)
    for _ in range(300):
        grid, conventions = random_grid(random), random_conventions(random)
        route, visited, *_ = outcome(algorithm, grid, limit=81, **conventions)
        assert len(set(visited)) == len(visited)
        if oracles.best(grid, weighted=False) is None:
            assert route is None
            reached = set(oracles.distances(grid, weighted=False))
            assert set(map(grid.cell, visited)) == reached or algorithm == "bidirectional"
            continue
        edges, cells = oracles.graph(grid), list(map(grid.cell, route))
        assert route[0] == grid.start and route[-1] in grid.exits
        assert grid.cost(route) == sum(edges[a][b] for a, b in pairwise(cells))
        if algorithm in FEWEST_MOVES:
            assert len(route) - 1 == oracles.best(grid, weighted=False)
        caveat = SEARCHES[algorithm](Conventions(**conventions)).caveat
        if algorithm in ("dijkstra", "astar") and not caveat:
            assert grid.cost(route) == oracles.best(grid, weighted=True)


@pytest.mark.parametrize("heuristic", CHOICES["heuristic"])
def test_the_estimate_is_to_the_nearest_of_many_exits(heuristic):
    random = Random(7)
    for _ in range(100):
        grid = random_grid(random, largest=14)
        cells = list(grid.cells())
        grid = replace(grid, exits=frozenset(random.choices(cells, k=random.randint(1, 12))))
        expected = [oracles.estimate(grid, grid.cell(tile), heuristic) for tile in cells]
        assert list(map(estimator(grid, heuristic), cells)) == pytest.approx(expected)


@pytest.mark.parametrize("algorithm", FIRST_SIX)
def test_the_recording_shows_the_hand_trace_at_any_step_from_any_direction(algorithm):
    random, improved = Random(6), 0
    for trial in range(160):
        grid, conventions = random_grid(random), random_conventions(random) if trial % 4 else {}
        expected = [[], *oracles.hand_trace(grid, algorithm, **conventions)]
        narration = SearchNarration(
            SEARCHES[algorithm](Conventions(**conventions)), MazeSpace(grid)
        )
        run, board, pictures = narration.run, board_of(narration), [grid.tiles]
        while not run.complete:
            run.record(1)
            run.seek(len(run))
            pictures.append(bytes(board.marks))
        assert len(run) == len(expected) - 1
        improved += IMPROVE in run.actions

        plain = outcome(algorithm, grid, **conventions)
        route, visited = plain.route, plain.visited
        assert (run.route, run.visited) == (route or [], len(visited))
        assert run.largest == plain.largest == max(map(len, expected))
        assert (plain.ending == FOUND) == bool(route)
        assert [run.visit_number(tile) for tile in visited] == list(range(1, len(visited) + 1))
        final = marked(grid, route, visited)
        assert all(board.marks[tile] == final[tile] in (PATH, TRIED) for tile in visited)
        assert not route or run.distance(route[-1]) == grid.cost(route)

        for step in [*range(len(expected)), *random.sample(range(len(expected)), len(expected))]:
            run.seek(step)
            assert board.marks == pictures[step]
            assert [grid.cell(run.node(entry)) for entry in narration.entries()] == expected[step]
            waiting = {cell for cell in expected[step] if not run.visit_number(grid.tile(*cell))}
            assert board.marks.count(FRONTIER) == len(waiting)
    assert bool(improved) == (algorithm in ("greedy", "astar"))


def ours(name):
    grid, notes = read_maze(examples.locate(name, examples.MAZES))
    assert notes == []
    return grid


def results(name):
    grid, moves, cost, visited = ours(name), {}, {}, {}
    for algorithm in FIRST_SIX:
        route, cells, *_ = outcome(algorithm, grid)
        visited[algorithm] = len(cells)
        moves[algorithm], cost[algorithm] = (
            (len(route) - 1, grid.cost(route)) if route else (None, None)
        )
    return moves, cost, visited


POINTS = {
    "example": lambda moves, cost, visited: moves["backtracking"] == 54 < visited["backtracking"],
    "tiny": lambda moves, cost, visited: max(visited.values()) == 13 and moves["bfs"] == 7,
    "no-way-out": lambda moves, cost, visited: {*moves.values(), *visited.values()} == {None, 37},
    "long-way-round": lambda moves, cost, visited: (
        (moves["backtracking"], moves["dfs"], moves["bfs"]) == (57, 53, 3)
    ),
    "open-room": lambda moves, cost, visited: (
        (visited["bfs"], visited["astar"], moves["astar"]) == (146, 11, 10)
    ),
    "greedy-trap": lambda moves, cost, visited: (moves["greedy"], moves["astar"]) == (30, 20),
    "swamp": lambda moves, cost, visited: (
        (moves["bfs"], cost["bfs"], moves["dijkstra"], cost["dijkstra"]) == (10, 54, 18, 18)
    ),
    "two-exits": lambda moves, cost, visited: (moves["dfs"], moves["bfs"]) == (51, 12),
    "false-promise": lambda moves, cost, visited: visited["astar"] == visited["bfs"] == 90,
    "hasty": lambda moves, cost, visited: (
        moves["astar"] == 22 and len(outcome("astar", ours("hasty"), weight=2).route) - 1 == 28
    ),
    "island": lambda moves, cost, visited: (
        moves["bfs"] == 29 and outcome("wall-follower", ours("island")).ending == STOPPED
    ),
}


@pytest.mark.parametrize("name", examples.POINTS)
def test_each_teaching_maze_makes_its_point(name):
    assert POINTS[name](*results(name))


def test_every_teaching_maze_is_listed():
    assert {path.stem for path in ROOT.glob("mazes/*.txt")} == set(examples.POINTS)
