"""The records of the searches that keep the path so far, and step back along it."""

import sys

from labyrinth.problems.grid import DIRECTION_NAMES
from labyrinth.problems.problem import Search
from labyrinth.runs.marks import PATH, TRIED, UNSEEN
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
from visual.algorithms.phrases import IN_ORDER, usual_sentences
from visual.algorithms.record import (
    AGAIN,
    ALONE,
    CALL_STACK,
    HEADED,
    PATH_STACK,
    Algorithm,
    Landmark,
    Need,
    any_of,
    first_of,
    line,
)

PATH_LEGEND = [(PATH, "on the path"), (TRIED, "tried, dead end"), (UNSEEN, "not tried yet")]
_STEP_BACK = Landmark("dead end", first_of(POP, after=PUSH))


def backtracking(run: Search, conventions: Conventions) -> Algorithm:
    return Algorithm(
        "Backtracking",
        run,
        [PATH_STACK],
        [
            line("push the start", PUSH | ALONE),
            line("while the stack is not empty:"),
            line("  if the top is the {goal_noun}: done", FOUND),
            line("  {look}"),
            line("  if one of them is free:"),
            line("    push it, mark it as path", PUSH),
            line("  else:"),
            line("    pop the top, mark it tried", POP),
            line("there is {no_route}", FAILED),
        ],
        usual_sentences(PATH_STACK)
        | {
            PUSH | HEADED: "From {other} the first free neighbour is {direction}. Push {node}.",
            PUSH: "The first free neighbour of {other} is {node}. Push it.",
            POP: "Dead end at {node}: no free neighbour. Pop it and go back to {other}.",
            POP | AGAIN: "{node} has no free neighbour left either. Pop it and go back to {other}.",
            POP | ALONE: "The start {node} has no free neighbour left. Pop it too.",
        },
        PATH_LEGEND,
        _STEP_BACK,
        "Push the start. Push the first free neighbour of the top {noun}; if it has none, pop it. "
        "A {noun} is free until it is pushed, which visits it. " + IN_ORDER,
        conventions,
        confused_with=("dfs", "bfs"),
    )


def recursion(conventions: Conventions) -> Algorithm:
    return Algorithm(
        "Recursive",
        recursive,
        [CALL_STACK],
        [
            line("search({noun}):"),
            line("  mark it as path", PUSH | ALONE),
            line("  if it is the {goal_noun}: done", FOUND),
            line("  {look}"),
            line("  for each that is free:"),
            line("    search(that {noun})", PUSH, STOPPED),
            line("  mark it tried, and return", POP),
            line("all returned: {no_route}", FAILED),
        ],
        usual_sentences(CALL_STACK)
        | {
            PUSH | ALONE: "Call search with the start, {node}.",
            PUSH | HEADED: "From {other} the next free neighbour is {direction}. "
            "Call search with {node}.",
            PUSH: "The next free neighbour of {other} is {node}. Call search with it.",
            POP: "{node} has no free neighbour left. Its call returns, and {other} goes on.",
            POP | ALONE: "The start {node} has no free neighbour left. The first call returns too.",
            STOPPED: "Too deep: each {noun} of the path is a call, and Python's recursion limit is "
            f"{sys.getrecursionlimit():,}. Backtracking keeps a stack of its own, and can go on.",
        },
        PATH_LEGEND,
        _STEP_BACK,
        "Call search with the start. A call pushes its {noun} on the call stack, which visits it, "
        "calls search with each neighbour that is still unvisited, and then returns. " + IN_ORDER,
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
            line("    if the top is the {goal_noun}: done", FOUND),
            line("    at the limit: pop", LIMIT),
            line("    {look}"),
            line("    new, or a shorter path: push", PUSH),
            line("    otherwise: pop", POP),
            line("  nothing new: {no_route}", FAILED),
        ],
        usual_sentences(PATH_STACK)
        | {
            ROUND: "A new round, with limit {limit}: forget every mark, and begin again.",
            PUSH | HEADED: "Go {direction} from {other}: "
            "this round has no path to {node} as short. Push it.",
            PUSH: "Go on from {other}: this round has no path to {node} as short. Push it.",
            LIMIT: "{node} is at this round's limit of {limit}. Pop it.",
            POP: "No neighbour of {node} is new, or nearer by this path. Pop it.",
            FAILED: "Limit {limit} reached no {noun} that the round before did not: "
            "there is {no_route}.",
        },
        PATH_LEGEND,
        Landmark("round", any_of(ROUND)),
        "Search in rounds, with a limit of 0 moves, then 1, 2 and so on. In each, backtrack from "
        "the start, never deeper than the limit. Within a round, push a {noun} again only by a "
        "shorter path. A {noun} is visited when it is pushed. " + IN_ORDER,
        conventions,
        confused_with=("backtracking", "dfs"),  # its first visits are those of bfs
    )


def right_hand(conventions: Conventions) -> Algorithm:
    path = PATH_STACK._replace(title="Path", pointer="last", put="walk", take="back", linked=False)
    directions = [DIRECTION_NAMES.get(letter, "") for letter in conventions.order]
    first, in_order = directions[0], ", ".join(directions)
    return Algorithm(
        "Wall follower",
        wall_follower,
        [path],
        [
            line("put your right hand on a wall", PUSH | ALONE),
            line("repeat:"),
            line("  if this is the {goal_noun}: done", FOUND),
            line("  try right, ahead, left, back"),
            line("  no way, or a repeat: give up", STOPPED, FAILED),
            line("  step, and add it to the path", PUSH),
            line("  or cut off the dead end", POP),
            line("  or cut out the loop", ERASE),
        ],
        usual_sentences(path)
        | {
            PUSH | ALONE: f"Start at {{node}}. With no wall at hand, walk {first} to one first.",
            PUSH: "From {other}, the right-hand rule leads {direction}, to {node}.",
            POP: "The wall leads back to {other}, so {node} was a dead end.",
            ERASE: "The walk has come round to {other} again. Cut {node} out of the path.",
            STOPPED: "It would now repeat itself for ever: it has been all the way round its wall, "
            "and no exit touches that wall. There may still be a way out.",
            FAILED: "The start is walled in: there is no way out.",
        },
        PATH_LEGEND,
        _STEP_BACK,
        f"Put your right hand on the first wall beside the start, looking {in_order}; "
        f"with none, walk {first} until there is one. Then turn right if you can, or else go "
        "ahead, left or back. A cell is pushed on the path when you enter it, unless it is on the "
        "path already: then cut the path back to it. Stop at an exit E, or when a move repeats.",
        conventions,
        needs=(Need("ahead", "It keeps a hand on a wall, and this problem has no walls."),),
        confused_with=("backtracking", "dfs"),
        walks="it walks to a wall, and then keeps its right hand on it",
    )


RECORDS = {"recursive": recursion, "iddfs": iddfs, "wall-follower": right_hand}
