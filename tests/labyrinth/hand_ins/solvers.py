"""`solve(maze)` in the styles that students write. Options turn a right one into a wrong one."""

import heapq
import math
import queue
import random
from collections import deque
from functools import cache
from itertools import count, pairwise

DICE = random.Random(1)


def route_to(cell, parent):
    route = []
    while cell is not None:
        route.append(cell)
        cell = parent[cell]
    return route[::-1]


def shuffled(cells):
    return DICE.sample(cells, len(cells))


def manhattan(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def euclidean(a, b):
    return math.dist(a, b)


def on_adding(maze, take=deque.popleft, early=False, arrange=list, flood=False):
    waiting, parent = deque([maze.start]), {maze.start: None}
    while waiting:
        cell = take(waiting)
        if maze.is_exit(cell) and not flood:
            return route_to(cell, parent)
        for near in arrange(maze.neighbors(cell)):
            if near not in parent:
                parent[near] = cell
                waiting.append(near)
                if early and maze.is_exit(near):
                    return route_to(near, parent)
    routes = [route_to(end, parent) for end in maze.exits if end in parent]
    return min(routes, key=len, default=None)


def on_taking(maze, take=deque.popleft, arrange=list, skip=True):
    waiting, seen = deque([[maze.start]]), set()
    while waiting:
        route = take(waiting)
        if skip and route[-1] in seen:
            continue
        seen.add(route[-1])
        if route[-1] in maze.exits:
            return route
        waiting += [[*route, n] for n in arrange(maze.neighbors(route[-1])) if n not in seen]
    return None


def by_layers(maze):
    """Sets for layers, and the route from calls made afterwards."""
    layers = [{maze.start}]
    while layers[-1] and layers[-1].isdisjoint(maze.exits):
        layers.append({n for c in layers[-1] for n in maze.neighbors(c)}.difference(*layers))
    if not layers[-1]:
        return None
    route = [min(layers.pop().intersection(maze.exits))]
    for layer in reversed(layers):
        route.append(next(n for n in maze.neighbors(route[-1]) if n in layer))
    return route[::-1]


def from_the_exits(maze):
    away, waiting = dict.fromkeys(maze.exits, 0), list(maze.exits)
    for cell in waiting:
        for near in maze.neighbors(cell):
            if near not in away:
                away[near] = away[cell] + 1
                waiting.append(near)
    if maze.start not in away:
        return None
    route = [maze.start]
    while away[route[-1]]:
        route.append(min(maze.neighbors(route[-1]), key=away.get))
    return route


def from_both_ends(maze):
    parents = [{maze.start: None}, dict.fromkeys(maze.exits)]
    layers, side = [[maze.start], list(maze.exits)], 0
    while all(layers):
        layer, layers[side] = layers[side], []
        for cell in layer:
            for near in maze.neighbors(cell):
                if near not in parents[side]:
                    parents[side][near] = cell
                    layers[side].append(near)
                    if near in parents[1 - side]:
                        return route_to(near, parents[0]) + route_to(near, parents[1])[-2::-1]
        side = 1 - side
    return None


def by_index(maze):
    """It calls again for each neighbour."""
    waiting, parent = queue.Queue(), {maze.start: None}
    waiting.put(maze.start)
    while not waiting.empty():
        if maze.is_exit(cell := waiting.get()):
            return route_to(cell, parent)
        for at in range(len(maze.neighbors(cell))):
            if (near := maze.neighbors(cell)[at]) not in parent:
                parent[near] = cell
                waiting.put(near)
    return None


def recursive(maze, arrange=list, unmark=False, remember=True):
    seen = set()

    def go(cell):
        if maze.is_exit(cell):
            return [cell]
        if remember:
            seen.add(cell)
        for near in arrange(maze.neighbors(cell)):
            if near not in seen and (rest := go(near)):
                return [cell, *rest]
        if unmark:
            seen.discard(cell)
        return None

    return go(maze.start)


def with_a_default_argument(maze, cell=None, seen=set()):  # noqa: B006
    seen.add(cell := cell or maze.start)
    if maze.is_exit(cell):
        return [cell]
    onward = (with_a_default_argument(maze, n) for n in maze.neighbors(cell) if n not in seen)
    return next(([cell, *rest] for rest in onward if rest), None)


def stepping(maze, choose=lambda fresh, maze: fresh[0], whole_walk=False, checks=True):
    """It asks again each time that it steps back."""
    route, walk, seen = [maze.start], [maze.start], {maze.start}
    while not maze.is_exit(route[-1]):
        if fresh := [near for near in maze.neighbors(route[-1]) if near not in seen]:
            route.append(choose(fresh, maze))
            seen.add(route[-1])
        else:
            if checks and len(route) == 1:
                return None
            route.pop()
        walk += route[-1:]
    return walk if whole_walk else route


def towards_the_exit(fresh, maze):
    return min(fresh, key=lambda cell: manhattan(cell, maze.exits[0]))


TIES = {
    "cell": lambda age, h: 0,
    "oldest": lambda age, h: age,
    "newest": lambda age, h: -age,
    "lowest-h": lambda age, h: h,
    "highest-h": lambda age, h: -h,
    "random": lambda age, h: DICE.random(),
}


def heap(maze, h=None, weight=1, past=1, ties="cell", closed=True, early=False, **mistakes):
    def estimate(cell):
        return weight * min(h(cell, end) for end in maze.exits) if h else 0

    best, parent, done, ages = {maze.start: 0}, {maze.start: None}, set(), count()
    waiting = [(0, 0, maze.start)]
    while waiting:
        cell = heapq.heappop(waiting)[-1]
        if closed and cell in done:
            continue
        done.add(cell)
        if maze.is_exit(cell):
            return route_to(cell, parent)
        for near in maze.neighbors(cell):
            g = best[cell] + (1 if "flat" in mistakes else maze.cost(near))
            if "overwrites" in mistakes and near not in done:
                parent[near] = cell
            if near not in best or (g < best[near] and "stubborn" not in mistakes):
                best[near], parent[near] = g, cell
                f = maze.cost(near) if "last_step" in mistakes else past * g + estimate(near)
                heapq.heappush(waiting, (f, TIES[ties](next(ages), estimate(near)), near))
                if early and maze.is_exit(near):
                    return route_to(near, parent)
    return None


def heap_of_routes(maze, h=lambda a, b: 0, exits=None):
    """Every way to a cell is pushed, and all but the first are skipped."""
    waiting, done, exits = [(0, 0, [maze.start])], set(), exits or maze.exits
    while waiting:
        _, g, route = heapq.heappop(waiting)
        if route[-1] in exits:
            return route
        if route[-1] not in done:
            done.add(route[-1])
            for near in maze.neighbors(route[-1]):
                way = g + maze.cost(near)
                heapq.heappush(waiting, (way + min(h(near, e) for e in exits), way, [*route, near]))
    return None


def exit_by_exit(maze):
    routes = filter(None, (heap_of_routes(maze, manhattan, [end]) for end in maze.exits))
    return min(routes, key=lambda route: sum(map(maze.cost, route)), default=None)


def all_vertices_first(maze, copies=False):
    """The textbook's Dijkstra: every cell starts at infinity, so it must list them first."""
    graph, stack = {}, [maze.start]
    while stack:
        if (cell := stack.pop()) not in graph:
            graph[cell] = maze.neighbors(cell)
            stack += graph[cell]
    best, parent = dict.fromkeys(graph, math.inf) | {maze.start: 0}, {maze.start: None}
    left = set(graph)
    while left:
        left.remove(cell := min(left, key=best.get))
        if maze.is_exit(cell):
            return route_to(cell, parent)
        for near in graph[cell] if copies else maze.neighbors(cell):
            if best[cell] + maze.cost(near) < best[near]:
                best[near], parent[near] = best[cell] + maze.cost(near), cell
    return None


def relaxing(maze, take):
    """Takes any cell, and corrects costs until none changes: right answers, from no real order."""
    best, parent, waiting = {maze.start: 0}, {maze.start: None}, [maze.start]
    while waiting:
        cell = take(waiting, best)
        for near in maze.neighbors(cell):
            if best[cell] + maze.cost(near) < best.get(near, math.inf):
                best[near], parent[near] = best[cell] + maze.cost(near), cell
                waiting.append(near)
    reached = [end for end in maze.exits if end in best]
    return route_to(min(reached, key=best.get), parent) if reached else None


class Wary:
    """The same maze to a search, but it looks ahead and leaves out the dead ends."""

    def __init__(self, maze):
        self.maze, self.start, self.exits = maze, maze.start, maze.exits
        self.is_exit, self.cost = maze.is_exit, maze.cost

    def neighbors(self, cell):
        maze = self.maze
        return [n for n in maze.neighbors(cell) if len(maze.neighbors(n)) > 1 or maze.is_exit(n)]


class Turned(Wary):
    """The maze from its first exit to its start."""

    def __init__(self, maze):
        super().__init__(maze)
        self.start, self.exits, self.neighbors = maze.exits[0], [maze.start], maze.neighbors
        self.is_exit = self.exits.__contains__


def cached(maze):
    maze.neighbors = cache(maze.neighbors)
    return maze


def all_visited(maze):
    visited = [maze.start]
    for cell in visited:
        for near in maze.neighbors(cell):
            visited += [near] * (near not in visited)
            if maze.is_exit(near):
                return visited
    return None


def glance(maze):
    return [maze.neighbors(near) for near in maze.neighbors(maze.start)]


def checked(maze, route):
    assert not route or all(b in maze.neighbors(a) for a, b in pairwise(route))
    return route


def deepening(maze):
    """Iterative deepening: it meets new cells as breadth-first search does, but starts over."""
    depth = 0
    while True:
        depth += 1
        least, stack = {}, [[maze.start]]
        while stack:
            route = stack.pop()
            if len(route) < least.get(route[-1], math.inf):
                least[route[-1]] = len(route)
                if maze.is_exit(route[-1]):
                    return route
                if len(route) < depth:
                    stack += [[*route, near] for near in maze.neighbors(route[-1])]
        if depth not in least.values():
            return None


def oldest(waiting, best):
    return waiting.pop(0)


def cheapest(waiting, best):
    return waiting.pop(waiting.index(min(waiting, key=best.get)))


def slipping(maze, slip):
    """A* with the route in its entries, and one of the slips that students make in it."""

    def h(cell):
        distance = min(manhattan(cell, end) for end in maze.exits)
        return distance**2 if slip == "squares h" else distance

    waiting, done = [(h(maze.start), h(maze.start), 0, [maze.start])], set()
    while waiting:
        _, f, g, route = heapq.heappop(waiting)
        cell = route[-1]
        if maze.is_exit(cell):
            return route
        if cell in done:
            continue
        done.add(cell)
        for near in maze.neighbors(cell):
            new_g = (f if slip == "carries f" else g) + maze.cost(near)
            new_f = new_g + h(cell if slip == "estimates the current cell" else near)
            entry = (near if slip == "puts the cell first" else new_f), new_f, new_g, [*route, near]
            if slip == "appends":
                waiting.append(entry)
            else:
                heapq.heappush(waiting, entry)
    return None
