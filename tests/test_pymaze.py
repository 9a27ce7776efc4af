import re
import shlex
from pathlib import Path

import pytest

import pymaze
from labyrinth.generate.generators import GENERATORS
from maze import Maze
from tests import oracles
from tests.support import answers, refused, run, run_apart
from visual.commands import make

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
    done = run_apart(
        "pymaze.py", *SMALL, "-block", "-color", NO_COLOR="1", PYTHONIOENCODING="ascii"
    )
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
        ("-per-page 2", "-worksheet"),
        ("-width 70 -height 40 -per-page 6 -worksheet w.pdf", "fewer on a page"),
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


def said(capsys, *args):
    """What the command prints and what it notes; in this process, which is quicker."""
    assert pymaze.main([*map(str, args)]) == 0
    return capsys.readouterr()


def test_openings_are_printed_and_the_file_keeps_its_letters(here, capsys):
    top, first, *_, last, bottom = said(capsys, *SMALL, "-openings", "-out", "m").out.splitlines()
    assert (top, first) == ("+v+-+-+-+-+", "| |   |   |")
    assert (last, bottom) == ("|   |   | |", "+-+-+-+-+v+")
    assert Path("m_maze.txt").read_text() == DRAWING


@pytest.mark.parametrize(
    ("args", "names"),
    [
        ("-out m", "m_maze.txt and m_portals.txt"),
        ("-save m.svg", "m.svg"),
        ("-worksheet w.pdf", "w.pdf and w_key.pdf"),
    ],
)
def test_it_says_when_it_replaces_something_different(here, capsys, args, names):
    for _ in range(2):
        assert "Replaced" not in said(capsys, *SMALL, *args.split()).err
    assert f"Replaced {names}," in said(capsys, *SMALL, "-algorithm", "eller", *args.split()).err


@pytest.mark.parametrize(
    ("args", "idle"),
    [
        ("-paused -speed 3 -close -paper a4 -title t", "paused speed close paper title"),
        ("-solve -speed 3", "speed"),
        ("-block -color -paper letter -title t -worksheet w.pdf", "block color"),
        ("-block -paper letter -title t -save m.png", "paper title"),
        ("-block -paper letter -title t -save m.pdf", ""),
    ],
)
def test_a_flag_that_does_nothing_gets_a_note(here, capsys, args, idle):
    notes = said(capsys, *SMALL, *args.split()).err
    assert re.findall(r"-(\w+) does nothing", notes) == idle.split()


def test_each_group_of_the_help_has_an_example_that_is_accepted(capsys):
    examples = re.findall(r":\n  python pymaze.py (.*)", run("pymaze.py", "-help").stdout)
    assert len(examples) == 5
    for example in examples:
        make.parse(shlex.split(example))
    assert capsys.readouterr().err == ""


def test_generate_gives_the_commands_maze_as_numbers():
    numbers = {"+": 1, "-": 1, "|": 1, " ": 0, "S": -1, "X": 2}
    assert pymaze.generate(5, 3, 13.1) == [
        [numbers[c] for c in row] for row in DRAWING.split("\n")[:-1]
    ]
    assert pymaze.generate(9, 9, seed=0) == pymaze.generate(9, 9, seed=0)
    assert len({str(pymaze.generate(9, 9)) for _ in range(4)}) > 1


@pytest.mark.parametrize("algorithm", GENERATORS)
@pytest.mark.parametrize("size", [(1, 1), (1, 2), (2, 1), (6, 4)])
def test_generated_rows_are_ready_for_maze(here, algorithm, size):
    rows = pymaze.generate(*size, algorithm=algorithm)
    Path("m.txt").write_text("\n".join(" ".join(map(str, row)) for row in rows))
    assert Maze("m.txt", visualization=False).find_path()


@pytest.mark.parametrize(
    ("args", "word"),
    [
        ((0, 3), "width"),
        ((3, 2.5), "height"),
        (("3", 3), "width"),
        ((3, 2001), "2000"),
        ((3, 3, "seven"), "seed"),
        ((3, 3, float("nan")), "seed"),
        ((3, 3, 10**400), "seed"),
        ((3, 3, 1, "ellen"), "eller"),
    ],
)
def test_generate_names_a_bad_argument(args, word):
    with pytest.raises(ValueError, match=word):
        pymaze.generate(*args)
