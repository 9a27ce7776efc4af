"""Slow work in a thread, so that the window stays alive. The work must not touch Tk."""

import gc
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

Result = TypeVar("Result")


def start(work: Callable[[], Result]) -> Future[Result]:
    """Not an executor's thread, which Python would wait for after Ctrl-C."""
    future: Future[Result] = Future()

    def attempt() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    gc.collect()  # Tk aborts if another thread's collection frees an earlier window
    Thread(target=attempt, daemon=True).start()
    return future
