"""Code as the player shows it: pseudocode, or the real source of the function that is running."""

import os
from collections.abc import Callable, Sequence
from functools import cache
from textwrap import dedent
from types import CodeType
from typing import NamedTuple, cast

from labyrinth.errors import counted
from labyrinth.runs.source_log import MOST_STEPS, Size, SourceLog
from visual.algorithms.source import folded_lines, place_of
from visual.algorithms.variables import Roles, roles_in

MOST_VARIABLES = 6


class Listing(NamedTuple):
    title: str
    lines: Sequence[str]
    lit: int | None  # an index into `lines`
    variables: Sequence[tuple[str, str]] = ()  # names and values
    numbers: Sequence[int] = ()  # of the lines in their file, if it is real source
    ran: int = 0  # how many lines above the lit one ran with it

    @property
    def shown_variables(self) -> list[str]:
        """As many as there is room for. If there are more, the last says how many."""
        shown = [f"{name} = {value}" for name, value in self.variables]
        if len(shown) > MOST_VARIABLES:
            shown[MOST_VARIABLES - 1 :] = [f"and {len(shown) - MOST_VARIABLES + 1} more"]
        return shown


def of_source(log: SourceLog, step: int, name: Callable[[int], str]) -> Listing | None:
    """Return the function that took a step, or None if its source cannot be had."""
    if not log.stops:
        return None
    code, number, variables = log.stops[max(0, min(step, len(log.stops)) - 1)]
    first, lines = _read(code)
    if not lines:
        return None
    title = f"{code.co_name}, in {os.path.basename(code.co_filename)}"
    if step > MOST_STEPS:
        title += f": lit for the first {MOST_STEPS:,} steps only"
    source = "\n".join(lines)
    kept = [line for line in range(1, len(lines) + 1) if line not in folded_lines(source)]
    listing = Listing(title, [lines[line - 1] for line in kept], None)
    listing = listing._replace(numbers=[first + line - 1 for line in kept])
    if not 0 < step <= len(log.stops):
        return listing
    place = place_of(source, number - first + 1)
    if place.current is not None:
        variables = {name: value for name, value in variables.items() if name in place.current}
    ran = [index for index, line in enumerate(kept) if place.first <= line <= place.last]
    if not ran:  # the file has been edited since it was run
        return listing
    shown = _in_words(variables, roles_in(source), name)[::-1]  # the innermost first
    return listing._replace(lit=ran[-1], ran=len(ran) - 1, variables=shown)


@cache
def _read(code: CodeType) -> tuple[int, list[str]]:
    import inspect

    try:
        lines, first = inspect.getsourcelines(code)
    except OSError:
        return 0, []
    return first, dedent("".join(lines)).expandtabs(4).splitlines()


def _in_words(
    variables: dict[str, object], roles: Roles, name: Callable[[int], str]
) -> list[tuple[str, str]]:
    shown = []
    for variable, value in variables.items():
        if variable in roles.dull and not isinstance(value, Size):
            continue
        is_node = variable in roles.nodes and type(value) is int
        shown.append((variable, name(cast(int, value)) if is_node else _value(value)))
    return shown


def _value(value: object) -> str:
    if isinstance(value, Size):
        return counted(value, "item")
    if hasattr(value, "row") and hasattr(value, "col"):
        return f"({value.row}, {value.col})"
    return f"{value:.4g}" if isinstance(value, float) else repr(value)
