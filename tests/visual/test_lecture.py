"""The controls that a lecturer sees, and a round of practice that gives nothing away."""

import pytest

from labyrinth.runs.steps import VISIT
from tests.visual.test_level_window import level_window
from tests.visual.test_player import player
from visual.drawing import scene
from visual.window.start import first_geometry


def pressed(driver):
    return {button.label for button in driver.app.buttons if button.active}


def menu_titles(driver):
    bar = driver.root.nametowidget(driver.root["menu"])
    return [bar.entrycget(at, "label") for at in range(bar.index("end") + 1)]


def test_the_window_opens_as_large_as_a_small_screen_allows():
    width, height = map(int, first_geometry(1024, 768).split("+")[0].split("x"))
    assert width >= 1000 and 660 <= height <= 720


def test_buttons_show_their_state_and_one_key_leaves_only_the_board(drive, xdotool):
    d = drive(player("swamp", ["astar"]), size=(1024, 668), real=True)
    d.window.clock.jump(40)
    d.keys("l", "l", "l", "l")
    d.press("Arrows")
    assert pressed(d) >= {"Numbers: f", "Arrows"} and "7+9" in d.board_texts()
    d.check_drawn()
    assert d.window.boards[0].geometry.frame.w > 0.6 * d.app.width
    d.keys("z")
    assert d.window.boards[0].geometry.frame.h > 0.85 * d.app.height and not d.says(
        "Priority queue"
    )
    d.keys("Escape")
    for label in ("Code", "Tree"):
        d.press(label)
        assert label in pressed(d)
    d.check_whole()


def test_the_algorithm_is_chosen_from_its_button_and_the_pause_is_kept(drive, xdotool):
    d = drive(player("swamp", ["astar"]), real=True)
    assert d.says("Next visit")
    d.press("A*")
    d.keys("Down", "Down", "Return")
    d.until(lambda: d.says("Next dead end"))
    assert d.window.narrations[0].title == "Backtracking" and not d.window.clock.playing
    d.keys("Right")  # the window has the keyboard back
    assert d.window.clock.step == 1


def test_the_menus_stay_in_place_between_the_tabs(drive):
    d = drive(player("tiny", ["bfs"]))
    titles = menu_titles(d)
    for key in "pwe":
        d.keys(key)
        assert menu_titles(d) == titles


def test_the_legend_stays_inside_its_card(drive):
    d = drive(player("example"))
    for _ in range(10):
        d.keys("a")
        card, canvas = d.window._layout.parts.boxes["legend"], d.app.canvas
        words = {words for _, words in d.window.boards[0].legend}
        texts = [item for item in canvas.find_all() if canvas.type(item) == "text"]
        boxes = [canvas.bbox(item) for item in texts if canvas.itemcget(item, "text") in words]
        assert len(boxes) == len(words)
        assert all(card.holds(*box[:2]) and card.holds(*box[2:]) for box in boxes)


def test_pointing_at_an_entry_lights_its_cell(drive):
    d = drive(player("swamp", ["astar"]))
    d.keys(*["Right"] * 6)
    board, canvas = d.window.boards[0], d.window.board_views[0].canvas
    for entry, place in d.window._layout.parts.entry_places[0].items():
        d.app.canvas.event_generate("<Motion>", x=int(place.centre[0]), y=int(place.centre[1]))
        d.settle()
        lines = [item for item in canvas.find_all() if canvas.type(item) == "line"]
        (ring,) = [item for item in lines if canvas.itemcget(item, "fill") == scene.EXIT]
        assert canvas.coords(ring)[:2] == pytest.approx(
            board.box_of(board.run.node(entry))[:2], abs=4
        )
    assert entry > 2


def test_a_letter_answers_the_class_and_the_queue_does_not(drive, xdotool):
    d = drive(player("swamp", ["astar"]), real=True)
    d.keys("v")
    assert d.says("Waiting, by name") and "next" not in d.texts()
    d.keys("a")
    assert d.says("Not A.") and d.window.narrations[0].title == "A*"
    d.keys("c")
    assert d.says("It is C. Take (5, 3)") and "next" in d.texts()
    run = d.window.narrations[0].run
    assert run.actions[run.cursor] == VISIT


def test_practice_counts_a_hint_and_a_double_click_once_and_asks_before_a_restart(
    drive, xdotool, monkeypatch
):
    d = drive(player("swamp", ["astar"]), real=True)
    d.keys("p")
    assert d.says("On a tie take the lowest h, then the older entry.") and "next" not in d.texts()
    d.press("Hint")
    assert "next" in d.texts()
    monkeypatch.setattr("visual.window.activities.practise.DOUBLE_CLICK", 60)  # on any machine
    d.drag(d.at(5, 3))
    d.drag(d.at(5, 3))
    assert d.says("2. Which cell is visited next? 1 right so far") and "next" not in d.texts()
    monkeypatch.setattr("tkinter.messagebox.askokcancel", lambda *_, **__: False)
    d.press("Restart")
    d.press("Finish")
    assert d.says("1 right out of 38 questions") and d.says("1 × a hint taken")
    assert d.says("37 × not answered")
    d.check_whole()


@pytest.mark.parametrize("level", ["lure", "side-door"])
def test_large_text_reaches_every_view_of_a_level(drive, level):
    d = drive(level_window(level), size=(1024, 552))
    d.keys("Control-plus")
    for key in ["e", "p", "t", "v", "1", "End", "5"]:
        d.keys(key)
        d.check_whole()
        assert d.app.u == 1  # and 0.8 with the usual text
