"""A graph as JSON or in a Python program: which of the file's values are the graph and its h."""

import re

from labyrinth.errors import InputError, quoted
from labyrinth.formats.graphs import choosing, doubts, node_link, records, values
from labyrinth.formats.graphs.programs import Literal, literals_in
from labyrinth.formats.graphs.values import LineFinder
from labyrinth.formats.graphs.written import Written, number_at


def read(text: str) -> Written:
    literals = literals_in(text)
    whole = literals[0] if len(literals) == 1 else None
    if whole and (data := node_link.as_node_link(whole.value)):
        return node_link.read(data, LineFinder(text, whole.line))
    graphs = _graphs(literals)
    if not graphs and whole and isinstance(whole.value, dict):
        # A file may keep its graph and its h under one key each.
        finder = LineFinder(text, whole.line)
        if data := node_link.as_node_link(whole.value.get("graph")):
            return node_link.read(data, finder)
        literals = [Literal(str(key), finder.of(key), each) for key, each in whole.value.items()]
        graphs = _graphs(literals)
    if not graphs:
        raise InputError('found no graph written out in it. Write one as {"S": {"A": 4}, "A": {}}.')
    written = choosing.read_the_graph(text, graphs, literals)
    says_directed = any(each.name == "directed" and each.value is True for each in literals)
    if (says_directed or "DiGraph(" in text) and written.directed is False:
        written.directed = True
    doubts.check_h(written)
    doubts.check_facts(written)
    _take_h(literals, written)
    return written


def _graphs(literals: list[Literal]) -> list[Literal]:
    plain = [each._replace(value=records.plain(each.value)) for each in literals]
    return [each for each in plain if values.is_graph(each.value, "edge" in each.name.lower())]


def _take_h(literals: list[Literal], written: Written) -> None:
    named = [each for each in literals if re.search(choosing.NAMES_OF_H, each.name)]
    tables = [each for each in named if values.is_table_of_numbers(each.value)]
    if any(each.value != tables[0].value for each in tables):
        lines = " and ".join(str(each.line) for each in tables[:2])
        written.notes.append(f"took no h, as lines {lines} each give one. Use --heuristic FILE")
    elif tables:
        name, line, table = tables[0]
        written.estimates = {str(node): number_at(line, h) for node, h in table.items()}
        written.estimates_line = line
        written.notes.append(f"took h from {quoted(name)} on line {line}")
