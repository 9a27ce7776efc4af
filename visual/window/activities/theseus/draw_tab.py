"""The Draw tab."""

from functools import partial

from labyrinth.errors import counted
from labyrinth.formats.levels import grown
from labyrinth.problems.editing import Draft
from labyrinth.problems.problem import NOWHERE
from labyrinth.problems.theseus.rules import MAX_SIDE
from visual.boards import pieces
from visual.drawing import scene
from visual.drawing.shapes import Shape
from visual.window import tabs
from visual.window.activities.theseus.level_tab import LevelTab
from visual.window.activities.theseus.side_panel import Panel
from visual.window.toolkit import dialogs
from visual.window.toolkit.commands import Action, Command

_SIGNS = {"−": -1, "+": +1}
_SIDES = {"U": ("top", "t"), "D": ("bottom", "r"), "L": ("left", "l"), "R": ("right", "c")}


class Draw(LevelTab):
    tab = tabs.DRAW_LEVEL

    def commands(self) -> list[Command]:
        commands = self.opened.pad.undo_commands() + self.opened.pad.commands()
        for side, (name, key) in _SIDES.items():
            what = f"at the {name}: a {'row' if side in 'UD' else 'column'}".capitalize()
            commands += [
                Command(f"{what} more", key, partial(self.grow, side, +1), "Edit"),
                Command(f"{what} less", f"Shift-{key}", partial(self.grow, side, -1), "Edit"),
            ]
        return commands + super().commands()

    def grow(self, side: str, by: int) -> None:
        self.opened.pad.replace(Draft.of_level(grown(self.opened.level, side, by)))

    def outside(self) -> list[int]:
        """One on each side, so that the board stays put while the exit is dragged round it."""
        grid = self.opened.level.grid
        return [1, grid.width, 2 * grid.width - 1, len(grid.tiles) - 2]

    def piece_shapes(self) -> list[Shape]:
        cursor = self.opened.pad.cursor_shapes(self.geometry)
        return pieces.of_level(self.opened.level, self.geometry) + cursor

    def press(self, x: int, y: int, erase: bool) -> None:
        if pieces.place_at(self.geometry, x, y) != NOWHERE:
            self.opened.pad.press(self.geometry, (x, y), erase)

    def drag(self, x: int, y: int) -> None:
        self.opened.pad.drag(self.geometry, (x, y))

    def release(self) -> None:
        self.opened.pad.release()

    def fill(self, panel: Panel) -> None:
        opened, pad, grid = self.opened, self.opened.pad, self.opened.level.grid
        panel.title("Draw the level")
        panel.portraits(54, pad.tools)
        tools: dict[str, Action] = {t.capitalize(): partial(pad.choose, t) for t in pad.tools}
        panel.row(122, tools, active=pad.tool.capitalize())
        panel.hotspots(54, list(tools.values()))
        advice = (
            "Drag along the lines for walls. For a piece, choose it and click a room. "
            "The goal may also go just outside, as an exit."
        )
        panel.text(170, advice, 16, scene.SLATE, lines=3)
        rows_top, columns_top, files_top = (236, 281, 326) if panel.is_low else (278, 358, 416)
        self._size_row(panel, rows_top, "Rows", grid.rows, "UD")
        self._size_row(panel, columns_top, "Columns", grid.cols, "LR")
        files: dict[str, Action] = {
            "Undo": pad.undo,
            "Redo": pad.redo,
            "Open": opened.open,
            "Save": opened.save,
        }
        panel.row(files_top, files)
        if not panel.is_low:
            panel.text(-84, "Prints the code for main.py, and copies it:", 15, scene.SLATE)
        panel.row(-60, {"Finish": opened.finish}, active="Finish")

    def _size_row(self, panel: Panel, top: int, name: str, now: int, sides: str) -> None:
        def ask() -> None:
            wanted = dialogs.ask_number(self.app.root, name, now, MAX_SIDE) or now
            self.grow(sides[1], wanted - now)

        def buttons(side: str) -> dict[str, Action]:
            word = _SIDES[side][0].capitalize()
            return {f"{word} {sign}": partial(self.grow, side, by) for sign, by in _SIGNS.items()}

        if not panel.is_low:
            panel.text(top - 26, name, 17)
        panel.row(top, {**buttons(sides[0]), str(now): ask, **buttons(sides[1])})

    def sentence(self) -> str:
        opened = self.opened
        if missing := opened.level.missing():
            return f"Still missing: {', '.join(missing)}."
        if not opened.session.opening.done:
            return "Thinking..."
        if opened.session.opening.solution is None:
            return "This level has no solution."
        return f"This level is solvable in {counted(len(opened.session.opening.solution), 'move')}."
