"""The words above a board and under it. `u` is the scale: 1 in a window of 1280 x 720."""

import re
from textwrap import wrap

from visual.drawing import scene
from visual.drawing.shapes import Box, Shape, Text


def heading(title: str, name: str, width: float, u: float) -> list[Shape]:
    """A title, and a file's name beside it."""
    room = min((len(title) + 1) * 13.5 * u, width * 0.62)
    if len(name) > 34:
        name = name[:16] + "..." + name[-15:]
    return [
        Text(24 * u, 28 * u, title, 23 * u, scene.INK, style="bold", room=room),
        Text(34 * u + room, 30 * u, name, 16 * u, scene.SLATE, room=width - room - 10 * u),
    ]


def footer(
    body: Box, words: str, colour: str, u: float, style: str = "plain", room: float = 0
) -> list[Shape]:
    """A sentence under a box. Rather than shrink far, it takes a second line."""
    room = room or body.w
    letters, halved = int(room / (10.3 * u)), min(len(words) // 2 + 12, 130)
    lines = [words] if len(words) <= letters else wrapped(words, max(letters, halved), 2)
    size, top = (22 * u, 30) if len(lines) == 1 else (19 * u, 18)
    return [
        Text(body.x, body.bottom + (top + 24 * row) * u, line, size, colour, "left", style, room)
        for row, line in enumerate(lines)
    ]


def wrapped(words: str, letters: int, most: int) -> list[str]:
    """At most so many lines. One line alone is left whole, to shrink."""
    if most == 1 and len(words) < 1.3 * letters:
        return [words]
    return broken(words, letters, most)


def broken(words: str, letters: int, most: int | None = None) -> list[str]:
    """Lines that break neither a word, a (row, col) nor an f = 4."""
    tied = re.sub(r"(?<=\d,) (?=\d)| (?==)|(?<==) ", "\0", words)
    lines = wrap(tied, letters, max_lines=most, placeholder="...", break_long_words=False)
    return [line.replace("\0", " ") for line in lines]
