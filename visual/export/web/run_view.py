"""One narration on a page: alone with its panels, or on a card beside others.

A list that can scroll is itself a slot. So it outlasts each step, and keeps the keyboard's focus.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from visual.algorithms.listing import Listing
from visual.algorithms.narration import Held
from visual.boards.board import Board
from visual.drawing.shapes import Box, Line
from visual.drawing.tree import Tree
from visual.export.web import panels_html
from visual.export.web.board_svg import BoardSvg
from visual.export.web.controls_html import ARROWS, LABELS, Switch
from visual.export.web.edits import Edits, text
from visual.playback import View

NARRATION = 'class="narration" role="status" aria-live="polite"'
_TABLE_ROWS = 40
_ENTRIES_ALONE, _ENTRIES_ON_A_CARD, _ENTRIES_UNSORTED = 12, 3, 13
_TREE = Box(10, 10, 420, 400)
_MAIN_TREE, _NARROW_TREE = Box(10, 10, 560, 440), Box(10, 10, 280, 240)


class Wanted(NamedTuple):
    """What the page is to hold, if the narration has it."""

    labels: Sequence[str]  # the kinds to choose from
    tree: bool
    source: bool
    table: bool
    buttons: bool  # on the board's nodes
    alone: bool = True
    rules: str = ""  # of an exercise: in the pseudocode's place, beside an unsorted container


class RunView:
    def __init__(self, board: Board, edits: Edits, name: str, wanted: Wanted) -> None:
        self.board, self.narration = board, board.narration
        self._edits, self._name, self._wanted = edits, name, wanted
        self.svg = BoardSvg(board, edits, name, wanted.labels)
        box = _TREE
        if board.shows_one_node:
            box = _MAIN_TREE if wanted.alone else _NARROW_TREE
        self._tree = Tree(box, 1) if wanted.tree and self.narration.tree() else None
        self.has_source = wanted.source and self.narration.source() != self.narration.listing()
        self.has_table = wanted.table and self.narration.has_table

    def _slot(self, part: str, tag: str, attributes: str = "") -> str:
        return self._edits.slot(f"{self._name} {part}", tag, attributes)

    def _show(self, part: str, fragments: Iterable[str]) -> None:
        self._edits.show(f"{self._name} {part}", fragments)

    # The markup

    def sentence_slot(self) -> str:
        return self._slot("sentence", "p", NARRATION)

    def alone(self, extra_panel: str = "") -> str:
        panels = [extra_panel, self._tree_markup('class="card tree"', "<h2>Search tree</h2>")]
        if rules := self._wanted.rules:
            words = f'<p tabindex="0">{text(rules)}</p>'
            panels.append(f'<section class="card rules"><h2>The rules</h2>{words}</section>')
        elif self.narration.listing().numbers:  # a student's program, which no other panel hides
            panels.append(self._code_markup("pseudocode", "numbered"))
        else:
            panels.append(self._code_markup("pseudocode"))
        if self.has_source:
            panels.append(self._code_markup("source"))
        if self.has_table and (table := self.narration.table(1)):
            style = f'role="table" tabindex="0" style="--columns:{len(table.columns)}"'
            parts = self._slot("table title", "h2") + self._slot("table", "ol", style)
            panels.append(f'<section class="card table">{parts}</section>')
        board = self.svg.markup(self._wanted.buttons) if self.board.visible else ""
        return f"{board}{self._containers_markup()}<aside>{''.join(panels)}</aside>"

    def card(self) -> str:
        tree = self._tree_markup('class="tree"')
        scores = self._slot("scores", "p", 'class="counts"')
        return (
            f'<section class="card"><h2>{text(self.narration.title)}</h2>'
            f'<div class="drawings">{self.svg.markup(self._wanted.buttons)}{tree}</div>'
            f'<div class="words">{scores}{self._containers_markup()}'
            f"{self.sentence_slot()}</div></section>"
        )

    def _held(self) -> dict[str, list[Held]]:
        """Return the containers in each order in which the page can show them."""
        narration, wanted = self.narration, self._wanted
        most = _ENTRIES_ALONE if wanted.alone else _ENTRIES_ON_A_CARD
        orders = {"sorted": narration.containers(most)}
        if wanted.rules:
            orders["unsorted"] = narration.unsorted(_ENTRIES_UNSORTED)
        return orders

    def _containers_markup(self) -> str:
        sections = ""
        for order, containers in self._held().items():
            sections += f'<section class="containers {order}">'
            for index, held in enumerate(containers):
                label = f'aria-label="{text(held.container.title)}"'
                sections += panels_html.container(held, self._slot(f"{order} {index}", "ol", label))
            sections += "</section>"
        return sections

    def _code_markup(self, name: str, extra_class: str = "") -> str:
        title = self._slot(f"{name} title", "h2")
        lines = self._slot(name, "ol", 'tabindex="0" aria-label="Code"')
        variables = self._slot(f"{name} variables", "p", 'class="variables"')
        classes = f"card code {name} {extra_class}"
        return f'<section class="{classes}">{title}{lines}{variables}</section>'

    def _tree_markup(self, attributes: str, heading: str = "") -> str:
        if not self._tree:
            return ""
        _, _, width, height = self._tree.box.inset(-_TREE.x)
        return (
            f'<section {attributes}>{heading}<svg viewBox="0 0 {width} {height}" role="img" '
            f'aria-label="Search tree">{self._slot("links", "g")}{self._slot("nodes", "g")}</svg>'
            f"{self._slot('remark', 'p')}</section>"
        )

    # The edits

    def record(self, step: int) -> None:
        """Add one step to the edits."""
        narration, wanted = self.narration, self._wanted
        narration.run.seek(step)
        if self.board.visible:
            self.svg.record()
        for order, containers in self._held().items():
            for index, held in enumerate(containers):
                self._show(f"{order} {index}", panels_html.entries(held, narration.run.node))
        if not wanted.alone:
            speaker = f'<span class="spoken">{text(narration.title)}: </span>'
            self._show("sentence", [speaker, text(narration.sentence())])
            self._show("scores", panels_html.counts(narration.scores()))
        elif not wanted.rules:
            self._show("sentence", [text(narration.sentence())])
            self._record_code("pseudocode", narration.listing())
        if self.has_source:
            self._record_code("source", narration.source())
        if self.has_table and (table := narration.table(_TABLE_ROWS)):
            self._show("table title", ["Table (a part)" if table.is_part else "Table"])
            self._show("table", panels_html.rows(table))
        if self._tree:
            self._record_tree(self._tree)

    def _record_code(self, name: str, listing: Listing) -> None:
        self._show(f"{name} title", [text(listing.title)])
        self._show(name, panels_html.lines(listing))
        self._show(f"{name} variables", panels_html.variables(listing))

    def _record_tree(self, tree: Tree) -> None:
        """Its links and its nodes have a slot each, so that each grows at its end."""
        edits, name, shapes = self._edits, self._name, tree.shapes(self.narration)
        edits.draw(f"{name} links", (shape for shape in shapes if isinstance(shape, Line)))
        edits.draw(f"{name} nodes", (shape for shape in shapes if not isinstance(shape, Line)))
        self._show("remark", [text(tree.remark(self.narration))])


def switches_of_boards(run_views: Sequence[RunView], view: View) -> dict[Switch, str | bool]:
    """Return those for labels and arrows, if a board has them, each with its first state."""
    switches: dict[Switch, str | bool] = {}
    if any(each.svg.has_labels for each in run_views):
        switches[LABELS] = view.labels
    if any(each.svg.has_arrows for each in run_views):
        switches[ARROWS] = view.arrows
    return switches
