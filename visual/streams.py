"""Standard output and error, whatever becomes of them.

A reader may leave (`| head`), a disk may fill up, and under pythonw there are no streams at all.
None of that stops a command: it goes on to write its files and to find its true status.
"""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast

_READER_LEFT = (errno.EPIPE, errno.ECONNRESET, errno.EINVAL)  # the last is how Windows says it


class Outlet:
    """Stands in for a stream, and drops what can no longer be written to it."""

    def __init__(self, stream: TextIO, is_open: bool) -> None:
        self._stream, self.is_open = stream, is_open
        self.failure: OSError | None = None  # why text was lost that someone still wanted

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
        except OSError as error:
            self._give_up(error)
        return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._give_up(error)

    def isatty(self) -> bool:
        return self.is_open and is_terminal(self._stream)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def _give_up(self, error: OSError) -> None:
        self.is_open = False
        self.failure = self.failure or (None if error.errno in _READER_LEFT else error)
        # Python flushes once more as it exits, and would complain then.
        with suppress(OSError), open(os.devnull, "w") as nowhere:
            os.dup2(nowhere.fileno(), self._stream.fileno())


@contextmanager
def guarded() -> Iterator[Outlet]:
    """Inside the block, printing cannot fail. Gives the outlet of standard output."""
    with ExitStack() as undo:

        def usable(stream: TextIO | None, mode: str) -> TextIO:
            # A new file takes the lowest free number: that of the closed stream.
            stream = stream or cast(TextIO, undo.enter_context(open(os.devnull, mode)))
            with suppress(OSError):
                os.set_inheritable(stream.fileno(), True)
            if isinstance(stream, io.TextIOWrapper):
                with suppress(OSError):  # too late for input that has been read from
                    stream.reconfigure(errors="backslashreplace")
            return stream

        usable(sys.stdin, "r")
        output, errors = (Outlet(usable(s, "w"), bool(s)) for s in (sys.stdout, sys.stderr))
        undo.enter_context(redirect_stdout(cast(TextIO, output)))
        undo.enter_context(redirect_stderr(cast(TextIO, errors)))
        undo.callback(errors.flush)
        undo.callback(output.flush)
        yield output


def is_read() -> bool:
    """Whether printing is still worth the trouble. Long listings ask, and stop."""
    return getattr(sys.stdout, "is_open", True)


def is_terminal(stream: TextIO | None) -> bool:
    """IDLE's shell claims to be a terminal, but has no file behind it and knows no cursor codes."""
    with suppress(OSError, ValueError):
        return stream is not None and stream.isatty() and os.isatty(stream.fileno())
    return False
