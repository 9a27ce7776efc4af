"""What each line of a program mentions, so that the recorder need look at nothing else."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise, zip_longest
from typing import NamedTuple

Name = tuple[str, ...]  # self.queue is ("self", "queue")


class Lookup(NamedTuple):
    """`table[row][col]`, `table[row, col]`, `table[cell]` or `table.get(cell)`."""

    table: Name
    indexes: list[ast.expr]
    writes: bool
    is_chosen: bool  # whether its index is neither a parameter nor the variable of a `for` loop


@dataclass
class Mentions:
    names: dict[Name, None] = field(default_factory=dict)  # an ordered set
    # Names side by side, as in (x, y) or grid[y][x + 1]. A pair is read only where it is used
    # whole, because between `x = ...` and `y = ...` it is a cell where nobody stood.
    used: set[tuple[Name, Name]] = field(default_factory=set)
    assigned: set[tuple[Name, Name]] = field(default_factory=set)
    stepped: Name = ()  # by `x += 1`, which moves every pair that x has been in
    lookups: list[Lookup] = field(default_factory=list)


def mentions(tree: ast.AST) -> dict[int, Mentions]:
    """By line number."""
    lines: dict[int, Mentions] = defaultdict(Mentions)
    todo: list[tuple[ast.AST, set[Name], set[Name]]] = [(tree, set(), set())]
    while todo:
        node, counters, given = todo.pop()
        counters, given = counters | set(_counters(node)), given | set(_given(node))
        if isinstance(node, ast.expr):
            line = lines[node.lineno]
            if name := dotted(node):
                line.names[name] = None
                continue
            _note(node, line, counters, given)
        for block in (getattr(node, "body", None), getattr(node, "orelse", None)):
            if isinstance(block, list):
                _note_assignments(block, lines)
        todo += [(child, counters, given) for child in ast.iter_child_nodes(node)][::-1]
    return lines


def dotted(node: ast.AST) -> Name:
    if isinstance(node, ast.Attribute) and (owner := dotted(node.value)):
        return (*owner, node.attr)
    return (node.id,) if isinstance(node, ast.Name) else ()


def _note(node: ast.expr, line: Mentions, counters: set[Name], given: set[Name]) -> None:
    writes = isinstance(getattr(node, "ctx", None), ast.Store)
    parts: list[ast.expr] = []
    match node:
        case ast.Call(func=ast.Attribute(value=table, attr="get"), args=[index, *_] as parts):
            if dotted(table):
                lookup = Lookup(dotted(table), [index], False, dotted(index) not in given)
                line.lookups.append(lookup)
        case ast.Tuple(elts=parts) | ast.List(elts=parts) | ast.Call(args=parts):
            pass
        case ast.Subscript(value=ast.Subscript(value=table, slice=row), slice=col) if dotted(table):
            parts = [row, col]
        case ast.Subscript(value=table, slice=index):
            parts = index.elts if isinstance(index, ast.Tuple) else [index]
    # Two loop counters scan the grid; they do not search it.
    if isinstance(node, ast.Subscript) and dotted(table) and {*map(dotted, parts)} - counters:
        line.lookups.append(Lookup(dotted(table), parts, writes, dotted(parts[0]) not in given))
    names = [dotted(part.left if isinstance(part, ast.BinOp) else part) for part in parts]
    for pair in pairwise(names):
        if all(pair) and pair[0] != pair[1] and not counters.issuperset(pair):
            unpacks = writes and not isinstance(node, ast.Subscript)
            (line.assigned if unpacks else line.used).add(pair)


def _note_assignments(block: list[ast.stmt], lines: dict[int, Mentions]) -> None:
    for statement, following in zip_longest(block, block[1:]):
        match statement, following:
            case ast.Assign(targets=[first]), ast.Assign(targets=[second], lineno=line):
                if dotted(first) and dotted(second):
                    lines[line].assigned.add((dotted(first), dotted(second)))
            case ast.AugAssign(target=target), _ if not isinstance(following, ast.AugAssign):
                lines[statement.lineno].stepped = dotted(target)


def _counters(node: ast.AST) -> Iterator[Name]:
    """The names that a loop or comprehension counts with."""
    for loop in getattr(node, "generators", [node]):
        match getattr(loop, "iter", None), getattr(loop, "target", None):
            case ast.Call(func=ast.Name(id="range")), ast.Name(id=name):
                yield (name,)
            case ast.Call(func=ast.Name(id="enumerate")), ast.Tuple(elts=[ast.Name(id=name), _]):
                yield (name,)


def _given(node: ast.AST) -> Iterator[Name]:
    """The parameters of a function, or the variables of a loop or comprehension."""
    if isinstance(node, ast.FunctionDef | ast.Lambda):
        yield from ((parameter.arg,) for parameter in node.args.args)
    for loop in getattr(node, "generators", [node]):
        if isinstance(loop, ast.For | ast.comprehension):
            yield from filter(None, map(dotted, ast.walk(loop.target)))
