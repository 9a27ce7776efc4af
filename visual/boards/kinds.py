"""Which board draws which kind of problem. Nothing else needs to know."""

from labyrinth.problems.graph import Graph
from labyrinth.problems.maze import MazeSpace
from labyrinth.problems.problem import Space
from labyrinth.problems.puzzle import Puzzle
from labyrinth.problems.theseus.space import LevelSpace
from visual.algorithms.growth_narration import GrowthNarration
from visual.algorithms.narration import Narration
from visual.boards.board import Board
from visual.boards.graph import GraphBoard
from visual.boards.grid import GridBoard, GrowthBoard
from visual.boards.puzzle import PuzzleBoard
from visual.boards.theseus import TheseusBoard

_BOARDS: dict[type, type[Board]] = {
    MazeSpace: GridBoard,
    Graph: GraphBoard,
    Puzzle: PuzzleBoard,
    LevelSpace: TheseusBoard,
    type(None): Board,
}


def board_of(narration: Narration) -> Board:
    if isinstance(narration, GrowthNarration):
        return GrowthBoard(narration)
    return _BOARDS[type(narration.problem.space)](narration)


def check_size(space: Space | None, kind: str) -> None:
    """Raise InputError if a problem is too large for a kind of file, such as ".gif"."""
    if space:
        _BOARDS[type(space)].check_size(space, kind)
