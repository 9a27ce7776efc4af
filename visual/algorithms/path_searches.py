"""The records of the searches that keep the path so far, and step back along it."""

import sys

from labyrinth.errors import counted
from labyrinth.problems.grid import DIRECTION_NAMES
from labyrinth.problems.problem import Search
from labyrinth.runs.marks import PATH, TRIED, UNSEEN
from labyrinth.runs.steps import (
    CUT_OFF,
    ERASE,
    FAILED,
    FOUND,
    LIMIT,
    POP,
    PUSH,
    ROUND,
    STOPPED,
    cut_off,
)
from labyrinth.search.conventions import MOST_ENTRIES, MOST_STEPS, Conventions
from labyrinth.search.deepening import depth_limited, iterative_deepening
from labyrinth.search.recursive import recursive
from labyrinth.search.wall_follower import wall_follower
from visual.algorithms.phrases import IN_ORDER, usual_sentences
from visual.algorithms.record import (
    AGAIN,
    ALONE,
    CALL_STACK,
    HEADED,
    PATH_STACK,
    TOO_LONG,
    Algorithm,
    CodeLine,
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
        point="the stack holds the path, and a dead end is popped",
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
        point="backtracking, with the call stack as its stack",
        confused_with=("dfs", "bfs"),
    )


def iddfs(conventions: Conventions) -> Algorithm:
    record = _within_a_limit(
        "Iterative deepening",
        iterative_deepening,
        "for limit = 0, 1, 2, ...:",
        line("  nothing new: {no_route}", FAILED),
        conventions,
    )
    return record._replace(
        sentences={
            **record.sentences,
            ROUND: "A new round, with limit {limit}: forget every mark, and begin again.",
            FAILED: "Limit {limit} reached no {noun} that the round before did not: "
            "there is {no_route}.",
        },
        landmark=Landmark("round", any_of(ROUND)),
        point="depth-first with a growing limit: the fewest moves, in little memory",
        method="Search in rounds, with a limit of 0 moves, then 1, 2 and so on. Each round "
        "forgets every mark, and begins by visiting the start again. " + record.method,
    )


def dls(conventions: Conventions) -> Algorithm:
    limit = counted(conventions.limit, "move")
    record = _within_a_limit(
        "Depth-limited",
        depth_limited,
        f"with a limit of {limit}:",
        line("  none within the limit", STOPPED, FAILED),
        conventions,
    )
    return record._replace(
        sentences={
            **record.sentences,
            ROUND: f"No path may take more than {limit}.",
            STOPPED: f"No route takes {limit} or fewer. There may be a longer one.",
        },
        point="depth-first, but never deeper than a limit",
        method=f"Search in one round, with a limit of {limit}. " + record.method,
        options=(*record.options, "limit"),
        says=("limit",),
    )


def _within_a_limit(
    title: str, search: Search, first: str, last: CodeLine, conventions: Conventions
) -> Algorithm:
    """Return what depth-limited search and iterative deepening have in common."""
    options: tuple[str, ...] = ("order", "revisit", "max_steps")
    if conventions.revisit == "cheaper":  # it knows nothing of costs
        options, conventions = ("order", "max_steps"), conventions._replace(revisit="never")
    pushing = "new, or a shorter path: push"
    why, done = "this round has no path to {node} as short", "is new, or nearer by this path"
    rule = "Within a round, push a {noun} again only by a path of fewer moves."
    most_steps = conventions.max_steps
    too_long = (
        "Cut off here: this search visits the same {noun}s very often. bfs finds the fewest moves "
        "much sooner. For the printed answer, --max-steps N lets it go on for longer."
    )
    if conventions.revisit == "always":
        if most_steps == MOST_STEPS:  # with no marks, each further move multiplies the work
            most_steps, too_long = 2 * MOST_ENTRIES, TOO_LONG
        pushing = "not tried from here: push"
        why, done = "{node} has not been tried from here", "is left to try"
        rule = "Nothing is marked: push every neighbour in turn, even one that is on the stack."
    return Algorithm(
        title,
        lambda problem: cut_off(search(problem), most_steps),
        [PATH_STACK],
        [
            line(first, ROUND),
            line("  unmark all, push the start", PUSH | ALONE),
            line("  until the stack is empty:"),
            line("    if the top is the {goal_noun}: done", FOUND),
            line("    at the limit: pop", LIMIT),
            line("    {look}"),
            line(f"    {pushing}", PUSH),
            line("    otherwise: pop", POP),
            last,
        ],
        usual_sentences(PATH_STACK)
        | {
            PUSH | HEADED: f"Go {{direction}} from {{other}}: {why}. Push it.",
            PUSH: f"Go on from {{other}}: {why}. Push it.",
            LIMIT: "{node} is at this round's limit of {limit}. Pop it.",
            POP: f"No neighbour of {{node}} {done}. Pop it.",
            CUT_OFF: too_long,
        },
        PATH_LEGEND,
        Landmark("dead end", any_of(LIMIT)),
        "In a round, backtrack from the start: push the next neighbour of the top {noun}, or pop "
        f"it if none is left, or if its path has as many moves as the limit. {rule} "
        f"A {{noun}} is visited when it is pushed. {IN_ORDER}",
        conventions,
        options=options,
        confused_with=("backtracking", "dfs"),  # the first visits of iddfs are those of bfs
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
            line("  stuck, or a repeat: give up", STOPPED, FAILED),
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
        f"If no wall is beside the start, first walk {first} until one is. The edge counts as a "
        f"wall. Look {in_order}, and turn so that the first wall you see is on your right. From "
        "then on, turn right if you can, or else go ahead, left or back. A cell is pushed on the "
        "path when you enter it, unless it is on the path already: then cut the path back to it. "
        "Stop at an exit E, or before you would repeat your first move along the wall.",
        conventions,
        needs=(Need("ahead", "It keeps a hand on a wall, and this problem has no walls."),),
        confused_with=("backtracking", "dfs"),
        point="a hand on the wall needs no memory, but can miss an exit",
        walks="it walks to a wall, and then keeps its right hand on it",
    )
