"""A program may write out several values that look like graphs. Which one is meant?"""

import re

from labyrinth.errors import InputError, quoted
from labyrinth.formats.graphs import doubts, records, values
from labyrinth.formats.graphs.programs import Literal
from labyrinth.formats.graphs.values import LineFinder
from labyrinth.formats.graphs.written import Written, fault

NAMES_OF_H = r"(?i)^h\d*$|^h_|^hval|heur|estim|sld|straight"
_NAMES_OF_COSTS = r"(?i)cost|weight|dist"
_NAMES_OF_GRAPHS = r"(?i)^g\d*$|graph|graf|edge|adj|neighb|connect|link|road|map|tree|cost|weight"
_SHORT = 10  # lines, of a program that has room for little but its graph
_FEW = 3  # edges, or numbers, which may look like anything by chance


def read_the_graph(text: str, graphs: list[Literal], literals: list[Literal]) -> Written:
    """Read the one graph among the `literals`. Its neighbours and its costs may be two `graphs`."""

    def read(graph: Literal) -> Written:
        _refuse_unlisted_nodes(literals, graph)
        written = values.read(graph.value, LineFinder(text, graph.line), _names(literals, graph))
        if _is_order_unsaid(graph):
            doubts.check_order(written, is_in_columns=False)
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
    if written.directed is False:  # it is a list of edges
        doubts.check_that_edges_meet(written)
    if text.count("\n") > _SHORT:
        _refuse_a_trifle(chosen, written)
    _refuse_costs_apart(literals, chosen, written)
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


def _refuse_costs_apart(literals: list[Literal], graph: Literal, written: Written) -> None:
    """Where no edge has a cost, another value may have one for each, in an order of its own."""
    if written.has_costs():
        return
    nodes = {*written.nodes, *written.sources, *written.targets}
    for name, line, value in literals:
        numbers = [number for number in values.numbers_in(value) if number]
        if len(written.costs) not in (len(numbers), 2 * len(numbers)):
            continue
        if records.plain(value) == graph.value:  # these numbers are its nodes
            continue
        is_in_doubt = len(numbers) > _FEW and not _is_about_nodes(name, value, len(nodes))
        if is_in_doubt or re.search(_NAMES_OF_COSTS, name):
            way_out = 'Write each beside its edge, as in {"S": {"A": 4}}.'
            raise fault(line, f"{quoted(name)} may hold the costs. {way_out}")


def _is_about_nodes(name: str, value: object, node_count: int) -> bool:
    """Return whether it is called h, or has as many numbers under each node, as positions do."""
    if re.search(NAMES_OF_H, name):
        return True
    if not isinstance(value, dict) or len(value) != node_count:
        return False
    return len({len(values.numbers_in(each)) for each in value.values()}) == 1


def _refuse_a_trifle(graph: Literal, written: Written) -> None:
    """A program's settings and test cases can look like a few edges. Then its name must tell."""
    if graph.name and len(written.lines) <= _FEW and not re.search(_NAMES_OF_GRAPHS, graph.name):
        raise fault(graph.line, f"{quoted(graph.name)} may be no graph. If it is, call it graph.")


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


def _refuse_unlisted_nodes(literals: list[Literal], graph: Literal) -> None:
    """If a dict has keys that the file's own list of nodes lacks, they may number the edges."""
    if not isinstance(graph.value, dict):
        return
    for name, _, listed in literals:
        if name.lower() in ("nodes", "vertices") and isinstance(listed, list) and listed:
            known = {str(records.name_of(node)) for node in listed}
            unknown = [str(key) for key in graph.value if str(key) not in known]
            if 0 < len(unknown) < len(graph.value):
                raise fault(graph.line, f"{quoted(unknown[0])} is not among its {name}. Add it.")
