"""What a program's values hold, found without running any of its code: no repr, no property."""

import ast
import ctypes
from collections import deque
from collections.abc import Callable, Collection, Hashable, Iterable
from enum import Enum
from functools import cache
from itertools import islice
from types import FunctionType, MemberDescriptorType, MethodType, ModuleType
from typing import Any

from labyrinth.tracing.source import Name, dotted
from labyrinth.tracing.trace import Positions, Rows

PLAIN = {int, bool, float, str, type(None)}
CONTAINERS = (list, deque, set, dict)
CODE = (type, ModuleType, FunctionType, MethodType, type(len))
_SMALL = 6  # the most parts in a tuple that stands for one cell


def plain(value: Any) -> Any:
    """NumPy's numbers, and its pairs of them, as Python's."""
    return value.tolist() if _is_numpy(value) and value.size <= 2 else value


def attributes(value: Any) -> dict[str, Any]:
    kind: type = type(value)
    if not _is_record(kind):
        return {}
    found = vars(value) if kind.__dictoffset__ else {}
    if slots := _slots(kind):
        return found | {name: getattr(value, name, None) for name in slots}
    return found


def attribute(owner: Any, name: str) -> Any:
    if isinstance(owner, tuple) and name in getattr(type(owner), "_fields", ()):
        return getattr(owner, name)
    own = vars(owner) if isinstance(owner, (type, ModuleType)) else attributes(owner)
    found = own[name] if name in own else vars(type(owner)).get(name)
    return None if hasattr(type(found), "__get__") else found  # a method or a property


def index(node: ast.expr, look_up: Callable[[Name], Any]) -> Any:
    """The value of an index as simple as `y`, `cell[0] - 1` or `node.x + dx[i]`, or else None."""
    if isinstance(node, ast.Constant):
        return node.value
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        number = index(node.operand, look_up)
        return -number if type(number) is int else None
    if isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Add, ast.Sub)):
        left, right = index(node.left, look_up), index(node.right, look_up)
        if type(left) is type(right) is int:
            return left + right if isinstance(node.op, ast.Add) else left - right
    elif isinstance(node, ast.Subscript):
        items, at = index(node.value, look_up), index(node.slice, look_up)
        if isinstance(items, (tuple, list)) and type(at) is int and -len(items) <= at < len(items):
            return plain(items[at])
    elif isinstance(node, ast.Tuple):
        return tuple(index(part, look_up) for part in node.elts)
    elif name := dotted(node):
        return plain(look_up(name))
    return None


def pairs(value: Any, depth: int = 3) -> Positions:
    """Every two ints that lie side by side in a value, or a little way inside it."""
    kind = type(value)
    if kind is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int:
        return {"": value}
    if kind in PLAIN or not depth:
        return {}
    parts = _parts(plain(value))
    found, before = {}, None
    for path, part in parts.items():
        if type(part) not in PLAIN and type(part := plain(part)) is not int:
            for rest, pair in pairs(part, depth - 1).items():
                found[path + rest] = pair
        elif type(part) is int:
            if before:
                found[f" ({before[0]}, {path})" if len(parts) > 2 else ""] = before[1], part
            before = path, part
    return found


def nodes(value: Any, names: Collection[str], depth: int = 3) -> Positions:
    """Every name of a node that a value is, or that lies a little way inside it."""
    if type(value) in (str, int):
        return {"": str(value)} if is_name(value) and str(value) in names else {}
    if type(value) in PLAIN or not depth:
        return {}
    parts = _parts(value)
    if isinstance(value, (tuple, list)) and value:  # a path of names stands for its last
        parts["[-1]"] = value[-1]
    found: Positions = {}
    for path, part in parts.items():
        found |= {path + rest: node for rest, node in nodes(part, names, depth - 1).items()}
    return found


def is_name(value: object) -> bool:
    return type(value) is str or (type(value) is int and value.bit_length() < 64)


def _parts(value: Any) -> dict[str, Any]:
    """The items or the attributes of a small value, each by the way to write it."""
    if isinstance(value, (tuple, list, deque)):
        # A row of like things is a path, which stands for the cell at its end.
        is_path = bool(value) and type(value[-1]) is type(value[0]) not in PLAIN
        is_record = len(value) <= (2 if is_path else _SMALL)
        parts = {f"[{at}]": part for at, part in enumerate(value)} if is_record else {}
        return parts | {"[-1]": value[-1]} if is_path else parts
    if isinstance(value, dict):
        fields = value.items() if len(value) <= _SMALL else ()
        return {f"[{key!r}]": part for key, part in fields if type(key) is str}
    # An object, without its links to others of its kind
    return {f".{key}": v for key, v in attributes(value).items() if type(v) is not type(value)}


def copy(value: Any, depth: int = 3) -> Any:
    """A value as plain dicts, lists and numbers, with None for anything else."""
    if type(value) in PLAIN:
        return value
    if depth and isinstance(value, dict):
        return {key: copy(part, depth - 1) for key, part in dict.items(value) if is_name(key)}
    if depth and isinstance(value, (list, tuple, set, frozenset)):
        return [copy(part, depth - 1) for part in value]
    return None


def chain(node: Any) -> list[Any]:
    """The nodes of a linked list, from this one on."""
    nodes: dict[int, Any] = {}
    kind = type(node)
    while node is not None:
        nodes[id(node)] = node
        links = (v for v in attributes(node).values() if type(v) is kind and id(v) not in nodes)
        node = next(links, None)
    return list(nodes.values())


def sequence(value: Any) -> Any:
    """The row, or the rows, that a value is or merely wraps; or else None."""
    kinds = (list, tuple, str, bytes, bytearray, ctypes.Array)
    if isinstance(value, kinds) or (_is_numpy(value) and value.ndim):
        return value
    inner = [part for part in attributes(value).values() if type(part) not in PLAIN]
    if len(inner) == 1 and hasattr(type(value), "__getitem__") and inner[0] is not value:
        return sequence(inner[0])
    return None


def is_table(value: Any) -> bool:
    if isinstance(value, dict):
        last = next(reversed(value), None)
        corner = pairs(last).get("") if type(last) is tuple else None
        return corner is not None and 4 < len(value) == (corner[0] + 1) * (corner[1] + 1)
    rows = sequence(value)
    if rows is None or isinstance(rows, str) or len(rows) < 2:
        return False
    row = sequence(rows[1])
    if row is None or len(row) <= 2:
        return False
    if isinstance(row[-1], (tuple, list)) and len(row[-1]) != 4:  # paths, not four walls
        return False
    return not isinstance(row, tuple) or len({*map(type, row)}) == 1


def is_narrow(table: Any) -> bool:
    """Whether its rows might as well be the entries of a stack or queue."""
    if type(table) not in (list, deque) or not table or type(table[-1]) not in (list, tuple):
        return type(table) is list
    return len(table[-1]) <= _SMALL or type(table[-1][0]) not in PLAIN


def layers(table: Any) -> dict[str, Rows]:
    """A table's symbols now. A table of objects has a layer for each attribute of few values."""
    if isinstance(table, dict):
        height, width = (last + 1 for last in next(reversed(table)))
        rows = [[dict.get(table, (row, col)) for col in range(width)] for row in range(height)]
    else:
        rows = [_items(sequence(row)) for row in sequence(table)]
    found = {"": tuple(map(_symbols, rows))}
    names = _fields(rows[0][0]) if rows[0] else {}
    fields = [list(map(_fields, row)) for row in rows] if names else []
    for name in names:
        layer = tuple(_symbols([cell.get(name) for cell in row]) for row in fields)
        is_coordinate = len(set(layer)) == 1 or all(len(set(row)) == 1 for row in layer)
        if not is_coordinate and len(set().union(*layer)) <= 16:
            found[name] = layer
    return found


def brief(value: Any, depth: int = 2) -> str:
    """A few characters that say what a value is."""
    kind = type(value)
    if kind is int and value.bit_length() > 64:
        return "a huge int"
    if kind in PLAIN:
        return repr(value[:20] + "..." if kind is str and len(value) > 24 else value)
    if (number := plain(value)) is not value:
        return brief(number)
    if isinstance(value, Enum):
        return value.name
    if depth and (isinstance(value, tuple) or kind is list) and len(value) <= 3:
        inside = ", ".join([brief(part, depth - 1) for part in value])
        return f"[{inside}]" if kind is list else f"({inside})"
    if isinstance(value, (tuple, *CONTAINERS)):
        return f"{kind.__name__} of {len(value):,}"
    found = list(pairs(value, 2).values())
    return f"{kind.__name__} {found[0]}" if len(found) == 1 else kind.__name__


def _items(row: Any) -> list[Any]:
    if _is_numpy(row):
        return list(row.tolist())
    return list(row.rstrip("\r\n") if isinstance(row, str) else () if row is None else row)


def _fields(cell: Any, depth: int = 2) -> dict[str, Any]:
    """The parts of a cell, down to the likes of `.walls['north']`."""
    if isinstance(cell, (list, tuple)):
        parts = {f"[{at}]": part for at, part in enumerate(cell[:4])}
    elif isinstance(cell, dict):
        parts = {f"[{brief(key)}]": part for key, part in islice(cell.items(), _SMALL)}
    else:
        parts = {f".{name}": part for name, part in attributes(cell).items()}
    for path, part in list(parts.items()) if depth > 1 else ():
        if isinstance(part, (list, dict)):
            parts |= {path + rest: inner for rest, inner in _fields(part, depth - 1).items()}
    return parts


def _symbols(row: Iterable[Any]) -> tuple[Hashable, ...]:
    if PLAIN.issuperset(map(type, row)):
        return tuple(row)
    return tuple(
        v if type(v) in PLAIN else v.name if isinstance(v, Enum) else type(v).__name__
        for v in map(plain, row)
    )


def _is_numpy(value: object) -> bool:
    return type(value).__module__ == "numpy" and hasattr(value, "tolist")


@cache
def _is_record(kind: type) -> bool:
    return kind.__module__ != "builtins" and not issubclass(kind, (*CODE, Enum))


@cache
def _slots(kind: type) -> list[str]:
    members = [item for base in kind.__mro__ for item in vars(base).items()]
    return [name for name, member in members if isinstance(member, MemberDescriptorType)]
