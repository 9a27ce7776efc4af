"""The panels beside a board. `u` is the scale: 1 in a window of 1280 x 720."""

from functools import lru_cache

from labyrinth.problems.grid import COSTLY, OPEN
from labyrinth.runs.marks import EXIT, GOAL, GOAL_RING, MINOTAUR, PATH, START, START_RING, THESEUS
from visual.algorithms.record import Legend
from visual.drawing import portraits, scene
from visual.drawing.captions import broken
from visual.drawing.cues import cue
from visual.drawing.shapes import Box, Line, Shape, Text, disc, rounded

_PORTRAITS = {THESEUS: portraits.theseus, MINOTAUR: portraits.minotaur, GOAL: portraits.goal}
_RINGS = {START_RING: scene.START, GOAL_RING: scene.EXIT}


def card(box: Box, title: str, u: float) -> list[Shape]:
    x, y, room = box.x + 18 * u, box.y + 25 * u, box.w - 30 * u
    return [
        rounded(box, 10 * u, scene.WHITE, scene.BORDER),
        Text(x, y, title, 18 * u, scene.INK, style="bold", room=room),
    ]


def rules(words: str, box: Box, u: float) -> list[Shape]:
    """Return a card with the rules of a search, in letters as large as will fit."""
    inner = Box(box.x + 18 * u, box.y + 44 * u, box.w - 32 * u, box.h - 50 * u)
    size, lines = _fitted(words, inner, u)
    return card(box, "The rules", u) + [
        Text(inner.x, inner.y + (row + 0.5) * 1.3 * size, line, size, scene.INK, room=inner.w)
        for row, line in enumerate(lines)
    ]


@lru_cache(maxsize=8)
def _fitted(words: str, box: Box, u: float) -> tuple[float, list[str]]:
    for points in range(19, 7, -1):
        lines = broken(words, max(int(box.w / (0.51 * points * u)), 10))
        if len(lines) * 1.3 * points * u <= box.h:
            break
    return points * u, lines


def score(lines: list[str], box: Box, u: float) -> list[Shape]:
    """The end of a round of practice: the score, and under it the kinds of mistake."""
    total, *kinds = lines
    x, room = box.x + 18 * u, box.w - 36 * u
    pitch = min(36 * u, (box.h - 120 * u) / max(len(kinds), 1))
    return [
        *card(box, "Your score", u),
        Text(x, box.y + 74 * u, total, 26 * u, scene.DEEP_GREEN, "left", "bold", room),
        *(
            Text(x, box.y + 124 * u + row * pitch, kind, 20 * u, scene.INK, room=room)
            for row, kind in enumerate(kinds or ["No mistakes."])
        ),
    ]


def counters(counts: str, box: Box, u: float) -> Shape:
    return Text(box.right, box.centre[1], counts, 17 * u, scene.INK, "right", room=box.w)


def legend_height(entries: Legend, u: float) -> float:
    return (54 + 32 * -(-len(entries) // 2)) * u


def legend(entries: Legend, box: Box, u: float) -> list[Shape]:
    shapes = card(box, "Legend", u)
    rows = -(-len(entries) // 2)
    pitch = min(32 * u, (box.h - 52 * u) / rows)  # another search may bring more entries
    for index, entry in enumerate(entries):
        col, row = divmod(index, rows)
        x, width = box.x + 20 * u + col * box.w * 0.53, box.w * (0.38 if col else 0.52)
        shapes += _swatch(entry, Box(x, box.y + 46 * u + row * pitch, width, 0.78 * pitch), 17 * u)
    return shapes


def legend_row(entries: Legend, box: Box, u: float) -> list[Shape]:
    """The legend in one line, under a board or under several."""
    widths = [len(words) + 5 for _, words in entries]
    unit, x = min(box.w / max(sum(widths), 1), 11 * u), box.x
    shapes: list[Shape] = []
    for entry, width in zip(entries, widths, strict=True):
        shapes += _swatch(entry, Box(x, box.y, width * unit - 8 * u, box.h), 16 * u)
        x += width * unit
    return shapes


@lru_cache(maxsize=256)
def _swatch(entry: tuple[int, str], box: Box, size: float) -> list[Shape]:
    look, words = entry
    square = box._replace(w=box.h)
    x, y = square.centre
    shapes: list[Shape] = [rounded(square, box.h / 8, scene.PALETTE[look], "#999999")]
    if look in _PORTRAITS:
        shapes = _PORTRAITS[look]((x, y), box.h * 1.15)
    elif look in _RINGS:
        shapes = [disc(x, y, box.h / 2, _RINGS[look]), disc(x, y, box.h / 3, scene.WHITE)]
    elif look == PATH:
        shapes.append(Line(((square.x + 2, y), (square.right - 2, y)), scene.PATH_LINE, box.h / 8))
    elif look in (START, EXIT):
        letter, ink = ("S", scene.WHITE) if look == START else ("E", scene.INK)
        shapes.append(Text(x, y, letter, box.h * 0.6, ink, "centre", "bold"))
    else:
        shapes += cue(square, look, look if look in COSTLY else OPEN)
    left = square.right + box.h * 0.4
    return [*shapes, Text(left, y, words, size, scene.INK, room=box.right - left)]
