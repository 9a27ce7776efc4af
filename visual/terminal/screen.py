"""A full-screen terminal that scrolls to follow a point, and is always put back as it was."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from types import FrameType

from visual.playback import Clock
from visual.terminal import keyboard
from visual.terminal.text import Style

_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l"  # a second screen, no cursor, no wrapping
_LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"
TICK = 0.25  # seconds: how soon an idle game notices a resize
QUIT = ("q", "x")
WATCH_KEYS = "Space pauses, Left and Right step, + and - change speed, Q quits."


class Screen:
    def __init__(self, style: Style) -> None:
        self._style = style
        self._left = self._top = 0
        self._shown: object = None
        self._terminal, self._signals = ExitStack(), ExitStack()

    def __enter__(self) -> "Screen":
        for name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGTSTP"):
            if number := getattr(signal, name, None):
                handler = self._suspend if name == "SIGTSTP" else self._quit
                self._signals.callback(signal.signal, number, signal.signal(number, handler))
        self._take_over()
        return self

    def __exit__(self, *_: object) -> None:
        self._terminal.close()
        self._signals.close()

    def _take_over(self) -> None:
        keyboard.enable_ansi()
        self.keys = self._terminal.enter_context(keyboard.keyboard())
        self._terminal.callback(_send, _LEAVE)
        _send(_ENTER)
        self._shown = None

    def _quit(self, number: int, frame: FrameType | None) -> None:
        sys.exit(128 + number)  # by way of __exit__

    def _suspend(self, number: int, frame: FrameType | None) -> None:
        """Ctrl-Z: hand the terminal back, stop, and take it again after `fg`."""
        self._terminal.close()
        signal.signal(number, signal.SIG_DFL)
        os.kill(os.getpid(), number)
        signal.signal(number, self._suspend)
        self._take_over()

    def steer(self, clock: Clock, wait: float) -> bool:
        """Hand the keys that are pressed to a clock. Returns False if one of them quits."""
        for key in self.keys(wait):
            if key in QUIT:
                return False
            clock.press(key)
        return True

    def show(
        self,
        lines: Callable[[range], list[str]],
        extent: tuple[int, int],
        focus: tuple[int, int],
        status: list[str],
    ) -> None:
        """Show as much of a drawing as fits above the status lines. Pairs are (row, column)."""
        columns, rows = size()
        room = max(rows - len(status), 1)
        self._top = scrolled(self._top, focus[0], room, extent[0])
        self._left = scrolled(self._left, focus[1], columns, extent[1])
        visible = lines(range(self._top, min(self._top + room, extent[0])))
        picture = [line[self._left : self._left + columns] for line in visible]
        if (picture, status, columns, rows) != self._shown:
            self._shown = picture, status, columns, rows
            painted = [*map(self._style.paint, picture), *(line[:columns] for line in status)]
            _send(
                "".join(f"\x1b[{at};1H\x1b[2K{line}" for at, line in enumerate(painted[:rows], 1))
            )
            if len(painted) < rows:
                _send(f"\x1b[{len(painted) + 1};1H\x1b[J")


def scrolled(first: int, focus: int, room: int, length: int) -> int:
    """Scroll as little as keeps the focus away from the edges."""
    margin = room // 4
    first = max(min(first, focus - margin), focus + margin + 1 - room)
    return max(0, min(first, length - room))


def size() -> tuple[int, int]:
    """Not shutil's, which believes a stale COLUMNS variable over the terminal itself."""
    with suppress(OSError):
        columns, rows = os.get_terminal_size(sys.stdout.fileno())
        return columns or 80, rows or 24
    return 80, 24


def _send(codes: str) -> None:
    with suppress(OSError):  # the terminal may be gone
        print(codes, end="", flush=True)
