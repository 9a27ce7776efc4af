"""The Python in a student's file, which may also be a notebook or a text file."""

import ast
import json
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from labyrinth.errors import InputError
from labyrinth.homework.starters import starter
from labyrinth.homework.tasks import TASKS

_MOST_READ = 1024**2  # letters of a program
_NOT_PARSED = (SyntaxError, ValueError, RecursionError, MemoryError)


def read(path: Path) -> str:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(_MOST_READ)


def is_python_under_another_name(path: Path) -> bool:
    name = path.name.lower()
    if name.endswith((".ipynb", ".py.txt")):
        return True
    return path.suffix == "" and bool(re.search(r"(?m)^(def|class) \w+.*:\s*$", read(path)))


def as_python(path: Path) -> tuple[str, bytes, list[str]]:
    """Return a name for it that ends in .py, its program, and any notes."""
    stem = re.sub(r"(?i)(\.py)?(\.txt|\.ipynb)$", "", path.name)
    if path.suffix.lower() != ".ipynb":
        return f"{stem}.py", path.read_bytes(), []
    try:
        cells = json.loads(path.read_bytes())["cells"]
        codes = [_without_magics("".join(c["source"])) for c in cells if c["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError(f"{path.name} is not a notebook that can be read") from None
    notes = ["The notebook's code cells were joined. Line numbers count through all of them."]
    for number, code in enumerate(codes):
        if _parsed(code) is None and "def " not in code:  # a scrap, and not the solver
            codes[number] = "\n" * code.count("\n")
            notes.append(f"Code cell {number + 1} is not Python, and was left out.")
    return f"{stem}.py", "\n".join([*codes, ""]).encode(errors="replace"), notes


def _without_magics(code: str) -> str:
    """Take out %magic and !shell lines. A line of Python may begin with % or != too."""
    if re.match(r"\s*%%(?!time|capture|writefile|file)", code):
        return "\n" * code.count("\n")  # the whole cell is in another language
    if _parsed(code) is not None:
        return code
    return re.sub(r"(?m)^([ \t]*)(?:\w+ *= *)?(?:%%?[a-zA-Z]|![^=]).*", r"\1pass", code)


def _parsed(code: str) -> ast.Module | None:
    with suppress(*_NOT_PARSED):
        return ast.parse(code)
    return None


def defines(source: str, names: str) -> bool:
    """Return whether a program seems to define something whose name fits the pattern."""
    return bool(re.search(rf"(?im)^[ \t]*(?:(?:def|class) +(?:{names})\b|(?:{names}) *=)", source))


def is_starter(source: str) -> bool:
    """Return whether its functions and classes are just those of one of our starters."""
    return "check_myself" in source and _definitions(source) in _starters()


@cache
def _starters() -> set[str]:
    return {_definitions(starter(task)) for task in TASKS}


def _definitions(source: str) -> str:
    statements = (_parsed(source) or ast.Module([], [])).body
    return "\n".join(
        ast.dump(s) for s in statements if isinstance(s, ast.FunctionDef | ast.ClassDef)
    )
