"""Notes, tables and progress lines for the terminal."""

import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress

from visual.streams import is_terminal

OUT_OF_MEMORY = "out of memory. Try something smaller, or close other programs."


def printable(text: str) -> str:
    """Users' text with its control characters spelled out, so that it stays text."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def note(*messages: str) -> None:
    """Tell the user things that are not results."""
    for message in messages:
        _tell("\n".join(map(printable, message.split("\n"))) + "\n")


def _tell(text: str) -> None:
    if sys.stderr:  # a student's own program may run under pythonw, where there is none
        print(text, end="", file=sys.stderr, flush=True)


def table(rows: Sequence[Sequence[object]]) -> str:
    """Columns that line up, numbers to the right. The first row is the heading."""
    cells = [[_cell(value) for value in row] for row in rows]
    columns = []
    for values, texts in zip(zip(*rows, strict=True), zip(*cells, strict=True), strict=True):
        align = str.rjust if any(isinstance(value, int | float) for value in values) else str.ljust
        columns.append([align(text, max(map(len, texts))) for text in texts])
    return "\n".join("  ".join(row).rstrip() for row in zip(*columns, strict=True))


def _cell(value: object) -> str:
    if isinstance(value, int | float):
        return f"{value:,}"
    return "-" if value is None else printable(str(value))


class Progress:
    """`with Progress("Solving"):` shows a line on stderr once the work has taken a second."""

    def __init__(self, what: str) -> None:
        self.detail = ""
        self._what = printable(what)
        self._finished = threading.Event()
        self._ticker = threading.Thread(target=self._tick, daemon=True)

    def __enter__(self) -> "Progress":
        with suppress(RuntimeError):  # no memory for a thread: the work matters more
            self._ticker.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._finished.set()
        if self._ticker.is_alive():
            self._ticker.join()

    def share(self, done: float) -> None:
        self.detail = f"{done:.0%}"

    def _tick(self) -> None:
        with suppress(MemoryError):  # the work will meet it too, and say so
            self._show_until_finished()

    def _show_until_finished(self) -> None:
        began, live, widest = time.monotonic(), is_terminal(sys.stderr), 0
        while not self._finished.wait(1 if not widest else 0.5 if live else 5):
            line = f"{self._what[-44:]}... {self.detail} ({time.monotonic() - began:.0f} s)"
            widest = max(widest, len(line))
            _tell(line.ljust(widest) + ("\r" if live else "\n"))
        if live and widest:
            _tell(" " * widest + "\r")
