"""Slow and obvious second opinions, which share no code with the product."""

import heapq
from collections import deque
from math import hypot, inf
from random import Random

WAYS = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}


def graph(grid, order="URDL"):
    """{cell: {neighbour: cost}}, in the given order, read off the raw tiles."""
    rows = [grid.tiles[at : at + grid.width] for at in range(0, len(grid.tiles), grid.width)]
    k, shift = (2, 1) if grid.thin else (1, 0)
    costs = {
        (r, c): rows[k * r + shift][k * c + shift]
        for r in range(len(rows) // k)
        for c in range(grid.width // k)
    }
    return {
        (r, c): {
            (r + dr, c + dc): costs[r + dr, c + dc]
            for dr, dc in map(WAYS.get, order)
            if costs.get((r + dr, c + dc)) and rows[k * r + shift + dr][k * c + shift + dc]
        }
        for (r, c), cost in costs.items()
        if cost
    }


def distances(grid, weighted):
    """Bellman-Ford: relax every edge until nothing changes."""
    edges, best = graph(grid), {grid.cell(grid.start): 0}
    while True:
        before = dict(best)
        for cell, distance in before.items():
            for other, cost in edges[cell].items():
                best[other] = min(best.get(other, inf), distance + (cost if weighted else 1))
        if best == before:
            return best


def best(grid, weighted):
    known = distances(grid, weighted)
    return min((known[c] for c in map(grid.cell, grid.exits) if c in known), default=None)


def estimate(grid, cell, heuristic):
    gaps = [(abs(cell[0] - row), abs(cell[1] - col)) for row, col in map(grid.cell, grid.exits)]
    measure = {"manhattan": sum, "euclidean": lambda gap: hypot(*gap), "chebyshev": max}
    measure["octile"] = lambda gap: max(gap) - min(gap) + min(gap) * 2**0.5
    return min(map(measure[heuristic], gaps)) if heuristic in measure else 0


def hand_trace(
    grid, algorithm, order="URDL", mark="add", ties="lowest-h", heuristic="manhattan", weight=1
):
    """The container after each step, next to leave first, as the manual says to work it out."""
    edges, start = graph(grid, order), grid.cell(grid.start)
    exits = set(map(grid.cell, grid.exits))
    waiting, seen, g, visited = [start], {start}, {start: 0}, set()
    blind = algorithm in ("dfs", "bfs")

    def rank(cell):
        h = 0 if algorithm == "dijkstra" else estimate(grid, cell, heuristic)
        f = h if algorithm == "greedy" else g[cell] + weight * h
        return round(f, 6), h if ties == "lowest-h" else 0

    def in_order():
        if blind or algorithm == "backtracking":
            return waiting[:: 1 if algorithm == "bfs" else -1]
        return sorted(waiting[:: -1 if ties == "newest" else 1], key=rank)

    yield in_order()
    while waiting:
        cell = in_order()[0]
        if algorithm == "backtracking":
            if cell in exits:
                break
            fresh = [other for other in edges[cell] if other not in seen][:1]
            seen.update(fresh)
            waiting = waiting + fresh if fresh else waiting[:-1]
            yield in_order()
            continue
        del waiting[-1 if algorithm == "dfs" else waiting.index(cell)]
        yield in_order()
        if cell in exits:
            break
        if cell in visited:
            continue
        visited.add(cell)
        for other, cost in edges[cell].items():
            if not blind and other in waiting and g[cell] + cost < g[other]:
                waiting.remove(other)
            elif other in (visited if blind and mark == "take" else seen):
                continue
            seen.add(other)
            g[other] = g[cell] + cost
            waiting.append(other)
            yield in_order()
    yield in_order()


def plain_kruskal(cols, rows, seed):
    """The original's order of walls with one list and `pop`. Returns the sorted portals."""
    walls = []
    for room in range(rows * cols):
        if room % cols:
            walls.append((room - 1, room))
        if room >= cols:
            walls.append((room - cols, room))
    random = Random(float(seed))
    taken = [walls.pop(random.randint(0, len(walls)) - 1) for _ in range(len(walls))]
    parent, portals = list(range(rows * cols)), []

    def root(room):
        while parent[room] != room:
            parent[room] = parent[parent[room]]
            room = parent[room]
        return room

    for a, b in reversed(taken):
        if (one := root(a)) != (other := root(b)):
            parent[one] = other
            portals.append((a, b))
    return sorted(portals)


class Theseus:
    """The rules over tuples and a set of walls."""

    def __init__(self, board):
        self.rows, self.cols, self.goal = board["numrows"], board["numcols"], board["GoalPos"]
        self.start = board["PlayerStartPos"], board["MinotaurStartPos"]
        self.walls = {pair for a, b in board["Walls"] for pair in ((a, b), (b, a))}

    def can(self, a, b):
        return 0 <= b[0] < self.rows and 0 <= b[1] < self.cols and (a, b) not in self.walls

    def turn(self, state, move):
        player, minotaur = state
        dr, dc = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1), "S": (0, 0)}[move]
        to = (player[0] + dr, player[1] + dc)
        if to == self.goal and not (0 <= to[0] < self.rows and 0 <= to[1] < self.cols):
            return to, minotaur
        if not self.can(player, to):
            return None
        for _ in range(2):
            row, col = minotaur
            sideways = (row, col + (to[1] > col) - (to[1] < col))
            upright = (row + (to[0] > row) - (to[0] < row), col)
            if sideways != minotaur and self.can(minotaur, sideways):
                minotaur = sideways
            elif self.can(minotaur, upright):
                minotaur = upright
        return to, minotaur

    def wins(self, moves):
        state = self.start
        for move in moves:
            if (
                state[0] == self.goal
                or not (state := self.turn(state, move))
                or state[0] == state[1]
            ):
                return False
        return state[0] == self.goal

    def solve(self):
        queue, seen = deque([(self.start, "")]), {self.start}
        while queue:
            state, moves = queue.popleft()
            if state[0] == self.goal:
                return moves
            for move in "UDLRS":
                after = self.turn(state, move)
                if after and after[0] != after[1] and after not in seen:
                    seen.add(after)
                    queue.append((after, moves + move))
        return None


def board_of(level):
    grid = level.grid
    return {
        "numrows": grid.rows,
        "numcols": grid.cols,
        "PlayerStartPos": grid.cell(level.theseus),
        "MinotaurStartPos": grid.cell(level.minotaur),
        "GoalPos": level.cell(level.goal),
        "Walls": level.walls(),
    }


def plain_astar(puzzle):
    """The cost of a puzzle's cheapest solution, or None. Ties go to the lower h, as ours do."""
    neighbors, is_goal = puzzle["neighbors"], puzzle["is_goal"]
    h, cost = puzzle.get("h", lambda state: 0), puzzle.get("cost")
    start, age = puzzle["start"], 0
    queue, best, came_from = [(0, 0, age, 0, start)], {start: 0}, {start: None}
    while queue:
        *_, g, state = heapq.heappop(queue)
        if is_goal(state):
            return g
        if g > best[state]:
            continue
        for after in neighbors(state):
            new = g + (cost(state, after) if cost else 1)
            if after not in best or new < best[after]:
                best[after], came_from[after], estimate = new, state, h(after)
                age += 1
                heapq.heappush(queue, (new + estimate, estimate, age, new, after))
    return None
