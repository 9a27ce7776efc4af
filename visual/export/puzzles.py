"""Mazes to solve with a pencil, and their answers. Sizes are in points."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from labyrinth.errors import InputError, counted
from labyrinth.problems.grid import OPEN, Grid
from labyrinth.problems.maze import MazeSpace
from labyrinth.runs.steps import route_of
from labyrinth.search.frontier import breadth_first
from visual.boards.geometry import Geometry, cell_size, fit_grid
from visual.boards.grid_on_paper import PENCIL, dots, walls
from visual.drawing.scene import BLACK, WHITE
from visual.drawing.shapes import Box, Line, Picture, Shape, Text, arrow_down, disc
from visual.export.paper import PAPERS
from visual.export.worksheets import Pages

_MARGIN, _HEADING, _FOOTNOTE = 36, 48, 10
_GAP = 22  # between two mazes
_CAPTION, _CAPTION_WIDTH = 15, 150  # the line under a maze
_ARROW = 20  # the room for an arrow, above a maze and below it
_WALL, _THICKEST = 0.09, 4  # a wall as a share of a room, and in points


class Puzzle(NamedTuple):
    number: int
    seed: str
    grid: Grid


class Design(NamedTuple):
    """What the user asked for."""

    title: str | None
    paper: str
    per_page: int
    openings: bool
    remake: str  # the command that makes these mazes, but for its seed


class Layout(NamedTuple):
    landscape: bool
    boxes: list[Box]  # one for each maze of a page


def best_layout(design: Design, grid: Grid) -> Layout:
    """Turn the paper, and choose the number of columns, so that the rooms are largest."""
    layouts = [
        Layout(landscape, _boxes(design, landscape, across))
        for landscape in (False, True)
        for across in range(1, design.per_page + 1)
    ]
    best = max(layouts, key=lambda layout: cell_size(grid, layout.boxes[0]))
    if cell_size(grid, box := best.boxes[0]) < PENCIL:
        fewer = ", or fewer on a page" if design.per_page > 1 else ""
        raise InputError(
            f"too large for the page, which has room for {int(box.w / PENCIL)} columns and "
            f"{int(box.h / PENCIL)} rows. Choose a smaller maze{fewer}."
        )
    return best


def _boxes(design: Design, landscape: bool, across: int) -> list[Box]:
    page = _paper(design, landscape).inset(_MARGIN)
    space = page._replace(y=page.y + _HEADING, h=page.h - _HEADING - _FOOTNOTE)
    down = ceil(design.per_page / across)
    width, height = (space.w + _GAP) / across, (space.h + _GAP) / down
    # With openings, the caption stands beside the lower arrow.
    above, below = (_ARROW, _ARROW) if design.openings else (0, _CAPTION)
    boxes = []
    for index in range(design.per_page):
        row, col = divmod(index, across)
        missing = max((row + 1) * across - design.per_page, 0)  # a short last row is centred
        x, y = space.x + (col + missing / 2) * width, space.y + row * height
        boxes.append(Box(x, y + above, width - _GAP, height - _GAP - above - below))
    return boxes


def _paper(design: Design, landscape: bool) -> Box:
    width, height = PAPERS[design.paper]
    return Box(0, 0, height, width) if landscape else Box(0, 0, width, height)


def pages(design: Design, layout: Layout, puzzles: Sequence[Puzzle]) -> Iterator[Pages]:
    paper = _paper(design, layout.landscape)
    title = design.title or ("Maze puzzles" if design.per_page > 1 else "Maze puzzle")

    def page(some: Sequence[Puzzle], is_key: bool) -> Picture:
        shapes = _words(design, title, paper.inset(_MARGIN), some, is_key)
        for puzzle, box in zip(some, layout.boxes, strict=False):
            shapes += _maze(puzzle, box, design.openings, is_key)
        return Picture(paper.w, paper.h, shapes, title)

    for first in range(0, len(puzzles), design.per_page):
        some = puzzles[first : first + design.per_page]
        yield page(some, is_key=False), page(some, is_key=True)


def _words(
    design: Design, title: str, box: Box, puzzles: Sequence[Puzzle], is_key: bool
) -> list[Shape]:
    """The heading and the footnote."""
    if len(puzzles) == 1:
        remake = f"To make this maze again: {design.remake} -seed {puzzles[0].seed}"
    else:
        remake = f"To make a maze again: {design.remake} -seed SEED"
    task = "Find the way from arrow to arrow." if design.openings else "Find the way from S to E."
    y, name = box.y + 30, box.right - 190
    shapes: list[Shape] = [
        Text(box.x, box.y + 6, title, 20, BLACK, style="bold", room=box.w),
        Text(box.x, y, "The dots show the shortest way." if is_key else task, 11, BLACK),
        Text(box.x, box.bottom + 9, remake, 8, BLACK, room=box.w),
    ]
    if is_key:
        return [*shapes, Text(box.right, y, "Answer key", 14, BLACK, "right", "bold")]
    rule = Line(((name, y + 5), (box.right, y + 5)), BLACK, 0.6)
    return [*shapes, Text(name - 6, y, "Name:", 11, BLACK, "right"), rule]


def _maze(puzzle: Puzzle, box: Box, openings: bool, is_key: bool) -> list[Shape]:
    grid = puzzle.grid.with_openings() if openings else puzzle.grid
    wall = min(_WALL, _THICKEST / cell_size(grid, box))
    geometry = fit_grid(grid, box, whole_pixels=False, wall=wall)
    frame, (last,) = geometry.frame, grid.exits
    shapes = walls(_without_lone_posts(grid), geometry)
    caption, y = f"Maze {puzzle.number}, seed {puzzle.seed}", frame.bottom + 10
    if is_key:
        route = route_of(breadth_first(MazeSpace(grid).problem())) or []
        # Each move puts a dot on its end, so the start needs a move to itself.
        shapes += dots(geometry, [grid.start, *route])
        caption += f", takes {counted(len(route) - 1, 'move')}"
    if openings:
        (way_in, _), (way_out, _) = geometry.centre(grid.start), geometry.centre(last)
        size = min(geometry.pitch / 14, 1.3)
        shapes += arrow_down(way_in, frame.y - _ARROW + 2, frame.y, size, BLACK)
        shapes += arrow_down(way_out, frame.bottom + 1, frame.bottom + _ARROW, size, BLACK)
        if way_out - frame.x < _CAPTION_WIDTH + 12:  # no room beside the arrow
            y += _ARROW - 4
    else:
        shapes += _letter(geometry, last, "E") + _letter(geometry, grid.start, "S")
    if frame.w < _CAPTION_WIDTH:
        return [*shapes, Text(frame.centre[0], y, caption, 9, BLACK, "centre", room=box.w + 12)]
    return [*shapes, Text(frame.x, y, caption, 9, BLACK, room=_CAPTION_WIDTH)]


def _without_lone_posts(grid: Grid) -> Grid:
    """Loops leave posts that no wall touches. In print they would pass for the key's dots."""
    tiles, width = grid.tiles, grid.width
    posts = (  # the top left corner of each room
        grid.tile(row, col) - width - 1
        for row in range(1, grid.rows)
        for col in range(1, grid.cols)
    )
    lone = [
        post for post in posts if all(tiles[post + offset] for offset in (-width, 1, width, -1))
    ]
    return grid.with_tiles(dict.fromkeys(lone, OPEN))


def _letter(geometry: Geometry, tile: int, letter: str) -> list[Shape]:
    (x, y), size = geometry.centre(tile), min(geometry.pitch, 60)
    return [
        disc(x, y, size * 0.38, WHITE),
        Text(x, y, letter, size * 0.62, BLACK, "centre", "bold"),
    ]
