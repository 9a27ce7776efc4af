"""The tree of who reached whom: a node for each entry of the container, a row for each depth.

Places are worked out for a stretch of the run ahead of the cursor, so that the tree grows without
wobbling. Where it is too large for its box, the smallest branches are folded into wedges.
"""

from collections import Counter
from itertools import accumulate
from math import ceil, dist
from typing import NamedTuple

from labyrinth.runs.marks import OVERDONE, TRIED, WRONG
from labyrinth.runs.recording import Recording
from visual.algorithms.narration import Narration
from visual.algorithms.search_tree import SearchTree
from visual.drawing import scene
from visual.drawing.shapes import Box, Line, Point, Polygon, Shape, Text, disc, rounded

MOST_STEPS = 32_768
_MOST_NODES = 500  # that are drawn
_DARK = (WRONG, OVERDONE)
_CLOSEST = 5  # pixels between two nodes, at scale 1


class Node(NamedTuple):
    place: Point
    above: int  # the nearest ancestor that is drawn; 0 for a root
    folded: int  # the first of its children that is not drawn; 0 if all are


class Tree:
    def __init__(self, box: Box, u: float) -> None:
        self.box, self._u = box, u
        self._nodes: dict[int, Node] = {}  # by entry, oldest first
        self._gap = 0.0, 0.0  # between two columns, and between two rows
        self._placed: tuple[Recording, int] | None = None
        self._cursor, self._folded = 0, False

    def entry_at(self, x: float, y: float) -> int:
        """The entry that a point is near, or 0."""
        grown = [(dist(n.place, (x, y)), e) for e, n in self._nodes.items() if e <= self._cursor]
        distance, entry = min(grown, default=(0, 0))
        return entry if distance < 22 * self._u else 0

    def shapes(self, narration: Narration, pointed: int = 0) -> list[Shape]:
        run, u, tree = narration.run, self._u, narration.tree()
        assert tree
        last = min(len(run), MOST_STEPS, max(512, 1 << run.cursor.bit_length()))
        if self._placed != (run, last):
            self._placed, self._nodes = (run, last), self._place(tree, last)
        self._cursor = run.cursor
        grown = {entry: node for entry, node in self._nodes.items() if entry <= run.cursor}
        wedges = [node.folded for node in grown.values() if 0 < node.folded <= run.cursor]
        marks = tree.marks([*grown, *wedges])
        path = [grown[entry].place for entry in tree.path(pointed) if entry in grown]

        links: list[Shape] = []
        dots: list[Shape] = []
        for entry, (place, above, folded) in grown.items():
            if above:
                links.append(Line((grown[above].place, place), scene.SLATE, max(1, u)))
            if 0 < folded <= run.cursor:
                x, y = place
                wedge = (x, y), (x + 3 * u, y + 9 * u), (x - 3 * u, y + 9 * u)
                links.append(Polygon(wedge, scene.RED if marks[folded] == WRONG else scene.GREY))
            dots += self._node(tree, entry, place, marks[entry])
        if len(path) > 1:
            links.append(Line(tuple(path), scene.PATH_LINE, 3 * u))
        if path:
            links.append(disc(*path[-1], min(self._gap[1] * 0.5 + 5 * u, 23 * u), scene.EXIT))
        return links + dots

    def remark(self, narration: Narration, pointed: int = 0) -> str:
        """What is pointed at, or what is left out."""
        if pointed:
            return narration.name(narration.run.node(pointed))
        if narration.run.cursor > MOST_STEPS:
            return f"the first {MOST_STEPS:,} steps"
        return "folded to fit" if self._folded else ""

    def _node(self, tree: SearchTree, entry: int, place: Point, mark: int) -> list[Shape]:
        (x, y), (across, down), u = place, self._gap, self._u
        least = tree.label_size
        if across < least[0] * u or down < least[1] * u:
            radius = max(2 * u, min(across * 0.45, down * 0.4, 8 * u))
            colour = scene.SLATE if mark == TRIED and radius < 4 * u else scene.FAR_PALETTE[mark]
            return [disc(x, y, radius, colour, scene.SLATE if colour == scene.WHITE else "")]
        name, ink = tree.label(entry), scene.WHITE if mark in _DARK else scene.INK
        width, height = min(across - 4 * u, (20 + 10 * len(name)) * u), min(down * 0.75, 26 * u)
        return [
            rounded(
                Box(x - width / 2, y - height / 2, width, height),
                5 * u,
                scene.PALETTE[mark],
                scene.SLATE,
            ),
            Text(x, y, name, min(16 * u, height * 0.8), ink, "centre", room=width - 4 * u),
        ]

    def _place(self, tree: SearchTree, last: int) -> dict[int, Node]:
        box, closest, parents = self.box, _CLOSEST * self._u, tree.branches(last)
        entries = list(parents)
        depth, size = {0: -1}, dict.fromkeys([0, *entries], 1)
        for entry in entries:
            depth[entry] = depth[parents[entry]] + 1
        if tree.run.complete:  # the route is the last thing to be folded away
            size |= dict.fromkeys(parents.keys() & tree.route(), len(entries))
        for entry in reversed(entries):
            size[parents[entry]] += size[entry]
        down = min(box.h / (max(depth.values()) + 1 or 1), 70 * self._u)
        every = ceil(closest / down)  # along a corridor, only every so many rows get a dot

        kept, smallest = entries, 1
        while True:
            children = Counter(parents[entry] for entry in kept)
            drawn = {e for e in kept if children[e] != 1 or depth[e] % every == 0}
            if len(drawn) <= _MOST_NODES:
                columns = _columns(kept, parents)
                left, right = min(columns.values(), default=0), max(columns.values(), default=0)
                if (right - left) * closest <= box.w:
                    break
            smallest += 1 + smallest // 3
            kept = [entry for entry in kept if size[entry] >= smallest]

        across = min(box.w / (right - left + 1), 120 * self._u)
        self._gap, middle, above = (across, down * every), (left + right) / 2, {0: 0}
        self._folded = len(drawn) < len(entries)
        folded = {parents[e]: e for e in reversed(entries) if size[e] < smallest}
        nodes = {}
        for entry in kept:
            parent = parents[entry]
            above[entry] = parent if parent in drawn else above[parent]
            if entry in drawn:
                x = box.centre[0] + (columns[entry] - middle) * across
                y = box.y + (depth[entry] + 0.5) * down
                nodes[entry] = Node((x, y), above[entry], folded.get(entry, 0))
        return nodes


def _columns(entries: list[int], parents: dict[int, int]) -> dict[int, float]:
    """Row by row, each node stands as nearly under its parent as its neighbours let it."""
    children: dict[int, list[int]] = {}
    for entry in entries:
        children.setdefault(parents[entry], []).append(entry)
    columns: dict[int, float] = {}
    row = [0]
    while row := [child for parent in row for child in children.get(parent, ())]:
        wanted = [columns.get(parents[entry], 0) for entry in row]
        pushed_right = accumulate(wanted, lambda before, own: max(own, before + 1))
        pushed_left = [*accumulate(wanted[::-1], lambda after, own: min(own, after - 1))][::-1]
        for entry, one, other in zip(row, pushed_right, pushed_left, strict=True):
            columns[entry] = (one + other) / 2
    return columns
