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
    """Each node stepped on, until a move along the wall would be made for the second time."""
    node, order = problem.start, problem.conventions.order
    step = {way: problem.grid.offset(way) for way in _CLOCKWISE}

    def is_open(way: str) -> bool:
        return bool(problem.grid.moves[node] >> _CLOCKWISE.index(way) & 1)

    while all(map(is_open, _CLOCKWISE)):  # no wall at hand yet
        yield (node := node + step[order[0]])
    wall = next(way for way in order + _CLOCKWISE if not is_open(way))
    heading, first_move = _turned(wall, -1), None
    while ways := [way for turn in (1, 0, -1, 2) if is_open(way := _turned(heading, turn))]:
        heading = ways[0]  # right, or else ahead, left or back
        if (node, heading) == first_move:
            return
        first_move = first_move or (node, heading)
        yield (node := node + step[heading])


def _turned(way: str, quarters: int) -> str:
    return _CLOCKWISE[(_CLOCKWISE.index(way) + quarters) % 4]
