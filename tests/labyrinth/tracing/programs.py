"""Small programs in the styles that students write.

Each is given GRID (rows of 0 for open and 1 for wall), START and GOAL as literals. A comment
`#: ROW, COL` marks where it stands on a cell. `truth` makes those comments into code and runs the
program with no tracing, so the right order is known independently of the finder.
"""

import contextlib
import io
import random
import re

HEAD = """\
H, W = HEIGHT, WIDTH
MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
"""
BESIDE = """
def beside(cell):
    found = []
    for dr, dc in MOVES:
        r, c = cell[0] + dr, cell[1] + dc
        if 0 <= r < H and 0 <= c < W and maze[r][c] != 1:
            found.append((r, c))
    return found
"""

SEARCHES = {
    "deque": """
from collections import deque
maze = GRID
for r in range(H):
    print("".join("#" if maze[r][c] else "." for c in range(W)))
queue, came = deque([START]), {START: None}
while queue:
    r, c = queue.popleft()
    #: r, c
    if (r, c) == GOAL:
        break
    for dr, dc in MOVES:
        nr, nc = r + dr, c + dc
        if 0 <= nr < H and 0 <= nc < W and not maze[nr][nc] and (nr, nc) not in came:
            came[nr, nc] = r, c
            queue.append((nr, nc))
cell = GOAL if GOAL in came else None
while cell:
    maze[cell[0]][cell[1]] = 2
    cell = came[cell]
""",
    "x is the column, strings, a queue of paths": """
maze = ["".join("#" if wall else " " for wall in row) + "\\n" for row in GRID]
paths, seen = [[START[::-1]]], {START[::-1]}
while paths:
    path, paths = paths[0], paths[1:]
    x, y = path[-1]
    #: y, x
    if (y, x) == GOAL:
        break
    for x2, y2 in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= x2 < W and 0 <= y2 < H and maze[y2][x2] != "#" and (x2, y2) not in seen:
            paths.append(path + [(x2, y2)])
            seen.add((x2, y2))
""",
    "a stack that is given walls too": """
maze = [[1 - wall for wall in row] for row in GRID]
stack = [[*START, 0]]
while stack:
    x, y, depth = stack.pop()
    if not (0 <= x < H and 0 <= y < W) or maze[x][y] != 1:
        continue
    #: x, y
    maze[x][y] = 2
    if (x, y) == GOAL:
        break
    stack.extend([x + dx, y + dy, depth + 1] for dx, dy in MOVES)
""",
    "the start is never put in": """
maze = GRID
BESIDE
def visit(cell):
    #: cell
    maze[cell[0]][cell[1]] = 2
    for r, c in beside(cell):
        if maze[r][c] == 0:
            stack.append((r, c))
stack = []
visit(START)
while stack and maze[GOAL[0]][GOAL[1]] != 2:
    visit(stack.pop())
""",
    "a waiting cell is moved to the top": """
maze = GRID
BESIDE
stack, done = [START], set()
while stack and GOAL not in done:
    cell = stack.pop()
    #: cell
    done.add(cell)
    for other in beside(cell):
        if other in stack:
            stack.remove(other)
        if other not in done:
            stack.append(other)
""",
    "heap": """
import heapq
maze = GRID
BESIDE
def search(start, goal):
    heap, cost = [(0, 0, *start)], {start: 0}
    while heap:
        _, g, r, c = heapq.heappop(heap)
        #: r, c
        if (r, c) == goal:
            return g
        for cell in beside((r, c)):
            if g + 1 < cost.get(cell, 999):
                cost[cell] = g + 1
                h = abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])
                heapq.heappush(heap, (g + 1 + h, g + 1, *cell))
search(START, GOAL)
""",
    "a set, and the exit is seen before it is removed": """
maze = GRID
BESIDE
waiting, g = {START}, {START: 0}
while waiting:
    best = min(waiting, key=lambda cell: (g[cell], cell))
    #: best
    if best == GOAL:
        break
    waiting.remove(best)
    for other in beside(best):
        if other not in g:
            g[other] = g[best] + 1
            waiting.add(other)
""",
    "nodes in a rebound frontier, True for walls": """
class Node:
    def __init__(self, state, parent):
        self.state, self.parent = state, parent
class Frontier:
    def __init__(self):
        self.nodes = []
    def add(self, node):
        self.nodes.append(node)
    def holds(self, state):
        return any(node.state == state for node in self.nodes)
    def remove(self):
        node = self.nodes[-1]
        self.nodes = self.nodes[:-1]
        return node
class Maze:
    def __init__(self):
        self.walls = [[wall == 1 for wall in row] for row in GRID]
    def solve(self):
        frontier, self.explored = Frontier(), set()
        frontier.add(Node(START, None))
        while frontier.nodes:
            node = frontier.remove()
            #: node.state
            if node.state == GOAL:
                return
            self.explored.add(node.state)
            row, col = node.state
            for r, c in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
                if 0 <= r < H and 0 <= c < W and not self.walls[r][c]:
                    if not frontier.holds((r, c)) and (r, c) not in self.explored:
                        frontier.add(Node((r, c), node))
Maze().solve()
""",
    "cell objects in a queue.Queue": """
from queue import Queue
class Cell:
    __slots__ = "x", "y", "kind", "seen"
    def __init__(self, x, y, kind):
        self.x, self.y, self.kind, self.seen = x, y, kind, False
    def __repr__(self):
        raise SystemError("the recorder must not call this")
cells = [[Cell(x, y, "rock" if v else "sand") for x, v in enumerate(r)] for y, r in enumerate(GRID)]
todo = Queue()
todo.put(first := cells[START[0]][START[1]])
first.seen = True
while not todo.empty():
    cell = todo.get()
    #: cell.y, cell.x
    if (cell.y, cell.x) == GOAL:
        break
    for dx, dy in MOVES:
        if 0 <= cell.x + dx < W and 0 <= cell.y + dy < H:
            other = cells[cell.y + dy][cell.x + dx]
            if other.kind == "sand" and not other.seen:
                other.seen = True
                todo.put(other)
""",
    "recursion that marks the grid": """
maze = [["#" if wall else "." for wall in row] for row in GRID]
maze[GOAL[0]][GOAL[1]] = "E"
def walk(y, x, depth):
    if y < 0 or x < 0 or y >= H or x >= W or maze[y][x] in "#*o":
        return False
    #: y, x
    if maze[y][x] == "E":
        return True
    maze[y][x] = "*"
    for dy, dx in MOVES:
        if walk(y + dy, x + dx, depth + 1):
            return True
    maze[y][x] = "o"
    return False
walk(*START, 0)
""",
    "recursion with a twin table, in a thread": """
import sys, threading
sys.setrecursionlimit(5000)
def solve(maze):
    been = [[False] * W for _ in range(H)]
    def go(i, j):
        #: i, j
        been[i][j] = True
        return (i, j) == GOAL or any(
            go(a, b) for a, b in ((i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1))
            if 0 <= a < H and 0 <= b < W and maze[a][b] == 0 and not been[a][b]
        )
    go(*START)
thread = threading.Thread(target=solve, args=[GRID])
thread.start()
thread.join()
""",
    "a recursive generator, on a dict": """
maze = {(r, c): "#" if v else " " for r, row in enumerate(GRID) for c, v in enumerate(row)}
seen = set()
def routes(path):
    here = path[-1]
    #: here
    seen.add(here)
    if here == GOAL:
        yield path
    for dr, dc in MOVES:
        there = here[0] + dr, here[1] + dc
        if there in maze and maze[there] == " " and there not in seen:
            yield from routes(path + [there])
next(routes([START]), None)
""",
    "a linked stack and an Array2D": """
class Link:
    def __init__(self, item, below):
        self.item, self.below = item, below
class Stack:
    def __init__(self):
        self._top = None
    def push(self, item):
        self._top = Link(item, self._top)
    def pop(self):
        self._top = self._top.below
    def peek(self):
        return self._top and self._top.item
class Array2D:
    def __init__(self):
        self._rows = [[None] * W for _ in range(H)]
    def __getitem__(self, at):
        return self._rows[at[0]][at[1]]
    def __setitem__(self, at, value):
        self._rows[at[0]][at[1]] = value
class Position:
    def __init__(self, row, col):
        self.row, self.col = row, col
def free(row, col):
    return 0 <= row < H and 0 <= col < W and cells[row, col] is None
def find_path():
    path = Stack()
    path.push(Position(*START))
    while top := path.peek():
        #: top.row, top.col
        cells[top.row, top.col] = "x"
        if (top.row, top.col) == GOAL:
            return
        for dr, dc in MOVES:
            if free(top.row + dr, top.col + dc):
                path.push(Position(top.row + dr, top.col + dc))
                break
        else:
            cells[top.row, top.col] = "o"
            path.pop()
cells = Array2D()
for r, row in enumerate(GRID):
    for c, wall in enumerate(row):
        cells[r, c] = "*" if wall else None
find_path()
""",
    "peeking at a stack of all neighbours": """
maze = GRID
BESIDE
stack, seen = [START], set()
while stack:
    top = stack[-1]
    #: top
    if top == GOAL:
        break
    seen.add(top)
    fresh = [cell for cell in beside(top) if cell not in seen]
    for cell in fresh:
        stack.append(cell)
    if not fresh:
        stack.pop()
""",
    "level by level": """
maze = GRID
BESIDE
level, seen = [START], {START}
while level and GOAL not in seen:
    following = []
    for cell in level:
        #: cell
        for other in beside(cell):
            if other not in seen:
                seen.add(other)
                following.append(other)
    level = following
""",
    "neighbours from a comprehension": """
from collections import deque
maze = GRID
def search():
    queue, seen = deque([START]), {START}
    while queue:
        r, c = queue.popleft()
        #: r, c
        near = [(r + a, c + b) for a, b in MOVES if 0 <= r + a < H and 0 <= c + b < W]
        new = [(a, b) for a, b in near if maze[a][b] == 0 and (a, b) not in seen]
        seen.update(new)
        queue.extend(new)
search()
""",
    "a list that only grows": """
maze = GRID
cells = [START]
for a, b in cells:
    #: a, b
    if (a, b) == GOAL:
        break
    for da, db in MOVES:
        if 0 <= a + da < H and 0 <= b + db < W and maze[a + da][b + db] == 0:
            if (a + da, b + db) not in cells:
                cells.append((a + da, b + db))
""",
    "a queue of rows and a queue of columns": """
maze = GRID
rows, cols, seen = [START[0]], [START[1]], {START}
while rows:
    r = rows.pop(0)
    c = cols.pop(0)
    #: r, c
    for way in range(4):
        a = r + MOVES[way][0]
        b = c + MOVES[way][1]
        if 0 <= a < H and 0 <= b < W and maze[a][b] == 0 and (a, b) not in seen:
            seen.add((a, b))
            rows.append(a)
            cols.append(b)
""",
    "a wall follower": """
class Robot:
    def __init__(self, maze):
        self.maze, self.facing = maze, 0
        self.y, self.x = START
    def step(self):
        for turn in (1, 0, 3, 2):
            dy, dx = MOVES[(self.facing + turn) % 4]
            if 0 <= self.y + dy < H and 0 <= self.x + dx < W:
                if not self.maze[self.y + dy][self.x + dx]:
                    self.y += dy
                    self.x += dx
                    self.facing = (self.facing + turn) % 4
                    return
robot = Robot(GRID)
for _ in range(150):
    #: robot.y, robot.x
    if robot.y == GOAL[0] and robot.x == GOAL[1]:
        break
    robot.step()
#: robot.y, robot.x
""",
    "a walker whose last step ends the loop": """
maze = GRID
r, c = START
facing = steps = 0
while (r != GOAL[0] or c != GOAL[1]) and steps < 60:
    #: r, c
    steps += 1
    dr, dc = MOVES[facing]
    if 0 <= r + dr < H and 0 <= c + dc < W and maze[r + dr][c + dc] == 0:
        facing = (facing + 1) % 4
        r += dr
        c += dc
    else:
        facing = (facing - 1) % 4
#: r, c
""",
    "a wave of numbers": """
maze = GRID
wave = [[0] * W for _ in range(H)]
wave[START[0]][START[1]] = 1
#: START
for k in range(1, 20):
    for i in range(H):
        for j in range(W):
            if wave[i][j] == k:
                for di, dj in MOVES:
                    if 0 <= i + di < H and 0 <= j + dj < W and not maze[i + di][j + dj]:
                        if not wave[i + di][j + dj]:
                            wave[i + di][j + dj] = k + 1
                            #: i + di, j + dj
""",
    "a graph made from the grid": """
maze = GRID
BESIDE
graph = {(r, c): beside((r, c)) for r in range(H) for c in range(W) if not maze[r][c]}
def search(graph, stack):
    seen = set()
    while stack:
        node = stack.pop()
        #: node
        if node == GOAL:
            return
        if node not in seen:
            seen.add(node)
            stack += graph[node]
search(graph, [START])
""",
}

# This one holds no grid.
WALLS_IN_A_SET = """
walls = WALLS
todo, seen = [START], {START}
while todo:
    r, c = todo.pop(0)
    #: r, c
    if (r, c) == GOAL:
        break
    for cell in [(r + dr, c + dc) for dr, dc in MOVES]:
        if 0 <= cell[0] < H and 0 <= cell[1] < W and cell not in walls and cell not in seen:
            seen.add(cell)
            todo.append(cell)
"""

CARVING = """
import random
made = [["#"] * (2 * W + 1) for _ in range(2 * H + 1)]
def carve(r, c):
    made[r][c] = " "
    for dr, dc in random.sample(MOVES, 4):
        if 0 < r + 2 * dr < 2 * H and 0 < c + 2 * dc < 2 * W:
            if made[r + 2 * dr][c + 2 * dc] == "#":
                made[r + dr][c + dc] = " "
                carve(r + 2 * dr, c + 2 * dc)
carve(1, 1)
"""

# This makes a maze of rooms and then solves it. BLANK, KNOCK and WALLED say how walls are kept.
ROOMS = """
import random
random.seed(H * W)
class Room:
    def __init__(self):
        self.walls = dict.fromkeys(range(4), True)
rooms = [[BLANK for _ in range(W)] for _ in range(H)]
def knock(r, c, way):
    KNOCK
def carve(r, c, seen):
    seen.add((r, c))
    for way in random.sample(range(4), 4):
        a, b = r + MOVES[way][0], c + MOVES[way][1]
        if 0 <= a < H and 0 <= b < W and (a, b) not in seen:
            knock(r, c, way)
            knock(a, b, (way + 2) % 4)
            carve(a, b, seen)
carve(0, 0, set())
stack, seen = [START], {START}
while stack:
    r, c = stack.pop()
    #: r, c
    for way, (dr, dc) in enumerate(MOVES):
        if not WALLED and (r + dr, c + dc) not in seen:
            seen.add((r + dr, c + dc))
            stack.append((r + dr, c + dc))
"""

NO_SEARCHES = {
    "printing": """
maze = GRID
def symbol(r, c):
    return "#" if maze[r][c] else " "
r = 0
while r < H:
    c = 0
    while c < W:
        print(symbol(r, c), end="")
        c += 1
    r += 1
""",
    "listing the open cells and their neighbours": """
maze = GRID
BESIDE
free = [(r, c) for r in range(H) for c in range(W) if not maze[r][c]]
for cell in free:
    print(cell, len(beside(cell)))
""",
    "marking a known route": """
maze = GRID
route = ROUTE
for r, c in route:
    if maze[r][c] == 0:
        maze[r][c] = 2
def show(at, cell):
    print(cell)
    if at + 1 < len(route):
        show(at + 1, route[at + 1])
show(0, route[0])
while route:
    print(route.pop())
""",
    "carving by recursion": CARVING,
    "joining rooms with a stack": """
import random
seen = [[False] * W for _ in range(H)]
stack, doors = [(0, 0)], []
while stack:
    r, c = stack.pop()
    seen[r][c] = True
    ways = [(r + a, c + b) for a, b in MOVES if 0 <= r + a < H and 0 <= c + b < W]
    ways = [(a, b) for a, b in ways if not seen[a][b]]
    if ways:
        stack.append((r, c))
        stack.append(random.choice(ways))
        doors.append(((r, c), stack[-1]))
""",
    "digging at random": """
import random
maze = GRID
r, c = START
for _ in range(60):
    maze[r][c] = 0
    dr, dc = random.choice(MOVES)
    if 0 <= r + dr < H and 0 <= c + dc < W:
        r, c = r + dr, c + dc
""",
    "a table of sums": """
from functools import cache
maze = GRID
@cache
def choose(n, k):
    return 1 if k in (0, n) else choose(n - 1, k) + choose(n - 1, k - 1)
print(choose(4, 2), [sum(row) for row in maze])
""",
    "walls that we cannot see": WALLS_IN_A_SET.replace(
        "    #: r, c", "    been[r][c] = True"
    ).replace("walls = ", "been = [[False] * W for _ in range(H)]\nwalls = "),
}


def puzzle(seed):
    """Rows of 0 and 1, with a start from which there is much to explore, a goal and a route."""
    chance = random.Random(seed)
    while True:
        height, width = chance.randint(5, 8), chance.randint(5, 8)
        rows = [[int(chance.random() < 0.3) for _ in range(width)] for _ in range(height)]
        free = [(r, c) for r in range(height) for c in range(width) if not rows[r][c]]
        routes = {(start := chance.choice(free)): [start]}
        for r, c in (cells := [start]):
            for cell in sorted({(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)} & set(free)):
                if cell not in routes:
                    routes[cell] = [*routes[r, c], cell]
                    cells.append(cell)
        if len(routes[cells[-1]]) > 7 and height * width - len(free) > 5:
            return rows, start, cells[-1], routes[cells[-1]]


def filled(style, seed):
    rows, start, goal, route = puzzle(seed)
    walls = {(r, c) for r, row in enumerate(rows) for c, wall in enumerate(row) if wall}
    text = HEAD + style.replace("BESIDE", BESIDE)
    for word, value in {
        **{"GRID": rows, "WALLS": walls, "ROUTE": route, "START": start, "GOAL": goal},
        **{"HEIGHT": len(rows), "WIDTH": len(rows[0])},
    }.items():
        text = text.replace(word, repr(value))
    return text


def truth(text):
    cells = []
    with contextlib.redirect_stdout(io.StringIO()):
        text = re.sub(r"#: (.*)", r"stand((\1))", text.replace("sys.setrecursionlimit", "int"))
        exec(text, {"stand": cells.append})
    return list(dict.fromkeys(cells))
