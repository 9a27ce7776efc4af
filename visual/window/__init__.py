"""The window. Tk is imported only when it is opened, so all else works on a Python without it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from labyrinth.errors import InputError
from visual.algorithms.provided import Provided
from visual.algorithms.selection import Selection
from visual.playback import Playback
from visual.window.start import NoWindow as NoWindow
from visual.window.start import needing_tk, new_root

if TYPE_CHECKING:
    from labyrinth.formats import Hints
    from labyrinth.formats.levels import LevelFile
    from labyrinth.formats.maze_file import MazeFile
    from labyrinth.generate.recipe import Recipe
    from labyrinth.problems.theseus.session import Session
    from visual.algorithms.game_narration import GameNarration
    from visual.algorithms.growth_narration import GrowthNarration
    from visual.algorithms.narration import Narration
    from visual.window.activities.choose_reading import Chosen
    from visual.window.activity import Activity
    from visual.window.navigation import Navigation
    from visual.window.tabs import Tab


class Window:
    """Each method opens the window on one activity, and returns when it is closed."""

    def __init__(self, provided: Provided, playback: Playback) -> None:
        self._provided, self._playback = provided, playback

    def watch_searches(self, selection: Selection) -> None:
        def first(navigation: Navigation) -> Activity:
            from visual.window.activities.watch import Watch

            return Watch(navigation.open_problem(selection, self._playback))

        self._open(first)

    def practise(self, selection: Selection, hide_container: bool) -> None:
        def first(navigation: Navigation) -> Activity:
            from visual.window.activities.practise import Practise

            return Practise(navigation.open_problem(selection, self._playback), hide_container)

        self._open(first)

    def watch_growth(self, recipe: Recipe, narration: GrowthNarration, name: str) -> None:
        def first(navigation: Navigation) -> Activity:
            from visual.window.activities.generate import Generate

            app, take_up = navigation.app, navigation.take_up
            return Generate(app, recipe, narration, name, self._playback, take_up)

        self._open(first)

    def play(self, narrations: Sequence[Narration], name: str) -> None:
        def first(navigation: Navigation) -> Activity:
            from visual.boards.kinds import board_of
            from visual.window.activities.player import Player

            return Player(navigation.app, list(map(board_of, narrations)), name, self._playback)

        self._open(first)

    def open_level(self, file: LevelFile | None, tab: Tab, session: Session | None = None) -> None:
        """`session` is for a caller that wants to know the solution too."""

        def first(navigation: Navigation) -> Activity:
            return navigation.open_level(file, self._playback, session).activity(tab)

        self._open(first)

    def explore(self, file: LevelFile, narrations: list[GameNarration]) -> None:
        def first(navigation: Navigation) -> Activity:
            from visual.window.activities.theseus.explore import Explore

            return Explore(navigation.open_level(file, self._playback), narrations)

        self._open(first)

    def choose_reading(self, file: MazeFile, hints: Hints) -> Chosen:
        """Ask how an unclear file should be read."""
        answers: list[Chosen] = [None]

        def first(navigation: Navigation) -> Activity:
            from visual.window.activities.choose_reading import ChooseReading

            def then(chosen: Chosen) -> None:
                answers.append(chosen)
                navigation.app.close()

            return ChooseReading(navigation.app, file.name, file.table(hints, []), hints, then)

        self._open(first)
        return answers[-1]

    def _open(self, first: Callable[[Navigation], Activity]) -> None:
        with needing_tk():
            self._run(first)

    def _run(self, first: Callable[[Navigation], Activity]) -> None:
        from visual.window.navigation import Navigation

        navigation = Navigation(new_root(), self._provided)
        navigation.app.switch(first(navigation))
        is_attended = navigation.app.activity.section and not self._playback.close
        navigation.app.run(navigation.recover if is_attended else None)


def decode_picture(data: bytes) -> tuple[int, bytes]:
    """Return a picture's width and pixels, with the help of a Tk root that is never shown."""
    try:
        with needing_tk():
            return _decode(data)
    except NoWindow as reason:
        raise InputError(f"a picture needs a display and Tk to be read. {reason}") from None


def _decode(data: bytes) -> tuple[int, bytes]:
    from visual.window import photo

    root = new_root()
    try:
        root.withdraw()
        return photo.decode(root, data)
    finally:
        root.destroy()
        del root  # so that it is collected in this thread
