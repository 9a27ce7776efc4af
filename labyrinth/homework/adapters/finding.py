"""Find a student's function or class by its usual names, and call it."""

import os
import re
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

from labyrinth.homework.tasks import TASKS

ANY_SEARCH = "|".join(rf"\w*(?:{task.usual_names})\w*" for task in TASKS.values() if task.order)

# For each thing that a function may be given, a pattern for what students call its parameter
_PARAMETERS = {
    "h": r"h|h_\w+|\w*heur\w*|estimates?",
    "start": r"s|\w*(start|source|src|init|begin|root|origin)\w*",
    "goal": r"t|e|\w*(goal|end|target|dest|dst|stop|finish|exit)\w*",
    "problem": r"\w*(graph|grid|maze|adj|map|matrix|board|tree)\w*",
}


def spelled(thing: object, name: str) -> Any:
    """Return an attribute by its snake_case or its camelCase name, or None."""
    camel_case = name[0] + name.title()[1:].replace("_", "")
    return getattr(thing, name, None) or getattr(thing, camel_case, None)


def class_with(student: ModuleType, *methods: str) -> Any:
    """Return the student's class with these methods. The file's own, and the last, come first."""

    def preference(one: type) -> tuple[bool, bool]:
        return one.__module__ == student.__name__, one.__name__ in ("Maze", "Stack")

    classes = [each for each in _own(student).values() if isinstance(each, type)]
    fitting = [one for one in classes if all(spelled(one, method) for method in methods)]
    return max(fitting[::-1], key=preference, default=None)


def _own(student: ModuleType) -> dict[str, Any]:
    """Return the classes and functions that come from the student's folder."""
    folder, found = os.path.dirname(str(student.__file__)), {}
    for name, value in vars(student).items():
        if isinstance(value, type | FunctionType):
            module = sys.modules.get(value.__module__)
            if str(getattr(module, "__file__", "")).startswith(folder):
                found[name] = value
    return found


def search_function(student: ModuleType, task: str) -> Any:
    """Return the only function for the task that takes a problem, a start and a goal."""
    functions = {
        name: value
        for name, value in _own(student).items()
        if isinstance(value, FunctionType) and roles_of(value)
    }
    own = TASKS[task].usual_names
    named = [name for name in functions if re.search(own, name, re.IGNORECASE)]
    general = [
        name
        for name in functions
        if re.search("search|solve|shortest|find", name, re.IGNORECASE)
        and not re.fullmatch(ANY_SEARCH, name, re.IGNORECASE)
    ]
    names = named or general
    # `dfs` may have a helper, `dfs_visit`. Between `dfs_loop` and `dfs_recursive` we cannot choose.
    plainest = [name for name in names if all(name in other for other in names)]
    return functions[plainest[0]] if plainest else None


@cache
def roles_of(function: FunctionType) -> dict[str, str]:
    """Return what each parameter is for, or nothing if that is not clear."""
    code = function.__code__
    names = code.co_varnames[: code.co_argcount]
    required = names[: len(names) - len(function.__defaults__ or ())]
    roles: dict[str, str] = {}
    for name in names:
        for role, pattern in _PARAMETERS.items():
            if role not in roles.values() and re.fullmatch(pattern, name, re.IGNORECASE):
                roles[name] = role
                break
    # Names that say nothing are taken in the usual order.
    unknown = [name for name in required if name not in roles]
    missing = [role for role in ("problem", "start", "goal") if role not in roles.values()]
    if len(unknown) != len(missing):
        return {}
    roles.update(zip(unknown, missing, strict=True))
    return {name: role for name, role in roles.items() if role != "h" or name in required}


def call(function: FunctionType, problem: object, maze: Any) -> Any:
    roles = roles_of(function)
    given = {"problem": problem, "start": maze.start, "goal": maze.exits[0]}
    if "h" in roles.values():
        given["h"] = _Estimates({node: maze.h(node) for node in maze.graph()})
    return function(**{name: given[role] for name, role in roles.items()})


class _Estimates(dict[Any, float]):
    """h for each node. Some students look it up, and others call it."""

    def __call__(self, node: object, *goal: object) -> float:
        return self[node]


def saved(lines: Iterable[str]) -> str:
    """Write a maze file for a class that reads one, and return its name."""
    path = Path("maze_to_solve.txt")
    path.unlink(missing_ok=True)  # writing over a file can wait for the disk
    path.write_text("".join(line + "\n" for line in lines))
    return path.name
