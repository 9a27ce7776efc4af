"""A program may write out several values that look like graphs. Which one is meant?"""

import re

from labyrinth.errors import InputError, quoted
from labyrinth.formats.graphs import doubts, records, values
from labyrinth.formats.graphs.programs import Literal
from labyrinth.formats.graphs.values import LineFinder
from labyrinth.formats.graphs.written import Written, fault

_NAMES_OF_COSTS = r"(?i)cost|weight|dist"


def read_the_graph(text: str, graphs: list[Literal], literals: list[Literal]) -> Written:
    """Read the one graph among the `literals`. Its neighbours and its costs may be two `graphs`."""

    def read(graph: Literal) -> Written:
        written = values.read(graph.value, LineFinder(text, graph.line), _names(literals, graph))
        _refuse_unlisted_nodes(literals, graph, written)
        if _is_order_unsaid(graph):
            doubts.check_order(written, is_text=False)
        return written

    with_costs = list(filter(_has_costs, graphs)) if len(graphs) > 1 else []
    if len(graphs) == 2 and len(with_costs) == 1 and with_costs[0].name.lower() != "graph":
        priced = with_costs[0]
        written = read(next(each for each in graphs if each is not priced))
        if _take_costs(written, read(priced)):
            written.notes.append(f"took the costs from {quoted(priced.name)} on line {priced.line}")
            return written
    chosen, notes = _choose(graphs, with_costs)
    written = read(chosen)
    written.notes += notes
    _refuse_costs_apart(literals, written)
    return written


def _choose(graphs: list[Literal], with_costs: list[Literal]) -> tuple[Literal, list[str]]:
    """Of several that differ, take the one that is called `graph`, unless it lacks their costs."""
    first = graphs[0]
    others = [each for each in graphs if each.value != first.value]
    if not others:
        return first, []
    named = [each for each in graphs if each.name.lower() == "graph"]
    bare = [each for each in graphs if each not in with_costs]
    if len(with_costs) == 1 and all(map(_may_be_starts_and_goals, bare)):
        named = named or with_costs
    if len(named) != 1 or (with_costs and named[0] not in with_costs):
        way_out = "Keep one." if named else "Keep one, or call the one that you want graph."
        raise fault(others[0].line, f"a second graph follows that of line {first.line}. {way_out}")
    name, line = quoted(named[0].name), named[0].line
    return named[0], [f"it holds several graphs; took {name}, on line {line}"]


def _may_be_starts_and_goals(graph: Literal) -> bool:
    """Beside a graph with costs, a list of pairs is more likely some searches to try."""
    if not isinstance(graph.value, list) or "edge" in graph.name.lower():
        return False
    return all(len(pair) == 2 for pair in graph.value)


def _has_costs(graph: Literal) -> bool:
    try:
        return values.read(graph.value, LineFinder(), []).has_costs()
    except InputError:  # it holds more than plain neighbours
        return True


def _take_costs(bare: Written, priced: Written) -> bool:
    """Give one graph the costs of another, if both join the same nodes. Return whether they do."""
    costs = {(target, source): cost for _, source, target, cost in priced.edges()}
    costs |= {(source, target): cost for _, source, target, cost in priced.edges()}
    pairs = list(zip(bare.sources, bare.targets, strict=True))
    if set(map(frozenset, pairs)) != set(map(frozenset, costs)):
        return False
    priced_pairs = set(zip(priced.sources, priced.targets, strict=True))
    if priced.directed is None and priced_pairs != set(pairs):  # each says its own directions
        return False
    bare.costs = [costs[pair] for pair in pairs]
    return True


def _refuse_costs_apart(literals: list[Literal], written: Written) -> None:
    """Where no edge has a cost, another value may have one for each, in an order of its own."""
    if written.has_costs():
        return
    for name, line, value in literals:
        if re.search(_NAMES_OF_COSTS, name) and not values.is_graph(records.plain(value)):
            numbers = [number for number in _numbers_in(value) if number]
            if len(written.costs) in (len(numbers), 2 * len(numbers)):
                way_out = 'Write each beside its edge, as in {"S": {"A": 4}}.'
                raise fault(line, f"{quoted(name)} may hold the costs. {way_out}")


def _numbers_in(value: object) -> list[float]:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return [number for part in value for number in _numbers_in(part)]
    return [value] if isinstance(value, int | float) else []


def _is_order_unsaid(graph: Literal) -> bool:
    """Return whether only their order tells nodes from costs, as in (0, 1, 5) or {0: [(1, 5)]}."""
    parts = graph.value.values() if isinstance(graph.value, dict) else graph.value
    return not any(isinstance(part, dict) for part in parts)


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
