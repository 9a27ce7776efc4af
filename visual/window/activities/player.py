"""The player: one run with its panels, or several side by side, on one clock."""

import time
import tkinter
from collections.abc import Callable
from math import inf

from labyrinth.generate.generators import Recipe
from visual.algorithms.story import Story
from visual.drawing import scene
from visual.drawing.layout import Layout
from visual.drawing.shapes import Shape, Text
from visual.messages import printable
from visual.playback import Clock, Playback
from visual.window.app import Window
from visual.window.board_view import BoardView
from visual.window.controls import BAR, Button, ControlBar, Key
from visual.window.toolkit import dialogs

# Seconds of each frame for which the algorithms may run ahead: while playing, and while not.
_RECORDING = {True: 0.0025, False: 0.025}
_SEEKING = 150_000  # steps that a frame may redo or undo


class Player(Window):
    reserved = 0  # the width in the heading that `tools` takes, at scale 1

    def __init__(
        self, root: tkinter.Tk, stories: list[Story], name: str, playback: Playback
    ) -> None:
        super().__init__(root)
        self.stories, self.labels = stories, ""
        self.clock = Clock(playback)
        self.boards: list[BoardView] = []
        self._close_at_end = playback.close
        self._scrubbing = self._skipping = False
        self.rename(name)

    def rename(self, name: str) -> None:
        self.name = name
        self.root.title(printable(f"{name} - Maze Classroom"))

    def keys(self) -> list[Key]:
        keys = [Key(*key) for key in self.clock.keys]
        keys.insert(5, Key("n", "N", f"to the next {self.stories[0].landmark[0]}", self.skip))
        return [
            *keys,
            *self.own_keys(),
            Key("Ctrl-e", "Ctrl+E", "export a picture", self.export),
            *super().keys(),
        ]

    def own_keys(self) -> list[Key]:
        return []

    def tools(self) -> list[Button]:
        return []

    def cursor(self, board: BoardView) -> list[Shape]:
        return []

    def exporter(self) -> Callable[[str, int | None], None]:
        """A function that saves a step of what is shown now, from runs of its own."""
        raise NotImplementedError

    def export(self) -> None:
        """A still shows the present moment; a GIF, the whole run."""
        self.clock.jump(self.clock.step)
        save, step = self.exporter(), self.clock.step
        if path := dialogs.ask_export(self.root, self.name):
            moment = None if path.lower().endswith(".gif") else step
            self.in_background(
                "Exporting", lambda: save(path, moment), lambda _: self.say(f"Saved {path}")
            )

    def skip(self) -> None:
        self.clock.jump(self.clock.step)
        self._skipping = True

    def set_stories(self, stories: list[Story]) -> None:
        def shape(story: Story) -> tuple[int, int, bool]:
            return story.run.grid.width, story.run.grid.height, story.run.grid.thin

        same = list(map(shape, stories)) == list(map(shape, self.stories))
        self.stories = stories
        if self.width and same:  # keep the boards: the mouse may be dragging on one
            self._slide.stories = stories
        elif self.width:
            self.layers.clear()
            self.layout()

    def layout(self) -> None:
        self._slide = slide = Layout(self.stories, self.width, self.height - BAR * self.u, self.u)
        self._bar = ControlBar(self.width, self.height, self.u)
        for old in self.boards:
            old.canvas.destroy()
        self.boards = [
            BoardView(self.root, self.fonts, box, story, slide.number_size, len(self.stories))
            for box, story in zip(slide.boards, self.stories, strict=True)
        ]

    def frame(self) -> bool:
        clock, runs = self.clock, [story.run for story in self.stories]
        deadline = time.perf_counter() + _RECORDING[clock.playing]
        while not all(run.complete for run in runs) and time.perf_counter() < deadline:
            for run in runs:
                run.record(140 // len(runs))
        clock.advance(max(map(len, runs)), all(run.complete for run in runs))
        if clock.playing and not self.working and time.monotonic() > self.said_at + 4:
            self.message = ""  # the narration goes on
        if self._skipping:
            self._skip_ahead()

        self.settled, most = clock.complete, _SEEKING // len(runs)
        for story, board in zip(self.stories, self.boards, strict=True):
            run, wanted = story.run, min(clock.step, len(story.run))
            run.seek(max(run.cursor - most, min(wanted, run.cursor + most)))
            self.settled &= (
                board.show(story, self.labels, self.cursor(board)) and run.cursor == wanted
            )
        self._show_panels(max(run.cursor for run in runs))
        if self._close_at_end and clock.at_end and self.settled:
            self._close_at_end = False
            self.quit_soon()
        return clock.playing or not self.settled

    def _skip_ahead(self) -> None:
        """Jump to the next landmark. It may take some frames until one has been recorded."""
        step = self.clock.step
        found = [mark for story in self.stories if (mark := story.next_landmark(step))]
        if found or self.clock.complete:
            self._skipping = False
            self.clock.jump(min(found, default=inf))

    def _show_panels(self, step: int) -> None:
        u = self.u
        layers = self._slide.layers(self.name, step, self.reserved * u)
        if self.message:
            line = Text(
                24 * u,
                self.height - (BAR + 26) * u,
                self.message,
                20 * u,
                scene.THREAD,
                room=self.width - 48 * u,
            )
            layers["footer"] = [line]
        for name, shapes in layers.items():
            self.layers.show(name, shapes)
        self.layers.show("scrubber", self._bar.shapes(self.clock))
        skip = f"Next {self.stories[0].landmark[0]}", self.skip
        self.show_buttons([*self._bar.buttons(self.clock, skip, self.toggle_help), *self.tools()])

    def press(self, x: int, y: int, erase: bool) -> None:
        self._scrubbing = self._bar.grabs(x, y)
        self.drag(x, y)

    def drag(self, x: int, y: int) -> None:
        if self._scrubbing:
            self._bar.scrub(self.clock, x)

    def release(self) -> None:
        self._scrubbing = False


class GenerationPlayer(Player):
    def __init__(
        self, root: tkinter.Tk, story: Story, name: str, recipe: Recipe, playback: Playback
    ) -> None:
        super().__init__(root, [story], name, playback)
        self._recipe = recipe
        self.set_menus({"File": [("Export...", "Ctrl+E", self.export), ("Quit", "Q", self.quit)]})

    def exporter(self) -> Callable[[str, int | None], None]:
        from visual.algorithms.generation import GenerationStory
        from visual.export import pictures

        def save(path: str, step: int | None) -> None:
            pictures.check(path, self._recipe.walled())
            pictures.save(
                path, pictures.of_stories([GenerationStory(self._recipe)], self.name), step
            )

        return save
