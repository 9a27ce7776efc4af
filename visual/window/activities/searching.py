"""The chosen searches on the open maze, side by side with any solver or walk of the user's."""

from functools import partial

from visual.algorithms.narration import Narration
from visual.algorithms.selection import Selection
from visual.window.activities import choosing
from visual.window.activities.on_maze import OnMaze
from visual.window.activities.open_maze import OpenMaze
from visual.window.toolkit.commands import Command


class Searching(OnMaze):
    def __init__(self, maze: OpenMaze) -> None:
        super().__init__(maze, _narrations(maze))
        self.clock = maze.clock
        self._reloaded = False  # then the terminal hears the verdict too

    def refresh(self) -> None:
        super().refresh()
        self.set_narrations(_narrations(self.maze))

    def choosing_commands(self) -> list[Command]:
        maze, selection = self.maze, self.maze.selection
        return [
            Command("Run the solver again", "r", self.reload, enabled=bool(selection.solver)),
            *choosing.searches(selection, maze.choose),
            *choosing.comparisons(selection, maze.choose),
            Command("Without your walk", "", self._drop_walk, "Compare", bool(maze.walk)),
            *choosing.conventions(self.app.root, selection, maze.choose),
        ]

    def _drop_walk(self) -> None:
        self.maze.walk = None
        self.refresh()

    def reload(self) -> None:
        self._reloaded = True
        self.maze.change(self.maze.selection._replace(grade=None))
        self.maze.play_from_start()

    def frame(self) -> bool:
        selection = self.maze.selection
        if selection.solver and selection.grade is None and not self.app.working:
            self._run_solver(selection)
        return super().frame()

    def _run_solver(self, asked: Selection) -> None:
        from labyrinth.homework.grading import grade
        from labyrinth.homework.routes import Grade
        from visual.algorithms.solver_narration import report

        def show(result: Grade) -> None:
            if self.maze.selection is asked:  # if not, the maze has changed and will be rerun
                self.maze.change(asked._replace(grade=result))
                if self._reloaded:
                    self._reloaded = False
                    report(asked.solver, asked.path, result)
                if not self.maze.just_edited:
                    self.clock.restart()

        run = partial(grade, asked.grid, asked.solver, asked.timeout, asked.conventions.order)
        self.app.in_background("Running the solver", run, show)


def _narrations(maze: OpenMaze) -> list[Narration]:
    return [maze.walk, *maze.narrations] if maze.walk else maze.narrations
