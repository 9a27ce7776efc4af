"""Our breadth-first search beside SciPy's, with nothing else timed:  limit.py FILE

SciPy's cannot stop at an exit, so ours is given none, and both visit every cell in reach.
"""

import json
import sys
import time
import timeit

from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order

from labyrinth.formats import read_maze
from labyrinth.problems.maze import MazeSpace
from labyrinth.runs.outcome import finish
from labyrinth.runs.steps import route_of
from labyrinth.search.frontier import breadth_first

grid = read_maze(sys.argv[1])[0]
problem = MazeSpace(grid).problem()._replace(is_goal=frozenset().__contains__)
edges = [(a, b) for a in grid.cells() if grid.tiles[a] for b in grid.neighbors(a)]
graph = csr_array(([1.0] * len(edges), list(zip(*edges, strict=True))), (len(grid.tiles),) * 2)
works = {
    "ours": lambda: route_of(breadth_first(problem)),
    "scipy": lambda: breadth_first_order(graph, grid.start),
}
assert len(works["scipy"]()[0]) == len(finish(breadth_first(problem), problem.size).visited)
timer = time.process_time
print(json.dumps({n: min(timeit.repeat(w, timer=timer, number=1)) for n, w in works.items()}))
