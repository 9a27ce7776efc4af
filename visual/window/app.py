"""What every window has: a canvas that scales, keys, buttons, menus, a clock and a quiet end."""

from __future__ import annotations

import signal
import sys
import threading
import time
import tkinter
from collections.abc import Callable
from contextlib import ExitStack
from tkinter import messagebox
from tkinter.font import Font
from types import TracebackType

from labyrinth.errors import InputError
from visual.drawing import scene
from visual.messages import note, printable
from visual.window import controls
from visual.window.controls import Action, Button, Key
from visual.window.toolkit import dialogs, menus
from visual.window.toolkit.background import Job, Result
from visual.window.toolkit.layers import Fonts, Layers
from visual.window.toolkit.menus import MenuItem

_FRAME, _IDLE = 16, 200  # milliseconds. Tk sees Ctrl-C only while Python runs, so we never stop.
_CONTROL = 0x4 | (0x8 if sys.platform == "darwin" else 0)  # Command counts as Ctrl on a Mac


class Window:
    """A subclass supplies `keys`, `layout` and `frame`, and may take the mouse."""

    def __init__(self, root: tkinter.Tk) -> None:
        self.root, self.closed = root, False
        self.settled = False  # whether the picture has caught up with what was asked for
        self.buttons: list[Button] = []
        self.message = ""  # shown in place of the narration until the next key or click
        self.said_at = 0.0
        self.width, self.height, self.u = 0, 0, 1.0
        self.fonts = Fonts(root)
        self.canvas = tkinter.Canvas(root, background=scene.PAGE, highlightthickness=0)
        self.canvas.pack(fill="both", expand=True)
        self.layers = Layers(self.canvas, self.fonts)
        self._menu_font = Font(root, self.fonts.spec(15))
        self._help: tkinter.Canvas | None = None
        self._job: Job | None = None
        self._timers: list[str] = []  # besides the one for frames
        self._doing = 0  # while an action lasts, events arrive only if it has opened a dialog
        self._interrupted = self._dragging = False
        self._timer = root.after(0, self._tick)

        screen = root.winfo_screenwidth(), root.winfo_screenheight()
        width = min(max(1280, screen[0] * 2 // 3), screen[0])
        root.geometry(f"{width}x{min(width * 9 // 16 - 30, screen[1] - 60)}")  # less the menu bar
        root.minsize(640, 360)
        root.configure(background=scene.PAGE)
        root.protocol("WM_DELETE_WINDOW", self._on_close)
        root.report_callback_exception = self._failed
        root.bind("<Key>", self._on_key)
        self.canvas.bind("<Configure>", lambda event: self.wake(30 if self.width else 0))
        for button in (1, 2, 3):  # the right button is 2 on a Mac
            root.bind(f"<Button-{button}>", self._on_press)
            root.bind(f"<B{button}-Motion>", self._on_drag)
            root.bind(f"<ButtonRelease-{button}>", self._on_release)

    def keys(self) -> list[Key]:
        return [
            Key("f F11", "F", "full screen", self.toggle_full_screen),
            Key("Escape", "", "", lambda: self.root.attributes("-fullscreen", False)),
            Key("F10", "F10", "the menus", lambda: None),  # Tk's own binding opens them
            Key("question slash F1", "?", "this help", self.toggle_help),
            Key("q Ctrl-q", "Q", "quit", self.quit),
        ]

    def layout(self) -> None:
        """The size has changed."""

    def frame(self) -> bool:
        """Bring the picture up to date. Returns whether another frame should follow soon."""
        raise NotImplementedError

    def press(self, x: int, y: int, erase: bool) -> None:
        """A mouse button went down, and not on one of our buttons."""

    def drag(self, x: int, y: int) -> None:
        """It is still down."""

    def release(self) -> None:
        """It came up."""

    def may_quit(self) -> bool:
        return True

    def run(self) -> None:
        with ExitStack() as cleanup:
            if threading.current_thread() is threading.main_thread():
                # Raised inside Tk, KeyboardInterrupt is lost, or held back by an open dialog.
                before = signal.signal(signal.SIGINT, self._on_interrupt)
                cleanup.callback(signal.signal, signal.SIGINT, before)
            self.root.mainloop()
        if self._interrupted:
            raise KeyboardInterrupt
        if self._job:
            self._job.join()  # a file that is being saved gets saved

    def quit(self) -> None:
        if not self.closed and self.may_quit():
            self.close()

    def quit_soon(self) -> None:
        """After long enough for the last picture to be seen."""
        self._timers.append(self.root.after(600, self._on_close))

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            for timer in (self._timer, *self._timers):
                self.root.after_cancel(timer)
            self.root.quit()
            self.root.destroy()

    def wake(self, after: int = 0) -> None:
        """Ask for a frame."""
        if not self.closed:
            self.root.after_cancel(self._timer)
            self._timer = self.root.after(after, self._tick)

    def _tick(self) -> None:
        began, timer = time.perf_counter(), self._timer
        self.root.after_cancel(timer)
        size = self.canvas.winfo_width(), self.canvas.winfo_height()
        if size != (self.width, self.height) and min(size) > 1:
            if not self.width:
                self.root.focus_force()
            self.width, self.height = size
            self._menu_font.configure(size=-max(14, self.width // 85))
            self.u = min(self.width / 1280, self.height / 690)
            self.layers.clear()
            self.layout()
            if self._help:
                self.toggle_help()
                self.toggle_help()
        if self._interrupted:
            self._give_up()
        busy = not self.closed and self._poll_job()
        if self.width and not self.closed:
            busy |= self.frame()
        if not self.closed:
            self.root.update_idletasks()  # paint now, so that a stream of frames cannot starve it
        if self._timer == timer and not self.closed:  # nothing has asked for a frame meanwhile
            spent = round(1000 * (time.perf_counter() - began))
            self._timer = (
                self.root.after(max(_FRAME - spent, 1), self._tick) if busy else self._rest()
            )

    def _rest(self) -> str:
        self._timer = self.root.after(_IDLE, self._tick if self._interrupted else self._rest)
        return self._timer

    def show_buttons(self, buttons: list[Button]) -> None:
        self.buttons = buttons
        self.layers.show(
            "buttons", [shape for button in buttons for shape in button.shapes(self.u)]
        )

    def set_menus(self, own: dict[str, list[MenuItem]]) -> None:
        last: list[MenuItem] = [
            ("Keys", "?", self.toggle_help),
            ("Full screen", "F", self.toggle_full_screen),
        ]
        menus.build(self.root, own | {"Help": last}, self._menu_font, self.do)

    def do(self, action: Action) -> None:
        """Do what the user asked for, and show what came of it."""
        self.message = ""
        self._doing += 1
        try:
            action()
        except InputError as error:
            messagebox.showerror("Maze Classroom", printable(str(error)), parent=self.root)
        finally:
            self._doing -= 1
        self.wake()

    def in_background(
        self, what: str, work: Callable[[], Result], then: Callable[[Result], object]
    ) -> None:
        """`then` gets the result of the work."""
        if self._job:
            raise InputError(f"{self._job.what} is still going on. Try again when it is done.")
        self._job = Job(what, work, then)
        self.wake()

    @property
    def working(self) -> bool:
        return self._job is not None

    def _poll_job(self) -> bool:
        if self._job and self._job.is_alive():
            self.message = self._job.what + "." * (1 + int(time.monotonic() * 2) % 3)
        elif self._job:
            finish, self._job = self._job.finish, None
            self.do(finish)
        return self.working

    def say(self, message: str) -> None:
        self.message, self.said_at = message, time.monotonic()

    def tell_guesses(self, path: str, guesses: list[str]) -> None:
        """What was guessed about a file: in the window, and in full in the terminal."""
        self.say("; ".join(guess.removeprefix(f"{path}: ") for guess in guesses))
        note(*guesses)

    def toggle_full_screen(self) -> None:
        self.root.attributes("-fullscreen", not self.root.attributes("-fullscreen"))

    def toggle_help(self) -> None:
        if self._help:
            self._help.destroy()
            self._help = None
            return
        self._help = tkinter.Canvas(self.root, background=scene.PAGE, highlightthickness=0)
        self._help.place(x=0, y=0, relwidth=1, relheight=1)
        shapes = controls.key_help(self.keys(), self.width, self.height, self.u)
        Layers(self._help, self.fonts).show("help", shapes)

    def _on_close(self) -> None:
        """Tk hangs if a window is destroyed under its file dialog, so the dialog goes first."""
        if not self._doing:
            self.do(self.quit)

    def _on_interrupt(self, *_: object) -> None:
        self._interrupted = True

    def _give_up(self) -> None:
        if self._doing:
            dialogs.cancel(self.root)
        else:
            self.close()

    def _on_key(self, event: tkinter.Event[tkinter.Misc]) -> None:
        held = int(event.state)
        name = event.keysym.lower() if len(event.keysym) == 1 else event.keysym
        if held & (0x20000 if sys.platform == "win32" else 0x8 & ~_CONTROL):
            return  # Alt belongs to the menus
        name = ("Ctrl-" if held & _CONTROL else "") + name
        bound = {each: key.action for key in reversed(self.keys()) for each in key.names.split()}
        action = bound.get(("Shift-" if held & 1 else "") + name) or bound.get(name)
        if self._help and action and name not in ("q", "f"):
            action = self.toggle_help
        if action:
            self.release()
            self.do(action)

    def _point(self, event: tkinter.Event[tkinter.Misc]) -> tuple[int, int]:
        """Where on the main canvas an event happened, even if on a board that lies over it."""
        widget = event.widget
        if widget is self.canvas or not isinstance(widget, tkinter.Canvas):
            return event.x, event.y
        return event.x + widget.winfo_x(), event.y + widget.winfo_y()

    def _on_press(self, event: tkinter.Event[tkinter.Misc]) -> None:
        if not isinstance(event.widget, tkinter.Canvas) or not self.width:
            return
        x, y = self._point(event)
        actions = [button.action for button in self.buttons if button.box.holds(x, y)]
        if self._help or actions:
            self.do(self.toggle_help if self._help else actions[0])
        else:
            self._dragging = True
            self.do(lambda: self.press(x, y, erase=event.num != 1))

    def _on_drag(self, event: tkinter.Event[tkinter.Misc]) -> None:
        if self._dragging:
            self.do(lambda: self.drag(*self._point(event)))

    def _on_release(self, event: tkinter.Event[tkinter.Misc]) -> None:
        if self._dragging:
            self._dragging = False
            self.release()
            self.wake()

    def _failed(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Tk would print any exception and carry on."""
        if isinstance(error, BrokenPipeError):
            self.message = "Nothing is reading the terminal output any more."
        elif not self.closed:
            sys.excepthook(kind, error, trace)
