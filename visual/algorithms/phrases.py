"""What the records of all searches say alike."""

from labyrinth.runs.steps import ADD, FAILED, FOUND, PUSH, READY
from visual.algorithms.record import ALONE, Container

IN_ORDER = "{order_rule} {stop_rule}"


def decimal(number: float, digits: int = 2) -> str:
    """Return 7, 7.5 or 7.07."""
    return f"{number:.{digits}f}".rstrip("0").rstrip(".")


def grouped(number: float) -> str:
    """Return a cost as 1,234 or 1,234.5."""
    return f"{number:,.6f}".rstrip("0").rstrip(".")


def usual_sentences(container: Container) -> dict[int, str]:
    box, begin = container.title.lower(), container.put.capitalize() + " the start, {node}."
    return {
        READY: f"Ready. The {box} is empty, and the start is {{start}}.",
        PUSH | ALONE: begin,
        ADD | ALONE: begin,
        FOUND: "Found the {goal_noun} {goal} in {moves}{price}.",
        FAILED: f"The {box} is empty and no {{goal_noun}} was reached: there is {{no_route}}.",
    }
