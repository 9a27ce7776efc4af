"""The Solve tab: a shortest solution, with the player's controls."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING

from labyrinth.problems.theseus.analysis import Analysis
from visual.algorithms import game
from visual.drawing import scene
from visual.drawing.shapes import Box, Text, rounded
from visual.playback import Clock
from visual.window.activities.theseus import explore
from visual.window.activities.theseus.mode import TURN, Mode
from visual.window.activities.theseus.side_panel import Panel
from visual.window.toolkit.commands import Action, Command
from visual.window.toolkit.controls import clock_commands

if TYPE_CHECKING:
    from visual.window.activities.theseus.level_window import LevelWindow


class Solve(Mode):
    clock: Clock

    def __init__(self, window: LevelWindow) -> None:
        super().__init__(window)
        session = window.session
        self.clock, self._close_at_end = Clock(window.playback, slowest=2), window.playback.close
        self._scrubbing = False
        if window.level.is_over(session.state):
            self._begin(session.states[:1], session.opening)
        else:
            self._begin(session.states, session.outlook)

    def _begin(self, played: list[int], analysis: Analysis) -> None:
        self._played, self._analysis = played, analysis
        self.states, self.moment = played, len(played) - 1

    def _from_the_start(self) -> None:
        self._begin(self._played[:1], self.window.session.opening)
        self.clock.jump(0)

    @property
    def _line(self) -> list[int]:
        """The states of the solution, once it is known."""
        return self.states[len(self._played) - 1 :]

    def commands(self) -> list[Command]:
        return [
            *clock_commands(self.clock),
            Command("To the next trick (wait or turn back)", "n", self.skip, "Play"),
            Command("Back to the last trick", "b", self._skip_back, "Play"),
            Command("Solve from the start of the level", "r", self._from_the_start, "Play"),
            *explore.commands_for(self._solvers()),
        ]

    def _solvers(self) -> dict[str, Action]:
        return explore.offers(self.window, self.window.level.at(self._played[-1]))

    def _tricks(self) -> list[int]:
        """The moves on which Theseus waits or turns back."""
        rooms = [self.window.level.unpack(state)[0] for state in self._line]
        return [move for move, room in enumerate(rooms) if room in rooms[max(move - 2, 0) : move]]

    def skip(self) -> None:
        self.clock.jump(min((n for n in self._tricks() if n > self.clock.step), default=inf))

    def _skip_back(self) -> None:
        self.clock.jump(max((n for n in self._tricks() if n < self.clock.step), default=0))

    def press(self, x: int, y: int, erase: bool) -> None:
        self._scrubbing = self.window.bar.grabs(x, y)
        self.drag(x, y)

    def drag(self, x: int, y: int) -> None:
        if self._scrubbing:
            self.window.bar.scrub(self.clock, x)

    def advance(self) -> bool:
        clock, played, analysis = self.clock, self._played, self._analysis
        if analysis.solution and self.states == played:
            self.states = played[:-1] + self.window.level.at(played[-1]).play(analysis.solution)
        clock.advance(len(self._line) - 1, analysis.done)
        # The pieces make the move that is named, and stand still before the next one is.
        moving = self._glide(len(played) - 1 + clock.step, min(TURN, 0.7 / clock.speed))
        if self._close_at_end and clock.at_end:
            self._close_at_end = False
            self.window.app.quit_soon()
        return moving or clock.playing

    def fill(self, panel: Panel) -> None:
        solution, step, u = self._analysis.solution or "", self.clock.step, panel.u
        theseus, minotaur = self.window.level.cells(self._line[step])
        panel.title(f"Move {step} of {len(solution)}")
        panel.text(50, f"State: Theseus {theseus}, Minotaur {minotaur}", 17)
        panel.text(-164, "U up, D down, L left, R right, S stay", 15, scene.SLATE)
        panel.text(-134, "Watch a solver think:", 17)
        solvers = list(self._solvers().items())
        panel.row(-104, dict(solvers[:2]))
        panel.row(-56, dict(solvers[2:]))

        area = panel.strip(90, panel.box.h / u - 260)
        side = area.w / 10
        page = 10 * int(area.h / side)
        first = max(step - 1, 0) // page * page
        for index in range(first, min(first + page, len(solution))):
            line, place = divmod(index - first, 10)
            cell = Box(area.x + place * side, area.y + line * side, side, side).inset(2 * u)
            fill = scene.LIT if index == step - 1 else scene.PINK if index < step else scene.PAGE
            panel.shapes += [
                rounded(cell, 5 * u, fill, scene.INK if index == step - 1 else fill),
                Text(*cell.centre, solution[index], 19 * u, scene.INK, "centre", "mono"),
            ]

    def sentence(self) -> str:
        if not self._analysis.done:
            return "Thinking..."
        if self._analysis.solution is not None:
            return game.narrate(self.window.level, self._line, self.clock.step)
        if len(self._played) > 1:
            return "There is no solution from where you stand. R solves it from the start."
        return "This level has no solution."
