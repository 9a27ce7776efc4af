"""Random choices that no version of Python can change."""

from random import Random
from typing import Any


class Dice(Random):
    """Python promises only that `random()` stays the same for a seed, so all rests on that."""

    def choice(self, seq: Any) -> Any:
        return seq[int(self.random() * len(seq))]

    def shuffle(self, x: Any, *_: Any) -> None:
        for last in range(len(x) - 1, 0, -1):
            other = self.choice(range(last + 1))
            x[last], x[other] = x[other], x[last]


def heads(random: Random) -> bool:
    """Toss a coin."""
    return random.random() < 0.5
