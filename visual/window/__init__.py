"""The windows. Tk is imported only when one is opened, so all else works on a Python without it."""

from __future__ import annotations

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import TYPE_CHECKING

from visual.algorithms.selection import Selection
from visual.playback import Playback

if TYPE_CHECKING:
    import tkinter

    from labyrinth.generate.generators import Recipe
    from labyrinth.minotaur.levels import LevelFile
    from visual.algorithms.story import Story


class NoWindow(Exception):
    """Says why no window can open, and how to get one."""


def give_lecture(selection: Selection, playback: Playback) -> None:
    with _tk():
        from visual.window.activities.watch import WhatIfPlayer

        WhatIfPlayer(_root(), selection, playback).run()


def watch(story: Story, name: str, recipe: Recipe, playback: Playback) -> None:
    with _tk():
        from visual.window.activities.player import GenerationPlayer

        GenerationPlayer(_root(), story, name, recipe, playback).run()


def open_workshop(opened: LevelFile | None, mode: str, playback: Playback) -> None:
    with _tk():
        from visual.window.activities.theseus import Workshop

        Workshop(_root(), opened, mode, playback).run()


@contextmanager
def _tk() -> Iterator[None]:
    try:
        import_module("tkinter")
    except ImportError:
        raise NoWindow(
            "No window: this Python has no tkinter. Install python3-tk, or Python from python.org."
        ) from None
    yield
    gc.collect()  # now, for Tk aborts if the closed window is collected in another thread


def _root() -> tkinter.Tk:
    import tkinter

    if sys.platform == "win32":  # or Windows stretches the window, and blurs it
        import ctypes

        with suppress(AttributeError, OSError):
            ctypes.windll.shcore.SetProcessDpiAwareness(1)
    try:
        return tkinter.Tk(className="MazeClassroom")
    except tkinter.TclError as error:
        why = "there is no display" if "display" in str(error) else "Tk did not start"
        raise NoWindow(f"No window: {why}. Run it on a desktop, or connect with ssh -X.") from None
