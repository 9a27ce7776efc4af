"""Finds searches of graphs. A search asks for the neighbours of each node that it takes up.

So a trail is believed if it agrees with the program's *expansions*: its look-ups of `graph[node]`.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from labyrinth.evidence import Evidence, score
from labyrinth.tracing.found import FoundGraph, FoundSearch
from labyrinth.tracing.trace import Adjacency, Expansion, Trace, Variable, during, latest
from labyrinth.tracing.trails import Kind, Move, Trail, strong_trails

POINTS = [
    Evidence(4, "Its nodes leave a container", lambda trail: trail.kind is Kind.FRONTIER),
    Evidence(2, "It is a recursion", lambda trail: trail.kind is Kind.RECURSION),
    Evidence(1, "It is not the end of a list", lambda trail: "[-1]" not in trail.name),
]


def find(trace: Trace) -> list[FoundSearch]:
    """Of searches that run at the same time, the one with the most points is kept."""
    found = [search for adjacency in trace.graphs for search in _searches(trace, adjacency)]
    found.sort(key=lambda each: (score(POINTS, each.trail), len(each.trail.order)), reverse=True)
    kept: list[FoundSearch] = []
    for search in found:
        if not any(search.trail.overlaps(other.trail) for other in kept):
            kept.append(search)
    return sorted(kept, key=lambda search: search.trail.start)


def _searches(trace: Trace, adjacency: Adjacency) -> Iterator[FoundSearch]:
    """Only a graph that is finished is searched. One that grows meanwhile is a table of paths."""
    finished, graph = adjacency.versions[-1]
    board = FoundGraph(graph, adjacency.name)
    expansions = [
        each
        for each in trace.expansions
        if each.adjacency is adjacency and each.time > finished and board.is_open(each.node)
    ]
    strong = strong_trails(trace, trace.nodes, board.links)
    trails = [trail for trail in strong if _agrees(trail, expansions, board)]
    for trail in trails or _expanded_in_turn(trace, expansions, board):
        starting = replace(graph, start=board.node(trail.order[0]))
        named = replace(trail, name="") if trail.kind is Kind.FRONTIER else trail  # by its holder
        yield FoundSearch(FoundGraph(starting, adjacency.name), named)


def _agrees(trail: Trail, expansions: Sequence[Expansion], board: FoundGraph) -> bool:
    """Return whether each node that a trail went on from was expanded, and none that it lacks."""
    if len(trail.order) < 2 or not all(map(board.is_open, trail.order + trail.queued)):
        return False
    began = trail.holder.changes[0].time if trail.holder else trail.start
    expanded = {each.node for each in during(expansions, began, trail.end)}
    sources = {move.source for move in trail.moves} - {None}
    return bool(sources) and sources <= expanded <= {*trail.order, *trail.queued[1:]}


def _expanded_in_turn(
    trace: Trace, expansions: Sequence[Expansion], board: FoundGraph
) -> Iterator[Trail]:
    """Yield the nodes that one line expands, as in a Dijkstra that picks the least of a table."""
    by_line: dict[tuple[str, int], list[Expansion]] = {}
    for each in expansions:
        by_line.setdefault(trace.line_at(each.time), []).append(each)
    for on_line in by_line.values():
        firsts = _first_round(on_line)
        order = [each.node for each in firsts]
        moves = [Move(each.time, each.node, None) for each in firsts]
        is_scan = order == list(board.space.names[: len(order)]) and not firsts[0].is_chosen
        if len(order) > 2 and _spreads(order, board) and not is_scan and _keeps_books(trace, moves):
            variable = _position(trace, firsts)
            moves += _goal(trace, variable, firsts, board)
            yield Trail(Kind.EXPANSIONS, variable.name, variable.function, moves)


def _first_round(expansions: Sequence[Expansion]) -> list[Expansion]:
    """Return each node's first expansion, until the program is back at its start."""
    firsts: dict[str, Expansion] = {}
    for each in expansions:
        if len(firsts) > 1 and each.node == expansions[0].node:
            break
        firsts.setdefault(each.node, each)
    return list(firsts.values())


def _spreads(order: Sequence[str], board: FoundGraph) -> bool:
    """Return whether each node after the first is a neighbour of an earlier one."""
    return all(
        any(board.has_edge(earlier, node) for earlier in order[:at])
        for at, node in enumerate(order)
        if at
    )


def _keeps_books(trace: Trace, moves: Sequence[Move]) -> bool:
    """A search notes a node when it reaches it, in a table or a container, and expands it later."""
    began, notes = moves[0].time, list(trace.noted)
    for holder in trace.nodes.holders:
        for change in holder.changes:
            notes += [(change.time, node) for entry in change.added for node in entry.values()]
    expanded_at = {move.position: move.time for move in moves[1:]}
    noted = {node for time, node in notes if began <= time < expanded_at.get(node, 0)}
    return noted == expanded_at.keys()


def _position(trace: Trace, firsts: Sequence[Expansion]) -> Variable:
    """Return the variable that holds each node as it is expanded. A helper is only given it."""
    call = trace.running[firsts[0].time - 1]
    if firsts[0].is_chosen or not call.caller:
        return firsts[0].variable
    caller = call.caller
    for word in re.findall(r"[\w.]+", trace.sources[caller.file][call.called_at - 1]):
        variable = Variable(caller.file, caller.function, word)
        held = (latest(trace.nodes.sightings.get(variable, []), each.time) for each in firsts)
        if [each and each.position for each in held] == [each.node for each in firsts]:
            return variable
    return firsts[0].variable


def _goal(
    trace: Trace, variable: Variable, firsts: Sequence[Expansion], board: FoundGraph
) -> list[Move]:
    """A search takes up its goal, but stops before expanding it. Return that move, if any."""
    last, order = firsts[-1], [each.node for each in firsts]
    sightings = trace.nodes.sightings.get(variable, [])
    before = latest(sightings, last.time)
    later = during(sightings, last.time + 1, before.call.end) if before else []
    # The variable may pass over other waiting nodes first, and then go back along the route.
    new = list(takewhile(lambda sighting: sighting.position not in order, later))
    if new and _spreads([*order, new[-1].position], board):
        return [Move(new[-1].time, new[-1].position, None)]
    return []
