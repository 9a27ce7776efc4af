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
from labyrinth.search import breadth_first
from labyrinth.steps import Steps, finish

MAX_SIDE = 50
MOVES = {"U": "up", "D": "down", "L": "left", "R": "right", "S": "wait"}
PIECES = {"theseus": "Theseus", "minotaur": "the Minotaur", "goal": "the goal"}
_BITS = 14  # a level has at most 101 x 101 tiles
_MASK = (1 << _BITS) - 1


def pack(theseus: int, minotaur: int) -> int:
    return theseus << _BITS | minotaur


def unpack(state: int) -> tuple[int, int]:
    return state >> _BITS, state & _MASK


def chase(tiles: bytes, width: int, theseus: int, minotaur: int, steps: int = 2) -> int:
    """The turn: where the Minotaur ends up, once Theseus has moved.

    In each step he goes one column toward Theseus if he can, otherwise one row, otherwise nowhere.
    """
    across = theseus % width - minotaur % width
    while steps:
        if across > 0 and tiles[minotaur + 1]:
            minotaur += 2
            across -= 2
        elif across < 0 and tiles[minotaur - 1]:
            minotaur -= 2
            across += 2
        elif theseus - across > minotaur and tiles[minotaur + width]:
            minotaur += 2 * width
        elif theseus - across < minotaur and tiles[minotaur - width]:
            minotaur -= 2 * width
        else:
            break
        steps -= 1
    return minotaur


class Level(NamedTuple):
    """While a level is being drawn, its pieces may be NOWHERE."""

    grid: Grid
    theseus: int = NOWHERE
    minotaur: int = NOWHERE
    goal: int = NOWHERE

    @property
    def start(self) -> int:
        return pack(self.theseus, self.minotaur)

    def at(self, state: int) -> "Level":
        """The same level, begun from another state."""
        return Level(self.grid, *unpack(state), self.goal)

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
        return state >> _BITS == state & _MASK

    def is_won(self, state: int) -> bool:
        return state >> _BITS == self.goal != state & _MASK

    def is_over(self, state: int) -> bool:
        return self.is_lost(state) or self.is_won(state)

    def after(self, state: int, move: str) -> int | None:
        """The state after one of U, D, L, R and S; None if a wall is in the way."""
        theseus, minotaur = unpack(state)
        tiles, width = self.grid.tiles, self.grid.width
        side = {"U": -width, "D": width, "L": -1, "R": 1, "S": 0}[move]
        if tiles[theseus + side] == WALL:
            return None
        theseus += 2 * side
        return pack(theseus, chase(tiles, width, theseus, minotaur))

    def successors(self, state: int) -> list[int]:
        """The states that one move leads to, in the order of MOVES, less those that lose."""
        theseus, minotaur = state >> _BITS, state & _MASK
        tiles, width = self.grid.tiles, self.grid.width
        found = []
        for side in (-width, width, -1, 1, 0):
            if tiles[theseus + side]:
                room = theseus + 2 * side
                chaser = chase(tiles, width, room, minotaur)
                if chaser != room:
                    found.append(room << _BITS | chaser)
        return found

    def search(self, state: int) -> Steps:
        """Breadth-first search for a win: the same one that solves mazes."""
        return breadth_first(state, self.successors, self.is_won)

    def moves(self, states: list[int]) -> str:
        """The letters that lead through a list of states."""
        down = 2 * self.grid.width
        letters = {-down: "U", down: "D", -2: "L", 2: "R", 0: "S"}
        return "".join(letters[(b >> _BITS) - (a >> _BITS)] for a, b in pairwise(states))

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
        move, cell = moves[len(earlier)], self.grid.cell(unpack(state)[0])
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
