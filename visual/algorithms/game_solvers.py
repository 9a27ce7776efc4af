"""The record of each solver of Theseus and the Minotaur. The solvers are in theseus.py."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from labyrinth.problems.theseus.effort import deepening
from labyrinth.problems.theseus.rules import Level
from labyrinth.problems.theseus.shortcuts import HORIZON, with_memory
from labyrinth.runs.marks import FRONTIER, OVERDONE, PATH, REPEATED, TRIED, WRONG
from labyrinth.runs.steps import (
    ADD,
    BEST,
    BLOCKED,
    CUT_OFF,
    FAILED,
    FOUND,
    LIMIT,
    LOST,
    POP,
    PUSH,
    READY,
    REPEAT,
    RESTART,
    ROUND,
    SKIP,
    STOPPED,
    TRY,
    VISIT,
    SearchSteps,
    route_of,
)
from visual.algorithms.record import (
    ALONE,
    CALL_STACK,
    QUEUE,
    STACK,
    Algorithm,
    Container,
    Landmark,
    any_of,
    line,
)

SolverFunction = Callable[..., SearchSteps]


class Solver(NamedTuple):
    algorithm: Algorithm
    limit: int | None = None  # how many moves ahead it usually looks; None if it needs no limit
    shortest: bool = True  # whether what it finds is a shortest solution
    horizon: int = 0  # it goes this many moves deeper at a time
    in_sequences: bool = False  # it keeps no states, only the moves that it is playing

    def limited(self, limit: int | None) -> "Solver":
        """With another limit, if it has one and one is given."""
        return self if self.limit is None or limit is None else self._replace(limit=limit)

    def for_a_shortest(self) -> "Solver":
        """Solvers are compared on one job, which is to find a shortest solution."""
        if self.shortest:
            return self
        title, run = f"{self.algorithm.title}, limit rising", partial(deepening, self.algorithm.run)
        return self._replace(algorithm=self.algorithm._replace(title=title, run=run), shortest=True)

    def steps(self, level: Level) -> SearchSteps:
        run: SolverFunction = self.algorithm.run
        return run(level) if self.limit is None else run(with_memory(level), self.limit)

    def solve(self, level: Level, limit: int | None = None) -> str | None:
        route = route_of(self.limited(limit).steps(level))
        return level.moves(route) if route else None


Solvers = dict[str, Solver]

OFTEN = 20  # tries of one state
_LEGEND = [
    (PATH, "solution"),
    (FRONTIER, "waiting"),
    (WRONG, "lost"),
    (TRIED, "tried once"),
    (REPEATED, "repeated"),
    (OVERDONE, f"{OFTEN}+ times"),
]
_CATCH = Landmark("lost state", any_of(LOST))
_SENTENCES = {
    READY: "Ready. A state is where both of them stand: {state}.",
    ADD | ALONE: "Begin with the start: {state}.",
    PUSH | ALONE: "Begin with the start: {state}.",
    LOST: "{move} leads to {state}: the Minotaur has caught Theseus.",
    FOUND: "Solved in {moves}, after {tries} tries. {solution}",
    FAILED: "No state is left to try, and none wins: there is no solution.",
    CUT_OFF: "Cut off after {steps} steps: too long to watch.",
    ROUND: "Start afresh, with a limit of {limit}.",
    STOPPED: "Nothing wins within {limit}. There may still be a longer solution.",
}


def catalogue(
    bfs: SolverFunction,
    dfs: SolverFunction,
    backtracking: SolverFunction,
    brute_force: SolverFunction,
) -> Solvers:
    """Each further move makes the last two up to five times slower, hence their limits."""
    return {
        "bfs": Solver(_breadth_first(bfs)),
        "dfs": Solver(_depth_first(dfs), horizon=HORIZON),
        "backtracking": Solver(_backtracking(backtracking), limit=9, shortest=False),
        "brute-force": Solver(_brute_force(brute_force), limit=8, in_sequences=True),
    }


def _breadth_first(run: SolverFunction) -> Algorithm:
    return Algorithm(
        "Breadth-first",
        run,
        [QUEUE],
        [
            line("enqueue the start", ADD | ALONE),
            line("while the queue is not empty:"),
            line("  dequeue a state", VISIT),
            line("  if it is won: done", FOUND),
            line("  for each move from it:"),
            line("    if seen before: drop it", REPEAT),
            line("    if lost: drop it", LOST),
            line("    else: enqueue it", ADD),
            line("there is no solution", FAILED),
        ],
        _SENTENCES
        | {
            VISIT: "Dequeue the oldest state, {depth} from the start: {state}.",
            REPEAT: "{move} leads to a state seen before, so drop it: {state}.",
            ADD: "{move} leads to a new state, so enqueue it: {state}.",
        },
        _LEGEND,
        _CATCH,
    )


def _depth_first(run: SolverFunction) -> Algorithm:
    return Algorithm(
        "Depth-first",
        run,
        [STACK],
        [
            line("push the start", ADD | ALONE),
            line("while the stack is not empty:"),
            line(f"  pop (in bands of {HORIZON} moves)", VISIT),
            line("  if it cannot do better: skip", SKIP),
            line("  if it is won: best so far", BEST),
            line("  for each move, farthest first:"),
            line("    if no shorter path: drop it", REPEAT),
            line("    if lost: drop it", LOST),
            line("    else: push it", ADD),
            line("the best so far is the answer", FOUND, FAILED),
        ],
        _SENTENCES
        | {
            VISIT: "Pop the newest state, {depth} from the start: {state}.",
            SKIP: "Pop a state and skip it: a shorter path to it, or to a win, is known by now.",
            BEST: "A win in {depth}, the best so far. Go on, as there may be a shorter one.",
            REPEAT: "{move} leads to {state}, but by no shorter path than before. Drop it.",
            ADD: "{move} leads to {state}, by the shortest path so far. Push it.",
        },
        _LEGEND,
        _CATCH,
    )


def _backtracking(run: SolverFunction) -> Algorithm:
    return Algorithm(
        "Backtracking",
        run,
        [CALL_STACK],
        [
            line("wins_from(state):", PUSH, ROUND),
            line("  if it is won: yes", FOUND),
            line("  if at the limit: no", LIMIT),
            line("  for each move from it:"),
            line("    if on the path: drop it", REPEAT),
            line("    if lost: drop it", LOST),
            line("    if wins_from(there): yes"),
            line("  no", POP, STOPPED),
        ],
        _SENTENCES
        | {
            PUSH: "{move} leads to {state}{again}. Go on from there.",
            REPEAT: "{move} leads to a state on the path, so drop it: {state}.",
            LIMIT: "This path has reached the limit of {limit}. Go back, and forget it.",
            POP: "No move wins from here. Go back, and forget this state.",
        },
        _LEGEND,
        _CATCH,
    )


def _brute_force(run: SolverFunction) -> Algorithm:
    return Algorithm(
        "Brute force",
        run,
        [Container("Sequence", "", mark=PATH)],
        [
            line("for each sequence, shortest first:"),
            line("  go back to the start", RESTART),
            line("  for each of its moves:"),
            line("    if a wall stops it: next", BLOCKED),
            line("    if it loses: next", LOST),
            line("    play it", TRY),
            line("  if the game is won: done", FOUND),
            line("none within the limit", STOPPED),
        ],
        _SENTENCES
        | {
            RESTART: "Back to the start, to play {sequence}.",
            TRY: "{move} leads to {state}{again}.",
            BLOCKED: "A wall stops {sequence}.",
        },
        _LEGEND,
        _CATCH,
    )
