"""Practice in the window: the student clicks the node that is visited next."""

from functools import partial
from math import inf

from labyrinth.problems.grid import DIRECTIONS
from labyrinth.problems.problem import NOWHERE
from visual.algorithms.selection import Choice, Selection
from visual.boards.board import Board
from visual.boards.kinds import board_of
from visual.drawing import panels, scene
from visual.drawing.one_board import OneBoard
from visual.drawing.shapes import Shape
from visual.teaching.exams import fresh_problem
from visual.teaching.practice import Round, candidates, prompt
from visual.window import tabs
from visual.window.activities import choosing
from visual.window.activities.on_problem import OnProblem
from visual.window.activities.open_problem import OpenProblem
from visual.window.activities.player import Remark
from visual.window.toolkit.commands import Action, Command, gesture
from visual.window.toolkit.controls import Button


class Practise(OnProblem):
    tab, records_ahead = tabs.PRACTISE, False

    def __init__(self, opened: OpenProblem, hide_container: bool = False) -> None:
        super().__init__(opened, [])
        self.hides_container = hide_container
        if not opened.selection.space.is_drawn_whole:  # the choices need the tree's room
            self.view = self.view._replace(tree=False)
        self.start_again()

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
        self.cursor = NOWHERE  # the keyboard's place on the board
        self._verdict = Remark(
            "Click it, or move to it with the arrows and press Enter.", scene.SLATE
        )
        self._outlined: dict[int, str] = {}
        self.set_boards([board_of(self.round.narration)])
        self._ask()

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
        if board.shows_one_node:
            board.offer(candidates(self.round.narration, question) if question else [])
            self._outlined = {}  # the choices are new ones

    def own_commands(self) -> list[Command]:
        opened, asking = self.opened, self.round.question is not None
        fresh = opened.selection.fresh_kind
        searches = choosing.searches(self._selection(), opened.choose)
        return [
            gesture("click", f"Answer with that {self._noun}"),
            *(Command("Move the cursor", w.title(), partial(self.move, w)) for w in DIRECTIONS),
            Command("Answer with the cursor", "Return space", self.answer_at_cursor, "", asking),
            Command("Finish, and see the score", "End", self.finish, "Practice", asking),
            Command("Restart", "r Home", self.start_again, "Practice"),
            Command(f"A fresh {fresh or 'problem'}", "n", self.fresh, "Practice", bool(fresh)),
            *self.view_commands(),
            *searches,
            *choosing.conventions(self.app.root, opened.selection, opened.choose),
        ]

    def press(self, x: int, y: int, erase: bool) -> None:
        if (node := self.node_at(x, y)[1]) != NOWHERE and not erase:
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
        if self.cursor == NOWHERE:
            self.app.say(f"Move to a {self._noun} with the arrows first.")
        else:
            self.answer(self.cursor)
            self.cursor = NOWHERE

    def answer(self, node: int) -> None:
        if question := self.round.question:
            colour = scene.DEEP_GREEN if node == question.node else scene.RED
            self._verdict = Remark(self.round.answer(node), colour)
            self._outlined = {node: scene.RED, question.node: scene.START}
            self._ask()

    def finish(self) -> None:
        self.round.question = None
        self.boards[0].offer([])

    def fresh(self) -> None:
        selection = fresh_problem(self._selection())
        self.opened.load(selection.path, selection.space)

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
        score = panels.score(self.round.score(), parts.column, self.app.u)
        covered = layers.keys() & {"code", "table", "chips", "legend", "tree", "tree0"}
        return layers | {name: [] for name in covered} | {"score": score}

    def controls(self) -> tuple[list[Shape], list[Button]]:
        round = self.round
        actions: dict[str, Action] = {"Restart": self.start_again}
        if not round.question:
            words = "The round is over."
            if kind := self.opened.selection.fresh_kind:
                words = f"The round is over. Try a fresh {kind}?"
                actions[f"Fresh {kind}"] = self.fresh
            return self.bar.plain(words, self.app.toggle_help, actions, list(actions)[-1])
        box = round.narration.algorithm.containers[-1].title.split()[-1].lower()
        hiding = f"{'Show' if self.hides_container else 'Hide'} {box}"
        actions = {hiding: self.toggle_container, "Restart": self.start_again}
        actions["Finish"] = self.finish
        so_far = f"   {round.right} / {round.asked} right" if round.asked else ""
        return self.bar.plain(
            f"{round.asked + 1}. {prompt(round.narration)}{so_far}",
            self.app.toggle_help,
            actions,
            width=124,
        )
