"""A thin-wall maze in the terminal: walk through it, or watch backtracking do so."""

import time

from labyrinth.errors import counted
from labyrinth.formats.writer import Marks
from labyrinth.problems.grid import Grid
from labyrinth.problems.theseus.rules import MOVES
from labyrinth.problems.walk import Walk
from labyrinth.runs.marks import marked
from visual.algorithms.search_narration import SearchNarration
from visual.boards.grid import GridBoard
from visual.messages import Progress
from visual.move_keys import MOVE_KEYS
from visual.playback import Clock, Playback
from visual.terminal import text
from visual.terminal.screen import QUIT, TICK, WATCH_KEYS, Screen, scrolled, size
from visual.terminal.text import Style

_MOST_LINES = 201  # to leave in a terminal, which can scroll back that far


def play(grid: Grid, style: Style, seed: str) -> str:
    """Returns what is left on the screen: how it went, and to one who gave up, the way out."""
    walk = Walk(grid)
    with Progress("Finding the shortest route"):
        fewest = len(walk.way_out()) - 1
    shortest = f"The shortest route takes {fewest:,}."
    began, hint = time.monotonic(), None
    with Screen(style) as screen:
        while not walk.arrived:
            status = f"Seed {seed}   Moves {walk.moves}   Time {_clock(began)}"
            if hint:
                status += f"   Hint: go {grid.direction(walk.here, hint)}"
            keys = "You are @. Arrows or WASD move, H hints, X or Q gives up."
            _show(screen, grid, walk.marks, walk.here, [status, keys], hint)
            for key in screen.keys(TICK):
                if key in QUIT:
                    gave_up = f"You gave up after {counted(walk.moves, 'move')}. {shortest}"
                    return f"{_way_out(walk, style)}\n{gave_up}"
                hint = walk.toward_exit[walk.here] if key == "h" else None
                if key in MOVE_KEYS:
                    walk.move(MOVES[MOVE_KEYS[key]])
                if walk.arrived:
                    break
    verdict = shortest if walk.moves > fewest else "That is the shortest route!"
    return f"You found the exit in {counted(walk.moves, 'move')} and {_clock(began)}. {verdict}"


def _way_out(walk: Walk, style: Style) -> str:
    """The maze with the way on from where the player stands; of a large one, the part nearby."""
    grid, route = walk.grid, walk.way_out()
    (row, col), (columns, _) = divmod(walk.here, grid.width), size()
    top = scrolled(row - _MOST_LINES // 2, row, _MOST_LINES, grid.height)
    left = scrolled(col - columns // 2, col, columns, grid.width)
    rows = range(top, min(top + _MOST_LINES, grid.height))
    lines = text.lines(grid, marked(grid, route), rows, {walk.here: "@"})
    picture = style.paint("\n".join(line[left : left + columns] for line in lines))
    whole = len(rows) == grid.height and columns >= grid.width
    part = "" if whole else " Only the part around you fits."
    return f"{picture}\nThe way out from @ is marked *: {counted(len(route) - 1, 'move')}.{part}"


def watch(narration: SearchNarration, style: Style, playback: Playback) -> bool:
    """Returns whether it was watched to the end."""
    run, board = narration.run, GridBoard(narration)
    grid = board.grid
    clock = Clock(playback._replace(speed=playback.speed or max(20, grid.rows * grid.cols // 25)))
    with Screen(style) as screen:
        while not run.at_end:
            run.record(10_000)
            clock.advance(len(run), run.complete)
            run.seek(clock.step)
            _show(screen, grid, board.marks, narration.here(), [narration.sentence(), WATCH_KEYS])
            if not screen.steer(clock, 0.03 if clock.playing or not run.complete else TICK):
                return False
    return True


def _show(
    screen: Screen, grid: Grid, marks: Marks, here: int, status: list[str], hint: int | None = None
) -> None:
    letters = {here: "@"} if hint is None else {hint: "?", here: "@"}

    def lines(rows: range) -> list[str]:
        return text.lines(grid, marks, rows, letters)

    screen.show(lines, (grid.height, grid.width), divmod(here, grid.width), status)


def _clock(began: float) -> str:
    return "{}:{:02}".format(*divmod(int(time.monotonic() - began), 60))
