"""The records of the searches that keep the path so far, and step back along it."""

from collections.abc import Callable

from labyrinth.grid import OPEN
from labyrinth.runs.marks import PATH, TRIED
from labyrinth.runs.steps import (
    FAILED,
    FOUND,
    POP,
    PUSH,
)
from labyrinth.search.conventions import Conventions
from labyrinth.search.problem import Search
from visual.algorithms.phrases import in_order, usual_sentences, ways
from visual.algorithms.record import (
    AGAIN,
    ALONE,
    PATH_STACK,
    Algorithm,
    Landmark,
    first_of,
    line,
)

PATH_LEGEND = [(PATH, "on the path"), (TRIED, "tried, dead end"), (OPEN, "not tried yet")]
_STEP_BACK = Landmark("dead end", first_of(POP, after=PUSH))


def backtracking(run: Search, conventions: Conventions) -> Algorithm:
    return Algorithm(
        "Backtracking",
        run,
        [PATH_STACK],
        [
            line("push the start", PUSH | ALONE),
            line("while the stack is not empty:"),
            line("  if the top is the exit: done", FOUND),
            line(f"  look {ways(conventions)}"),
            line("  if one of them is free:"),
            line("    push it, mark it as path", PUSH),
            line("  else:"),
            line("    pop the top, mark it tried", POP),
            line("there is no way out", FAILED),
        ],
        usual_sentences(PATH_STACK)
        | {
            PUSH: "From {other} the first free neighbour is {way}. Push {cell}.",
            POP: "Dead end at {cell}: no free neighbour. Pop it and go back to {other}.",
            POP | AGAIN: "{cell} has no free neighbour left either. Pop it and go back to {other}.",
            POP | ALONE: "The start {cell} has no free neighbour left. Pop it too.",
        },
        PATH_LEGEND,
        _STEP_BACK,
        "Push the start. Push the first free neighbour of the top cell; if it has none, pop it. "
        f"A cell is free until it is pushed, which visits it. {in_order(conventions)}",
        conventions,
    )


RECORDS: dict[str, Callable[[Conventions], Algorithm]] = {}
