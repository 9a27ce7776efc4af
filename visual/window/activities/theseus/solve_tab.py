"""The Solve tab: a shortest solution in the player, from wherever the game stands."""

from labyrinth.problems.theseus.analysis import Analysis
from labyrinth.problems.theseus.rules import Level
from visual.algorithms import game
from visual.algorithms.replay_narration import ReplayNarration
from visual.boards.kinds import board_of
from visual.drawing import panels
from visual.drawing.captions import heading
from visual.drawing.one_board import OneBoard
from visual.drawing.shapes import Box, Shape
from visual.playback import PLAIN, Clock
from visual.window import tabs
from visual.window.activities.theseus.explore import LevelPlayer
from visual.window.activities.theseus.open_level import OpenLevel
from visual.window.toolkit.commands import Command
from visual.window.toolkit.controls import Button, row


class Solve(LevelPlayer):
    def __init__(self, opened: OpenLevel) -> None:
        session = opened.session
        super().__init__(opened, opened.level, [], opened.playback._replace(view=PLAIN))
        self.clock = Clock(opened.playback, slowest=2)  # moves a second
        if session.moves and not opened.level.is_over(session.state):
            self._begin(opened.level.at(session.state), session.outlook, mid_game=True)
        else:
            self._begin(opened.level, session.opening, mid_game=False)

    def _begin(self, level: Level, analysis: Analysis, mid_game: bool) -> None:
        self.level, self._analysis, self._mid_game = level, analysis, mid_game
        analysis.work()
        self._show_answer()

    def _from_the_start(self) -> None:
        self._begin(self.opened.level, self.opened.session.opening, mid_game=False)
        self.clock.jump(0)  # which pauses it

    def _show_answer(self) -> None:
        analysis, playback = self._analysis, self.opened.playback
        if not analysis.done:
            words = "Thinking..."
        elif analysis.solution is not None:
            words = game.announce(analysis.solution, self._mid_game)
        elif self._mid_game:
            words = "There is no solution from where you stand. R solves it from the start."
        else:
            words = "This level has no solution."
        self.set_boards([board_of(ReplayNarration(self.level, analysis.solution or "", words))])
        self.clock.restart()
        self.clock.playing = not playback.paused
        self.close_at_end = playback.close and analysis.done

    def frame(self) -> bool:
        self.name, self.title = self.opened.name, self.opened.title
        if not self._analysis.done:
            self._analysis.work()
            if self._analysis.done:
                self._show_answer()
        is_busy = super().frame()
        self.settled = self.settled and self._analysis.done
        return is_busy or not self.settled

    def commands(self) -> list[Command]:
        return [
            *super().commands(),
            Command("Solve from the start of the level", "r", self._from_the_start, "Play"),
            *self.opened.commands(),
        ]

    def view_commands(self) -> list[Command]:
        return []  # a solution has no numbers, tree or code to switch on

    def _solvers_box(self) -> Box:
        """The solvers' buttons lie under the code, where a legend would be."""
        assert isinstance(self._layout.parts, OneBoard)
        return self._layout.parts.boxes["legend"]

    def layers(self) -> dict[str, list[Shape]]:
        u, run = self.app.u, self.boards[0].run
        assert isinstance(self._layout.parts, OneBoard)
        count, line = f"Move {run.cursor} of {len(run)}", self._layout.parts.boxes["counters"]
        room = self.app.width - 460 * u  # the tabs are on the right here, not in the middle
        return super().layers() | {
            "title": heading(self.narrations[0].title, self.name, room, u),
            "counters": [panels.counters(count, line, u)],
            "legend": panels.card(self._solvers_box(), "Watch a solver think", u),
        }

    def tools(self) -> list[Button]:
        u, card, solvers = self.app.u, self._solvers_box(), list(self.solver_actions().items())
        upper = Box(card.x + 14 * u, card.y + 42 * u, card.w - 28 * u, 32 * u)
        return [
            *self.opened.tab_buttons(tabs.SOLVE_LEVEL),
            *row(upper, 5 * u, dict(solvers[:2])),
            *row(upper._replace(y=upper.bottom + 4 * u), 5 * u, dict(solvers[2:])),
        ]
