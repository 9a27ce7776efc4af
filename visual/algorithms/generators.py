"""The record of each maze generator, under the name that it has in GENERATORS."""

from labyrinth.generate.generators import backtracker, kruskal, prim, wilson
from labyrinth.grid import OPEN
from labyrinth.runs.marks import FRONTIER, PATH, SETS, UNCARVED
from labyrinth.runs.steps import ADD, ERASE, JOIN, KEEP, MERGE, POP, PUSH, READY, WALK
from visual.algorithms.record import (
    ALONE,
    PATH_STACK,
    Algorithm,
    Container,
    Landmark,
    any_of,
    first_of,
    line,
)

_DUG = [(OPEN, "in the maze"), (UNCARVED, "not dug yet")]
_BEGIN = "Start the maze with {cell}."

RECORDS = {
    "kruskal": Algorithm(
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
            MERGE: "{cell} is in set {set} and {other} in set {other_set}. "
            "Remove the wall and merge them.",
            KEEP: "Keep the wall: {cell} and {other} are both in set {set}, "
            "so a gap would make a loop.",
        },
        [(SETS[0], "one set"), (SETS[1], "another set"), (OPEN, "finished")],
        Landmark("kept wall", any_of(KEEP)),
        sets=True,
    ),
    "backtracker": Algorithm(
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
            PUSH: "{cell} is not dug yet. Dig there from {other}, and push it.",
            POP: "Every neighbour of {cell} is dug. Pop it and go back to {other}.",
            POP | ALONE: "The first room {cell} has nothing left to dig. Pop it too.",
        },
        [(PATH, "on the stack"), *_DUG],
        Landmark("dead end", first_of(POP, after=PUSH)),
    ),
    "prim": Algorithm(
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
            JOIN: "Picked at random: join {cell} to {other}.",
            ADD: "{cell} now touches the maze. Add it to the frontier.",
        },
        [(FRONTIER, "frontier"), *_DUG],
        Landmark("room", any_of(JOIN)),
    ),
    "wilson": Algorithm(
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
            WALK | ALONE: "{cell} is not in the maze yet. Start a walk there.",
            WALK: "Walk on at random, from {other} to {cell}.",
            ERASE: "The walk ran into itself. Erase {cell}, which is part of that loop.",
            JOIN: "The walk has met the maze: join {cell} to {other}.",
        },
        [(PATH, "on the walk"), *_DUG],
        Landmark("loop", first_of(ERASE, after=WALK)),
    ),
}
