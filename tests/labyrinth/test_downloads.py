"""No student is lost, merged with another, or marked on the wrong file."""

import json
import os
from pathlib import Path

import pytest

from labyrinth.errors import InputError
from labyrinth.homework import archives, grading
from labyrinth.homework.assignment import Homework
from labyrinth.homework.hand_ins import Collector
from labyrinth.homework.programs import is_starter
from labyrinth.homework.starters import starter
from tests.labyrinth.marking import solving
from tests.support import zipped

RIGHT, WRONG = solving("on_adding(maze)"), solving("on_adding(maze, deque.pop)")


def collect(here, files, homework=None):
    if files:
        zipped(here / "class.zip", files)
    (scratch := here / "scratch").mkdir()
    hand_ins = Collector(scratch, homework or Homework("bfs")).collect(["class.zip"])
    return {one.student: one for one in hand_ins}


def scripts(hand_in):
    return [os.path.basename(program.script) for program in hand_in.programs]


def marks(found, homework=None):
    work = [(one, homework or Homework("bfs")) for one in found.values()]
    return dict(zip(found, (mark for _, mark in grading.mark_all(work)), strict=True))


def test_canvas_files_are_grouped_and_get_their_names_back(here):
    helper = "one_11_6_helper-0a1b2c3d-1111-2222-3333-444455556666.py"
    files = {"one_11_5_maze.py": RIGHT, helper: "", "two_LATE_12_7_my_maze-2.py": RIGHT}
    files |= {"three_13_8_essay.docx": "", "five_15_text.html": "", "__MACOSX/._one.py": ""}
    files["four_14_9_all.zip"] = zipped(here / "inner.zip", {"a/demo.py": "", "a/z.py": RIGHT})
    found = collect(here, files)
    assert {name: (one.id, one.late, scripts(one)) for name, one in found.items()} == {
        "one": ("11", False, ["maze.py"]),
        "two": ("12", True, ["my_maze.py"]),
        "three": ("13", False, []),
        "four": ("14", False, ["z.py"]),
        "five": ("15", False, []),
    }
    [program] = found["one"].programs
    assert Path(program.script).with_name("helper.py").exists()
    assert program.origin == os.path.join("class.zip", "one_11_5_maze.py")


@pytest.mark.parametrize(
    ("names", "students"),
    [
        (
            ["lab_3_20231001_one.py", "lab_3_20231002_two.py"],
            ["lab_3_20231001_one", "lab_3_20231002_two"],
        ),
        (
            ["anon_a1B2c_5_maze.py", "anon_a1B2c_6_notes.txt", "LATE_anon_Zz9_7_maze.py"],
            ["anon_Zz9", "anon_a1B2c"],
        ),
        (
            [
                "Lab_3_s_1_attempt_2023-10-01-10-00-00_maze.py",
                "Lab_3_s_1_attempt_2023-10-01-10-00-00.txt",
                "Lab_3_t2_attempt_2023-10-01-11-00-00.txt",
            ],
            ["s_1", "t2"],
        ),
        (
            ["all/Student One_1_assignsubmission_file_/maze.py", "all/four.py", "all/five.docx"],
            ["Student One", "five", "four"],
        ),
    ],
    ids=["no system", "anonymous Canvas", "Blackboard", "Moodle in a folder"],
)
def test_each_student_is_found_once(here, names, students):
    assert sorted(collect(here, dict.fromkeys(names, RIGHT))) == students


def test_two_students_with_one_name_stay_apart(here):
    found = collect(here, {"one_11_1_a.py": RIGHT, "one_12_2_a.py": RIGHT, "two_13_3_a.py": ""})
    assert [one.id for one in found.values()] == ["11", "12", "13"]


def test_names_stay_whole_when_the_zip_does_not_say_that_they_are_utf_8(here):
    name = "\u00e9tudiant \u5b66\u751f"
    stand_in = "#" * len(name.encode())
    data = zipped(here / "class.zip", {f"{stand_in}.py": RIGHT, "two.py": RIGHT})
    (here / "class.zip").write_bytes(data.replace(stand_in.encode(), name.encode()))
    assert sorted(collect(here, None)) == ["two", name]


@pytest.mark.parametrize("name", ["../out.py", "/out.py", "a\\..\\..\\out.py", "C:/out.py", "big"])
def test_a_zip_that_reaches_out_or_is_too_large_is_refused(here, monkeypatch, name):
    monkeypatch.setattr(archives, "MAX_UNPACKED", 1000)
    with pytest.raises(InputError, match=r"class.zip: .*(outside|more than)"):
        collect(here, {"one.py": "", name: "#" * (2000 if name == "big" else 1)})
    assert not list(here.rglob("*.py"))


def test_a_damaged_zip_is_one_students_problem(here):
    found = collect(here, {"one.zip": "no zip", "two.py": RIGHT})
    assert "cannot be unpacked" in found["one"].problem and scripts(found["two"]) == ["two.py"]


def test_notebooks_and_text_files_are_marked_and_the_rest_need_review(here):
    sources = ["%matplotlib inline\n!pip install x", "%%bash\nls -l", RIGHT]
    cells = [{"cell_type": "code", "source": source.splitlines(True)} for source in sources]
    notebook = json.dumps({"cells": [{"cell_type": "markdown", "source": "A maze!"}, *cells]})
    found = collect(here, {"a.ipynb": notebook, "b.py.txt": RIGHT, "c": RIGHT, "d.docx": "PK"})
    outcomes = {name: (mark.score, mark.needs_review) for name, mark in marks(found).items()}
    assert outcomes == {"a": (100, False), "b": (100, False), "c": (100, False), "d": (0, True)}


def test_the_starter_is_ignored_and_the_newest_attempt_counts(here):
    files = {"one_11_1_hw.py": RIGHT, "one_11_2_hw-1.py": WRONG}
    files |= {"two_12_3_mine.py": WRONG, "two_12_4_bfs.py": starter("bfs")}
    files |= {"three_13_5_hw-1.py": RIGHT, "three_13_6_hw-2.py": WRONG}
    found = marks(collect(here, files))
    assert {name: (Path(mark.solver).name, mark.score) for name, mark in found.items()} == {
        "one": ("one_11_2_hw-1.py", 40),
        "two": ("two_12_3_mine.py", 40),
        "three": ("three_13_5_hw-1.py", 100),
    }
    assert "hw-1.py (100)" in found["three"].notes[0] and "hw-2.py (40)" in found["three"].notes[0]


def test_blackboards_newest_attempt_counts(here):
    old, new = (f"Lab_s1_attempt_2023-10-0{day}-10-00-00_maze.py" for day in (1, 2))
    [only] = collect(here, {new: WRONG, old: RIGHT}).values()
    assert [Path(program.origin).name for program in only.programs] == [new]


def test_students_never_see_each_others_files(here):
    (here / "arrays.py").write_text("TEACHERS = True")
    homework = Homework("bfs", support=["arrays.py"])
    files = {"one.py": f"from arrays import TEACHERS\n{RIGHT}", "arrays.py": ""}
    found = marks(collect(here, files | {"two.py": "from one import solve"}, homework), homework)
    assert (found["one"].score, found["two"].grade.mistake) == (100, "missing-module")


def test_a_starter_from_an_earlier_release_is_still_known_as_untouched():
    released = """
def solve(maze):
    '''Return the cells from the start to an exit, both included, or None if there is no way.'''
    came_from = {maze.start: None}
    for cell in maze.neighbors(maze.start):
        came_from[cell] = maze.start
        if maze.is_exit(cell):
            return route_to(cell, came_from)
    return None

def route_to(cell, came_from):
    route = []
    while cell is not None:
        route.append(cell)
        cell = came_from[cell]
    return route[::-1]

check_myself(__file__, "bfs")
"""
    assert is_starter(released) and not is_starter(released.replace("[::-1]", ""))
