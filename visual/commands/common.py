"""What every command does alike: run, show, save, and end with a true status."""

import atexit
import gc
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from labyrinth.errors import InputError
from labyrinth.system import signals
from labyrinth.system.files import write_files
from visual import streams
from visual.algorithms.provided import Provided
from visual.messages import OUT_OF_MEMORY, Progress, note
from visual.playback import Playback

if TYPE_CHECKING:
    from visual.export.pictures import Animation
    from visual.window import Window

DONE, NO_SOLUTION, BAD_INPUT = 0, 1, 2
_SIGNALLED = 128  # and the signal's number, as shells expect: 130 after Ctrl-C


def run(command: Callable[[], int]) -> int:
    """Run a command so that nothing the user does ends in a traceback, or in a false status."""
    atexit.register(gc.freeze)  # a last collection would take a tenth of a short command's time
    with streams.guarded() as output:
        try:
            with signals.caught():
                status = _attempt(command)
                output.flush()
        except KeyboardInterrupt as stop:
            return _SIGNALLED + getattr(stop, "number", signal.SIGINT)
        if output.failure:
            note(_refusal(output.failure, "The output"))
        return BAD_INPUT if output.failure else status


def each(names: Iterable[str], command: Callable[[str], int]) -> int:
    """Run a command on every file. One bad file does not stop the rest; the worst status counts."""
    return max((_attempt(partial(command, name), name) for name in names), default=DONE)


def shown(provided: Provided, playback: Playback, open_it: Callable[["Window"], object]) -> bool:
    """Return whether a window could open. If not, a note says why."""
    from visual.window import NoWindow, Window

    try:
        open_it(Window(provided, playback))
    except NoWindow as reason:
        note(str(reason))
        return False
    return True


def save(animation: Callable[[], "Animation"], flags: Namespace) -> None:
    """Write what --save, --step and --paper ask for."""
    from visual.export import pictures

    with Progress(f"Saving {flags.save}"):
        pictures.save(flags.save, animation(), flags.step, flags.paper)
    note(f"Saved {flags.save}")


def write_new_program(path: str, text: str, kind: str) -> None:
    """Write a starter, but never over someone's work."""
    if not path.lower().endswith(".py"):
        raise InputError(f"{path}: {kind} is a Python file. End the name with .py.")
    if os.path.lexists(path):
        raise InputError(f"{path}: already exists, and was left alone. Choose another name.")
    write_files({path: text.encode()})


def _attempt(command: Callable[[], int], subject: str = "Maze Classroom") -> int:
    try:
        return command()
    except InputError as error:
        problem = str(error)
    except OSError as error:
        problem = _refusal(error, subject)
    except MemoryError:
        problem = ""  # even a message must wait until the error has let go of the work
    sys.stdout.flush()
    note(problem or f"{subject}: {OUT_OF_MEMORY}")
    return BAD_INPUT


def _refusal(error: OSError, subject: str) -> str:
    return f"{error.filename or subject}: {error.strerror or error}. Check the disk and the rights."
