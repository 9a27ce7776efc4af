"""The window that asks how an unclear file should be read."""

import os
import subprocess

from tests.support import command, parse, refused, run, wait_until
from visual.commands.reading import maze_file

UNCLEAR = "#######\n#I  ? #\n# ### #\n#    E#\n#######\n"
NO_ENDS = "1 1 1 1\n0 0 0 1\n1 1 9 1\n"


def open_m(d):
    from visual.window.activities.problem_menus import open_file

    d.app.do(lambda: open_file(d.window.opened, "m.txt"))


def opened(drive, here, text, **options):
    from tests.visual.test_player import player

    (here / "m.txt").write_text(text)
    d = drive(player(), **options)
    open_m(d)
    d.settle()
    return d


def click(d, *cells):
    width = len(d.window.geometry.xs) - 1
    for row, col in cells:
        d.drag(d.window.geometry.centre(row * width + col))


def test_a_reading_is_picked_by_its_key_or_its_card(drive, here):
    d = opened(drive, here, UNCLEAR)
    assert [*d.window.readings] == [
        '--wall "#" --start I --exit E',
        '--wall "#" --start "?" --exit E',
    ]
    d.keys("2")
    assert d.window.opened.selection.grid == parse(UNCLEAR, start="?")
    open_m(d)
    d.settle()
    d.drag(next(button.box.centre for button in d.app.buttons if not button.label))
    assert d.window.opened.selection.grid == parse(UNCLEAR, start="I")


def test_the_wall_the_start_and_the_exit_are_clicked(drive, here, xdotool):
    d = opened(drive, here, NO_ENDS, real=True)
    click(d, (1, 1))
    d.press("Undo")
    click(d, (0, 0), (0, 1))
    assert "is a wall" in d.app.message
    click(d, (1, 0), (2, 2))
    assert d.window.opened.selection.grid == parse(NO_ENDS, start="1,0", exit="9")
    assert "--wall 1 --start 1,0 --exit 2,2" in d.app.message


def test_cancelling_keeps_the_maze_that_was_open(drive, here):
    d = opened(drive, here, UNCLEAR)
    d.keys("Escape")
    assert d.window.opened.selection.grid == maze_file("example").read()[0]


def test_a_terminal_gets_both_readings(here):
    (here / "m.txt").write_text(UNCLEAR)
    assert refused(run("maze.py", "m.txt"), "--start I", '--start "?"')


def test_the_command_asks_in_a_window_and_then_solves(here, xdotool):
    (here / "m.txt").write_text(UNCLEAR)
    options = {
        "stdout": subprocess.PIPE,
        "stderr": subprocess.PIPE,
        "text": True,
        "env": os.environ,
    }
    with subprocess.Popen(
        command("maze.py", "m.txt", "--close", "--speed", 1000), **options
    ) as child:
        try:
            find = ["xdotool", "search", "--onlyvisible", "--name", "How should"]
            wait_until(lambda: subprocess.run(find, capture_output=True).stdout)
            wait_until(
                lambda: subprocess.run(["xdotool", "key", "2"]) and child.poll() is not None,
                pause=0.5,
            )
        finally:
            child.kill()
        out, err = child.communicate()
    assert "found the exit" in out and '--start "?"' in err


def test_the_window_asks_whether_s_is_the_way_out(drive, here):
    text = "#######\n#E    #\n# ### #\n#    S#\n#######\n"
    d = opened(drive, here, text)
    assert [*d.window.readings] == [
        '--wall "#" --start S --exit E',
        '--wall "#" --start E --exit S',
    ]
    d.keys("2")
    assert d.window.opened.selection.grid == parse(text, start="E", exit="S")
    done = run("maze.py", "m.txt")  # with no display to ask on
    assert done.returncode == 0 and "took S for the start" in done.stderr
