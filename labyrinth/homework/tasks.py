"""What can be set as homework."""

from typing import NamedTuple


class Task(NamedTuple):
    title: str
    order: str = ""  # the rule that its `neighbors` calls obey; see `order.rule_for`
    least: str = ""  # what its route has least of: moves or cost
    order_in_words: str = ""  # which {node} it expands next
    usual_names: str = ""  # a pattern for what students call its function, in lower case


_DEEPEST = "a neighbour of the latest {node} that still has an unvisited one"
TASKS = {
    "backtracking": Task("backtracking", "depth-first", "", _DEEPEST, "backtrack|dfs|depth"),
    "dfs": Task("depth-first search", "depth-first", "", _DEEPEST, "dfs|depth"),
    "bfs": Task(
        "breadth-first search",
        "breadth-first",
        "moves",
        "each {node} once, the nearest first",
        "bfs|breadth|breath",
    ),
    "dijkstra": Task(
        "Dijkstra's algorithm",
        "dijkstra",
        "cost",
        "each {node} once, the cheapest first",
        "dijk|djik|ucs|uniform",
    ),
    "astar": Task("A*", "astar", "cost", "the {node} with the lowest g + h", "a_?star"),
    "any": Task("any search", usual_names="search|solve|find"),
    "stack": Task("a stack"),
}
