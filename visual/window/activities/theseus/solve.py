"""The Solve tab: a shortest solution, with the player's controls."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING

from visual.algorithms import game
from visual.drawing import scene
from visual.drawing.shapes import Box, Text, rounded
from visual.playback import Clock, Playback
from visual.window.activities.theseus.mode import Mode
from visual.window.activities.theseus.panel import Panel
from visual.window.toolkit.commands import Command
from visual.window.toolkit.controls import clock_commands

if TYPE_CHECKING:
    from visual.window.activities.theseus import Workshop


class Solve(Mode):
    def __init__(self, shop: Workshop, playback: Playback) -> None:
        super().__init__(shop)
        self.clock = Clock(playback, slowest=2)
        self._close_at_end = playback.close

    def commands(self) -> list[Command]:
        skip = Command("To the next wait or turn back", "n", self.skip, "Play")
        return [*clock_commands(self.clock), skip]

    def skip(self) -> None:
        rooms = [self.shop.level.unpack(state)[0] for state in self.states]
        tricks = (
            n
            for n in range(self.clock.step + 1, len(rooms))
            if rooms[n] in rooms[max(n - 2, 0) : n]
        )
        self.clock.jump(next(tricks, inf))

    def advance(self) -> bool:
        shop, clock = self.shop, self.clock
        if shop.analysis.solution and len(self.states) == 1:
            self.states = shop.level.play(shop.analysis.solution)
        clock.advance(len(self.states) - 1, shop.analysis.done)
        target = min(clock.position, clock.length)
        if clock.playing or abs(target - self.moment) > 1:
            self.moment = target
        moving = self._glide(target) or clock.playing
        if self._close_at_end and clock.at_end:
            self._close_at_end = False
            shop.app.quit_soon()
        return moving

    def fill(self, panel: Panel) -> None:
        solution, step, u = self.shop.analysis.solution or "", self.clock.step, panel.u
        now = self.shop.level.at(self.states[step])
        panel.title(f"Move {step} of {len(solution)}")
        theseus, minotaur = now.grid.cell(now.theseus), now.grid.cell(now.minotaur)
        panel.text(50, f"State: Theseus {theseus}, Minotaur {minotaur}", 17)
        panel.text(-32, "U up, D down, L left, R right, S stay", 15, scene.SLATE)

        area = panel.strip(90, panel.box.h / u - 130)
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
        analysis = self.shop.analysis
        if analysis.solution is None:
            return "This level has no solution." if analysis.done else "Thinking..."
        return game.narrate(self.shop.level, self.states, self.clock.step)
