"""Watching the chosen searches. A click looks into a cell; it never changes the maze."""

from functools import partial

from labyrinth.problems.grid import DIRECTIONS, NOWHERE
from visual.algorithms.search_narration import SearchNarration
from visual.drawing import highlights, scene
from visual.drawing.shapes import Shape
from visual.teaching.practice import question_after
from visual.window import tabs
from visual.window.activities.discussion import Discussion, about_cell, show_of_hands
from visual.window.activities.open_maze import OpenMaze
from visual.window.activities.player import Remark
from visual.window.activities.searching import Searching
from visual.window.board_view import BoardView
from visual.window.toolkit.commands import Action, Command, gesture


class Watch(Searching):
    tab = tabs.SOLVE

    def __init__(self, maze: OpenMaze) -> None:
        super().__init__(maze)
        self.close_at_end, maze.close_at_end = maze.close_at_end, False
        self._discussion: Discussion | None = None

    @property
    def discussion(self) -> Discussion | None:
        """It lapses as soon as the lecture moves on."""
        now, clock = self._discussion, self.clock
        if now and (
            clock.playing or now.step != clock.position or now.narration not in self.narrations
        ):
            self._discussion = None
        return self._discussion

    def own_commands(self) -> list[Command]:
        actions = [*self._discussion_actions().values()]
        can_ask = bool(self.maze.selection.choices)
        return [
            *self.maze.pad.undo_commands(),
            *super().own_commands(),
            Command("Ask the class; answer", "v", self.ask, "Play", can_ask),
            gesture("click", "Look into a cell"),
            *(
                Command("Look into a cell", f"Shift-{way.title()}", partial(self.look, way))
                for way in DIRECTIONS
            ),
            *(Command("Go to its step", "Return", action) for action in actions[-1:]),
            Command(
                "Put that away", "Escape", partial(self.stop_for, None), "", bool(self.discussion)
            ),
            *self.choosing_commands(),
        ]

    def stop_for(self, discussion: Discussion | None) -> None:
        self._discussion = discussion
        if discussion:
            self.clock.jump(discussion.step)

    def _discussion_actions(self) -> dict[str, Action]:
        def follow(label: str) -> None:
            self.stop_for(buttons[label]())

        buttons = self.discussion.buttons if self.discussion else {}
        return {label: partial(follow, label) for label in buttons}

    def ask(self) -> None:
        """Side by side, the question is about the last board."""
        narration, step = self.narrations[-1], self.clock.step
        if self.discussion and self.discussion.is_question:
            [*self._discussion_actions().values()][-1]()
        elif isinstance(narration, SearchNarration):
            question = question_after(narration, min(step, len(narration.run)))
            if question:
                self.stop_for(show_of_hands(narration, question, step))
            else:
                self.app.say("No cell is left to visit.")

    def press(self, x: int, y: int, erase: bool) -> None:
        super().press(x, y, erase)
        board, tile = self.cell_at(x, y)
        if board and tile != NOWHERE:
            self._look_into(self.boards.index(board), tile)
        else:
            self.stop_for(None)

    def look(self, way: str) -> None:
        """From the cell that is being looked into, or else from the turtle, to the next."""
        narration = self.discussion.narration if self.discussion else self.narrations[0]
        tile = next(iter(self.discussion.cells)) if self.discussion else narration.here()
        self._look_into(self.narrations.index(narration), self.beside(tile, way))

    def _look_into(self, index: int, tile: int) -> None:
        if isinstance(narration := self.narrations[index], SearchNarration):
            self.stop_for(about_cell(narration, tile, self.clock.step))

    def overlay(self, board: BoardView) -> list[Shape]:
        discussion = self.discussion
        if not discussion or discussion.narration is not self.narrations[self.boards.index(board)]:
            return []
        return highlights.of_cells(board.geometry, discussion.cells)

    def remark(self) -> Remark | None:
        return self.discussion and Remark(
            self.discussion.words, scene.INK, self._discussion_actions()
        )
