"""Stop a student's call that takes too long. CPU time counts, so a busy machine fails no one."""

import _thread
import os
import signal
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from time import process_time, sleep, thread_time
from typing import TypeVar

Result = TypeVar("Result")

IDLE = 3  # times the limit: for a call that only waits, as on an empty queue.Queue
WALL_CLOCK = 60  # times the limit, however little of the machine it gets
GRACE = 2  # seconds of CPU more, and a call that will not be interrupted ends the process
MAX_DEPTH = 10_000  # an honest recursive solver needs a call for each cell
_TICK = 0.02
_STACK_FOR_A_CALL = 600  # bytes, where a call in Python is also a call in C
_WINDOWS_STACK = 2_000_000


class TimeUp(BaseException):
    """Not an Exception, which a student's `except` might swallow."""


class Watchdog:
    """Interrupts the main thread. While all is well, it touches `heartbeat` for the parent."""

    def __init__(self, heartbeat: Path) -> None:
        self._call: tuple[float, float] | None = None  # when it began, and its limit
        self._overdue: object = None
        signal.signal(signal.SIGINT, self._interrupt)
        threading.Thread(target=self._watch, args=[heartbeat], daemon=True).start()

    def call(self, function: Callable[[], Result], seconds: float) -> Result:
        _die_after(seconds + GRACE)
        try:
            self._call = process_time(), seconds
            return function()
        finally:
            self._call = None
            _die_after(0)

    def _interrupt(self, *_: object) -> None:
        if self._call and self._call is self._overdue:
            raise TimeUp

    def _watch(self, heartbeat: Path) -> None:
        watched, worked, ticks, idle = None, 0.0, 0, 0
        while True:
            sleep(_TICK)
            call, work = self._call, process_time() - thread_time()
            ticks = ticks + 1 if call is watched else 0
            idle = idle + 1 if ticks and work - worked < _TICK / 100 else 0
            watched, worked = call, work
            spent = max(idle * _TICK / IDLE, ticks * _TICK / WALL_CLOCK)
            if not call or max(spent, process_time() - call[0]) < call[1]:
                os.utime(heartbeat)
                continue
            self._overdue = call
            if sys.platform == "win32":
                _thread.interrupt_main()
            else:  # a real signal also ends a wait
                signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)


def _die_after(seconds: float) -> None:
    """Windows has no such timer. There the parent notices that the heartbeat has stopped."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)


def deepest_safe_recursion() -> int:
    """Return how many nested calls fit into this process's stack. More would crash Python."""
    if sys.platform == "win32":
        stack = _WINDOWS_STACK
    else:
        import resource

        stack = resource.getrlimit(resource.RLIMIT_STACK)[0]
    return stack // _STACK_FOR_A_CALL if stack > 0 else sys.maxsize
