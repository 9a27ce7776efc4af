"""Graphs from the command line, in Python, on paper and in the editor."""

import json
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

import maze
from labyrinth import examples
from labyrinth.formats.graphs import parse_graph, read_graph
from labyrinth.problems.graph import Graph
from labyrinth.system import recovery
from tests.labyrinth.test_graph_rules import textbook
from tests.support import SEARCHES, refused, run
from tests.visual.test_any_problem import said
from tests.visual.test_export import pdf_text
from tests.visual.test_player import player
from visual.algorithms.search_narration import SearchNarration
from visual.boards.board import Medium
from visual.boards.kinds import board_of
from visual.drawing.shapes import Box

ROADS = "S A 2\nS B 5\nA B 1\nB G 3\nX Y 1\n"


def answer(capsys, *args):
    return json.loads(said(capsys, *args, "--json"))


def test_a_file_with_its_h_is_searched_saved_and_opened_with_no_flag(here, capsys):
    Path("roads.txt").write_text(ROADS)
    Path("h.txt").write_text("S 5\nA 4\nB 3\nG 0\nX 9\nY 9\n")
    flags = ["--graph", "roads.txt", "--start", "S", "--goal", "G", "--heuristic", "h.txt"]
    done = run("maze.py", *flags, "--algorithm", "astar", "--json", "--save", "mine.json")
    assert done.stderr.startswith("roads.txt: read an edge on each line: 6 nodes, 5 edges, undir")
    first, again = json.loads(done.stdout), answer(capsys, "mine.json", "--algorithm", "astar")
    assert first | {"file": "mine.json"} == again
    assert (again["cost"], again["order"]) == (6, list("SABG"))
    assert read_graph("mine.json")[0].estimates == [5, 4, 3, 0, 9, 9]
    assert refused(run("maze.py", "tiny", "--save", "a.json"), "--as-graph")


def test_with_no_goal_it_covers_the_graph(here, capsys):
    Path("roads.txt").write_text(ROADS)
    found = answer(capsys, "--graph", "roads.txt", "--start", "S", "--algorithm", "ucs")
    assert found["distances"] == {"S": 0, "A": 2, "B": 3, "G": 6}
    assert found["previous"] == {"S": None, "A": "S", "B": "A", "G": "B"}
    assert "starting from S" in run("maze.py", "--graph", "roads.txt", "--no-window").stderr


def test_the_table_keeps_old_values_and_only_the_columns_in_use(capsys):
    def rows(*args):
        return [" ".join(line.split()) for line in said(capsys, *args, "--table").splitlines()]

    assert rows("towns", "--algorithm", "astar")[:-1] == [
        "node g h f previous visit",
        "S 0 9 9 - 1",
        "A 3 7 10 S 3",
        "B 2 7 9 S 2",
        "C 7 -> 5 5 12 -> 10 B -> A 4",
        "D 10 -> 8 3 13 -> 11 A -> C 5",
        "E 11 -> 9 3 14 -> 12 B -> C 6",
        "G 12 0 12 D 7",
    ]
    assert rows("tiny", "--algorithm", "bfs")[:3] == [
        "cell previous visit",
        "(0, 0) - 1",
        "(0, 1) (0, 0) 2",
    ]


def test_a_bad_h_and_an_endless_search_are_announced():
    done = run("maze.py", "inconsistent", "--algorithm", "astar", "--no-window")
    assert "from A to C it falls by 5, but the edge costs 1" in done.stderr
    done = run("maze.py", "cycle", "--algorithm", "dfs", "--revisit", "always", "--json")
    found = json.loads(done.stdout)
    assert done.returncode == 1 and "".join(found["order"][:7]) == "SBCDBCD" and found["stopped"]
    assert refused(run("maze.py", "towns", "--algorithm", "dls"), "--limit")


def test_a_worksheet_has_a_blank_table_and_the_key_a_full_one(here, capsys):
    said(capsys, "towns", "--algorithm", "dijkstra", "--worksheet", "a.pdf")
    (sheet,), (key,) = pdf_text("a.pdf"), pdf_text("a_key.pdf")
    assert "previous" in sheet and "11" not in sheet and "11" in key
    said(capsys, "tiny", "--algorithm", "bfs", "--table", "--worksheet", "b.pdf")
    assert "(4, 3)" in pdf_text("b_key.pdf")[1] and "(4, 3)" not in pdf_text("b.pdf")[1]


@pytest.mark.parametrize("name", ["dijkstra", "astar", "bfs"])
def test_exam_graphs_are_fair_different_and_have_a_value_to_replace(capsys, name):
    flags = "--variants", 25, "--kind", "graph", "--algorithm", name, "--seed", 3, "--json"
    lines = list(map(json.loads, said(capsys, *flags).splitlines()))
    assert len({tuple(line["order"]) for line in lines}) == 25
    assert len({len(line["order"]) for line in lines}) == 1
    for line in lines:
        graph, _ = parse_graph(json.dumps(line["graph"]))
        _, order, _, _, gs = textbook(graph, name, graph.usual)
        assert [graph.names[node] for node in order] == line["order"]
        assert name == "bfs" or max(map(len, gs.values())) > 1
        assert graph.doubts(graph.usual) == ""


def test_a_maze_as_a_graph_and_with_diagonals(here, capsys):
    assert answer(capsys, "swamp", "--as-graph", "--algorithm", "astar")["cost"] == 18
    Path("room.txt").write_text("-1 0 0\n0 0 0\n0 0 2")
    found = answer(capsys, "room.txt", "--diagonal", "--algorithm", "astar")
    assert (found["moves"], found["cost"], found["visited"]) == (2, 2.828427125, 3)
    for flag in ("--as-graph", "--diagonal"):
        for kind in ("png", "svg", "html"):
            said(capsys, "tiny", flag, "--save", f"a.{kind}")
        said(capsys, "tiny", flag, "--worksheet", "a.pdf")


def test_python_gets_one_call():
    graph = {"S": {"A": 2, "G": 9}, "A": {"G": 3}}
    result = maze.search_graph(graph, "S", "G", "astar", h={"S": 4, "A": 3, "G": 0}, ties="oldest")
    assert (result["path"], result["cost"]) == (["S", "A", "G"], 5)
    assert "<iframe" in result._repr_html_()
    assert maze.search_graph({1: [2], 2: [3]}, 1)["distances"] == {"1": 0, "2": 1, "3": 2}
    with pytest.raises(ValueError, match="nearest names"):
        maze.search_graph(graph, "S", "Z")


@pytest.mark.parametrize("count", [2, 5, 12, 30])
def test_the_layout_repeats_starts_on_the_left_and_keeps_names_apart(count):
    random = Random(count)
    edges = [{} for _ in range(count)]
    for node in [*range(1, count), *range(2, count, 3)]:
        other = random.randrange(max(node - 5, 0), node)
        edges[node][other] = edges[other][node] = random.randint(1, 20)
    graph = Graph([f"Town {n}" for n in range(count)], edges, start=count // 2)
    boards = [board_of(SearchNarration(SEARCHES["bfs"](graph.usual), graph)) for _ in range(2)]
    for board in boards:
        board.fit(Box(0, 0, 780, 510), Medium(13))
    boxes = boards[0].geometry.boxes
    assert boxes == boards[1].geometry.boxes and boards[0].geometry.size >= 9
    assert min(boxes, key=lambda box: box.centre[0]) is boxes[graph.start]
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))


def test_a_graph_is_drawn_from_blank_with_real_clicks(drive, xdotool, here, monkeypatch):
    typed = ["9", "2", "3", "Mill", "1.5", "6"]
    monkeypatch.setattr("tkinter.simpledialog.askstring", lambda *_, **__: typed.pop(0))
    monkeypatch.setattr("tkinter.filedialog.asksaveasfilename", lambda **_: "mine.json")
    d = drive(player("tiny", ["astar"]), real=True)
    d.menu("File", "New blank graph")
    d.drag(d.node("S"), d.node("G"))
    assert d.says("at a cost of 9")
    x, y = d.node("S")
    d.drag((x + 200, y - 150))
    d.drag(d.node("S"), d.node("A"))
    d.drag(d.node("A"), d.node("G"))
    assert d.says("2 moves, at a cost of 5")
    d.press("Move")
    d.drag(d.node("A"), (x + 250, y + 90), (x + 300, y + 120))
    assert d.node("A") == pytest.approx((x + 300, y + 120), abs=2) and d.node("S") == (x, y)
    d.keys("Control-z")
    assert d.node("A") == pytest.approx((x + 200, y - 150), abs=2)
    d.press("Rename")
    d.drag(d.node("A"))
    d.press("Cost, h")
    d.drag((x + 100, y - 75))
    d.drag(d.node("Mill"))
    assert d.says("h(Mill) = 6, but its true cost is 3") and d.says("cost of 4.5")
    d.check_drawn()
    d.keys("Control-s")
    graph, _ = read_graph("mine.json")
    assert graph == d.window.opened.selection.space and graph.estimates == [0, 0, 6]
    d.drag(d.node("Mill"), button=3)
    assert d.says("at a cost of 9") and "Mill" not in d.board_texts()
    d.app.close()
    [(copy, work)] = recovery.abandoned()
    copy.release()
    assert work.drawing.names == ["S", "G"]


def test_a_graph_is_edited_by_keyboard(drive, monkeypatch):
    monkeypatch.setattr("tkinter.simpledialog.askstring", lambda *_, **__: "1")
    d = drive(player(examples.graph("towns"), ["dijkstra"]))
    d.keys("e", "n", "space", "Shift-Right")
    d.window._cursor = d.window.graph.find("S")
    d.keys("space", "7", "Right", "Return")
    graph = d.window.graph
    assert graph.edges[graph.find("F")] == {graph.start: 1} and len(graph.goals) == 2


def test_keys_show_the_table_and_the_maze_as_a_graph(drive):
    d = drive(player("swamp", ["dijkstra"]))
    d.keys("x", "End")
    assert d.says("previous") and not d.says("while the queue")
    d.check_whole()
    d.keys("g", "End")
    assert d.says("Found the goal") and d.says("a cost of 18") == d.says("cost of")
    d.check_drawn()
    d.keys("g", "End")
    assert d.says("Found the exit")
    d.menu("View", "Diagonal moves")
    d.keys("x", "Home", *["Right"] * 12)
    assert d.says("all eight")
    d.check_drawn()


def test_a_graph_that_is_too_large_to_draw_still_plays(drive, here):
    text = "\n".join(f"n{n} n{n + 1} 2" for n in range(300))
    Path("big.txt").write_text(text)
    done = run("maze.py", "--graph", "big.txt", "--start", "n0", "--save", "a.png")
    assert done.returncode == 2 and "120 nodes" in done.stderr
    d = drive(player(parse_graph(text)[0], ["dijkstra"]))
    d.keys("End", "Shift-Right", "a", "End", "e", "t", "v")
    assert d.says("visited 301")
