"""The narration of one game of Theseus and the Minotaur, such as a solution."""

from itertools import pairwise

from labyrinth.errors import counted
from labyrinth.problems.theseus.rules import MOVES, PIECES, Level
from labyrinth.runs.marks import PATH
from labyrinth.runs.recording import Recording
from labyrinth.runs.steps import TRACE, Steps
from visual.algorithms import game
from visual.algorithms.listing import Listing
from visual.algorithms.narration import Held, Narration
from visual.algorithms.record import Algorithm, Container, Landmark, any_of


def _replay(states: list[int]) -> Steps:
    return ((TRACE, state, before) for before, state in pairwise(states))


_PLAYED = Container("Moves", "latest", mark=PATH)
_GAME = Algorithm("Theseus", _replay, [_PLAYED], [], {}, [], Landmark("move", any_of(TRACE)))


class ReplayNarration(Narration):
    def __init__(self, level: Level, moves: str) -> None:
        self.level, self.states = level, level.play(moves)
        self.moves = level.moves(self.states)
        super().__init__(_GAME, Recording(level.opened(), _replay(self.states)))
        self.legend = [(PATH, "the way he came")]

    def sentence(self) -> str:
        level, step = self.level, self.run.cursor
        if level.is_over(self.states[step]):
            return game.ending(level, self.states[step], step)
        if step == 0:
            return f"The start of a game of {counted(len(self.moves), 'move')}."
        return game.narrate(level, [*self.states, level.start], step)  # the game is still on

    def listing(self) -> Listing:
        return Listing("Rules", game.rules(self.level).replace(". ", ".\n").splitlines(), None)

    def counters(self) -> list[str]:
        return []

    def containers(self, most: int, last: int = 0) -> list[Held]:
        numbers = range(self.run.cursor, 0, -1)
        rows = [(f"{number}. {MOVES[self.moves[number - 1]]}",) for number in numbers[:most]]
        return [Held(_PLAYED, rows, len(numbers))]

    def pieces(self) -> dict[str, int]:
        return dict(zip(PIECES, self.level.at(self.states[self.run.cursor]).pieces, strict=True))

    def thread(self) -> list[int]:
        return [self.level.unpack(state)[0] for state in self.states[self.run.cursor :: -1]]

    def turtle(self) -> None:
        return None
