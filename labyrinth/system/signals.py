"""The ways in which a program is told to stop: Ctrl-C, `kill`, a closed terminal, a logout."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # no platform has them all


class Stopped(KeyboardInterrupt):
    """Any of them, so that whatever tidies up after Ctrl-C tidies up after the others."""

    def __init__(self, number: int) -> None:
        self.number = number


def _stop(number: int) -> None:
    raise Stopped(number)


@contextmanager
def caught(handle: Callable[[int], object] = _stop) -> Iterator[None]:
    """Inside the block, `handle` gets the signal's number. One that nohup ignores stays ignored."""
    is_main_thread = threading.current_thread() is threading.main_thread()
    names = _NAMES if is_main_thread else ()  # no other thread may set a handler
    with ExitStack() as undo:
        for name in names:
            number = getattr(signal, name, None)
            # A handler of None was set outside Python, so we could not put it back.
            if number and signal.getsignal(number) not in (signal.SIG_IGN, None):
                before = signal.signal(number, lambda received, frame: handle(received))
                undo.callback(signal.signal, number, before)
        yield
