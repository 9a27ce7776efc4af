import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from labyrinth.formats.writer import to_file
from labyrinth.generate.recipe import Recipe
from tests.support import ROOT, answers, command, needs_no_display, refused, run, wait_until
from tests.test_maze import SOLVED
from visual.commands.abbreviations import RELEASED, meanings
from visual.messages import Progress

SUMMARY = "example: Backtracking found the exit in 54 moves, visiting 105 cells.\n"


def test_the_grid_and_a_summary_are_printed(here):
    done = run("maze.py", "--no-window")
    assert (done.stdout, done.stderr, done.returncode) == (f"{SOLVED}\n{SUMMARY}", "", 0)


@needs_no_display
def test_with_no_display_the_answer_still_comes():
    done = run("maze.py", "example", "example")
    assert done.stdout.endswith(SUMMARY) and done.returncode == 0
    assert done.stderr.count("\n") == 1 and "no display" in done.stderr


def test_with_no_tkinter_find_path_still_answers(example):
    code = "import sys; sys.modules['tkinter'] = None; import maze\n"
    code += f"print(maze.Maze({example!r}).find_path())"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout == "True\n" and done.stderr.count("\n") == 1 and "python3-tk" in done.stderr


def test_json_from_standard_input():
    solved, unsolved = answers("maze.py", "-", "no-way-out", stdin="-1 7\n1 2\n")
    assert solved == {
        "file": "-",
        "algorithm": "backtracking",
        "solved": True,
        "moves": 2,
        "cost": 8,
        "visited": 3,
        "path": [[0, 0], [0, 1], [1, 1]],
        "expanded": 2,
        "generated": 3,
    }
    assert [unsolved[key] for key in ("solved", "moves", "cost", "path")] == [False, None, None, []]


@pytest.mark.parametrize(
    ("files", "status"), [("tiny", 0), ("no-way-out tiny", 1), ("nowhere no-way-out", 2)]
)
def test_the_worst_status_counts_and_a_bad_file_stops_nothing(files, status):
    done = run("maze.py", *files.split(), "--json")
    assert done.returncode == status
    assert json.loads(done.stdout.splitlines()[-1])["file"] == files.split()[-1]


def test_a_users_own_file_comes_before_ours(here):
    Path("tiny").write_text("-1 2")
    assert answers("maze.py", "tiny")[0]["moves"] == 1


def test_the_comparison_table():
    rows = [
        line.split()
        for line in run(
            "maze.py", "swamp", "--algorithm", "bfs,astar", "--no-window"
        ).stdout.splitlines()
    ]
    assert rows[2:] == [
        ["bfs", "84", "12", "10", "54", "83", "92"],
        ["astar", "39", "27", "18", "18", "38", "65"],
    ]


def test_the_trace():
    lines = run(
        "maze.py", "-", "--algorithm", "bfs", "--trace", stdin="-1 0\n2 1"
    ).stdout.splitlines()
    assert [" ".join(line.split()) for line in lines[1:-1]] == [
        "1 enqueue (0, 0) (0, 0)",
        "2 dequeue (0, 0) empty",
        "3 enqueue (0, 1) (0, 1)",
        "4 enqueue (1, 0) (0, 1) (1, 0)",
        "5 dequeue (0, 1) (1, 0)",
        "6 dequeue (1, 0) empty",
        "7 found (1, 0) empty",
    ]


def test_save_converts_to_our_format_and_guesses_are_told(here):
    done = run("maze.py", "-", "--save", "ours.txt", stdin="# #\n#  \n###")
    assert "assumed the two openings" in done.stderr
    assert Path("ours.txt").read_text() == "1 -1 1\n1 0 2\n1 1 1\n"


def test_marking_a_class(here):
    assert run("maze.py", "--new-solver", "ann.py").returncode == 0
    Path("bo.py").write_text("def solve(maze):\n    print('hi')\n    return 1 / 0")
    assert refused(run("maze.py", "--new-solver", "bo.py"), "already exists")
    args = ["open-room", "no-way-out", "--solver", "ann.py"]
    assert run("maze.py", *args).returncode == 0
    table = run("maze.py", *args, "bo.py")
    assert table.returncode == 1
    assert [line.split()[2] for line in table.stdout.splitlines()[1:]] == [
        "valid",
        "optimal",
        "error",
        "error",
    ]
    first = answers("maze.py", *args)[0]
    assert list(first) == ["file", "solver", "verdict", "message", "moves", "cost", "visited"]
    alone = run("maze.py", "--solver", "bo.py", "tiny", "--no-window")
    assert "bo.py, line 3: return 1 / 0" in alone.stdout and "hi" in alone.stderr


@pytest.mark.parametrize(
    ("args", "word"),
    [
        ("maze.py nowhere.txt", "nowhere.txt: no such file"),
        ("maze.py .", "folder"),
        ("maze.py --algorithm best", "astar"),
        ("maze.py --speed 0", "--speed"),
        ("maze.py --start 0,0", "inside a wall"),
        ("maze.py --step 3", "--save"),
        ("maze.py --save a.png --step 999", "0 to 156"),
        ("maze.py --save a.jpg", ".txt, .png"),
        ("maze.py --save no/a.png", "folder"),
        ("maze.py tiny swamp --save a.png", "one maze"),
        ("maze.py --worksheet a.png", ".pdf"),
        ("maze.py --solver nobody.py", "nobody.py"),
        ("maze.py \x1b[2Jname", "\\x1b[2Jname"),
        ("theseus.py 1 --moves UUUU", "Move 3, U, is illegal"),
        ("theseus.py 1 --moves UX", "'X' is not a move"),
        ("theseus.py --generate 51x2", "50x50"),
        ("theseus.py --generate 3x3 --out no/a.txt", "folder"),
        ("theseus.py --seed 3", "--generate"),
        ("theseus.py 1 --json --play", "together"),
        ("input.py nowhere.txt", "no such file"),
    ],
)
def test_bad_input_gets_one_message(here, args, word):
    assert refused(run(*args.split()), word)
    assert list(here.iterdir()) == []


@needs_no_display
def test_theseus_with_neither_display_nor_terminal():
    assert refused(run("input.py"), "no display")
    assert refused(run("theseus.py", "--play"), "terminal")
    assert run("theseus.py", "--watch").stdout.endswith("Theseus escaped in 6 moves.\n")


@pytest.mark.parametrize("script", ["maze.py", "pymaze.py", "theseus.py", "input.py"])
def test_help_has_examples_and_there_is_a_version(script):
    short = run(script, "--help").stdout
    assert f"\n  python {script}" in short and "help-all" in short
    assert len(short.splitlines()) < 24 and max(map(len, short.splitlines())) <= 80
    assert run(script, "--hel").stdout == short
    assert run(script, "--version").stdout.startswith("Maze Classroom 1.")


def test_a_closed_pipe_ends_quietly(here):
    Path("big.txt").write_bytes(to_file(Recipe(200, 200, 1).build()))
    process = subprocess.Popen(
        command("maze.py", "big.txt", "--no-window"), stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )
    process.stdout.read(10)
    process.stdout.close()
    assert b"Error" not in process.stderr.read() and process.wait() == 0


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/zero")
def test_an_endless_stream_is_refused():
    assert refused(run("maze.py", "/dev/zero"), "64 MB")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_gets_a_message():
    with open("/dev/full", "w") as full:
        done = subprocess.run(
            command("maze.py", "--json"), stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert refused(done, "No space left")


def test_slow_work_shows_progress_and_quick_work_does_not(capsys):
    with Progress("Quick"):
        pass
    assert capsys.readouterr().err == ""
    with Progress("Slow") as progress:
        progress.share(0.5)
        assert "Slow... 50%" in wait_until(lambda: capsys.readouterr().err)


@pytest.mark.parametrize(
    ("args", "idle"),
    [
        ("maze.py tiny --json --paused --speed 3 --labels order", "paused speed labels"),
        ("maze.py tiny --save a.png --code --tree --paper letter", "code tree paper"),
        ("maze.py tiny --save a.svg --algorithm bfs,dfs --code --tree", "code"),
        ("maze.py tiny --no-window --timeout 3", "timeout"),
        ("maze.py --list --algorithm bfs --json", "algorithm json"),
        ("maze.py --new-solver a.py --json", "json"),
        ("maze.py tiny --algorithm dfs,astar --mark take --weight 0.5 --json", ""),
        ("theseus.py 1 --close --paper a4", "close paper"),
        ("theseus.py 1 --moves UUDDLL --algorithm dfs", "solver"),
        ("pymaze.py -out - -code", "code"),
    ],
)
def test_no_flag_is_ignored_without_a_word(here, args, idle):
    done = run(*args.split())
    assert re.findall(r"-(\w+) does nothing", done.stderr) == idle.split() and done.returncode == 0


def test_an_abbreviation_means_the_oldest_flag(here):
    assert run("pymaze.py", "-se", 1, "-o", "short").returncode == 0
    assert Path("short_maze.txt").exists()
    full = run("maze.py", "tiny", "--algorithm", "bfs", "--trace")
    assert run("maze.py", "tiny", "--al=bfs", "--tr").stdout == full.stdout != ""  # not --tree
    assert refused(run("maze.py", "--st", "1,1"), "--st could mean --step or --start")


@pytest.mark.parametrize("script", RELEASED)
def test_every_abbreviation_of_a_release_keeps_its_meaning(script):
    today = set(re.findall(r"--([a-z][a-z-]*)", run(script, "--help-all").stdout))
    flags = []
    for release in RELEASED[script]:
        flags += release.split()
        for flag in flags:
            for typed in (flag[:length] for length in range(1, len(flag) + 1)):
                if typed == flag or sum(other.startswith(typed) for other in flags) == 1:
                    assert meanings(typed, script, today) == [flag]
