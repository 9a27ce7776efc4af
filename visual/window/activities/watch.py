"""Watching the chosen searches. A click looks into a cell; it never changes the maze."""

from functools import partial

from labyrinth.grid import DIRECTIONS, NOWHERE
from visual.algorithms.search_story import SearchStory
from visual.drawing import highlights, scene
from visual.drawing.shapes import Shape
from visual.practice import question_after
from visual.window import places
from visual.window.activities import asides
from visual.window.activities.asides import Aside
from visual.window.activities.open_maze import OpenMaze
from visual.window.activities.player import Remark
from visual.window.activities.searching import Searching
from visual.window.board_view import BoardView
from visual.window.toolkit.commands import Action, Command, gesture


class Watch(Searching):
    tab = places.SOLVE

    def __init__(self, maze: OpenMaze) -> None:
        super().__init__(maze)
        self.close_at_end, maze.close_at_end = maze.close_at_end, False
        self._aside: Aside | None = None

    @property
    def aside(self) -> Aside | None:
        """It lapses as soon as the lecture moves on."""
        aside, clock = self._aside, self.clock
        if aside and (
            clock.playing or aside.step != clock.position or aside.story not in self.stories
        ):
            self._aside = None
        return self._aside

    def own_commands(self) -> list[Command]:
        actions = [*self._aside_actions().values()]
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
            Command("Put that away", "Escape", partial(self.stop_for, None), "", bool(self.aside)),
            *self.choosing_commands(),
        ]

    def stop_for(self, aside: Aside | None) -> None:
        self._aside = aside
        if aside:
            self.clock.jump(aside.step)

    def _aside_actions(self) -> dict[str, Action]:
        def follow(label: str) -> None:
            self.stop_for(buttons[label]())

        buttons = self.aside.buttons if self.aside else {}
        return {label: partial(follow, label) for label in buttons}

    def ask(self) -> None:
        """Side by side, the question is about the last board."""
        story, step = self.stories[-1], self.clock.step
        if self.aside and self.aside.is_question:
            [*self._aside_actions().values()][-1]()
        elif isinstance(story, SearchStory):
            question = question_after(story, min(step, len(story.run)))
            if question:
                self.stop_for(asides.show_of_hands(story, question, step))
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
        story = self.aside.story if self.aside else self.stories[0]
        tile = next(iter(self.aside.cells)) if self.aside else (story.turtle() or [0])[0]
        self._look_into(self.stories.index(story), self.beside(tile, way))

    def _look_into(self, index: int, tile: int) -> None:
        if isinstance(story := self.stories[index], SearchStory):
            self.stop_for(asides.about_cell(story, tile, self.clock.step))

    def overlay(self, board: BoardView) -> list[Shape]:
        aside = self.aside
        if not aside or aside.story is not self.stories[self.boards.index(board)]:
            return []
        return highlights.of_cells(board.geometry, aside.cells)

    def remark(self) -> Remark | None:
        return self.aside and Remark(self.aside.words, scene.INK, self._aside_actions())
