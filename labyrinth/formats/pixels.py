"""A maze in a picture: dark walls on a light ground, on a regular grid.

Walls begin and end only on the grid's lines, so counting where dark meets light finds the lines.
A pixel or three of each tile then say what the tile is.
"""

import re
from bisect import bisect
from itertools import groupby, pairwise, product
from statistics import mean, median
from typing import NamedTuple

from labyrinth.errors import InputError
from labyrinth.formats import colours
from labyrinth.formats.table import DRAWN, Table, check_size
from labyrinth.problems.grid import Cell

Axis = list[float]  # where the grid's lines are, in pixels
Tiles = list[list[str]]


class Walls(NamedTuple):
    tiles: Tiles
    xs: Axis
    ys: Axis
    thin: bool


def read(width: int, rgb: bytes, notes: list[str]) -> Table:
    numbered = colours.numbered(rgb)
    pixels = colours.kinds_of(numbered)
    pixels = colours.ours(rgb, pixels, notes) or pixels
    rows = [pixels[at : at + width] for at in range(0, len(pixels), width)]
    tiles, xs, ys, thin = _our_walls(rows) or _any_walls(rows, colours.is_crisp(numbered))
    starts, exits = (_marked_cells(pixels, width, kind, xs, ys, notes) for kind in "SE")
    for row, col in starts + exits:  # a letter on a mark is no wall
        row, col = (2 * row + 1, 2 * col + 1) if thin else (row, col)
        tiles[row][col] = " "
    if len(set(starts)) > 1 or len(set(exits)) > 1:
        notes.append("there are several marks: the first green one is the start, each red an exit")
    size = f"{len(ys) - 1} by {len(xs) - 1} {'rooms' if thin else 'tiles'}"
    green = " and green as the start" if starts else ""
    notes.append(f"read the picture as {size}, with whatever is dark as wall{green}")
    table = Table(list(map("".join, tiles)), DRAWN, lambda *tile: f"tile {tile}", thin)
    table.start, table.exits = next(iter(starts), None), exits
    return table


def _any_walls(rows: list[str], crisp: bool) -> Walls:
    box, left, top = _cropped([row.replace(colours.GRIDLINE, " ") for row in rows])
    xs, ys, thin = _grid(box, crisp)
    stride = 2 if thin else 1
    check_size(len(xs) * stride - 1, len(ys) * stride - 1)
    tiles = _blocks(box, xs, ys)
    # If rooms are dark, they are tiles with gridlines between them.
    thin = thin and 20 * sum(row.count("#") for row in tiles) < len(tiles) * len(tiles[0])
    if thin:
        tiles = _thin_walls(box, xs, ys)
    return Walls(tiles, [x + left for x in xs], [y + top for y in ys], thin)


def _our_walls(rows: list[str]) -> Walls | None:
    """Our walls and gridlines reach the board's edges, and our exit is 7/8 of a cell wide.

    So a maze with no outer wall, or with no inner one, can be measured too.
    """
    exit_row = next((row for row in rows if "E" in row), "")
    if not exit_row or not any(colours.GRIDLINE in row for row in rows):
        return None
    exit_side = max(map(len, re.findall("E+", exit_row)))

    def lines(across: list[str]) -> Axis:
        drawn = [at for at, line in enumerate(across) if "#" in line or colours.GRIDLINE in line]
        first, length = drawn[0], drawn[-1] + 1 - drawn[0]
        ruled = [at for at in drawn if 2 * across[at].count(colours.GRIDLINE) > exit_side]
        for pitch in range(exit_side, 2 * exit_side):
            if length % pitch == 0 and all((at - first) % pitch == 0 for at in ruled):
                return list(range(first, first + length + 1, pitch))
        return []  # it has been scaled

    xs, ys = lines(_turned(rows)), lines(rows)
    if not (xs and ys):
        return None
    check_size(len(xs) - 1, len(ys) - 1)
    return Walls(_blocks(rows, xs, ys), xs, ys, thin=False)


def _cropped(rows: list[str]) -> tuple[list[str], int, int]:
    """Return the pixels within the outer wall, and how far from the left and the top they are."""
    top, bottom = _span(rows)
    left, right = _span(_turned(rows[top:bottom]))
    first, last = _span([row[left:right] for row in rows[top:bottom]])
    box = [row[left:right] for row in rows[top + first : top + last]]
    if not _is_framed(box):  # then a margin cannot be told from open ground
        return rows, 0, 0
    return box, left, top + first


def _blocks(box: list[str], xs: Axis, ys: Axis) -> Tiles:
    """Look at each tile off its centre, where no letter stands."""
    across, down = ([int(a + (b - a) / 4) for a, b in pairwise(lines)] for lines in (xs, ys))
    return [["#" if box[y][x] == "#" else " " for x in across] for y in down]


def _marked_cells(
    pixels: str, width: int, kind: str, xs: Axis, ys: Axis, notes: list[str]
) -> list[Cell]:
    cells, pitch = [], xs[1] - xs[0]
    for x, y, side in _marks(pixels, width, kind, largest=max(3 * pitch, 20)):
        cells.append((bisect(ys[1:-1], y), bisect(xs[1:-1], x)))
        if side > 1.5 * pitch:
            notes.append(f"the mark on {cells[-1]} may hide walls")
    return cells


def _turned(rows: list[str]) -> list[str]:
    pixels, width = "".join(rows), len(rows[0])
    return [pixels[x::width] for x in range(width)]


def _span(lines: list[str]) -> tuple[int, int]:
    """Where the maze begins and ends. A title or numbers stand apart, and have less ink."""
    ink = [line.count("#") for line in lines]
    bands = [list(band) for _, band in groupby(range(len(ink)), lambda at: ink[at] > 0)]
    heavy = [band for band in bands if 2 * max(ink[at] for at in band) >= max(ink)]
    fray = 1 + min(len(lines) // 60, 3)  # the ends of strokes may stick out of the outer wall
    ends = heavy[0][:fray], heavy[-1][::-1][:fray]
    first, last = (next(at for at in x if 2 * ink[at] >= max(ink[i] for i in x)) for x in ends)
    return first, last + 1


def _is_framed(box: list[str]) -> bool:
    return (box[0] + box[-1]).count("#") >= len(box[0])


def _grid(box: list[str], crisp: bool) -> tuple[Axis, Axis, bool]:
    """Return the lines across and down, and whether they are thin walls or the edges of tiles."""
    both = _changes(_turned(box)), _changes(box)
    # Any picture is a grid of single pixels; but a maze is then small, or busy all over.
    area, busy = len(box) * len(box[0]), sum(map(sum, both)) * (8 if _is_framed(box) else 2)
    finest = 1 if crisp and busy and (area < 2500 or busy > area) else 2
    # Thin walls are tried first, and the strongest edges before the faint ones.
    for thin, share in product((True, False), (0.25, 0.05, 0)):
        edges = [_edges(changes, share, thin) for changes in both]
        lines = [_middles(each) if thin else list(map(float, each)) for each in edges]
        gaps = [b - a for each in lines for a, b in pairwise(each)]
        if len(gaps) < 3 or min(gaps) < finest:
            continue
        pitch = mean(gap for gap in gaps if gap < 1.6 * min(gaps))
        xs, ys = (_evenly(each, pitch) for each in lines)
        axes = zip(both, edges, (xs, ys), strict=True)
        explained = sum(_explained(*axis, pitch, thin) for axis in axes)
        if xs and ys and explained >= 0.92 * sum(map(sum, both)):
            return xs, ys, thin
    way_out = "It needs dark walls on a light ground, straight and evenly spaced"
    raise InputError(f"found no regular grid in this picture. {way_out}; a photograph will not do.")


def _edges(changes: list[int], share: float, thin: bool) -> list[int]:
    """Return where dark meets light at least a share as often as at the strongest edge."""
    least = share * max(changes)
    edges = [0, *(at for at, count in enumerate(changes) if count > least), len(changes)]
    return _in_pairs(edges) if thin else edges


def _middles(sides: list[int]) -> Axis:
    return [mean(sides[at : at + 2]) for at in range(0, len(sides), 2)]


def _explained(changes: list[int], edges: list[int], lines: Axis, pitch: float, thin: bool) -> int:
    """Count the changes that lie at an edge of the grid. Corners may be rounded or blurred."""
    half = edges[1] / 2 if thin else 0  # of a wall's thickness
    sides = [line + offset for line in lines for offset in (-half, half)]
    offsets = (-1, 0, 1) if pitch > 5 else (0,)
    near = {round(at) + offset for at in (*edges, *sides) for offset in offsets}
    return sum(count for at, count in enumerate(changes) if at in near)


def _changes(lines: list[str]) -> list[int]:
    """For each line of pixels, in how many places it turns from dark to light or back."""
    dark = (int(line.translate(str.maketrans("#. SE", "10000")), 2) for line in lines)
    return [0, *((one ^ other).bit_count() for one, other in pairwise(dark))]


def _in_pairs(edges: list[int]) -> list[int]:
    """The sides of thin walls, where narrow and wide bands take turns; or of the outer two."""
    widths = [b - a for a, b in pairwise(edges)]
    wall, inner = median(widths[::2]), max(widths[2:-1:2], default=0)
    narrow = len(edges) % 2 == 0 and inner <= 1.5 * wall + 1
    turns = narrow and min(widths[1::2], default=0) >= 1.6 * wall
    if not turns:
        return edges[:2] + edges[-2:]
    # Between gridlines, an outer wall as wide as a room is a row of tiles with a line on each side.
    head = [0, 0, edges[1] - round(wall)] if widths[0] > widths[1] else [0]
    tail = [edges[-2] + round(wall), edges[-1]] if widths[-1] > widths[-2] else []
    return head + edges[1:-1] + tail + edges[-1:]


def _evenly(lines: Axis, pitch: float) -> Axis:
    """With the lines that no wall shows put in; nothing, if the lines keep to no pitch."""
    even = lines[:1]
    for a, b in pairwise(lines):
        steps = round((b - a) / pitch)
        if abs(b - a - steps * pitch) > max(1, pitch / 5) + (b - a) / 50:
            return []
        even += [a + (b - a) * step / steps for step in range(1, steps + 1)]
    return even


def _thin_walls(box: list[str], xs: Axis, ys: Axis) -> Tiles:
    """Scaling blurs and shifts a thin line, so look at the pixels on either side of it too."""
    reach = 1 if xs[1] - xs[0] > 4 else 0

    def darkest(lines: list[str], along: Axis, walls: Axis) -> list[list[str]]:
        middles = (lines[int(a + b) // 2] for a, b in pairwise(along))
        spans = [slice(max(int(at) - reach, 0), int(at) + reach + 1) for at in walls]
        return [[min(line[span], key="#. SE".index) for span in spans] for line in middles]

    upright, level = darkest(box, ys, xs), [*zip(*darkest(_turned(box), xs, ys), strict=True)]
    blurred = any(" " in row for row in (*upright, *level))  # or else faint lines are gridlines
    rows = [f"#{'#'.join(row)}#" for row in level]
    rows[1:] = [row for pair in zip(map(" ".join, upright), rows[1:], strict=True) for row in pair]
    walls = "#." if blurred else "#"
    return [["#" if kind in walls else " " for kind in row] for row in rows]


def _marks(pixels: str, width: int, kind: str, largest: float) -> list[tuple[float, float, int]]:
    """The middle and the size of each spot of a colour. Anything larger is a route, not an end."""
    spots: list[list[int]] = []  # left, top, right, bottom
    for run in re.finditer(kind + "+", pixels):
        y, x = divmod(run.start(), width)
        spot = [x, y, x + len(run[0]), y + 1]
        for other in [s for s in spots if s[3] >= y and s[0] <= spot[2] and x <= s[2]]:
            spots.remove(other)
            spot = [*map(min, spot[:2], other[:2]), *map(max, spot[2:], other[2:])]
        spots.append(spot)
        if len(spots) > 100:
            return []
    boxes = [((a + c) / 2, (b + d) / 2, max(c - a, d - b)) for a, b, c, d in spots]
    return [box for box in boxes if box[2] <= largest]
