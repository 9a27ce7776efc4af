"""What a board shows of a search's reasoning is true: numbers, arrows, shades and variables."""

from itertools import pairwise
from random import Random

import pytest

from labyrinth.problems.maze import MazeSpace
from labyrinth.runs import steps
from labyrinth.runs.marks import PATH, SHADES, TRIED
from labyrinth.search.conventions import Conventions
from tests import oracles
from tests.labyrinth.test_search import ours
from tests.support import SEARCHES, random_grid, refused, run
from tests.visual.test_export import pdf_text
from visual.algorithms.listing import Listing
from visual.algorithms.search_narration import SearchNarration
from visual.algorithms.source import folded_lines, place_of
from visual.boards.kinds import board_of
from visual.teaching.practice import Round, questions


def board_for(name, grid, **conventions):
    narration = SearchNarration(SEARCHES[name](Conventions(**conventions)), MazeSpace(grid))
    narration.run.record()
    return board_of(narration)


def numbers(board, kind):
    cell = board.grid.cell
    return {cell(tile): float(label.number) for tile, label in board.labels(kind).items()}


def test_the_numbers_and_arrows_of_astar_are_true_wherever_it_jumps():
    random = Random(27)
    for _ in range(40):
        grid = random_grid(random, 7)
        board, edges = board_for("astar", grid), oracles.graph(grid)
        cheapest, recording = oracles.distances(grid, weighted=True), board.run
        for step in random.choices(range(len(recording) + 1), k=8):
            recording.seek(step)
            so_far = list(map(recording.step, range(1, step + 1)))
            added = {grid.cell(node) for action, node, _ in so_far if action == steps.ADD}
            visited = {grid.cell(node) for action, node, _ in so_far if action == steps.VISIT}
            g, h, f = (numbers(board, kind) for kind in "ghf")
            assert h == {cell: oracles.estimate(grid, cell, "manhattan") for cell in added}
            assert f == {cell: g[cell] + h[cell] for cell in added}
            assert all(g[cell] == cheapest[cell] for cell in visited)
            parents = {grid.cell(a): grid.cell(b) for a, b in board.parents().items()}
            assert parents.keys() == added - {grid.cell(grid.start)}
            for cell, parent in parents.items():
                assert parent in visited and g[cell] == g[parent] + edges[parent][cell]


def test_a_cell_is_the_darker_the_further_it_is_and_the_path_leads_to_the_current_one():
    grid = ours("open-room")
    board, distances = board_for("bfs", grid), oracles.distances(grid, weighted=False)
    board.run.seek(150)
    path = board.narration.path()
    assert (path[0], path[-1]) == (grid.start, board.narration.here())
    assert len(path) - 1 == distances[grid.cell(path[-1])]
    colours = board.colours(path)
    assert {tile for tile in grid.cells() if colours[tile] == PATH} == set(path)
    shaded = [tile for tile in grid.cells() if colours[tile] in SHADES]
    shades = sorted({(distances[grid.cell(tile)], colours[tile]) for tile in shaded})
    assert len(shades) >= 5 and all(a[0] < b[0] and a[1] < b[1] for a, b in pairwise(shades))


def test_backtracking_keeps_the_originals_pink_and_grey():
    board = board_for("backtracking", ours("example"))
    board.run.seek(100)
    colours = board.colours(board.narration.path())
    assert {PATH, TRIED} <= set(colours) and not set(SHADES) & set(colours)


def test_labels_reach_a_still_and_a_wrong_one_is_refused(here):
    flags = ["swamp", "--algorithm", "astar", "--step", 40, "--save", "a.pdf", "--labels"]
    assert run("maze.py", *flags, "f,parents").returncode == 0
    assert "7+9" in pdf_text("a.pdf")[0]
    assert refused(run("maze.py", *flags, "g,h"), "--labels")


def test_the_code_view_shows_only_current_values():
    narration = board_for("astar", ours("swamp")).narration
    recording = narration.run
    for step in range(2, len(recording)):
        recording.seek(step)
        shown, facts = dict(narration.source().variables), narration.facts()
        if recording.actions[step] == steps.VISIT:
            assert not {"g", "h", "neighbor"} & shown.keys()
            assert (shown["node"], shown["cost_here"]) == (facts["node"], facts["g"])
        else:
            assert (shown["neighbor"], shown["g"], shown["h"]) == (
                facts["node"],
                facts["g"],
                facts["h"],
            )
    assert not any("yield" in line for line in narration.source().lines[:-3])


SOURCE = """@decorated
def search(start):
    queue = [start]
    yield ADD, start
    while queue:
        node = queue.pop()
        yield VISIT, node
        for other in around(node):
            yield SKIP, other
"""


def test_a_report_is_folded_only_if_another_line_can_stand_for_it():
    assert folded_lines(SOURCE) == {1, 4, 7}
    assert place_of(SOURCE, 7) == (6, 6, {"start", "queue", "node"})
    assert place_of(SOURCE, 9) == (9, 9, {"start", "queue", "node", "other"})


def test_variables_that_find_no_room_are_counted():
    listing = Listing("mine.py", [], None, [(name, "1") for name in "abcdefgh"])
    assert listing.shown_variables[-2:] == ["e = 1", "and 3 more"]


@pytest.mark.parametrize("name", ["dfs", "bfs", "dijkstra", "greedy", "astar", "bidirectional"])
def test_the_unsorted_container_is_by_name_and_holds_the_answer(name):
    narration = board_for(name, ours("swamp")).narration
    cell, places = narration.space.grid.cell, set()
    for question in questions(narration):
        narration.run.seek(question.shown)
        shown = [[narration.run.node(e) for e in held.entries] for held in narration.unsorted(6)]
        assert all(nodes == sorted(nodes, key=cell) for nodes in shown)
        (place,) = [nodes.index(question.node) for nodes in shown if question.node in nodes]
        places.add(place)
    assert len(places) > 1


def test_a_slip_and_a_hint_count_once_and_the_score_is_of_the_whole_round():
    round = Round(board_for("astar", ours("swamp")).narration)
    first, start = round.question, round.narration.problem.start
    round.take_hint()
    round.take_hint()
    assert round.click(start).startswith("No, it is (5, 3).")
    assert round.click(start).endswith("Choose (5, 3) to go on.") and round.question == first
    assert not round.click(first.node).startswith("Right") and round.question != first
    assert round.click(round.question.node).startswith("Right")
    counts = [int(line.split()[0]) for line in round.score()[1:]]
    assert round.score()[0] == "1 right out of 38 questions" and counts == [1, 1, 36]
