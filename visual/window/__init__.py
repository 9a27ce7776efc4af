"""The windows. Tk is imported only when one is opened, so all else works on a Python without it."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from visual.lecture import Lecture, Playback

if TYPE_CHECKING:
    import tkinter

    from labyrinth.generate import Recipe
    from labyrinth.minotaur.levels import LevelFile
    from visual.stories.story import Story


class NoWindow(Exception):
    """Says why no window can open, and how to get one."""


def give_lecture(lecture: Lecture, playback: Playback) -> None:
    with _root() as root:
        from visual.window.whatif import WhatIfPlayer

        WhatIfPlayer(root, lecture, playback).run()


def watch(story: Story, name: str, recipe: Recipe, playback: Playback) -> None:
    with _root() as root:
        from visual.window.player import GenerationPlayer

        GenerationPlayer(root, story, name, recipe, playback).run()


def open_workshop(opened: LevelFile | None, mode: str, playback: Playback) -> None:
    with _root() as root:
        from visual.window.workshop import Workshop

        Workshop(root, opened, mode, playback).run()


@contextmanager
def _root() -> Iterator[tkinter.Tk]:
    try:
        import tkinter
    except ImportError:
        raise NoWindow(
            "No window: this Python has no tkinter. Install python3-tk, or Python from python.org."
        ) from None
    if sys.platform == "win32":  # or Windows stretches the window, and blurs it
        import ctypes

        with suppress(AttributeError, OSError):
            ctypes.windll.shcore.SetProcessDpiAwareness(1)
    try:
        root = tkinter.Tk(className="MazeClassroom")
    except tkinter.TclError as error:
        why = "there is no display" if "display" in str(error) else "Tk did not start"
        raise NoWindow(f"No window: {why}. Run it on a desktop, or connect with ssh -X.") from None
    try:
        yield root
    finally:
        with suppress(tkinter.TclError):
            root.destroy()
