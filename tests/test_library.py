"""Maze in other people's programs, and in a real Jupyter kernel."""

import copy
import json
import pickle
import re
from html import unescape

import pytest

import pymaze
from maze import Maze
from tests.support import ROOT, SEARCHES, answers


def test_a_bundled_name_gives_way_to_the_users_own_file(here):
    assert Maze("swamp", False).maze == Maze(ROOT / "mazes/swamp.txt", False).maze
    (here / "swamp").write_text("-1 2")
    assert Maze("swamp", False).maze == [[-1, 2]]


@pytest.mark.parametrize("rows", [[[-1, 1, 2], [0, 0, 0]], ("S#E", "...")])
def test_a_list_of_rows_is_solved_and_left_alone(rows):
    before, maze = copy.deepcopy(rows), Maze(rows, False)
    assert maze.find_path() and maze.maze == [[3, 1, 3], [3, 3, 3]] and rows == before


@pytest.mark.parametrize("rows", [[], [[]], [-1, 0, 2], [[0, 0], [0, 2]]])
def test_rows_that_are_no_maze_are_bad_input(rows):
    with pytest.raises(ValueError, match="the list of rows"):
        Maze(rows, False)


def test_generated_rows_are_ready():
    assert Maze(pymaze.generate(6, 4, seed=1), False).find_path()


def test_search_gives_what_json_prints():
    maze = Maze("swamp")
    printed = answers(
        "maze.py", "swamp", "--algorithm", ",".join(SEARCHES), "--order", "SENW", "--limit", 12
    )
    assert json.loads(json.dumps([maze.search(name, order="SENW") for name in SEARCHES])) == printed
    assert maze.search("A*", weight=2)["conventions"] == {"weight": 2}
    assert maze.maze == Maze("swamp").maze


def test_search_sees_a_new_wall_and_names_what_it_knows():
    maze = Maze([[-1, 0, 2]])
    maze.maze[0][1] = Maze.MAZE_WALL
    assert maze.search("bfs")["solved"] is False
    with pytest.raises(ValueError, match="dijkstra"):
        maze.search("dykstra")
    with pytest.raises(ValueError, match="order"):
        maze.search("bfs", oder="URDL")


def test_the_player_shows_the_search_that_really_ran():
    class Blocked(Maze):
        def __init__(self):
            super().__init__("example", False)

        def _valid_move(self, row, col):
            return row < 3 and super()._valid_move(row, col)

    maze = Blocked()
    maze.find_path()
    page = unescape(maze._repr_html_())
    assert "step 9 / 9" in page and "no way out" in re.search(r'alt="(.*?)"', page)[1]
    maze.reset()
    assert "<img" in maze._repr_html_() and "<iframe" not in maze._repr_html_()


def test_a_searched_maze_can_be_pickled():
    maze = Maze("tiny", False)
    maze.find_path()
    assert pickle.loads(pickle.dumps(maze))._repr_html_() == maze._repr_html_()


def test_a_run_too_large_for_the_player_shows_its_end():
    maze = Maze([[-1, *[0] * 300, 2]], False)
    maze.find_path()
    shown = maze._repr_html_()
    assert "too large" in shown and "301 moves" in shown and "<iframe" not in shown


def test_in_a_real_kernel_the_manual_works_and_no_window_opens(here, monkeypatch):
    pytest.importorskip("ipykernel")
    from jupyter_client.manager import run_kernel

    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("IPYTHONDIR", str(here))
    manual = (ROOT / "docs/notebooks.md").read_text(encoding="utf-8")
    cells = [
        *re.findall(r"(?s)```python\n(.*?)```", manual),
        "import sys; 'tkinter' in sys.modules",
    ]
    messages = []
    with run_kernel(kernel_name="python3") as kernel:
        for cell in cells:
            reply = kernel.execute_interactive(cell, output_hook=messages.append, timeout=60)
            assert reply["content"]["status"] == "ok", reply["content"]
    assert not [m for m in messages if m["content"].get("name") == "stderr"]
    before, after, *_, has_tk = (m["content"]["data"] for m in messages if "data" in m["content"])
    assert "<img" in before["text/html"] and "<iframe" not in before["text/html"]
    assert "<img" in after["text/html"] and "<iframe" in after["text/html"]
    assert has_tk["text/plain"] == "False"
