"""Practice as a page. Each of its steps is a question, with the verdict on every node."""

from itertools import chain, islice, repeat

from labyrinth.errors import InputError
from labyrinth.problems.grid import DIRECTIONS
from visual.algorithms.search_narration import SearchNarration
from visual.boards.board import Board, nearest
from visual.boards.kinds import board_of
from visual.export.web import controls_html, panels_html
from visual.export.web.edits import Edits, text
from visual.export.web.page import assemble
from visual.export.web.run_view import NARRATION, RunView
from visual.playback import View
from visual.teaching import practice
from visual.teaching.mistakes import Question, Reason, explain

MAX_ANSWERS = 500_000  # questions times nodes
_MOST_CHOICE_QUESTIONS = 500  # each of which draws its own choices
_COMMANDS = [
    *((f"Point one place {key.lower()}", key) for key in ("Up", "Down", "Left", "Right")),
    ("Answer with what is pointed at", "Return space"),
    controls_html.HIDE,
    ("Finish, and see the score", "End"),
    ("Restart", "r Home"),
    controls_html.LABELS,
    controls_html.HELP,
]


def to_html(narration: SearchNarration, name: str, view: View, hide_container: bool) -> str:
    board = board_of(narration)
    most = _MOST_CHOICE_QUESTIONS if board.shows_one_node else MAX_ANSWERS // len(board.nodes())
    questions = list(islice(practice.questions(narration), most + 1))
    if len(questions) > most:
        raise InputError(
            f"a web page takes up to {most:,} questions on a problem of this size, and this search "
            "asks more. Choose a smaller one."
        )
    edits = Edits()
    run_view = RunView(board, edits, "0", view.tree, view.code, board.shows_table(view))
    score = '<ul id="score" class="card"></ul>'
    hidden = edits.slot("verdicts", "template", 'id="verdicts"')
    buttons = [
        ("h", "Container", controls_html.HIDE[0]),
        ("l", "123", controls_html.LABELS[0]),
        ("End", "Finish"),
        ("r", "Restart"),
        ("?", "? keys"),
    ]
    parts = {
        "title": text(f"Practice: {narration.title}"),
        "name": text(name),
        "counters": edits.slot("counters", "p", 'class="counts"'),
        "main": run_view.alone(score + panels_html.legend(board.legend), _buttons(board)) + hidden,
        "narration": f"<p {NARRATION}></p>",
        "controls": "".join(controls_html.button(*button) for button in buttons),
    }
    kinds: dict[str, int] = {}  # how often each kind of mistake can be made
    choices = []  # the names of those on offer in each question, if they change
    for number, question in enumerate(questions, 1):
        edits.next_step()
        if board.shows_one_node:
            board.offer(practice.candidates(narration, question))
        run_view.record(question.shown)
        edits.show("counters", panels_html.counts([f"question {number:,} / {len(questions):,}"]))
        reasons = [explain(narration, question, node) for node in board.nodes()]
        edits.show("verdicts", (_verdict(narration, question, reason) for reason in reasons))
        choices.append(list(map(narration.name, board.nodes() if board.shows_one_node else ())))
        for kind in dict.fromkeys(reason.kind for reason in reasons if reason):
            kinds[kind] = kinds.get(kind, 0) + 1
    edits.next_step()
    board.offer([])
    run_view.record(len(narration.run))
    edits.show("counters", panels_html.counts(narration.counters()))

    shown = {"with-tree": view.tree, "with-code": run_view.has_source, "wide": board.has_writing}
    shown["with-table"] = run_view.has_table
    return assemble(
        "exercise.js",
        edits,
        parts,
        _COMMANDS,
        {"alone": True, "exercise": True, "without-container": hide_container} | shown,
        labels=view.labels,
        first=0,
        beside=_beside(board),
        start=0 if board.shows_one_node else list(board.nodes()).index(narration.problem.start),
        choices=choices if board.shows_one_node else None,
        prompt=practice.prompt(narration),
        corrections=[practice.correction(narration, question) for question in questions],
        scores=[_score(asked) for asked in range(len(questions) + 1)],
        tallies={k: [practice.tally(narration, k, n) for n in range(kinds[k] + 1)] for k in kinds},
    )


def _score(asked: int) -> str:
    """With a gap for the number of right answers, which can be anything but -1."""
    return practice.score(-1, asked).replace("-1", "{right}")


def _verdict(narration: SearchNarration, question: Question, reason: Reason | None) -> str:
    if reason:
        return f"<p data-kind={reason.kind}>{text(reason.why)}"
    return f"<p>{text(practice.praise(narration, question))}"


def _buttons(board: Board) -> str:
    """Return an invisible button on each node."""
    names = chain(map(board.narration.name, board.nodes()), repeat(""))
    return "".join(
        f'<rect data-cell role="button" tabindex="-1" aria-label="{text(name)}" '
        f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"/>'
        for name, (x, y, width, height) in zip(names, board.places(), strict=False)
    )


def _beside(board: Board) -> dict[str, list[int]]:
    """Return, for each arrow key, which button it leads to from each button."""
    if board.shows_one_node:
        places = board.places()
        return {key: [nearest(places, at, key) for at in range(len(places))] for key in DIRECTIONS}
    index = {node: at for at, node in enumerate(board.nodes())}
    return {key: [index[board.beside(node, key)] for node in index] for key in DIRECTIONS}
