"""Searches as other courses set them: functions of a dict, a start and a goal."""

import heapq
from collections import deque


def bfs(graph, start, goal):
    waiting, seen = deque([[start]]), {start}
    while waiting:
        path = waiting.popleft()
        if path[-1] == goal:
            return path
        for node in graph[path[-1]]:
            if node not in seen:
                seen.add(node)
                waiting.append([*path, node])
    return None


def dfs(source, target, adjacency, seen=None):
    seen = seen or {source}
    if source == target:
        return [target]
    for node in adjacency[source]:
        if node not in seen:
            seen.add(node)
            rest = dfs(node, target, adjacency, seen)
            if rest:
                return [source, *rest]
    return None


def a_star(start, goal, graph, heuristic):
    best, waiting = {start: 0}, [(0, [start])]
    while waiting:
        _, path = heapq.heappop(waiting)
        if path[-1] == goal:
            return path
        for node, cost in graph[path[-1]].items():
            g = best[path[-1]] + cost
            if node not in best or g < best[node]:
                best[node] = g
                heapq.heappush(waiting, (g + heuristic[node], [*path, node]))
    return None


def dijkstra(graph, start, goal):
    return a_star(start, goal, graph, dict.fromkeys(graph, 0))
