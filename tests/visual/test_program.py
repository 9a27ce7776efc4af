"""`maze.py --program`, from the command line and in the window."""

import json
import subprocess
from pathlib import Path

import pytest

from labyrinth.runs.marks import FRONTIER, PATH, WRONG, tiles_with
from labyrinth.tracing.finder import find
from labyrinth.tracing.running import record
from tests.labyrinth.tracing.programs import SEARCHES, WALLS_IN_A_SET, filled, puzzle, truth
from tests.support import needs_no_display, refused, run, run_apart
from visual.algorithms.program_narration import ProgramNarration
from visual.boards.kinds import board_of
from visual.playback import Playback

BFS = filled(SEARCHES["deque"], 1)
NO_SEARCH = "def twice(n):\n    return 2 * n\nprint(twice(4))\n"
CORRIDOR = "maze = ['#####', '#...#', '###.#', '#.#.#', '#####']\n"
TO_AND_FRO = f"""{CORRIDOR}def go(r, c):
    return maze[r][c] != '#' and (go(r, c + 1) or go(r + 1, c) or go(r - 1, c))
go(1, 1)
"""


def program(text, *flags, **options):
    Path("theirs.py").write_text(text)
    return run("maze.py", "--program", "theirs.py", *flags, **options)


def narration_of(text):
    Path("theirs.py").write_text(text)
    trace = record("theirs.py", [], [], subprocess.DEVNULL)
    narration = ProgramNarration(trace, find(trace))
    narration.run.record()
    return narration


def test_json_is_one_line_and_the_rest_goes_to_stderr(here):
    done = program(BFS, "--json")
    answer, rows = json.loads(done.stdout), puzzle(1)[0]
    assert answer.pop("lines") > len(rows) * len(rows[0])
    assert answer == {
        "file": "theirs.py",
        "board": rows,
        "order": [list(cell) for cell in truth(BFS)],
        "visited": len(truth(BFS)),
        "output": "".join("".join(".#"[wall] for wall in row) + "\n" for row in rows),
    }
    assert done.returncode == 0
    assert "Grid: maze, where 1 is a wall. Frontier: queue. Position: (r, c)." in done.stderr


@needs_no_display
def test_input_arguments_and_output_pass_through_even_with_no_display(here):
    Path("class").mkdir()
    Path("class/theirs.py").write_text(
        "import sys\nprint(input(), open(sys.argv[1]).read(), *sys.argv[2:], end='')"
    )
    Path("data.txt").write_text("read")
    words = "--program", "class/theirs.py", "--", "data.txt", "--json", "-h"
    done = run_apart("maze.py", *words, stdin="typed\n")
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "typed read --json -h")
    assert "No search was found" in done.stdout and "MAZE" in done.stdout
    assert "No window" in done.stderr


def test_a_maze_is_needed_only_by_a_program_with_no_grid(here):
    rows, (row, col), (last_row, last_col), _ = puzzle(3)
    text, marked = filled(WALLS_IN_A_SET, 3), [list(row) for row in rows]
    marked[row][col], marked[last_row][last_col] = -1, 2
    Path("maze.txt").write_text("\n".join(" ".join(map(str, row)) for row in marked))
    without = json.loads(program(text, "--json").stdout)
    assert (without["board"], without["order"], without["visited"]) == (None, [], 0)
    answer = json.loads(program(text, "maze.txt", "--json").stdout)
    assert (answer["board"], answer["order"]) == (rows, [list(cell) for cell in truth(text)])
    assert "was not needed" in program(BFS, "maze.txt", "--no-window").stdout


def test_a_crash_keeps_the_search_and_exits_with_1(here):
    done = program(BFS + "maze[99]\n", "--json")
    assert (done.returncode, json.loads(done.stdout)["visited"]) == (1, len(truth(BFS)))
    assert f"line {len(BFS.splitlines()) + 1}: IndexError" in done.stderr


def test_what_cannot_be_played_is_refused(here):
    assert refused(program("import turtle\nturtle.Turtle()"), "line 2", "window", "turtle")
    assert refused(run("maze.py", "--program", "none.py"), "none.py", "no such file")
    assert refused(program(BFS, "--algorithm", "bfs"), "--program and --algorithm")
    assert refused(program(BFS, "tiny", "swamp"), "after --")
    assert refused(program(NO_SEARCH, "--save", "maze.txt"), "no grid")
    assert refused(program(NO_SEARCH, "--save", "run.png"), "board", ".svg")


@pytest.mark.parametrize("text", [BFS, NO_SEARCH], ids=["search", "none"])
def test_a_saved_still_shows_the_source(here, text):
    assert program(text, "--save", "run.svg", "--step", "3").returncode == 0
    assert text.splitlines()[0] in Path("run.svg").read_text(encoding="utf-8")


def test_the_tree_is_pink_along_the_path_and_blue_where_cells_wait(here):
    narration = narration_of(BFS)
    narration.run.seek(len(narration.run) // 2)
    marks = narration.tree().marks(narration.tree().branches(narration.run.cursor))

    def cells(wanted):
        return {narration.run.node(entry) for entry, mark in marks.items() if mark == wanted}

    assert cells(PATH) == set(narration.path()) and len(cells(PATH)) > 2
    assert cells(FRONTIER) == set(tiles_with(FRONTIER, board_of(narration).marks)) != set()


def test_the_panels_follow_the_program(here):
    text = filled(SEARCHES["a linked stack and an Array2D"], 1)
    narration, step, stood = narration_of(text), 0, []
    while step := narration.next_landmark(step):
        narration.run.seek(step)
        path, calls = narration.containers(16)
        cells = [narration.name(tile) for tile in narration.path()[::-1]]
        assert (path.container.title, path.container.pointer) == ("path", "top")
        assert ([name for (name,) in path.rows], path.total) == (cells[:16], len(cells))
        assert calls.rows[-2:] == [("find_path",), ("<module>",)]
        assert "path." in narration.listing().lines[narration.listing().lit]
        stood += map(narration.grid.cell, narration.path()[::-1][:1])
    assert list(dict.fromkeys(stood)) == truth(text)


def test_endless_recursion_ends_on_its_line_and_shows_the_cells_that_it_circles(here):
    narration = narration_of(TO_AND_FRO)
    narration.run.seek(len(narration.run))
    assert [narration.grid.cell(tile) for tile in tiles_with(WRONG, board_of(narration).marks)] == [
        (2, 3),
        (3, 3),
    ]
    assert narration.listing().lit == 2
    assert (
        "RecursionError" in narration.sentence()
        and "back to (2, 3), (3, 3)" in narration.sentence()
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("loop", "cells"),
    [
        (
            "    if maze[r + 1][c] == '.':\n        r += 1\n    else:\n        r -= 1",
            "(2, 3), (3, 3)",
        ),
        ("    if maze[r + 1][c] == '.':\n        r += 1", "(3, 3)"),
    ],
    ids=["to and fro", "stuck"],
)
def test_an_endless_loop_is_stopped(here, loop, cells):
    done = program(f"{CORRIDOR}r, c = 1, 3\nwhile True:\n{loop}\n", "--no-window")
    assert done.returncode == 1 and "lines so far" in done.stderr
    assert "Stopped after 200,000 lines" in done.stdout and f"back to {cells}." in done.stdout


@pytest.mark.parametrize("text", [BFS, NO_SEARCH], ids=["search", "none"])
def test_the_window_steps_by_line_and_by_cell(here, drive, text):
    from visual.window.activities.player import Player

    narration = narration_of(text)
    driver = drive(
        lambda n: Player(n.app, [board_of(narration)], "theirs.py", Playback(paused=True))
    )
    assert driver.says("Grid: maze" if narration.searches else "No search was found")
    driver.keys("Right")
    assert driver.says("Line 1.")
    driver.keys("n")
    first = narration.run.cursor
    driver.keys("n", "t")
    assert narration.run.visited == (2 if narration.searches else 0)
    driver.check_whole()
    driver.keys("b")
    assert narration.run.cursor == first
    driver.keys("End")
    assert driver.says("ran to its end")


ROADS = """
roads = dict(S="A B".split(), A=[], B=["G"], G=[])
todo = ["S"]
while todo:
    town, *todo = todo
    todo += roads[town]
"""


def test_a_search_of_a_graph_has_names_and_is_drawn(here):
    (here / "roads.py").write_text(ROADS)
    done = run("maze.py", "--program", "roads.py", "--json", "--save", "a.svg")
    answer = json.loads(done.stdout)
    assert (answer["order"], answer["visited"], answer["board"]) == (list("SABG"), 4, None)
    assert "Graph: roads, with 4 nodes, 3 edges, directed. Frontier: todo." in done.stderr
    assert ">G</text>" in (here / "a.svg").read_text(encoding="utf-8")


def test_a_search_before_a_window_is_shown(here):
    (here / "roads.py").write_text(f"import tkinter{ROADS}tkinter.Tk()\n")
    done = run("maze.py", "--program", "roads.py", "--no-window")
    assert done.returncode == 0 and "visiting 4 nodes" in done.stdout
    assert "line 7: the program opens a window" in done.stdout
