"""One narration alone: its board, and its container, code, legend and tree in panels around it."""

from visual.algorithms.narration import Narration
from visual.drawing import code, panels, scene
from visual.drawing.captions import footer
from visual.drawing.shapes import Box, Shape, Text
from visual.drawing.tree import Tree
from visual.playback import View


class OneBoard:
    def __init__(self, narration: Narration, body: Box, u: float, view: View) -> None:
        self._body, self._u, self._view = body, u, view
        self._panels: dict[str, Box] = {}
        self.trees: list[Tree] = []
        tree_first = view.tree and narration.tree_first
        board = self._around_the_tree() if tree_first else self._beside_the_board(narration)
        self.boards = [board] if narration.has_board else []

    def _beside_the_board(self, narration: Narration) -> Box:
        """Place the panels, and return what is left for the board."""
        u, body = self._u, self._body
        is_source = self._view.code or narration.listing().first_number > 0
        wide, narrow = (600, 200) if is_source else (480, 200) if self._view.tree else (400, 224)
        if body.w < 1100 * u:  # as with large text
            wide, narrow = 470 if is_source else 376, 196
        if not narration.has_board:
            wide = int(body.w / u) - narrow - 14
        self.column = column = Box(body.right - wide * u, body.y + 4 * u, wide * u, body.h - 4 * u)
        container = column._replace(x=column.x - (narrow + 14) * u, w=narrow * u)
        heights = {"code": 0.0}  # from the top; the first takes what the others leave
        if self._view.tree and narration.has_board:
            heights = {"tree": 0.0} | ({"code": column.h * 0.5} if is_source else {})
        elif not is_source and column.h > 480 * u:
            heights["legend"] = panels.legend_height(narration.legend, u)
        spare, y = column.h - sum(heights.values()) - 14 * u * (len(heights) - 1), column.y
        for name, height in heights.items():
            self._panels[name] = column._replace(y=y, h=height or spare)
            y += (height or spare) + 14 * u
        if tree := self._panels.get("tree"):
            self.trees = [
                Tree(tree._replace(y=tree.y + 30 * u, h=tree.h - 30 * u).inset(14 * u), u)
            ]
        self._panels["container"] = container
        return body._replace(w=container.x - 18 * u - body.x)

    def _around_the_tree(self) -> Box:
        """The board above the code, then the container, and the rest for the tree."""
        u, gap = self._u, 14 * self._u
        body = self._body._replace(y=self._body.y + 4 * u, h=self._body.h - 4 * u)
        board = body._replace(
            w=(520 if self._view.code else 400) * u, h=body.h * (0.36 if self._view.code else 0.44)
        )
        container = body._replace(x=board.right + gap, w=200 * u)
        tree = body._replace(x=container.right + gap, w=body.right - container.right - gap)
        self._panels = {
            "code": Box(body.x, board.bottom + gap / 2, board.w, body.h - board.h - gap / 2),
            "container": container,
            "tree": tree,
            "key": Box(tree.x + gap, tree.bottom - 34 * u, tree.w - gap, 20 * u),
        }
        self.column = tree
        self.trees = [Tree(tree._replace(y=tree.y + 30 * u, h=tree.h - 58 * u).inset(gap), u)]
        return board

    def layers(
        self, narration: Narration, hide_container: bool, pointed: int
    ) -> dict[str, list[Shape]]:
        """`pointed` is the tree's entry under the mouse."""
        u, boxes = self._u, self._panels
        layers = {"container": panels.containers(narration, boxes["container"], u, hide_container)}
        if box := boxes.get("code"):
            listing = narration.source() if self._view.code else narration.listing()
            layers["code"] = code.panel(listing, box, u)
        if box := boxes.get("legend"):
            layers["legend"] = panels.legend(narration.legend, box, u)
        if box := boxes.get("tree"):
            title = f"Tries of each {narration.noun}" if narration.tree_first else "Search tree"
            remark = self.trees[0].remark(narration, pointed)
            corner = box.right - 18 * u, box.y + 25 * u
            layers["tree"] = [
                *panels.card(box, title, u),
                Text(*corner, remark, 16 * u, scene.SLATE, "right", room=box.w - 240 * u),
            ]
        if box := boxes.get("key"):
            layers["legend"] = panels.legend_row(narration.legend, box, u)
        style = "bold" if narration.run.at_end else "plain"
        layers["footer"] = footer(self._body, narration.sentence(), scene.INK, u, style)
        return layers
