"""Chooses a table's legend. Every author invents one, but all mazes are built alike.

For each wall that `candidates` offers, the ends are chosen by the table ENDS. Then the walls are
scored by the table WALLS. A reading wins only with a CLEAR_LEAD; otherwise the person is asked.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from labyrinth.errors import InputError, MissingEnd
from labyrinth.evidence import Evidence, score
from labyrinth.formats import candidates
from labyrinth.formats.legend import Legend
from labyrinth.formats.table import OUTSIDE, Hints, Table
from labyrinth.problems.grid import WALL, Grid

CLEAR_LEAD = 2  # points
_MOST_OFFERED = 4  # readings
_FOREIGN_NAME = r"(?i)labyrinthe|lab[ei]rinto"


class Walk(NamedTuple):
    """What is found by walking a maze from its start, and from its exits."""

    reached: int = 0  # cells
    share: float = 0  # of all the open cells
    arrives: bool = False  # at an exit
    detours: bool = False  # whether the route is longer than it would be with no walls


class Reading(NamedTuple):
    table: Table
    legend: Legend
    usual: Legend  # the usual ends, with this wall
    walk: Walk = Walk()  # which reaches nothing if an end is missing
    has_end_in_wall: bool = False


def _ends_in(symbols: str, reading: Reading) -> int:
    return sum(end in symbols for end in reading.legend.start + reading.legend.exits[:1])


def _has_usual_start(reading: Reading) -> bool:
    start = reading.legend.start
    return bool(start) and start == reading.usual.start and reading.table.counts[start] == 1


def _has_usual_exits(reading: Reading) -> bool:
    return bool(reading.legend.exits) and reading.legend.exits == reading.usual.exits


def _keeps_usual_letters(reading: Reading) -> int:
    """Count them at either end: in a maze with only E and X, one of the two is the start."""
    return _ends_in(reading.usual.start + reading.usual.exits, reading)


def _has_second_start(reading: Reading) -> bool:
    return reading.table.counts.get(reading.legend.start, 0) > 1


ENDS = [
    Evidence(5, "A symbol marks the start", lambda reading: bool(reading.legend.start)),
    Evidence(5, "A symbol marks the exit", lambda reading: bool(reading.legend.exits)),
    Evidence(2, "The start has its usual letter", _has_usual_start),
    Evidence(2, "The exits have their usual letters", _has_usual_exits),
    Evidence(4, "For each end that has any usual letter", _keeps_usual_letters),
    Evidence(-2, "For each end that is usual ground", lambda r: _ends_in(r.table.family.ground, r)),
    Evidence(-2, "For each end that could be a cost", lambda r: _ends_in(r.table.family.costs, r)),
    Evidence(-9, "The start occurs several times", _has_second_start),
]


def _is_usual_wall(reading: Reading) -> bool:
    wall, table = reading.legend.walls, reading.table
    return wall == candidates.usual_wall(table) or wall in table.family.walls


def _is_all_usual(reading: Reading) -> bool:
    return _is_usual_wall(reading) and reading.legend == reading.usual


def _works_as_usual(reading: Reading) -> bool:
    is_usual = reading.legend.walls == "1" and _is_all_usual(reading)
    return is_usual and reading.walk.arrives and not candidates.runs_round("0", reading.table)


def _is_tiny(reading: Reading) -> bool:
    return _is_all_usual(reading) and len(reading.table.symbols) <= 25


def _is_well_known(reading: Reading) -> bool:
    """A 1, an X or a + is not enough: many files have those as their ground."""
    table, wall = reading.table, reading.legend.walls
    if table.is_framed:
        return False
    ground = next((symbol for symbol in table.commonest if symbol not in wall), " ")
    return wall in "#*%@█" and ground in table.family.ground and reading.legend == reading.usual


def _is_usual_ground(reading: Reading) -> bool:
    wall = reading.legend.walls
    return wall in reading.table.family.ground and not wall.isdigit()


def _runs_round(reading: Reading) -> bool:
    return candidates.runs_round(reading.legend.walls + OUTSIDE, reading.table)


def _closes_border(reading: Reading) -> bool:
    """All but the ends, and two gaps."""
    border = reading.table.border
    closed = sum(map(border.count, "".join(reading.legend) + OUTSIDE))
    return len(border) - closed <= min(2, len(border) / 8)


def _is_margin(reading: Reading) -> bool:
    """Return whether the wall is usual ground, round a box whose top and bottom are closed."""
    wall, table = reading.legend.walls, reading.table
    box = [row.strip(wall) for row in table.rows if row.strip(wall)]
    is_closed = len(box) > 2 and len(box[0]) == len(box[-1]) and wall not in box[0] + box[-1]
    return wall in table.family.ground and is_closed and candidates.runs_round(wall, table)


def _reaches_some(reading: Reading) -> float:
    return min(reading.walk.reached / 10, 1)


WALLS = [
    Evidence(1.5, "It is a usual wall", _is_usual_wall),
    Evidence(1.5, "The ends have their usual symbols too", _is_all_usual),
    Evidence(8, "Besides, the maze has at most 25 cells, and may join up by chance", _is_tiny),
    Evidence(9, "It is one of # * % @ █, and the ground and the ends are usual", _is_well_known),
    Evidence(3, "It is 1, a route joins the usual ends, and 0 is not the border", _works_as_usual),
    Evidence(3, "It is W, for wall", lambda reading: reading.legend.walls in ("W", "w")),
    Evidence(-1, "It is a character that is usually ground", _is_usual_ground),
    Evidence(2, "It is most of the border", _runs_round),
    Evidence(5, "It closes the border", _closes_border),
    Evidence(-9, "It is only a margin round a closed box", _is_margin),
    Evidence(4, "A route joins the ends", lambda reading: reading.walk.arrives),
    Evidence(1, "The walls make that route longer", lambda reading: reading.walk.detours),
    Evidence(3, "For the share of the ground that can be reached", lambda r: r.walk.share),
    Evidence(2, "For the cells that can be reached, up to ten", _reaches_some),
    Evidence(-20, "An end lies in this wall", lambda reading: reading.has_end_in_wall),
]


def best(table: Table, hints: Hints, notes: list[str]) -> list[Legend]:
    """Return the best legend, and after it any others that come close."""
    first, *others = _by_points(table, hints, notes)
    if hints.can_ask and not others and may_be_sortie(table, first):
        return [first, Legend(first.walls, start=first.exits, exits=first.start)]
    return [first, *others]


def may_be_sortie(table: Table, legend: Legend) -> bool:
    """In French, Spanish and Portuguese, S is the way out.

    Then E, the way in, lies above and to the left of it, or the file has a name in one of those
    languages; or the other end is P, the player; or a G stands right beside it, as a guard. The
    walls are the same, but the route is reversed.
    """
    letters = legend.start + legend.exits
    if letters.upper() not in ("SE", "SP", "SG") or any(table.counts[s] > 1 for s in letters):
        return False
    places = (divmod(table.symbols.index(letter), len(table.rows[0])) for letter in letters)
    (row, col), (other_row, other_col) = places
    if letters.upper() == "SG":
        return abs(row - other_row) + abs(col - other_col) == (2 if table.thin else 1)
    is_foreign = re.search(_FOREIGN_NAME, table.file_name) is not None
    return letters.upper() == "SP" or is_foreign or (other_row <= row and other_col <= col)


def _by_points(table: Table, hints: Hints, notes: list[str]) -> list[Legend]:
    for_each_wall = [_best_ends(table, hints, wall) for wall in candidates.walls(table, hints)]
    if len(for_each_wall) == 1:  # which saves walking a huge maze
        return [reading.legend for reading in for_each_wall[0]]
    walked = [_walked(reading, hints) for readings in for_each_wall for reading in readings]
    if not any(reading.walk.reached for reading in walked):
        return [walked[0].legend]  # whose message says what is missing
    chosen, *close = _leaders(WALLS, walked)
    rivals = [
        each for each in walked if each.walk.arrives and each.legend.walls != chosen.legend.walls
    ]
    if rivals and _is_usual_wall(chosen) and not _is_plainly_right(chosen):
        wall, other = Legend(chosen.legend.walls), Legend(rivals[0].legend.walls)
        notes.append(f"assumed {wall}; or else give {other}")
    return [chosen.legend, *(reading.legend for reading in close if reading.walk.reached)]


def _is_plainly_right(reading: Reading) -> bool:
    """A wall always joins ends that both touch it, so such a rival is not always worth a note."""
    if _closes_border(reading):
        return reading.walk.reached >= 10 or reading.walk.arrives
    return _is_well_known(reading) and reading.walk.arrives


def _best_ends(table: Table, hints: Hints, wall: str) -> list[Reading]:
    legends = list(dict.fromkeys(candidates.ends(table, hints, wall)))
    return _leaders(ENDS, [Reading(table, legend, legends[0]) for legend in legends])


def _leaders(evidence: Sequence[Evidence], readings: Sequence[Reading]) -> list[Reading]:
    points = {reading: score(evidence, reading) for reading in readings}
    ranked = sorted(readings, key=points.__getitem__, reverse=True)
    close = [reading for reading in ranked if points[ranked[0]] - points[reading] < CLEAR_LEAD]
    return close[:_MOST_OFFERED]


def _walked(reading: Reading, hints: Hints) -> Reading:
    try:
        return reading._replace(walk=_walk(reading.legend.maze(reading.table, hints, [])))
    except MissingEnd:
        return reading
    except InputError:
        return reading._replace(has_end_in_wall=True)


def _walk(grid: Grid) -> Walk:
    from_start, moves = _spread(grid, {grid.start})
    reached = from_start | _spread(grid, set(grid.exits - from_start))[0]
    row, col = grid.cell(grid.start)
    straight = min(abs(row - r) + abs(col - c) for r, c in map(grid.cell, grid.exits))
    share = len(reached) / (len(grid.tiles) - grid.tiles.count(WALL))
    return Walk(len(reached), share, moves is not None, moves is not None and moves > straight)


def _spread(grid: Grid, layer: set[int]) -> tuple[set[int], int | None]:
    """Return the cells that can be reached from some, and the fewest moves to an exit, if any."""
    neighbors, reached = grid.neighbors_in("URDL"), set(layer)
    moves, fewest = 0, None
    while layer:
        if fewest is None and not grid.exits.isdisjoint(layer):
            fewest = moves
        layer = {neighbor for tile in layer for neighbor in neighbors(tile)} - reached
        reached |= layer
        moves += 1
    return reached, fewest
