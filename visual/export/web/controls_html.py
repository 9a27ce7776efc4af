"""The page's buttons and keys. The script knows each command by the first of its keys."""

from collections.abc import Sequence

from visual.export.web.edits import text
from visual.playback import Clock, Playback

Commands = Sequence[tuple[str, str]]  # what each is called, and its keys by Tk's names

_IN_A_BROWSER = {"space": " ", "Next": "PageDown", "Prior": "PageUp", "Return": "Enter"}
_IN_A_BROWSER |= {way: f"Arrow{way}" for way in ("Up", "Down", "Left", "Right")}
LABELS = "Visit numbers, distances or none", "l"
CODE, TREE = ("The real code", "c"), ("The search tree", "t")
TABLE = "The table", "x"
HIDE = "Hide or show the container", "h"
HELP = "These keys", "?"
_SHORT = {"l": "123", "c": "Code", "t": "Tree", "x": "Table"}


def of_player(landmark: str, views: Commands) -> Commands:
    clock = [(label, keys) for label, keys, _ in Clock(Playback()).commands]
    jumps = [(f"To the next {landmark}", "n"), (f"Back to the last {landmark}", "b")]
    return [*clock, *jumps, *views, HIDE, HELP]


def bindings(commands: Commands) -> dict[str, str]:
    return {
        _IN_A_BROWSER.get(key, key): keys.split()[0] for _, keys in commands for key in keys.split()
    }


def button(command: str, label: str, spoken: str = "") -> str:
    name = f' aria-label="{text(spoken)}"' if spoken else ""
    return f'<button type="button" data-command="{command}"{name}>{text(label)}</button>'


def bar(landmark: str, views: Commands, steps: range) -> str:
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
            *(button(key, _SHORT[key], label) for label, key in views),
            button("?", "? keys"),
            "</span>",
        ]
    )


def listed(commands: Commands) -> str:
    """What ? shows."""

    def shown(key: str) -> str:
        name = _IN_A_BROWSER.get(key, key).removeprefix("Arrow").strip() or key
        return name[0].upper() + name[1:]

    return "".join(
        f"<dt>{text(', '.join(map(shown, keys.split())))}</dt><dd>{text(label)}</dd>"
        for label, keys in commands
    )
