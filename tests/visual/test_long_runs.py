"""Runs that are too long to finish, or to record. The limits are lowered to keep this quick."""

from pathlib import Path
from random import Random

import pytest

from labyrinth.formats import writer
from labyrinth.generate.recipe import Recipe
from labyrinth.problems.editing import blank_maze
from labyrinth.problems.maze import MazeSpace
from labyrinth.runs.marks import PATH, TRIED
from labyrinth.runs.recording import Recording
from labyrinth.search.conventions import Conventions
from labyrinth.search.frontier import breadth_first
from tests.support import SEARCHES, answers, random_conventions, random_grid, refused, run
from visual.algorithms.search_narration import SearchNarration
from visual.algorithms.selection import Choice, Selection
from visual.boards.grid_tiles import SearchTiles
from visual.commands.answers import Answer
from visual.export import long_runs, pictures


@pytest.fixture
def small_limits(monkeypatch, here):
    monkeypatch.setattr("visual.boards.grid.HUGE", 10)
    monkeypatch.setattr(long_runs, "MOST_STEPS", 30)


def test_iterative_deepening_stops_after_its_steps_and_says_how_to_go_on():
    words = "maze.py", "open-room", "--algorithm", "iddfs"
    (whole,), (cut,) = answers(*words), answers(*words, "--max-steps", 10)
    assert whole["solved"] and "stopped" not in whole
    # Round 0 takes three steps. Round 1 begins, pushes the start, and then goes to and fro.
    assert (cut["solved"], cut["generated"]) == (False, 5) and "--max-steps" in cut["stopped"]
    assert run(*words, "--max-steps", 10, "--no-window").returncode == 1
    assert answers(*words, "--max-steps", 10**9)[0]["path"] == whole["path"]


def test_the_end_of_a_long_run_is_drawn_without_recording_it(small_limits, monkeypatch):
    monkeypatch.setattr(Recording, "record", None)
    drawn, of_boards = [], pictures.of_boards
    monkeypatch.setattr(pictures, "of_boards", lambda *all: drawn.append(all[0]) or of_boards(*all))
    done = run("maze.py", "--save", "long.png")
    assert done.returncode == 0 and "same grey" in done.stderr
    assert answers("maze.py", "long.png")[0]["moves"] == 54
    marks = drawn[0][0].marks
    assert (marks.count(PATH), marks.count(TRIED)) == (55, answers("maze.py")[0]["visited"] - 55)


def test_an_early_step_of_a_long_run_looks_as_in_a_short_one(small_limits, monkeypatch):
    assert run("maze.py", "--save", "long.png", "--step", 30).returncode == 0
    assert refused(run("maze.py", "--save", "late.png", "--step", 31), "late.png", "up to 30")
    monkeypatch.setattr(long_runs, "MOST_STEPS", 1000)
    run("maze.py", "--save", "short.png", "--step", 30)
    assert Path("long.png").read_bytes() == Path("short.png").read_bytes()


def test_a_page_of_too_many_steps_is_refused_before_they_are_recorded(here, monkeypatch):
    Path("large.txt").write_bytes(writer.to_file(Recipe(40, 40, 1).build()))
    monkeypatch.setattr(Recording, "record", None)
    words = "large.txt", "--algorithm", "iddfs", "--max-steps", 10_000, "--save", "run.html"
    done = run("maze.py", *words)
    assert done.returncode == 2 and "10,001 steps, and a web page takes up to 10,000" in done.stderr


def test_a_jump_from_a_copy_of_the_marks_equals_single_steps():
    grid, random = Recipe(12, 12, 1, loops=50).build(), Random(1)
    problem = MazeSpace(grid).problem()
    recording = Recording(problem, breadth_first(problem))
    recording.record()
    stepped, jumping = SearchTiles(grid, recording, True), SearchTiles(grid, recording, True)
    jumping._copy_every = 25
    expected = []
    for step in range(len(recording) + 1):
        recording.seek(step)
        expected.append(bytes(stepped.marks))
    for step in random.choices(range(len(expected)), k=200):
        recording.seek(step)
        assert jumping.marks == expected[step]
    assert len(jumping._copies) > 10


@pytest.mark.parametrize("name", SEARCHES)
def test_the_numbers_are_the_same_whether_or_not_the_visited_nodes_are_kept(name):
    random = Random(name)
    for _ in range(60):
        chosen = Conventions(**random_conventions(random))._replace(
            goal_test=random.choice(["take", "add"]), revisit=random.choice(["never", "cheaper"])
        )
        selection = Selection("", MazeSpace(random_grid(random)), SEARCHES, [], chosen)
        counted, drawn = (Answer(selection, Choice(name), is_drawn=x) for x in (False, True))
        assert counted.fields() == drawn.fields()
        assert counted.outcome.largest == drawn.outcome.largest
        assert drawn.outcome.visits == len(set(drawn.outcome.visited))


def test_a_large_mazes_table_of_parents_is_not_shown_among_the_variables():
    def variables(side):
        narration = SearchNarration(
            SEARCHES["bfs"](Conventions()), MazeSpace(blank_maze(side, side, False))
        )
        narration.run.record(10)
        return narration.log.stops[-1].variables.keys()

    assert variables(400) == variables(20) and "frontier" in variables(20)
