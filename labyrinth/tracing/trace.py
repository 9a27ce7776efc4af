"""What a program did, as plain data. A *time* is the number of lines that it has begun."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

from labyrinth.problems.graph import Graph
from labyrinth.problems.grid import Cell

MAX_LINES = 200_000
MAX_ENTRIES = 5_000  # in a stack or queue
MAX_OUTPUT = 1_000_000  # bytes of printing that are kept
MAX_STANDSTILL = 5  # seconds of work within one line
ENDS_KEPT = 16  # entries at each end of a container, for showing it

Position = Any  # a pair of ints, of which it is not known which is the row; or a node's name
Positions = dict[str, Position]  # those in a value, by the part that holds each: {".state": (2, 3)}
Rows = tuple[tuple[Hashable, ...], ...]


class Ending(Enum):
    FINISHED = auto()
    CRASHED = auto()
    TOO_LONG = auto()  # MAX_LINES
    TOO_FULL = auto()  # MAX_ENTRIES
    STANDSTILL = auto()  # MAX_STANDSTILL
    WINDOW = auto()
    UNTRACED = auto()  # something switched tracing off


_Timed = TypeVar("_Timed", bound=tuple[Any, ...])


def during(events: Sequence[_Timed], start: int, end: int) -> Sequence[_Timed]:
    """Of events that begin with their time, those from one time to another."""
    when = itemgetter(0)
    return events[bisect_left(events, start, key=when) : bisect_right(events, end, key=when)]


def latest(events: Sequence[_Timed], time: int) -> _Timed | None:
    known = bisect_right(events, time, key=itemgetter(0))
    return events[known - 1] if known else None


@dataclass(slots=True, eq=False, repr=False)
class Call:
    function: str
    file: str
    caller: "Call | None"
    outer: "Call | None"  # the nearest call of the same function that this one is inside
    start: int
    called_at: int  # the caller's line
    end: int = MAX_LINES + 1
    succeeded: bool = False  # whether it returned something true
    values: dict[str, list[tuple[int, str]]] = field(default_factory=dict)  # times and texts

    def stack(self) -> Iterator["Call"]:
        call: Call | None = self
        while call:
            yield call
            call = call.caller

    def variables(self, time: int) -> list[tuple[str, str]]:
        """Return their names and values, with the one that changed most lately first."""
        known = {name: found for name, v in self.values.items() if (found := latest(v, time))}
        return [(name, known[name][1]) for name in sorted(known, key=lambda name: -known[name][0])]


class Variable(NamedTuple):
    file: str
    function: str
    name: str  # such as "node.state" or "(x, y)"


class Sighting(NamedTuple):
    time: int
    call: Call
    position: Position


class Change(NamedTuple):
    """Of a container."""

    time: int
    added: list[Positions]
    removed: list[Positions]
    size: int
    front: list[Positions]
    back: list[Positions]  # from the very last


@dataclass(eq=False)
class Holder:
    """A list, deque, heap, set, dict or linked chain whose entries hold positions."""

    name: str
    linked: bool
    changes: list[Change] = field(default_factory=list)


@dataclass(eq=False)
class Table:
    """Anything with rows and columns. A table of objects has a layer for each attribute."""

    name: str
    versions: list[tuple[int, dict[str, Rows]]] = field(default_factory=list)

    def layers(self, time: int) -> dict[str, Rows]:
        version = latest(self.versions, time)
        return version[1] if version else {}


class Access(NamedTuple):
    """`table[row][col]`, read or written. Here the row is known."""

    time: int
    table: Table
    cell: Cell


@dataclass(eq=False)
class Adjacency:
    """A dict from each node to its neighbours. It has a new version whenever it grows."""

    name: str
    versions: list[tuple[int, Graph]] = field(default_factory=list)


class Expansion(NamedTuple):
    """`graph[node]`: the program asks for a node's neighbours."""

    time: int
    adjacency: Adjacency
    node: str
    variable: Variable  # that holds the node
    is_chosen: bool  # whether the function set that variable itself, and not by a `for` loop


@dataclass
class Moving:
    """The variables and the containers that hold positions of one kind."""

    sightings: dict[Variable, list[Sighting]] = field(default_factory=dict)
    holders: list[Holder] = field(default_factory=list)


@dataclass
class Trace:
    sources: dict[str, list[str]] = field(default_factory=dict)
    # Every call comes after its caller, so that pickling them never recurses deeply.
    calls: list[Call] = field(default_factory=list)
    running: list[Call] = field(default_factory=list)  # for each line event
    lines: "array[int]" = field(default_factory=lambda: array("I"))  # and its line number
    cells: Moving = field(default_factory=Moving)
    nodes: Moving = field(default_factory=Moving)
    graphs: list[Adjacency] = field(default_factory=list)
    expansions: list[Expansion] = field(default_factory=list)
    noted: list[tuple[int, str]] = field(default_factory=list)  # when it wrote `anything[node]`
    tables: list[Table] = field(default_factory=list)
    reads: list[Access] = field(default_factory=list)
    writes: list[Access] = field(default_factory=list)
    dice: list[int] = field(default_factory=list)  # when it called on `random`
    printed: list[tuple[int, str]] = field(default_factory=list)
    ending: Ending = Ending.FINISHED
    detail: str = ""  # the error, the container that grew too big, or the window's module
    failed_at: tuple[str, int] | None = None  # file and line

    def line_at(self, time: int) -> tuple[str, int]:
        """Return the file and the line that were running."""
        return self.running[time - 1].file, self.lines[time - 1]

    @property
    def output(self) -> str:
        return "".join(text for _, text in self.printed).replace("\r\n", "\n")
