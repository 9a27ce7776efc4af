"""A level as a problem: each node is a state, which says where both of them stand."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from labyrinth.errors import InputError, quoted
from labyrinth.problems.problem import Problem, Space, Wording
from labyrinth.problems.theseus.rules import Level
from labyrinth.problems.theseus.shortcuts import straight_distance
from labyrinth.search.conventions import CHOICES, Conventions

_USUAL = Conventions(order="listed", heuristic="given")
_WORDING = Wording(
    noun="state",
    no_route="no solution",
    look="try up, down, left, right, wait",
    order_rule="Always try the moves in the order up, down, left, right, wait.",
    stop_rule="Stop when a state that wins is visited.",
    g_rule="the number of moves",
    h_rule="the rows plus the columns from Theseus to the goal, ignoring walls",
)


@dataclass(frozen=True)
class LevelSpace(Space):
    level: Level
    kind, usual, is_drawn_whole = "level", _USUAL, False
    how_to_answer = "Type its name, as in T0,1 M2,2."

    def problem(self, chosen: Conventions = _USUAL) -> Problem:
        level = self.level
        return Problem(
            start=level.start,
            neighbors=level.safe_successors,
            is_goal=level.is_won,
            estimate=straight_distance(level) if chosen.heuristic == "given" else lambda state: 0,
            name=self.name,
            name_key=level.cells,
            conventions=chosen,
            wording=_WORDING,
            space=self,
        )

    def name(self, state: int) -> str:
        (row, col), (minotaur_row, minotaur_col) = self.level.cells(state)
        return f"T{row},{col} M{minotaur_row},{minotaur_col}"

    def picture(self, node: int) -> list[str]:
        return self.name(node).split()

    def choices(self) -> Mapping[str, Sequence[str]]:
        return {"order": ["listed"], **CHOICES, "heuristic": ["given", "zero"]}

    def find(self, typed: str) -> int:
        """A state is named by the row and column of Theseus, and then those of the Minotaur."""
        level, numbers = self.level, [int(word) for word in re.findall(r"-?\d{1,4}", typed)]
        rooms = filter(level.grid.is_cell, range(len(level.grid.tiles)))
        tiles = {level.cells(level.pack(tile, tile))[0]: tile for tile in (*rooms, level.goal)}
        places = [tiles.get(cell) for cell in zip(numbers[::2], numbers[1::2], strict=False)]
        if len(numbers) != 4 or places[0] is None or places[1] is None:
            raise InputError(f"{quoted(typed)} is no state. Write it as: {self.name(level.start)}")
        return level.pack(places[0], places[1])

    def to_json(self, node: int) -> str:
        return self.name(node)

    def widest_name(self) -> int:
        last = len(self.level.grid.tiles) - 1
        return len(self.name(self.level.pack(last, last))) + 1  # an exit may be at -1
