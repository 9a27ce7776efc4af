"""Theseus and the Minotaur: the game, and four ways to solve it.

    python theseus.py 5 --solver all

A state is more than a position: it is where Theseus stands *and* where the Minotaur does. The
four solvers differ in what they remember about the states they have seen:

    brute force    nothing
    backtracking   the states on the way to this one
    depth-first    every state, and the fewest moves found to it so far
    breadth-first  every state; the first way to each is the shortest

The rules are in labyrinth/minotaur/rules.py.
"""

from __future__ import annotations

import sys
from collections.abc import Generator, Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field
from itertools import product
from math import inf

from labyrinth.errors import InputError
from labyrinth.grid import Cell
from labyrinth.minotaur import levels
from labyrinth.minotaur.level_code import FIELDS, make_level
from labyrinth.minotaur.rules import MOVES, Level, read_move, read_state
from labyrinth.runs.steps import finish
from lliststack import Stack
from visual.commands import minotaur as command
from visual.commands.minotaur import Answer
from visual.terminal import chase


@dataclass
class BoardInput:
    """A level. Positions are (row, col), and a wall is the pair of rooms that it parts."""

    numrows: int
    numcols: int
    PlayerStartPos: Cell
    MinotaurStartPos: Cell
    GoalPos: Cell
    Walls: list[tuple[Cell, Cell]] = field(default_factory=list)

    def __post_init__(self) -> None:
        if isinstance(self.Walls, Iterable):
            self.Walls = list(self.Walls)  # a list of its own, shared with no other board
        self._built: tuple[list[object], Level] | None = None
        self._level()  # raises ValueError if anything is impossible

    def _level(self) -> Level:
        """The board in the form that the rules use, built anew only if a field has changed."""
        values = [copy(getattr(self, name)) for name in FIELDS]
        if self._built is None or self._built[0] != values:
            self._built = values, make_level(*values)
        return self._built[1]


class Game:
    """One game on a board. A move is "U", "D", "L", "R", or "S" to stay.

    A boardstate is four numbers: Theseus's row and column, then the Minotaur's.
    """

    def __init__(self, board: BoardInput) -> None:
        self._level = board._level()
        self.numrows, self.numcols = board.numrows, board.numcols
        self.goalPos = self._level.cell(self._level.goal)
        self.reset()

    def reset(self) -> None:
        self._state = self._level.start

    @property
    def _state(self) -> int:
        return read_state(self._level, (*self.playerPos, *self.minotaurPos))

    @_state.setter
    def _state(self, state: int) -> None:
        self.playerPos, self.minotaurPos = self._level.cells(state)

    def CheckIfGameIsWon(self, boardstate: Sequence[int]) -> bool:
        return self._level.is_won(read_state(self._level, boardstate))

    def CheckIfGameIsLost(self, boardstate: Sequence[int]) -> bool:
        return self._level.is_lost(read_state(self._level, boardstate))

    def IsGameWon(self) -> bool:
        return self._level.is_won(self._state)

    def IsGameLost(self) -> bool:
        return self._level.is_lost(self._state)

    def CanExecuteMoveInBoardstate(self, boardstate: Sequence[int], move: str) -> bool:
        """Whether this is a move, no wall is in the way, and the game is still on."""
        state = read_state(self._level, boardstate)
        if str(move).upper() not in MOVES or self._level.is_over(state):
            return False
        return self._level.after(state, read_move(move)) is not None

    def CanExecuteMove(self, move: str) -> bool:
        return self.CanExecuteMoveInBoardstate((*self.playerPos, *self.minotaurPos), move)

    def GetBoardstateAfterMove(self, state: Sequence[int], move: str) -> tuple[int, int, int, int]:
        after = self._level.after(read_state(self._level, state), read_move(move))
        if after is None:
            raise InputError(f"{move} is illegal at {tuple(state[:2])}: a wall is in the way.")
        theseus, minotaur = self._level.cells(after)
        return (*theseus, *minotaur)

    def ExecuteMove(self, move: str) -> None:
        """Play a turn. An illegal move raises ValueError, and changes nothing."""
        if self._level.is_over(self._state):
            raise InputError(f"{move} is illegal: the game is over. Call reset() to play again.")
        after = self.GetBoardstateAfterMove((*self.playerPos, *self.minotaurPos), move)
        self.playerPos, self.minotaurPos = after[:2], after[2:]

    def RunGameQuiet(self, moves: Iterable[str]) -> bool:
        """Play on from here, and return whether that wins. A move into a wall ends the try."""
        self._state = self._level.at(self._state).play(map(read_move, moves))[-1]
        return self.IsGameWon()

    def RunGame(self, moves: Iterable[str]) -> bool:
        """The same, printing the board after each move."""
        letters = "".join(map(read_move, moves))
        level = self._level.at(self._state)
        chase.print_replay(level, letters)
        if illegal := level.illegal_move(letters):
            print(illegal)
        return self.RunGameQuiet(letters)

    def printBoard(self) -> None:
        print(levels.to_drawing(self._level.at(self._state)))


def BruteForceSolve(board: BoardInput, maxlength: int) -> str | None:
    """A shortest solution of at most maxlength moves, or None. Takes exponential time."""
    return _brute_force(board._level(), maxlength).solution


def RecursiveBacktrackingSolve(board: BoardInput, maxdepth: int) -> str | None:
    """Some solution of at most maxdepth moves, or None. Takes exponential time."""
    return _backtracking(board._level(), maxdepth).solution


def DFSSolve(board: BoardInput) -> str | None:
    """A shortest solution, or None."""
    return _depth_first(board._level()).solution


def BFSSolve(board: BoardInput) -> str | None:
    """A shortest solution, or None. The one to use."""
    return _breadth_first(board._level()).solution


def _brute_force(level: Level, limit: int) -> Answer:
    """Write down every sequence of moves, shortest first, and play each from the start."""
    examined = 0
    for length in range(limit + 1):
        for moves in product(MOVES, repeat=length):
            states = level.play(moves)
            examined += len(states)
            if level.is_won(states[-1]):
                return Answer("".join(moves), examined)
    return Answer(None, examined)


_Call = Generator["_Call", bool, bool]


def _backtracking(level: Level, limit: int) -> Answer:
    """Try a move; if nothing wins from there, take it back and try the next."""
    path: dict[int, None] = {}  # a dict keeps order like a list, and finds like a set
    successors, is_won = level.safe_successors, level.is_won
    examined = 0

    def wins_from(state: int) -> _Call:
        nonlocal examined
        examined += 1
        path[state] = None
        if is_won(state):
            return True
        if len(path) <= limit:
            for onward in successors(state):
                if onward not in path and (yield wins_from(onward)):  # the recursive call
                    return True
        del path[state]
        return False

    won = limit >= 0 and _recurse(wins_from(level.start))
    return Answer(level.moves(list(path)) if won else None, examined)


def _recurse(first: _Call) -> bool:
    """Do with a Stack what Python does with its call stack, which overflows at 1,000 calls."""
    calls: Stack[_Call] = Stack()
    calls.push(first)
    result = None
    while not calls.is_empty():
        try:
            caller = calls.peek()
            calls.push(next(caller) if result is None else caller.send(result))
            result = None
        except StopIteration as returned:
            calls.pop()
            result = returned.value
    return bool(result)


_HORIZON = 20  # moves


def _depth_first(level: Level) -> Answer:
    """Go deep first, and come back to a state only by a shorter way than any before.

    On a large open board that alone takes minutes: the search wanders thousands of moves deep,
    and then shortens each way bit by bit. So what lies beyond a horizon waits until all that
    lies before it is settled.
    """
    successors, is_won = level.safe_successors, level.is_won
    goal_row, goal_col = level.cell(level.goal)

    def at_least(state: int) -> int:
        row, col = level.cell(level.unpack(state)[0])
        return abs(row - goal_row) + abs(col - goal_col)

    fewest, came_from = {level.start: 0}, {level.start: level.start}
    stack: Stack[tuple[int, int]] = Stack()
    beyond: Stack[tuple[int, int]] = Stack()
    stack.push((level.start, 0))
    best, won, examined, horizon = inf, None, 0, _HORIZON
    while stack or beyond:
        if stack.is_empty():
            stack, beyond, horizon = beyond, stack, horizon + _HORIZON
        state, moves = stack.pop()
        if moves > fewest[state] or moves + at_least(state) >= best:
            continue  # outdated while it waited, or too long to beat the best solution so far
        examined += 1
        if is_won(state):
            best, won = moves, state
            continue
        for onward in sorted(successors(state), key=at_least, reverse=True):
            if moves + 1 < fewest.get(onward, inf):
                fewest[onward], came_from[onward] = moves + 1, state
                (stack if moves < horizon else beyond).push((onward, moves + 1))
    if won is None:
        return Answer(None, examined)
    states = [won]
    while states[-1] != level.start:
        states.append(came_from[states[-1]])
    return Answer(level.moves(states[::-1]), examined)


def _breadth_first(level: Level) -> Answer:
    """The very search that solves mazes, with states for its nodes."""
    route, visited, *_ = finish(level.search(level.start))
    return Answer(level.moves(route) if route else None, len(visited))


def main(argv: Sequence[str] | None = None) -> int:
    return command.main(
        argv,
        complete={"bfs": _breadth_first, "dfs": _depth_first},
        limited={"backtracking": _backtracking, "brute-force": _brute_force},
    )


if __name__ == "__main__":
    sys.exit(main())
