"""A maze or a level while it is being edited. Every edit returns a new draft."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

from labyrinth.problems.grid import OPEN, WALL, Grid, rooms
from labyrinth.problems.problem import NOWHERE
from labyrinth.problems.theseus.rules import Level, is_exit

State = TypeVar("State")
IN_THE_WALL = {"goal"}  # pieces that may also be a gap in the outer wall
_NO_SHARING = [{"start", "exit"}, {"exit"}, {"theseus", "minotaur"}]


class Piece(NamedTuple):
    name: str
    tile: int


class Draft(NamedTuple):
    grid: Grid
    pieces: tuple[Piece, ...]  # from the top down, where two share a cell

    @staticmethod
    def of_maze(grid: Grid) -> "Draft":
        exits = (Piece("exit", tile) for tile in sorted(grid.exits))
        return Draft(grid, (Piece("start", grid.start), *exits))

    @staticmethod
    def of_level(level: Level) -> "Draft":
        names = ("minotaur", "theseus", "goal")
        return Draft(level.grid, tuple(Piece(name, getattr(level, name)) for name in names))

    def to_maze(self) -> Grid:
        start, *exits = (piece.tile for piece in self.pieces)
        return replace(self.grid, start=start, exits=frozenset(exits))

    def to_level(self) -> Level:
        return Level(self.grid, **dict(self.pieces))

    def piece_at(self, tile: int) -> int | None:
        found = (index for index, piece in enumerate(self.pieces) if piece.tile == tile != NOWHERE)
        return next(found, None)

    def moved(self, index: int, tile: int) -> "Draft":
        """With one piece on another cell; unchanged if it cannot stand there."""
        name, grid = self.pieces[index].name, self.grid
        on_ground = tile != NOWHERE and grid.is_cell(tile) and grid.tiles[tile] != WALL
        if not (on_ground or (name in IN_THE_WALL and is_exit(grid, tile))):
            return self
        if any(other.tile == tile and {name, other.name} in _NO_SHARING for other in self.pieces):
            return self
        pieces = (*self.pieces[:index], Piece(name, tile), *self.pieces[index + 1 :])
        return self._replace(pieces=pieces)

    def can_paint(self, tile: int, ground: int) -> bool:
        """Whether a tile may become a wall, or costly ground."""
        if tile == NOWHERE or self.piece_at(tile) is not None:
            return False
        if self.grid.thin and ground == WALL:
            return self.grid.is_inner_wall(tile)
        return self.grid.is_cell(tile)

    def painted(self, tiles: Iterable[int], ground: int) -> "Draft":
        return self._replace(grid=self.grid.with_tiles(dict.fromkeys(tiles, ground)))


def blank_maze(rows: int, cols: int, thin: bool) -> Grid:
    """An empty room to draw in, with the start and the exit in opposite corners."""
    if thin:
        return rooms(rows, cols, inner_walls=False).corner_to_corner()
    inside = bytes([WALL, *[OPEN] * (cols - 2), WALL])
    return Grid(cols, bytes(cols) + inside * (rows - 2) + bytes(cols)).corner_to_corner(inset=1)


class History(Generic[State]):
    """Undo and redo: a list of states, and an index into it."""

    def __init__(self, first: State) -> None:
        self._states = [first]
        self.index = 0

    @property
    def now(self) -> State:
        return self._states[self.index]

    def do(self, state: State, amend: bool = False) -> None:
        """Move on to a new state. `amend` replaces the last one, so a drag is undone whole."""
        if not amend:
            self.index += 1
        self._states[self.index :] = [state]

    def undo(self) -> None:
        self.index = max(self.index - 1, 0)

    def redo(self) -> None:
        self.index = min(self.index + 1, len(self._states) - 1)
