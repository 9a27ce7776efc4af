"""A graph as JSON, or as a literal in a Python program. The program is parsed, and never run."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from labyrinth.errors import InputError, quoted
from labyrinth.formats.graphs import node_link, values
from labyrinth.formats.graphs.values import LineFinder
from labyrinth.formats.graphs.written import Written, fault, number_at

MAX_PROGRAM = 1_000_000  # letters
_NAMES_OF_H = r"(?i)^h$|^h_|heur|estim|sld|straight"


class Literal(NamedTuple):
    name: str  # of its variable or key, if it has one
    line: int
    value: Any


class _Sets(ast.NodeTransformer):
    """Makes `set(["A", "B"])` the list inside it, which `literal_eval` can read."""

    def visit_Call(self, call: ast.Call) -> ast.AST:
        match call:
            case ast.Call(ast.Name("set"), [ast.List() as items]):
                return items
        return self.generic_visit(call)


def read(text: str) -> Written:
    literals = literals_in(text)
    if len(literals) == 1 and node_link.is_list_of_edges(literals[0].value):
        literals = [literals[0]._replace(value={"edges": literals[0].value})]
    if len(literals) == 1 and node_link.fits(literals[0].value):
        return node_link.read(literals[0].value, LineFinder(text, literals[0].line))
    graphs = [each for each in literals if values.is_graph(each.value)]
    if not graphs and len(literals) == 1 and isinstance(literals[0].value, dict):
        # A file may keep its graph and its h under one key each.
        finder = LineFinder(text, literals[0].line)
        literals = [Literal(str(k), finder.of(k), v) for k, v in literals[0].value.items()]
        graphs = [each for each in literals if values.is_graph(each.value)]
    if not graphs:
        raise InputError('found no graph written out in it. Write one as {"S": {"A": 4}, "A": {}}.')
    chosen, notes = _choose(graphs)
    written = values.read(chosen.value, LineFinder(text, chosen.line))
    written.notes += notes
    for name, line, value in literals:
        if re.search(_NAMES_OF_H, name) and values.is_table_of_numbers(value):
            if written.estimates:
                raise fault(line, "a second h follows. Keep one, or give --heuristic FILE.")
            written.estimates = {str(node): number_at(line, h) for node, h in value.items()}
            written.estimates_line = line
            written.notes.append(f"took h from {quoted(name)} on line {line}")
    return written


def _choose(graphs: list[Literal]) -> tuple[Literal, list[str]]:
    """Of several that differ, take the one that is called `graph`, if there is just one."""
    first = graphs[0]
    others = [each for each in graphs if each.value != first.value]
    if not others:
        return first, []
    named = [each for each in graphs if each.name.lower() == "graph"]
    if len(named) != 1:
        raise fault(others[0].line, f"a second graph follows that of line {first.line}. Keep one.")
    return named[0], [
        f"it holds several graphs; took the one called graph, on line {named[0].line}"
    ]


def literals_in(text: str) -> list[Literal]:
    """Return the whole of a JSON file, or each dict and list that a program writes out."""
    with suppress(json.JSONDecodeError, RecursionError):
        return [Literal("", 1, json.loads(text, object_pairs_hook=_without_repeats))]
    if len(text) > MAX_PROGRAM:
        raise InputError(
            "this is not valid JSON, and too long to be read as Python. Check its end."
        )
    try:
        tree = _Sets().visit(ast.parse(text.strip(" ")))
    except SyntaxError as error:
        raise fault(error.lineno or 0, f"this is neither JSON nor Python: {error.msg}.") from None
    except (RecursionError, MemoryError, ValueError):
        raise InputError("its brackets are nested too deeply for a graph.") from None
    found = []
    for name, part in _named_parts(tree):
        if isinstance(part, ast.Dict | ast.List):
            with suppress(ValueError, TypeError):  # it is worked out, and not written out
                found.append((Literal(name, part.lineno, ast.literal_eval(part)), part))
    for _, part in found:
        _refuse_repeats(part)
    literals = sorted((literal for literal, _ in found), key=lambda literal: literal.line)
    return _with_later_entries(literals, tree)


def _with_later_entries(literals: list[Literal], tree: ast.Module) -> list[Literal]:
    """Add to each dict what lines such as `graph["A"] = ["B", "C"]` put into it."""
    dicts = {each.name: each.value for each in literals if isinstance(each.value, dict)}
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Subscript(ast.Name(name), key)], value) if name in dicts:
                with suppress(ValueError, TypeError):
                    dicts[name][ast.literal_eval(key)] = ast.literal_eval(value)
            case ast.Assign([ast.Subscript(ast.Subscript(ast.Name(name), key), inner)], value):
                with suppress(ValueError, TypeError, LookupError):
                    neighbours = dicts[name][ast.literal_eval(key)]
                    neighbours[ast.literal_eval(inner)] = ast.literal_eval(value)
    return [each for each in literals if "[" not in each.name]


def _named_parts(tree: ast.Module) -> Iterator[tuple[str, ast.expr]]:
    """Yield each value that is assigned, passed, returned or alone, with any name that it gets."""
    for part in ast.walk(tree):
        if isinstance(part, ast.Assign):
            yield ast.unparse(part.targets[0]).removeprefix("self."), part.value
        elif isinstance(part, ast.AnnAssign) and part.value:
            yield ast.unparse(part.target), part.value
        elif isinstance(part, ast.keyword):
            yield part.arg or "", part.value
        elif isinstance(part, ast.Call):
            yield from (("", argument) for argument in part.args)
        elif isinstance(part, ast.Expr | ast.Return) and part.value:
            yield "", part.value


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
