"""The rules, as pure functions.

A level stands on a thin-wall `Grid`, and the pieces stand on its tiles. Nothing moves but
Theseus and the Minotaur, so their two tiles are the whole state of a game. We pack them into
one integer, which makes a state a node like any other for `labyrinth.search`.

The goal is a room, or an exit: a tile of the outer wall. The grid keeps that tile a wall, so
the Minotaur never leaves.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from labyrinth.errors import InputError, quoted
from labyrinth.problems.grid import OPEN, WALL, Cell, Grid
from labyrinth.problems.problem import NOWHERE, Problem
from labyrinth.runs.steps import SearchSteps, route_of
from labyrinth.search.frontier import breadth_first

MAX_SIDE = 50
MOVES = {"U": "up", "D": "down", "L": "left", "R": "right", "S": "wait"}
PIECES = {"theseus": "Theseus", "minotaur": "the Minotaur", "goal": "the goal"}
_OFFSETS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1), "S": (0, 0)}
BASE = (2 * MAX_SIDE + 1) ** 2  # more than any tile
Option = tuple[str, int, int]  # a move, where it takes Theseus, and the steps the Minotaur gets


@cache
def _sides(width: int) -> list[tuple[str, int]]:
    """Each move, and how far it is from a room to the tile on that side of it."""
    return [(move, down * width + right) for move, (down, right) in _OFFSETS.items()]


def chase(tiles: bytes, width: int, theseus: int, minotaur: int, steps: int) -> int:
    """Where the Minotaur ends up once Theseus has moved. A whole turn is two steps.

    In each he goes one column toward Theseus if he can, otherwise one row, otherwise nowhere.
    Rooms are two tiles apart. The tile between them is 0 for a wall, and so false.
    """
    across = theseus % width - minotaur % width
    while steps:
        if across > 0 and tiles[minotaur + 1]:
            minotaur, across = minotaur + 2, across - 2
        elif across < 0 and tiles[minotaur - 1]:
            minotaur, across = minotaur - 2, across + 2
        # `theseus - across` is the tile in the row of Theseus and the column of the Minotaur.
        elif tiles[minotaur + width] and theseus - across > minotaur:
            minotaur += 2 * width
        elif tiles[minotaur - width] and theseus - across < minotaur:
            minotaur -= 2 * width
        else:
            break
        steps -= 1
    return minotaur


@dataclass(frozen=True)
class Level:
    """While a level is being drawn, its pieces may be NOWHERE."""

    grid: Grid
    theseus: int = NOWHERE
    minotaur: int = NOWHERE
    goal: int = NOWHERE
    _options: dict[int, list[Option]] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )

    @property
    def pieces(self) -> tuple[int, int, int]:
        return self.theseus, self.minotaur, self.goal

    def pack(self, theseus: int, minotaur: int) -> int:
        """Two tiles as one number: each is a digit, in a base large enough for any tile."""
        return theseus * BASE + minotaur

    def unpack(self, state: int) -> tuple[int, int]:
        return divmod(state, BASE)

    @property
    def start(self) -> int:
        return self.pack(self.theseus, self.minotaur)

    def at(self, state: int) -> "Level":
        """The same level, begun from another state."""
        return Level(self.grid, *self.unpack(state), self.goal)

    def is_lost(self, state: int) -> bool:
        return state // BASE == state % BASE  # the two are on the same tile

    def is_won(self, state: int) -> bool:
        return state // BASE == self.goal and not self.is_lost(state)

    def is_over(self, state: int) -> bool:
        return self.is_lost(state) or self.is_won(state)

    def options(self, theseus: int) -> list[Option]:
        """Where Theseus can go from a tile, in the order of MOVES.

        The answer is also kept in `_options`, where `successors` looks first.
        """
        tiles, options = self.grid.tiles, list[Option]()
        if tiles[theseus] == WALL:  # he stands in the exit, and has escaped
            return options
        for move, side in _sides(self.grid.width):
            if tiles[theseus + side]:
                options.append((move, theseus + 2 * side, 2))
            elif theseus + side == self.goal:  # out through the exit, which wins at once
                options.append((move, self.goal, 0))
        self._options[theseus] = options
        return options

    def successors(self, state: int, only: str = "") -> list[int]:
        """The turn: the state after each move that no wall stops, or after only one of them."""
        tiles, width = self.grid.tiles, self.grid.width
        theseus, minotaur = state // BASE, state % BASE
        found = []
        for move, to, steps in self._options.get(theseus) or self.options(theseus):
            if not only or move == only:
                found.append(to * BASE + chase(tiles, width, to, minotaur, steps))
        return found

    def after(self, state: int, move: str) -> int | None:
        """The state after one move; None if a wall is in the way."""
        return next(iter(self.successors(state, only=move)), None)

    def play(self, moves: Iterable[str]) -> list[int]:
        """The start, and the state after each move, until the game is over or a wall stops it."""
        states = [self.start]
        for move in moves:
            if self.is_over(states[-1]) or (state := self.after(states[-1], move)) is None:
                break
            states.append(state)
        return states

    def moves(self, states: list[int]) -> str:
        """The letters that lead through a list of states."""
        sides = _sides(self.grid.width)  # an exit is one tile away, and a room two
        letters = {far * side: move for move, side in sides for far in (1, 2)}
        return "".join([letters[b // BASE - a // BASE] for a, b in pairwise(states)])

    def illegal_move(self, moves: str) -> str:
        """A sentence on the first move that a wall stops; empty if there is none."""
        *earlier, state = self.play(moves)
        if len(earlier) == len(moves) or self.is_over(state):
            return ""
        move, cell = moves[len(earlier)], self.cells(state)[0]
        return f"Move {len(earlier) + 1}, {move}, is illegal: at {cell} a wall is in the way."

    def safe_successors(self, state: int) -> list[int]:
        return [after for after in self.successors(state) if not self.is_lost(after)]

    def search(self, state: int) -> SearchSteps:
        """Breadth-first search for a win: the same one that solves mazes."""
        return breadth_first(Problem(state, self.safe_successors, self.is_won))

    def solve(self, state: int) -> str | None:
        """Return a shortest solution from a state, if there is one."""
        route = None if self.is_lost(state) else route_of(self.search(state))
        return self.moves(route) if route else None

    def cell(self, tile: int) -> Cell:
        """A room's (row, col); for an exit, those of the square just outside."""
        row, col = divmod(tile, self.grid.width)
        return row // 2 if row else -1, col // 2 if col else -1

    def cells(self, state: int) -> tuple[Cell, Cell]:
        theseus, minotaur = self.unpack(state)
        return self.cell(theseus), self.cell(minotaur)

    def missing(self) -> list[str]:
        return [name for piece, name in PIECES.items() if getattr(self, piece) == NOWHERE]

    def opened(self) -> Grid:
        """The walls as they are drawn, with a gap at the exit."""
        return self.grid.with_tiles({self.goal: OPEN} if self.goal != NOWHERE else {})

    def walls(self) -> list[tuple[Cell, Cell]]:
        """Each inner wall as the two rooms that it parts, in reading order."""
        grid = self.grid
        return [
            (grid.cell(room), grid.cell(room + 2 * side))
            for room in grid.cells()
            for side in (1, grid.width)
            if grid.is_inner_wall(room + side) and grid.tiles[room + side] == WALL
        ]


def is_exit(grid: Grid, tile: int) -> bool:
    """Whether a tile is part of the outer wall, and no corner post."""
    row, col = divmod(tile, grid.width)
    is_between_posts = row % 2 != col % 2  # for a post both are even, and for a room both are odd
    return tile != NOWHERE and is_between_posts and not grid.is_inner_wall(tile)


def exits(grid: Grid) -> dict[Cell, int]:
    """Every place for an exit: the square just outside, and the tile of the wall before it."""
    return {
        (row + down, col + right): grid.tile(row, col) + down * grid.width + right
        for row, col in map(grid.cell, grid.cells())
        for down, right in _OFFSETS.values()
        if not grid.contains(row + down, col + right)
    }


def read_move(move: object) -> str:
    if not isinstance(move, str) or move.upper() not in MOVES:
        raise InputError(f"{quoted(str(move))} is not a move. Use U, D, L, R, or S to wait.")
    return move.upper()


def read_state(level: Level, numbers: Sequence[int]) -> int:
    """From Theseus's row and column, then the Minotaur's."""
    grid, hero, beast = level.grid, tuple(numbers[:2]), tuple(numbers[2:])
    if len(numbers) == 4 and grid.contains(*beast):
        if hero == level.cell(level.goal):  # which may be outside
            return level.pack(level.goal, grid.tile(*beast))
        if grid.contains(*hero):
            return level.pack(grid.tile(*hero), grid.tile(*beast))
    raise InputError(
        f"{numbers} is not a state. Give two (row, col) on the board, as four numbers."
    )
