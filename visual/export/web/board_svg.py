"""A board on a page. Each of its layers is a slot, so that a step redraws little."""

from collections.abc import Sequence
from itertools import chain, repeat

from visual.boards.board import Board, Layers, Medium, Moment
from visual.drawing.shapes import Box, Shape, Tiles
from visual.export.web.edits import Edits, text

_WIDTH, _HEIGHT = 680, 620  # the browser scales it from there, on a phone to about half
_AXES, _WRITING = 21, 15  # the sizes of a maze's row numbers, and of a graph's small print
_LABELLED = 20  # the smallest cell that gets a number
_PLAIN, _WITH_ARROWS = Moment(), Moment(arrows=True)


class BoardSvg:
    """A layer that depends on the labels or on the arrows has a slot for each choice of them."""

    def __init__(self, board: Board, edits: Edits, name: str, labels: Sequence[str]) -> None:
        """`labels` are the kinds to choose from, of which the first is none."""
        self._board, self._edits, self._name = board, edits, name
        width, height = board.proportions
        box = Box(0, 0, _WIDTH, _WIDTH * height / width if board.has_writing else _HEIGHT)
        size = _WRITING if board.has_writing else _AXES
        board.fit(box, Medium(size, whole_pixels=False, smallest_label=_LABELLED))

        # In a large maze neither labels nor arrows are drawn, and then they need no slots.
        board.run.seek(len(board.run))
        self._at_end = self._layers(_PLAIN)
        self._labelled = [Moment(kind) for kind in labels]
        self.has_labels = any(self._layers(moment) != self._at_end for moment in self._labelled)
        self.has_arrows = self._layers(_WITH_ARROWS) != self._at_end
        self._names: dict[Moment, list[str]] = {}  # of the layers that are recorded for each
        for layer in self._at_end:
            for moment in self._choices(layer):
                self._names.setdefault(moment, []).append(layer)
        self._shown: dict[str, object] = {}  # by slot

    def _layers(self, moment: Moment) -> Layers:
        return self._board.shapes(moment) | {"turtle": self._board.drawn_turtle(moment)}

    def _choices(self, layer: str) -> dict[Moment, str]:
        """Return the versions of a layer, each with the attribute that says when it is shown."""
        if self.has_labels and layer.startswith((*self._board.label_layers, "turtle")):
            return {moment: f'data-labels="{moment.labels}"' for moment in self._labelled}
        if self.has_arrows and layer.startswith(self._board.arrow_layers):
            return {_PLAIN: 'class="no-arrows"', _WITH_ARROWS: 'class="arrows"'}
        return {_PLAIN: ""}

    def markup(self, with_buttons: bool) -> str:
        parts = []
        for layer, shapes in self._at_end.items():
            if shapes and isinstance(shapes[0], Tiles):
                rows = (self._slot(f"{layer} {row}") for row in range(len(shapes[0].ys) - 1))
                parts.append(f'<g shape-rendering="crispEdges">{"".join(rows)}</g>')
            else:
                choices = self._choices(layer)
                parts += [self._slot(f"{layer} {moment}", choices[moment]) for moment in choices]
        if with_buttons:
            parts.append(self._buttons())
        seen = " ".join(f"{number:.0f}" for number in self._board.frame)
        return (
            f'<svg class="board" viewBox="{seen}" role="{"group" if with_buttons else "img"}" '
            f'aria-label="{text(self._board.description)}">{"".join(parts)}</svg>'
        )

    def _buttons(self) -> str:
        """Return an invisible button on each node. A puzzle's places get their nodes later."""
        board = self._board
        nodes = ((node, board.narration.name(node)) for node in board.nodes())
        return "".join(
            f'<rect data-node="{node}" aria-label="{text(name)}" '
            f'x="{x:.0f}" y="{y:.0f}" width="{width:.0f}" height="{height:.0f}"/>'
            for (node, name), (x, y, width, height) in zip(
                chain(nodes, repeat(("", ""))), board.places(), strict=False
            )
        )

    def _slot(self, name: str, attributes: str = "") -> str:
        return self._edits.slot(f"{self._name} board {name}", "g", attributes)

    def record(self) -> None:
        """Add to the edits what has changed since the last call."""
        for moment, names in self._names.items():
            layers, version = self._layers(moment), str(moment)
            for layer in names:
                shapes = layers[layer]
                if shapes and isinstance(shapes[0], Tiles):
                    self._record_rows(layer, shapes[0])
                else:
                    self._draw(f"{layer} {version}", shapes)

    def _record_rows(self, name: str, tiles: Tiles) -> None:
        width = len(tiles.xs) - 1
        for row in range(len(tiles.ys) - 1):
            slot, marks = f"{name} {row}", tiles.marks[row * width : (row + 1) * width]
            if marks != self._shown.get(slot):
                self._shown[slot] = marks
                strip = tiles._replace(ys=tiles.ys[row : row + 2], marks=marks)
                self._edits.draw(f"{self._name} board {slot}", strip.runs())

    def _draw(self, slot: str, shapes: list[Shape]) -> None:
        if shapes != self._shown.get(slot):
            self._shown[slot] = shapes
            self._edits.draw(f"{self._name} board {slot}", shapes)
