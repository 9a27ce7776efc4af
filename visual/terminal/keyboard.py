"""Single key presses, on POSIX terminals and on the Windows console."""

import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

# Given a time to wait, returns the names of the keys pressed: the same as in the windows.
KeyReader = Callable[[float], list[str]]

_ESCAPES = {"A": "Up", "B": "Down", "C": "Right", "D": "Left", "H": "Home", "F": "End"}
_ESCAPES |= {"1~": "Home", "4~": "End", "5~": "Prior", "6~": "Next"}
_SCAN_CODES = {"H": "Up", "P": "Down", "M": "Right", "K": "Left", "G": "Home", "O": "End"}
_SCAN_CODES |= {"I": "Prior", "Q": "Next"}
_NAMED = {" ": "space", "\x04": "q"}
_NAMED |= {"\x7f": "BackSpace", "\b": "BackSpace", "\r": "Return", "\n": "Return"}
_UNFINISHED = re.compile(r"\x1b[\[O]?[\d;]*\Z")


def is_terminal() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()


def decode(typed: str) -> list[str]:
    """Key names from what a terminal sent. An arrow is ESC [ A, which must not count as an A."""
    names = []
    for number, final, plain in re.findall(r"\x1b[\[O](\d*)[\d;]*([A-Za-z~])|(.)", typed, re.S):
        if plain:
            names.append(_NAMED.get(plain, plain.lower()))
        else:
            names.append(_ESCAPES.get(number + final if final == "~" else final, ""))
    return names


def windows_keys(wait: float, waiting: Callable[[], object], read: Callable[[], str]) -> list[str]:
    """The console cannot wait for a key with a time limit, so look now and then."""
    deadline = time.monotonic() + wait
    while not waiting():
        if time.monotonic() >= deadline:
            return []
        time.sleep(0.02)
    key = read()
    if key == "\x03":
        raise KeyboardInterrupt
    return [_SCAN_CODES.get(read(), "")] if key in "\0\xe0" else decode(key)


if sys.platform == "win32":
    import ctypes
    import msvcrt

    def enable_ansi() -> None:
        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        console = ctypes.c_void_p(msvcrt.get_osfhandle(1))
        if kernel.GetConsoleMode(console, ctypes.byref(mode)):
            kernel.SetConsoleMode(console, mode.value | 4)  # ENABLE_VIRTUAL_TERMINAL_PROCESSING

    @contextmanager
    def keyboard() -> Iterator[KeyReader]:
        yield lambda wait: windows_keys(wait, msvcrt.kbhit, msvcrt.getwch)

else:
    import select
    import termios
    import tty

    def enable_ansi() -> None:
        """POSIX terminals have it on."""

    @contextmanager
    def keyboard() -> Iterator[KeyReader]:
        """Keys arrive unechoed and at once. Ctrl-C still interrupts."""
        stdin = sys.stdin.fileno()

        def read(wait: float) -> list[str]:
            typed = ""
            while select.select([stdin], [], [], wait)[0]:
                try:
                    more = os.read(stdin, 256)
                except OSError:
                    more = b""
                if not more:  # the terminal has hung up
                    return ["q"]
                typed += more.decode(errors="ignore")
                if not _UNFINISHED.search(typed):
                    break
                wait = 0.05  # over a slow line, the rest of an arrow key is still on its way
            return decode(typed)

        saved = termios.tcgetattr(stdin)
        try:
            tty.setcbreak(stdin, termios.TCSANOW)
            yield read
        finally:
            with suppress(termios.error):  # the terminal may be gone
                termios.tcsetattr(stdin, termios.TCSADRAIN, saved)
