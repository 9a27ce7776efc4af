"""Other courses' assignments, called through our adapters and through a teacher's own."""

import json

import pytest

from labyrinth.errors import InputError
from labyrinth.homework import graph_set
from labyrinth.homework.assignment import Homework
from labyrinth.homework.student_maze import CallLog, StudentMaze
from tests.labyrinth.marking import HAND_INS, mark

ON_GRAPHS = (HAND_INS / "on_graphs.py").read_text()
SEARCH = """
def search(start, is_goal, steps):
    waiting, seen = [(start, [])], {start}
    while waiting:
        state, labels = waiting.pop(0)
        if is_goal(state):
            return labels
        for other, label in steps(state):
            if other not in seen:
                seen.add(other)
                waiting.append((other, [*labels, label]))
"""
GRID = f"""{SEARCH}
def bfs(start, end, grid):
    def steps(cell):
        for r, c in (0, 1), (1, 0), (0, -1), (-1, 0):
            r, c = r + cell[0], c + cell[1]
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == 0:
                yield (r, c), (r, c)
    rest = search(start, end.__eq__, steps)
    return rest and [start, *rest]
"""
CS188 = f"""{SEARCH}
def breadthFirstSearch(problem):
    steps = lambda state: [step[:2] for step in problem.getSuccessors(state)]
    return search(problem.getStartState(), problem.isGoalState, steps)
"""
CS440 = f"""{SEARCH}
def bfs(maze):
    steps = lambda cell: [(other, other) for other in maze.getNeighbors(*cell)]
    start = maze.getStart()
    return [start, *search(start, maze.getObjectives().__contains__, steps)]
"""
NEW_NAMES = {"getNeighbors": "neighbors", "getStart()": "start", "getObjectives()": "waypoints"}
CS50 = f"""{SEARCH}
class Maze:
    def __init__(self, filename):
        lines = open(filename).read().splitlines()
        self.cells = {{(r, c): s for r, line in enumerate(lines) for c, s in enumerate(line)}}
    def neighbors(self, state):
        near = [(state[0] + r, state[1] + c) for r, c in [(0, 1), (1, 0), (0, -1), (-1, 0)]]
        return [("on", cell) for cell in near if self.cells.get(cell, "#") != "#"]
    def solve(self):
        start = next(cell for cell in self.cells if self.cells[cell] == "A")
        steps = lambda state: [(cell, cell) for _, cell in self.neighbors(state)]
        cells = search(start, lambda cell: self.cells[cell] == "B", steps)
        if not cells:
            raise Exception("no solution")
        self.solution = ["on"] * len(cells), cells
"""
TEACHERS = """COSTS = SEVERAL_EXITS = False

def solve(maze, student):
    return student.bfs(maze.graph(), maze.start, maze.exits[0])
"""
COURSES = {
    "grid": (GRID, {}),
    "cs188": (CS188, {}),
    "cs440": (CS440, {}),
    "cs440 new": (CS440, NEW_NAMES),
    "cs50": (CS50, {}),
}


def through(here, adapter, text=ON_GRAPHS, changes=(), task="bfs"):
    (here / "course").mkdir(exist_ok=True)
    (here / "course/calls.py").write_text(adapter)
    return mark(here, text, changes, task, adapter="course/calls.py")


@pytest.mark.parametrize("course", COURSES)
def test_each_courses_bfs_passes_and_fails_with_a_stack(here, course):
    (text, names), adapter = COURSES[course], course.split()[0]
    right = mark(here, text, names, "bfs", adapter=adapter)
    assert right.score == 100, right.grade.message
    wrong = mark(here, text, names | {"pop(0)": "pop()"}, "bfs", adapter=adapter)
    mistake = "seldom-best" if course == "grid" else "stack-not-queue"
    assert (wrong.grade.mistake, wrong.score) == (mistake, 40)


@pytest.mark.parametrize("task", ["bfs", "dfs", "dijkstra", "astar"])
def test_functions_of_a_graph_pass_with_their_arguments_in_any_order(here, task):
    result = mark(here, ON_GRAPHS, task=task, adapter="graph")
    assert result.score == 100, result.grade.message


def test_a_dijkstra_that_never_lowers_a_cost_fails_on_the_smallest_graph(here):
    result = mark(here, ON_GRAPHS, {" or g < best[node]": ""}, "dijkstra", adapter="graph")
    assert result.grade.mistake == "never-updates"
    assert sorted(result.case.edges.values()) == [1, 1, 3]
    assert len(json.loads(result.case.to_text())["nodes"]) == 3


def test_looking_a_node_up_shows_the_order(here):
    assert through(here, TEACHERS).score == 100
    assert through(here, TEACHERS, changes={"popleft": "pop"}).grade.mistake == "stack-not-queue"


def test_each_switch_leaves_out_what_was_never_asked(here):
    adapter, crashes = TEACHERS.replace("SEVERAL_EXITS = ", ""), {"    return None": "    1 / 0"}
    assert through(here, adapter).grade.mistake == "one-exit"
    assert through(here, TEACHERS, changes=crashes).grade.mistake == "crash"
    assert through(here, f"NO_WAY_OUT = {TEACHERS}", changes=crashes).score == 100


def test_true_or_false_is_an_answer(here):
    adapter = TEACHERS.replace("exits[0])", "exits[0]) is not None")
    assert through(here, adapter).score == 100
    assert (
        through(here, adapter, changes={"return None": "return 1"}).grade.mistake == "false-route"
    )


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("maze.graph()", "maze.grpah()", "line 4: AttributeError"),
        ("maze.graph()", "maze.graph(cost=True)", "line 4: TypeError"),
        ("maze.start", "strat", "line 4: NameError"),
        ("exits[0]", "exits[5]", "line 4: IndexError"),
        ("student):", "student)", "line 3: SyntaxError"),
        ("def solve", "def slove", "defines no solve"),
        ("SEVERAL_EXITS", "SEVERAL_EXIT", "nearest is SEVERAL_EXITS"),
    ],
)
def test_a_mistake_in_the_adapter_stops_the_run(here, old, new, words):
    with pytest.raises(InputError, match=f"course/calls.py.*{words}"):
        through(here, TEACHERS.replace(old, new))


def test_a_hand_in_that_does_not_fit_needs_review(here):
    other_name = through(here, TEACHERS, changes={"def bfs": "def breadth"})
    assert other_name.needs_review and "breadth(graph, start, goal)" in other_name.grade.message
    more = through(here, TEACHERS, changes={"bfs(graph,": "bfs(graph, size,"})
    assert more.needs_review and "calls.py, line 4" in more.grade.message


def test_with_no_adapter_the_functions_are_listed(here):
    message = mark(here, ON_GRAPHS, task="bfs").grade.message
    assert "bfs(graph, start, goal)" in message and "--adapter" in message


@pytest.mark.parametrize(
    ("task", "changes", "mistake", "line"),
    [
        (
            "bfs",
            {"return path\n        for node in": "return path.reverse()\n        for node in"},
            "reverse-gives-none",
            12,
        ),
        ("dfs", {"rest = dfs(": "rest = None; dfs("}, "ignores-recursion", 27),
    ],
)
def test_a_lost_route_is_traced_to_its_line(here, task, changes, mistake, line):
    result = mark(here, ON_GRAPHS, changes, task, adapter="graph")
    assert (result.grade.mistake, result.line) == (mistake, line)
    assert 60 <= result.score < 100


def test_the_made_graphs_have_a_consistent_h_and_the_best_routes_of_floyd_warshall():
    for _, case in graph_set.standard()[::3]:
        maze = StudentMaze(case, Homework("astar"), CallLog("nowhere"))
        graph = maze.graph(costs=True)
        far = {(a, b): graph[a].get(b, 0 if a == b else 10**9) for a in graph for b in graph}
        for via in graph:
            far = {(a, b): min(far[a, b], far[a, via] + far[via, b]) for a, b in far}
        route, least = case.best_route("cost"), min(far[maze.start, end] for end in maze.exits)
        assert least == (case.route_cost(route) if route else 10**9)
        assert all(maze.h(a) <= cost + maze.h(b) for a in graph for b, cost in graph[a].items())
        assert not any(map(maze.h, maze.exits))


def test_actions_that_do_not_join_up_are_no_slip_of_form(here):
    skips_one = {"return labels": "return labels[:1] + labels[2:] if labels[2:] else labels"}
    result = mark(here, CS188, skips_one, "bfs", adapter="cs188")
    assert result.grade.mistake == "broken-actions"
    assert {line.name: line.earned for line in result.points}["route"] == 0


def test_a_helper_called_astar_single_is_not_taken_for_the_search(here):
    text = CS440 + "\ndef astar_single(maze, start, end): pass\nastar = bfs\n"
    assert mark(here, text, task="astar", adapter="cs440").interface == "bfs(maze)"


def test_a_route_printed_after_the_visited_cells_is_found(here):
    changes = {
        "        if is_goal": "        print('at', state)\n        if is_goal",
        "return rest and [start, *rest]": "print(*(rest and [start, *rest] or []), sep='\\n')",
    }
    result = mark(here, GRID, changes, "bfs", adapter="grid")
    assert result.grade.mistake == "prints-route" and result.score >= 60
