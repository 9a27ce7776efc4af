"""Editing with the mouse or the keyboard, the same for mazes and for Theseus levels.

A tool is the name of a piece, or of a kind of ground. A stroke that starts on a piece drags it;
any other paints, or erases if it starts where that ground already is.
"""

from collections.abc import Callable
from functools import partial
from math import ceil, dist

from labyrinth.problems.editing import IN_THE_WALL, Draft, History
from labyrinth.problems.grid import COSTLY, DIRECTIONS, OPEN, WALL
from labyrinth.problems.problem import NOWHERE
from visual.boards.geometry import Geometry
from visual.drawing import scene
from visual.drawing.shapes import Point, Shape, outline
from visual.window.pad import Pad
from visual.window.toolkit.commands import Command, gesture


class Sketchpad(Pad[Draft]):
    def __init__(
        self,
        draft: Draft,
        tools: list[str],
        changed: Callable[[], None],
        say: Callable[[str], None],
        place_at: Callable[[Geometry, float, float], int] = Geometry.cell_at,
    ) -> None:
        super().__init__(draft, changed, say)
        self.tools, self.tool, self.cost = tools, tools[0], COSTLY.start
        self.cursor = NOWHERE  # the keyboard's place on the board
        self._place_at = place_at
        self._last: Point | None = None  # where the mouse was, during a stroke
        self._held: int | None = None  # the piece being dragged
        self._ground: int | None = None  # what this stroke paints, once that is known
        self._amending = False

    @property
    def _has_cursor(self) -> bool:
        """The board may have shrunk under it."""
        return 0 <= self.cursor < len(self.draft.grid.tiles)

    def reset(self, draft: Draft) -> None:
        """Start on another drawing."""
        self.history, self.saved, self.cursor = History(draft), draft, NOWHERE
        self.cancel()

    def choose(self, tool: str) -> None:
        """Choosing mud again makes it deeper."""
        if tool == self.tool == "mud":
            self.cost = self.cost + 1 if self.cost + 1 in COSTLY else COSTLY.start
        self.tool = tool

    def commands(self) -> list[Command]:
        return [
            gesture("click drag", "Draw or erase; move a piece"),
            *(
                Command(f"Tool: {tool.capitalize()}", str(n), partial(self.choose, tool), "Edit")
                for n, tool in enumerate(self.tools, 1)
            ),
            *(
                Command("Move the cursor", direction.title(), partial(self.move_cursor, direction))
                for direction in DIRECTIONS
            ),
            Command("Use the tool at the cursor", "Return", self.use_at_cursor),
        ]

    def move_cursor(self, direction: str) -> None:
        """Between thin walls, the cursor stops on the walls' places as well as in the rooms."""
        grid = self.draft.grid
        if not self._has_cursor:
            self.cursor = grid.tile(0, 0)
        row, col = divmod(self.cursor, grid.width)
        down, right = DIRECTIONS[direction]
        edge = 1 if grid.thin and self.tool not in IN_THE_WALL else 0  # tiles out of reach
        row = max(edge, min(row + down, grid.height - 1 - edge))
        self.cursor = row * grid.width + max(edge, min(col + right, grid.width - 1 - edge))

    def cursor_shapes(self, geometry: Geometry) -> list[Shape]:
        if not self._has_cursor:
            return []
        return [
            outline(geometry.box(self.cursor).inset(-2), scene.RED, max(2, geometry.pitch / 16))
        ]

    def use_at_cursor(self) -> None:
        if self._has_cursor:
            self._ground, self._amending = None, False
            self._use(self.cursor)

    def press(self, geometry: Geometry, point: Point, erase: bool) -> None:
        self._last, self._amending, self.cursor = point, False, NOWHERE
        self._ground = OPEN if erase else None
        on_wall = self.tool == "wall" and geometry.thin and geometry.edge_at(*point) != NOWHERE
        self._held = (
            None if erase or on_wall else self.draft.piece_at(self._place_at(geometry, *point))
        )
        self.drag(geometry, point)

    def drag(self, geometry: Geometry, point: Point) -> None:
        if self._last is None:
            return
        (x, y), self._last = self._last, point
        # A quick hand outruns the mouse events, so fill in the line between two of them.
        parts = max(1, min(ceil(6 * dist((x, y), point) / geometry.pitch), 2000))
        spots = [
            (x + (point[0] - x) * k / parts, y + (point[1] - y) * k / parts)
            for k in range(1, parts + 1)
        ]
        if self._held is not None:
            draft = self.draft
            for spot in spots:
                draft = draft.moved(self._held, self._place_at(geometry, *spot))
            self._edit(draft)
            return
        at = Geometry.edge_at if geometry.thin and self.tool == "wall" else self._place_at
        self._use(*dict.fromkeys(at(geometry, *spot) for spot in spots))

    def release(self) -> None:
        """A click on a piece that went nowhere puts the tool's piece there too, if it may be."""
        if (
            self._last
            and self._held is not None
            and not self._amending
            and self._piece() is not None
        ):
            self._use(self.draft.pieces[self._held].tile)
        self._last = self._held = None

    def cancel(self) -> None:
        """End a stroke, because the board has changed under it."""
        self._last = self._held = None

    def _piece(self) -> int | None:
        names = [piece.name for piece in self.draft.pieces]
        return names.index(self.tool) if self.tool in names else None

    def _use(self, *tiles: int) -> None:
        draft, piece = self.draft, self._piece()
        if piece is not None and self._ground is None:
            self._edit(draft.moved(piece, tiles[-1]))
            if tiles[-1] not in (NOWHERE, self.draft.pieces[piece].tile):
                self._say("It cannot stand there: that is a wall, or the place is taken.")
            return
        ground = self.cost if self.tool == "mud" else WALL
        if tiles := tuple(tile for tile in tiles if draft.can_paint(tile, ground)):
            if self._ground is None:
                self._ground = OPEN if draft.grid.tiles[tiles[0]] == ground else ground
            self._edit(draft.painted(tiles, self._ground))

    def _edit(self, draft: Draft) -> None:
        if self.replace(draft, self._amending):
            self._amending = True
