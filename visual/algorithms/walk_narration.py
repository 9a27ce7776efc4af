"""The narration of a person's own walk."""

from labyrinth.errors import counted
from labyrinth.problems.maze import MazeSpace
from labyrinth.problems.walk import Walk
from labyrinth.runs.steps import ERASE, FOUND, POP, PUSH, READY, STOPPED
from visual.algorithms.path_searches import PATH_LEGEND
from visual.algorithms.record import ALONE, PATH_STACK, Algorithm, Landmark, first_of, line
from visual.algorithms.search_narration import SearchNarration

_RECORD = Algorithm(
    "Your walk",
    Walk.replay,
    [PATH_STACK._replace(title="Your path", pointer="last", linked=False)],
    [
        line("stand on the start", PUSH | ALONE),
        line("repeat:"),
        line("  if this is the exit: done", FOUND),
        line("  choose a direction"),
        line("  new: add it to the path", PUSH),
        line("  back: cut off the dead end", POP),
        line("  round: cut out the loop", ERASE),
    ],
    {
        READY: "Ready. The start is {start}.",
        PUSH | ALONE: "You stand on the start, {node}.",
        PUSH: "You go {direction}, to {node}.",
        POP: "You go back to {other}.",
        ERASE: "You have come round to {other} again, so {node} leaves the path.",
        FOUND: "You walked {walked} to the exit {goal}. Without detours: {moves}{price}.",
        STOPPED: "You stopped at {node}, after {walked}.",
    },
    PATH_LEGEND,
    Landmark("dead end", first_of(POP, after=PUSH)),
)


class WalkNarration(SearchNarration):
    def __init__(self, walk: Walk) -> None:
        super().__init__(_RECORD, MazeSpace(walk.grid), walk.replay())
        self.walk = walk

    def facts(self) -> dict[str, object]:
        return {**super().facts(), "walked": counted(self.walk.moves, "move")}
