"""Slow work in a thread, so that the window stays alive. The work must not touch Tk."""

import gc
import threading
from collections.abc import Callable
from functools import partial
from typing import NoReturn, TypeVar

Result = TypeVar("Result")


class Job(threading.Thread):
    finish: Callable[[], object]  # once it has ended, the window calls this in its own thread

    def __init__(
        self, what: str, work: Callable[[], Result], then: Callable[[Result], object]
    ) -> None:
        def attempt() -> None:
            try:
                self.finish = partial(then, work())
            except Exception as error:
                self.finish = partial(_raise, error)

        super().__init__(target=attempt, daemon=True)
        self.what = what
        gc.collect()  # Tk aborts if another thread's collection frees an earlier window
        self.start()


def _raise(error: Exception) -> NoReturn:
    raise error
