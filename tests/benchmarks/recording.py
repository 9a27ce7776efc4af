"""Record a search and scrub through it, in the project that is named:  recording.py ROOT FILE NAME

ROOT is today's project or the first release, which has other names for these things.
"""

import json
import sys
import time
from random import Random


def in_the_first_release(grid, name):
    from labyrinth.replay import Replay

    from labyrinth.search import SEARCHES

    run = Replay(grid, SEARCHES[name](grid), name)
    run.record()
    return run, lambda: run.marks


def today(grid, name):
    from labyrinth.problems.maze import MazeSpace
    from labyrinth.runs.recording import Recording
    from visual.algorithms.searches import catalogue
    from visual.boards.grid_tiles import SearchTiles

    problem = MazeSpace(grid).problem()
    run = Recording(problem, catalogue()[name](problem.conventions).run(problem))
    run.record()
    tiles = SearchTiles(grid, run, is_shaded=True)
    tiles.catch_up()
    return run, lambda: tiles.marks


if __name__ == "__main__":
    root, path, name = sys.argv[1:]
    sys.path[0] = root
    from labyrinth.formats import read_maze

    grid, random = read_maze(path)[0], Random(1)
    record = in_the_first_release if root.endswith("first") else today
    began = time.process_time()
    run, marks = record(grid, name)
    recorded = time.process_time()
    for share in [1, 0, 1, *(random.random() for _ in range(20))]:
        run.seek(int(share * len(run)))
        marks()
    print(json.dumps([recorded - began, time.process_time() - recorded]))
