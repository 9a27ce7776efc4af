"""Practice with no window: a line of ROW COL for each visit."""

import re
import sys
from collections.abc import Callable

from labyrinth.errors import quoted
from labyrinth.problems.grid import COSTLY, WALL, Grid
from labyrinth.runs.marks import BACK_FRONTIER, FRONTIER, PATH, TRIED
from visual import streams
from visual.algorithms.search_narration import SearchNarration
from visual.teaching.practice import Round, prompt

_SYMBOLS = {WALL: "#", PATH: "*", TRIED: "x", FRONTIER: "o", BACK_FRONTIER: "o"}
_KEY = "# wall, S start, E exit, @ visited last, * on the path, x visited, o waiting, 5-9 a cost"
_SEEN = 16  # rows and columns of a big maze
_CELL = re.compile(r"\(? *(\d{1,9})(?:\s*,\s*|\s+)(\d{1,9}) *\)?")

Say = Callable[[str], None]


def play(narration: SearchNarration, hide_container: bool, say: Say) -> Round:
    """Until the search ends, or the input does."""
    round = Round(narration)
    say(f"{narration.title}. {narration.algorithm.method}\n{_KEY}")
    while question := round.question:
        narration.run.seek(question.shown)
        say("\n" + _board(narration))
        for held in () if hide_container else narration.containers(10):
            say(f"{held.container.caption}: {held.in_a_line()}")
        tile = _ask(
            f"{round.asked + 1}. {prompt(narration)} Type ROW COL.", narration.run.grid, say
        )
        if tile is None:
            break
        say(round.answer(tile))
    else:
        narration.run.seek(len(narration.run))
        say(narration.sentence())
    say("\n" + "\n  ".join(round.score()))
    return round


def _ask(words: str, grid: Grid, say: Say) -> int | None:
    say(words)
    while sys.stdin and streams.is_read() and (typed := sys.stdin.readline()):
        line = typed.removeprefix("\ufeff")
        if (found := _CELL.fullmatch(line.strip())) and grid.contains(int(found[1]), int(found[2])):
            return grid.tile(int(found[1]), int(found[2]))
        last = grid.rows - 1, grid.cols - 1
        say(f"{quoted(line.strip())} is no cell: they go from (0, 0) to {last}.\n{words}")
    return None


def _board(narration: SearchNarration) -> str:
    """The cells around the last visit, with the numbers of their rows and columns."""
    grid, marks = narration.run.grid, narration.run.marks
    here = narration.here()

    def around(middle: int, size: int) -> range:
        first = max(0, min(middle - _SEEN // 2, size - _SEEN))
        return range(first, min(first + _SEEN, size))

    def symbols(tile: int) -> str:
        end = "S" * (tile == grid.start) + "E" * (tile in grid.exits)
        cost = str(grid.tiles[tile]) if grid.tiles[tile] in COSTLY else ""
        return ("@" if tile == here else _SYMBOLS.get(marks[tile], "")) + end + cost or "."

    rows, cols = map(around, grid.cell(here), (grid.rows, grid.cols))
    width = max(len(str(max(rows.stop, cols.stop))), 3)

    def wall(tile: int, symbol: str) -> str:
        return symbol if grid.thin and grid.tiles[tile] == WALL else " "

    def between_rows(tiles: list[int], down: int) -> list[str]:
        walls = "+".join(wall(tile + down * grid.width, "-") * width for tile in tiles)
        return [f"{'':{width}}+{walls}+"] if grid.thin else []

    lines = [" " * width + "".join(f" {col:^{width}}" for col in cols)]
    for row in rows:
        tiles = [grid.tile(row, col) for col in cols]
        cells = "".join(f"{symbols(tile):^{width}}{wall(tile + 1, '|')}" for tile in tiles)
        lines += [*between_rows(tiles, -1), f"{row:>{width}}{wall(tiles[0] - 1, '|')}{cells}"]
    return "\n".join(line.rstrip() for line in [*lines, *between_rows(tiles, 1)])
