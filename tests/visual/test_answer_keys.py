"""What an answer key says, read off its shapes, and how a sheet looks."""

import os
import re
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from labyrinth import examples
from labyrinth.errors import InputError
from labyrinth.generate.recipe import Recipe
from labyrinth.problems.maze import MazeSpace
from labyrinth.runs.marks import FRONTIER, TRIED, UNSEEN
from tests import oracles
from tests.support import SEARCHES, parse, random_graph, random_grid
from visual.algorithms import labels
from visual.algorithms.search_narration import SearchNarration
from visual.boards import grid_on_paper, grid_parts
from visual.drawing.shapes import Box, Text
from visual.export import tracing_sheet
from visual.export.vector import to_svg

APPROVED = Path(__file__).with_name("approved_keys")


def ended(name, space, **conventions):
    narration = SearchNarration(SEARCHES[name](space.usual.changed(conventions)), space)
    narration.run.record()
    narration.run.seek(len(narration.run))
    return narration


def visits_by_hand(grid, name):
    """A cell is visited when it is pushed on the path, or when it leaves a frontier."""
    states, order = [[], *oracles.hand_trace(grid, name)], []
    for before, after in pairwise(states):
        if name == "backtracking":
            order += after[:1] if len(after) > len(before) else []
        elif len(after) < len(before):
            order.append(before[0])
    return order


@pytest.mark.parametrize("name", ["backtracking", "dfs", "bfs", "dijkstra", "astar"])
def test_the_key_numbers_the_cells_in_the_order_of_their_visits(name):
    random, box = Random(name), Box(0, 0, 500, 500)
    for grid in (random_grid(random, 6) for _ in range(25)):
        geometry = grid_parts.fit_with_numbers(grid, box, 9, whole_pixels=False)
        cells = {geometry.box(tile).centre: grid.cell(tile) for tile in grid.cells()}
        key, sheet = (
            {
                int(shape.text): cells[shape.x, shape.y]
                for shape in grid_on_paper.to_trace(grid, box, answer)
                if isinstance(shape, Text) and (shape.x, shape.y) in cells
            }
            for answer in (ended(name, MazeSpace(grid)).run, None)
        )
        assert key == dict(enumerate(visits_by_hand(grid, name), 1)) and sheet == {}


def test_the_labels_have_the_true_numbers():
    random = Random(4)
    for grid in (random_grid(random, 6) for _ in range(40)):
        narration, true_g = ended("astar", MazeSpace(grid)), oracles.distances(grid, weighted=True)
        order = visits_by_hand(grid, "astar")
        for tile in grid.cells():
            cell, state = grid.cell(tile), narration.run.state_of(tile)
            shown = [
                labels.number(narration, k, tile, state) for k in ("order", "distance", *"ghf")
            ]
            h = oracles.estimate(grid, cell, "manhattan")
            if cell in order:
                g = true_g[cell]
                assert shown == list(map(str, (order.index(cell) + 1, g, g, h, g + h)))
            elif state.status == FRONTIER:
                assert shown[:2] == ["", ""] and int(shown[4]) == int(shown[2]) + h
            else:
                assert shown == [""] * 5
    plain = ended("bfs", MazeSpace(grid))
    state = plain.run.state_of(grid.start)
    assert [labels.number(plain, kind, grid.start, state) for kind in "ghf"] == ["0", "", ""]


@pytest.mark.parametrize(
    ("name", "most"), [("backtracking", 10), ("bfs", 10), ("dfs", 10), ("dijkstra", 4)]
)
def test_each_answer_is_what_waits_at_the_moment_that_is_asked_about(name, most):
    random = Random(name)
    for grid in (random_grid(random) for _ in range(25)):
        narration, order = ended(name, MazeSpace(grid)), visits_by_hand(grid, name)
        states = list(oracles.hand_trace(grid, name))
        for question, answer in tracing_sheet.questions(narration):
            number = int(re.search(r"number (\d+)", question)[1])
            if name == "backtracking":
                waiting = next(state for state in states if state[:1] == [order[number - 1]])
            else:
                waiting = [state for state in states if state[:1] == [order[number]]][-1]
            assert re.findall(r"\(.*?\)", answer) == list(map(str, waiting[:most]))
            assert (f"the first {most} entries" in question) == (len(waiting) > most)


def test_the_questions_are_spread_over_the_run():
    corridor = MazeSpace(parse("-1 " + "0 " * 16 + "2"))
    asked = tracing_sheet.questions(ended("backtracking", corridor))
    assert [int(re.search(r"number (\d+)", words)[1]) for words, _ in asked] == [3, 7, 11, 17]


def cells_of(table):
    return [" | ".join(row) for row in table.as_text()[1:]]


def test_a_table_of_a_maze_has_the_cells_that_were_reached_in_the_order_of_reaching():
    narration = ended("dijkstra", MazeSpace(parse("-1 5 2\n0 0 0\n1 1 0")))
    whole = narration.table()
    assert cells_of(whole) == [
        "(0, 0) | 0 | - | 1",
        "(0, 1) | 5 | (0, 0) | ",
        "(1, 0) | 1 | (0, 0) | 2",
        "(1, 1) | 2 | (1, 0) | 3",
        "(1, 2) | 3 | (1, 1) | 4",
        "(0, 2) | 4 | (1, 2) | 5",
        "(2, 2) | 4 | (1, 2) | ",
    ]
    assert (whole.is_part, whole.names_all) == (False, False)
    assert [row.status for row in whole.rows[:3]] == [TRIED, FRONTIER, TRIED]
    assert not any(row.is_current for row in whole.rows)
    assert (narration.table(7).is_part, narration.table(6).is_part) == (False, True)
    assert cells_of(narration.table(2)) == cells_of(whole)[-2:]
    narration.run.seek(4)
    assert [row.is_current for row in narration.table().rows] == [False, False, True]


def test_a_cell_that_is_reached_again_keeps_its_row():
    narration = ended("dfs", MazeSpace(parse("-1 0 1 2\n0 0 1 1")), mark="take")
    assert cells_of(narration.table()) == [
        "(0, 0) | - | 1",
        "(0, 1) | (0, 0) -> (1, 1) | 4",
        "(1, 0) | (0, 0) | 2",
        "(1, 1) | (1, 0) | 3",
    ]


def test_a_long_visit_number_is_made_to_fit_its_cell():
    grid = parse("-1 " + "0 " * 8 + "2")
    shapes = grid_on_paper.to_trace(grid, Box(0, 0, 200, 100), ended("bfs", MazeSpace(grid)).run)
    [ten] = [shape for shape in shapes if isinstance(shape, Text) and shape.text == "10"]
    assert ten.room < 0.7 * 200 / 10


def test_a_part_of_a_graphs_table_is_the_page_with_the_current_node():
    random = Random(5)
    for graph in (random_graph(random) for _ in range(30)):
        narration, names = ended("bfs", graph), sorted(graph.names)
        run = narration.run
        for step in range(len(run)):
            run.seek(step)
            whole, part = narration.table(), narration.table(3)
            listed = [row.cells[0][0] for row in whole.rows]
            current = [graph.names[run.node(step)]] if step else []
            assert sorted(listed) == names and whole.names_all and not whole.is_part
            assert [row.cells[0][0] for row in part.rows if row.is_current] == current
            first = min(listed.index(current[0]) // 3 * 3 if step else 0, max(len(names) - 3, 0))
            assert part.rows == whole.rows[first : first + 3] and part.is_part == (len(names) > 3)
            assert step or {row.status for row in whole.rows} == {UNSEEN}


def test_the_table_of_a_tree_search_has_a_row_for_each_entry():
    narration = ended("bfs", MazeSpace(parse("-1 0 2")), revisit="always")
    assert cells_of(narration.table()) == [
        "(0, 0) | - | 1",
        "(0, 1) | (0, 0) | 2",
        "(0, 2) | (0, 1) | 3",
        "(0, 0) | (0, 1) | ",
    ]
    narration.run.seek(4)
    assert [row.is_current for row in narration.table().rows] == [False, True]


@pytest.mark.parametrize(
    ("cells", "rows"), [(4, [5]), (5, [10]), (29, [30]), (30, [30, 5]), (64, [30, 30, 5])]
)
def test_a_table_to_fill_in_has_spare_rows_and_thirty_to_a_page(cells, rows, monkeypatch):
    narration, drawn = ended("bfs", MazeSpace(parse("-1 " + "0 " * (cells - 2) + "2"))), []
    monkeypatch.setattr(grid_on_paper, "check_fits", lambda *_: None)
    monkeypatch.setattr(tracing_sheet, "on_paper", lambda _, some, *__: drawn.append(some) or [])
    assert len(tracing_sheet.trace_pages(narration, "", "a4", with_table=True)) == 1 + len(rows)
    assert list(map(len, drawn[::2])) == rows
    assert [row for some in drawn[::2] for row in some] == list(range(sum(rows)))


def test_a_sheet_needs_room_to_write_in_and_a_key_a_little_less():
    grid = parse("-1 " + "0 " * 8 + "2")
    answer = ended("bfs", MazeSpace(grid)).run
    for run, least in (None, 17), (answer, 14):
        assert grid_on_paper.to_trace(grid, Box(0, 0, 10 * least, 100), run)
        with pytest.raises(InputError, match=f"room for 9 columns and {100 // least} rows"):
            grid_on_paper.to_trace(grid, Box(0, 0, 10 * least - 1, 100), run)


@pytest.mark.parametrize(
    ("name", "search", "make"),
    [
        ("blocks", "astar", lambda: MazeSpace(parse("-1 5 0 1\n0 1 0 0\n0 0 9 2"))),
        ("thin-walls", "backtracking", lambda: MazeSpace(Recipe(3, 3, 1).build())),
        ("graph", "astar", lambda: examples.graph("towns")),
    ],
)
def test_a_key_looks_as_it_did_when_it_was_approved(name, search, make):
    """After a change of the layout, set APPROVE=1, and look at the new pictures."""
    [(_, key)] = tracing_sheet.trace_pages(ended(search, make()), name, "a4")
    if os.environ.get("APPROVE"):
        (APPROVED / f"{name}.svg").write_bytes(to_svg(key))
    approved = (APPROVED / f"{name}.svg").read_text(encoding="utf-8")
    assert to_svg(key).decode().splitlines() == approved.splitlines()
