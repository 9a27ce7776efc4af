"""The records of the searches that keep a frontier in a stack or a queue."""

from labyrinth.problems.problem import Search
from labyrinth.runs.marks import BACK_FRONTIER, FRONTIER, PATH, TRIED, UNSEEN
from labyrinth.runs.steps import (
    ADD,
    ADD_BACK,
    FAILED,
    FOUND,
    READY,
    SKIP,
    VISIT,
)
from labyrinth.search.bidirectional import bidirectional
from labyrinth.search.conventions import Conventions
from labyrinth.search.frontier import breadth_first, depth_first
from labyrinth.search.tree_search import breadth_first_tree, depth_first_tree
from visual.algorithms.phrases import IN_ORDER, usual_sentences
from visual.algorithms.record import (
    ALONE,
    BACK,
    HEADED,
    QUEUE,
    STACK,
    Algorithm,
    CodeLine,
    Container,
    Landmark,
    Need,
    any_of,
    line,
)

FRONTIER_LEGEND = [
    (PATH, "path"),
    (TRIED, "visited"),
    (FRONTIER, "frontier"),
    (UNSEEN, "not seen yet"),
]
NEXT_VISIT = Landmark("visit", any_of(VISIT))
WHAT_IS_NEW = "A neighbour is new if it was never added before."


_EARLY = "Stop as soon as the {goal_noun} is added."


def goal_tests(conventions: Conventions) -> tuple[list[CodeLine], list[CodeLine], str]:
    """Return the lines for after taking a node and for after adding one, and the rule in words."""
    if conventions.goal_test == "add":
        return [], [line("  if one is the {goal_noun}: done", FOUND)], f"{{order_rule}} {_EARLY}"
    return [line("  if it is the {goal_noun}: done", FOUND)], [], IN_ORDER


def dfs(conventions: Conventions) -> Algorithm:
    run = depth_first_tree if conventions.revisit == "always" else depth_first
    record = _blind("Depth-first", run, STACK, "it was pushed last", conventions)
    return record._replace(
        point="a stack: it follows one branch to its end first",
        confused_with=("bfs", "backtracking"),
    )


def bfs(conventions: Conventions) -> Algorithm:
    run = breadth_first_tree if conventions.revisit == "always" else breadth_first
    record = _blind("Breadth-first", run, QUEUE, "it has waited longest", conventions)
    return record._replace(
        point="a queue: it spreads in rings, and finds the fewest moves",
        confused_with=("dfs", "backtracking", "dijkstra"),
    )


def _blind(
    title: str, run: Search, box: Container, why: str, conventions: Conventions
) -> Algorithm:
    put, take = box.put, box.take
    Put, Take = put.capitalize(), take.capitalize()
    options: tuple[str, ...] = ("order", "mark", "goal_test", "revisit")
    first, marking = f"{put} the start", []
    if conventions.revisit == "cheaper":  # it knows nothing of costs
        options, conventions = options[:-1], conventions._replace(revisit="never")
    if conventions.revisit == "always":
        options = ("order", "goal_test", "revisit")
        last, new = f"  {put} every one", "a neighbour"
        rule = f"which visits it, and {put} all its neighbours. Nothing is ever marked."
    elif conventions.mark == "add":
        first, last = f"{put} and mark the start", f"  {put} and mark each new one"
        new, rule = "new", f"which visits it, and {put} all its new neighbours. {WHAT_IS_NEW}"
    else:
        last, new = f"  {put} each unmarked one", "not marked"
        marking = [line("  if it is marked: pass it over", SKIP), line("  mark it visited")]
        rule = (
            f"and pass it over if it was visited before. Otherwise visit it, and {put} all its "
            "neighbours that are not visited, even those that are waiting already."
        )
    test_on_taking, test_on_adding, last_rules = goal_tests(conventions)
    return Algorithm(
        title,
        run,
        [box],
        [
            line(first, ADD | ALONE),
            line(f"while the {box.title.lower()} is not empty:"),
            line(f"  {take} the {box.pointer} {{noun}}", VISIT),
            *marking,
            *test_on_taking,
            line("  {look}"),
            line(last, ADD),
            *test_on_adding,
            line("there is {no_route}", FAILED),
        ],
        usual_sentences(box)
        | {
            VISIT: f"{Take} {{node}}: {why}.{{stuck}}",
            SKIP: f"{Take} {{node}}, and pass it over: it was visited while this entry waited.",
            ADD | BACK: f"{{other}} leads to {{node}}. Nothing is marked, so {put} it again.",
            ADD | HEADED: f"Looking {{direction}} from {{other}}: {{node}} is {new}. {Put} it.",
            ADD: f"{{other}} leads to {{node}}, which is {new}. {Put} it.",
        },
        FRONTIER_LEGEND,
        NEXT_VISIT,
        f"{Put} the start. {Take} a {{noun}}, {rule} {last_rules}",
        conventions,
        options=options,
        visits_once=conventions.revisit == "never",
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
        NEXT_VISIT,
        "Enqueue the start in one queue, and the {goal_noun}s, in reading order, in another. The "
        "queues take turns, the start's first. In a turn, dequeue every {noun} that was waiting "
        "when it began, which visits it, and enqueue its new neighbours. The {goal_noun}'s side "
        "follows each move backward. Stop at a neighbour that the other side has added. "
        f"{WHAT_IS_NEW} {{order_rule}}",
        conventions,
        needs=(
            Need("goals", "It starts from the goal too, and this problem lists none."),
            Need("predecessors", "It goes backward too, and this problem's moves cannot."),
        ),
        point="two breadth-first searches, which meet in the middle",
        confused_with=("bfs",),
    )
