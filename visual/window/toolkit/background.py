"""Slow work in a thread, so that the window stays alive. The work must not touch Tk."""

import gc
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import Any, NamedTuple, TypeVar

Result = TypeVar("Result")


class Job(NamedTuple):
    what: str  # to tell the user while it lasts
    future: Future[Any]
    then: Callable[[Any], object]  # gets the result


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
