"""From results to points, and on to what Gradescope shows. The manual has these numbers."""

import io
import json
import zipfile

import pytest

from labyrinth.errors import InputError
from labyrinth.homework import criteria, gradescope, rubric
from labyrinth.homework.assignment import Homework, Mark
from labyrinth.homework.maze_case import MazeCase
from labyrinth.homework.routes import Grade, Run, wrong
from labyrinth.homework.rubric import Points
from tests.labyrinth.marking import earned, mark_here, solving
from tests.support import parse

ALL = "search 30, order 20, route 20, no-way 10, form 10, large 10"


def test_the_weights():
    searches = {"search": 30, "order": 20, "route": 20, "no-way": 10, "form": 10, "large": 10}
    stacks = {"pop": 40, "peek": 15, "size": 15, "items": 10, "separate": 10, "large": 10}
    assert rubric.weights("bfs", {}) == searches | {"other-algorithm": 40}
    assert rubric.weights("stack", {"pop": 1}) == stacks | {"other-algorithm": 40, "pop": 1}


@pytest.mark.parametrize(
    ("right", "of", "share"), [(1, 1, 1), (99, 100, 0.5), (75, 100, 0.5), (74, 100, 0), (0, 0, 0)]
)
def test_a_criterion_gives_all_half_or_none_and_the_rest_are_scaled(right, of, share):
    results = {"search": [True] * right + [False] * (of - right), "form": [True], "large": [True]}
    lines = rubric.points("bfs", {"large": 0}, results)
    assert [(x.name, x.earned, x.possible) for x in lines] == [
        ("search", 75 * share, 75),
        ("form", 25, 25),
    ]


def test_a_weight_goes_from_0_to_100_and_some_must_be_left():
    assert rubric.read_changes("Order=100 form=0.5,large=0", "bfs") == {
        "order": 100,
        "form": 0.5,
        "large": 0,
    }
    nothing = "search=0,order=0,route=0,no-way=0,form=0,large=0"
    for typed in ("order=100.5", "order=-0.5", "order=x", nothing):
        with pytest.raises(InputError):
            rubric.read_changes(typed, "bfs")


@pytest.mark.parametrize(
    ("task", "call", "points"),
    [
        ("bfs", "on_adding(maze)", ALL),
        ("any", "on_adding(maze)", "search 37.5, route 25, no-way 12.5, form 12.5, large 12.5"),
        (
            "bfs",
            "on_adding(maze, deque.pop)",
            ALL.replace("order 20, route 20", "order 0, route 10"),
        ),
        ("bfs", "(on_adding(maze) or [])[::-1] or None", ALL.replace("form 10", "form 0")),
        ("bfs", "on_adding(maze) or []", ALL.replace("form 10", "form 5")),
        ("bfs", "all_visited(maze)", ALL.replace("route 20", "route 0")),
        ("dfs", "stepping(maze, checks=False)", ALL.replace("no-way 10", "no-way 0")),
        (
            "bfs",
            "bool(on_adding(maze))",
            ALL.replace("route 20", "route 0").replace("form 10", "form 0"),
        ),
    ],
)
def test_each_fault_costs_the_points_of_its_own_criterion(task, call, points):
    assert earned(mark_here(solving(call), task)) == points


def test_what_is_said_beside_the_points():
    def marked(call, task="bfs", **settings):
        return mark_here(solving(call), task, **settings)

    assert marked("on_adding(maze)").notes == []
    assert marked("None").why_less == "It does not search yet, so it gets no points."
    assert marked("on_adding(maze) or []").why_less == ""
    other = marked("on_adding(maze, deque.pop)", rubric={"other-algorithm": 55})
    assert other.score == 55 and "gets 55 at most" in other.why_less
    both = marked("(on_adding(maze, deque.pop) or [])[::-1] or None")
    assert both.grade.mistake == "stack-not-queue"
    assert both.notes == ["It also returns the route from the exit to the start."]


def test_an_assignment_may_ask_only_whether_there_is_a_way_out(here):
    (here / "adapter.py").write_text("def solve(maze, student): return student.solve(maze)")
    settings = {"adapter": str(here / "adapter.py")}
    right = mark_here(solving("bool(on_adding(maze))"), "bfs", **settings)
    assert earned(right) == "search 37.5, order 25, no-way 12.5, form 12.5, large 12.5"
    assert right.passed and right.notes == ["It answers True or False, so no route was judged."]
    assert mark_here(solving("on_adding(maze)"), "bfs", **settings).notes == []
    assert [mark_here(solving(x), "bfs", **settings).score for x in ("True", "False")] == [0, 0]


@pytest.mark.parametrize(("moves", "has_searched"), [(3, False), (4, True)])
def test_a_yes_counts_as_a_search_only_if_the_exit_is_four_moves_away(moves, has_searched):
    corridor = MazeCase(parse("-1 " + "0 " * (moves - 1) + "2"))
    yes = Run("", corridor, Grade("optimal", "", says_found=True))
    no = Run("", MazeCase(parse("-1 1 2")), Grade("optimal", ""))
    assert criteria.goes_beyond_starter([yes, no]) == has_searched
    assert not criteria.goes_beyond_starter([yes]) and not criteria.goes_beyond_starter([no])


def test_gradescope_gets_the_score_once_and_a_line_for_each_criterion():
    points = [Points("search", "It searches.", 37.5, 37.5), Points("form", "Its form.", 6.25, 12.5)]
    shown = gradescope.results(Homework("bfs"), Mark(wrong("backwards", "it is"), None, 44, points))
    assert (shown["score"], shown["extra_data"]) == (44, {"needs_review": False})
    assert [(t["name"], t["score"], t["max_score"], t["status"]) for t in shown["tests"]] == [
        ("Task: bfs", 44, 100, "failed"),
        ("It searches.", 0, 0, "passed"),
        ("Its form.", 0, 0, "failed"),
    ]
    assert shown["tests"][2]["output"] == "6.25 of 12.5 points."
    passed = gradescope.results(Homework("bfs"), Mark(Grade("optimal", "right"), None, 100))
    review = gradescope.results(Homework("bfs"), Mark(wrong("hidden-order", "it hides"), None, 80))
    assert passed["tests"][0]["status"] == "passed"
    assert review["tests"][0]["name"] == "Task: bfs (needs review)"


def test_the_autograders_scripts_can_be_run_on_unix_and_its_settings_name_its_mazes():
    homework = Homework("bfs", named=[parse("-1 2"), parse("2 -1")])
    archive = zipfile.ZipFile(io.BytesIO(gradescope.autograder(homework)))
    for member in archive.infolist():
        is_script = member.filename in ("setup.sh", "run_autograder")
        assert (member.create_system, member.external_attr) == (
            3,
            (0o100755 if is_script else 0o100644) << 16,
        )
    settings = json.loads(archive.read("homework.json"))
    assert (settings["version"], settings["named"]) == (2, ["mazes/1.txt", "mazes/2.txt"])
    assert archive.read("mazes/2.txt") == b"2 -1\n" and "lliststack.py" in archive.namelist()


def test_a_reason_for_review_comes_before_any_mistake():
    """Its routes are backwards, and for several exits it needs a package that we lack."""
    call = "(on_adding(maze) or [])[::-1] or None"
    text = solving(f"__import__('no_such_package') if maze.exits[1:] else {call}")
    assert mark_here(text, "bfs").needs_review
