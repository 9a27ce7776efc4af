"""The stack, queue or priority queue beside a board. `u` is the scale: 1 at 1280 x 720."""

from typing import NamedTuple

from visual.algorithms.narration import Held, Narration
from visual.drawing import scene
from visual.drawing.panels import card
from visual.drawing.shapes import Box, Line, Shape, Text, arrow_down, disc, rounded

# How a container is shown: in the order in which it is emptied, by name, or not at all
SORTED, UNSORTED, HIDDEN = "sorted", "unsorted", "hidden"
_LEAST_UNSORTED = 5  # entries; the next is always among them, so fewer would give it away
_NAME, _NUMBER = 92, 42  # the least widths of an entry's name, and of each number beside it


class Drawn(NamedTuple):
    shapes: list[Shape]
    places: dict[int, Box]  # of each entry, for the mouse


def _held(narration: Narration, most: int, mode: str) -> list[Held]:
    return narration.unsorted(most) if mode == UNSORTED else narration.containers(most)


def cards(narration: Narration, box: Box, u: float, mode: str) -> Drawn:
    """Return a card for each container: one above the other, or in a wide box side by side."""
    kinds, drawn = _held(narration, 0, mode), Drawn([], {})
    for index, kind in enumerate(kinds):
        place = _part(box, index, len(kinds), 12 * u)
        drawn.shapes.extend(card(place, kind.container.title, u))
        if mode == HIDDEN:
            drawn.shapes.append(Text(*place.centre, "hidden", 19 * u, scene.SLATE, "centre"))
            continue
        slots = _slots(kind, place, u)
        held = _held(narration, len(slots), mode)[index]
        drawn.shapes.extend(_list(held, slots, place, u))
        drawn.places.update(zip(held.entries, slots, strict=False))
    return drawn


def _part(box: Box, index: int, count: int, gap: float) -> Box:
    if box.w > 1.2 * box.h:
        width = (box.w + gap) / count
        return box._replace(x=box.x + index * width, w=width - gap)
    height = (box.h + gap) / count
    return box._replace(y=box.y + index * height, h=height - gap)


def _slots(held: Held, box: Box, u: float) -> list[Box]:
    """Return the places for entries on a card, column by column."""
    kind = held.container
    top = box.y + (70 if held.columns else 48) * u
    left = box.x + (72 if kind.pointer and not held.columns else 12) * u
    width, height = box.right - 6 * u - left, (35 if box.h > 330 * u else 29) * u
    pitch = height + (17 if kind.linked else 5) * u
    needed = (_NAME + 14 + _NUMBER * len(held.columns)) * u
    cols = 1 if kind.linked else max(int(width / needed), 1)
    rows = max(int((box.bottom - 24 * u - top) / pitch), 1)
    return [
        Box(left + col * width / cols, top + row * pitch, width / cols - 6 * u, height)
        for col in range(cols)
        for row in range(rows)
    ]


def _list(held: Held, slots: list[Box], box: Box, u: float) -> list[Shape]:
    """The stack as linked nodes, or the queue as a list; the next to leave is first."""
    first, pointer, used = slots[0], held.container.pointer, slots[: len(held.rows)]
    shapes: list[Shape] = []
    for top in [slot for slot in used or [first] if slot.y == first.y]:
        for name, place in zip(held.columns, _columns(held, top, u)[1:], strict=True):
            x, y = place.centre[0], top.y - 14 * u
            shapes.append(Text(x, y, name, 17 * u, scene.SLATE, "centre", "bold", place.w * 1.2))
    if held.rows and pointer:
        y = first.y - 14 * u if held.columns else first.centre[1]
        shapes.append(Text(box.x + 16 * u, y, pointer, 15 * u, scene.SLATE, room=40 * u))
        if not held.columns:
            x = first.x - 10 * u
            shapes.append(
                Line(((x, y - 4 * u), (x + 5 * u, y), (x, y + 4 * u)), scene.SLATE, 2 * u)
            )
    for index, slot in enumerate(used):
        shapes += _entry(held, index, slot, u)
    if words := held.rest:
        bottom = max((slot.bottom for slot in used), default=first.y)
        y = bottom + (25 if held.container.linked and used else 15) * u
        shapes.append(
            Text(box.centre[0], y, words, 15 * u, scene.SLATE, "centre", room=box.w - 16 * u)
        )
    return shapes


def _columns(held: Held, node: Box, u: float) -> list[Box]:
    """Return the places for an entry's name and for each of its numbers."""
    count, link = len(held.columns), 26 * u if held.container.linked else 0
    width = min(node.w * 0.54 / count, 64 * u) if count else 0
    name = node._replace(w=node.w - link - count * width)
    return [name, *(node._replace(x=name.right + at * width, w=width) for at in range(count))]


def _entry(held: Held, index: int, node: Box, u: float) -> list[Shape]:
    kind, places = held.container, _columns(held, node, u)
    colour, size = scene.PALETTE[kind.mark], (20 if node.w > 300 * u else 18) * u
    shapes: list[Shape] = [
        rounded(node, 6 * u, colour, scene.INK if index == 0 and kind.pointer else colour)
    ]
    for column, (words, place) in enumerate(zip(held.rows[index], places, strict=True)):
        decides = kind.pointer and column == len(held.columns)
        style = "mono" if column == 0 else "bold" if decides else "plain"
        shapes.append(Text(*place.centre, words, size, scene.INK, "centre", style, place.w - 5 * u))
    if kind.linked:
        edge, x, y = places[0].right, node.right - 13 * u, node.centre[1]
        shapes.append(Line(((edge, node.y + u), (edge, node.bottom - u)), scene.WHITE, u))
        if index + 1 < held.total:
            shapes.append(disc(x, y, 3.5 * u, scene.INK))
            shapes += arrow_down(x, y, node.bottom + 17 * u, u, scene.INK)
        else:  # the bottom node points to None
            shapes.append(Line(((x - 6 * u, y + 9 * u), (x + 6 * u, y - 9 * u)), scene.INK, 2 * u))
    return shapes


def chips_card(narration: Narration, box: Box, u: float, mode: str) -> Drawn:
    """Return the containers as chips on a card of their own, under a table or a tree."""
    background = rounded(box, 10 * u, scene.WHITE, scene.BORDER)
    shapes, places = chips(narration, box.inset(10 * u), u, mode)
    return Drawn([background, *shapes], places)


def chips(narration: Narration, box: Box, u: float, mode: str) -> Drawn:
    """Return the containers where a card has no room: their entries in rows."""
    drawn = Drawn([], {})
    if mode == HIDDEN:
        drawn.shapes.append(Text(*box.centre, "hidden", 19 * u, scene.SLATE, "centre"))
        return drawn
    kinds = _held(narration, 30, mode)
    for index, held in enumerate(kinds):
        place = box._replace(y=box.y + index * box.h / len(kinds), h=box.h / len(kinds))
        slots = _chip_slots(held, place, u)
        if held.total > min(len(slots), len(held.rows)):  # the last chip counts the rest
            most = min(len(slots) - 1, len(held.rows))
            if held.is_unsorted and most < _LEAST_UNSORTED:
                most = 0
            held = _held(narration, most, mode)[index]
        drawn.shapes.extend(_chips(held, slots, place, u))
        drawn.places.update(zip(held.entries, slots, strict=False))
    return drawn


def _chip_names(held: Held) -> list[str]:
    """A chip has only the number that decides, unless the container is not sorted by it."""
    shown = slice(-1, None) if held.container.pointer else slice(None)
    return [
        " ".join([name, *[f"{k}={v}" for k, v in zip(held.columns, values, strict=True)][shown]])
        for name, *values in held.rows
    ]


def _chip_slots(held: Held, box: Box, u: float) -> list[Box]:
    pitch, letters = min(30 * u, box.h - 20 * u), max(map(len, _chip_names(held)), default=5)
    rows = max(int((box.h - 22 * u) / pitch), 1)
    cols = max(int(box.w / ((letters * 9.6 + 14) * u)), 1 if rows > 1 else 2)
    width = box.w / cols
    return [
        Box(box.x + col * width, box.y + 22 * u + row * pitch, width, pitch).inset(2 * u)
        for row in range(rows)
        for col in range(cols)
    ]


def _chips(held: Held, slots: list[Box], box: Box, u: float) -> list[Shape]:
    kind, names = held.container, _chip_names(held)
    if held.total > len(names):
        names.append(f"+{held.total - len(names):,}")
    shapes: list[Shape] = [
        Text(box.x, box.y + 13 * u, kind.caption, 16 * u, scene.SLATE, room=box.w)
    ]
    fill = scene.PALETTE[kind.mark] if names else scene.PAGE
    for index, (name, chip) in enumerate(zip(names or ["empty"], slots, strict=False)):
        is_next = names and kind.pointer and not index
        shapes.append(rounded(chip, 5 * u, fill, scene.INK if is_next else fill))
        shapes.append(Text(*chip.centre, name, 16 * u, scene.INK, "centre", "mono", chip.w - 4 * u))
    return shapes
