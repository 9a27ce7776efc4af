"""The level window's side panel. Heights count down from its top at scale 1, or up if negative."""

from textwrap import wrap

from visual.drawing import panels, scene
from visual.drawing.portraits import DRAWINGS
from visual.drawing.shapes import Box, Rect, Shape, Text, rounded
from visual.window.toolkit import controls
from visual.window.toolkit.commands import Action
from visual.window.toolkit.controls import Button


class Panel:
    def __init__(self, box: Box, u: float) -> None:
        self.box, self.u = box, u
        self.is_low = box.h < 540 * u  # as with large text; then less is shown
        self.shapes: list[Shape] = []
        self.buttons: list[Button] = []

    def strip(self, top: float, height: float = 42, left: float = 0) -> Box:
        box, u = self.box, self.u
        y = (box.y if top >= 0 else box.bottom) + top * u
        return Box(box.x + (18 + left) * u, y, box.w - (36 + left) * u, height * u)

    def title(self, words: str) -> None:
        self.shapes += panels.card(self.box, words, self.u)

    def text(
        self, top: float, words: str, size: float, colour: str = scene.INK, lines: int = 1
    ) -> None:
        strip = self.strip(top)
        letters = int(strip.w / self.u / size * 1.85)
        texts = [words] if lines == 1 else wrap(words, letters, max_lines=lines, placeholder="...")
        for number, line in enumerate(texts):
            y = strip.y + (number + 0.5) * 1.35 * size * self.u
            self.shapes.append(Text(strip.x, y, line, size * self.u, colour, room=strip.w))

    def banner(self, top: float, headline: str, words: str) -> None:
        strip, u = self.strip(top, 100), self.u
        (x, y), room = strip.centre, strip.w - 20 * u
        self.shapes += [
            rounded(strip, 10 * u, scene.DEEP_GREEN),
            Text(x, y - 18 * u, headline, 32 * u, scene.WHITE, "centre", "bold", room),
            Text(x, y + 22 * u, words, 21 * u, scene.WHITE, "centre", room=room),
        ]

    def row(
        self, top: float, actions: dict[str, Action], active: str = "", left: float = 0
    ) -> None:
        self.buttons += controls.row(self.strip(top, left=left), 6 * self.u, actions, active)

    def hotspots(self, top: float, actions: list[Action]) -> None:
        """Make a row of portraits clickable."""
        row = controls.row(self.strip(top, 66), 0, {str(n): a for n, a in enumerate(actions)})
        self.buttons += [button._replace(label="") for button in row]

    def portraits(self, top: float, names: list[str], captions: bool = False) -> None:
        """Pieces side by side, or a stretch of wall for "wall"."""
        strip, u = self.strip(top, 60), self.u
        for place, name in enumerate(names):
            x, y = strip.x + strip.w * (place + 0.5) / len(names), strip.centre[1]
            if name == "wall":
                self.shapes.append(Rect(Box(x - 26 * u, y - 4 * u, 52 * u, 8 * u), scene.INK))
            else:
                self.shapes += DRAWINGS[name]((x, y), strip.h)
            if captions:
                self.shapes.append(
                    Text(x, y + 44 * u, name.capitalize(), 16 * u, scene.INK, "centre")
                )
