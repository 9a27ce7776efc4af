"""Mazes in pictures: made here pixel by pixel, decoded by Tk, and compared with the grid."""

import struct
import zlib
from dataclasses import replace
from random import Random

import pytest

from labyrinth.errors import InputError
from labyrinth.formats import Hints, pixels, read_maze
from labyrinth.formats.interpret import maze_of
from labyrinth.generate.recipe import Recipe
from labyrinth.problems.grid import OPEN, Grid
from labyrinth.problems.maze import MazeSpace
from tests.support import answers, needs_no_display, random_grid, refused, run
from visual.commands.reading import maze_file
from visual.export import pictures
from visual.export.raster import to_png

BLACK, WHITE, GREEN, RED = b"\0\0\0", b"\xff\xff\xff", b"\0\xc0\0", b"\xff\0\0"


def carved(seed, rows=6, cols=8, thin=False, gaps=True):
    grid = Recipe(cols, rows, seed).build()
    last = len(grid.tiles) - 2
    grid = grid.with_tiles({1: OPEN, last: OPEN} if gaps else {})
    if thin:
        return grid
    return Grid(
        grid.width,
        grid.tiles,
        False,
        *([1, frozenset([last])] if gaps else [grid.start, grid.exits]),
    )


def painted(grid, wall, room, margin=0, marks=False):
    """Rows of pixels. `wall` and `room` are the sizes of even and odd tiles, whole or not."""

    def owners(count):
        edges = [round((at + 1) // 2 * wall + at // 2 * room) for at in range(count + 1)]
        return [at for at in range(count) for _ in range(edges[at], edges[at + 1])]

    colours = [WHITE if tile else BLACK for tile in grid.tiles]
    for tile in [*grid.exits, grid.start] if marks else []:
        colours[tile] = GREEN if tile == grid.start else RED
    side = [WHITE] * margin
    lines = [
        b"".join([*side, *(colours[row * grid.width + col] for col in owners(grid.width)), *side])
        for row in range(grid.height)
    ]
    blank = [WHITE * (len(lines[0]) // 3)] * margin
    return [*blank, *(lines[row] for row in owners(grid.height)), *blank]


def png(rows, size=None):
    width, height = size or (len(rows[0]) // 3, len(rows))
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows), 1),
        b"IEND",
    ]
    framed = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def seen(rows, hints=None):
    table = pixels.read(len(rows[0]) // 3, b"".join(rows), [])
    return maze_of(table, hints or Hints(), [])


@pytest.mark.parametrize("margin", [0, 1, 13])
@pytest.mark.parametrize(
    ("wall", "room"),
    [(1, 1), (2, 2), (7, 7), (2.5, 2.5), (9.3, 9.3), (1, 2), (1, 9), (2, 14), (3, 11.4), (5, 10)],
)
def test_any_scale_thick_or_thin_with_gaps_or_marks(wall, room, margin):
    for seed in range(6):
        size, marks = Random(seed).sample(range(2, 12), 2), seed % 2
        grid = carved(seed, *size, thin=wall != room, gaps=not marks)
        assert seen(painted(grid, wall, room, margin, marks)) == grid, seed


@pytest.mark.parametrize("share", [0.6, 0.75, 0.9, 1.35])
def test_thin_lines_that_scaling_has_blurred(share):
    def scaled(lines):
        """Each new line is the average of what it covers. The result is turned over."""
        cover = [
            [int((at + part / 4) / share) for part in range(4)]
            for at in range(int(len(lines) * share))
        ]
        return [[sum(lines[y][x] for y in ys) // 4 for ys in cover] for x in range(len(lines[0]))]

    grid = carved(7, thin=True)
    greys = scaled(scaled([row[::3] for row in painted(grid, 2, 14, 10)]))
    assert seen([bytes(grey for grey in row for _ in "rgb") for row in greys]) == grid


@pytest.mark.parametrize("colour", ["B22222", "006400", "8B0000", "228B22", "000080", "5C4033"])
@pytest.mark.parametrize(("wall", "room"), [(6, 6), (2, 14)])
def test_walls_of_any_dark_colour_with_gaps_or_marks(colour, wall, room):
    for marks in False, True:
        grid = carved(3, thin=wall != room, gaps=not marks)
        rows = [
            b"".join(
                bytes.fromhex(colour) if row[at : at + 3] == BLACK else row[at : at + 3]
                for at in range(0, len(row), 3)
            )
            for row in painted(grid, wall, room, 9, marks)
        ]
        assert seen(rows) == grid


def test_flags_name_the_ends():
    grid = carved(1, gaps=False)
    found = seen(painted(grid, 4, 4), Hints((1, 3), [(5, 5)]))
    assert found == replace(grid, start=grid.tile(1, 3), exits=frozenset([grid.tile(5, 5)]))


def test_a_title_is_no_part_of_the_maze():
    grid = carved(2)
    rows = painted(grid, 6, 6, margin=12)
    rows[2:6] = [(BLACK + WHITE * 5) * (len(rows[0]) // 18)] * 4
    assert seen(rows) == grid


def test_what_has_no_grid_is_refused():
    random, span = Random(3), range(-90, 90)
    photograph = [random.randbytes(3 * 150) for _ in range(150)]
    rings = [
        b"".join(WHITE if int(abs(x + y * 1j)) % 14 > 2 else BLACK for x in span) for y in span
    ]
    for rows in (photograph, rings, [WHITE * 50] * 50, [BLACK * 50] * 50):
        with pytest.raises(InputError, match="no regular grid"):
            seen(rows)


def test_our_own_png_reads_back_exactly(here):
    random = Random(4)
    for _ in range(8):
        grid = random_grid(random)
        pictures.save("m.png", pictures.of_space(MazeSpace(grid), "m"))
        assert maze_file("m.png").read() == (grid, [])


@pytest.mark.parametrize("thin", [False, True])
def test_our_own_picture_reads_back_from_its_pixels_alone(here, display, thin):
    grid = carved(5, thin=thin, gaps=False)
    (here / "m.png").write_bytes(to_png(pictures.of_space(MazeSpace(grid), "m").draw(0, ".png")))
    pictures.save("m.gif", pictures.of_space(MazeSpace(grid), "m"))
    assert maze_file("m.png").read()[0] == maze_file("m.gif").read()[0] == grid


def test_the_command_solves_and_converts_a_picture(here, display):
    grid = carved(6)
    (here / "m.png").write_bytes(png(painted(grid, 3, 3, 5)))
    done = run("maze.py", "m.png", "--save", "m.txt", window=True)
    assert "13 by 17 tiles" in done.stderr
    assert read_maze("m.txt")[0] == grid
    assert (
        answers("maze.py", "m.png", window=True)[0]["path"]
        == answers("maze.py", "m.txt")[0]["path"]
    )


@needs_no_display
def test_a_picture_needs_a_display(here):
    (here / "m.png").write_bytes(png(painted(carved(6), 1, 1)))
    assert refused(run("maze.py", "m.png"), "m.png", "needs a display")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (png([], (90_000, 10)), "90000 x 10 pixels, over the limit"),
        (b"GIF89a\xff\xff\xff\xff\0\0\0", "over the limit"),
        (png([BLACK * 9] * 9)[:50], "damaged"),
        (b"\xff\xd8\xff\xe0", "JPEG"),
    ],
    ids=["huge png", "huge gif", "cut short", "jpeg"],
)
def test_a_picture_that_cannot_be_read_is_explained(here, display, data, message):
    (here / "m.png").write_bytes(data)
    with pytest.raises(InputError, match=message):
        maze_file("m.png").read()


def test_strokes_may_stick_out_of_the_outer_wall():
    grid = carved(3, thin=True)
    rows = painted(grid, 2, 18, margin=10)
    rows[9] = rows[-10] = rows[20]  # the upright walls run on for a pixel
    assert seen(rows) == grid


def test_tiles_between_gridlines_inside_a_closed_border():
    grid = carved(4, gaps=False)
    rows = [bytearray(row) for row in painted(grid, 20, 20, marks=True)]
    for y, row in enumerate(rows):
        for x in range(len(row) // 3):
            if x % 20 in (0, 19) or y % 20 in (0, 19):
                row[3 * x : 3 * x + 3] = BLACK
    assert seen(rows) == grid


def test_a_pale_red_tint_on_visited_tiles_is_no_exit():
    grid = carved(5, gaps=False)
    rows = painted(grid, 6, 6, marks=True)
    rows[12:18] = [row.replace(WHITE * 6, bytes([212, 97, 85]) * 6) for row in rows[12:18]]
    assert seen(rows) == grid


@pytest.mark.slow
@pytest.mark.parametrize("name", ["tiny", "swamp", "two-exits"])
@pytest.mark.parametrize("flags", ["", "--step 9", "--algorithm astar --labels f,parents"])
def test_a_picture_of_a_search_opens_after_a_paint_program_dropped_its_text(
    here, display, name, flags
):
    run("maze.py", name, *flags.split(), "--save", "m.png")
    saved, data = maze_file("m.png").read()[0], (here / "m.png").read_bytes()
    at = data.index(b"maZE") - 4
    (here / "m.png").write_bytes(
        data[:at] + data[at + 12 + int.from_bytes(data[at : at + 4], "big") :]
    )
    grid, notes = maze_file("m.png").read()
    assert grid == replace(saved, tiles=bytes(map(bool, saved.tiles)))
    assert any("lost its costs" in note for note in notes) == (name == "swamp")
