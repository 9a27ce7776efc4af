"""All that a page will ever show, as edits that its script makes and takes back.

A *slot* is an element of the page. It holds a list of *fragments* of markup, and each step
replaces a stretch of that list. A fragment is stored once, however often it is used, so the
script needs to know nothing of what it is showing.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from html import escape
from itertools import chain, groupby, takewhile, zip_longest
from operator import eq

from visual.drawing.shapes import Line, Polygon, Shape, Tiles
from visual.export.vector import svg_elements
from visual.messages import printable

_STRETCH = 6  # points of a long line in one fragment


class Edits:
    def __init__(self) -> None:
        self.fragments: dict[str, int] = {}
        self.steps: list[list[list[int]]] = []  # an edit is [slot, where, how many go, *what comes]
        self._slots: dict[str, int] = {}
        self._shown: list[list[int]] = []

    def slot(self, name: str, tag: str, attributes: str = "") -> str:
        """The empty element, for the page to hold."""
        self._slots[name] = len(self._shown)
        self._shown.append([])
        return f'<{tag} data-slot="{self._slots[name]}" {attributes}></{tag}>'

    def next_step(self) -> None:
        self.steps.append([])

    def show(self, name: str, fragments: Iterable[str]) -> None:
        slot, numbers = self._slots[name], self.fragments
        old, new = self._shown[slot], [numbers.setdefault(f, len(numbers)) for f in fragments]
        if old != new:
            self.steps[-1] += ([slot, *edit] for edit in _edits(old, new))
            self._shown[slot] = new

    def draw(self, name: str, shapes: Iterable[Shape]) -> None:
        self.show(name, cut(shapes))


def _edits(old: list[int], new: list[int]) -> Iterator[list[int]]:
    """Leave a common end alone, and replace each stretch that differs before it."""
    tail = len(list(takewhile(bool, map(eq, reversed(old), reversed(new)))))
    old, new, at = old[: len(old) - tail], new[: len(new) - tail], 0
    for differs, stretch in groupby(zip_longest(old, new), lambda pair: pair[0] != pair[1]):
        end = at + len(list(stretch))
        if differs:
            yield [at, len(old[at:end]), *new[at:end]]
        at = end


@lru_cache(maxsize=4096)
def text(words: str) -> str:
    """Markup that shows these words, whoever wrote them."""
    return escape(printable(words))


def svg(shapes: Iterable[Shape]) -> str:
    """Attributes get single quotes, which JSON need not escape. No text holds a bare quote."""
    elements = (element for shape in shapes for element in svg_elements(shape))
    return "".join(elements).replace('"', "'")


def cut(shapes: Iterable[Shape]) -> list[str]:
    fragments = []
    for shape in shapes:
        fragments += [svg([shape])] if isinstance(shape, Tiles) else _fragments(shape)
    return fragments


@lru_cache(maxsize=20_000)
def _fragments(shape: Shape) -> list[str]:
    """Cut a shape up so that little is new when a figure moves, or when a line grows."""
    if isinstance(shape, Line) and len(shape.points) > _STRETCH:
        firsts = range(0, len(shape.points) - 1, _STRETCH)
        stretches = (shape.points[first : first + _STRETCH + 1] for first in firsts)
        parts = (_place_and_look(shape._replace(points=points)) for points in stretches)
        return list(chain.from_iterable(parts))
    if isinstance(shape, Polygon):
        left, top = shape.points[0]
        points = tuple((round(x - left, 1), round(y - top, 1)) for x, y in shape.points)
        moved = svg([shape._replace(points=points)])
        return ["<g transform='translate(", f"{left:.1f} {top:.1f}", f")'>{moved}</g>"]
    return _place_and_look(shape)


def _place_and_look(shape: Shape) -> list[str]:
    """Return an element in two fragments, since many shapes share the one or the other."""
    place, look = re.split("(?= (?:fill|font-size)=)", svg([shape]), maxsplit=1)
    return [re.sub(r"(\.\d)\d", r"\1", place), look]  # a tenth of a pixel is exact enough
