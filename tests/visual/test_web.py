"""The web pages, in a real browser."""

import re
import subprocess
from pathlib import Path
from random import Random

import pytest

from labyrinth.formats import read_maze
from labyrinth.generate.recipe import Recipe
from labyrinth.problems.maze import MazeSpace
from labyrinth.search.conventions import Conventions
from maze import Maze
from tests.support import ROOT, SEARCHES, need, refused, run
from tests.visual.test_player import player
from visual.algorithms.growth_narration import GrowthNarration
from visual.algorithms.search_narration import SearchNarration
from visual.boards.kinds import board_of
from visual.drawing.scene import PALETTE
from visual.export import pictures

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
ODD = "<!--<script>&amp; $name 'a\" <img src=x> 迷路"
# The colour of each tile, read from the rectangles that the browser holds.
COLOURS = """() => [...document.querySelectorAll(".board [shape-rendering] > g")].map((row) =>
    [...row.children].map((run) => [run.getBBox().width, run.getAttribute("fill")]))"""


def saved(script, *args):
    assert run(script, *args, "--save", "run.html").returncode == 0
    return "run.html"


def search(maze, name):
    return SearchNarration(
        SEARCHES[name](Conventions()), MazeSpace(read_maze(f"{ROOT}/mazes/{maze}.txt")[0])
    )


def step(page):
    return int(re.search(r"step (\d+)", page.inner_text(".under .counts"))[1])


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    return page


def test_keys_buttons_and_the_address(visit):
    page = visit(saved("maze.py", "example"), "#step=40")
    assert Path("run.html").stat().st_size < 300_000
    assert step(page) == 40
    assert step(press(page, "ArrowRight", "PageDown", "ArrowLeft")) == 41
    page.wait_for_url("**#step=41")
    assert "no free neighbour" in press(page, "Home", "n").inner_text("[aria-live=polite]")
    assert step(page) == step(press(page, "n", "b")) and step(press(page, "b")) == 0
    assert "54 moves" in press(page, "End", "ArrowRight").inner_text("[role=status]")

    for label, expected in [("Start", 0), ("Back", 0), ("Step", 1), ("End", 156), ("Back", 155)]:
        page.get_by_role("button", name=label, exact=True).click()
        assert step(page) == expected
    page.click("input[type=range]")
    assert step(page) == 78 and step(press(page, "ArrowRight")) == 79
    page.evaluate("location.hash = '#step=999999'")
    page.wait_for_url("**#step=156")

    press(page, *"+" * 12, "Space")  # from the end, it starts over
    page.get_by_role("button", name="Play").wait_for()
    assert step(page) == 156 and page.inner_text("#speed") == "3,000/s"
    press(page, *"-" * 12, "Space")
    page.wait_for_url(re.compile(r"#step=\d$"))
    assert page.get_attribute("[role=status]", "aria-busy") == "true"
    page.get_by_role("button", name="Pause").click()
    assert page.get_attribute("[role=status]", "aria-busy") == "false"

    assert "To the next dead end" in press(page, "?").inner_text("dialog")
    press(page, "Escape", "End", "l", "c", "t")
    assert page.locator(".board text:visible", has_text="104").count() == 1
    assert "return" in page.inner_text(".code:visible [aria-current]")
    assert page.is_visible(".tree svg")


@pytest.mark.parametrize("which", ["astar", "bidirectional", "kruskal"])
@pytest.mark.slow
def test_wherever_it_jumps_it_shows_what_the_narration_says(visit, which):
    narration = GrowthNarration(Recipe(6, 5, 1)) if which == "kruskal" else search("swamp", which)
    pictures.save("run.html", pictures.of_runs([narration], "maze"))
    page, run, board = visit("run.html"), narration.run, board_of(narration)
    width = board.grid.width
    for wanted in [*Random(1).sample(range(len(run)), 6), len(run), 0]:
        page.fill("input[type=range]", str(wanted))
        run.seek(wanted)
        assert page.inner_text(".narration") == narration.sentence()
        entries = [row[0] for held in narration.containers(12) for row in held.rows]
        assert page.locator(".held li span").all_inner_texts() == entries
        listing = narration.listing()
        lit = [] if listing.lit is None else [listing.lines[listing.lit]]
        assert page.locator(".pseudocode [aria-current]").all_text_contents() == lit
        for row, runs in enumerate(page.evaluate(COLOURS)):
            marks = board.colours(narration.path())[row * width : (row + 1) * width]
            changes = [PALETTE[m] for at, m in enumerate(marks) if not at or m != marks[at - 1]]
            assert [colour for _, colour in runs] == changes


def test_side_by_side_on_a_phone(visit):
    page = visit(saved("maze.py", "swamp", "--algorithm", "bfs,astar", "--step", 5), **PHONE)
    assert step(page) == 5 and page.locator(".board").count() == 2
    page.get_by_role("button", name="End", exact=True).tap()
    assert ["cost 54" in words for words in page.locator(".cards .card").all_inner_texts()] == [
        True,
        False,
    ]
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_other_commands_and_a_part_of_a_run(visit):
    page = visit(saved("pymaze.py", "-seed", 1, "-width", 5, "-height", 4, "-step", "10-20"))
    assert [step(press(page, key)) for key in ("ArrowLeft", "End")] == [10, 20]
    page = visit(saved("theseus.py", "1"))
    before = page.inner_html(".board")
    assert "Move 1: Theseus goes up" in press(page, "ArrowRight").inner_text(".narration")
    assert page.inner_html(".board") != before
    assert "escaped in 6 moves" in press(page, "End").inner_text(".narration")


@pytest.mark.slow
def test_a_solver_of_theseus_and_a_traced_program(visit):
    page = press(visit(saved("theseus.py", "1", "--explore")), "End")
    assert "Solved in 6 moves" in page.inner_text(".narration") and page.is_visible(".tree svg")
    Path("mine.py").write_text("word = '</script><b>'\nprint(word)\nword += '!'\n")
    page = visit(saved("maze.py", "--program", "mine.py"), "#step=2")
    assert page.inner_text("[aria-current] code") == "print(word)"
    assert "</script><b>" in page.inner_text(".variables") and not page.is_visible(".board")


def test_the_window_exports_the_whole_run(visit, drive, monkeypatch):
    monkeypatch.setattr("tkinter.filedialog.asksaveasfilename", lambda **_: "run.html")
    drive(player("tiny")).menu("File", "Export", "Web page...")
    assert "Found the exit" in press(visit("run.html"), "End").inner_text(".narration")


def test_names_and_source_stay_text(visit):
    narration = search("tiny", "bfs")
    narration.title, odd = (
        ODD + "</script>",
        narration.listing()._replace(lines=[ODD, "</script>"], lit=0),
    )
    narration.listing = lambda: odd._replace(title=ODD, variables=[(ODD, ODD)], numbers=[7, 8])
    narration.sentence = lambda: ODD
    pictures.save("run.html", pictures.of_runs([narration], ODD))
    page = visit("run.html")
    assert page.title() == f"{ODD}</script>: {ODD}" and page.locator("img").count() == 0
    assert page.inner_text(".pseudocode").count(ODD) == 4 and page.inner_text(".narration") == ODD


@pytest.mark.slow
def test_players_in_one_notebook_do_not_clash_and_leave_pictures_without_scripts(visit):
    mazes = [Maze("tiny", False), Maze("example", False)]
    outputs = [maze._repr_html_() for maze in mazes if maze.find_path()]
    Path("notebook.html").write_text("<meta charset=utf-8>" + "".join(outputs), encoding="utf-8")
    page = visit("notebook.html")
    one, two = page.frames[1:]
    assert page.locator("img:visible").count() == 0
    end = step(one)
    two.click("h1")
    press(page, "ArrowLeft")
    assert (step(one), step(two)) == (end, 155) and "#" not in page.url

    page = visit("notebook.html", java_script_enabled=False)
    assert page.locator("iframe:visible").count() == 0
    assert [image.bounding_box()["height"] > 200 for image in page.locator("img").all()] == [
        True
    ] * 2


@pytest.mark.slow
@pytest.mark.parametrize("args", ["maze.py tiny swamp", "pymaze.py -count 2 -seed 1"])
def test_a_worksheet_prints_in_any_language(visit, args):
    need("pdftotext")
    args = [*args.split(), "--title", "Лабіринт <1>", "--paper", "letter", "--worksheet"]
    assert ".html" in run(*args, "sheet.pdf").stderr
    assert "?" not in run(*args, "sheet.html").stderr
    for name, words in [("sheet.html", "Name:"), ("sheet_key.html", "Answer key")]:
        visit(name).pdf(path="printed.pdf", prefer_css_page_size=True)
        printed = subprocess.check_output(["pdftotext", "printed.pdf", "-"], encoding="utf-8")
        assert ["Лабіринт <1>" in p and words in p for p in printed.split("\f")[:-1]] == [True] * 2


def test_too_much_for_a_page_is_refused_with_the_limit(here):
    Path("run.html").write_text("old")
    Path("wide.txt").write_text("-1 " + "0 " * 200 + "2")
    assert refused(run("maze.py", "wide.txt", "--save", "run.html"), "201 x 201")
    Path("open.txt").write_text("-1" + "\n".join([" ".join("0" * 80)] * 80)[1:-1] + "2")
    done = run("maze.py", "open.txt", "--algorithm", "bfs", "--save", "run.html")
    assert refused(done, "run.html", "10,000", "--step A-B")
    done = run("maze.py", "open.txt", "--algorithm", "bfs", "--practice", "--save", "run.html")
    assert refused(done, "run.html", "78 questions")
    assert Path("run.html").read_text() == "old"


@pytest.mark.slow
def test_a_graph_is_played(visit):
    romania = "maze.py", "romania", "--algorithm", "astar"
    page = visit(saved(*romania))
    assert "at a cost of 418" in press(page, "End").inner_text("[role=status]")
    assert page.locator(".board text:visible", has_text="418+0").count() == 1


@pytest.mark.slow
def test_a_puzzle_is_played(visit):
    tiles = "maze.py", "--problem", "eight-puzzle", "--algorithm", "astar"
    page = visit(saved(*tiles))
    assert "in 10 moves" in press(page, "End").inner_text("[role=status]")
    assert page.locator(".tree text:visible", has_text="f=10").count() >= 3


def test_switches_show_their_state_and_the_address_keeps_them(visit):
    page = visit(saved("maze.py", "swamp", "--algorithm", "astar"), "#step=40")
    press(page, *"llllk")
    page.get_by_role("button", name="Code").click()
    page.wait_for_url("**#step=40&labels=f&arrows=true&code=true")
    page.reload()
    pressed = page.get_by_role("button", pressed=True).all_inner_texts()
    assert pressed == ["Numbers: f", "Arrows", "Code"] and step(page) == 40
    assert page.locator(".board text:visible", has_text="7+9").count() >= 1
    recording = search("swamp", "astar").run
    recording.record()
    reached = set(map(recording.node, range(2, 41))) - {recording.node(1)}
    assert page.locator(".arrows polygon:visible").count() == len(reached)
    assert page.is_visible(".source")
    assert press(page, *"lkc").get_by_role("button", pressed=True).count() == 0
    page.wait_for_url("**#step=40")


def test_a_cell_is_inspected_and_an_entry_lights_its_cell(visit):
    page = visit(saved("maze.py", "swamp", "--algorithm", "astar"), "#step=3")
    page.get_by_role("button", name="(4, 3)").click()
    said = "(4, 3): added at step 8, from (5, 3); visited at step 11; g = 2, h = 10, f = 12."
    assert page.inner_text("#inspection").startswith(said)
    page.get_by_role("button", name="Go to 8").click()
    assert step(page) == 8
    page.locator(".held li", has_text="(6, 2)").hover()
    assert page.get_attribute(".board .lit", "aria-label") == "(6, 2)"


def test_a_step_leaves_the_focus_on_a_list_that_scrolls(visit):
    page = visit(saved("maze.py", "example"), "#step=100&code=true")
    for selector in (".held ol", ".source ol"):
        page.focus(selector)
        press(page, "ArrowRight", "ArrowRight")
        assert page.locator(f"{selector}:focus").count() == 1
    assert press(page, "Tab").inner_text(":focus") == "Start"
