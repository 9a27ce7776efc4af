"""Unsaved drawings outlive a window that had no chance to ask."""

import json
import random
import signal
import subprocess
import time
from pathlib import Path

import pytest

from labyrinth.formats.levels import read_level
from labyrinth.system import recovery, settings
from labyrinth.system.recovery import Copy, Work
from tests.support import ROOT, command, random_grid, run, wait_until
from tests.visual.test_level_window import level_window
from tests.visual.test_player import player

GRID = random_grid(random.Random(1))


def left():
    found = list(recovery.abandoned())
    for copy, _ in found:
        copy.release()
    return [work for _, work in found]


def leave(work):
    copy = Copy()
    assert copy.keep(work)
    copy.release()
    return copy


def answer(monkeypatch, reply):
    asked = []
    monkeypatch.setattr(
        "tkinter.messagebox.askyesnocancel", lambda _, words, **__: asked.append(words) or reply
    )
    return asked


def offer(d):
    d.app.do(lambda: d.app._autosave.offer(d.root, d.navigation.recover))
    d.settle()


def test_any_maze_comes_back_as_it_was():
    dice = random.Random(2)
    for _ in range(40):
        copy = leave(work := Work("a.txt", random_grid(dice)))
        assert left() == [work]
        copy.keep(None)
    assert list(Path(settings.folder()).iterdir()) == []


def test_the_copy_of_a_window_that_is_still_open_is_not_offered():
    copy = Copy()
    copy.keep(Work("a.txt", GRID))
    assert left() == []
    copy.release()
    assert len(left()) == 1


def test_a_damaged_copy_and_a_later_releases_are_left_alone():
    damaged, later = leave(Work("a.txt", GRID)), leave(Work("b.txt", GRID))
    damaged.file.write_bytes(b"\0\0")
    about = later.file.with_suffix(".json")
    about.write_text(json.dumps(json.loads(about.read_text()) | {"version": 2}))
    assert left() == [] and damaged.file.exists() and later.file.exists()


def test_a_maze_and_an_unfinished_level_are_kept_and_brought_back(drive, monkeypatch):
    d = drive(level_window())
    d.drag(d.at(1, 1, right=1))
    level = d.window.opened.level
    d.keys("Control-1", "e")
    d.drag(d.at(1, 1))
    grid = d.window.opened.selection.grid
    d.app.close()

    asked = answer(monkeypatch, True)
    d = drive(player("tiny"))
    offer(d)
    assert len(asked) == 2 and d.says("not saved yet")
    d.keys("Control-3")
    assert d.window.opened.level == level and d.window.opened.pad.unsaved
    d.keys("Control-1")
    assert d.window.opened.selection.grid == grid and d.window.opened.pad.unsaved
    d.app.close()
    assert len(left()) == 2  # no more copies than before, and no fewer


@pytest.mark.parametrize(("reply", "remaining"), [(False, 0), (None, 2), (True, 2)])
def test_only_a_no_deletes_a_copy(drive, monkeypatch, reply, remaining):
    leave(Work("a.txt", GRID))
    leave(Work("b.txt", GRID))
    asked = answer(monkeypatch, reply)
    d = drive(player("tiny"))
    offer(d)
    d.app.close()
    assert len(left()) == remaining and len(asked) == (2 if reply is False else 1)


@pytest.mark.parametrize("keys", ["Control-z", "Control-s", "q"])
def test_undoing_saving_or_giving_up_removes_the_copy(drive, here, monkeypatch, keys):
    answer(monkeypatch, False)
    monkeypatch.setattr("tkinter.filedialog.asksaveasfilename", lambda **_: "a.txt")
    d = drive(level_window())
    d.drag(d.at(1, 1, right=1))
    assert len(list(Path(settings.folder()).glob("unsaved-*.txt"))) == 1
    d.keys(keys)
    assert list(Path(settings.folder()).glob("unsaved-*")) == []


def test_a_recovered_level_is_not_saved_over_its_file_unasked():
    path = str(ROOT / "mazes" / "theseus" / "01-lure.txt")
    leave(Work(path, read_level(path)))
    assert not left()[0].drawing.is_drawing


def test_a_folder_that_cannot_be_written_is_told_of_once(drive, capsys):
    Path(settings.folder()).parent.mkdir(parents=True, exist_ok=True)
    Path(settings.folder()).write_text("in the way")
    d = drive(level_window())
    d.drag(d.at(1, 1, right=1))
    d.drag(d.at(2, 2, right=1))
    assert capsys.readouterr().err.count("No recovery copy") == 1


def test_a_macs_quit_asks_first(drive, monkeypatch):
    asked = answer(monkeypatch, None)
    d = drive(level_window())
    d.drag(d.at(1, 1, right=1))
    d.root.tk.call("::tk::mac::Quit")
    assert len(asked) == 1 and not d.app.closed


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGKILL"])
@pytest.mark.slow
def test_a_killed_window_is_offered_at_the_next_start(xdotool, name):
    def send(title, *words):
        search = ["xdotool", "search", "--onlyvisible", "--name", title]
        window = wait_until(lambda: subprocess.run(search, capture_output=True).stdout.strip())
        subprocess.run(["xdotool", "windowfocus", window, "sleep", "0.2", *words])
        time.sleep(0.3)

    def copies():
        return list(Path(settings.folder()).glob("unsaved-*.json"))

    with subprocess.Popen(command("input.py"), stderr=subprocess.PIPE) as process:
        try:
            wait_until(lambda: copies() or send("untitled", "key", "2", "shift+Right", "Return"))
        finally:
            process.send_signal(number := getattr(signal, name))
        assert process.communicate(timeout=30)[1] == b""
    assert process.returncode == (-number if name == "SIGKILL" else 128 + number)
    [work] = left()
    assert "Theseus" not in work.drawing.level.missing()
    if name == "SIGTERM":
        assert run("maze.py", "tiny", "--close", "--speed", 5000, window=True).returncode == 0
        with subprocess.Popen(command("maze.py"), stdout=subprocess.DEVNULL) as process:
            try:
                send("Unsaved work", "key", "alt+y")
                send("untitled - Theseus")
            finally:
                process.terminate()
        assert left() == [work]
