"""The window. Tk is imported only when it is opened, so all else works on a Python without it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from visual.algorithms.selection import Selection
from visual.playback import Playback
from visual.window.start import NoWindow as NoWindow
from visual.window.start import needing_tk, new_root

if TYPE_CHECKING:
    from labyrinth.formats import Hints
    from labyrinth.formats.levels import LevelFile
    from labyrinth.generate.recipe import Recipe
    from labyrinth.problems.theseus.session import Session
    from visual.algorithms.game_narration import GameNarration
    from visual.algorithms.game_solvers import Solvers
    from visual.algorithms.growth_narration import GrowthNarration
    from visual.algorithms.narration import Narration
    from visual.opening import MazeFile
    from visual.window.activities.choose_reading import Chosen
    from visual.window.activity import Activity
    from visual.window.app import App
    from visual.window.tabs import Tab


def watch_searches(selection: Selection, playback: Playback) -> None:
    with needing_tk():
        from visual.window.activities.open_maze import OpenMaze
        from visual.window.activities.watch import Watch

        _open(lambda app: Watch(OpenMaze(app, selection, playback)), playback)


def practise(selection: Selection, playback: Playback, hide_container: bool) -> None:
    with needing_tk():
        from visual.window.activities.open_maze import OpenMaze
        from visual.window.activities.practise import Practise

        _open(lambda app: Practise(OpenMaze(app, selection, playback), hide_container), playback)


def watch_growth(recipe: Recipe, narration: GrowthNarration, name: str, playback: Playback) -> None:
    with needing_tk():
        from visual.window.activities.generate import Generate

        _open(lambda app: Generate(app, recipe, narration, name, playback), playback)


def play(narrations: Sequence[Narration], name: str, playback: Playback) -> None:
    with needing_tk():
        from visual.window.activities.player import Player

        _open(lambda app: Player(app, narrations, name, playback), playback)


def open_level(
    opened: LevelFile | None,
    tab: Tab,
    playback: Playback,
    solvers: Solvers,
    session: Session | None = None,
) -> None:
    with needing_tk():
        from visual.window.activities.theseus.level_window import LevelWindow

        _open(lambda app: LevelWindow(app, opened, tab, playback, solvers, session), playback)


def choose_reading(file: MazeFile, hints: Hints) -> Chosen:
    """Ask how an unclear file should be read."""
    answers: list[Chosen] = [None]
    with needing_tk():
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
    with needing_tk():
        from visual.window import photo

        root = new_root()
        try:
            root.withdraw()
            return photo.decode(root, data)
        finally:
            root.destroy()
            del root  # so that it is collected in this thread


def explore(
    opened: LevelFile, narrations: list[GameNarration], playback: Playback, solvers: Solvers
) -> None:
    with needing_tk():
        from visual.window.activities.theseus.explore import Explore
        from visual.window.activities.theseus.level_window import LevelWindow
        from visual.window.tabs import SOLVE_LEVEL

        _open(
            lambda app: Explore(
                LevelWindow(app, opened, SOLVE_LEVEL, playback, solvers), narrations
            ),
            playback,
        )


def _open(first: Callable[[App], Activity], playback: Playback) -> None:
    from visual.window.app import App

    App(new_root(), first).run(attended=not playback.close)
