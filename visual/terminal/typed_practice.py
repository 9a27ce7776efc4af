"""Practice with no window: the student types a line for each visit."""

import sys
from collections.abc import Callable

from labyrinth.errors import InputError
from visual import streams
from visual.algorithms.search_narration import SearchNarration
from visual.boards.kinds import board_of
from visual.messages import Progress
from visual.teaching.practice import Round, prompt

Say = Callable[[str], None]
_HINT, _MOST_ENTRIES = "?", 20


def play(narration: SearchNarration, hide_container: bool, say: Say) -> Round:
    """Ask until the search ends, or the input does."""
    round, board, space = Round(narration), board_of(narration), narration.space
    hint = f" Type {_HINT} for a hint, which is counted." if narration.has_frontier else ""
    say(f"{narration.title}. {narration.method()}\n{board.text_key()}{hint}")
    while question := round.question:
        words = f"{round.asked + 1}. {prompt(narration, question)} {space.how_to_answer}"
        say("\n" + board.as_text())
        for held in () if hide_container else narration.unsorted(_MOST_ENTRIES):
            say(f"{held.container.caption}: {held.in_a_line()}")
        node = _ask(words, round, say)
        if node is None:
            break
        say(round.answer(node))
    else:
        narration.run.seek(len(narration.run))
        say(narration.sentence())
    with Progress("Counting the questions"):
        score = round.score()
    say("\n" + "\n  ".join(score))
    return round


def _ask(words: str, round: Round, say: Say) -> int | None:
    narration = round.narration
    say(words)
    while sys.stdin and streams.is_read() and (line := sys.stdin.readline()):
        typed = line.removeprefix("\ufeff").strip()
        if typed == _HINT and narration.has_frontier:
            round.take_hint()
            for held in narration.containers(_MOST_ENTRIES):
                say(f"{held.container.caption}: {held.in_a_line()}")
            continue
        try:
            return narration.space.find(typed)
        except InputError as error:
            say(f"{error}\n{words}")
    return None
