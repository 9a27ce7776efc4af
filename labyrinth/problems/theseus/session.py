"""One person's game on one level. The window and the terminal only show it, and pass keys on."""

from functools import cached_property

from labyrinth.problems.theseus import progress
from labyrinth.problems.theseus.analysis import Analysis
from labyrinth.problems.theseus.rules import Level


class Session:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.states = [level.start]
        self.hinting = False  # until the next move
        self.warning = True  # whether to say so when the level can no longer be won
        self.opening = Analysis(level, level.start)  # this one gives the par
        self._outlooks = {level.start: self.opening}

    @cached_property
    def best(self) -> int | None:
        return progress.best(self.level)

    @property
    def state(self) -> int:
        return self.states[-1]

    @property
    def moves(self) -> int:
        return len(self.states) - 1

    @property
    def outlook(self) -> Analysis:
        """The shortest solution from where the game stands."""
        if self.state not in self._outlooks:
            # An unfinished search of a big board is heavy, so only answers are kept.
            self._outlooks = {
                state: known
                for state, known in self._outlooks.items()
                if known.done or known is self.opening
            }
            self._outlooks[self.state] = Analysis(self.level, self.state)
        return self._outlooks[self.state]

    def think(self) -> bool:
        """Search for a moment. Returns whether there is more to do."""
        (self.opening if self.outlook.done else self.outlook).work()
        return not (self.opening.done and self.outlook.done)

    def choices(self) -> dict[int, str]:
        """Each tile that Theseus can go to now, his own included, and the move that does it."""
        if self.level.is_over(self.state):
            return {}
        options = self.level.options(self.level.unpack(self.state)[0])
        return {to: move for move, to, _ in options}

    def move(self, move: str) -> bool:
        """Play a turn, unless a wall is in the way or the game is over. Returns whether it was."""
        if move not in self.choices().values():
            return False
        self._go(self.states + self.level.successors(self.state, move))
        if self.level.is_won(self.state):
            self.best = min(self.moves, self.best or self.moves)
            progress.record_win(self.level, self.moves)
        return True

    def undo(self) -> None:
        self._go(self.states[:-1] or self.states)

    def restart(self) -> None:
        self._go(self.states[:1])

    def _go(self, states: list[int]) -> None:
        self.states, self.hinting = states, False

    def hint(self) -> None:
        self.hinting = True

    def toggle_warning(self) -> None:
        self.warning = not self.warning

    @property
    def hinted_tile(self) -> int | None:
        wanted = self.hinting and (self.outlook.solution or "")[:1]
        return next((tile for tile, move in self.choices().items() if move == wanted), None)

    @property
    def in_trouble(self) -> bool:
        """Whether Theseus is caught, or the player wants to be told that he cannot win."""
        hopeless = self.outlook.done and self.outlook.solution is None
        return self.level.is_lost(self.state) or (hopeless and (self.hinting or self.warning))
