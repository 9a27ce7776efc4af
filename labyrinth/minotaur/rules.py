"""The rules, as pure functions.

A level stands on a thin-wall `Grid`, and the pieces stand on its tiles. Nothing moves but
Theseus and the Minotaur, so their two tiles are the whole state of a game. We pack them into
one integer, which makes a state a node like any other for `labyrinth.search`.
"""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from labyrinth.errors import InputError, quoted
from labyrinth.grid import NOWHERE, WALL, Cell, Grid, between, rooms
from labyrinth.runs.steps import Steps, finish
from labyrinth.search.frontier import Goal, Neighbors, breadth_first

MAX_SIDE = 50
MOVES = {"U": "up", "D": "down", "L": "left", "R": "right", "S": "wait"}
PIECES = {"theseus": "Theseus", "minotaur": "the Minotaur", "goal": "the goal"}
_MAX_TABLE = 1_000_000  # with more possible states than this, a search keeps a dict of them


def chase(tiles: bytes, width: int, theseus: int, minotaur: int, steps: int) -> int:
    """The turn: where the Minotaur ends up once Theseus has moved. A whole turn is two steps.

    In each he goes one column toward Theseus if he can, otherwise one row, otherwise nowhere.
    """
    across = theseus % width - minotaur % width
    if across > 0 and tiles[minotaur + 1]:
        minotaur += 2
    elif across < 0 and tiles[minotaur - 1]:
        minotaur -= 2
    elif tiles[minotaur + width] and theseus - across > minotaur:
        minotaur += 2 * width
    elif tiles[minotaur - width] and theseus - across < minotaur:
        minotaur -= 2 * width
    else:
        return minotaur
    return chase(tiles, width, theseus, minotaur, steps - 1) if steps > 1 else minotaur


class Level(NamedTuple):
    """While a level is being drawn, its pieces may be NOWHERE."""

    grid: Grid
    theseus: int = NOWHERE
    minotaur: int = NOWHERE
    goal: int = NOWHERE

    def pack(self, theseus: int, minotaur: int) -> int:
        """Two tiles as one number: each is a digit, in a base large enough for any tile."""
        return theseus * len(self.grid.tiles) + minotaur

    def unpack(self, state: int) -> tuple[int, int]:
        return divmod(state, len(self.grid.tiles))

    @property
    def start(self) -> int:
        return self.pack(self.theseus, self.minotaur)

    def at(self, state: int) -> "Level":
        """The same level, begun from another state."""
        return Level(self.grid, *self.unpack(state), self.goal)

    def missing(self) -> list[str]:
        return [name for piece, name in PIECES.items() if getattr(self, piece) == NOWHERE]

    def walls(self) -> list[tuple[Cell, Cell]]:
        """Each inner wall as the two rooms that it parts, in reading order."""
        grid = self.grid
        return [
            (grid.cell(room), grid.cell(room + 2 * side))
            for room in grid.cells()
            for side in (1, grid.width)
            if grid.is_inner_wall(room + side) and grid.tiles[room + side] == WALL
        ]

    def is_lost(self, state: int) -> bool:
        theseus, minotaur = self.unpack(state)
        return theseus == minotaur

    def is_won(self, state: int) -> bool:
        theseus, minotaur = self.unpack(state)
        return theseus == self.goal != minotaur

    def is_over(self, state: int) -> bool:
        return self.is_lost(state) or self.is_won(state)

    def after(self, state: int, move: str) -> int | None:
        """The state after one of U, D, L, R and S; None if a wall is in the way."""
        theseus, minotaur = self.unpack(state)
        tiles, width = self.grid.tiles, self.grid.width
        side = {"U": -width, "D": width, "L": -1, "R": 1, "S": 0}[move]
        if tiles[theseus + side] == WALL:
            return None
        theseus += 2 * side
        return self.pack(theseus, chase(tiles, width, theseus, minotaur, 2))

    def graph(self) -> tuple[Neighbors, Goal]:
        """What a search needs: where a state's moves lead, less those that lose; and a goal test.

        These run for every state, so they pack and unpack in place, with plain variables.
        """
        tiles, width, goal = self.grid.tiles, self.grid.width, self.goal
        base, sides = len(tiles), (-width, width, -1, 1, 0)  # in the order of MOVES

        def successors(state: int) -> list[int]:
            theseus, minotaur = divmod(state, base)
            found = []
            for side in sides:
                if tiles[theseus + side]:
                    room = theseus + 2 * side
                    chaser = chase(tiles, width, room, minotaur, 2)
                    if chaser != room:
                        found.append(room * base + chaser)
            return found

        return successors, lambda state: state // base == goal

    def search(self, state: int) -> Steps:
        """Breadth-first search for a win: the same one that solves mazes."""
        states = len(self.grid.tiles) ** 2
        return breadth_first(state, *self.graph(), size=states if states <= _MAX_TABLE else 0)

    def moves(self, states: list[int]) -> str:
        """The letters that lead through a list of states."""
        down, base = 2 * self.grid.width, len(self.grid.tiles)
        letters = {-down: "U", down: "D", -2: "L", 2: "R", 0: "S"}
        return "".join([letters[b // base - a // base] for a, b in pairwise(states)])

    def play(self, moves: Iterable[str]) -> list[int]:
        """The start, and the state after each move, until the game is over or a wall stops it."""
        states = [self.start]
        for move in moves:
            if self.is_over(states[-1]) or (state := self.after(states[-1], move)) is None:
                break
            states.append(state)
        return states

    def illegal_move(self, moves: str) -> str:
        """A sentence on the first move that a wall stops; empty if there is none."""
        *earlier, state = self.play(moves)
        if len(earlier) == len(moves) or self.is_over(state):
            return ""
        move, cell = moves[len(earlier)], self.grid.cell(self.unpack(state)[0])
        return f"Move {len(earlier) + 1}, {move}, is illegal: at {cell} a wall is in the way."

    def solve(self, state: int) -> str | None:
        """A shortest way to win from a state, if there is one."""
        route = None if self.is_lost(state) else finish(self.search(state)).route
        return self.moves(route) if route else None


def read_move(move: object) -> str:
    if not isinstance(move, str) or move.upper() not in MOVES:
        raise InputError(f"{quoted(str(move))} is not a move. Use U, D, L, R, or S to wait.")
    return move.upper()


def make_level(
    numrows: object,
    numcols: object,
    PlayerStartPos: object,
    MinotaurStartPos: object,
    GoalPos: object,
    Walls: object,
) -> Level:
    """A level from the values of level code, each of them checked."""
    grid = rooms(_side("numrows", numrows), _side("numcols", numcols), inner_walls=False)

    def room(name: str, value: object) -> int:
        cell = _cell(name, value)
        if not grid.contains(*cell):
            raise InputError(
                f"{name} {cell} is off the board. "
                f"Use (row, col) from (0, 0) to {(grid.rows - 1, grid.cols - 1)}."
            )
        return grid.tile(*cell)

    theseus, minotaur = (
        room("PlayerStartPos", PlayerStartPos),
        room("MinotaurStartPos", MinotaurStartPos),
    )
    if theseus == minotaur:
        raise InputError(
            f"PlayerStartPos and MinotaurStartPos are both {grid.cell(theseus)}. Move one of them."
        )
    if not isinstance(Walls, Iterable):
        raise InputError("Walls is not a list. Write it as [((0, 0), (0, 1)), ...].")
    walls = {}
    for wall in Walls:
        if not isinstance(wall, (tuple, list, set, frozenset)) or len(wall) != 2:
            raise InputError(
                f"Walls: {quoted(str(wall))} is no pair of rooms, like ((0, 0), (0, 1))."
            )
        one, other = (_cell("a room in Walls", end) for end in wall)
        inside = grid.contains(*one) + grid.contains(*other)
        if abs(one[0] - other[0]) + abs(one[1] - other[1]) != 1 or not inside:
            raise InputError(
                f"Walls: {(one, other)} is not between neighbouring rooms of the board. "
                "Correct it or remove it."
            )
        if inside == 2:  # the original editor also lists walls on the border
            walls[between(grid.tile(*one), grid.tile(*other))] = WALL
    return Level(grid.with_tiles(walls), theseus, minotaur, room("GoalPos", GoalPos))


def _side(name: str, value: object) -> int:
    if not isinstance(value, int) or isinstance(value, bool) or not 1 <= value <= MAX_SIDE:
        raise InputError(
            f"{name} is {quoted(str(value))}. Use a whole number from 1 to {MAX_SIDE}."
        )
    return value


def _cell(name: str, value: object) -> Cell:
    if isinstance(value, (tuple, list)) and [type(part) for part in value] == [int, int]:
        return value[0], value[1]
    raise InputError(f"{name} is {quoted(str(value))}. Write it as (row, col), in whole numbers.")
