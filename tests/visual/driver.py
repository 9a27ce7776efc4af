"""Works a window as a person would, and checks that what is drawn equals the state."""

import gc
import subprocess
import time
from math import dist

from maze import DIRECTIONS, Maze
from tests.support import wait_until
from visual.boards import pieces
from visual.boards.board import Moment
from visual.boards.grid import GridBoard
from visual.boards.grid_tiles import UNSHADED
from visual.drawing import cues
from visual.drawing.shapes import Text

_XDOTOOL_MODIFIERS = {"Control": "ctrl", "Shift": "shift"}


class Driver:
    """With `real`, input goes through the X server by xdotool; otherwise Tk makes the events."""

    def __init__(self, make, size=(1280, 720), real=False):
        import tkinter

        from visual.window.navigation import Navigation

        gc.collect()
        self.root, self.real, self.errors = tkinter.Tk(), real, []
        self.navigation = navigation = Navigation(self.root, Maze._provided(DIRECTIONS))
        self.app = navigation.app
        self.app.switch(make(navigation))
        self.root.report_callback_exception = lambda kind, error, trace: self.errors.append(error)
        self.resize(*size)

    @property
    def window(self):
        return self.app.activity

    def until(self, condition):
        def pumped():
            if not self.app.closed:
                self.root.update()
            assert self.errors == []
            return condition()

        return wait_until(pumped, pause=0.002)

    def settle(self):
        """Wait until the picture has caught up with all input so far."""
        if not self.app.closed:
            self.root.update()
        if not self.app.closed:
            self.app.tick()
        self.until(lambda: self.app.closed or (self.window.settled and not self.app.working))

    def resize(self, width, height):
        """A page too large for the screen is laid out whole, and the window shows a corner."""
        most = self.root.winfo_screenwidth(), self.root.winfo_screenheight() - 40
        self.root.geometry(f"{min(width, most[0])}x{min(height, most[1])}+0+0")
        if width > most[0] or height > most[1]:
            self.app.canvas.place(x=0, y=0, width=width, height=height)
        else:
            self.app.canvas.pack(fill="both", expand=True)
        self.until(lambda: self.app.width == width)
        self.root.focus_force()  # with no window manager, the focus follows the pointer out
        self.until(self.root.focus_get)
        self.settle()

    def _xdotool(self, *args):
        subprocess.run(["xdotool", *map(str, args)], check=True)
        self.root.winfo_pointerxy()  # a round trip, after which the events have arrived

    def keys(self, *names):
        for name in names:
            if self.real:
                self._xdotool(
                    "key", "+".join(_XDOTOOL_MODIFIERS.get(p, p) for p in name.split("-"))
                )
            else:
                *held, key = name.split("-")
                self.root.event_generate("<" + "-".join([*held, "Key", key]) + ">")
            self.settle()

    def drag(self, *points, button=1):
        canvas, points = self.app.canvas, [(round(x), round(y)) for x, y in points]
        if self.real:
            left, top = canvas.winfo_rootx(), canvas.winfo_rooty()
            moves = [("mousemove", left + x, top + y) for x, y in points]
            rest = [word for move in moves[1:] for word in move]
            self._xdotool(*moves[0], "mousedown", button, *rest, "mouseup", button)
        else:
            kinds = [f"Button-{button}", *[f"B{button}-Motion"] * (len(points) - 1)]
            for kind, (x, y) in [
                *zip(kinds, points, strict=True),
                (f"ButtonRelease-{button}", points[-1]),
            ]:
                if not self.app.closed:
                    canvas.event_generate(f"<{kind}>", x=x, y=y)
        self.settle()

    def pause_between_clicks(self):
        from visual.window.activities.practise import DOUBLE_CLICK

        time.sleep(DOUBLE_CLICK)

    def press(self, label):
        self.drag(next(b.box.centre for b in self.app.buttons if b.label == label))

    def menu(self, *labels):
        menu = self.root.nametowidget(self.root["menu"])
        for label in labels:
            entries = range(menu.index("end") + 1)
            # A maze's or an algorithm's name is followed by its point.
            names = [menu.entrycget(at, "label") for at in entries]
            at = next(at for at in entries if label in (names[at], names[at].split(": ")[0]))
            if menu.type(at) == "cascade":
                menu = self.root.nametowidget(menu.entrycget(at, "menu"))
        menu.invoke(at)
        self.settle()

    def at(self, row, col, right=0, down=0):
        """The middle of a cell, or of the wall to its right or below it."""
        window = self.window
        view = window.board_views[0] if hasattr(window, "board_views") else None
        grid = view.board.grid if view else window.opened.pad.draft.grid
        tile = grid.tile(row, col) + right + down * grid.width
        x, y = (view.board if view else window).geometry.centre(tile)
        return (x + view.box.x, y + view.box.y) if view else (x, y)

    def node(self, name):
        """The middle of a graph's node."""
        view = self.window.board_views[0]
        x, y = view.board.box_of(view.board.narration.problem.space.find(name)).centre
        return x + view.box.x, y + view.box.y

    def board_texts(self, index=0):
        canvas = self.window.board_views[index].canvas
        return [canvas.itemcget(i, "text") for i in canvas.find_all() if canvas.type(i) == "text"]

    def texts(self):
        canvas = self.app.canvas
        return [canvas.itemcget(i, "text") for i in canvas.find_all() if canvas.type(i) == "text"]

    def says(self, words):
        """A long sentence may go on in the next line."""
        texts = self.texts()
        return any(words in text for text in [*texts, " ".join(" ".join(texts).split())])

    def check_whole(self):
        """No text leaves the window or runs into another, or under a board."""
        canvas = self.app.canvas
        texts = [i for i in canvas.find_all() if canvas.type(i) == "text"]
        boxes = [(canvas.itemcget(i, "text"), canvas.bbox(i)) for i in texts]
        boxes += [
            ("a board", (*v.box[:2], v.box.right, v.box.bottom))
            for v in getattr(self.window, "board_views", [])
        ]
        for index, (words, (left, top, right, bottom)) in enumerate(boxes):
            assert 0 <= left < right <= self.app.width, words
            assert 0 <= top < bottom <= self.app.height, words
            for other, box in boxes[:index]:
                across, down = (
                    min(right, box[2]) - max(left, box[0]),
                    min(bottom, box[3]) - max(top, box[1]),
                )
                assert min(across, down) <= 3 * self.app.u, (words, other)

    def check_drawn(self):
        if hasattr(self.window, "boards"):
            for board, view in zip(self.window.boards, self.window.board_views, strict=True):
                assert view.board is board
                self._check_board(board, view)
            remark, (first, *others) = self.window.remark(), self.window.narrations
            usual = self.window.trees.sentence() or (not others and first.sentence())
            if words := self.app.message or (remark.words if remark else usual):
                assert self.says(" ".join(words.split())[:100])
        elif hasattr(self.window, "opened"):
            self._check_level()

    def _check_board(self, board, view):
        assert board.run.cursor == min(self.window.clock.step, len(board.run))
        moment = Moment(self.window.view.labels, arrows=self.window.view.arrows)
        layers = board.shapes(moment)
        shapes = [shape for layer in layers.values() for shape in layer]
        shapes += self.window.overlay(board)
        written = self.board_texts(self.window.board_views.index(view))
        assert sorted(written) == sorted(s.text for s in shapes if isinstance(s, Text))
        if isinstance(board, GridBoard):
            self._check_grid(board, view, layers, moment)

    def _check_grid(self, board, view, layers, moment):
        canvas, geometry, grid = view.canvas, board.geometry, board.grid
        marks = board.colours(board.narration.path() if "path" in layers else [])
        if view.bitmap:
            frame = geometry.frame
            for tile in range(0, len(marks), len(marks) // 300 + 1) if geometry.pitch > 3 else []:
                x, y, *_ = geometry.box(tile)
                pixel = view.bitmap.image.get(int(x - frame.x), int(y - frame.y))
                assert "#{:02X}{:02X}{:02X}".format(*pixel) == geometry.palette[marks[tile]]
            return
        fills = [canvas.itemcget(stamp, "fill") for stamp in view.stamps]
        assert fills == [geometry.palette[mark] for mark in marks]
        labels = board.labels(self.window.view.labels) if geometry.pitch >= cues.LABELLED else {}
        wanted = [
            shape
            for tile in (grid.cells() if "path" in layers else [])
            for shape in cues.cue(
                geometry.box(tile),
                UNSHADED[marks[tile]],
                grid.tiles[tile],
                labels.get(tile, cues.NO_LABEL),
            )
        ]
        rows = [view.layers._layers[name][1] for name in layers if name.startswith("cues")]
        assert [shape for row in rows for shape, item in row if canvas.type(item)] == wanted
        if board.turtle(moment):
            x, y = canvas.turtle.position()
            here = geometry.centre(board.narration.here())
            assert canvas.turtle.isvisible()
            assert dist((x, -y), here) < max(geometry.pitch / 4, 4)

    def _check_level(self):
        window = self.window
        assert window.opened.level == window.opened.pad.draft.to_level()
        walls = {
            tuple(map(float, (*r.box[:2], r.box.right, r.box.bottom)))
            for r in pieces.walls(window.opened.level.opened(), window.geometry, "")
        }
        canvas, frame = self.app.canvas, window.geometry.frame
        inside = canvas.find_enclosed(frame.x - 3, frame.y - 3, frame.right + 3, frame.bottom + 3)
        dark = [
            i
            for i in inside
            if canvas.type(i) == "rectangle" and canvas.itemcget(i, "fill") == "#1F2A44"
        ]
        assert {tuple(canvas.coords(i)) for i in dark} == walls
        assert self.says(self.app.message or window.sentence())
