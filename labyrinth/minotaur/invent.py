"""Invent a level with a long solution.

Random boards are nearly all trivial, so we climb: change a little, and keep the result if it is
no easier, or only slightly. Effort is counted in states searched, never in seconds, so the same
arguments give the same level on any machine.
"""

from collections.abc import Callable
from math import log
from random import Random

from labyrinth.grid import NOWHERE, OPEN, WALL, rooms
from labyrinth.minotaur.rules import Level
from labyrinth.runs.steps import ADD

EFFORT = 20_000_000  # states, for the largest boards
_OVERHEAD = 12  # what trying a board costs besides its states
_PATIENCE = 25_000  # boards without a gain before a climb starts afresh


def invent(
    rows: int,
    cols: int,
    min_moves: int,
    seed: float,
    progress: Callable[[float, int], None] = lambda spent, moves: None,
) -> tuple[Level, int]:
    """The first level found that takes at least min_moves, or else the best; and its par."""
    random = Random(seed)
    empty = rooms(rows, cols, inner_walls=False)
    cells = list(empty.cells())
    slots = list(filter(empty.is_inner_wall, range(len(empty.tiles))))
    effort = min(EFFORT, 500 * len(cells) ** 3)  # a tiny board is soon exhausted

    def fresh() -> Level:
        walls = {slot: WALL for slot in slots if random.random() < 0.3}
        return Level(empty.with_tiles(walls), *random.sample(cells, 2))

    def changed(level: Level) -> Level:
        if random.random() < 0.1:
            piece = random.choice(["theseus", "minotaur"])
            room = random.choice([cell for cell in cells if cell not in level[1:3]] or cells)
            moved = (
                level._replace(theseus=room)
                if piece == "theseus"
                else level._replace(minotaur=room)
            )
            return level if moved.theseus == moved.minotaur else moved
        flipped = [random.choice(slots) for _ in range(random.choice([1, 1, 2]))]
        tiles = level.grid.tiles
        return level._replace(grid=level.grid.with_tiles({s: OPEN - tiles[s] for s in flipped}))

    level = best = fresh()
    moves = best_moves = peak = -1
    spent = stalled = 0
    while best_moves < min_moves and spent < effort:
        if stalled > _PATIENCE:
            level, moves, peak, stalled = fresh(), -1, -1, 0
        trial = changed(level)
        goal, trial_moves, states = _farthest_room(trial)
        spent += states + _OVERHEAD
        stalled += 1
        # Now and then accept a small loss, to get off a local peak.
        if trial_moves >= moves + (0.4 + moves / 100) * log(1 - random.random()):
            level, moves = trial, trial_moves
        if moves > peak:
            peak, stalled = moves, 0
        if trial_moves > best_moves:
            best, best_moves = trial._replace(goal=goal), trial_moves
        progress(spent / effort, best_moves)
    return best, best_moves


def _farthest_room(level: Level) -> tuple[int, int, int]:
    """The room that Theseus takes longest to reach alive, the moves, and the states searched.

    The goal changes nobody's moves, so one search without a goal tries them all at once.
    """
    depth = {level.start: -1}
    first_arrival: dict[int, int] = {}
    for action, state, source in level._replace(goal=NOWHERE).search(level.start):
        if action == ADD:
            depth[state] = moves = depth[source] + 1
            first_arrival.setdefault(level.unpack(state)[0], moves)
    room, moves = first_arrival.popitem()  # breadth-first, so the last is the farthest
    return room, moves, len(depth)
