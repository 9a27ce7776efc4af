"""Berkeley's CS188, project 1: a function of a problem object, which returns a list of actions.

As in the course's own autograder, the problems are small graphs and an action is a string.
"""

from types import ModuleType
from typing import Any

_FUNCTIONS = {
    "bfs": "breadthFirstSearch",
    "dijkstra": "uniformCostSearch",
    "astar": "aStarSearch",
}
_DEPTH_FIRST = "depthFirstSearch"
_ILLEGAL = 999999  # the course's cost for actions that cannot be taken

INTERFACE, NAMES = "{name}(problem)", "|".join([_DEPTH_FIRST, *_FUNCTIONS.values()])
PROBLEMS = "graphs"
NO_WAY_OUT = YES_OR_NO = False


class SearchProblem:
    def __init__(self, maze: Any) -> None:
        self._maze = maze
        self._steps: dict[str, tuple[str, str]] = {}  # the ends of each action offered so far

    def getStartState(self) -> Any:
        return self._maze.start

    def isGoalState(self, state: Any) -> bool:
        return state in self._maze.exits

    def getSuccessors(self, state: Any) -> list[tuple[Any, str, int]]:
        successors = []
        for neighbor in self._maze.neighbors(state):
            action = f"{state}->{neighbor}"
            self._steps[action] = state, neighbor
            successors.append((neighbor, action, self._maze.cost(state, neighbor)))
        return successors

    def getCostOfActions(self, actions: Any) -> int:
        route = self.route(actions) if actions else [self._maze.start]
        if route is None or route[0] != self._maze.start:
            return _ILLEGAL
        return sum(map(self._maze.cost, route, route[1:]))

    def route(self, actions: Any) -> list[Any] | None:
        """Return the states that the actions pass through, or None unless they join up."""
        if not all(isinstance(action, str) and action in self._steps for action in actions):
            return None
        sources, targets = zip(*map(self._steps.__getitem__, actions), strict=True)
        if sources[1:] == targets[:-1]:
            return [sources[0], *targets]
        return [targets[0], *sources] if sources[:-1] == targets[1:] else None  # backwards


def find(student: ModuleType, task: str) -> Any:
    return getattr(student, _FUNCTIONS.get(task, _DEPTH_FIRST), None)


def solve(maze: Any, student: ModuleType) -> Any:
    problem, search = SearchProblem(maze), find(student, maze.task)
    if maze.task == "astar":
        actions = search(problem, lambda state, problem=None: maze.h(state))
    else:
        actions = search(problem)
    if isinstance(actions, list) and not actions:
        return None
    return (isinstance(actions, list) and problem.route(actions)) or actions
