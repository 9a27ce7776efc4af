"""Notes, tables and progress lines for the terminal."""

import sys
import threading
import time
from collections.abc import Sequence

MOVE_KEYS = {
    "Up": "U",
    "Down": "D",
    "Left": "L",
    "Right": "R",
    "w": "U",
    "s": "D",
    "a": "L",
    "d": "R",
}


def printable(text: str) -> str:
    """Users' text with its control characters spelled out, so that it stays text."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def note(*messages: str) -> None:
    """Tell the user things that are not results."""
    for message in messages:
        print(*map(printable, message.split("\n")), sep="\n", file=sys.stderr, flush=True)


def table(rows: Sequence[Sequence[object]]) -> str:
    """Columns that line up, numbers to the right. The first row is the heading."""
    cells = [
        [f"{v:,}" if isinstance(v, int) else "-" if v is None else printable(str(v)) for v in row]
        for row in rows
    ]
    columns = []
    for values, texts in zip(zip(*rows, strict=True), zip(*cells, strict=True), strict=True):
        align = str.rjust if any(isinstance(value, int) for value in values) else str.ljust
        columns.append([align(text, max(map(len, texts))) for text in texts])
    return "\n".join("  ".join(row).rstrip() for row in zip(*columns, strict=True))


class Progress:
    """`with Progress("Solving"):` shows a line on stderr once the work has taken a second."""

    def __init__(self, what: str) -> None:
        self.detail = ""
        self._what = printable(what)
        self._finished = threading.Event()
        self._ticker = threading.Thread(target=self._tick, daemon=True)

    def __enter__(self) -> "Progress":
        self._ticker.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._finished.set()
        self._ticker.join()

    def share(self, done: float) -> None:
        self.detail = f"{done:.0%}"

    def _tick(self) -> None:
        began, live, widest = time.monotonic(), sys.stderr.isatty(), 0
        while not self._finished.wait(1 if not widest else 0.5 if live else 5):
            line = f"{self._what[-44:]}... {self.detail} ({time.monotonic() - began:.0f} s)"
            widest = max(widest, len(line))
            print(line.ljust(widest), end="\r" if live else "\n", file=sys.stderr, flush=True)
        if live and widest:
            print(" " * widest, end="\r", file=sys.stderr, flush=True)
