"""The layout of the player: a heading, and one board with its panels or several side by side.

The window adds its controls, and an SVG or PDF export is the same thing without them.
"""

from collections.abc import Sequence

from visual.algorithms.narration import title_of
from visual.boards.board import Board
from visual.drawing.captions import heading
from visual.drawing.containers import SORTED
from visual.drawing.one_board import OneBoard
from visual.drawing.shapes import Box, Shape
from visual.drawing.side_by_side import SideBySide
from visual.playback import View


class Layout:
    def __init__(
        self, boards: Sequence[Board], width: float, height: float, u: float, view: View
    ) -> None:
        self.boards, self.u, self._view, alone = boards, u, view, len(boards) == 1
        self.small_print = (14 if alone else 12) * u
        top = (10 if view.board_only else 56) * u
        self.body = body = Box(24 * u, top, width - 48 * u, height - top - 56 * u)
        self.pointed = [0] * len(boards)  # the entry under the mouse, for each board
        self.selected = [0] * len(boards)  # the entry that has been clicked on in its tree
        has_trees = all(board.narration.tree() for board in boards)
        view = view._replace(tree=view.tree and has_trees and not view.board_only)
        self.parts = (
            OneBoard(boards[0], body, u, view) if alone else SideBySide(boards, body, u, view)
        )
        self.places, self.trees = self.parts.places, self.parts.trees

    def tree_card(self) -> Box | None:
        """Return the panel of the tree, if it has one of its own."""
        return self.parts.boxes.get("tree") if isinstance(self.parts, OneBoard) else None

    def entries_at(self, x: float, y: float) -> list[int]:
        """Return, for each board, the entry of its container or its tree that is under a point."""
        found = [
            next((entry for entry, box in places.items() if box.holds(x, y)), 0)
            for places in self.parts.entry_places
        ]
        for index, tree in enumerate(self.trees):
            found[index] = found[index] or tree.entry_at(x, y)
        return found

    def layers(
        self, name: str, step: int, reserved: float = 0, container: str = SORTED
    ) -> dict[str, list[Shape]]:
        """Everything but the boards, in groups that a window can repaint one by one.

        `reserved` is the width in the middle of the heading that the window keeps for its tools.
        """
        u, boards = self.u, self.boards
        narrations = [board.narration for board in boards]
        last = max(len(narration.run) for narration in narrations)
        more = "" if all(narration.run.complete for narration in narrations) else "+"
        counters = narrations[0].counters() if len(narrations) == 1 else []
        counts = "    ".join([*counters, f"step {step:,} / {last:,}{more}"])
        room = (self.body.w - reserved) / 2 - 10 * u if reserved else self.body.w
        title = [] if self._view.board_only else heading(title_of(narrations), name, room, u)
        trees = {  # first, since a tree's remark says whether it had to be folded
            f"tree{index}": tree.shapes(
                narrations[index], self.pointed[index], self.selected[index]
            )
            for index, tree in enumerate(self.trees)
        }
        if isinstance(self.parts, OneBoard):
            panels = self.parts.layers(boards[0], counts, container, self.pointed[0])
        else:
            panels = self.parts.layers(boards, counts, container)
        return {"title": title} | panels | trees
