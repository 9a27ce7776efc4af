"""The records of the searches that keep the path so far, and step back along it."""

import sys

from labyrinth.problems.grid import OPEN, WAYS
from labyrinth.problems.problem import Search
from labyrinth.runs.marks import PATH, TRIED
from labyrinth.runs.steps import (
    ERASE,
    FAILED,
    FOUND,
    LIMIT,
    POP,
    PUSH,
    ROUND,
    STOPPED,
)
from labyrinth.search.conventions import Conventions
from labyrinth.search.deepening import iterative_deepening
from labyrinth.search.recursive import recursive
from labyrinth.search.wall_follower import wall_follower
from visual.algorithms.phrases import in_order, usual_sentences, ways
from visual.algorithms.record import (
    AGAIN,
    ALONE,
    CALL_STACK,
    PATH_STACK,
    Algorithm,
    Landmark,
    any_of,
    first_of,
    line,
)

PATH_LEGEND = [(PATH, "on the path"), (TRIED, "tried, dead end"), (OPEN, "not tried yet")]
_STEP_BACK = Landmark("dead end", first_of(POP, after=PUSH))


def backtracking(run: Search, conventions: Conventions) -> Algorithm:
    return Algorithm(
        "Backtracking",
        run,
        [PATH_STACK],
        [
            line("push the start", PUSH | ALONE),
            line("while the stack is not empty:"),
            line("  if the top is the exit: done", FOUND),
            line(f"  look {ways(conventions)}"),
            line("  if one of them is free:"),
            line("    push it, mark it as path", PUSH),
            line("  else:"),
            line("    pop the top, mark it tried", POP),
            line("there is no way out", FAILED),
        ],
        usual_sentences(PATH_STACK)
        | {
            PUSH: "From {other} the first free neighbour is {way}. Push {cell}.",
            POP: "Dead end at {cell}: no free neighbour. Pop it and go back to {other}.",
            POP | AGAIN: "{cell} has no free neighbour left either. Pop it and go back to {other}.",
            POP | ALONE: "The start {cell} has no free neighbour left. Pop it too.",
        },
        PATH_LEGEND,
        _STEP_BACK,
        "Push the start. Push the first free neighbour of the top cell; if it has none, pop it. "
        f"A cell is free until it is pushed, which visits it. {in_order(conventions)}",
        conventions,
        confused_with=("dfs", "bfs"),
    )


def recursion(conventions: Conventions) -> Algorithm:
    return Algorithm(
        "Recursive",
        recursive,
        [CALL_STACK],
        [
            line("search(cell):"),
            line("  mark it as path", PUSH | ALONE),
            line("  if it is the exit: done", FOUND),
            line(f"  look {ways(conventions)}"),
            line("  for each that is free:"),
            line("    search(that cell)", PUSH, STOPPED),
            line("  mark it tried, and return", POP),
            line("all returned: no way out", FAILED),
        ],
        usual_sentences(CALL_STACK)
        | {
            PUSH | ALONE: "Call search with the start, {cell}.",
            PUSH: "From {other} the next free neighbour is {way}. Call search with {cell}.",
            POP: "{cell} has no free neighbour left. Its call returns, and {other} goes on.",
            POP | ALONE: "The start {cell} has no free neighbour left. The first call returns too.",
            STOPPED: f"Too deep: each cell of the path is a call, and Python's recursion limit is "
            f"{sys.getrecursionlimit():,}. Backtracking keeps a stack of its own, and can go on.",
        },
        PATH_LEGEND,
        _STEP_BACK,
        "Call search with the start. A call pushes its cell on the call stack, which visits it, "
        "calls search with each neighbour that is still unvisited, and then returns. "
        + in_order(conventions),
        conventions,
        confused_with=("dfs", "bfs"),
    )


def iddfs(conventions: Conventions) -> Algorithm:
    return Algorithm(
        "Iterative deepening",
        iterative_deepening,
        [PATH_STACK],
        [
            line("for limit = 0, 1, 2, ...:", ROUND),
            line("  unmark all, push the start", PUSH | ALONE),
            line("  until the stack is empty:"),
            line("    if the top is the exit: done", FOUND),
            line("    at the limit: pop", LIMIT),
            line(f"    look {ways(conventions)}"),
            line("    new, or a shorter way: push", PUSH),
            line("    otherwise: pop", POP),
            line("  nothing new: no way out", FAILED),
        ],
        usual_sentences(PATH_STACK)
        | {
            ROUND: "A new round, with limit {limit}: forget every mark, and begin again.",
            PUSH: "Go {way} from {other}: this round has no way to {cell} as short. Push it.",
            LIMIT: "{cell} is at this round's limit of {limit}. Pop it.",
            POP: "No neighbour of {cell} is new, or nearer this way. Pop it.",
            FAILED: "Limit {limit} reached no cell that the round before did not: "
            "there is no way out.",
        },
        PATH_LEGEND,
        Landmark("round", any_of(ROUND)),
        "Search in rounds, with a limit of 0 moves, then 1, 2 and so on. In each, backtrack from "
        "the start, never deeper than the limit. Within a round, push a cell again only by a "
        f"shorter way. A cell is visited when it is pushed. {in_order(conventions)}",
        conventions,
        confused_with=("backtracking", "dfs"),  # its first visits are those of bfs
    )


def right_hand(conventions: Conventions) -> Algorithm:
    path = PATH_STACK._replace(title="Path", pointer="last", put="walk", take="back", linked=False)
    first = WAYS[conventions.order[0]]
    return Algorithm(
        "Wall follower",
        wall_follower,
        [path],
        [
            line("put your right hand on a wall", PUSH | ALONE),
            line("repeat:"),
            line("  if this is the exit: done", FOUND),
            line("  try right, ahead, left, back"),
            line("  no way, or a repeat: give up", STOPPED, FAILED),
            line("  step, and add it to the path", PUSH),
            line("  or cut off the dead end", POP),
            line("  or cut out the loop", ERASE),
        ],
        usual_sentences(path)
        | {
            PUSH | ALONE: f"Start at {{cell}}. With no wall at hand, walk {first} to one first.",
            PUSH: "From {other}, the right-hand rule leads {way}, to {cell}.",
            POP: "The wall leads back to {other}, so {cell} was a dead end.",
            ERASE: "The walk has come round to {other} again. Cut {cell} out of the path.",
            STOPPED: "It would now repeat itself for ever: it has been all the way round its wall, "
            "and no exit touches that wall. There may still be a way out.",
            FAILED: "The start is walled in: there is no way out.",
        },
        PATH_LEGEND,
        _STEP_BACK,
        f"Put your right hand on the first wall beside the start, looking {ways(conventions)}; "
        f"with none, walk {first} until there is one. Then turn right if you can, or else go "
        "ahead, left or back. A cell is pushed on the path when you enter it, unless it is on the "
        "path already: then cut the path back to it. Stop at an exit E, or when a move repeats.",
        conventions,
        confused_with=("backtracking", "dfs"),
        walks="it walks to a wall, and then keeps its right hand on it",
    )


RECORDS = {"recursive": recursion, "iddfs": iddfs, "wall-follower": right_hand}
