"""A maze growing. Any other generator can be chosen, and the finished maze taken elsewhere."""

from collections.abc import Callable
from functools import partial
from typing import Any

from labyrinth.generate.recipe import Recipe, short_seed
from labyrinth.problems.maze import MazeSpace
from visual.algorithms.generators import RECORDS
from visual.algorithms.growth_narration import GrowthNarration
from visual.boards.kinds import board_of
from visual.drawing import scene
from visual.playback import Playback
from visual.window import tabs
from visual.window.activities.player import Player, Remark
from visual.window.app import App
from visual.window.toolkit.commands import Command
from visual.window.toolkit.controls import Button, choosers

_SIZES = (6, 5), (12, 10), (20, 12), (40, 30)


class Generate(Player):
    section = tabs.GENERATORS

    def __init__(
        self,
        app: App,
        recipe: Recipe,
        narration: GrowthNarration,
        name: str,
        playback: Playback,
        hand_over: Callable[[str, MazeSpace, tabs.Tab], None],
    ) -> None:
        """`hand_over` opens the finished maze, under a name and on a tab."""
        super().__init__(app, [board_of(narration)], name, playback)
        self.recipe, self._hand_over = recipe, hand_over
        self._tabs = tabs.Tabs(tabs.OF_A_MAZE, self.take_up)

    def commands(self) -> list[Command]:
        recipe, remake = self.recipe, self.remake
        return [
            *self._tabs.commands(),
            *super().commands(),
            Command("Another maze", "Ctrl-g r", lambda: remake(seed=short_seed()), "Generator"),
            *(
                Command(
                    f"{cols} × {rows}",
                    "",
                    partial(remake, cols=cols, rows=rows),
                    "Generator/Size",
                    ticked=(cols, rows) == (recipe.cols, recipe.rows),
                )
                for cols, rows in _SIZES
            ),
            *(
                Command(
                    record.title,
                    "",
                    partial(remake, algorithm=name),
                    "Generator",
                    ticked=name == recipe.algorithm,
                )
                for name, record in RECORDS.items()
            ),
        ]

    def tools(self) -> list[Button]:
        generator = self.narrations[0].title, "Generator"
        return [
            *choosers(self.app.width, self.app.u, generator, (self.name, "Generator")),
            *self._tabs.buttons(self.app.width, self.app.u),
            *super().tools(),
        ]

    def remark(self) -> Remark | None:
        narration, solve = self.narrations[0], partial(self.take_up, tabs.SOLVE)
        return (
            Remark(narration.sentence(), scene.INK, {"Solve it": solve})
            if narration.run.at_end
            else None
        )

    def remake(self, **changes: Any) -> None:
        self.recipe = self.recipe._replace(**changes)
        self.rename(f"seed {self.recipe.seed:.15g}")
        self.set_boards([board_of(GrowthNarration(self.recipe))])
        self.clock.rewind()

    def take_up(self, tab: tabs.Tab) -> None:
        path = f"{self.recipe.seed:.15g}_maze.txt"
        self.app.in_background(
            "Finishing the maze",
            self.recipe.build,
            lambda grid: self._hand_over(path, MazeSpace(grid), tab),
        )
