"""What an algorithm's variables hold, judged by how its source uses them.

To Python a node is a plain number, like a cost or a depth. The code view shows a node by its name,
so it has to know which variables hold one, whatever a student has called them.
"""

import ast
import builtins
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from visual.algorithms.source import function_in

_OTHER_IS_NO_NODE = ("ROUND", "RESTART", "TAKE")  # see labyrinth/runs/steps.py


class Roles(NamedTuple):
    nodes: set[str]
    dull: set[str]  # not worth showing: constants, and the numbers of actions


@cache
def roles_in(source: str) -> Roles:
    """Return the roles of the variables of one function."""
    function = function_in(source)
    if not function:
        return Roles(set(), set())
    actions = {name for action, _ in _steps(function) for name in _variables(action)}
    return Roles(_nodes(function), _constants(function) | actions | {"_"})


def _steps(function: ast.FunctionDef) -> Iterator[tuple[ast.expr, list[ast.expr]]]:
    """Yield the action and the nodes of each step that the function reports."""
    for part in ast.walk(function):
        if isinstance(part, ast.Yield) and isinstance(part.value, ast.Tuple) and part.value.elts:
            action, *nodes = part.value.elts
            yield action, nodes[:1] if ast.unparse(action) in _OTHER_IS_NO_NODE else nodes


def _nodes(function: ast.FunctionDef) -> set[str]:
    """A variable holds a node if a step reports it, or if it is used as such a variable is."""
    nodes = {name for _, reported in _steps(function) for n in reported for name in _variables(n)}
    alike = _used_alike(function)
    while True:
        found = nodes.union(*(group for group in alike if group & nodes))
        if found == nodes:
            return nodes
        nodes = found


def _used_alike(function: ast.FunctionDef) -> list[set[str]]:
    """Return groups of variables that index one table, are assigned, or are passed alike."""
    groups: dict[object, set[str]] = defaultdict(set)
    for place, parameter in enumerate(function.args.args):
        groups[function.name, place].add(parameter.arg)
    for part in ast.walk(function):
        if isinstance(part, ast.Subscript):
            groups[ast.unparse(part.value)] |= _variables(part.slice)
        elif isinstance(part, ast.Assign):
            groups[part] = _variables(part.targets[0]) | _variables(part.value)
        elif isinstance(part, ast.Call) and not hasattr(builtins, ast.unparse(part.func)):
            for place, argument in enumerate(part.args):
                groups[ast.unparse(part.func), place] |= _variables(argument)
    return list(groups.values())


def _variables(value: ast.expr) -> set[str]:
    """Return the variables that a value may be. `room + offset` is a room, as `room` is."""
    if isinstance(value, ast.Name):
        return {value.id}
    if isinstance(value, ast.IfExp):
        return _variables(value.body) | _variables(value.orelse)
    if isinstance(value, ast.BinOp) and isinstance(value.op, ast.Add):
        return _variables(value.left)
    return set()


def _constants(function: ast.FunctionDef) -> set[str]:
    """Return the variables that are set only once. In a recursion, each call sets them anew."""
    times_set = Counter(name for statement in function.body for name in _set_in(statement))
    is_recursive = any(
        isinstance(part, ast.Name) and part.id == function.name for part in ast.walk(function)
    )
    if is_recursive:
        return set()
    plain = [each for each in function.body if isinstance(each, ast.Assign | ast.AnnAssign)]
    return {name for statement in plain for name in _set_in(statement) if times_set[name] == 1}


def _set_in(statement: ast.stmt) -> list[str]:
    names = (part for part in ast.walk(statement) if isinstance(part, ast.Name))
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]
