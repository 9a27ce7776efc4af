import json
import re
from random import Random

import pytest

from labyrinth.errors import InputError
from labyrinth.formats import read_maze
from labyrinth.formats.writer import to_file, to_text
from labyrinth.runs.marks import marked
from tests.support import outcome, parse, random_grid

NUMBERS = "1 -1 1 1 1\n1 0 0 0 1\n1 1 1 0 2\n1 1 1 1 1\n"
HASHES = "#S###\n#   #\n### E\n#####\n"
DRAWING = "+-+-+-+\n|S  | |\n+-+ + +\n|    X|\n+-+-+-+\n"
PYAMAZE = (
    '  cell  ,E,W,N,S\n"(1, 1)",1,0,0,0\n"(2, 1)",1,0,0,0\n"(1, 2)",0,1,0,1\n'
    '"(2, 2)",1,1,1,0\n"(1, 3)",0,0,0,1\n"(2, 3)",0,1,1,0\n'
)
HEX = "D3B\nD46\n\n0,0\n2,1\nESE\n"
NECAISE = "4 5\n0 1\n2 4\n* ***\n*   *\n***\n*****\n"
MOVINGAI = "type octile\nheight 4\nwidth 5\nmap\n@.@TT\nTGS.O\nWWW..\n@@@@@\n"


def spaced(text, gap):
    return "\n".join(map(gap.join, text.splitlines()))


def swap(text, old, new):
    return text.translate(str.maketrans(old, new))


BLOCKS = {
    "commas": NUMBERS.replace(" ", ","),
    "comma and space": NUMBERS.replace(" ", ", "),
    "tabs": NUMBERS.replace(" ", "\t"),
    "semicolons, trailing": NUMBERS.replace(" ", ";").replace("\n", ";\n"),
    "aligned": NUMBERS.replace(" 0", "  0").replace(" 1", "  1"),
    "packed": NUMBERS.replace(" ", ""),
    "quoted": re.sub(r"\S+", r'"\g<0>"', NUMBERS).replace(" ", ","),
    "floats": re.sub(r"\d", r"\g<0>.0", NUMBERS),
    "decimal commas": re.sub(r"\d", r"\g<0>,0", NUMBERS).replace(" ", ";"),
    "numpy": re.sub(r"\d", r"\g<0>.000000e+00", NUMBERS),
    "letters": NUMBERS.replace("-1", "s").replace("2", "e"),
    "two and three": NUMBERS.replace("2", "3").replace("-1", "2"),
    "size line": "4 5\n" + NUMBERS,
    "size line, width first": "5x4\n\n" + NUMBERS,
    "size line in a spreadsheet": "4,5,,,\n" + NUMBERS.replace(" ", ",") + ",,,,\n",
    "row count": "4\n" + NUMBERS,
    "comments": "# 4 x 5\n" + NUMBERS.replace("\n", "\n// row\n# so\n", 1),
    "blank lines": NUMBERS.replace("\n", "\n\n"),
    "x y header": "5 4\n1 0\n4 2\n" + NUMBERS.replace("-1", "0").replace("2", "0"),
    "list": "import os\nm = [ # mine\n"
    + re.sub(".+", r"  [\g<0>],", NUMBERS.replace(" ", ", "))
    + "]\n",
    "list on a line": "[[1,-1,1,1,1],[1,0,0,0,1],[1,1,1,0,2],[1,1,1,1,1]]",
    "tuple of lists": "m = ([1,-1,1,1,1],\n[1,0,0,0,1], [1,1,1,0,2], [1,1,1,1,1])",
    "numpy's print": "[[ 1. -1.  1.  1.  1.]\n [1. 0. 0. 0. 1.]\n [1. 1. 1. 0. 2.]\n [1 1 1 1 1]]",
    "numpy's repr": "array([[1,-1,1,1,1],\n[1,0,0,0,1], [1,1,1,0,2], [1,1,1,1,1]], dtype=int8)",
    "numpy's characters": repr([list(row) for row in HASHES.splitlines()]).replace(",", ""),
    "list of dots": repr(swap(HASHES, " ", ".").splitlines()),
    "java": "int[][] m = {{1,-1,1,1,1},{1,0,0,0,1},\n{1,1,1,0,2},{1,1,1,1,1}};",
    "list of characters": repr([list(row) for row in HASHES.splitlines()]),
    "list of strings": "maze = [\n" + re.sub(".+", r'    "\g<0>",  # a row', HASHES) + "]",
    "list of tuples": "m = [(1,-1,1,1,1),\n(1,0,0,0,1), (1,1,1,0,2), (1,1,1,1,1)]",
    "json characters": json.dumps([list(row) for row in HASHES.splitlines()]),
    "quoted decimal commas": re.sub(r"\S+", r'"\g<0>,0"', NUMBERS).replace(" ", ","),
    "excel's sep line": "sep=;\n" + NUMBERS.replace(" ", ";"),
    "size on two lines": "4\n5\n" + HASHES,
    "comments beside rows": NUMBERS.replace("\n", "  # the top\n", 1)[:-1] + " // the end",
    "necaise with comments": NECAISE.replace("\n", " # a number pair\n", 3),
    "comment block": "#\n# Maze\n#\n# 4x5\n#\n" + HASHES,
    "boxed title": "########\n# Maze #\n########\n\n" + HASHES,
    "ruled title": "Maze\n########\n\n" + HASHES,
    "framed title": "### Maze 1 ###\n" + HASHES,
    "starred title": "*** MAZE ***\n2026-01-31\nQ1\n" + NUMBERS,
    "pac-man and a ghost": swap(HASHES, "#SE", "%p.").replace("%   %", "% g %"),
    "hashes": HASHES,
    "cs50": swap(HASHES, "SE", "AB"),
    "cs106b": swap(HASHES, "# ", "@-"),
    "dots": swap(HASHES, " SE", ".sg"),
    "stars": swap(HASHES, "#E", "*X"),
    "plus": swap(HASHES, "#E", "+F"),
    "blocks": swap(HASHES, "#", "█"),
    "x and o": swap(HASHES, "# SE", "XOAB"),
    "pac-man": swap(HASHES, "#SE", "%P."),
    "spaced": spaced(swap(HASHES, " ", "."), " "),
    "spaced blanks": spaced(HASHES, " "),
    "characters in cells": spaced(HASHES, ",").replace(" ", ""),
    "characters in quoted cells": spaced(HASHES, '";"').replace("\n", '"\n"').join('""'),
    "indented": re.sub("(?m)^", "    ", HASHES),
    "double-spaced": HASHES.replace("\n", "\n\n"),
    "underlined title": "My maze\n-------\n" + HASHES,
    "a title of marker letters": "Page 1\n" + HASHES + "Foo\n",
    "hash comment": "# drawn in class\n" + HASHES,
    "fenced": f"```text\n{HASHES}```\n",
    "only a start": swap(HASHES, "E", " "),
    "only an exit": swap(HASHES, "S", " "),
    "two openings": swap(HASHES, "SE", "  "),
    "necaise": NECAISE,
}
THIN = {
    "wide": "+---+---+---+\n| S     |   |\n+---+   +   +\n|         E |\n+---+---+---+",
    "two wide": "+--+--+--+\n|S    |  |\n+--+  +  +\n|       g|\n+--+--+--+",
    "micromouse": "o---o---o---o\n| S     |   |\no---o   o   o\n|         G |\no---o---o---o",
    "boxes": "┌───────┬───┐\n│ S     │   │\n├───╴   ╵   │\n│         E │\n└───────────┘",
    "double boxes": "╔═══╦═╗\n║S  ║ ║\n╠══ ║ ║\n║    E║\n╚═════╝",
    "underscores": " _____\n|_  | |\n|_____|",
    "no posts": swap(DRAWING, "+", " "),
    "labelled hex": "D3B\nD46\nEntry: (0, 0)\nExit: (2, 1)\nESE",
    "unmarked": swap(DRAWING, "SX", "  "),
    "size line": "3 2\n" + DRAWING,
    "hex": HEX,
    "hex, lower case and brackets": "d3b\nd46\n\n(0, 0)\n(2, 1)\n",
}
FAMILIES = [NUMBERS, HASHES, DRAWING, PYAMAZE, HEX, NECAISE, BLOCKS["list"], THIN["wide"]]


@pytest.mark.parametrize("name", BLOCKS)
def test_every_spelling_of_a_block_maze(name):
    assert to_text(parse(BLOCKS[name])) + "\n" == NUMBERS


@pytest.mark.parametrize("name", THIN)
def test_every_spelling_of_a_thin_maze(name):
    assert to_text(parse(THIN[name])) + "\n" == DRAWING


def test_pyamaze_runs_from_bottom_right_to_top_left():
    assert to_text(parse(PYAMAZE)) + "\n" == swap(DRAWING, "SX", "XS")


def test_movingai_takes_its_ends_from_flags():
    assert parse(MOVINGAI, start="0,1", exit="2,4") == parse(NUMBERS)


SAVED = {
    "crlf": lambda t: t.replace("\n", "\r\n").encode(),
    "cr": lambda t: t.replace("\n", "\r").encode(),
    "bom": lambda t: t.encode("utf-8-sig"),
    "notepad": lambda t: t.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 with no mark": lambda t: t.encode("utf-16-be"),
    "no-break spaces": lambda t: t.replace(" ", "\xa0").encode(),
    "code page": lambda t: ("Übung für Montag\n" + t.replace(" ", "\xa0")).encode("cp1252"),
    "cyrillic title": lambda t: ("Лабіринт 1\n\n" + t).encode("cp1251"),
    "title": lambda t: f"Level 3: the cellar\n{t}\nHave fun!\n".encode(),
    "comment": lambda t: f"# Maze 1\n{t}".encode(),
    "blank lines": lambda t: f"\n \n{t}\n\n  \n".encode(),
    "trailing spaces": lambda t: t.replace("\n", "  \n").encode(),
    "minus": lambda t: t.replace("-1", "−1").encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_files_as_people_save_them(here, how):
    for text in FAMILIES:
        if text == PYAMAZE and how == "title":
            text, data = PYAMAZE, f"Level 3\n{PYAMAZE}".encode()  # a footer is no room
        else:
            data = SAVED[how](text)
        (here / "m").write_bytes(data)
        assert read_maze("m")[0] == parse(text), text


def test_the_dos_code_page_has_blocks(here):
    (here / "m").write_bytes(BLOCKS["blocks"].encode("cp437"))
    grid, notes = read_maze("m")
    assert grid == parse(NUMBERS) and "--wall" in notes[0]


@pytest.mark.parametrize(
    ("text", "start", "exits", "said"),
    [
        ("# ###\n#S  \n## ##", (1, 1), [(0, 1), (1, 4), (2, 2)], "any opening"),
        ("--@\n-@-\n---", (0, 0), [(2, 2)], "corners"),
        ("####\n#  #\n#  #\n####", (1, 1), [(2, 2)], "inside the border"),
        ("#  ##\n#   #\n##  #", (0, 1), [(2, 2)], "two gaps"),
        ("+ +-+\n|   |\n+ + +\n|    \n+-+-+", (0, 0), [(1, 1)], "two openings"),
        ("+-+-+\n|E   \n+-+-+", (0, 1), [(0, 0)], "no start"),
    ],
)
def test_unmarked_ends_are_guessed_aloud(text, start, exits, said):
    notes = []
    grid = parse(text, notes)
    assert (grid.cell(grid.start), sorted(map(grid.cell, grid.exits))) == (start, exits)
    assert said in notes[-1]


@pytest.mark.parametrize(
    "text",
    ["XSXXEX\nXOOOOX\nXXXXXX", "SE\n..", "2 2\n-1 0\n0 0", "1 1\n-1 2", "S..E\n####", "-1\n0\n2"],
)
def test_a_row_is_never_dropped(text):
    assert parse(text).rows == text.count("\n") + 1


@pytest.mark.parametrize(
    ("text", "hints", "moves"),
    [
        ("#S \n## \n#E \n", {}, 4),
        ("A#B\n # \n   \n", {}, 6),
        ("   \n # \nA#B\n", {}, 6),
        ("[[' ', 'S', '#'], [' ', '#', '#'], [' ', 'E', '#']]", {}, 4),
        ('[["S", "#", "E"], [" ", "#", " "], [" ", " ", " "]]', {}, 6),
        ("A   #\n    #\n#   B", {}, 6),
        ("Title\n#####\n\n#####", {}, 4),
        ("OOOOO\nS###E\n#####", {}, 6),
        ("SOOOO\n####.\nE....", {}, 10),
        ("CDCDC\nSWWWE\nWWWWW", {"wall": "W"}, 6),
        ("#####\n#S*E#\n#   #\n#####", {"wall": ["#", "*"]}, 4),
        ("#####\n#S*E#\n#   #\n#####", {"wall": "# *"}, 4),
        ("11 11\n1   1\n111 1", {"wall": 1}, 3),
        ("D3B\nD46", {"start": "0,0", "exit": "1,2"}, 3),
    ],
)
def test_no_ground_is_lost_at_the_edges(text, hints, moves):
    assert len(outcome("bfs", parse(text, **hints)).route) - 1 == moves


@pytest.mark.parametrize(
    ("text", "hints", "message"),
    [
        ("1 1 1\n-1 0\n1 2 1", {}, "line 2, column 5: this row has 2 cells"),
        ("#N/A,1,1\n-1,0,2\n1,1,1", {}, "line 1, column 1"),
        ("-1,1,2,,\n0,1,0,,\n0,0,0,,1 = wall", {}, "line 3"),
        ("%%%%%%%\n%P G .%\n%.....%\n%%%%%%%", {}, "no exit"),
        ("Look: -1 is here\n0 0 2", {}, "no start.*skipped line 1"),
        ("D3B\nD46", {}, "--start"),
        ("1 1 1\n-1 q 2", {}, r"line 2, column 4: unknown symbol 'q'"),
        ("1 1 oops 1 1 1\n-1 0 0 0 0 2", {}, "line 1, column 5: 'oops'"),
        ("1 1 1\n-1 10 2\n1 1 1", {}, "line 2.*'10'"),
        ("1 1 1\n-1 0.5 2\n1 1 1", {}, r"'0\.5'"),
        ("1,1,1\n-1,,2", {}, "line 2, column 4: an empty cell"),
        ("-1 0\n\n2 -1", {}, "line 3, column 3.*second start.*line 1"),
        ("1 0 1\n0 0 0", {}, r"no start \(-1\) and no exit \(2\).*--start.*--exit"),
        ("9 9\n" + NUMBERS, {}, "line 1: the size line says 9 by 9"),
        ("#S########\n#hijklmnqrt#\n#########E", {}, r"line 2, column 2: unknown symbol 'h'"),
        ("[[1 1 ... 1 1]\n ...\n [1 2 ... 1 1]]", {}, "numpy.savetxt"),
        ("#####\n#S\tE#\n#####", {}, "line 2"),
        ("####\n#S #\n####", {}, "no exit.*--exit"),
        (NUMBERS, {"start": "0,0"}, r"start \(0, 0\) is inside a wall"),
        (NUMBERS, {"exit": (4, 0)}, r"exit \(4, 0\) is off the grid"),
        (NUMBERS, {"start": "z"}, "'z' is not in the file"),
        (NUMBERS, {"start": "top"}, "'top' is not a cell"),
        (NUMBERS, {"wall": "#"}, "names no symbol"),
        ("+-+-+\n|S| X|\n+-+-+", {}, "line 2, column 6"),
        ("+--+--+\n|S  | X\n+--+--+", {}, "line 2"),
        ("+-+-+\n|S X|", {}, "bottom wall"),
        ("D3B\nD44\nD47\n\n0,0\n2,1", {}, "line 3.*disagree"),
        ("D3B\nD4G\nD46\n\n0,0\n2,1", {}, "line 2, column 3.*hex"),
        (PYAMAZE.replace('"(1, 2)",0,1,0,1\n', ""), {}, r"room \(1, 2\) has no line"),
        (MOVINGAI, {}, "--start"),
        (MOVINGAI.replace("height 4", "height 5"), {}, "header says 5"),
        ("m = [[-1, 0], [0] * 2, [0, 2]]", {}, "breaks off"),
        ("a = [[-1, 2]]\nb = [[2, -1]]", {}, "second list"),
        ("Dear class,\nsee you Monday", {}, "only text"),
        ("(0, 1) (0, 3) (1, 4)\n", {}, "portals"),
        ("+---+---+\n| p   MG|\n+---+---+", {}, r"theseus\.py"),
        ("numrows=1,\nPlayerStartPos=(0, 1),", {}, r"theseus\.py"),
        ("0 " * 4002, {}, "limit"),
        ("#\n" * 4002, {}, "limit"),
        ("#\n" * 1_000_000, {}, "limit"),
        ("+-" * 2001 + "+\n|\n+-+", {}, "limit"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_what_cannot_be_read_is_explained(text, hints, message):
    with pytest.raises(InputError, match=message):
        parse(text, **hints)


@pytest.mark.parametrize("text", [NUMBERS, DRAWING])
def test_our_own_solved_output_is_recognised(text):
    grid = parse(text)
    route, visited, *_ = outcome("bfs", grid)
    with pytest.raises(InputError, match="already solved"):
        parse(to_text(grid, marked(grid, route, visited)))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b" \r\n", "empty"),
        (b"\x7fELF\0\0\1\2" * 9, "binary"),
        (b"\x89PNG\r\n", "picture"),
        (b"PK\3\4....", "workbook"),
        (rb"{\rtf1 1 0 1}", "rich text"),
    ],
)
def test_strangers_are_named(here, data, message):
    (here / "m.txt").write_bytes(data)
    with pytest.raises(InputError, match=rf"m\.txt: .*{message}"):
        read_maze("m.txt")


def test_what_is_saved_reads_back_the_same():
    random = Random(8)
    for _ in range(1500):
        grid, notes = random_grid(random, largest=random.choice([2, 3, 8])), []
        assert parse(to_file(grid).decode(), notes) == grid
        assert not any("--wall" in note for note in notes)


@pytest.mark.slow
def test_a_mutated_file_is_a_maze_or_a_clear_error():
    random, outcomes = Random(9), set()
    texts = [*BLOCKS.values(), *THIN.values(), *FAMILIES * 3, MOVINGAI]
    for _ in range(12_000):
        text = list(random.choice(texts))
        for _ in range(random.randint(1, 4)):
            at = random.randrange(len(text) + 1)
            text[at : at + random.choice([0, 1, 1, 9, 40])] = random.choices(
                '01259-+|#SEX,;. \t\n\n"[](é', k=random.randint(0, 2)
            )
        try:
            grid = parse("".join(text))
        except InputError as error:
            assert str(error).endswith(".") and "\n" not in str(error)
            outcomes.add("error")
        else:
            assert all(grid.is_cell(end) and grid.tiles[end] for end in (grid.start, *grid.exits))
            assert parse(to_file(grid).decode()).exits == grid.exits
            outcomes.add("maze")
    assert outcomes == {"maze", "error"}
