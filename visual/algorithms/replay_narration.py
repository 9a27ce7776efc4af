"""The narration of one game of Theseus and the Minotaur, such as a solution."""

from itertools import pairwise

from labyrinth.errors import counted
from labyrinth.problems.theseus.rules import MOVES, Level
from labyrinth.problems.theseus.space import LevelSpace
from labyrinth.runs.marks import GOAL, MINOTAUR, PATH, THESEUS
from labyrinth.runs.steps import REPEAT, TRACE, Steps
from visual.algorithms import game
from visual.algorithms.listing import Listing
from visual.algorithms.narration import Held, Narration
from visual.algorithms.record import Algorithm, Container, Landmark, any_of


def _replay(level: Level, states: list[int]) -> Steps:
    """Yield a step for each move. A trick is a move on which Theseus waits or turns back."""
    rooms = [level.unpack(state)[0] for state in states]
    for move, (before, state) in enumerate(pairwise(states), 1):
        is_trick = rooms[move] in rooms[max(move - 2, 0) : move]
        yield (REPEAT if is_trick else TRACE), state, before


_MOVES = Container("Moves", "latest", mark=PATH)
_RECORD = Algorithm(
    "Theseus and the Minotaur",
    _replay,
    [_MOVES],
    [],
    {},
    [(THESEUS, "Theseus"), (MINOTAUR, "the Minotaur"), (GOAL, "the goal")],
    Landmark("trick", any_of(REPEAT)),
)


class ReplayNarration(Narration):
    def __init__(self, level: Level, moves: str, opening: str = "") -> None:
        """`opening` is what to say before the first move."""
        self.level, self.states = level, level.play(moves)
        self.moves = level.moves(self.states)
        self._opening = opening or f"The start of a game of {counted(len(self.moves), 'move')}."
        super().__init__(_RECORD, LevelSpace(level).problem(), _replay(level, self.states))
        self.run.record()

    def sentence(self) -> str:
        level, step = self.level, self.run.cursor
        if level.is_over(self.states[step]):
            return game.ending(level, self.states[step], step)
        if step == 0:
            return self._opening
        return game.narrate(level, step, self.states[step - 1], self.states[step])

    def listing(self) -> Listing:
        return Listing("Rules", game.rules_in_lines(self.level), None)

    def counters(self) -> list[str]:
        return [f"state {self.name(self.here())}"]

    def containers(self, most: int, last: int = 0) -> list[Held]:
        numbers = range(self.run.cursor, 0, -1)
        rows = [(f"{number}. {MOVES[self.moves[number - 1]]}",) for number in numbers[:most]]
        return [Held(_MOVES, rows, len(numbers))]

    def path(self, pointed: int = 0) -> list[int]:
        return self.states[: self.run.cursor + 1]

    def last_move(self) -> tuple[int, int]:
        step = self.run.cursor
        return self.states[max(step - 1, 0)], self.states[step]
