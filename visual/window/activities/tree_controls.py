"""What a person can do with the search tree: zoom, move about in it, and select an entry."""

from functools import partial
from typing import Protocol

from labyrinth.problems.grid import DIRECTIONS
from visual.algorithms.narration import Narration
from visual.drawing.layout import Layout
from visual.drawing.shapes import Box, Point
from visual.drawing.tree import ZOOMS
from visual.playback import Clock, View
from visual.window.app import App
from visual.window.toolkit.commands import Action, Command, gesture
from visual.window.toolkit.controls import Button, row

_LONGEST_PATH = 7  # names in a sentence


class Host(Protocol):
    """What is needed of the player."""

    app: App
    clock: Clock
    view: View

    @property
    def narrations(self) -> list[Narration]: ...


class TreeControls:
    """The tree is drawn around the selected entry, so to move the one is to move the other."""

    def __init__(self, player: Host) -> None:
        self._player = player
        self._which, self._step = 0, 0  # the tree that was used last, and at which step
        self._grip: Point | None = None  # where a drag has got to

    def take(self, layout: Layout) -> None:
        """Work on the trees of a new layout."""
        self._layout, self._which, self._grip = layout, 0, None

    def commands(self) -> list[Command]:
        view, narrations = self._player.view, self._player.narrations
        has_tree = all(narration.tree() for narration in narrations)
        is_shown, can_grow = has_tree and view.tree, has_tree and len(narrations) == 1
        return [
            Command(
                "The tree as the main view", "m", self._toggle_main, "View", can_grow, view.big_tree
            ),
            Command("Zoom into the tree", "i", partial(self.zoom, +1), "View", is_shown),
            Command("Zoom out of the tree", "o", partial(self.zoom, -1), "View", is_shown),
            *(
                Command(
                    "Move in the tree",
                    f"Ctrl-{direction.title()}",
                    partial(self.move, direction),
                    "",
                    is_shown,
                )
                for direction in DIRECTIONS
            ),
            *([gesture("drag", "Move in the tree")] if is_shown else []),
        ]

    def buttons(self) -> list[Button]:
        card, u = self._layout.tree_card(), self._layout.u
        if not card:
            return []
        actions: dict[str, Action] = {"−": partial(self.zoom, -1), "+": partial(self.zoom, +1)}
        size = "Smaller" if self._player.view.big_tree else "Larger"
        return [
            *row(Box(card.right - 158 * u, card.y + 8 * u, 66 * u, 28 * u), 4 * u, actions),
            Button(
                Box(card.right - 88 * u, card.y + 8 * u, 78 * u, 28 * u), size, self._toggle_main
            ),
        ]

    def _toggle_main(self) -> None:
        view = self._player.view
        self._player.view = view._replace(tree=True, big_tree=not view.big_tree)
        self._player.app.lay_out()

    def zoom(self, step: int) -> None:
        view = self._player.view
        zoom = ZOOMS[max(0, min(ZOOMS.index(view.zoom) + step, len(ZOOMS) - 1))]
        self._player.view = view._replace(zoom=zoom)
        for tree in self._layout.trees:
            tree.set_zoom(zoom)

    def tree_at(self, x: float, y: float) -> int | None:
        trees = enumerate(self._layout.trees)
        return next((which for which, tree in trees if tree.box.holds(x, y)), None)

    def press(self, x: int, y: int) -> None:
        """A click beside the nodes leads back to the current entry, unless a drag follows."""
        if (which := self.tree_at(x, y)) is not None:
            self._which, self._grip = which, (x, y)
            self._select(self._layout.trees[which].entry_at(x, y))

    def drag(self, x: int, y: int) -> None:
        """The tree follows the mouse, a row or a column at a time."""
        if self._grip:
            across, down = self._layout.trees[self._which].pitch
            right, lower = x - self._grip[0], y - self._grip[1]
            if abs(lower) > down:
                self.move("up" if lower > 0 else "down")
            elif abs(right) > across:
                self.move("left" if right > 0 else "right")
            else:
                return
            self._grip = x, y

    def release(self) -> None:
        self._grip = None

    def move(self, direction: str) -> None:
        tree = self._layout.trees[self._which]
        family, entry = tree.family, self._layout.selected[self._which] or tree.focus
        if not family:
            return
        if direction == "down" or not entry:
            other = next(iter(family.children(entry)), 0)
        elif direction == "up":
            other = family.parents[entry]
        else:
            other = family.beside(entry, +1 if direction == "right" else -1)
        self._select(other or entry)

    def _select(self, entry: int) -> None:
        layout, clock = self._layout, self._player.clock
        layout.selected, layout.pointed = [0] * len(layout.boards), [0] * len(layout.boards)
        layout.selected[self._which], self._step = entry, clock.step
        if entry:
            clock.jump(clock.step)

    def follow_clock(self) -> None:
        """A selection lapses as soon as the run moves on."""
        clock = self._player.clock
        if clock.playing or clock.step != self._step:
            self._layout.selected = [0] * len(self._layout.boards)

    def sentence(self) -> str:
        """Say which entry is selected, and by which path it was reached."""
        entry = self._layout.selected[self._which]
        if not entry:
            return ""
        narration = self._layout.boards[self._which].narration
        path = narration.path(entry)
        names = list(map(narration.name, path[-_LONGEST_PATH:]))
        if len(path) > _LONGEST_PATH:
            names[:2] = narration.name(path[0]), "..."
        return f"Depth {len(path) - 1:,}: {' → '.join(names)}"
