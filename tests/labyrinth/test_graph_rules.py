"""Each book's rules, against a textbook search that keeps whole paths in a plain list."""

from dataclasses import replace
from itertools import pairwise
from math import inf, sqrt
from random import Random

import pytest

from labyrinth import examples
from labyrinth.problems.diagonal import DiagonalMaze
from labyrinth.problems.junctions import as_graph
from labyrinth.runs.outcome import finish
from labyrinth.runs.steps import CUT_OFF, FAILED, STOPPED, VISIT
from tests import oracles
from tests.labyrinth.test_problems import cheapest
from tests.support import SEARCHES, random_graph, random_grid
from visual.algorithms.search_narration import SearchNarration
from visual.algorithms.selection import solve
from visual.teaching import practice
from visual.teaching.mistakes import explain

FRONTIER_SEARCHES = ["bfs", "dfs", "dijkstra", "greedy", "astar"]


def textbook(graph, name, rules):
    """Returns the route, the order of visits, the counts, and each node's values of g in turn."""
    names, h = graph.names, graph.estimates if name != "dijkstra" else [0] * len(graph.names)
    blind, is_tree = name in ("bfs", "dfs"), rules.revisit == "always"
    waiting, order, expanded, generated = [([graph.start], 0)], [], 0, 1
    gs = {graph.start: [0]}

    def rank(index):
        (*_, node), g = waiting[index]
        if blind:
            return index if name == "bfs" else -index
        f = round(h[node] if name == "greedy" else g + h[node], 6)
        ties = {"name": names[node], "lowest-h": h[node], "oldest": 0, "newest": -index}
        return f, ties[rules.ties], index

    while waiting:
        if len(order) > 60:
            return None
        path, g = waiting.pop(min(range(len(waiting)), key=rank))
        node = path[-1]
        if blind and not is_tree and node in order:
            continue
        order.append(node)
        if node in graph.goals:
            return path, order, expanded, generated, gs
        expanded += 1
        neighbours = list(graph.edges[node])
        if rules.order != "listed":
            neighbours.sort(key=names.__getitem__, reverse=rules.order == "za")
        for other in neighbours:
            cost = g + graph.edges[node][other]
            if is_tree or other not in gs:
                pass
            elif blind:
                if rules.mark == "add" or other in order:
                    continue
            else:
                closed = other in order and rules.revisit == "never"
                if closed or cost > gs[other][-1] - 1e-6:
                    continue
                waiting = [entry for entry in waiting if entry[0][-1] != other]
            gs.setdefault(other, []).append(cost)
            waiting.append(([*path, other], cost))
            generated += 1
            if rules.goal_test == "add" and other in graph.goals:
                return [*path, other], order, expanded, generated, gs
    return [], order, expanded, generated, gs


def cases(name, count):
    random = Random(name)
    for _ in range(count):
        graph = random_graph(random, 7)
        graph = replace(graph, estimates=[random.randint(0, 9) for _ in graph.names])
        choices = {**graph.choices(), "heuristic": ["given"]}
        rules = graph.usual.changed({key: random.choice(choices[key]) for key in choices})
        if expected := textbook(graph, name, rules):
            yield graph, rules, expected


@pytest.mark.parametrize("name", FRONTIER_SEARCHES)
def test_the_visits_and_the_counts_are_the_textbooks(name):
    repeats = 0
    for graph, rules, (route, order, expanded, generated, _) in cases(name, 600):
        algorithm = SEARCHES[name](rules)
        outcome = finish(algorithm.run(graph.problem(algorithm.conventions)), keep_order=True)
        if outcome.ending == CUT_OFF:
            assert list(outcome.order) == order[: len(outcome.order)] and not route
            continue
        assert list(outcome.order) == order
        assert (outcome.expanded, outcome.generated) == (expanded, generated)
        if rules.revisit != "cheaper":  # a reopened node may improve a route that is waiting
            assert (outcome.route or []) == route
        repeats += len(order) - len(set(order))
    assert repeats or name == "dfs"  # once that comes back to a node, it seldom ends


@pytest.mark.parametrize("name", FRONTIER_SEARCHES)
def test_the_panel_the_table_and_practice_follow_the_same_rules(name):
    for graph, rules, (_, order, expanded, generated, gs) in cases(name, 150):
        narration = SearchNarration(SEARCHES[name](rules), graph)
        run = narration.run
        questions = list(practice.questions(narration))
        assert [question.node for question in questions] == order[1:]
        for question in questions:
            wrong = [n for n in range(len(graph.names)) if explain(narration, question, n)]
            assert len(wrong) == len(graph.names) - 1 and question.node not in wrong
        for step in range(1, len(run) + 1):
            first = next(narration.entries(), None) if step > 1 else None
            run.seek(step)
            assert narration.sentence() and narration.listing().lit is not None
            if run.actions[step] == VISIT and step > 2:
                assert run.contents.taken_by(step) == first
        assert narration.work() == (expanded, generated)
        assert [run.node(entry) for entry in run.route_entries] == run.route

        table = narration.table()
        visits = {}
        for row in table.rows:
            for number in filter(None, row.cells[-1][0].split(", ")):
                visits[int(number)] = graph.names.index(row.cells[0][0])
            if "g" in table.columns and rules.revisit != "always":
                expected = gs.get(graph.names.index(row.cells[0][0]), [inf])
                shown = [float(g.replace("∞", "inf")) for g in row.cells[1]]
                assert shown == pytest.approx(expected)
        assert [visits[number] for number in range(1, len(visits) + 1)] == order


@pytest.mark.parametrize("revisit", ["never", "always"])
def test_depth_limited_search_finds_a_route_exactly_when_one_is_short_enough(revisit):
    random, endings = Random(7), set()
    for _ in range(300):
        graph, limit = random_graph(random), random.randint(0, 4)
        outcome = solve(SEARCHES["dls"](graph.usual._replace(limit=limit, revisit=revisit)), graph)
        fewest = min(cheapest(graph, weighted=False)[goal] for goal in graph.goals)
        assert bool(outcome.route) == (fewest <= limit) and len(outcome.route or [0]) <= limit + 1
        assert outcome.ending != FAILED or fewest == inf
        endings.add(outcome.ending)
    assert {FAILED, STOPPED} < endings


def test_iterative_deepening_pays_for_every_round():
    graph = examples.graph("letters")
    outcome = solve(SEARCHES["iddfs"](graph.usual), graph)
    # Limits 0 to 3 push 1, 3, 7 and 6 nodes, and list the neighbours of 0, 1, 3 and 4.
    assert (outcome.generated, outcome.expanded) == (17, 8)


def test_a_fault_of_h_is_named_exactly_when_there_is_one():
    random, seen = Random(8), set()
    for _ in range(400):
        graph = random_graph(random, 5)
        h = [0 if node in graph.goals else random.randint(0, 3) for node in range(len(graph.names))]
        graph = replace(graph, estimates=h)
        true = [
            min(cheapest(replace(graph, start=node))[goal] for goal in graph.goals)
            for node in range(len(h))
        ]
        high = [graph.names[node] for node, cost in enumerate(true) if h[node] > cost]
        steep = [
            f"from {graph.names[a]} to {graph.names[b]}"
            for a, edges in enumerate(graph.edges)
            for b in edges
            if h[a] > edges[b] + h[b] + 1e-6
        ]
        words = graph.doubts(graph.usual)
        seen.add(words[:14])
        if high:
            assert any(f"not admissible: h({name})" in words for name in high)
        else:
            assert any(edge in words for edge in steep) if steep else words == ""
            route = solve(SEARCHES["astar"](graph.usual._replace(revisit="cheaper")), graph).route
            assert not route or graph.problem().route_cost(route) == float(true[graph.start])
    assert len(seen) == 3


@pytest.mark.parametrize(
    ("name", "search", "rules", "cost"),
    [
        ("towns", "dijkstra", {}, 12),
        ("early-goal", "dijkstra", {}, 7),
        ("early-goal", "dijkstra", {"goal_test": "add"}, 10),
        ("overestimate", "dijkstra", {}, 6),
        ("overestimate", "astar", {}, 9),
        ("inconsistent", "astar", {}, 10),
        ("inconsistent", "astar", {"revisit": "cheaper"}, 8),
        ("cycle", "dfs", {}, 2),
        ("cycle", "dfs", {"revisit": "always"}, None),
        ("cycle", "bfs", {"revisit": "always"}, 2),
    ],
)
def test_each_of_our_graphs_makes_its_point(name, search, rules, cost):
    graph = examples.graph(name)
    route = solve(SEARCHES[search](graph.usual.changed(rules)), graph).route
    assert (route and graph.problem().route_cost(route)) == cost


def test_a_maze_as_a_graph_has_the_same_cheapest_cost():
    random = Random(9)
    for _ in range(300):
        grid = random_grid(random)
        graph = as_graph(grid)
        route = solve(SEARCHES["astar"](graph.usual), graph).route
        assert (route and graph.problem().route_cost(route)) == oracles.best(grid, weighted=True)
        assert graph.doubts(graph.usual) == ""
        walked = {grid.cell(tile) for corridor in graph.corridors.values() for tile in corridor}
        assert walked >= set(oracles.distances(grid, False)) - {grid.cell(grid.start)}


def test_diagonal_moves_cut_no_corner_and_cost_root_two():
    random = Random(10)
    for _ in range(200):
        grid = random_grid(random, 7)
        straight = oracles.graph(grid)
        edges = {cell: dict(near) for cell, near in straight.items()}
        for (row, col), near in straight.items():
            for down, right in [(-1, -1), (-1, 1), (1, -1), (1, 1)]:
                sides, corner = [(row + down, col), (row, col + right)], (row + down, col + right)
                if all(side in near and corner in straight[side] for side in sides):
                    edges[row, col][corner] = sqrt(2) * straight[sides[0]][corner]
        best = {grid.cell(grid.start): 0}
        for _ in edges:
            for cell in list(best):
                for other, cost in edges[cell].items():
                    best[other] = min(best.get(other, inf), best[cell] + cost)
        wanted = min(best.get(grid.cell(tile), inf) for tile in grid.exits)
        maze = DiagonalMaze(grid)
        route = solve(SEARCHES["astar"](maze.usual), maze).route
        assert (maze.problem().route_cost(route) if route else inf) == pytest.approx(wanted)
        assert all(b in edges[a] for a, b in pairwise(map(grid.cell, route or [])))
