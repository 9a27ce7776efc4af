"""Hand-ins and a stand-alone program, as a student might write them."""

ASTAR = """
import heapq

def solve(maze):
    def h(cell):
        return min(abs(cell[0] - row) + abs(cell[1] - col) for row, col in maze.exits)

    heap, done = [(h(maze.start), 0, [maze.start])], set()
    while heap:
        _, g, route = heapq.heappop(heap)
        if maze.is_exit(route[-1]):
            return route
        if route[-1] not in done:
            done.add(route[-1])
            for cell in maze.neighbors(route[-1]):
                cost = g + maze.cost(cell)
                heapq.heappush(heap, (cost + h(cell), cost, [*route, cell]))
"""

ENDLESS_RECURSION = """
import sys

sys.setrecursionlimit(10**6)

def solve(maze, route=None):
    route = route or [maze.start]
    if maze.is_exit(route[-1]):
        return route
    for cell in maze.neighbors(route[-1]):
        if found := solve(maze, [*route, cell]):
            return found
"""

NO_VISITED_SET = """
def solve(maze):
    routes = [[maze.start]]
    while routes:
        route = routes.pop(0)
        if maze.is_exit(route[-1]):
            return route
        routes += [[*route, cell] for cell in maze.neighbors(route[-1])]
"""

PROGRAM = """
from collections import deque

n = SIDE
grid = [[int(r % 2 == 1 and c % 7 != r % 5) for c in range(n)] for r in range(n)]
queue, seen = deque([(0, 0)]), {(0, 0)}
while queue:
    r, c = queue.popleft()
    for a, b in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
        if 0 <= a < n and 0 <= b < n and not grid[a][b] and (a, b) not in seen:
            seen.add((a, b))
            queue.append((a, b))
"""
