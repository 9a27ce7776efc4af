"""A thin-wall maze in the terminal: walk through it, or watch backtracking do so."""

import time
from array import array

from labyrinth.errors import counted
from labyrinth.formats.writer import Marks, drawn
from labyrinth.grid import OPEN, Grid, between
from labyrinth.minotaur.rules import MOVES
from labyrinth.runs.marks import PATH
from labyrinth.runs.steps import ADD
from labyrinth.search.frontier import breadth_first
from labyrinth.search.problem import Problem
from visual.algorithms.search_story import SearchStory
from visual.messages import MOVE_KEYS, Progress
from visual.playback import Clock, Playback
from visual.terminal.screen import TICK, Screen
from visual.terminal.text import Style

QUIT = ("q", "x")
WATCH_KEYS = "Space pauses, Left and Right step, + and - change speed, Q quits."


class Walk:
    """The game without its terminal."""

    def __init__(self, grid: Grid) -> None:
        self.grid, self.trail, self.moves = grid, [grid.start], 0
        self.marks = bytearray(grid.tiles)
        self.marks[grid.start] = PATH
        # One search outward from the exit tells every room which way to go.
        self.toward_exit = array("i", [0]) * len(grid.tiles)
        outward = Problem(grid, min(grid.exits), grid.neighbors, lambda _: False, len(grid.tiles))
        for action, room, source in breadth_first(outward):
            if action == ADD:
                self.toward_exit[room] = source
        self.shortest, room = 0, grid.start
        while room not in grid.exits:
            self.shortest, room = self.shortest + 1, self.toward_exit[room]

    @property
    def here(self) -> int:
        return self.trail[-1]

    def move(self, direction: str) -> None:
        ways = {
            self.grid.direction(self.here, room): room for room in self.grid.neighbors(self.here)
        }
        if (room := ways.get(direction)) is None:
            return
        self.moves += 1
        if self.marks[room] != PATH:
            self.marks[room] = self.marks[between(self.here, room)] = PATH
            self.trail.append(room)
        while self.here != room:  # back on the trail: wind it in
            left = self.trail.pop()
            self.marks[left] = self.marks[between(left, self.here)] = OPEN


def play(grid: Grid, style: Style, seed: str) -> str:
    """Returns a sentence on how it went."""
    with Progress("Finding the shortest route"):
        walk = Walk(grid)
    shortest = f"The shortest route takes {walk.shortest:,}."
    began, hint = time.monotonic(), None
    with Screen(style) as screen:
        while walk.here not in grid.exits:
            status = f"Seed {seed}   Moves {walk.moves}   Time {_clock(began)}"
            if hint:
                status += f"   Hint: go {grid.direction(walk.here, hint)}"
            keys = "You are @. Arrows or WASD move, H hints, X or Q gives up."
            _show(screen, grid, walk.marks, walk.here, [status, keys], hint)
            for key in screen.keys(TICK):
                if key in QUIT:
                    return f"You gave up after {counted(walk.moves, 'move')}. {shortest}"
                hint = walk.toward_exit[walk.here] if key == "h" else None
                if key in MOVE_KEYS:
                    walk.move(MOVES[MOVE_KEYS[key]])
                if walk.here in grid.exits:
                    break
    verdict = shortest if walk.moves > walk.shortest else "That is the shortest route!"
    return f"You found the exit in {counted(walk.moves, 'move')} and {_clock(began)}. {verdict}"


def watch(story: SearchStory, style: Style, playback: Playback) -> bool:
    """Returns whether it was watched to the end."""
    run, grid = story.run, story.run.grid
    clock = Clock(playback._replace(speed=playback.speed or max(20, grid.rows * grid.cols // 25)))
    with Screen(style) as screen:
        while not run.at_end:
            run.record(10_000)
            clock.advance(len(run), run.complete)
            run.seek(clock.step)
            _show(
                screen,
                grid,
                run.marks,
                (story.turtle() or [grid.start])[0],
                [story.sentence(), WATCH_KEYS],
            )
            for key in screen.keys(0.03 if clock.playing or not run.complete else TICK):
                if key in QUIT:
                    return False
                clock.press(key)
    return True


def _show(
    screen: Screen, grid: Grid, marks: Marks, here: int, status: list[str], hint: int | None = None
) -> None:
    letters = {grid.start: "S", min(grid.exits): "X", hint: "?", here: "@"}

    def lines(rows: range) -> list[str]:
        first = (rows.start - rows.start % 2) * grid.width  # `drawn` starts on a row of walls
        symbols = drawn(grid, marks[first : rows.stop * grid.width])
        for tile, letter in letters.items():
            if tile is not None and first <= tile < first + len(symbols):
                symbols[tile - first] = ord(letter)
        starts = (row * grid.width - first for row in rows)
        return [symbols[at : at + grid.width].decode() for at in starts]

    screen.show(lines, (grid.height, grid.width), divmod(here, grid.width), status)


def _clock(began: float) -> str:
    return "{}:{:02}".format(*divmod(int(time.monotonic() - began), 60))
