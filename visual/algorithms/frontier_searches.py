"""The records of the searches that keep a frontier, in a stack, a queue or a heap."""

from functools import partial

from labyrinth.problems.grid import OPEN
from labyrinth.problems.problem import Search
from labyrinth.runs.marks import BACK_FRONTIER, FRONTIER, PATH, TRIED
from labyrinth.runs.steps import (
    ADD,
    ADD_BACK,
    FAILED,
    FOUND,
    IMPROVE,
    READY,
    SKIP,
    VISIT,
)
from labyrinth.search.best_first import Priority, best_first
from labyrinth.search.bidirectional import bidirectional
from labyrinth.search.conventions import Conventions
from labyrinth.search.frontier import breadth_first, depth_first
from visual.algorithms.phrases import in_order, usual_sentences, ways
from visual.algorithms.record import (
    ALONE,
    HEAP,
    QUEUE,
    STACK,
    Algorithm,
    Container,
    Landmark,
    any_of,
    line,
)

FRONTIER_LEGEND = [
    (PATH, "route"),
    (TRIED, "visited"),
    (FRONTIER, "frontier"),
    (OPEN, "not seen yet"),
]
_NOTHING_NEW = Landmark("dead end", b"%s(?=%s)" % (any_of(VISIT), any_of(VISIT, SKIP, FAILED)))
_NEW = "A neighbour is new if it was never added before."


def dfs(conventions: Conventions) -> Algorithm:
    record = _blind("Depth-first", depth_first, STACK, "it was pushed last", conventions)
    return record._replace(confused_with=("bfs", "backtracking"))


def bfs(conventions: Conventions) -> Algorithm:
    record = _blind("Breadth-first", breadth_first, QUEUE, "it has waited longest", conventions)
    return record._replace(confused_with=("dfs", "backtracking", "dijkstra"))


def _blind(
    title: str, run: Search, box: Container, why: str, conventions: Conventions
) -> Algorithm:
    put, take = box.put, box.take
    Put, Take = put.capitalize(), take.capitalize()
    if conventions.mark == "add":
        first, marking, last = f"{put} and mark the start", [], f"  {put} and mark each new one"
        new, rule = "new", f"which visits it, and {put} all its new neighbours. {_NEW}"
    else:
        first, last = f"{put} the start", f"  {put} each unmarked one"
        marking = [line("  if it is marked: pass it over", SKIP), line("  mark it visited")]
        new = "not marked"
        rule = (
            f"and pass it over if it was visited before. Otherwise visit it, and {put} all its "
            "neighbours that are not visited, even those that are waiting already."
        )
    return Algorithm(
        title,
        run,
        [box],
        [
            line(first, ADD | ALONE),
            line(f"while the {box.title.lower()} is not empty:"),
            line(f"  {take} the {box.pointer} cell", VISIT),
            *marking,
            line("  if it is the exit: done", FOUND),
            line(f"  look {ways(conventions)}"),
            line(last, ADD),
            line("there is no way out", FAILED),
        ],
        usual_sentences(box)
        | {
            VISIT: f"{Take} {{cell}}: {why}.{{stuck}}",
            SKIP: f"{Take} {{cell}}, and pass it over: it was visited while this entry waited.",
            ADD: f"Looking {{way}} from {{other}}: {{cell}} is {new}. {Put} it.",
        },
        FRONTIER_LEGEND,
        _NOTHING_NEW,
        f"{Put} the start. {Take} a cell, {rule} {in_order(conventions)}",
        conventions,
        ("order", "mark"),
    )


_G = "g is the cost so far: 1 for each cell entered, or the small number in its corner"
_H = {
    "manhattan": "the rows plus the columns to the nearest exit, ignoring walls",
    "euclidean": "the straight-line distance to the nearest exit, ignoring walls",
    "chebyshev": "the rows or the columns to the nearest exit, whichever are more, ignoring walls",
    "zero": "always 0",
}
_TIES = {
    "lowest-h": ("lowest h", "the lowest h, then the older entry"),
    "oldest": ("oldest", "the older entry"),
    "newest": ("newest", "the newer entry"),
}


def dijkstra(conventions: Conventions) -> Algorithm:
    why, blind = "its cost so far, g = {g},", conventions._replace(heuristic="zero")
    record = _best_first("Dijkstra", lambda g, h: g, "g", why, blind, ("order", "ties"))
    return record._replace(confused_with=("bfs", "greedy", "astar"))


def greedy(conventions: Conventions) -> Algorithm:
    why, options = "its estimate, h = {h},", ("order", "ties", "heuristic")
    record = _best_first("Greedy", lambda g, h: h, "h", why, conventions, options)
    return record._replace(confused_with=("astar", "dijkstra", "bfs", "dfs"))


def astar(conventions: Conventions) -> Algorithm:
    weight, options = conventions.weight, ("order", "ties", "heuristic", "weight")
    times = "" if weight == 1 else f"{weight}×"

    def priority(g: int, h: float) -> float:
        # Rounded, or 1.1 × 10 would not tie with 11 as it does on paper.
        return g + h if weight == 1 else round(g + weight * h, 9)

    why = f"its f = g + {times}h = {{g}} + {times}{{h}} = {{f}}"
    record = _best_first("A*", priority, f"g + {times}h", why, conventions, options)
    record = record._replace(confused_with=("dijkstra", "greedy", "bfs"))
    if weight <= 1 or conventions.heuristic == "zero":
        return record
    return record._replace(
        caveat=f"With a weight of {weight}, h can overestimate: the route may not be the cheapest."
    )


def _best_first(
    title: str,
    priority: Priority,
    f: str,
    why: str,
    conventions: Conventions,
    options: tuple[str, ...],
) -> Algorithm:
    # With h = 0 every h ties; and by g alone, the first way to a cell is its cheapest.
    estimates = conventions.heuristic != "zero"
    ties = "oldest" if conventions.ties == "lowest-h" and not estimates else conventions.ties
    updates = [line("  update any with a cheaper g", IMPROVE)] if "heuristic" in options else []
    return Algorithm(
        title,
        partial(best_first, priority=priority),
        [HEAP],
        [
            line("add and mark the start", ADD | ALONE),
            line("while the heap is not empty:"),
            line(f"  take the lowest f = {f}", VISIT),
            line(f"    (on a tie, the {_TIES[ties][0]})"),
            line("  if it is the exit: done", FOUND),
            line(f"  look {ways(conventions)}"),
            line("  add and mark each new one", ADD),
            *updates,
            line("there is no way out", FAILED),
        ],
        usual_sentences(HEAP)
        | {
            VISIT: f"Take {{cell}}: {why} is the lowest.{{stuck}}",
            ADD: "Looking {way} from {other}: {cell} is new. "
            "Add it with g = {g}, h = {h}, f = {f}.",
            IMPROVE: "The way to {cell} through {other} is cheaper. "
            "Update it with g = {g}, h = {h}, f = {f}.",
        },
        FRONTIER_LEGEND,
        _NOTHING_NEW,
        "Put the start in the heap. Visit the cell with the lowest f, and add its new neighbours. "
        f"Here f = {f}; {_G}; h is {_H[conventions.heuristic]}. On a tie take {_TIES[ties][1]}. "
        + "A cheaper way to a waiting cell replaces its entry. " * bool(updates)
        + f"{_NEW} {in_order(conventions)}",
        conventions,
        options,
        priority,
    )


def both_ways(conventions: Conventions) -> Algorithm:
    new = "Looking {way} from {other}: {cell} is new. Enqueue it on the "
    return Algorithm(
        "Bidirectional",
        bidirectional,
        [
            QUEUE._replace(title="Start queue"),
            QUEUE._replace(title="Exit queue", mark=BACK_FRONTIER),
        ],
        [
            line("enqueue the start", ADD | ALONE),
            line("enqueue the exits, apart", ADD_BACK | ALONE),
            line("by turns, a layer of each:"),
            line("  dequeue the front cell", VISIT),
            line(f"  look {ways(conventions)}"),
            line("  if one is the other's: done", FOUND),
            line("  enqueue and mark each new one", ADD, ADD_BACK),
            line("a queue is empty: no way out", FAILED),
        ],
        {
            READY: "Ready. Both queues are empty, and the start is {start}.",
            ADD | ALONE: "Enqueue the start, {cell}.",
            ADD_BACK | ALONE: "Enqueue the exit {cell}, in the other queue.",
            VISIT: "Dequeue {cell}: it is its side's turn, and it has waited longest.{stuck}",
            ADD: new + "start's side.",
            ADD_BACK: new + "exit's side.",
            FOUND: "The sides meet between {cell} and {other}. "
            "Found the exit {goal} in {moves}{price}.",
            FOUND | ALONE: "The start is an exit.",
            FAILED: "One side has run out of cells without meeting the other: there is no way out.",
        },
        [*FRONTIER_LEGEND[:2], (FRONTIER, "start's frontier"), (BACK_FRONTIER, "exit's frontier")],
        _NOTHING_NEW,
        "Enqueue the start in one queue, and the exits, in reading order, in another. The queues "
        "take turns, the start's first. In a turn, dequeue every cell that was waiting when it "
        "began, which visits it, and enqueue its new neighbours. Stop at a neighbour that the "
        f"other side has added. Always try the neighbours in the order {ways(conventions)}.",
        conventions,
        confused_with=("bfs",),
    )


RECORDS = {
    "dfs": dfs,
    "bfs": bfs,
    "dijkstra": dijkstra,
    "greedy": greedy,
    "astar": astar,
    "bidirectional": both_ways,
}
