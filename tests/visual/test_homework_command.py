"""`maze.py --task` as a teacher uses it: classes, reports, starters and the autograder."""

import csv
import json
import os
import signal
import subprocess
import sys
import zipfile

import pytest

import maze
from labyrinth.homework.tasks import TASKS
from labyrinth.runs.steps import BREAK, TRACE, VISIT
from tests.support import ROOT, parse, zipped
from visual import window

SOLVERS = str(ROOT / "tests/labyrinth/hand_ins/solvers.py")
RIGHT = "from solvers import *\ndef solve(maze): return on_adding(maze)"
WRONG = "from solvers import *\ndef solve(maze): return on_adding(maze, deque.pop)"
ADAPTER = "def solve(maze, student):\n    return student.search(maze)\n"
MAZE = [sys.executable, str(ROOT / "maze.py")]


def run(*args):
    return subprocess.run([*MAZE, *args], capture_output=True, text=True)


def test_the_window_opens_at_the_first_wrong_step_beside_a_right_run(here, monkeypatch):
    shown = []
    monkeypatch.setattr(window.Window, "play", lambda *what: shown.extend(what))
    (here / "mine.py").write_text(WRONG)
    assert maze.main(["--task", "bfs", "--solver", "mine.py", "--support", SOLVERS]) == 1
    opened, (theirs, right), _ = shown
    playback = opened._playback
    right.run.record()
    (fault, taken, _), (visit, due, _) = (s.run.step(playback.first_step) for s in (theirs, right))
    assert (fault, visit, playback.paused) == (BREAK, VISIT, True) and taken != due


def opened_on(monkeypatch, *flags):
    shown = []
    monkeypatch.setattr(window.Window, "play", lambda *what: shown.extend(what))
    assert maze.main([*flags, "--support", SOLVERS]) == 1
    return shown[1][0]


def test_the_window_draws_one_students_backwards_route_from_the_zip(here, monkeypatch):
    backwards = RIGHT.replace("on_adding(maze)", "(on_adding(maze) or [])[::-1] or None")
    zipped(here / "class.zip", {"one_11_1_a.py": WRONG, "two_12_2_a.py": backwards})
    theirs = opened_on(monkeypatch, "--task", "bfs", "--solver", "class.zip", "--student", "12")
    theirs.run.seek(theirs.first_wrong_step())
    assert theirs.path() == [*theirs.problem.goals, theirs.problem.start]
    theirs.run.seek(theirs.run.actions.index(TRACE))
    assert "begins at" in theirs.sentence()


def test_an_unknown_student_gets_the_nearest_names(here):
    zipped(here / "class.zip", {"first.py": RIGHT, "second.py": RIGHT})
    done = run("--task", "bfs", "--solver", "class.zip", "--student", "secnod")
    assert done.returncode == 2 and "The nearest: second" in done.stderr


def test_an_adapter_that_fits_nobody_stops_the_run_before_any_report(here):
    (here / "course.py").write_text(ADAPTER)
    zipped(here / "class.zip", {"first.py": RIGHT, "second.py": RIGHT})
    flags = ["--task", "bfs", "--adapter", "course.py", "--support", SOLVERS]
    done = run(*flags, "--solver", "class.zip", "--report", "marks")
    assert done.returncode == 2 and "course.py, line 2" in done.stderr
    assert not os.listdir(here / "marks")


def test_the_new_adapter_marks_a_plain_bfs_as_it_is(here):
    assert run("--new-adapter", "course.py").returncode == 0
    flags = ["--task", "bfs", "--adapter", "course.py", "--json"]
    done = run(*flags, "--solver", ROOT / "tests/labyrinth/hand_ins/on_graphs.py")
    assert (done.returncode, json.loads(done.stdout)["score"]) == (0, 100)


def test_a_download_goes_back_into_the_gradebook(here):
    files = {"one_11_1_a.py": RIGHT, "two_LATE_12_2_a.py": WRONG, "three_13_3_essay.docx": ""}
    zipped(here / "class.zip", files)
    rows = ["Student,ID,Section,Maze (7)", "  Points Possible,,,15.00"]
    rows += ["One,11,A,", "Two,12,A,", "Three,13,A,", "Four,14,A,"]
    (here / "export.csv").write_text("\n".join(rows))
    flags = ["--task", "bfs", "--support", SOLVERS, "--report", "marks", "--seed", "5"]
    flags += ["--gradebook", "export.csv", "--column", "maze", "--solver", "class.zip"]
    done = run(*flags)

    def grades():
        lines = (here / "marks/gradebook.csv").read_text().splitlines()
        return [line.split(",")[-1] for line in lines[2:]]

    assert grades() == ["15", "6", "", ""]
    assert "found 3 students" in done.stderr and "1 of 3 passed" in done.stdout
    assert "Handed in nothing, so left alone (1): Four" in done.stderr
    [record] = json.loads((here / "marks/marking.json").read_text())["runs"]
    assert (record["task"], record["seed"], record["rubric"]["search"]) == ("bfs", 5, 30)

    zipped(here / "class.zip", {"two_LATE_12_4_a-1.py": RIGHT})
    assert "updated 1 and kept 2" in run(*flags).stderr
    assert grades() == ["15", "15", "", ""]


def test_a_class_is_marked_and_reported(here):
    zipped(here / "class.zip", {"=1+1.py": RIGHT, "student2/a.py": WRONG, "student3.py": "def ("})
    flags = ["--task", "bfs", "--solver", "*.zip", "--support", SOLVERS]
    done = run(*flags, "--json", "--report", "marks")
    right, wrong, broken = map(json.loads, done.stdout.splitlines())
    assert done.returncode == 1
    assert (right["passed"], right["score"], right["mistake"], right["maze"]) == (
        1,
        100,
        None,
        None,
    )
    assert (wrong["student"], wrong["mistake"]) == ("student2", "stack-not-queue")
    assert len(parse(wrong["maze"]).tiles) <= 6 and broken["score"] == 0
    with open("marks/marks.csv", encoding="utf-8-sig", newline="") as sheet:
        rows = list(csv.DictReader(sheet))
    assert [row["student"] for row in rows] == ["'=1+1", "student2", "student3"]
    assert "a stack, not a queue" in (here / "marks" / rows[1]["feedback"]).read_text()


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="needs signals that can be caught")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_an_interrupt_prints_the_marks_so_far_and_leaves_nothing(here, name):
    for folder in ("class", "temp"):
        (here / folder).mkdir()
    os.mkfifo(here / "begun")
    (here / "class/one.py").write_text("")
    # The second begins to spin a good while after the first has its mark.
    waits = f"import threading; threading.Event().wait(2); open({str(here / 'begun')!r}, 'w')"
    (here / "class/two.py").write_text(f"{waits}\nwhile True: pass")
    command = [*MAZE, "--task", "bfs", "--solver", "class", "--timeout", "60"]
    environment = os.environ | {"TMPDIR": str(here / "temp")}
    process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment)
    (here / "begun").read_text()
    process.send_signal(getattr(signal, name))
    printed = process.communicate(timeout=30)[0]
    assert (
        process.returncode == 128 + getattr(signal, name)
        and "one " in printed
        and "commonest" in printed
    )
    assert not os.listdir(here / "temp")


@pytest.mark.slow
def test_the_autograder_runs_in_a_folder_like_gradescopes(here):
    assert (
        run("swamp", "--task", "bfs", "--gradescope", "a.zip", "--support", SOLVERS).returncode == 0
    )
    with zipfile.ZipFile("a.zip") as archive:
        archive.extractall("source")
        assert all(
            archive.getinfo(n).external_attr >> 16 & 1 for n in ("setup.sh", "run_autograder")
        )
    (here / "submission").mkdir()
    for text, passed in ((RIGHT, True), (WRONG, False)):
        (here / "submission/mine.py").write_text(text)
        subprocess.run(["bash", "source/run_autograder"], check=True)
        results = json.loads((here / "results/results.json").read_text())
        assert (results["score"] == 100) == passed
        assert results["score"] == sum(test["score"] for test in results["tests"])
        fields = {"name", "score", "max_score", "status", "output", "visibility"}
        assert all(set(test) == fields for test in results["tests"])
    assert [test["output"] for test in results["tests"][1:3]] == [
        "30 of 30 points.",
        "0 of 20 points.",
    ]


@pytest.mark.slow
def test_the_autograder_holds_the_adapter_and_the_rubric(here):
    (here / "course.py").write_text(ADAPTER)
    flags = ["--task", "bfs", "--adapter", "course.py", "--rubric", "other-algorithm=25"]
    assert run(*flags, "--gradescope", "a.zip").returncode == 0
    (here / "course.py").write_text(ADAPTER.replace("maze)", "maze.grpah())"))
    refused = run(*flags, "--gradescope", "b.zip")
    assert refused.returncode == 2 and "course.py, line 2" in refused.stderr
    assert not (here / "b.zip").exists()
    zipfile.ZipFile("a.zip").extractall("source")
    (here / "submission").mkdir()
    code = (ROOT / SOLVERS).read_text() + "def search(maze): return on_adding(maze, deque.pop)"
    (here / "submission/mine.py").write_text(code)
    subprocess.run(["bash", "source/run_autograder"], check=True)
    assert json.loads((here / "results/results.json").read_text())["score"] == 25


@pytest.mark.parametrize(
    "task", [t if t == "astar" else pytest.param(t, marks=pytest.mark.slow) for t in TASKS]
)
def test_a_starter_checks_itself(here, task):
    assert run("--new-solver", "mine.py", "--task", task).returncode == 0
    done = subprocess.run([sys.executable, "mine.py"], capture_output=True, text=True)
    assert done.returncode == 1 and "not passed" in done.stdout and "error" not in done.stdout


@pytest.mark.parametrize(
    "flags", ["--task bfs", "--seed 1", "tiny --task stack --solver .", "--solver . --no-window"]
)
def test_flags_that_make_no_sense(here, flags):
    done = run(*flags.split())
    assert done.returncode == 2 and "--task" in done.stderr
