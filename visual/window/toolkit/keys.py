"""The names of keys: a character, or Tk's word for a key that has none, after Shift- and Ctrl-."""

from __future__ import annotations

import re
import sys
import tkinter
from collections.abc import Iterable
from functools import cache
from string import ascii_lowercase, digits
from typing import NamedTuple

_SHIFT, _CONTROL = 0x1, 0x4
# Tk 8 has words for these, where Tk 9 gives the symbol itself.
_SYMBOLS = {"plus": "+", "equal": "=", "minus": "-", "question": "?", "slash": "/"}
_SYMBOLS |= {"bracketleft": "[", "bracketright": "]", "comma": ",", "period": "."}
_SYMBOLS |= {"KP_Add": "+", "KP_Subtract": "-", "KP_Enter": "Return"}
_SYMBOLS |= {"Page_Up": "Prior", "Page_Down": "Next"}
_SYMBOLS |= {f"KP_{digit}": str(digit) for digit in range(10)}
_SHOWN = {"space": "Space", "Next": "PageDown", "Prior": "PageUp", "Return": "Enter"}
_SHOWN |= {"Escape": "Esc", "BackSpace": "Backspace"}


class _Keyboard(NamedTuple):
    """How a platform reports keys."""

    control: int  # the bits of the modifiers that count as Ctrl
    alt: int
    places: dict[int, str]  # by key code, what an American keyboard has there
    spare_bits: int = 0  # at the low end of a key code


def _row(first_code: int, keys: str) -> dict[int, str]:
    return {code: key for code, key in enumerate(keys, first_code) if key != " "}


_X11 = _Keyboard(_CONTROL, 0x8, _row(10, "1234567890-=  qwertyuiop[]  asdfghjkl     zxcvbnm,./"))
_KEYBOARDS = {
    "win32": _Keyboard(
        _CONTROL,
        0x20000,
        _row(48, digits) | _row(65, ascii_lowercase) | _row(187, "=,-./") | _row(219, "[ ]"),
    ),
    "darwin": _Keyboard(  # Command counts as Ctrl
        _CONTROL | 0x8, 0, _row(0, "asdfhgzxcv bqweryt123465=97-80]ou[ip lj k  ,/nm."), 24
    ),
}


def names_of(event: tkinter.Event[tkinter.Misc]) -> list[str]:
    """What a key press may be bound as, the closest match first."""
    board, held = _KEYBOARDS.get(sys.platform, _X11), int(event.state)
    key = _SYMBOLS.get(event.keysym, event.keysym)
    if held & board.alt:
        # It belongs to the menus, unless it is AltGr, which Windows reports as Ctrl and Alt.
        return [event.char] if held & _CONTROL and event.char.isprintable() else []
    keys = [key.lower() if len(key) == 1 else key, *_by_place(event, board)]
    names = [("Ctrl-" if held & board.control else "") + key for key in keys]
    return [f"Shift-{name}" for name in names if held & _SHIFT] + names


def _by_place(event: tkinter.Event[tkinter.Misc], board: _Keyboard) -> list[str]:
    """A Cyrillic layout has no S, and AZERTY no 1 without Shift: there, a key's place counts."""
    place = board.places.get(event.keycode >> board.spare_bits, "")
    is_ascii, is_function = 0 < event.keysym_num < 0x7F, event.keysym_num >> 8 == 0xFF
    is_digit = place.isdigit() and not int(event.state) & _SHIFT
    return [place] if place and not is_function and (is_digit or not is_ascii) else []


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
    listed = ", ".join(dict.fromkeys(words))
    return listed.replace("Ctrl+", "Cmd+") if sys.platform == "darwin" else listed


def accelerator(names: str) -> str:
    """Return what a menu shows beside a command: its first key, in Tk's spelling.

    On macOS, older versions of Tk act on an accelerator themselves as well as passing on the key,
    so that a step would be taken twice. There, the keys are only listed in the help.
    """
    if sys.platform == "darwin" and _patch_level() < (8, 6, 13):
        return ""
    words = shown(names.split()[:1])
    return words.replace("Esc", "Escape") if sys.platform == "darwin" else words


@cache
def _patch_level() -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", tkinter.Tcl().eval("info patchlevel"))))
