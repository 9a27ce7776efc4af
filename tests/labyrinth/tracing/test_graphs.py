"""Searches of adjacency dicts are found, in the order that a plain run of the program gives."""

from ast import literal_eval
from random import Random

import pytest

from labyrinth.tracing.finder import find
from tests.labyrinth.tracing.programs import truth
from visual.algorithms.program_narration import ProgramNarration

# Each is given ROADS, a dict of dicts of costs, and START and GOAL. `#:` marks a visit.
SEARCHES = {
    "a queue, on lists": """
graph = {node: list(ROADS[node]) for node in ROADS}
queue, seen = [START], [START]
while queue:
    node = queue.pop(0)
    #: node
    if node == GOAL:
        break
    for other in graph[node]:
        if other not in seen:
            seen.append(other)
            queue.append(other)
""",
    "a stack of paths, with get": """
def search(graph, start):
    paths, done = [[start]], set()
    while paths:
        path = paths.pop()
        #: path[-1]
        if path[-1] not in done:
            done.add(path[-1])
            paths += [path + [other] for other in graph.get(path[-1], [])]
search(ROADS, START)
""",
    "a heap, on pairs": """
import heapq
graph = {node: list(ROADS[node].items()) for node in ROADS}
heap, best = [(0, START)], {}
while heap:
    cost, node = heapq.heappop(heap)
    #: node
    if node not in best:
        best[node] = cost
        for other, more in graph[node]:
            heapq.heappush(heap, (cost + more, other))
""",
    "recursion, in a class that is given its edges one by one": """
from collections import defaultdict
class Graph:
    def __init__(self):
        self.edges = defaultdict(list)
    def add(self, one, other):
        self.edges[one].append(other)
    def visit(self, node, seen):
        #: node
        seen.add(node)
        for other in self.edges[node]:
            if other not in seen:
                self.visit(other, seen)
graph = Graph()
for one, other in [(one, other) for one in ROADS for other in ROADS[one]]:
    graph.add(one, other)
graph.visit(START, set())
""",
    "the least of a table, through a helper": """
def neighbours(node):
    return graph[node].items()
graph = ROADS
waiting, done = {START: 0}, set()
while waiting:
    here = min(waiting, key=waiting.get)
    #: here
    if here == GOAL:
        break
    for other, cost in neighbours(here):
        if other not in done:
            waiting[other] = min(waiting.get(other, 999), waiting[here] + cost)
    done.add(here)
    del waiting[here]
""",
}
NO_SEARCHES = {
    "degrees": """
graph, degree = ROADS, {}
for node in graph:
    degree[node] = len(graph[node])
""",
    "the cost of a known route": """
graph = ROADS
route, total = [START], 0
for _ in range(4):
    route.append(next(iter(ROADS[route[-1]])))
for node, other in zip(route, route[1:]):
    total += graph[node][other]
""",
    "a list of its nodes that is emptied": """
graph = ROADS
nodes = list(graph)
while nodes:
    node = nodes.pop()
    print(node, graph[node])
""",
}


def filled(style, seed, names="SABCDEFG"):
    """A connected graph whose nodes are listed in no particular order."""
    random, roads = Random(seed), {name: {} for name in Random(seed).sample(names, len(names))}
    pairs = [(name, random.choice(names[:at])) for at, name in enumerate(names) if at]
    for one, other in pairs + [random.sample(names, 2) for _ in range(3)]:
        roads[one][other] = roads[other][one] = random.randint(1, 9)
    goal = next(name for name in reversed(names) if name not in roads[names[0]])
    for word, value in {"ROADS": roads, "START": names[0], "GOAL": goal}.items():
        style = style.replace(word, repr(value))
    return style, roads


@pytest.mark.parametrize("names", ["SABCDEFG", range(8)])
@pytest.mark.parametrize("style", SEARCHES)
def test_the_true_search_is_found_on_the_true_graph(style, names, traced):
    text, roads = filled(SEARCHES[style], len(style), names)
    trace = traced(text)
    (search,) = find(trace)
    narration, graph = ProgramNarration(trace, [search]), search.board.space
    assert narration.replay.order == list(map(str, truth(text)))
    edges = {(graph.names[a], graph.names[b]) for a, row in enumerate(graph.edges) for b in row}
    assert edges == {(str(one), str(other)) for one in roads for other in roads[one]}

    narration.run.record()
    narration.run.seek(len(narration.run))
    parents = {node: narration.run.state_of(node).parent for node in range(len(graph.names))}
    assert all(parent < 0 or node in graph.edges[parent] for node, parent in parents.items())
    assert narration.run.visited >= len(narration.replay.order) > 2


@pytest.mark.parametrize("style", NO_SEARCHES)
def test_no_search_is_made_up(style, traced):
    trace = traced(filled(NO_SEARCHES[style], 1)[0])
    assert trace.graphs and find(trace) == []


@pytest.mark.parametrize("take", ["todo.pop()", "todo.pop(0)"])
@pytest.mark.parametrize("seed", range(4))
def test_an_entry_that_is_passed_over_changes_no_parent(take, seed, traced):
    style = f"""
graph, todo, parents, parent_of = ROADS, [START], ["-"], {{}}
while todo:
    node = {take}
    parent = {take.replace("todo", "parents")}
    if node not in parent_of:
        parent_of[node] = parent
        todo.extend(graph[node])
        parents.extend([node] * len(graph[node]))
print(parent_of)
"""
    trace = traced(filled(style, seed)[0])
    narration = ProgramNarration(trace, find(trace))
    run, names = narration.run, [*narration.board.space.names, "-"]  # NOWHERE is -1
    run.record()
    run.seek(len(run))
    drawn = {name: names[run.state_of(node).parent] for node, name in enumerate(names[:-1])}
    assert drawn == literal_eval(trace.output)
