"""Buttons and the player's control bar, as shapes.

They are drawn rather than made of Tk widgets, so that they scale with the window and keep their
colours on every desktop.
"""

from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from visual.drawing import scene
from visual.drawing.shapes import Box, Line, Polygon, Shape, Text, disc, rounded
from visual.playback import Clock
from visual.window.toolkit.commands import Action, Command

BAR = 60  # the control bar's height at scale 1


class Button(NamedTuple):
    box: Box
    label: str  # with none, it is an invisible place to click
    action: Action
    active: bool = False
    menu: str = ""  # the title of a menu that drops down from it

    def shapes(self, u: float) -> list[Shape]:
        if not self.label:
            return []
        fill, ink = (scene.INK, scene.WHITE) if self.active else (scene.WHITE, scene.INK)
        size = min(17 * u, self.box.h * 0.5)
        box, (_, y) = self.box, self.box.centre
        face = rounded(box, 8 * u, fill, scene.INK if self.active else "#BDB8AA")
        if not self.menu:
            return [face, Text(*box.centre, self.label, size, ink, "centre", room=box.w - 10 * u)]
        x = box.right - 15 * u
        return [
            face,
            Text(box.x + 12 * u, y, self.label, 20 * u, ink, "left", "bold", box.w - 38 * u),
            Polygon(((x - 6 * u, y - 4 * u), (x + 6 * u, y - 4 * u), (x, y + 6 * u)), ink),
        ]


def closed_up(u: float, width: float) -> float:
    """Return the scale for widths: on a narrow page, a row of buttons closes up."""
    return min(u, width / 1280)


def choosers(
    width: float, u: float, first: tuple[str, str], second: tuple[str, str]
) -> list[Button]:
    """Return two buttons to take the title's place. Each has a label, and opens a menu."""
    across = closed_up(u, width)
    box = Box(24 * u, 8 * u, 232 * across, 42 * u)
    beside = box._replace(x=box.right + 6 * across, w=190 * across)
    return [_chooser(box, *first), _chooser(beside, *second)]


def _chooser(box: Box, label: str, menu: str) -> Button:
    if len(label) > 30:
        label = f"{label[:14]}...{label[-13:]}"
    return Button(box, label, lambda: None, menu=menu)


def row(box: Box, gap: float, actions: dict[str, Action], active: str = "") -> list[Button]:
    """Buttons of equal width that fill a box. The one labelled `active` is dark."""
    pitch = (box.w + gap) / len(actions)
    return [
        Button(box._replace(x=box.x + index * pitch, w=pitch - gap), label, action, label == active)
        for index, (label, action) in enumerate(actions.items())
    ]


class ControlBar:
    def __init__(self, width: float, height: float, u: float, can_ask: bool = False) -> None:
        """With `can_ask`, it leaves room for the button that asks the class."""
        self._u, self._width = u, width
        self._across = across = closed_up(u, width)
        self._y = height - (BAR - 2) * u
        self.ask_box = Box(578 * across, self._y, 136 * across, 42 * u)
        left = (738 if can_ask else 594) * across
        self.track = Box(left, self._y, width - 320 * across - left, 42 * u)

    def buttons(self, clock: Clock, skip: tuple[str, Action], help: Action) -> list[Button]:
        u, far = self._across, self._width / self._across
        entries: list[tuple[float, float, str, Action]] = [
            (24, 70, "Start", lambda: clock.press("Home")),
            (102, 70, "Back", lambda: clock.press("Left")),
            (180, 90, "Pause" if clock.playing else "Play", clock.toggle),
            (278, 70, "Step", lambda: clock.press("Right")),
            (356, 144, *skip),
            (508, 62, "End", lambda: clock.press("End")),
            (far - 298, 34, "−", lambda: clock.change_speed(-1)),
            (far - 144, 34, "+", lambda: clock.change_speed(+1)),
            (far - 100, 76, "? keys", help),
        ]
        return [
            Button(
                Box(x * u, self._y, width * u, self.track.h), label, action, action == clock.toggle
            )
            for x, width, label, action in entries
        ]

    def shapes(self, clock: Clock) -> list[Shape]:
        u, across, track = self._u, self._across, self.track
        y = track.centre[1]
        x = round(track.x + track.w * clock.step / max(clock.length, 1))
        speed = f"{clock.speed:,.10g} {'step' if clock.speed == 1 else 'steps'}/s"
        return [
            Line(((track.x, y), (track.right, y)), scene.BORDER, 6 * u),
            Line(((track.x, y), (x, y)), scene.PATH_LINE, 6 * u),
            disc(x, y, 11 * u, scene.PATH_LINE),
            Text(
                self._width - 204 * across, y, speed, 17 * u, scene.INK, "centre", room=112 * across
            ),
        ]

    def plain(
        self,
        words: str,
        help: Action,
        actions: dict[str, Action],
        active: str = "",
        width: int = 150,
    ) -> tuple[list[Shape], list[Button]]:
        """In the place of the player's controls: a few words, and buttons of the given width."""
        u, across, y = self._u, self._across, self._y
        keys = Button(Box(self._width - 100 * across, y, 76 * across, 42 * u), "? keys", help)
        span = (width + 8) * len(actions) * across
        box = Box(keys.box.x - span, y, span - 8 * across, 42 * u)
        text = Text(24 * u, y + 21 * u, words, 22 * u, scene.INK, "left", "bold", box.x - 36 * u)
        return [text], [*row(box, 8 * across, actions, active), keys]

    def above(self, actions: Mapping[str, Action], top: float) -> list[Button]:
        """Buttons at the right end of the narration's line, which begins at `top`."""
        u, right, buttons = self._u, self._width - 24 * self._u, list[Button]()
        for label, action in reversed(list(actions.items())):
            width = (30 + 9 * len(label)) * u
            buttons.append(Button(Box(right - width, top + 12 * u, width, 38 * u), label, action))
            right -= width + 6 * u
        return buttons

    def grabs(self, x: float, y: float) -> bool:
        return self.track.inset(-12 * self._u).holds(x, y) and y >= self._y

    def scrub(self, clock: Clock, x: float) -> None:
        share = (x - self.track.x) / self.track.w
        clock.jump(inf if share >= 1 else round(share * clock.length))


def clock_commands(clock: Clock) -> list[Command]:
    return [Command(*command, menu="Play") for command in clock.commands]
