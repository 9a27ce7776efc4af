"""The numbers that a board can write on its nodes."""

from labyrinth.runs.recording import NodeState
from visual.algorithms.narration import Narration
from visual.algorithms.phrases import decimal


def number(narration: Narration, kind: str, node: int, state: NodeState) -> str:
    """Return a node's number of one kind, or "" if it has none at the cursor."""
    run, priority = narration.run, narration.algorithm.priority
    if kind == "order":
        return str(run.visit_number(node) or "")
    if kind == "distance":
        return decimal(run.distance(node)) if run.visit_number(node) else ""
    if not state.entry:
        return ""
    if kind == "f" and priority:  # beside A*, Dijkstra shows its g and greedy its h
        return decimal(priority(state.g, narration.problem.estimate(node)))
    if kind not in narration.labels:
        return ""
    return decimal(state.g if kind == "g" else narration.problem.estimate(node))
