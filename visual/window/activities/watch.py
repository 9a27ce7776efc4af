"""Watching the chosen searches. A click looks into a node; it never changes the problem."""

from functools import partial

from labyrinth.problems.grid import DIRECTIONS
from labyrinth.problems.problem import NOWHERE
from visual.algorithms.search_narration import SearchNarration
from visual.boards.board import Board
from visual.drawing import scene
from visual.drawing.containers import UNSORTED
from visual.drawing.shapes import Shape
from visual.teaching.inspection import TIP
from visual.teaching.practice import LETTERS, question_after
from visual.window import tabs
from visual.window.activities.discussion import Discussion, about_node, show_of_hands
from visual.window.activities.open_problem import OpenProblem
from visual.window.activities.player import Remark
from visual.window.activities.searching import Searching
from visual.window.toolkit.commands import Action, Command, gesture
from visual.window.toolkit.controls import Button


class Watch(Searching):
    tab, can_ask = tabs.SOLVE, True

    def __init__(self, opened: OpenProblem) -> None:
        super().__init__(opened)
        self.close_at_end, opened.close_at_end = opened.close_at_end, False
        self._discussion: Discussion | None = None
        self._has_looked = False  # until then, a tip says that nodes can be clicked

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
        actions, is_drawn = self._discussion_actions(), self._is_drawn()
        can_ask = bool(self.opened.selection.choices)
        look = f"Look into a {self.narrations[0].problem.wording.noun}"
        return [
            # First, so that they take their keys from the algorithm, the last visit and the code.
            *(
                Command("Answer the question", each.lower(), partial(self._answer, each))
                for each in LETTERS
                if self._is_asking()
            ),
            *self.opened.pad.undo_commands(),
            *super().own_commands(),
            Command("Ask the class; answer", "v", self.ask, "Play", can_ask),
            gesture("click", look),
            *(
                Command(
                    look, f"Shift-{direction.title()}", partial(self.look, direction), "", is_drawn
                )
                for direction in DIRECTIONS
            ),
            *(Command("Go to its step", "Return", action) for action in [*actions.values()][-1:]),
            Command(
                "Put that away", "Escape", partial(self.stop_for, None), "", bool(self.discussion)
            ),
            *self.choosing_commands(),
        ]

    def _is_drawn(self) -> bool:
        return self.boards[0].visible and not self.boards[0].shows_one_node

    def _is_asking(self) -> bool:
        return bool(self.discussion and self.discussion.is_question)

    def _answer(self, letter: str) -> None:
        if action := self._discussion_actions().get(letter):
            action()

    def container_mode(self) -> str:
        return (
            UNSORTED if self._is_asking() and not self.hides_container else super().container_mode()
        )

    def tip(self) -> str:
        if self._has_looked or not self._is_drawn():
            return ""
        return self.narrations[0].problem.wording.fill(TIP)

    def controls(self) -> tuple[list[Shape], list[Button]]:
        shapes, buttons = super().controls()
        if self.opened.selection.choices:
            buttons.append(Button(self.bar.ask_box, "Ask the class", self.ask, self._is_asking()))
        return shapes, buttons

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
        if self._is_asking():
            [*self._discussion_actions().values()][-1]()
        elif isinstance(narration, SearchNarration):
            question = question_after(narration, min(step, len(narration.run)))
            if question:
                self.stop_for(show_of_hands(narration, question, step))
            else:
                self.app.say(f"No {narration.problem.wording.noun} is left to visit.")

    def press(self, x: int, y: int, erase: bool) -> None:
        super().press(x, y, erase)
        view, node = self.node_at(x, y)
        if view and node != NOWHERE and not view.board.shows_one_node:
            self._look_into(view.board, node)
        else:
            self.stop_for(None)

    def look(self, direction: str) -> None:
        """Go on from the node that is being looked into, or else from the current one."""
        narration = self.discussion.narration if self.discussion else self.narrations[0]
        node = next(iter(self.discussion.highlights)) if self.discussion else narration.here()
        board = self.boards[self.narrations.index(narration)]
        self._look_into(board, board.beside(node, direction))

    def _look_into(self, board: Board, node: int) -> None:
        if isinstance(board.narration, SearchNarration):
            self._has_looked = True
            self.stop_for(about_node(board.narration, node, self.clock.step))

    def overlay(self, board: Board) -> list[Shape]:
        discussion = self.discussion
        if not discussion or discussion.narration is not board.narration:
            board.offer([])
            return []
        board.offer(list(discussion.highlights))
        shapes: list[Shape] = []
        for node, (colour, letter) in discussion.highlights.items():
            shapes += board.highlight(node, colour, letter)
        return shapes

    def remark(self) -> Remark | None:
        return self.discussion and Remark(
            self.discussion.words, scene.INK, self._discussion_actions()
        )
