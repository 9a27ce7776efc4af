"""Signs that a file was cut in the wrong places. They show in its edges, whatever its shape."""

import re
from collections import Counter
from itertools import chain, islice
from string import digits

from labyrinth.errors import quoted
from labyrinth.formats.graphs.rows import are_numbered
from labyrinth.formats.graphs.written import Edge, Written, fault, is_count, share_missing

_SAMPLE = 200  # edges
_NAME_AND_COST = (
    r".*\D\(-?[\d.]+\)"  # B(3)
    r"|.*[^\W\d]\w*[,;:|]-?[\d.]+"  # B,3
    r"|\(-?[\d.]+\).*"  # (3) B
    r"|.*=.*"  # B weight="3"
    r"|[|:;]"  # what stands between the names and their costs
    r"|[^(]*\).*|.*\([^)]*|[^[]*\].*|.*\[[^]]*"  # half of (B, 3) or of [3]
)
_OTHER_ORDER = (
    "the first two columns may not be the nodes. Name the columns on a line above, "
    "as in: from to cost"
)
_SCATTERED = (
    "the numbers in the second column may be positions or costs. If they are nodes, name the "
    "columns on a line above, as in: from to"
)
_UNCLEAR_PAIRS = "it is not clear which numbers are the costs. Write the graph as {0: {1: 5}}."
_FEW = 4  # edges, which may look like anything by chance


def check_names(written: Written) -> None:
    """Check the names that were cut from lines of text."""
    edges = list(islice(written.edges(), _SAMPLE))
    _refuse_costs_in_names(edges)
    _refuse_edges_as_names(edges)
    _refuse_nodes_in_names(edges)
    _refuse_lists_as_names(edges)
    _note_two_spellings(edges, written.notes)


def _refuse_costs_in_names(edges: list[Edge]) -> None:
    for line, *ends, _ in edges:
        for name in ends:
            if re.fullmatch(_NAME_AND_COST, name):
                raise fault(line, f"{quoted(name)} may be a name and a cost. Write: A: B 3, C 4")


def _refuse_edges_as_names(edges: list[Edge]) -> None:
    """In `S A 3, S B 2`, the comma parts two edges, and not two nodes."""
    names = [name for _, *ends, _ in edges for name in ends]
    have_no_costs = all(cost == 1 for *_, cost in edges)
    if names and have_no_costs and all(re.fullmatch(r"\S+ \S+ [\d.]+", name) for name in names):
        raise fault(edges[0][0], f"{quoted(names[0])} may be a whole edge. Write one on each line.")


def _refuse_lists_as_names(edges: list[Edge]) -> None:
    """In `S A,B`, the comma parts two neighbours, unless names such as 0,1 begin edges too."""
    if any(cost != 1 or "," in source for _, source, _, cost in edges):
        return
    for line, _, target, _ in edges:
        if re.fullmatch(r"\w+(,\w+)+", target):
            raise fault(line, f"{quoted(target)} may be several nodes. Write: S: A, B")


def _refuse_nodes_in_names(edges: list[Edge]) -> None:
    """In `S: A-3` and `A: G-7`, the edges only join up if A-3 is the node A. So it is with A3."""
    sources, targets = {edge[1] for edge in edges}, {edge[2] for edge in edges}
    hiding: dict[str, tuple[int, str]] = {}
    for line, source, target, _ in edges:
        for name, other_end, nodes in (source, target, targets), (target, source, sources):
            words = [*re.findall(r"\w+", name), name.rstrip(digits)]
            hidden = [word for word in words if word in nodes and word != other_end]
            if hidden and name not in nodes:
                hiding.setdefault(name, (line, hidden[0]))
    if len(hiding) > len(sources & targets):
        name, (line, node) = next(iter(hiding.items()))
        raise fault(
            line,
            f"{quoted(name)} may be the node {quoted(node)} and something more. "
            "Write an edge on each line, as in: S A 4",
        )


def _note_two_spellings(edges: list[Edge], notes: list[str]) -> None:
    """Arad and ARAD are two nodes, but may be a slip. Single letters often differ only so."""
    spellings: dict[str, str] = {}
    for line, *ends, _ in edges:
        for name in ends:
            first = spellings.setdefault(name.casefold().rstrip("."), name)
            if first != name and len(name) > 1:
                notes.append(f"{quoted(first)} and {quoted(name)} on line {line} are two nodes")
                return


def check_h(written: Written, is_assigned: bool = False) -> None:
    """Refuse `h S 7` or {"S": {"h": 7, "A": 3}}, where the heuristic would be a node.

    `is_assigned` says that the text has it as in `S -> A 3 h=4`.
    """
    is_source, is_target = "h" in written.sources, "h" in written.targets
    if is_source == is_target:
        return
    edges = [edge for edge in written.edges() if "h" in edge]
    joined = {name for _, *ends, _ in edges for name in ends} - {"h"}
    if is_source:
        is_h = joined == {*written.sources, *written.targets} - {"h"}
    elif is_assigned:
        is_h = True
    else:  # each node that has a list has it there, with a number
        has_numbers = any(cost != 1 for *_, cost in edges)
        is_h = has_numbers and len(joined) > 1 and joined == set(written.nodes)
    if is_h:
        raise fault(
            edges[0][0], "h may be a node or the heuristic. Rename it, or give h on its own: S 10"
        )


def check_facts(written: Written) -> None:
    """Refuse {"S": {"lat": 46.2, "A": 3}}, where a fact about each node would be another node."""
    nodes = set(written.nodes)
    times_listed = Counter(written.targets)
    in_every_list = [name for name in times_listed if times_listed[name] == len(nodes) > 1]
    strangers = [name for name in in_every_list if name not in nodes]
    if "x" in strangers and "y" in strangers:
        raise fault(written.lines[0], "x and y may be nodes or a position. Rename or remove them.")
    # A goal may be in every list too, but its name is like those of the other nodes.
    for name in strangers:
        if name.lower().startswith("heur") or (name.islower() and not any(map(str.islower, nodes))):
            way_out = "If it is a node, give it a list of its own; if not, remove it."
            raise fault(written.lines[0], f"{quoted(name)} may be no node. {way_out}")


def check_order(written: Written, is_in_columns: bool = True) -> None:
    """Refuse numbered edges whose costs look like nodes, as in `0 10 1` for 0 to 1."""
    if _has_other_order(written):
        raise fault(written.lines[0], _OTHER_ORDER if is_in_columns else _UNCLEAR_PAIRS)
    if _has_scattered_targets(written):
        raise fault(written.lines[0], _SCATTERED if is_in_columns else _UNCLEAR_PAIRS)


def check_that_edges_meet(written: Written) -> None:
    """Positions share no nodes, and nor does a title such as `Exam question 3`."""
    sources, targets, line = written.sources, written.targets, written.lines[0]
    if len(sources) > _FEW:
        do_meet = _do_edges_meet(sources, targets, fewest=2)
    else:  # a few edges may lie apart, but bare pairs that do are more likely something else
        do_meet = len(sources) < 3 or written.has_costs() or _do_edges_meet(sources, targets, 1)
    if not do_meet:
        raise fault(line, "these edges hardly meet, so they may be positions. Check them.")
    if _begin_with_labels(written):
        raise fault(line, f"{quoted(sources[0])} may be a label. Write each edge as: S A")
    ends = {sources[0], targets[0]}
    if sources[1:] and ends.isdisjoint(sources[1:]) and ends.isdisjoint(targets[1:]):
        written.notes.append(f"took line {line} for an edge. If it is a title, begin it with #")


def _do_edges_meet(sources: list[str], targets: list[str], fewest: int) -> bool:
    """Return True as soon as so many ends have been met before."""
    seen, repeats = set(), 0
    for name in chain(sources, targets):
        if name in seen:
            repeats += 1
        if repeats == fewest:
            return True
        seen.add(name)
    return False


def _begin_with_labels(written: Written) -> bool:
    """Return whether many lines all begin with the same two words, as `Node S` and `Child A` do."""
    if written.has_costs() or len(written.sources) <= 2 * _FEW:
        return False
    firsts = set(written.sources)
    return len(firsts) == 2 and firsts.isdisjoint(written.targets)


def _has_other_order(written: Written) -> bool:
    """Nodes are numbered without gaps, and costs are not."""
    costs = set(map(str, set(written.costs)))
    size = len(written.costs)
    are_too_few = size > _SAMPLE and len(costs) ** 2 < size  # to be the nodes of so many edges
    if size <= _FEW or are_too_few or written.is_whole or not written.has_costs():
        return False
    if not (written.sources[0].isdecimal() or written.targets[0].isdecimal()):
        return False
    sources, targets = set(written.sources), set(written.targets)
    usual = sources | targets
    last_two = targets | costs
    if last_two < usual and not share_missing(last_two) and are_numbered(written.sources):
        return True  # as in `3 0 1`, for the third edge
    missing = share_missing(usual)
    if not missing:
        return False
    gapless = [nodes for nodes in (sources | costs, last_two) if not share_missing(nodes)]
    return any(missing > 0.25 or len(nodes) < len(usual) for nodes in gapless)


def _has_scattered_targets(written: Written) -> bool:
    """If only the first column is numbered without gaps, the second may be costs or positions."""
    is_short_list = written.directed is False and len(written.lines) <= _SAMPLE
    if not is_short_list or not all(map(is_count, written.targets)):
        return False
    sources = set(written.sources)
    if len(sources) < _FEW or share_missing(sources):
        return False
    return share_missing(sources.union(written.targets)) > 0.25
