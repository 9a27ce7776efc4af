"""A maze growing. Any other generator can be chosen, and the finished maze taken elsewhere."""

from functools import partial
from typing import Any

from labyrinth.generate.recipe import Recipe, short_seed
from visual.algorithms.generators import RECORDS
from visual.algorithms.growth_narration import GrowthNarration
from visual.drawing import scene
from visual.playback import Playback
from visual.window import navigation, tabs
from visual.window.activities.player import Player, Remark
from visual.window.app import App
from visual.window.toolkit.commands import Command
from visual.window.toolkit.controls import Button

_SIZES = (6, 5), (12, 10), (20, 12), (40, 30)


class Generate(Player):
    section, reserved = navigation.GENERATORS, tabs.WIDTH

    def __init__(
        self, app: App, recipe: Recipe, narration: GrowthNarration, name: str, playback: Playback
    ) -> None:
        super().__init__(app, [narration], name, playback)
        self.recipe = recipe

    def commands(self) -> list[Command]:
        recipe, remake = self.recipe, self.remake
        return [
            *tabs.maze_commands(self.take_up, None),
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
        return tabs.maze_buttons(self.app, self.take_up, None)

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
        self.set_narrations([GrowthNarration(self.recipe)])
        self.clock.restart()

    def take_up(self, tab: tabs.Tab) -> None:
        path = f"{self.recipe.seed:.15g}_maze.txt"
        self.app.in_background(
            "Finishing the maze",
            self.recipe.build,
            lambda grid: navigation.take_up(self.app, path, grid, tab),
        )
