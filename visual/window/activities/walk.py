"""Walking the open maze with the arrows, to see the walk beside a search afterwards."""

from copy import deepcopy
from functools import partial
from math import inf

from labyrinth.errors import counted
from labyrinth.problems.grid import DIRECTIONS
from labyrinth.problems.walk import Walk
from visual.algorithms.selection import Selection
from visual.algorithms.walk_narration import WalkNarration
from visual.boards.kinds import board_of
from visual.drawing.shapes import Shape
from visual.window import tabs
from visual.window.activities import choosing
from visual.window.activities.on_problem import OnProblem
from visual.window.activities.open_problem import OpenProblem
from visual.window.toolkit.commands import Action, Command, gesture
from visual.window.toolkit.controls import Button


class Walking(OnProblem):
    tab, records_ahead = tabs.WALK, False

    def __init__(self, opened: OpenProblem) -> None:
        super().__init__(opened, [])
        self.start_again()

    def start_again(self) -> None:
        self.walk = Walk(self.opened.selection.grid)
        self.set_boards([board_of(WalkNarration(self.walk))])
        self._catch_up()

    def refresh(self) -> None:
        super().refresh()
        if self.walk.grid != self.opened.selection.grid:
            self.start_again()

    def own_commands(self) -> list[Command]:
        return [
            *(
                Command("Walk", direction.title(), partial(self.move, direction))
                for direction in DIRECTIONS
            ),
            gesture("click", "Step to a neighbouring cell"),
            Command("Your walk beside a search", "Return", self.compare, "Play"),
            Command("Restart", "r Home", self.start_again, "Play"),
            *self.view_commands(),
            *choosing.searches(self.opened.selection, self._compare_with),
        ]

    def controls(self) -> tuple[list[Shape], list[Button]]:
        words = "Press Enter to compare." if self.walk.arrived else "Walk with the arrows."
        actions: dict[str, Action] = {"Restart": self.start_again}
        actions["Beside a search"] = self.compare
        active = "Beside a search" if self.walk.arrived else ""
        return self.bar.plain(
            f"{counted(self.walk.moves, 'move')}. {words}", self.app.toggle_help, actions, active
        )

    def move(self, direction: str) -> None:
        if not self.walk.arrived and not self.walk.move(direction):
            self.app.say(f"There is no way {direction} from here.")
        self._catch_up()

    def _catch_up(self) -> None:
        run = self.narrations[0].run
        run.record(None if self.walk.arrived else len(self.walk.steps) - len(run))
        self.clock.jump(inf)

    def press(self, x: int, y: int, erase: bool) -> None:
        grid, here = self.walk.grid, self.walk.here
        if (tile := self.node_at(x, y)[1]) in grid.neighbors(here):
            self.move(grid.direction(here, tile))

    def _compare_with(self, selection: Selection) -> None:
        self.opened.choose(selection)
        self.app.say(f"Enter shows your walk beside {self.opened.boards[-1].narration.title}.")

    def compare(self) -> None:
        self.opened.walk = board_of(WalkNarration(deepcopy(self.walk)))  # as this one may go on
        self.opened.play_from_start()
        self.opened.enter(tabs.SOLVE)
