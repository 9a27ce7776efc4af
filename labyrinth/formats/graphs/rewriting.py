"""Turn the parts of a program that only spell out values into plain literals. Nothing is run."""

import ast
import re
from collections import Counter
from math import inf

_CLASS_OF_NODES = r"(?i)(node?|nodo|vertex|v[eé]rtice|city|cidade|ciudad|state|estado)$"


def written_out(tree: ast.Module) -> ast.Module:
    rewritten: ast.Module = _WrittenOut(_variables_for_nodes(tree)).visit(tree)
    return rewritten


def all_arguments(call: ast.Call) -> list[ast.expr]:
    """Return a call's arguments in their order, with or without keywords."""
    return [*call.args, *(each.value for each in call.keywords)]


def _variables_for_nodes(tree: ast.Module) -> dict[str, str]:
    """Return the node of each variable that is set just once, as in `arad = City("Arad", 366)`."""
    nodes, times_set = {}, Counter[str]()
    for part in ast.walk(tree):
        match part:
            case ast.Assign([ast.Name(variable)], ast.Call(maker, [ast.Constant(str(node)), *_])):
                if re.search(_CLASS_OF_NODES, ast.unparse(maker)):
                    nodes[variable] = node
            case ast.Assign([ast.Name(variable)], ast.Constant(str(node))):
                nodes[variable] = node
            case ast.Name(variable, ast.Store()) | ast.arg(variable):
                times_set[variable] += 1
    return {variable: node for variable, node in nodes.items() if times_set[variable] == 1}


class _WrittenOut(ast.NodeTransformer):
    """Rewrites `set(["A"])`, `dict(A=3)`, `City.ARAD` and `inf`, so `literal_eval` reads them."""

    def __init__(self, nodes: dict[str, str]) -> None:
        self._nodes = nodes

    def visit_Call(self, call: ast.Call) -> ast.AST:
        self.generic_visit(call)
        match call:
            case ast.Call(ast.Name("set"), [ast.List() as items]):
                return items
            case ast.Call(ast.Name("set"), []):
                return ast.copy_location(ast.List([]), call)
            case ast.Call(ast.Name("float"), [ast.Constant("inf" | "Inf" | "infinity")]):
                return ast.copy_location(ast.Constant(inf), call)
            case ast.Call(ast.Name("Edge")):
                return ast.copy_location(ast.Tuple(all_arguments(call)), call)
            case ast.Call(ast.Name("dict"), [], keywords) if all(each.arg for each in keywords):
                keys = [ast.copy_location(ast.Constant(each.arg), each) for each in keywords]
                literal = ast.Dict([*keys], [each.value for each in keywords])
                return ast.copy_location(literal, call)
        return call

    def visit_Attribute(self, attribute: ast.Attribute) -> ast.AST:
        match attribute:
            case ast.Attribute(_, "inf"):
                return ast.copy_location(ast.Constant(inf), attribute)
            case ast.Attribute(ast.Name(enum), name) if enum.istitle() and name.isupper():
                return ast.copy_location(ast.Constant(name), attribute)
        return self.generic_visit(attribute)

    def visit_Name(self, name: ast.Name) -> ast.AST:
        if name.id in self._nodes and isinstance(name.ctx, ast.Load):
            return ast.copy_location(ast.Constant(self._nodes[name.id]), name)
        is_infinity = name.id.lower() in ("inf", "infinity")
        return ast.copy_location(ast.Constant(inf), name) if is_infinity else name
