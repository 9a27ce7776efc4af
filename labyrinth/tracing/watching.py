"""Follows a program's containers, tables and graphs, and notes only how they change."""

from collections import Counter, deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from itertools import compress, count
from operator import is_not
from typing import Any

from labyrinth.errors import InputError
from labyrinth.formats.graphs.values import LineFinder, from_dict, is_graph
from labyrinth.tracing import values
from labyrinth.tracing.trace import (
    ENDS_KEPT,
    MAX_ENTRIES,
    Adjacency,
    Change,
    Holder,
    Positions,
    Table,
    Trace,
)

_LONG = 200  # entries, beyond which comparing them all at each line is slow
_MOST_NODES = 120  # of a graph; a larger one could not be drawn
_NEIGHBOURS = (dict, list, tuple, set, frozenset)
_CELLS_PER_LINE = 8  # of tables, copied on average; more would make a big maze crawl

Label = tuple[int, str]  # a name, after the depth of the call that uses it


class TooFull(Exception):
    """A stack or queue has passed MAX_ENTRIES."""


class _Followed:
    def __init__(self, holder: Holder, label: Label) -> None:
        self.holder, self.label = holder, label
        self.container: Any = None  # held, so that its id stays its own
        self.items: list[Any] = []
        self.entries: list[Positions] = []
        self.shrinks = self.given_up = self.is_queue = False


class Containers:
    def __init__(
        self, trace: Trace, holders: list[Holder], positions_in: Callable[[Any], Positions]
    ) -> None:
        """It adds to `holders` each container in whose entries it finds positions."""
        self._trace, self._holders, self._positions_in = trace, holders, positions_in
        self._by_name: dict[Hashable, _Followed] = {}
        self._by_id: dict[int, _Followed] = {}

    def look(self, key: Hashable, label: Label, container: Any, linked: bool = False) -> None:
        """A container is known by its identity or, once `queue = queue[1:]` rebinds it, by name."""
        followed = self._by_id.get(id(container)) or self._by_name.get(key)
        if followed is None:
            if not container or not self._positions_in(next(iter(container))):
                return
            followed = _Followed(Holder(label[1], linked), label)
            self._holders.append(followed.holder)
        self._by_name[key] = followed
        if label[0] < followed.label[0]:  # as its user calls it, not the helpers that serve it
            followed.label = label
        if followed.container is not container:
            self._by_id.pop(id(followed.container), None)
            self._by_id[id(container)], followed.container = followed, container
        elif len(container) == len(followed.items) and _same_ends(container, followed.items):
            return
        if len(container) > MAX_ENTRIES and followed.shrinks:
            raise TooFull(followed.holder.name)
        # What has only ever grown is a record of visits, and costs too much to follow far.
        followed.given_up |= len(container) > _LONG * 5 and not followed.shrinks
        if not followed.given_up:
            self._compare(followed, container)

    def _compare(self, followed: _Followed, container: Any) -> None:
        items, entries = followed.items, followed.entries
        span, after = _difference(items, container, followed.is_queue)
        if not (before := items[span]) and not after:
            return
        if before and not after and len(items) > 1:
            followed.is_queue = span.start == 0
        known = dict(zip(map(id, before), entries[span], strict=True))
        known |= {id(item): self._positions_in(item) for item in after if id(item) not in known}
        items[span], entries[span] = after, [known[id(item)] for item in after]
        came, went = list(map(id, after)), list(map(id, before))
        if came and went:  # a heap has shuffled them
            has, had = Counter(came), Counter(went)
            came, went = list((has - had).elements()), list((had - has).elements())
        followed.holder.name = followed.label[1]
        followed.shrinks |= bool(went)
        added, removed = [known[key] for key in came], [known[key] for key in went]
        ends = entries[:ENDS_KEPT], entries[: -ENDS_KEPT - 1 : -1]
        time = len(self._trace.lines)
        followed.holder.changes.append(Change(time, added, removed, len(items), *ends))


def _difference(old: list[Any], new: Any, is_queue: bool) -> tuple[slice, list[Any]]:
    """Return the part of the old items that has changed, and what stands there now.

    Two entries may be the very same name. Then a queue has lost the first of them.
    """
    size = len(old)
    if min(size, len(new)) > _LONG and isinstance(new, (list, deque)):
        # Judge by the ends, where they tell.
        grew, same_front, same_back = len(new) - size, new[0] is old[0], new[-1] is old[-1]
        sifted = new[-1] is old[(size - 1) // 2]
        if grew == 1 and same_front and new[-2] is old[-1] and not same_back and not sifted:
            return slice(size, size), [new[-1]]
        if grew == -1 and same_front and new[-1] is old[-2] and not same_back:
            return slice(size - 1, size), []
        if grew == -1 and same_back and new[0] is old[1] and new[-2] is old[-2] and not same_front:
            return slice(0, 1), []
    new = list(new)
    shorter = min(size, len(new))
    head = next(compress(count(), map(is_not, old, new)), shorter)
    tail = next(compress(count(), map(is_not, reversed(old), reversed(new))), shorter)
    if is_queue and tail == len(new):
        head = 0
    tail = min(tail, shorter - head)
    return slice(head, size - tail), new[head : len(new) - tail]


def _same_ends(container: Any, items: list[Any]) -> bool:
    if not items or isinstance(container, (set, dict)):
        return True
    return container[0] is items[0] and container[-1] is items[-1]


class Tables:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._by_id: dict[int, tuple[Table, object]] = {}
        self._visits: Counter[Hashable] = Counter()
        self._copied = 0

    def look(self, line: Hashable, name: str, value: Any) -> Table | None:
        """Copy a table the first times that a line meets it, as when a search begins.

        Otherwise it is copied only as often as we can afford.
        """
        time = len(self._trace.lines)
        table, _ = self._by_id.get(id(value), (None, None))
        if table is None and not values.is_table(value):
            return None
        self._visits[line, name] += 1
        free = self._visits[line, name] <= (1 if table else 20)
        if not free and self._copied > time * _CELLS_PER_LINE:
            return table
        if table is None:
            self._trace.tables.append(table := Table(name))
            self._by_id[id(value)] = table, value
        layers = values.layers(value) if values.is_table(value) else {}
        if not free:
            cells = sum(len(row) + 8 for row in layers.get("", ()))
            self._copied = time * _CELLS_PER_LINE + cells * len(layers) ** 2
        if not table.versions or layers != table.versions[-1][1]:
            rows = {row: row for layer in table.layers(time).values() for row in layer}
            shared = {key: tuple(rows.get(row, row) for row in layers[key]) for key in layers}
            table.versions.append((time, shared))
        return table


class Graphs:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._by_id: dict[int, tuple[Adjacency, object]] = {}
        self._sizes: dict[int, int] = {}  # how many neighbours each dict had when it was read
        self.names: set[str] = set()  # of the nodes of all the graphs so far

    def look(self, name: str, value: Any) -> Adjacency | None:
        """Read a dict of neighbours, as the reader of graph files does, whenever it has grown."""
        if not isinstance(value, dict) or not 0 < len(value) <= _MOST_NODES:
            return None
        key, neighbours = next(iter(dict.items(value)))
        if not (values.is_name(key) and isinstance(neighbours, _NEIGHBOURS)):
            return None
        if id(value) not in self._by_id:
            self._by_id[id(value)] = Adjacency(name), value  # held, so that its id stays its own
        adjacency, _ = self._by_id[id(value)]
        size = sum(len(each) for each in dict.values(value) if isinstance(each, _NEIGHBOURS))
        if size != self._sizes.get(id(value)):
            self._sizes[id(value)] = size
            self._read(adjacency, values.copy(value))
        return adjacency if adjacency.versions else None

    def _read(self, adjacency: Adjacency, copied: Any) -> None:
        if not is_graph(copied):
            return
        with suppress(InputError):  # such as a negative cost: then it is not drawn
            graph = from_dict(copied, LineFinder()).build()
            if not adjacency.versions:
                self._trace.graphs.append(adjacency)
            adjacency.versions.append((len(self._trace.lines), graph))
            self.names.update(graph.names)
