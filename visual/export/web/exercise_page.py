"""Practice as a page. Each of its steps is a question, with the verdict on every node."""

from itertools import islice
from zlib import crc32

from labyrinth.errors import InputError
from labyrinth.problems.grid import DIRECTIONS
from visual.algorithms.search_narration import SearchNarration
from visual.boards.board import Board, labels_of, nearest
from visual.boards.kinds import board_of
from visual.export.web import controls_html, panels_html
from visual.export.web.edits import Edits, text
from visual.export.web.page import assemble
from visual.export.web.run_view import NARRATION, RunView, Wanted, switches_of_boards
from visual.playback import View
from visual.teaching import practice
from visual.teaching.mistakes import KINDS, Question, Reason, explain

MAX_ANSWERS = 500_000  # questions times nodes
_MOST_CHOICE_QUESTIONS = 500  # each of which draws its own choices
_COMMANDS = [
    *((f"Point one place {key.lower()}", key) for key in ("Up", "Down", "Left", "Right")),
    ("Answer with what is pointed at", "Return space"),
    ("Finish, and see the score", "End"),
    ("Restart", "r Home"),
]
_HINT = "A hint: the sorted container", "h"
_RESTART = (
    '<dialog id="restart" aria-label="Restart">'
    f"<p>{practice.GIVE_UP}</p>"
    '<button type="button">Go on</button> <button type="button" id="give-up">Give up</button>'
    "</dialog>"
)


def to_html(narration: SearchNarration, name: str, view: View, hide_container: bool) -> str:
    board, edits = board_of(narration), Edits()
    questions = _questions(narration, board)
    wanted = Wanted(
        labels=labels_of([board], view.labels),
        tree=view.tree,
        source=view.code,
        table=board.shows_table(view._replace(rules=True)),
        buttons=True,
        rules=board.rules(),
    )
    run_view = RunView(board, edits, "0", wanted)
    hint = [_HINT] if narration.has_frontier else []
    buttons = [("h", "Hint")] if hint else []
    buttons += [("End", "Finish"), ("r", "Restart"), ("?", "? keys")]
    parts = {
        "title": text(f"Practice: {narration.title}"),
        "name": text(name),
        "main": run_view.alone('<ul id="score" class="card"></ul>'),
        "legend": panels_html.legend(board.legend),
        "counters": edits.slot("counters", "p", 'class="counts"'),
        "narration": f"<p {NARRATION}></p>",
        "remark": edits.slot("verdicts", "template", 'id="verdicts"') + _RESTART,
        "controls": "".join(controls_html.button(*button) for button in buttons),
    }
    asked = [_record(narration, run_view, edits, question) for question in questions]
    edits.next_step()
    board.offer([])
    run_view.record(len(narration.run))
    edits.show("counters", panels_html.counts(narration.counters()))

    hide = controls_html.HIDE._replace(key="Shift-h")
    switches = {hide: hide_container, **switches_of_boards([run_view], view)}
    looks = {"alone": True, "exercise": True, "has-writing": board.has_writing}
    looks |= {"with-tree": view.tree, "with-code": view.code, "with-table": run_view.has_table}
    kinds = [*KINDS, *practice.OTHER_COUNTS]
    return assemble(
        "exercise.js",
        edits,
        parts,
        [*_COMMANDS, *hint],
        switches,
        looks,
        labels=wanted.labels,
        first=0,
        identity=crc32(repr((edits.fragments, edits.steps)).encode()),
        beside=_beside(board),
        start=0 if board.shows_one_node else list(board.nodes()).index(narration.problem.start),
        questions=asked,
        praise=practice.PRAISE,
        score=_with_gap(practice.score(-1, len(questions))),
        tallies={kind: _with_gap(practice.tally(narration, kind, -1)) for kind in kinds},
    )


def _questions(narration: SearchNarration, board: Board) -> list[Question]:
    most = _MOST_CHOICE_QUESTIONS if board.shows_one_node else MAX_ANSWERS // len(board.nodes())
    questions = list(islice(practice.questions(narration), most + 1))
    if len(questions) > most:
        raise InputError(
            f"a web page takes up to {most:,} questions on a problem of this size, and this search "
            "asks more. Choose a smaller one."
        )
    return questions


def _record(
    narration: SearchNarration, run_view: RunView, edits: Edits, question: Question
) -> dict[str, object]:
    """Add a question to the edits, and return what else the script needs for it."""
    board = run_view.board
    edits.next_step()
    if board.shows_one_node:
        board.offer(practice.candidates(narration, question))
    run_view.record(question.shown)
    reasons = [explain(narration, question, node) for node in board.nodes()]
    edits.show("verdicts", (_verdict(narration, question, reason) for reason in reasons))
    return {
        "prompt": practice.prompt(narration, question),
        "correction": practice.correction(narration, question),
        "goOn": practice.how_to_go_on(narration, question),
        "choices": list(map(narration.name, board.nodes())) if board.shows_one_node else None,
    }


def _with_gap(words: str) -> str:
    """Return words that were made for a count of -1 with a gap for any count."""
    return words.replace("-1", "{count}", 1)


def _verdict(narration: SearchNarration, question: Question, reason: Reason | None) -> str:
    if reason:
        return f"<p data-kind={reason.kind}>{text(reason.why)}"
    return f"<p>{text(practice.step_taken(narration, question))}"


def _beside(board: Board) -> dict[str, list[int]]:
    """Return, for each arrow key, which button it leads to from each button."""
    if board.shows_one_node:
        places = board.places()
        return {key: [nearest(places, at, key) for at in range(len(places))] for key in DIRECTIONS}
    index = {node: at for at, node in enumerate(board.nodes())}
    return {key: [index[board.beside(node, key)] for node in index] for key in DIRECTIONS}
