"""A graph as JSON or in a Python program: which of the file's values are the graph and its h."""

import re

from labyrinth.errors import InputError, quoted
from labyrinth.formats.graphs import node_link, records, values
from labyrinth.formats.graphs.programs import Literal, literals_in
from labyrinth.formats.graphs.values import LineFinder
from labyrinth.formats.graphs.written import Written, fault, number_at

_NAMES_OF_H = r"(?i)^h\d*$|^h_|^hval|heur|estim|sld|straight"


def read(text: str) -> Written:
    literals = literals_in(text)
    whole = literals[0] if len(literals) == 1 else None
    if whole and (data := node_link.as_node_link(whole.value)):
        return node_link.read(data, LineFinder(text, whole.line))
    graphs = _graphs(literals)
    if not graphs and whole and isinstance(whole.value, dict):
        # A file may keep its graph and its h under one key each.
        finder = LineFinder(text, whole.line)
        literals = [Literal(str(key), finder.of(key), each) for key, each in whole.value.items()]
        graphs = _graphs(literals)
    if not graphs:
        raise InputError('found no graph written out in it. Write one as {"S": {"A": 4}, "A": {}}.')
    chosen, notes = _choose(graphs)
    written = values.read(chosen.value, LineFinder(text, chosen.line), _names(literals, chosen))
    written.notes += notes
    says_directed = any(each.name == "directed" and each.value is True for each in literals)
    if (says_directed or "DiGraph(" in text) and written.directed is False:
        written.directed = True
    _refuse_unlisted_nodes(literals, chosen, written)
    _take_h(literals, written)
    return written


def _graphs(literals: list[Literal]) -> list[Literal]:
    plain = [each._replace(value=records.plain(each.value)) for each in literals]
    return [each for each in plain if values.is_graph(each.value, "edge" in each.name.lower())]


def _names(literals: list[Literal], graph: Literal) -> list[str]:
    """Return the one list that has a word for each row of a matrix, if there is such a list."""
    lists = [each.value for each in literals if isinstance(each.value, list)]
    lists = [[records.name_of(item) for item in each] for each in lists]
    words = [each for each in lists if all(isinstance(item, str) for item in each)]
    names = [each for each in words if len(each) == len(set(each)) == len(graph.value)]
    return names[0] if len(names) == 1 else []


def _refuse_unlisted_nodes(literals: list[Literal], graph: Literal, written: Written) -> None:
    """If a dict has keys that the file's own list of nodes lacks, they may number the edges."""
    for name, _, listed in literals:
        if name.lower() in ("nodes", "vertices") and isinstance(listed, list) and listed:
            known = {str(records.name_of(node)) for node in listed}
            unknown = [node for node in written.nodes if node not in known]
            if unknown and isinstance(graph.value, dict) and len(unknown) < len(written.nodes):
                raise fault(graph.line, f"{quoted(unknown[0])} is not among its {name}. Add it.")


def _take_h(literals: list[Literal], written: Written) -> None:
    named = [each for each in literals if re.search(_NAMES_OF_H, each.name)]
    tables = [each for each in named if values.is_table_of_numbers(each.value)]
    if any(each.value != tables[0].value for each in tables):
        lines = " and ".join(str(each.line) for each in tables[:2])
        written.notes.append(f"took no h, as lines {lines} each give one. Use --heuristic FILE")
    elif tables:
        name, line, table = tables[0]
        written.estimates = {str(node): number_at(line, h) for node, h in table.items()}
        written.estimates_line = line
        written.notes.append(f"took h from {quoted(name)} on line {line}")


def _choose(graphs: list[Literal]) -> tuple[Literal, list[str]]:
    """Of several that differ, take the one that is called `graph`, unless it lacks their costs."""
    first = graphs[0]
    others = [each for each in graphs if each.value != first.value]
    if not others:
        return first, []
    with_costs = [each for each in graphs if _has_numbers(each)]
    named = [each for each in graphs if each.name.lower() == "graph"]
    if len(named) != 1 or (with_costs and named[0] not in with_costs):
        raise fault(others[0].line, f"a second graph follows that of line {first.line}. Keep one.")
    return named[0], [
        f"it holds several graphs; took the one called graph, on line {named[0].line}"
    ]


def _has_numbers(literal: Literal) -> bool:
    return re.search(r"[ \[(]\d", str(literal.value)) is not None
