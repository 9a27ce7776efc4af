"""One narration alone: its board, and its container, code, legend and tree in panels around it."""

from visual.boards.board import Board
from visual.drawing import code, panels, scene, table
from visual.drawing.captions import footer
from visual.drawing.shapes import Box, Shape, Text
from visual.drawing.tree import Tree
from visual.playback import View


class OneBoard:
    def __init__(self, board: Board, body: Box, u: float, view: View) -> None:
        self._body, self._u, self._view = body, u, view
        self.boxes: dict[str, Box] = {}
        self.trees: list[Tree] = []
        self._listing = "table" if board.shows_table(view) else "code"
        if view.tree and view.big_tree:
            place = self._beside_a_big_tree()
        elif view.tree and board.shows_one_node:
            place = self._around_the_tree()
        elif board.has_writing and board.visible:
            place = self._in_one_column()
        else:
            place = self._beside_the_board(board)
        self.places = [place] if board.visible else []

    def _in_one_column(self) -> Box:
        """Place the panels one above the other, and return what is left for a wide board."""
        u, gap, view = self._u, 12 * self._u, self._view
        body = self._body._replace(y=self._body.y + 4 * u, h=self._body.h - 4 * u)
        width: float = 520 if view.code or view.tree else {"table": 450, "code": 370}[self._listing]
        width = min(width * u, 0.45 * body.w)
        self.column = column = body._replace(x=body.right - width, w=width)
        upper = column._replace(h=column.h * (0.76 if self._listing == "table" else 0.66))
        self.boxes["chips"] = column._replace(y=upper.bottom + gap, h=column.h - upper.h - gap)
        if view.tree:
            self._add_tree(upper)
        else:
            self.boxes[self._listing] = upper
        board = body._replace(w=body.w - width - gap, h=body.h - 30 * u)
        self.boxes["key"] = Box(board.x + 4 * u, board.bottom + 8 * u, board.w, 22 * u)
        return board

    def _add_tree(self, card: Box, below: float = 0) -> None:
        """`below` is the room to leave at the bottom of the card."""
        u = self._u
        self.boxes["tree"] = card
        inner = card._replace(y=card.y + 34 * u, h=card.h - 50 * u - below).inset(10 * u)
        self.trees = [Tree(inner, u, self._view.zoom)]

    def _beside_a_big_tree(self) -> Box:
        """The board above the container, and the rest for the tree."""
        u, gap = self._u, 14 * self._u
        body = self._body._replace(y=self._body.y + 4 * u, h=self._body.h - 4 * u)
        board = body._replace(w=260 * u, h=body.h * 0.5)
        self.boxes["chips"] = board._replace(y=board.bottom + gap, h=body.h - board.h - gap)
        self._add_keyed_tree(body._replace(x=board.right + gap, w=body.w - board.w - gap))
        return board

    def _add_keyed_tree(self, card: Box) -> None:
        u, self.column = self._u, card
        self._add_tree(card, below=24 * u)
        self.boxes["key"] = Box(card.x + 14 * u, card.bottom - 30 * u, card.w - 14 * u, 20 * u)

    def _beside_the_board(self, board: Board) -> Box:
        """Place the panels, and return what is left for the board."""
        u, body = self._u, self._body
        is_source = self._view.code or board.narration.listing().first_number > 0
        wide, narrow = (600, 200) if is_source else (480, 200) if self._view.tree else (400, 224)
        if body.w < 1100 * u:  # as with large text
            wide, narrow = 470 if is_source else 376, 196
        if not board.visible:
            wide = int(body.w / u) - narrow - 14
        self.column = column = Box(body.right - wide * u, body.y + 4 * u, wide * u, body.h - 4 * u)
        container = column._replace(x=column.x - (narrow + 14) * u, w=narrow * u)
        heights = {self._listing: 0.0}  # from the top; the first takes what the others leave
        if self._view.tree:
            heights = {"tree": 0.0} | ({"code": column.h * 0.5} if is_source else {})
        elif self._listing == "code" and not is_source and column.h > 480 * u:
            heights["legend"] = panels.legend_height(board.legend, u)
        spare, y = column.h - sum(heights.values()) - 14 * u * (len(heights) - 1), column.y
        for name, height in heights.items():
            self.boxes[name] = column._replace(y=y, h=height or spare)
            y += (height or spare) + 14 * u
        if tree := self.boxes.get("tree"):
            self._add_tree(tree)
        self.boxes["container"] = container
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
        self.boxes = {
            "code": Box(body.x, board.bottom + gap / 2, board.w, body.h - board.h - gap / 2),
            "container": container,
        }
        self._add_keyed_tree(tree)
        return board

    def layers(self, board: Board, hide_container: bool, pointed: int) -> dict[str, list[Shape]]:
        """`pointed` is the tree's entry under the mouse."""
        u, boxes, narration = self._u, self.boxes, board.narration
        layers: dict[str, list[Shape]] = {}
        if box := boxes.get("container"):
            layers["container"] = panels.containers(narration, box, u, hide_container)
        if box := boxes.get("chips"):
            layers["chips"] = panels.chips_card(narration, box, u, hide_container)
        if box := boxes.get("code"):
            listing = narration.source() if self._view.code else narration.listing()
            layers["code"] = code.panel(listing, box, u)
        if box := boxes.get("table"):
            layers["table"] = table.panel(narration, box, u)
        if box := boxes.get("legend"):
            layers["legend"] = panels.legend(board.legend, box, u)
        if (box := boxes.get("tree")) and (tree := narration.tree()):
            remark = self.trees[0].remark(narration, pointed)
            corner = box.right - 14 * u, self.trees[0].box.bottom + 11 * u
            layers["tree"] = [
                *panels.card(box, tree.title, u),
                Text(*corner, remark, 14 * u, scene.SLATE, "right", room=box.w - 28 * u),
            ]
        if box := boxes.get("key"):
            layers["key"] = panels.legend_row(board.legend, box, u)
        style = "bold" if narration.run.at_end else "plain"
        layers["footer"] = footer(self._body, narration.sentence(), scene.INK, u, style)
        return layers
