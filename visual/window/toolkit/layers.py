"""Shapes on a Tk canvas. A layer is handed its whole picture, and repaints only what differs."""

import tkinter
from functools import lru_cache
from tkinter.font import Font

from visual.drawing.shapes import Line, Polygon, Rect, Shape, Text
from visual.messages import printable

FontSpec = tuple[str, int, str]


class Fonts:
    """The desktop's own faces, at sizes in pixels."""

    def __init__(self, root: tkinter.Misc) -> None:
        self._root = root
        sans, mono = (
            Font(root, name, exists=False).actual("family")
            for name in ("TkDefaultFont", "TkFixedFont")
        )
        self._families = {"plain": sans, "bold": sans, "mono": mono}
        self._held: dict[FontSpec, Font] = {}
        self._width = lru_cache(maxsize=4096)(lambda spec, words: self.font(spec).measure(words))

    def spec(self, size: float, style: str = "plain") -> FontSpec:
        return self._families[style], -max(round(size), 1), "bold" if style == "bold" else "normal"

    def font(self, spec: FontSpec) -> Font:
        """Tk loads a font anew for each use, which is slow, unless something keeps it open."""
        if spec not in self._held:
            font = Font(
                self._root,
                family=spec[0],
                size=spec[1],
                weight="bold" if spec[2] == "bold" else "normal",
            )
            tkinter.Label(self._root, font=font)
            self._held[spec] = font
        return self._held[spec]

    def fitted(self, text: Text) -> Font:
        spec = self.spec(text.size, text.style)
        if len(text.text) * text.size > text.room:  # only then can it be too wide
            while spec[1] < -4 and (width := self._width(spec, text.text)) > text.room:
                spec = self.spec(min(-spec[1] - 1, -spec[1] * text.room / width + 1), text.style)
        return self.font(spec)


class Layers:
    """Named layers, which lie in the order in which they were first shown."""

    def __init__(self, canvas: tkinter.Canvas, fonts: Fonts) -> None:
        self._canvas, self._fonts = canvas, fonts
        self._layers: dict[str, tuple[int, list[tuple[Shape, int]]]] = {}
        self._given: dict[str, list[Shape]] = {}

    def show(self, name: str, shapes: list[Shape]) -> None:
        if shapes == self._given.get(name):
            return
        canvas, self._given[name] = self._canvas, list(shapes)
        if name not in self._layers:  # an invisible lid marks the layer's place in the pile
            self._layers[name] = canvas.create_line(0, 0, 0, 0, state="hidden"), []
        lid, drawn = self._layers[name]
        # Matching from both ends keeps the rest in place when one shape is put in or taken out.
        old, new = len(drawn), len(shapes)
        while old and new and drawn[old - 1][0] == shapes[new - 1]:
            old, new = old - 1, new - 1
        ceiling = drawn[old][1] if old < len(drawn) else lid
        stale = [item for _, item in drawn[new:old]]
        for index, (shape, item) in enumerate(drawn[: min(old, new)]):
            if shape != shapes[index]:
                drawn[index] = shapes[index], self._create(shapes[index], item)
                stale.append(item)
        drawn[min(old, new) : old] = [(s, self._create(s, ceiling)) for s in shapes[old:new]]
        if stale:
            canvas.delete(*stale)

    def clear(self) -> None:
        self._canvas.delete("all")
        self._layers.clear()
        self._given.clear()

    def _create(self, shape: Shape, under: int) -> int:
        canvas = self._canvas
        if isinstance(shape, Text):
            shape = shape._replace(text=printable(shape.text))
            anchor = {"left": "w", "centre": "center", "right": "e"}[shape.align]
            item = canvas.create_text(
                shape.x,
                shape.y,
                text=shape.text,
                fill=shape.colour,
                font=self._fonts.fitted(shape),
                anchor=anchor,
            )  # type: ignore[call-overload]
        elif isinstance(shape, Rect):
            box = shape.box
            item = canvas.create_rectangle(
                box.x, box.y, box.right, box.bottom, fill=shape.fill, width=0
            )
        elif isinstance(shape, Polygon):
            item = canvas.create_polygon(shape.points, fill=shape.fill, outline=shape.outline)
        else:
            assert isinstance(shape, Line)  # a window's tiles are stamped by the turtle
            item = canvas.create_line(
                list(shape.points),
                fill=shape.colour,
                width=shape.width,
                capstyle="round",
                joinstyle="round",
            )
        canvas.tag_lower(item, under)
        return int(item)
