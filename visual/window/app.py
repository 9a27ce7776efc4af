"""The one application. It owns the Tk root, and activities take turns in it."""

from __future__ import annotations

import signal
import sys
import time
import tkinter
from collections.abc import Callable
from concurrent.futures import wait
from functools import partial
from tkinter import messagebox
from tkinter.font import Font
from types import TracebackType

from labyrinth.errors import InputError
from labyrinth.system import settings, signals
from labyrinth.system.recovery import Work
from visual.drawing import scene
from visual.messages import OUT_OF_MEMORY, note, printable
from visual.window.activity import FULL_PAGE, SMALL_PAGE, Activity
from visual.window.autosave import Autosave
from visual.window.start import first_geometry
from visual.window.toolkit import background, dialogs, help
from visual.window.toolkit.background import Job, Result
from visual.window.toolkit.commands import Action, Command
from visual.window.toolkit.controls import Button
from visual.window.toolkit.layers import Fonts, Layers
from visual.window.toolkit.menus import MenuBar

_FRAME, _IDLE = 16, 200  # milliseconds. Tk sees Ctrl-C only while Python runs, so we never stop.


class App:
    def __init__(self, root: tkinter.Tk, go_commands: Callable[[], list[Command]]) -> None:
        """`go_commands` lead to the other sections. Call `switch` before the first frame."""
        self.root, self.closed, self._go_commands = root, False, go_commands
        self.activity = Activity()
        self.sections: dict[str, Activity] = {}  # the last activity in each
        self.dragging = False  # whether the activity has had a press, and not yet its release
        self.buttons: list[Button] = []
        self.message = ""  # shown in place of the narration until the next key or click
        self.said_at = 0.0
        self.width, self.height, self.u = 0, 0, 1.0  # u is the scale: 1 at 1280 x 720
        self.large_text = settings.load("window").get("large text") is True
        self.fonts = Fonts(root)
        self.canvas = tkinter.Canvas(root, background=scene.PAGE, highlightthickness=0)
        self.canvas.pack(fill="both", expand=True)
        self.layers = Layers(self.canvas, self.fonts)
        self._menu_font = Font(root, self.fonts.spec(15))
        self._menus, self._menus_stale = MenuBar(root, self._menu_font, self.do), True
        self.help: tkinter.Canvas | None = None
        self._job: Job | None = None
        self._timers: list[str] = []  # besides the one for frames
        self._doing = 0  # while an action lasts, events arrive only if it has opened a dialog
        self._interrupted = 0  # the signal that told us to stop
        self._failure: InputError | None = None  # for which the window had to close
        self._autosave = Autosave(self.sections)
        self._timer = root.after(0, self.tick)

        root.geometry(first_geometry(root.winfo_screenwidth(), root.winfo_screenheight()))
        root.minsize(640, 360)
        root.configure(background=scene.PAGE)
        root.protocol("WM_DELETE_WINDOW", self._on_close)
        root.createcommand("::tk::mac::Quit", self._on_close)  # or Cmd-Q would ask nothing
        root.report_callback_exception = self._failed
        self.canvas.bind("<Configure>", lambda event: self.wake(30 if self.width else 0))

    # What an activity may ask for

    def switch(self, activity: Activity) -> None:
        """Give the window to another activity. If it is in another section, this one waits."""
        self.activity.leave()
        self.activity, self.dragging, self.buttons = activity, False, []
        self.sections[activity.section] = activity
        self.lay_out()

    def lay_out(self) -> None:
        if self.width:
            page = SMALL_PAGE if self.large_text else FULL_PAGE
            self.u = min(self.width / page[0], self.height / page[1])
            size = max(14, self.width // 85) * (1.2 if self.large_text else 1)
            self._menu_font.configure(size=-round(size))
            self.layers.clear()
            self.activity.layout()
            if self.help:  # it must lie above any new boards
                self.toggle_help()
                self.toggle_help()

    def show_buttons(self, buttons: list[Button]) -> None:
        self.buttons = buttons
        self.layers.show("buttons", [shape for each in buttons for shape in each.shapes(self.u)])

    def drop_down(self, button: Button) -> None:
        """Open a button's menu under it."""
        left, top = self.canvas.winfo_rootx(), self.canvas.winfo_rooty()
        self._menus.drop_down(button.menu, left + int(button.box.x), top + int(button.box.bottom))

    def say(self, message: str) -> None:
        self.message, self.said_at = message, time.monotonic()

    def tell_guesses(self, path: str, guesses: list[str]) -> None:
        """What was guessed about a file: in the window, and in full in the terminal."""
        self.say("; ".join(guess.removeprefix(f"{path}: ") for guess in guesses))
        note(*guesses)

    def in_background(
        self, what: str, work: Callable[[], Result], then: Callable[[Result], object]
    ) -> None:
        """`then` gets the result of the work."""
        if self._job:
            raise InputError(f"{self._job.what} is still going on. Try again when it is done.")
        self._job = Job(what, background.start(work), then)
        self.wake()

    @property
    def working(self) -> bool:
        return self._job is not None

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
        self.refresh()

    def refresh(self) -> None:
        """Ask for a frame, and for the menus to be brought up to date."""
        self._menus_stale = True
        self.wake()

    def commands(self) -> list[Command]:
        return [
            *self.activity.commands(),
            *self._go_commands(),
            Command(
                "Large text", "Ctrl-+ Ctrl-=", self._toggle_text, "View", ticked=self.large_text
            ),
            Command("Full screen", "f F11", self.toggle_full_screen, "View"),
            Command("Leave full screen", "Escape", lambda: self.root.attributes("-fullscreen", 0)),
            Command("The menus", "F10", lambda: None),  # Tk's own binding opens them
            Command("Keys", "? / F1", self.toggle_help, "Help"),
            Command("Quit", "Ctrl-q", self.quit, "File"),
            Command("Quit", "q", self.ask_to_quit),
        ]

    def toggle_help(self) -> None:
        if self.help:
            self.help.destroy()
            self.help = None
            return
        self.help = tkinter.Canvas(self.root, background=scene.PAGE, highlightthickness=0)
        self.help.place(x=0, y=0, relwidth=1, relheight=1)
        shapes = help.shapes(self.commands(), self.width, self.height, self.u)
        Layers(self.help, self.fonts).show("help", shapes)

    def _toggle_text(self) -> None:
        self.large_text = not self.large_text
        settings.save("window", {"large text": self.large_text})
        self.lay_out()

    def toggle_full_screen(self) -> None:
        self.root.attributes("-fullscreen", not self.root.attributes("-fullscreen"))

    # From the first frame to a quiet end

    def run(self, recover: Callable[[Work], str] | None) -> None:
        """`recover` is given if someone is there to be asked about recovery copies."""
        self._show_commands()
        if recover:
            offer = partial(self._autosave.offer, self.root, recover)
            self._timers.append(self.root.after(_IDLE, self.do, offer))
        # Raised inside Tk, KeyboardInterrupt is lost, or held back by an open dialog.
        with signals.caught(self._on_interrupt):
            self.root.mainloop()
        if self._interrupted:
            signal.raise_signal(self._interrupted)
        if self._job:
            wait([self._job.future])  # a file that is being saved gets saved
        if self._failure:
            raise self._failure

    def wake(self, after: int = 0) -> None:
        """Ask for a frame."""
        if not self.closed:
            self.root.after_cancel(self._timer)
            self._timer = self.root.after(after, self.tick)

    def tick(self) -> None:
        began, timer = time.perf_counter(), self._timer
        self.root.after_cancel(timer)
        self._follow_size()
        if self._interrupted:
            self._give_up()
        if not (self.closed or self.dragging):
            self._autosave.update()
        busy = not self.closed and self._poll_job()
        if self.width and not self.closed:
            busy = self.activity.frame() or busy
        if self._menus_stale and not (self.closed or self._doing):
            self._show_commands()
        if not self.closed:
            self.root.update_idletasks()  # paint now, so that a stream of frames cannot starve it
        if self._timer == timer and not self.closed:  # nothing has asked for a frame meanwhile
            spent = round(1000 * (time.perf_counter() - began))
            self._timer = (
                self.root.after(max(_FRAME - spent, 1), self.tick) if busy else self._rest()
            )

    def _rest(self) -> str:
        self._timer = self.root.after(_IDLE, self.tick if self._interrupted else self._rest)
        return self._timer

    def _follow_size(self) -> None:
        size = self.canvas.winfo_width(), self.canvas.winfo_height()
        if size != (self.width, self.height) and min(size) > 1:
            if not self.width:
                self.root.focus_force()
            self.width, self.height = size
            self.lay_out()

    def _show_commands(self) -> None:
        self._menus_stale = False
        self._menus.show(self.commands(), self.activity.menus)
        self.root.title(printable(self.activity.title))

    def _poll_job(self) -> bool:
        if self._job:
            what, future, then = self._job
            self.message = what + "." * (1 + int(time.monotonic() * 2) % 3)
            if future.done():
                self._job = None
                self.do(lambda: then(future.result()))
        return self.working

    def quit(self) -> None:
        if not self.closed and all(each.may_quit() for each in self.sections.values()):
            self.close(asked=True)

    def ask_to_quit(self) -> None:
        """A bare Q is easily hit in mid-lecture. With unsaved work, `quit` asks anyway."""
        has_work = any(each.unsaved() for each in self.sections.values())
        if has_work or dialogs.confirm(self.root, "Quit Maze Classroom?"):
            self.quit()

    def quit_soon(self) -> None:
        """After long enough for the last picture to be seen."""
        self._timers.append(self.root.after(600, self._on_close))

    def close(self, asked: bool = False) -> None:
        """Unless the user has been asked about it, unsaved work is kept for the next start."""
        if not self.closed:
            self.closed = True
            self._autosave.close(keep=not asked)
            for timer in (self._timer, *self._timers):
                self.root.after_cancel(timer)
            self.root.quit()
            self.root.destroy()

    def _give_up(self) -> None:
        if self._doing:
            dialogs.cancel(self.root)
        else:
            self.close()

    def _on_close(self) -> None:
        """Tk hangs if a window is destroyed under its file dialog, so the dialog goes first."""
        if not self._doing:
            self.do(self.quit)

    def _on_interrupt(self, number: int) -> None:
        self._interrupted = number

    def _failed(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Tk would print any exception and carry on."""
        if self.closed:
            return
        self.root.after_cancel(self._timer)
        self._rest()  # if a frame failed, nothing else would look out for a signal
        if isinstance(error, MemoryError):
            self.say(f"Maze Classroom is {OUT_OF_MEMORY}")
            note(self.message)
        elif isinstance(error, InputError):  # a puzzle's own code, which would fail in every frame
            self._failure = error
            self.close()
        else:
            sys.excepthook(kind, error, trace)
