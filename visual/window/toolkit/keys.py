"""The names of keys: a character, or Tk's word for a key that has none, after Shift- and Ctrl-."""

from __future__ import annotations

import sys
import tkinter
from collections.abc import Iterable

_CONTROL = 0x4 | (0x8 if sys.platform == "darwin" else 0)  # Command counts as Ctrl on a Mac
_ALT = 0x20000 if sys.platform == "win32" else 0x8 & ~_CONTROL
_SYMBOLS = {"plus": "+", "equal": "=", "minus": "-", "question": "?", "slash": "/"}
_SYMBOLS |= {"bracketleft": "[", "bracketright": "]", "comma": ",", "period": "."}
_SYMBOLS |= {"KP_Add": "+", "KP_Subtract": "-", "KP_Enter": "Return"}
_SYMBOLS |= {f"KP_{digit}": str(digit) for digit in range(10)}
_SHOWN = {"space": "Space", "Next": "PageDown", "Prior": "PageUp", "Return": "Enter"}
_SHOWN |= {"Escape": "Esc", "BackSpace": "Backspace"}


def names_of(event: tkinter.Event[tkinter.Misc]) -> list[str]:
    """What a key press may be bound as, the closest match first."""
    held, key = int(event.state), _SYMBOLS.get(event.keysym, event.keysym)
    if held & _ALT:
        return []  # it belongs to the menus
    name = ("Ctrl-" if held & _CONTROL else "") + (key.lower() if len(key) == 1 else key)
    return [f"Shift-{name}", name] if held & 1 else [name]


def shown(names: Iterable[str]) -> str:
    """Keys as a person reads them: "Ctrl+Z, U", or "Shift+arrows"."""
    words = []
    for name in names:
        held = [modifier for modifier in ("Ctrl", "Shift") if f"{modifier}-" in name]
        key = name.removeprefix("Shift-").removeprefix("Ctrl-")
        words.append("+".join([*held, key.upper() if len(key) == 1 else _SHOWN.get(key, key)]))
    for held_with in ("", "Shift+"):
        for group, keys in {"arrows": ("Up", "Down", "Left", "Right"), "WASD": "WASD"}.items():
            if (members := {held_with + key for key in keys}) <= set(words):
                words = [held_with + group if word in members else word for word in words]
    return ", ".join(dict.fromkeys(words))
