"""What a lecturer stops for: a look at one node, or a question to the class."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from visual.algorithms.search_narration import SearchNarration
from visual.drawing import scene
from visual.teaching.inspection import inspect
from visual.teaching.mistakes import Question, explain
from visual.teaching.practice import LETTERS, candidates, prompt


class Discussion(NamedTuple):
    """It takes the narration's place for as long as the player stays at its step."""

    narration: SearchNarration
    step: int
    words: str
    highlights: Mapping[int, tuple[str, str]]  # for some nodes, a colour and perhaps a letter
    buttons: Mapping[str, "Callable[[], Discussion]"]  # the last is what Enter presses
    is_question: bool = False


def about_node(narration: SearchNarration, node: int, step: int) -> Discussion:
    words, steps = inspect(narration, node, step)
    jumps = {
        f"To step {at:,}": partial(about_node, narration, node, at) for at in steps if at != step
    }
    return Discussion(narration, step, words, {node: (scene.DEEP_BLUE, "")}, jumps)


def show_of_hands(narration: SearchNarration, question: Question, step: int) -> Discussion:
    lettered = dict(zip(LETTERS, candidates(narration, question), strict=False))
    highlights = {node: (scene.DEEP_VIOLET, letter) for letter, node in lettered.items()}

    def reveal(node: int) -> Discussion:
        """A wrong node is explained, and the class may try again."""
        letter, reason = highlights[node][1], explain(narration, question, node)
        if reason:
            wrong = highlights | {node: (scene.RED, letter)}
            return asking._replace(words=f"Not {letter}. {reason.why}", highlights=wrong)
        narration.run.seek(question.step)
        words = f"It is {letter}. {narration.sentence()}"
        return Discussion(narration, question.step, words, {node: (scene.START, letter)}, {})

    offer = "   ".join(f"{letter} {narration.name(node)}" for letter, node in lettered.items())
    buttons = {letter: partial(reveal, node) for letter, node in lettered.items()}
    buttons["Answer"] = partial(reveal, question.node)
    asking = Discussion(
        narration,
        max(step, question.shown),
        f"{prompt(narration, question)}   {offer}",
        highlights,
        buttons,
        True,
    )
    return asking
