"""The board of a puzzle: a map of its states, with the moves that the search has made."""

from labyrinth.problems.graph import Graph
from labyrinth.problems.problem import Space
from labyrinth.problems.puzzle import Puzzle
from visual.boards.graph import GraphBoard
from visual.boards.graph_geometry import Edge


class PuzzleBoard(GraphBoard):
    def _graph_of(self, space: Space | None) -> Graph:
        assert isinstance(space, Puzzle)
        self._rules = space.rules
        return space.graph

    def edges(self) -> list[Edge]:
        """A state has so many moves that they would hide one another."""
        return []

    def _has_twin(self, node: int, neighbor: int) -> bool:
        return False

    def paper_notes(self) -> str:
        return f"{self._rules} The start is {self.narration.name(self.graph.start)}."
