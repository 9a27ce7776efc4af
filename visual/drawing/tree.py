"""The tree of who reached whom: a node for each entry of the container, a row for each depth.

It shows the part around the current entry, or around one that has been selected.
"""

from itertools import pairwise

from labyrinth.runs.marks import OVERDONE, TRIED, WRONG
from visual.algorithms.narration import Narration
from visual.algorithms.search_tree import IN_SIGHT, SearchTree
from visual.drawing import scene
from visual.drawing.shapes import Box, Line, Shape, Text, disc, outline, rounded
from visual.drawing.text_picture import LETTER, LINE, MOST_ROWS, measure, text_picture
from visual.drawing.tree_layout import Family, Place, arrange

ZOOMS = (0.1, 0.2, 0.4, 0.7, 1, 1.4, 2)
_SIZE, _SMALLEST = 15, 9  # of the letters at scale 1; below the smallest, a node is a dot
_OVERVIEW = 0.3  # of the usual size; zoomed in all the way, its labels can just be read
_LEAST_LETTERS = 3, 1
_SMALL_PICTURE = 4  # lines
_DARK = (WRONG, OVERDONE)


class Tree:
    def __init__(self, box: Box, u: float, zoom: float = 1, is_overview: bool = False) -> None:
        """An overview starts from far away, where the nodes are dots and the shape shows."""
        self._distance = _OVERVIEW if is_overview else 1
        self.box, self._u, self.zoom = box, u, zoom * self._distance
        self.boxes: dict[int, Box] = {}  # of the entries that are drawn
        self.pitch = 1.0, 1.0  # from one column to the next, and from one row to the next
        self.family: Family | None = None
        self.focus, self._left_out = 0, ""
        self._letters = _LEAST_LETTERS  # the width and the height of the largest label so far

    def entry_at(self, x: float, y: float) -> int:
        """Return the entry that a point is on, or 0."""
        near = (entry for entry, box in self.boxes.items() if box.inset(-2).holds(x, y))
        return next(near, 0)

    def shapes(self, narration: Narration, pointed: int = 0, selected: int = 0) -> list[Shape]:
        """The path that is drawn leads to the entry that is pointed at, or else to the focus."""
        tree = narration.tree()
        assert tree
        if not self.family or self.family.run is not tree.run:
            self.family, self._letters = Family(tree), _LEAST_LETTERS
        family, path = self.family, tree.path(selected, IN_SIGHT)
        family.catch_up(tree)
        self.focus = path[-1] if path and path[-1] <= tree.run.cursor else 0
        places = self._place(tree, family)
        lit = set(map(frozenset, pairwise(tree.path(pointed, IN_SIGHT) if pointed else path)))
        marks = tree.marks(places)

        links: list[Shape] = []
        nodes: list[Shape] = []
        for entry, place in places.items():
            box, parent = self.boxes[entry], family.parents[entry]
            if parent:
                links.append(self._link(parent, box, {parent, entry} in lit))
            if entry == self.focus:
                ring = box.inset(-3 * self._u)
                links.append(
                    outline(ring, scene.DEEP_BLUE if selected else scene.EXIT, 3 * self._u)
                )
            nodes += self._node(tree, entry, marks[entry])
            nodes += self._fold(box, place.folded)
        self._left_out = ""
        if folded := next((place.folded for place in places.values() if place.folded), 0):
            self._left_out = (
                f"+{folded:,} counts folded branches" if self._has_labels else "folded to fit"
            )
        elif family.parents.get(next(iter(places), 0)):
            self._left_out = "the tree goes on above"
        return links + nodes

    def remark(self, narration: Narration, pointed: int = 0) -> str:
        """Say what is pointed at, or what is left out."""
        if pointed:
            return narration.name(narration.run.node(pointed))
        return self._left_out

    # Where the nodes stand

    def _place(self, tree: SearchTree, family: Family) -> dict[int, Place]:
        """All nodes have the size of the largest label, so a longer one means a second try."""
        while True:
            width, height = self._node_size(tree)
            self.pitch = across, down = width + 0.7 * self._size, height + 1.3 * self._size
            rows, columns = max(int(self.box.h / down), 1), max(int(self.box.w / across), 1)
            places = arrange(family, self.focus, rows, columns)
            sizes = [self._letters, *(measure(self._label(tree, entry)) for entry in places)]
            letters = max(wide for wide, _ in sizes), max(high for _, high in sizes)
            if letters == self._letters:
                break
            self._letters = letters
        self.boxes = {}
        for entry, place in places.items():
            x, y = self.box.centre[0] + place.column * across, self.box.y + place.row * down
            self.boxes[entry] = Box(x - width / 2, y + 0.85 * self._size, width, height)
        return places

    def _label(self, tree: SearchTree, entry: int) -> list[str]:
        """A tall picture would leave room for few rows, so it is shown only from nearer by."""
        return tree.label(entry, MOST_ROWS if self.zoom > 1 else _SMALL_PICTURE)

    def set_zoom(self, zoom: float) -> None:
        self.zoom, self._letters = zoom * self._distance, _LEAST_LETTERS

    @property
    def _size(self) -> float:
        return _SIZE * self._u * self.zoom

    @property
    def _has_labels(self) -> bool:
        return _SIZE * self.zoom >= _SMALLEST

    def _node_size(self, tree: SearchTree) -> tuple[float, float]:
        """A large picture is drawn smaller, so that three rows and two columns fit."""
        size, (letters, lines) = self._size, self._letters
        if not self._has_labels:
            return 2.4 * size, 2.4 * size
        width, height = (letters * LETTER + 0.7) * size, (lines * LINE + 0.4) * size
        note = LINE * size if tree.has_notes else 0
        shrink = 1.0
        if lines > _SMALL_PICTURE:
            shrink = max(0.2, min(1, (self.box.h / 3 * self.zoom - 1.4 * size - note) / height))
        width = max(width * shrink, 3.6 * size if note else 0)
        return min(width, self.box.w / 2 * self.zoom - 0.8 * size), height * shrink + note

    # Their shapes

    def _link(self, parent: int, box: Box, is_lit: bool) -> Line:
        """A parent that is above the picture gets a stub."""
        x, above = box.centre[0], self.boxes.get(parent)
        top = (above.centre[0], above.bottom) if above else (x, self.box.y - 4 * self._u)
        if is_lit:
            return Line((top, (x, box.y)), scene.PATH_LINE, 3 * self._u)
        return Line((top, (x, box.y)), scene.SLATE, max(1, self._u))

    def _node(self, tree: SearchTree, entry: int, mark: int) -> list[Shape]:
        box, size = self.boxes[entry], self._size
        if not self._has_labels:
            colour = scene.SLATE if mark == TRIED and box.w < 8 else scene.FAR_PALETTE[mark]
            rim = scene.SLATE if colour == scene.WHITE else ""
            return [disc(*box.centre, box.w / 2, colour, rim)]
        ink = scene.WHITE if mark in _DARK else scene.INK
        shapes: list[Shape] = [rounded(box, size / 3, scene.PALETTE[mark], scene.SLATE)]
        inner = box.inset(0.2 * size)
        if tree.has_notes:
            inner = inner._replace(h=inner.h - LINE * size)
            x, y = inner.centre[0], inner.bottom + 0.55 * size
            shapes.append(Text(x, y, tree.note(entry), 0.9 * size, ink, "centre", "bold", inner.w))
        shapes += text_picture(self._label(tree, entry), inner, ink, size)
        if words := tree.badge(entry):
            width = (len(words) * LETTER + 0.6) * 0.8 * size
            tag = Box(box.right + 0.3 * size - width, box.y - 0.85 * size, width, size)
            shapes.append(rounded(tag, size / 2, scene.INK, scene.WHITE))
            shapes.append(Text(*tag.centre, words, 0.8 * size, scene.WHITE, "centre", room=width))
        return shapes

    def _fold(self, box: Box, folded: int) -> list[Shape]:
        if not folded:
            return []
        x, size = box.centre[0], self._size
        if not self._has_labels:
            return [Line(((x, box.bottom), (x + size, box.bottom + size)), scene.GREY, 2)]
        return [Text(box.x, box.bottom + 0.5 * size, f"+{folded:,}", 0.8 * size, scene.SLATE)]
