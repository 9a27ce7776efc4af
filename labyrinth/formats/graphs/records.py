"""JSON and Python often describe nodes and edges as records, such as {"to": "A", "cost": 3}.

This turns them into the plain values that `values` reads.
"""

from typing import Any

from labyrinth.errors import InputError
from labyrinth.formats.graphs.columns import TO, called, keys_called

_NAME = {"id", "name", "node"}
_NEIGHBOUR = TO | _NAME | {"neighbor", "neighbour", "city"}
_NEIGHBOURS = {"neighbors", "neighbours", "adjacent", "adj", "children", "connections", "edges"}
_COSTS = {"costs", "weights", "distances"}


def plain(value: Any) -> Any:
    """Return a dict of neighbours or a list of edges, or else the value as it is."""
    if isinstance(value, tuple):
        return list(value)
    if isinstance(value, list):
        value = _by_name(value) or _by_index(value) or list(map(_with_cost_last, value))
    if not isinstance(value, dict) or not value:
        return value
    if all(isinstance(key, tuple) and len(key) == 2 for key in value):  # {("S", "A"): 3}
        return [(*ends, cost) for ends, cost in value.items()]
    if keys := _keys_of_neighbours(value):
        return _from_records_of_nodes(value, keys)
    return {node: _as_pairs(neighbours) for node, neighbours in value.items()}


def _by_name(records: list[Any]) -> dict[Any, Any]:
    """Return records under their names; or nothing, unless each has a name of its own."""
    found = {}
    for record in records:
        key = _key(_NAME, record) or _key_of_only_word(record)
        if not key or not isinstance(record[key], str | int) or record[key] in found:
            return {}
        found[record[key]] = record
    return found


def _by_index(rows: list[Any]) -> dict[int, Any]:
    """[[(1, 5), (2, 3)], [(2, 1)], []] lists the neighbours of the nodes 0, 1 and 2."""
    if len(rows) < 3 or not all(isinstance(row, list) for row in rows):
        return {}
    items = [item for row in rows for item in row]
    are_pairs = all(map(_is_pair, items))
    # Rows of one length are edges or a matrix. Two lengths may be edges, one without its cost.
    lengths = {len(row) for row in rows}
    if len(lengths) == 1 or (lengths == {2, 3} and not are_pairs):
        return {}
    names = [item[0] for item in items] if are_pairs else items
    are_nodes = all(isinstance(name, int) and 0 <= name < len(rows) for name in names)
    return dict(enumerate(rows)) if are_nodes else {}


def _is_pair(item: object) -> bool:
    return isinstance(item, list | tuple) and len(item) == 2


def _with_cost_last(edge: Any) -> Any:
    """(3, "S", "A") and ("S", 3, "A") become ("S", "A", 3)."""
    match edge:
        case [int() | float() as cost, str(one), str(other)]:
            return one, other, cost
        case [str(one), int() | float() as cost, str(other)]:
            return one, other, cost
    return edge


def _keys_of_neighbours(nodes: dict[Any, Any]) -> set[str]:
    """Return the key that has each node's neighbours. Its name tells, or else what it holds."""
    if not all(isinstance(record, dict) for record in nodes.values()):
        return set()
    fields = [field for record in nodes.values() for field in record.items()]
    lists = [(str(key).lower(), each) for key, each in fields if isinstance(each, list | dict)]
    if any(called(_NEIGHBOURS, [key]) for key, _ in lists):
        return _NEIGHBOURS
    keys = {key for key, each in lists if not nodes.keys().isdisjoint(_words_in(each))}
    is_a_node = any(key in nodes for key, _ in fields)
    return keys if len(keys) == 1 and not is_a_node else set()


def _words_in(value: object) -> list[str]:
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list | tuple):
        return [word for part in value for word in _words_in(part)]
    return [value] if isinstance(value, str) else []


def _from_records_of_nodes(nodes: dict[Any, Any], keys: set[str]) -> dict[Any, Any]:
    """{"S": {"neighbors": ["A"]}} becomes {"S": ["A"]}."""
    records = list(nodes.values())
    if any(_key(_COSTS, record) for record in records) or _has_parallel_lists(records, keys):
        raise InputError('its costs stand apart from its edges. Write them as {"S": {"A": 4}}.')
    return {node: _as_pairs(each.get(_key(keys, each), [])) for node, each in nodes.items()}


def _has_parallel_lists(records: list[dict[Any, Any]], keys: set[str]) -> bool:
    """Return whether each record has a second list, which is just as long as its neighbours."""
    degrees = set()
    for record in records:
        lengths = {key: len(each) for key, each in record.items() if isinstance(each, list)}
        degree = lengths.pop(_key(keys, record), None)
        if degree not in lengths.values():
            return False
        degrees.add(degree)
    return degrees != {2}  # a position is two numbers


def name_of(node: Any) -> Any:
    """Return a node's name, whether it is a record or only that name."""
    return node.get("name", node.get("id")) if isinstance(node, dict) else node


def _key(names: set[str], record: object) -> str:
    """Return the record's first key that is one of some names, or "" if there is none."""
    keys = keys_called(names, record) if isinstance(record, dict) else []
    return next(iter(keys), "")


def _as_pairs(neighbours: Any) -> Any:
    """[{"to": "A", "cost": 3}] becomes [("A", {"cost": 3})], and [{"A": 3}] [("A", 3)]."""
    if not isinstance(neighbours, list) or not all(isinstance(each, dict) for each in neighbours):
        return neighbours
    if not all(map(_key_of_neighbour, neighbours)):
        return [pair for each in neighbours for pair in each.items()]
    pairs = []
    for record in neighbours:
        key = _key_of_neighbour(record)
        pairs.append((record[key], {other: record[other] for other in record if other != key}))
    return pairs


def _key_of_neighbour(record: dict[Any, Any]) -> Any:
    return _key(TO, record) or _key(_NEIGHBOUR, record) or _key_of_only_word(record)


def _key_of_only_word(record: object) -> Any:
    """Whatever its language, a key has the name if the record's other values are no words."""
    if not isinstance(record, dict) or len(record) < 2:
        return ""
    worded = [key for key, value in record.items() if isinstance(value, str)]
    return worded[0] if len(worded) == 1 else ""
