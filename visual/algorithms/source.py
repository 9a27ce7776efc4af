"""A function's source as the code view shows it: without the lines that only report steps."""

import ast
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

Block = Sequence[ast.stmt]
_SIMPLE = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr)


class Place(NamedTuple):
    """Where a function stands still. Lines are counted from 1 within the source."""

    first: int  # the lines that did what the step reports
    last: int
    current: frozenset[str] | None  # the variables that are not left over; None if unknown


@cache
def function_in(source: str) -> ast.FunctionDef | None:
    try:
        function = ast.parse(source).body[0]
    except SyntaxError:  # the file may have been edited since it was run
        return None
    return function if isinstance(function, ast.FunctionDef) else None


@cache
def folded_lines(source: str) -> frozenset[int]:
    """Return the lines of decorators, and of the reports that other lines can stand in for."""
    function = function_in(source)
    if not function:
        return frozenset()
    lines = set(range(1, function.lineno))
    for block in _blocks(function):
        for index, statement in enumerate(block):
            if _stand_ins(block, index):
                lines.update(range(statement.lineno, _end(statement) + 1))
    return frozenset(lines)


@cache
def place_of(source: str, line: int) -> Place:
    """Return what to show for a function that has stopped at a line."""
    function = function_in(source)
    if not function:
        return Place(line, line, None)
    current = {parameter.arg for parameter in function.args.args}
    around: ast.stmt = function
    first = last = line
    while found := _child_at(around, line):
        block, index = found
        # A variable is current if it was set on the way here. One that only an inner loop, a
        # branch or a later line sets may still hold what an earlier pass left in it.
        for earlier in block[:index]:
            current |= _always_set_by(earlier)
        around = block[index]
        current |= _set_in_header(around)
        if stand_ins := _stand_ins(block, index):
            first, last = stand_ins[0].lineno, _end(stand_ins[-1])
    return Place(first, last, frozenset(current))


def _end(statement: ast.stmt) -> int:
    return statement.end_lineno or statement.lineno


def _own_blocks(statement: ast.AST) -> list[Block]:
    blocks = (getattr(statement, field, None) for field in ("body", "orelse", "finalbody"))
    return [block for block in blocks if isinstance(block, list)]


def _blocks(function: ast.FunctionDef) -> Iterator[Block]:
    for part in ast.walk(function):
        yield from _own_blocks(part)


def _child_at(statement: ast.stmt, line: int) -> tuple[Block, int] | None:
    """Return the block and the index of the statement, one level down, that holds a line."""
    for block in _own_blocks(statement):
        for index, child in enumerate(block):
            if child.lineno <= line <= _end(child):
                return block, index
    return None


def _is_report(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Yield)


def _stand_ins(block: Block, index: int) -> Block:
    """Return the statements that do what a report tells of; none if it must show itself.

    They are the plain statements just above it, or else a `return` or `continue` under it.
    """
    if not _is_report(block[index]) or _does_work(block[index]):
        return []
    first = index
    while first and _is_plain(block[first - 1]):
        first -= 1
    following = block[index + 1 : index + 2]
    if following and isinstance(following[0], ast.Return | ast.Continue):
        return [*block[first:index], *following]
    return block[max(first, index - 2) : index]


def _is_plain(statement: ast.stmt) -> bool:
    is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return isinstance(statement, _SIMPLE) and not (_is_report(statement) or is_docstring)


def _does_work(report: ast.stmt) -> bool:
    """A generator of mazes knocks a wall down by reporting it, or rolls its dice in the report."""
    words = {getattr(part, "id", "") for part in ast.walk(report)}
    return bool(words & {"JOIN", "MERGE", "RAISE", "CLEAR", "random"})


def _stored(*parts: ast.AST) -> set[str]:
    names = (each for part in parts for each in ast.walk(part) if isinstance(each, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def _set_in_header(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.For):
        return _stored(statement.target)
    return _stored(statement.test) if isinstance(statement, ast.If | ast.While) else set()


def _always_set_by(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.If):
        one, other = (
            set().union(*map(_always_set_by, block)) for block in (statement.body, statement.orelse)
        )
        return _stored(statement.test) | one & other
    return _stored(statement) if isinstance(statement, _SIMPLE) else set()
