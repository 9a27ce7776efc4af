"""A file that is not clear: pick one of its readings, or click the wall, the start and the exit."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import cycle

from labyrinth.errors import InputError, MissingEnd, Unclear
from labyrinth.formats import Hints, readings
from labyrinth.formats.legend import Legend
from labyrinth.formats.maze_file import MazeFile
from labyrinth.formats.table import Table, spelled
from labyrinth.problems.grid import OPEN, WALL, Grid
from labyrinth.problems.problem import NOWHERE
from labyrinth.runs.marks import SETS
from visual.boards import grid_parts
from visual.boards.geometry import Geometry, fit_grid
from visual.drawing import cues, scene
from visual.drawing.shapes import Box, Shape, Text, disc, rounded
from visual.window.activity import Activity
from visual.window.app import App
from visual.window.bitmap import Bitmap
from visual.window.toolkit.commands import Command, gesture
from visual.window.toolkit.controls import Button, row

_ASKING = Hints(can_ask=True)
Chosen = tuple[Grid, str] | None  # the maze and the flags that give it; None if the person gave up


def open_in(app: App, file: MazeFile, show: Callable[[Grid, list[str]], object]) -> None:
    """Open a file from a window. If the file is not clear, ask, and then come back."""
    before = app.activity

    def read() -> tuple[Grid, list[str]] | Table:
        try:
            return file.read(_ASKING)
        except (Unclear, MissingEnd):
            return file.table(_ASKING, [])

    def come_back(chosen: Chosen) -> None:
        app.switch(before)
        if chosen:
            show(*file.as_chosen(*chosen))

    def then(result: tuple[Grid, list[str]] | Table) -> None:
        if isinstance(result, Table):
            app.switch(ChooseReading(app, file.name, result, _ASKING, come_back))
        else:
            show(*result)

    app.in_background("Opening", read, then)


class ChooseReading(Activity):
    title = "How should this maze be read? - Maze Classroom"

    def __init__(
        self, app: App, name: str, table: Table, hints: Hints, then: Callable[[Chosen], object]
    ) -> None:
        self.app = app
        self._name, self._table, self._then = os.path.basename(name), table, then
        self.readings: dict[str, Grid] = {}
        for legend in readings.best(table, hints, []):
            with suppress(InputError):
                self.readings[str(legend)] = legend.maze(table, hints, [])
        self._bitmaps: list[tuple[Bitmap, bytearray]] = []
        self._wall = table.family.walls if table.family.certain else ""
        self._start = NOWHERE

    def commands(self) -> list[Command]:
        picks = [
            Command(f"Reading {number}", str(number), partial(self._then, (grid, flags)), "File")
            for number, (flags, grid) in enumerate(self.readings.items(), 1)
        ]
        return [
            *picks,
            Command("Take back the last click", "u Ctrl-z", self._undo, "File"),
            Command("Cancel", "Escape", partial(self._then, None), "File"),
            gesture("Click", "Pick a reading; or a wall, the start and the exit"),
        ]

    def _blank(self) -> Grid:
        """The maze with the wall that has been clicked, and no ends."""
        return Legend(self._wall).tiles(self._table)

    def layout(self) -> None:
        app, u = self.app, self.app.u
        body = Box(24 * u, 60 * u, app.width - 48 * u, app.height - 120 * u)
        *cards, own = _cards(body, len(self.readings), 12 * u)
        frames: list[Shape] = [
            rounded(card, 10 * u, scene.WHITE, scene.BORDER) for card in (*cards, own)
        ]
        app.layers.show("cards", frames)
        self._bitmaps = []
        question = f"How should {self._name} be read?"
        shapes: list[Shape] = [
            Text(body.x, 30 * u, question, 23 * u, scene.INK, "left", "bold", body.w),
            *self._symbols(own),
        ]
        corner = Box(body.right - 230 * u, body.bottom + 10 * u, 230 * u, 40 * u)
        buttons = row(corner, 10 * u, {"Undo": self._undo, "Cancel": partial(self._then, None)})
        for number, (flags, grid) in enumerate(self.readings.items()):
            card = cards[number]
            shapes += grid_parts.markers(grid, self._board(grid, grid.tiles, card))
            shapes.append(self._heading(f"{number + 1}:   {flags}", card))
            buttons.append(Button(card, "", partial(self._then, (grid, flags))))
        app.layers.show("top", shapes)
        app.show_buttons(buttons)

    def _heading(self, words: str, card: Box) -> Text:
        x, y, u = card.x, card.y, self.app.u
        return Text(
            x + 16 * u, y + 24 * u, words, 19 * u, scene.INK, "left", "bold", card.w - 32 * u
        )

    def _board(self, grid: Grid, marks: bytes, card: Box) -> Geometry:
        u = self.app.u
        geometry = fit_grid(grid, card._replace(y=card.y + 34 * u, h=card.h - 34 * u).inset(12 * u))
        self._bitmaps.append((Bitmap(self.app.canvas, geometry.tiles(marks)), bytearray(marks)))
        return geometry

    def _symbols(self, card: Box) -> list[Shape]:
        """The file as it is written, with a colour for each symbol until the wall is known."""
        grid, table = self._blank(), self._table
        colours = dict(zip(map(ord, table.counts), cycle(SETS), strict=False)) | {ord(" "): OPEN}
        marks = grid.tiles if self._wall else table.symbols.translate(colours).encode("latin-1")
        self.geometry = geometry = self._board(grid, marks, card)
        wanted = (
            "a wall" if not self._wall else "the start" if self._start == NOWHERE else "the exit"
        )
        shapes: list[Shape] = [
            self._heading(f"{'Or click' if self.readings else 'Click'} {wanted}", card)
        ]
        shapes += grid_parts.gridlines(grid, geometry)
        if self._start != NOWHERE:
            shapes.append(
                disc(*geometry.centre(self._start), max(geometry.pitch * 0.4, 7), scene.START)
            )
        for tile in grid.cells() if geometry.pitch >= cues.LABELLED else []:
            ink = scene.WHITE if marks[tile] == WALL else scene.INK
            words, side = spelled(table.symbols[tile]).strip("\x02\x03"), geometry.pitch
            shapes.append(Text(*geometry.centre(tile), words, side * 0.5, ink, "centre", room=side))
        return shapes

    def frame(self) -> bool:
        app, u = self.app, self.app.u
        advice = (
            "Pick the reading that looks right, or show it with clicks."
            if self.readings
            else "The file does not say where both ends are."
        )
        words, y, room = app.message or advice, app.height - 30 * u, app.width - 300 * u
        app.layers.show("footer", [Text(24 * u, y, words, 20 * u, scene.INK, room=room)])
        self.settled = all(bitmap.show(marks, 0.005) for bitmap, marks in self._bitmaps)
        return not self.settled

    def press(self, x: int, y: int, erase: bool) -> None:
        if (tile := self.geometry.cell_at(x, y)) == NOWHERE:
            return
        if not self._wall:
            self._wall = self._table.symbols[tile]
        elif self._blank().tiles[tile] == WALL:
            self.app.say("That is a wall. Click open ground, or undo.")
        elif self._start == NOWHERE:
            self._start = tile
        else:
            self._finish(tile)
            return
        self.app.lay_out()

    def _finish(self, exit: int) -> None:
        """A digit that occurs only under a click is a marker, and not a cost."""
        table = self._table
        symbols = [table.symbols[tile] for tile in (self._start, exit)]
        markers = "".join(symbol for symbol in symbols if table.counts[symbol] == 1)
        grid = Legend(self._wall).tiles(table, markers)
        flags = "" if self._table.family.certain else f"{Legend(self._wall)} "
        flags += "--start {},{} --exit {},{}".format(*grid.cell(self._start), *grid.cell(exit))
        self._then((replace(grid, start=self._start, exits=frozenset([exit])), flags))

    def _undo(self) -> None:
        if self._start == NOWHERE and not self._table.family.certain:
            self._wall = ""
        self._start = NOWHERE
        self.app.lay_out()


def _cards(body: Box, readings: int, gap: float) -> list[Box]:
    """The readings on the left, two to a column; and last, the place to click."""
    columns = (readings + 1) // 2
    w, h = body.w * (0.3 if columns > 1 else 0.42), (body.h + gap) / 2
    cards = [
        Box(body.x + i // 2 * w, body.y + i % 2 * h, w - gap, h - gap) for i in range(readings)
    ]
    return [*cards, body._replace(x=body.x + columns * w, w=body.w - columns * w)]
