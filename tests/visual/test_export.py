"""Exports, read back by decoders that are not ours: Tk, an XML parser and poppler."""

import os
import re
import struct
import subprocess
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

from labyrinth.formats.writer import to_file
from labyrinth.generate.recipe import Recipe
from tests.support import answers, need, refused, run
from tests.test_maze import SOLVED
from visual.drawing.scene import GREY, INK, PALETTE, PINK, WHITE
from visual.drawing.shapes import Picture, Tiles
from visual.export import gif, raster

NAME = "a<b & (c) [d]\\ Лабіринт.txt" if os.name == "posix" else "a & (c) [d] Лабіринт.txt"


@pytest.fixture
def decode(display):
    import tkinter

    root = tkinter.Tk()
    root.withdraw()

    def image(path, frames=None):
        """A picture, or what a GIF shows after so many frames."""
        shown = tkinter.PhotoImage(master=root, file=path)
        for index in range(1, frames or 0):
            frame = tkinter.PhotoImage(master=root, file=path, format=f"gif -index {index}")
            shown.tk.call(shown, "copy", frame)
        return Pixels(shown.width(), shown.height(), lambda x, y: shown.get(x, y))

    yield image
    root.destroy()


class Pixels:
    def __init__(self, width, height, get):
        self.width, self.height, self.get = width, height, get

    def colour(self, x, y):
        return "#{:02X}{:02X}{:02X}".format(*self.get(int(x), int(y)))

    def example(self):
        """The example's 16 x 16 cells, read back as the numbers of its format."""
        dark = [
            (x, y)
            for y in range(0, self.height, 2)
            for x in range(0, min(self.width, int(self.height * 1.02)), 2)
            if self.colour(x, y) == INK
            and all(self.colour(x + d, y + d) == INK for d in (3, 6, 9, 12))
        ]
        left, top = min(x for x, _ in dark), min(y for _, y in dark)
        pitch = (max(y for _, y in dark) + 13 - top) / 16
        codes = {INK: "1", WHITE: "0", PINK: "3", GREY: "4", "#F59F00": "3", "#2F9E44": "3"}
        spots = [
            [(left + (c + 0.2) * pitch, top + (r + 0.16) * pitch) for c in range(16)]
            for r in range(16)
        ]
        return "\n".join(
            " ".join(codes.get(self.colour(*spot), "?") for spot in row) for row in spots
        )


def pdf_page(path, page=1, dpi=110):
    need("pdftoppm")
    pages = ["-f", str(page), "-l", str(page)]
    done = subprocess.run(
        ["pdftoppm", "-r", str(dpi), "-aaVector", "no", *pages, path], capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
    _, size, _, data = done.stdout.split(b"\n", 3)
    width, height = map(int, size.split())
    pixels = Pixels(width, height, lambda x, y: data[3 * (y * width + x) : 3 * (y * width + x) + 3])
    pixels.data = data
    return pixels


def pdf_text(path):
    need("pdftotext")
    pages = subprocess.check_output(["pdftotext", "-layout", path, "-"], encoding="utf-8").split(
        "\f"
    )
    return [" ".join(page.split()) for page in pages[:-1]]


def gif_delays(path):
    """Walks the blocks of the file."""
    data, at, delays = Path(path).read_bytes(), 13 + 768, []
    while data[at] != 0x3B:
        if data[at : at + 2] == b"\x21\xf9":
            delays.append(struct.unpack_from("<H", data, at + 4)[0])
        at += 2 if data[at] == 0x21 else 11
        while data[at]:
            at += data[at] + 1
        at += 1
    return delays


@pytest.mark.slow
def test_png_shows_the_end_or_a_step(here, decode):
    assert run("maze.py", "--save", "end.PNG").returncode == 0
    assert decode("end.PNG").example() == SOLVED and decode("end.PNG").width >= 600
    run("maze.py", "--save", "bare.png", "--step", 0)
    assert "4" not in decode("bare.png").example() and decode("bare.png").example().count("3") <= 2


@pytest.mark.slow
def test_the_gif_plays_the_run_and_is_small(here, decode):
    run("maze.py", "--save", "run.gif")
    delays = gif_delays("run.gif")
    assert (
        len(delays) == 157 and delays[-1] >= 200 and b"NETSCAPE2.0" in Path("run.gif").read_bytes()
    )
    assert Path("run.gif").stat().st_size < 300_000
    assert "4" not in decode("run.gif", 12).example()
    assert decode("run.gif", 157).example() == SOLVED


@pytest.mark.slow
@pytest.mark.parametrize(
    "args", ["pymaze.py -seed 1", "pymaze.py -solve -width 60 -height 40", "theseus.py 13"]
)
def test_long_runs_are_thinned_to_half_a_minute(here, decode, args):
    run(*args.split(), "--save", "run.gif")
    delays = gif_delays("run.gif")
    assert len(delays) > 50 and sum(delays) <= 3000 and min(delays) >= 2
    assert max(decode("run.gif").width, decode("run.gif").height) >= 600


def test_noise_survives_the_gif_and_png_encoders(here, decode):
    random, edges = Random(13), tuple(range(151))
    frames = [
        bytes(random.choices(range(16, 16 + colours), k=150 * 150)) for colours in (200, 2, 2)
    ]
    frames.append(frames[-1][:-900] + bytes([20]) + frames[-1][-899:])
    frames.append(bytes([21]) + frames[-1][1:-1] + bytes([21]))
    pictures = [Picture(150, 150, [Tiles(edges, edges, marks, PALETTE)]) for marks in frames]
    Path("a.gif").write_bytes(gif.to_gif((picture, 5) for picture in pictures))
    Path("a.png").write_bytes(raster.to_png(pictures[0]))
    for pixels, marks in [
        (decode("a.png"), frames[0]),
        *((decode("a.gif", n), f) for n, f in enumerate(frames, 1)),
    ]:
        assert [pixels.colour(at % 150, at // 150) for at in range(len(marks))] == [
            PALETTE[m] for m in marks
        ]


def test_svg_has_the_legend_and_the_queue_and_keeps_a_name_as_text(here):
    Path(NAME).write_text("-1 0\n2 1")
    run("maze.py", NAME, "--algorithm", "bfs", "--step", 4, "--save", "a.svg")
    svg = ElementTree.parse("a.svg").getroot()
    texts = [element.text for element in svg.iterfind("{*}text")]
    assert {NAME, "Queue", "(0, 1)", "(1, 0)", "Legend", "frontier"} <= set(texts)
    squares = {path.get("fill"): path.get("d").count("M") for path in svg.iterfind("{*}path")}
    assert (squares[INK], squares["#A5D8FF"]) == (1, 2) and PINK in squares  # the path so far


def test_pdf_shows_the_run_and_keeps_a_name_as_text(here, example):
    Path(NAME).write_bytes(Path(example).read_bytes())
    assert "lack some letters" in run("maze.py", NAME, "--save", "a.pdf").stderr
    assert pdf_page("a.pdf").example() == SOLVED
    (text,) = pdf_text("a.pdf")
    assert all(words in text for words in (NAME[:-13], "Stack", "(14, 15)", "Legend"))


@pytest.mark.parametrize("kind", ["png", "svg", "pdf"])
@pytest.mark.parametrize(
    "args", ["pymaze.py -seed 1", "theseus.py 5", "maze.py swamp --algorithm all"]
)
@pytest.mark.slow
def test_every_command_saves_every_still(here, decode, args, kind):
    assert run(*args.split(), "--save", f"a.{kind}").returncode == 0
    if kind == "svg":
        assert INK in {element.get("fill") for element in ElementTree.parse("a.svg").iter()}
        return
    pixels = decode("a.png") if kind == "png" else pdf_page("a.pdf")
    seen = {
        pixels.colour(x, y) for x in range(0, pixels.width, 3) for y in range(0, pixels.height, 3)
    }
    assert {INK, WHITE, "#F59F00"} <= seen and max(pixels.width, pixels.height) >= 600


def test_a_class_set(here):
    run(
        "pymaze.py",
        "-count",
        30,
        "-seed",
        1,
        "-loops",
        20,
        "-worksheet",
        "class.pdf",
        "-paper",
        "letter",
    )
    assert sorted(path.name for path in here.iterdir()) == ["class.pdf", "class_key.pdf"]
    sheets, keys = pdf_text("class.pdf"), pdf_text("class_key.pdf")
    assert len(sheets) == len(keys) == 30 and all("Name:" in sheet for sheet in sheets)
    run(*re.search(r"python (pymaze.py .*)", sheets[29])[1].split())
    assert (
        f"takes {answers('maze.py', '30_maze.txt', '--algorithm', 'bfs')[0]['moves']} moves"
        in keys[29]
    )

    pages = [pdf_page("class.pdf", page, dpi=30) for page in range(1, 31)]
    assert len({page.data[len(page.data) // 4 : -len(page.data) // 4] for page in pages}) == 30
    sheet, key = pdf_page("class.pdf", dpi=72), pdf_page("class_key.pdf", dpi=72)
    assert (sheet.width, sheet.height) == (792, 612)  # turned, as the maze is wide
    assert key.data[0::3] == key.data[1::3] == key.data[2::3]  # no colour
    assert key.data.count(0) > 1.05 * sheet.data.count(0)  # the route


def test_the_tracing_key_comes_from_the_real_run(here):
    run("maze.py", "tiny", "--algorithm", "all", "--worksheet", "t.pdf")
    sheets, keys = pdf_text("t.pdf"), pdf_text("t_key.pdf")
    assert len(sheets) == 6 and all("up, right, down, left" in sheet for sheet in sheets)
    assert "(2, 0)" not in sheets[2]
    assert "cell number 2 has been visited and its neighbours added. (1, 0) (0, 2)" in keys[2]
    assert "cell number 2 has been pushed. (0, 1) (0, 0)" in keys[0]


def test_theseus_puzzles_have_the_rules_and_par(here):
    run("theseus.py", "1", "monster", "--worksheet", "t.pdf")
    sheets, keys = pdf_text("t.pdf"), pdf_text("t_key.pdf")
    assert "two steps" in sheets[0] and "Par: 6" in sheets[0] and "Par: 424" in sheets[1]
    assert "UUDDL L" in keys[0] and "UUDDL" not in sheets[0]


@pytest.mark.parametrize("flag", ["--save", "--worksheet"])
def test_a_maze_too_large_for_the_page_leaves_the_old_file(here, flag):
    Path("big.txt").write_bytes(to_file(Recipe(250, 3, 1).build()))
    Path("a.pdf").write_text("old")
    assert refused(run("maze.py", "big.txt", flag, "a.pdf"), "too large")
    assert Path("a.pdf").read_text() == "old"


def test_a_deck_has_a_page_for_each_step(here):
    run("maze.py", "tiny", "--algorithm", "bfs", "--save", "all.pdf", "--step", "all")
    run("maze.py", "tiny", "--algorithm", "bfs", "--save", "some.pdf", "--step", "3-5")
    run("maze.py", "tiny", "--algorithm", "bfs", "--save", "one.pdf", "--step", "4")
    pages = pdf_text("all.pdf")
    assert all(f"step {n} / {len(pages) - 1}" in page for n, page in enumerate(pages))
    assert pdf_text("some.pdf") == pages[3:6]
    assert pdf_page("some.pdf", 2, dpi=40).data == pdf_page("one.pdf", dpi=40).data


def test_the_other_commands_make_decks_and_a_gif_takes_a_range(here):
    run("theseus.py", "1", "--save", "a.pdf", "--step", "all")
    run("pymaze.py", "-seed", 1, "-save", "b.pdf", "-step", "0-2")
    run("maze.py", "--save", "c.gif", "--step", "10-14")
    assert (len(pdf_text("a.pdf")), len(pdf_text("b.pdf")), len(gif_delays("c.gif"))) == (7, 3, 5)


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("maze.py --save a.png --step all", "one moment"),
        ("maze.py --save a.txt --step 0-0", "--step"),
        ("theseus.py 1 --save a.txt --step 1-2", "one position"),
        ("maze.py --save a.pdf --step 5-3", "rising range"),
        ("maze.py --save a.pdf --step 5-157", "0 to 156"),
        ("maze.py --algorithm iddfs --save a.pdf --step all", "up to 2,000"),
    ],
)
def test_a_range_that_makes_no_sense_is_refused(here, args, words):
    done = run(*args.split())
    assert done.returncode == 2 and words in done.stderr and not list(here.iterdir())
