"""The file that a student starts from. It runs, is wrong, and checks itself."""

from pathlib import Path

from labyrinth.homework.tasks import TASKS
from labyrinth.system.names import command_line

_HEAD = '''"""{title}. Run this file (F5 in IDLE) to check it, or type:

    {command}{flags} --solver THIS_FILE
{manual}"""

import sys

sys.path.append({home!r})  # the folder with maze.py; change it if yours is elsewhere

'''
_FOOT = """

if __name__ == "__main__":
    sys.path.append(sys.path.pop(0))  # so that your own files hide none of the checker's
    from visual.commands.homework import check_myself

    sys.exit(check_myself(__file__, {settings}))  # 1 if a check fails
"""
_MAZE = """
A cell is a (row, col) tuple. The maze offers:

    maze.start            the cell to start from
    maze.exits            every exit; reaching any of them will do
    maze.is_exit(cell)    True for an exit
    maze.neighbors(cell)  the open cells one move away
    maze.cost(cell)       what it costs to enter a cell: 1, or 5 to 9 on costly ground
"""
# An untouched starter is known by its functions and classes, with their docstrings. Students have
# starters from earlier releases, so from here on only the comments may change.
_SOLVE = '''
def solve(maze):
    """Return the cells from the start to an exit, both included, or None if there is no way."""
'''
_WALK = f"""from lliststack import Stack

{_SOLVE}\
    # This walks straight on until it is stuck. Your task: make it step back and try again.
    route = Stack()
    route.push(maze.start)
    seen = {{maze.start}}
    while not maze.is_exit(route.peek()):
        fresh = [cell for cell in maze.neighbors(route.peek()) if cell not in seen]
        if not fresh:
            return None  # a dead end, but is it really the end?
        route.push(fresh[0])
        seen.add(fresh[0])
    return list(route)[::-1]  # a stack lists its top first
"""
_SEARCH = f"""{_SOLVE}\
    # This never gets beyond the start. Your task:
    # {{hint}}
    came_from = {{{{maze.start: None}}}}
    for cell in maze.neighbors(maze.start):
        came_from[cell] = maze.start
        if maze.is_exit(cell):
            return route_to(cell, came_from)
    return None


def route_to(cell, came_from):
    route = []
    while cell is not None:
        route.append(cell)
        cell = came_from[cell]
    return route[::-1]
"""
_HINTS = {
    "dfs": "keep the cells that wait on a stack, and always take the newest.",
    "bfs": "keep the cells that wait in a queue (collections.deque), and always take the oldest.",
    "dijkstra": "keep the cells that wait in a priority queue (heapq), and take the one with the\n"
    "    # lowest g, which is the cost of the cheapest path to it so far.",
    "astar": "keep the cells that wait in a priority queue (heapq), and take the one with the\n"
    "    # lowest g + h. g is the cost of the cheapest path to it so far. h is the {heuristic}\n"
    "    # distance from it to the nearest exit.",
}
_STACK = '''
class Stack:
    """Last in, first out. This holds only one item. Your task: link nodes, so that it holds all."""

    def __init__(self):
        self._top = None

    def push(self, item):
        self._top = item

    def pop(self):
        item, self._top = self._top, None
        return item

    def peek(self):
        return self._top

    def is_empty(self):
        return self._top is None

    def __len__(self):
        return 0 if self.is_empty() else 1
'''


def starter(task: str = "", heuristic: str = "manhattan") -> str:
    flags, settings = f" --task {task}" if task else " example", f'"{task or "any"}"'
    if task == "astar":
        flags, settings = f"{flags} --heuristic {heuristic}", f'{settings}, "{heuristic}"'
    body = _STACK if task == "stack" else _WALK
    if task in _HINTS:
        body = _SEARCH.format(hint=_HINTS[task].format(heuristic=heuristic))
    head = _HEAD.format(
        title=f"My homework: {TASKS[task].title}" if task else "My maze solver",
        command=command_line("maze.py"),
        flags=flags,
        manual="" if task == "stack" else _MAZE,
        home=str(Path(__file__).resolve().parents[2]),
    )
    return head + body + _FOOT.format(settings=settings)


ADAPTER = f'''"""An adapter, which says how your assignment is called. Edit it, and type:

    {command_line("maze.py")} --task bfs --adapter THIS_FILE --solver HAND_INS

`student` is the hand-in's module. `maze` offers:

    maze.start, maze.exits      a node, and a tuple of nodes
    maze.graph()                a dict from each node to a list of its neighbours
    maze.graph(costs=True)      a dict from each node to a dict of its neighbours' costs
    maze.graph(pairs=True)      a dict from each node to a list of (neighbour, cost)
    maze.grid(wall=1, free=0)   a list of rows; only the answer is judged then, not the order
    maze.neighbors(node)        a list
    maze.cost(node, neighbor)   the cost of that move
    maze.h(node)                the estimate, for A*
    maze.task                   what was set, such as "bfs"
"""

PROBLEMS = "mazes"  # a node is (row, col); with "graphs" it is a letter, and edges have costs

# Set to False whatever your assignment never asked for.
COSTS = True  # moves that cost more than 1
SEVERAL_EXITS = False
NO_WAY_OUT = True
LARGE = True  # a few large and costly problems
YES_OR_NO = False  # whether True or False is enough of an answer


def solve(maze, student):
    """Return the route from the start to an exit, both included, or None if there is none."""
    return student.bfs(maze.graph(), maze.start, maze.exits[0])
'''
