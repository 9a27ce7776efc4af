"""Play, pause, step and seek: the clock behind every player, in a window or a terminal."""

import time
from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

SPEEDS = (
    0.5,
    1,
    2,
    3,
    5,
    8,
    12,
    20,
    *(n * 10**power for power in range(1, 7) for n in (3, 5, 10, 20)),
)
_LONGEST = 45  # seconds that a run takes at most, unless the user sets a speed

# The kinds of number that can be written on nodes, and what each is
LABELS = {
    "": "none",
    "order": "the order of the visits",
    "distance": "the cost from the start, of visited nodes only",
    "g": "g, the cost so far",
    "h": "h, the estimate of the rest",
    "f": "f, the sum of g and h",
}


class View(NamedTuple):
    """What is shown besides the usual."""

    labels: str = ""  # one of LABELS
    code: bool = False  # the real source, in place of the pseudocode
    tree: bool = False  # of who reached whom
    table: bool | None = None  # of the nodes; None leaves it to the board
    big_tree: bool = False  # the tree is the main view, and the board is small
    zoom: float = 1  # of the tree
    arrows: bool = False  # from each node to its parent
    rules: bool = False  # of the search, in words, in place of the pseudocode
    board_only: bool = False  # with no heading and no panels


PLAIN = View()


class Playback(NamedTuple):
    paused: bool = False
    speed: float | None = None  # steps a second; None suits it to the length of the run
    close: bool = False  # at the end
    view: View = PLAIN
    first_step: int = 0


class Clock:
    def __init__(self, playback: Playback, slowest: float = 5) -> None:
        # In steps; inf stands for the end, however far off that proves to be.
        self.position = float(playback.first_step)
        self.playing = not playback.paused
        self.length, self.complete = 0, False
        self._ran_out = False  # whether it has stopped because the run did, and not by request
        self.ends: Sequence[int] = ()  # of runs of very different lengths; each gets its time
        self._speed, self._slowest = playback.speed, slowest
        self._then: float | None = None
        # What each is called, its keys, and what it does: the same in a window and a terminal.
        self.commands: list[tuple[str, str, Callable[[], object]]] = [
            ("Play or pause", "space", self.toggle),
            ("One step", "Right Next", lambda: self.jump(self.step + 1)),
            ("One step back", "Left Prior", lambda: self.jump(self.step - 1)),
            ("To the start", "Home", lambda: self.jump(0)),
            ("To the end", "End", lambda: self.jump(inf)),
            ("Faster", "+ =", lambda: self.change_speed(+1)),
            ("Slower", "-", lambda: self.change_speed(-1)),
        ]

    @property
    def step(self) -> int:
        return int(min(self.position, self.length))

    @property
    def at_end(self) -> bool:
        return self.complete and self.position >= self.length

    @property
    def speed(self) -> float:
        next_end = min((end for end in self.ends if end > self.position), default=self.length)
        wanted = max(self._slowest, next_end / _LONGEST)
        return self._speed or next((speed for speed in SPEEDS if speed >= wanted), SPEEDS[-1])

    def advance(self, length: int, complete: bool) -> None:
        """Move with the time that has passed. The run may still be growing."""
        self.length, self.complete = length, complete
        now = time.monotonic()
        if self.playing and self._then is not None:
            self.position = min(self.position + min(now - self._then, 0.5) * self.speed, length)
        if self.at_end and self.playing:
            self.playing, self._ran_out = False, True
        self._then = now if self.playing else None

    def press(self, key: str) -> None:
        for _, names, action in self.commands:
            if key in names.split():
                action()

    def toggle(self) -> None:
        self.position = 0 if self.at_end else self.step
        self.playing, self._ran_out = not self.playing, False

    def restart(self) -> None:
        self.position, self.playing = 0, True

    def rewind(self) -> None:
        """Go to the start of another run, and play it unless the user has paused."""
        self.position, self.playing = 0, self.playing or self._ran_out

    def jump(self, step: float) -> None:
        self.position, self.playing, self._ran_out = max(step, 0), False, False

    def change_speed(self, direction: int) -> None:
        beyond = [speed for speed in SPEEDS[::direction] if (speed - self.speed) * direction > 0]
        self._speed = beyond[0] if beyond else self.speed


class Glide:
    """How many moves into a game its picture is. It follows the real number smoothly."""

    TURN = 0.45  # seconds for one move, unless the clock is faster

    def __init__(self, position: float = 0) -> None:
        self.position, self._then = position, time.monotonic()

    def toward(self, target: int, seconds: float = TURN) -> bool:
        """Move on, and return whether there is further to go. Only the last move is shown."""
        now = time.monotonic()
        reach, self._then = min(now - self._then, 0.04) / seconds, now
        position = max(target - 1, min(self.position, target + 1))
        self.position = max(position - reach, min(target, position + reach))
        return self.position != target
