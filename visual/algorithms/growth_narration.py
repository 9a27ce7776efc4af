"""The narration of a maze being made."""

from labyrinth.errors import InputError, counted
from labyrinth.generate.recipe import Recipe
from labyrinth.problems.grid import between
from labyrinth.runs.growth import Growth
from labyrinth.runs.marks import SETS
from labyrinth.runs.source_log import SourceLog
from labyrinth.runs.steps import ADD, DONE, KEEP, LOOP, MERGE, READY, SPARE
from visual.algorithms.generators import RECORDS
from visual.algorithms.narration import Held, Narration
from visual.algorithms.record import line

MAX_WATCHED = 200  # rooms along each side; beyond that a room is smaller than a few pixels

_SENTENCES = {
    READY: "Every wall is standing.",
    LOOP: "{cell} is a dead end. Open its wall to {other}, which makes a loop.",
    DONE: "Done, with {walls} between rooms: {routes}.",
}


class GrowthNarration(Narration):
    run: Growth
    has_tree = False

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
        super().__init__(record, Growth(grid, self.log.watch(recipe.steps()), record.sets))

    def facts(self) -> dict[str, object]:
        run = self.run
        _, room, other = run.step(run.cursor)
        row, col = run.grid.cell(room)
        perfect = run.removed < run.grid.rows * run.grid.cols
        return super().facts() | {
            "set": self._set(room, run.cursor - 1),
            "other_set": self._set(other, run.cursor - 1),
            "walls": counted(run.walls - run.removed, "wall"),
            "way": run.grid.direction(room, other),
            "choice": "The coin says" if min(row, col) else "On the edge there is no choice",
            "line": f"columns {col - 1} and {col}"
            if room // run.grid.width % 2
            else f"rows {row - 1} and {row}",
            "routes": "exactly one route joins any two rooms"
            if perfect
            else "the loops give a search routes to choose from",
        }

    def _set(self, room: int, step: int) -> int:
        return self.run.number(self.run.set_of(room, step))

    def counters(self) -> list[str]:
        run = self.run
        sets = [f"sets {max(run.grid.rows * run.grid.cols - run.removed, 1):,}"]
        first = sets if self.algorithm.sets else super().counters()[:-1]
        return [*first, f"walls {run.walls - run.removed:,}"]

    def containers(self, most: int, last: int = 0) -> list[Held]:
        if not self.algorithm.holds:
            return super().containers(most, last)
        names, total = self.algorithm.holds(self.run, most)
        return [Held(self.algorithm.containers[0], [(name,) for name in names], total)]

    def labels(self, kind: str) -> dict[int, str]:
        run = self.run
        in_sets = (room for room in run.grid.cells() if run.marks[room] in SETS)
        return {room: str(self._set(room, run.cursor)) for room in in_sets}

    def turtle(self) -> tuple[int, str]:
        action, room, other = self.run.step(self.run.cursor)
        tile, heading = self._turtle_after(self.run.cursor)
        if action in (MERGE, KEEP, SPARE, LOOP):  # on the wall, and off the sets' numbers
            tile = between(room, other)
        return other if action == ADD else tile, heading
