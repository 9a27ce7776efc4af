"""The Python file of a puzzle. It is the user's own program, so its mistakes are told by line."""

import os
import runpy
import sys
import traceback
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from inspect import getdoc
from itertools import islice
from math import inf
from numbers import Real
from typing import Any

from labyrinth.errors import InputError, quoted

MOST_NEIGHBORS = 1_000_000  # of one state
_NEEDED = {"start": "start", "neighbors": "neighbors(state)", "is_goal": "is_goal(state)"}
_FUNCTIONS = ("neighbors", "is_goal", "cost", "h", "show", "parse")
_USE_A_TUPLE = "Use a tuple in place of a list, and a frozenset in place of a set."


class PuzzleFile:
    """Calls the functions that a puzzle defines, and checks what they return."""

    def __init__(self, defined: Mapping[str, Any], path: str = "") -> None:
        """With no path they are defined in a notebook, which shows their errors in its own way."""
        self.defined, self.path = dict(defined), path
        if missing := [words for name, words in _NEEDED.items() if name not in defined]:
            raise self._fault(
                "",
                f"a puzzle must define {' and '.join(missing)}. --new-problem writes an example.",
            )
        for name in _FUNCTIONS:
            if name in defined and not callable(defined[name]):
                raise self._fault("", f"{name} must be a function. Give this value another name.")

    @classmethod
    def run(cls, path: str) -> "PuzzleFile":
        """What the file prints goes to stderr, apart from our results."""
        folder = os.path.dirname(os.path.abspath(path))
        sys.path.append(folder)  # for modules of its own
        try:
            return cls(runpy.run_path(path, {"print": partial(print, file=sys.stderr)}), path)
        except InputError:
            raise
        except (Exception, SystemExit) as error:
            raise _located(error, path) from None
        finally:
            sys.path.remove(folder)

    def estimates(self) -> dict[str, str]:
        """Return the function of each heuristic, by its name. `h` itself comes first."""
        named = {
            name[2:].lower(): name
            for name, value in self.defined.items()
            if name.startswith("h_") and callable(value)
        }
        if "h" not in self.defined:
            return {"zero": "", **named}
        same = [name for name in named if self.defined[named[name]] is self.defined["h"]]
        return {same[0] if same else "given": "h", **named, "zero": ""}

    def described(self, name: str = "") -> str:
        """Return the docstring of a function, or of the whole file, on one line."""
        words = getdoc(self.defined[name]) if name else self.defined.get("__doc__")
        return " ".join(str(words or "").split())

    def start(self, typed: str | None) -> Hashable:
        if typed is None:
            return self.checked_state(self.defined["start"], "")
        if "parse" not in self.defined:
            raise self._fault("", "--start needs a function parse(text) that returns a state.")
        return self.checked_state(self.call("parse", typed), "parse")

    def call(self, name: str, argument: object) -> Any:
        try:
            return self.defined[name](argument)
        except (Exception, SystemExit) as error:
            raise self._failure(error, name) from None

    def neighbors(self, state: Hashable) -> list[Hashable]:
        """Return the neighbours in an order that is the same in every run."""
        try:
            listed = self.defined["neighbors"](state)
        except (Exception, SystemExit) as error:
            raise self._failure(error, "neighbors") from None
        return listed if type(listed) is list else self._as_list(listed)

    def _as_list(self, given: object) -> list[Hashable]:
        if isinstance(given, Mapping) and "cost" not in self.defined:
            raise self._fault(
                "neighbors",
                "neighbors returned a dict. Return a list, and define cost(state, next_state).",
            )
        if isinstance(given, str) or not isinstance(given, Iterable):
            raise self._fault(
                "neighbors", f"neighbors returned {_brief(given)}. Return a list of states."
            )
        try:
            listed = list(islice(given, MOST_NEIGHBORS + 1))  # a generator runs only now
        except (Exception, SystemExit) as error:
            raise self._failure(error, "neighbors") from None
        if len(listed) > MOST_NEIGHBORS:
            raise self._fault("neighbors", f"a state may have up to {MOST_NEIGHBORS:,} neighbours.")
        return sorted(listed, key=repr) if isinstance(given, set | frozenset) else listed

    def cost(self, state: Hashable, next_state: Hashable) -> float:
        try:
            value = self.defined["cost"](state, next_state)
        except (Exception, SystemExit) as error:
            raise self._failure(error, "cost") from None
        return self._number(value, "cost", (state, next_state))

    def estimate(self, name: str, states: Sequence[Hashable]) -> Callable[[int], float]:
        """Return h as a function of a state's number. A* calls it often, so it does little else."""
        function = self.defined[name]

        def h(node: int) -> float:
            try:
                value = function(states[node])
            except (Exception, SystemExit) as error:
                raise self._failure(error, name) from None
            if type(value) is int and value >= 0:
                return value
            return self._number(value, name, [states[node]])

        return h

    def _number(self, value: object, name: str, states: Iterable[Hashable]) -> float:
        if not isinstance(value, Real) or not 0 <= float(value) < inf:
            call = f"{name}({', '.join(map(_brief, states))})"
            raise self._fault(name, f"{call} returned {_brief(value)}. Return a number, 0 or more.")
        number = float(value)
        return int(number) if number.is_integer() else number

    def text(self, state: Hashable) -> str:
        """A class's own __str__ may fail, and so does a number of thousands of digits."""
        try:
            return str(state)
        except Exception as error:
            raise self._failure(error, "neighbors") from None

    def shown(self, state: Hashable) -> list[str]:
        """Return the lines of a state's picture; none, if the puzzle has no `show`."""
        if "show" not in self.defined:
            return []
        text = self.call("show", state)
        if not isinstance(text, str):
            raise self._fault("show", f"show returned {_brief(text)}. Return a string.")
        return text.expandtabs(4).strip("\r\n").splitlines()

    def checked_state(self, state: Any, origin: str) -> Hashable:
        """Return a state that the function `origin` gave, if it is hashable."""
        try:
            hash(state)
        except TypeError:
            raise self._fault(
                origin, f"the state {_brief(state)} is not hashable. {_USE_A_TUPLE}"
            ) from None
        hashable: Hashable = state
        return hashable

    def _fault(self, function: str, what: str) -> InputError:
        return InputError(f"{_place(self.path, _first_line(self.defined.get(function)))}{what}")

    def _failure(self, error: BaseException, function: str) -> BaseException:
        if not self.path:
            return error
        return _located(error, self.path, _first_line(self.defined[function]))


def _located(error: BaseException, path: str, line: int = 0) -> BaseException:
    """Return an error as a message with the last line of the file that ran."""
    if isinstance(error, MemoryError):
        return error
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename == path:
            line = number
    words = str(error)
    if isinstance(error, SyntaxError):
        line, words = line or error.lineno or 0, error.msg
    advice = f" {_USE_A_TUPLE}" if "unhashable" in words else ""
    what = f"{type(error).__name__}: {words[:300]}".rstrip(": .")
    return InputError(f"{_place(path, line)}{what}.{advice}")


def _first_line(function: Callable[..., object] | None) -> int:
    code = getattr(function, "__code__", None)
    return code.co_firstlineno if code else 0


def _place(path: str, line: int) -> str:
    if not path:
        return ""
    return f"{path}, line {line}: " if line else f"{path}: "


def _brief(value: object) -> str:
    if isinstance(value, str):
        return quoted(value)
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:37]}..."
