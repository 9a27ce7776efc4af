"""The Theseus window: one board, and a tab each for drawing, playing and watching a solution."""

import os
from functools import partial

from labyrinth import examples
from labyrinth.formats import levels
from labyrinth.formats.level_code import to_code
from labyrinth.formats.levels import Caption, LevelFile, level_name
from labyrinth.problems.editing import Draft
from labyrinth.problems.grid import Grid, rooms
from labyrinth.problems.theseus.rules import Level
from labyrinth.problems.theseus.session import Session
from labyrinth.system.files import write_files
from labyrinth.system.recovery import Work
from visual.algorithms import game
from visual.algorithms.game_solvers import Solvers
from visual.drawing import board, pieces, scene
from visual.drawing.captions import heading
from visual.drawing.shapes import Box, Text
from visual.playback import Playback
from visual.window import navigation
from visual.window.activities.theseus.draw_tab import Draw
from visual.window.activities.theseus.mode import Mode
from visual.window.activities.theseus.play_tab import Play
from visual.window.activities.theseus.side_panel import Panel
from visual.window.activities.theseus.solve_tab import Solve
from visual.window.activity import Activity
from visual.window.app import App
from visual.window.sketchpad import Sketchpad
from visual.window.tabs import DRAW_LEVEL, PLAY_LEVEL, SOLVE_LEVEL, Tab
from visual.window.toolkit import dialogs
from visual.window.toolkit.commands import Action, Command
from visual.window.toolkit.controls import BAR, Button, ControlBar, row

_BLANK = LevelFile("untitled", Level(rooms(6, 6, inner_walls=False)), [], Caption(), False)
_TOOLS = ["wall", "theseus", "minotaur", "goal"]
_TABS: dict[Tab, type[Mode]] = {DRAW_LEVEL: Draw, PLAY_LEVEL: Play, SOLVE_LEVEL: Solve}
_SERIES = {"Long and narrow": slice(0, 15), "With real choices": slice(15, None)}


class LevelWindow(Activity):
    section, least_page = navigation.THESEUS, (1024, 690)

    def __init__(
        self,
        app: App,
        opened: LevelFile | None,
        tab: Tab,
        playback: Playback,
        solvers: Solvers,
        session: Session | None = None,
    ) -> None:
        """`session` is for a caller that wants to know the solution too."""
        super().__init__(app)
        self.playback, self.solvers, self.file = playback, solvers, opened or _BLANK
        self.session = session or Session(self.file.level)  # it lasts through the other tabs
        self._floor: Grid | None = None  # the walls that are on the screen
        self._records = {
            path: game.record(levels.read_level(path).level) for path in examples.levels()
        }
        self.geometry = pieces.fit(self.level.grid, Box(0, 0, 640, 360))
        draft = Draft.of_level(self.level)
        self.pad = Sketchpad(draft, _TOOLS, self._edited, app.say, pieces.place_at)
        self._load(self.file, tab)

    @property
    def level(self) -> Level:
        return self.session.level

    def commands(self) -> list[Command]:
        return [
            *self.mode.commands(),
            *(Command(tab.purpose, tab.keys, partial(self.switch, tab), "View") for tab in _TABS),
            Command("Our next level", "]", partial(self.next_level, +1), "Levels"),
            Command("Our previous level", "[", partial(self.next_level, -1), "Levels"),
            *(
                Command(
                    f"{level_name(path)}    {record}".rstrip(),
                    "",
                    partial(self.open, path, PLAY_LEVEL),
                    f"Levels/{series}",
                )
                for series, part in _SERIES.items()
                for path, record in list(self._records.items())[part]
            ),
            Command("New", "Ctrl-n", self.new, "File"),
            Command("Open...", "Ctrl-o", self.open, "File"),
            Command("Save", "Ctrl-s", self.save, "File"),
            Command("Save as...", "", partial(self.save, ask=True), "File"),
            Command("Export...", "Ctrl-e", self.export, "File"),
            Command("Finish: print and copy the code", "Ctrl-Return", self.finish, "File"),
        ]

    def note_win(self) -> None:
        if (path := os.path.abspath(self.file.path)) in self._records:
            self._records[path] = game.record(self.file.level)

    def _load(self, opened: LevelFile, tab: Tab) -> None:
        self._set_file(opened)
        self.pad.reset(Draft.of_level(opened.level))
        self._edited()
        self.session.restart()
        self.switch(DRAW_LEVEL if self.level.missing() else tab)

    def _set_file(self, opened: LevelFile) -> None:
        self.file = opened
        self.title = f"{level_name(opened.path)} - Theseus and the Minotaur"

    def _edited(self) -> None:
        if (level := self.pad.draft.to_level()) != self.level:
            warning, self.session = self.session.warning, Session(level)
            self.session.warning = warning

    def switch(self, tab: Tab) -> None:
        self.pad.cancel()
        if tab == DRAW_LEVEL or self._is_complete():
            self.tab, self.mode = tab, _TABS[tab](self)

    def _is_complete(self) -> bool:
        if missing := self.level.missing():
            self.app.say(f"First place {', '.join(missing)}.")
        return not missing

    def layout(self) -> None:
        self._floor = None
        self.pad.cancel()
        self.bar = ControlBar(self.app.width, self.app.height, self.app.u)

    def frame(self) -> bool:
        app, mode, u = self.app, self.mode, self.app.u
        self.settled = not self.session.think()
        busy = mode.advance() or not self.settled
        foot = app.height - (BAR * u if mode.clock else 4 * u)
        side = Box(app.width - 424 * u, 60 * u, 400 * u, foot - 116 * u)
        self._show_board(Box(24 * u, 56 * u, side.x - 48 * u, side.h + 4 * u))

        panel = Panel(side, u)
        mode.fill(panel)
        app.layers.show("panel", panel.shapes)
        name = level_name(self.file.path) + (" (changed)" if self.pad.unsaved else "")
        app.layers.show("title", heading("Theseus and the Minotaur", name, side.x - 48 * u, u))
        words = app.message or mode.sentence()
        colour = scene.THREAD if app.message or mode.alarming else scene.INK
        footer = Text(24 * u, foot - 26 * u, words, 22 * u, colour, room=app.width - 140 * u)
        app.layers.show("footer", [footer])

        tabs: dict[str, Action] = {tab.label: partial(self.switch, tab) for tab in _TABS}
        buttons = row(Box(side.x, 11 * u, side.w, 40 * u), 6 * u, tabs, self.tab.label)
        if mode.clock:
            buttons += self.bar.buttons(mode.clock, ("Next trick", mode.skip), app.toggle_help)
        else:
            corner = Box(app.width - 100 * u, foot - 46 * u, 76 * u, 40 * u)
            buttons.append(Button(corner, "? keys", app.toggle_help))
        app.layers.show("scrubber", self.bar.shapes(mode.clock) if mode.clock else [])
        app.show_buttons(buttons + panel.buttons)
        return busy

    def _show_board(self, box: Box) -> None:
        grid, size = self.level.opened(), 13 * self.app.u
        inner = Box(box.x + 2.2 * size, box.y + 1.6 * size, box.w - 2.2 * size, box.h - 1.6 * size)
        geometry = pieces.fit(grid, inner, outside=self.mode.outside())
        if grid != self._floor or geometry != self.geometry:
            self._floor, self.geometry = grid, geometry
            shapes = [*pieces.floor(grid, geometry), *board.numbers(grid, geometry, size)]
            self.app.layers.show("floor", shapes)
        self.app.layers.show("pieces", self.mode.shapes(geometry))

    def press(self, x: int, y: int, erase: bool) -> None:
        self.mode.press(x, y, erase)

    def drag(self, x: int, y: int) -> None:
        self.mode.drag(x, y)

    def release(self) -> None:
        self.pad.release()

    def unsaved(self) -> Work | None:
        now = self.file._replace(level=self.level, caption=self.file.caption.without_par())
        return Work(now.path, now) if self.pad.unsaved else None

    def may_quit(self) -> bool:
        return not self.pad.unsaved or dialogs.may_discard(self.app.root, "level", self.save)

    def new(self) -> None:
        if self.may_quit():
            self._load(_BLANK, DRAW_LEVEL)

    def open(self, path: str = "", tab: Tab = DRAW_LEVEL) -> None:
        if self.may_quit() and (path := path or dialogs.ask_open(self.app.root, "level")):
            opened = levels.read_level(path, unfinished_ok=True)
            self._load(opened, tab)
            self.app.tell_guesses(path, opened.notes)

    def next_level(self, step: int) -> None:
        if os.path.abspath(self.file.path) not in self._records:
            self.open(examples.levels()[0], PLAY_LEVEL)
        elif path := levels.beside(self.file.path, step):
            self.open(path, PLAY_LEVEL)
        else:
            self.app.say(f"This is our {'last' if step > 0 else 'first'} level.")

    def save(self, ask: bool = False) -> bool:
        """Only the user's own drawing is saved in place: never a main.py, or a level of ours."""
        path = self.file.path
        if ask or not self.file.is_drawing or path == "-" or os.path.abspath(path) in self._records:
            path = dialogs.ask_save(self.app.root, level_name(path))
        if path:
            caption = self.file.caption
            if self.level != self.file.level:
                caption = caption.without_par()
            write_files({path: levels.to_file(self.level, caption)})
            self._set_file(LevelFile(path, self.level, [], caption, is_drawing=True))
            self.pad.saved = self.pad.draft
            self.app.say(f"Saved {path}")
        return bool(path)

    def export(self) -> None:
        """A still shows the board as it is now; a GIF or a web page, a shortest solution."""
        from visual.export import pictures
        from visual.export.levels import of_level

        level, name = self.level, level_name(self.file.path)
        if not self._is_complete() or not (path := dialogs.ask_export(self.app.root, name)):
            return
        played = level.moves(self.mode.so_far())

        def save() -> None:
            moving = pictures.check(path, level.grid) in pictures.MOVING
            moves = level.solve(level.start) if moving else played
            pictures.save(path, of_level(level, moves or "", name))

        self.app.in_background("Exporting", save, lambda _: self.app.say(f"Saved {path}"))

    def finish(self) -> None:
        if self._is_complete():
            code = to_code(self.level)
            self.app.root.clipboard_clear()
            self.app.root.clipboard_append(code + "\n")
            print(code, flush=True)
            self.app.say("The code is in the terminal and on the clipboard. Paste it into main.py.")
