"""What a file says of a graph, in any shape. All the checks are made here, once."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import chain, count
from math import isclose, isfinite

from labyrinth.errors import InputError, counted, quoted
from labyrinth.problems.graph import MAX_NAME, Graph

Edge = tuple[int, str, str, float]  # its line, its source, its target and its cost

MAX_EDGES = 1_000_000
TOO_LARGE = f"the graph is over the limit of {MAX_EDGES:,} edges. Open a smaller one."
_EDGES_PER_REPEAT = 20  # with more repeats than that, a file is mistyped or misread
_UNREADABLE = "\ufffd"  # what a byte that is not UTF-8 has become
_LARGEST = 1e15  # whole numbers up to this are exact


def to_number(word: str) -> float | None:
    """Return the number that a word is, if it is one. It may have a decimal comma."""
    if word.isascii() and word.isdecimal() and len(word) < 16:
        return int(word)
    if word[:1].isalpha():  # a name, which is not worth trying
        return None
    whole, _, decimals = word.partition(",")
    if "_" in word or (len(decimals) == 3 and whole != "0"):  # 1,234 may be a thousand and more
        return None
    with suppress(ValueError):
        number = float(word.replace(",", "."))
        if isfinite(number) and abs(number) < _LARGEST:
            return int(number) if number.is_integer() else number
    return None


def is_quantity(word: str) -> bool:
    """Return whether a word is a number, with or without a unit."""
    return to_number(re.sub(r" ?[a-zA-Z]{1,7}$", "", word[:99])) is not None


def is_count(word: str) -> bool:
    return word.isdecimal() and len(word) < 9


def share_missing(words: set[str]) -> float:
    """Return what share is missing of the whole numbers from the least of these to the greatest."""
    if not all(map(is_count, words)):
        return 1
    numbers = set(map(int, words))
    return 1 - len(numbers) / (max(numbers) - min(numbers) + 1)


def number_at(line: int, word: object) -> float:
    """Return the number that must stand here."""
    number = to_number(str(word))
    if number is None:
        raise fault(line, f"{quoted(str(word))} is not a clear number. Write it as 12 or 1.5.")
    return number


def fault(line: int, what: str) -> InputError:
    """Line 0 is for a graph that comes from no file."""
    return InputError(f"line {line}: {what}" if line else what)


class Written:
    def __init__(self, shape: str, directed: bool | None = None) -> None:
        """With `directed` None, each edge is one-way, but all may happen to come in pairs."""
        self.shape, self.directed = shape, directed
        self.nodes: list[str] = []  # any that are named apart from the edges
        # For each edge, in columns, which a big file fills much sooner than it would make records
        self.lines: list[int] = []
        self.sources: list[str] = []
        self.targets: list[str] = []
        self.costs: list[float] = []
        self.other_lines: set[int] = set()  # any that were read, beside those that gave an edge
        self.is_whole = False  # whether no further line could belong to it, as in a matrix
        self.places: dict[str, tuple[float, float]] = {}
        self.estimates: dict[str, float] = {}
        self.estimates_line = 0
        self.orders: dict[str, list[str]] = {}  # of a node's neighbours, if not that of the edges
        self.start = ""
        self.goals: list[str] = []
        self.extent: tuple[float, ...] = ()
        self.credit = ""
        self.notes: list[str] = []

    def add(self, line: int, source: str, target: str, cost: float) -> None:
        self.lines.append(line)
        self.sources.append(source)
        self.targets.append(target)
        self.costs.append(cost)

    def used_lines(self) -> set[int]:
        return self.other_lines.union(self.lines)

    def has_costs(self) -> bool:
        return any(cost != 1 for cost in self.costs)

    def edges(self) -> Iterator[Edge]:
        return zip(self.lines, self.sources, self.targets, self.costs, strict=True)

    def build(self) -> Graph:
        if len(self.lines) > MAX_EDGES:
            raise InputError(TOO_LARGE)
        # Each name gets the next number when it is first met.
        number: dict[str, int] = defaultdict(count().__next__)
        listed = [number[name] for name in self.nodes]
        ends = chain.from_iterable(zip(self.sources, self.targets, strict=True))
        nodes = list(map(number.__getitem__, ends))
        if not listed and not nodes:
            raise InputError("found no node. Write an edge on each line, as in: S A 4")
        names = list(number)
        edges = self._neighbors(len(names), nodes[::2], nodes[1::2])
        self._check_names(names)
        if unknown := [name for name in (self.start, *self.goals) if name and name not in number]:
            raise InputError(
                f"its start or goal {quoted(unknown[0])} is no node. Correct the name."
            )
        for name, order in self.orders.items():
            neighbors = edges[number[name]]
            in_order = [number[other] for other in order if number.get(other) in neighbors]
            edges[number[name]] = {other: neighbors[other] for other in (*in_order, *neighbors)}
        return Graph(
            names,
            edges,
            directed=not _is_symmetric(edges) if self.directed is None else self.directed,
            start=number.get(self.start, 0),
            goals=[number[name] for name in self.goals],
            estimates=estimates_of(names, self.estimates, self.notes, self.estimates_line),
            places=self._places_of(names),
            extent=self.extent,
            credit=self.credit,
            names_its_start=bool(self.start),
        )

    def _check_names(self, names: list[str]) -> None:
        if not _are_fit(names):
            unfit = next(name for name in names if not _are_fit([name]))
            line = next((edge[0] for edge in self.edges() if unfit in edge), 0)
            raise fault(line, f"a node needs a name of 1 to {MAX_NAME} letters.")
        if _UNREADABLE in "".join(names):
            worst = max(names, key=lambda name: name.count(_UNREADABLE) / len(name))
            problem = f"some letters of {quoted(worst)} cannot be read. Save the file as UTF-8"
            if 2 * worst.count(_UNREADABLE) >= len(worst):  # two names may have become one
                raise InputError(f"{problem}.")
            self.notes.append(problem)

    def _neighbors(
        self, size: int, sources: list[int], targets: list[int]
    ) -> list[dict[int, float]]:
        edges: list[dict[int, float]] = [{} for _ in range(size)]
        two_way = self.directed is False
        for source, target, cost in zip(sources, targets, self.costs, strict=True):
            if source != target:
                edges[source][target] = cost
                if two_way:
                    edges[target][source] = cost
        is_each_edge_once = sum(map(len, edges)) == len(sources) * (2 if two_way else 1)
        if min(self.costs, default=0) < 0:
            line, *_, cost = next(edge for edge in self.edges() if edge[3] < 0)
            raise fault(line, f"the cost {cost} is negative. These searches need 0 or more.")
        if not is_each_edge_once:
            self._note_loops()
            self._check_repeats()
            for source, target, cost in zip(sources, targets, self.costs, strict=True):
                if source != target and cost < edges[source][target]:
                    edges[source][target] = cost
                    if two_way:
                        edges[target][source] = cost
        return edges

    def _note_loops(self) -> None:
        if loops := [source for _, source, target, _ in self.edges() if source == target]:
            self.notes.append(
                f"left out {counted(len(loops), 'edge')} from a node to itself, "
                f"the first at {quoted(loops[0])}"
            )

    def _check_repeats(self) -> None:
        """Refuse an edge with two costs. But a large map may have a few roads side by side."""
        conflicts = list(self._conflicts())
        for edge, earlier in conflicts:
            if edge[1] != earlier[1]:  # it is the way back
                way_out = "Keep one, or for one-way edges give --directed."
                raise fault(edge[0], f"{_two_costs(edge, earlier)}. {way_out}")
        if not conflicts:
            return
        edge, earlier = conflicts[0]
        line, problem = edge[0], _two_costs(edge, earlier)
        # Among numbered nodes, a repeat more often means that a cost was taken for a node.
        if len(conflicts) * _EDGES_PER_REPEAT > len(self.lines) or is_count(self.sources[0]):
            raise fault(line, f"{problem}. Keep one.")
        repeats = counted(len(conflicts), "edge")
        self.notes.append(f"line {line}: {problem}. Kept the lowest cost of {repeats} like that")

    def _conflicts(self) -> Iterator[tuple[Edge, Edge]]:
        """Yield each edge whose ends an earlier one joins at another cost, and that earlier one."""
        first: dict[tuple[str, str], Edge] = {}
        for edge in self.edges():
            _, source, target, cost = edge
            is_turned = self.directed is False and target < source
            earlier = first.setdefault((target, source) if is_turned else (source, target), edge)
            # A computed cost may be rounded twice.
            if source != target and not isclose(cost, earlier[3], rel_tol=1e-12):
                yield edge, earlier

    def _places_of(self, names: list[str]) -> list[tuple[float, float]]:
        missing = [name for name in names if name not in self.places]
        if self.places and missing:
            self.notes.append(f"{quoted(missing[0])} has no position, so none of them is used")
        return [] if missing else [self.places[name] for name in names]


def _two_costs(edge: Edge, earlier: Edge) -> str:
    (_, source, target, cost), (line, *_, other_cost) = edge, earlier
    ends = f"from {quoted(source)} to {quoted(target)}"
    return f"the edge {ends} costs {cost} here, but {other_cost} on line {line}"


def estimates_of(
    names: Iterable[str], estimates: Mapping[str, float], notes: list[str], line: int = 0
) -> list[float]:
    """Return h for each node in turn, or nothing if there is no h at all."""
    if not estimates:
        return []
    known = dict.fromkeys(names)
    if missing := [name for name in known if name not in estimates]:
        others = f" and {counted(len(missing) - 1, 'other node')}" if missing[1:] else ""
        raise fault(
            line,
            f"there is no h for {quoted(missing[0])}{others}. Add it, or use --heuristic zero.",
        )
    if negative := [name for name in known if estimates[name] < 0]:
        raise fault(line, f"the h of {quoted(negative[0])} is negative. It must be 0 or more.")
    if spare := [name for name in estimates if name not in known]:
        notes.append(f"there is an h for {quoted(spare[0])}, which is no node")
    return [estimates[name] for name in known]


def _are_fit(names: list[str]) -> bool:
    return all(names) and max(map(len, names)) <= MAX_NAME and "\0" not in "".join(names)


def _is_symmetric(edges: list[dict[int, float]]) -> bool:
    return all(
        edges[neighbor].get(node) == cost
        for node, neighbors in enumerate(edges)
        for neighbor, cost in neighbors.items()
    )
