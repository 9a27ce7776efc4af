"""Worksheets and their answer keys: black on white, for a photocopier. Sizes are in points."""

import os
from collections.abc import Callable, Sequence
from itertools import pairwise

from labyrinth.errors import InputError, counted
from labyrinth.files import check_writable, extension, write_files
from labyrinth.grid import COSTLY, WALL, Grid
from labyrinth.runs.steps import PUSH, SKIP, VISIT
from visual.algorithms.search_story import SearchStory
from visual.drawing import board
from visual.drawing.scene import WHITE, Geometry
from visual.drawing.shapes import Line, Picture, Shape, Text, Tiles, disc, outline, oval
from visual.export.paper import BLACK, Page, headed
from visual.export.vector import to_pdf, to_printable_html

_INKS = tuple(BLACK if mark == WALL else "" for mark in range(256))
_WRITERS: dict[str, Callable[[list[Picture]], bytes]] = {".pdf": to_pdf, ".html": to_printable_html}
PENCIL, _WRITING = 7, 17  # the smallest cell that a line, or a number, can be put in by hand

Pages = tuple[Picture, Picture]  # a sheet and its key


def key_path(path: str) -> str:
    """Where the answers go. This also checks, before any work, that both can be written."""
    stem, kind = os.path.splitext(path)
    if kind.lower() not in _WRITERS:
        raise InputError(f"{path}: a worksheet is a PDF or a web page. End it with .pdf or .html.")
    key = f"{stem}_key{kind}"
    check_writable(path)
    check_writable(key)
    return key


def save(path: str, pages: Sequence[Pages], title: str | None = None) -> str:
    """Write the sheets and their key, under the teacher's title if there is one, and say so."""
    sheets, keys = ([headed(page, title) for page in side] for side in zip(*pages, strict=True))
    key, write = key_path(path), _WRITERS[extension(path)]
    write_files({path: write(sheets), key: write(keys)})
    return f"Saved {path} ({counted(len(pages), 'page')}) and the answers in {key}"


def walls(grid: Grid, geometry: Geometry) -> list[Shape]:
    shapes = [
        Tiles(geometry.xs, geometry.ys, grid.tiles, _INKS),
        *board.gridlines(grid, geometry, BLACK),
    ]
    return shapes if grid.thin else [*shapes, outline(geometry.frame, BLACK, 1)]


def dashes(grid: Grid, geometry: Geometry) -> list[Shape]:
    """Dashes part the rooms where no thin wall does, as grey lines would not copy."""
    shapes: list[Shape] = []
    for slot in filter(grid.is_inner_wall, range(len(grid.tiles))):
        (x, y), reach = geometry.centre(slot), geometry.pitch * 0.25
        dx, dy = (0, reach) if slot // grid.width % 2 else (reach, 0)
        shapes.append(Line(((x - dx, y - dy), (x + dx, y + dy)), BLACK, 0.4))
    return shapes


def dots(geometry: Geometry, route: list[int]) -> list[Shape]:
    """A route in dots: in black, a line would look like one more wall."""
    radius, centres = min(geometry.pitch * 0.13, 4), map(geometry.centre, route)
    return [
        disc(x + (to_x - x) * share, y + (to_y - y) * share, radius, BLACK)
        for (x, y), (to_x, to_y) in pairwise(centres)
        for share in (0.5, 1)
    ]


def check_fits(grid: Grid, name: str, paper: str, least: float = PENCIL + 0.5) -> None:
    """Refuse a maze that is too large for the page, before it is made or searched."""
    Page(name, paper, False).space(grid, least)


def _questions(story: SearchStory) -> list[tuple[str, str]]:
    """Up to four moments, spread over the run, at which the container is worth writing down."""
    run, moments, asked = story.run, [], 0
    for step in range(1, len(run)):
        run.seek(step)
        action, following = run.actions[step : step + 2]
        # Ask just after a push, or just before the next take: then the answer is beyond doubt.
        if run.visited > asked and (action == PUSH or following in (VISIT, SKIP)):
            asked, held = run.visited, story.containers(12)
            when = "pushed" if action == PUSH else "visited and its neighbours added"
            if sum(each.total for each in held) <= (6 if story.columns else 12):
                what = " and ".join(f"the {each.container.title.lower()}" for each in held)
                numbers = ", with g, h and f" if story.columns else ""
                question = (
                    f"Write {what}, {held[0].container.pointer} first{numbers}, "
                    f"once cell number {run.visited} has been {when}."
                )
                moments.append((question, " | ".join(each.in_a_line() for each in held)))
    picks = sorted({len(moments) * share // 9 for share in (1, 3, 5, 8)}) if moments else []
    return [moments[pick] for pick in picks]


def trace_pages(story: SearchStory, name: str, paper: str) -> Pages:
    run, grid = story.run, story.run.grid
    title = f"{story.title}: {name}"
    check_fits(grid, title, paper, _WRITING)
    run.record()
    questions = _questions(story)
    run.seek(len(run))

    def page(is_key: bool) -> Picture:
        sheet = Page(title, paper, is_key)
        sheet.above(f"{story.algorithm.method} Cells are (row, column).")
        sheet.above(
            "1. Number the cells in the order in which they are first visited. The start S is 1."
        )
        for number, (question, answer) in reversed(list(enumerate(questions, 2))):
            if is_key:
                sheet.below(answer, 10, "mono")
            else:
                sheet.answer_lines(1)
            sheet.below(f"{number}. {question}", 10)
        if is_key:
            sheet.above(story.sentence())
        space = sheet.space(grid, _WRITING - 3 * is_key)
        geometry = board.fit_with_numbers(grid, space, 9, whole_pixels=False)
        sheet.shapes += [*walls(grid, geometry), *board.numbers(grid, geometry, 9, BLACK)]
        sheet.shapes += dots(geometry, run.route if is_key else [])
        for tile in grid.cells():
            box, side = geometry.box(tile), min(geometry.box(tile).w, 50)
            if is_key and (number := run.visit_number(tile)):
                sheet.shapes.append(oval(*box.centre, side * 0.34, side * 0.25, WHITE))
                sheet.shapes.append(
                    Text(*box.centre, str(number), side * 0.42, BLACK, "centre", room=side * 0.66)
                )
            end = ("S" if tile == grid.start else "") + ("E" if tile in grid.exits else "")
            cost = str(grid.tiles[tile]) if grid.tiles[tile] in COSTLY else ""
            for words, x, y, align in (
                (end, box.x + side * 0.07, box.y + side * 0.19, "left"),
                (cost, box.right - side * 0.05, box.bottom - side * 0.16, "right"),
            ):
                if words:
                    sheet.shapes.append(Text(x, y, words, side * 0.32, BLACK, align, "bold"))
        return sheet.picture()

    return page(False), page(True)
