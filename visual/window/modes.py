"""The three things to do with a Theseus level: draw it, play it, and watch it solved.

Each mode has its own keys, side panel and sentence. The workshop around them shows the board.
"""

from __future__ import annotations

import time
from functools import partial
from math import inf
from textwrap import wrap
from tkinter import simpledialog
from typing import TYPE_CHECKING

from labyrinth.draft import Draft
from labyrinth.errors import counted
from labyrinth.minotaur.analysis import Analysis
from labyrinth.minotaur.levels import resized
from labyrinth.minotaur.rules import MAX_SIDE
from visual import panels, pieces, scene
from visual.lecture import Playback
from visual.shapes import Box, Rect, Shape, Text, rounded
from visual.stories import game
from visual.transport import Transport
from visual.window.controls import Button, Key, row
from visual.words import MOVE_KEYS, RULES

if TYPE_CHECKING:
    from visual.window.workshop import Workshop

Panel = tuple[list[Shape], list[Button]]
_TURN = 0.45  # seconds for Theseus's move and the Minotaur's two steps


class Mode:
    def __init__(self, shop: Workshop) -> None:
        self.shop = shop
        self.states = [shop.level.start]
        self.moment = 0.0  # how many moves into `states` the picture is
        self._then = time.monotonic()

    def keys(self) -> list[Key]:
        raise NotImplementedError

    def panel(self, box: Box, u: float) -> Panel:
        raise NotImplementedError

    def sentence(self) -> str:
        raise NotImplementedError

    @property
    def thinking(self) -> bool:
        return False

    def advance(self) -> bool:
        """Move on with time. Returns whether there is more to come."""
        return False

    def _glide(self, target: float, speed: float) -> bool:
        """Bring the picture toward a moment, at so many moves a second."""
        now = time.monotonic()
        reach, self._then = min(now - self._then, 0.04) * speed, now
        self.moment = max(self.moment - reach, min(target, self.moment + reach))
        return self.moment != target


def _lines(words: str, box: Box, size: float, colour: str = scene.INK) -> list[Shape]:
    lines = wrap(
        words, int(box.w / size * 1.85), max_lines=int(box.h / size / 1.35), placeholder="..."
    )
    return [
        Text(box.x, box.y + (n + 0.5) * size * 1.35, line, size, colour, room=box.w)
        for n, line in enumerate(lines)
    ]


def _strip(box: Box, u: float, top: float, height: float = 42) -> Box:
    return Box(box.x + 18 * u, box.y + top * u, box.w - 36 * u, height * u)


class Draw(Mode):
    def keys(self) -> list[Key]:
        pad = self.shop.pad
        return [
            Key("", "click, drag", "draw or erase; move a piece", lambda: None),
            *pad.keys(arrows=""),
            Key("r", "R, Shift+R", "a row more, or less", partial(self.grow, 1, 0)),
            Key("Shift-r", "", "", partial(self.grow, -1, 0)),
            Key("c", "C, Shift+C", "a column more, or less", partial(self.grow, 0, 1)),
            Key("Shift-c", "", "", partial(self.grow, 0, -1)),
        ]

    def grow(self, rows: int, cols: int) -> None:
        level = self.shop.level
        size = [max(1, min(n, MAX_SIDE)) for n in (level.grid.rows + rows, level.grid.cols + cols)]
        self.shop.pad.replace(Draft.of_level(resized(level, *size)))

    def ask_size(self, name: str, now: int, rows: int, cols: int) -> None:
        prompt = f"{name}, from 1 to {MAX_SIDE}:"
        if wanted := simpledialog.askinteger(
            name, prompt, parent=self.shop.root, initialvalue=now, minvalue=1, maxvalue=MAX_SIDE
        ):
            self.grow(rows * (wanted - now), cols * (wanted - now))

    def panel(self, box: Box, u: float) -> Panel:
        shop, pad, grid = self.shop, self.shop.pad, self.shop.level.grid
        shapes = panels.card(box, "Draw the level", u)
        tools = [
            (tool.capitalize(), partial(pad.choose, tool), tool == pad.tool) for tool in pad.tools
        ]
        buttons = row(_strip(box, u, 122), 6 * u, tools)
        for tool, button in zip(pad.tools, buttons, strict=True):
            x, y = button.box.centre[0], box.y + 84 * u
            wall: list[Shape] = [Rect(Box(x - 26 * u, y - 4 * u, 52 * u, 8 * u), scene.INK)]
            shapes += wall if tool == "wall" else pieces.DRAWINGS[tool]((x, y), 62 * u)
        advice = "Drag along the lines for walls. For a piece, choose it and click a room."
        shapes += _lines(advice, _strip(box, u, 174, 70), 16 * u, scene.SLATE)
        for top, name, now, rows, cols in (
            (246, "Rows", grid.rows, 1, 0),
            (296, "Columns", grid.cols, 0, 1),
        ):
            strip = _strip(box, u, top)
            shapes.append(Text(strip.x, strip.centre[1], name, 18 * u, scene.INK))
            buttons += row(
                strip._replace(x=strip.right - 220 * u, w=220 * u),
                6 * u,
                [
                    ("−", partial(self.grow, -rows, -cols), False),
                    (str(now), partial(self.ask_size, name, now, rows, cols), False),
                    ("+", partial(self.grow, rows, cols), False),
                ],
            )
        buttons += row(
            _strip(box, u, 360),
            6 * u,
            [
                ("Undo", pad.undo, False),
                ("Redo", pad.redo, False),
                ("Open", shop.open, False),
                ("Save", shop.save, False),
            ],
        )
        finish = _strip(box, u, box.h / u - 66, 48)
        about = "Prints the code for main.py, and copies it"
        shapes.append(
            Text(
                finish.centre[0],
                finish.y - 16 * u,
                about,
                15 * u,
                scene.SLATE,
                "centre",
                room=finish.w,
            )
        )
        return shapes, [*buttons, Button(finish, "Finish", shop.finish, active=True)]

    def sentence(self) -> str:
        shop = self.shop
        if missing := shop.level.missing():
            return f"Still missing: {', '.join(missing)}."
        if not shop.analysis.done:
            return "Thinking..."
        if shop.analysis.solution is None:
            return "This level has no solution."
        return f"This level is solvable in {counted(len(shop.analysis.solution), 'move')}."


class Play(Mode):
    def __init__(self, shop: Workshop) -> None:
        super().__init__(shop)
        self.outlook, self.hinting = shop.analysis, False

    def keys(self) -> list[Key]:
        moves = [
            Key(key, "arrows, WASD" * (key == "Up"), "move Theseus", partial(self.move, letter))
            for key, letter in MOVE_KEYS.items()
        ]
        return [
            *moves,
            Key("space", "Space", "wait a turn", partial(self.move, "S")),
            Key("u BackSpace Ctrl-z", "U, Ctrl+Z", "undo a move", self.undo),
            Key("r", "R", "restart", partial(self._go, self.states[:1])),
            Key("h", "H", "a hint", self.hint),
            Key("o", "O", "the warning on or off", self.shop.toggle_warning),
        ]

    def move(self, letter: str) -> None:
        level, state = self.shop.level, self.states[-1]
        if level.is_over(state):
            return
        if (after := level.after(state, letter)) is None:
            self.shop.say("A wall is in the way.")
        else:
            self._go([*self.states, after])

    def undo(self) -> None:
        self._go(self.states[:-1] or self.states)

    def _go(self, states: list[int]) -> None:
        self.moment = min(len(self.states), len(states)) - 1  # a quick player skips the animation
        self.states, self.hinting = states, False
        self.outlook = Analysis(self.shop.level, states[-1])

    def hint(self) -> None:
        self.hinting = True

    def hinted_room(self) -> int | None:
        solution = self.outlook.solution
        state = (
            self.shop.level.after(self.states[-1], solution[0])
            if self.hinting and solution
            else None
        )
        return None if state is None else self.shop.level.unpack(state)[0]

    @property
    def thinking(self) -> bool:
        return not self.outlook.done

    def advance(self) -> bool:
        self.outlook.work()
        return self._glide(len(self.states) - 1, 1 / _TURN) or self.thinking

    def panel(self, box: Box, u: float) -> Panel:
        shop, moves = self.shop, len(self.states) - 1
        score = (
            game.score(moves, shop.analysis.solution) if shop.analysis.done else f"Moves {moves}"
        )
        shapes = panels.card(box, score, u)
        for place, tool in enumerate(("theseus", "minotaur", "goal")):
            x = box.x + box.w * (place + 0.5) / 3
            shapes += pieces.DRAWINGS[tool]((x, box.y + 78 * u), 54 * u)
            name = "You" if tool == "theseus" else tool.capitalize()
            shapes.append(Text(x, box.y + 120 * u, name, 16 * u, scene.INK, "centre"))
        shapes += _lines(RULES, _strip(box, u, 142, 150), 15 * u)
        shapes += _lines(shop.comment, _strip(box, u, 296, 66), 15 * u, scene.DEEP_BLUE)
        bottom = box.h / u
        buttons = row(
            _strip(box, u, bottom - 156),
            6 * u,
            [
                ("Wait", partial(self.move, "S"), False),
                ("Undo", self.undo, False),
                ("Restart", partial(self._go, self.states[:1]), False),
                ("Hint", self.hint, False),
            ],
        )
        warning = f"Warn when it cannot be won: {'on' if shop.warn else 'off'}"
        buttons.append(Button(_strip(box, u, bottom - 108), warning, shop.toggle_warning))
        buttons += row(
            _strip(box, u, bottom - 60),
            6 * u,
            [
                ("Previous level", partial(shop.next_level, -1), False),
                ("Next level", partial(shop.next_level, +1), shop.level.is_won(self.states[-1])),
            ],
        )
        return shapes, buttons

    def sentence(self) -> str:
        level, state, moves = self.shop.level, self.states[-1], len(self.states) - 1
        if level.is_over(state):
            ending = game.ending(level, state, moves, self.shop.analysis.solution)
            return ending + game.TRY_AGAIN * level.is_lost(state)
        if self.thinking:
            return "Thinking..."
        return game.advice(self.outlook.solution, self.hinting, self.shop.warn)


class Solve(Mode):
    def __init__(self, shop: Workshop, playback: Playback) -> None:
        super().__init__(shop)
        self.transport = Transport(playback, slowest=2)
        self._close_at_end = playback.close

    def keys(self) -> list[Key]:
        keys = [Key(*key) for key in self.transport.keys]
        return [*keys, Key("n", "N", "to the next wait or turn back", self.skip)]

    def skip(self) -> None:
        rooms = [self.shop.level.unpack(state)[0] for state in self.states]
        tricks = (
            n
            for n in range(self.transport.step + 1, len(rooms))
            if rooms[n] in rooms[max(n - 2, 0) : n]
        )
        self.transport.jump(next(tricks, inf))

    def advance(self) -> bool:
        shop, transport = self.shop, self.transport
        if shop.analysis.solution and len(self.states) == 1:
            self.states = shop.level.play(shop.analysis.solution)
        transport.advance(len(self.states) - 1, shop.analysis.done)
        target = min(transport.position, transport.length)
        if transport.playing or abs(target - self.moment) > 1:
            self.moment = target
        moving = self._glide(target, 1 / _TURN) or transport.playing
        if self._close_at_end and transport.at_end:
            self._close_at_end = False
            shop.root.after(600, shop.quit)
        return moving

    def panel(self, box: Box, u: float) -> Panel:
        solution, step = self.shop.analysis.solution or "", self.transport.step
        shapes = panels.card(box, f"Move {step} of {len(solution)}", u)
        area = _strip(box, u, 90, box.h / u - 130)
        theseus, minotaur = map(
            self.shop.level.grid.cell, self.shop.level.unpack(self.states[step])
        )
        state = f"State: Theseus {theseus}, Minotaur {minotaur}"
        shapes.append(Text(area.x, box.y + 62 * u, state, 17 * u, scene.INK, room=area.w))
        side = area.w / 10
        page = 10 * int(area.h / side)
        first = max(step - 1, 0) // page * page
        for index in range(first, min(first + page, len(solution))):
            line, place = divmod(index - first, 10)
            cell = Box(area.x + place * side, area.y + line * side, side, side).inset(2 * u)
            fill = scene.LIT if index == step - 1 else scene.PINK if index < step else scene.PAGE
            shapes.append(rounded(cell, 5 * u, fill, scene.INK if index == step - 1 else fill))
            shapes.append(Text(*cell.centre, solution[index], 19 * u, scene.INK, "centre", "mono"))
        letters = "U up, D down, L left, R right, S stay"
        shapes.append(Text(area.x, box.bottom - 22 * u, letters, 15 * u, scene.SLATE, room=area.w))
        return shapes, []

    def sentence(self) -> str:
        analysis = self.shop.analysis
        if analysis.solution is None:
            return "This level has no solution." if analysis.done else "Thinking..."
        return game.narrate(self.shop.level, self.states, self.transport.step)
