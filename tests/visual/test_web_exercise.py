"""The exercise as a web page, in a real browser."""

from pathlib import Path
from random import Random

import pytest

from tests.visual.test_web import PHONE, press, saved, search
from visual.teaching import practice

SWAMP = "maze.py", "swamp", "--algorithm", "astar", "--practice"
DOUBLE_TAP = 450  # milliseconds: a little more than exercise.js takes for one


def said(page):
    return page.inner_text("[role=status]")


def node(page, name):
    return page.get_by_role("button", name=name, exact=True)


@pytest.mark.parametrize("name", ["backtracking", "astar"])
@pytest.mark.slow
def test_it_marks_as_python_does(visit, name):
    page = visit(saved("maze.py", "tiny", "--algorithm", name, "--practice"), **PHONE)
    narration, random = search("tiny", name), Random(4)
    ours, cells, before = practice.Round(narration), list(narration.space.grid.cells()), None
    while ours.question:
        tile = random.choice([ours.question.node, *practice.candidates(narration, ours.question)])
        tile = random.choice([tile, ours.question.node, random.choice(cells)])
        if narration.has_frontier and random.random() < 0.2:
            ours.take_hint()
            node(page, "Hint").tap()
        if tile == before:
            page.wait_for_timeout(DOUBLE_TAP)
        node(page, narration.name(before := tile)).tap()
        assert said(page).startswith(ours.click(tile))
    assert ours.right and ours.mistakes
    assert page.locator("#score li").all_inner_texts() == ours.score()


def test_the_list_is_neutral_until_a_hint_and_the_rules_are_shown(visit):
    page = visit(saved(*SWAMP))
    entries = page.locator(".held li:visible")
    listed = ["(4, 2) 3 1 11", "(5, 1) 6 1 11", "(5, 3) 4 1 9", "(6, 2) 5 1 11"]
    assert [" ".join(words.split()) for words in entries.all_inner_texts()] == listed
    assert "the lowest h, then the older entry" in page.inner_text(".rules")
    assert press(page, "Shift+H").locator(".held li:visible").count() == 0
    press(page, "h")
    assert entries.first.inner_text().startswith("(5, 3)")
    score = ["0 right out of 38 questions", "1 × a hint taken", "38 × not answered"]
    assert press(page, "End").locator("#score li").all_inner_texts() == score


def test_a_double_tap_and_a_held_key_are_one_answer(visit):
    page = visit(saved(*SWAMP))
    node(page, "(5, 3)").dblclick()
    assert said(page).startswith("Right.") and "2 of 38" in said(page)
    press(page, "ArrowUp").keyboard.down("Enter")
    page.wait_for_timeout(DOUBLE_TAP)
    page.keyboard.down("Enter")  # as a key that is held repeats
    assert said(page).startswith("Right.") and "3 of 38" in said(page)


def test_a_reload_keeps_the_round_and_a_restart_asks(visit):
    page = visit(saved(*SWAMP))
    node(page, "(5, 3)").click()
    node(page, "(1, 1)").click()
    before = said(page)
    page.reload()
    assert said(page) == before and page.get_attribute(".right", "aria-label") == "(4, 3)"
    node(press(page, "r"), "Go on").click()
    assert said(page) == before
    node(press(page, "r"), "Give up").click()
    assert said(page).strip().startswith("1 of 38")


def test_in_a_course_sites_frame_it_leaves_the_keyboard_and_its_help_closes(visit):
    saved(*SWAMP)
    frame = '<iframe sandbox="allow-scripts" src="run.html" width="900" height="600"></iframe>'
    Path("site.html").write_text(f"<!DOCTYPE html><input autofocus>{frame}")
    page = visit("site.html")
    inner = page.frame_locator("iframe")
    inner.get_by_text("1 of 38").wait_for()
    assert press(page, "h", "i").input_value("input") == "hi"
    node(inner, "? keys").click()
    node(inner, "Close").click()
    node(inner, "(5, 3)").click()
    assert "2 of 38" in inner.get_by_role("status").inner_text()


@pytest.mark.slow
def test_a_graph_and_a_puzzle(visit):
    Path("odd.txt").write_text("A </script> 1\nA <!--b 2\n</script> G 5")
    odd = "--graph", "odd.txt", "--start", "A", "--goal", "G", "--algorithm", "ucs", "--practice"
    page = visit(saved("maze.py", *odd))
    node(page, "<!--b").click()
    assert said(page).startswith("No, it is </script>.")

    page = visit(saved("maze.py", "romania", "--algorithm", "astar", "--practice"))
    node(page, "Zerind").click()
    assert "its f is 449, and Sibiu has 393" in said(page)

    page = visit(
        saved("maze.py", "--problem", "eight-puzzle", "--algorithm", "astar", "--practice")
    )
    node(page, "162073548").click()
    assert "its f is 12, and 162573408 has 10" in said(page)
    node(page, "162573408").click()
    page.wait_for_timeout(DOUBLE_TAP)  # the next answer may be in the same place
    node(page, "162503478").click()
    assert "1 right out of 10" in said(press(page, "End"))
