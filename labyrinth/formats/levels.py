"""Level files: a `+---+` drawing with p, M and G, or level code."""

import os
import re
from typing import NamedTuple

from labyrinth import examples
from labyrinth.errors import InputError, about
from labyrinth.formats import level_code, thin_walls
from labyrinth.formats.header import Header
from labyrinth.formats.lines import split, with_plain_gaps
from labyrinth.formats.writer import drawn
from labyrinth.problems.grid import WALL, between, rooms
from labyrinth.problems.problem import NOWHERE
from labyrinth.problems.theseus.rules import MAX_SIDE, PIECES, Level, exits, is_exit
from labyrinth.system.files import name_of, read_text
from labyrinth.system.names import program

_LETTERS = {"theseus": "p", "minotaur": "M", "goal": "G"}
_MAX_CHARACTERS = 1_000_000  # the code of a 50 x 50 level with every wall is an eighth of this


class Caption(NamedTuple):
    """The lines around a drawing, such as its title and a hint, as they were written."""

    above: tuple[str, ...] = ()
    below: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join(
            word for line in self.above + self.below for word in line.lstrip("# ").split()
        )

    def without_par(self) -> "Caption":
        """For a level that has changed, where the par would no longer be true."""
        return Caption(*(tuple(re.sub(r" ?\bPar \d+\.", "", x) for x in lines) for lines in self))


class LevelFile(NamedTuple):
    path: str
    level: Level
    notes: list[str]  # on each guess that reading it took
    caption: Caption
    is_drawing: bool


def level_name(path: str) -> str:
    return os.path.basename(name_of(path)).removesuffix(".txt")


def beside(path: str, step: int) -> str:
    """The path of our level so many places on from one of ours; empty if there is none."""
    ours, path = examples.levels(), os.path.abspath(path)
    index = ours.index(path) + step if path in ours else -1
    return ours[index] if 0 <= index < len(ours) else ""


def read_level(path: str, unfinished_ok: bool = False) -> LevelFile:
    notes: list[str] = []
    name = name_of(path)
    with about(name):
        text = read_text(path)
        if len(text) > _MAX_CHARACTERS:
            raise InputError(
                f"over {_MAX_CHARACTERS // 10**6} MB, too long for a level of up to "
                f"{MAX_SIDE} x {MAX_SIDE}. Open another file."
            )
        is_drawing = not level_code.is_code(text)
        level, caption = (
            _from_drawing(text, notes)
            if is_drawing
            else (level_code.from_code(text, notes), Caption())
        )
        if level.missing() and not unfinished_ok:
            raise InputError(
                f"the drawing lacks {' and '.join(level.missing())}. Mark Theseus with p, the "
                "Minotaur with M and the goal with G or one gap in the border, or open a plain "
                f"maze with the command {program('maze.py')}."
            )
    return LevelFile(path, level, [f"{name}: {note}" for note in notes], caption, is_drawing)


def to_drawing(level: Level) -> str:
    """The level as it is saved and printed."""
    grid = level.grid
    symbols = list(drawn(grid, grid.tiles).decode())
    for piece, letter in _LETTERS.items():
        if (tile := getattr(level, piece)) != NOWHERE:
            symbols[tile] = symbols[tile].strip("-| ") + letter
    if is_exit(grid, level.goal):  # a gap, with Theseus in it once he has escaped
        symbols[level.goal] = symbols[level.goal].removesuffix("G") or " "
    for tile, symbol in enumerate(symbols):
        if tile % grid.width % 2:
            symbols[tile] = "---" if symbol == "-" else symbol.center(3)
    rows = (symbols[at : at + grid.width] for at in range(0, len(symbols), grid.width))
    return "\n".join("".join(row).rstrip() for row in rows)


def to_file(level: Level, caption: Caption) -> bytes:
    return "\n".join([*caption.above, to_drawing(level), *caption.below, ""]).encode()


def _from_drawing(text: str, notes: list[str]) -> tuple[Level, Caption]:
    if not re.search(r"[+o]-+[+o]", text):
        raise InputError(
            "this is neither a +---+ drawing with p, M and G nor level code. "
            f"Draw a level with {program('input.py')}, "
            f"or open a plain maze with the command {program('maze.py')}."
        )
    lines = split(with_plain_gaps(text).rstrip())
    body = Header(lines, notes).peel()
    rows, symbols = thin_walls.read_walls(body)
    height, width = len(rows) // 2, len(rows[0]) // 2
    if max(height, width) > MAX_SIDE:
        raise InputError(
            f"{height} x {width} is over the limit of {MAX_SIDE} x {MAX_SIDE}. "
            "Draw a smaller level."
        )
    grid = rooms(height, width, inner_walls=False)
    tiles = "".join(rows)
    grid = grid.with_tiles({tile: WALL for tile, symbol in enumerate(tiles) if symbol == "#"})

    pieces = {letter.upper(): piece for piece, letter in _LETTERS.items()}
    places: dict[str, int] = {}
    for letter, row, col, place in symbols:
        piece = pieces.get(letter.upper())
        if piece is None:
            raise InputError(
                f"{place}: unknown symbol {letter!r}. Use p for Theseus, M for the Minotaur and "
                "G for the goal, "
                f"or open a plain maze with the command {program('maze.py')}."
            )
        if piece in places:
            raise InputError(f"{place}: {PIECES[piece]} is marked a second time. Keep one.")
        places[piece] = row * grid.width + col
        if places.get("theseus", NOWHERE) == places.get("minotaur"):
            raise InputError(f"{place}: Theseus and the Minotaur share a room. Move one of them.")

    gaps = [tile for tile in exits(grid).values() if tiles[tile] == " "]
    if len(gaps) == 1 and "goal" not in places:
        places["goal"] = gaps[0]
    elif gaps:
        notes.append("read the border as closed: an exit is its only gap, in a level with no G")

    drawn_on = {line.number for line in body}
    around = [line for line in lines if line.number not in drawn_on]
    above = tuple(line.text for line in around if line.number < max(drawn_on))
    return Level(grid, **places), Caption(above, tuple(x.text for x in around[len(above) :]))


def grown(level: Level, side: str, by: int) -> Level:
    """With rows or columns added on one side, U, D, L or R; or removed, with all that they hold."""
    old = level.grid
    more_rows, more_cols = (by, 0) if side in "UD" else (0, by)
    rows = max(1, min(old.rows + more_rows, MAX_SIDE))
    cols = max(1, min(old.cols + more_cols, MAX_SIDE))
    new = rooms(rows, cols, inner_walls=False)
    down = rows - old.rows if side == "U" else 0
    right = cols - old.cols if side == "L" else 0

    def room(row: int, col: int) -> int:
        row, col = row + down, col + right
        return new.tile(row, col) if new.contains(row, col) else NOWHERE

    def moved(tile: int) -> int:
        row, col = level.cell(tile)
        if tile == NOWHERE or old.is_cell(tile):
            return NOWHERE if tile == NOWHERE else room(row, col)
        # An exit stays in its wall, wherever that wall goes.
        new_row = {-1: -1, old.rows: rows}.get(row, row + down)
        new_col = {-1: -1, old.cols: cols}.get(col, col + right)
        return exits(new).get((new_row, new_col), NOWHERE)

    pairs = [(room(*one), room(*other)) for one, other in level.walls()]
    walls = {between(*pair): WALL for pair in pairs if NOWHERE not in pair}
    return Level(new.with_tiles(walls), *map(moved, level.pieces))
