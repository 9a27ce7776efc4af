"""A graph as Python's own values: a dict of neighbours, a list of edges, or a matrix."""

from collections.abc import Mapping
from math import inf
from typing import Any

from labyrinth.errors import InputError, quoted
from labyrinth.formats.graphs import layouts, matrix
from labyrinth.formats.graphs.columns import COST, UNITS, keys_called
from labyrinth.formats.graphs.written import (
    Written,
    fault,
    is_count,
    is_quantity,
    number_at,
    share_missing,
    to_number,
)

_SEQUENCES = (list, tuple, set, frozenset)


class LineFinder:
    """Parsed values have lost their lines. This finds them again, by following the text along."""

    def __init__(self, text: str = "", first_line: int = 0) -> None:
        self._text, self._line = text, first_line
        self._at = sum(len(line) + 1 for line in text.split("\n", first_line)[: first_line - 1])

    def of(self, name: object) -> int:
        """Return the line of the next mention of a name, if that is near."""
        spellings = [f'"{name}"', f"'{name}'"] if isinstance(name, str) else [str(name)]
        places = [self._text.find(each, self._at, self._at + 1000) for each in spellings]
        if found := [place for place in places if place >= 0]:
            self._line += self._text.count("\n", self._at, min(found))
            self._at = min(found) + 1
        return self._line


def _is_name(value: object) -> bool:
    return isinstance(value, str | int) and not isinstance(value, bool)


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _are_numbers(value: object) -> bool:
    return isinstance(value, list | tuple) and all(map(_is_number, value))


def numbers_in(value: object) -> list[float]:
    """Return the numbers in a value, however deeply they are nested."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return [number for part in value for number in numbers_in(part)]
    return [value] if isinstance(value, int | float) and not isinstance(value, bool) else []


def is_table_of_numbers(value: object) -> bool:
    return isinstance(value, dict) and bool(value) and all(map(_is_number, value.values()))


def is_graph(value: object, is_called_edges: bool = False) -> bool:
    """Return whether a value looks like a graph, and not like a program's other dicts and lists."""
    if isinstance(value, list):
        are_edges = all(_is_edge(each, is_called_edges) for each in value)
        is_long_enough = len(value) > 1 or (is_called_edges and len(value) == 1)
        return is_long_enough and (_is_matrix(value) or are_edges)
    return isinstance(value, dict) and _is_dict_of_neighbours(value)


def _is_dict_of_neighbours(value: dict[Any, Any]) -> bool:
    if not value or not all(map(_is_name, value)):
        return False
    if not all(isinstance(each, (dict, *_SEQUENCES)) or each is None for each in value.values()):
        return False
    if _are_positions(value):
        return False
    mentioned = set()
    for neighbours in value.values():
        for item in neighbours or ():
            is_pair = isinstance(item, list | tuple) and len(item) > 0
            mentioned |= {str(item[0]), str(item[-1])} if is_pair else {str(item)}
    if not mentioned.isdisjoint(map(str, value)):
        return True
    # No neighbour has neighbours of its own. Positions and settings look like that too.
    return len(value) == 1 and is_table_of_numbers(next(iter(value.values())))


def _are_positions(table: dict[Any, Any]) -> bool:
    """Return whether each key has two numbers, and these are scattered far beyond the keys."""
    if not all(_are_numbers(each) and len(each) == 2 for each in table.values()):
        return False
    keys = set(map(str, table))
    others = set(map(str, numbers_in(table))) - keys
    return len(others) > 1 and share_missing(keys | others) > 0


def _is_matrix(rows: list[Any]) -> bool:
    if not all(isinstance(row, list) and len(row) == len(rows) for row in rows):
        return False
    return all(row[at] in (0, -1, inf, None) for at, row in enumerate(rows))


def _is_edge(value: object, is_called_edges: bool) -> bool:
    """Pairs of numbers are more often moves or cells than edges."""
    if not isinstance(value, list | tuple) or len(value) not in (2, 3):
        return False
    if len(value) == 2:
        return all(_is_name(name) if is_called_edges else isinstance(name, str) for name in value)
    has_cost = to_number(str(value[2])) is not None
    return _is_name(value[0]) and type(value[0]) is type(value[1]) and has_cost


def read(value: Any, lines: LineFinder, names: list[str]) -> Written:
    """Any `names` are for the rows of a matrix."""
    _refuse_a_missing_cost(value)
    if not isinstance(value, list):
        return _from_table(value, lines) or _from_numbers(value, lines) or from_dict(value, lines)
    if _is_matrix(value):
        rows = [(lines.of(row[0]), list(map(str, row))) for row in value]
        if written := matrix.read(rows, names):
            return written
    written = Written("a list of edges", directed=False)
    for one, other, *cost in value:
        line = lines.of(one)
        lines.of(other)
        written.add(line, str(one), str(other), number_at(line, cost[0]) if cost else 1)
    return written


def _from_table(graph: dict[Any, Any], lines: LineFinder) -> Written | None:
    """If each node has a number for every node, even for itself, then the dict is a matrix."""
    if not all(is_table_of_numbers(row) and row.keys() == graph.keys() for row in graph.values()):
        return None
    rows = [(lines.of(node), [str(row[other]) for other in graph]) for node, row in graph.items()]
    return matrix.of_cells(list(map(str, graph)), list(map(str, graph)), rows)


def _from_numbers(graph: dict[Any, Any], lines: LineFinder) -> Written | None:
    """In {0: [1, 4, 2, 7]}, every second number may be a cost."""
    if not all(_are_numbers(each) and is_count(str(node)) for node, each in graph.items()):
        return None
    rows = [(lines.of(node), [str(node), *map(str, each)]) for node, each in graph.items()]
    written = layouts.read_numbers(rows)
    written.shape = "a dict of neighbours"
    return written


def _refuse_a_missing_cost(value: Any) -> None:
    """Among edges that have costs, one that has none is a slip."""
    if isinstance(value, list):
        edges, bare = value, [edge for edge in value if len(edge) == 2]
    else:
        lists = [(node, each) for node, each in value.items() if isinstance(each, _SEQUENCES)]
        edges = [(node, item) for node, items in lists for item in items if item or item == 0]
        bare = [(node, item) for node, item in edges if _is_name(item)]
    if 0 < len(bare) < len(edges):
        one, other = (quoted(str(name)) for name in bare[0])
        raise InputError(f"the edge from {one} to {other} has no cost, but others have. Add it.")


def from_dict(graph: Mapping[Any, Any], lines: LineFinder) -> Written:
    """Each node has a dict of costs, a list of neighbours, or a list of (neighbour, cost)."""
    written = Written("a dict of neighbours")
    written.nodes = list(map(str, graph))
    for node, neighbours in graph.items():
        line = lines.of(node)
        for neighbour, cost in _neighbours(line, node, neighbours):
            line = lines.of(neighbour)
            written.add(line, str(node), str(neighbour), cost_in(line, cost))
    return written


def _neighbours(line: int, node: object, listed: Any) -> list[tuple[object, object]]:
    if isinstance(listed, Mapping):
        return list(listed.items())
    if listed is not None and not isinstance(listed, _SEQUENCES):
        raise fault(line, f"{quoted(str(node))} needs a dict or a list of its neighbours.")
    items = sorted(listed, key=str) if isinstance(listed, set | frozenset) else listed or []
    pairs: list[tuple[object, object]] = []
    for item in items:
        if isinstance(item, type(node)):
            pairs.append((item, 1))
        elif isinstance(item, list | tuple) and len(item) == 2:
            name, cost = item[::-1] if isinstance(item[1], str) and _is_number(item[0]) else item
            pairs.append((name, cost))
        elif item in ([], (), None):  # as in [[]] or [None], for a node with no neighbours
            continue
        elif isinstance(item, int) and str(node).isdecimal():  # JSON's keys are always strings
            pairs.append((item, 1))
        else:
            raise fault(line, f"{quoted(str(item))} is not a neighbour, or a neighbour and a cost.")
    return pairs


def cost_in(line: int, value: object) -> float:
    """Return an edge's cost. As in networkx, it may be among a dict of facts about the edge."""
    if not isinstance(value, Mapping):
        return number_at(line, value)
    costs = keys_called(COST, value)
    if not costs:
        return _unnamed_cost(line, value)
    if "weight" in costs:
        return number_at(line, value["weight"])
    if len(costs) > 1:
        raise _unclear_cost(line, costs[0])
    return number_at(line, value[costs[0]])


def _unnamed_cost(line: int, facts: Mapping[Any, Any]) -> float:
    """Return the cost of an edge that has no fact called cost, weight or the like."""
    for inner in facts.values():  # as in {"data": {"weight": 3}}
        if isinstance(inner, dict) and keys_called(COST, inner):
            return cost_in(line, inner)
    numbers = [key for key, each in facts.items() if is_quantity(str(each)) or numbers_in(each)]
    if not numbers:
        return 1
    if len(numbers) > 1 or numbers[0] not in {*UNITS, "label"}:
        raise _unclear_cost(line, numbers[0])
    return number_at(line, facts[numbers[0]])


def _unclear_cost(line: int, key: object) -> InputError:
    name = quoted(str(key))
    return fault(line, f"it is not clear whether {name} is the cost. Call the cost weight.")
