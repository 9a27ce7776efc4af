"""Code as the player shows it: pseudocode, or the real source of the function that is running."""

import os
from collections.abc import Callable, Sequence
from functools import cache
from textwrap import dedent
from types import CodeType
from typing import NamedTuple, cast

from labyrinth.errors import counted
from labyrinth.runs.source_log import MOST_STEPS, Size, SourceLog
from visual.algorithms.variables import Roles, roles_in

MOST_VARIABLES = 6


class Listing(NamedTuple):
    title: str
    lines: Sequence[str]
    lit: int | None  # an index into `lines`
    variables: Sequence[tuple[str, str]] = ()  # names and values
    first_number: int = 0  # of the first line in its file; 0 leaves the lines unnumbered
    ran: int = 0  # how many lines above the lit one ran with it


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
    if not 0 < step <= len(log.stops):
        return Listing(title, lines, None, (), first)
    shown = _in_words(variables, roles_in("\n".join(lines)), name)
    lit = number - first
    return Listing(title, lines, lit, shown[-MOST_VARIABLES:], first, _run_up(lines, lit))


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


def _run_up(lines: Sequence[str], lit: int) -> int:
    """The plain statements just above a `yield` do the work that it reports."""

    def indent(line: str) -> int:
        return len(line) - len(line.lstrip())

    count = 0
    for line in reversed(lines[:lit]):
        if indent(line) != indent(lines[lit]) or line.lstrip().startswith(("yield", '"""')):
            break
        count += 1
    return count
