"""The panels beside a board. `u` is the scale: 1 in a window of 1280 x 720."""

from functools import lru_cache

from labyrinth.problems.grid import COSTLY, OPEN
from labyrinth.runs.marks import EXIT, GOAL, GOAL_RING, MINOTAUR, PATH, START, START_RING, THESEUS
from visual.algorithms.narration import Held, Narration
from visual.algorithms.record import Legend
from visual.drawing import portraits, scene
from visual.drawing.cues import cue
from visual.drawing.shapes import Box, Line, Shape, Text, arrow_down, disc, rounded

_PITCH = 42  # from one entry of a container to the next
_PORTRAITS = {THESEUS: portraits.theseus, MINOTAUR: portraits.minotaur, GOAL: portraits.goal}
_RINGS = {START_RING: scene.START, GOAL_RING: scene.EXIT}


def card(box: Box, title: str, u: float) -> list[Shape]:
    x, y, room = box.x + 18 * u, box.y + 25 * u, box.w - 30 * u
    return [
        rounded(box, 10 * u, scene.WHITE, scene.BORDER),
        Text(x, y, title, 18 * u, scene.INK, style="bold", room=room),
    ]


def containers(narration: Narration, box: Box, u: float, hidden: bool = False) -> list[Shape]:
    """Each of a narration's containers, one above the other."""
    kinds, gap = narration.containers(0), 14 * u
    box = box._replace(h=(box.h + gap) / len(kinds) - gap)
    shapes: list[Shape] = []
    for index, held in enumerate(narration.containers(int(box.h / (_PITCH * u)))):
        place = box._replace(y=box.y + index * (box.h + gap))
        if hidden:
            shapes += card(place, held.container.title, u)
            shapes.append(Text(*place.centre, "hidden", 19 * u, scene.SLATE, "centre"))
        else:
            shapes += _container(held, place, u)
    return shapes


def chips(narration: Narration, box: Box, u: float) -> list[Shape]:
    """The containers where a card has no room: their entries in rows, the next to leave first."""
    kinds = narration.containers(30)
    height = box.h / max(len(kinds), 1)
    places = (box._replace(y=box.y + index * height, h=height) for index in range(len(kinds)))
    return [s for held, place in zip(kinds, places, strict=True) for s in _chips(held, place, u)]


def chips_card(narration: Narration, box: Box, u: float, hidden: bool) -> list[Shape]:
    """The containers as chips on a card of their own, under a wide board's code."""
    shapes: list[Shape] = [rounded(box, 10 * u, scene.WHITE, scene.BORDER)]
    if hidden:
        return [*shapes, Text(*box.centre, "hidden", 19 * u, scene.SLATE, "centre")]
    return shapes + chips(narration, box.inset(10 * u), u)


def _chips(held: Held, box: Box, u: float) -> list[Shape]:
    kind, pitch = held.container, min(30 * u, box.h - 20 * u)
    names = [f"{row[0]} {held.columns[-1]}={row[-1]}" if row[1:] else row[0] for row in held.rows]
    cols = max(int(box.w / ((max(map(len, names), default=5) * 9.6 + 14) * u)), 1)
    room, width = cols * max(int((box.h - 22 * u) / pitch), 1), box.w / cols
    if held.total > min(room, len(names)):
        del names[room - 1 :]
        names.append(f"+{held.total - len(names):,}")

    caption = Text(box.x, box.y + 13 * u, kind.caption, 16 * u, scene.SLATE, room=box.w)
    shapes: list[Shape] = [caption]
    fill = scene.PALETTE[kind.mark] if names else scene.PAGE
    for index, name in enumerate(names or ["empty"]):
        row, col = divmod(index, cols)
        chip = Box(box.x + col * width, box.y + 22 * u + row * pitch, width, pitch).inset(2 * u)
        shapes.append(rounded(chip, 5 * u, fill, scene.INK if names and not index else fill))
        shapes.append(Text(*chip.centre, name, 16 * u, scene.INK, "centre", "mono", chip.w - 4 * u))
    return shapes


def _container(held: Held, box: Box, u: float) -> list[Shape]:
    """The stack as linked nodes, or the queue as a list; the next to leave is first."""
    pointer = held.container.pointer
    top = box.y + (74 if held.columns else 48) * u
    pitch = (_PITCH + 12 if held.container.linked else _PITCH) * u
    held = held._replace(rows=held.rows[: max(1, int((box.bottom - 30 * u - top) / pitch))])
    shapes = card(box, held.container.title, u)
    left = box.x + (12 if held.columns or not pointer else 72) * u
    node = Box(left, top, box.right - 12 * u - left, 35 * u)
    for column, name in enumerate(held.columns):
        x = _column(node, column)
        shapes.append(Text(x, top - 15 * u, name, 17 * u, scene.SLATE, "centre", "bold"))
    if held.rows and pointer:
        y = top - 15 * u if held.columns else node.centre[1]
        shapes.append(Text(box.x + 16 * u, y, pointer, 15 * u, scene.SLATE, room=40 * u))
        if not held.columns:
            tip = (left - 10 * u, y - 4 * u), (left - 5 * u, y), (left - 10 * u, y + 4 * u)
            shapes.append(Line(tip, scene.SLATE, 2 * u))
    for index in range(len(held.rows)):
        shapes += _entry(held, index, node._replace(y=top + index * pitch), pitch, u)
    if words := held.rest:
        y = top + len(held.rows) * pitch + 12 * u
        x = node.centre[0] if held.total else box.centre[0]
        shapes.append(Text(x, y, words, 15 * u, scene.SLATE, "centre", room=node.w))
    return shapes


def _column(node: Box, index: int) -> float:
    return node.x + node.w * (0.575 + 0.165 * index)


def _entry(held: Held, index: int, node: Box, pitch: float, u: float) -> list[Shape]:
    name, *values = held.rows[index]
    colour, linked = scene.PALETTE[held.container.mark], held.container.linked
    outline = scene.INK if index == 0 and held.container.pointer else colour
    shapes: list[Shape] = [rounded(node, 6 * u, colour, outline)]
    y = node.centre[1]
    width = node.w - 26 * u if linked else node.w
    if values:
        width = node.w * 0.5
    size = (16 if values else 18) * u
    shapes.append(
        Text(node.x + width / 2, y, name, size, scene.INK, "centre", "mono", width - 6 * u)
    )
    for column, value in enumerate(values):
        style = "bold" if column == 2 else "plain"
        shapes.append(
            Text(_column(node, column), y, value, size, scene.INK, "centre", style, node.w * 0.15)
        )
    if linked:
        edge, x = node.x + width, node.right - 13 * u
        shapes.append(Line(((edge, node.y + u), (edge, node.bottom - u)), scene.WHITE, u))
        if index + 1 < held.total:
            shapes += [
                disc(x, y, 3.5 * u, scene.INK),
                *arrow_down(x, y, node.y + pitch, u, scene.INK),
            ]
        else:  # the bottom node points to None
            shapes.append(Line(((x - 6 * u, y + 9 * u), (x + 6 * u, y - 9 * u)), scene.INK, 2 * u))
    return shapes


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


def legend_height(entries: Legend, u: float) -> float:
    return (54 + 32 * -(-len(entries) // 2)) * u


def legend(entries: Legend, box: Box, u: float) -> list[Shape]:
    shapes = card(box, "Legend", u)
    rows = -(-len(entries) // 2)
    for index, entry in enumerate(entries):
        col, row = divmod(index, rows)
        x, width = box.x + 20 * u + col * box.w * 0.53, box.w * (0.38 if col else 0.52)
        shapes += _swatch(entry, Box(x, box.y + (46 + 32 * row) * u, width, 25 * u), 17 * u)
    return shapes


def legend_row(entries: Legend, box: Box, u: float) -> list[Shape]:
    """The legend in one line, for when boards stand side by side."""
    widths = [len(words) + 5 for _, words in entries]
    unit, x = min(box.w / sum(widths), 11 * u), box.x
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
