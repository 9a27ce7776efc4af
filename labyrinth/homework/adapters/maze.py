"""Our own interface, which the starters use."""

from types import ModuleType
from typing import Any

INTERFACE, NAMES = "solve(maze)", "solve"
YES_OR_NO = False


def find(student: ModuleType, task: str) -> Any:
    found = getattr(student, "solve", None)
    return found if callable(found) else None


def solve(maze: Any, student: ModuleType) -> Any:
    return student.solve(maze)
