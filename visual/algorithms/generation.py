"""The four generators, told step by step."""

from labyrinth.errors import InputError, counted
from labyrinth.generate.generators import Recipe
from labyrinth.grid import OPEN, between
from labyrinth.runs.growth import MAX_WATCHED, Growth
from labyrinth.runs.marks import FRONTIER, PATH, SETS, UNCARVED
from labyrinth.runs.steps import ADD, DONE, ERASE, JOIN, KEEP, LOOP, POP, PUSH, WALK
from visual.algorithms.story import ENDS, Container, Legend, Story, any_of, first_of
from visual.drawing import scene

# Each line of pseudocode, with the action that lights it. The first step lights the first line.
_CODE: dict[str, dict[str, int | None]] = {
    "kruskal": {
        "give each room its own set": None,
        "for each wall, in random order:": None,
        "  if it parts two sets:": None,
        "    remove it, merge the sets": JOIN,
        "  else:": None,
        "    keep it": KEEP,
    },
    "backtracker": {
        "push the first room": None,
        "while the stack is not empty:": None,
        "  if a neighbour is not dug:": None,
        "    dig to one, and push it": PUSH,
        "  else:": None,
        "    pop the top": POP,
    },
    "prim": {
        "start the maze with one room": None,
        "while there is a frontier:": None,
        "  pick a room of it at random": None,
        "  join it to the maze": JOIN,
        "  add its new neighbours": ADD,
    },
    "wilson": {
        "start the maze with one room": None,
        "from each room outside it:": None,
        "  until the maze is reached:": None,
        "    walk on at random": WALK,
        "    erase any loop": ERASE,
        "  join the walk to the maze": JOIN,
    },
}
_TITLES = {"kruskal": "Kruskal", "backtracker": "Backtracker", "prim": "Prim", "wilson": "Wilson"}
_LANDMARKS = {
    "kruskal": ("kept wall", any_of(KEEP)),
    "backtracker": ("dead end", first_of(POP, after=PUSH)),
    "prim": ("room", any_of(JOIN)),
    "wilson": ("loop", first_of(ERASE, after=WALK)),
}
_BUSY: dict[str, tuple[int, str]] = {
    "backtracker": (PATH, "on the stack"),
    "prim": (FRONTIER, "frontier"),
    "wilson": (PATH, "on the walk"),
}


class GenerationStory(Story):
    run: Growth

    def __init__(self, recipe: Recipe) -> None:
        if max(recipe.rows, recipe.cols) > MAX_WATCHED:
            raise InputError(
                f"a generation can be shown up to {MAX_WATCHED} x {MAX_WATCHED} rooms. "
                "Choose a smaller -width and -height."
            )
        self.run = Growth(recipe)
        self._algorithm = recipe.algorithm
        self._lines = _CODE[recipe.algorithm] | (
            {"open some dead ends": LOOP} if recipe.loops else {}
        )
        self.title, self.code = _TITLES[recipe.algorithm], tuple(self._lines)
        self.landmark = _LANDMARKS[recipe.algorithm]
        states: Legend = [(SETS[0], "one set"), (SETS[1], "another set"), (OPEN, "finished")]
        if recipe.algorithm in _BUSY:
            states = [_BUSY[recipe.algorithm], (OPEN, "in the maze"), (UNCARVED, "not dug yet")]
        self.legend = [*states, *ENDS]

    def line(self) -> int | None:
        step = self.run.cursor
        if step == (0 if self._algorithm == "kruskal" else 1):
            return 0
        actions, action = list(self._lines.values()), self.run.actions[step]
        return actions.index(action) if action in actions else None

    def sentence(self) -> str:
        run = self.run
        action, tile, other = run.step(run.cursor)
        here, there = self.name(tile), self.name(other)
        if run.cursor == 0:
            sets = ", and each room is a set of its own" if self._algorithm == "kruskal" else ""
            return f"Every wall is standing{sets}."
        if action == DONE:
            routes = "exactly one route joins any two rooms"
            if LOOP in run.actions:
                routes = "the loops give a search routes to choose from"
            return f"Done, with {counted(run.removed, 'wall')} removed: {routes}."
        if action == LOOP:
            return f"{here} is a dead end. Open its wall to {there}, which makes a loop."
        if action == KEEP:
            both = self._set(tile, run.cursor)
            return (
                f"Keep the wall: {here} and {there} are both in set {both}, "
                "so a gap would make a loop."
            )
        if self._algorithm == "kruskal":
            one, two = (self._set(room, run.cursor - 1) for room in (tile, other))
            return (
                f"{here} is in set {one} and {there} in set {two}. Remove the wall and merge them."
            )
        if tile == other:
            return {
                POP: f"The first room {here} has nothing left to dig. Pop it too.",
                WALK: f"{here} is not in the maze yet. Start a walk there.",
            }.get(action, f"Start the maze with {here}.")
        joined = "The walk has met the maze" if self._algorithm == "wilson" else "Picked at random"
        return {
            PUSH: f"{here} is not dug yet. Dig there from {there}, and push it.",
            POP: f"Every neighbour of {here} is dug. Pop it and go back to {there}.",
            ADD: f"{here} now touches the maze. Add it to the frontier.",
            WALK: f"Walk on at random, from {there} to {here}.",
            ERASE: f"The walk ran into itself. Erase {here}, which is part of that loop.",
            JOIN: f"{joined}: join {here} to {there}.",
        }[action]

    def _set(self, room: int, step: int) -> int:
        """Sets are numbered by the room that stands for them, in reading order."""
        row, col = self.run.grid.cell(self.run.set_of(room, step))
        return row * self.run.grid.cols + col

    def counters(self) -> list[str]:
        run, grid = self.run, self.run.grid
        first = f"{self.container(0).title.lower()} {run.waiting:,}"
        if self._algorithm == "kruskal":
            first = f"sets {max(grid.rows * grid.cols - run.removed, 1):,}"
        return [first, f"walls removed {run.removed:,}"]

    def container(self, most: int) -> Container:
        run, grid = self.run, self.run.grid
        rows: list[tuple[str, ...]]
        if self._algorithm == "kruskal":
            rows = [
                (f"{self.name(a)}|{self.name(b)}".replace(" ", ""),)
                for a, b in run.walls_ahead(most)
            ]
            walls = 2 * grid.rows * grid.cols - grid.rows - grid.cols
            return Container("Walls to try", "next", rows, max(walls - run.cursor, 0), scene.LIT)
        rows = [(self.name(tile),) for tile in run.container(most)]
        if self._algorithm == "prim":
            return Container("Frontier", "", rows, run.waiting, scene.BLUE)
        title = "Walk" if self._algorithm == "wilson" else "Stack"
        return Container(title, "top", rows, run.waiting, scene.PINK, linked=True)

    def labels(self, kind: str) -> dict[int, str]:
        run = self.run
        if self._algorithm != "kruskal" or run.at_end:
            return {}
        return {room: str(self._set(room, run.cursor)) for room in run.grid.cells()}

    def turtle(self) -> tuple[int, str]:
        action, tile, other = self.run.step(self.run.cursor)
        if self.run.cursor == 0:
            return self.run.grid.start, "down"
        if action in (POP, ERASE):
            return self._facing(other, tile)
        if action == LOOP or (self._algorithm == "kruskal" and tile != other):
            return between(tile, other), self._facing(other, tile)[1]  # off the sets' numbers
        if action == ADD:
            return other, self._facing(tile, other)[1]
        return self._facing(tile, other)
