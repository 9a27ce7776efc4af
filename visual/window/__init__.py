"""The window. Tk is imported only when it is opened, so all else works on a Python without it."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import TYPE_CHECKING

from visual.algorithms.selection import Selection
from visual.playback import Playback

if TYPE_CHECKING:
    import tkinter

    from labyrinth.formats import Hints
    from labyrinth.generate.recipe import Recipe
    from labyrinth.minotaur.levels import LevelFile
    from labyrinth.minotaur.session import Session
    from visual.algorithms.game_solvers import Solvers
    from visual.algorithms.game_story import GameStory
    from visual.algorithms.growth_story import GrowthStory
    from visual.algorithms.story import Story
    from visual.opening import MazeFile
    from visual.window.activities.choose_reading import Chosen
    from visual.window.activity import Activity
    from visual.window.app import App
    from visual.window.tabs import Tab


class NoWindow(Exception):
    """Says why no window can open, and how to get one."""


def watch_searches(selection: Selection, playback: Playback) -> None:
    with _tk():
        from visual.window.activities.open_maze import OpenMaze
        from visual.window.activities.watch import Watch

        _open(lambda app: Watch(OpenMaze(app, selection, playback)), playback)


def practise(selection: Selection, playback: Playback, hide_container: bool) -> None:
    with _tk():
        from visual.window.activities.open_maze import OpenMaze
        from visual.window.activities.practise import Practise

        _open(lambda app: Practise(OpenMaze(app, selection, playback), hide_container), playback)


def watch_growth(recipe: Recipe, story: GrowthStory, name: str, playback: Playback) -> None:
    with _tk():
        from visual.window.activities.generate import Generate

        _open(lambda app: Generate(app, recipe, story, name, playback), playback)


def play(stories: Sequence[Story], name: str, playback: Playback) -> None:
    with _tk():
        from visual.window.activities.player import Player

        _open(lambda app: Player(app, stories, name, playback), playback)


def open_level(
    opened: LevelFile | None,
    tab: Tab,
    playback: Playback,
    solvers: Solvers,
    session: Session | None = None,
) -> None:
    with _tk():
        from visual.window.activities.theseus.level_window import LevelWindow

        _open(lambda app: LevelWindow(app, opened, tab, playback, solvers, session), playback)


def choose_reading(file: MazeFile, hints: Hints) -> Chosen:
    """Ask how an unclear file should be read."""
    answers: list[Chosen] = [None]
    with _tk():
        from visual.window.activities.choose_reading import ChooseReading

        def first(app: App) -> Activity:
            def then(chosen: Chosen) -> None:
                answers.append(chosen)
                app.close()

            return ChooseReading(app, file.name, file.survey(hints, []), then)

        _open(first, Playback())
    return answers[-1]


def decode_picture(data: bytes) -> tuple[int, bytes]:
    """With a Tk root that is never shown."""
    with _tk():
        from visual.window import photo

        root = _root()
        try:
            root.withdraw()
            return photo.decode(root, data)
        finally:
            root.destroy()
            del root  # so that it is collected in this thread


def explore(
    opened: LevelFile, stories: list[GameStory], playback: Playback, solvers: Solvers
) -> None:
    with _tk():
        from visual.window.activities.theseus.explore import Explore
        from visual.window.activities.theseus.level_window import LevelWindow
        from visual.window.tabs import SOLVE_LEVEL

        _open(
            lambda app: Explore(LevelWindow(app, opened, SOLVE_LEVEL, playback, solvers), stories),
            playback,
        )


def _open(first: Callable[[App], Activity], playback: Playback) -> None:
    from visual.window.app import App

    App(_root(), first).run(attended=not playback.close)


@contextmanager
def _tk() -> Iterator[None]:
    try:
        import_module("tkinter")
    except ImportError as error:
        raise NoWindow(
            f"No window: this Python has no tkinter ({error}). "
            "Install python3-tk, or Python from python.org."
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
        raise NoWindow(f"No window: {_why_not(str(error))}") from None


def _why_not(complaint: str) -> str:
    """Tk's own words, which run to many lines when it cannot find its files, and the way out."""
    said = f"Tk did not start ({' '.join(complaint.split())[:200]})"
    if sys.platform in ("win32", "darwin"):
        return f"{said}. Install Python again from python.org, with its Tcl/Tk."
    if os.environ.get("DISPLAY"):
        return f"{said}. Check DISPLAY and python3-tk, or connect with ssh -X."
    return "there is no display. Run it on a desktop, or connect with ssh -X."
