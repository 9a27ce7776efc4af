"""What a search is given. Its nodes are numbers: a maze's tiles, a map's towns or a game's states.

A problem knows nothing of where its nodes are drawn. That is the job of a board.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from labyrinth.errors import InputError
from labyrinth.runs.outcome import Outcome
from labyrinth.runs.steps import NodeTable, Route, SearchSteps
from labyrinth.search import conventions
from labyrinth.search.conventions import Conventions

NOWHERE = -1  # stands for no node at all


class Wording(NamedTuple):
    """How to speak of a problem. These fill the blanks in pseudocode, narration and worksheets."""

    noun: str = "node"
    goal_noun: str = "goal"
    no_route: str = "no route"
    look: str = "look at its neighbours"
    order_rule: str = "Always try the neighbours in the order in which they are listed."
    stop_rule: str = "Stop when a goal is visited."
    g_rule: str = "the sum of the costs along the path"
    h_rule: str = "always 0"
    first_name: str = "the name that comes first"
    too_many: str = ""  # why a search was stopped, if the problem has a limit

    def fill(self, template: str, **facts: object) -> str:
        return template.format_map(self._asdict() | facts)


class Problem(NamedTuple):
    start: int
    neighbors: Callable[[int], Iterable[int]]  # already in the teacher's order
    is_goal: Callable[[int], bool]
    cost: Callable[[int, int], float] = lambda node, neighbor: 1  # of the edge between them
    estimate: Callable[[int], float] = lambda node: 0  # h, the cost that seems to be left
    name: Callable[[int], str] = str
    name_key: Callable[[int], Any] = lambda node: node  # sorts nodes as their names are sorted
    conventions: Conventions = Conventions()
    wording: Wording = Wording()
    space: "Space | None" = None  # what it was made from, by which a board is chosen for it

    # The rest is optional. A search's record says which of these it needs.
    size: int = 0  # every node is below this; 0 if that is unknown or too large for a table
    goals: Sequence[int] | None = None
    predecessors: Callable[[int], Iterable[int]] | None = None  # the nodes that lead to a node
    direction: Callable[[int, int], str] | None = None  # the name of a move, such as "up"
    ahead: Callable[[int, str], int | None] | None = None  # where U, R, D or L leads, if no wall
    is_wall: Callable[[int], bool] = lambda node: False

    @property
    def has_goal(self) -> bool:
        """With none, a search covers all that it can reach."""
        return self.goals is None or len(self.goals) > 0

    def route_cost(self, route: Route) -> float:
        return tidy(sum(map(self.cost, route, route[1:])))


Search = Callable[[Problem], SearchSteps]
Priority = Callable[[float, float], float]  # f, from the cost so far and the estimate of the rest


class Space:
    """A state space: a maze, a graph, a puzzle or a level. It makes a Problem to be searched."""

    kind = "problem"  # what a person calls it
    usual = Conventions()
    rules = ""  # for a worksheet, if a picture cannot show them
    is_drawn_whole: ClassVar[bool] = True  # or else one state at a time
    lists_visits: ClassVar[bool] = False  # whether --json names every visit
    how_to_answer: ClassVar[str] = "Type its name."

    def problem(self, chosen: Conventions) -> Problem:
        raise NotImplementedError

    def limited(self, search: Search) -> Search:
        """Return a search that stops in time, if this space may be endless."""
        return search

    def picture(self, node: int) -> list[str]:
        """Return a state as a few lines of text; none, if its name says all."""
        return []

    def choices(self) -> Mapping[str, Sequence[str]]:
        """Return the values that it offers for each convention that is no number."""
        return conventions.CHOICES

    def read_convention(self, name: str, typed: str) -> str | float:
        """Return the value that a person means, or raise InputError."""
        return conventions.read(name, typed, self.choices())

    def doubts(self, chosen: Conventions) -> str:
        """Return what is wrong with its estimate h, in whole sentences, or ""."""
        return ""

    def find(self, typed: str) -> int:
        """Return the node that a person has named, or raise InputError."""
        raise NotImplementedError

    def listed_nodes(self) -> list[int]:
        """Return the rows of a table of a search; none, if a node gets its row when it is met."""
        return []

    def widest_name(self) -> int:
        """Return how many letters a column of names needs."""
        raise NotImplementedError

    def to_json(self, node: int) -> object:
        """Return what stands for a node in --json."""
        raise NotImplementedError

    def to_file(self) -> bytes:
        """Return it as the contents of a .txt file."""
        raise InputError("this cannot be saved as text. Save a picture instead.")

    def answer(self, problem: Problem, outcome: Outcome) -> str:
        """Return the result of a search as it is printed in a terminal."""
        return " -> ".join(map(problem.name, outcome.route or []))


def tidy(cost: float) -> float:
    """Return a cost as it is on paper, where 0.1 + 0.2 is 0.3 and 5.0 is 5."""
    cost = round(cost, 9)
    return int(cost) if cost == int(cost) else cost


def route_to(node: int, came_from: NodeTable) -> Route:
    """Follow the parents from a node back to a start, which is its own parent."""
    route = [node]
    while came_from[node] != node:
        node = came_from[node]
        route.append(node)
    return route[::-1]
