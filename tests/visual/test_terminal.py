"""The terminal games, played for real in tmux."""

import os
import shlex
import subprocess
from itertools import pairwise

import pytest

from labyrinth.generate.recipe import Recipe
from labyrinth.problems.walk import Walk
from tests.support import command, need, outcome, wait_until
from visual.terminal import keyboard


class Terminal:
    def __init__(self, socket):
        self.socket = socket
        env = {
            name: value
            for name, value in os.environ.items()
            if name not in ("DISPLAY", "TMUX", "NO_COLOR")
        }
        start = [
            "-f",
            "/dev/null",
            "new-session",
            "-d",
            "-x",
            "80",
            "-y",
            "24",
            "PS1='$ ' bash --norc",
        ]
        subprocess.run(
            ["tmux", "-u", "-S", socket, *start], env=env | {"PYTHONUTF8": "1"}, check=True
        )

    def tmux(self, *args):
        return subprocess.check_output(["tmux", "-u", "-S", self.socket, *args], encoding="utf-8")

    def send(self, *names):
        self.tmux("send-keys", *names)

    def start(self, line):
        self.send(shlex.join(command(*line.split())), "Enter")

    def shows(self, words):
        return wait_until(
            lambda: words in (screen := self.tmux("capture-pane", "-p", "-J")) and screen
        )

    def check_restored(self):
        wait_until(
            lambda: (
                self.tmux("display", "-p", "#{alternate_on}#{cursor_flag}#{wrap_flag}") == "011\n"
            )
        )
        self.send("echo modes $(stty -a | grep -o -w -e -echo -e -icanon | wc -l) off", "Enter")
        assert "Traceback" not in self.shows("modes 0 off")


@pytest.fixture
def terminal(tmp_path_factory):
    need("tmux", "bash")
    opened = Terminal(str(tmp_path_factory.mktemp("t") / "s"))
    yield opened
    opened.tmux("kill-server")


def route_keys(grid):
    route = outcome("bfs", grid).route
    return [grid.direction(a, b).capitalize() for a, b in pairwise(route)]


def test_the_default_maze_is_played_to_the_end_in_80_by_24(terminal):
    way = route_keys(Recipe(20, 12, 1).build())
    terminal.start("pymaze.py -interactive -seed 1 -block -color")
    assert "X█" not in terminal.shows("Moves 0")
    terminal.send("h")
    terminal.shows(f"Hint: go {way[0].lower()}")
    terminal.send(*way[:3])
    assert terminal.shows("Moves 3").count("*") == 5
    terminal.send({"Up": "s", "Down": "w", "Left": "d", "Right": "a"}[way[2]])
    assert terminal.shows("Moves 4").count("*") == 3  # the trail shrinks
    terminal.send(*way[2:-1])
    assert "X█" in terminal.shows(f"Moves {len(way) + 1}")  # it has scrolled
    terminal.tmux("resize-window", "-x", "24", "-y", "10")
    wait_until(lambda: "@" in terminal.shows("Seed 1"))
    terminal.tmux("resize-window", "-x", "100", "-y", "30")
    terminal.shows("█S")
    terminal.send(way[-1])
    assert f"shortest route takes {len(way)}." in terminal.shows(f"exit in {len(way) + 2} moves")
    terminal.check_restored()


@pytest.mark.parametrize("key", ["q", "X", "C-c", "C-\\", "C-z"])
def test_every_way_out_restores_the_terminal(terminal, key):
    terminal.start("pymaze.py -interactive")
    terminal.shows("Moves 0")
    terminal.send(key)
    terminal.check_restored()
    if key == "C-z":
        terminal.send("fg", "Enter")
        terminal.shows("Moves 0")


def test_giving_up_leaves_the_maze_with_the_way_out(terminal):
    way = route_keys(Recipe(9, 6, 1).build())
    terminal.start("pymaze.py -interactive -width 9 -height 6 -seed 1")
    terminal.shows("Moves 0")
    terminal.send(*way[:3], "q")
    screen = terminal.shows("You gave up after 3 moves")
    assert f"marked *: {len(way) - 3} moves." in screen and screen.count("+-+-+-+-+-+-+-+-+-+") == 2
    drawing = screen[screen.index("+-+") : screen.index("The way out")]
    assert drawing.count("*") == 2 * (len(way) - 3) - 1 and {"S", "@", "X"} < set(drawing)
    terminal.check_restored()


def test_giving_up_in_a_wide_maze_leaves_what_fits(terminal):
    terminal.start("pymaze.py -interactive -width 60 -height 4 -openings")
    terminal.shows("+v+")
    terminal.send("x")
    screen = terminal.shows("Only the part around you fits.")
    assert [len(line) for line in screen.splitlines() if line.startswith(("+", "|"))] == [80] * 9


def test_solve_leaves_pink_and_grey(terminal):
    terminal.start("pymaze.py -interactive -solve -color -width 6 -height 4 -seed 1")
    terminal.shows("Space pauses")
    terminal.shows("Solved in")
    screen = terminal.tmux("capture-pane", "-p", "-e")
    assert "48;5;218" in screen and "48;5;249" in screen
    terminal.check_restored()


def test_theseus_is_played_and_watched_with_no_display(terminal):
    terminal.start("theseus.py --play")
    terminal.shows("Moves 0   Par 6")
    terminal.send("Left")
    terminal.shows("caught Theseus")
    terminal.send("u", "h")
    terminal.shows("Hint: go up")
    terminal.send("Up", "w", "Down", "s", "Left", "a")
    terminal.shows("That is par!")
    terminal.send("Enter")
    terminal.shows("| G |     p |")
    terminal.send("q")
    terminal.shows("02-detour: You gave up.")
    terminal.start("theseus.py --watch --paused")
    terminal.shows("takes 6 moves")
    terminal.send("Right", "NPage")
    terminal.shows("Move 2: Theseus goes up")
    terminal.send("q")
    terminal.check_restored()


def test_a_trail_that_closes_a_loop_is_wound_in():
    walk = Walk(Recipe(2, 2, 1, loops=100).build())
    for way in ["up", "right", "down", "left", "up"]:
        walk.move(way)
    assert (walk.trail, walk.moves, len(Walk(walk.grid).way_out()) - 1) == ([walk.grid.start], 4, 2)
    assert walk.marks.count(10) == 1


def test_escape_sequences_are_not_taken_for_letters():
    assert keyboard.decode("\x1b[A\x1bOD\x1b[1;5C\x1b[6~\x1b[15~W ") == [
        "Up",
        "Left",
        "Right",
        "Next",
        "",
        "w",
        "space",
    ]


def test_the_windows_console_with_a_stand_in():
    typed = list("\xe0H\0PD\x03")

    def read():
        return keyboard.windows_keys(0, lambda: typed, lambda: typed.pop(0))

    assert [read(), read(), read()] == [["Up"], ["Down"], ["d"]]
    with pytest.raises(KeyboardInterrupt):
        read()
    assert read() == []
