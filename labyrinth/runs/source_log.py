"""Which line of Python took each step, and what its variables were.

An algorithm is a generator, so between two steps it stands still at a `yield`, and its frame can
simply be read. Nothing is written down by hand, so nothing can go stale.
"""

from array import array
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from types import CodeType, FrameType, GeneratorType, NoneType
from typing import Any, NamedTuple, cast

from labyrinth.runs.steps import Route, SearchSteps, Steps

MOST_STEPS = 20_000
_PLAIN = {int, float, bool, str, NoneType}
_TABLES = (array, bytearray, defaultdict, tuple)


class Size(int):
    """What is kept of a container, which goes on changing."""


class Stop(NamedTuple):
    code: CodeType
    line: int
    variables: dict[str, object]


class SourceLog:
    def __init__(self) -> None:
        self.stops: list[Stop] = []  # for steps 1, 2, 3 and so on, up to MOST_STEPS

    def watch(self, steps: Steps) -> SearchSteps:
        """The same steps, noting each on the way."""
        while len(self.stops) < MOST_STEPS:
            try:
                step = next(steps)
            except StopIteration as end:
                route: Route | None = end.value
                return route
            frame = _innermost(steps)
            self.stops.append(Stop(frame.f_code, frame.f_lineno, _variables(frame)))
            yield step
        return (yield from cast(SearchSteps, steps))


def _innermost(steps: Steps) -> FrameType:
    """A generator that only passes steps on uses `yield from`, or calls their source `steps`."""
    inner: Any = steps
    while isinstance(inner, GeneratorType) and inner.gi_frame:
        frame = inner.gi_frame
        inner = inner.gi_yieldfrom or frame.f_locals.get("steps")
    return frame


def _variables(frame: FrameType) -> dict[str, object]:
    kept = {}
    for name, value in frame.f_locals.items():
        # No stack or path can be this long within the steps that are logged.
        is_node_table = type(value) is list and len(value) > MOST_STEPS
        if not is_node_table and (keep := _keeper(value.__class__)):
            kept[name] = keep(value)
    return kept


@cache
def _keeper(kind: type) -> Callable[[Any], object] | None:
    """Numbers, positions and containers; not functions, settings or a table for every node."""
    if kind in _PLAIN or "row" in getattr(kind, "__dataclass_fields__", ()):
        return lambda value: value
    if hasattr(kind, "__len__") and not issubclass(kind, _TABLES):
        return lambda value: Size(len(value))
    return None
