"""Invent a level with a long solution, or one with real choices.

Random boards are nearly all trivial, so we climb: change a little, and keep the result if it is
no easier, or only slightly. Effort is counted in states searched, never in seconds, so the same
arguments give the same level on any machine.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from math import log
from random import Random
from typing import NamedTuple

from labyrinth.problems.grid import OPEN, WALL, rooms
from labyrinth.problems.problem import NOWHERE
from labyrinth.problems.theseus.rules import BASE, Level

EFFORT = 20_000_000  # states, for the largest boards
STATES_PER_MOVE = 5  # of par, in a level with real choices
_OVERHEAD = 12  # what trying a board costs besides its states
_PATIENCE = 25_000  # boards without a gain before a climb starts afresh


class Verdict(NamedTuple):
    """What a board is worth, with its goal in the best place."""

    score: int  # at most the par
    goal: int
    par: int
    states: int


def _layers(
    start: int,
    neighbors: Callable[[int], Iterable[int]],
    is_lost: Callable[[int], bool] = lambda node: False,
) -> Iterator[dict[int, int]]:
    """The nodes that are 0, 1, 2... moves away, each with the number of shortest paths to it."""
    layer, seen = {start: 1}, {start}
    while layer:
        yield layer
        earlier, layer = layer, {}
        for node, paths in earlier.items():
            for onward in neighbors(node):
                if onward not in seen and not is_lost(onward):
                    layer[onward] = layer.get(onward, 0) + paths
        seen.update(layer)


def _arrivals(level: Level) -> tuple[dict[int, tuple[int, int]], int]:
    """For each room, the fewest moves that reach it alive and by how many paths; and the states.

    The goal changes nobody's moves, so one search without a goal tries them all at once.
    """
    arrivals: dict[int, tuple[int, int]] = {}
    states = 0
    for moves, layer in enumerate(_layers(level.start, level.successors, level.is_lost)):
        states += len(layer)
        for state, paths in layer.items():
            room = state // BASE
            fewest, others = arrivals.get(room) or (moves, 0)
            if fewest == moves:
                arrivals[room] = moves, others + paths
    return arrivals, states


def length(level: Level) -> Verdict:
    """The goal is the room that Theseus takes longest to reach, and longer is better."""
    arrivals, states = _arrivals(level)
    room, (moves, _) = arrivals.popitem()  # the last to be found is the farthest
    return Verdict(moves, room, moves, states)


def choices(level: Level) -> Verdict:
    """The goal is an exit, and a move counts only if the player has to think about it.

    So there must be states enough to go astray in, the solution must be much longer than the
    plain walk to the exit, and every doubling of the best solutions costs a point.
    """
    arrivals, states = _arrivals(level)
    grid, sides = level.grid, (-level.grid.width, level.grid.width, -1, 1)
    rings = _layers(level.theseus, lambda at: [at + 2 * s for s in sides if grid.tiles[at + s]])
    walk = {room: moves for moves, ring in enumerate(rings) for room in ring}
    verdicts = [Verdict(0, level.theseus, 0, states)]
    for room, (moves, paths) in arrivals.items():
        par = moves + 1
        if states >= STATES_PER_MOVE * par:
            score = min(par, 2 * (moves - walk[room])) - (paths - 1).bit_length()
            gaps = (room + side for side in sides if not grid.is_inner_wall(room + side))
            verdicts += [Verdict(score, gap, par, states) for gap in gaps]
    return max(verdicts)


def invent(
    rows: int,
    cols: int,
    min_moves: int,
    seed: float,
    judge: Callable[[Level], Verdict] = length,
    progress: Callable[[float, int], None] = lambda spent, moves: None,
) -> tuple[Level, Verdict]:
    """The first level found that scores at least min_moves, or else the best."""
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
            moves_theseus = random.choice([True, False])
            room = random.choice([cell for cell in cells if cell not in level.pieces] or cells)
            moved = replace(level, theseus=room) if moves_theseus else replace(level, minotaur=room)
            return level if moved.theseus == moved.minotaur else moved
        flipped = [random.choice(slots) for _ in range(random.choice([1, 1, 2]))]
        tiles = level.grid.tiles
        return Level(level.grid.with_tiles({s: OPEN - tiles[s] for s in flipped}), *level.pieces)

    level = best = fresh()
    best_verdict = Verdict(-1, NOWHERE, 0, 0)
    score = peak = best_verdict.score
    spent = stalled = 0
    while best_verdict.score < min_moves and spent < effort:
        if stalled > _PATIENCE:
            level, score, peak, stalled = fresh(), -1, -1, 0
        trial = changed(level)
        verdict = judge(trial)
        spent += verdict.states + _OVERHEAD
        stalled += 1
        # Now and then accept a small loss, to get off a local peak.
        if verdict.score >= score + (0.4 + score / 100) * log(1 - random.random()):
            level, score = trial, verdict.score
        if score > peak:
            peak, stalled = score, 0
        if verdict.score > best_verdict.score:
            best, best_verdict = replace(trial, goal=verdict.goal), verdict
        progress(spent / effort, best_verdict.par)
    return best, best_verdict
