"""The commands on other machines, and when things around them go wrong."""

import ast
import errno
import io
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import maze
import pymaze
import theseus
from labyrinth.formats.writer import to_file
from labyrinth.problems.editing import blank_maze
from tests.support import ROOT, answers, command, refused, run
from visual import streams
from visual.commands import common
from visual.window import start

SCRIPTS = ["maze.py", "theseus.py", "pymaze.py", "input.py", "main.py"]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and ulimit")
# What is typed, the status, and the file that it asks for.
JOBS = [
    ("maze.py example --trace --save out.png", 0, "out.png"),
    ("maze.py tiny --trace --worksheet out.pdf", 0, "out_key.pdf"),
    ("maze.py no-way-out --no-window", 1, ""),
    ("theseus.py 3 --save out.svg", 0, "out.svg"),
    ("maze.py --task bfs --solver empty.py --json --report marks", 1, "marks/marks.csv"),
    ("maze.py --program talks.py --save out.svg", 0, "out.svg"),
    ("maze.py missing.txt", 2, ""),
]


@pytest.fixture
def files(here):
    Path("empty.py").write_text("")
    Path("talks.py").write_text("for line in range(3):\n    print(line)\n")


@pytest.mark.parametrize(("typed", "status", "file"), JOBS)
def test_a_closed_pipe_loses_no_file_and_no_status(files, typed, status, file):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(command(*typed.split()), stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.returncode == status and b"Error" not in done.stderr
    assert not file or os.path.getsize(file)


@on_linux
@pytest.mark.parametrize(
    ("redirection", "job"),
    [(">&- 2>&- <&-", 5), (">&-", 2), ("2>/dev/full", 0), ("2>/dev/full", 6), (">/dev/full", 0)],
)
def test_closed_and_full_streams(files, redirection, job):
    typed, status, file = JOBS[job]
    shell = ["sh", "-c", f'exec "$@" {redirection}', "sh", *command(*typed.split())]
    done = subprocess.run(shell, capture_output=True, text=True)
    lost = redirection == ">/dev/full"
    assert done.returncode == (2 if lost else status) and ("No space" in done.stderr) == lost
    assert "Error" not in done.stderr and (not file or os.path.getsize(file))


@pytest.mark.parametrize(("typed", "status", "file"), JOBS[2:])
def test_with_no_streams_at_all_as_under_pythonw(files, monkeypatch, typed, status, file):
    script, *args = typed.split()
    if sys.platform == "win32":
        pythonw = Path(sys.executable).with_name("pythonw.exe")
        detached = subprocess.DETACHED_PROCESS  # or it would inherit our streams
        assert subprocess.call([pythonw, ROOT / script, *args], creationflags=detached) == status
    for name in ("stdin", "stdout", "stderr", "__stdout__"):
        monkeypatch.setattr(sys, name, None)
    assert {"maze.py": maze, "theseus.py": theseus}[script].main(args) == status
    assert sys.stdout is None and (not file or os.path.getsize(file))


def test_a_trace_stops_when_windows_says_that_its_reader_left(here, monkeypatch):
    class Closed(io.StringIO):
        def write(self, text):
            tried.append(text)
            raise OSError(errno.EINVAL, "Invalid argument")

    tried = []
    monkeypatch.setattr(sys, "stdout", Closed())
    assert maze.main(["no-way-out", "--trace"]) == 1 and len(tried) < 6


def test_idles_shell_is_no_terminal(monkeypatch, capsys):
    class Shell(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stdin", Shell("0 1\n"))
    monkeypatch.setattr(sys, "stdout", shell := Shell())
    assert not streams.is_terminal(shell)
    assert pymaze.main(["-solve", "-width", "3"]) == 0 and "\x1b" not in shell.getvalue()
    assert maze.main(["tiny", "--practice", "--no-window"]) == 0
    assert "1 right out of 10 questions" in shell.getvalue()


@pytest.mark.parametrize("script", [*SCRIPTS, "lliststack.py"])
def test_idle_may_put_a_line_in_front_and_an_old_python_can_parse_it(script):
    source = "__file__ = 'here'\n" + (ROOT / script).read_text(encoding="utf-8")
    assert compile(ast.parse(source, feature_version=(3, 8)), script, "exec")


@pytest.mark.parametrize("script", SCRIPTS)
def test_an_old_python_is_told_what_is_needed(script):
    old = "import runpy, sys, itertools; sys.version_info = 3, 9; del itertools.pairwise; "
    start = [sys.executable, "-c", old + f"runpy.run_path({script!r}, run_name='__main__')"]
    done = subprocess.run(start, cwd=ROOT, capture_output=True, text=True)
    assert refused(done, "needs Python 3.10")


def test_running_out_of_memory_is_one_line_and_spares_the_other_files(capsys):
    def answer(name):
        print(name, len(bytes(2**60 if name == "huge" else 1)))
        return 0

    assert common.run(lambda: common.each(["huge", "small"], answer)) == 2
    out, err = capsys.readouterr()
    assert out == "small 1\n" and err.startswith("huge: out of memory.") and err.count("\n") == 1


@on_linux
def test_a_real_cap_on_memory(here):
    Path("big.txt").write_bytes(to_file(blank_maze(1500, 1500, thin=False)))
    capped = ["sh", "-c", 'ulimit -d 50000; exec "$@"', "sh"]
    done = subprocess.run([*capped, *command("maze.py", "big.txt", "--json")], capture_output=True)
    assert done.returncode == 2 and b"Traceback" not in done.stderr
    assert done.stderr.splitlines()[-1].startswith(b"big.txt: out of memory.")


def test_wildcards_are_filled_in_for_every_file_argument(here):
    (folder := Path("class [1]")).mkdir()
    for name in ("b", "a"):
        shutil.copy(ROOT / "mazes/tiny.txt", folder / f"{name}.txt")
        shutil.copy(ROOT / "mazes/theseus/01-lure.txt", folder / f"{name}.level")
        (folder / f"{name}.py").write_text("print(1)")

    def named(field, *args):
        return [Path(answer[field]).name for answer in answers(*args)]

    assert named("file", "maze.py", folder / "*.txt") == ["a.txt", "b.txt"]
    assert named("file", "theseus.py", folder / "?.level") == ["a.level", "b.level"]
    assert named("solver", "maze.py", "tiny", "--solver", folder / "*.py") == ["a.py", "b.py"]
    assert named("file", "maze.py", "--program", folder / "a*.py") == ["a.py"]
    assert refused(run("input.py", folder / "*.level"), "matches 2 files")
    assert refused(run("maze.py", "*.csv"), "*.csv: no such file")


@pytest.mark.parametrize("platform", ["win32", "darwin", "linux"])
def test_tks_own_complaint_is_passed_on(monkeypatch, platform):
    monkeypatch.setattr(start, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setenv("DISPLAY", ":0")
    said = start._why_not("Can't find a usable init.tcl in:\n    /here /there\n\n")
    assert "init.tcl in: /here /there" in said and ("ssh" in said) == (platform == "linux")


@pytest.mark.parametrize("typed", ["tiny --solver empty.py --json", "--program talks.py --json"])
def test_a_full_disk_is_not_blamed_on_the_student(files, monkeypatch, capsys, typed):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=8192))
    assert maze.main(typed.split()) == 2
    out, err = capsys.readouterr()
    assert out == "" and "too little room" in err


@pytest.mark.parametrize(("name", "limit"), [("a.gif", "200 x 200"), ("a.html", "100 x 100")])
def test_a_generation_is_given_one_limit_however_far_over_it_is(here, capsys, name, limit):
    for width in ("201", "600"):
        assert pymaze.main(["-width", width, "-save", name]) == 2
        assert limit in capsys.readouterr().err
