"""The window in front of a class: practice, a look into a cell, editing, walking, going on."""

import subprocess
import sys
from random import Random

import pytest

from labyrinth.generate.recipe import Recipe
from labyrinth.problems.grid import DIRECTIONS, Grid
from labyrinth.problems.maze import MazeSpace
from labyrinth.problems.walk import Walk
from labyrinth.runs.marks import PATH, TRIED, marked
from labyrinth.search.conventions import Conventions
from tests import oracles
from tests.support import ROOT, SEARCHES, outcome, random_conventions, random_grid
from tests.visual.test_player import generation, player
from visual.algorithms.search_narration import SearchNarration
from visual.algorithms.walk_narration import WalkNarration
from visual.boards.geometry import fit_grid
from visual.drawing import scene
from visual.drawing.shapes import Box
from visual.teaching.inspection import inspect


def test_a_round_with_real_clicks_and_keys(drive, xdotool):
    d = drive(player("tiny", ["bfs"], conventions=Conventions("DRUL")), real=True)
    grid = d.window.opened.selection.grid
    d.keys("p", "Right", "Return")
    assert d.says("No, it is (1, 0). (0, 1) is in the queue, but (1, 0) has waited longer.")
    d.drag(d.at(1, 0))  # which leads on, and is no second answer
    assert "(2, 0)" in d.texts() and d.says("2. Which cell is visited next? 0 right so far")
    d.keys("Shift-H")
    assert "(2, 0)" not in d.texts() and d.says("hidden")
    d.keys("s", "p")  # a look at the other tab does not end the round
    visits = outcome("bfs", grid, order="DRUL").visited
    for tile in visits[2:]:
        d.drag(d.at(*grid.cell(tile)))
        assert d.says("Right.")
    assert d.says(f"{len(visits) - 2} right out of {len(visits) - 1} questions")
    assert d.says("1 × stack and queue mixed up")
    d.check_drawn()
    d.press("Fresh maze")
    assert d.window.opened.selection.grid != grid and d.says("1. Which cell is visited next?")
    assert d.says("Breadth-first (order DRUL)")


def test_one_key_asks_the_class(drive):
    d = drive(player("tiny", ["dfs"]))
    d.keys("v")
    assert d.says("Which cell is visited next? A (0, 1) B (0, 2) C (1, 0) D (2, 0)")
    d.press("A")
    assert d.says("Not A. (0, 1) is in the stack, but (1, 0) was pushed later.")
    d.keys("v")
    assert d.says("It is C. Pop (1, 0)") and d.window.narrations[0].run.visited == 2
    d.keys("End", "v")
    assert d.says("No cell is left")


def test_a_click_inspects_and_undo_restores_the_moment(drive, xdotool):
    d = drive(player("swamp", ["astar"]), real=True)
    grid = d.window.opened.selection.grid
    d.keys(*["Right"] * 3)
    d.drag(d.at(4, 3))
    assert d.says("(4, 3): added at step 8, from (5, 3); visited at step 11; g = 2, h = 10, f = 12")
    assert (d.window.opened.selection.grid, d.window.clock.step) == (grid, 3)
    d.press("To step 8")
    assert d.says("step 8 /")
    d.keys("Return", "Escape")
    assert d.says("Take (4, 3)")
    d.keys("e")
    assert d.says("Editing") and d.says("step 11 /")
    d.drag(d.at(1, 6), d.at(3, 6))
    assert d.says("at a cost of 36")
    d.keys("Escape", "Control-z")
    assert d.says("Take (4, 3)") and d.window.opened.selection.grid == grid
    d.keys("Control-y")
    assert d.says("at a cost of 36")


@pytest.mark.parametrize("name", SEARCHES)
def test_what_a_click_says_is_what_the_steps_did(name):
    random = Random(name)
    for _ in range(10):
        grid = random_grid(random, 6)
        narration = SearchNarration(
            SEARCHES[name](Conventions(**random_conventions(random))), MazeSpace(grid)
        )
        narration.run.record()
        narration.run.seek(len(narration.run))
        for tile in grid.cells():
            words, steps = inspect(narration, tile, random.randint(0, len(narration.run)))
            assert all(narration.run.step(step)[1] == tile for step in steps)
            assert ("visited at" in words) == bool(narration.run.visit_number(tile))
            if ", from" in words:
                assert f"from {grid.cell(narration.run.step(steps[0])[2])}" in words


def test_a_walk_is_seen_beside_a_search(drive, xdotool):
    d = drive(player("tiny", ["bfs"]), real=True)
    d.keys("w", "Up")
    assert d.says("no way up")
    d.keys("Right", "Left", "Down", "Down")
    d.drag(d.at(2, 1))
    d.check_drawn()
    d.keys("Down", "Down", "Right", "Right", "Left")
    assert d.says("You walked 9 moves to the exit (4, 3). Without detours: 7 moves.")
    d.keys("Return", "End")
    assert [narration.title for narration in d.window.narrations] == ["Your walk", "Breadth-first"]
    d.check_drawn()
    d.keys("e")
    d.drag(d.at(0, 2))
    assert len(d.window.narrations) == 1  # the walk was through another maze


def test_any_walk_replays_as_it_was_walked():
    random = Random(1)
    for _ in range(100):
        grid = random_grid(random, 5)
        walk, edges, path = Walk(grid), oracles.graph(grid), [grid.cell(grid.start)]
        while not walk.arrived and walk.moves < 40 and edges[path[-1]]:
            way, (down, right) = random.choice(list(DIRECTIONS.items()))
            to = path[-1][0] + down, path[-1][1] + right
            assert walk.move(way) == (to in edges[path[-1]])
            if to in edges[path[-1]]:
                path = path[: path.index(to) + 1] if to in path else [*path, to]
        run = WalkNarration(walk).run
        run.record()
        run.seek(len(run))
        assert [grid.cell(run.node(entry)) for entry in run.contents.entries()] == path
        assert list(map(grid.cell, run.route)) == (path if walk.arrived else [])


def test_one_window_leads_to_everything_and_loses_nothing(drive, monkeypatch):
    asked = []
    monkeypatch.setattr("tkinter.messagebox.askyesnocancel", lambda *a, **_: asked.append(a[1]))
    d = drive(generation("prim"))
    d.keys("End")
    d.press("Solve it")
    assert d.window.opened.selection.grid == Recipe(8, 6, 1, "prim", loops=30).build()
    d.keys("e", "2")
    d.drag(d.at(2, 2))
    edited = d.window.opened.selection.grid
    d.menu("Go", "Theseus and the Minotaur")
    assert d.says("Par")
    d.keys("q")
    assert asked == ["Save the changes to this maze?"] and not d.app.closed
    d.keys("Control-2")
    d.menu("Generator", "Wilson")
    d.press("Walk")  # which would replace the edited maze
    assert len(asked) == 2 and d.says("Wilson")
    d.keys("Control-1")
    assert d.says("Editing") and d.window.opened.selection.grid == edited
    d.check_drawn()


@pytest.mark.parametrize("args", ["maze.py", "theseus.py --watch", "pymaze.py -watch"])
def test_each_command_hands_down_all_that_its_window_leads_to(display, args):
    code = f"""
import runpy, sys
from visual.window.app import App
def tour(app, recover):
    for command in app.commands():
        if command.keys in ("Ctrl-1", "Ctrl-2", "Ctrl-3"):
            command.action()
    print(len(app.sections))
    app.close()
App.run, sys.argv = tour, {args.split()}
runpy.run_path(sys.argv[0], run_name="__main__")
"""
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0 and "3" in done.stdout.splitlines(), done.stderr


@pytest.mark.parametrize("size", [(1024, 570), (1024, 738)])
def test_large_text_is_larger_whole_and_remembered(drive, size):
    d = drive(player("swamp", ["astar"]), size=size)
    usual = d.app.u
    for key in ["Control-plus", "v", "e", "w", "p", "End", "s"]:
        d.keys(key)
        d.check_whole()
    assert d.app.u >= 1.24 * usual
    d.app.close()
    d = drive(player("open-room", ["dfs", "bfs", "astar"]), size=size)
    d.window.clock.jump(40)
    d.settle()
    d.check_whole()
    assert d.app.u >= 1.24 * usual
    for narration in d.window.narrations:  # each container shows its next few entries, one by one
        for name, *_ in narration.containers(3)[0].rows:
            assert any(text.startswith(name) for text in d.texts())


def test_a_route_shows_where_a_pixel_covers_many_tiles(drive):
    from visual.window.bitmap import Bitmap

    side, d = 1201, drive(player("tiny"))
    grid = Grid(side, bytes([1]) * side**2)
    geometry = fit_grid(grid, Box(0, 0, 100, 100))
    route = [*range(304 * side, 304 * side + 700), *range(304 * side + 700, side**2, side)]
    marks = marked(grid, route)
    bitmap = Bitmap(d.app.canvas, geometry)
    for mark in PATH, TRIED:  # and it goes away again
        assert bitmap.show(marks.replace(bytes([PATH]), bytes([mark])), 60)
        for tile in route[::10]:
            x, y = (min(int(at), 99) for at in geometry.centre(tile))
            colour = "#{:02X}{:02X}{:02X}".format(*bitmap.image.get(x, y))
            assert (colour == scene.PATH_LINE) == (mark == PATH)
        assert min(bitmap.image.get(20, 70)) > 250  # far from the route it stays white
