"""A graph and a puzzle get all that a maze gets."""

import importlib.util
import json
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

import maze
from labyrinth import examples
from labyrinth.problems.maze import MazeSpace
from labyrinth.search.conventions import Conventions
from tests.labyrinth.test_problems import ON_A_GRAPH
from tests.labyrinth.test_search import ours
from tests.support import ROOT, SEARCHES, random_graph, refused, run
from tests.visual.test_export import pdf_text
from tests.visual.test_player import SIZES, player
from visual.algorithms.search_narration import SearchNarration
from visual.commands import make, minotaur, solve
from visual.teaching import practice
from visual.teaching.mistakes import explain

ROMANIA = ["romania", "--algorithm", "astar"]
JUGS = ["--problem", "jugs", "--algorithm", "bfs"]


def said(capsys, *args):
    assert maze.main(list(map(str, args))) == 0
    return capsys.readouterr().out


def test_json_has_names(capsys):
    assert json.loads(said(capsys, *ROMANIA, "--json")) == {
        "file": "romania",
        "algorithm": "astar",
        "solved": True,
        "moves": 4,
        "cost": 418,
        "visited": 6,
        "path": ["Arad", "Sibiu", "Rimnicu Vilcea", "Pitesti", "Bucharest"],
        "order": ["Arad", "Sibiu", "Rimnicu Vilcea", "Fagaras", "Pitesti", "Bucharest"],
        "expanded": 5,
        "generated": 11,
    }
    assert json.loads(said(capsys, *JUGS, "--json"))["path"][-1] == "(2, 3)"


def test_the_trace_shows_the_cheaper_path_to_bucharest(capsys):
    lines = [" ".join(line.split()) for line in said(capsys, *ROMANIA, "--trace").splitlines()]
    update = next(line for line in lines if " update " in line)
    assert "Bucharest g=418 h=0 f=418; Timisoara g=118 h=329 f=447" in update


def test_other_ends_drop_the_estimates_and_say_so():
    done = run("maze.py", *ROMANIA, "--start", "bucharest", "--exit", "Arad", "--no-window")
    assert "(cost 418)" in done.stdout and "so h is 0" in done.stderr


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("romania --algorithm wall-follower", "has no walls"),
        ("--problem jugs --algorithm bidirectional", "lists none"),
        ("romania --order DRUL", "az, za, listed"),
        ("romania --algorithm astar:heuristic=manhattan", "given, euclidean, zero"),
        ("romania --exit Bucarest", "'Bucharest'"),
        ("romania --wall x", "no --wall"),
        ("tiny --problem jugs", "leave out tiny"),
    ],
)
def test_what_cannot_be_done_is_explained(args, words):
    assert refused(run("maze.py", *args.split()), words)


@pytest.mark.parametrize(("args", "name"), [(ROMANIA, "Pitesti"), (JUGS, "(4, 1)")])
def test_every_kind_of_file_is_saved(here, capsys, args, name):
    for kind in ("png", "gif", "svg", "pdf", "html"):
        said(capsys, *args, "--save", f"run.{kind}")
    assert Path("run.png").read_bytes()[1:4] == b"PNG"
    assert Path("run.gif").read_bytes()[:3] == b"GIF"
    assert name in [text.text for text in ElementTree.parse("run.svg").iterfind("{*}text")]
    assert name in pdf_text("run.pdf")[0]
    assert name in Path("run.html").read_text("utf-8")
    saved = run("maze.py", *args, "--save", "run.txt")
    assert refused(saved, "picture") if args is JUGS else name in Path("run.txt").read_text()


def test_a_worksheet_has_its_answers_only_in_the_key(here, capsys):
    said(capsys, *ROMANIA, "--worksheet", "sheet.pdf")
    sheet, key = "".join(pdf_text("sheet.pdf")), "".join(pdf_text("sheet_key.pdf"))
    assert "Russell and Norvig" in sheet and "h 366" in sheet and "418" not in sheet
    assert "cost of 418" in key and "Sibiu g=140 h=253 f=393" in key


def test_typed_practice_takes_names():
    typed = "sibiu\nFagaras\nNowhere\nFagaras\n"
    done = run("maze.py", *ROMANIA, "--practice", "--no-window", stdin=typed)
    assert "its f is 415, and Rimnicu Vilcea has 413" in done.stdout
    assert "'Nowhere' is no node" in done.stdout and "2 right out of 5" in done.stdout


@pytest.mark.parametrize("name", ON_A_GRAPH)
def test_every_step_has_words_and_every_wrong_answer_a_reason(name):
    random = Random(4)
    for _ in range(25):
        graph = random_graph(random)
        narration = SearchNarration(SEARCHES[name](graph.usual), graph)
        for question in practice.questions(narration):
            reasons = [explain(narration, question, node) for node in range(len(graph.names))]
            assert [node for node, why in enumerate(reasons) if not why] == [question.node]
        for step in range(len(narration.run) + 1):
            narration.run.seek(step)
            assert not {"cell", "exit", "{"} & set(narration.sentence().split())


def test_the_code_view_names_a_node_whatever_its_variable_is_called(here):
    source = (ROOT / "labyrinth/search/frontier.py").read_text(encoding="utf-8")
    Path("mine.py").write_text(
        source.replace("neighbor]", "nb]")
        .replace("neighbor ", "nb ")
        .replace("neighbor,", "nb,")
        .replace("(neighbor)", "(nb)")
    )
    spec = importlib.util.spec_from_file_location("mine", here / "mine.py")
    spec.loader.exec_module(mine := importlib.util.module_from_spec(spec))
    algorithm = SEARCHES["bfs"](Conventions())._replace(run=mine.breadth_first)
    narration = SearchNarration(algorithm, MazeSpace(ours("tiny")))
    narration.run.record()
    narration.run.seek(4)
    assert dict(narration.source().variables)["nb"] == "(1, 0)"


def test_every_flag_belongs_to_a_job_and_every_job_names_real_flags():
    from theseus import SOLVERS

    commands = [
        (solve.JOBS, solve.solve_flags.groups("URDL")),
        (make.JOBS, make.make_flags.GROUPS),
        (minotaur.JOBS, minotaur.minotaur_flags.groups(SOLVERS)),
    ]
    for jobs, groups in commands:
        taken = {name for job in jobs for name in f"{job.trigger} {job.takes}".split()}
        assert taken == {flag.name for group in groups for flag in group.flags}


def test_romania_in_the_window_with_real_keys_and_clicks(drive, xdotool):
    d = drive(player(examples.graph("romania"), ["astar"]), real=True)
    d.keys("End")
    assert d.says("at a cost of 418") and "418+0" in d.board_texts()
    d.keys("Left", "Left", "Left")
    assert "450+0" in d.board_texts()
    d.drag(d.node("Sibiu"))
    assert d.says("Sibiu: added at step 3, from Arad; visited at step 6; g = 140, h = 253")
    d.check_drawn()
    d.keys("w", "p")
    d.drag(d.node("Zerind"))
    assert d.says("its f is 449, and Sibiu has 393")
    d.drag(d.node("Sibiu"))
    d.drag(d.node("Rimnicu Vilcea"))
    assert d.says("3. Which node is visited next? 1 right so far")


def test_the_menu_leads_between_the_kinds_and_keeps_their_conventions(drive, monkeypatch):
    errors = []
    monkeypatch.setattr("tkinter.messagebox.showerror", lambda _, why, **__: errors.append(why))
    d = drive(player("tiny", ["wall-follower"]))
    d.menu("Conventions", "Order of neighbours", "DRUL")
    d.keys("e")
    d.menu("Mazes", "Graphs", "romania")
    d.keys("End")
    assert d.says("Backtracking") and d.says("at a cost of 450") and not d.says("Editing")
    d.menu("Algorithm", "Wall follower")
    assert "no walls" in errors[0]
    d.menu("Mazes", "Puzzles", "jugs")
    for _ in range(9):
        d.keys("a", "End")
        d.check_drawn()
    d.menu("Mazes", "tiny")
    assert d.window.opened.selection.conventions.order == "DRUL"


@pytest.mark.parametrize("size", SIZES[:2])
@pytest.mark.parametrize("algorithms", [["astar"], ["bfs", "dijkstra"]])
def test_the_window_is_whole(drive, size, algorithms):
    for space in (examples.graph("romania"), examples.puzzle("jugs")):
        d = drive(player(space, algorithms), size=size)
        for keys in (["Right"] * 9, ["t", "l"], ["c", "End"]):
            d.keys(*keys)
            d.check_whole()
            d.check_drawn()
        d.app.close()
