"""The six searches, told step by step."""

from labyrinth.errors import counted
from labyrinth.grid import COSTLY, OPEN, Grid
from labyrinth.runs.marks import FRONTIER, PATH, TRIED
from labyrinth.runs.replay import Replay
from labyrinth.runs.steps import ADD, FAILED, FOUND, IMPROVE, POP, PUSH, VISIT, Steps
from labyrinth.search.frontier import PRIORITIES
from visual.algorithms.story import ENDS, Container, Legend, Story, any_of, first_of
from visual.drawing import scene
from visual.messages import TITLES

_BACKTRACKING = (
    "push the start",
    "while the stack is not empty:",
    "  if the top is the exit: done",
    "  look up, right, down, left",
    "  if one of them is free:",
    "    push it, mark it pink",
    "  else:",
    "    pop the top, mark it grey",
    "there is no way out",
)
_FRONTIER = (
    "{put} the start",
    "while the {box} is not empty:",
    "  {take}",
    "  mark it grey",
    "  if it is the exit: done",
    "  look up, right, down, left",
    "  {put} each new cell, in blue",
)
# For each search: its container, how it puts, how it takes, and why that cell is next.
_WORDS = {
    "backtracking": ("stack", "push", "", ""),
    "dfs": ("stack", "push", "pop the top cell", "Pop {}: it was pushed last."),
    "bfs": ("queue", "enqueue", "dequeue the front cell", "Dequeue {}: it has waited longest."),
    "dijkstra": (
        "heap",
        "add",
        "take the lowest f = g",
        "Take {}: its cost so far, g = {g}, is the lowest.",
    ),
    "greedy": (
        "heap",
        "add",
        "take the lowest f = h",
        "Take {}: its estimate, h = {h}, is the lowest.",
    ),
    "astar": (
        "heap",
        "add",
        "take the lowest f = g + h",
        "Take {}: its f = g + h = {g} + {h} = {f} is the lowest.",
    ),
}
_POINTERS = {"stack": "top", "queue": "front", "heap": "next"}


def search_legend(grid: Grid, frontier: bool) -> Legend:
    states: Legend = [(PATH, "on the path"), (TRIED, "tried, dead end"), (OPEN, "not tried yet")]
    if frontier:
        states = [
            (PATH, "route"),
            (TRIED, "visited"),
            (FRONTIER, "frontier"),
            (OPEN, "not seen yet"),
        ]
    costs = [cost for cost in COSTLY if cost in grid.tiles]
    return [*states, *ENDS, *((cost, "costly") for cost in costs[-1:])]


class SearchStory(Story):
    run: Replay

    def __init__(self, algorithm: str, grid: Grid, steps: Steps) -> None:
        self.run = Replay(grid, steps, algorithm)
        self.title = TITLES[algorithm]
        self._box, self._put, take, self._why = _WORDS[algorithm]
        self._backtracks = algorithm == "backtracking"
        self.legend = search_legend(grid, frontier=not self._backtracks)
        if self._backtracks:
            self.code = _BACKTRACKING
            self.landmark = "dead end", first_of(POP, after=PUSH)
        else:
            lines = [line.format(put=self._put, box=self._box, take=take) for line in _FRONTIER]
            if algorithm in ("greedy", "astar"):  # Dijkstra's first way to a cell is its cheapest
                lines.append("  update any with a cheaper g")
            self.code = (*lines, "there is no way out")
            self.landmark = "dead end", b"%s(?=%s)" % (any_of(VISIT), any_of(VISIT, FAILED))

    def line(self) -> int | None:
        step = self.run.cursor
        if step <= 1:
            return 0 if step else None
        found = 2 if self._backtracks else 4
        lines = {PUSH: 5, POP: 7, VISIT: 2, ADD: 6, IMPROVE: 7, FOUND: found}
        return lines.get(self.run.actions[step], len(self.code) - 1)

    def sentence(self) -> str:
        run = self.run
        action, tile, other = run.step(run.cursor)
        here, there = self.name(tile), self.name(other)
        if run.cursor == 0:
            return f"Ready. The {self._box} is empty, and the start is {self.name(run.grid.start)}."
        if run.cursor == 1:
            return f"{self._put.capitalize()} the start, {here}."
        if action == FOUND:
            moves, cost = len(run.route) - 1, run.grid.cost(run.route)
            price = f", at a cost of {cost:,}" if cost != moves else ""
            return f"Found the exit {here} in {counted(moves, 'move')}{price}."
        if action == FAILED:
            return f"The {self._box} is empty and no exit was reached: there is no way out."
        way = run.grid.direction(other, tile)
        if action == PUSH:
            return f"From {there} the first free neighbour is {way}. Push {here}."
        if action == POP and tile == other:
            return f"The start {here} has no free neighbour left. Pop it too."
        if action == POP:
            why = f"Dead end at {here}: no free neighbour"
            if run.actions[run.cursor - 1] == POP:
                why = f"{here} has no free neighbour left either"
            return f"{why}. Pop it and go back to {there}."
        if action == VISIT:
            return self._visit_sentence(tile)
        numbers = ""
        if run.algorithm in PRIORITIES:
            entry = run.entry(run.cursor)
            numbers = f" with g = {entry.g}, h = {entry.h}, f = {entry.f}"
        if action == IMPROVE:
            return f"The way to {here} through {there} is cheaper. Update it{numbers}."
        return f"Looking {way} from {there}: {here} is new. {self._put.capitalize()} it{numbers}."

    def _visit_sentence(self, tile: int) -> str:
        run = self.run
        numbers = run.entry_of(tile)._asdict() if run.algorithm in PRIORITIES else {}
        stuck = run.actions[run.cursor + 1 : run.cursor + 2] in (bytes([VISIT]), bytes([FAILED]))
        return self._why.format(self.name(tile), **numbers) + (
            " It has no new neighbour." if stuck else ""
        )

    def counters(self) -> list[str]:
        return [f"{self._box} {self.run.waiting:,}", f"visited {self.run.visited:,}"]

    def container(self, most: int) -> Container:
        run, is_heap = self.run, self._box == "heap"
        rows: list[tuple[str, ...]] = []
        for tile in run.container(most):
            entry = run.entry_of(tile) if is_heap else None
            rows.append(
                (self.name(tile), *(map(str, (entry.g, entry.h, entry.f)) if entry else ()))
            )
        return Container(
            self._box.capitalize(),
            _POINTERS[self._box],
            rows,
            run.waiting,
            scene.PINK if self._backtracks else scene.BLUE,
            linked=self._box == "stack",
            columns=("g", "h", "f") if is_heap else (),
        )

    def thread(self) -> list[int]:
        if self._backtracks:
            return super().thread()
        return self.run.route if self.run.at_end else []

    def route(self) -> list[int]:
        return self.run.route

    def labels(self, kind: str) -> dict[int, str]:
        return visit_labels(self.run, kind)

    def turtle(self) -> tuple[int, str]:
        run = self.run
        step = run.cursor
        while step > 1 and run.actions[step] not in (PUSH, POP, VISIT):
            step -= 1
        if step <= 1:
            return run.grid.start, "down"
        action, tile, other = run.step(step)
        return self._facing(other, tile) if action == POP else self._facing(tile, other)


def visit_labels(run: Replay, kind: str) -> dict[int, str]:
    if not kind:
        return {}
    number = run.visit_number if kind == "order" else run.distance
    return {tile: str(number(tile)) for tile in run.grid.cells() if run.visit_number(tile)}
