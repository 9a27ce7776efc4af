"""Where a graph's nodes, edges and notes lie in a box, with letters as large as they can be."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import combinations
from math import dist, floor, log10, sqrt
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
        self,
        names: Sequence[str],
        places: Sequence[Point],
        edges: Sequence[Edge],
        box: Box,
        extent: Sequence[float] = (),
    ) -> None:
        """With an `extent`, that is what fills the box, however the nodes are moved."""
        self.box, self._names = box, names
        self.extent = tuple(extent) or extent_of(places)
        self._inner = Box(box.x + 0.07 * box.w, box.y + 0.11 * box.h, 0.86 * box.w, 0.78 * box.h)
        self._centres = [self._centre(place) for place in places]
        self.size = min(box.w / 26, box.h / 18)  # of the names
        smallest = self.size * min(0.6, 2 / sqrt(len(names))) if extent else 4
        self.boxes = self._node_boxes()
        while self.size > smallest and self._is_crowded(edges):
            self.size *= 0.94
            self.boxes = self._node_boxes()
        self._curves: dict[Edge, Curve] = {}

    def _centre(self, place: Point) -> Point:
        (left, bottom, right, top), inner = self.extent, self._inner
        across = (place[0] - left) / ((right - left) or 1)
        down = (top - place[1]) / ((top - bottom) or 1)
        return inner.x + across * inner.w, inner.y + down * inner.h

    def place_at(self, x: float, y: float) -> Point:
        """Return the place in the graph's own units that is nearest to a point of the box."""
        (left, bottom, right, top), inner = self.extent, self._inner
        across = max(0, min((x - inner.x) / inner.w, 1))
        down = max(0, min((y - inner.y) / inner.h, 1))
        place = left + across * (right - left), top - down * (top - bottom)
        digits = 3 - floor(log10(abs(right - left) or 1))
        return round(place[0], digits), round(place[1], digits)

    def _node_boxes(self) -> list[Box]:
        """Short names get circles, and long ones boxes that fit them."""
        size, box, boxes = self.size, self.box, []
        is_round = max(map(len, self._names)) <= 3
        for name, (x, y) in zip(self._names, self._centres, strict=True):
            width = size * (2.3 if is_round else max(_LETTER * min(len(name), 24) + 1.1, 1.7))
            height = size * (2.3 if is_round else 1.7)
            left = max(box.x, min(x - width / 2, box.right - width))
            boxes.append(Box(left, y - height / 2, width, height))
        return boxes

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
            troubles = {}
            for bend in [bend for bend in _BENDS if bend > 0] if keep_aside else _BENDS:
                curve = self._bent(node, neighbor, bend)
                troubles[curve] = self._trouble(curve, others)
                if not troubles[curve]:
                    break
            self._curves[ends] = min(troubles, key=troubles.__getitem__)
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

    def label_spots(self, curves: Sequence[Curve]) -> list[Point]:
        """Return where along each edge its cost goes: the middle, unless that is taken."""
        spots: dict[Curve, Point] = {}

        def room(point: Point) -> float:
            return min([2 * self.size, *(dist(point, other) for other in spots.values())])

        for curve in sorted(curves, key=lambda curve: dist(curve.points[0], curve.points[-1])):
            shares = (0.5, 0.38, 0.62, 0.27, 0.73)  # the shortest edges choose first
            spots[curve] = max((curve.points[int(x * len(curve.points))] for x in shares), key=room)
        return [spots[curve] for curve in curves]

    def note_boxes(self, width: float, height: float, curves: Iterable[Curve]) -> list[Box]:
        """Return a free place beside each node, for a few letters about it."""
        curves = list(curves)
        points = [point for curve in curves for point in curve.points]
        costs = [Box(*spot, 0, 0).inset(-0.8 * self.size) for spot in self.label_spots(curves)]
        notes: list[Box] = []

        def trouble(near: list[Point], note: Box) -> int:
            covered = [box for box in (*self.boxes, *notes, *costs) if box.overlaps(note)]
            corners = (note.x, note.y), (note.right, note.bottom)
            outside = [corner for corner in corners if not self.box.holds(*corner)]
            return 30 * (len(covered) + len(outside)) + _hits(near, [note])

        for box in self.boxes:
            reach = box.inset(-width - height)
            near = [point for point in points if reach.holds(*point)]
            options = _around(box, width, height, 0.2 * self.size)
            notes.append(min(options, key=partial(trouble, near)))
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


def _hits(points: Sequence[Point], boxes: Sequence[Box]) -> int:
    """Count the points that lie in the boxes."""
    if not points:
        return 0
    xs, ys = [x for x, _ in points], [y for _, y in points]
    around = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-1)
    near = [box for box in boxes if box.overlaps(around)]
    return len([point for box in near for point in points if box.holds(*point)])


def extent_of(places: Sequence[Point]) -> tuple[float, ...]:
    """Return the left, bottom, right and top of some places. Those in a line get room around it."""
    xs, ys = [x for x, _ in places], [y for _, y in places]
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    beside = max(height / 6 - width, 0) / 2 if width or height else 1
    above = max(width / 6 - height, 0) / 2 if width or height else 1
    return min(xs) - beside, min(ys) - above, max(xs) + beside, max(ys) + above
