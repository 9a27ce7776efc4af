"""JSON and Python often describe nodes and edges as records, such as {"to": "A", "cost": 3}.

This turns them into the plain values that `values` reads.
"""

from typing import Any

from labyrinth.formats.graphs.columns import TO, keys_called

_NAME = {"id", "name", "node"}
_NEIGHBOUR = TO | _NAME | {"neighbor", "neighbour", "city"}
_NEIGHBOURS = {"neighbors", "neighbours", "adjacent", "adj", "children", "connections", "edges"}


def plain(value: Any) -> Any:
    """Return a dict of neighbours or a list of edges, or else the value as it is."""
    if isinstance(value, tuple):
        return list(value)
    if isinstance(value, list):
        value = _by_name(value) or value
    if not isinstance(value, dict) or not value:
        return value
    if all(isinstance(key, tuple) and len(key) == 2 for key in value):  # {("S", "A"): 3}
        return [(*ends, cost) for ends, cost in value.items()]
    if any(map(_lists_neighbours, value.values())):
        return _from_records_of_nodes(value)
    return {node: _as_pairs(neighbours) for node, neighbours in value.items()}


def _by_name(records: list[Any]) -> dict[Any, Any]:
    """Return records under their names; or nothing, unless each has a name of its own."""
    found = {}
    for record in records:
        key = _key(_NAME, record)
        if not key or not isinstance(record[key], str | int) or record[key] in found:
            return {}
        found[record[key]] = record
    return found


def _from_records_of_nodes(nodes: dict[Any, Any]) -> dict[Any, Any]:
    """{"S": {"neighbors": ["A"]}} becomes {"S": ["A"]}."""
    if not all(isinstance(record, dict) for record in nodes.values()):
        return nodes
    return {node: _as_pairs(each.get(_key(_NEIGHBOURS, each), [])) for node, each in nodes.items()}


def name_of(node: Any) -> Any:
    """Return a node's name, whether it is a record or only that name."""
    return node.get("name", node.get("id")) if isinstance(node, dict) else node


def _key(names: set[str], record: object) -> str:
    """Return the record's first key that is one of some names, or "" if there is none."""
    keys = keys_called(names, record) if isinstance(record, dict) else []
    return next(iter(keys), "")


def _lists_neighbours(record: Any) -> bool:
    key = _key(_NEIGHBOURS, record)
    return bool(key) and isinstance(record[key], list | dict)


def _as_pairs(neighbours: Any) -> Any:
    """[{"to": "A", "cost": 3}] becomes [("A", {"cost": 3})]."""
    if not isinstance(neighbours, list) or not all(_key(_NEIGHBOUR, each) for each in neighbours):
        return neighbours
    pairs = []
    for record in neighbours:
        key = _key(TO, record) or _key(_NEIGHBOUR, record)
        pairs.append((record[key], {other: record[other] for other in record if other != key}))
    return pairs
