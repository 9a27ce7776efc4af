"""marks.csv keeps what it had, and a gradebook changes only in the cells that get a score."""

import csv
import io
import json

import pytest

from labyrinth.errors import InputError
from labyrinth.homework import gradebook
from labyrinth.homework.assignment import Homework, Mark
from labyrinth.homework.gradebook import Score
from labyrinth.homework.hand_ins import HandIn
from labyrinth.homework.report import Report
from labyrinth.homework.routes import Grade, wrong

PASS = Mark(Grade("optimal", "right"), score=100)
FAIL = Mark(wrong("backwards", "it is backwards"), score=90)
REVIEW = Mark(wrong("hidden-order", "it looks ahead"), score=80)
CANVAS = [
    ["Student", "ID", "SIS Login ID", "Section", "Essay (6)", "Maze 1 (7)", "Current Score"],
    ["", "", "", "", "", "Manual Posting", ""],
    ["    Points Possible", "", "", "", "5.00", "7.50", "(read only)"],
    ["\u00c9l\u00e8ve, Un", "11", "un", "007", "4.00", "", "80.00"],
    ["Two", "12", "deux", "A", "", "1.00", ""],
    ["Three", "13", "trois", "A", "", "EX", ""],
    ["Four", "14", "quatre", "A", "", "2.00", ""],
    ["Five", "15", "cinq", "A", "", "", ""],
]
MOODLE = [
    ["Identifier", "Full name", "Grade", "Maximum Grade", "Last modified (grade)", "Online text"],
    ["Participant 11", "One", "", "20,00", "-", "two\nlines"],
    ["Participant 111", "Two", "", "20,00", "-", ""],
]


def report(here, marks, task="bfs"):
    made = Report(str(here), Homework(task))
    for student, its_id, mark in marks:
        made.add(HandIn(student, "class.zip", id=its_id), mark)
    for name, data in made.files().items():
        (here / name).write_bytes(data)
    with open(here / "marks.csv", encoding="utf-8-sig", newline="") as sheet:
        return list(csv.DictReader(sheet))


def saved(rows, encoding="utf-8", delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


def test_a_second_report_updates_its_students_and_keeps_the_rest(here):
    report(here, [("one", "11", FAIL), ("one", "12", FAIL), ("two", "13", REVIEW)])
    report(here, [("one", "11", PASS)], task="dfs")
    rows = report(here, [("one", "12", PASS), ("three", "14", FAIL)])
    assert [(row["id"], row["task"], row["score"], row["feedback"]) for row in rows] == [
        ("11", "bfs", "90", "one_feedback.txt"),
        ("12", "bfs", "100", "one_2_feedback.txt"),
        ("13", "bfs", "", "two_feedback.txt"),
        ("11", "dfs", "100", "one_3_feedback.txt"),
        ("14", "bfs", "90", "three_feedback.txt"),
    ]
    assert "looks ahead" in rows[2]["review"] and "90 of" in (here / "one_feedback.txt").read_text()


def test_a_score_typed_after_a_review_outlasts_marking_the_class_again(here):
    report(here, [("one", "11", REVIEW), ("two", "12", REVIEW), ("three", "13", FAIL)])
    sheet = here / "marks.csv"
    sheet.write_bytes(sheet.read_bytes().replace(b"False,,", b"False,75,"))
    rows = report(here, [("one", "11", REVIEW), ("two", "12", PASS), ("three", "13", REVIEW)])
    assert [row["score"] for row in rows] == ["75", "100", ""]


def test_the_last_releases_marks_and_a_teachers_own_column_are_kept(here):
    header = "student,solver,task,passed,score,mistake,message,feedback"
    lines = [
        f"{header},mine",
        "one,a.py,bfs,False,14,,,one_feedback.txt,ill",
        "two,b.py,bfs,True,100",
    ]
    (here / "marks.csv").write_text("\n".join(lines))
    rows = report(here, [("one", "11", FAIL)])
    assert list(rows[0]) == [*header.split(","), "mine", "id", "late", "review"]
    assert [(row["score"], row["mine"]) for row in rows] == [("90", "ill"), ("100", "")]


@pytest.mark.parametrize(("name", "text"), [("marks.csv", "name,grade"), ("marking.json", "[]")])
def test_somebody_elses_file_is_left_alone(here, name, text):
    (here / name).write_text(text)
    with pytest.raises(InputError, match=f"{name}.*another folder"):
        report(here, [("one", "", PASS)])
    assert (here / name).read_text() == text


def test_a_name_in_any_script_reaches_the_feedback_files_name(here):
    name = "\u091b\u093e\u0924\u094d\u0930 \u00e9"
    rows = report(here, [(name, "", PASS), ("../a:b", "", PASS)])
    assert [row["feedback"] for row in rows] == [f"{name}_feedback.txt", "_a_b_feedback.txt"]


@pytest.mark.parametrize(
    ("encoding", "delimiter"),
    [("utf-8", ","), ("utf-8-sig", ";"), ("cp1252", ","), ("utf-16", "\t")],
)
def test_canvas_gets_scaled_scores_and_no_other_change(here, encoding, delimiter):
    (here / "in.csv").write_bytes(saved(CANVAS, encoding, delimiter))
    scores = [Score("a", "11", 90), Score("b", "12", None), Score("c", "13", 100)]
    scores += [Score("cinq", "", 100), Score("stranger", "99", 100)]
    data, notes = gradebook.read("in.csv", "maze 1").filled(scores)
    expected = [row[:] for row in CANVAS]
    expected[3][5], expected[4][5], expected[7][5] = "6.75", "", "7.5"
    assert data == saved(expected, encoding, delimiter)
    assert [note.partition(": ")[2] for note in notes] == [
        "stranger",
        "Two",
        "Three",
        "Four",
        "Five",
    ]


def test_moodle_gets_its_decimal_comma(here):
    (here / "in.csv").write_bytes(saved(MOODLE))
    data, notes = gradebook.read("in.csv").filled([Score("One", "11", 33)])
    expected = [row[:] for row in MOODLE]
    expected[1][2] = "6,6"
    assert (data, notes) == (saved(expected), ["Handed in nothing, so left alone (1): Two"])


@pytest.mark.parametrize(
    ("rows", "column", "words"),
    [
        (CANVAS, "", r"--column.*Essay \(6\); Maze 1 \(7\)"),
        (CANVAS, "Maze", "no column 'Maze'"),
        (CANVAS, "Current Score", "number of points"),
        (CANVAS[:2] + CANVAS[3:], "Essay", "Points Possible"),
        ([*CANVAS, ["Six", "16"]], "Essay", "row 9 has 2 cells"),
        ([["name", "grade"]], "", "neither"),
    ],
)
def test_a_gradebook_that_is_not_clear_is_refused(here, rows, column, words):
    (here / "in.csv").write_bytes(saved(rows))
    with pytest.raises(InputError, match=words):
        gradebook.read("in.csv", column)


def test_marks_has_each_fact_in_its_column_and_the_record_has_each_run(here):
    report(here, [("one", "11", FAIL), ("two", "012", PASS)])
    again = Report(str(here), Homework("bfs", seed=7))
    again.add(HandIn("one", "class.zip", id="11", late=True), PASS)
    again.add(HandIn("x" * 60, "class.zip"), REVIEW)
    assert (again.replaced, again.reviewed) == (1, [])
    columns = "student", "passed", "score", "mistake", "id", "late"
    assert [[row[column] for column in columns] for row in again.rows] == [
        ["one", "True", "100", "", "11", "True"],
        ["two", "True", "100", "", "'012", "False"],
        ["x" * 60, "False", "", "hidden-order", "", "False"],
    ]
    assert again.rows[2]["feedback"] == "x" * 50 + "_feedback.txt"
    record = json.loads(again.files()["marking.json"])
    assert record["version"] == 1
    assert [(run["seed"], run["adapter"], len(run["students"])) for run in record["runs"]] == [
        (0, None, 2),
        (7, None, 2),
    ]


def test_columns_that_a_teacher_added_with_no_title_or_the_same_title_are_kept(here):
    header = "Student,solver,task,passed,score,mistake,message,feedback,note,note"
    (here / "marks.csv").write_text(f"{header}\n\ntwo,b.py,bfs,True,100,,,,a,b,c\n")
    [row, _] = report(here, [("one", "", PASS)])
    assert [row[x] for x in ("student", "note", "note column 10", "column 11")] == ["two", *"abc"]


def test_a_student_with_two_rows_or_a_shared_name_gets_no_score(here):
    rows = [*CANVAS, ["Five", "16", "six", "A", "", "", ""]]
    (here / "in.csv").write_bytes(saved(rows))
    scores = [Score("a", "11", 90), Score("b", "11", 80), Score("five", "", 100)]
    data, notes = gradebook.read("in.csv", "Maze 1 (7)").filled([*scores, Score("f", "16", None)])
    assert data == saved(rows)
    assert notes == [
        "Not found in the gradebook (1): five",
        "More than one row in marks.csv, so left alone (1): \u00c9l\u00e8ve, Un",
        "Handed in nothing, so left alone (3): Two; Four; Five",
        "Excused or not assigned, so left alone (1): Three",
        "Needs review, so blank (1): Five",
    ]


def test_canvas_with_one_assignment_and_names_in_two_columns_needs_no_flag(here):
    rows = [["LastName", "FirstName", "ID", "Lab (1)"], ["Points Possible", "", "", "50"]]
    (here / "in.csv").write_bytes(saved([*rows, ["One", "Un", "11", "3"], ["Two", "", "12", ""]]))
    data, notes = gradebook.read("in.csv").filled([Score("", "11", None), Score("", "12", 0)])
    assert data == saved([*rows, ["One", "Un", "11", ""], ["Two", "", "12", "0"]])
    assert notes == ["Needs review, so blank, in place of an earlier grade (1): One, Un"]


@pytest.mark.parametrize(
    ("rows", "column", "words"),
    [
        (MOODLE, "Lab", "Leave out --column"),
        ([row[:3] for row in MOODLE], "", "Maximum grade"),
        ([*MOODLE, ["Nobody", *MOODLE[1][1:]]], "", "row 4 has 'Nobody'"),
        ([*MOODLE, ["Participant 2", "", "", "0", "", ""]], "grade", "out of '0' points"),
        ([["Identifier", "Full name"]], "", "neither"),
        ([["Student", "Lab (1)"]], "", "neither"),
    ],
)
def test_a_worksheet_that_is_not_clear_is_refused(here, rows, column, words):
    (here / "in.csv").write_bytes(saved(rows))
    with pytest.raises(InputError, match=words):
        gradebook.read("in.csv", column)
