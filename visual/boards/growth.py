"""The board of a maze while it is being made."""

from labyrinth.runs.marks import SETS
from visual.algorithms.growth_narration import GrowthNarration
from visual.algorithms.narration import Narration
from visual.boards.grid import GridBoard
from visual.drawing.cues import Label


class GrowthBoard(GridBoard):
    """The number in a room is that of its set."""

    label_layers = ()

    def __init__(self, narration: Narration) -> None:
        assert isinstance(narration, GrowthNarration)
        super().__init__(narration, narration.growth)
        self._set_number = narration.set_number

    def labels(self, kind: str) -> dict[int, Label]:
        marks = self.marks
        in_sets = (room for room in self.grid.cells() if marks[room] in SETS)
        return {room: Label(str(self._set_number(room, self.run.cursor))) for room in in_sets}

    def maze_file(self) -> bytes:
        return b""
