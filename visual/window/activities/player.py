"""The player: any board with its panels, or several side by side, on one clock."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from math import inf
from typing import NamedTuple

from labyrinth.problems.problem import NOWHERE
from visual.algorithms.narration import Narration
from visual.boards.board import Board, Moment
from visual.drawing import scene
from visual.drawing.captions import footer
from visual.drawing.containers import HIDDEN, SORTED
from visual.drawing.layout import Layout
from visual.drawing.one_board import OneBoard
from visual.drawing.shapes import Shape
from visual.playback import Clock, Glide, Playback
from visual.window import tabs
from visual.window.activities import exporting
from visual.window.activities.tree_controls import TreeControls
from visual.window.activities.view_controls import ViewControls
from visual.window.activity import Activity
from visual.window.app import App
from visual.window.board_view import BoardView
from visual.window.toolkit import dialogs
from visual.window.toolkit.commands import Action, Command
from visual.window.toolkit.controls import BAR, Button, ControlBar, clock_commands

# Seconds of each frame for which the algorithms may run ahead: while playing, and while not.
_RECORDING = {True: 0.0025, False: 0.025}
_SEEKING = 2_500_000  # steps that a frame may redo or undo


class Remark(NamedTuple):
    """Words in the place of the narration, and buttons beside them."""

    words: str
    colour: str
    actions: Mapping[str, Action] = {}


class Player(Activity):
    section = "This run"
    records_ahead = True  # not if a person decides how far the run goes
    hide_keys = "h Shift-h"  # that hide the container
    can_ask = False  # whether its bar has a button to ask the class

    def __init__(self, app: App, boards: Sequence[Board], name: str, playback: Playback) -> None:
        self.app, self.boards, self.view = app, boards, playback.view
        self.clock, self.glide = Clock(playback), Glide()
        self.trees, self.switches = TreeControls(self), ViewControls(self)
        self.board_views: list[BoardView] = []
        self.close_at_end = playback.close
        self._is_shown = self._scrubbing = self._skipping = False
        self.hides_container = self._is_board_only = False
        self._export_to = ""
        self.rename(name)

    @property
    def narrations(self) -> list[Narration]:
        return [board.narration for board in self.boards]

    def rename(self, name: str) -> None:
        self.name, self.title = name, f"{name} - Maze Classroom"

    def commands(self) -> list[Command]:
        landmark = self.narrations[0].algorithm.landmark.name
        has_board, only = self.boards[0].visible, self._is_board_only
        return [
            *clock_commands(self.clock),
            Command(f"To the next {landmark}", "n", self.skip, "Play"),
            Command(f"Back to the last {landmark}", "b", self.skip_back, "Play"),
            *self.view_commands(),
            Command("Only the board", "z", self._toggle_board, "View", has_board, only),
            Command("Bring the panels back", "Escape", self._toggle_board, "", only),
            *exporting.commands(self.export),
        ]

    def view_commands(self) -> list[Command]:
        hidden = self.hides_container
        return [
            *self.switches.commands(),
            *self.trees.commands(),
            Command(
                "Hide the container", self.hide_keys, self.toggle_container, "View", ticked=hidden
            ),
        ]

    def tools(self) -> list[Button]:
        """Buttons for the heading."""
        return self.switches.buttons()

    def overlay(self, board: Board) -> list[Shape]:
        """What lies on top of a board."""
        return []

    def remark(self) -> Remark | None:
        return None

    def tip(self) -> str:
        """A few words at the end of the narration's line, about what can be done."""
        return ""

    def container_mode(self) -> str:
        return HIDDEN if self.hides_container else SORTED

    def controls(self) -> tuple[list[Shape], list[Button]]:
        """The bar at the bottom."""
        skip = f"Next {self.narrations[0].algorithm.landmark.name}", self.skip
        return self.bar.shapes(self.clock), self.bar.buttons(self.clock, skip, self.app.toggle_help)

    def toggle_container(self) -> None:
        self.hides_container = not self.hides_container

    def _toggle_board(self) -> None:
        self._is_board_only = not self._is_board_only
        self.app.lay_out()
        if self._is_board_only:
            self.app.say("Z or Esc brings the panels back.")

    def export(self, kind: str) -> None:
        self.clock.jump(self.clock.step)
        self._export_to = dialogs.ask_export(self.app.root, self.name, kind)

    def _start_export(self) -> None:
        path, self._export_to = self._export_to, ""
        exporting.start(self.app, path, self.narrations, self.name, self.view, self.clock.step)

    def skip(self) -> None:
        self.clock.jump(self.clock.step)
        self._skipping = True

    def skip_back(self) -> None:
        self.clock.jump(
            max(narration.last_landmark(self.clock.step) for narration in self.narrations)
        )

    def set_boards(self, boards: Sequence[Board]) -> None:
        before, self.boards = self.boards, boards
        if not self._is_shown or list(boards) == list(before):
            return
        if len(boards) == len(before) and all(
            new.fits_like(old) for new, old in zip(boards, before, strict=True)
        ):  # keep the canvases: the mouse may be dragging on one
            self._layout.boards, self._layout.pointed = boards, [0] * len(boards)
            self._layout.selected = [0] * len(boards)
            for view, board in zip(self.board_views, boards, strict=False):
                view.take(board)
        else:
            self.app.lay_out()

    def layout(self) -> None:
        app, boards = self.app, self.boards
        view = self.view._replace(board_only=self._is_board_only)
        height = app.height - (0 if view.board_only else BAR * app.u)
        self._layout = layout = Layout(boards, app.width, height, app.u, view)
        self.trees.take(layout)
        self.bar = ControlBar(app.width, app.height, app.u, self.can_ask)
        self.leave()
        self._is_shown = True
        self.board_views = [
            BoardView(app.root, app.fonts, box, board, layout.small_print, len(boards))
            for box, board in zip(layout.places, boards, strict=False)
        ]

    def leave(self) -> None:
        for view in self.board_views:
            view.canvas.destroy()
        self.board_views, self._is_shown = [], False

    def node_at(self, x: int, y: int) -> tuple[BoardView | None, int]:
        """Return the board and the node under a point of the window."""
        for view in self.board_views:
            if view.box.holds(x, y):
                return view, view.board.node_at(*view.inside(x, y))
        return None, NOWHERE

    def frame(self) -> bool:
        app, clock = self.app, self.clock
        self._record_a_little()
        if clock.playing and not app.working and time.monotonic() > app.said_at + 4:
            app.message = ""  # the narration goes on
        if self._skipping:
            self._skip_ahead()
        if self._export_to and clock.complete:
            app.do(self._start_export)
        elif self._export_to:
            app.say("Exporting, as soon as the run is over...")

        has_arrived = self._seek()
        self.trees.follow_clock()
        # The pieces make the move that is named, and stand still before the next one is.
        glides = self.boards[0].frames_per_step > 1
        is_moving = glides and self.glide.toward(clock.step, min(Glide.TURN, 0.7 / clock.speed))
        is_painted = self._show_boards(1 + self.glide.position - clock.step if is_moving else 1)
        self._show_panels()
        self.settled = has_arrived and is_painted and not self._recording()
        if self.close_at_end and clock.at_end and self.settled:
            self.close_at_end = False
            app.quit_soon()
        return clock.playing or is_moving or not self.settled

    def _recording(self) -> bool:
        return self.records_ahead and not all(board.run.complete for board in self.boards)

    def _record_a_little(self) -> None:
        deadline = time.perf_counter() + _RECORDING[self.clock.playing]
        while self._recording() and time.perf_counter() < deadline:
            for board in self.boards:
                # A puzzle's own functions may be slow, so the clock is read more often.
                board.run.record(5 if board.shows_one_node else 100 // len(self.boards) + 1)
                board.catch_up()
        runs = [board.run for board in self.boards]
        self.clock.advance(max(map(len, runs)), all(run.complete for run in runs))

    def _seek(self) -> bool:
        """Move the cursors toward the clock, and return whether they have got there."""
        runs, step = [board.run for board in self.boards], self.clock.step
        most = _SEEKING // len(runs)
        for run in runs:
            run.seek(max(run.cursor - most, min(step, run.cursor + most)))
        return all(run.cursor == min(step, len(run)) for run in runs)

    def _show_boards(self, progress: float) -> bool:
        """Return whether all are up to date."""
        done = []
        for index, view in enumerate(self.board_views):
            entry = self._layout.pointed[index] or self._layout.selected[index]
            pointed = entry if entry <= view.board.run.cursor else 0
            moment = Moment(self.view.labels, pointed, min(progress, 1), self.view.arrows)
            done.append(view.show(moment, self.overlay(view.board), self.clock.playing))
        return all(done)

    def _skip_ahead(self) -> None:
        """Jump to the next landmark. It may take some frames until one has been recorded."""
        step = self.clock.step
        found = [mark for narration in self.narrations if (mark := narration.next_landmark(step))]
        if found or self.clock.complete:
            self._skipping = False
            self.clock.jump(min(found, default=inf))

    def layers(self) -> dict[str, list[Shape]]:
        step = max(narration.run.cursor for narration in self.narrations)
        return self._layout.layers(self.name, step, tabs.WIDTH * self.app.u, self.container_mode())

    def _show_panels(self) -> None:
        app, buttons = self.app, list[Button]()
        if self._is_board_only:
            layers = Player.layers(self)  # without what an activity adds
        else:
            layers = self.layers()
            layers["bar"], buttons = self.controls()
            buttons += [*self.tools(), *self.trees.buttons()]
        if any(button.menu for button in buttons):
            layers["title"] = []
        remark = self.remark()
        if app.message:
            remark = Remark(app.message, scene.PATH_LINE)
        elif not remark and (words := self.trees.sentence()):
            remark = Remark(words, scene.DEEP_BLUE)
        if remark:
            beside = self.bar.above(remark.actions, self._layout.body.bottom)
            room = min((button.box.x for button in beside), default=app.width) - 48 * app.u
            layers["footer"] = footer(
                self._layout.body, remark.words, remark.colour, app.u, room=room
            )
            buttons += beside
        elif (tip := self.tip()) and isinstance(self._layout.parts, OneBoard):
            layers["footer"] = self._layout.parts.footer(self.narrations[0], tip)
        for name, shapes in layers.items():
            app.layers.show(name, shapes)
        app.show_buttons(buttons)

    def point(self, x: int, y: int) -> bool:
        layout = self._layout
        before = layout.pointed
        layout.pointed = layout.entries_at(x, y)
        return layout.pointed != before

    def press(self, x: int, y: int, erase: bool) -> None:
        self._scrubbing = self.bar.grabs(x, y) and not self._is_board_only
        self.trees.press(x, y)
        self.drag(x, y)

    def drag(self, x: int, y: int) -> None:
        if self._scrubbing:
            self.bar.scrub(self.clock, x)
        self.trees.drag(x, y)

    def scroll(self, x: int, y: int, up: bool) -> None:
        if self.trees.tree_at(x, y) is not None:
            self.trees.zoom(+1 if up else -1)

    def release(self) -> None:
        self._scrubbing = False
        self.trees.release()
