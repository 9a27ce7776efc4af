"""What can be set as homework, and the mistakes that have a name."""

from typing import NamedTuple


class Task(NamedTuple):
    title: str
    order: str = ""  # the rule in `order.RULES` that its `neighbors` calls obey
    least: str = ""  # what its route has least of: moves or cost
    order_in_words: str = ""


_DEEPEST = "a cell next to the newest one that has a way on"
TASKS = {
    "backtracking": Task("backtracking", "depth-first", "", _DEEPEST),
    "dfs": Task("depth-first search", "depth-first", "", _DEEPEST),
    "bfs": Task(
        "breadth-first search", "breadth-first", "moves", "each cell once, the nearest first"
    ),
    "dijkstra": Task(
        "Dijkstra's algorithm", "dijkstra", "cost", "each cell once, the cheapest first"
    ),
    "astar": Task("A*", "astar", "cost", "the cell with the lowest g + h each time"),
    "any": Task("any search"),
    "stack": Task("a stack"),
}

# Each goes after "It ..." or a student's name.
MISTAKES = {
    # It does not run
    "no-solver": "holds nothing that can be marked",
    "import-error": "fails before the solver is defined",
    "crash": "stops with an error",
    "empty-stack": "takes from an empty stack or queue when there is no way out",
    "endless": "never finishes",
    "no-visited-set": "goes round in circles, as it forgets where it has been",
    "too-deep": "looks sound, but runs out of recursion depth",
    # Its answer
    "not-a-route": "returns something that is not a route",
    "gives-up": "says that there is no way out when there is one",
    "false-route": "says that there is a way out when there is none",
    "no-answer": "marks a route, but does not return True",
    "hard-coded": "answers without exploring the maze",
    "backwards": "returns the route from the exit to the start",
    "wrong-start": "returns a route that does not begin at the start",
    "wrong-end": "returns a route that does not end at an exit",
    "through-wall": "walks through a wall, or off the grid",
    "diagonal": "moves diagonally",
    "jump": "jumps between cells that do not touch",
    "visited-cells": "returns the cells that it visited, and not just those on the route",
    "unmarked": "finds the exit, but does not mark the route",
    "dead-ends": "leaves dead ends in the route",
    "too-long": "finds a route, but not the best one",
    "one-exit": "overlooks an exit when there are several; each counts, in a heuristic too",
    # The order of its search
    "wrong-order": "takes cells in the wrong order",
    "expands-again": "expands the same cells again and again; skip a cell that is already visited",
    "stack-not-queue": "takes the newest cell, so this is a stack, not a queue",
    "queue-not-stack": "takes the oldest cell, so this is a queue, not a stack",
    "ignores-costs": "takes the oldest cell whatever it costs, so this is breadth-first search",
    "follows-costs": "takes the cheapest cell, so this is Dijkstra's algorithm",
    "no-heuristic": "goes by the cost so far and no heuristic, so this is Dijkstra's algorithm",
    "uses-heuristic": "adds an estimate of the way left, so this is A*",
    "other-heuristic": "is A*, but not with the heuristic that was set (see --heuristic)",
    "overestimates": "multiplies the heuristic, which then overestimates the way left",
    "greedy": "goes by the heuristic and forgets the cost so far, so this is greedy search",
    "counts-moves": "counts moves, where it should add up what the cells cost",
    "last-step-only": "goes by the cost of the last step, not of the whole way",
    "never-updates": "keeps the first cost that it finds for a cell, even when a cheaper turns up",
    "wrong-parents": "searches in the right order, but loses track of where each cell came from",
    # A stack
    "missing-method": "lacks one of push, pop, peek, len() and is_empty",
    "first-in-first-out": "gives back the oldest item, so this is a queue, not a stack",
    "shared-items": "shares its items with every other stack; make them in __init__",
    "wrong-pop": "does not return the newest item from pop",
    "wrong-peek": "does not return the newest item from peek",
    "peek-removes": "removes the item in peek",
    "wrong-len": "loses count of its items",
    "wrong-is-empty": "is wrong about being empty",
}
