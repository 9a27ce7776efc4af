"""The mistakes that turn a search into another, each with the rules that it may then obey."""

from collections.abc import Iterator, Sequence
from operator import add

from labyrinth.homework.order import (
    BREADTH_FIRST,
    DEPTH_FIRST,
    DIJKSTRA,
    PREFERENCES,
    BestFirst,
    Rule,
    SeenSearch,
    astar,
    never,
    obeys,
)

_WEIGHTS = (1.1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 10)


def fitting(searches: Sequence[SeenSearch], order: str, heuristic: str) -> dict[str, Rule]:
    """Return each mistake that would explain every call of every search, with its rule."""
    has_costs = any(search.case.has_costs for search in searches)
    found: dict[str, Rule] = {}
    for mistake, rule in _rivals(order, heuristic, searches[0].case.heuristics, has_costs):
        if mistake not in found and obeys(searches, rule):
            found[mistake] = rule
    if "max-heap" in found:  # its order is a depth-first one too, but a stack knows no costs
        found.pop("stack-not-queue", None)
    return found


def _rivals(
    order: str, heuristic: str, heuristics: Sequence[str], has_costs: bool
) -> Iterator[tuple[str, Rule]]:
    is_astar = order == "astar"
    if order != "depth-first":
        yield "stack-not-queue", DEPTH_FIRST
    if order == "depth-first":
        yield "queue-not-stack", BREADTH_FIRST
    elif order != "breadth-first" and has_costs:
        yield "ignores-costs", BREADTH_FIRST
    if is_astar:
        yield "no-heuristic", DIJKSTRA if has_costs else BREADTH_FIRST
    elif order != "dijkstra" and has_costs:
        yield "follows-costs", DIJKSTRA
    if has_costs:
        yield "last-step-only", DIJKSTRA._replace(carried=lambda g, h: 0)
    if order in ("dijkstra", "astar"):
        yield from _slips_with_the_heap(astar(heuristic) if is_astar else DIJKSTRA, has_costs)

    for name in heuristics:
        rule = astar(name)
        yield "greedy", rule._replace(priority=lambda entry: entry.h)
        if not is_astar:
            yield "uses-heuristic", rule
            yield "uses-heuristic", rule._replace(costs=False)
            continue
        if name != heuristic and len(heuristics) > 1:
            yield "other-heuristic", rule
        if has_costs:
            yield "counts-moves", rule._replace(costs=False)
        yield from _slips_with_h(rule)


def _slips_with_the_heap(rule: BestFirst, has_costs: bool) -> Iterator[tuple[str, Rule]]:
    yield "never-updates", rule._replace(prefers=never)
    yield "node-first", rule._replace(priority=lambda entry: entry.node)
    for prefers in PREFERENCES if has_costs else ():
        yield "max-heap", rule._replace(priority=lambda entry: -entry.g - entry.h, prefers=prefers)


def _slips_with_h(rule: BestFirst) -> Iterator[tuple[str, Rule]]:
    for prefers in PREFERENCES:
        kept = rule._replace(prefers=prefers)
        yield "squared-h", kept._replace(priority=lambda entry: entry.g + entry.h**2)
        yield "h-of-current", kept._replace(priority=lambda entry: entry.g + entry.parents_h)
        yield "f-as-g", kept._replace(carried=add)
    for weight in _WEIGHTS:
        yield "overestimates", _weighted(rule, weight)


def _weighted(rule: BestFirst, weight: float) -> BestFirst:
    return rule._replace(priority=lambda entry: entry.g + weight * entry.h)
