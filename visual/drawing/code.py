"""The panel of pseudocode or source. A listing that is too long scrolls to its lit line."""

from functools import lru_cache
from textwrap import TextWrapper

from visual.algorithms.listing import Listing
from visual.drawing import scene
from visual.drawing.panels import card
from visual.drawing.shapes import Box, Shape, Text, rounded

_LETTER = 0.61  # the width of a monospaced letter, in ems
_READABLE = 16  # the size of letter for which lines are wrapped, at scale 1


def panel(listing: Listing, box: Box, u: float) -> list[Shape]:
    shapes = card(box, listing.title, u)
    inner = Box(box.x + 10 * u, box.y + 45 * u, box.w - 20 * u, box.h - 54 * u)
    if listing.numbers:  # always, so that the lines stay put as variables come and go
        strip = inner._replace(y=inner.bottom - 50 * u, h=50 * u)
        shapes += _variables(listing, strip, u)
        inner = inner._replace(h=inner.h - strip.h - 4 * u)
    return shapes + _lines(listing, inner, u)


def _lines(listing: Listing, box: Box, u: float) -> list[Shape]:
    # A row is the index of a line, and a piece of that line.
    digits = len(str(listing.numbers[-1])) + 1 if listing.numbers else 0
    letters = max(int((box.w - 20 * u) / (_LETTER * _READABLE * u)) - digits, 40)
    is_deep = not any(0 < _indentation(line) < 4 for line in listing.lines)
    rows = [
        (index, piece)
        for index, line in enumerate(listing.lines)
        for piece in _pieces(line, letters, is_deep)
    ]
    lit = [row for row, (index, _) in enumerate(rows) if index == listing.lit]
    shown = max(1, min(len(rows), int(box.h / (20 * u))))
    # It turns by half a page, as lines that move at every step cannot be read.
    half = max(shown // 2, 1)
    first = max(0, min((max(lit, default=0) - half // 2) // half * half, len(rows) - shown))
    widest = max((len(piece) for _, piece in rows), default=0) + digits
    pitch = min(38 * u, box.h / shown)
    size = min(19 * u, pitch * 0.72, (box.w - 20 * u) / (_LETTER * max(widest, 1)))

    def band(from_line: int) -> Box:
        top = next(row for row in range(first, len(rows)) if rows[row][0] >= from_line)
        return Box(box.x, box.y + (top - first) * pitch, box.w, (lit[-1] - top + 1) * pitch)

    shapes: list[Shape] = []
    if listing.lit is not None and lit:
        shapes.append(rounded(band(listing.lit - listing.ran), 6 * u, scene.LIT))
        shapes.append(rounded(band(listing.lit), 6 * u, scene.LIT, scene.EXIT))
    for row, (index, piece) in enumerate(rows[first : first + shown], first):
        x, y = box.x + 11 * u, box.y + (row - first + 0.5) * pitch
        if digits and (row == 0 or rows[row - 1][0] != index):
            number = str(listing.numbers[index])
            shapes.append(Text(x - 4 * u, y, number, size * 0.9, scene.SLATE, style="mono"))
        if words := piece.lstrip():
            x += (digits + len(piece) - len(words)) * size * _LETTER
            room = box.right - x - 6 * u
            shapes.append(Text(x, y, words, size, scene.INK, style="mono", room=room))
    return shapes


def _indentation(line: str) -> int:
    return len(line) - len(line.lstrip())


@lru_cache(maxsize=10_000)
def _pieces(line: str, letters: int, is_deep: bool) -> list[str]:
    """A long line goes on underneath, so that the letters of the others need not shrink.

    Code that is indented by four spaces or more is shown with half of them, for the same reason.
    """
    spaces = _indentation(line)
    indent = " " * min(spaces // 2 if is_deep else spaces, letters // 2)
    wrapper = TextWrapper(letters, indent, indent + "     ", max_lines=3, placeholder=" ...")
    return wrapper.wrap(line.strip()[: 4 * letters]) or [""]


def _variables(listing: Listing, box: Box, u: float) -> list[Shape]:
    shapes: list[Shape] = [rounded(box, 6 * u, scene.PAGE)]
    width = box.w / 3
    for index, variable in enumerate(listing.shown_variables):
        row, col = divmod(index, 3)
        x, y = box.x + col * width + 10 * u, box.y + (row + 0.5) * box.h / 2
        words = _clipped(variable, 30)
        shapes.append(Text(x, y, words, 16 * u, scene.DEEP_BLUE, "left", "mono", width - 16 * u))
    return shapes


def _clipped(words: str, letters: int) -> str:
    return words if len(words) <= letters else words[: max(letters - 3, 0)] + "..."
