"""`maze.py --trace`: the steps of a search as a table, to check a hand trace against."""

from labyrinth.runs.steps import ADD, FAILED, FOUND, IMPROVE, POP, PUSH, VISIT
from visual.algorithms.selection import Selection

_MOST = 30  # entries of the container on a line
_VERBS = {"Stack": ("push", "pop"), "Queue": ("enqueue", "dequeue"), "Heap": ("add", "take")}


def write(selection: Selection, algorithm: str) -> None:
    story = selection.story(algorithm)
    run, kind = story.run, story.container(0)
    put, take = _VERBS[kind.title]
    actions = {PUSH: put, ADD: put, POP: take, VISIT: take, IMPROVE: "update"}
    actions |= {FOUND: "found", FAILED: "no exit"}
    widest = len(story.name(len(run.grid.tiles) - 1))
    line = f"{{:>5}}  {{:<7}}  {{:<{widest}}}  {{}}".format
    print(line("step", "action", "cell", f"container ({kind.title.lower()}, {kind.pointer} first)"))
    while not run.complete:
        run.record(1)
        run.seek(len(run))
        action, tile, _ = run.step(run.cursor)
        cell = "-" if action == FAILED else story.name(tile)
        print(line(run.cursor, actions[action], cell, story.container(_MOST).in_a_line()))
