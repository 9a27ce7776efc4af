"""Judge an answer that is True or False, with the route left as marks in the maze."""

from typing import NamedTuple

from labyrinth.homework.cases import reach
from labyrinth.homework.maze_case import MazeCase
from labyrinth.homework.routes import Grade, judge, wrong
from labyrinth.problems.grid import Cell, Grid
from labyrinth.problems.problem import NOWHERE
from labyrinth.runs.steps import Route

_TRIES = 50_000  # steps spent on lining marks up, before they get the benefit of the doubt


class MarkedCells(NamedTuple):
    found: bool
    path: list[Cell]  # in no order


def judge_marks(case: MazeCase, answer: MarkedCells, least: str = "cost") -> Grade:
    """Return the verdict on the marks. The ends need no mark."""
    grid, marks = case.grid, set(map(case.node_at, answer.path))
    ends = [end for end in grid.exits if end in marks] or sorted(grid.exits)
    lines = (_line_up(grid, marks | {grid.start, end}, end) for end in ends)
    route = next(filter(None, lines), None)
    if not answer.found:
        grade = judge(case, None, least)
        if route and marks - {grid.start}:
            grade = wrong("no-answer", "the marks are a route, but it did not return True")
            grade = grade._replace(meant=_judge_line(case, route, least))
        elif not grade.passed:
            grade = grade.failed("gives-up", "it did not return True, but there is a route")
    elif route:
        grade = _judge_line(case, route, least, len(marks))
    else:
        grade = _why_no_route(case, marks)
    return grade._replace(marks=tuple(sorted(marks)), says_found=answer.found)


def _judge_line(case: MazeCase, route: Route, least: str, marks: int = 0) -> Grade:
    if route != [NOWHERE]:
        return judge(case, list(map(case.label, route)), least)
    is_longer = marks > len(case.best_route(least) or ())
    return Grade("valid" if is_longer else "optimal", "a route", says_found=True)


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


def _why_no_route(case: MazeCase, marks: set[int]) -> Grade:
    grid, is_solvable = case.grid, case.best_route() is not None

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
        spare = marks.difference(MazeCase(within).best_route() or ())
        tile = min(spare, key=lambda t: (len(tiles.intersection(grid.neighbors(t))), t))
        return fault("dead-ends", tile, "is marked as path, but no one route takes in every mark")
    if is_solvable and not marks:
        return wrong("unmarked", "it returned True, but no cell is marked as path")
    if grid.exits.intersection(leaps := reach(grid.start, around)):
        tile = next(tile for tile in leaps if tile not in joined)
        return fault("diagonal", tile, "touches the path before it only at a corner")
    if not is_solvable and not marks.difference(joined):
        return wrong("false-route", "it returned True, but no route leads to an exit")
    return fault("jump", joined[-1], "is where the marked path breaks off, short of the exit")
