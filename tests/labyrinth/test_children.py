import os
import runpy
import signal
import subprocess
import sys
import time

import pytest

from labyrinth.system import children
from tests.support import ROOT


def main(task, exchange):
    """What the child runs."""
    drawn = []
    children.enter(drawn.append)
    answer = runpy.run_path(task)["answer"]
    (exchange / "answer").write_text(repr((answer, sorted(set(drawn)))))


def run(here, code, support=()):
    (here / "mine.py").write_text(code)
    with children.start("tests.labyrinth.test_children", "mine.py", "mine.py", support) as child:
        child.process.wait(60)
        answer = (child.exchange / "answer").read_text()
    assert not child.exchange.exists()
    return answer


def test_own_files_win_and_the_original_folder_is_left_alone(here, tmp_path_factory):
    teacher = tmp_path_factory.mktemp("teacher")
    for folder, names in ((here, "queue labyrinth lliststack"), (teacher, "lliststack arrays")):
        for name in names.split():
            (folder / f"{name}.py").write_text(f"own = {folder == here}")
    code = "import queue, labyrinth, lliststack, arrays; open('queue.py', 'w').close()\n"
    code += "answer = queue.own, labyrinth.own, lliststack.own, arrays.own"
    assert run(here, code, list(teacher.iterdir())) == "((True, True, True, False), [])"
    assert (here / "queue.py").read_text()


def test_no_window_opens(here):
    code = "from turtle import *\nimport tkinter.ttk\nclass Pen(Turtle): pass\n"
    code += "Pen().goto(window_width() / 2, 0); tkinter.Tk().mainloop(); answer = len('ab')"
    assert run(here, code) == "(2, ['tkinter', 'turtle'])"


def test_a_huge_folder_is_copied_in_part_with_named_files_first(here, monkeypatch):
    monkeypatch.setattr(children, "MAX_COPIED_FILES", 5)
    for name in [*range(20), "zigzag"]:
        (here / f"{name}.txt").write_text("maze")
    code = "import os; answer = open('zigzag.txt').read(), len(os.listdir())"
    assert run(here, code) == "(('maze', 6), [])"


@pytest.mark.parametrize(
    "name", ["SIGTERM"] if os.name == "nt" else ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"]
)
def test_no_signal_leaves_a_child_or_a_folder(here, tmp_path_factory, name):
    temp = tmp_path_factory.mktemp("temp")
    (here / "mine.py").write_text("print('running', flush=True); 9 ** 9 ** 9")
    code = f"""import sys; sys.path.insert(0, {str(ROOT)!r})
from labyrinth.system.children import start
with start("tests.labyrinth.test_children", "mine.py", "mine.py", output=None) as child:
    child.process.wait()"""
    environment = os.environ | {"TMPDIR": str(temp)}
    parent = subprocess.Popen(
        [sys.executable, "-c", code],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=environment,
    )
    assert parent.stdout.readline().strip() == b"running"
    time.sleep(0.05)
    parent.send_signal(getattr(signal, name))
    parent.communicate(timeout=30)  # ends only when nobody holds the pipe any more
    assert not list(temp.iterdir())
