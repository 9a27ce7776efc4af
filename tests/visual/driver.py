"""Works a window as a person would, and checks that what is drawn equals the state."""

import gc
import subprocess
from math import dist

from tests.support import wait_until
from visual.drawing import board, pieces
from visual.drawing.shapes import Text

_XDOTOOL_MODIFIERS = {"Control": "ctrl", "Shift": "shift"}


class Driver:
    """With `real`, input goes through the X server by xdotool; otherwise Tk makes the events."""

    def __init__(self, make, size=(1280, 720), real=False):
        import tkinter

        from visual.window.app import App

        gc.collect()
        self.root, self.real, self.errors = tkinter.Tk(), real, []
        self.app = App(self.root, make)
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

    def press(self, label):
        self.drag(next(b.box.centre for b in self.app.buttons if b.label == label))

    def menu(self, *labels):
        menu = self.root.nametowidget(self.root["menu"])
        for label in labels:
            entries = range(menu.index("end") + 1)
            at = next(at for at in entries if menu.entrycget(at, "label") == label)
            if menu.type(at) == "cascade":
                menu = self.root.nametowidget(menu.entrycget(at, "menu"))
        menu.invoke(at)
        self.settle()

    def at(self, row, col, right=0, down=0):
        """The middle of a cell, or of the wall to its right or below it."""
        window = self.window
        view = window.boards[0] if hasattr(window, "boards") else None
        grid = window.narrations[0].run.grid if view else window.pad.draft.grid
        x, y = (view or window).geometry.centre(grid.tile(row, col) + right + down * grid.width)
        return (x + view.box.x, y + view.box.y) if view else (x, y)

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
            for v in getattr(self.window, "boards", [])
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
            for narration, view in zip(self.window.narrations, self.window.boards, strict=True):
                self._check_board(narration, view)
            remark, (first, *others) = self.window.remark(), self.window.narrations
            if words := self.app.message or (
                remark.words if remark else not others and first.sentence()
            ):
                assert self.says(" ".join(words.split())[:100])
        elif hasattr(self.window, "level"):
            self._check_level()

    def _check_board(self, narration, view):
        run, canvas, geometry = narration.run, view.canvas, view.geometry
        assert run.cursor == min(self.window.clock.step, len(run))
        if view.bitmap:
            frame = geometry.frame
            for tile in (
                range(0, len(run.marks), len(run.marks) // 300 + 1) if geometry.pitch > 3 else []
            ):
                x, y, *_ = geometry.box(tile)
                pixel = view.bitmap.image.get(int(x - frame.x), int(y - frame.y))
                assert "#{:02X}{:02X}{:02X}".format(*pixel) == geometry.palette[run.marks[tile]]
            return
        assert [canvas.itemcget(s, "fill") for s in view.stamps] == [
            geometry.palette[m] for m in run.marks
        ]
        labels = (
            narration.labels(self.window.view.labels) if geometry.pitch >= board.LABELLED else {}
        )
        for tile in run.grid.cells():
            cue = board.cue(
                geometry.box(tile), run.marks[tile], run.grid.tiles[tile], labels.get(tile, "")
            )
            items = view._cues.get(tile, [])
            written = [canvas.itemcget(i, "text") for i in items if canvas.type(i) == "text"]
            assert (len(items), written) == (len(cue), [s.text for s in cue if isinstance(s, Text)])
        if narration.turtle() is None:
            return
        x, y = canvas.turtle.position()
        assert canvas.turtle.isvisible()
        assert dist((x, -y), geometry.centre(narration.turtle()[0])) < max(geometry.pitch / 4, 4)

    def _check_level(self):
        window = self.window
        assert window.level == window.pad.draft.to_level()
        walls = {
            tuple(map(float, (*r.box[:2], r.box.right, r.box.bottom)))
            for r in pieces.walls(window.level.opened(), window.geometry, "")
        }
        canvas, frame = self.app.canvas, window.geometry.frame
        inside = canvas.find_enclosed(frame.x - 3, frame.y - 3, frame.right + 3, frame.bottom + 3)
        dark = [
            i
            for i in inside
            if canvas.type(i) == "rectangle" and canvas.itemcget(i, "fill") == "#1F2A44"
        ]
        assert {tuple(canvas.coords(i)) for i in dark} == walls
        assert self.says(self.app.message or window.mode.sentence())
