"""What goes wrong through no fault of the program. Each message is written for the user."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """A file, flag or argument that cannot be used."""


class MissingEnd(InputError, AssertionError):
    """A maze with no start or no exit; the course's Maze raises AssertionError for that."""


class Unclear(InputError):
    """A maze file with more than one plausible reading."""


class MissingFile(InputError, FileNotFoundError):
    """A file that is not there."""


@contextmanager
def about(name: object) -> Iterator[None]:
    """Put a file's name in front of any InputError raised inside."""
    try:
        yield
    except InputError as error:
        raise type(error)(f"{name}: {error}") from None


def counted(number: int, noun: str) -> str:
    """'1 move', '1,200 moves'."""
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def quoted(text: str) -> str:
    """A piece of the user's input, short and harmless enough for a message."""
    return repr(text if len(text) <= 24 else text[:21] + "...")
