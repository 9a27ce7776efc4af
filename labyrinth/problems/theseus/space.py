"""A level as a problem: each node is a state, which says where both of them stand."""

from dataclasses import dataclass

from labyrinth.problems.problem import Problem, Space, Wording
from labyrinth.problems.theseus.rules import Level
from labyrinth.problems.theseus.shortcuts import straight_distance
from labyrinth.search.conventions import Conventions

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
    usual = _USUAL

    def problem(self, chosen: Conventions = _USUAL) -> Problem:
        level = self.level
        return Problem(
            start=level.start,
            neighbors=level.safe_successors,
            is_goal=level.is_won,
            estimate=straight_distance(level) if chosen.heuristic == "given" else lambda state: 0,
            name=self.name,
            conventions=chosen,
            wording=_WORDING,
            space=self,
        )

    def name(self, state: int) -> str:
        (row, col), (minotaur_row, minotaur_col) = self.level.cells(state)
        return f"T{row},{col} M{minotaur_row},{minotaur_col}"

    def widest_name(self) -> int:
        last = len(self.level.grid.tiles) - 1
        return len(self.name(self.level.pack(last, last))) + 1  # an exit may be at -1
