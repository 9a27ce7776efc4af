"""The Theseus level that is open: what its tabs for drawing, playing and solving all share."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from functools import partial

from labyrinth import examples
from labyrinth.formats import levels
from labyrinth.formats.level_code import to_code
from labyrinth.formats.levels import Caption, LevelFile, level_name
from labyrinth.problems.editing import Draft
from labyrinth.problems.grid import rooms
from labyrinth.problems.problem import Space
from labyrinth.problems.theseus.rules import Level
from labyrinth.problems.theseus.session import Session
from labyrinth.problems.theseus.space import LevelSpace
from labyrinth.system.files import write_files
from labyrinth.system.recovery import Work
from visual.algorithms import game
from visual.algorithms.game_solvers import Solvers
from visual.algorithms.replay_narration import ReplayNarration
from visual.boards import pieces
from visual.drawing.shapes import Box
from visual.playback import Playback
from visual.window.activity import Activity
from visual.window.app import App
from visual.window.sketchpad import Sketchpad
from visual.window.tabs import DRAW_LEVEL, PLAY_LEVEL, PRACTISE, SOLVE, Tab
from visual.window.toolkit import dialogs
from visual.window.toolkit.commands import Action, Command
from visual.window.toolkit.controls import Button, row

_EMPTY_BOARD = Level(rooms(6, 6, inner_walls=False))
_BLANK = LevelFile("untitled", _EMPTY_BOARD, notes=[], caption=Caption(), is_drawing=False)
_TOOLS = ["wall", "theseus", "minotaur", "goal"]


class OpenLevel:
    def __init__(
        self,
        app: App,
        file: LevelFile | None,
        playback: Playback,
        solvers: Solvers,
        new_activity: Mapping[Tab, Callable[[OpenLevel], Activity]],
        take_up: Callable[[str, Space, Tab], None],
        session: Session | None = None,
    ) -> None:
        """`new_activity` has a maker for each tab. `take_up` opens a level beside the mazes."""
        self._new_activity, self._take_up = new_activity, take_up
        self.app, self.playback, self.solvers = app, playback, solvers
        self.file = file or _BLANK
        self.session = session or Session(self.file.level)  # it lasts through the other tabs
        # For each of our levels, the words about the player's best win
        self._records = {
            path: game.record(levels.read_level(path).level) for path in examples.levels()
        }
        draft = Draft.of_level(self.level)
        self.pad = Sketchpad(draft, _TOOLS, self._edited, app.say, pieces.place_at)
        self._edited()

    @property
    def level(self) -> Level:
        return self.session.level

    @property
    def name(self) -> str:
        name = level_name(self.file.path)
        return f"{name} (changed)" if self.pad.unsaved else name

    @property
    def title(self) -> str:
        return f"{level_name(self.file.path)} - Theseus and the Minotaur"

    def activity(self, tab: Tab) -> Activity:
        """Return a new activity for a tab. An unfinished level can only be drawn."""
        self.pad.cancel()
        return self._new_activity[DRAW_LEVEL if self.level.missing() else tab](self)

    def enter(self, tab: Tab) -> None:
        if tab == DRAW_LEVEL or self._is_complete():
            self.app.switch(self.activity(tab))

    def tab_buttons(self, now: Tab) -> list[Button]:
        app, u = self.app, self.app.u
        actions: dict[str, Action] = {
            tab.label: partial(self.enter, tab) for tab in self._new_activity
        }
        return row(Box(app.width - 424 * u, 11 * u, 400 * u, 40 * u), 6 * u, actions, now.label)

    def commands(self) -> list[Command]:
        return [
            *(
                Command(tab.purpose, tab.keys, partial(self.enter, tab), "View")
                for tab in self._new_activity
            ),
            Command("Any search on this level", "", partial(self._search, SOLVE), "Solvers"),
            Command("Practise a search on it", "", partial(self._search, PRACTISE), "Solvers"),
            Command("Our next level", "]", partial(self.next_level, +1), "Levels"),
            Command("Our previous level", "[", partial(self.next_level, -1), "Levels"),
            *(
                Command(
                    f"{level_name(path)}    {self._records[path]}".rstrip(),
                    "",
                    partial(self.open, path, PLAY_LEVEL),
                    f"Levels/{series}",
                )
                for series, paths in examples.level_series().items()
                for path in paths
            ),
            Command("New", "Ctrl-n", self.new, "File"),
            Command("Open...", "Ctrl-o", self.open, "File"),
            Command("Save", "Ctrl-s", self.save, "File"),
            Command("Save as...", "", partial(self.save, ask=True), "File"),
            Command("Finish: print and copy the code", "Ctrl-Return", self.finish, "File"),
        ]

    def _search(self, tab: Tab) -> None:
        if self._is_complete():
            self._take_up(level_name(self.file.path), LevelSpace(self.level), tab)

    def note_win(self) -> None:
        """The session has saved the win, so read this level's record again."""
        if (path := os.path.abspath(self.file.path)) in self._records:
            self._records[path] = game.record(self.file.level)

    def _load(self, file: LevelFile, tab: Tab) -> None:
        self.file = file
        self.pad.reset(Draft.of_level(file.level))
        self._edited()
        self.session.restart()
        self.app.switch(self.activity(tab))

    def _edited(self) -> None:
        if (level := self.pad.draft.to_level()) != self.level:
            wants_warning = self.session.warning
            self.session = Session(level)
            self.session.warning = wants_warning

    def _is_complete(self) -> bool:
        if missing := self.level.missing():
            self.app.say(f"First place {', '.join(missing)}.")
        return not missing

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
            self.file = LevelFile(path, self.level, [], caption, is_drawing=True)
            self.pad.saved = self.pad.draft
            self.app.say(f"Saved {path}")
        return bool(path)

    def export(self, states: list[int], kind: str) -> None:
        """A still shows the game so far; a GIF or a web page, a shortest solution."""
        from visual.export import pictures

        level, name = self.level, level_name(self.file.path)
        path = dialogs.ask_export(self.app.root, name, kind) if self._is_complete() else ""
        if not path:
            return

        def save() -> None:
            moving = pictures.check(path, None) in pictures.MOVING
            moves = level.solve(level.start) if moving else level.moves(states)
            pictures.save(path, pictures.of_runs([ReplayNarration(level, moves or "")], name))

        self.app.in_background("Exporting", save, lambda _: self.app.say(f"Saved {path}"))

    def finish(self) -> None:
        if self._is_complete():
            code = to_code(self.level)
            self.app.root.clipboard_clear()
            self.app.root.clipboard_append(code + "\n")
            print(code, flush=True)
            self.app.say("The code is in the terminal and on the clipboard. Paste it into main.py.")
