"""The searches on graphs and puzzles, against oracles that share no code with them."""

from fractions import Fraction
from itertools import pairwise
from math import inf
from random import Random

import pytest

from labyrinth import examples
from labyrinth.problems.graph import Graph, alphabetical
from labyrinth.problems.maze import MazeSpace
from labyrinth.runs.marks import FRONTIER, UNSEEN
from labyrinth.search.backtracking import backtracking
from labyrinth.search.conventions import Conventions
from maze import Maze
from tests.support import ROOT, SEARCHES, random_graph, random_grid
from visual.algorithms.search_narration import SearchNarration
from visual.algorithms.selection import solve

ON_A_GRAPH = [name for name in SEARCHES if name != "wall-follower"]


def cheapest(graph, weighted=True):
    """Bellman and Ford, in exact fractions: the cost from the start to each node."""
    best = dict.fromkeys(range(len(graph.names)), inf) | {graph.start: 0}
    for _ in graph.names:
        for node, edges in enumerate(graph.edges):
            for other, cost in edges.items():
                step = Fraction(str(cost)) if weighted else 1
                best[other] = min(best[other], best[node] + step)
    return best


def test_the_general_backtracking_takes_the_steps_of_the_original():
    random = Random(1)
    for _ in range(200):
        order = "".join(random.sample("URDL", 4))
        problem = MazeSpace(random_grid(random)).problem(Conventions(order))
        assert list(backtracking(problem)) == list(Maze._solve(problem))


@pytest.mark.parametrize("name", ON_A_GRAPH)
def test_each_search_finds_a_true_route_exactly_when_there_is_one(name):
    random = Random(2)
    for _ in range(150):
        graph = random_graph(random)
        conventions = graph.usual._replace(order=random.choice(["az", "za", "listed"]), limit=9)
        route = solve(SEARCHES[name](conventions), graph).route
        fewest = min(cheapest(graph, weighted=False)[goal] for goal in graph.goals)
        assert bool(route) == (fewest < inf)
        if not route:
            continue
        assert route[0] == graph.start and route[-1] in graph.goals
        cost = sum(Fraction(str(graph.edges[a][b])) for a, b in pairwise(route))
        assert graph.problem().route_cost(route) == float(cost)
        if name in ("bfs", "iddfs", "bidirectional"):
            assert len(route) - 1 == fewest
        if name in ("dijkstra", "astar"):
            assert cost == min(cheapest(graph)[goal] for goal in graph.goals)


def test_the_recording_knows_each_nodes_parent_and_g_at_any_step():
    random = Random(3)
    for _ in range(60):
        graph = random_graph(random)
        narration, best = SearchNarration(SEARCHES["dijkstra"](graph.usual), graph), cheapest(graph)
        run = narration.run
        run.record()
        for step in random.sample(range(len(run) + 1), len(run) + 1):
            run.seek(step)
            states = [run.state_of(node) for node in best]
            waiting = {node for node in best if states[node].status == FRONTIER}
            assert waiting == set(map(run.node, narration.entries()))
            for node, state in enumerate(states):
                if run.visit_number(node):
                    assert state.g == pytest.approx(float(best[node]))
                if state.status != UNSEEN and node != graph.start:
                    edge = graph.edges[state.parent][node]
                    assert state.g == pytest.approx(states[state.parent].g + edge)


def test_costs_that_are_equal_on_paper_are_equal_here():
    edges = [{1: 0.1, 2: 0.3}, {2: 0.2}, {}]
    graph = Graph(list("SAG"), edges, directed=True, goals=[2])
    assert solve(SEARCHES["dijkstra"](graph.usual), graph).route == [0, 2]
    assert graph.problem().route_cost([0, 1, 2]) == 0.3


def test_numbers_in_names_sort_as_numbers():
    assert sorted(["v10", "B", "v2", "a", "10", "9"], key=alphabetical) == [
        *("9", "10", "a", "B", "v2", "v10")
    ]


@pytest.mark.parametrize(
    ("name", "visited", "cost"),
    [
        ("astar", "Arad Sibiu Rimnicu Fagaras Pitesti Bucharest", 418),
        ("greedy", "Arad Sibiu Fagaras Bucharest", 450),
    ],
)
def test_romania_is_searched_as_in_the_book(name, visited, cost):
    graph = examples.graph("romania")
    outcome = solve(SEARCHES[name](graph.usual), graph)
    assert [graph.names[node].split()[0] for node in outcome.visited] == visited.split()
    assert graph.problem().route_cost(outcome.route) == cost
    assert (len(graph.names), len(graph.edge_list())) == (20, 23)


def test_the_jugs_take_six_moves_and_their_file_is_short():
    jugs = examples.puzzle("jugs")
    route = solve(SEARCHES["bfs"](jugs.usual), jugs).route
    states = "(0, 0) (4, 0) (1, 3) (1, 0) (0, 1) (4, 1) (2, 3)"
    assert " ".join(map(jugs.problem().name, route)) == states
    assert len((ROOT / "mazes/puzzles/jugs.py").read_text().splitlines()) < 60
