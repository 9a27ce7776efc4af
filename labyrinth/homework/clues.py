"""Evidence of a mistake that is not in the calls or the answers, but in the code itself."""

import ast
import heapq
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple


class Clue(NamedTuple):
    mistake: str
    line: int


def how_route_is_lost(source: str) -> Clue | None:
    """Return the line that loses a route, if there is just one kind of such line."""
    clues: dict[str, int] = {}
    with suppress(SyntaxError, ValueError, RecursionError):
        for part in ast.walk(ast.parse(source.removeprefix("\ufeff"))):
            match part:
                case ast.Return(value) | ast.Assign(_, value) if _method(value) == "reverse":
                    clues.setdefault("reverse-gives-none", part.lineno)
                case ast.FunctionDef() if line := _line_of_ignored_call(part):
                    clues.setdefault("ignores-recursion", line)
    return Clue(*clues.popitem()) if len(clues) == 1 else None


def _method(value: ast.expr | None) -> str:
    """Return the last name of what an expression calls, or ""."""
    match value:
        case ast.Call(ast.Name(name)) | ast.Call(ast.Attribute(_, name)):
            return name
    return ""


def _line_of_ignored_call(function: ast.FunctionDef) -> int:
    """Return where a function that has a result calls itself and drops that result, or 0."""
    parts = list(ast.walk(function))
    if any(isinstance(part, ast.Return) and part.value for part in parts):
        for part in parts:
            if isinstance(part, ast.Expr) and _method(part.value) == function.name:
                return part.lineno
    return 0


def misuse_of_heapq(load_and_run: Callable[[], None]) -> str:
    """Watch whether heappop ever misses the smallest entry. Return the mistake, or ""."""
    real_pop, real_push = heapq.heappop, heapq.heappush
    pops = pushes = misses = 0

    def heappop(heap: list[Any]) -> Any:
        nonlocal pops, misses
        pops += 1
        entry = real_pop(heap)
        with suppress(TypeError):  # entries that the heap itself has never had to compare
            # With `<=` in a student's __lt__, each of two equal entries is less than the other.
            if any(other < entry and not entry < other for other in heap):
                misses += 1
        return entry

    def heappush(heap: list[Any], entry: Any) -> None:
        nonlocal pushes
        pushes += 1
        real_push(heap, entry)

    vars(heapq).update(heappop=heappop, heappush=heappush)
    try:
        load_and_run()
    finally:
        vars(heapq).update(heappop=real_pop, heappush=real_push)
    if not misses:
        return ""
    return "append-to-heap" if pushes < pops / 2 else "changes-heap"
