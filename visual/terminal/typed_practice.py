"""Practice with no window: the student types a line for each visit."""

import sys
from collections.abc import Callable

from labyrinth.errors import InputError
from labyrinth.problems.problem import Space
from visual import streams
from visual.algorithms.search_narration import SearchNarration
from visual.boards.kinds import board_of
from visual.teaching.practice import Round, prompt

Say = Callable[[str], None]


def play(narration: SearchNarration, hide_container: bool, say: Say) -> Round:
    """Ask until the search ends, or the input does."""
    round, board, space = Round(narration), board_of(narration), narration.space
    say(f"{narration.title}. {narration.method()}\n{board.text_key()}")
    while question := round.question:
        narration.run.seek(question.shown)
        say("\n" + board.as_text())
        for held in () if hide_container else narration.containers(10):
            say(f"{held.container.caption}: {held.in_a_line()}")
        node = _ask(f"{round.asked + 1}. {prompt(narration)} {space.how_to_answer}", space, say)
        if node is None:
            break
        say(round.answer(node))
    else:
        narration.run.seek(len(narration.run))
        say(narration.sentence())
    say("\n" + "\n  ".join(round.score()))
    return round


def _ask(words: str, space: Space, say: Say) -> int | None:
    say(words)
    while sys.stdin and streams.is_read() and (typed := sys.stdin.readline()):
        try:
            return space.find(typed.removeprefix("\ufeff").strip())
        except InputError as error:
            say(f"{error}\n{words}")
    return None
