"""The trace function: at each line of the student's files, it notes what has changed."""

import ast
import inspect
import os
import random
import sys
import threading
import tokenize
from collections import deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from itertools import pairwise
from types import CodeType, FrameType
from typing import Any, NoReturn

from labyrinth.tracing import values
from labyrinth.tracing.source import Lookup, Mentions, Name, mentions
from labyrinth.tracing.trace import (
    MAX_LINES,
    Access,
    Call,
    Ending,
    Expansion,
    Moving,
    Position,
    Sighting,
    Table,
    Trace,
    Variable,
)
from labyrinth.tracing.values import CODE, CONTAINERS, PLAIN
from labyrinth.tracing.watching import Containers, Graphs, Label, Tables, TooFull

MILESTONE = MAX_LINES // 5  # lines between signs of life
FIXED = PLAIN | {tuple}


class Recorder:
    def __init__(
        self, folder: str, stop: Callable[[Ending, str], NoReturn], busy: Callable[[int], None]
    ) -> None:
        self.trace = Trace()
        self.stop, self.busy = stop, busy
        self.deepest = sys.getrecursionlimit()  # as far as the program knows
        self.tables, self.graphs = Tables(self.trace), Graphs(self.trace)
        nodes_in = partial(values.nodes, names=self.graphs.names)
        self._of_cells = Containers(self.trace, self.trace.cells.holders, values.pairs)
        self._of_nodes = Containers(self.trace, self.trace.nodes.holders, nodes_in)
        self.lock = threading.RLock()
        # The latest exceptions, each with the time, call and line at which it began.
        self.raised: deque[tuple[object, int, Call, int]] = deque(maxlen=16)
        self.chains: dict[Hashable, tuple[list[Any], list[Any]]] = {}
        self._folder = folder + os.sep
        self._files: dict[str, tuple[str, dict[int, Mentions]] | None] = {}

    def __call__(self, frame: FrameType, event: str, _: object) -> "_Frame | None":
        """Python calls this for each new frame, and what it returns for each line of it."""
        if isinstance(frame.f_trace, _Frame):  # a generator goes on
            return frame.f_trace
        path = frame.f_code.co_filename
        if path == random.__file__:
            self.trace.dice.append(len(self.trace.lines))
        if not (file := self.read(path)):
            return None
        with self.lock:
            watched = _Frame(self, frame, *file)
        if watched.depth > self.deepest:
            # An error from a trace function would end the tracing; one from a profiler does not.
            sys.setprofile(_overflow)
            return None
        return watched

    def follow(self, key: Hashable, label: Label, container: Any, linked: bool = False) -> None:
        """Note how a container has changed, if it holds cells or nodes."""
        self._of_cells.look(key, label, container, linked)
        if self.graphs.names:
            self._of_nodes.look(key, label, container, linked)

    def name_of(self, path: str) -> str:
        return os.path.abspath(path).removeprefix(self._folder).replace(os.sep, "/")

    def read(self, path: str) -> tuple[str, dict[int, Mentions]] | None:
        """The name of a file and what its lines mention, if it is the student's own."""
        if path not in self._files:
            self._files[path], name = None, self.name_of(path)
            if not os.path.isabs(name) and "-packages" not in name:
                # Python itself will say what is wrong with a file that cannot be parsed.
                with suppress(OSError, SyntaxError, ValueError), tokenize.open(path) as file:
                    self.trace.sources[name] = file.read().removesuffix("\n").split("\n")
                    tree = ast.parse("\n".join(self.trace.sources[name]))
                    self._files[path] = name, mentions(tree)
        return self._files[path]


def _overflow(frame: FrameType, event: str, _: object) -> None:
    raise RecursionError("maximum recursion depth exceeded")


class _Frame:
    """Watches one call."""

    def __init__(
        self, recorder: Recorder, frame: FrameType, file: str, lines: dict[int, Mentions]
    ) -> None:
        self._recorder, self._trace, self._lines = recorder, recorder.trace, lines
        below, code = frame.f_back, frame.f_code
        while below and not isinstance(below.f_trace, _Frame):
            below = below.f_back
        caller = below.f_trace if below and isinstance(below.f_trace, _Frame) else None
        self.depth: int = caller.depth + 1 if caller else 1
        inside: dict[CodeType, Call] = caller.inside if caller else {}
        start = len(self._trace.lines) + 1
        called_by, line = (caller.call, caller._line) if caller else (None, 0)
        self.call: Call = Call(code.co_name, file, called_by, inside.get(code), start, line)
        self.inside: dict[CodeType, Call] = inside | {code: self.call}
        self._trace.calls.append(self.call)
        self._fixed: dict[Name, object] = {}  # values that cannot change, and were looked at
        self._pairs: set[tuple[Name, Name]] = set()
        self._locals: dict[str, Any] = {}
        self._globals = frame.f_globals
        self._line: int = 0
        # Before its first line, a call has been given its arguments.
        names = [(name,) for name in code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]]
        self._last = Mentions(dict.fromkeys(names), assigned=set(pairwise(names)))
        for (name,) in names:  # a graph first, so that its nodes are known among the others
            with suppress(Exception):
                recorder.graphs.look(name, frame.f_locals.get(name))

    def __call__(self, frame: FrameType, event: str, result: Any) -> "_Frame":
        recorder, trace = self._recorder, self._trace
        with recorder.lock:
            if event == "exception":
                if all(result[1] is not error for error, *_ in recorder.raised):
                    recorder.raised.append((result[1], len(trace.lines), self.call, self._line))
                return self
            # In Python 3.12, asking a module for f_locals wipes its comprehensions' variables.
            in_function = frame.f_code.co_flags & inspect.CO_OPTIMIZED
            may_ask = in_function or sys.version_info >= (3, 13)
            self._locals = frame.f_locals if may_ask else self._globals
            self._safely(self._after_line)
            if event == "return":
                self.call.end = len(trace.lines)
                simple = type(result) in PLAIN or isinstance(result, (tuple, *CONTAINERS))
                self.call.succeeded = bool(result) if simple else True
            elif event == "line":
                if len(trace.lines) >= MAX_LINES:
                    recorder.stop(Ending.TOO_LONG, "")
                if trace.lines and not len(trace.lines) % MILESTONE:
                    recorder.busy(len(trace.lines))
                self._line = frame.f_lineno or self._line
                trace.running.append(self.call)
                trace.lines.append(self._line)
                self._last = self._lines[self._line]
                self._safely(self._before_line)
        return self

    def _safely(self, look: Callable[[Mentions], None]) -> None:
        try:
            look(self._last)
        except TooFull as full:
            self._recorder.stop(Ending.TOO_FULL, str(full))
        except Exception:  # a value too odd to read must not become the student's error
            pass

    def _before_line(self, line: Mentions) -> None:
        self._see_pairs(line.used)
        self._pairs |= line.used
        for lookup in line.lookups:
            self._see_lookup(lookup)

    def _see_lookup(self, lookup: Lookup) -> None:
        trace, value, name = self._trace, self._value(lookup.table), ".".join(lookup.table)
        if table := self._look_at_table(lookup.table, value):
            found = [values.index(index, self._value) for index in lookup.indexes]
            table.name = name
            if cell := values.pairs(found[0] if len(found) == 1 else tuple(found)).get(""):
                accesses = trace.writes if lookup.writes else trace.reads
                accesses.append(Access(len(trace.lines), table, cell))
        elif len(lookup.indexes) == 1 and self._recorder.graphs.names:
            node, time = values.index(lookup.indexes[0], self._value), len(trace.lines)
            if not values.is_name(node):
                return
            if lookup.writes:
                trace.noted.append((time, str(node)))
            elif graph := self._recorder.graphs.look(name, value):
                variable = self._variable(ast.unparse(lookup.indexes[0]))
                trace.expansions.append(
                    Expansion(time, graph, str(node), variable, lookup.is_chosen)
                )

    def _after_line(self, line: Mentions) -> None:
        self._see_pairs(line.assigned)
        if line.stepped:
            self._see_pairs({pair for pair in self._pairs if line.stepped in pair})
        for name in line.names:
            if name[0] in self._locals or name[0] in self._globals:
                self._look_at(name)

    def _look_at(self, name: Name) -> None:
        """Note what a variable or an attribute holds now."""
        is_local = name[0] in self._locals
        owner: object = self.call if is_local else self._globals
        value = self._value(name[:1])
        for length, part in enumerate(name[1:], 1):
            inner = values.attribute(value, part)
            if inner is None or isinstance(inner, CODE):  # in queue.pop(), it is the queue
                name = name[:length]
                break
            owner, value = value, inner
        if type(value) in FIXED:
            if self._fixed.get(name, self) is value:
                return
            self._fixed[name] = value
        elif isinstance(value, CODE):
            return
        text, graphs = ".".join(name), self._recorder.graphs
        if is_local and text != "self":
            self._show(text, value)
        if graphs.look(text, value) is None and graphs.names:
            for part, node in values.nodes(value, graphs.names).items():
                self._see(self._trace.nodes, text + part, node)
        # A short, narrow table may be a stack of [row, col, direction].
        if type(value) not in PLAIN and (
            not self._look_at_table(name, value) or values.is_narrow(value)
        ):
            for part, pair in values.pairs(value).items():
                self._see(self._trace.cells, text + part, pair)
            self._look_inside(owner, name[-1], text, value)

    def _look_inside(self, owner: object, part: str, name: str, value: Any) -> None:
        """Follow a container, or those that an object such as a Stack wraps."""
        follow = self._recorder.follow
        if isinstance(value, CONTAINERS):
            follow((id(owner), part), (self.depth, name), value)
            return
        parts = values.attributes(value)
        wrapped = [key for key, inner in parts.items() if isinstance(inner, CONTAINERS)]
        for key in wrapped:
            whole = len(wrapped) == 1 and name != "self"
            label = self.depth, name if whole else f"{name}.{key}"
            follow((id(value), key), label, parts[key])
        for key, inner in parts.items():
            if type(inner) is not type(value) and (inner is None or values.attributes(inner)):
                self._look_at_chain(value, key, f"{name}.{key}" if name == "self" else name)

    def _look_at_chain(self, owner: Any, key: str, name: str) -> None:
        parts, chains = values.attributes(owner), self._recorder.chains
        before, nodes = chains.get((id(owner), key), ([], []))
        if parts[key] is None and not nodes:
            return
        # Walking a long chain at every line would be slow, so look for a sign of change first.
        now = [owner, *parts.values(), *values.attributes(nodes[-1] if nodes else None).values()]
        if list(map(id, now)) != list(map(id, before)):
            nodes = values.chain(parts[key])
            chains[id(owner), key] = now, nodes
            self._recorder.follow((id(owner), key), (self.depth, name), nodes, linked=True)

    def _look_at_table(self, name: Name, value: Any) -> Table | None:
        return self._recorder.tables.look((self.call.file, self._line), ".".join(name), value)

    def _value(self, name: Name) -> Any:
        value = self._locals[name[0]] if name[0] in self._locals else self._globals.get(name[0])
        for part in name[1:]:
            value = values.attribute(value, part)
        return value

    def _see_pairs(self, pairs: set[tuple[Name, Name]]) -> None:
        for pair in pairs:
            first, second = sorted(pair)
            a, b = values.plain(self._value(first)), values.plain(self._value(second))
            if type(a) is type(b) is int:
                self._see(self._trace.cells, f"({'.'.join(first)}, {'.'.join(second)})", (a, b))

    def _variable(self, name: str) -> Variable:
        return Variable(self.call.file, self.call.function, name)

    def _see(self, moving: Moving, name: str, position: Position) -> None:
        call, seen = self.call, moving.sightings.setdefault(self._variable(name), [])
        if not seen or seen[-1].position != position or seen[-1].call is not call:
            seen.append(Sighting(max(len(self._trace.lines), call.start), call, position))

    def _show(self, name: str, value: object) -> None:
        text, history = values.brief(value), self.call.values.setdefault(name, [])
        if not history or history[-1][1] != text:
            history.append((len(self._trace.lines), text))
