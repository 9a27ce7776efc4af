"""Keys on other layouts, other platforms and other releases of Tk."""

import subprocess
from types import SimpleNamespace

import pytest

from tests.support import need
from tests.visual.test_player import player

CYRILLIC_S, SHIFT, CONTROL = 0x6D9, 0x1, 0x4


@pytest.fixture
def keys():
    return pytest.importorskip("visual.window.toolkit.keys")


@pytest.mark.parametrize(
    ("platform", "keysym", "number", "code", "state", "char", "names"),
    [
        ("linux", "plus", 43, 21, SHIFT, "+", ["Shift-+", "+"]),  # Tk 8
        ("linux", "+", 43, 21, SHIFT, "+", ["Shift-+", "+"]),  # Tk 9
        ("linux", "o", 111, 39, 0, "o", ["o"]),  # Dvorak: a Latin letter is only itself
        ("linux", "Return", 0xFF0D, 44, 0, "\r", ["Return"]),  # a server with other key codes
        ("linux", "exclam", 33, 10, SHIFT, "!", ["Shift-exclam", "exclam"]),
        ("linux", "f", 102, 41, 0x8, "f", []),  # Alt
        ("win32", "??", 0, 83, CONTROL, "\x13", ["Ctrl-??", "Ctrl-s"]),
        ("win32", "ampersand", 38, 49, 0x8, "&", ["ampersand", "1"]),  # AZERTY, with NumLock
        ("win32", "bracketleft", 91, 56, CONTROL | 0x20000, "[", ["["]),  # German AltGr+8
        ("darwin", "s", 115, 1 << 24 | 115, 0x8, "s", ["Ctrl-s"]),
        ("darwin", "\u044b", CYRILLIC_S, 1 << 24 | 0x44B, 0x8, "", ["Ctrl-\u044b", "Ctrl-s"]),
        ("darwin", "ampersand", 38, 18 << 24 | 38, 0, "&", ["ampersand", "1"]),
    ],
)
def test_names(keys, monkeypatch, platform, keysym, number, code, state, char, names):
    monkeypatch.setattr(keys, "sys", SimpleNamespace(platform=platform))
    event = SimpleNamespace(keysym=keysym, keysym_num=number, keycode=code, state=state, char=char)
    assert keys.names_of(event) == names


def test_a_mac_is_told_of_cmd(keys, monkeypatch):
    monkeypatch.setattr(keys, "sys", SimpleNamespace(platform="darwin"))
    assert keys.shown(["Ctrl-s", "q"]) == "Cmd+S, Q"


@pytest.fixture
def layout(xdotool):
    need("setxkbmap")

    def use(name):
        subprocess.run(["xdotool", "key", "shift"], check=True)  # the first key resets the layout
        subprocess.run(["setxkbmap", name], check=True)

    yield use
    use("us")


@pytest.mark.parametrize("name", ["ru", "gr", "fr", "us"])
def test_shortcuts_work_on_any_layout(drive, layout, here, monkeypatch, name):
    """xdotool takes these numbers as the codes of keys: those of E, 2, S on an American board."""
    monkeypatch.setattr("tkinter.filedialog.asksaveasfilename", lambda **_: "saved.txt")
    layout(name)
    d = drive(player(), real=True)
    d.keys("26", "11", "Control-39")
    assert d.window.pad.tool == "mud" and (here / "saved.txt").exists()


def test_real_keys_reach_the_window(drive, xdotool):
    d = drive(player(), real=True)
    clock = d.window.clock
    speed = clock.speed
    d.keys("Right", "Right", "plus", "equal")
    assert clock.step == 2 and clock.speed > speed
    d.keys("minus", "minus", "question")
    assert clock.speed == pytest.approx(speed) and d.app.help
    d.keys("slash", "Control-3", "bracketright", "bracketright", "bracketleft")
    assert not d.app.help and d.window.title.startswith("02-")
