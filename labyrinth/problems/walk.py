"""A person's own walk through a maze. It makes steps as a search does, so any view can play it."""

from array import array
from functools import cached_property

from labyrinth.problems.grid import Grid, between
from labyrinth.problems.problem import Problem
from labyrinth.runs.marks import PATH
from labyrinth.runs.steps import ADD, ERASE, FOUND, POP, PUSH, STOPPED, SearchSteps, Step
from labyrinth.search.frontier import breadth_first


class Walk:
    def __init__(self, grid: Grid) -> None:
        self.grid, self.trail, self.moves = grid, [grid.start], 0
        self.steps: list[Step] = [(PUSH, grid.start, grid.start)]
        self.marks = bytearray(grid.tiles)  # with the trail on it
        self.marks[grid.start] = PATH

    @property
    def here(self) -> int:
        return self.trail[-1]

    @property
    def arrived(self) -> bool:
        return self.here in self.grid.exits

    def move(self, direction: str) -> bool:
        """Return whether that direction was open."""
        grid, source = self.grid, self.here
        cell = {grid.direction(source, to): to for to in grid.neighbors(source)}.get(direction)
        if cell is None:
            return False
        self.moves += 1
        if self.marks[cell] != PATH:
            self.steps.append((PUSH, cell, source))
            self.trail.append(cell)
            for tile in self._link(source, cell):
                self.marks[tile] = PATH
        action = POP if self.trail[-2:-1] == [cell] else ERASE
        while self.here != cell:  # back on the trail: wind it in
            left = self.trail.pop()
            self.steps.append((action, left, cell))
            for tile in self._link(self.here, left):
                self.marks[tile] = grid.tiles[tile]
        return True

    def _link(self, source: int, cell: int) -> list[int]:
        return [between(source, cell), cell] if self.grid.thin else [cell]

    def replay(self) -> SearchSteps:
        """The walk may go on meanwhile, as long as nobody asks for a step that is not yet taken."""
        yield from self.steps
        yield (FOUND if self.arrived else STOPPED), self.here, self.here
        return self.trail if self.arrived else None

    @cached_property
    def toward_exit(self) -> "array[int]":
        """One search outward from the first exit tells every cell which direction to take."""
        grid = self.grid
        toward = array("i", [0]) * len(grid.tiles)
        outward = Problem(min(grid.exits), grid.neighbors, lambda _: False, size=len(grid.tiles))
        for action, cell, source in breadth_first(outward):
            if action == ADD:
                toward[cell] = source
        return toward

    def way_out(self) -> list[int]:
        """The shortest route from here, in a maze that has one."""
        route = [self.here]
        while route[-1] not in self.grid.exits:
            route.append(self.toward_exit[route[-1]])
        return route
