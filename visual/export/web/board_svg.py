"""A board on a page. Each of its layers is a slot, so that a step redraws little."""

from visual.boards.board import Board, Medium, Moment
from visual.drawing import cues
from visual.drawing.shapes import Box, Shape, Tiles
from visual.export.web.edits import Edits, text

LABELS = ("", "order", "distance")
_SIDE, _SMALL_PRINT = 680, 15  # the browser scales it from there, mostly downward


class BoardSvg:
    def __init__(self, board: Board, edits: Edits, name: str) -> None:
        self._board, self._edits, self._name = board, edits, name
        height = _SIDE * board.proportions[1] / board.proportions[0] if board.has_writing else 620
        medium = Medium(_SMALL_PRINT, whole_pixels=False, smallest_label=1.5 * cues.LABELLED)
        board.fit(Box(0, 0, _SIDE, height), medium)
        # A layer that depends on the choice of labels has a slot for each choice.
        board.run.seek(len(board.run))
        self._layers, *others = (board.shapes(Moment(kind)) for kind in LABELS)
        self._labelled = {
            name
            for name, shapes in self._layers.items()
            if any(other[name] != shapes for other in others)
        }
        self.numbered = bool(self._labelled)
        self._shown: dict[str, object] = {}  # by slot

    def markup(self, buttons: str = "") -> str:
        """`buttons` lie on top of it."""
        parts = []
        for name, shapes in self._layers.items():
            if shapes and isinstance(shapes[0], Tiles):
                rows = (self._slot(f"{name} {row}") for row in range(len(shapes[0].ys) - 1))
                parts.append(f'<g shape-rendering="crispEdges">{"".join(rows)}</g>')
            elif name in self._labelled:
                parts += [self._slot(f"{name} {kind}", f'data-labels="{kind}"') for kind in LABELS]
            else:
                parts.append(self._slot(name))
        seen = " ".join(f"{number:.0f}" for number in self._board.frame)
        return (
            f'<svg class="board" viewBox="{seen}" role="{"group" if buttons else "img"}" '
            f'aria-label="{text(self._board.description)}">'
            f"{''.join(parts)}{self._slot('turtle')}{buttons}</svg>"
        )

    def _slot(self, name: str, attributes: str = "") -> str:
        return self._edits.slot(f"{self._name} board {name}", "g", attributes)

    def record(self) -> None:
        """Add to the edits what has changed since the last call."""
        for name, shapes in self._board.shapes(Moment()).items():
            if shapes and isinstance(shapes[0], Tiles):
                self._record_rows(name, shapes[0])
            elif name not in self._labelled:
                self._draw(name, shapes)
        for kind in LABELS if self._labelled else ():
            for name, shapes in self._board.shapes(Moment(kind)).items():
                if name in self._labelled:
                    self._draw(f"{name} {kind}", shapes)
        self._draw("turtle", self._board.drawn_turtle())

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
