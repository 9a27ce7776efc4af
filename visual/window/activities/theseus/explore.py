"""The solvers of Theseus at work, in the player."""

from collections.abc import Sequence
from functools import partial

from labyrinth.problems.theseus.rules import Level
from labyrinth.system.recovery import Work
from visual.algorithms.game_narration import GameNarration, narrations_of
from visual.algorithms.narration import Narration
from visual.boards.kinds import board_of
from visual.drawing.shapes import Box
from visual.playback import Playback
from visual.window import tabs
from visual.window.activities.player import Player
from visual.window.activities.theseus.open_level import OpenLevel
from visual.window.toolkit.commands import Action, Command
from visual.window.toolkit.controls import Button


class LevelPlayer(Player):
    """A player on the open level, from which any solver can be watched."""

    section, menus = tabs.THESEUS, tabs.LEVEL_MENUS

    def __init__(
        self, opened: OpenLevel, level: Level, narrations: Sequence[Narration], playback: Playback
    ) -> None:
        """`level` has the pieces where the solvers are to start."""
        super().__init__(opened.app, list(map(board_of, narrations)), opened.name, playback)
        self.opened, self.level, self.title = opened, level, opened.title

    def solver_actions(self) -> dict[str, Action]:
        """Return the action that shows each solver, and then all of them, by title."""
        solvers = self.opened.solvers

        def show(names: list[str]) -> None:
            narrations = narrations_of([solvers[name] for name in names], self.level)
            self.app.switch(Explore(self.opened, narrations))

        choices = {solver.algorithm.title: [name] for name, solver in solvers.items()}
        choices["All four"] = list(solvers)
        return {title: partial(show, names) for title, names in choices.items()}

    def commands(self) -> list[Command]:
        commands = super().commands()
        for key, (title, action) in enumerate(self.solver_actions().items(), 1):
            commands.append(Command(f"Watch it think: {title}", str(key), action, "Solvers"))
        return commands

    def unsaved(self) -> Work | None:
        return self.opened.unsaved()

    def may_quit(self) -> bool:
        return self.opened.may_quit()


class Explore(LevelPlayer):
    def __init__(self, opened: OpenLevel, narrations: list[GameNarration]) -> None:
        playback = opened.playback._replace(view=opened.playback.view._replace(tree=True))
        super().__init__(opened, narrations[0].level, narrations, playback)

    def frame(self) -> bool:
        """Brute force takes a hundred times as long. At its speed, the others would be a flash."""
        self.clock.ends = [len(board.run) for board in self.boards]
        return super().frame()

    def commands(self) -> list[Command]:
        back = Command("Back to the level", "v BackSpace", self._back, "Solvers")
        return [*super().commands(), back]

    def tools(self) -> list[Button]:
        u = self.app.u
        box = Box(self.app.width / 2 - 95 * u, 10 * u, 190 * u, 38 * u)
        return [Button(box, "Back to the level", self._back), *super().tools()]

    def _back(self) -> None:
        self.opened.enter(tabs.SOLVE_LEVEL)
