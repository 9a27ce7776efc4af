"""What a lecturer stops for: a look at one cell, or a question to the class."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from visual.algorithms.search_narration import SearchNarration
from visual.drawing import scene
from visual.drawing.highlights import Highlights
from visual.teaching.inspection import inspect
from visual.teaching.mistakes import Question, explain
from visual.teaching.practice import LETTERS, candidates, prompt


class Discussion(NamedTuple):
    """It takes the narration's place for as long as the player stays at its step."""

    narration: SearchNarration
    step: int
    words: str
    cells: Highlights
    buttons: Mapping[str, "Callable[[], Discussion]"]  # the last is what Enter presses
    is_question: bool = False


def about_cell(narration: SearchNarration, tile: int, step: int) -> Discussion:
    words, steps = inspect(narration, tile, step)
    jumps = {
        f"To step {at:,}": partial(about_cell, narration, tile, at) for at in steps if at != step
    }
    return Discussion(narration, step, words, {tile: (scene.DEEP_BLUE, "")}, jumps)


def show_of_hands(narration: SearchNarration, question: Question, step: int) -> Discussion:
    lettered = dict(zip(LETTERS, candidates(narration, question), strict=False))
    cells = {tile: (scene.DEEP_VIOLET, letter) for letter, tile in lettered.items()}

    def reveal(tile: int) -> Discussion:
        """A wrong cell is explained, and the class may try again."""
        letter, reason = cells[tile][1], explain(narration, question, tile)
        if reason:
            wrong = cells | {tile: (scene.RED, letter)}
            return asking._replace(words=f"Not {letter}. {reason.why}", cells=wrong)
        narration.run.seek(question.step)
        words = f"It is {letter}. {narration.sentence()}"
        return Discussion(narration, question.step, words, {tile: (scene.START, letter)}, {})

    offer = "   ".join(f"{letter} {narration.name(tile)}" for letter, tile in lettered.items())
    buttons = {letter: partial(reveal, tile) for letter, tile in lettered.items()}
    buttons["Answer"] = partial(reveal, question.tile)
    asking = Discussion(
        narration, max(step, question.shown), f"{prompt(narration)}   {offer}", cells, buttons, True
    )
    return asking
