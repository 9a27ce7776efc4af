"""Which board draws which kind of problem. Nothing else needs to know."""

from labyrinth.problems.maze import MazeSpace
from labyrinth.problems.problem import Space
from visual.algorithms.narration import Narration
from visual.boards.board import Board
from visual.boards.grid import GridBoard


def _board_for(space: Space | None) -> type[Board]:
    if type(space) is MazeSpace:  # its window opens sooner without the other kinds
        return GridBoard
    from labyrinth.generate.growth import GrowingMaze
    from labyrinth.problems.diagonal import DiagonalMaze
    from labyrinth.problems.graph import Graph
    from labyrinth.problems.junctions import Junctions
    from labyrinth.problems.puzzle import Puzzle
    from labyrinth.problems.theseus.space import LevelSpace
    from visual.boards import graph, growth, junctions, puzzle, theseus

    boards: dict[type, type[Board]] = {
        GrowingMaze: growth.GrowthBoard,
        DiagonalMaze: GridBoard,
        Junctions: junctions.JunctionBoard,
        Graph: graph.GraphBoard,
        Puzzle: puzzle.PuzzleBoard,
        LevelSpace: theseus.TheseusBoard,
        type(None): Board,
    }
    return boards[type(space)]


def board_of(narration: Narration) -> Board:
    return _board_for(narration.problem.space)(narration)


def check_size(space: Space | None, kind: str) -> None:
    """Raise InputError if a problem is too large for a kind of file, such as ".gif"."""
    if space:
        _board_for(space).check_size(space, kind)
