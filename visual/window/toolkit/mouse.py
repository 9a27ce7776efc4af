"""The mouse, in the coordinates of the main canvas, even over a canvas that lies on top of it."""

from __future__ import annotations

import sys
import tkinter
from collections.abc import Callable


def follow(
    canvas: tkinter.Canvas,
    press: Callable[[int, int, bool], None],
    drag: Callable[[int, int], None],
    release: Callable[[], None],
    point: Callable[[int, int], None],
    scroll: Callable[[int, int, bool], None],
) -> None:
    """`press` also hears whether it was any button but the left, and `scroll` whether it is up."""

    def bind(
        sequence: str, handle: Callable[[int, int, tkinter.Event[tkinter.Misc]], None]
    ) -> None:
        def on_event(event: tkinter.Event[tkinter.Misc]) -> None:
            if (widget := event.widget) is canvas:
                handle(event.x, event.y, event)
            elif isinstance(widget, tkinter.Canvas):
                handle(event.x + widget.winfo_x(), event.y + widget.winfo_y(), event)

        root.bind(sequence, on_event)

    root = canvas.winfo_toplevel()
    bind("<Motion>", lambda x, y, event: point(x, y))
    bind("<MouseWheel>", lambda x, y, event: scroll(x, y, event.delta > 0))
    if root.tk.call("tk", "windowingsystem") == "x11":  # where the wheel is two buttons before Tk 9
        for button in (4, 5):
            bind(f"<Button-{button}>", lambda x, y, event: scroll(x, y, event.num == 4))
    for button in (1, 2, 3):  # the right button is 2 on a Mac before Tk 9
        bind(f"<Button-{button}>", lambda x, y, event: press(x, y, _is_other(event)))
        bind(f"<B{button}-Motion>", lambda x, y, event: drag(x, y))
        root.bind(f"<ButtonRelease-{button}>", lambda event: release())


def _is_other(event: tkinter.Event[tkinter.Misc]) -> bool:
    """On a Mac, a click with Control held is a right click."""
    return event.num != 1 or (sys.platform == "darwin" and bool(int(event.state) & 0x4))
