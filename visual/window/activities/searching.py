"""The chosen searches on the open problem, side by side with any solver or walk of the user's."""

from functools import partial

from visual.algorithms.selection import Selection
from visual.boards.board import Board
from visual.window.activities import choosing
from visual.window.activities.on_problem import OnProblem
from visual.window.activities.open_problem import OpenProblem
from visual.window.toolkit.commands import Command


class Searching(OnProblem):
    def __init__(self, opened: OpenProblem) -> None:
        super().__init__(opened, _boards(opened))
        self.clock = opened.clock
        self._reloaded = False  # then the terminal hears the verdict too

    def refresh(self) -> None:
        super().refresh()
        self.set_boards(_boards(self.opened))

    def choosing_commands(self) -> list[Command]:
        opened, selection = self.opened, self.opened.selection
        return [
            Command("Run the solver again", "r", self.reload, enabled=bool(selection.solver)),
            *choosing.searches(selection, opened.choose),
            *choosing.comparisons(selection, opened.choose),
            Command("Without your walk", "", self._drop_walk, "Compare", bool(opened.walk)),
            *choosing.conventions(self.app.root, selection, opened.choose),
        ]

    def _drop_walk(self) -> None:
        self.opened.walk = None
        self.refresh()

    def reload(self) -> None:
        self._reloaded = True
        self.opened.change(self.opened.selection._replace(grade=None))
        self.opened.play_from_start()

    def frame(self) -> bool:
        selection = self.opened.selection
        if selection.solver and selection.grade is None and not self.app.working:
            self._run_solver(selection)
        return super().frame()

    def _run_solver(self, asked: Selection) -> None:
        from labyrinth.homework.grading import grade
        from labyrinth.homework.routes import Grade
        from visual.algorithms.solver_narration import report

        def show(result: Grade) -> None:
            if self.opened.selection is asked:  # if not, the maze has changed and will be rerun
                self.opened.change(asked._replace(grade=result))
                if self._reloaded:
                    self._reloaded = False
                    report(asked.solver, asked.path, result)
                if not self.opened.just_edited:
                    self.clock.restart()

        run = partial(grade, asked.grid, asked.solver, asked.timeout, asked.conventions.order)
        self.app.in_background("Running the solver", run, show)


def _boards(opened: OpenProblem) -> list[Board]:
    return [opened.walk, *opened.boards] if opened.walk else opened.boards
