"""The story of a maze being made."""

from labyrinth.errors import InputError, counted
from labyrinth.generate.recipe import Recipe
from labyrinth.grid import between
from labyrinth.runs.growth import Growth
from labyrinth.runs.steps import ADD, DONE, KEEP, LOOP, MERGE, READY
from visual.algorithms.generators import RECORDS
from visual.algorithms.record import line
from visual.algorithms.story import Held, Story

MAX_WATCHED = 200  # rooms along each side; beyond that a room is smaller than a few pixels

_SENTENCES = {
    READY: "Every wall is standing.",
    LOOP: "{cell} is a dead end. Open its wall to {other}, which makes a loop.",
    DONE: "Done, with {removed} removed: {routes}.",
}


class GrowthStory(Story):
    run: Growth

    def __init__(self, recipe: Recipe) -> None:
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
        super().__init__(record, Growth(recipe.walled(), recipe.steps(), record.sets))

    def facts(self) -> dict[str, object]:
        run = self.run
        _, room, other = run.step(run.cursor)
        perfect = run.removed < run.grid.rows * run.grid.cols
        return super().facts() | {
            "set": self._set(room, run.cursor - 1),
            "other_set": self._set(other, run.cursor - 1),
            "removed": counted(run.removed, "wall"),
            "routes": "exactly one route joins any two rooms"
            if perfect
            else "the loops give a search routes to choose from",
        }

    def _set(self, room: int, step: int) -> int:
        """Sets are numbered by the room that stands for them, in reading order."""
        row, col = self.run.grid.cell(self.run.set_of(room, step))
        return row * self.run.grid.cols + col

    def counters(self) -> list[str]:
        run = self.run
        sets = [f"sets {max(run.grid.rows * run.grid.cols - run.removed, 1):,}"]
        first = sets if self.algorithm.sets else super().counters()[:-1]
        return [*first, f"walls removed {run.removed:,}"]

    def containers(self, most: int, last: int = 0) -> list[Held]:
        """Sets are merged wall by wall, so what waits then is the walls still to be tried."""
        if not self.algorithm.sets:
            return super().containers(most, last)
        run = self.run
        ahead = map(run.step, range(run.cursor + 1, min(run.cursor + most, len(run)) + 1))
        rows = [
            (f"{self.name(one)}|{self.name(other)}".replace(" ", ""),)
            for action, one, other in ahead
            if action in (MERGE, KEEP)
        ]
        walls = 2 * run.grid.rows * run.grid.cols - run.grid.rows - run.grid.cols
        return [Held(self.algorithm.containers[0], rows, max(walls - run.cursor, 0))]

    def labels(self, kind: str) -> dict[int, str]:
        run = self.run
        if run.at_end or not self.algorithm.sets:
            return {}
        return {room: str(self._set(room, run.cursor)) for room in run.grid.cells()}

    def turtle(self) -> tuple[int, str]:
        action, room, other = self.run.step(self.run.cursor)
        tile, heading = self._turtle_after(self.run.cursor)
        if action in (MERGE, KEEP, LOOP):  # on the wall, and off the sets' numbers
            tile = between(room, other)
        return other if action == ADD else tile, heading
