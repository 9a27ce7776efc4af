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
from visual.drawing.tree import ZOOMS, Tree
from visual.drawing.tree_layout import Family, arrange

BOX = Box(0, 0, 450, 450)


def grown(name, grid, zoom=1, **conventions):
    narration = SearchNarration(SEARCHES[name](Conventions(**conventions)), MazeSpace(grid))
    narration.run.record()
    narration.run.seek(len(narration.run))
    tree = Tree(BOX, 1, zoom)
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
    listing = Listing(
        "mine.py", ["def add():", long, "    return total"] * 30, 46, (), range(1, 91)
    )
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
        for entry, box in tree.boxes.items():
            assert BOX.holds(box.x, box.y) and BOX.holds(box.right, box.bottom)
            assert tree.entry_at(*box.centre) == entry
            assert [other for other in tree.boxes.values() if other.overlaps(box)] == [box]
            if parent := run.parents[entry]:
                assert run.node(parent) == run.source(entry)
                assert run.node(entry) in narration.problem.neighbors(run.node(parent))
                assert parent not in tree.boxes or tree.boxes[parent].bottom < box.y


def test_breadth_first_is_wide_and_depth_first_is_deep():
    def rows_and_widest(name):
        rows = [box.y for box in grown(name, ours("open-room"), zoom=ZOOMS[0])[1].boxes.values()]
        return len(set(rows)), max(map(rows.count, rows))

    (shallow, wide), (deep, narrow) = rows_and_widest("bfs"), rows_and_widest("dfs")
    assert deep > 3 * shallow and wide > 2 * narrow


@pytest.mark.parametrize("name", ["bfs", "dfs", pytest.param("iddfs", marks=pytest.mark.slow)])
def test_a_large_tree_folds(name):
    narration, tree, shapes = grown(name, Recipe(70, 70, 1, loops=100).build(), zoom=ZOOMS[0])
    assert 50 < len(shapes) < 1600 and tree.remark(narration)


def test_the_nodes_around_the_current_one_have_their_names_and_f():
    narration, tree, _ = grown("astar", ours("swamp"))
    run, problem = narration.run, narration.problem
    for step in range(2, len(run)):
        run.seek(step)
        texts = [shape for shape in tree.shapes(narration) if isinstance(shape, Text)]
        assert run.current_entry() in tree.boxes
        for entry, box in tree.boxes.items():
            f, name = [text for text in texts if box.holds(text.x, text.y)]
            assert name.text == problem.name(run.node(entry)) and min(name.size, f.size) > 13
            assert f.text == f"f={run.costs[entry] + problem.estimate(run.node(entry)):g}"


def test_each_child_is_drawn_or_counted_as_folded():
    random = Random(8)
    for _ in range(30):
        narration, _, _ = grown(random.choice(["bfs", "dfs", "iddfs"]), random_grid(random, 6))
        run, family = narration.run, Family(narration.tree())
        family.catch_up(narration.tree())
        run.seek(random.randint(2, len(run)))
        parents = narration.tree().branches(run.cursor)
        focus, rows, columns = random.choice(list(parents)), *random.choices(range(1, 7), k=2)
        places = arrange(family, focus, rows, columns)
        assert focus in places
        for entry, place in places.items():
            hidden = [child for child in parents if parents[child] == entry and child not in places]
            assert place.folded == len(hidden)
            assert 0 <= place.row < rows and 2 * abs(place.column) < columns


def test_zooming_moving_and_selecting_with_real_keys_and_clicks(drive, xdotool):
    d = drive(player("open-room", ["bfs"]), real=True)
    d.keys("m", "End")
    (tree,), (narration,) = d.window._layout.trees, d.window.narrations
    assert tree.box.w > 3 * d.window.board_views[0].box.w
    near = len(tree.boxes)
    d.keys("o", "o", "o")
    assert len(tree.boxes) > 2 * near
    d.drag([button for button in d.app.buttons if button.label == "+"][-1].box.centre)
    d.keys("i", "i")
    assert len(tree.boxes) == near
    entry = narration.run.route_entries[-3]
    d.drag(tree.boxes[entry].centre)
    names = [narration.name(node) for node in narration.run.route[:-2]]
    assert d.says(f"Depth {len(names) - 1}: {names[0]} → ") and d.says(" → ".join(names[-3:]))
    x, y = tree.boxes[entry].centre
    d.drag((x, y), (x, y + tree.pitch[1] + 5))
    assert tree.focus == narration.run.parents[entry]
    d.keys("Left")
    assert not d.says("Depth ")
    d.check_whole()


def test_pointing_at_a_node_lights_its_cell(drive, xdotool):
    d = drive(player("tiny", ["bfs"]), real=True)
    d.keys("t", "End")
    d.check_whole()
    entry, place = list(d.window._layout.trees[0].boxes.items())[4]
    left, top = d.app.canvas.winfo_rootx(), d.app.canvas.winfo_rooty()
    d._xdotool("mousemove", round(left + place.centre[0]), round(top + place.centre[1]))
    d.settle()
    board, narration = d.window.board_views[0], d.window.narrations[0]
    canvas, box = board.canvas, board.board.geometry.box(narration.run.node(entry))
    lines = [canvas.coords(i)[:2] for i in canvas.find_all() if canvas.type(i) == "line"]
    assert [box.x, box.y] in lines


def test_a_generator_offers_no_search_tree(drive):
    d = drive(generation("eller"))
    d.keys("t")
    assert d.says("Algorithm") and not d.says("Search tree")


def test_both_go_into_stills(here):
    run("maze.py", "tiny", "--algorithm", "bfs", "--tree", "--save", "a.svg")
    texts = [text.text for text in ElementTree.parse("a.svg").iterfind("{*}text")]
    assert "Search tree" in texts and "(0, 0)" in texts
    run("maze.py", "swamp", "--algorithm", "astar", "--code", "--step", 9, "--save", "a.pdf")
    assert "queue.put(neighbor" in pdf_text("a.pdf")[0]
