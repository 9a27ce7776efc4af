"""The layout of the player: a heading, and one board with its panels or several side by side.

The window adds its controls underneath, and an SVG or PDF export is the same thing without them.
"""

from collections.abc import Sequence

from visual.algorithms.narration import title_of
from visual.boards.board import Board
from visual.drawing import scene
from visual.drawing.captions import heading
from visual.drawing.one_board import OneBoard
from visual.drawing.shapes import Box, Shape, Text
from visual.drawing.side_by_side import SideBySide
from visual.playback import View


class Layout:
    def __init__(
        self, boards: Sequence[Board], width: float, height: float, u: float, view: View
    ) -> None:
        self.boards, self.u, alone = boards, u, len(boards) == 1
        self.small_print = (13 if alone else 11) * u
        self.body = body = Box(24 * u, 56 * u, width - 48 * u, height - 112 * u)
        self.pointed = [0] * len(boards)  # the entry under the mouse, in each tree
        self.selected = [0] * len(boards)  # the entry that has been clicked on
        view = view._replace(tree=view.tree and all(b.narration.tree() for b in boards))
        self.parts = (
            OneBoard(boards[0], body, u, view) if alone else SideBySide(boards, body, u, view)
        )
        self.places, self.trees = self.parts.places, self.parts.trees

    def tree_card(self) -> Box | None:
        """Return the panel of the tree, if it has one of its own."""
        return self.parts.boxes.get("tree") if isinstance(self.parts, OneBoard) else None

    def layers(
        self, name: str, step: int, reserved: float = 0, hide_container: bool = False
    ) -> dict[str, list[Shape]]:
        """Everything but the boards, in groups that a window can repaint one by one.

        `reserved` is the width in the middle of the heading that the window keeps for its tools.
        """
        u, body, boards = self.u, self.body, self.boards
        narrations = [board.narration for board in boards]
        last = max(len(narration.run) for narration in narrations)
        more = "" if all(narration.run.complete for narration in narrations) else "+"
        counters = narrations[0].counters() if len(narrations) == 1 else []
        counts = "    ".join([*counters, f"step {step:,} / {last:,}{more}"])
        side = (body.w - reserved) / 2 - 10 * u
        layers: dict[str, list[Shape]] = {
            "title": heading(title_of(narrations), name, side, u),
            "counters": [Text(body.right, 30 * u, counts, 17 * u, scene.INK, "right", room=side)],
        }
        trees = {  # first, since a tree's remark says whether it had to be folded
            f"tree{index}": tree.shapes(
                narrations[index], self.pointed[index], self.selected[index]
            )
            for index, tree in enumerate(self.trees)
        }
        if isinstance(self.parts, OneBoard):
            return layers | self.parts.layers(boards[0], hide_container, self.pointed[0]) | trees
        return layers | self.parts.layers(boards, hide_container) | trees
