"""Seeded random keys, clicks, drags and resizes. MONKEY=3000 makes a long run of it."""

import os
from random import Random

import pytest

from labyrinth import examples
from labyrinth.generate.recipe import Recipe
from tests.visual.test_level_window import level_window
from tests.visual.test_player import generation, player

EVENTS = int(os.environ.get("MONKEY", 200))
KEYS = [
    *["space", "Right", "Left", "Up", "Down", "Home", "End", "Next", "Prior", "Return", "Escape"],
    *["plus", "minus", "question", "bracketleft", "bracketright", "BackSpace", "Tab"],
    *"nalrcuhowsdepvtkzxb1234",
    *(f"Shift-{key}" for key in ["Up", "Down", "Left", "Right", "R", "C", "H"]),
    *(f"Control-{key}" for key in [*"zzzyyngose123", "Return", "plus"]),
]
LEFT_ALONE = ("Quit", "Full screen")
WINDOWS = {
    "player": lambda: player("swamp"),
    "side by side": lambda: player(Recipe(9, 6, 1, loops=50).build(), ["dfs", "astar"]),
    "editing": lambda: player("swamp", ["astar"]),
    "practice": lambda: player("tiny", ["iddfs"]),
    "walking": lambda: player(Recipe(3, 3, 1, loops=100).build()),
    "generation": lambda: generation("wilson"),
    "puzzle": lambda: player(examples.puzzle("river"), ["astar"]),
    "graph": lambda: player(examples.graph("towns"), ["astar"]),
    "level": lambda: level_window("patience"),
}
# Any window leads to any other, so every so often these keys lead back.
HOME = {"editing": "e", "practice": "p", "walking": "w", "player": "s", "side by side": "s"}
HOME = {name: ["Control-1", key] for name, key in HOME.items()}
HOME["puzzle"] = ["Control-1", "s"]
HOME |= {"graph": ["Control-1", "e"], "generation": ["Control-2"], "level": ["Control-3"]}


@pytest.mark.slow
@pytest.mark.parametrize("name", WINDOWS)
def test_no_exception_and_the_picture_equals_the_state(drive, here, monkeypatch, name):
    random = Random(name)
    for dialog, replies in {
        "filedialog.asksaveasfilename": ["", "a.txt", "a.svg", "no/a.txt"],
        "filedialog.askopenfilename": ["", "a.txt", "missing.txt"],
        "messagebox.askyesnocancel": [None, False, True],
        "messagebox.askokcancel": [False, True],
        "messagebox.showerror": ["ok"],
        "simpledialog.askinteger": [None, 1, 9],
        "simpledialog.askstring": [None, "2.5", "heavy"],
    }.items():
        monkeypatch.setattr(f"tkinter.{dialog}", lambda *_, r=replies, **__: random.choice(r))
    # A menu that drops down waits for a real click.
    monkeypatch.setattr("tkinter.Menu.tk_popup", lambda *_: None)
    d = drive(WINDOWS[name]())
    window = d.app

    def point():
        return random.uniform(-20, window.width * random.choice([0.5, 1.02])), random.uniform(
            0, window.height
        )

    for event in range(EVENTS):
        if event % 20 == 0:
            d.keys(*HOME[name])
        roll = random.random()
        if roll < 0.5:
            d.keys(random.choice(KEYS))
        elif roll < 0.85:
            d.drag(
                *(point() for _ in range(random.choice([1, 1, 2, 5]))),
                button=random.choice([1, 1, 3]),
            )
        elif roll < 0.94 and window.buttons:
            d.drag(random.choice(window.buttons).box.centre)
        elif roll < 0.98:
            listed = [c for c in window.commands() if c.menu and c.label not in LEFT_ALONE]
            menu = random.choice(sorted({command.menu for command in listed}))
            d.menu(*menu.split("/"), random.choice([c.label for c in listed if c.menu == menu]))
        else:
            d.resize(random.randint(640, 1900), random.randint(400, 1100))
        d.check_drawn()
