"""The Theseus window: one board, and a tab each for drawing, playing and watching a solution."""

import os
from functools import partial

from labyrinth import examples
from labyrinth.editing import Draft
from labyrinth.files import write_files
from labyrinth.grid import Grid, rooms
from labyrinth.minotaur import levels
from labyrinth.minotaur.analysis import Analysis
from labyrinth.minotaur.levels import LevelFile, level_name
from labyrinth.minotaur.rules import Level
from visual.drawing import board, pieces, scene
from visual.drawing.layout import heading
from visual.drawing.shapes import Box, Text
from visual.playback import Playback
from visual.window.activities.theseus.draw import Draw
from visual.window.activities.theseus.mode import Mode
from visual.window.activities.theseus.panel import Panel
from visual.window.activities.theseus.play import Play
from visual.window.activities.theseus.solve import Solve
from visual.window.activity import Activity
from visual.window.app import App
from visual.window.sketchpad import Sketchpad
from visual.window.toolkit import dialogs
from visual.window.toolkit.commands import Action, Command
from visual.window.toolkit.controls import BAR, Button, ControlBar, row

_BLANK = LevelFile("untitled", Level(rooms(6, 6, inner_walls=False)), [], "", is_drawing=False)


class Workshop(Activity):
    def __init__(self, app: App, opened: LevelFile | None, mode: str, playback: Playback) -> None:
        super().__init__(app)
        self.warn, self._playback, self._scrubbing = True, playback, False
        self._ours = examples.levels()
        self._floor: Grid | None = None  # the walls that are on the screen
        self.file = opened or _BLANK
        self.geometry = pieces.fit(self.file.level.grid, Box(0, 0, 640, 360))
        self.pad = Sketchpad(
            Draft.of_level(self.file.level),
            ["wall", "theseus", "minotaur", "goal"],
            self._edited,
            self.app.say,
        )
        self._load(self.file, mode)

    def commands(self) -> list[Command]:
        return [
            *self.mode.commands(),
            Command("Draw the level", "e", partial(self.switch, "Draw"), "View"),
            Command("Play it", "p", partial(self.switch, "Play"), "View"),
            Command("View a shortest solution", "v", partial(self.switch, "Solve"), "View"),
            Command("Our next level", "]", partial(self.next_level, +1), "Levels"),
            Command("Our previous level", "[", partial(self.next_level, -1), "Levels"),
            *(
                Command(level_name(path), "", partial(self.open, path, "Play"), "Levels")
                for path in self._ours
            ),
            Command("New", "Ctrl-n", self.new, "File"),
            Command("Open...", "Ctrl-o", self.open, "File"),
            Command("Save", "Ctrl-s", self.save, "File"),
            Command("Save as...", "", partial(self.save, ask=True), "File"),
            Command("Export...", "Ctrl-e", self.export, "File"),
            Command("Finish: print and copy the code", "Ctrl-Return", self.finish, "File"),
        ]

    @property
    def comment(self) -> str:
        """What the file says about its level, for as long as that is unchanged."""
        return self.file.comment if self.level == self.file.level else ""

    def _load(self, opened: LevelFile, mode: str) -> None:
        self._set_file(opened)
        self.pad.reset(Draft.of_level(opened.level))
        self._start_over()
        if not self.level.missing():
            self.switch(mode)

    def _set_file(self, opened: LevelFile) -> None:
        self.file = opened
        self.title = f"{level_name(opened.path)} - Theseus and the Minotaur"

    def _edited(self) -> None:
        if self.pad.draft.to_level() != self.level:
            self._start_over()

    def _start_over(self) -> None:
        self.level: Level = self.pad.draft.to_level()
        self.analysis = Analysis(self.level, self.level.start)
        self.mode: Mode = Draw(self)
        self._game = Play(self)  # it lasts through a look at the other tabs

    def switch(self, name: str) -> None:
        self.pad.cancel()
        if name == "Draw":
            self.mode = Draw(self)
        elif self._is_complete():
            self.mode = self._game if name == "Play" else Solve(self, self._playback)

    def _is_complete(self) -> bool:
        if missing := self.level.missing():
            self.app.say(f"First place {', '.join(missing)}.")
        return not missing

    def toggle_warning(self) -> None:
        self.warn = not self.warn

    def layout(self) -> None:
        self._floor = None
        self.pad.cancel()
        self._bar = ControlBar(self.app.width, self.app.height, self.app.u)

    def frame(self) -> bool:
        self.analysis.work()
        mode, u = self.mode, self.app.u
        busy = mode.advance() or not self.analysis.done
        self.settled = self.analysis.done and not mode.thinking
        foot = self.app.height - (BAR * u if isinstance(mode, Solve) else 4 * u)
        side = Box(self.app.width - 424 * u, 60 * u, 400 * u, foot - 116 * u)
        self._show_board(Box(24 * u, 56 * u, side.x - 48 * u, side.h + 4 * u))

        panel = Panel(side, u)
        mode.fill(panel)
        self.app.layers.show("panel", panel.shapes)
        name = level_name(self.file.path) + (" (changed)" if self.pad.unsaved else "")
        self.app.layers.show("title", heading("Theseus and the Minotaur", name, side.x - 48 * u, u))
        words = self.app.message or mode.sentence()
        colour = scene.THREAD if self.app.message or mode.alarming else scene.INK
        self.app.layers.show(
            "footer",
            [Text(24 * u, foot - 26 * u, words, 22 * u, colour, room=self.app.width - 140 * u)],
        )
        tabs: dict[str, Action] = {t: partial(self.switch, t) for t in ("Draw", "Play", "Solve")}
        buttons = row(Box(side.x, 11 * u, side.w, 40 * u), 6 * u, tabs, type(mode).__name__)
        buttons += panel.buttons
        if isinstance(mode, Solve):
            buttons += self._bar.buttons(
                mode.clock, ("Next trick", mode.skip), self.app.toggle_help
            )
        else:
            buttons.append(
                Button(
                    Box(self.app.width - 100 * u, foot - 46 * u, 76 * u, 40 * u),
                    "? keys",
                    self.app.toggle_help,
                )
            )
        self.app.layers.show(
            "scrubber", self._bar.shapes(mode.clock) if isinstance(mode, Solve) else []
        )
        self.app.show_buttons(buttons)
        return busy

    def _show_board(self, box: Box) -> None:
        level, mode, size = self.level, self.mode, 13 * self.app.u
        inner = Box(box.x + 2.2 * size, box.y + 1.6 * size, box.w - 2.2 * size, box.h - 1.6 * size)
        geometry = pieces.fit(level.grid, inner)
        if level.grid != self._floor or geometry != self.geometry:
            self._floor, self.geometry = level.grid, geometry
            self.app.layers.show(
                "floor",
                [*pieces.floor(level.grid, geometry), *board.numbers(level.grid, geometry, size)],
            )
        hinted = mode.hinted_room() if isinstance(mode, Play) else None
        self.app.layers.show("hint", pieces.highlight(geometry, hinted) if hinted else [])
        drawing = isinstance(mode, Draw)
        self.app.layers.show(
            "trail",
            [] if drawing else pieces.trail(level, geometry, mode.states[: int(mode.moment) + 1]),
        )
        places = None if drawing else pieces.places(level, geometry, mode.states, mode.moment)
        self.app.layers.show("pieces", pieces.cast(level, geometry, places))
        self.app.layers.show("cursor", self.pad.cursor_shapes(geometry) if drawing else [])

    def press(self, x: int, y: int, erase: bool) -> None:
        self._scrubbing = self._bar.grabs(x, y)
        if isinstance(self.mode, Draw) and self.geometry.frame.holds(x, y):
            self.pad.press(self.geometry, (x, y), erase)
        self.drag(x, y)

    def drag(self, x: int, y: int) -> None:
        if isinstance(self.mode, Draw):
            self.pad.drag(self.geometry, (x, y))
        elif isinstance(self.mode, Solve) and self._scrubbing:
            self._bar.scrub(self.mode.clock, x)

    def release(self) -> None:
        self._scrubbing = False
        self.pad.release()

    def may_quit(self) -> bool:
        return not self.pad.unsaved or dialogs.may_discard(self.app.root, "level", self.save)

    def new(self) -> None:
        if self.may_quit():
            self._load(_BLANK, "Draw")

    def open(self, path: str = "", mode: str = "Draw") -> None:
        if self.may_quit() and (path := path or dialogs.ask_open(self.app.root, "level")):
            opened = levels.read_level(path, unfinished_ok=True)
            self._load(opened, mode)
            self.app.tell_guesses(path, opened.notes)

    def next_level(self, step: int) -> None:
        path = os.path.abspath(self.file.path)
        index = self._ours.index(path) + step if path in self._ours else 0
        if 0 <= index < len(self._ours):
            self.open(self._ours[index], "Play")
        else:
            self.app.say(f"This is our {'last' if step > 0 else 'first'} level.")

    def save(self, ask: bool = False) -> bool:
        """Only the user's own drawing is saved in place: never a main.py, or a level of ours."""
        path = self.file.path
        if ask or not self.file.is_drawing or path == "-" or os.path.abspath(path) in self._ours:
            path = dialogs.ask_save(self.app.root, level_name(path))
        if path:
            comment = self.file.comment if path == self.file.path else self.comment
            write_files({path: levels.to_file(self.level, comment)})
            self._set_file(LevelFile(path, self.level, [], comment, is_drawing=True))
            self.pad.saved = self.pad.draft
            self.app.say(f"Saved {path}")
        return bool(path)

    def export(self) -> None:
        """A still shows the board as it is now; a GIF, a shortest solution."""
        from visual.export import pictures
        from visual.export.levels import of_level

        level, name = self.level, level_name(self.file.path)
        if not self._is_complete() or not (path := dialogs.ask_export(self.app.root, name)):
            return
        played = level.moves(self.mode.states[: int(self.mode.moment) + 1])

        def save() -> None:
            moves = (
                played if pictures.check(path, level.grid) != ".gif" else level.solve(level.start)
            )
            pictures.save(path, of_level(level, moves or "", name))

        self.app.in_background("Exporting", save, lambda _: self.app.say(f"Saved {path}"))

    def finish(self) -> None:
        if self._is_complete():
            code = levels.to_code(self.level)
            self.app.root.clipboard_clear()
            self.app.root.clipboard_append(code + "\n")
            print(code, flush=True)
            self.app.say("The code is in the terminal and on the clipboard. Paste it into main.py.")
