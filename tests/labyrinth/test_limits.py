"""Each limit that the manual states holds exactly, and the counts at the edges are right."""

from dataclasses import replace
from itertools import count

import pytest

from labyrinth.errors import InputError
from labyrinth.problems.graph import Graph
from labyrinth.problems.maze import MazeSpace
from labyrinth.problems.problem import NOWHERE
from labyrinth.runs import source_log
from labyrinth.runs.marks import UNSEEN
from labyrinth.runs.outcome import finish
from labyrinth.runs.recording import Recording
from labyrinth.runs.steps import ADD, CUT_OFF, FOUND, PUSH, ROUND, STOPPED, TAKE, cut_off
from labyrinth.search import conventions, tree_search
from labyrinth.search.best_first import PriorityQueue
from labyrinth.search.conventions import CHOICES, Conventions
from tests.support import SEARCHES, outcome, parse


@pytest.mark.parametrize(
    ("name", "good", "bad"),
    [
        ("weight", {"0": 0, "1.5": 1.5, "1000": 1000}, ["-0.5", "1000.5", "nan", "x"]),
        ("limit", {"0": 0, " 7": 7, "1000000": 10**6}, ["-1", "1000001", "1.5", "x", "9" * 5000]),
        ("max_steps", {"0": 0, "9" * 12: 10**12 - 1}, ["1" + "0" * 12, "0" * 13]),
        ("mark", {"Take": "take"}, ["taken"]),
        ("colour", {}, ["red"]),
    ],
)
def test_the_values_of_a_convention(name, good, bad):
    assert {typed: conventions.read(name, typed, CHOICES) for typed in good} == good
    for typed in bad:
        with pytest.raises(InputError):
            conventions.read(name, typed, CHOICES)


def test_the_defaults_are_the_manuals():
    usual = ("URDL", "add", "lowest-h", "manhattan", 1, "take", "never", 12, 5_000_000)
    assert (Conventions(), conventions.MOST_ENTRIES) == (usual, 100_000)
    assert (conventions.MOST_STATES, source_log.MOST_STEPS) == (1_000_000, 20_000)


def tree_steps(name, graph):
    algorithm = SEARCHES[name](graph.usual._replace(revisit="always"))
    return [step[0] for step in algorithm.run(graph.problem(algorithm.conventions))]


RING = Graph(list("ABCG"), [{1: 1}, {2: 1}, {0: 1}, {}], True, 0, [3])


@pytest.mark.parametrize("name", ["dfs", "bfs"])
def test_a_tree_search_stops_once_its_path_has_more_than_two_moves_for_each_node(name):
    actions = tree_steps(name, RING)
    assert (actions.count(TAKE), actions[-1]) == (1 + 2 * 4 + 1, CUT_OFF)


def test_a_tree_search_stops_once_it_has_too_many_entries(monkeypatch):
    monkeypatch.setattr(tree_search, "MOST_ENTRIES", 30)
    actions = tree_steps("dijkstra", RING)
    assert (actions.count(ADD), actions[-1]) == (31, CUT_OFF)


def test_an_ending_is_never_cut_off():
    def steps():
        yield from [(PUSH, 1, 1), (PUSH, 2, 1), (FOUND, 2, 2)]
        return [1, 2]

    whole, cut = finish(cut_off(steps(), 2)), finish(cut_off(steps(), 1))
    assert (whole.route, whole.last_step, whole.expanded) == ([1, 2], (FOUND, 2, 2), 1)
    assert (cut.route, cut.last_step, cut.expanded) == (None, (CUT_OFF, 2, 2), 1)


@pytest.mark.parametrize("batch", [None, 1, 3])
def test_a_recording_keeps_so_many_steps_and_then_one_that_says_so(batch):
    problem = MazeSpace(parse("-1 0 2")).problem()
    run = Recording(problem, ((ROUND, limit % 3, limit) for limit in count(5)))
    assert run._most_steps == 2_000_000 + 6 * 3
    run._most_steps = 9
    while not run.complete:
        run.record(batch)
    assert (len(run), run.step(9), run.step(10)) == (10, (ROUND, 1, 13), (CUT_OFF, 2, 2))
    run.seek(99)
    assert list(run.steps_with(ROUND)) == list(range(9, 0, -1)) and run.at_end


def test_steps_before_an_error_are_kept():
    def steps():
        yield PUSH, 0, 0
        raise InputError("a puzzle's own code has failed")

    run = Recording(MazeSpace(parse("-1 0 2")).problem(), steps())
    with pytest.raises(InputError):
        run.record()
    run.seek(1)
    assert (run.visited, list(run.contents.entries())) == (1, [1])


def test_the_lines_of_only_the_first_steps_are_kept(monkeypatch):
    monkeypatch.setattr(source_log, "MOST_STEPS", 3)
    log = source_log.SourceLog()
    assert len(list(log.watch((PUSH, node, node) for node in range(5)))) == 5
    assert [stop.variables["node"] for stop in log.stops] == [0, 1, 2]


def test_a_fault_of_h_is_told_with_its_numbers():
    line = Graph(list("SAG"), [{1: 2}, {2: 3}, {}], True, 0, [2])

    def told(*h, **conventions):
        return replace(line, estimates=h).doubts(line.usual.changed(conventions))

    assert told(5, 3, 0) == ""
    assert "h(S) = 6, but its true cost is 5." in told(6, 3, 0)
    assert "h(G) = 1, but its true cost is 0." in told(1, 1, 1)
    assert "from S to A it falls by 4, but the edge costs 2. A* may miss" in told(5, 1, 0)
    assert told(5, 1, 0, revisit="cheaper").endswith("A node may be visited twice.")


def test_a_node_that_was_never_reached_has_no_parent_and_no_cost():
    problem = MazeSpace(parse("-1 0 2")).problem()
    assert Recording(problem, iter(())).state_of(2) == (UNSEEN, NOWHERE, 0, 0)


def test_stale_entries_are_swept_out_of_a_priority_queue():
    queue, most = PriorityQueue(lambda node, f, h, age: (f, age, node)), 0
    queue.put(1, 5, 0)
    for f in range(1000, 0, -1):
        queue.put(0, f, 0)
        most = max(most, len(queue._entries))
    assert most == 2 * 2 + 100 and (queue.take(), queue.take(), len(queue)) == (0, 1, 0)


def test_recursion_stops_at_the_deepest_cell_that_python_allows(monkeypatch):
    monkeypatch.setattr("sys.getrecursionlimit", lambda: 3)
    stopped = outcome("recursive", parse("-1 0 0 0 2"))
    assert (stopped.last_step, list(stopped.visited)) == ((STOPPED, 2, 2), [0, 1, 2])


def test_a_search_of_one_step_has_expanded_nothing():
    assert finish(step for step in [(FOUND, 0, 0)]).expanded == 0
