"""Puzzle sheets, rendered by poppler and looked at pixel by pixel."""

import re
import shlex
import subprocess
from itertools import combinations, pairwise
from pathlib import Path

import pytest

import pymaze
from labyrinth.generate.recipe import Recipe
from tests import oracles
from tests.support import need
from visual.drawing.scene import EXIT, START
from visual.drawing.shapes import Polygon, Text, Tiles
from visual.export import pictures, puzzles
from visual.export.paper import PAPERS


def make(flags):
    assert pymaze.main(shlex.split(flags)) == 0


def poppler(*args):
    need(args[0])
    return subprocess.check_output(args)


def sheet(paper="a4", per_page=1, openings=False, cols=20, rows=12):
    design = puzzles.Design(None, paper, per_page, openings, "")
    made = [puzzles.Puzzle(n, str(n), Recipe(cols, rows, n).build()) for n in range(per_page)]
    ((page, _),) = puzzles.pages(design, puzzles.best_layout(design, made[0].grid), made)
    return page


def frames(page):
    boards = [shape for shape in page.shapes if isinstance(shape, Tiles)]
    return [(b.xs[0], b.ys[0], b.xs[-1], b.ys[-1]) for b in boards]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    "options", [{}, {"openings": True}, {"cols": 12, "rows": 18}, {"per_page": 2}, {"per_page": 4}]
)
def test_the_mazes_fill_the_page(paper, options):
    page = sheet(paper, **options)
    area = sum((right - x) * (bottom - y) for x, y, right, bottom in frames(page))
    assert area > 0.55 * page.width * page.height


@pytest.mark.parametrize("per_page", [1, 2, 3, 5, 6, 7])
@pytest.mark.parametrize("size", [(1, 1), (9, 9), (30, 4), (3, 25)])
def test_mazes_keep_apart_and_inside_the_margins(per_page, size):
    page = sheet("letter", per_page, True, *size)
    boxes = frames(page)
    assert len(boxes) == per_page
    for x, y, right, bottom in boxes:
        assert x > 35 and y > 80 and right < page.width - 35 and bottom < page.height - 50
    for a, b in combinations(boxes, 2):
        assert max(b[0] - a[2], a[0] - b[2]) > 15 or b[1] - a[3] > 40  # room for two arrows


def test_the_printed_maze_has_its_walls_its_gaps_and_in_the_key_its_route(here):
    make("-width 7 -height 5 -seed 0 -openings -worksheet w.pdf")
    grid = Recipe(7, 5, 0).build()
    (board,) = [s for s in sheet(openings=True, cols=7, rows=5).shapes if isinstance(s, Tiles)]

    def inked(name):
        _, size, _, pixels = poppler("pdftoppm", "-gray", "-r", "72", name).split(b"\n", 3)

        def dark(x, y):
            return pixels[int(y) * int(size.split()[0]) + int(x)] < 128

        xs, ys = ([(a + b) / 2 for a, b in pairwise(e)] for e in (board.xs, board.ys))
        assert dark(xs[1], ys[0] - 8) and dark(xs[-2], ys[-1] + 12)  # the arrows
        return {
            row * grid.width + col
            for row, y in enumerate(ys)
            for col, x in enumerate(xs)
            if dark(x, y)
        }

    gaps = {1, len(grid.tiles) - 2}
    assert inked("w.pdf") - gaps == {t for t, tile in enumerate(grid.tiles) if not tile} - gaps
    assert max(gaps) not in inked("w.pdf") and board.marks[1]
    dotted = [grid.cell(tile) for tile in inked("w_key.pdf") if grid.is_cell(tile)]
    far = oracles.distances(grid, weighted=False)
    assert sorted(far[cell] for cell in dotted) == list(range(far[4, 6] + 1))


def test_a_post_that_no_wall_touches_is_not_printed():
    design, ring = puzzles.Design(None, "a4", 1, False, ""), Recipe(2, 2, 1, loops=100).build()
    layout = puzzles.best_layout(design, ring)
    ((page, _),) = puzzles.pages(design, layout, [puzzles.Puzzle(1, "1", ring)])
    (board,) = [shape for shape in page.shapes if isinstance(shape, Tiles)]
    assert board.marks.count(0) == ring.tiles.count(0) - 1 == 16


def test_count_is_of_mazes_and_the_title_heads_every_page(here):
    title = "Rainy (day) \\ <one>"
    make(f"-title '{title}' -seed 5 -count 7 -per-page 3 -worksheet w.pdf")
    for name in ("w.pdf", "w_key.pdf"):
        pages = poppler("pdftotext", name, "-").decode().split("\f")[:-1]
        assert all(title in page for page in pages)
        seeds = [re.findall(r"Maze \d, seed (\d+)", page) for page in pages]
        assert seeds == [["5", "6", "7"], ["8", "9", "10"], ["11"]]


def test_per_page_alone_makes_one_full_page(here):
    make("-per-page 4 -worksheet w.pdf")
    text = poppler("pdftotext", "w.pdf", "-").decode()
    assert (text.count("\f"), text.count(", seed ")) == (1, 4)


@pytest.mark.parametrize("extra", ["", "-solve", "-step 3"])
def test_pictures_have_gaps_and_arrows_in_place_of_letters(here, monkeypatch, extra):
    animations = []
    monkeypatch.setattr(pictures, "save", lambda path, animation, *_: animations.append(animation))
    make(f"-width 4 -height 3 -openings -save m.png {extra}")
    shapes = animations[0].draw(0, ".png").shapes
    (board,) = [shape for shape in shapes if isinstance(shape, Tiles)]
    assert board.marks[1] and board.marks[-2]
    assert [s.fill for s in shapes if isinstance(s, Polygon) and len(s.points) == 3] == [
        START,
        EXIT,
    ]
    assert not {"S", "E"} & {shape.text for shape in shapes if isinstance(shape, Text)}


def test_a_picture_takes_the_title(here):
    make("-title 'Rainy day' -save m.svg")
    assert ">Rainy day</text>" in Path("m.svg").read_text()
