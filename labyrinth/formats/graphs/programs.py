"""The dicts and lists that a JSON file or a Python program writes out. Nothing is ever run."""

import ast
import json
import re
import warnings
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import Any, NamedTuple

from labyrinth.errors import InputError, quoted
from labyrinth.formats.graphs.rewriting import all_arguments, written_out
from labyrinth.formats.graphs.written import fault

MAX_PROGRAM = 1_000_000  # letters
_OLD_PRINT = r"(?m)^([ \t]*)print[ \t]+[^\s(=].*"  # as Python 2 has it
_ADDS_AN_EDGE = (
    r"(?i)\b(connect|(add|insert|adiciona|agrega)\w*?"
    r"(edge|conn?ect|link|road|neighb|adjac|child|aresta|arista)\w*)$"
)


class Literal(NamedTuple):
    name: str  # of its variable or key, if it has one
    line: int
    value: Any


def literals_in(text: str) -> list[Literal]:
    """Return the whole of a JSON file, or each dict and list that a program writes out."""
    with suppress(json.JSONDecodeError, RecursionError):
        return [Literal("", 1, json.loads(text, object_pairs_hook=_without_repeats))]
    if len(text) > MAX_PROGRAM:
        raise InputError(
            "this is not valid JSON, and too long to be read as Python. Check its end."
        )
    tree = _parsed(re.sub(_OLD_PRINT, r"\1pass", text.strip(" ")))
    found = []
    for name, part in _named_parts(tree):
        if isinstance(part, ast.Dict | ast.List | ast.Tuple):
            with suppress(ValueError, TypeError):  # it is worked out, and not written out
                found.append((Literal(name, part.lineno, ast.literal_eval(part)), part))
    for _, part in found:
        _refuse_repeats(part)
    literals = [literal for literal, _ in found] + _added_edges(tree)
    literals.sort(key=lambda literal: literal.line)
    by_line = {line: list(same) for line, same in groupby(literals, lambda literal: literal.line)}
    for scope in ast.walk(tree):
        if isinstance(scope, ast.Module | ast.FunctionDef):
            _add_later_entries(by_line, list(_statements_of(scope)))
    return [each for each in literals if "[" not in each.name]


def _parsed(program: str) -> ast.Module:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about the program's style
            return written_out(ast.parse(program))
    except SyntaxError as error:
        raise fault(error.lineno or 0, f"this is neither JSON nor Python: {error.msg}.") from None
    except (RecursionError, MemoryError, ValueError):
        raise InputError("its brackets are nested too deeply for a graph.") from None


def _added_edges(tree: ast.Module) -> list[Literal]:
    """Return the calls such as `g.add_edge("S", "A", 3)` as a list of edges, one for each graph."""
    calls = defaultdict(list)
    for part in ast.walk(tree):
        if isinstance(part, ast.Call) and re.search(_ADDS_AN_EDGE, ast.unparse(part.func)):
            function = ast.unparse(part.func)
            calls[function.rpartition(".")[2] if _owning_node(part) else function].append(part)
    found = []
    for name, each in calls.items():
        each.sort(key=lambda call: (call.lineno, call.col_offset))
        with suppress(ValueError, TypeError):  # if any is worked out, the list would lack an edge
            found.append(Literal(name, each[0].lineno, list(map(_arguments, each))))
    return found


def _owning_node(call: ast.Call) -> list[ast.expr]:
    """Return the node in `arad.add_neighbor(sibiu, 140)`, or nothing if the call has none."""
    match call.func:
        case ast.Attribute(ast.Constant() as node):
            return [node]
    return []


def _arguments(call: ast.Call) -> tuple[Any, ...]:
    arguments = all_arguments(call)
    match arguments:
        case [ast.Tuple(parts)]:
            arguments = parts
        case [ast.Call() as edge]:  # add_edge(Road("S", "A", 3))
            arguments = all_arguments(edge)
        case [ast.Name(), _, _, _] if isinstance(call.func, ast.Name):  # the graph comes first
            del arguments[0]
    return tuple(map(ast.literal_eval, _owning_node(call) + arguments))


def _add_later_entries(by_line: dict[int, list[Literal]], statements: list[ast.stmt]) -> None:
    """Add to each dict and list of a scope what lines such as `graph["A"] = ["B"]` put into it."""
    assigned = [each.value for each in statements if isinstance(each, ast.Assign | ast.AnnAssign)]
    own = [each for value in assigned if value for each in by_line.get(value.lineno, [])]
    dicts = {each.name: each.value for each in own if isinstance(each.value, dict)}
    lists = {each.name: each.value for each in own if isinstance(each.value, list)}
    for statement in statements:
        # It may be worked out, or be about some other value.
        with suppress(ValueError, TypeError, LookupError, AttributeError):
            _add_entry(statement, dicts, lists)


def _add_entry(statement: ast.stmt, dicts: dict[str, Any], lists: dict[str, Any]) -> None:
    match statement:
        case ast.Assign([ast.Subscript(ast.Name(name), key)], value):
            dicts[name][ast.literal_eval(key)] = ast.literal_eval(value)
        case ast.Assign([ast.Subscript(ast.Subscript(ast.Name(name), key), inner)], value):
            neighbours = dicts[name][ast.literal_eval(key)]
            neighbours[ast.literal_eval(inner)] = ast.literal_eval(value)
        case ast.AugAssign(ast.Name(name), ast.Add(), value):
            lists[name].extend(ast.literal_eval(value))
        case ast.Expr(ast.Call(ast.Attribute(owner, method), [value])):
            match owner, method:
                case ast.Subscript(ast.Name(name), key), "append":
                    dicts[name][ast.literal_eval(key)].append(ast.literal_eval(value))
                case ast.Name(name), "update":
                    dicts[name].update(ast.literal_eval(value))
                case ast.Name(name), "append":
                    lists[name].append(ast.literal_eval(value))
                case ast.Name(name), "extend":
                    lists[name].extend(ast.literal_eval(value))


def _statements_of(block: ast.Module | ast.FunctionDef | ast.If) -> Iterator[ast.stmt]:
    """Yield those of a module or a function, with any under `if __name__ == "__main__":`."""
    for statement in block.body:
        if isinstance(statement, ast.If) and "__name__" in ast.unparse(statement.test):
            yield from _statements_of(statement)
        else:
            yield statement


def _named_parts(tree: ast.Module) -> Iterator[tuple[str, ast.expr]]:
    """Yield each value that is assigned, passed, returned or alone, with any name that it gets."""
    for part in ast.walk(tree):
        match part:
            case ast.Assign([ast.Tuple(names)], ast.Tuple(values)):  # graph, cost = [], {}
                yield from zip(map(ast.unparse, names), values, strict=False)
            case ast.Assign([name, *_], value) | ast.AnnAssign(name, _, ast.expr() as value):
                yield ast.unparse(name).removeprefix("self."), value
            case ast.keyword(keyword, value):
                yield keyword or "", value
            case ast.Call(function, arguments):
                yield from ((ast.unparse(function), argument) for argument in arguments)
            case ast.Expr(value) | ast.Return(ast.expr() as value):
                yield "", value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise InputError(f"the key {quoted(key)} has two different values. Keep one.")
    return found


def _refuse_repeats(literal: ast.expr) -> None:
    """Python would silently keep the last of two values for one key."""
    for part in ast.walk(literal):
        if isinstance(part, ast.Dict):
            found: dict[str, str] = {}
            for key, value in zip(filter(None, part.keys), part.values, strict=True):
                name, text = ast.unparse(key), ast.unparse(value)
                if found.setdefault(name, text) != text:
                    raise fault(key.lineno, f"the key {name} has two different values. Keep one.")
