"""Graphs as the node-link JSON of networkx and d3. We save ours so, with more under "graph"."""

import json
from typing import Any

from labyrinth.errors import InputError
from labyrinth.formats.graphs.columns import FROM, TO, keys_called
from labyrinth.formats.graphs.values import LineFinder, cost_in
from labyrinth.formats.graphs.written import Written, fault, number_at
from labyrinth.problems.graph import Graph
from labyrinth.system.files import OUR_VERSION_KEY

VERSION = 1


def as_node_link(data: object) -> dict[str, Any] | None:
    """Return the data with its edges under "edges", if it has a list of them as records."""
    lower = _in_lower_case(data) if isinstance(data, dict) else {"edges": data}
    lists = [each for each in lower.values() if _is_list_of_edges(each)]
    if len(lists) == 1:
        return lower | {"edges": lists[0]}
    edges = lower.get("edges", lower.get("links"))
    if isinstance(data, dict) and isinstance(edges, list):
        return lower | {"edges": edges} if all(isinstance(edge, dict) for edge in edges) else None
    return None


def _is_list_of_edges(data: object) -> bool:
    if not isinstance(data, list) or not data or not all(isinstance(edge, dict) for edge in data):
        return False
    return all(_keys_of_ends(data[0]))


def _keys_of_ends(edge: dict[Any, Any]) -> list[list[Any]]:
    return [keys_called(FROM, edge), keys_called(TO, edge)]


def _in_lower_case(data: dict[Any, Any]) -> dict[str, Any]:
    return {str(key).lower(): value for key, value in data.items()}


def read(data: dict[str, Any], lines: LineFinder) -> Written:
    written = Written("nodes and links", directed=data.get("directed") is True)
    about, nodes = data.get("graph"), data.get("nodes", [])
    if isinstance(nodes, dict):  # each under its name
        nodes = [{**(n if isinstance(n, dict) else {}), "id": name} for name, n in nodes.items()]
    if not isinstance(nodes, list):
        raise InputError('its "nodes" are not a list. Write them as [{"id": "S"}, {"id": "A"}].')
    for node in nodes:
        _read_node(node if isinstance(node, dict) else {"id": node}, written, lines)
    known = set(written.nodes)
    for edge in data["edges"]:
        keys = _keys_of_ends(edge)
        if not all(keys):
            raise fault(lines.of("edges"), 'an edge has no "source" or no "target". Add it.')
        line = lines.of(keys[0][0])
        one, other = (_name(edge[found[0]], written.nodes) for found in keys)
        if known and not {one, other} <= known:
            raise fault(line, f"the edge from {one} to {other} has an end that is not in nodes.")
        facts = {key: edge[key] for key in edge if key not in (keys[0][0], keys[1][0], "id", "key")}
        written.add(line, one, other, cost_in(line, facts))
    if isinstance(about, dict) and OUR_VERSION_KEY in about:
        _read_ours(about, written)
    return written


def _read_node(node: dict[str, Any], written: Written, lines: LineFinder) -> None:
    key = "id" if "id" in node else "name"
    line = lines.of(key)
    if key not in node:
        raise fault(line, 'a node has no "id". Give it one.')
    name, place = str(node[key]), node.get("pos", [node.get("x"), node.get("y")])
    written.nodes.append(name)
    if isinstance(place, list) and len(place) == 2 and None not in place:
        written.places[name] = number_at(line, place[0]), number_at(line, place[1])
    if (h := node.get("h", node.get("heuristic"))) is not None:
        written.estimates[name] = number_at(line, h)
    if isinstance(node.get("neighbors"), list):
        written.orders[name] = list(map(str, node["neighbors"]))


def _name(end: object, names: list[str]) -> str:
    """In d3's older files, an end is the index of a node."""
    if isinstance(end, int) and 0 <= end < len(names) and not names[0].isdecimal():
        return names[end]
    return str(end)


def _read_ours(about: dict[str, Any], written: Written) -> None:
    if about[OUR_VERSION_KEY] != VERSION:
        raise InputError("a later Maze Classroom saved this graph. Update yours to open it.")
    goals, extent = about.get("goals", []), about.get("extent", [])
    if not isinstance(goals, list) or not isinstance(extent, list) or len(extent) not in (0, 4):
        raise InputError('its "goals" or its "extent" is damaged. Correct it, or take it out.')
    written.start, written.goals = str(about.get("start", "")), list(map(str, goals))
    written.extent = tuple(number_at(0, number) for number in extent)
    written.credit = str(about.get("credit", ""))


def to_data(graph: Graph) -> dict[str, Any]:
    names, edge_list = graph.names, graph.edge_list()
    about: dict[str, Any] = {OUR_VERSION_KEY: VERSION, "start": names[graph.start]}
    about["goals"] = [names[goal] for goal in graph.goals]
    about |= {key: getattr(graph, key) for key in ("extent", "credit") if getattr(graph, key)}

    nodes: list[dict[str, Any]] = [{"id": name} for name in names]
    for node, h in zip(nodes, graph.estimates, strict=False):
        node["h"] = h
    for node, place in zip(nodes, graph.places, strict=False):
        node["pos"] = place
    # Where the list of edges cannot give a node's neighbours in their order, the node lists them.
    by_the_edges: list[list[int]] = [[] for _ in names]
    for one, other, _ in edge_list:
        by_the_edges[one].append(other)
        by_the_edges[other].append(one)
    for node, neighbors, implied in zip(nodes, graph.edges, by_the_edges, strict=True):
        if not graph.directed and list(neighbors) != implied:
            node["neighbors"] = [names[neighbor] for neighbor in neighbors]

    edges = [{"source": names[a], "target": names[b], "weight": cost} for a, b, cost in edge_list]
    kind = {"directed": graph.directed, "multigraph": False}
    return {**kind, "graph": about, "nodes": nodes, "edges": edges}


def to_file(graph: Graph) -> bytes:
    """Each node and edge has a line, so that a teacher can edit the file by hand."""
    parts = []
    for key, value in to_data(graph).items():
        text = json.dumps(value, ensure_ascii=False)
        if isinstance(value, list) and value:
            items = ",\n    ".join(json.dumps(item, ensure_ascii=False) for item in value)
            text = f"[\n    {items}\n  ]"
        parts.append(f'  "{key}": {text}')
    return ("{\n" + ",\n".join(parts) + "\n}\n").encode(errors="backslashreplace")
