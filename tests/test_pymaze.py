import re
from pathlib import Path

import pytest

from tests import oracles
from tests.support import answers, refused, run

SMALL = ("-width", 5, "-height", 3, "-seed", 13.1)
DRAWING = """\
+-+-+-+-+-+
|S|   |   |
+ + + +-+ +
| | |     |
+ + +-+ + +
|   |   |X|
+-+-+-+-+-+
"""  # what the original program writes for SMALL


def test_a_plain_run_prints_saves_and_says_so(here):
    done = run("pymaze.py", *SMALL)
    assert done.stdout == Path("13.1_maze.txt").read_text() == DRAWING
    assert "13.1_maze.txt" in done.stderr and "13.1_portals.txt" in done.stderr
    portals = re.findall(r"\((\d+), (\d+)\)", Path("13.1_portals.txt").read_text())
    assert [(int(a), int(b)) for a, b in portals] == oracles.plain_kruskal(5, 3, 13.1)
    assert answers("maze.py", "13.1_maze.txt")[0]["moves"] == 10


def test_the_default_seed_is_short_shown_and_remakes_the_maze(here):
    first = run("pymaze.py", "--out", "-")
    seed = re.fullmatch(r"Seed (\d{4,5})\n", first.stderr)[1]
    assert run("pymaze.py", "--seed", seed, "-out", "-").stdout == first.stdout
    assert [len(line) for line in first.stdout.splitlines()] == [41] * 25
    assert list(here.iterdir()) == []


def test_blocks_and_colour_print_but_are_never_saved(here):
    done = run("pymaze.py", *SMALL, "-block", "-color", "-out", "m")
    assert "█" in done.stdout and "\x1b[" in done.stdout
    assert Path("m_maze.txt").read_text() == DRAWING


def test_no_color_and_an_ascii_terminal_are_honoured(here):
    done = run("pymaze.py", *SMALL, "-block", "-color", NO_COLOR="1", PYTHONIOENCODING="ascii")
    assert done.stdout == DRAWING


@pytest.mark.parametrize(("width", "height", "moves"), [(1, 4, 3), (4, 1, 3), (1, 1, 0)])
def test_the_thinnest_mazes_have_both_ends(here, width, height, moves):
    assert (
        "X" in run("pymaze.py", "-width", width, "-height", height, "-out", "m").stdout
    ) == bool(moves)
    assert answers("maze.py", "m_maze.txt")[0]["moves"] == moves


@pytest.mark.parametrize("extra", [[], ["-interactive"]])
def test_solve_with_no_terminal_prints_the_solved_maze(here, extra):
    done = run("pymaze.py", *SMALL, "-solve", *extra)
    assert done.stdout.count("*") == 19 and done.returncode == 0
    assert list(here.iterdir()) == []


@pytest.mark.parametrize(
    ("args", "word"),
    [
        ("-width 0", "-width"),
        ("-height -3", "-height"),
        ("-width wide", "'wide'"),
        ("-width 2001", "2000"),
        ("-seed nan", "finite"),
        ("-seed 1e999", "finite"),
        ("-seed abc", "finite"),
        ("-loops 101", "-loops"),
        ("-algorithm ellen", "kruskal"),
        ("-out missing/m", "folder"),
        ("-interactive", "terminal"),
        ("-count 3", "-worksheet"),
        ("-watch -width 300", "200 x 200"),
        ("-save m.bmp", ".png"),
        ("-width 200 -worksheet w.pdf", "too large"),
        ("-width 2 -height 2 -count 9 -worksheet w.pdf", "only 4 different"),
    ],
)
def test_bad_input_gets_one_message_and_leaves_no_file(here, args, word):
    assert refused(run("pymaze.py", *args.split()), word)
    assert list(here.iterdir()) == []


def test_both_files_are_written_or_neither(here):
    Path("m_portals.txt").mkdir()
    assert refused(run("pymaze.py", "-out", "m"), "m_portals.txt")
    assert [path.name for path in here.iterdir()] == ["m_portals.txt"]
