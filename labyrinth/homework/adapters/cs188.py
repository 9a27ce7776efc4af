"""Berkeley's CS188, project 1: a function of a problem object, which returns a list of actions.

As in the course's own autograder, the problems are small graphs and an action is a string.
"""

from types import ModuleType
from typing import Any

from labyrinth.homework.routes import wrong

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
        here, cost = self._maze.start, 0
        for action in actions:
            source, target = self._steps.get(action, (None, None))
            if source != here:
                return _ILLEGAL
            here, cost = target, cost + self._maze.cost(source, target)
        return cost

    def route(self, actions: list[Any]) -> Any:
        """Return the states that the actions pass through, or else what is wrong with them."""
        if not all(isinstance(action, str) and action in self._steps for action in actions):
            return actions
        sources, targets = zip(*map(self._steps.__getitem__, actions), strict=True)
        if sources[1:] == targets[:-1]:
            return [sources[0], *targets]
        if sources[:-1] == targets[1:]:  # backwards
            return [targets[0], *sources]
        at = next(at for at in range(1, len(actions)) if sources[at] != targets[at - 1])
        fault = wrong("broken-actions", f"the action {actions[at]} follows {actions[at - 1]}")
        return fault._replace(returned=repr(actions))


def find(student: ModuleType, task: str) -> Any:
    return getattr(student, _FUNCTIONS.get(task, _DEPTH_FIRST), None)


def solve(maze: Any, student: ModuleType) -> Any:
    problem, search = SearchProblem(maze), find(student, maze.task)
    if maze.task == "astar":
        actions = search(problem, lambda state, problem=None: maze.h(state))
    else:
        actions = search(problem)
    if not isinstance(actions, list):
        return actions
    return problem.route(actions) if actions else None
