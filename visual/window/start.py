"""Starting Tk, or saying why it cannot be started."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import tkinter


class NoWindow(Exception):
    """Says why no window can open, and how to get one."""


@contextmanager
def needing_tk() -> Iterator[None]:
    try:
        import_module("tkinter")
    except ImportError as error:
        raise NoWindow(
            f"No window: this Python has no tkinter ({error}). "
            "Install python3-tk, or Python from python.org."
        ) from None
    yield
    gc.collect()  # now, for Tk aborts if the closed window is collected in another thread


def new_root() -> tkinter.Tk:
    import tkinter

    if sys.platform == "win32":  # or Windows stretches the window, and blurs it
        import ctypes

        with suppress(AttributeError, OSError):
            ctypes.windll.shcore.SetProcessDpiAwareness(1)
    try:
        return tkinter.Tk(className="MazeClassroom")
    except tkinter.TclError as error:
        raise NoWindow(f"No window: {_why_not(str(error))}") from None


def first_geometry(screen_width: int, screen_height: int) -> str:
    """Return a size and a place that use most of the screen, as Tk writes them."""
    height = min(screen_height - 100, screen_height * 7 // 8)  # less the title, menus and task bar
    # Several monitors may be reported as one very wide screen.
    width = min(screen_width, max(1366, screen_width * 15 // 16), height * 2)
    return f"{width}x{height}+{min((screen_width - width) // 2, 60)}+0"


def _why_not(complaint: str) -> str:
    """Tk's own words, which run to many lines when it cannot find its files, and the way out."""
    said = f"Tk did not start ({' '.join(complaint.split())[:200]})"
    if sys.platform in ("win32", "darwin"):
        return f"{said}. Install Python again from python.org, with its Tcl/Tk."
    if os.environ.get("DISPLAY"):
        return f"{said}. Check DISPLAY and python3-tk, or connect with ssh -X."
    return "there is no display. Run it on a desktop, or connect with ssh -X."
