"""The record of each maze generator."""

from labyrinth.generate.by_rows import binary_tree, eller, sidewinder
from labyrinth.generate.division import division
from labyrinth.generate.generators import (
    GENERATORS,
    backtracker,
    hunt_and_kill,
    kruskal,
    prim,
    wilson,
)
from labyrinth.problems.grid import OPEN
from labyrinth.runs.marks import BACK_FRONTIER, FRONTIER, PATH, SETS, TRIED, UNCARVED
from labyrinth.runs.steps import (
    ADD,
    CHAMBER,
    CLEAR,
    ERASE,
    JOIN,
    KEEP,
    MERGE,
    POP,
    PUSH,
    RAISE,
    READY,
    SET,
    SKIP,
    SPARE,
    VISIT,
    WALK,
)
from visual.algorithms import growth_lists
from visual.algorithms.record import (
    AGAIN,
    ALONE,
    PATH_STACK,
    STACK,
    Algorithm,
    Container,
    Landmark,
    any_of,
    first_of,
    line,
)

_DUG = [(OPEN, "in the maze"), (UNCARVED, "not dug yet")]
_BEGIN = "Start the maze with {node}."
_MERGE = "{node} is in set {set} and {other} in set {other_set}. Remove the wall and merge them."
_KEEP = "Keep the wall: {node} and {other} are both in set {set}, so a gap would make a loop."
_NOT_DUG = Container("Not dug", "next", mark=TRIED)

_RECORDS = [
    Algorithm(
        "Kruskal",
        kruskal,
        [Container("Walls to try", "next", mark=SETS[1])],
        [
            line("give each room its own set", READY),
            line("for each wall, in random order:"),
            line("  if it parts two sets:"),
            line("    remove it, merge the sets", MERGE),
            line("  else:"),
            line("    keep it", KEEP),
        ],
        {
            READY: "Every wall is standing, and each room is a set of its own.",
            MERGE: _MERGE,
            KEEP: _KEEP,
        },
        [(SETS[0], "one set"), (SETS[1], "another set"), (OPEN, "finished")],
        Landmark("kept wall", any_of(KEEP)),
        sets=True,
        holds=growth_lists.walls_to_try,
    ),
    Algorithm(
        "Backtracker",
        backtracker,
        [PATH_STACK],
        [
            line("push the first room", PUSH | ALONE),
            line("while the stack is not empty:"),
            line("  if a neighbour is not dug:"),
            line("    dig to one, and push it", PUSH),
            line("  else:"),
            line("    pop the top", POP),
        ],
        {
            PUSH | ALONE: _BEGIN,
            PUSH: "{node} is not dug yet. Dig there from {other}, and push it.",
            POP: "Every neighbour of {node} is dug. Pop it and go back to {other}.",
            POP | ALONE: "The first room {node} has nothing left to dig. Pop it too.",
        },
        [(PATH, "on the stack"), *_DUG],
        Landmark("dead end", first_of(POP, after=PUSH)),
    ),
    Algorithm(
        "Prim",
        prim,
        [Container("Frontier", "")],
        [
            line("start the maze with one room", JOIN | ALONE),
            line("while there is a frontier:"),
            line("  pick a room of it at random"),
            line("  join it to the maze", JOIN),
            line("  add its new neighbours", ADD),
        ],
        {
            JOIN | ALONE: _BEGIN,
            JOIN: "Picked at random: join {node} to {other}.",
            ADD: "{node} now touches the maze. Add it to the frontier.",
        },
        [(FRONTIER, "frontier"), *_DUG],
        Landmark("room", any_of(JOIN)),
    ),
    Algorithm(
        "Wilson",
        wilson,
        [PATH_STACK._replace(title="Walk")],
        [
            line("start the maze with one room", JOIN | ALONE),
            line("from each room outside it:", WALK | ALONE),
            line("  until the maze is reached:"),
            line("    walk on at random", WALK),
            line("    erase any loop", ERASE),
            line("  join the walk to the maze", JOIN),
        ],
        {
            JOIN | ALONE: _BEGIN,
            WALK | ALONE: "{node} is not in the maze yet. Start a walk there.",
            WALK: "Walk on at random, from {other} to {node}.",
            ERASE: "The walk ran into itself. Erase {node}, which is part of that loop.",
            JOIN: "The walk has met the maze: join {node} to {other}.",
        },
        [(PATH, "on the walk"), *_DUG],
        Landmark("loop", first_of(ERASE, after=WALK)),
    ),
    Algorithm(
        "Division",
        division,
        [STACK._replace(linked=False)],
        [
            line("clear one big chamber, push it", CLEAR),
            line("while the stack is not empty:"),
            line("  if the top is one room wide:"),
            line("    pop it: it is a corridor", SKIP),
            line("  else pop it, and:", VISIT),
            line("    build a wall across it", RAISE),
            line("    open one gap in the wall", JOIN),
            line("    push both parts", CHAMBER),
        ],
        {
            CLEAR: "Clear away every inner wall. That leaves one big chamber: push it.",
            SKIP: "Pop the chamber from {node} to {other}. It is one room wide, so it is finished.",
            SKIP | ALONE: "Pop the chamber {node}. It is a single room, so it is finished.",
            VISIT: "Pop the chamber from {node} to {other}. It is wide enough to divide.",
            RAISE: "Build a wall across it at a random place: between {line}.",
            JOIN: "Open one gap at random, between {other} and {node}, to connect the two parts.",
            CHAMBER: "Push the part from {node} to {other}.",
            CHAMBER | ALONE: "Push the part that is just {node}.",
        },
        [(FRONTIER, "on the stack"), (BACK_FRONTIER, "being divided"), (OPEN, "finished")],
        Landmark("wall", any_of(RAISE)),
        holds=growth_lists.chambers,
    ),
    Algorithm(
        "Eller",
        eller,
        [Container("Sets in the row", "", mark=SETS[1])],
        [
            line("for each row:"),
            line("  give each new room its own set", SET),
            line("  for each wall along the row:"),
            line("    if inside one set: keep it", KEEP),
            line("    elif heads, or the last row:"),
            line("      remove it, merge the sets", MERGE),
            line("    else: keep it", SPARE),
            line("  unless it is the last row:"),
            line("    dig down from every set", JOIN),
        ],
        {
            SET: "No passage leads to {node} yet, so it starts a set of its own.",
            KEEP: _KEEP,
            MERGE: _MERGE,
            SPARE: "Tails: keep the wall between {node} and {other}. Their sets stay apart.",
            JOIN: "Every set must reach the next row, at one place or more. "
            "Set {other_set} digs down to {node}.",
        },
        [(SETS[0], "one set"), (SETS[1], "another set"), (OPEN, "finished"), _DUG[1]],
        Landmark("way down", any_of(JOIN)),
        holds=growth_lists.sets_in_the_row,
    ),
    Algorithm(
        "Sidewinder",
        sidewinder,
        [Container("Run", "last", newest_first=True, mark=PATH)],
        [
            line("for each row, until it is dug:"),
            line("  start a run at the next room", PUSH | ALONE),
            line("  while heads, or the top row:"),
            line("    dig right, or stop at the edge", PUSH),
            line("  if there is a row above:"),
            line("    dig up from one room of the run", JOIN),
            line("  empty the run", POP),
        ],
        {
            PUSH | ALONE: "Start a new run at {node}.",
            PUSH: "{choice}: dig right to {node}, which joins the run.",
            JOIN: "The run ends here. Dig up from one of its rooms, picked at random: {other}.",
            POP: "This run is finished. Take {node} out of it.",
        },
        [(PATH, "in the run"), *_DUG],
        Landmark("way up", any_of(JOIN)),
    ),
    Algorithm(
        "Binary tree",
        binary_tree,
        [_NOT_DUG],
        [
            line("start the maze in the corner", JOIN | ALONE),
            line("for each other room, row by row:"),
            line("  dig up or left, at random,", JOIN),
            line("  but never through the border"),
        ],
        {JOIN | ALONE: _BEGIN, JOIN: "{choice}: dig {direction} from {node} to {other}."},
        _DUG,
        Landmark("room", any_of(JOIN)),
        holds=growth_lists.not_dug,
    ),
    Algorithm(
        "Hunt-and-kill",
        hunt_and_kill,
        [_NOT_DUG._replace(pointer="first")],
        [
            line("start the maze with one room", JOIN | ALONE),
            line("while a room is not dug:"),
            line("  if a neighbour is not dug:"),
            line("    dig to one, and go there", JOIN | AGAIN),
            line("  else:"),
            line("    hunt for the first not dug", ADD),
            line("    join it to the maze, go there", JOIN),
        ],
        {
            JOIN | ALONE: _BEGIN,
            JOIN | AGAIN: "{node} is not dug yet. Dig there from {other}.",
            ADD: "Stuck at {other}. Hunt row by row: the first room not dug is {node}.",
            JOIN: "Join {node} to {other}, which is in the maze, and go on from {node}.",
        },
        [(FRONTIER, "found by the hunt"), *_DUG],
        Landmark("hunt", any_of(ADD)),
        holds=growth_lists.not_dug,
    ),
]
_BY_FUNCTION = {record.run: record for record in _RECORDS}
RECORDS = {name: _BY_FUNCTION[run] for name, run in GENERATORS.items()}
