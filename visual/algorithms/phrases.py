"""What the records of all searches say alike."""

from labyrinth.problems.grid import WAYS
from labyrinth.runs.steps import ADD, FAILED, FOUND, PUSH, READY
from labyrinth.search.conventions import Conventions
from visual.algorithms.record import ALONE, Container

_STOP = "Stop when an exit E is visited."


def decimal(number: float, digits: int = 2) -> str:
    """7, 7.5 or 7.07."""
    return f"{number:.{digits}f}".rstrip("0").rstrip(".")


def ways(conventions: Conventions) -> str:
    return ", ".join(WAYS[letter] for letter in conventions.order)


def in_order(conventions: Conventions) -> str:
    return f"Always try the neighbours in the order {ways(conventions)}. {_STOP}"


def usual_sentences(container: Container) -> dict[int, str]:
    box, begin = container.title.lower(), container.put.capitalize() + " the start, {cell}."
    return {
        READY: f"Ready. The {box} is empty, and the start is {{start}}.",
        PUSH | ALONE: begin,
        ADD | ALONE: begin,
        FOUND: "Found the exit {goal} in {moves}{price}.",
        FAILED: f"The {box} is empty and no exit was reached: there is no way out.",
    }
