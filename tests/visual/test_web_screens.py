"""The pages on the screens that students carry."""

import pytest

from tests.support import run
from tests.visual.test_web import saved

SCREENS = [(390, 844), (844, 390), (768, 1024), (1280, 720), (1920, 950)]
# What a person would see, in pixels. An entry is cut if its list shows only a part of it.
MEASURES = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)].filter((each) =>
        each.getClientRects().length);
    const box = (element) => element.getBoundingClientRect();
    const isCut = (entry) => {
        const [inner, outer] = [box(entry), box(entry.parentElement)];
        const isHidden = inner.top >= outer.bottom - 1;
        return !isHidden && (inner.right > outer.right + 1 || inner.bottom > outer.bottom + 1);
    };
    const board = all(".board")[0];
    const scale = board.getScreenCTM().a;
    const footer = box(all("footer")[0]).top;
    const isOnScreen = (each) => box(each).top >= 0 && box(each).bottom <= footer + 1;
    return {
        overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
        board: board.viewBox.baseVal.width * scale,
        axes: board.querySelector("text").getAttribute("font-size") * scale,
        cut: all(".held li").filter(isCut).length,
        numbers: all(".held li b").length,
        together: [board, ...all("[aria-current]")].every(isOnScreen),
        indents: all(".source code span").map((line) => box(line).left),
    };
}"""


def measured(page):
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.keyboard.press("ArrowRight")
        found = page.evaluate(MEASURES)
        assert (found["overflow"], found["cut"]) == (0, 0), (width, height)
        yield width, found


@pytest.mark.slow
@pytest.mark.parametrize("names", ["dijkstra,astar", "bfs,dijkstra,astar"])
def test_a_race_keeps_its_numbers(visit, names):
    page = visit(saved("maze.py", "swamp", "--algorithm", names), "#step=60")
    for width, found in measured(page):
        assert found["numbers"] == 3 * (1 + 3), width  # of three entries: g, and g, h and f
        assert found["axes"] >= 8 and found["board"] >= (480 if width == 768 else 260), width


@pytest.mark.slow
def test_the_lit_line_is_in_view_with_a_large_board_and_code_keeps_its_indentation(visit):
    page = visit(saved("maze.py", "swamp", "--algorithm", "astar", "--code"), "#step=60")
    lines = page.locator(".source code").all_text_contents()
    depths = [len(line) - len(line.lstrip()) for line in lines]
    for width, found in measured(page):
        assert found["together"] and found["axes"] >= 10, width
        assert found["board"] >= (620 if width == 768 else 360), width
        places = sorted(set(zip(depths, found["indents"], strict=True)))
        assert len(places) == len(set(depths)) and places == sorted(places, key=lambda p: p[1])


@pytest.mark.slow
def test_the_exercise_has_cells_that_a_finger_can_hit(visit):
    page = visit(saved("maze.py", "swamp", "--algorithm", "astar", "--practice"))
    for width, found in measured(page):
        assert (
            found["together"]
            and page.locator(".board [data-node]").first.bounding_box()["width"] >= 22
        ), width


@pytest.mark.slow
@pytest.mark.parametrize("letter", "ШÖщ")
def test_a_long_title_stays_on_its_worksheet(visit, letter):
    run("maze.py", "tiny", "--title", letter * 50, "--worksheet", "sheet.html")
    page = visit("sheet.html")
    title, sheet = (page.locator(tag).first.bounding_box() for tag in ("text", "svg"))
    assert 0.7 * sheet["width"] < title["x"] - sheet["x"] + title["width"] < sheet["width"]
