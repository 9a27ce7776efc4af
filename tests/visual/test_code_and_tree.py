"""The real source beside the board, and the tree of who reached whom."""

from random import Random
from xml.etree import ElementTree

import pytest

import maze
from labyrinth.generate.recipe import Recipe
from labyrinth.problems.maze import MazeSpace
from labyrinth.search.conventions import Conventions
from tests.labyrinth.test_search import ours
from tests.support import SEARCHES, random_conventions, random_grid, run
from tests.visual.test_export import pdf_text
from tests.visual.test_player import generation, player
from visual.algorithms.listing import Listing
from visual.algorithms.search_narration import SearchNarration
from visual.drawing import code
from visual.drawing.shapes import Box, Text
from visual.drawing.tree import Tree

BOX = Box(0, 0, 450, 450)


def grown(name, grid, **conventions):
    narration = SearchNarration(SEARCHES[name](Conventions(**conventions)), MazeSpace(grid))
    narration.run.record()
    narration.run.seek(len(narration.run))
    tree = Tree(BOX, 1)
    return narration, tree, tree.shapes(narration)


def test_the_real_code_with_real_keys(drive, xdotool):
    d = drive(player(), real=True)
    d.keys("c", "Right", "Right", "Right")
    assert d.says("_backtrack, in maze.py") and d.says("stack.push(ahead)")
    assert d.says("here = (1, 1)") and d.says("ahead = (2, 1)") and d.says("stack = 3 items")
    d.check_whole()
    d.keys("Left")
    assert d.says("ahead = (1, 1)") and d.says("stack = 2 items")
    d.keys("c")
    assert d.says("push the start") and not d.says("stack.push")


def test_a_long_line_is_wrapped_and_leaves_the_letters_large():
    long = "    total = " + " + ".join(f"part{n}" for n in range(12))
    listing = Listing("mine.py", ["def add():", long, "    return total"] * 30, 46, (), 1)
    shapes = code.panel(listing, Box(0, 0, 600, 300), 1)
    texts = [shape for shape in shapes if isinstance(shape, Text)][1:]
    written = " ".join(text.text for text in texts)
    assert f"47 {long.strip()} 48 return total" in written
    assert min(text.size for text in texts if not text.text.isdigit()) >= 15


def test_a_subclass_searches_once_and_its_own_code_is_shown(example, monkeypatch):
    shown, tried = [], []

    class Mine(maze.Maze):
        def _mark_tried(self, row, col):
            tried.append((row, col))
            super()._mark_tried(row, col)

        def _backtrack(self):
            for step in super()._backtrack():  # noqa: UP028 - the line that is to be shown
                yield step

    def look(window, selection):
        (narration,) = selection.narrations()
        narration.run.seek(5)
        shown.append(narration.source().lines[narration.source().lit].strip())

    monkeypatch.setattr("visual.window.Window.watch_searches", look)
    Mine(example).find_path()
    assert shown == ["yield step"] and len(tried) == len(set(tried)) == 50


@pytest.mark.parametrize("name", SEARCHES)
def test_each_node_hangs_under_the_cell_that_reached_it(name):
    random = Random(31)
    for _ in range(15):
        narration, tree, _ = grown(name, random_grid(random, 5), **random_conventions(random))
        run = narration.run
        for entry, node in tree._nodes.items():
            assert BOX.holds(*node.place) and tree.entry_at(*node.place) == entry
            if parent := run.parents[entry]:
                assert run.node(parent) == run.source(entry)
                assert run.node(entry) in narration.problem.neighbors(run.node(parent))
                assert tree._nodes[node.above].place[1] < node.place[1]


def test_breadth_first_is_wide_and_depth_first_is_deep():
    def rows_and_widest(name):
        rows = [node.place[1] for node in grown(name, ours("open-room"))[1]._nodes.values()]
        return len(set(rows)), max(map(rows.count, rows))

    (shallow, wide), (deep, narrow) = rows_and_widest("bfs"), rows_and_widest("dfs")
    assert deep > 3 * shallow and wide > 2 * narrow


@pytest.mark.parametrize("name", ["bfs", "dfs", pytest.param("iddfs", marks=pytest.mark.slow)])
def test_a_large_tree_folds(name):
    narration, tree, shapes = grown(name, Recipe(70, 70, 1, loops=100).build())
    assert 50 < len(shapes) < 1600 and tree.remark(narration)


def test_pointing_at_a_node_lights_its_cell(drive, xdotool):
    d = drive(player("tiny", ["bfs"]), real=True)
    d.keys("t", "End")
    d.check_whole()
    entry, node = list(d.window._layout.trees[0]._nodes.items())[4]
    left, top = d.app.canvas.winfo_rootx(), d.app.canvas.winfo_rooty()
    d._xdotool("mousemove", round(left + node.place[0]), round(top + node.place[1]))
    d.settle()
    board, narration = d.window.board_views[0], d.window.narrations[0]
    canvas, box = board.canvas, board.board.geometry.box(narration.run.node(entry))
    lines = [canvas.coords(i)[:2] for i in canvas.find_all() if canvas.type(i) == "line"]
    assert [box.x, box.y] in lines


def test_a_generator_offers_no_search_tree(drive):
    d = drive(generation("eller"))
    d.keys("t")
    assert d.says("Legend") and not d.says("Search tree")


def test_both_go_into_stills(here):
    run("maze.py", "tiny", "--algorithm", "bfs", "--tree", "--save", "a.svg")
    texts = [text.text for text in ElementTree.parse("a.svg").iterfind("{*}text")]
    assert "Search tree" in texts and "(0, 0)" in texts
    run("maze.py", "swamp", "--algorithm", "astar", "--code", "--step", 9, "--save", "a.pdf")
    assert "queue.put(neighbor" in pdf_text("a.pdf")[0]
