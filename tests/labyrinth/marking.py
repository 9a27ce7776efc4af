"""Mark one text as a hand-in."""

from pathlib import Path

from labyrinth.homework import grading
from labyrinth.homework.assignment import Homework
from labyrinth.homework.hand_ins import HandIn

HAND_INS = Path(__file__).with_name("hand_ins")
SOLVERS = (HAND_INS / "solvers.py").read_text()


def mark(here, text, changes=(), task="backtracking", **settings):
    for old, new in dict(changes).items():
        assert old in text
        text = text.replace(old, new)
    (here / "mine.py").write_text(text)
    [(_, result)] = grading.mark_all([(HandIn.of("mine.py"), Homework(task, **settings))])
    return result


def solving(call):
    """Return a hand-in whose `solve` returns this call of the functions in solvers.py."""
    return f"{SOLVERS}\ndef solve(maze):\n    return {call}\n"
