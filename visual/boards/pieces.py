"""A Theseus level as shapes: the board, and where on it the pieces stand."""

from collections.abc import Iterable

from labyrinth.problems.grid import WALL, Grid
from labyrinth.problems.problem import NOWHERE
from labyrinth.problems.theseus.rules import Level, chase
from visual.boards.geometry import Geometry, fit_grid
from visual.drawing import scene
from visual.drawing.portraits import DRAWINGS
from visual.drawing.shapes import Box, Line, Point, Rect, Shape, rounded

_WALL, _PORCH = 0.1, 0.8  # in rooms: the thickness of a wall, and the space outside an exit


def fit(grid: Grid, box: Box, whole_pixels: bool = True, outside: Iterable[int] = ()) -> Geometry:
    """The largest board that leaves room for a piece to stand outside these tiles of its wall."""
    up, down, left, right = _porches(grid, outside)
    pitch = min(box.w / (grid.cols + left + right), box.h / (grid.rows + up + down))
    width, height = box.w - (left + right) * pitch, box.h - (up + down) * pitch
    inner = Box(box.x + left * pitch, box.y + up * pitch, width, height)
    return fit_grid(grid, inner, whole_pixels, wall=_WALL)


def fit_with_numbers(
    grid: Grid, box: Box, size: float, whole_pixels: bool, outside: Iterable[int]
) -> Geometry:
    """Fit a board, leaving room above and to the left for numbers of the given size."""
    left, top = 2.2 * size, 1.6 * size
    inner = Box(box.x + left, box.y + top, max(box.w - left, 4), max(box.h - top, 4))
    return fit(grid, inner, whole_pixels, outside)


def proportions(grid: Grid, outside: Iterable[int]) -> tuple[float, float]:
    """Return the width and height of a board, in rooms."""
    up, down, left, right = _porches(grid, outside)
    return grid.cols + left + right + _WALL, grid.rows + up + down + _WALL


def _porches(grid: Grid, outside: Iterable[int]) -> list[float]:
    """Return the room that is needed above, below, to the left and to the right."""
    needed = {_outward(grid, tile) for tile in outside}
    return [_PORCH if side in needed else 0 for side in [(0, -1), (0, 1), (-1, 0), (1, 0)]]


def _outward(grid: Grid, tile: int) -> tuple[int, int]:
    """Return the x and y of the direction out through a tile of the outer wall, or (0, 0)."""
    if tile == NOWHERE:
        return 0, 0
    row, col = divmod(tile, grid.width)
    return _beyond(col, 1, grid.width - 1), _beyond(row, 1, grid.height - 1)


def _beyond(value: float, first: float, end: float) -> int:
    """Return -1 before a range, 1 after it, and 0 inside it."""
    if value < first:
        return -1
    return 1 if value >= end else 0


def spot(grid: Grid, geometry: Geometry, tile: int) -> Point:
    """Where a piece stands: in the middle of a room, or just outside an exit."""
    (x, y), (across, down) = geometry.centre(tile), _outward(grid, tile)
    return x + across * geometry.pitch * _PORCH / 2, y + down * geometry.pitch * _PORCH / 2


def place_at(geometry: Geometry, x: float, y: float) -> int:
    """The room under a point; just outside the board, the tile of the wall there; or NOWHERE."""
    rooms = geometry.frame.inset(geometry.xs[1] - geometry.xs[0])
    across, down = _beyond(x, rooms.x, rooms.right), _beyond(y, rooms.y, rooms.bottom)
    if (across and down) or not geometry.frame.inset(-_PORCH * geometry.pitch).holds(x, y):
        return NOWHERE
    x, y = max(rooms.x, min(x, rooms.right - 1)), max(rooms.y, min(y, rooms.bottom - 1))
    return geometry.cell_at(x, y) + across + down * (len(geometry.xs) - 1)


def floor(grid: Grid, geometry: Geometry) -> list[Shape]:
    """The rooms, with faint lines between them, and the walls."""
    frame = geometry.frame
    shapes: list[Shape] = [Rect(frame, scene.WHITE)]
    for x, right in zip(geometry.xs[::2], geometry.xs[1::2], strict=True):
        shapes.append(Rect(Box((x + right) // 2, frame.y, 1, frame.h), scene.HAIRLINE))
    for y, bottom in zip(geometry.ys[::2], geometry.ys[1::2], strict=True):
        shapes.append(Rect(Box(frame.x, (y + bottom) // 2, frame.w, 1), scene.HAIRLINE))
    return shapes + walls(grid, geometry, scene.INK)


def walls(grid: Grid, geometry: Geometry, ink: str) -> list[Shape]:
    """Each thin wall from post to post. A post that no wall touches is left out."""
    shapes: list[Shape] = []
    for tile, value in enumerate(grid.tiles):
        row, col = divmod(tile, grid.width)
        if value == WALL and row % 2 != col % 2:
            along = grid.width if row % 2 else 1
            first, last = geometry.box(tile - along), geometry.box(tile + along)
            shapes.append(
                Rect(Box(first.x, first.y, last.right - first.x, last.bottom - first.y), ink)
            )
    return shapes


def of_level(
    level: Level, geometry: Geometry, moved: dict[str, Point] | None = None
) -> list[Shape]:
    """The three pieces: where the level puts them, or where a game has moved them."""
    shapes: list[Shape] = []
    for piece, draw in DRAWINGS.items():
        if (tile := getattr(level, piece)) != NOWHERE:
            centre = (moved or {}).get(piece, spot(level.grid, geometry, tile))
            size = 0.88 if piece == "goal" and level.grid.is_cell(tile) else 0.8
            shapes += draw(centre, geometry.pitch * size)
    return shapes


def positions(
    level: Level, geometry: Geometry, states: list[int], moment: float
) -> dict[str, Point]:
    """Where the two stand at a moment between moves: Theseus goes, then the Minotaur twice."""
    move = min(int(moment), len(states) - 1)
    hero, beast = level.unpack(states[move])
    hero_after, beast_after = level.unpack(states[min(move + 1, len(states) - 1)])
    steps = 0 if beast_after == beast else 1  # once Theseus is out, the Minotaur takes none
    halfway = chase(level.grid.tiles, level.grid.width, hero_after, beast, steps)

    def slide(tile: int, to: int, share: float) -> Point:
        (x, y), (to_x, to_y) = spot(level.grid, geometry, tile), spot(level.grid, geometry, to)
        share = max(0, min(share * 1.25, 1))  # arriving early leaves a pause between the steps
        return x + (to_x - x) * share, y + (to_y - y) * share

    third = 3 * (moment - move)
    leg = (beast, halfway, third - 1) if third < 2 else (halfway, beast_after, third - 2)
    return {"theseus": slide(hero, hero_after, third), "minotaur": slide(*leg)}


def in_play(level: Level, geometry: Geometry, states: list[int], moment: float) -> list[Shape]:
    """Return the pieces so many moves into a game, and the line of Theseus's path so far."""
    rooms = [level.unpack(state)[0] for state in states[: int(moment) + 1]]
    points = tuple(spot(level.grid, geometry, room) for room in rooms)
    line = [Line(points, scene.PINK, max(2, geometry.pitch * 0.1))] if len(points) > 1 else []
    return [*line, *of_level(level, geometry, positions(level, geometry, states, moment))]


def highlight(grid: Grid, geometry: Geometry, tile: int) -> list[Shape]:
    box = Box(*spot(grid, geometry, tile), 0, 0).inset(-0.41 * geometry.pitch)
    return [rounded(box, box.w * 0.15, scene.LIT, scene.EXIT)]
