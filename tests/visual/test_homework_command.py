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
from labyrinth.errors import InputError
from labyrinth.homework import hand_ins
from labyrinth.homework.tasks import TASKS
from labyrinth.runs.steps import BREAK, VISIT
from tests.support import ROOT, parse
from visual import window

SOLVERS = str(ROOT / "tests/labyrinth/hand_ins/solvers.py")
RIGHT = "from solvers import *\ndef solve(maze): return on_adding(maze)"
WRONG = "from solvers import *\ndef solve(maze): return on_adding(maze, deque.pop)"
MAZE = [sys.executable, str(ROOT / "maze.py")]


def run(*args):
    return subprocess.run([*MAZE, *args], capture_output=True, text=True)


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path.read_bytes()


def collect(here, *names):
    (scratch := here / f"scratch{len(os.listdir(here))}").mkdir()
    return hand_ins.Collector(scratch, "bfs").collect(names)


def test_canvas_files_are_grouped_and_get_their_names_back(here):
    names = ["one_11_5_maze.py", "one_11_6_lliststack-1.py", "two_LATE_12_7_my_maze-2.py"]
    files = {name: RIGHT if "maze" in name else "" for name in names}
    files |= {"three_13_8_essay.pdf": "", "__MACOSX/._one.py": ""}
    files["four_14_9_all.zip"] = zipped(here / "inner.zip", {"a/demo.py": "", "a/z.py": RIGHT})
    zipped(here / "class.zip", files)
    found = {one.student: one for one in collect(here, "class.zip")}
    scripts = {name: os.path.basename(one.script) for name, one in found.items()}
    assert scripts == {"one": "maze.py", "two": "my_maze.py", "three": "", "four": "z.py"}
    assert sorted(os.listdir(os.path.dirname(found["one"].script))) == ["lliststack.py", "maze.py"]
    assert found["one"].solver == os.path.join("class.zip", names[0])


def test_moodle_folders_and_a_zipped_class_folder(here):
    folders = ["Student One_1_assignsubmission_file_", "Student Two_2_assignsubmission_file"]
    files = {f"all/{folder}/maze.py": RIGHT for folder in folders}
    zipped(here / "class.zip", files | {"all/three.zip": "no zip", "all/four.py": RIGHT})
    found = collect(here, "class.zip")
    assert [one.student for one in found] == ["Student One", "Student Two", "four", "three"]
    assert "cannot be unpacked" in found[-1].problem


@pytest.mark.parametrize("name", ["../out.py", "/out.py", "a\\..\\..\\out.py", "C:/out.py", "big"])
def test_a_zip_that_reaches_out_or_is_too_large_is_refused(here, monkeypatch, name):
    monkeypatch.setattr(hand_ins, "MAX_UNPACKED", 1000)
    zipped(here / "class.zip", {"one.py": RIGHT, name: "#" * (2000 if name == "big" else 1)})
    with pytest.raises(InputError, match=r"class.zip: .*(outside|more than)"):
        collect(here, "class.zip")
    assert not list(here.rglob("*.py"))


def test_of_several_solvers_the_one_named_after_the_task_is_marked(here):
    zipped(
        here / "class.zip", {f"one/{name}.py": RIGHT for name in ("astar", "my_bfs")} | {"b.py": ""}
    )
    assert collect(here, "class.zip")[1].solver.endswith("my_bfs.py")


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
    assert results["tests"][-1]["name"] == "Named mazes"


@pytest.mark.parametrize(
    "task", [t if t == "astar" else pytest.param(t, marks=pytest.mark.slow) for t in TASKS]
)
def test_a_starter_checks_itself(here, task):
    assert run("--new-solver", "mine.py", "--task", task).returncode == 0
    done = subprocess.run([sys.executable, "mine.py"], capture_output=True, text=True)
    assert done.returncode == 0 and "not passed" in done.stdout and "error" not in done.stdout


@pytest.mark.parametrize(
    "flags", ["--task bfs", "--seed 1", "tiny --task stack --solver .", "--solver . --no-window"]
)
def test_flags_that_make_no_sense(here, flags):
    done = run(*flags.split())
    assert done.returncode == 2 and "--task" in done.stderr
