"""The Draw tab."""

from functools import partial

from labyrinth.editing import Draft
from labyrinth.errors import counted
from labyrinth.minotaur.levels import resized
from labyrinth.minotaur.rules import MAX_SIDE
from visual.drawing import scene
from visual.window.activities.theseus.mode import Mode
from visual.window.activities.theseus.panel import Panel
from visual.window.toolkit import dialogs
from visual.window.toolkit.commands import Action, Command


class Draw(Mode):
    def commands(self) -> list[Command]:
        return [
            *self.shop.pad.commands(arrows=""),
            Command("A row more", "r", partial(self.grow, 1, 0), "Edit"),
            Command("A row less", "Shift-r", partial(self.grow, -1, 0), "Edit"),
            Command("A column more", "c", partial(self.grow, 0, 1), "Edit"),
            Command("A column less", "Shift-c", partial(self.grow, 0, -1), "Edit"),
        ]

    def grow(self, rows: int, cols: int) -> None:
        level = self.shop.level
        size = [max(1, min(n, MAX_SIDE)) for n in (level.grid.rows + rows, level.grid.cols + cols)]
        self.shop.pad.replace(Draft.of_level(resized(level, *size)))

    def fill(self, panel: Panel) -> None:
        shop, pad, grid = self.shop, self.shop.pad, self.shop.level.grid
        panel.title("Draw the level")
        panel.portraits(54, pad.tools)
        tools: dict[str, Action] = {t.capitalize(): partial(pad.choose, t) for t in pad.tools}
        panel.row(122, tools, active=pad.tool.capitalize())
        panel.hotspots(54, list(tools.values()))
        advice = "Drag along the lines for walls. For a piece, choose it and click a room."
        panel.text(178, advice, 16, scene.SLATE, lines=3)
        self._size_row(panel, 246, "Rows", grid.rows, (1, 0))
        self._size_row(panel, 296, "Columns", grid.cols, (0, 1))
        panel.row(360, {"Undo": pad.undo, "Redo": pad.redo, "Open": shop.open, "Save": shop.save})
        panel.text(-88, "Prints the code for main.py, and copies it:", 15, scene.SLATE)
        panel.row(-60, {"Finish": shop.finish}, active="Finish")

    def _size_row(self, panel: Panel, top: int, name: str, now: int, way: tuple[int, int]) -> None:
        def change(by: int) -> None:
            self.grow(by * way[0], by * way[1])

        def ask() -> None:
            change((dialogs.ask_number(self.shop.app.root, name, now, MAX_SIDE) or now) - now)

        panel.text(top + 9, name, 18)
        panel.row(top, {"−": partial(change, -1), str(now): ask, "+": partial(change, 1)}, left=140)

    def sentence(self) -> str:
        shop = self.shop
        if missing := shop.level.missing():
            return f"Still missing: {', '.join(missing)}."
        if not shop.analysis.done:
            return "Thinking..."
        if shop.analysis.solution is None:
            return "This level has no solution."
        return f"This level is solvable in {counted(len(shop.analysis.solution), 'move')}."
