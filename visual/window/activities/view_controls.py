"""What a person can turn on and off in the player: numbers, arrows, code, tree and table."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Protocol

from visual.boards.board import Board, labels_of
from visual.drawing.shapes import Box
from visual.playback import LABELS, View
from visual.window.app import App
from visual.window.toolkit.commands import Command
from visual.window.toolkit.controls import Button, closed_up


class Host(Protocol):
    """What is needed of the player."""

    app: App
    boards: Sequence[Board]
    view: View


class ViewControls:
    def __init__(self, player: Host) -> None:
        self._player = player

    def _switches(self) -> dict[str, Command]:
        """Return the commands that have a button in the heading too, by the button's label."""
        boards, view = self._player.boards, self._player.view
        first, alone = boards[0], len(boards) == 1  # side by side there is no room for code
        has_code = alone and not first.narration.listing().numbers  # or it is always shown
        has_numbers = any(board.labels_offered() for board in boards)
        has_arrows = any(board.offers_arrows() for board in boards)
        has_tree = all(board.narration.tree() for board in boards)
        has_table = alone and first.narration.has_table
        arrows = partial(self._repaint, arrows=not view.arrows)
        code = partial(self._lay_out, code=not view.code)
        tree = partial(self._lay_out, tree=not view.tree)
        return {
            f"Numbers: {view.labels or 'off'}": Command(
                "The next kind of numbers",
                "l",
                self._next_labels,
                "",
                has_numbers,
                bool(view.labels),
            ),
            "Arrows": Command("Arrows to parents", "k", arrows, "View", has_arrows, view.arrows),
            "Code": Command("The real code", "c", code, "View", has_code, view.code),
            "Tree": Command("The search tree", "t", tree, "View", has_tree, view.tree),
            "Table": Command(
                "The table", "x", self._toggle_table, "View", has_table, first.shows_table(view)
            ),
        }

    def commands(self) -> list[Command]:
        shown = self._player.view.labels
        numbers = [
            Command(
                LABELS[kind],
                "",
                partial(self._repaint, labels=kind),
                "View/Numbers",
                ticked=kind == shown,
            )
            for kind in labels_of(self._player.boards, shown)
        ]
        return [*numbers, *self._switches().values()]

    def buttons(self) -> list[Button]:
        """Return a button for each switch that works here, at the right end of the heading."""
        width, u = self._player.app.width, self._player.app.u
        across = closed_up(u, width)
        buttons, right = list[Button](), width - 24 * u
        for label, command in reversed(self._switches().items()):
            if command.enabled:
                wide = (140 if label.startswith("Numbers") else 24 + 9 * len(label)) * across
                box = Box(right - wide, 10 * u, wide, 38 * u)
                buttons.append(Button(box, label, command.action, bool(command.ticked)))
                right = box.x - 5 * across
        return buttons

    def _repaint(self, **changes: Any) -> None:
        self._player.view = self._player.view._replace(**changes)

    def _lay_out(self, **changes: Any) -> None:
        self._repaint(**changes)
        self._player.app.lay_out()

    def _next_labels(self) -> None:
        shown = self._player.view.labels
        kinds = [*labels_of(self._player.boards, shown), ""]
        kind = kinds[kinds.index(shown) + 1]
        self._repaint(labels=kind)
        self._player.app.say(f"Numbers: {LABELS[kind]}.")

    def _toggle_table(self) -> None:
        if self._player.boards[0].shows_table(self._player.view):
            self._lay_out(table=False)
        else:
            self._lay_out(table=True, code=False, tree=False)
