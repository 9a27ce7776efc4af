"""The board of a Theseus level. It shows one state at a time, and the path that leads to it."""

from labyrinth.formats.levels import to_drawing
from labyrinth.problems.theseus.rules import PIECES
from labyrinth.problems.theseus.space import LevelSpace
from visual.algorithms import game
from visual.algorithms.narration import Narration
from visual.algorithms.replay_narration import ReplayNarration
from visual.algorithms.search_narration import SearchNarration
from visual.boards import grid_on_paper, grid_parts, pieces
from visual.boards.board import Layers, Medium, Moment
from visual.boards.puzzle import PuzzleBoard
from visual.drawing.scene import BLACK, WHITE
from visual.drawing.shapes import Box, Shape, Text, rounded


class TheseusBoard(PuzzleBoard):
    def __init__(self, narration: Narration) -> None:
        super().__init__(narration)
        assert isinstance(narration.problem.space, LevelSpace)
        self.level = level = narration.problem.space.level
        self.grid = grid = level.opened()
        self.proportions = pieces.proportions(grid, [level.goal])
        self.description = f"The level: {grid.rows} rows, {grid.cols} columns"
        if isinstance(narration, ReplayNarration):
            self.frames_per_step = 3  # Theseus goes, and then the Minotaur twice
            self.shows_one_node = False
        self._is_searched = isinstance(narration, SearchNarration)  # by one of the general searches

    def fit(self, box: Box, medium: Medium) -> None:
        grid, size = self.grid, medium.small_print
        self.geometry = geometry = pieces.fit_with_numbers(
            grid, box, size, medium.whole_pixels, [self.level.goal]
        )
        self.frame = grid_parts.frame_with_numbers(grid, geometry, size)
        if not grid.is_cell(self.level.goal):  # the goal stands outside the wall
            self.frame = self.frame.inset(-0.7 * geometry.pitch)
        if self._is_searched:  # its choices take the whole box
            self.frame = box
        self._scenery: Layers = {
            "floor": pieces.floor(grid, geometry),
            "rows": list(grid_parts.numbers(grid, geometry, size)),
        }

    def shapes(self, moment: Moment) -> Layers:
        if self.nodes():
            return {"floor": [], "rows": [], "pieces": [], **super().shapes(moment)}
        level, geometry = self.level, self.geometry
        states = self.narration.path(moment.pointed) or [level.start]
        moves = max(len(states) - 2 + moment.progress, 0)
        return self._scenery | {
            "pieces": pieces.in_play(level, geometry, states, moves),
            "states": [],
        }

    def state_shapes(self, node: int, box: Box) -> list[Shape]:
        geometry = pieces.fit(self.grid, box, False, [self.level.goal])
        return pieces.floor(self.grid, geometry) + pieces.in_play(self.level, geometry, [node], 0)

    def paper_notes(self) -> str:
        letters = "T is Theseus, M the Minotaur and G the goal."
        if not self._is_searched:
            return letters
        start = self.narration.name(self.level.start)
        return (
            f"{game.rules(self.level)} A move that gets Theseus caught is left out. {letters} "
            f"A state gives the row and the column of each, counting from 0: the start is {start}."
        )

    def as_text(self) -> str:
        return to_drawing(self.level.at(self.narration.here()))

    def on_paper(self, box: Box, is_key: bool) -> list[Shape]:
        level, grid = self.level, self.grid
        grid_on_paper.check_fits(grid, box, grid_on_paper.PENCIL)
        geometry = pieces.fit(grid, box, False, [level.goal])
        shapes = grid_on_paper.dashes(grid, geometry) + pieces.walls(grid, geometry, BLACK)
        for room in sorted(set(level.pieces)):
            letters = "".join(name[0].upper() for name in PIECES if getattr(level, name) == room)
            token = Box(*pieces.spot(grid, geometry, room), 0, 0).inset(geometry.pitch * -0.31)
            fill, ink = (BLACK, WHITE) if room == level.minotaur else (WHITE, BLACK)
            radius = token.w * (0.1 if room == level.goal else 0.5)
            shapes += [
                rounded(token, radius, fill, BLACK),
                Text(*token.centre, letters, token.w * 0.6, ink, "centre", "bold", token.w * 0.85),
            ]
        return shapes
