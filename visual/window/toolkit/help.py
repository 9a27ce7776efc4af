"""The list of keys that ? shows."""

from collections.abc import Sequence

from visual.drawing import scene
from visual.drawing.shapes import Box, Shape, Text, rounded
from visual.window.toolkit import keys
from visual.window.toolkit.commands import Command


def shapes(commands: Sequence[Command], width: float, height: float, u: float) -> list[Shape]:
    """A line for each label. Commands that share one, as the four arrows may, share the line."""
    listed: dict[str, list[str]] = {}
    for command in commands:
        if command.keys and command.enabled:
            listed.setdefault(command.label.removesuffix("..."), []).extend(command.keys.split())
    rows, across = -(-len(listed) // 2), min(1200 * u, width - 16 * u)
    pitch, column = min(44 * u, (height - 126 * u) / rows), across / 2 - 20 * u
    top = (height - rows * pitch) / 2 + 12 * u
    card = Box((width - across) / 2, top - 70 * u, across, rows * pitch + 116 * u)
    closing = "Esc or a click goes back"
    drawn: list[Shape] = [
        rounded(card, 12 * u, scene.WHITE, scene.BORDER),
        Text(card.x + 30 * u, card.y + 36 * u, "Keys", 26 * u, scene.INK, style="bold"),
        Text(card.right - 30 * u, card.bottom - 24 * u, closing, 16 * u, scene.SLATE, "right"),
    ]
    for index, (label, names) in enumerate(listed.items()):
        col, row = divmod(index, rows)
        x, y = card.x + 30 * u + column * col, top + (row + 0.5) * pitch
        drawn.append(
            Text(x, y, keys.shown(names), 18 * u, scene.PATH_LINE, "left", "bold", column * 0.36)
        )
        drawn.append(Text(x + column * 0.39, y, label, 18 * u, scene.INK, room=column * 0.57))
    return drawn
