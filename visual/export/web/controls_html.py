"""The page's buttons and keys. The script knows each command by the first of its keys."""

from collections.abc import Sequence
from typing import NamedTuple

from visual.export.web.edits import text
from visual.playback import Clock, Playback

Commands = Sequence[tuple[str, str]]  # what each is called, and its keys by Tk's names

_IN_A_BROWSER = {"space": " ", "Next": "PageDown", "Prior": "PageUp", "Return": "Enter"}
_IN_A_BROWSER |= {direction: f"Arrow{direction}" for direction in ("Up", "Down", "Left", "Right")}
_IN_A_BROWSER |= {"Shift-h": "H"}
HELP = "These keys", "?"


class Switch(NamedTuple):
    """Something that a person can turn on and off. The page's address keeps its state."""

    name: str  # in the address; while it is on, the body has the class "with-" and this
    key: str
    label: str
    button: str = ""  # what its button says, if it has one


LABELS = Switch("labels", "l", "The next kind of numbers", "Numbers")
ARROWS = Switch("arrows", "k", "Arrows to parents", "Arrows")
CODE = Switch("code", "c", "The real code", "Code")
TREE = Switch("tree", "t", "The search tree", "Tree")
TABLE = Switch("table", "x", "The table", "Table")
BOARD_ONLY = Switch("board-only", "z", "Only the board")
HIDE = Switch("hidden-container", "h", "Hide or show the container")


def of_player(landmark: str) -> Commands:
    clock = [(label, keys) for label, keys, _ in Clock(Playback()).commands]
    return [*clock, (f"To the next {landmark}", "n"), (f"Back to the last {landmark}", "b")]


def bindings(commands: Commands) -> dict[str, str]:
    return {
        _IN_A_BROWSER.get(key, key): keys.split()[0] for _, keys in commands for key in keys.split()
    }


def button(command: str, label: str, spoken: str = "") -> str:
    name = f' aria-label="{text(spoken)}"' if spoken else ""
    return f'<button type="button" data-command="{command}"{name}>{text(label)}</button>'


def bar(landmark: str, steps: range) -> str:
    return "".join(
        [
            button("Home", "Start"),
            button("Left", "Back"),
            '<button type="button" data-command="space" class="main">'
            '<span class="if-paused">Play</span><span class="if-playing">Pause</span></button>',
            button("Right", "Step"),
            button("End", "End"),
            f'<input type="range" aria-label="Step" min="{steps[0]}" max="{steps[-1]}">',
            button("n", f"Next {landmark}"),
            '<span class="settings">',
            button("-", "−", "Slower"),
            '<span id="speed"></span>',
            button("+", "+", "Faster"),
            button("?", "? keys"),
            "</span>",
        ]
    )


def listed(commands: Commands) -> str:
    """What ? shows."""

    def shown(key: str) -> str:
        if key.startswith("Shift"):
            return key.title()
        name = _IN_A_BROWSER.get(key, key).removeprefix("Arrow").strip() or key
        return name[0].upper() + name[1:]

    return "".join(
        f"<dt>{text(', '.join(map(shown, keys.split())))}</dt><dd>{text(label)}</dd>"
        for label, keys in commands
    )
