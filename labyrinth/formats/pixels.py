"""A maze in a picture: dark walls on a light ground, on a regular grid.

Walls begin and end only on the grid's lines, so counting where dark meets light finds the lines.
A pixel or three of each tile then say what the tile is.
"""

import re
from bisect import bisect
from itertools import groupby, pairwise, product
from statistics import mean, median

from labyrinth.errors import InputError
from labyrinth.formats.table import DRAWN, Table, check_size

_GREYS = {*range(0, 216, 43)}
Axis = list[float]  # where the grid's lines are, in pixels


def _kind(red: int, green: int, blue: int) -> str:
    """Of a colour with parts from 0 to 5: a green or a red mark, dark, faint grey, or light."""
    vivid = red - blue > 2 and 2 * red - green - blue > 5  # solvers tint visited tiles a pale red
    if green - max(red, blue) > 1 or (red - green > 1 and vivid):
        return "S" if green > red else "E"
    if max(red, green, blue) < 4 or red + green + blue < 7:
        return "#"
    return "." if red == green == blue == 4 else " "


def read(width: int, rgb: bytes, notes: list[str]) -> Table:
    # Each channel becomes one long integer, so that one sum numbers every pixel's colour.
    levels = (bytes(value * 6 // 256 * worth for value in range(256)) for worth in (36, 6, 1))
    total = sum(int.from_bytes(rgb[c::3].translate(each), "big") for c, each in enumerate(levels))
    colours = total.to_bytes(len(rgb) // 3, "big")
    kinds = "".join(_kind(*colour) for colour in product(range(6), repeat=3))
    pixels = colours.translate(kinds.ljust(256).encode()).decode()
    rows = [pixels[at : at + width] for at in range(0, len(pixels), width)]

    top, bottom = _span(rows)
    left, right = _span(_turned(rows[top:bottom]))
    box = [row[left:right] for row in rows[top:bottom]]
    top, bottom = (top + at for at in _span(box))
    box = [row[left:right] for row in rows[top:bottom]]
    if not _is_framed(box):  # then a margin cannot be told from open ground
        top, left, box = 0, 0, rows
    used = set(colours[::7])
    xs, ys, thin = _grid(box, crisp=len(used) < 9 and len(used & _GREYS) < 3)
    check_size(len(xs) * (1 + thin) - 1, len(ys) * (1 + thin) - 1)
    # Off centre, where no letter stands.
    across, down = ([int(a + (b - a) / 4) for a, b in pairwise(lines)] for lines in (xs, ys))
    tiles = [[" #"[box[y][x] == "#"] for x in across] for y in down]
    # If rooms are dark, they are tiles with gridlines between them.
    if thin := thin and 20 * sum(row.count("#") for row in tiles) < len(across) * len(down):
        tiles = _thin_walls(box, xs, ys)

    ends: dict[str, list[tuple[int, int]]] = {"S": [], "E": []}
    pitch, stride = xs[1] - xs[0], 1 + thin
    for kind, cells in ends.items():
        for x, y, side in _marks(pixels, width, kind, largest=max(3 * pitch, 20)):
            row, col = bisect(ys[1:-1], y - top), bisect(xs[1:-1], x - left)
            tiles[row * stride + thin][col * stride + thin] = " "  # a letter on it is no wall
            cells.append((row, col))
            notes += [f"the mark on {row, col} may hide walls"] * (side > 1.5 * pitch)
    if len(set(ends["S"])) > 1 or len(set(ends["E"])) > 1:
        notes.append("there are several marks: the first green one is the start, each red an exit")
    size = f"{len(ys) - 1} by {len(xs) - 1} {'rooms' if thin else 'tiles'}"
    green = " and green as the start" if ends["S"] else ""
    notes.append(f"read the picture as {size}, with whatever is dark as wall{green}")
    table = Table(list(map("".join, tiles)), DRAWN, lambda *tile: f"tile {tile}", thin)
    table.start, table.exits = next(iter(ends["S"]), None), ends["E"]
    return table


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
    """The lines across and down, and whether they are thin walls or the edges of tiles."""
    both = _changes(_turned(box)), _changes(box)
    # Any picture is a grid of single pixels; but a maze is then small, or busy all over.
    area, busy = len(box) * len(box[0]), sum(map(sum, both)) * (8 if _is_framed(box) else 2)
    finest = 1 if crisp and busy and (area < 2500 or busy > area) else 2
    for thin, share in product((True, False), (0.25, 0.05, 0)):
        edges = [[0, *(at for at, n in enumerate(x) if n > share * max(x)), len(x)] for x in both]
        edges = [_in_pairs(each) if thin else each for each in edges]
        lines = [[mean(x[at : at + 1 + thin]) for at in range(0, len(x), 1 + thin)] for x in edges]
        gaps = [b - a for each in lines for a, b in pairwise(each)]
        if len(gaps) < 3 or min(gaps) < finest:
            continue
        pitch = mean(gap for gap in gaps if gap < 1.6 * min(gaps))
        xs, ys = (_evenly(each, pitch) for each in lines)
        # Nearly every change must lie at an edge, though corners may be rounded or blurred.
        reach, explained = range(-(pitch > 5), 1 + (pitch > 5)), 0
        for changes, seen, even in zip(both, edges, (xs, ys), strict=True):
            sides = [line + way * seen[1] / 2 * thin for line in even for way in (-1, 1)]
            near = {round(at) + off for at in seen + sides for off in reach}
            explained += sum(count for at, count in enumerate(changes) if at in near)
        if xs and ys and explained >= 0.92 * sum(map(sum, both)):
            return xs, ys, thin
    way_out = "It needs dark walls on a light ground, straight and evenly spaced"
    raise InputError(f"found no regular grid in this picture. {way_out}; a photograph will not do.")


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


def _thin_walls(box: list[str], xs: Axis, ys: Axis) -> list[list[str]]:
    """Scaling blurs and shifts a thin line, so look at the pixels on either side of it too."""
    reach = xs[1] - xs[0] > 4

    def darkest(lines: list[str], along: Axis, walls: Axis) -> list[list[str]]:
        middles = (lines[int(a + b) // 2] for a, b in pairwise(along))
        spans = [slice(max(int(at) - reach, 0), int(at) + reach + 1) for at in walls]
        return [[min(line[span], key="#. SE".index) for span in spans] for line in middles]

    upright, level = darkest(box, ys, xs), [*zip(*darkest(_turned(box), xs, ys), strict=True)]
    blurred = any(" " in row for row in (*upright, *level))  # or else faint lines are gridlines
    rows = [f"#{'#'.join(row)}#" for row in level]
    rows[1:] = [row for pair in zip(map(" ".join, upright), rows[1:], strict=True) for row in pair]
    return [[" #"[kind == "#" or (kind == "." and blurred)] for kind in row] for row in rows]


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
