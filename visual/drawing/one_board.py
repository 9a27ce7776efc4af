"""One narration alone: its board, and its container, code, legend and tree in panels around it."""

from visual.algorithms.narration import Narration
from visual.boards.board import Board
from visual.drawing import code, containers, panels, scene, table
from visual.drawing.captions import footer
from visual.drawing.shapes import Box, Shape, Text
from visual.drawing.tree import Tree
from visual.playback import View

_GAP, _LINE = 12, 26  # between two panels, and the height of the line under them, at scale 1
_TIP = 210  # the width of a tip, at scale 1
_WORTH_IT = 1.1  # how much larger a maze must get for its panels to share one column


class OneBoard:
    def __init__(self, board: Board, body: Box, u: float, view: View) -> None:
        self._body, self._u, self._view = body, u, view
        self._listing = "table" if board.shows_table(view) else "code"
        if view.rules and self._listing == "code" and not view.code:
            self._listing = "rules"
        self._is_source = view.code or bool(board.narration.listing().numbers)
        # Under the panels is a line for the counters, and for the legend if that has no card.
        self._area = body._replace(y=body.y + 4 * u, h=body.h - (4 + _LINE) * u)
        self.boxes = self._arrange(board)
        self.places = [self.boxes["board"]] if board.visible else []
        self.entry_places: list[dict[int, Box]] = [{}]
        self.trees: list[Tree] = []
        if card := self.boxes.get("tree"):
            inner = card._replace(y=card.y + 34 * u, h=card.h - 50 * u).inset(10 * u)
            self.trees = [Tree(inner, u, view.zoom)]

    def _arrange(self, board: Board) -> dict[str, Box]:
        view = self._view
        if view.board_only:
            return {"board": self._body}
        if view.tree and view.big_tree:
            return self._beside_a_big_tree()
        if view.tree and board.shows_one_node:
            return self._around_the_tree()
        one, two = self._in_one_column(board), self._in_two_columns(board)
        if not board.visible:
            return two
        is_larger = board.scale_in(one["board"]) > _WORTH_IT * board.scale_in(two["board"])
        is_crowded = view.rules or (view.tree and self._is_source)
        return (
            one if board.has_writing or (board.wants_room and is_larger and not is_crowded) else two
        )

    def _split(self, box: Box, share: float) -> tuple[Box, Box]:
        """Return two boxes, one above the other. The upper gets a share of the height."""
        upper = box._replace(h=box.h * share)
        top = upper.bottom + _GAP * self._u
        return upper, box._replace(y=top, h=box.bottom - top)

    def _line_under(self, left: float, right: float) -> Box:
        return Box(left, self._area.bottom + 5 * self._u, right - left, 21 * self._u)

    def _with_the_line(self, boxes: dict[str, Box]) -> dict[str, Box]:
        """Add the line under the panels: the legend on its left, and the counters on its right."""
        area = self._area
        middle = area.right - min(400 * self._u, 0.36 * area.w)
        legend, counters = self._line_under(area.x, middle), self._line_under(middle, area.right)
        return boxes | {"legend row": legend, "counters": counters}

    def _in_one_column(self, board: Board) -> dict[str, Box]:
        """The board gets all the width that one column of panels leaves."""
        u, area, view = self._u, self._area, self._view
        width = 520 if self._is_source or view.tree else 390 if self._listing == "code" else 450
        column = area._replace(w=min(width * u, 0.45 * area.w))
        column = column._replace(x=area.right - column.w)
        boxes = {"board": area._replace(w=area.w - column.w - _GAP * u), "score": column}
        if view.tree or self._is_source or self._listing == "table":
            upper, boxes["chips"] = self._split(column, 0.74)
            boxes["tree" if view.tree else self._listing] = upper
        else:
            # The pseudocode takes what it needs, but the container keeps a third.
            needed = (54 + _GAP + 25 * len(board.narration.listing().lines)) * u
            share = max(1 - needed / column.h, 0.36) if self._listing == "code" else 0.46
            boxes["container"], boxes[self._listing] = self._split(column, share)
        return self._with_the_line(boxes)

    def _in_two_columns(self, board: Board) -> dict[str, Box]:
        """A tall container stands between the board and the other panels."""
        u, area, view = self._u, self._area, self._view
        wide, narrow = (600, 200) if self._is_source else (480, 200) if view.tree else (400, 224)
        if area.w < 1100 * u:  # as with large text
            wide, narrow = 470 if self._is_source else 340, 196
        if view.rules:  # its container has a column more
            wide, narrow = wide - 40, narrow + 40
        if not board.visible:
            wide = int(area.w / u) - narrow - _GAP
        column = area._replace(x=area.right - wide * u, w=wide * u)
        container = column._replace(x=column.x - (narrow + _GAP) * u, w=narrow * u)
        place = area._replace(w=container.x - 18 * u - area.x)
        boxes = {"board": place, "container": container, "score": column}
        legend = panels.legend_height(board.legend, u) + _GAP * u
        code_fits = column.h - legend > (54 + 22 * len(board.narration.listing().lines)) * u
        if view.tree and self._is_source:
            boxes["tree"], boxes["code"] = self._split(column, 0.48)
        elif view.tree:
            boxes["tree"] = column
        elif self._listing != "code" or self._is_source or (board.wants_room and not code_fits):
            boxes[self._listing] = column
        else:  # the legend gets a card, and the board the whole height
            boxes["code"], boxes["legend"] = self._split(column, 1 - legend / column.h)
            boxes["board"] = place._replace(y=self._body.y, h=self._body.h)
            return boxes | {"counters": self._line_under(container.x, area.right)}
        return self._with_the_line(boxes)

    def _beside_a_big_tree(self) -> dict[str, Box]:
        """The board above the container, and the rest for the tree."""
        u, area = self._u, self._area
        board, chips = self._split(area._replace(w=260 * u), 0.5)
        tree = area._replace(x=board.right + _GAP * u, w=area.w - board.w - _GAP * u)
        return self._with_the_line({"board": board, "chips": chips, "tree": tree, "score": tree})

    def _around_the_tree(self) -> dict[str, Box]:
        """The board above the code, then the container, and the rest for the tree."""
        u, area, gap = self._u, self._area, _GAP * self._u
        width, share = (0.42, 0.36) if self._view.code else (0.325, 0.44)
        board, listing = self._split(area._replace(w=width * area.w), share)
        container = area._replace(x=board.right + gap, w=200 * u)
        tree = area._replace(x=container.right + gap, w=area.right - container.right - gap)
        boxes = {"board": board, "container": container, "tree": tree, "score": tree}
        return self._with_the_line(boxes | {self._listing: listing})

    def layers(
        self, board: Board, counts: str, container: str, pointed: int
    ) -> dict[str, list[Shape]]:
        """`container` says how that is shown, and `pointed` is the entry under the mouse."""
        u, boxes, narration = self._u, self.boxes, board.narration
        layers: dict[str, list[Shape]] = {}
        for name, draw in ("container", containers.cards), ("chips", containers.chips_card):
            if box := boxes.get(name):
                layers[name], self.entry_places[0] = draw(narration, box, u, container)
        if box := boxes.get("code"):
            listing = narration.source() if self._view.code else narration.listing()
            layers["code"] = code.panel(listing, box, u)
        if box := boxes.get("rules"):
            layers["rules"] = panels.rules(board.rules(), box, u)
        if box := boxes.get("table"):
            layers["table"] = table.panel(narration, box, u)
        if box := boxes.get("legend"):
            layers["legend"] = panels.legend(board.legend, box, u)
        if box := boxes.get("tree"):
            layers["tree"] = self._tree_card(narration, box, pointed)
        if box := boxes.get("legend row"):
            layers["legend row"] = panels.legend_row(board.legend, box, u)
        if box := boxes.get("counters"):
            layers["counters"] = [panels.counters(counts, box, u)]
        layers["footer"] = self.footer(narration)
        return layers

    def _tree_card(self, narration: Narration, box: Box, pointed: int) -> list[Shape]:
        u, drawn, tree = self._u, self.trees[0], narration.tree()
        assert tree
        corner, remark = (
            (box.right - 14 * u, drawn.box.bottom + 11 * u),
            drawn.remark(narration, pointed),
        )
        return [
            *panels.card(box, tree.title, u),
            Text(*corner, remark, 14 * u, scene.SLATE, "right", room=box.w - 28 * u),
        ]

    def footer(self, narration: Narration, tip: str = "") -> list[Shape]:
        """Return the narration's sentence, and any tip at the end of its line."""
        body, u, style = self._body, self._u, "bold" if narration.run.at_end else "plain"
        room = body.w - (_TIP + _GAP) * u if tip else body.w
        shapes = footer(body, narration.sentence(), scene.INK, u, style, room)
        if tip:
            y = body.bottom + 31 * u
            shapes.append(Text(body.right, y, tip, 16 * u, scene.SLATE, "right", room=_TIP * u))
        return shapes
