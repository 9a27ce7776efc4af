"""The records of the searches that keep a priority queue."""

from functools import partial

from labyrinth.problems.problem import Priority
from labyrinth.runs.steps import (
    ADD,
    FAILED,
    IMPROVE,
    VISIT,
)
from labyrinth.search.best_first import best_first
from labyrinth.search.conventions import Conventions
from labyrinth.search.tree_search import best_first_tree
from visual.algorithms.frontier_searches import (
    FRONTIER_LEGEND,
    NEXT_VISIT,
    WHAT_IS_NEW,
    goal_tests,
)
from visual.algorithms.phrases import usual_sentences
from visual.algorithms.record import (
    ALONE,
    BACK,
    HEADED,
    PRIORITY_QUEUE,
    Algorithm,
    line,
)

# For each rule on ties: a line of pseudocode, and the same in words.
_TIES = {
    "lowest-h": ("lowest h, then oldest", "the lowest h, then the older entry"),
    "oldest": ("the oldest", "the older entry"),
    "newest": ("the newest", "the newer entry"),
    "name": ("the first name", "{first_name}, then the older entry"),
}


def _cost_so_far(g: float, h: float) -> float:
    """Rounding lets 0.1 + 0.2 tie with 0.3. A whole number is spared the time that it takes."""
    return g if isinstance(g, int) else round(g, 9)


def dijkstra(conventions: Conventions) -> Algorithm:
    why, blind = "its cost so far, g = {g},", conventions._replace(heuristic="zero")
    if blind.revisit == "cheaper":  # no path to a node that it has visited is ever cheaper
        blind = blind._replace(revisit="never")
    record = _best_first("Dijkstra", _cost_so_far, "g", why, blind, ())
    return record._replace(
        sum="g={g}",
        point="the lowest cost so far goes first, so it finds the cheapest route",
        confused_with=("bfs", "greedy", "astar"),
        caveat=_hasty(blind),
    )


def greedy(conventions: Conventions) -> Algorithm:
    why = "its estimate, h = {h},"
    record = _best_first("Greedy", lambda g, h: h, "h", why, conventions, ("heuristic",))
    return record._replace(
        sum="h {h}",
        point="what seems nearest to the goal goes first: quick, but easily misled",
        confused_with=("astar", "dijkstra", "bfs", "dfs"),
    )


def astar(conventions: Conventions) -> Algorithm:
    weight, caveat = conventions.weight, _hasty(conventions)
    times = "" if weight == 1 else f"{weight}×"
    if weight > 1 and conventions.heuristic != "zero":
        caveat = (
            f"With a weight of {weight}, h can overestimate: the route may not be the cheapest."
        )

    def priority(g: float, h: float) -> float:
        # Rounded, or 1.1 × 10 would not tie with 11 as it does on paper.
        return round(g + weight * h, 9)

    why = f"its f = g + {times}h = {{g}} + {times}{{h}} = {{f}}"
    key = f"f = g + {times}h"
    record = _best_first("A*", priority, key, why, conventions, ("heuristic", "weight"))
    return record._replace(
        sum=f"{{g}}+{times}{{h}}",
        point="cost so far plus estimate: the cheapest route, with less work",
        confused_with=("dijkstra", "greedy", "bfs"),
        caveat=caveat,
    )


def _hasty(conventions: Conventions) -> str:
    if conventions.goal_test == "take":
        return ""
    return "With the goal test on adding, the route may not be the cheapest."


_REPLACING = (
    "A cheaper path to a waiting {noun} replaces its entry, which then counts as the newest."
)
# For each rule on revisiting: the lines for a node's neighbours, and the same in words.
_REVISITING = {
    "never": (
        [line("  add and mark each new one", ADD), line("  update any with a cheaper g", IMPROVE)],
        f"and add its new neighbours. {WHAT_IS_NEW} {_REPLACING}",
    ),
    "cheaper": (
        [
            line("  add and mark each new one", ADD),
            line("  update any with a cheaper g,", IMPROVE),
            line("    even if it was visited", ADD | BACK),
        ],
        f"and add its new neighbours. {WHAT_IS_NEW} {_REPLACING} "
        "A cheaper path to a visited {noun} adds it again.",
    ),
    "always": (
        [line("  add every one", ADD)],
        "and add all its neighbours, each as an entry of its own. Nothing is ever marked.",
    ),
}


def _best_first(
    title: str,
    priority: Priority,
    key: str,
    why: str,
    conventions: Conventions,
    own_options: tuple[str, ...],
) -> Algorithm:
    """`key` is what the queue goes by: "g", "h", or f and its formula."""
    ranked_by = key[0]
    used = tuple("ghf"[: "ghf".index(ranked_by) + 1])  # Dijkstra has no h, and only A* has an f
    ties, is_tree = conventions.ties, conventions.revisit == "always"
    if ties == "lowest-h" and (conventions.heuristic == "zero" or ranked_by == "h"):
        ties = "oldest"  # every h ties as well
    adding, adding_rule = _REVISITING[conventions.revisit]
    test_on_taking, test_on_adding, last_rules = goal_tests(conventions)
    numbers = ", ".join(f"{name} = {{{name}}}" for name in used)
    new_f = ": f = {f}" if "f" in used else ""
    meanings = "The cost so far, g, is {g_rule}."
    if "h" in used:
        meanings += " The estimate h is {h_rule}."
    cheaper = "From {other}, {node} costs {g_other} + {edge} = {g}. That is cheaper than {old_g}"
    again = f"{cheaper}, so add it again, though it was visited{new_f}."
    if is_tree:
        again = f"{{other}} leads to {{node}}. Nothing is marked, so add it again with {numbers}."
    return Algorithm(
        title,
        partial(best_first_tree if is_tree else best_first, priority=priority),
        [PRIORITY_QUEUE],
        [
            line("add the start" if is_tree else "add and mark the start", ADD | ALONE),
            line("while the queue is not empty:"),
            line(f"  take the lowest {key}", VISIT),
            line(f"    (ties: {_TIES[ties][0]})"),
            *test_on_taking,
            line("  {look}"),
            *adding,
            *test_on_adding,
            line("there is {no_route}", FAILED),
        ],
        usual_sentences(PRIORITY_QUEUE)
        | {
            VISIT: f"Take {{node}}: {why} is the lowest.{{stuck}}",
            ADD | BACK: again,
            ADD | HEADED: f"Looking {{direction}} from {{other}}: {{node}} is new. "
            f"Add it with {numbers}.",
            ADD: f"{{other}} leads to {{node}}, which is new. Add it with {numbers}.",
            IMPROVE: f"{cheaper}, so update it{new_f}.",
        },
        FRONTIER_LEGEND,
        NEXT_VISIT,
        f"Put the start in the priority queue. Visit the {{noun}} with the lowest {key}, "
        f"{adding_rule} {meanings} On a tie take {_TIES[ties][1]}. {last_rules}",
        conventions,
        options=("order", "ties", *own_options, "goal_test", "revisit"),
        priority=priority,
        numbers=used,
        visits_once=conventions.revisit == "never",
    )
