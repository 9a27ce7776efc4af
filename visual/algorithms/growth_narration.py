"""The narration of a maze being made."""

from labyrinth.errors import InputError, counted
from labyrinth.generate.growth import GrowingMaze, Growth
from labyrinth.generate.recipe import Recipe
from labyrinth.problems.grid import between
from labyrinth.runs.marks import PATH
from labyrinth.runs.source_log import SourceLog
from labyrinth.runs.steps import ADD, BACKWARD, DONE, KEEP, LOOP, MERGE, READY, SPARE
from visual.algorithms.generators import RECORDS
from visual.algorithms.narration import Held, Narration
from visual.algorithms.record import line

MAX_WATCHED = 200  # rooms along each side; beyond that a room is smaller than a few pixels

_SENTENCES = {
    READY: "Every wall is standing.",
    LOOP: "{node} is a dead end. Open its wall to {other}, which makes a loop.",
    DONE: "Done, with {walls} between rooms: {routes}.",
}


class GrowthNarration(Narration):
    def __init__(self, recipe: Recipe, openings: bool = False) -> None:
        if max(recipe.rows, recipe.cols) > MAX_WATCHED:
            raise InputError(
                f"a generation can be shown up to {MAX_WATCHED} x {MAX_WATCHED} rooms. "
                "Choose a smaller -width and -height."
            )
        record = RECORDS[recipe.algorithm]
        loops = [line("open some dead ends", LOOP)] if recipe.loops else []
        record = record._replace(
            pseudocode=[*record.pseudocode, *loops], sentences={**_SENTENCES, **record.sentences}
        )
        grid = recipe.walled().with_openings() if openings else recipe.walled()
        self.log = SourceLog()
        super().__init__(record, GrowingMaze(grid).problem(), self.log.watch(recipe.steps()))
        self.growth = Growth(grid, self.run, record.sets)

    def fork(self) -> "GrowthNarration":
        other = super().fork()
        other.growth = Growth(self.growth.grid, other.run, self.algorithm.sets)
        return other

    def facts(self) -> dict[str, object]:
        growth, grid, step = self.growth, self.growth.grid, self.run.cursor
        _, room, other = self.run.step(step)
        row, col = grid.cell(room)
        is_upright = room // grid.width % 2 == 1  # of the wall that division builds
        routes = "exactly one route joins any two rooms"
        if growth.removed >= grid.rows * grid.cols:
            routes = "the loops give a search routes to choose from"
        return super().facts() | {
            "set": self.set_number(room, step - 1),
            "other_set": self.set_number(other, step - 1),
            "walls": counted(growth.walls - growth.removed, "wall"),
            "direction": grid.direction(room, other),
            "choice": "The coin says" if min(row, col) else "On the edge there is no choice",
            "line": f"columns {col - 1} and {col}" if is_upright else f"rows {row - 1} and {row}",
            "routes": routes,
        }

    def set_number(self, room: int, step: int) -> int:
        return self.growth.number(self.growth.set_of(room, step))

    def counters(self) -> list[str]:
        growth, grid = self.growth, self.growth.grid
        sets = [f"sets {max(grid.rows * grid.cols - growth.removed, 1):,}"]
        first = sets if self.algorithm.sets else super().counters()[:-1]
        return [*first, f"walls {growth.walls - growth.removed:,}"]

    def containers(self, most: int, last: int = 0) -> list[Held]:
        if not self.algorithm.holds:
            return super().containers(most, last)
        names, total = self.algorithm.holds(self.growth, most)
        return [Held(self.algorithm.containers[0], [(name,) for name in names], total)]

    def path(self, pointed: int = 0) -> list[int]:
        if self.algorithm.containers[0].mark != PATH:
            return []
        return [self.run.node(entry) for entry in self.run.contents.entries()]

    def last_move(self) -> tuple[int, int]:
        """A generator is wherever its last step was."""
        if not self.run.cursor:
            return super().last_move()
        action, room, other = self.run.step(self.run.cursor)
        if action in (MERGE, KEEP, SPARE, LOOP):  # on the wall, and off the sets' numbers
            return other, between(room, other)
        if action == ADD:
            return other, other
        return (room, other) if action in BACKWARD else (other, room)
