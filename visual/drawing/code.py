"""The panel of pseudocode or source. A listing that is too long scrolls to its lit line."""

from visual.algorithms.listing import MOST_VARIABLES, Listing
from visual.drawing import scene
from visual.drawing.panels import card
from visual.drawing.shapes import Box, Shape, Text, rounded

_LETTER = 0.61  # the width of a monospaced letter, in ems


def panel(listing: Listing, box: Box, u: float) -> list[Shape]:
    shapes = card(box, listing.title, u)
    inner = Box(box.x + 10 * u, box.y + 45 * u, box.w - 20 * u, box.h - 54 * u)
    if listing.first_number:  # always, so that the lines stay put as variables come and go
        strip = inner._replace(y=inner.bottom - 50 * u, h=50 * u)
        shapes += _variables(listing, strip, u)
        inner = inner._replace(h=inner.h - strip.h - 4 * u)
    return shapes + _lines(listing, inner, u)


def _lines(listing: Listing, box: Box, u: float) -> list[Shape]:
    lines, lit = listing.lines, listing.lit
    rows = max(1, min(len(lines), int(box.h / (19 * u))))
    # It turns by half a page, as lines that move at every step cannot be read.
    half = max(rows // 2, 1)
    first = max(0, min(((lit or 0) - half // 2) // half * half, len(lines) - rows))
    digits = len(str(listing.first_number + len(lines))) + 1 if listing.first_number else 0
    widest = min(max(map(len, lines), default=0), 68) + digits
    pitch = min(38 * u, box.h / rows)
    size = min(19 * u, pitch * 0.8, (box.w - 20 * u) / (_LETTER * max(widest, 1)))

    shapes: list[Shape] = []
    if lit is not None:
        top = max(lit - listing.ran, first)
        ran = Box(box.x, box.y + (top - first) * pitch, box.w, (lit - top + 1) * pitch)
        shapes.append(rounded(ran, 6 * u, scene.LIT))
        shapes.append(
            rounded(ran._replace(y=ran.bottom - pitch, h=pitch), 6 * u, scene.LIT, scene.EXIT)
        )
    for index, line in enumerate(lines[first : first + rows], first):
        x, y = box.x + 11 * u, box.y + (index - first + 0.5) * pitch
        if digits:
            number = str(listing.first_number + index)
            shapes.append(Text(x - 4 * u, y, number, size * 0.9, scene.SLATE, style="mono"))
        x += (digits + min(len(line) - len(line.lstrip()), 40)) * size * _LETTER
        room = box.right - x - 6 * u
        if words := _clipped(line.strip(), int(room / (0.75 * size * _LETTER))):
            shapes.append(Text(x, y, words, size, scene.INK, style="mono", room=room))
    return shapes


def _variables(listing: Listing, box: Box, u: float) -> list[Shape]:
    shapes: list[Shape] = [rounded(box, 6 * u, scene.PAGE)]
    width = box.w / 3
    for index, (name, value) in enumerate(listing.variables[:MOST_VARIABLES]):
        row, col = divmod(index, 3)
        x, y = box.x + col * width + 10 * u, box.y + (row + 0.5) * box.h / 2
        words = _clipped(f"{name} = {value}", 30)
        shapes.append(Text(x, y, words, 16 * u, scene.DEEP_BLUE, "left", "mono", width - 16 * u))
    return shapes


def _clipped(words: str, letters: int) -> str:
    return words if len(words) <= letters else words[: max(letters - 3, 0)] + "..."
