"""maze.py --practice with no window, --variants, --title and the tracing sheet."""

import json
import re
import subprocess
from itertools import islice
from statistics import median

import pytest

from labyrinth import examples
from labyrinth.formats import Hints, parse_maze, read_maze
from labyrinth.generate.recipe import Recipe
from labyrinth.problems.maze import MazeSpace
from labyrinth.search.conventions import Conventions
from tests import oracles
from tests.support import SEARCHES, answers, need, outcome, refused, run
from visual.algorithms.search_narration import SearchNarration
from visual.algorithms.selection import Choice, Selection
from visual.drawing.shapes import Line
from visual.export import tracing_sheet
from visual.teaching.exams import variants


def ours(name):
    return read_maze(examples.locate(name, examples.MAZES))[0]


def test_a_perfect_round_under_the_teachers_conventions():
    grid = ours("tiny")
    visits = [grid.cell(t) for t in outcome("dfs", grid, order="DRUL", mark="take").visited[1:]]
    typed = "".join(f"{row}{', '[row % 2]}{col}\r\n" for row, col in visits)
    flags = ["--algorithm", "dfs", "--order", "DRUL", "--mark", "take", "--practice"]
    score = {"asked": len(visits), "right": len(visits), "mistakes": []}
    score |= {"total": len(visits), "hints": 0}
    assert answers("maze.py", "tiny", *flags, stdin=typed) == [score]


def test_a_line_that_is_no_cell_is_asked_again_and_the_end_of_input_ends_the_round():
    flags, typed = ["tiny", "--algorithm", "bfs", "--practice"], "\n9 9\nup\n1 2 3\n1 0\n(1, 0)"
    why = "(1, 0) is in the queue, but (0, 1) has waited longer."
    why += " Taking (1, 0) is what a stack would do."
    mistake = {"step": 1, "answer": [1, 0], "expected": [0, 1], "why": why, "kind": "opposite"}
    done = run("maze.py", *flags, "--json", stdin=typed)
    score = {"asked": 2, "right": 1, "mistakes": [mistake], "total": 12, "hints": 0}
    assert json.loads(done.stdout) == score
    told = run("maze.py", *flags, stdin=typed).stdout  # there is no display
    assert told.count("is no cell") == 4 and "by name: (0, 1) added=3; (1, 0) added=4" in told
    assert told.endswith(
        "1 right out of 12 questions\n  1 × stack and queue mixed up\n  10 × not answered\n"
    )
    assert "front first" not in run("maze.py", *flags, "--hide-container", stdin=typed).stdout


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--practice --algorithm bfs,dfs", "one algorithm"),
        ("--practice --save a.png", ".html"),
        ("--hide-container", "needs --practice"),
        ("tiny --variants 3", "no FILE"),
        ("--title Exam", "needs --worksheet"),
        ("--seed 1", "--variants"),
    ],
)
def test_flags_that_make_no_sense_together(flags, words):
    assert refused(run("maze.py", *flags.split()), words)


@pytest.mark.parametrize("name", SEARCHES)
def test_variants_are_different_fair_and_telling(name):
    selection = Selection(
        "", MazeSpace(ours("tiny")), SEARCHES, [Choice(name)], Conventions(order="LDRU")
    )
    grids = [space.grid for space in islice(variants(selection, 7), 30)]
    orders = [outcome(name, grid, order="LDRU").visited for grid in grids]
    assert len(set(grids)) == len(set(map(tuple, orders))) == 30
    middle = median(map(len, orders))
    assert all(abs(len(order) - middle) <= middle / 10 for order in orders)
    rivals = SEARCHES[name](Conventions()).confused_with
    assert rivals and all(oracles.best(grid, False) for grid in grids)
    for grid, order in zip(grids, orders, strict=True):
        assert all(outcome(rival, grid, order="LDRU").visited != order for rival in rivals)


def test_an_exam_has_a_page_a_key_and_a_line_for_each_variant(here):
    need("pdftotext")
    flags = ["--algorithm", "astar", "--variants", 5, "--seed", 1]
    lines = answers("maze.py", *flags, "--worksheet", "exam.pdf", "--title", "Resit (B)")
    assert [line["variant"] for line in lines] == [1, 2, 3, 4, 5]
    assert lines == answers("maze.py", *flags) != answers("maze.py", *flags[:-1], 2)
    assert lines[0]["maze"].startswith("1 -1 5 0 5 1 0\n")  # a seed is for ever
    for line in lines:
        grid = parse_maze(line["maze"], Hints(), notes := [])
        assert (line["cost"], notes) == (oracles.best(grid, True), [])
    for name, words in ("exam.pdf", "Name:"), ("exam_key.pdf", "Answer key"):
        text = subprocess.run(["pdftotext", name, "-"], capture_output=True, text=True).stdout
        assert text.count("Resit (B)") == text.count(words) == text.count("A*: variant") == 5


def test_conventions_that_leave_nothing_to_tell_apart_are_announced():
    done = run("maze.py", "--algorithm", "astar:weight=0", "--ties", "oldest", "--variants", 2)
    assert "too like Dijkstra" in done.stderr and done.stdout.count("found the exit") == 2


def test_a_tracing_sheet_asks_about_the_whole_run():
    grid = ours("swamp")
    narration = SearchNarration(SEARCHES["astar"](Conventions()), MazeSpace(grid))
    narration.run.record()
    asked, states = tracing_sheet.questions(narration), list(oracles.hand_trace(grid, "astar"))
    numbers = [int(re.search(r"number (\d+)", question)[1]) for question, _ in asked]
    assert len(numbers) == 4 and numbers[0] <= 39 / 4 and numbers[-1] >= 39 * 3 / 4
    visits = outcome("astar", grid).visited
    for number, (_, answer) in zip(numbers, asked, strict=True):
        # Step n of a run is state n - 1 of the hand trace; this is just before the next visit.
        waiting = states[narration.run.first_visit(visits[number]) - 2][:4]
        assert re.findall(r"\(.*?\)", answer) == list(map(str, waiting))


def test_a_thin_wall_sheet_parts_every_two_rooms():
    narration = SearchNarration(SEARCHES["bfs"](Conventions()), MazeSpace(Recipe(4, 3, 1).build()))
    [(sheet, _)] = tracing_sheet.trace_pages(narration, "thin", "a4")
    assert sum(isinstance(s, Line) and s.width < 0.5 for s in sheet.shapes) == 3 * 3 + 4 * 2
