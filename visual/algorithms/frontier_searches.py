"""The records of the searches that keep a frontier, in a stack, a queue or a priority queue."""

from functools import partial

from labyrinth.problems.problem import Search
from labyrinth.runs.marks import BACK_FRONTIER, FRONTIER, PATH, TRIED, UNSEEN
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
from visual.algorithms.phrases import IN_ORDER, usual_sentences
from visual.algorithms.record import (
    ALONE,
    HEADED,
    PRIORITY_QUEUE,
    QUEUE,
    STACK,
    Algorithm,
    Container,
    Landmark,
    Need,
    any_of,
    line,
)

FRONTIER_LEGEND = [
    (PATH, "route"),
    (TRIED, "visited"),
    (FRONTIER, "frontier"),
    (UNSEEN, "not seen yet"),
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
            line(f"  {take} the {box.pointer} {{noun}}", VISIT),
            *marking,
            line("  if it is the {goal_noun}: done", FOUND),
            line("  {look}"),
            line(last, ADD),
            line("there is {no_route}", FAILED),
        ],
        usual_sentences(box)
        | {
            VISIT: f"{Take} {{node}}: {why}.{{stuck}}",
            SKIP: f"{Take} {{node}}, and pass it over: it was visited while this entry waited.",
            ADD | HEADED: f"Looking {{direction}} from {{other}}: {{node}} is {new}. {Put} it.",
            ADD: f"{{other}} leads to {{node}}, which is {new}. {Put} it.",
        },
        FRONTIER_LEGEND,
        _NOTHING_NEW,
        f"{Put} the start. {Take} a {{noun}}, {rule} {IN_ORDER}",
        conventions,
        options=("order", "mark"),
    )


_TIES = {
    "lowest-h": ("lowest h", "the lowest h, then the older entry"),
    "oldest": ("oldest", "the older entry"),
    "newest": ("newest", "the newer entry"),
}


def dijkstra(conventions: Conventions) -> Algorithm:
    why, blind = "its cost so far, g = {g},", conventions._replace(heuristic="zero")
    record = _best_first("Dijkstra", lambda g, h: round(g, 9), "g", why, blind, ("order", "ties"))
    return record._replace(sum="g {g}", confused_with=("bfs", "greedy", "astar"))


def greedy(conventions: Conventions) -> Algorithm:
    why, options = "its estimate, h = {h},", ("order", "ties", "heuristic")
    record = _best_first("Greedy", lambda g, h: h, "h", why, conventions, options)
    return record._replace(sum="h {h}", confused_with=("astar", "dijkstra", "bfs", "dfs"))


def astar(conventions: Conventions) -> Algorithm:
    weight, options = conventions.weight, ("order", "ties", "heuristic", "weight")
    times = "" if weight == 1 else f"{weight}×"

    def priority(g: float, h: float) -> float:
        # Rounded, or 1.1 × 10 would not tie with 11 as it does on paper.
        return round(g + weight * h, 9)

    why = f"its f = g + {times}h = {{g}} + {times}{{h}} = {{f}}"
    record = _best_first("A*", priority, f"g + {times}h", why, conventions, options)
    record = record._replace(sum=f"{{g}}+{times}{{h}}", confused_with=("dijkstra", "greedy", "bfs"))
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
    ties = conventions.ties
    if ties == "lowest-h" and conventions.heuristic == "zero":
        ties = "oldest"  # every h ties as well
    return Algorithm(
        title,
        partial(best_first, priority=priority),
        [PRIORITY_QUEUE],
        [
            line("add and mark the start", ADD | ALONE),
            line("while the queue is not empty:"),
            line(f"  take the lowest f = {f}", VISIT),
            line(f"    (on a tie, the {_TIES[ties][0]})"),
            line("  if it is the {goal_noun}: done", FOUND),
            line("  {look}"),
            line("  add and mark each new one", ADD),
            line("  update any with a cheaper g", IMPROVE),
            line("there is {no_route}", FAILED),
        ],
        usual_sentences(PRIORITY_QUEUE)
        | {
            VISIT: f"Take {{node}}: {why} is the lowest.{{stuck}}",
            ADD | HEADED: "Looking {direction} from {other}: {node} is new. "
            "Add it with g = {g}, h = {h}, f = {f}.",
            ADD: "{other} leads to {node}, which is new. Add it with g = {g}, h = {h}, f = {f}.",
            IMPROVE: "The path to {node} through {other} is cheaper. "
            "Update it with g = {g}, h = {h}, f = {f}.",
        },
        FRONTIER_LEGEND,
        _NOTHING_NEW,
        "Put the start in the priority queue. Visit the {noun} with the lowest f, and add its new "
        f"neighbours. Here f = {f}; g is the cost so far: {{g_rule}}; h is {{h_rule}}. On a tie "
        f"take {_TIES[ties][1]}. A cheaper path to a waiting {{noun}} replaces its entry. "
        f"{_NEW} {IN_ORDER}",
        conventions,
        options=options,
        priority=priority,
    )


def both_ways(conventions: Conventions) -> Algorithm:
    return Algorithm(
        "Bidirectional",
        bidirectional,
        [
            QUEUE._replace(title="Start queue"),
            QUEUE._replace(title="Goal queue", mark=BACK_FRONTIER),
        ],
        [
            line("enqueue the start", ADD | ALONE),
            line("enqueue the {goal_noun}s, apart", ADD_BACK | ALONE),
            line("by turns, a layer of each:"),
            line("  dequeue the front {noun}", VISIT),
            line("  {look}"),
            line("  if one is the other's: done", FOUND),
            line("  enqueue and mark each new one", ADD, ADD_BACK),
            line("a queue is empty: {no_route}", FAILED),
        ],
        {
            READY: "Ready. Both queues are empty, and the start is {start}.",
            ADD | ALONE: "Enqueue the start, {node}.",
            ADD_BACK | ALONE: "Enqueue the {goal_noun} {node}, in the other queue.",
            VISIT: "Dequeue {node}: it is its side's turn, and it has waited longest.{stuck}",
            ADD | HEADED: "Looking {direction} from {other}: {node} is new. "
            "Enqueue it on the start's side.",
            ADD_BACK | HEADED: "Looking {direction} from {other}: {node} is new. "
            "Enqueue it on the {goal_noun}'s side.",
            ADD: "{other} leads to {node}, which is new. Enqueue it on the start's side.",
            ADD_BACK: "{node} leads to {other}, and is new. Enqueue it on the {goal_noun}'s side.",
            FOUND: "The sides meet between {node} and {other}. "
            "Found the {goal_noun} {goal} in {moves}{price}.",
            FOUND | ALONE: "The start is the {goal_noun}.",
            FAILED: "One side has run out of {noun}s without meeting the other: "
            "there is {no_route}.",
        },
        [
            *FRONTIER_LEGEND[:2],
            (FRONTIER, "start's frontier"),
            (BACK_FRONTIER, "{goal_noun}'s frontier"),
        ],
        _NOTHING_NEW,
        "Enqueue the start in one queue, and the {goal_noun}s, in reading order, in another. The "
        "queues take turns, the start's first. In a turn, dequeue every {noun} that was waiting "
        "when it began, which visits it, and enqueue its new neighbours. Stop at a neighbour that "
        "the other side has added. {order_rule}",
        conventions,
        needs=(
            Need("goals", "It starts from the goal too, and this problem does not list its goals."),
            Need("predecessors", "It goes backward too, and this problem's moves cannot."),
        ),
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
