"""A story's board on a page. Each row of tiles is a slot, so that a step redraws little."""

from visual.algorithms.story import Story
from visual.drawing import board, scene
from visual.drawing.shapes import Box, Tiles
from visual.export.web.reel import Reel, svg

LABELS = ("", "order", "distance")
_SPACE, _NUMBERS = Box(0, 0, 680, 620), 15  # the browser scales it from there


class Board:
    def __init__(self, story: Story, reel: Reel, name: str) -> None:
        self._story, self._reel, self._name = story, reel, name
        self.geometry = board.fit_with_numbers(story.run.grid, _SPACE, _NUMBERS, False)
        pitch = self.geometry.pitch
        kinds = LABELS[: (pitch >= scene.DETAILED) + 2 * (pitch >= board.LABELLED)]
        self._written: dict[str, dict[int, str]] = {kind: {} for kind in kinds}
        self._rows = [b""] * story.run.grid.height

    @property
    def numbered(self) -> bool:
        """Whether its cells are large enough for numbers."""
        return len(self._written) > 1

    def markup(self, buttons: str = "") -> str:
        """`buttons` lie on top of it."""
        grid, geometry = self._story.run.grid, self.geometry

        def slots(layer: str, count: int = 1) -> str:
            return "".join(self._reel.slot(f"{self._name} {layer} {n}", "g") for n in range(count))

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

    def film(self) -> None:
        """Put on the reel what has changed since the last call."""
        story, geometry, name, draw = self._story, self.geometry, self._name, self._reel.draw
        marks, width = bytes(story.run.marks), story.run.grid.width
        rows = [marks[first : first + width] for first in range(0, len(marks), width)]
        changed = {row for row, now in enumerate(rows) if now != self._rows[row]}
        self._rows = rows
        for row in changed:
            tiles = Tiles(geometry.xs, geometry.ys[row : row + 2], rows[row], geometry.palette)
            draw(f"{name} tiles {row}", tiles.runs())
        for kind, before in self._written.items():
            written = self._written[kind] = story.labels(kind)
            for row in changed | {tile // width for tile, _ in written.items() ^ before.items()}:
                cells = filter(story.run.grid.is_cell, range(row * width, (row + 1) * width))
                draw(f"{name} cues{kind} {row}", board.cues(story, geometry, cells, written))
        if geometry.pitch >= scene.DETAILED:
            draw(f"{name} thread 0", board.thread(geometry, story.thread()))
        draw(f"{name} figures 0", board.figures(story, geometry))
