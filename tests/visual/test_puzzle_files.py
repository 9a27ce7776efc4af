"""Puzzles from Python files, and Theseus as one more puzzle."""

import json
import runpy
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

import maze
import theseus
from labyrinth import examples
from labyrinth.problems.theseus.space import LevelSpace
from tests import oracles
from tests.support import ROOT, SEARCHES, refused, run
from tests.visual.test_any_problem import said
from tests.visual.test_explore import level_window, ours
from tests.visual.test_export import pdf_text
from tests.visual.test_player import player
from visual.algorithms.search_narration import SearchNarration
from visual.playback import Clock, Playback
from visual.teaching import practice
from visual.window.tabs import PLAY_LEVEL, SOLVE_LEVEL

ENDLESS = "start = 0\ndef neighbors(n):\n    return [n + 1]\ndef is_goal(n):\n    return n == 500\n"


@pytest.mark.parametrize(
    ("name", "algorithm", "options", "moves", "visited"),
    [
        ("river", "bfs", {}, 11, 15),
        ("queens", "backtracking", {}, 8, 114),
        ("queens", "bfs", {}, 8, 1966),
        ("queens", "dfs", {"start": "3"}, None, 6),
        ("keys", "astar", {}, 24, 34),
        ("eight-puzzle", "bfs", {}, 10, 582),
        ("eight-puzzle", "astar", {"heuristic": "misplaced"}, 10, 31),
        ("eight-puzzle", "astar", {}, 10, 11),
        ("eight-puzzle", "astar", {"start": "867254301"}, 31, 6755),
    ],
)
def test_the_figures_of_the_lessons(name, algorithm, options, moves, visited):
    result = maze.search_problem(name, algorithm, **options)
    assert (result["moves"], result["visited"]) == (moves, visited)
    assert len((ROOT / f"mazes/puzzles/{name}.py").read_text().splitlines()) < 60


def test_random_puzzles_against_a_plain_search():
    random = Random(24)
    for _ in range(60):
        states = [(number, "x") for number in range(9)]
        costs = {a: {b: random.randint(0, 8) / 2 for b in random.sample(states, 2)} for a in states}
        puzzle = {
            "start": states[0],
            "neighbors": costs.get,
            "is_goal": states[-1].__eq__,
            "cost": lambda state, after, costs=costs: costs[state][after],
        }
        for name in ("dijkstra", "astar"):
            assert maze.search_problem(puzzle, name)["cost"] == oracles.plain_astar(puzzle)


def test_the_starter_runs_and_is_never_overwritten(here, capsys):
    said(capsys, "--new-problem", "mine.py")
    found = json.loads(said(capsys, "--problem", "mine.py", "--algorithm", "astar", "--json"))
    assert found["cost"] == oracles.plain_astar(runpy.run_path("mine.py")) == 10
    assert refused(run("maze.py", "--new-problem", "mine.py"), "left alone")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("[n + 1]", "[1 / n]", "line 3: ZeroDivisionError"),
        ("[n + 1]", "(1 / n for _ in 'a')", "line 3: ZeroDivisionError"),
        ("[n + 1]", "[[n]]", "line 2: the state [0] is not hashable. Use a tuple"),
        ("start = 0", "start = [0]", "Use a tuple"),
        ("return [n + 1]", "pass", "line 2: neighbors returned None"),
        ("[n + 1]", "{n + 1: 7}", "define cost(state, next_state)"),
        ("n == 500", "n = 500", "line 5: SyntaxError"),
        ("is_goal", "goal", "must define is_goal(state)"),
        ("is_goal(n)", "is_goal()", "line 4: TypeError"),
        ("start = 0", "start = 0; raise SystemExit(0)", "line 1: SystemExit"),
        ("start = 0", "start = 0; h = lambda n: -n", "h(1) returned -1"),
        ("start = 0", "start = 0; cost = lambda a, b: None", "cost(0, 1) returned None"),
        ("start = 0", "start = 0; show = lambda n: n", "show returned 0"),
    ],
)
def test_a_mistake_is_told_with_its_line(here, capsys, old, new, words):
    Path("mine.py").write_text(ENDLESS.replace(old, new))
    assert maze.main(["--problem", "mine.py", "--algorithm", "astar", "--json"]) == 2
    out, error = capsys.readouterr()
    assert not out and error.startswith("mine.py") and words in error


def test_a_puzzle_runs_only_under_its_flag(here):
    Path("mine.py").write_text(f"open('ran', 'w').close()\n{ENDLESS}")
    for args in (["mine.py"], ["--graph", "mine.py"], ["--level", "mine.py"]):
        maze.main([*args, "--json"])
        assert not Path("ran").exists()
    assert maze.main(["--problem", "mine.py", "--json"]) == 0 and Path("ran").exists()


@pytest.mark.parametrize("name", ["backtracking", "dfs", "bfs", "astar", "iddfs"])
def test_a_search_stops_at_the_limit_which_a_flag_raises(here, capsys, name):
    Path("mine.py").write_text(f"print('hello')\n{ENDLESS}")
    args = ["--problem", "mine.py", "--algorithm", name, "--json", "--max-states"]
    assert maze.main([*args, "500"]) == 1
    found = json.loads(capsys.readouterr().out)
    assert "limit of 500 states" in found["stopped"] and not found["solved"]
    assert json.loads(said(capsys, *args, "501" if name != "iddfs" else "20000"))["moves"] == 500


def test_states_that_grow_stop_a_search_before_they_fill_the_memory(monkeypatch):
    monkeypatch.setattr("labyrinth.problems.puzzle._BYTES", 2)  # 2 MB in all
    puzzle = {"start": "", "neighbors": lambda word: [word + "a"], "is_goal": "b".__eq__}
    result = maze.search_problem(puzzle, "dfs")
    assert "memory" in result["stopped"] and 1800 < result["visited"] < 2100


def test_what_show_returns_stays_text(here, capsys):
    words = "<script>&(\\\x1b[2J"
    Path("mine.py").write_text(f"{ENDLESS}show = lambda n: {words!r} + str(n)".replace("500", "3"))
    args = "--problem", "mine.py", "--algorithm", "bfs"
    for more in (["--no-window"], ["--trace"], ["--table"]):
        assert "\x1b" not in said(capsys, *args, *more)
    for kind in ("svg", "html", "pdf"):
        said(capsys, *args, "--save", f"run.{kind}")
    texts = [text.text or "" for text in ElementTree.parse("run.svg").iterfind("{*}text")]
    assert any(text.startswith("<script>&(") for text in texts)
    assert "<script>&(" in pdf_text("run.pdf")[0]
    assert "<script>&(" not in Path("run.html").read_text("utf-8")


def test_a_worksheet_has_the_rules_and_its_key_the_states(here, capsys):
    said(capsys, "--problem", "eight-puzzle", "--algorithm", "astar", "--worksheet", "a.pdf")
    sheet, key = (" ".join("".join(pdf_text(name)).split()) for name in ("a.pdf", "a_key.pdf"))
    assert "Slide the tiles" in sheet and "from each tile to its home" in sheet
    assert "123456780" not in sheet and "123456780" in key


@pytest.mark.parametrize("name", ["backtracking", "dfs", "bfs", "astar", "iddfs", "recursive"])
def test_the_right_answer_is_always_among_the_choices_and_can_be_typed(name):
    for space in (
        examples.puzzle("river"),
        examples.puzzle("queens", "4"),
        LevelSpace(ours("lure")),
    ):
        narration = SearchNarration(SEARCHES[name](space.usual), space)
        for question in practice.questions(narration):
            assert question.node in practice.candidates(narration, question)
            assert space.find(narration.name(question.node)) == question.node


def test_practice_on_a_puzzle_with_real_clicks(drive, xdotool):
    d = drive(player(examples.puzzle("eight-puzzle"), ["astar"]), real=True)
    d.keys("p")
    d.drag(d.node("162073548"))
    assert d.says("its f is 12, and 162573408 has 10")
    d.drag(d.node("162573408"))
    d.pause_between_clicks()  # the next answer may be in the same place
    d.drag(d.node("162503478"))
    assert d.says("3. Which state is visited next? 1 right so far")
    d.check_whole()
    d.keys("End", "s", "v")
    assert d.says("Which state is visited next?") and "A" in d.board_texts()


def test_an_error_that_only_the_window_meets_closes_it_with_the_line(here, display):
    Path("late.py").write_text(
        f"{ENDLESS}import sys\ndef show(n):\n"
        "    return str(n) if 'tkinter' not in sys.modules else 1 / 0"
    )
    done = run("maze.py", "--problem", "late.py", "--close", "--speed", "1000", window=True)
    assert done.returncode == 2 and "late.py, line 8: ZeroDivisionError" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("name", ["dijkstra", "astar", "iddfs"])
def test_the_general_searches_find_the_par_of_a_level(capsys, name):
    for level in ("lure", "doorkeeper", "side-door"):
        assert theseus.main([level, "--solver", name, "--json"]) == 0
        moves = json.loads(capsys.readouterr().out)["moves"]
        assert moves == len(ours(level).solve(ours(level).start))


def test_the_trick_must_be_asked_for_and_a_win_shows_its_par(drive):
    d = drive(level_window("lure", PLAY_LEVEL))
    trick = " ".join(str(d.window.opened.file.caption).split()[:4])
    assert not d.says(trick)
    d.keys("t")
    assert d.says(trick)
    d.keys("Up", "Up", "Down", "Down", "Left", "Left")
    assert d.says("You escaped!") and d.says("6 moves: that is par")


def test_a_level_leads_to_practice(drive):
    d = drive(level_window("lure", PLAY_LEVEL))
    d.menu("Solvers", "Practise a search on it")
    d.drag(d.node("T1,2 M1,0"))
    assert d.says("1 right so far")
    d.check_whole()


def test_the_levels_with_real_choices_come_first(capsys):
    theseus.main(["--list"])
    numbers = [int(line[:2]) for line in capsys.readouterr().out.splitlines()[1:]]
    assert numbers == [*range(16, len(numbers) + 1), *range(1, 16)]


def test_four_solvers_begin_slowly_and_hurry_when_only_a_long_run_is_left(drive):
    d = drive(level_window("lure", SOLVE_LEVEL))
    d.keys("5", "Home")
    assert d.window.clock.speed == 5
    clock = Clock(Playback())
    clock.ends, clock.position, clock.length = [60, 9000], 61, 9000
    assert clock.speed == 200


@pytest.mark.slow
def test_four_solvers_make_a_web_page(here):
    assert theseus.main(["lure", "--explore", "--solver", "all", "--save", "all.html"]) == 0
    assert "8,520" in Path("all.html").read_text("utf-8")
