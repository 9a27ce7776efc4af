"""Practice in the window: the student clicks the node that is visited next."""

import time
from functools import partial
from math import dist, inf

from labyrinth.problems.grid import DIRECTIONS
from labyrinth.problems.problem import NOWHERE
from visual.algorithms.selection import Choice, Selection
from visual.boards.board import Board
from visual.boards.kinds import board_of
from visual.drawing import panels, scene
from visual.drawing.containers import HIDDEN, SORTED, UNSORTED
from visual.drawing.one_board import OneBoard
from visual.drawing.shapes import Shape
from visual.playback import View
from visual.teaching.exams import fresh_problem
from visual.teaching.practice import GIVE_UP, Round, candidates, prompt
from visual.window import tabs
from visual.window.activities import choosing
from visual.window.activities.on_problem import OnProblem
from visual.window.activities.open_problem import OpenProblem
from visual.window.activities.player import Remark
from visual.window.toolkit import dialogs
from visual.window.toolkit.commands import Action, Command, gesture
from visual.window.toolkit.controls import Button

DOUBLE_CLICK = 0.4  # seconds within which a second click at the same place is no new answer


class Practise(OnProblem):
    tab = tabs.PRACTISE
    hide_keys = "Shift-h"  # H is the hint here

    def __init__(self, opened: OpenProblem, hide_container: bool = False) -> None:
        super().__init__(opened, [])
        self.hides_container = hide_container
        if not opened.selection.space.is_drawn_whole:  # the choices need the tree's room
            self.view = self.view._replace(tree=False)
        self._last_click = -inf, (0, 0)  # when, and where
        self.start_again()

    @property
    def view(self) -> View:
        return self.opened.view._replace(rules=True)

    @view.setter
    def view(self, view: View) -> None:
        self.opened.view = view._replace(rules=False)

    def _selection(self) -> Selection:
        """Of several searches it is the first that is practised."""
        selection = self.opened.selection
        first = Choice(next(iter(selection.searches)))
        return selection._replace(choices=selection.choices[:1] or [first])

    def _task(self) -> object:
        """All that the right answers depend on."""
        selection = self._selection()
        choice = selection.choices[0]
        return selection.space, choice.name, selection.algorithm(choice).unusual

    def start_again(self) -> None:
        selection, self._begun_on = self._selection(), self._task()
        self.round = Round(selection.narration(selection.choices[0]))
        self.records_ahead = False  # until the score needs the number of all the questions
        self.cursor = NOWHERE  # the keyboard's place on the board
        self._verdict = Remark(
            "Click it, or move to it with the arrows and press Enter.", scene.SLATE
        )
        self._outlined: dict[int, str] = {}
        self.set_boards([board_of(self.round.narration)])
        self._ask()

    def _may_give_up(self) -> bool:
        is_under_way = self.round.asked and self.round.question
        return not is_under_way or dialogs.confirm(self.app.root, GIVE_UP)

    def restart(self) -> None:
        if self._may_give_up():
            self.start_again()

    def _choose(self, selection: Selection) -> None:
        if self._may_give_up():
            self.opened.choose(selection)

    def refresh(self) -> None:
        super().refresh()
        if self._task() != self._begun_on:
            self.start_again()

    @property
    def _noun(self) -> str:
        return self.round.narration.problem.wording.noun

    def _ask(self) -> None:
        question, board = self.round.question, self.boards[0]
        self.clock.jump(question.shown if question else inf)
        self.records_ahead = not question
        if board.shows_one_node:
            board.offer(candidates(self.round.narration, question) if question else [])
            self._outlined = {}  # the choices are new ones

    def own_commands(self) -> list[Command]:
        opened, asking = self.opened, self.round.question is not None
        fresh = opened.selection.fresh_kind
        has_hint = asking and self.round.narration.has_frontier
        return [
            gesture("click", f"Answer with that {self._noun}"),
            *(Command("Move the cursor", w.title(), partial(self.move, w)) for w in DIRECTIONS),
            Command("Answer with the cursor", "Return space", self.answer_at_cursor, "", asking),
            Command("A hint: the sorted container", "h", self.round.take_hint, "Play", has_hint),
            Command("Finish, and see the score", "End", self.finish, "Play", asking),
            Command("Restart", "r Home", self.restart, "Play"),
            Command(f"A fresh {fresh or 'problem'}", "n", self.fresh, "Play", bool(fresh)),
            *self.view_commands(),
            *choosing.searches(self._selection(), self._choose),
            *choosing.conventions(self.app.root, opened.selection, self._choose),
        ]

    def press(self, x: int, y: int, erase: bool) -> None:
        (then, there), now = self._last_click, time.monotonic()
        self._last_click = now, (x, y)
        is_double = now - then < DOUBLE_CLICK and dist(there, (x, y)) < 6 * self.app.u
        if (node := self.node_at(x, y)[1]) != NOWHERE and not (erase or is_double):
            self.cursor = NOWHERE
            self.answer(node)

    def move(self, direction: str) -> None:
        """The cursor sets out from the current node."""
        board = self.boards[0]
        if board.shows_one_node and self.cursor not in board.nodes():
            self.cursor = next(iter(board.nodes()), NOWHERE)
        else:
            node = self.round.narration.here() if self.cursor == NOWHERE else self.cursor
            self.cursor = board.beside(node, direction)

    def answer_at_cursor(self) -> None:
        """An answer takes the cursor away, so a key that is held gives no second one."""
        if self.cursor != NOWHERE:
            self.answer(self.cursor)
            self.cursor = NOWHERE
        elif not self.round.asked:
            self.app.say(f"Move to a {self._noun} with the arrows first.")

    def answer(self, node: int) -> None:
        if question := self.round.question:
            is_right = node == question.node
            self._verdict = Remark(
                self.round.click(node), scene.DEEP_GREEN if is_right else scene.RED
            )
            self._outlined = {node: scene.RED, question.node: scene.START}
            if is_right:
                self._ask()

    def finish(self) -> None:
        self.round.question, self.records_ahead = None, True
        self._verdict, self._outlined = Remark("", scene.INK), {}
        self.boards[0].offer([])

    def fresh(self) -> None:
        if self._may_give_up():
            selection = fresh_problem(self._selection())
            self.opened.load(selection.path, selection.space)

    def container_mode(self) -> str:
        if self.round.has_hint or not self.round.question:
            return SORTED
        return HIDDEN if self.hides_container else UNSORTED

    def overlay(self, board: Board) -> list[Shape]:
        outlined = self._outlined | ({self.cursor: scene.INK} if self.cursor != NOWHERE else {})
        return [shape for node in outlined for shape in board.highlight(node, outlined[node])]

    def remark(self) -> Remark | None:
        return self._verdict if self.round.asked or self.round.question else None

    def layers(self) -> dict[str, list[Shape]]:
        """The score takes the place of the panels on the right."""
        layers = super().layers()
        if self.round.question:
            return layers | {"score": []}
        parts = self._layout.parts
        assert isinstance(parts, OneBoard)
        is_counted = self.round.narration.run.complete
        lines = self.round.score() if is_counted else ["Counting the questions...", ""]
        score = panels.score(lines, parts.boxes["score"], self.app.u)
        covered = [name for name, box in parts.boxes.items() if box.overlaps(parts.boxes["score"])]
        return layers | {name: [] for name in [*covered, "tree0"]} | {"score": score}

    def controls(self) -> tuple[list[Shape], list[Button]]:
        round = self.round
        actions: dict[str, Action] = {"Restart": self.restart}
        if not round.question:
            words = "The round is over."
            if kind := self.opened.selection.fresh_kind:
                words = f"The round is over. Try a fresh {kind}?"
                actions[f"Fresh {kind}"] = self.fresh
            return self.bar.plain(words, self.app.toggle_help, actions, list(actions)[-1])
        actions["Finish"] = self.finish
        if round.narration.has_frontier:
            actions = {"Hint": round.take_hint} | actions
        number = round.asked if round.has_slipped else round.asked + 1
        so_far = f"   {round.right} right so far" if round.asked else ""
        words = f"{number}. {prompt(round.narration, round.question)}{so_far}"
        active = "Hint" if round.has_hint else ""
        return self.bar.plain(words, self.app.toggle_help, actions, active, width=110)
