"""One narration on a page: alone with its panels, or on a card beside others."""

from visual.boards.board import Board
from visual.drawing.shapes import Box, Line
from visual.drawing.tree import Tree
from visual.export.web import panels_html
from visual.export.web.board_svg import BoardSvg
from visual.export.web.edits import Edits, text

NARRATION = 'class="narration" role="status" aria-live="polite"'
_TABLE_ROWS = 40
_TREE = Box(10, 10, 420, 400)
_MAIN_TREE, _NARROW_TREE = Box(10, 10, 560, 440), Box(10, 10, 280, 240)


class RunView:
    def __init__(
        self,
        board: Board,
        edits: Edits,
        name: str,
        tree: bool,
        source: bool,
        table: bool,
        alone: bool = True,
    ) -> None:
        self.board, self.narration = board, board.narration
        self._edits, self._name = edits, name
        self.svg = BoardSvg(board, edits, name)
        box = _TREE
        if board.shows_one_node:
            box = _MAIN_TREE if alone else _NARROW_TREE
        self._tree = Tree(box, 1) if tree and self.narration.tree() else None
        self.has_source = source and self.narration.source() != self.narration.listing()
        self.has_table = table and self.narration.table(1) is not None
        self._alone = self._narrated = False

    def _slot(self, part: str, tag: str, attributes: str = "") -> str:
        return self._edits.slot(f"{self._name} {part}", tag, attributes)

    def sentence_slot(self) -> str:
        self._narrated = True
        return self._slot("sentence", "p", NARRATION)

    def alone(self, legend: str, buttons: str = "") -> str:
        self._alone, listing = True, self.narration.listing()
        kinds = {"listing": "pseudocode numbered" if listing.first_number else "pseudocode"}
        if self.board.shows_one_node:
            kinds["listing"] += " with-any-tree"
        kinds |= {"source": "source"} if self.has_source else {}
        code = "".join(
            self._slot(part, "section", f'class="card code {kinds[part]}"') for part in kinds
        )
        if self.has_table:
            code += self._slot("table", "section", 'class="card table"')
        tree = self._tree_markup('class="card tree"', "<h2>Search tree</h2>")
        containers = self._slot("containers", "section", 'class="containers"')
        board = self.svg.markup(buttons) if self.board.visible else ""
        return f"{board}{containers}<aside>{tree}{code}{legend}</aside>"

    def card(self) -> str:
        tree = self._tree_markup('class="tree"')
        scores = self._slot("scores", "p", 'class="counts"')
        return (
            f'<section class="card"><h2>{text(self.narration.title)}</h2>'
            f'<div class="drawings">{self.svg.markup()}{tree}</div>'
            f'<div class="words">{scores}{self._slot("containers", "div")}'
            f"{self.sentence_slot()}</div></section>"
        )

    def _tree_markup(self, attributes: str, heading: str = "") -> str:
        if not self._tree:
            return ""
        _, _, width, height = self._tree.box.inset(-_TREE.x)
        return (
            f'<section {attributes}>{heading}<svg viewBox="0 0 {width} {height}" role="img" '
            f'aria-label="Search tree">{self._slot("links", "g")}{self._slot("nodes", "g")}</svg>'
            f"{self._slot('remark', 'p')}</section>"
        )

    def record(self, step: int) -> None:
        """Add one step to the edits."""
        narration, edits, name = self.narration, self._edits, self._name
        narration.run.seek(step)
        if self.board.visible:
            self.svg.record()
        if self._narrated:
            speaker = (
                "" if self._alone else f'<span class="spoken">{text(narration.title)}: </span>'
            )
            edits.show(f"{name} sentence", [speaker, text(narration.sentence())])
        held = narration.containers(12 if self._alone else 3)
        edits.show(f"{name} containers", panels_html.containers(held))
        if self._alone:
            edits.show(f"{name} listing", panels_html.code(narration.listing()))
        else:
            edits.show(f"{name} scores", panels_html.counts(narration.scores()))
        if self.has_source:
            edits.show(f"{name} source", panels_html.code(narration.source()))
        if self.has_table and (table := narration.table(_TABLE_ROWS)):
            edits.show(f"{name} table", panels_html.table(table))
        if self._tree:  # in two slots, so that each grows at its end
            shapes = self._tree.shapes(narration)
            edits.draw(f"{name} links", (shape for shape in shapes if isinstance(shape, Line)))
            edits.draw(f"{name} nodes", (shape for shape in shapes if not isinstance(shape, Line)))
            edits.show(f"{name} remark", [text(self._tree.remark(narration))])
