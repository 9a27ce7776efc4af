"""A maze as a problem: its nodes are the tiles of a grid."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import permutations

from labyrinth.errors import InputError, quoted
from labyrinth.formats import writer
from labyrinth.problems.grid import DIRECTION_NAMES, DIRECTIONS, WALL, Cell, Grid
from labyrinth.problems.heuristics import estimator
from labyrinth.problems.problem import Problem, Space, Wording
from labyrinth.runs.marks import marked
from labyrinth.runs.outcome import Outcome
from labyrinth.search import conventions
from labyrinth.search.conventions import USUAL, Conventions

_HEURISTICS = {
    "manhattan": "the rows plus the columns to the nearest exit, ignoring walls",
    "euclidean": "the straight-line distance to the nearest exit, ignoring walls",
    "chebyshev": "the rows or the columns to the nearest exit, whichever are more, ignoring walls",
    "octile": "the cost to the nearest exit by straight and diagonal moves, ignoring walls",
    "zero": "always 0",
}
CHOICES = {
    "order": ["".join(order) for order in permutations(DIRECTION_NAMES)],
    **conventions.CHOICES,
    "heuristic": list(_HEURISTICS),
}


class MazeSpace(Space):
    kind = "maze"
    how_to_answer = "Type ROW COL."

    def __init__(self, grid: Grid) -> None:
        self.grid = grid

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, MazeSpace) and type(other) is type(self) and self.grid == other.grid
        )

    def problem(self, chosen: Conventions = USUAL) -> Problem:
        grid, tiles = self.grid, self.grid.tiles
        neighbors = grid.neighbors_in(chosen.order)
        return Problem(
            start=grid.start,
            neighbors=neighbors,
            is_goal=grid.exits.__contains__,
            cost=lambda tile, neighbor: tiles[neighbor],
            estimate=estimator(grid, chosen.heuristic),
            name=lambda tile: str(grid.cell(tile)),
            conventions=chosen,
            wording=_wording(chosen.order, chosen.heuristic),
            space=self,
            size=len(tiles),
            goals=sorted(grid.exits),
            predecessors=neighbors,
            direction=grid.direction,
            ahead=grid.ahead,
            is_wall=lambda tile: tiles[tile] == WALL,
        )

    def choices(self) -> Mapping[str, Sequence[str]]:
        return CHOICES

    def read_convention(self, name: str, typed: str) -> str | float:
        return read_convention(name, typed)

    def find(self, typed: str) -> int:
        grid = self.grid
        found = re.fullmatch(r"\(? *(\d{1,9})(?:\s*,\s*|\s+)(\d{1,9}) *\)?", typed)
        if not found or not grid.contains(int(found[1]), int(found[2])):
            last = grid.rows - 1, grid.cols - 1
            raise InputError(f"{quoted(typed)} is no cell: they go from (0, 0) to {last}.")
        return grid.tile(int(found[1]), int(found[2]))

    def widest_name(self) -> int:
        return len(str(self.grid.cell(len(self.grid.tiles) - 1)))

    def to_json(self, node: int) -> Cell:
        return self.grid.cell(node)

    def to_file(self) -> bytes:
        return writer.to_file(self.grid)

    def answer(self, problem: Problem, outcome: Outcome) -> str:
        return writer.to_text(self.grid, marked(self.grid, outcome.route, outcome.visited))


@cache
def _wording(order: str, heuristic: str) -> Wording:
    directions = ", ".join(DIRECTION_NAMES[letter] for letter in order)
    return Wording(
        noun="cell",
        goal_noun="exit",
        no_route="no way out",
        look=f"look {directions}",
        order_rule=f"Always try the neighbours in the order {directions}.",
        stop_rule="Stop when an exit E is visited.",
        g_rule="1 for each cell entered, or the number of a costly cell",
        first_name="the lowest row, then the lowest column",
        h_rule=_HEURISTICS[heuristic],
    )


def read_convention(name: str, typed: str) -> str | float:
    """Return the value that a person means for a maze, or raise InputError."""
    if name != "order":
        return conventions.read(name, typed, CHOICES)
    letters = "".join(filter(str.isalnum, typed.upper()))
    if sorted(letters) == sorted("NESW"):
        return letters.translate(str.maketrans("NESW", "URDL"))
    if sorted(letters) != sorted("URDL"):
        raise InputError(
            f"{quoted(typed)} is not the letters U D L R, or N S E W, each once, as in URDL or SENW"
        )
    return letters


def directions_of(order: str) -> list[Cell]:
    """Turn the letters of an order into moves, as in DIRECTIONS in maze.py."""
    return [DIRECTIONS[DIRECTION_NAMES[letter]] for letter in order]


def order_of(directions: Sequence[Cell]) -> str:
    """Turn DIRECTIONS in maze.py into the letters of an order."""
    letters = {DIRECTIONS[name]: letter for letter, name in DIRECTION_NAMES.items()}
    try:
        return "".join(letters[down, right] for down, right in directions)
    except KeyError as error:
        raise InputError(
            f"maze.py: DIRECTIONS holds {error}, but the player knows only up, right, down and "
            "left. Take it out, or call Maze(FILE, False).find_path() yourself."
        ) from None
