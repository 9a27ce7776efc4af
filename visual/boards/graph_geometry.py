"""Where a graph's nodes, edges and notes lie in a box, with letters as large as they can be."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import dist
from typing import NamedTuple

from visual.drawing.shapes import Box, Point

Edge = tuple[int, int]
_LETTER = 0.64  # the width of a bold letter, in ems
_BENDS = 0, 0.18, -0.18, 0.36, -0.36, 0.6, -0.6  # as shares of an edge's length
_SAMPLES = 48  # points along an edge, to see what it meets


class Curve(NamedTuple):
    """The part of an edge that shows between its two nodes."""

    points: tuple[Point, ...]
    is_straight: bool

    @property
    def middle(self) -> Point:
        return self.points[len(self.points) // 2]

    @property
    def line(self) -> tuple[Point, ...]:
        return (self.points[0], self.points[-1]) if self.is_straight else self.points


class GraphGeometry:
    """`places` have y growing upward, as in mathematics. They are stretched to fill the box."""

    def __init__(
        self, names: Sequence[str], places: Sequence[Point], edges: Sequence[Edge], box: Box
    ) -> None:
        self.box, self._names, self._places = box, names, places
        self.size = min(box.w / 26, box.h / 18)  # of the names
        self.boxes = self._node_boxes()
        while self.size > 4 and self._is_crowded(edges):
            self.size *= 0.94
            self.boxes = self._node_boxes()
        self._curves: dict[Edge, Curve] = {}

    def _node_boxes(self) -> list[Box]:
        """Short names get circles, and long ones boxes that fit them."""
        size = self.size
        if max(map(len, self._names)) <= 3:
            sizes = [(2.3 * size, 2.3 * size) for _ in self._names]
        else:
            sizes = [(size * (_LETTER * len(name) + 1.1), 1.7 * size) for name in self._names]
        xs = _stretched([x for x, _ in self._places], [w + size for w, _ in sizes], self.box.w)
        ys = _stretched(
            [-y for _, y in self._places], [h + 2.4 * size for _, h in sizes], self.box.h
        )
        return [
            Box(self.box.x + x - w / 2, self.box.y + y - h / 2, w, h)
            for x, y, (w, h) in zip(xs, ys, sizes, strict=True)
        ]

    def _is_crowded(self, edges: Sequence[Edge]) -> bool:
        """Nodes must keep apart, and an edge must have room for its cost."""
        roomy = [box.inset(-0.45 * self.size) for box in self.boxes]
        if any(one.overlaps(other) for one, other in combinations(roomy, 2)):
            return True
        roomier = [box.inset(-1.05 * self.size) for box in self.boxes]
        return any(a != b and roomier[a].overlaps(roomier[b]) for a, b in edges)

    def curve(self, node: int, neighbor: int, keep_aside: bool = False) -> Curve:
        """Return an edge, bent if it would pass under another node.

        With `keep_aside`, it is bent anyhow, to leave room for an edge in the other direction.
        """
        if (node, neighbor) not in self._curves:
            ends = node, neighbor
            others = [box.inset(-3) for at, box in enumerate(self.boxes) if at not in ends]
            curves = [
                self._bent(node, neighbor, bend) for bend in _BENDS if bend > 0 or not keep_aside
            ]
            self._curves[ends] = min(curves, key=lambda curve: self._trouble(curve, others))
        return self._curves[node, neighbor]

    def _trouble(self, curve: Curve, boxes: list[Box]) -> int:
        outside = [point for point in curve.points if not self.box.holds(*point)]
        return len(outside) + _hits(curve.points, boxes)

    def _bent(self, node: int, neighbor: int, bend: float) -> Curve:
        """Return a parabola whose middle lies `bend` to the side."""
        (x, y), (to_x, to_y) = self.boxes[node].centre, self.boxes[neighbor].centre
        across, down = to_x - x, to_y - y
        points = []
        for sample in range(_SAMPLES + 1):
            share = sample / _SAMPLES
            aside = 2 * bend * share * (1 - share)
            points.append((x + share * across + aside * down, y + share * down - aside * across))
        showing = [p for p in points if not (self._covers(node, p) or self._covers(neighbor, p))]
        if not showing:
            return Curve((points[0], points[-1]), True)
        first, last = points.index(showing[0]), points.index(showing[-1])
        return Curve(tuple(points[max(first - 1, 0) : last + 2]), bend == 0)

    def _covers(self, node: int, point: Point) -> bool:
        """A node's box has round ends."""
        box = self.boxes[node]
        radius = box.h / 2
        nearest = max(box.x + radius, min(point[0], box.right - radius)), box.centre[1]
        return dist(point, nearest) < radius + 0.2 * self.size

    def note_boxes(self, width: float, height: float, curves: Iterable[Curve]) -> list[Box]:
        """Return a free place beside each node, for a few letters about it."""
        curves = list(curves)
        points = [point for curve in curves for point in curve.points]
        costs = [Box(*curve.middle, 0, 0).inset(-0.8 * self.size) for curve in curves]
        notes: list[Box] = []

        def trouble(note: Box) -> int:
            covered = [box for box in (*self.boxes, *notes, *costs) if box.overlaps(note)]
            corners = (note.x, note.y), (note.right, note.bottom)
            outside = [corner for corner in corners if not self.box.holds(*corner)]
            return 30 * (len(covered) + len(outside)) + _hits(points, [note])

        for box in self.boxes:
            notes.append(min(_around(box, width, height, 0.2 * self.size), key=trouble))
        return notes


def _around(box: Box, width: float, height: float, gap: float) -> list[Box]:
    """Return the places next to a box, the best first."""
    x, y = box.centre
    above, below = box.y - gap - height, box.bottom + gap
    corners = [(x - width / 2, above), (x - width / 2, below)]
    corners += [(box.right + gap, y - height / 2), (box.x - gap - width, y - height / 2)]
    for shift in (0.3 * box.h, 0.4 * box.w):
        corners += [
            (left, top) for top in (above, below) for left in (x + shift, x - shift - width)
        ]
    return [Box(left, top, width, height) for left, top in corners]


def _hits(points: Iterable[Point], boxes: Sequence[Box]) -> int:
    return sum(1 for point in points for box in boxes if box.holds(*point))


def _stretched(values: list[float], sizes: list[float], length: float) -> list[float]:
    """Spread values over a length, leaving room at its ends for the things that stand there."""
    low, high = min(values), max(values)
    if low == high:
        return [length / 2] * len(values)
    shares = [(value - low) / (high - low) for value in values]
    pairs = list(zip(shares, sizes, strict=True))
    before = max(size / 2 - share * length for share, size in pairs)
    after = max(size / 2 - (1 - share) * length for share, size in pairs)
    return [before + share * (length - before - after) for share in shares]
