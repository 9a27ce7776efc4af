"""A narration's board on a page. Each row of tiles is a slot, so that a step redraws little."""

from functools import cache
from itertools import chain

from visual.algorithms.narration import Narration
from visual.drawing import board, scene
from visual.drawing.shapes import Box, Tiles
from visual.export.web.edits import Edits, cut, svg

LABELS = ("", "order", "distance")
_SPACE, _NUMBERS = Box(0, 0, 680, 620), 15  # the browser scales it from there
_LABELLED = 1.5 * board.LABELLED  # as that is mostly downward
_STRETCH = 16  # tiles of the thread in one fragment


class Board:
    def __init__(self, narration: Narration, edits: Edits, name: str) -> None:
        self._narration, self._edits, self._name = narration, edits, name
        self.geometry = board.fit_with_numbers(narration.run.grid, _SPACE, _NUMBERS, False)
        self._legible = self.geometry.pitch >= _LABELLED
        narration.run.seek(len(narration.run))
        # Whether there is a choice of numbers to write in the cells. Each choice is a layer.
        self.numbered = self._legible and narration.labels("order") != narration.labels("")
        kinds = LABELS if self.numbered else LABELS[: self.geometry.pitch >= scene.DETAILED]
        self._written: dict[str, dict[int, str]] = {kind: {} for kind in kinds}
        self._rows = [b""] * narration.run.grid.height
        self._cue = cache(self._draw_cue)
        self._thread = cache(lambda tiles: svg(board.thread(self.geometry, list(tiles))))

    def markup(self, buttons: str = "") -> str:
        """`buttons` lie on top of it."""
        grid, geometry = self._narration.run.grid, self.geometry

        def slots(layer: str, count: int = 1) -> str:
            return "".join(self._edits.slot(f"{self._name} {layer} {n}", "g") for n in range(count))

        cues = "".join(
            f'<g data-labels="{kind if self.numbered else "any"}">'
            f"{slots(f'cues{kind}', grid.height)}</g>"
            for kind in self._written
        )
        x, y, w, h = geometry.frame.inset(-_NUMBERS)
        left, top = _NUMBERS * 0.6 * len(str(grid.rows - 1)), _NUMBERS * 0.6
        seen = " ".join(f"{n:.0f}" for n in (x - left, y - top, w + left, h + top))
        return (
            f'<svg class="board" viewBox="{seen}" role="{"group" if buttons else "img"}" '
            f'aria-label="The maze: {grid.rows} rows, {grid.cols} columns">'
            f'<g shape-rendering="crispEdges">{slots("tiles", grid.height)}</g>'
            f"{svg([*board.gridlines(grid, geometry), *board.numbers(grid, geometry, _NUMBERS)])}"
            f"{slots('thread')}{cues}{slots('figures')}{buttons}</svg>"
        )

    def record(self) -> None:
        """Add to the edits what has changed since the last call."""
        narration, geometry, name, edits = self._narration, self.geometry, self._name, self._edits
        marks, width = bytes(narration.run.marks), narration.run.grid.width
        rows = [marks[first : first + width] for first in range(0, len(marks), width)]
        changed = {row for row, now in enumerate(rows) if now != self._rows[row]}
        self._rows = rows
        for row in changed:
            strip = Tiles(geometry.xs, geometry.ys[row : row + 2], rows[row], geometry.palette)
            edits.draw(f"{name} tiles {row}", strip.runs())
        for kind, before in self._written.items():
            written = self._written[kind] = narration.labels(kind) if self._legible else {}
            for row in changed | {tile // width for tile, _ in written.items() ^ before.items()}:
                tiles = range(row * width, (row + 1) * width)
                cues = (self._cue(tile, marks[tile], written.get(tile, "")) for tile in tiles)
                edits.show(f"{name} cues{kind} {row}", chain.from_iterable(cues))
        if geometry.pitch >= scene.DETAILED:
            way = tuple(narration.thread()[::-1])  # from the end that stays put
            stretches = (way[at : at + _STRETCH + 1] for at in range(0, len(way), _STRETCH))
            edits.show(f"{name} thread 0", map(self._thread, stretches))
        edits.draw(f"{name} figures 0", board.figures(narration, geometry))

    def _draw_cue(self, tile: int, mark: int, label: str) -> list[str]:
        cells = filter(self._narration.run.grid.is_cell, [tile])
        return cut(board.cues(self._narration, self.geometry, cells, {tile: label}))
