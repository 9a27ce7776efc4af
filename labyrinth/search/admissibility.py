"""Whether an estimate h keeps the promises on which A* rests.

It is *admissible* if it is never more than the true cost to a goal. It is *consistent* if along
each edge it falls by no more than that edge costs. A consistent h that is 0 at the goals is
admissible too.
"""

from labyrinth.problems.problem import Problem
from labyrinth.runs.steps import VISIT
from labyrinth.search.best_first import TINY, best_first
from labyrinth.search.conventions import Conventions


def fault_of_estimate(problem: Problem) -> str:
    """Say where h first fails, or return "". The problem must list its nodes and goals."""
    name, h = problem.name, problem.estimate
    steep = _steep_edge(problem)
    if not problem.goals or not (steep or any(map(h, problem.goals))):
        return ""
    for node, cost in _costs_to_a_goal(problem).items():
        if h(node) > cost + TINY:
            return (
                f"h is not admissible: h({name(node)}) = {h(node):.10g}, but its true cost is "
                f"{cost:.10g}. A* may miss the cheapest route."
            )
    if not steep:
        return ""
    node, neighbor = steep
    result = "A node may be visited twice."
    if problem.conventions.revisit == "never":
        result = "A* may miss the cheapest route; --revisit cheaper finds it."
    return (
        f"h is not consistent: from {name(node)} to {name(neighbor)} it falls by "
        f"{h(node) - h(neighbor):.10g}, but the edge costs {problem.cost(node, neighbor):.10g}. "
        f"{result}"
    )


def _steep_edge(problem: Problem) -> tuple[int, int] | None:
    """Return an edge along which h falls by more than it costs."""
    h = problem.estimate
    for node in range(problem.size):
        for neighbor in problem.neighbors(node):
            if h(node) > problem.cost(node, neighbor) + h(neighbor) + TINY:
                return node, neighbor
    return None


def _costs_to_a_goal(problem: Problem) -> dict[int, float]:
    """Run Dijkstra's algorithm backward, from one extra node that leads to each goal for free."""
    extra, goals, predecessors = problem.size, problem.goals or (), problem.predecessors
    assert predecessors

    def cost(node: int, before: int) -> float:
        return 0 if node == extra else problem.cost(before, node)

    backward = Problem(
        start=extra,
        neighbors=lambda node: goals if node == extra else predecessors(node),
        is_goal=lambda node: False,
        cost=cost,
        conventions=Conventions(ties="oldest"),
    )
    costs: dict[int, float] = {extra: 0}
    for action, node, onward in best_first(backward, lambda g, h: g):
        if action == VISIT and node != extra:
            costs[node] = costs[onward] + cost(onward, node)
    del costs[extra]
    return costs
