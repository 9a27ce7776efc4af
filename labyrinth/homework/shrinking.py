"""Find a small example of a failure."""

from collections.abc import Callable, Iterable
from time import process_time
from typing import Any, TypeVar

Example = TypeVar("Example")

SECONDS = 1.5  # of CPU, for all the shrinking of one hand-in


def shrink(
    example: Example,
    smaller: Callable[[Example], Iterable[Example]],
    size: Callable[[Example], Any],
    fails: Callable[[Example], bool],
    until: float,
) -> Example:
    """Take any smaller example that still fails, until none does or the CPU clock says `until`."""
    while True:
        for candidate in smaller(example):
            if process_time() > until:
                return example
            if size(candidate) < size(example) and fails(candidate):
                example = candidate
                break
        else:
            return example
