"""An adapter says how an assignment is called. It is a Python file: ours, or a teacher's."""

import os
import re
import sys
import traceback
from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib import import_module
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from labyrinth.errors import InputError, quoted
from labyrinth.homework.cases import EXITS, LARGE, NO_WAY_OUT, Case
from labyrinth.homework.maze_case import MazeCase

RECOGNISED = ("necaise", "original", "runestone", "maze")  # these need no --adapter
BUNDLED = ("grid", "graph", "cs50", "cs188", "cs440", *RECOGNISED)
SWITCHES = ("COSTS", "SEVERAL_EXITS", "NO_WAY_OUT", "LARGE", "YES_OR_NO")


class AdapterFault(BaseException):
    """A mistake of the teacher's. It is no Exception, which a student's `except` might swallow."""


class Adapter:
    def __init__(self, module: ModuleType, name: str) -> None:
        self._module, self.name, self.is_ours = module, name, name in BUNDLED
        self.path = str(module.__file__)
        self.solve: Callable[[Any, ModuleType], Any] = self._get("solve", None)
        self.problems: str = self._get("PROBLEMS", "mazes")
        switches = [self._get(switch, True) for switch in SWITCHES]
        self.costs, self.several_exits, self.no_way_out, self.large, self.yes_or_no = switches

    def _get(self, name: str, default: object) -> Any:
        return getattr(self._module, name, default)

    def find(self, student: ModuleType, task: str) -> Any:
        """Return the function or class that it calls. A teacher's adapter does not say."""
        return self._module.find(student, task) if self.is_ours else student

    def interface(self, student: ModuleType, task: str) -> str:
        """Return, for the student, how the code is called."""
        if not self.is_ours:
            return f"the adapter {os.path.basename(self.name)}"
        found = self.find(student, task)
        title: str = self._module.INTERFACE
        return title.format(name=getattr(found, "__name__", task))

    def wants(self, kind: str) -> bool:
        switches = {EXITS: self.several_exits, NO_WAY_OUT: self.no_way_out, LARGE: self.large}
        return bool(switches.get(kind, True))

    def fit(self, case: Case) -> Case | None:
        """Return the nearest case that the assignment asks for, if there is one."""
        if case.has_costs and not self.costs:
            case = case.without_costs()
        if isinstance(case, MazeCase):
            grid = case.grid
            if grid.thin and self.name != "maze":  # the others know only walls that are cells
                grid = replace(grid, thin=False)
            if len(grid.exits) > 1 and not self.several_exits:
                grid = replace(grid, exits=frozenset([min(grid.exits)]))
            if self.is_ours and hasattr(self._module, "fit"):
                grid = self._module.fit(grid)
            case = case if grid is case.grid else MazeCase(grid)
        return case if self.no_way_out or case.best_route() else None

    def fault(self, error: BaseException) -> AdapterFault:
        return AdapterFault(_describe(error, self.name, self.path))

    def line_of(self, error: BaseException) -> str:
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == self.path]
        if self.is_ours or not frames:
            return ""
        return f"{os.path.basename(self.name)}, line {frames[-1].lineno}: {frames[-1].line}"


def is_teachers(name: str) -> bool:
    return bool(name) and name not in BUNDLED


def check_name(name: str) -> None:
    if is_teachers(name) and not os.path.isfile(name):
        raise InputError(
            f"{name}: no such file. --adapter takes a .py file, or one of {', '.join(BUNDLED)}."
        )


def ours(name: str) -> Adapter:
    return Adapter(import_module(f"labyrinth.homework.adapters.{name}"), name)


def load(name: str, path: str, support: Sequence[str]) -> Adapter:
    """Run a teacher's adapter. It may import what lies beside it, and the support files."""
    if name in BUNDLED:
        return ours(name)
    module = sys.modules["__adapter__"] = ModuleType("__adapter__")
    module.__file__, paths = path, sys.path[:]
    sys.path += [os.path.dirname(file) for file in (path, *support)]
    try:
        SourceFileLoader(module.__name__, path).exec_module(module)
    except BaseException as error:
        raise AdapterFault(_describe(error, name, path)) from None
    finally:
        sys.path[:] = paths
    adapter = Adapter(module, name)
    if problem := _what_is_wrong(adapter, module):
        raise AdapterFault(f"{name}: {problem}")
    return adapter


def _what_is_wrong(adapter: Adapter, module: ModuleType) -> str:
    from difflib import get_close_matches
    from inspect import signature

    try:
        signature(adapter.solve).bind("maze", "student")
    except (TypeError, ValueError):
        return "it defines no solve(maze, student). --new-adapter writes an example."
    if adapter.problems not in ("mazes", "graphs"):
        return f'PROBLEMS is {adapter.problems!r:.40}. Make it "mazes" or "graphs".'
    known = [*SWITCHES, "PROBLEMS"]
    for name, value in vars(module).items():
        if name in SWITCHES and value not in (True, False):
            return f"{name} is {value!r:.40}. Make it True or False."
        near = get_close_matches(name.upper(), known, n=1, cutoff=0.85)
        if near and name not in known and isinstance(value, bool | str):
            return f"{quoted(name)} is no switch. The nearest is {near[0]}."
    return ""


def _describe(error: BaseException, name: str, path: str) -> str:
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if _is_in(frame, path)]
    words = str(error)
    if isinstance(error, SyntaxError) and error.filename == path:
        lines, words = [error.lineno or 1], error.msg
    place = f"{name}, line {lines[-1]}" if lines else name
    return f"{place}: {type(error).__name__}: {words:.200}. Correct the adapter, and mark again."


def _is_in(frame: Any, path: str) -> bool:
    return bool(frame.f_code.co_filename == path)


def recognise(adapters: Sequence[Adapter], student: ModuleType, source: str) -> Adapter | None:
    """A `solve` may only drive another interface, or have a helper that looks like one."""
    if ".neighbors" in source:
        adapters = sorted(adapters, key=lambda adapter: adapter.name != "maze")
    return next((adapter for adapter in adapters if adapter.find(student, "")), None)


def wanted_names(name: str) -> str:
    """Return a pattern for the names that an adapter looks for, without running a teacher's."""
    if not is_teachers(name):
        modules = [
            f"labyrinth.homework.adapters.{each}" for each in ([name] if name else RECOGNISED)
        ]
        return "|".join(import_module(module).NAMES for module in modules)
    source = Path(name).read_text(encoding="utf-8", errors="replace")
    return "|".join(re.findall(r"\bstudent\.(\w+)", source)) or r"\w+"
