"""A puzzle as a problem. It is a Python file that defines `start`, `neighbors` and `is_goal`."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import partial
from sys import getsizeof

from labyrinth.errors import InputError, quoted
from labyrinth.problems.graph import alphabetical, find_name
from labyrinth.problems.problem import Problem, Search, Space, Wording
from labyrinth.problems.puzzle_file import PuzzleFile
from labyrinth.runs.steps import TOO_MANY, SearchSteps
from labyrinth.search import conventions
from labyrinth.search.conventions import MOST_STATES, Conventions

_TRIES = 10  # expansions for each state of the limit: some searches go round among a few states
_BYTES = 500  # for each state of the usual limit: states may grow with every move
_WEIGHED = 100  # expansions from one look at the size of a state to the next
_WORDING = Wording(
    noun="state",
    no_route="no solution",
    look="try each move in turn",
    order_rule="Always try the moves in the order of the rules.",
    g_rule="the number of moves",
)


class _TooMany(Exception):
    """A search has reached its limit."""


class Puzzle(Space):
    """A state may be any hashable value. Each gets the next number when it is first met."""

    kind, is_drawn_whole = "puzzle", False

    def __init__(
        self, file: PuzzleFile, start: str | None = None, most_states: int = MOST_STATES
    ) -> None:
        """`start` is text for the puzzle's own `parse`."""
        self._file, self._most_states = file, most_states
        self._estimates = file.estimates()
        self.usual = Conventions(order="listed", heuristic=next(iter(self._estimates)), limit=3)
        self.rules = file.described()
        self._states = [file.start(start)]
        self._numbers = {self._states[0]: 0}
        self.picture(0)  # so that a mistake in `show` is told before any work is done

    def problem(self, chosen: Conventions | None = None) -> Problem:
        chosen = chosen or self.usual
        file, states = self._file, self._states
        problem = Problem(
            start=0,
            neighbors=self._neighbors,
            is_goal=lambda node: bool(file.call("is_goal", states[node])),
            name=self.name,
            name_key=lambda node: alphabetical(self.name(node)),
            conventions=chosen,
            wording=self._wording(chosen),
            space=self,
        )
        if h := self._estimates[chosen.heuristic]:
            problem = problem._replace(estimate=file.estimate(h, states))
        if "cost" in file.defined:
            problem = problem._replace(
                cost=lambda one, other: file.cost(states[one], states[other])
            )
        return problem

    def _wording(self, chosen: Conventions) -> Wording:
        wording = _WORDING._replace(
            too_many=f"Stopped at the limit of {self._most_states:,} states, or of the work and "
            "the memory that so many may take. --max-states raises it."
        )
        if h := self._estimates[chosen.heuristic]:
            rule = self._file.described(h).removeprefix("Return ").rstrip(".")
            wording = wording._replace(h_rule=rule or f"what the puzzle's function {h} returns")
        if "cost" in self._file.defined:
            wording = wording._replace(g_rule=Wording().g_rule)
        return wording

    def _neighbors(self, node: int) -> Iterable[int]:
        """Return each neighbour once. A move that changes nothing is no move."""
        states, numbers = self._states, self._numbers
        neighbors: dict[int, None] = {}  # a set that keeps its order
        for state in self._file.neighbors(states[node]):
            try:
                number = numbers.get(state)
            except TypeError:
                self._file.checked_state(state, "neighbors")
                raise
            if number is None:
                number = numbers[state] = len(states)
                states.append(state)
            if number != node:
                neighbors[number] = None
        return neighbors

    def limited(self, search: Search) -> Search:
        return partial(_up_to, self._most_states, self._states, search)

    def name(self, node: int) -> str:
        """A picture of one line is also a name."""
        lines = self._file.shown(self._states[node])
        return lines[0] if len(lines) == 1 else self._file.text(self._states[node])

    def picture(self, node: int) -> list[str]:
        return self._file.shown(self._states[node]) or [self._file.text(self._states[node])]

    def choices(self) -> Mapping[str, Sequence[str]]:
        return {"order": ["listed"], **conventions.CHOICES, "heuristic": list(self._estimates)}

    def find(self, typed: str) -> int:
        """Only the states that have been met are known. Each also answers to its plain value."""
        names = list(map(self.name, range(len(self._states))))
        values = list(map(self._file.text, self._states))
        if names.count(typed) > 1:
            meant = " or ".join(values[node] for node, name in enumerate(names) if name == typed)
            raise InputError(f"{quoted(typed)} shows several states. Type {meant[:200]}.")
        if typed in values and typed not in names:
            return values.index(typed)
        return find_name(typed, names, "state that has been met")

    def widest_name(self) -> int:
        return max(len(self.name(node)) for node in range(min(len(self._states), 10_000)))

    def to_json(self, node: int) -> str:
        return self.name(node)


def _up_to(most: int, states: list[Hashable], search: Search, problem: Problem) -> SearchSteps:
    """Run a search, but stop it when it has met too many states. A space may be endless."""
    met, expanded = {problem.start}, 0
    weighed, bytes_left = 0, _BYTES * max(most, MOST_STATES)

    def counted_neighbors(node: int) -> Iterable[int]:
        nonlocal expanded, weighed, bytes_left
        neighbors = problem.neighbors(node)  # it can be gone through twice
        met.update(neighbors)
        expanded += 1
        if expanded % _WEIGHED == 0:  # the states met since last time are about as large as this
            bytes_left -= (len(met) - weighed) * _size_of(states[node])
            weighed = len(met)
        if len(met) > most or expanded > _TRIES * most or bytes_left < 0:
            raise _TooMany
        return neighbors

    try:
        return (yield from search(problem._replace(neighbors=counted_neighbors)))
    except _TooMany:
        yield TOO_MANY, problem.start, problem.start
        return None


def _size_of(state: Hashable) -> int:
    """Return about how many bytes a state takes. Its small parts are mostly shared with others."""
    parts = map(getsizeof, state) if isinstance(state, tuple | frozenset) else ()
    return getsizeof(state) + sum(size for size in parts if size > 64)
