"""The solvers of Theseus as narrations: in words, in the window and in files."""

from collections import Counter
from random import Random

import pytest

from labyrinth import examples
from labyrinth.formats.level_code import make_level
from labyrinth.formats.levels import read_level
from labyrinth.problems.theseus.effort import effort
from labyrinth.runs import steps
from labyrinth.runs.marks import OVERDONE, PATH, REPEATED, WRONG
from tests import oracles
from tests.labyrinth.boards import random_board
from tests.support import around_the_lit_line, needs_no_display, refused, run
from tests.visual.test_level_window import level_window
from theseus import SOLVERS, main
from visual.algorithms.game_narration import GameNarration, narrations_of
from visual.window.tabs import PLAY_LEVEL, SOLVE_LEVEL

# A word of the line that each action must light, in the pseudocode and in the real code
LIT = {
    steps.LOST: ("los", "LOST"),
    steps.REPEAT: ("drop it", "REPEAT"),
    steps.ADD: (("push", "enqueue"), "ADD"),
    steps.VISIT: (("pop", "dequeue"), "VISIT"),
    steps.SKIP: ("skip", "SKIP"),
    steps.BEST: ("best", "BEST"),
    steps.PUSH: ("wins_from", "PUSH"),
    steps.POP: ("no", "POP"),
    steps.LIMIT: ("limit", "LIMIT"),
    steps.RESTART: ("start", "RESTART"),
    steps.TRY: ("play", "TRY"),
    steps.BLOCKED: ("wall", "BLOCKED"),
    steps.FOUND: (("won", "answer"), "FOUND"),
}


def ours(name):
    return read_level(examples.locate(name, examples.LEVELS)).level


def each_step(narration):
    narration.run.record()
    for step in range(1, len(narration.run) + 1):
        narration.run.seek(step)
        yield narration.run.step(step)


@pytest.mark.parametrize("seed", range(12))
def test_every_step_is_a_true_turn_told_truly(seed):
    values = random_board(Random(seed))
    level, oracle = make_level(**values), oracles.Theseus(values)
    solvers = [solver.limited(3) for solver in SOLVERS.values()]
    for narration in [*narrations_of(solvers, level), GameNarration(solvers[2], level)]:
        tried = Counter()
        for action, state, source in each_step(narration):
            assert narration.sentence()
            if action in LIT:
                words, name = LIT[action]
                code = narration.listing()
                words = [words] if isinstance(words, str) else words
                assert any(word in code.lines[code.lit] for word in words)
                assert name in around_the_lit_line(narration)
            if action in steps.ARRIVING:
                tried[state] += 1
                cells = level.cells(narration.path()[-1])
                assert cells == level.cells(state)
                assert (cells[0] == cells[1]) == (action == steps.LOST)
                way, played = narration.path(), oracle.start
                for move in level.moves(way):
                    played = oracle.turn(played, move)
                assert played == cells and (len(way) == 1 or way[-2] == source)
                assert narration.tries.times_tried(state) == tried[state]
            if action == steps.TRY:
                sequence = "".join(row[0] for row in narration.containers(9)[0].rows)
                assert sequence.startswith(level.moves(way))
        _, tries, states = effort(level, narration.solver.steps(level))
        assert narration.scores()[:2] == [f"tries {tries:,}", f"states {states:,}"]


@pytest.mark.parametrize("name", ["bfs", "dfs"])
def test_what_is_shown_first_in_the_container_leaves_first(name):
    narration, first = (
        GameNarration(SOLVERS[name], ours("crossroads")),
        None,
    )  # it passes the horizon
    for action, state, _ in each_step(narration):
        if action in (steps.VISIT, steps.SKIP):
            assert narration.name(state) == first
        first = next((row[0] for row in narration.containers(1)[0].rows), None)


def test_the_graph_tells_lost_states_repeats_and_the_solution_apart():
    level = ours("lure")
    wide, *_, brute = narrations = narrations_of(SOLVERS.values(), level)
    for narration in narrations:
        *_, _ = each_step(narration)
        marks = narration.tree().marks(narration.tree().branches(len(narration.run)))
        looks = {narration.run.node(entry): mark for entry, mark in marks.items()}
        moves = level.moves(narration.run.route)
        assert len(moves) == 6 and oracles.Theseus(oracles.board_of(level)).wins(moves)
        assert {state for state in looks if looks[state] == PATH} == set(level.play(moves))
        assert all((mark == WRONG) == level.is_lost(state) for state, mark in looks.items())
        assert (OVERDONE if narration is brute else REPEATED) in looks.values()
    assert wide.tries.most[-1] < 10 and brute.tries.most[-1] > 500


def test_the_solve_tab_leads_to_the_solvers_and_back(drive, xdotool):
    d = drive(level_window("side-door", PLAY_LEVEL), real=True)
    d.keys("Right", "v")
    d.press("Breadth-first")
    d.keys("End")
    assert d.says("Solved in 6 moves") and d.says("dequeue a state") and d.says("Queue")
    d.keys("o", "o", "o")  # the lost states lie far from the solution
    (narration,), (tree,) = d.window.narrations, d.window._layout.trees
    lost = next(e for e in tree.boxes if narration.level.is_lost(narration.run.node(e)))
    canvas, (x, y) = d.app.canvas, tree.boxes[lost].centre
    before = d.window.board_views[0].canvas.postscript()
    d._xdotool("mousemove", int(canvas.winfo_rootx() + x), int(canvas.winfo_rooty() + y))
    d.until(lambda: d.says(narration.name(narration.run.node(lost))))
    theseus, minotaur = narration.level.cells(narration.path(lost)[-1])
    assert theseus == minotaur
    assert d.window.board_views[0].canvas.postscript().split("EndComments")[1] not in before
    d.keys("v", "p")
    assert d.says("Moves 1")


@pytest.mark.parametrize("size", [(1280, 720), (1024, 600)])
def test_the_explorer_is_whole(drive, size):
    d = drive(level_window("lure", SOLVE_LEVEL), size=size)
    for key in "2c5":
        d.keys(key, "n", "n")
        d.check_whole()
        d.keys("End")
        d.check_whole()
        d.check_drawn()


def test_a_trace_has_a_line_for_each_step_and_a_long_one_is_cut_off(monkeypatch, capsys):
    lines = run("theseus.py", "lure", "--explore", "--trace").stdout.splitlines()
    assert lines[2].split() == ["1", "enqueue", "T2,2", "M1,0", "T2,2", "M1,0"]
    assert [int(line.split()[0]) for line in lines[2:-1]] == list(range(1, len(lines) - 2))
    monkeypatch.setattr("visual.algorithms.game_narration.MOST_STEPS", 300)
    assert main(["3", "--trace", "--solver", "brute-force"]) == 0  # the level can be won
    *_, last, sentence = capsys.readouterr().out.splitlines()
    assert last.startswith("  301  cut off") and sentence.startswith("Cut off after")
    assert (
        run("theseus.py", "--trace", "--solver", "backtracking", "--max-moves", 2).returncode == 1
    )
    assert refused(run("theseus.py", "--explore", "--json"), "together")


@needs_no_display
def test_with_no_display_the_steps_are_printed():
    done = run("theseus.py", "--explore")
    assert "no display" in done.stderr and "Solved in 6 moves" in done.stdout


def test_a_moment_of_the_search_is_saved(here):
    assert run("theseus.py", "16", "--explore", "--save", "a.svg", "--step", 9).returncode == 0
    picture = (here / "a.svg").read_text()
    assert "step 9 /" in picture and "Tries of each state" in picture and "Queue" in picture
