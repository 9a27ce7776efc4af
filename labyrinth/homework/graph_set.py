"""The graphs that a hand-in meets."""

from itertools import combinations
from random import Random

from labyrinth.homework.cases import COSTS, EXITS, LARGE, LOOPS, NO_WAY_OUT, Cases
from labyrinth.homework.graph_case import GraphCase, distances

_OTHER_NAMES = "ABCDEFHIJKLMNOPQRTUVWXYZ"  # beside S and G
# Each makes a known mistake show.
_TRAPS = (
    "SG1",
    "SA1 SB3 AB1 BG1 SG9",  # the first path to a node is not the cheapest
    "SA1 SB4 AB1 BG1 SC3 CG1",
    "SG3 SA1 AG1",  # the goal is first seen by a dear path
    "SA1 SB2 AC1 BC5 CG9",  # the last path to a node is not the cheapest
    "SA1 AB1 BS1 BC1 CG1",
)


def standard() -> Cases:
    """Return the graphs that every hand-in meets, whatever the seed."""
    graphs: Cases = []
    for trap in _TRAPS:
        edges = [((word[0], word[1]), int(word[2:])) for word in trap.split()]
        graphs += [("tiny", GraphCase(dict(each), "S", "G", {})) for each in (edges, edges[::-1])]
    random = Random("standard")
    graphs += drawn_by(random, 30)
    return graphs + [(LARGE, _graph(random, 26, 20, unit=2000)) for _ in range(2)]


def drawn_by(random: Random, each: int) -> Cases:
    """Return so many random graphs of each kind, the smallest first."""
    graphs: Cases = []
    for _ in range(each):
        nodes = random.randint(4, 12)
        graphs += [
            ("trees", _graph(random, nodes, 0)),
            (LOOPS, _graph(random, nodes, nodes // 2).without_costs()),
            (COSTS, _graph(random, nodes, nodes // 2)),
            (COSTS, _graph(random, nodes, nodes)),
            (NO_WAY_OUT, _graph(random, min(nodes, 8), 2, is_cut=True)),
            (EXITS, _graph(random, nodes, nodes // 2, goals="GA")),
        ]
    return sorted(graphs, key=lambda pair: pair[1].size())


def _graph(
    random: Random, nodes: int, loops: int, goals: str = "G", is_cut: bool = False, unit: int = 1
) -> GraphCase:
    """Make a tree that grows from S and ends with G, and then close so many loops in it."""
    names = ["S", *random.sample(_OTHER_NAMES[: nodes - 2], nodes - 2), "G"]
    pairs = [(random.choice(names[max(at - 3, 0) : at]), names[at]) for at in range(1, nodes)]
    # Only nodes that are near in the list are joined, so that routes have several edges.
    spare = [
        (names[one], names[other])
        for one, other in combinations(range(nodes), 2)
        if other - one <= 4 and (names[one], names[other]) not in pairs
    ]
    pairs += random.sample(spare, min(loops, len(spare)))
    if is_cut:
        pairs = [pair for pair in pairs if "G" not in pair]
    random.shuffle(pairs)
    edges = {pair: random.randint(1, 9) * unit for pair in pairs}
    # The true distances in a graph with cheaper edges are a consistent h.
    cheaper = {pair: random.randint(cost // 3, cost) for pair, cost in edges.items()}
    return GraphCase(edges, "S", goals, distances(cheaper, goals))
