"""Places for the nodes of a graph that gives none. The same graph always gets the same places.

Each node is moved, again and again, to where its distances from the others best match the numbers
of edges between them ("stress majorization"). Of several tries, the tidiest is kept.
"""

from cmath import rect
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from math import pi, sqrt
from random import Random

from labyrinth.problems.graph import Graph
from labyrinth.problems.problem import Problem
from labyrinth.runs.steps import ADD
from labyrinth.search.frontier import breadth_first
from visual.drawing.shapes import Point

Link = tuple[int, int]
Places = list[complex]  # x + yj, so that turning is multiplying

_ROUNDS = 40
_EFFORT = 12_000  # pairs of nodes, over all tries
_WIDE = 1.5  # names are wider than they are high, so a gap to the side counts for less
_ASPECT = 1.5  # of the box that it will be stretched to fill


def places_of(graph: Graph) -> Sequence[Point]:
    if graph.places:
        return graph.places
    links = {(min(one, other), max(one, other)) for one, other, _ in graph.edge_list()}
    return _lay_out(len(graph.names), tuple(sorted(links)), graph.start)


@lru_cache(maxsize=8)
def _lay_out(count: int, links: tuple[Link, ...], start: int) -> list[Point]:
    if count == 1:
        return [(0, 0)]
    apart, chance = _hops(count, links), Random(0).random
    tries = []
    for _ in range(max(1, min(_EFFORT // count**2, 16))):
        places = [complex(hops + chance(), 4 * chance()) for hops in apart[start]]
        for _ in range(_ROUNDS):
            _relax(places, apart)
        tries.append(_spread(max(_turns(places, start), key=_least_gap), start))
    best = min(tries, key=lambda places: (_crossings(places, links), -_least_gap(places)))
    return [(round(100 * place.real, 1), round(100 * place.imag, 1)) for place in best]


def _hops(count: int, links: Sequence[Link]) -> list[list[int]]:
    """Return the fewest edges between any two nodes. Those with no path are farthest apart."""
    neighbors: list[list[int]] = [[] for _ in range(count)]
    for one, other in links:
        neighbors[one].append(other)
        neighbors[other].append(one)
    rows = []
    for start in range(count):
        hops = {start: 0}
        for action, node, parent in breadth_first(
            Problem(start, neighbors.__getitem__, lambda node: False)
        ):
            if action == ADD and node != start:
                hops[node] = hops[parent] + 1
        rows.append(hops)
    far = max(max(hops.values()) for hops in rows) + 1
    return [[hops.get(node, far) for node in range(count)] for hops in rows]


def _relax(places: Places, apart: list[list[int]]) -> None:
    """Each other node wants this one at a certain distance. The nearest count most."""
    for node, hops in enumerate(apart):
        here, total, weights = places[node], 0j, 0.0
        for there, wanted in zip(places, hops, strict=True):
            if wanted:
                away, weight = here - there, 1 / (wanted * wanted)
                total += weight * (there + wanted * away / (abs(away) or 1))
                weights += weight
        places[node] = total / weights


def _turns(places: Places, start: int) -> Iterator[Places]:
    """Yield the drawing at those angles that put the start farthest left, or nearly."""
    options = []
    for turn in range(24):
        turned = _stretched([place * rect(1, turn * pi / 12) for place in places])
        left = min(place.real for node, place in enumerate(turned) if node != start)
        options.append((turned[start].real - left, turned, left))
    least = min(behind for behind, _, _ in options)
    for behind, turned, left in options:
        if behind < 0:
            yield turned
        elif 0 <= least <= behind < least + 0.1:  # it lies inside, so it has to be pulled out
            turned[start] = complex(left - 0.2, turned[start].imag)
            yield turned


def _stretched(places: Places) -> Places:
    xs, ys = [place.real for place in places], [place.imag for place in places]
    width, height = max(xs) - min(xs) or 1, max(ys) - min(ys)
    height = max(height, width / 3)  # a chain of nodes stays flat
    return [complex(_ASPECT * place.real / width, place.imag / height) for place in places]


def _spread(places: Places, start: int) -> Places:
    """Push apart any nodes that are too close for their names, and so use the whole box."""
    places = [complex(place.real / _WIDE, place.imag) for place in _stretched(places)]
    corner = complex(places[start].real, min(place.imag for place in places))
    places, width = [place - corner for place in places], _ASPECT / _WIDE
    gap = 0.9 * sqrt(width / len(places))
    for _ in range(_ROUNDS):
        for one, other in combinations(range(len(places)), 2):
            away = places[one] - places[other]
            if abs(away) < gap:
                push = (gap - abs(away)) / 4 * (away / abs(away) if away else 1j)
                places[one] += push
                places[other] -= push
        for node, place in enumerate(places):
            x = 0 if node == start else max(0.02, min(place.real, width))
            places[node] = complex(x, max(0, min(place.imag, 1)))
    return [complex(place.real * _WIDE, place.imag) for place in places]


def _least_gap(places: Places) -> float:
    places = [complex(place.real / _WIDE, place.imag) for place in _stretched(places)]
    return min(abs(one - other) for one, other in combinations(places, 2))


def _crossings(places: Places, links: Sequence[Link]) -> int:
    def side(a: int, b: int, node: int) -> float:
        """Return a number that is positive on the left of the line from a to b."""
        along, toward = places[b] - places[a], places[node] - places[a]
        return along.real * toward.imag - along.imag * toward.real

    def separates(a: int, b: int, one: int, other: int) -> bool:
        return side(a, b, one) * side(a, b, other) < 0

    crossings = 0
    for (a, b), (c, d) in combinations(links, 2):
        if len({a, b, c, d}) == 4 and separates(a, b, c, d) and separates(c, d, a, b):
            crossings += 1
    return crossings
