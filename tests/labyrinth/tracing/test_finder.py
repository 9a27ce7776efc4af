"""The search is found in programs of many styles, and in no program that lacks one."""

import sys
from textwrap import indent

import pytest

from labyrinth.problems.grid import Grid
from labyrinth.runs.marks import FRONTIER, PATH, TRIED
from labyrinth.tracing.finder import find
from labyrinth.tracing.replay import Replay
from tests.labyrinth.tracing.programs import (
    CARVING,
    NO_SEARCHES,
    ROOMS,
    SEARCHES,
    WALLS_IN_A_SET,
    filled,
    puzzle,
    truth,
)
from visual.algorithms.program_narration import ProgramNarration
from visual.boards.kinds import board_of

SEEDS = [2, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (4, 6, 10))]


def grid_of(rows):
    return Grid(len(rows[0]), bytes(1 - wall for row in rows for wall in row), start=0)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("style", SEARCHES)
def test_the_true_search_is_found_and_replayed(style, seed, traced):
    text = filled(SEARCHES[style], seed)
    trace = traced(text)
    (search,) = find(trace)
    grid = search.board.grid
    assert grid.tiles == grid_of(puzzle(seed)[0]).tiles
    narration = ProgramNarration(trace, [search])
    run, replay, board = narration.run, narration.replay, board_of(narration)
    assert replay.order == truth(text)

    run.record()
    run.seek(len(run))
    assert list(dict.fromkeys(replay.times)) == list(range(len(trace.lines) + 1))
    drawn = {
        grid.cell(tile) for tile, mark in enumerate(board.marks) if mark in (PATH, TRIED, FRONTIER)
    }
    assert set(replay.order) <= drawn <= {*replay.order, *search.trail.queued}
    run.seek(0)
    assert board.marks == grid.tiles


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("style", NO_SEARCHES)
def test_no_search_is_made_up(style, seed, traced):
    trace = traced(filled(NO_SEARCHES[style], seed))
    assert trace.lines and not trace.detail
    assert find(trace) == []


def test_a_maze_that_the_program_makes_is_frozen_when_the_search_begins(traced):
    solver = SEARCHES["recursion that marks the grid"].split("\n", 3)[3].replace("*START", "1, 1")
    making = "import random; random.seed(1)" + CARVING
    text = filled(f"{making}\nmaze, H, W = made, 2 * H + 1, 2 * W + 1\n{solver}", 1)
    (search,) = find(traced(text))
    assert search.trail.order == truth(text)
    assert search.board.walls == ("#",)


@pytest.mark.parametrize(
    ("blank", "knock", "walled"),
    [
        ("15", "rooms[r][c] -= 1 << way", "rooms[r][c] >> way & 1"),
        ("Room()", "rooms[r][c].walls[way] = False", "rooms[r][c].walls[way]"),
        ("[0] * 4", "rooms[r][c][way] = 1", "rooms[r][c][way] == 0"),
    ],
)
def test_rooms_may_hold_their_own_walls(blank, knock, walled, traced):
    text = filled(
        ROOMS.replace("BLANK", blank).replace("KNOCK", knock).replace("WALLED", walled), 1
    )
    ((board, trail),) = find(traced(text))
    assert trail.order == truth(text)
    # The maze is a tree, and the search went through every door of it.
    grid = board.grid
    doors = {
        frozenset([grid.cell(a), grid.cell(b)]) for a in grid.cells() for b in grid.neighbors(a)
    }
    assert doors == {frozenset([move.source, move.position]) for move in trail.moves[1:]}


def test_a_given_maze_serves_only_if_the_search_fits_it(traced):
    text = filled(WALLS_IN_A_SET, 3)
    trace, rows = traced(text), puzzle(3)[0]
    assert find(trace) == []
    assert [search.trail.order for search in find(trace, grid_of(rows))] == [truth(text)]
    assert find(trace, grid_of(puzzle(4)[0])) == []
    assert find(trace, grid_of([[0] * 9] * 9)) == []


def test_a_room_with_no_walls_is_searched_too(traced):
    text = filled(SEARCHES["heap"].replace("GRID", "[[0] * W for _ in range(H)]"), 1)
    assert [search.trail.order for search in find(traced(text))] == [truth(text)]


def test_rows_and_columns_are_told_apart_on_a_symmetrical_maze(traced):
    style = SEARCHES["x is the column, strings, a queue of paths"]
    rows = [[int(r % 2 == c % 2 == 1) for c in range(5)] for r in range(5)]
    for word, value in {"GRID": rows, "START": (0, 0), "GOAL": (4, 4)}.items():
        style = style.replace(word, repr(value))
    text = "H = W = 5" + style
    assert [search.trail.order for search in find(traced(text))] == [truth(text)]


def test_both_ends_of_a_bidirectional_search_are_found(traced):
    text = filled(
        """
maze = GRID
BESIDE
def grow(queue, mine, theirs):
    cell = queue.pop(0)
    #: cell
    for other in beside(cell):
        if other not in mine:
            mine.add(other)
            queue.append(other)
    return cell in theirs
ahead, behind, near, far = [START], [GOAL], {START}, {GOAL}
while not grow(ahead, near, far) and not grow(behind, far, near):
    pass
""",
        1,
    )
    trace = traced(text)
    searches = find(trace)
    assert [search.trail.holder.name for search in searches] == ["ahead", "behind"]
    assert Replay(trace, searches, searches[0].board).order == truth(text)


LAYERS = """
layer, seen = {START}, {START}
while layer:
    layer = {(r + a, c + b) for r, c in layer for a, b in MOVES if is_free(r + a, c + b)} - seen
    seen |= layer
print(len(seen))
"""


@pytest.mark.parametrize("in_function", [True, False])
@pytest.mark.parametrize("seed", [1, 2, 3, 5])
def test_a_search_by_layers_is_shown_whole_or_not_at_all(traced, in_function, seed):
    is_free = (
        "maze = GRID\ndef is_free(r, c):\n    return 0 <= r < H and 0 <= c < W and not maze[r][c]"
    )
    body = "\ndef search():" + indent(LAYERS, "    ") + "search()" if in_function else LAYERS
    trace = traced(filled(is_free + body, seed))
    visited = [len(search.trail.order) for search in find(trace)]
    assert visited in ([], [int(trace.output)])
    assert visited or not in_function or sys.version_info[:2] == (3, 12)
