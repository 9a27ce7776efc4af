"""A worksheet's page, in black on white. Sizes are in points."""

from textwrap import wrap

from visual.drawing.captions import broken
from visual.drawing.scene import BLACK
from visual.drawing.shapes import Box, Line, Picture, Shape, Text

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
_MARGIN = 48


class Page:
    """Words fill a page from the top and from the bottom; the board gets what is left."""

    def __init__(self, title: str, paper: str, is_key: bool) -> None:
        self.width, self.height = PAPERS[paper]
        self.title, self.shapes = title, list[Shape]()
        self.top, self.bottom, self.right = 80.0, self.height - 40, self.width - _MARGIN
        self.shapes.append(Text(_MARGIN, 54, title, 18, BLACK, "left", "bold", self.right - 290))
        if is_key:
            self.shapes.append(Text(self.right, 54, "Answer key", 14, BLACK, "right", "bold"))
        else:
            self.shapes.append(Text(self.right - 190, 54, "Name:", 12, BLACK, "right"))
            self._rule(self.right - 184, 60)

    def _rule(self, left: float, y: float) -> None:
        self.shapes.append(Line(((left, y), (self.right, y)), BLACK, 0.6))

    def _write(self, y: float, line: str, size: float, style: str = "plain") -> None:
        self.shapes.append(Text(_MARGIN, y, line, size, BLACK, "left", style, self.right - _MARGIN))

    def above(self, words: str) -> None:
        for line in broken(words, 96):
            self._write(self.top, line, 11)
            self.top += 15
        self.top += 4

    def below(self, words: str, size: float = 11, style: str = "plain") -> None:
        for line in reversed(wrap(words, int(900 / size * (0.9 if style == "mono" else 1.15)))):
            self._write(self.bottom, line, size, style)
            self.bottom -= size * 1.4
        self.bottom -= 4

    def answer_lines(self, count: int) -> None:
        for _ in range(count):
            self._rule(_MARGIN, self.bottom)
            self.bottom -= 22

    def take_below(self, height: float) -> Box:
        """Return a box for a drawing, above what has been written below."""
        self.bottom -= height + 12
        return Box(_MARGIN, self.bottom + 6, self.right - _MARGIN, height)

    def space(self) -> Box:
        """Return the room that the words have left."""
        return Box(_MARGIN, self.top, self.right - _MARGIN, self.bottom - self.top - 6)

    def picture(self) -> Picture:
        return Picture(self.width, self.height, self.shapes, self.title)


def headed(page: Picture, title: str | None) -> Picture:
    """A page under the teacher's title. Its own, which comes first in it, becomes a second line."""
    own, *rest = page.shapes
    if not title or not isinstance(own, Text):
        return page
    heading = own._replace(y=34, text=title, room=page.width - 2 * _MARGIN)
    below = own._replace(y=56, size=12, style="plain")
    return page._replace(shapes=[heading, below, *rest], title=f"{title}: {page.title}")
