"""Theseus and the Minotaur: the game, and four ways to solve it.

    python theseus.py 3 --solver all
    python theseus.py 3 --solver all --explore

A state is more than a position: it is where Theseus stands *and* where the Minotaur does. The
four solvers differ in what they remember about the states they have seen:

    brute force    nothing
    backtracking   the states on the path to this one
    depth-first    every state, and the fewest moves found to it so far
    breadth-first  every state; the first path to each is the shortest

Each `yield` reports a step, so that `--explore` can play it back. Each solver returns the states
from the start to a win, or None. The rules are in labyrinth/problems/theseus/rules.py.
"""

import sys
from collections import deque
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field
from itertools import product
from math import inf

from labyrinth.errors import InputError
from labyrinth.formats import levels
from labyrinth.formats.level_code import FIELDS, make_level
from labyrinth.problems.grid import Cell
from labyrinth.problems.problem import route_to
from labyrinth.problems.theseus.rules import MOVES, Level, read_move, read_state
from labyrinth.problems.theseus.shortcuts import HorizonStack, straight_distance
from labyrinth.runs.steps import (
    ADD,
    BEST,
    BLOCKED,
    FAILED,
    FOUND,
    LIMIT,
    LOST,
    POP,
    PUSH,
    REPEAT,
    RESTART,
    SKIP,
    STOPPED,
    TRY,
    VISIT,
    SearchSteps,
)
from labyrinth.search.recursion import RecursiveSteps, at_any_depth
from visual.algorithms.game_solvers import catalogue
from visual.commands import editor, minotaur
from visual.terminal import theseus_game


def brute_force(level: Level, limit: int) -> SearchSteps:
    """Write down every sequence of moves, shortest first, and play each from the start."""
    start = level.start
    sequences = (moves for n in range(limit + 1) for moves in product(MOVES, repeat=n))
    for number, moves in enumerate(sequences):
        state = start
        yield RESTART, start, number
        for move in moves:
            after = level.after(state, move)
            if after is None:
                yield BLOCKED, state, state
                break
            if level.is_lost(after):
                yield LOST, after, state
                break
            yield TRY, after, state
            state = after
        if level.is_won(state):
            yield FOUND, state, state
            return level.play(moves)
    yield STOPPED, start, start
    return None


def backtracking(level: Level, limit: int) -> SearchSteps:
    """Try a move; if nothing wins from there, take it back and try the next."""
    path: dict[int, int] = {}  # each state on the path so far, and the one before it

    @at_any_depth
    def wins_from(state: int, before: int) -> RecursiveSteps[bool]:
        path[state] = before
        yield PUSH, state, before
        if level.is_won(state):
            yield FOUND, state, state
            return True
        if len(path) > limit:
            del path[state]
            yield LIMIT, state, before
            return False
        for after in level.successors(state):
            if after in path:
                yield REPEAT, after, state
            elif level.is_lost(after):
                yield LOST, after, state
            elif (yield from wins_from(after, state)):
                return True
        del path[state]
        yield POP, state, before
        return False

    if limit >= 0 and (yield from wins_from(level.start, level.start)):
        return list(path)
    yield STOPPED, level.start, level.start
    return None


def depth_first(level: Level) -> SearchSteps:
    """Go deep first, and come back to a state only by a shorter path than any before."""
    start, still_needed = level.start, straight_distance(level)
    fewest, came_from = {start: 0}, {start: start}
    best, best_moves = None, inf
    stack: HorizonStack[tuple[int, int, int]] = HorizonStack()
    stack.push((start, start, 0), 0)
    yield ADD, start, start
    while not stack.is_empty():
        state, before, moves = stack.pop()
        if moves > fewest[state] or moves + still_needed(state) >= best_moves:
            yield SKIP, state, before
            continue
        came_from[state] = before
        yield VISIT, state, before
        if level.is_won(state):
            best, best_moves = route_to(state, came_from), moves
            yield BEST, state, before
            continue
        for after in sorted(level.successors(state), key=still_needed, reverse=True):
            if moves + 1 >= fewest.get(after, inf):
                yield REPEAT, after, state
            elif level.is_lost(after):
                yield LOST, after, state
            else:
                fewest[after] = moves + 1
                stack.push((after, state, moves + 1), moves + 1)
                yield ADD, after, state
    yield (FOUND, best[-1], best[-1]) if best else (FAILED, start, start)
    return best


def breadth_first(level: Level) -> SearchSteps:
    """Try every state one move away, then two moves, and so on; each of them once."""
    start = level.start
    came_from = {start: start}
    queue = deque([start])
    yield ADD, start, start
    while queue:
        state = queue.popleft()
        yield VISIT, state, came_from[state]
        if level.is_won(state):
            yield FOUND, state, state
            return route_to(state, came_from)
        for after in level.successors(state):
            if after in came_from:
                yield REPEAT, after, state
            elif level.is_lost(after):
                yield LOST, after, state
            else:
                came_from[after] = state
                queue.append(after)
                yield ADD, after, state
    yield FAILED, start, start
    return None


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
        theseus_game.print_replay(level, letters)
        if illegal := level.illegal_move(letters):
            print(illegal)
        return self.RunGameQuiet(letters)

    def printBoard(self) -> None:
        print(levels.to_drawing(self._level.at(self._state)))


SOLVERS = catalogue(breadth_first, depth_first, backtracking, brute_force)


def BruteForceSolve(board: BoardInput, maxlength: int) -> str | None:
    """A shortest solution of at most maxlength moves, or None. Takes exponential time."""
    return SOLVERS["brute-force"].solve(board._level(), maxlength)


def RecursiveBacktrackingSolve(board: BoardInput, maxdepth: int) -> str | None:
    """Some solution of at most maxdepth moves, or None. Takes exponential time."""
    return SOLVERS["backtracking"].solve(board._level(), maxdepth)


def DFSSolve(board: BoardInput) -> str | None:
    """A shortest solution, or None."""
    return SOLVERS["dfs"].solve(board._level())


def BFSSolve(board: BoardInput) -> str | None:
    """A shortest solution, or None. The one to use."""
    return SOLVERS["bfs"].solve(board._level())


def main(argv: Sequence[str] | None = None) -> int:
    return minotaur.main(argv, SOLVERS)


def edit(argv: Sequence[str] | None = None) -> int:
    """The command behind input.py."""
    return editor.main(argv, SOLVERS)


if __name__ == "__main__":
    sys.exit(main())
