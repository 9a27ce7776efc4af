"""Recursion that does not overflow.

Python's own call stack ends at about 1,000 calls, and a step that is yielded from the deepest of
them passes through all the others. So we keep the calls on a Stack of our own.
"""

from collections.abc import Callable, Generator
from math import inf
from typing import Any, ParamSpec, TypeVar

from labyrinth.runs.steps import Step
from lliststack import Stack

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
RecursiveSteps = Generator[Step, None, Result]


def at_any_depth(
    function: Callable[Arguments, RecursiveSteps[Result]], most: float = inf
) -> Callable[Arguments, RecursiveSteps[Result]]:
    """Decorates a generator, local to one search, that calls itself with `yield from`.

    A call that would be more than `most` deep raises RecursionError, out of the first call.
    """
    calls: Stack[Any] = Stack()

    def call(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Any:
        steps = function(*args, **kwargs)
        return _hand_over(steps) if calls else _run(steps, calls, most)

    return call


def _hand_over(steps: Any) -> Generator[Any, Any, Any]:
    """An inner call asks `_run` to run it, and is sent the result."""
    return (yield steps)


def _run(steps: Any, calls: Stack[Any], most: float) -> RecursiveSteps[Any]:
    calls.push(steps)
    result = None
    while True:
        try:
            item, result = steps.send(result), None
        except StopIteration as returned:
            calls.pop()
            if calls.is_empty():
                return returned.value
            steps, result = calls.peek(), returned.value
            continue
        if isinstance(item, tuple):
            yield item
        elif len(calls) < most:
            calls.push(steps := item)
        else:
            raise RecursionError
