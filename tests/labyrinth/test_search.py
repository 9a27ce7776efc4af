from itertools import pairwise
from random import Random

import pytest

from labyrinth import examples
from labyrinth.formats import read_maze
from labyrinth.runs.marks import FRONTIER, PATH, TRIED, marked
from labyrinth.runs.replay import Replay
from labyrinth.runs.steps import IMPROVE, finish
from tests import oracles
from tests.support import ALL_SEARCHES, ROOT, random_grid


@pytest.mark.parametrize("algorithm", ALL_SEARCHES)
def test_routes_are_legal_and_as_good_as_promised(algorithm):
    random = Random(5)
    for _ in range(300):
        grid = random_grid(random)
        route, visited, _ = finish(ALL_SEARCHES[algorithm](grid))
        assert len(set(visited)) == len(visited)
        if oracles.best(grid, weighted=False) is None:
            assert route is None
            assert set(map(grid.cell, visited)) == set(oracles.distances(grid, weighted=False))
            continue
        edges, cells = oracles.graph(grid), list(map(grid.cell, route))
        assert route[0] == grid.start and route[-1] in grid.exits
        assert grid.cost(route) == sum(edges[a][b] for a, b in pairwise(cells))
        if algorithm == "bfs":
            assert len(route) - 1 == oracles.best(grid, weighted=False)
        if algorithm in ("dijkstra", "astar"):
            assert grid.cost(route) == oracles.best(grid, weighted=True)


@pytest.mark.parametrize("algorithm", ALL_SEARCHES)
def test_the_replay_shows_the_hand_trace_at_any_step_from_any_direction(algorithm):
    random, improved = Random(6), 0
    for _ in range(120):
        grid = random_grid(random)
        expected = [[], *oracles.hand_trace(grid, algorithm)]
        run = Replay(grid, ALL_SEARCHES[algorithm](grid), algorithm)
        pictures = [bytes(run.marks)]
        while not run.complete:
            run.record(1)
            run.seek(len(run))
            pictures.append(bytes(run.marks))
        assert len(run) == len(expected) - 1
        improved += IMPROVE in run.actions

        route, visited, largest = finish(ALL_SEARCHES[algorithm](grid))
        assert (run.route, run.visited, run.largest) == (route or [], len(visited), largest)
        assert [run.visit_number(tile) for tile in visited] == list(range(1, len(visited) + 1))
        final = marked(grid, route, visited)
        assert all(run.marks[tile] == final[tile] in (PATH, TRIED) for tile in visited)
        assert not route or run.distance(route[-1]) == grid.cost(route)

        for step in random.sample(range(len(expected)), len(expected)):
            run.seek(step)
            assert run.marks == pictures[step]
            assert list(map(grid.cell, run.container(999))) == expected[step]
            assert run.waiting == len(expected[step])
            assert algorithm == "backtracking" or run.marks.count(FRONTIER) == run.waiting
    assert bool(improved) == (algorithm in ("greedy", "astar"))


def results(name):
    grid, notes = read_maze(examples.locate(name, examples.MAZES))
    assert notes == []
    moves, cost, visited = {}, {}, {}
    for algorithm, search in ALL_SEARCHES.items():
        route, cells, _ = finish(search(grid))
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
}


@pytest.mark.parametrize("name", examples.POINTS)
def test_each_teaching_maze_makes_its_point(name):
    assert POINTS[name](*results(name))


def test_every_teaching_maze_is_listed():
    assert {path.stem for path in ROOT.glob("mazes/*.txt")} == set(examples.POINTS)
