"""What drawing a level and playing it have in common: its floor, a side panel and a sentence."""

from labyrinth.problems.grid import Grid
from labyrinth.system.recovery import Work
from visual.boards import grid_parts, pieces
from visual.drawing import scene
from visual.drawing.captions import heading
from visual.drawing.shapes import Box, Shape, Text
from visual.window import tabs
from visual.window.activities import exporting
from visual.window.activities.theseus.open_level import OpenLevel
from visual.window.activities.theseus.side_panel import Panel
from visual.window.activity import Activity
from visual.window.toolkit.commands import Command
from visual.window.toolkit.controls import Button


class LevelTab(Activity):
    section, menus = tabs.THESEUS, tabs.LEVEL_MENUS
    tab: tabs.Tab

    def __init__(self, opened: OpenLevel) -> None:
        self.app, self.opened, self.title = opened.app, opened, opened.title
        self.geometry = pieces.fit(opened.level.grid, Box(0, 0, 640, 360))
        self._floor: Grid | None = None  # the walls that are on the screen

    def commands(self) -> list[Command]:
        exports = exporting.commands(lambda kind: self.opened.export(self.states(), kind))
        return [*self.opened.commands(), *exports]

    def states(self) -> list[int]:
        """Return the game that is on the board."""
        return [self.opened.level.start]

    def outside(self) -> list[int]:
        """Return the tiles of the outer wall that need room beyond them."""
        return [self.opened.level.goal]

    def piece_shapes(self) -> list[Shape]:
        raise NotImplementedError

    def fill(self, panel: Panel) -> None:
        raise NotImplementedError

    def sentence(self) -> str:
        raise NotImplementedError

    def is_bad_news(self) -> bool:
        return False

    def layout(self) -> None:
        self._floor = None
        self.opened.pad.cancel()

    def frame(self) -> bool:
        app, opened, u = self.app, self.opened, self.app.u
        self.title, self.settled = opened.title, not opened.session.think()
        foot = app.height - 4 * u
        side = Box(app.width - 424 * u, 60 * u, 400 * u, foot - 116 * u)
        self._show_board(Box(24 * u, 56 * u, side.x - 48 * u, side.h + 4 * u))

        panel = Panel(side, u)
        self.fill(panel)
        app.layers.show("panel", panel.shapes)
        title = heading("Theseus and the Minotaur", opened.name, side.x - 48 * u, u)
        app.layers.show("title", title)
        words = app.message or self.sentence()
        colour = scene.PATH_LINE if app.message or self.is_bad_news() else scene.INK
        footer = Text(24 * u, foot - 26 * u, words, 22 * u, colour, room=app.width - 140 * u)
        app.layers.show("footer", [footer])

        corner = Box(app.width - 100 * u, foot - 46 * u, 76 * u, 40 * u)
        keys = Button(corner, "? keys", app.toggle_help)
        app.show_buttons([*opened.tab_buttons(self.tab), keys, *panel.buttons])
        return not self.settled

    def _show_board(self, box: Box) -> None:
        grid, size = self.opened.level.opened(), 13 * self.app.u
        geometry = pieces.fit_with_numbers(grid, box, size, True, self.outside())
        if grid != self._floor or geometry != self.geometry:
            self._floor, self.geometry = grid, geometry
            shapes = [*pieces.floor(grid, geometry), *grid_parts.numbers(grid, geometry, size)]
            self.app.layers.show("floor", shapes)
        self.app.layers.show("pieces", self.piece_shapes())

    def unsaved(self) -> Work | None:
        return self.opened.unsaved()

    def may_quit(self) -> bool:
        return self.opened.may_quit()
