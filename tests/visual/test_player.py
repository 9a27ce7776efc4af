import subprocess
import sys
import time

import pytest

from labyrinth import examples
from labyrinth.formats import read_maze
from labyrinth.generate.generators import GENERATORS
from labyrinth.generate.recipe import Recipe
from labyrinth.homework.starters import starter
from labyrinth.problems.maze import MazeSpace
from labyrinth.problems.problem import Space
from labyrinth.runs.marks import WRONG
from labyrinth.runs.steps import VISIT
from tests.support import ROOT, SEARCHES, command, run, wait_until
from visual.algorithms.growth_narration import GrowthNarration
from visual.algorithms.selection import Choice, Selection
from visual.playback import Playback

PAUSED = Playback(paused=True)
SIZES = [(1024, 570), (1280, 690), (3840, 2100)]  # a screen's size, less the menu bar


def player(maze="example", algorithms=("backtracking",), playback=PAUSED, **more):
    from visual.window.activities.watch import Watch

    if isinstance(maze, str):
        maze = read_maze(examples.locate(maze, examples.MAZES))[0]
    space = maze if isinstance(maze, Space) else MazeSpace(maze)
    choices, more = list(map(Choice, algorithms)), {"conventions": space.usual} | more
    selection = Selection("a-maze.txt", space, SEARCHES, choices, **more)
    return lambda navigation: Watch(navigation.open_problem(selection, playback))


def generation(algorithm):
    from visual.window.activities.generate import Generate

    recipe = Recipe(8, 6, 1, algorithm, loops=30)
    return lambda n: Generate(n.app, recipe, GrowthNarration(recipe), "seed 1", PAUSED, n.take_up)


def test_a_lecture_with_real_keys(drive, xdotool, monkeypatch):
    d = drive(player(), real=True)
    d.keys("Right", "Next", "Right")
    assert d.says("From (1, 1) the first free neighbour is down. Push (2, 1).")
    assert [t for t in d.texts() if t[0] == "("] == ["(2, 1)", "(1, 1)", "(0, 1)"]
    d.keys("Left", "Prior")
    assert [t for t in d.texts() if t[0] == "("] == ["(0, 1)"] and d.says("stack 1    visited 1")
    d.keys("n")
    assert d.says("Dead end at (4, 11)")
    d.check_drawn()
    d.keys("End")
    assert d.says("Found the exit (14, 15) in 54 moves.")
    d.check_drawn()
    d.keys("Home", "plus", "plus", "minus")
    assert d.says("step 0 / 156") and d.says("8 steps/s")
    d.keys("space")
    d.until(lambda: d.window.clock.step > 1)
    d.keys("space", "question")
    assert not d.window.clock.playing and d.app.help
    replies = iter([False, True])
    monkeypatch.setattr("tkinter.messagebox.askokcancel", lambda *_, **__: next(replies))
    d.keys("Escape", "q")
    assert not d.app.closed
    d.keys("q")
    assert d.app.closed


def test_buttons_and_scrubber_with_real_clicks(drive, xdotool):
    d = drive(player("no-way-out"), real=True)
    d.press("End")
    assert d.says("there is no way out.")
    for label, step in [("Back", 74), ("Start", 0), ("Step", 1), ("Next dead end", 35)]:
        d.press(label)
        assert d.window.clock.step == step
    track = d.window.bar.track
    d.drag((track.x, track.centre[1]), (track.x + track.w * 0.8, 10))
    assert d.window.clock.step == 60
    d.check_drawn()


def test_what_if_with_real_clicks(drive, xdotool, here, monkeypatch):
    d = drive(player("open-room", ["dijkstra"]), real=True)
    d.press("Edit")
    d.drag(d.at(1, 9), d.at(13, 9))
    assert d.says("there is no way out")
    d.drag(d.at(7, 9))
    assert d.says("in 10 moves.")
    d.press("Mud 5")
    d.drag(d.at(7, 9))
    assert d.says("in 10 moves, at a cost of 14.")
    d.drag(d.at(7, 15), d.at(7, 12), d.at(7, 11))
    d.drag(d.at(7, 5), d.at(6, 5))
    d.drag(d.at(6, 5), d.at(6, 9))  # the start stops short of the wall
    assert d.says("Found the exit (7, 11) in 4 moves")
    d.check_drawn()

    monkeypatch.setattr("tkinter.filedialog.asksaveasfilename", lambda **_: "drawn.txt")
    d.keys("Control-s")
    assert read_maze("drawn.txt")[0] == d.window.opened.selection.grid
    d.keys(*["Control-z"] * 4)
    assert d.says("there is no way out")
    monkeypatch.setattr("tkinter.messagebox.askyesnocancel", lambda *_, **__: None)
    d.keys("q")
    assert not d.app.closed
    d.keys(*["Control-y"] * 4, "Control-q")
    assert d.app.closed


def test_thin_walls_can_be_drawn_by_mouse_and_keyboard(drive):
    d = drive(player())
    d.menu("File", "New blank maze with thin walls")
    d.drag(d.at(0, 0, right=1))
    d.keys("Down", "Return")
    assert d.says("there is no way out") and d.says("visited 1 ")
    d.check_drawn()


def test_the_menus_choose_compare_open_and_export(drive, here, monkeypatch):
    d = drive(player())
    d.menu("Mazes", "swamp")
    d.menu("Algorithm", "Breadth-first")
    assert d.says("Queue")
    d.menu("Compare", "A*")
    d.keys("End")
    assert d.says("moves 10   cost 54") and d.says("moves 18   cost 18")

    monkeypatch.setattr("tkinter.filedialog.asksaveasfilename", lambda **_: "both")
    d.menu("File", "Export", "SVG drawing...")
    assert "cost 54" in (here / "both.svg").read_text(encoding="utf-8")

    errors = []
    monkeypatch.setattr("tkinter.filedialog.askopenfilename", lambda **_: "both.svg")
    monkeypatch.setattr("tkinter.messagebox.showerror", lambda _, words, **__: errors.append(words))
    d.menu("File", "Open...")
    assert "picture" in errors[0] and d.says("swamp")


def test_a_solver_is_replayed_and_reloaded(drive, here, capsys):
    (here / "mine.py").write_text("def solve(maze): return [(0, 0), (0, 1), (1, 1)]")
    d = drive(player("tiny", [], solver="mine.py"))
    d.keys("End")
    assert d.says("Wrong: move 2, from (0, 1) to (1, 1), goes through a wall")
    assert d.window.boards[0].marks[5] == WRONG
    d.check_drawn()
    (here / "mine.py").write_text(starter())
    d.keys("r", "End")
    assert d.says("Wrong: it returned None") and d.says("calls 5")
    assert "mine.py on a-maze.txt: wrong: it returned None" in capsys.readouterr().out


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_a_generation_is_told_at_every_step(drive, algorithm):
    d = drive(generation(algorithm))
    d.keys("n")
    assert algorithm != "kruskal" or d.says("would make a loop")
    d.check_drawn()
    d.keys("End")
    assert d.says("Done, with")
    narration = d.window.narrations[0]
    for step in range(len(narration.run) + 1):
        narration.run.seek(step)
        assert narration.sentence().endswith(".")
        assert (narration.listing().lit is None) <= (step in (0, len(narration.run)))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    "algorithms", [["backtracking"], ["astar"], ["bfs", "astar"], list(SEARCHES)[:6], None]
)
@pytest.mark.slow
def test_the_window_is_whole(drive, size, algorithms):
    d = drive(player("swamp", algorithms) if algorithms else generation("kruskal"), size=size)
    for keys in (["Right"] * 9, ["End"]):
        d.keys(*keys)
        d.check_whole()
        d.check_drawn()


@pytest.mark.parametrize("rooms", [50, pytest.param(500, marks=pytest.mark.slow)])
def test_a_big_maze_is_an_image_that_scrubs(drive, rooms):
    d = drive(player(Recipe(rooms, rooms, 1, "backtracker").build(), playback=Playback()))
    d.keys("End")
    assert d.window.board_views[0].bitmap and d.says("Found the exit")
    assert d.window.clock.speed * 45 >= d.window.clock.length
    d.check_drawn()
    d.drag(d.window.bar.track.centre)
    d.check_drawn()
    d.check_whole()


def test_find_path_survives_closed_windows_and_opens_a_second(display, example):
    code = f"""
import tkinter
from maze import Maze
mainloop = tkinter.Tk.mainloop
def close_soon(root):
    root.after(400, lambda: root.tk.call(root.protocol("WM_DELETE_WINDOW")))
    mainloop(root)
    print("closed")
tkinter.Tk.mainloop = close_soon
for _ in range(2):
    maze = Maze({example!r})
    print(maze.find_path(), str(maze).count("3"))
"""
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, timeout=60
    )
    assert (done.stdout, done.stderr) == ("closed\nTrue 55\n" * 2, "")


@pytest.mark.parametrize(
    ("args", "status"),
    [("maze.py tiny no-way-out", 1), ("pymaze.py -watch -width 3", 0), ("theseus.py --watch", 0)],
)
@pytest.mark.slow
def test_close_ends_the_command_when_the_animation_does(display, args, status):
    done = run(*args.split(), "--close", "--speed", 5000, window=True)
    assert done.returncode == status and "No window" not in done.stderr


@pytest.mark.parametrize("dialogs", [0, 1, 2])
@pytest.mark.slow
def test_ctrl_c_ends_a_window_quietly_even_under_a_real_dialog(xdotool, dialogs):
    def shown(name):
        search = ["xdotool", "search", "--onlyvisible", "--name", name]
        return subprocess.run(search, capture_output=True, text=True).stdout.strip()

    def press_until(key, name, condition):
        def pressed():
            if not condition() and (window := shown(name)):
                subprocess.run(["xdotool", "windowfocus", window, "sleep", "0.2", "key", key])
                time.sleep(0.5)
            return condition()

        wait_until(pressed)

    main, dialog = "example - Maze Classroom", "Open a maze"
    process = subprocess.Popen(
        command("maze.py", "--paused"), stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )
    try:
        wait_until(lambda: shown(main))
        for _ in range(dialogs):  # Tk reuses its dialog, and the second time it behaves differently
            press_until("Escape", dialog, lambda: not shown(dialog))
            press_until("ctrl+o", main, lambda: shown(dialog))
        process.send_signal(2)
        assert process.communicate(timeout=30)[1] == b"" and process.returncode == 130
    finally:
        process.kill()


def test_a_failed_save_on_closing_keeps_the_window_and_says_why(drive, here, monkeypatch):
    errors = []
    monkeypatch.setattr("tkinter.messagebox.askyesnocancel", lambda *_, **__: True)
    monkeypatch.setattr("tkinter.filedialog.asksaveasfilename", lambda **_: "no/a.txt")
    monkeypatch.setattr("tkinter.messagebox.showerror", lambda _, words, **__: errors.append(words))
    d = drive(player())
    d.keys("e")
    d.drag(d.at(1, 1))
    d.keys("3")
    d.drag(d.at(0, 0))
    assert d.says("cannot stand there")
    d.root.tk.call(d.root.protocol("WM_DELETE_WINDOW"))
    assert "cannot be written" in errors[0] and not d.app.closed


def test_the_menus_set_conventions_and_put_two_settings_side_by_side(drive):
    d = drive(player("hasty", ["astar"]))
    d.menu("Conventions", "Order of neighbours", "DRUL")
    assert d.says("look down, right, up, left")
    d.menu("Compare", "The same, with other conventions")
    d.menu("Conventions", "Weight of A*", "2")
    d.keys("End")
    assert {"A* (order DRUL)", "A* (order DRUL, weight 2)"} <= set(d.texts())
    assert d.says("moves 22") and d.says("moves 28")
    d.check_whole()


def test_an_endless_search_is_shown_up_to_where_it_is_cut_off(drive, monkeypatch):
    def forget(maze, row, col):
        maze.maze[row][col] = maze.FREE

    monkeypatch.setattr("maze.Maze._mark_tried", forget)
    d = drive(player())
    d.keys("End")
    assert d.says("Cut off here")
    d.check_drawn()


def test_side_by_side_n_and_b_go_to_the_nearest_landmark_of_any_board(drive):
    d = drive(player("tiny", ["bfs", "dfs"]))
    d.keys("End", "Home")
    visits = [board.run.actions for board in d.window.boards]
    steps = sorted(
        {at for actions in visits for at, action in enumerate(actions) if action == VISIT}
    )
    assert len(steps) > max(actions.count(VISIT) for actions in visits)  # the two differ
    for step in steps:
        d.keys("n")
        assert d.window.clock.step == step
    for step in reversed(steps[:-1]):
        d.keys("b")
        assert d.window.clock.step == step
