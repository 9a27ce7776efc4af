"""Judge an answer: a route as a list of cells, or as marks left in the maze."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from operator import add
from typing import NamedTuple

from labyrinth.errors import counted
from labyrinth.problems.grid import Cell, Grid
from labyrinth.problems.maze import MazeSpace
from labyrinth.problems.problem import NOWHERE
from labyrinth.runs.steps import Route, route_of
from labyrinth.search.best_first import best_first
from labyrinth.search.conventions import Conventions
from labyrinth.search.frontier import breadth_first

# Where in the student's code a call was made, then where that function was called, and so on.
Place = tuple[tuple[int, int], ...]

_TRIES = 50_000  # steps spent on lining marks up, before they get the benefit of the doubt


class Grade(NamedTuple):
    """What came of one run."""

    verdict: str  # optimal, valid, wrong, error or timeout
    message: str
    mistake: str = ""  # one of `tasks.MISTAKES`
    moves: int | None = None  # of a legal route
    cost: int | None = None
    visited: int = 0  # the cells whose neighbours were asked for
    calls: tuple[int, ...] = ()
    places: tuple[Place, ...] = ()  # of each call
    wrong_call: int | None = None  # the first call that is out of order
    route: tuple[int, ...] = ()  # as far as it is legal
    broken: int = NOWHERE  # the tile at which it goes wrong
    marks: tuple[int, ...] | None = None  # the tiles marked as path, if it answers in that way
    output: str = ""  # the beginning of what the solver printed

    @property
    def passed(self) -> bool:
        return self.verdict in ("optimal", "valid")

    @property
    def in_a_line(self) -> str:
        """The message, with only the last line of a traceback."""
        heading, *lines = self.message.split("\n")
        return f"{heading} ({lines[-1].strip()})" if lines else heading

    def failed(self, mistake: str, message: str) -> "Grade":
        return self._replace(verdict="wrong", message=message, mistake=mistake)


def wrong(mistake: str, message: str) -> Grade:
    return Grade("wrong", message, mistake)


def best_route(grid: Grid, least: str = "cost") -> Route | None:
    problem = MazeSpace(grid).problem(Conventions(heuristic="zero"))
    return route_of(best_first(problem, add) if least == "cost" else breadth_first(problem))


def solvable(grid: Grid) -> bool:
    return not grid.exits.isdisjoint(reach(grid.start, grid.neighbors))


def judge(grid: Grid, cells: list[Cell] | None, least: str = "cost") -> Grade:
    """The verdict on a route, or on the claim that there is none.

    `least` is what the best route has least of: cost or moves. With "", any route will do.
    """
    if cells is None:
        if not solvable(grid):
            return Grade("optimal", "right: there is no way out")
        moves = counted(len(best_route(grid, least) or ()) - 1, "move")
        return wrong("gives-up", f"it returned None, but there is a route of {moves}")
    if not cells:
        message = "the route is an empty list; return None if there is no way out"
        return wrong("not-a-route", message)
    start = grid.cell(grid.start)
    if cells[0] != start:
        if cells[-1] == start:
            return wrong("backwards", "the route is backwards: it must begin at the start")
        hint = "; cells are (row, col), not (x, y)" if cells[0] == start[::-1] else ""
        message = f"the route begins at {cells[0]}, not at the start {start}{hint}"
        return wrong("wrong-start", message)

    route = [grid.start]
    for move, (here, there) in enumerate(pairwise(cells), 1):
        tile = grid.tile(*there) if grid.contains(*there) else NOWHERE
        if tile not in grid.neighbors(route[-1]):
            mistake, fault = _fault(here, there, tile)
            grade = wrong(mistake, f"move {move}, from {here} to {there}, {fault}")
            broken = route[-1] if tile == NOWHERE else tile
            return grade._replace(route=tuple(route), broken=broken)
        route.append(tile)
    if route[-1] not in grid.exits:
        message = f"the route ends at {cells[-1]}, which is not an exit"
        grade = wrong("wrong-end" if solvable(grid) else "false-route", message)
        return grade._replace(route=tuple(route), broken=route[-1])

    moves, cost = counted(len(route) - 1, "move"), grid.cost(route)
    best = (best_route(grid, least) if least else None) or route
    verdict, message = "optimal", f"a cheapest route: {moves}, cost {cost:,}"
    if least == "cost" and cost > grid.cost(best):
        verdict = "valid"
        message = f"a legal route, but it costs {cost:,} and the cheapest {grid.cost(best):,}"
    elif least == "moves" and len(route) > len(best):
        verdict, message = "valid", f"a legal route of {moves}, but {len(best) - 1:,} would do"
    elif least != "cost":
        message = f"a right route: {moves}"
    return Grade(verdict, message, moves=len(route) - 1, cost=cost, route=tuple(route))


def _fault(here: Cell, there: Cell, tile: int) -> tuple[str, str]:
    down, across = abs(here[0] - there[0]), abs(here[1] - there[1])
    if tile == NOWHERE:
        return "through-wall", "leaves the grid"
    if down + across == 0:
        return "not-a-route", "stays in the same cell"
    if down + across == 1:
        return "through-wall", "goes through a wall"
    # A list of visited cells jumps diagonally too, so here that is no sign of a diagonal move.
    return "jump", "jumps: a move is one cell, never diagonal"


def judge_marks(grid: Grid, found: bool, marks: set[int], least: str = "cost") -> Grade:
    """The verdict on a True or False and the tiles marked as path. The ends need no mark."""
    ends = [end for end in grid.exits if end in marks] or sorted(grid.exits)
    lines = (_line_up(grid, marks | {grid.start, end}, end) for end in ends)
    route = next(filter(None, lines), None)
    if not found:
        grade = judge(grid, None, least)
        if route and marks - {grid.start}:
            grade = grade.failed("no-answer", "the marks are a route, but it did not return True")
        elif not grade.passed:
            grade = grade.failed("gives-up", "it did not return True, but there is a route")
    elif route == [NOWHERE]:
        grade = Grade("valid" if len(marks) > len(best_route(grid) or ()) else "optimal", "a route")
    elif route:
        grade = judge(grid, list(map(grid.cell, route)), least)
    else:
        grade = _why_no_route(grid, marks)
    return grade._replace(marks=tuple(sorted(marks)))


def reach(start: int, neighbors: Callable[[int], Iterable[int]]) -> list[int]:
    """Every tile that can be reached, the nearest first."""
    reached, seen = [start], {start}
    for tile in reached:
        for neighbor in neighbors(tile):
            if neighbor not in seen:
                seen.add(neighbor)
                reached.append(neighbor)
    return reached


def _line_up(grid: Grid, tiles: set[int], end: int) -> Route | None:
    """A route over all of these tiles, each once; [NOWHERE] if there may be one.

    A route may touch itself, so the marks do not say which cell follows which.
    """
    beside = {tile: [n for n in grid.neighbors(tile) if n in tiles] for tile in tiles}
    if any(len(beside[tile]) < 2 for tile in tiles - {grid.start, end}):
        return None
    if len(reach(grid.start, beside.__getitem__)) < len(tiles):
        return None
    route, choices = {grid.start: None}, [iter(beside[grid.start])]
    for _ in range(_TRIES + len(tiles)):
        if len(route) == len(tiles):
            return list(route)
        last = len(route) == len(tiles) - 1
        step = next((t for t in choices[-1] if t not in route and (t == end) == last), None)
        if step is not None:
            route[step] = None
            choices.append(iter(beside[step]))
        elif len(route) == 1:
            return None
        else:
            route.popitem()
            choices.pop()
    return [NOWHERE]


def _why_no_route(grid: Grid, marks: set[int]) -> Grade:
    def fault(mistake: str, tile: int, what: str) -> Grade:
        return wrong(mistake, f"{grid.cell(tile)} {what}")._replace(broken=tile)

    def around(tile: int) -> list[int]:
        row, col = grid.cell(tile)
        near = [(r, c) for r in range(row - 1, row + 2) for c in range(col - 1, col + 2)]
        return [t for cell in near if grid.contains(*cell) and (t := grid.tile(*cell)) in tiles]

    if walls := [tile for tile in marks if not grid.tiles[tile]]:
        return fault("through-wall", min(walls), "is a wall, but is marked as path")
    tiles = marks | {grid.start} | grid.exits
    joined = reach(grid.start, lambda tile: tiles.intersection(grid.neighbors(tile)))
    if grid.exits.intersection(joined):
        within = grid.with_tiles({tile: 0 for tile in grid.cells() if tile not in tiles})
        spare = marks.difference(best_route(within) or ())
        tile = min(spare, key=lambda t: (len(tiles.intersection(grid.neighbors(t))), t))
        return fault("dead-ends", tile, "is marked as path, but no one route takes in every mark")
    if solvable(grid) and not marks:
        return wrong("unmarked", "it returned True, but no cell is marked as path")
    if grid.exits.intersection(leaps := reach(grid.start, around)):
        tile = next(tile for tile in leaps if tile not in joined)
        return fault("diagonal", tile, "touches the path before it only at a corner")
    if not solvable(grid) and not marks.difference(joined):
        return wrong("false-route", "it returned True, but no route leads to an exit")
    return fault("jump", joined[-1], "is where the marked path breaks off, short of the exit")
