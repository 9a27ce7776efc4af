"""The right-hand rule. It needs no memory to walk; the path is kept only to report a route."""

from collections.abc import Iterator

from labyrinth.problems.problem import Problem
from labyrinth.runs.steps import ERASE, FAILED, FOUND, POP, PUSH, STOPPED, SearchSteps

_CLOCKWISE = "URDL"


def wall_follower(problem: Problem) -> SearchSteps:
    """Its route is the walk with the dead ends and loops cut out."""
    node = problem.start
    path = {node: None}  # a dict keeps order like a list, and finds like a set
    yield PUSH, node, node
    moves = _walk(problem)
    while not problem.is_goal(node):
        ahead = next(moves, None)
        if ahead is None:
            walled_in = not problem.neighbors(node)
            yield (FAILED if walled_in else STOPPED), node, node
            return None
        if ahead not in path:
            path[ahead] = None
            yield PUSH, ahead, node
        while next(reversed(path)) != ahead:
            cut, _ = path.popitem()
            went_back = cut == node and next(reversed(path)) == ahead
            yield (POP if went_back else ERASE), cut, ahead
        node = ahead
    yield FOUND, node, node
    return list(path)


def _walk(problem: Problem) -> Iterator[int]:
    """Yield each node stepped on, until a move along the wall would be made for the second time."""
    assert problem.ahead
    node, order, ahead = problem.start, problem.conventions.order, problem.ahead

    def open_moves() -> dict[str, int]:
        """Return where each direction leads from here, unless a wall is in the way."""
        targets = {direction: ahead(node, direction) for direction in _CLOCKWISE}
        return {direction: to for direction, to in targets.items() if to is not None}

    moves = open_moves()
    while len(moves) == 4:  # no wall is at hand yet
        node = moves[order[0]]
        yield node
        moves = open_moves()
    wall = next(direction for direction in order + _CLOCKWISE if direction not in moves)
    heading, first_move = _turned(wall, -1), None
    while moves:
        right_ahead_left_back = (_turned(heading, quarters) for quarters in (1, 0, -1, 2))
        heading = next(direction for direction in right_ahead_left_back if direction in moves)
        if (node, heading) == first_move:
            return
        first_move = first_move or (node, heading)
        node = moves[heading]
        yield node
        moves = open_moves()


def _turned(direction: str, quarters: int) -> str:
    return _CLOCKWISE[(_CLOCKWISE.index(direction) + quarters) % 4]
