"""Graphs as networkx's node-link JSON, with our own facts in its "graph" field."""

import json

from labyrinth.problems.graph import Graph


def read(text: str) -> Graph:
    """Return one of our own graphs."""
    data = json.loads(text)
    nodes, about = data["nodes"], data["graph"]
    names = [node["id"] for node in nodes]
    number = {name: index for index, name in enumerate(names)}
    edges: list[dict[int, float]] = [{} for _ in names]
    for edge in data["edges"]:
        source, target = number[edge["source"]], number[edge["target"]]
        edges[source][target] = edge["weight"]
        if not data["directed"]:
            edges[target][source] = edge["weight"]
    return Graph(
        names,
        edges,
        data["directed"],
        start=number[about["start"]],
        goals=[number[name] for name in about["goals"]],
        estimates=[node["h"] for node in nodes if "h" in node],
        places=[tuple(node["pos"]) for node in nodes if "pos" in node],
        credit=about.get("credit", ""),
    )
